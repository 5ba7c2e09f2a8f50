//! What behaviours can see of a run.

use super::terms::*;
use super::{Defense, Tower};
use cabinet_sdk::game::World;
use cabinet_sdk::prelude::*;

impl Defense {
    #[inline]
    fn enemy_stat(&self, index: usize, stat: Name) -> f64 {
        let creep = &self.horde.creeps[index];
        match stat {
            _ if stat == ARMOR => creep.armor,
            _ if stat == PROGRESS => (creep.distance / self.board.length()).into(),
            _ if stat == HEALTH => self.horde.bodies[index].health,
            _ if stat == SPEED => creep.speed,
            _ if stat == REWARD => creep.reward,
            _ => creep.status(stat),
        }
    }

    fn tower_stat(&self, tower: &Tower, stat: Name) -> Option<f64> {
        match [PATH_1, PATH_2, PATH_3].iter().position(|path| stat == *path) {
            Some(path) => Some(tower.tiers.0[path].into()),
            None if stat == LEVEL => Some(tower.level.into()),
            None if stat == TRAPS_LAID => {
                let own = |effect: &Effect| effect.source == tower.id && effect.subject == tower.weapon;
                Some(self.ordnance.traps.iter().filter(|trap| own(&trap.effect)).count() as f64)
            }
            None => tower.figures.find(stat),
        }
    }
}

impl World for Defense {
    fn round(&self) -> u32 {
        self.waves.number
    }

    fn actors(&self) -> &[Actor] {
        &self.horde.bodies
    }

    fn actor(&self, id: ActorId) -> Option<Actor> {
        self.horde.find(id).map(|index| self.horde.bodies[index]).or_else(|| self.tower(id).map(Tower::actor))
    }

    fn near(&self, centre: Vec3, radius: f32) -> Vec<Actor> {
        let mut found = Vec::new();
        self.horde.each_near(centre, radius, true, |index| found.push(self.horde.bodies[index]));
        found
    }

    fn stat(&self, actor: ActorId, stat: Name) -> Option<f64> {
        if actor.is_some() {
            let enemy = self.horde.find(actor).map(|index| self.enemy_stat(index, stat));
            return enemy.or_else(|| self.tower_stat(self.tower(actor)?, stat));
        }
        match stat {
            _ if stat == LIVES => Some(self.lives),
            _ if stat == MONEY => Some(self.gold),
            _ => self.bonuses.find(stat).or_else(|| self.profile.stat(actor, stat)),
        }
    }

    fn has_tag(&self, actor: ActorId, tag: Name) -> bool {
        self.horde.find(actor).is_some_and(|index| self.horde.creeps[index].status(tag) > 0.0)
    }

    fn ask(&self, question: &Message) -> Option<f64> {
        (question.kind == SUPER_SPENT).then(|| self.supers.contains(&question.subject).into())
    }

    fn list(&self, question: &Message) -> Vec<Message> {
        let answer = || Message::new(question.kind);
        if question.kind == ROAD {
            let points = self.board.road_near(question.position.with_y(0.0), question.amount as f32);
            points.map(|point| answer().at(point)).collect()
        } else if question.kind == TOWERS {
            self.towers.iter().map(|tower| answer().by(tower.id).about(tower.weapon).at(tower.cell.centre())).collect()
        } else if let Some(tower) = self.tower(question.source).filter(|_| question.kind == TARGETS) {
            let best = self.targets(tower, &tower.figures, question.amount.min(1000.0) as usize);
            best.iter().map(|index| &self.horde.bodies[*index]).map(|it| answer().to(it.id).at(it.position)).collect()
        } else {
            Vec::new()
        }
    }
}
