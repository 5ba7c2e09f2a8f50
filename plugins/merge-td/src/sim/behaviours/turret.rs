//! Towers. Their figures decide what a shot does, so one behaviour serves every upgrade.

use crate::sim::terms::*;
use cabinet_sdk::prelude::*;

words! {
    FOCUS_TARGET = "focus-target";
    FOCUS_RUN = "focus-run";
}

const LONGEST_FOCUS: f64 = 10.0;
const CHAIN_REACH: f32 = 1.3;
// The parts of a hit's damage that its offspring do.
const CHAIN_DAMAGE: f64 = 0.6;
const BOMBLET_DAMAGE: f64 = 0.3;
const FIELD_DAMAGE: f64 = 0.12;
const BOMBLET_RADIUS: f64 = 0.5;
const FIELD_RADIUS: f64 = 0.55;
const DEATH_RADIUS: f64 = 0.8;

/// Shoots at the enemies in range.
pub struct Turret;

impl Weapon for Turret {
    fn attack(&self, cx: &mut Context, attack: &Attack) {
        let damage = attack.stats.get(DAMAGE) * focus(cx, attack);
        let shots = count(&attack.stats, SHOTS);
        let others =
            if shots > 1 { cx.list(&Message::new(TARGETS).by(attack.holder).amount(shots as f64)) } else { vec![] };
        let others = others.iter().map(|other| other.target).filter(|other| *other != attack.target);
        let targets = std::iter::once(attack.target).chain(others).cycle().take(shots);
        for (index, target) in targets.enumerate() {
            let aside = attack.direction.cross(Vec3::Y) * (index as f32 - (shots - 1) as f32 / 2.0) * 0.12;
            let muzzle = attack.origin + attack.direction * 0.35 + aside;
            cx.emit(loaded(attack, PROJECTILE).to(target).at(muzzle).amount(damage));
        }
        let nova = attack.stats.get(NOVA);
        if nova > 0.0 {
            let blast = loaded(attack, BLAST).to(ActorId::NONE).detail(NOVA).amount(damage * nova);
            cx.emit(blast.with(RADIUS, attack.stats.get(RANGE)));
        }
    }

    fn react(&self, cx: &mut Context, event: &Event) {
        aftermath(cx, event);
    }
}

/// Throws traps on the road in range, ahead of time.
pub struct TrapLayer;

impl Weapon for TrapLayer {
    fn aim(&self, cx: &mut Context, attack: &mut Attack) -> f64 {
        // With a full stock it still throws at an enemy in range, so that traps lying elsewhere never idle it.
        let stocked = cx.stat_of(attack.holder, TRAPS_LAID) >= attack.stats.get(TRAPS);
        if stocked && attack.target.is_none() {
            return 0.0;
        }
        let road = cx.list(&Message::new(ROAD).at(attack.origin).amount(attack.stats.get(RANGE)));
        let ahead = cx.actor(attack.target).map(|enemy| enemy.position + enemy.velocity * 0.5);
        let spot = match ahead {
            Some(ahead) => road.iter().min_by(|a, b| a.position.distance(ahead).total_cmp(&b.position.distance(ahead))),
            None => cx.rng().pick(&road),
        };
        let Some(spot) = spot else { return 0.0 };
        attack.direction = (spot.position - attack.origin).with_y(0.0).normalize_or(Vec3::Z);
        attack.origin = spot.position;
        1.0
    }

    fn attack(&self, cx: &mut Context, attack: &Attack) {
        for _ in 0..count(&attack.stats, SHOTS) {
            let spot = attack.origin.with_y(0.0) + scatter(cx, 0.14);
            cx.emit(loaded(attack, TRAP).at(spot));
        }
    }

    fn react(&self, cx: &mut Context, event: &Event) {
        aftermath(cx, event);
    }
}

/// An effect that carries the attack's figures, for the rules to act on.
pub fn loaded(attack: &Attack, kind: Word) -> Effect {
    Effect { stats: attack.stats.clone(), ..attack.effect(kind) }
}

pub fn count(stats: &Stats, stat: Word) -> usize {
    stats.get(stat).clamp(0.0, 100.0) as usize
}

pub fn scatter(cx: &mut Context, reach: f32) -> Vec3 {
    vec3(cx.rng().range(-reach, reach), 0.0, cx.rng().range(-reach, reach))
}

pub fn can_hit(cx: &Context, stats: &Stats, enemy: &Actor) -> bool {
    enemy.health > 0.0 && (stats.get(AIR) > 0.0 || !tagged(cx, enemy, FLYING))
}

pub fn tagged(cx: &Context, enemy: &Actor, tag: Word) -> bool {
    cx.content().get(enemy.kind).is_some_and(|entry| entry.tags().has(tag))
}

/// Repeats `hit` on up to `jumps` more enemies, each the nearest to the last.
pub fn leap(cx: &mut Context, hit: &Effect, jumps: usize, reach: f32) {
    let (mut at, mut struck) = (hit.position, vec![hit.target]);
    for _ in 0..jumps {
        let fresh = cx.near(at, reach).into_iter().filter(|it| !struck.contains(&it.id) && can_hit(cx, &hit.stats, it));
        let gap = |enemy: &Actor| enemy.position.distance_squared(at);
        let Some(next) = fresh.min_by(|a, b| gap(a).total_cmp(&gap(b))) else { return };
        let chest = next.position + Vec3::Y * next.radius;
        cx.emit(Effect::new(BEAM).about(hit.subject).detail(CHAIN).at(at).along(chest - at));
        cx.emit(Effect { kind: DAMAGE.name(), ..hit.clone() }.to(next.id));
        struck.push(next.id);
        at = chest;
    }
}

/// The factor for staying on one enemy.
fn focus(cx: &mut Context, attack: &Attack) -> f64 {
    let step = attack.stats.get(FOCUS);
    if step <= 0.0 {
        return 1.0;
    }
    let same = cx.recall(attack.holder, FOCUS_TARGET) == f64::from(attack.target.0);
    let run = if same { (cx.recall(attack.holder, FOCUS_RUN) + 1.0).min(LONGEST_FOCUS) } else { 0.0 };
    cx.remember(attack.holder, FOCUS_TARGET, attack.target.0.into());
    cx.remember(attack.holder, FOCUS_RUN, run);
    1.0 + (step * run).min(1e6)
}

/// What follows an impact or a kill.
pub fn aftermath(cx: &mut Context, event: &Event) {
    if event.kind == KILLED {
        let force = cx.stat_of(event.source, DEATH_BLAST);
        if force > 0.0 {
            let blast = Effect::blast(event.position, DEATH_RADIUS, cx.stat_of(event.source, DAMAGE) * force);
            let poison = [POISON, STATUS_SECONDS].map(|stat| (stat, cx.stat_of(event.source, stat)));
            let mut blast = blast.by(event.source).about(event.subject);
            blast.stats.extend(poison);
            cx.emit(blast);
        }
    }
    if event.kind != IMPACT {
        return;
    }
    let offspring = |kind: Word, part: f64| Effect { kind: kind.name(), ..event.clone() }.amount(event.amount * part);
    let radius = event.stats.get(RADIUS);
    if radius > 0.0 {
        cx.emit(offspring(BLAST, 1.0));
    }
    for index in 0..count(&event.stats, CLUSTER) {
        let spot = event.position.with_y(0.0) + scatter(cx, 0.6);
        let bomblet = offspring(FIELD, BOMBLET_DAMAGE).to(ActorId::NONE).detail(CLUSTER).at(spot).lasting(0.0);
        cx.emit(bomblet.with(RADIUS, BOMBLET_RADIUS).with(DELAY, 0.15 + 0.05 * index as f64));
    }
    let seconds = event.stats.get(FIELD);
    if seconds > 0.0 {
        let field = offspring(FIELD, FIELD_DAMAGE).to(ActorId::NONE).detail(FIELD).lasting(seconds);
        cx.emit(field.with(RADIUS, (radius * 0.7).max(FIELD_RADIUS)).with(DELAY, 0.5).with(KNOCKBACK, 0.0));
    }
    let jumps = count(&event.stats, CHAIN);
    if jumps > 0 {
        leap(cx, &offspring(DAMAGE, CHAIN_DAMAGE), jumps, CHAIN_REACH);
    }
}
