//! Shots in flight, traps on the road, and fields on the ground.

use super::Defense;
use super::creeps::PULSE;
use super::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

/// Of each of the three. Any more are dropped.
const MOST: usize = 4000;
/// A shot whose target has died takes another this near to it.
const SECOND_CHOICE: f32 = 0.8;
const TRAP_REACH: f32 = 0.36;
/// A trap strikes once in this many ticks.
const TRAP_BEAT: u32 = 4;
const TRAP_SECONDS: f64 = 45.0;
/// A trap is in the air for this many ticks.
const TOSS: u32 = 18;

/// Each of the three keeps the effect that made it, whose position is where it is now.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Shot {
    pub effect: Effect,
    pub from: Vec3,
    pub goal: Vec3,
    pub speed: f32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Trap {
    pub effect: Effect,
    pub from: Vec3,
    pub charges: u32,
    age: u32,
    life: u32,
}

impl Trap {
    /// How much of its flight is behind it, up to 1.
    pub fn flown(&self, blend: f32) -> f32 {
        ((self.age as f32 + blend) / TOSS as f32).min(1.0)
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Field {
    pub effect: Effect,
    /// Ticks until its next blast.
    pub wait: u32,
    pub pulses: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ordnance {
    pub shots: Vec<Shot>,
    pub traps: Vec<Trap>,
    pub fields: Vec<Field>,
}

impl Ordnance {
    /// A merged tower gets the credit for what both had out.
    pub(super) fn inherit(&mut self, from: ActorId, heir: ActorId) {
        let shots = self.shots.iter_mut().map(|shot| &mut shot.effect);
        let traps = self.traps.iter_mut().map(|trap| &mut trap.effect);
        let all = shots.chain(traps).chain(self.fields.iter_mut().map(|field| &mut field.effect));
        all.filter(|effect| effect.source == from).for_each(|effect| effect.source = heir);
    }

    pub(super) fn lay_trap(&mut self, effect: Effect, from: Vec3) {
        if self.traps.len() < MOST {
            let charges = effect.stats.get(CHARGES).clamp(1.0, 1e4) as u32;
            let life = ticks(effect.stats.find(SECONDS).unwrap_or(TRAP_SECONDS));
            self.traps.push(Trap { effect, from, charges, age: 0, life });
        }
    }

    pub(super) fn lay_field(&mut self, effect: Effect) {
        if self.fields.len() < MOST {
            let (wait, pulses) = (ticks(effect.stats.get(DELAY)), (ticks(effect.stats.get(SECONDS)) / PULSE).max(1));
            self.fields.push(Field { effect, wait, pulses });
        }
    }
}

/// One of an effect's own numbers, or else its weapon's.
pub(super) fn figure(content: Content, effect: &Effect, stat: Word) -> Option<f64> {
    effect.stats.find(stat).or_else(|| content.get(effect.subject)?.stats().find(stat))
}

pub(super) fn reaches_air(content: Content, effect: &Effect) -> bool {
    figure(content, effect, AIR).is_none_or(|air| air > 0.0)
}

impl Defense {
    pub(super) fn launch(&mut self, run: &mut Run, mut effect: Effect, effects: &mut Vec<Effect>) {
        let content = run.content();
        let speed = figure(content, &effect, SHOT_SPEED).unwrap_or(9.0).min(1e3) as f32;
        let range = figure(content, &effect, RANGE).unwrap_or(5.0).clamp(0.0, 50.0) as f32;
        let (from, heading) = (effect.position, effect.direction.with_y(0.0).normalize_or(Vec3::Z));
        if speed <= 0.0 && effect.target.is_none() {
            let mut along = (0..=(range * 4.0) as u32).map(|step| from + heading * step as f32 / 4.0);
            let met = along.find_map(|point| self.horde.nearest(point, TRAP_REACH, reaches_air(content, &effect)));
            effect.target = met.map_or(ActorId::NONE, |index| self.horde.bodies[index].id);
        }
        let goal = self.horde.find(effect.target).map_or(from + heading * range, |index| self.chest(index));
        if speed <= 0.0 {
            run.show(Event::new(BEAM).about(effect.subject).at(from).along(goal - from));
            self.land(run, effect.at(goal), effects);
        } else if self.ordnance.shots.len() < MOST {
            self.ordnance.shots.push(Shot { effect, from, goal, speed: speed.max(0.5) });
        }
    }

    pub(super) fn advance_ordnance(&mut self, run: &mut Run) {
        let mut effects = Vec::new();
        // Nothing is added to these lists until the effects are carried out.
        let mut shots = std::mem::take(&mut self.ordnance.shots);
        shots.retain_mut(|shot| self.fly(run, shot, &mut effects));
        self.ordnance.shots = shots;
        let mut traps = std::mem::take(&mut self.ordnance.traps);
        traps.retain_mut(|trap| self.lie_in_wait(run, trap, &mut effects));
        self.ordnance.traps = traps;
        self.ordnance.fields.retain_mut(|field| {
            if field.wait == 0 {
                effects.push(Effect { kind: BLAST.name(), ..field.effect.clone() });
                (field.wait, field.pulses) = (PULSE, field.pulses.saturating_sub(1));
            }
            field.wait -= 1;
            field.pulses > 0
        });
        self.carry_out(run, effects);
    }

    fn chest(&self, index: usize) -> Vec3 {
        let body = &self.horde.bodies[index];
        body.position + Vec3::Y * body.radius
    }

    /// Returns whether it is still in the air.
    fn fly(&mut self, run: &mut Run, shot: &mut Shot, effects: &mut Vec<Effect>) -> bool {
        let effect = &mut shot.effect;
        let target = self.horde.living(effect.target).or_else(|| {
            let (around, reach) =
                if effect.target.is_some() { (shot.goal, SECOND_CHOICE) } else { (effect.position, 0.3) };
            self.horde.nearest(around, reach, reaches_air(run.content(), effect))
        });
        if let Some(index) = target {
            (effect.target, shot.goal) = (self.horde.bodies[index].id, self.chest(index));
        }
        let (left, stride) = (shot.goal - effect.position, shot.speed * TICK);
        if left.length() > stride {
            effect.direction = left.normalize_or(Vec3::Z);
            effect.position += effect.direction * stride;
            return true;
        }
        self.land(run, std::mem::take(effect).at(shot.goal), effects);
        false
    }

    /// Returns whether it is still there.
    fn lie_in_wait(&mut self, run: &mut Run, trap: &mut Trap, effects: &mut Vec<Effect>) -> bool {
        trap.age += 1;
        if trap.age >= TOSS
            && trap.age.is_multiple_of(TRAP_BEAT)
            && let Some(index) = self.horde.nearest(trap.effect.position, TRAP_REACH, false)
        {
            trap.charges = trap.charges.saturating_sub(1);
            self.land(run, trap.effect.clone().to(self.horde.bodies[index].id), effects);
        }
        trap.charges > 0 && trap.age < trap.life
    }

    /// Hurts the target, if it is still there, and lets the weapon answer.
    fn land(&mut self, run: &mut Run, mut effect: Effect, effects: &mut Vec<Effect>) {
        match self.horde.living(effect.target) {
            Some(index) => self.strike(run, index, &effect, effects),
            None => effect.target = ActorId::NONE,
        }
        effect.kind = IMPACT.name();
        run.react(self, effect.subject, &effect, effects);
        run.announce(effect);
    }
}
