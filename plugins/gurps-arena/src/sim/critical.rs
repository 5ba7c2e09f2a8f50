//! The critical hit and critical miss tables.

use super::body::Spot;
use super::effects::Blow;
use super::fight::Fight;
use super::hex::Facing;
use super::log::Line;
use crate::character::{Location, Muscle};
use crate::dice::Dice;
use cabinet_sdk::game::Run;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Critical {
    /// Not a critical hit at all.
    #[default]
    None,
    Normal,
    Triple,
    Double,
    Maximum,
    HalfArmor,
    MajorWound,
    DoubleShock,
    Disarm,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fumble {
    Breaks,
    HitsSelf,
    GrazesSelf,
    OffBalance,
    Unready,
    Drops,
    Flies,
    Strains,
    Falls,
}

impl Critical {
    pub fn rolled(total: i32) -> Self {
        match total {
            3 | 18 => Self::Triple,
            4 | 17 => Self::HalfArmor,
            5 | 16 => Self::Double,
            6 | 15 => Self::Maximum,
            7 | 13 | 14 => Self::MajorWound,
            8 => Self::DoubleShock,
            12 => Self::Disarm,
            _ => Self::Normal,
        }
    }

    /// Without the table, only a roll of 3 does more than get past the defense.
    pub fn plain(attack_roll: i32) -> Self {
        if attack_roll == 3 { Self::Maximum } else { Self::Normal }
    }

    pub fn key(self) -> &'static str {
        ["normal", "normal", "triple", "double", "maximum", "half-armor", "major-wound", "double-shock", "disarm"]
            [self as usize]
    }
}

impl Fumble {
    pub fn rolled(total: i32, swung: bool, ranged: bool) -> Self {
        match total {
            5 => Self::HitsSelf,
            6 => Self::GrazesSelf,
            7 | 13 => Self::OffBalance,
            8 | 12 => Self::Unready,
            14 if swung => Self::Flies,
            9..=11 | 14 => Self::Drops,
            15 => Self::Strains,
            16 if ranged => Self::OffBalance,
            16 => Self::Falls,
            _ => Self::Breaks,
        }
    }

    /// What is left of it for a fist, a foot or a shield, which cannot be dropped or broken.
    fn unarmed(self) -> Self {
        if self == Self::Falls { self } else { Self::OffBalance }
    }

    fn key(self) -> &'static str {
        ["breaks", "hits-self", "grazes-self", "off-balance", "unready", "drops", "flies", "strains", "falls"]
            [self as usize]
    }
}

pub fn three_dice(run: &mut Run) -> i32 {
    Dice::new(3, 0).roll(run.rng()).total
}

impl Fight {
    /// Rolls on the critical miss table for one of a fighter's attacks; none is a bare hand.
    pub(super) fn fumble(&mut self, run: &mut Run, index: usize, attack: Option<usize>) {
        let fighter = &self.fighters[index];
        let held = |attack: &usize| fighter.modes_of(fighter.hands.held).any(|(own, _)| own == *attack);
        let mode = attack.filter(held).and_then(|attack| fighter.mode(attack));
        let (total, hex) = (three_dice(run), fighter.place.hex);
        let fumble = match mode {
            Some(mode) => Fumble::rolled(total, mode.muscle == Some(Muscle::Swing), mode.shot.is_some()),
            None => Fumble::rolled(total, false, false).unarmed(),
        };
        self.note(Line::new("fumble", index).subject("fumble", fumble.key()).amount(total));
        let fighter = &mut self.fighters[index];
        match fumble {
            Fumble::Breaks => drop(fighter.let_go(None)),
            Fumble::Drops => drop(fighter.let_go(Some(hex))),
            Fumble::OffBalance => fighter.spent.off_balance = true,
            Fumble::Unready => fighter.hands.unready = true,
            Fumble::Falls => self.fall(index),
            Fumble::Flies => {
                let way = fighter.place.facing.turned(3 * run.rng().between(0, 1));
                let hex = self.fly(hex, way, run.rng().between(1, 6));
                self.fighters[index].let_go(Some(hex));
            }
            Fumble::Strains => {
                let left = fighter.is_left_handed();
                self.cripple(index, Spot { location: Location::Arm, left });
            }
            Fumble::HitsSelf | Fumble::GrazesSelf => {
                let location = if run.rng().chance(0.5) { Location::Arm } else { Location::Leg };
                let spot = self.locate(Spot { location, left: run.rng().chance(0.5) });
                let (attack, halved) = (attack.unwrap_or(0), fumble == Fumble::GrazesSelf);
                let dice = self.fighters[index].mode(attack).map(|mode| mode.damage).unwrap_or_default();
                self.deal(
                    run,
                    &Blow { attacker: index, defender: index, attack, spot, halved, ..Blow::default() },
                    dice,
                );
            }
        }
    }

    fn fly(&self, from: super::Hex, way: Facing, hexes: i32) -> super::Hex {
        let next = |hex: &super::Hex| Some(hex.neighbour(way)).filter(|next| self.map.ground(*next).is_open());
        std::iter::successors(Some(from), next).take(hexes as usize + 1).last().unwrap_or(from)
    }
}
