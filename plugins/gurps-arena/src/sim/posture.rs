//! Postures and their modifiers.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Posture {
    #[default]
    Standing,
    Crouching,
    Kneeling,
    Crawling,
    Sitting,
    Lying,
}

impl Posture {
    pub const ALL: [Self; 6] =
        [Self::Standing, Self::Crouching, Self::Kneeling, Self::Crawling, Self::Sitting, Self::Lying];

    pub fn key(self) -> &'static str {
        match self {
            Self::Standing => "standing",
            Self::Crouching => "crouching",
            Self::Kneeling => "kneeling",
            Self::Crawling => "crawling",
            Self::Sitting => "sitting",
            Self::Lying => "lying",
        }
    }

    /// To the fighter's own melee attacks.
    pub fn attack(self) -> i32 {
        match self {
            Self::Standing => 0,
            Self::Crouching | Self::Kneeling | Self::Sitting => -2,
            Self::Crawling | Self::Lying => -4,
        }
    }

    /// To the fighter's own defenses.
    pub fn defense(self) -> i32 {
        match self {
            Self::Standing | Self::Crouching => 0,
            Self::Kneeling | Self::Sitting => -2,
            Self::Crawling | Self::Lying => -3,
        }
    }

    /// To ranged attacks at the fighter.
    pub fn target(self) -> i32 {
        if self == Self::Standing { 0 } else { -2 }
    }

    /// What each hex costs on top of its usual price, in half movement points.
    pub fn surcharge(self) -> u16 {
        match self {
            Self::Crouching => 1,
            Self::Kneeling | Self::Crawling => 4,
            Self::Standing | Self::Sitting | Self::Lying => 0,
        }
    }

    pub fn on_feet(self) -> bool {
        matches!(self, Self::Standing | Self::Crouching)
    }

    /// Whether one Change Posture gets from this to `next`.
    pub fn changes_to(self, next: Self) -> bool {
        self != next && !(self == Self::Lying && next.on_feet())
    }

    /// Whether the change can take the place of a maneuver's step.
    pub fn steps_to(self, next: Self) -> bool {
        (self == Self::Kneeling && next.on_feet()) || (self.on_feet() && next == Self::Kneeling)
    }
}
