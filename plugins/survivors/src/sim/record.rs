//! What a run counts, and what outlasts it.

use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub ticks: u64,
    pub points: f64,
    pub kills: u32,
    pub headshots: u32,
    pub shots: u32,
    /// Attacks that hit anybody.
    pub hits: u32,
    pub cleared: u32,
    pub longest_round: u32,
    /// For each offer, the round whose money first paid for it.
    pub first_bought: BTreeMap<Name, u32>,
    /// Rounds that began with nothing in the armory too dear to buy.
    pub rounds_sated: u32,
    /// Ticks that ended with a body in a prop or past a wall. It should stay 0 on every map.
    pub stray_ticks: u32,
    /// Health lost, by weapon.
    pub harm: BTreeMap<Name, f64>,
    last_hit: u32,
}

impl Tally {
    pub(super) fn count_hit(&mut self, attack: u32) {
        self.hits += u32::from(attack > self.last_hit);
        self.last_hit = self.last_hit.max(attack);
    }

    /// The part of the shots that hit.
    pub fn accuracy(&self) -> f64 {
        (f64::from(self.hits) / f64::from(self.shots.max(1))).min(1.0)
    }
}

/// A run's result. The higher round is the better, and then the more points.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub round: u32,
    pub points: f64,
    pub kills: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// By map.
    pub records: BTreeMap<Name, Record>,
}
