use super::Name;
use abi_stable::StableAbi;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Names one actor for a whole run. Ids rise, and are never used again.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, StableAbi, Serialize, Deserialize)]
pub struct ActorId(pub u32);

impl ActorId {
    /// Nobody. Where a stat, a memory or a modifier belongs to an actor, it stands for the run as a whole.
    pub const NONE: Self = Self(0);

    /// Whether it is [`ActorId::NONE`].
    pub fn is_none(&self) -> bool {
        self.0 == 0
    }

    /// Whether it names an actor.
    pub fn is_some(&self) -> bool {
        self.0 != 0
    }
}

/// A player, enemy, tower or fighter, as every game describes it. The rest is in
/// [`Context::stat_of`](crate::Context::stat_of).
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, PartialEq, StableAbi, Serialize, Deserialize)]
#[serde(default)]
pub struct Actor {
    /// Who it is.
    pub id: ActorId,
    /// The id of the content that it was made from.
    pub kind: Name,
    /// Actors of different teams are foes.
    pub team: u32,
    /// Whom it is after, if anyone.
    pub target: ActorId,
    /// Where its feet are, in the game's unit of length. Y is up.
    #[sabi(unsafe_opaque_field)]
    pub position: Vec3,
    /// Its motion per second.
    #[sabi(unsafe_opaque_field)]
    pub velocity: Vec3,
    /// Radians anticlockwise from −Z, seen from above.
    pub facing: f32,
    /// Half its width.
    pub radius: f32,
    /// What it has left.
    pub health: f64,
    /// What it has when unhurt.
    pub max_health: f64,
}

impl Actor {
    /// The player's team.
    pub const PLAYERS: u32 = 0;
    /// The team of the player's enemies, where there is only one.
    pub const ENEMIES: u32 = 1;

    /// The level unit vector that it faces along.
    pub fn forward(&self) -> Vec3 {
        let (sin, cos) = libm::sincosf(self.facing);
        Vec3::new(-sin, 0.0, -cos)
    }

    /// The [`facing`](Self::facing) that looks along `direction`.
    pub fn facing_along(direction: Vec3) -> f32 {
        libm::atan2f(-direction.x, -direction.z)
    }
}
