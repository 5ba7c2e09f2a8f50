//! Where to stand: a few steps are tried in thought, and the least dangerous is taken.

use super::{Skill, Tactic};
use crate::sim::Fight;
use crate::sim::foes::Foe;
use crate::sim::map::{Map, ground};
use crate::terms::*;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

const DIRECTIONS: u32 = 12;
/// How far ahead it thinks, in seconds.
const FORESIGHT: f32 = 0.45;
/// It weighs only the nearest enemies.
const ATTENTION: usize = 16;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Feet {
    pub heading: Vec3,
    pub crouch: bool,
}

/// The place behind a low prop that sees the door and is nearest the armory; or the open ground before it.
fn post(map: &Map, covered: bool) -> Vec3 {
    let door = map.nth_entrance(0);
    let armory = map.layout.counters.last().map_or(Vec3::ZERO, |counter| counter.stand());
    let places = map.arena.blocks.iter().filter(|block| (1.1..1.5).contains(&block.max.y)).map(|block| {
        let (middle, half) = (block.min.midpoint(block.max).with_y(0.0), (block.max - block.min) / 2.0);
        let axis = (middle - door).abs().max_position();
        let away = Vec3::AXES[axis] * (middle - door)[axis].signum();
        (middle + away * (half[axis] + 0.5), middle - away * (half[axis] + 3.0))
    });
    let usable = places.filter(|(behind, before)| {
        map.arena.is_free(*behind)
            && map.arena.is_free(*before)
            && map.arena.is_clear(behind.with_y(1.7), door.with_y(1.6))
    });
    let best = usable.min_by(|a, b| a.0.distance(armory).total_cmp(&b.0.distance(armory)));
    best.map_or(ground(map.layout.start), |(behind, before)| if covered { behind } else { before })
}

/// The point of a lap round the middle of the map that lies a little ahead of `at`.
fn lap(map: &Map, at: Vec3) -> Vec3 {
    let ahead = Quat::from_rotation_y(0.6) * at.with_y(0.0).normalize_or(Vec3::X);
    map.arena.free_near(ahead * map.arena.half.min_element() * 0.5, ground(map.layout.start))
}

/// An enemy, as a danger.
struct Threat<'a> {
    foe: &'a Foe,
    /// How near it must be to hurt, if it fights up close.
    reach: Option<f32>,
    /// What the burst that it has warned of would cost, or a little if it has not.
    fire: f32,
    warned: bool,
}

impl<'a> Threat<'a> {
    fn of(foe: &'a Foe, at: Vec3, content: Content, skill: Skill) -> Self {
        let weapon = content.get(foe.body.kind).and_then(|entry| content.get(entry.name(WEAPON)));
        let stat = |stat: Word| weapon.map_or(0.0, |weapon| weapon.stat(stat) as f32);
        let reach = (stat(RANGE) < 5.0).then(|| stat(RANGE).max(stat(RADIUS)));
        let warned =
            foe.assault.as_ref().is_some_and(|it| it.elapsed >= skill.reaction.max(it.wind_up.saturating_sub(45)));
        let scatter = foe.body.position.distance(at) * stat(SPREAD).to_radians() / 2.0;
        let hits = stat(BURST) * 0.3 / (scatter * scatter).max(0.3);
        let burst = if reach.is_some() || stat(FLIGHT) > 0.0 { 0.0 } else { stat(DAMAGE) * hits };
        Self { foe, reach, fire: burst.min(50.0) * if warned { 1.0 } else { 0.25 }, warned }
    }
}

impl Feet {
    pub fn decide(&mut self, fight: &Fight, content: Content, tactic: Tactic, skill: Skill, errand: Option<Vec3>) {
        let (arena, body) = (&fight.map.arena, fight.player.body);
        let at = body.position.with_y(0.0);
        let mut near: Vec<&Foe> = fight.foes.iter().collect();
        near.sort_by(|a, b| a.body.position.distance_squared(at).total_cmp(&b.body.position.distance_squared(at)));
        let threats: Vec<Threat> = near.iter().take(ATTENTION).map(|foe| Threat::of(foe, at, content, skill)).collect();

        let unarmed = fight.hands.slots.iter().all(|id| {
            let gun = fight.hands.owned.get(id).copied().unwrap_or_default();
            gun.magazine + gun.reserve == 0 && content.get(*id).is_some_and(|entry| entry.stat(MAGAZINE) > 0.0)
        });
        // Enemies that keep their distance must be sought out once nobody else is coming.
        let stragglers = fight.rounds.queue.is_empty() && threats.iter().all(|threat| threat.reach.is_none());
        let prey = near
            .first()
            .map(|foe| foe.body.position)
            .filter(|prey| unarmed || (stragglers && prey.distance(at) > 14.0));
        let goal = errand.or(prey).unwrap_or_else(|| match tactic {
            Tactic::Circle if fight.rounds.fighting => lap(&fight.map, at),
            _ => post(&fight.map, tactic == Tactic::Cover),
        });
        let route = arena.route_to(goal);
        let way = route.step(at).filter(|step| step.length > 0.35).map_or(Vec3::ZERO, |step| {
            step.direction * (step.length / (5.0 * skill.deliberation as f32 * TICK)).min(1.0)
        });
        if tactic == Tactic::Circle {
            return (self.heading, self.crouch) = (way, false);
        }

        let frailty = (body.max_health / body.health.max(1.0)).min(5.0) as f32;
        let exposure = |at: Vec3, height: f32| -> f32 {
            let firing = threats.iter().filter(|threat| threat.fire > 0.0);
            firing
                .filter(|threat| arena.is_clear(threat.foe.muzzle(), at.with_y(height)))
                .map(|threat| threat.fire)
                .sum()
        };
        let urge = if errand.is_some() { 2.5 } else { 1.0 };
        let cost = |heading: &Vec3| {
            let stride =
                (heading.length() * 5.0 * FORESIGHT).min(at.distance(goal).max(0.0) + f32::from(*heading != way) * 9.0);
            let next = arena.slide_far(at, heading.normalize_or_zero() * stride);
            let shot = if tactic == Tactic::Cover { exposure(next, 1.0) * 0.3 * frailty } else { 0.0 };
            let cornered = (3.0 - (arena.half - vec2(next.x, next.z).abs()).max_element()).max(0.0);
            let travel = route.step(next).map_or(0.0, |step| step.length) * urge;
            travel + shot + cornered + peril(fight, &threats, skill, next) * if unarmed { 0.1 } else { 1.0 }
        };
        let compass =
            (0..DIRECTIONS).map(|turn| Quat::from_rotation_y(turn as f32 / DIRECTIONS as f32 * TAU) * Vec3::X);
        let options =
            [way, Vec3::ZERO].into_iter().chain(compass.filter(|_| !threats.is_empty() || !fight.lobs.is_empty()));
        self.heading =
            options.map(|way| (way, cost(&way))).min_by(|a, b| a.1.total_cmp(&b.1)).map_or(way, |best| best.0);

        let hides = |threat: &Threat| {
            let sees = |height| arena.is_clear(threat.foe.muzzle(), at.with_y(height));
            threat.fire > 0.0 && (threat.warned || fight.hands.reload.is_some()) && sees(1.65) && !sees(1.0)
        };
        let pressed =
            threats.iter().any(|threat| threat.reach.is_some() && threat.foe.body.position.distance(at) < 4.0);
        let spared: f32 = threats.iter().filter(|threat| hides(threat)).map(|threat| threat.fire).sum();
        let worth_it = fight.hands.reload.is_some() && spared > 0.0 || f64::from(spared) > body.health * skill.nerve;
        self.crouch = tactic == Tactic::Cover && worth_it && !pressed;
    }
}

/// How bad it would be to stand at `at` in a moment, from claws and grenades.
fn peril(fight: &Fight, threats: &[Threat], skill: Skill, at: Vec3) -> f32 {
    let claws = threats.iter().filter_map(|threat| {
        let body = threat.foe.body;
        let gap = body.position.distance(at) - body.velocity.length() * FORESIGHT - threat.reach?;
        let closeness = (3.5 - gap).max(0.0);
        Some(closeness * closeness * 1.5)
    });
    let noticed =
        fight.lobs.iter().filter(|lob| lob.age >= skill.reaction * 2 && lob.payload.source != fight.player.body.id);
    claws.chain(noticed.map(|lob| (lob.radius + 0.7 - lob.to.distance(at)).max(0.0) * 14.0)).sum()
}
