//! What a shot can hit of an actor, and what ails it.

use super::arena::CLEARANCE;
use crate::terms::*;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

pub const RADIUS_OF_BODY: f32 = CLEARANCE;
pub const HEIGHT: f32 = 1.8;
pub const RADIUS_OF_HEAD: f32 = 0.15;

/// An upright capsule, with a head inside its top.
#[derive(Debug, Clone, Copy)]
pub struct Capsule {
    pub feet: Vec3,
    pub radius: f32,
    pub height: f32,
}

impl Capsule {
    fn head_radius(&self) -> f32 {
        RADIUS_OF_HEAD * self.radius / RADIUS_OF_BODY
    }

    pub fn head(&self) -> Vec3 {
        self.feet + Vec3::Y * (self.height - self.head_radius())
    }

    pub fn chest(&self) -> Vec3 {
        self.feet + Vec3::Y * self.height * 0.62
    }

    /// How far along a ray of unit `direction` it is first met.
    pub fn meet(&self, from: Vec3, direction: Vec3) -> Option<f32> {
        let (low, high) = (self.feet.y + self.radius, self.feet.y + self.height - self.radius);
        let level = direction.with_y(0.0);
        let pace = level.length();
        let side = if pace > 1e-6 {
            let distance = meet_ball(from.with_y(0.0), level / pace, self.feet.with_y(0.0), self.radius)? / pace;
            (low..=high).contains(&(from.y + direction.y * distance)).then_some(distance)
        } else {
            None
        };
        let cap = |y: f32| meet_ball(from, direction, self.feet.with_y(y), self.radius);
        side.or_else(|| cap(low).into_iter().chain(cap(high)).min_by(f32::total_cmp))
    }

    /// Whether a ray passes through the head. The capsule round it does not count as being in the way.
    pub fn is_headshot(&self, from: Vec3, direction: Vec3) -> bool {
        meet_ball(from, direction, self.head(), self.head_radius()).is_some()
    }
}

fn meet_ball(from: Vec3, direction: Vec3, centre: Vec3, radius: f32) -> Option<f32> {
    let along = (centre - from).dot(direction);
    let inside = radius * radius - (centre - from - direction * along).length_squared();
    (inside >= 0.0 && along + inside.sqrt() >= 0.0).then(|| (along - inside.sqrt()).max(0.0))
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    pub kind: Name,
    pub strength: f64,
    pub ticks_left: u32,
    pub source: ActorId,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Statuses(Vec<Status>);

impl Statuses {
    /// The newest of a kind replaces the one before.
    pub fn add(&mut self, status: Status) {
        if [SLOW, STUN, BURN].iter().any(|known| status.kind == *known) {
            self.0.retain(|other| other.kind != status.kind);
            self.0.push(status);
        }
    }

    pub fn find(&self, kind: impl Into<Name>) -> Option<&Status> {
        let kind = kind.into();
        self.0.iter().find(|status| status.kind == kind)
    }

    /// The part of its speed that is left.
    pub fn pace(&self) -> f32 {
        1.0 - self.find(SLOW).map_or(0.0, |slow| slow.strength.clamp(0.0, 1.0) as f32)
    }

    /// Counts a tick, and returns the harm that is due: burns bite twice a second.
    pub fn tick(&mut self, owner: ActorId) -> Option<Effect> {
        self.0.retain(|status| status.ticks_left > 0);
        self.0.iter_mut().for_each(|status| status.ticks_left -= 1);
        let burn = self.find(BURN).filter(|burn| burn.ticks_left.is_multiple_of(TICKS_PER_SECOND / 2))?;
        Some(Effect::damage(owner, burn.strength / 2.0).by(burn.source))
    }
}
