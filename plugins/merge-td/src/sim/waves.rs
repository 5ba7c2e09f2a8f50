//! When waves come, and how hard their enemies are.

use super::creeps::MOST_ENEMIES;
use super::terms::*;
use super::{Creep, Defense, HUGE, tuning};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

words! {
    HEALTH_PER_WAVE = "health-per-wave";
    STEEP_FROM = "steep-from";
    STEEPNESS = "steepness";
    HARDENING = "hardening";
    REWARD_PER_WAVE = "reward-per-wave";
}

/// Skipping stops while this many waves are unfinished, so that a record cannot be had by holding a key.
const MOST_OPEN: usize = 4;

/// A wave that has begun and is not yet cleared.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Wave {
    pub plan: Plan,
    /// How many of its enemies have come.
    sent: usize,
    /// Seconds since the last of those.
    waited: f32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Waves {
    /// The last that began; 0 before the first.
    pub number: u32,
    pub open: Vec<Wave>,
    pub next: Plan,
    /// Ticks until the next comes by itself. The first waits for the player.
    pub countdown: Option<u32>,
    /// Auto-start is off.
    pub manual: bool,
}

impl Waves {
    /// The enemies that have yet to come in the open waves.
    pub fn queued(&self) -> usize {
        self.open.iter().map(|wave| wave.plan.spawns().len().saturating_sub(wave.sent)).sum()
    }

    pub fn skip_refusal(&self) -> Option<&'static str> {
        (self.open.len() >= MOST_OPEN).then_some("too-many-waves")
    }

    pub fn skip_reward(&self, content: Content) -> f64 {
        (tuning(content, "skip-reward") + tuning(content, "skip-reward-per-wave") * f64::from(self.next.number)).floor()
    }
}

/// The part of a hit of `damage_type` that `enemy` shrugs off in the wave `number`. It grows, so that in the end no one
/// type of tower is enough.
pub fn resistance(content: Content, enemy: &Entry, damage_type: Name, number: u32) -> f64 {
    enemy.table(RESIST).find(damage_type).map_or(0.0, |part| {
        let times = 1.0 + tuning(content, HARDENING) * (f64::from(number) - tuning(content, STEEP_FROM)).max(0.0);
        if part > 0.0 { 1.0 - libm::pow(1.0 - part.min(1.0), times) } else { part.max(-1e3) }
    })
}

impl Defense {
    /// An enemy's figures in `plan`, before its behaviour has its say.
    pub fn scaled(&self, content: Content, enemy: &Entry, plan: &Plan, own: &Stats) -> Stats {
        let number = f64::from(plan.number.max(1));
        let steep = libm::pow(tuning(content, STEEPNESS), (number - tuning(content, STEEP_FROM)).max(0.0)).min(1e60);
        let factor = |stats: &Stats, stat: Word| stats.find(stat).unwrap_or(1.0).clamp(0.0, 1e9);
        let map = content.get(self.map).map_or(1.0, |map| map.stat(HEALTH));
        let growth = (1.0 + tuning(content, HEALTH_PER_WAVE) * (number - 1.0)) * steep;
        let mut figures = enemy.stats().clone();
        figures.multiply(HEALTH, growth * map * factor(&plan.stats, HEALTH) * factor(own, HEALTH));
        figures.multiply(SPEED, factor(&plan.stats, SPEED) * factor(own, SPEED));
        figures.multiply(ARMOR, steep.sqrt());
        figures.multiply(REWARD, (1.0 + tuning(content, REWARD_PER_WAVE) * (number - 1.0)) * factor(own, REWARD));
        figures.set(GEMS, own.get(GEMS));
        figures
    }

    /// Brings in an enemy of the wave `number`, `distance` cells along the road.
    pub(super) fn spawn(&mut self, run: &mut Run, spawn: &Spawn, number: u32, distance: f32) {
        let content = run.content();
        let enemy = content.get(spawn.enemy).filter(|entry| entry.kind() == ENEMY);
        let Some(enemy) = enemy.filter(|_| self.horde.bodies.len() < MOST_ENEMIES) else { return };
        let bare = Plan::new(number, Name::NONE);
        let plan = self.waves.open.iter().map(|wave| &wave.plan).find(|plan| plan.number == number).unwrap_or(&bare);
        let mut figures = self.scaled(content, enemy, plan, &spawn.stats);
        let id = run.new_actor();
        run.figures(self, enemy.id(), id, &mut figures);
        let figure = |stat: Word| figures.get(stat).clamp(0.0, HUGE);
        let (health, radius) = (figure(HEALTH).max(1e-3), figure(RADIUS).clamp(0.05, 1.0) as f32);
        let creep = Creep {
            distance: distance.min(self.board.length() - 0.1).max(0.0),
            lane: run.rng().range(-1.0, 1.0) * (0.36 - radius).max(0.0),
            speed: figure(SPEED),
            armor: figure(ARMOR),
            reward: figure(REWARD),
            gems: figure(GEMS),
            lives: figure(LIVES),
            tenacity: figure(TENACITY).min(1.0),
            flying: enemy.tags().has(FLYING),
            wave: number,
            ..Creep::default()
        };
        let (kind, team) = (enemy.id(), Actor::ENEMIES);
        let mut body = Actor { id, kind, team, radius, health, max_health: health, ..Actor::default() };
        creep.place(&mut body, &self.board);
        run.announce(Event::new(SPAWNED).to(id).about(kind).at(body.position));
        self.horde.bodies.push(body);
        self.horde.creeps.push(creep);
    }

    pub(super) fn plan_next_wave(&mut self, run: &mut Run) {
        self.waves.next = run.plan(self, self.waves.number.saturating_add(1));
    }

    pub(super) fn call_wave(&mut self, run: &mut Run) -> Result<(), Name> {
        if !self.waves.open.is_empty() {
            return Err("wave-under-way".into());
        }
        self.begin_wave(run);
        Ok(())
    }

    pub(super) fn skip(&mut self, run: &mut Run) -> Result<(), Name> {
        if let Some(refusal) = self.waves.skip_refusal() {
            return Err(refusal.into());
        }
        let reward = self.waves.skip_reward(run.content());
        self.carry_out(run, vec![Effect::pay(reward)]);
        self.begin_wave(run);
        Ok(())
    }

    fn begin_wave(&mut self, run: &mut Run) {
        let number = self.waves.number.saturating_add(1);
        let mut plan = std::mem::take(&mut self.waves.next);
        plan.number = number;
        (self.waves.number, self.waves.countdown) = (number, None);
        self.profile.record(self.map, number);
        run.announce(Event::new(ROUND_STARTED).about(plan.round).amount(number.into()));
        self.waves.open.push(Wave { plan, ..Wave::default() });
        self.plan_next_wave(run);
    }

    pub(super) fn run_waves(&mut self, run: &mut Run) {
        match self.waves.countdown {
            _ if self.waves.manual || self.stress => {}
            Some(0) => self.begin_wave(run),
            Some(left) => self.waves.countdown = Some(left - 1),
            None => {}
        }
        for index in (0..self.waves.open.len()).rev() {
            self.waves.open[index].waited += TICK;
            while let Some((spawn, number)) = self.waves.open[index].due() {
                self.spawn(run, &spawn, number, 0.0);
            }
            let Wave { plan, sent, .. } = &self.waves.open[index];
            if *sent >= plan.spawns().len() && !self.horde.creeps.iter().any(|creep| creep.wave == plan.number) {
                let ended = Event::new(ROUND_ENDED).about(plan.round).amount(plan.number.into());
                run.announce(ended.with(REWARD, plan.stats.get(REWARD)));
                self.waves.open.remove(index);
                self.waves.countdown = self.waves.open.is_empty().then(|| ticks(tuning(run.content(), "pause")));
            }
        }
    }
}

impl Wave {
    fn due(&mut self) -> Option<(Spawn, u32)> {
        let spawn = self.plan.spawns().get(self.sent)?;
        let delay = if spawn.delay > 0.0 { spawn.delay.min(600.0) } else { 0.0 };
        (self.waited >= delay).then(|| {
            self.waited -= delay;
            self.sent += 1;
            (spawn.clone(), self.plan.number)
        })
    }
}
