//! Carrying out effects, whoever emitted them.

use super::Fight;
use super::body::Status;
use super::player::FASTEST;
use crate::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use std::collections::VecDeque;

/// A chain of effects that set each other off stops after this many links.
const LONGEST_CHAIN: usize = 20_000;
const MOST_MONEY: f64 = 1e15;
const MOST_LEVELS: u32 = 99;
const STAGGER_TICKS: u32 = 10;

impl Fight {
    pub(super) fn attack(&mut self, run: &mut Run, attack: &Attack) {
        let mut effects = Vec::new();
        run.attack(&self.world(), attack, &mut effects);
        run.announce(attack.effect(ATTACKED));
        self.attacks = self.attacks.wrapping_add(1).max(1);
        self.carry_out(run, effects, self.attacks);
    }

    /// `serial` names the attack that the effects come from, or is 0.
    pub fn carry_out(&mut self, run: &mut Run, effects: impl IntoIterator<Item = Effect>, serial: u32) {
        let mut queue: VecDeque<Effect> = effects.into_iter().collect();
        let mut more = Vec::new();
        for _ in 0..queue.len() + LONGEST_CHAIN {
            let Some(effect) = queue.pop_front() else { return };
            self.apply(run, effect, serial, &mut more);
            let room = LONGEST_CHAIN.saturating_sub(queue.len());
            queue.extend(more.drain(..).take(room));
        }
    }

    fn apply(&mut self, run: &mut Run, effect: Effect, serial: u32, more: &mut Vec<Effect>) {
        let Effect { kind, target, subject, amount, .. } = effect;
        let in_money = subject == MONEY || subject.is_none();
        if kind == DAMAGE {
            self.damage(run, effect, serial, more);
        } else if kind == PROJECTILE {
            self.launch(run, &effect, serial);
        } else if kind == STRIKE {
            more.extend(self.strike(&effect));
        } else if kind == BLAST {
            self.blast(&effect, more);
            run.show(effect);
        } else if kind == PAY && in_money {
            let amount = amount.clamp(0.0, MOST_MONEY);
            self.money = (self.money + amount).min(MOST_MONEY);
            self.tally.points = (self.tally.points + amount).min(MOST_MONEY);
            run.show(effect);
        } else if kind == CHARGE && in_money {
            self.money = (self.money - amount.max(0.0)).max(0.0);
        } else if kind == HEAL {
            if let Some(body) = self.body_mut(target).filter(|body| body.health > 0.0) {
                body.health = (body.health + amount.max(0.0)).min(body.max_health);
            }
        } else if kind == SPAWN {
            self.spawn(run, subject, effect.position, &effect.stats);
        } else if kind == GIVE {
            self.give(run, subject);
        } else if kind == REFILL {
            self.refill(run, subject);
        } else if kind == UPGRADE {
            self.hands.owned.entry(subject).and_modify(|gun| gun.level = (gun.level + 1).min(MOST_LEVELS));
        } else if kind == STATUS {
            let ticks_left = ticks(effect.stats.get(SECONDS));
            let status = Status { kind: subject, strength: amount, ticks_left, source: effect.source };
            match self.foe_index(target) {
                Some(index) => self.foes[index].statuses.add(status),
                None if target == self.player.body.id => self.player.statuses.add(status),
                None => {}
            }
        } else if kind == SHOVE {
            let map = self.map.clone();
            let step = effect.direction.with_y(0.0).normalize_or_zero() * amount.clamp(-FASTEST, FASTEST) as f32;
            if let Some(body) = self.body_mut(target) {
                body.position = map.arena.slide_far(body.position, step);
            }
        }
    }

    fn body_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        match self.foe_index(id) {
            Some(index) => Some(&mut self.foes[index].body),
            None => Some(&mut self.player.body).filter(|body| body.id == id),
        }
    }

    fn strike(&self, effect: &Effect) -> Option<Effect> {
        let (from, direction) = (effect.position, effect.direction.try_normalize()?);
        let ahead = direction.with_y(0.0).normalize_or_zero();
        let widest = libm::cos(effect.stats.get(SPREAD).to_radians() / 2.0) as f32;
        let reached = self.targets(effect.source).filter_map(|(id, body)| {
            let offset = (body.feet - from).with_y(0.0);
            let gap = offset.length() - body.radius;
            let within = f64::from(gap) <= effect.stats.get(RANGE) && offset.normalize_or(ahead).dot(ahead) >= widest;
            let open = || [body.chest(), body.head()].into_iter().any(|at| self.map.arena.is_clear(from, at));
            (within && open()).then_some((gap, id, body))
        });
        let (_, target, body) = reached.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (location, at) = if body.is_headshot(from, direction) { (HEAD, body.head()) } else { (BODY, body.chest()) };
        let harm = Effect::damage(target, effect.amount).by(effect.source).about(effect.subject);
        Some(harm.detail(location).at(at).along(direction))
    }

    fn blast(&self, effect: &Effect, more: &mut Vec<Effect>) {
        let (centre, radius) = (effect.position, effect.stats.get(RADIUS).clamp(0.01, 500.0) as f32);
        for (id, body) in self.targets(effect.source) {
            let nearest = body.feet.with_y(centre.y.clamp(body.feet.y, body.feet.y + body.height));
            let part = nearest.distance(centre) / radius;
            if part <= 1.0 && [body.chest(), body.head()].into_iter().any(|at| self.map.arena.is_clear(centre, at)) {
                let share = 1.0 - (part - 0.5).max(0.0) * 4.0 / 3.0;
                let harm = Effect::damage(id, effect.amount * f64::from(share)).by(effect.source).about(effect.subject);
                more.push(harm.at(body.chest()).along((body.chest() - centre).normalize_or_zero()));
            }
        }
    }

    fn damage(&mut self, run: &mut Run, effect: Effect, serial: u32, more: &mut Vec<Effect>) {
        let Some(before) = self.body_mut(effect.target).map(|body| *body).filter(|body| body.health > 0.0) else {
            return;
        };
        let direction = effect.direction;
        let mut hit = Hit::from(effect);
        if hit.location != HEAD {
            hit.location = BODY.name();
        }
        if hit.position == Vec3::ZERO {
            hit.position = before.position + Vec3::Y;
        }
        run.hit(&self.world(), &mut hit, more);

        let is_player = before.id == self.player.body.id;
        let spared = self.stress || (is_player && self.god);
        let taken = hit.amount.min(before.health);
        let lethal = taken >= before.health && !spared;
        if let Some(body) = self.body_mut(before.id).filter(|_| !spared) {
            body.health -= taken;
        }
        if let Some(index) = self.foe_index(before.id) {
            self.foes[index].stagger = STAGGER_TICKS;
            self.tally.count_hit(serial);
        } else if spared {
            return;
        } else if taken > 0.0 {
            self.player.ticks_unhurt = 0;
            *self.tally.harm.entry(hit.weapon).or_default() += taken;
        }

        let told = |kind: Word| Event::new(kind).by(hit.source).to(hit.target).about(hit.weapon).along(direction);
        let mut event = told(HIT).detail(hit.location).at(hit.position).amount(taken);
        event.stats = hit.stats.clone().with(SHOT, serial.into()).with(LETHAL, f64::from(lethal));
        run.react(&self.world(), hit.weapon, &event, more);
        if !is_player {
            run.react(&self.world(), before.kind, &event, more);
        }
        run.announce(event);
        if lethal && !is_player {
            let head = hit.location == HEAD;
            self.tally.kills += 1;
            self.tally.headshots += u32::from(head);
            let killed = told(KILLED).detail(before.kind).at(before.position);
            let killed = killed.with(HEAD, f64::from(head)).with(FACING, before.facing.into());
            for content in [before.kind, hit.weapon] {
                run.react(&self.world(), content, &killed, more);
            }
            run.announce(killed);
        }
    }
}
