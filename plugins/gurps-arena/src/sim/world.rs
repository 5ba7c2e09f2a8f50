//! A fight as behaviours see it.

use super::choices::Choice;
use super::fight::Fight;
use super::fighter::Fighter;
use super::vocabulary::*;
use crate::character::Rule;
use cabinet_sdk::game::World;
use cabinet_sdk::{Actor, ActorId, Content, Message, Name, words};

pub struct Ringside<'a> {
    fight: &'a Fight,
    actors: Vec<Actor>,
    /// While tactics are thinking.
    pub choices: &'a [Choice],
    /// While a shop is being asked.
    pub content: Option<Content>,
}

impl<'a> Ringside<'a> {
    pub fn of(fight: &'a Fight) -> Self {
        let actors = fight.fighters.iter().filter(|fighter| fighter.is_up()).map(Fighter::actor).collect();
        Self { fight, actors, choices: &[], content: None }
    }

    pub fn shop(fight: &'a Fight, content: Content) -> Self {
        Self { content: Some(content), ..Self::of(fight) }
    }

    fn fighter(&self, id: ActorId) -> Option<&'a Fighter> {
        self.fight.fighters.iter().find(|fighter| fighter.id == id)
    }

    fn run_stat(&self, stat: Name) -> Option<f64> {
        let fight = self.fight;
        Some(match stat {
            _ if stat == words::MONEY => fight.stakes.money,
            _ if stat == POINTS => fight.stakes.points,
            _ if stat == WINNER => match fight.ending {
                Some(ending) => ending.winner.map_or(-2.0, |team| team as f64),
                None => -1.0,
            },
            _ if stat == PLAYER_TEAM => fight.player_team() as f64,
            _ if stat == BOUTS_LEFT => fight.stakes.more_bouts.into(),
            _ if stat == QUIET => fight.second.saturating_sub(fight.bloodied).into(),
            _ if stat == DARKNESS => (-fight.darkness).into(),
            _ if stat == words::SECONDS => fight.second.into(),
            _ => fight.has(*Rule::ALL.iter().find(|rule| rule.key() == stat.as_str())?).into(),
        })
    }
}

impl World for Ringside<'_> {
    fn round(&self) -> u32 {
        self.fight.stakes.bout
    }

    fn actors(&self) -> &[Actor] {
        &self.actors
    }

    fn actor(&self, id: ActorId) -> Option<Actor> {
        self.fighter(id).map(Fighter::actor)
    }

    fn stat(&self, actor: ActorId, stat: Name) -> Option<f64> {
        if actor.is_none() {
            return self.run_stat(stat);
        }
        let fighter = self.fighter(actor)?;
        let figures = fighter.figures();
        let value = match stat.as_str() {
            "health" => fighter.hp(),
            "hp" => fighter.max_hp(),
            "fatigue" => fighter.max_fp() - fighter.fp(),
            "speed" => fighter.speed(),
            "dodge" => fighter.dodge() + fighter.edge.dodge,
            "armor" => figures.protection(Default::default(), Default::default()).dr + fighter.edge.armor,
            "shock" => fighter.shock.max(fighter.coming_shock),
            "encumbrance" => figures.encumbrance,
            "concentration" => fighter.concentration,
            key => return figures.score(key).map(f64::from).or(figures.effects.find(stat)),
        };
        Some(value.into())
    }

    fn has_tag(&self, actor: ActorId, tag: Name) -> bool {
        self.fighter(actor).is_some_and(|fighter| match tag.as_str() {
            "stunned" => fighter.stunned,
            "berserk" => fighter.raging,
            "human" => fighter.human,
            "out" => !fighter.is_up(),
            key => key == fighter.posture.key() || key == fighter.order.maneuver.key(),
        })
    }

    fn list(&self, question: &Message) -> Vec<Message> {
        if question.kind == CHOICES {
            let chooser = self.fight.index_of(question.source).map(|index| &self.fight.fighters[index]);
            let all = self.choices.iter().enumerate();
            return all.filter_map(|(number, choice)| Some(choice.message(chooser?, number))).collect();
        }
        match (self.content, self.fighter(question.source)) {
            (Some(content), Some(customer)) => self.fight.stock(content, customer, question.kind),
            _ => Vec::new(),
        }
    }
}
