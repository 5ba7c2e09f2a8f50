//! The rules: a deterministic run that changes only through commands.

pub mod behaviours;
mod board;
mod bot;
mod building;
mod console;
mod creeps;
mod effects;
mod figures;
mod firing;
mod ordnance;
mod profile;
pub mod terms;
mod tiers;
mod tower;
mod validation;
mod waves;
mod world;

pub use board::{Board, Cell, Terrain};
pub use bot::Builder;
pub use building::{Command, Landing};
pub use console::CONSOLE;
pub use creeps::Creep;
pub use figures::{tower_types, upgrades_on};
pub use profile::Profile;
pub use tiers::Tiers;
pub use tower::{Targeting, Tower};
pub use validation::check;
pub use waves::resistance;

use crate::MergeTd;
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// No amount of gold, health or damage passes this, so that their sums and products stay finite.
const HUGE: f64 = 1e100;

/// What the player chooses before a run.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    /// With none, the first.
    pub map: Name,
}

/// One run.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Defense {
    pub map: Name,
    pub gold: f64,
    pub lives: f64,
    /// The run's own copy, which it writes back whole: a boss's gems cannot be paid twice.
    pub profile: Profile,
    /// The record on this map when the run began.
    pub best_before: u32,
    pub kills: u64,
    pub leaks: u64,
    pub gems_won: f64,
    /// In order of id.
    pub towers: Vec<Tower>,
    /// The tower types that have had their tier 6.
    pub supers: Vec<Name>,
    pub horde: creeps::Horde,
    pub ordnance: ordnance::Ordnance,
    pub waves: waves::Waves,
    /// Nobody dies or leaks, and no wave comes.
    stress: bool,
    outcome: Outcome,
    #[serde(skip)]
    pub board: Board,
    /// What the profile's perks add up to.
    #[serde(skip)]
    bonuses: Stats,
}

impl Defense {
    fn choose_map(&mut self, content: Content, id: Name) {
        let chosen = content.get(id).filter(|entry| entry.kind() == terms::MAP);
        let Some(entry) = chosen.or_else(|| content.of_kind(terms::MAP).next()) else { return };
        if self.map != entry.id() {
            self.map = entry.id();
            self.best_before = self.profile.best_on(self.map);
        }
        self.board = Board::read(entry).unwrap_or_default();
    }
}

fn tuning(content: Content, figure: impl Into<Name>) -> f64 {
    content.get(terms::TUNING).map_or(0.0, |entry| entry.stat(figure))
}

impl Sim<MergeTd> for Defense {
    fn start(run: &mut Run, start: Start, profile: &Profile) -> Self {
        let content = run.content();
        let mut defense = Self { profile: profile.clone(), bonuses: profile.bonuses(content), ..Self::default() };
        defense.choose_map(content, start.map);
        defense.gold = (tuning(content, "gold") + defense.bonuses.get(terms::START_GOLD)).max(0.0);
        defense.lives = tuning(content, terms::LIVES);
        defense.plan_next_wave(run);
        defense
    }

    fn resume(&mut self, run: &mut Run) {
        let content = run.content();
        self.bonuses = self.profile.bonuses(content);
        self.choose_map(content, self.map);
        self.horde.drop_unknown(content);
        self.resettle_towers(run);
    }

    fn command(&mut self, run: &mut Run, command: Command) {
        if let Err(refusal) = self.obey(run, command) {
            run.show(Event::new(terms::REFUSED).about(refusal));
        }
    }

    fn console(&mut self, run: &mut Run, words: &[&str]) -> Result<String, String> {
        self.console_line(run, words)
    }

    fn tick(&mut self, run: &mut Run) {
        self.run_waves(run);
        self.march(run);
        self.horde.index();
        self.fire_towers(run);
        self.advance_ordnance(run);
        self.fester(run);
        let mut effects = Vec::new();
        run.review(self, &mut effects);
        self.carry_out(run, effects);
        self.horde.bury(run);
        self.outcome = run.outcome(self);
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn report(&self, _: &Run) -> serde_json::Value {
        let tower = |tower: &Tower| {
            serde_json::json!({
                "type": tower.weapon, "cell": tower.cell, "level": tower.level, "tiers": tower.tiers.to_string(),
                "targeting": tower.targeting, "attacks": tower.attacks, "damage": tower.dealt, "kills": tower.kills,
                "abilities": tower.abilities_used,
            })
        };
        let mut kinds = BTreeMap::<Name, u32>::new();
        self.horde.bodies.iter().for_each(|body| *kinds.entry(body.kind).or_default() += 1);
        serde_json::json!({
            "round": self.waves.number, "map": self.map, "gold": self.gold, "lives": self.lives,
            "gems": self.profile.gems, "gems_won": self.gems_won, "perks": self.profile.perks,
            "kills": self.kills, "leaks": self.leaks, "enemies": self.horde.bodies.len(), "enemy_kinds": kinds,
            "supers": self.supers, "towers": self.towers.iter().map(tower).collect::<Vec<_>>(),
        })
    }

    fn settle(&self, profile: &mut Profile) {
        profile.take_from(&self.profile);
    }
}
