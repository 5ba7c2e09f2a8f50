//! The soldier's weapons: slots, ammunition, the trigger and the knife.

use super::Fight;
use crate::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const DRAW_TICKS: u32 = 15;
pub const STAB_TICKS: u32 = 22;
/// Holding the knife's key this long keeps it in hand.
const KEEP_KNIFE_TICKS: u32 = 18;
/// A click this much too early still fires.
const PULL_TICKS: u32 = 9;

/// What a gun keeps, carried or not.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gun {
    pub magazine: u32,
    pub reserve: u32,
    pub level: u32,
    /// Ticks until it can fire. The fraction carries over, so that every rate comes out exact.
    cooldown: f64,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Reload {
    pub done: u32,
    pub ticks: u32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hands {
    pub owned: BTreeMap<Name, Gun>,
    pub slots: Vec<Name>,
    pub slot: usize,
    pub knife_out: bool,
    pub reload: Option<Reload>,
    /// Ticks until a weapon that was just drawn is up.
    pub drawing: u32,
    /// Ticks left of a stab.
    pub stabbing: u32,
    knife_cooldown: f64,
    knife_held: u32,
    pull: u32,
    /// How far the cone had grown at the last shot, from 0 to 1.
    heat: f64,
    ticks_since_shot: u32,
}

impl Hands {
    /// The gun in hand, unless it is the knife.
    pub fn gun(&self) -> Option<(Name, Gun)> {
        let id = *self.slots.get(self.slot).filter(|_| !self.knife_out)?;
        Some((id, *self.owned.get(&id)?))
    }

    pub fn level(&self, id: Name) -> u32 {
        self.owned.get(&id).map_or(0, |gun| gun.level)
    }

    pub(super) fn pull_trigger(&mut self) {
        self.pull = PULL_TICKS;
    }

    pub(super) fn select(&mut self, slot: usize) {
        if slot < self.slots.len() && (slot != self.slot || self.knife_out) {
            self.draw(slot);
        }
    }

    pub(super) fn swap(&mut self) {
        self.select(if self.knife_out { self.slot } else { (self.slot + 1) % self.slots.len().max(1) });
    }

    fn draw(&mut self, slot: usize) {
        (self.slot, self.knife_out, self.reload, self.drawing, self.heat) = (slot, false, None, DRAW_TICKS, 0.0);
    }

    fn draw_knife(&mut self) {
        (self.knife_out, self.reload, self.pull) = (true, None, 0);
    }

    fn heat(&self, figures: &Stats) -> f64 {
        let (idle, recovery) = (f64::from(self.ticks_since_shot), f64::from(ticks(figures.get(RECOVERY))));
        let cooling = (recovery - interval(figures)).max(1.0);
        self.heat * ((recovery - idle) / cooling).clamp(0.0, 1.0)
    }
}

/// Ticks from one attack to the next.
fn interval(figures: &Stats) -> f64 {
    f64::from(TICKS_PER_SECOND) / figures.get(RATE).clamp(0.01, f64::from(TICKS_PER_SECOND))
}

/// Counts a tick. A cooldown that ran out earlier than this tick owes nothing.
fn cool(cooldown: &mut f64) {
    *cooldown = if *cooldown > 0.0 { *cooldown - 1.0 } else { 0.0 };
}

impl Fight {
    /// A weapon's figures in the hands of `holder`: with upgrades, its behaviour's changes and modifiers.
    pub fn figures(&self, run: &mut Run, weapon: Name, holder: ActorId) -> Stats {
        let mut stats = run.content().get(weapon).map(|entry| entry.stats().clone()).unwrap_or_default();
        if holder == self.player.body.id {
            let level = f64::from(self.hands.level(weapon));
            stats.multiply(DAMAGE, libm::pow(stats.get(LEVEL_DAMAGE), level));
            stats.set(LEVEL, level);
        }
        run.figures(&self.world(), weapon, holder, &mut stats);
        stats
    }

    /// The weapon in hand.
    pub fn held(&self) -> Name {
        self.hands.gun().map_or(self.map.knife, |(id, _)| id)
    }

    /// The cone of the next shot from a gun with these figures, in degrees.
    pub fn spread(&self, figures: &Stats) -> f64 {
        let least = figures.get(SPREAD);
        let grown = least + (figures.get(SPREAD_MAX) - least).max(0.0) * self.hands.heat(figures);
        let aimed = if self.player.controls.aim { figures.get(AIM_SPREAD) } else { 1.0 };
        grown * aimed * if self.player.is_still() { self.map.soldier.get("still-spread") } else { 1.0 }
    }

    pub(super) fn give(&mut self, run: &mut Run, id: Name) {
        if run.content().get(id).is_none_or(|entry| entry.kind() != WEAPON) {
            return;
        }
        if id == self.map.knife {
            return self.hands.draw_knife();
        }
        let figures = self.figures(run, id, self.player.body.id);
        let full =
            Gun { magazine: figures.get(MAGAZINE) as u32, reserve: figures.get(RESERVE) as u32, ..Gun::default() };
        let hands = &mut self.hands;
        hands.owned.entry(id).or_insert(full);
        if !hands.slots.contains(&id) {
            match hands.slots.len() >= self.map.soldier.get("slots") as usize && hands.slot < hands.slots.len() {
                true => hands.slots[hands.slot] = id,
                false => hands.slots.push(id),
            }
        }
        hands.draw(hands.slots.iter().position(|slot| *slot == id).unwrap_or(0));
    }

    /// Fills the reserve of one gun, or with [`Name::NONE`] of all that are carried.
    pub(super) fn refill(&mut self, run: &mut Run, only: Name) {
        for id in if only.is_some() { vec![only] } else { self.hands.slots.clone() } {
            let full = self.figures(run, id, self.player.body.id).get(RESERVE) as u32;
            self.hands.owned.entry(id).and_modify(|gun| gun.reserve = gun.reserve.max(full));
        }
    }

    pub(super) fn reload(&mut self, run: &mut Run) {
        let Some((id, gun)) = self.hands.gun().filter(|_| self.hands.reload.is_none()) else { return };
        let figures = self.figures(run, id, self.player.body.id);
        if gun.reserve > 0 && gun.magazine < figures.get(MAGAZINE) as u32 {
            let seconds = figures.get(RELOAD).clamp(0.0, 60.0);
            self.hands.reload = Some(Reload { done: 0, ticks: ticks(seconds).max(1) });
            run.announce(Event::new(RELOADING).by(self.player.body.id).about(id).amount(seconds));
        }
    }

    pub(super) fn stab(&mut self, run: &mut Run) {
        if self.hands.knife_cooldown <= 0.0 {
            let figures = self.figures(run, self.map.knife, self.player.body.id);
            self.hands.knife_cooldown += interval(&figures);
            (self.hands.stabbing, self.hands.reload, self.hands.pull) = (STAB_TICKS, None, 0);
            self.use_weapon(run, self.map.knife, figures);
        }
    }

    pub(super) fn work_hands(&mut self, run: &mut Run) {
        let (hands, controls) = (&mut self.hands, self.player.controls);
        hands.owned.values_mut().for_each(|gun| cool(&mut gun.cooldown));
        cool(&mut hands.knife_cooldown);
        hands.drawing = hands.drawing.saturating_sub(1);
        hands.stabbing = hands.stabbing.saturating_sub(1);
        hands.ticks_since_shot = hands.ticks_since_shot.saturating_add(1);
        hands.knife_held = if controls.knife { hands.knife_held.saturating_add(1) } else { 0 };
        if hands.knife_held == KEEP_KNIFE_TICKS {
            hands.draw_knife();
        }
        let pulled = hands.pull > 0;
        hands.pull = hands.pull.saturating_sub(1);
        match hands.gun() {
            None if pulled || controls.fire => self.stab(run),
            Some((id, _)) if hands.reload.is_some() => self.go_on_reloading(run, id),
            Some((id, gun)) if (pulled || controls.fire) && hands.drawing + hands.stabbing == 0 => {
                self.fire(run, id, gun, pulled);
            }
            _ => {}
        }
    }

    fn go_on_reloading(&mut self, run: &mut Run, id: Name) {
        self.hands.reload.iter_mut().for_each(|reload| reload.done += 1);
        if self.hands.reload.take_if(|reload| reload.done >= reload.ticks).is_some() {
            let size = self.figures(run, id, self.player.body.id).get(MAGAZINE) as u32;
            self.hands.owned.entry(id).and_modify(|gun| {
                let moved = size.saturating_sub(gun.magazine).min(gun.reserve);
                (gun.magazine, gun.reserve) = (gun.magazine + moved, gun.reserve - moved);
            });
        }
    }

    fn fire(&mut self, run: &mut Run, id: Name, mut gun: Gun, pulled: bool) {
        // An empty gun reloads at once, even while its last shot is cooling.
        let empty = gun.magazine == 0 && run.content().get(id).is_some_and(|entry| entry.stat(MAGAZINE) > 0.0);
        if gun.cooldown > 0.0 && !empty {
            return;
        }
        let mut figures = self.figures(run, id, self.player.body.id);
        if !pulled && figures.get(AUTOMATIC) == 0.0 {
            return;
        }
        self.hands.pull = 0;
        if empty {
            run.show(Event::new(DRY).about(id));
            return if gun.reserve > 0 { self.reload(run) } else { self.hands.draw_knife() };
        }
        gun.magazine = gun.magazine.saturating_sub(1);
        gun.cooldown += interval(&figures);
        self.hands.owned.insert(id, gun);
        let spread = self.spread(&figures);
        self.hands.heat = (self.hands.heat(&figures) + figures.get(BLOOM)).clamp(0.0, 1.0);
        self.hands.ticks_since_shot = 0;
        self.tally.shots += 1;
        figures.set(SPREAD, spread);
        self.use_weapon(run, id, figures);
    }

    fn use_weapon(&mut self, run: &mut Run, weapon: Name, stats: Stats) {
        let (holder, origin, direction) = (self.player.body.id, self.player.eye(), self.player.gaze());
        self.attack(run, &Attack { weapon, holder, origin, direction, stats, ..Attack::default() });
    }
}
