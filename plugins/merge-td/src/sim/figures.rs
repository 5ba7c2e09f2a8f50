//! A tower's numbers: its weapon, upgrades and level, and its neighbours' auras.

use super::terms::*;
use super::{Cell, Defense, HUGE, Tiers, Tower, tuning};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;

words! {
    LEVEL_DAMAGE = "level-damage";
    LEVEL_RANGE = "level-range";
    LEVEL_RATE = "level-rate";
}

/// Levels past this many add only damage.
const NIMBLE_LEVELS: f64 = 20.0;

/// The weapons that can be built.
pub fn tower_types(content: Content) -> impl Iterator<Item = &'static Entry> + Clone {
    content
        .of_kind(WEAPON)
        .filter(|entry| entry.stats().find(PRICE).is_some() && entry.stats().find(COOLDOWN).is_none())
}

/// The upgrades of one of a weapon's paths, by tier.
pub fn upgrades_on(content: Content, weapon: Name, path: usize) -> &'static [Name] {
    let path = content.get(weapon).and_then(|weapon| content.get(*weapon.names(PATHS).get(path)?));
    path.map_or(&[], |path| path.names(UPGRADES))
}

fn owned(content: Content, weapon: Name, tiers: Tiers) -> impl Iterator<Item = &'static Entry> + Clone {
    let on = move |path: usize| upgrades_on(content, weapon, path).iter().take(tiers.0[path].into());
    (0..Tiers::PATHS).flat_map(on).filter_map(move |id| content.get(*id))
}

/// A tower's figures with no neighbours.
pub fn alone(content: Content, weapon: Name, level: u32, tiers: Tiers) -> Stats {
    let mut figures = content.get(weapon).map(|entry| entry.stats().clone()).unwrap_or_default();
    let upgrades = owned(content, weapon, tiers);
    upgrades.clone().flat_map(|it| it.table(ADD).iter()).for_each(|(stat, amount)| figures.add(stat, amount));
    upgrades.flat_map(|it| it.table(MULTIPLY).iter()).for_each(|(stat, factor)| figures.multiply(stat, factor));
    let gained = f64::from(level.saturating_sub(1));
    figures.multiply(DAMAGE, libm::pow(tuning(content, LEVEL_DAMAGE), gained).min(HUGE));
    figures.multiply(RANGE, 1.0 + tuning(content, LEVEL_RANGE) * gained.min(NIMBLE_LEVELS));
    figures.multiply(RATE, 1.0 + tuning(content, LEVEL_RATE) * gained.min(NIMBLE_LEVELS));
    figures
}

/// Applies the best of each aura that reaches `cell`.
fn under_auras(mut figures: Stats, cell: Cell, sources: &[(Cell, Stats)]) -> Stats {
    let reaches = |(from, own): &&(Cell, Stats)| f64::from(from.centre().distance(cell.centre())) <= own.get(RANGE);
    for (aura, stat) in [(AURA_DAMAGE, DAMAGE), (AURA_RATE, RATE), (AURA_RANGE, RANGE)] {
        let best = sources.iter().filter(reaches).map(|(_, own)| own.get(aura)).fold(0.0, f64::max);
        figures.multiply(stat, 1.0 + best);
    }
    figures
}

fn aura_sources<'a>(content: Content, towers: impl Iterator<Item = &'a Tower>) -> Vec<(Cell, Stats)> {
    let all = towers.map(|tower| (tower.cell, alone(content, tower.weapon, tower.level, tower.tiers)));
    all.filter(|(_, own)| [AURA_DAMAGE, AURA_RATE, AURA_RANGE].iter().any(|aura| own.get(*aura) > 0.0)).collect()
}

impl Defense {
    /// Call this after any change to the towers.
    pub(super) fn refresh_figures(&mut self, content: Content) {
        let sources = aura_sources(content, self.towers.iter());
        for tower in &mut self.towers {
            tower.figures = under_auras(alone(content, tower.weapon, tower.level, tower.tiers), tower.cell, &sources);
            let abilities = owned(content, tower.weapon, tower.tiers).map(|upgrade| upgrade.name(ABILITY));
            tower.ability = abilities.filter(Name::is_some).last().unwrap_or_default();
        }
    }

    /// The figures that `tower` would fight with, in place of the one with its id.
    pub fn foresee(&self, run: &Run, tower: &Tower) -> Stats {
        let content = run.content();
        let sources = aura_sources(content, self.towers.iter().filter(|other| other.id != tower.id).chain([tower]));
        let mut figures = under_auras(alone(content, tower.weapon, tower.level, tower.tiers), tower.cell, &sources);
        run.preview().figures(self, tower.weapon, tower.id, &mut figures);
        figures
    }
}
