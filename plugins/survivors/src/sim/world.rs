//! What behaviours may ask about a fight.

use super::Fight;
use super::foes::Foe;
use crate::terms::*;
use cabinet_sdk::game::World;
use cabinet_sdk::prelude::*;
use std::cell::OnceCell;

pub struct Witness<'a> {
    fight: &'a Fight,
    actors: OnceCell<Vec<Actor>>,
}

impl Fight {
    pub(super) fn world(&self) -> Witness<'_> {
        Witness { fight: self, actors: OnceCell::new() }
    }

    fn run_stat(&self, stat: Name) -> Option<f64> {
        let goal = if self.endless { 0 } else { self.map.victory };
        let stats = [
            (MONEY, self.money),
            (POINTS, self.tally.points),
            (KILLS, self.tally.kills.into()),
            (CLEARED, self.tally.cleared.into()),
            (GOAL, goal.into()),
            (PLAYER, self.player.body.id.0.into()),
        ];
        stats.into_iter().find(|(name, _)| stat == *name).map(|(_, value)| value)
    }

    fn player_stat(&self, stat: Name) -> Option<f64> {
        let player = &self.player;
        match stat {
            _ if stat == HEALTH => Some(player.body.health),
            _ if stat == STAMINA => Some(self.map.soldier.get(STAMINA) * f64::from(1.0 - player.fatigue)),
            _ if stat == CROUCHING => Some(f64::from(player.controls.crouch)),
            _ => self.map.soldier.find(stat),
        }
    }

    fn foe_stat(&self, foe: &Foe, stat: Name) -> Option<f64> {
        match stat {
            _ if stat == READY => Some(f64::from(foe.is_ready())),
            _ if stat == SIGHT => Some(f64::from(self.line_of_fire(foe).is_some())),
            _ if stat == AGE => Some(f64::from(foe.age) / f64::from(TICKS_PER_SECOND)),
            _ if stat == HEALTH => Some(foe.body.health),
            _ => foe.figures.find(stat),
        }
    }
}

impl World for Witness<'_> {
    fn round(&self) -> u32 {
        self.fight.rounds.number
    }

    fn actors(&self) -> &[Actor] {
        let foes = self.fight.foes.iter().filter(|foe| foe.is_alive()).map(|foe| foe.body);
        self.actors.get_or_init(|| std::iter::once(self.fight.player.body).chain(foes).collect())
    }

    fn actor(&self, id: ActorId) -> Option<Actor> {
        let player = self.fight.player.body;
        if id == player.id { Some(player) } else { self.fight.foe(id).map(|foe| foe.body) }
    }

    fn stat(&self, actor: ActorId, stat: Name) -> Option<f64> {
        match actor {
            ActorId::NONE => self.fight.run_stat(stat),
            _ if actor == self.fight.player.body.id => self.fight.player_stat(stat),
            _ => self.fight.foe_stat(self.fight.foe(actor)?, stat),
        }
    }

    fn has_tag(&self, actor: ActorId, tag: Name) -> bool {
        let player = Some(&self.fight.player).filter(|player| player.body.id == actor).map(|player| &player.statuses);
        player.or(self.fight.foe(actor).map(|foe| &foe.statuses)).is_some_and(|statuses| statuses.find(tag).is_some())
    }

    fn ask(&self, question: &Message) -> Option<f64> {
        let &Message { kind, subject, position, direction, .. } = question;
        let Fight { hands, map, map_id, .. } = self.fight;
        Some(match kind {
            _ if kind == OWNS => f64::from(hands.owned.contains_key(&subject)),
            _ if kind == CARRIES => f64::from(hands.slots.contains(&subject)),
            _ if kind == LEVEL => hands.level(subject).into(),
            _ if kind == RESERVE => hands.owned.get(&subject).map_or(0, |gun| gun.reserve).into(),
            _ if kind == ON_MAP => f64::from(subject == *map_id),
            _ if kind == CLEAR => f64::from(map.arena.is_clear(position, position + direction)),
            _ => return None,
        })
    }
}
