//! Picking a target and a gun, and putting one on the other.

use super::Skill;
use crate::sim::foes::{Foe, turn_between};
use crate::sim::{Command, Fight};
use crate::terms::*;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

/// How much of its aim's error is left after a tick.
const TREMOR_MEMORY: f32 = 0.94;
/// How much better the other gun must be for a swap to be worth its time.
const SWAP_MARGIN: f64 = 1.4;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Aim {
    pub yaw: f32,
    target: ActorId,
    for_the_head: bool,
    /// Ticks until it has noticed its target.
    noticing: u32,
    ticks_idle: u32,
    error: Vec2,
}

#[derive(Default)]
pub struct Trigger {
    pub engaged: bool,
    pub fire: bool,
    pub aim: bool,
}

/// Damage a second from a gun at a distance, given its cone and ammunition.
fn yield_at(fight: &Fight, content: Content, id: Name, distance: f64) -> f64 {
    let (Some(entry), Some(gun)) = (content.get(id), fight.hands.owned.get(&id)) else { return 0.0 };
    if gun.magazine + gun.reserve == 0 && entry.stat(MAGAZINE) > 0.0 {
        return 0.0;
    }
    let cone = entry.stat(SPREAD).max(entry.stat(SPREAD_MAX) * 0.8) * entry.stat(AIM_SPREAD);
    let width = distance * cone.to_radians() / 2.0;
    let reach = (1.0 - (distance - entry.stat(RANGE)) / entry.stat(FADE).max(0.01)).clamp(0.0, 1.0);
    let damage = entry.stat(DAMAGE) * libm::pow(entry.stat(LEVEL_DAMAGE), gun.level.into());
    damage * entry.stat(PELLETS) * entry.stat(RATE) * reach * (0.25 / (width * width).max(0.25))
}

impl Aim {
    pub fn play(
        &mut self,
        fight: &Fight,
        content: Content,
        skill: Skill,
        heading: Vec3,
        rng: &mut Rng,
        commands: &mut Vec<Command>,
    ) -> Trigger {
        let (player, eye) = (&fight.player, fight.player.eye());
        self.choose_target(fight, content, skill, rng);
        self.noticing = self.noticing.saturating_sub(1);
        let jitter = vec2(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0)) * skill.tremor.to_radians() * 0.6;
        self.error = self.error * TREMOR_MEMORY + jitter * if player.is_still() { 1.0 } else { 1.5 };

        let foe = fight.foe(self.target).filter(|_| self.noticing == 0);
        let mark =
            foe.and_then(|foe| Some(self.mark(fight, foe)? + foe.body.velocity * eye.distance(foe.muzzle()) / 300.0));
        self.ticks_idle = if self.target.is_some() { 0 } else { self.ticks_idle.saturating_add(1) };
        let wanted = match mark {
            Some(mark) => mark - eye,
            None if self.ticks_idle < 20 => player.gaze(),
            None if heading != Vec3::ZERO => heading,
            None => fight.foes.first().map_or(fight.map.nth_entrance(0), |foe| foe.body.position).with_y(eye.y) - eye,
        };
        let error = if mark.is_some() { self.error } else { Vec2::ZERO };
        let pitch = libm::atan2f(wanted.y, wanted.with_y(0.0).length()) + error.y;
        let off = vec2(turn_between(player.body.facing, Actor::facing_along(wanted) + error.x), pitch - player.pitch);
        // A hand slows as it nears its mark.
        let most = skill.turn_rate.to_radians() * TICK;
        let turn = (off * (most * 3.0).min(1.0)).clamp_length_max(most);
        self.yaw = turn_between(0.0, player.body.facing + turn.x);
        if turn.length() > 1e-5 {
            commands.push(Command::Look(self.yaw, player.pitch + turn.y));
        }

        let Some(foe) = foe.filter(|_| mark.is_some()) else {
            if self.ticks_idle == 30 || fight.hands.gun().is_some_and(|(_, gun)| gun.magazine == 0 && gun.reserve > 0) {
                commands.extend(fight.hands.reload.is_none().then_some(Command::Reload));
            }
            return Trigger { engaged: self.target.is_some(), ..Trigger::default() };
        };
        let distance = wanted.length();
        let worth = |slot: &usize| yield_at(fight, content, fight.hands.slots[*slot], distance.into());
        let best = (0..fight.hands.slots.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        let held = fight.hands.gun().map_or(0.0, |(id, _)| yield_at(fight, content, id, distance.into()));
        if let Some(best) = best.filter(|best| worth(best) > held * SWAP_MARGIN) {
            commands.push(Command::Select(best));
        }
        let leeway = if self.for_the_head { 0.15 } else { foe.body.radius };
        let on_mark = (off - turn).length() < leeway / distance.max(0.5) + skill.tremor.to_radians() * 0.5;
        let fire = on_mark && held > 0.0;
        if distance < 2.0 && (held == 0.0 || foe.body.health <= 55.0 && fight.hands.reload.is_some()) {
            commands.push(Command::Stab);
        } else if fire && !content.get(fight.held()).is_some_and(|gun| gun.stat(AUTOMATIC) > 0.0) {
            commands
                .extend(fight.tally.ticks.is_multiple_of(u64::from(skill.reaction).max(4)).then_some(Command::Fire));
        }
        Trigger { engaged: true, fire, aim: distance > 6.0 }
    }

    /// The part of a foe to shoot at, if any shows.
    fn mark(&self, fight: &Fight, foe: &Foe) -> Option<Vec3> {
        let body = foe.capsule();
        let parts = if self.for_the_head { [body.head(), body.chest()] } else { [body.chest(), body.head()] };
        parts.into_iter().find(|part| fight.map.arena.is_clear(fight.player.eye(), *part))
    }

    fn choose_target(&mut self, fight: &Fight, content: Content, skill: Skill, rng: &mut Rng) {
        // It stays with a target for longer than it takes to notice one, or in a crowd it would never fire.
        if fight.foe(self.target).is_some() && !fight.tally.ticks.is_multiple_of(u64::from(skill.reaction * 2).max(6)) {
            return;
        }
        let at = fight.player.body.position;
        let guns = fight.hands.slots.iter().filter_map(|gun| content.get(*gun));
        // It saves its shots for when they are likely to hit.
        let sure = 0.5 / skill.tremor.to_radians();
        let reach = guns.map(|gun| gun.stat(RANGE) as f32).fold(3.0, f32::max).min(sure);
        let remoteness = |foe: &Foe| {
            let distance = foe.body.position.distance(at);
            let weapon = content.get(foe.body.kind).and_then(|entry| content.get(entry.name(WEAPON)));
            let in_range = weapon.is_some_and(|it| it.stat(RANGE).min(foe.figures.get(ENGAGE)) + 4.0 > distance.into());
            let threat = if foe.assault.is_some() {
                0.25
            } else if in_range {
                0.5
            } else {
                1.0
            };
            let toughness = 1.0 + foe.figures.get(ARMOR) as f32;
            distance * threat * toughness * if foe.body.id == self.target { 0.55 } else { 1.0 }
        };
        let worth_it = |foe: &&Foe| foe.body.position.distance(at) <= reach || foe.body.velocity.length() < 2.0;
        let seen = fight.foes.iter().filter(worth_it).filter(|foe| self.mark(fight, foe).is_some());
        let best = seen.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b))).map_or(ActorId::NONE, |foe| foe.body.id);
        if best != self.target {
            (self.target, self.noticing, self.for_the_head) = (best, skill.reaction, rng.chance(skill.headhunting));
        }
    }
}
