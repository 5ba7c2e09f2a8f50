//! One tower.

use super::{Cell, Tiers};
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

/// Which enemy in range a tower prefers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Targeting {
    #[default]
    First,
    Last,
    Strongest,
    Nearest,
}

impl Targeting {
    pub const ALL: [Self; 4] = [Self::First, Self::Last, Self::Strongest, Self::Nearest];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tower {
    pub id: ActorId,
    pub weapon: Name,
    pub cell: Cell,
    pub level: u32,
    pub tiers: Tiers,
    pub targeting: Targeting,
    /// All the gold that went into it and into those it took in.
    pub invested: f64,
    pub facing: f32,
    /// Ticks until it may attack. The fraction is carried over, so that any rate is kept exactly.
    pub reload: f64,
    /// Ticks until its ability is ready.
    pub recharge: u32,
    pub attacks: u64,
    pub abilities_used: u64,
    pub dealt: f64,
    pub kills: u64,
    /// With its upgrades, level and the auras on it; before its behaviour and modifiers.
    #[serde(skip)]
    pub figures: Stats,
    #[serde(skip)]
    pub ability: Name,
}

impl Tower {
    pub fn actor(&self) -> Actor {
        Actor {
            id: self.id,
            kind: self.weapon,
            team: Actor::PLAYERS,
            position: self.cell.centre(),
            facing: self.facing,
            radius: 0.4,
            health: 1.0,
            max_health: 1.0,
            ..Actor::default()
        }
    }

    /// What it would be after taking in `other`. The tiers may not be valid.
    pub fn merged_with(&self, other: &Tower) -> Tower {
        Tower {
            level: if self.level == other.level { self.level.saturating_add(1) } else { self.level.max(other.level) },
            tiers: self.tiers.joined(other.tiers),
            targeting: if other.invested > self.invested { other.targeting } else { self.targeting },
            invested: self.invested + other.invested,
            recharge: self.recharge.max(other.recharge),
            attacks: self.attacks + other.attacks,
            abilities_used: self.abilities_used + other.abilities_used,
            dealt: self.dealt + other.dealt,
            kills: self.kills + other.kills,
            ..self.clone()
        }
    }
}
