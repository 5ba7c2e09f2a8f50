//! Hit locations: how hard each is to hit, and what a wound there does.

use crate::character::Location;
use crate::dice::DamageType;
use serde::{Deserialize, Serialize};

/// A hit location, on one side of the body where there are two. The left is the shield's side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spot {
    pub location: Location,
    pub left: bool,
}

impl From<Location> for Spot {
    fn from(location: Location) -> Self {
        Self { location, left: false }
    }
}

impl Spot {
    /// Where a blow lands that was aimed at nothing in particular, for a roll of 3d.
    pub fn rolled(total: i32, from_behind: bool) -> Self {
        let location = match total {
            ..=4 => Location::Skull,
            5 if from_behind => Location::Skull,
            5 => Location::Face,
            6 | 7 | 13 | 14 => Location::Leg,
            8 | 12 => Location::Arm,
            9 | 10 => Location::Torso,
            11 => Location::Groin,
            15 => Location::Hand,
            16 => Location::Foot,
            17.. => Location::Neck,
        };
        Self { location, left: (12..=14).contains(&total) }
    }

    pub fn to_hit(self, shielded: bool) -> i32 {
        let behind_shield = if shielded && self.left { 2 } else { 1 };
        match self.location {
            Location::Eye => -9,
            Location::Skull => -7,
            Location::Face | Location::Neck => -5,
            Location::Torso => 0,
            Location::Vitals | Location::Groin => -3,
            Location::Arm => -2 * behind_shield,
            Location::Hand => -4 * behind_shield,
            Location::Leg => -2,
            Location::Foot => -4,
        }
    }
}

pub fn pierces(kind: DamageType) -> bool {
    use DamageType::{HugePiercing, Impaling, LargePiercing, Piercing, SmallPiercing};
    matches!(kind, Impaling | SmallPiercing | Piercing | LargePiercing | HugePiercing)
}

/// A miss by exactly one hits the torso instead.
pub fn near_torso(location: Location) -> bool {
    location != Location::Torso && crippling(location, 1).is_none()
}

/// The least injury that cripples a limb, which is also the most that it can take.
pub fn crippling(location: Location, hp: i32) -> Option<i32> {
    match location {
        Location::Arm | Location::Leg => Some(hp / 2 + 1),
        Location::Hand | Location::Foot => Some(hp / 3 + 1),
        _ => None,
    }
}

pub fn multiplier(location: Location, kind: DamageType) -> f64 {
    match (location, kind) {
        (_, DamageType::Toxic) => 1.0,
        (Location::Skull | Location::Eye, _) => 4.0,
        (Location::Vitals, _) if pierces(kind) => 3.0,
        (Location::Neck, DamageType::Crushing | DamageType::Corrosion) => 1.5,
        (Location::Neck, DamageType::Cutting) => 2.0,
        _ if pierces(kind) && crippling(location, 1).is_some() => kind.multiplier().min(1.0),
        _ => kind.multiplier(),
    }
}

/// To the knockdown roll for a major wound there.
pub fn knockdown(location: Location, male: bool) -> i32 {
    match location {
        Location::Skull | Location::Eye => -10,
        Location::Face | Location::Vitals => -5,
        Location::Groin if male => -5,
        _ => 0,
    }
}

/// Any shock from a wound there calls for a knockdown roll.
pub fn is_tender(location: Location) -> bool {
    matches!(location, Location::Skull | Location::Eye | Location::Face | Location::Vitals)
}
