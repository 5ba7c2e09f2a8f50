//! Projectiles: straight ones, swept against bodies and the map, and lobbed ones that land on a mark.

use super::Fight;
use super::body::Capsule;
use crate::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

const MOST_SHOTS: usize = 4096;
/// A shot this fast is gone before it could be drawn in flight.
pub const TRACER_SPEED: f32 = 100.0;

/// Whose a projectile is, and what it is worth.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Payload {
    pub source: ActorId,
    pub weapon: Name,
    damage: f64,
    /// The attack that it belongs to.
    serial: u32,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Shot {
    pub payload: Payload,
    pub position: Vec3,
    pub velocity: Vec3,
    pub flown: f32,
    gravity: f32,
    range: f32,
    fade: f32,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Lob {
    pub payload: Payload,
    pub from: Vec3,
    pub to: Vec3,
    pub radius: f32,
    pub age: u32,
    pub flight: u32,
    pub fuse: u32,
}

impl Lob {
    /// Where it is `age` ticks after the throw. It slows as it goes, and so drops steeply behind cover.
    pub fn position(&self, age: f32) -> Vec3 {
        let part = (age / self.flight.max(1) as f32).clamp(0.0, 1.0);
        let arc = 4.0 * part * (1.0 - part) * (3.0 + self.from.distance(self.to) * 0.12);
        self.from.lerp(self.to, part * (2.0 - part)) + Vec3::Y * arc
    }
}

/// The first thing on a shot's way.
struct Obstacle {
    distance: f32,
    normal: Vec3,
    target: ActorId,
    head: bool,
}

impl Fight {
    /// The living bodies that `source` can hurt. What nobody does hurts enemies.
    pub(super) fn targets(&self, source: ActorId) -> impl Iterator<Item = (ActorId, Capsule)> {
        let hostile = source.is_some() && source != self.player.body.id;
        let foes = if hostile { &[] } else { self.foes.as_slice() };
        let foes = foes.iter().filter(|foe| foe.is_alive()).map(|foe| (foe.body.id, foe.capsule()));
        foes.chain(hostile.then(|| (self.player.body.id, self.player.capsule())))
    }

    fn sweep(&self, source: ActorId, from: Vec3, direction: Vec3, length: f32) -> Option<Obstacle> {
        let wall = self.map.arena.cast(from, direction, length);
        let length = wall.map_or(length, |wall| wall.distance);
        let met = self.targets(source).filter_map(|(id, body)| Some((body.meet(from, direction)?, id, body)));
        let nearest = met.filter(|(distance, ..)| *distance <= length).min_by(|a, b| a.0.total_cmp(&b.0));
        let body = nearest.map(|(distance, target, body)| Obstacle {
            distance,
            normal: -direction,
            target,
            head: body.is_headshot(from, direction),
        });
        body.or(wall.map(|wall| Obstacle {
            distance: wall.distance,
            normal: wall.normal,
            target: ActorId::NONE,
            head: false,
        }))
    }

    pub(super) fn launch(&mut self, run: &mut Run, effect: &Effect, serial: u32) {
        if self.shots.len() + self.lobs.len() >= MOST_SHOTS {
            return;
        }
        let weapon = run.content().get(effect.subject);
        let figure = |stat: Word, default: f64, most: f64| {
            let found = effect.stats.find(stat).or_else(|| weapon?.stats().find(stat));
            found.unwrap_or(default).clamp(0.0, most) as f32
        };
        let from = effect.position.clamp(Vec3::splat(-1e3), Vec3::splat(1e3));
        let target = self.targets(effect.source).find(|(id, _)| *id == effect.target);
        let at_target = || (target?.1.chest() - from).try_normalize();
        let Some(direction) = effect.direction.try_normalize().or_else(at_target) else { return };
        let payload = Payload { source: effect.source, weapon: effect.subject, damage: effect.amount, serial };
        let (range, fade) = (figure(RANGE, 60.0, 500.0), figure(FADE, 0.0, 500.0));
        let reach = |length| self.sweep(effect.source, from, direction, length).map_or(length, |met| met.distance);

        let flight = ticks(figure(FLIGHT, 0.0, 10.0).into());
        if flight > 0 {
            let to = match effect.stats.find(DISTANCE) {
                Some(distance) => from + direction.with_y(0.0).normalize_or_zero() * distance.clamp(0.0, 500.0) as f32,
                None => from + direction * reach(range),
            };
            let to = self.map.arena.free_near(to, self.player.body.position.with_y(0.0));
            let (radius, fuse) = (figure(RADIUS, 0.0, 50.0), ticks(figure(FUSE, 0.0, 10.0).into()));
            return self.lobs.push(Lob { payload, from, to, radius, age: 0, flight, fuse });
        }
        let speed = figure(VELOCITY, 300.0, 2000.0).max(1.0);
        if speed >= TRACER_SPEED {
            let tracer = Event::new(TRACER).by(effect.source).about(effect.subject).at(from).along(direction);
            run.show(tracer.amount(reach(range + fade).into()));
        }
        let (velocity, gravity) = (direction * speed, figure(GRAVITY, 0.0, 100.0));
        self.shots.push(Shot { payload, position: from, velocity, flown: 0.0, gravity, range, fade });
    }

    pub(super) fn fly(&mut self, run: &mut Run) {
        for mut shot in std::mem::take(&mut self.shots) {
            shot.velocity.y -= shot.gravity * TICK;
            let direction = shot.velocity.normalize_or(Vec3::NEG_Y);
            let left = shot.range + shot.fade - shot.flown;
            let step = (shot.velocity.length() * TICK).min(left);
            let met = self.sweep(shot.payload.source, shot.position, direction, step);
            let distance = met.as_ref().map_or(step, |met| met.distance);
            shot.position += direction * distance;
            shot.flown += distance;
            if met.is_none() && step < left {
                self.shots.push(shot);
                continue;
            }
            let faded = if shot.fade > 0.0 { ((shot.flown - shot.range) / shot.fade).clamp(0.0, 1.0) } else { 0.0 };
            let payload = Payload { damage: shot.payload.damage * f64::from(1.0 - faded), ..shot.payload };
            self.land(run, payload, shot.position, direction, met);
        }
        self.lobs.iter_mut().for_each(|lob| lob.age += 1);
        let due: Vec<Lob> = self.lobs.extract_if(.., |lob| lob.age >= lob.flight + lob.fuse).collect();
        for lob in due {
            self.land(run, lob.payload, lob.to + Vec3::Y * 0.15, Vec3::NEG_Y, None);
        }
    }

    fn land(&mut self, run: &mut Run, payload: Payload, at: Vec3, direction: Vec3, met: Option<Obstacle>) {
        let Payload { source, weapon, damage, serial } = payload;
        let (target, normal) = met.as_ref().map_or((ActorId::NONE, Vec3::ZERO), |met| (met.target, met.normal));
        let mut effects = Vec::new();
        if let Some(met) = met.filter(|met| met.target.is_some()) {
            let harm = Effect::damage(target, damage).by(source).about(weapon).at(at).along(direction);
            effects.push(harm.detail(if met.head { HEAD } else { BODY }));
        }
        // Lifted off the surface, so that a blast is not smothered by what it struck.
        let impact = Event::new(IMPACT).by(source).to(target).about(weapon).at(at + normal * 0.02).along(normal);
        let impact = impact.amount(damage);
        run.react(&self.world(), weapon, &impact, &mut effects);
        run.announce(impact);
        self.carry_out(run, effects, serial);
    }
}
