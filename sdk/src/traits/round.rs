use crate::{Context, Name, Stats};
use abi_stable::{StableAbi, std_types::RVec};
use serde::{Deserialize, Serialize};

/// Who comes, when, and for what reward: a round, a wave, a bout.
///
/// Each method passes the call on to [`Context::previous`] unless you write it. A panic is blamed on your plugin,
/// and the tick is undone.
///
/// ```
/// use cabinet_sdk::prelude::*;
///
/// /// Every tenth enemy brings a friend.
/// struct Crowded;
///
/// impl Round for Crowded {
///     fn plan(&self, cx: &mut Context, plan: &mut Plan) {
///         cx.previous().plan(plan);
///         let friends: Vec<Spawn> = plan.spawns().iter().step_by(10).cloned().collect();
///         friends.into_iter().for_each(|spawn| plan.push(spawn));
///     }
/// }
/// ```
pub trait Round: Send + Sync + 'static {
    /// How strongly this entry wants to be round `number`, counted from 1. The strongest claim above 0 plans it; of
    /// equal ones, the last loaded. With no previous behaviour, the entry's `first`, `last`, `every` and `priority`
    /// decide.
    fn claim(&self, cx: &mut Context, number: u32) -> f64 {
        cx.previous().claim(number)
    }

    /// Fills in a round. A game may ask ahead of time, to show what is coming.
    fn plan(&self, cx: &mut Context, plan: &mut Plan) {
        cx.previous().plan(plan);
    }
}

/// One round, as its [`Round`] laid it out.
#[repr(C)]
#[derive(Debug, Clone, Default, PartialEq, StableAbi, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// Which round it is, counted from 1.
    pub number: u32,
    /// The content id of the round that planned it.
    pub round: Name,
    /// Its figures, such as [`REWARD`](crate::words::REWARD).
    pub stats: Stats,
    spawns: RVec<Spawn>,
}

impl Plan {
    /// An empty plan for round `number`.
    pub fn new(number: u32, round: Name) -> Self {
        Self { number, round, ..Self::default() }
    }

    /// Adds an enemy after the others.
    pub fn push(&mut self, spawn: Spawn) {
        self.spawns.push(spawn);
    }

    /// Keeps only the enemies for which `keep` is true.
    pub fn retain(&mut self, keep: impl FnMut(&Spawn) -> bool) {
        self.spawns.retain(keep);
    }

    /// The enemies, in the order in which they come.
    pub fn spawns(&self) -> &[Spawn] {
        &self.spawns
    }

    /// The enemies, to change or reorder.
    pub fn spawns_mut(&mut self) -> &mut [Spawn] {
        &mut self.spawns
    }
}

/// One enemy of a [`Plan`].
#[repr(C)]
#[derive(Debug, Clone, Default, PartialEq, StableAbi, Serialize, Deserialize)]
#[serde(default)]
pub struct Spawn {
    /// Its content id.
    pub enemy: Name,
    /// Seconds after the one before it.
    pub delay: f32,
    /// Figures for this one alone, in the game's terms.
    pub stats: Stats,
}

impl Spawn {
    /// An ordinary `enemy`, `delay` seconds after the one before it.
    pub fn new(enemy: impl Into<Name>, delay: f32) -> Self {
        Self { enemy: enemy.into(), delay, stats: Stats::new() }
    }

    /// Sets one of its figures.
    pub fn with(mut self, stat: impl Into<Name>, value: f64) -> Self {
        self.stats.set(stat, value);
        self
    }
}
