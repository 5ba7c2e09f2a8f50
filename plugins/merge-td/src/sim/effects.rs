//! Carries out what behaviours ask for.

use super::ordnance::reaches_air;
use super::terms::*;
use super::{Cell, Defense, HUGE, tower_types, tuning};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;

// Effects that set off effects stop at whichever of these comes first.
const MOST_GENERATIONS: usize = 16;
const MOST_EFFECTS: usize = 400_000;
/// Nothing happens farther than this from the map's corner.
const FARTHEST: f32 = 1000.0;

impl Defense {
    #[inline]
    pub(super) fn carry_out(&mut self, run: &mut Run, mut effects: Vec<Effect>) {
        let mut budget = MOST_EFFECTS;
        for _ in 0..MOST_GENERATIONS {
            if effects.is_empty() {
                return;
            }
            for effect in std::mem::take(&mut effects) {
                if budget == 0 || effects.len() > budget {
                    return;
                }
                budget -= 1;
                self.apply(run, effect, &mut effects);
            }
        }
    }

    fn apply(&mut self, run: &mut Run, mut effect: Effect, effects: &mut Vec<Effect>) {
        effect.amount = effect.amount.clamp(0.0, HUGE);
        effect.position = effect.position.clamp(Vec3::splat(-FARTHEST), Vec3::splat(FARTHEST));
        let Effect { kind, source, target, subject, position, amount, .. } = effect;
        let enemy = self.horde.living(target);
        match enemy {
            Some(index) if kind == STATUS => self.horde.creeps[index].afflict(&effect, run.tick()),
            Some(index) if kind == DAMAGE => self.strike(run, index, &effect, effects),
            Some(index) if kind == PUSH => self.horde.creeps[index].push_back(amount),
            Some(index) if kind == HEAL => {
                let body = &mut self.horde.bodies[index];
                body.health = (body.health + amount).min(body.max_health);
            }
            _ if kind == PROJECTILE => self.launch(run, effect, effects),
            _ if kind == BLAST => self.explode(run, effect, effects),
            _ if kind == FIELD => self.ordnance.lay_field(effect),
            _ if kind == TRAP => {
                let from = self.tower(source).map_or(position, |tower| tower.cell.centre());
                self.ordnance.lay_trap(effect, from);
            }
            _ if kind == BEAM => run.show(effect),
            _ if kind == PAY => {
                self.transfer(subject, amount);
                run.show(Event { kind: PAID.name(), ..effect });
            }
            _ if kind == CHARGE => self.transfer(subject, -amount),
            _ if kind == SPAWN => {
                let parent = self.horde.find(source).map(|index| &self.horde.creeps[index]);
                let (wave, distance) = match parent {
                    Some(parent) => (parent.wave, parent.distance - run.rng().range(0.0, 0.5)),
                    None => (self.waves.number, self.board.nearest(position)),
                };
                self.spawn(run, &Spawn { enemy: subject, delay: 0.0, stats: effect.stats }, wave, distance);
            }
            _ if kind == GIVE => self.give(run, &effect),
            _ if kind == LEAK || kind == SEND_BACK => self.settle_arrival(run, effect),
            None if kind == HEAL && target.is_none() => {
                self.lives = (self.lives + amount).min(tuning(run.content(), LIVES).max(self.lives));
            }
            None if kind == STATUS && subject == STUN => {
                if let Some(index) = self.tower_index(target) {
                    let tower = &mut self.towers[index];
                    tower.reload = tower.reload.max(ticks(effect.stats.get(SECONDS).min(60.0)).into());
                }
            }
            _ => {}
        }
    }

    fn transfer(&mut self, currency: Name, amount: f64) {
        let purse = match currency {
            _ if currency == MONEY || currency.is_none() => &mut self.gold,
            _ if currency == LIVES => &mut self.lives,
            _ if currency == GEMS => {
                self.gems_won += amount.max(0.0);
                &mut self.profile.gems
            }
            _ => return,
        };
        *purse = (*purse + amount).clamp(0.0, HUGE);
    }

    fn give(&mut self, run: &mut Run, effect: &Effect) {
        let content = run.content();
        let Some(item) = content.get(effect.subject) else { return };
        if item.kind() == UPGRADE {
            self.fit(run, effect.target, item.id());
        } else if item.kind() == PERK {
            self.profile.raise(item);
            self.bonuses = self.profile.bonuses(content);
        } else if tower_types(content).any(|weapon| weapon.id() == item.id()) {
            let gap = |cell: &Cell| cell.centre().distance_squared(effect.position);
            if let Some(cell) = self.empty_cells().min_by(|a, b| gap(a).total_cmp(&gap(b))) {
                self.build(run, self.newcomer(item.id(), cell));
            }
        }
    }

    fn settle_arrival(&mut self, run: &mut Run, effect: Effect) {
        let Some(index) = self.horde.find(effect.target).filter(|index| self.horde.bodies[*index].health > 0.0) else {
            return;
        };
        let (body, creep) = (&mut self.horde.bodies[index], &mut self.horde.creeps[index]);
        let event = effect.about(body.kind).at(body.position);
        creep.gone = event.kind == LEAK;
        if creep.gone {
            self.lives = (self.lives - event.amount).max(0.0);
            self.leaks += 1;
            run.announce(Event { kind: LEAKED.name(), ..event });
        } else {
            creep.distance = 0.0;
            creep.place(body, &self.board);
            run.show(event);
        }
    }

    fn explode(&mut self, run: &mut Run, effect: Effect, effects: &mut Vec<Effect>) {
        let radius = effect.stats.get(RADIUS).clamp(0.0, FARTHEST.into());
        let look = Event::new(EXPLODED).about(effect.subject).detail(effect.detail).at(effect.position);
        run.show(look.amount(radius));
        // An enemy's blast is aimed at towers, which cannot be hurt.
        if self.horde.find(effect.source).is_some() {
            return;
        }
        for index in self.horde.near(effect.position, radius as f32, reaches_air(run.content(), &effect)) {
            if self.horde.bodies[index].id != effect.target && effects.len() <= MOST_EFFECTS {
                self.strike(run, index, &effect, effects);
            }
        }
    }

    /// One hit on a living enemy, through the rules.
    pub(super) fn strike(&mut self, run: &mut Run, index: usize, effect: &Effect, effects: &mut Vec<Effect>) {
        let &Effect { source, subject: weapon, detail, amount, .. } = effect;
        let Actor { id: target, kind: enemy, position, .. } = self.horde.bodies[index];
        let kind = run.content().get(weapon).map_or(Name::NONE, |entry| entry.name(DAMAGE_TYPE));
        let stats = effect.stats.clone();
        let mut hit = Hit { source, target, weapon, kind, location: detail, position, amount, stats };
        run.hit(self, &mut hit, effects);
        let event = |kind: Word| Event::new(kind).by(source).to(target).about(weapon).at(position);
        if hit.stats.get(MISSED) > 0.0 {
            run.show(event(MISSED));
        }
        if hit.amount <= 0.0 {
            return;
        }
        let tower = self.tower_index(source).map(|index| &mut self.towers[index]);
        let (body, creep) = (&mut self.horde.bodies[index], &mut self.horde.creeps[index]);
        let taken = hit.amount.min(body.health);
        body.health -= taken;
        if self.stress && body.health <= 0.0 {
            body.health = body.max_health;
        }
        creep.gone = body.health <= 0.0;
        if let Some(tower) = tower {
            tower.dealt = (tower.dealt + taken).min(HUGE);
            tower.kills += u64::from(creep.gone);
        }
        run.announce(event(HIT).detail(hit.location).amount(taken));
        if creep.gone {
            self.kills += 1;
            let mut killed = event(KILLED).detail(enemy).amount(creep.reward);
            let extras = [(GEMS, creep.gems), (BOUNTY, hit.stats.get(BOUNTY))];
            killed.stats.extend(extras.into_iter().filter(|(_, value)| *value > 0.0));
            run.react(self, enemy, &killed, effects);
            run.react(self, weapon, &killed, effects);
            run.announce(killed);
        }
    }
}
