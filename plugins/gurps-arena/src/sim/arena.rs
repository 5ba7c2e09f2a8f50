//! A run: one skirmish, the first fight that teaches, or a gauntlet of bouts.

use super::defense::Defense;
use super::fight::{Fight, Stakes, charter};
use super::fighter::Fighter;
use super::order::Order;
use super::vocabulary::{DARKNESS, HERO, LESSON_FOE, MAP, OUTFITTER, STARTING_MONEY};
use super::world::Ringside;
use crate::GurpsArena;
use crate::character::{Campaign, Catalogue, Sheet};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::{ActorId, Content, Name, Offer, Outcome, Stats};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Gauntlet,
    Skirmish,
    Lesson,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub sheet: Arc<Sheet>,
    pub team: usize,
    pub human: bool,
    /// An `enemy` entry; none for the sheet's own style.
    pub tactics: Name,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lineup {
    pub campaign: Campaign,
    pub map: Name,
    /// In a gauntlet only the first counts, and with none the rules' `hero` does.
    pub entrants: Vec<Entrant>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub mode: Mode,
    pub lineup: Lineup,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Order(Order),
    /// None takes the blow.
    Defend(Option<Defense>),
    /// After a bout that was won, goes to the outfitter.
    Next,
    Buy(Name),
    /// Starts the next bout with this row of the hero's gear in hand.
    Wield(usize),
    /// Leaves the outfitter for the bout.
    Begin,
}

/// What outlasts runs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The most bouts won in one gauntlet.
    pub best_bouts: u32,
    pub champion: bool,
    /// The first fight has been fought to its end.
    pub taught: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Arena {
    pub mode: Mode,
    /// In a gauntlet, the hero is its first fighter.
    pub fight: Fight,
    outcome: Outcome,
}

impl Entrant {
    fn fighter(&self, id: ActorId, content: Content, campaign: &Campaign) -> Fighter {
        let tactics = if self.tactics.is_some() { self.tactics } else { self.sheet.style };
        Fighter {
            team: self.team,
            human: self.human,
            tactics,
            ..Fighter::new(id, self.sheet.clone(), content, campaign)
        }
    }
}

impl Lineup {
    /// The fight, with everybody in place and nothing begun.
    pub fn lay_out(&self, run: &mut Run) -> Fight {
        let mut fight = Fight::new(run.content(), self.campaign.clone(), self.map);
        fight.stakes.bout = 1;
        for entrant in &self.entrants {
            fight.enter(entrant.fighter(run.new_actor(), run.content(), &self.campaign), None);
        }
        fight
    }
}

impl Arena {
    pub(super) fn open(run: &mut Run, Start { mode, mut lineup }: Start) -> Self {
        let content = run.content();
        let setting = |field| charter(content).map_or(Name::NONE, |rules| rules.name(field));
        if mode != Mode::Skirmish {
            let own = lineup.entrants.first().map(|hero| hero.sheet.clone());
            let stock = || Arc::new(Catalogue::of(content).character(setting(HERO)).cloned().unwrap_or_default());
            lineup.entrants = vec![Entrant { sheet: own.unwrap_or_else(stock), human: true, ..Entrant::default() }];
        }
        let mut arena = Self { mode, fight: lineup.lay_out(run), outcome: Outcome::Running };
        if mode == Mode::Gauntlet {
            arena.fight.stakes.money = charter(content).map_or(0.0, |rules| rules.stat(STARTING_MONEY));
            arena.lay_out_bout(run, 1);
            return arena;
        }
        if mode == Mode::Lesson {
            arena.fight.summon(run, setting(LESSON_FOE), &Stats::new(), 1, None);
        }
        arena.fight.begin(run);
        arena
    }

    /// Replaces the fight with bout `number`, for a hero who is rested and whole again.
    pub(super) fn lay_out_bout(&mut self, run: &mut Run, number: u32) {
        let (content, last) = (run.content(), &self.fight);
        let Some(hero) = last.fighters.first() else { return };
        last.fighters[1..].iter().for_each(|foe| run.forget(foe.id));
        let plan = run.plan(&Ringside::of(last), number);
        let more_bouts = run.preview().plan(&Ringside::of(last), number.saturating_add(1)).round.is_some();
        let map = content.get(plan.round).map_or(Name::NONE, |round| round.name(MAP));
        let mut fight = Fight::new(content, last.campaign.clone(), map);
        fight.darkness = (fight.darkness - plan.stats.get(DARKNESS).clamp(0.0, 9.0) as i32).max(-9);
        fight.stakes = Stakes { bout: number, round: plan.round, prize: plan.stats.clone(), more_bouts, ..last.stakes };
        let entrant = Entrant { sheet: hero.sheet.clone(), team: 0, human: hero.human, tactics: hero.tactics };
        fight.enter(entrant.fighter(hero.id, content, &fight.campaign), None);
        for spawn in plan.spawns() {
            fight.summon(run, spawn.enemy, &spawn.stats, 1, None);
        }
        self.fight = fight;
    }

    pub fn hero(&self) -> Option<&Fighter> {
        self.fight.fighters.first().filter(|_| self.mode == Mode::Gauntlet)
    }

    pub fn is_outfitting(&self) -> bool {
        self.hero().is_some() && !self.fight.begun
    }

    fn has_won_fight(&self) -> bool {
        self.fight.ending.is_some_and(|ending| ending.winner == Some(self.fight.player_team()))
    }

    pub fn bouts_won(&self) -> u32 {
        self.fight.stakes.bout.saturating_sub(u32::from(!self.has_won_fight()))
    }

    pub fn offers(&self, run: &Run) -> Vec<Offer> {
        let hero = self.hero().filter(|_| self.is_outfitting());
        let world = Ringside::shop(&self.fight, run.content());
        hero.map(|hero| run.offers(&world, OUTFITTER.name(), hero.id)).unwrap_or_default()
    }

    pub(super) fn buy(&mut self, run: &mut Run, offer: Name) -> Result<(), Name> {
        let hero = self.hero().filter(|_| self.is_outfitting()).ok_or(cabinet_sdk::words::NOT_OFFERED)?.id;
        let mut effects = Vec::new();
        run.buy(&Ringside::shop(&self.fight, run.content()), OUTFITTER.name(), hero, offer, &mut effects)?;
        self.fight.apply(run, effects, None);
        Ok(())
    }

    fn wield(&mut self, content: Content, row: usize) {
        let Some(hero) = self.hero().filter(|hero| self.is_outfitting() && row < hero.sheet.gear.len()) else { return };
        let mut sheet = Sheet::clone(&hero.sheet);
        sheet.gear[row].stowed = false;
        sheet.gear[..=row].rotate_right(1);
        self.fight.dress(content, 0, sheet);
    }
}

impl Sim<GurpsArena> for Arena {
    fn start(run: &mut Run, start: Start, _: &Records) -> Self {
        Self::open(run, start)
    }

    fn resume(&mut self, run: &mut Run) {
        self.fight.resume(run.content());
    }

    fn command(&mut self, run: &mut Run, command: Command) {
        if self.outcome != Outcome::Running {
            return;
        }
        // A command that is refused changes nothing, and the screens offer none that would be.
        match command {
            Command::Order(order) => drop(self.fight.command(run, order)),
            Command::Defend(defense) => self.fight.answer(run, defense),
            Command::Next if self.hero().is_some() && self.has_won_fight() => {
                self.lay_out_bout(run, self.fight.stakes.bout.saturating_add(1));
            }
            Command::Next => {}
            Command::Buy(offer) => drop(self.buy(run, offer)),
            Command::Wield(row) => self.wield(run.content(), row),
            Command::Begin => self.fight.begin(run),
        }
    }

    fn console(&mut self, run: &mut Run, words: &[&str]) -> Result<String, String> {
        self.obey(run, words)
    }

    fn tick(&mut self, run: &mut Run) {
        self.fight.tick(run);
        self.fight.review(run);
        self.outcome = run.outcome(&Ringside::of(&self.fight));
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn report(&self, _: &Run) -> serde_json::Value {
        let fight = &self.fight;
        let fighters = fight.fighters.iter().map(|it| {
            json!({
                "name": it.sheet.name, "team": it.team + 1, "hp": it.hp(), "max_hp": it.max_hp(), "fp": it.fp(),
                "posture": it.posture, "stunned": it.stunned, "fate": it.fate, "weapon": it.weapon(it.hands.held),
                "hex": [it.place.hex.q, it.place.hex.r], "attacks": it.tally.attacks, "injury_dealt": it.tally.injury,
            })
        });
        let phase = match fight.prompt() {
            _ if fight.ending.is_some() => "over",
            _ if !fight.begun => "outfitter",
            Some(super::Prompt::Order(_)) => "order",
            Some(super::Prompt::Defense(_)) => "defense",
            None => "fighting",
        };
        json!({
            "round": fight.stakes.bout, "mode": self.mode, "phase": phase, "map": fight.map_id, "second": fight.second,
            "bouts_won": self.bouts_won(), "money": fight.stakes.money, "points": fight.stakes.points,
            "winner": fight.ending.and_then(|ending| ending.winner).map(|team| team + 1),
            "fighters": fighters.collect::<Vec<_>>(),
        })
    }

    fn settle(&self, records: &mut Records) {
        records.taught |= self.mode == Mode::Lesson && self.fight.ending.is_some();
        if self.mode == Mode::Gauntlet {
            records.best_bouts = records.best_bouts.max(self.bouts_won());
            records.champion |= self.outcome == Outcome::Won;
        }
    }
}
