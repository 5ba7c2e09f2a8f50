//! When towers attack, and whom.

use super::terms::*;
use super::{Defense, HUGE, Targeting, Tower};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;

/// A tower with nothing to shoot at looks again after this many ticks.
const GLANCE: f64 = 3.0;
/// Abilities, spotters and pickups are looked at once in this many ticks.
const SURVEY: u64 = 10;
const FASTEST_RATE: f64 = 240.0;
const MUZZLE_HEIGHT: f32 = 0.5;
const PICKUP_REACH: f32 = 1.5;
/// The range of an ability that names none.
const EVERYWHERE: f64 = 100.0;

impl Defense {
    pub(super) fn fire_towers(&mut self, run: &mut Run) {
        let fighting = !self.horde.bodies.is_empty() || !self.waves.open.is_empty();
        // By index, since an effect may build another.
        for index in 0..self.towers.len() {
            let tower = &mut self.towers[index];
            tower.recharge = tower.recharge.saturating_sub(1);
            if (run.tick() + u64::from(tower.id.0)).is_multiple_of(SURVEY) {
                self.survey(run, index);
            }
            while self.towers[index].reload <= 0.0 {
                let wait = if fighting { self.attack(run, index) } else { None };
                self.towers[index].reload += wait.unwrap_or(GLANCE);
            }
            self.towers[index].reload -= 1.0;
        }
    }

    /// How much a tower wants the enemy at `index`.
    #[inline]
    fn appeal(&self, tower: &Tower, index: usize) -> f64 {
        let (body, creep) = (&self.horde.bodies[index], &self.horde.creeps[index]);
        match tower.targeting {
            Targeting::First => creep.distance.into(),
            Targeting::Last => (-creep.distance).into(),
            Targeting::Strongest => body.health,
            Targeting::Nearest => (-(body.position - tower.cell.centre()).with_y(0.0).length_squared()).into(),
        }
    }

    /// The best `count` enemies in range, best first.
    pub(super) fn targets(&self, tower: &Tower, figures: &Stats, count: usize) -> Vec<usize> {
        let mut best: Vec<(f64, usize)> = Vec::new();
        self.horde.each_near(tower.cell.centre(), figures.get(RANGE) as f32, figures.get(AIR) > 0.0, |index| {
            let appeal = self.appeal(tower, index);
            if best.len() < count || best.last().is_some_and(|worst| appeal > worst.0) {
                best.insert(best.partition_point(|other| other.0 >= appeal), (appeal, index));
                best.truncate(count);
            }
        });
        best.into_iter().map(|(_, index)| index).collect()
    }

    fn figures_now(&self, run: &mut Run, tower: &Tower) -> Stats {
        let mut figures = tower.figures.clone();
        run.figures(self, tower.weapon, tower.id, &mut figures);
        figures
    }

    fn prepare(&self, tower: &Tower, weapon: Name, stats: Stats) -> Attack {
        let target = self.targets(tower, &stats, 1).first().map(|index| &self.horde.bodies[*index]);
        let origin = tower.cell.centre().with_y(MUZZLE_HEIGHT);
        let towards = target.and_then(|body| (body.position - origin).with_y(0.0).try_normalize());
        let direction = towards.unwrap_or(Vec3::Z);
        let target = target.map_or(ActorId::NONE, |body| body.id);
        Attack { weapon, holder: tower.id, target, origin, direction, stats, ..Attack::default() }
    }

    /// Returns the ticks until its next attack, if it made one.
    fn attack(&mut self, run: &mut Run, index: usize) -> Option<f64> {
        let tower = &self.towers[index];
        let mut attack = self.prepare(tower, tower.weapon, self.figures_now(run, tower));
        let rate = attack.stats.get(RATE).min(FASTEST_RATE);
        let able = rate > 0.0 && (attack.target.is_some() || attack.stats.get(BLIND) > 0.0);
        if !(able && run.aim(self, &mut attack) > 0.0) {
            return None;
        }
        self.towers[index].attacks += 1;
        self.unleash(run, index, &attack, ATTACKED);
        Some((f64::from(TICKS_PER_SECOND) / rate).min(1e6))
    }

    fn unleash(&mut self, run: &mut Run, index: usize, attack: &Attack, event: Word) {
        if attack.direction.is_finite() {
            self.towers[index].facing = Actor::facing_along(attack.direction);
        }
        let event = Event::new(event).by(attack.holder).to(attack.target).about(attack.weapon);
        let centre = self.towers[index].cell.centre();
        run.announce(event.at(centre.with_y(MUZZLE_HEIGHT)).along(attack.direction.normalize_or(Vec3::Z)));
        let mut effects = Vec::new();
        run.attack(self, attack, &mut effects);
        self.carry_out(run, effects);
    }

    fn survey(&mut self, run: &mut Run, index: usize) {
        let tower = &self.towers[index];
        run.collect(tower.id, tower.cell.centre(), PICKUP_REACH);
        if self.horde.bodies.is_empty() {
            return;
        }
        if tower.figures.get(SPOTS) > 0.0 {
            let spotted = Effect::status(ActorId::NONE, SPOTTED, 1.0, 1.0).by(tower.id);
            let range = run.modified(tower.id, RANGE, tower.figures.get(RANGE)) as f32;
            for near in self.horde.near(tower.cell.centre(), range, true) {
                self.horde.creeps[near].afflict(&spotted, run.tick());
            }
        }
        if let Some(ability) = run.content().get(tower.ability).filter(|_| tower.recharge == 0) {
            let mut stats = ability.stats().clone();
            stats.set(DAMAGE, (stats.get(DAMAGE) * tower.figures.get(DAMAGE)).min(HUGE));
            stats.set(RANGE, stats.find(RANGE).unwrap_or(EVERYWHERE));
            run.figures(self, ability.id(), tower.id, &mut stats);
            let mut attack = self.prepare(tower, ability.id(), stats);
            if attack.target.is_some() && run.aim(self, &mut attack) > 0.0 {
                self.towers[index].recharge = ticks(attack.stats.get(COOLDOWN));
                self.towers[index].abilities_used += 1;
                self.unleash(run, index, &attack, ABILITY_USED);
            }
        }
    }
}
