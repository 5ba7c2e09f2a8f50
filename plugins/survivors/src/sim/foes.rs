//! Enemies' bodies: carrying out what their behaviours intend.

use super::Fight;
use super::body::{Capsule, HEIGHT, RADIUS_OF_BODY, Statuses};
use super::player::FASTEST;
use crate::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

pub const MOST_FOES: usize = 10_000;
/// Just above a crate, so that a soldier fires over one but never down behind one.
pub const MUZZLE_HEIGHT: f32 = 1.3;
const MOST_HEALTH: f64 = 1e15;
/// An enemy stops this short of the player, and a big one shorter, so that it does not fill the view.
const ARMS_LENGTH: f32 = 0.5;
pub const KNEE_HEIGHT: f32 = 0.3;
const GRIP: f32 = 28.0;
const TURN_RATE: f32 = 9.0;
/// Each finds its way anew this often, on a tick of its own.
const REPATH_TICKS: u64 = 4;

/// An attack from its warning to its last shot.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Assault {
    pub weapon: Name,
    pub wind_up: u32,
    pub elapsed: u32,
    pub fired: u32,
    mobility: f32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Foe {
    pub body: Actor,
    /// Its content's numbers, as the round and its behaviour left them.
    pub figures: Stats,
    pub last_position: Vec3,
    pub age: u32,
    /// Metres walked, which time its steps.
    pub stride: f32,
    pub assault: Option<Assault>,
    /// Ticks until it may begin another attack.
    pub rest: u32,
    /// Ticks for which a hit still slows it.
    pub stagger: u32,
    pub statuses: Statuses,
    heading: Vec3,
}

impl Foe {
    pub fn size(&self) -> f32 {
        self.body.radius / RADIUS_OF_BODY
    }

    pub fn capsule(&self) -> Capsule {
        Capsule { feet: self.body.position, radius: self.body.radius, height: HEIGHT * self.size() }
    }

    pub fn muzzle(&self) -> Vec3 {
        self.body.position + Vec3::Y * MUZZLE_HEIGHT * self.size()
    }

    pub fn is_alive(&self) -> bool {
        self.body.health > 0.0
    }

    pub fn is_ready(&self) -> bool {
        self.assault.is_none() && self.rest == 0 && self.statuses.find(STUN).is_none()
    }

    /// Whether it is as near to its target as it wants to be, which is always within its weapon's range.
    fn has_arrived(&self, run: &Run, distance: f32, target_radius: f32) -> bool {
        let (touching, content) = (self.body.radius + target_radius, run.content());
        let range = || {
            let weapon = content.get(self.body.kind).and_then(|entry| content.get(entry.name(WEAPON)));
            weapon.map_or(f32::MAX, |weapon| weapon.stat(RANGE) as f32)
        };
        distance < touching + ARMS_LENGTH * self.size() * self.size() && distance < range().max(touching + 0.05)
    }

    fn speed(&self, run: &Run) -> f32 {
        if self.statuses.find(STUN).is_some() {
            return 0.0;
        }
        let poise = if self.stagger > 0 { self.figures.get(POISE) as f32 } else { 1.0 };
        let mobility = self.assault.as_ref().map_or(1.0, |assault| assault.mobility);
        let speed = run.modified(self.body.id, SPEED, self.figures.get(SPEED)).clamp(0.0, FASTEST);
        speed as f32 * poise.clamp(0.0, 1.0) * mobility * self.statuses.pace()
    }
}

/// The signed angle from one facing to another, by the shorter way.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

impl Fight {
    pub fn foe(&self, id: ActorId) -> Option<&Foe> {
        self.foe_index(id).map(|index| &self.foes[index])
    }

    pub(super) fn foe_index(&self, id: ActorId) -> Option<usize> {
        self.foes.binary_search_by_key(&id, |foe| foe.body.id).ok()
    }

    /// What a foe would aim at: the player's chest, or the head if only that shows.
    pub fn line_of_fire(&self, foe: &Foe) -> Option<Vec3> {
        let target = self.player.capsule();
        [target.chest(), target.head()].into_iter().find(|at| self.map.arena.is_clear(foe.muzzle(), *at))
    }

    /// Brings in an enemy with the figures of this round, and any of its own in `extra`.
    pub(super) fn spawn(&mut self, run: &mut Run, kind: Name, near: Vec3, extra: &Stats) {
        let Some(entry) = run.content().get(kind).filter(|entry| entry.kind() == ENEMY) else { return };
        if self.foes.len() >= MOST_FOES {
            return;
        }
        let scale = |stat: Word| [&self.rounds.figures, extra].map(|stats| stats.find(stat).unwrap_or(1.0));
        let mut figures = entry.stats().clone();
        scale(HEALTH_SCALE).into_iter().for_each(|factor| figures.multiply(HEALTH, factor));
        scale(SPEED_SCALE).into_iter().for_each(|factor| figures.multiply(SPEED, factor));
        figures.set(HEALTH, libm::round(figures.get(HEALTH)));
        figures.set(SPEED, figures.get(SPEED).min(figures.get(TOP_SPEED)));
        let id = run.new_actor();
        run.figures(&self.world(), kind, id, &mut figures);

        let player = self.player.body;
        let position = self.map.arena.free_near(near, player.position.with_y(0.0));
        let health = figures.get(HEALTH).clamp(1.0, MOST_HEALTH);
        let body = Actor {
            id,
            kind,
            team: Actor::ENEMIES,
            target: player.id,
            position,
            velocity: Vec3::ZERO,
            facing: Actor::facing_along(player.position - position),
            radius: RADIUS_OF_BODY * figures.get(SIZE).clamp(0.3, 3.0) as f32,
            health,
            max_health: health,
        };
        self.foes.push(Foe { body, figures, last_position: position, ..Foe::default() });
        run.announce(Event::new(SPAWNED).to(id).about(kind).at(position));
    }

    pub(super) fn run_foes(&mut self, run: &mut Run) {
        let mut effects = Vec::new();
        let intents = self.think(run, &mut effects);
        self.walk(run, &intents);
        self.part();
        for (index, intent) in intents.iter().enumerate() {
            let foe = &mut self.foes[index];
            foe.age = foe.age.saturating_add(1);
            foe.rest = foe.rest.saturating_sub(1);
            foe.stagger = foe.stagger.saturating_sub(1);
            effects.extend(foe.statuses.tick(foe.body.id));
            if foe.statuses.find(STUN).is_some() || !foe.is_alive() {
                foe.assault = None;
            } else if foe.assault.is_some() {
                self.press_assault(run, index);
            } else if intent.kind == ATTACK && foe.is_ready() {
                self.begin_assault(run, index, intent.subject);
            }
        }
        self.carry_out(run, effects, 0);
    }

    /// Asks each kind's behaviour once, for all of its kind.
    fn think(&self, run: &mut Run, effects: &mut Vec<Effect>) -> Vec<Intent> {
        let advance = Intent::advance(self.player.body.id, 1.0);
        let mut all = vec![advance; self.foes.len()];
        let world = self.world();
        for entry in run.content().of_kind(ENEMY) {
            let own = |foe: &Foe| foe.body.kind == entry.id();
            let crowd: Vec<Actor> = self.foes.iter().filter(|foe| own(foe)).map(|foe| foe.body).collect();
            if !crowd.is_empty() {
                let mut intents = vec![advance; crowd.len()];
                run.think(&world, entry.id(), &crowd, &mut intents, effects);
                let slots = all.iter_mut().zip(&self.foes).filter(|(_, foe)| own(foe));
                slots.zip(intents).for_each(|((slot, _), intent)| *slot = intent);
            }
        }
        all
    }

    fn walk(&mut self, run: &Run, intents: &[Intent]) {
        let (arena, player) = (&self.map.arena, self.player.body);
        let route = arena.route_to(player.position);
        for (foe, intent) in self.foes.iter_mut().zip(intents) {
            let at = foe.body.position;
            let to_player = (player.position - at).with_y(0.0);
            let veer = intent.vector.with_y(0.0).clamp(Vec3::splat(-1e3), Vec3::splat(1e3));
            let direction = if intent.kind == ADVANCE {
                if foe.age == 0 || (run.tick() + u64::from(foe.body.id.0)).is_multiple_of(REPATH_TICKS) {
                    foe.heading = route.step(at).map_or(to_player.normalize_or_zero(), |step| step.direction);
                }
                // A prop that it can see over would still stop its blow.
                let unhindered = || arena.is_clear(at.with_y(KNEE_HEIGHT), player.position.with_y(KNEE_HEIGHT));
                if foe.has_arrived(run, to_player.length(), player.radius) && unhindered() {
                    Vec3::ZERO
                } else {
                    (foe.heading + veer).normalize_or_zero()
                }
            } else if intent.kind == MOVE {
                veer.normalize_or_zero()
            } else {
                Vec3::ZERO
            };
            let speed = (foe.speed(run) * intent.amount.clamp(0.0, 10.0)).min(FASTEST as f32);
            // Beginning an attack costs a runner none of its momentum.
            if intent.kind != ATTACK || !foe.is_ready() {
                foe.body.velocity = foe.body.velocity.move_towards(direction * speed, GRIP * TICK);
            }
            foe.last_position = at;
            foe.body.position = arena.slide(at, foe.body.velocity * TICK);
            foe.stride = (foe.stride + foe.body.position.distance(at)) % 1000.0;

            let on_the_way = intent.kind == ADVANCE && foe.assault.is_none() && direction != Vec3::ZERO;
            let turn =
                turn_between(foe.body.facing, Actor::facing_along(if on_the_way { direction } else { to_player }));
            foe.body.facing = turn_between(0.0, foe.body.facing + turn.clamp(-TURN_RATE * TICK, TURN_RATE * TICK));
        }
    }

    fn begin_assault(&mut self, run: &mut Run, index: usize, chosen: Name) {
        let body = self.foes[index].body;
        let own = run.content().get(body.kind).map_or(Name::NONE, |entry| entry.name(WEAPON));
        let weapon = if chosen.is_some() { chosen } else { own };
        if run.content().get(weapon).is_none_or(|entry| entry.kind() != WEAPON) {
            return;
        }
        let figures = self.figures(run, weapon, body.id);
        let seconds = figures.get(WIND_UP).clamp(0.0, 10.0);
        let mobility = figures.get(MOBILITY).clamp(0.0, 2.0) as f32;
        self.foes[index].assault =
            Some(Assault { weapon, wind_up: ticks(seconds).max(1), mobility, ..Assault::default() });
        run.announce(Event::new(WARNED).by(body.id).about(weapon).at(body.position).amount(seconds));
    }

    fn press_assault(&mut self, run: &mut Run, index: usize) {
        let holder = self.foes[index].body.id;
        let Some(mut assault) = self.foes[index].assault.take() else { return };
        assault.elapsed += 1;
        let mut attack = None;
        if assault.elapsed >= assault.wind_up {
            let stats = self.figures(run, assault.weapon, holder);
            if assault.elapsed - assault.wind_up >= ticks(stats.get(BURST_GAP)).saturating_mul(assault.fired) {
                assault.fired += 1;
                attack = Some(self.aim_at_player(&self.foes[index], assault.weapon, stats));
            }
        }
        match attack.as_ref().filter(|attack| f64::from(assault.fired) >= attack.stats.get(BURST).min(100.0)) {
            Some(last) => {
                let pause = ticks(1.0 / last.stats.get(RATE).max(0.01));
                // It thinks before its rest is counted down, which costs a tick.
                self.foes[index].rest = pause.saturating_sub(assault.wind_up + 1);
            }
            None => self.foes[index].assault = Some(assault),
        }
        if let Some(mut attack) = attack
            && run.aim(&self.world(), &mut attack) > 0.0
        {
            self.attack(run, &attack);
        }
    }

    fn aim_at_player(&self, foe: &Foe, weapon: Name, mut stats: Stats) -> Attack {
        let (origin, player) = (foe.muzzle(), &self.player);
        let mark = self.line_of_fire(foe).unwrap_or(player.capsule().chest());
        let travel = f64::from(origin.distance(mark)) / stats.get(VELOCITY).max(1.0);
        let ahead = if stats.get(FLIGHT) > 0.0 { stats.get(FLIGHT) } else { travel } * stats.get(LEAD);
        let offset = mark + player.body.velocity.with_y(0.0) * ahead.clamp(0.0, 10.0) as f32 - origin;
        stats.set(DISTANCE, offset.with_y(0.0).length().into());
        let direction = offset.normalize_or(foe.body.forward());
        Attack { weapon, holder: foe.body.id, target: player.body.id, origin, direction, stats, ..Attack::default() }
    }
}
