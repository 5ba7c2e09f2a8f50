//! A fight: who is in it, whose turn it is, and what is left to resolve.
//!
//! A turn is a stack of [`Step`]s, so that it can stop anywhere: to ask a player, to be watched, or to be saved.

use super::defense::{Defense, DefenseKind};
use super::exchange::Exchange;
use super::fighter::{Fate, Fighter, Handicap};
use super::hex::Hex;
use super::log::{Check, Line, Log};
use super::map::{MOST_TEAMS, Map};
use super::movement::Place;
use super::vocabulary::{SKILL, TIME_LIMIT};
use super::world::Ringside;
use crate::character::{Campaign, Rule, Sheet, effect};
use crate::dice::{Purpose, Roll, Target};
use cabinet_sdk::game::Run;
use cabinet_sdk::{ActorId, Content, Entry, Event, Name, Stats, words};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::sync::Arc;

pub const MOST_FIGHTERS: usize = 24;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    NextTurn,
    Decide(usize),
    Walk(usize, Place),
    /// Gives those who wait their chance against this fighter.
    Provoke(usize),
    /// What the maneuver does besides moving and striking.
    Act(usize),
    /// A fighter's blow, with how many came before it in this turn.
    Strike(usize, u32),
    Defend(Exchange),
    Release(Exchange),
    Land(Exchange),
    EndTurn(usize),
    Finish,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    #[default]
    Rest,
    Walk,
    WindUp,
    Release,
    Impact,
}

/// The pause after a step, in which it is shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Beat {
    pub act: Act,
    pub actor: usize,
    pub other: usize,
    pub attack: usize,
    /// The defense that meets the blow.
    pub reply: Option<DefenseKind>,
    pub landed: bool,
    pub ticks: u32,
    pub left: u32,
}

/// What a player has to decide before the fight goes on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Prompt<'a> {
    Order(usize),
    Defense(&'a Exchange),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<usize>,
    /// Time ran out, and the share of HP left decided.
    pub judged: bool,
}

/// What a fight is for. It is carried from one bout to the next.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stakes {
    pub bout: u32,
    /// The `round` entry that planned it, and that plan's figures.
    pub round: Name,
    pub prize: Stats,
    pub more_bouts: bool,
    pub money: f64,
    pub points: f64,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    pub campaign: Campaign,
    pub map_id: Name,
    #[serde(skip)]
    pub map: Arc<Map>,
    /// From 0 to -9.
    pub darkness: i32,
    pub stakes: Stakes,
    pub fighters: Vec<Fighter>,
    /// The fighters in the order of their turns.
    pub sequence: Vec<usize>,
    /// Whose turn it is, once the fight has begun.
    pub active: Option<usize>,
    pub second: u32,
    pub turns: u32,
    /// The second of the latest injury.
    pub bloodied: u32,
    pub begun: bool,
    pub ending: Option<Ending>,
    pub beat: Beat,
    pub log: Log,
    pub(super) agenda: Vec<Step>,
}

/// The game's own rules entry, which holds its settings.
pub fn charter(content: Content) -> Option<&'static Entry> {
    content.of_kind(words::RULES).next()
}

impl Fight {
    pub fn new(content: Content, campaign: Campaign, map: Name) -> Self {
        let (map_id, map) = Map::find(content, map);
        let darkness = campaign.modifiers.darkness.clamp(-9, 0);
        Self { campaign, map_id, map: Arc::new(map), darkness, ..Self::default() }
    }

    /// Makes again what a save leaves out, perhaps under other content.
    pub fn resume(&mut self, content: Content) {
        let (map_id, map) = Map::find(content, self.map_id);
        (self.map_id, self.map) = (map_id, Arc::new(map));
        for index in 0..self.fighters.len() {
            let fighter = &mut self.fighters[index];
            fighter.rebuild(content, &self.campaign);
            if fighter.modes_of(fighter.hands.held).next().is_none() {
                fighter.hands.held = None;
            }
            let hex = fighter.place.hex;
            if !self.map.ground(hex).is_open() {
                self.fighters[index].place.hex = self.room_near(hex).unwrap_or(hex);
            }
        }
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.campaign.has(rule)
    }

    pub fn index_of(&self, id: ActorId) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.id == id)
    }

    /// Whoever is still in the fight in that hex.
    pub fn standing_at(&self, hex: Hex) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.place.hex == hex && fighter.is_up())
    }

    pub fn is_free(&self, hex: Hex) -> bool {
        self.map.ground(hex).is_open() && self.standing_at(hex).is_none()
    }

    fn room_near(&self, hex: Hex) -> Option<Hex> {
        self.map.room_near(hex, |hex| self.standing_at(hex).is_some())
    }

    pub fn foes(&self, of: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let team = self.fighters[of].team;
        (0..self.fighters.len()).filter(move |&it| self.fighters[it].is_up() && self.fighters[it].team != team)
    }

    pub fn nearest_foe(&self, of: usize, from: Hex) -> Option<usize> {
        self.foes(of).min_by_key(|&foe| self.fighters[foe].place.hex.distance(from))
    }

    /// Puts a fighter near `hex`, or else where its team starts. There is no room past [`MOST_FIGHTERS`].
    pub fn enter(&mut self, mut fighter: Fighter, hex: Option<Hex>) -> Option<usize> {
        fighter.team = fighter.team.min(MOST_TEAMS - 1);
        let mut starts = self.map.starts(fighter.team);
        let (low, high) = self.map.bounds();
        let middle = low.midpoint(high);
        starts.sort_by_key(|start| ((start.position().z - middle.z).abs() * 10.0) as i32);
        let mates = self.fighters.iter().filter(|other| other.team == fighter.team).count();
        let wanted = hex.or(starts.get(mates % starts.len().max(1)).copied())?;
        let hex = self.room_near(wanted).filter(|_| self.fighters.len() < MOST_FIGHTERS)?;
        (fighter.place, fighter.origin) = (Place { hex, facing: hex.facing_to(Hex::at(middle)) }, hex);
        let namesakes = self.fighters.iter_mut().filter(|other| other.sheet.name == fighter.sheet.name);
        for (number, other) in (1..).zip(namesakes) {
            (other.namesake, fighter.namesake) = (number, number + 1);
        }
        self.fighters.push(fighter);
        Some(self.fighters.len() - 1)
    }

    /// Brings in a fighter from an `enemy` entry, with the figures that its behaviour gives it.
    pub fn summon(
        &mut self,
        run: &mut Run,
        enemy: Name,
        extra: &Stats,
        team: usize,
        hex: Option<Hex>,
    ) -> Option<usize> {
        let content = run.content();
        let entry = content.get(enemy).filter(|entry| entry.kind() == words::ENEMY)?;
        let sheet = super::character_of(content, entry).cloned();
        let sheet = sheet.unwrap_or_else(|| Sheet { name: enemy.to_string(), ..Sheet::default() });
        let fighter = Fighter::new(run.new_actor(), Arc::new(sheet), content, &self.campaign);
        let index = self.enter(Fighter { kind: enemy, tactics: enemy, team, ..fighter }, hex)?;
        let fighter = &self.fighters[index];
        let (hp, speed) = (f64::from(fighter.max_hp()), f64::from(fighter.speed()));
        let mut stats = Stats::new().with(words::HEALTH, hp).with(words::SPEED, speed);
        stats.extend(entry.stats().iter().chain(extra.iter()));
        run.figures(&Ringside::of(self), enemy, fighter.id, &mut stats);
        self.fighters[index].handicap = Handicap {
            hp: whole(stats.get(words::HEALTH) - hp),
            speed: whole(stats.get(words::SPEED) - speed),
            armor: whole(stats.get(words::ARMOR)),
            skill: whole(stats.get(SKILL)),
            damage: whole(stats.get(words::DAMAGE)),
        };
        if self.begun {
            self.admit(run, index);
        }
        Some(index)
    }

    /// Gives a fighter a place in the order: by Basic Speed, then DX, then a draw.
    fn admit(&mut self, run: &mut Run, index: usize) {
        let fighter = &mut self.fighters[index];
        fighter.draw = run.rng().bits();
        run.announce(Event::new(words::SPAWNED).to(fighter.id).about(fighter.tactics).at(fighter.place.hex.position()));
        self.sequence.push(index);
        let rank = |it: &Fighter| Reverse((it.figures().speed_quarters, it.figures().dx, it.draw));
        self.sequence.sort_by_key(|&index| rank(&self.fighters[index]));
    }

    pub fn begin(&mut self, run: &mut Run) {
        if std::mem::replace(&mut self.begun, true) {
            return;
        }
        (0..self.fighters.len()).for_each(|index| self.admit(run, index));
        run.announce(Event::new(words::ROUND_STARTED).about(self.stakes.round).amount(self.stakes.bout.into()));
        self.agenda.push(Step::NextTurn);
        self.pause(Act::Rest, 0, 50);
    }

    pub fn prompt(&self) -> Option<Prompt<'_>> {
        if self.beat.left > 0 || self.is_decided() {
            return None;
        }
        let asks = |index: usize| self.fighters[index].human && self.fighters[index].is_up();
        match self.agenda.last()? {
            &Step::Decide(index) if asks(index) && !self.fighters[index].stunned => Some(Prompt::Order(index)),
            Step::Defend(exchange) if asks(exchange.defender) && !self.defenses(exchange).is_empty() => {
                Some(Prompt::Defense(exchange))
            }
            _ => None,
        }
    }

    /// Whether time has anything to do.
    pub fn is_moving(&self) -> bool {
        self.begun && self.ending.is_none() && self.prompt().is_none()
    }

    fn is_decided(&self) -> bool {
        let mut teams = self.fighters.iter().filter(|fighter| fighter.is_up()).map(|fighter| fighter.team);
        teams.next().is_none_or(|first| teams.all(|team| team == first))
    }

    pub fn tick(&mut self, run: &mut Run) {
        self.beat.left = self.beat.left.saturating_sub(1);
        self.mourn(run);
        while self.beat.left == 0 && self.is_moving() {
            let step = self.agenda.pop().filter(|_| !self.is_decided()).unwrap_or(Step::Finish);
            self.take(run, step);
            self.mourn(run);
        }
    }

    /// Shows the rules what has happened, and carries out their answer.
    pub fn review(&mut self, run: &mut Run) {
        let mut effects = Vec::new();
        run.review(&Ringside::of(self), &mut effects);
        self.apply(run, effects, None);
    }

    fn take(&mut self, run: &mut Run, step: Step) {
        match step {
            Step::NextTurn => self.next_turn(run),
            Step::Decide(index) => self.decide(run, index),
            Step::Walk(index, place) => self.walk(run, index, place),
            Step::Provoke(index) => self.provoke(index),
            Step::Act(index) => self.act(run, index),
            Step::Strike(index, earlier) => self.strike(run, index, earlier),
            Step::Defend(exchange) => {
                let defense = self.best_defense(&exchange).map(|plan| plan.first.defense);
                self.defend(run, exchange, defense);
            }
            Step::Release(exchange) => self.release(exchange),
            Step::Land(exchange) => self.land(run, &exchange),
            Step::EndTurn(index) => self.end_turn(run, index),
            Step::Finish => self.finish(run),
        }
    }

    /// A player's answer to [`Prompt::Defense`]; none lets the blow through.
    pub fn answer(&mut self, run: &mut Run, defense: Option<Defense>) {
        let Some(Prompt::Defense(&exchange)) = self.prompt() else { return };
        if defense.is_none_or(|defense| self.defenses(&exchange).iter().any(|option| option.defense == defense)) {
            self.agenda.pop();
            self.defend(run, exchange, defense);
        }
    }

    fn next_turn(&mut self, run: &mut Run) {
        let last = self.sequence.iter().position(|&index| Some(index) == self.active);
        let next = last.map_or(0, |last| (last + 1) % self.sequence.len());
        if next == 0 {
            let limit = charter(run.content()).map_or(0.0, |rules| rules.stat(TIME_LIMIT)).max(1.0);
            if f64::from(self.second) >= limit {
                return self.agenda.push(Step::Finish);
            }
            self.second += 1;
        }
        self.agenda.push(Step::NextTurn);
        self.active = self.sequence.get(next).copied();
        if let Some(index) = self.active.filter(|&index| self.fighters[index].is_up()) {
            self.begin_turn(run, index);
        }
    }

    fn finish(&mut self, run: &mut Run) {
        self.agenda.clear();
        let share = |team: usize| {
            let members = self.fighters.iter().filter(|fighter| fighter.team == team);
            let left: i32 = members.clone().filter(|it| it.is_up()).map(Fighter::hp).sum();
            let whole: i32 = members.clone().map(Fighter::max_hp).sum();
            members.clone().any(Fighter::is_up).then(|| f64::from(left) / f64::from(whole))
        };
        let shares: Vec<(usize, f64)> = (0..MOST_TEAMS).filter_map(|team| Some((team, share(team)?))).collect();
        let best = shares.iter().map(|(_, share)| *share).fold(f64::MIN, f64::max);
        let mut leaders = shares.iter().filter(|(_, share)| *share == best).map(|(team, _)| *team);
        let winner = leaders.next().filter(|_| leaders.next().is_none());
        self.ending = Some(Ending { winner, judged: shares.len() > 1 });
        self.beat = Beat::default();
        for index in 0..self.fighters.len() {
            if self.fighters[index].is_up() {
                self.finish_off(run, index);
            }
            if self.fighters[index].is_up() && self.second > 10 {
                let cost = 1 + self.fighters[index].figures().encumbrance;
                self.tire(run, index, cost);
            }
        }
        if winner == Some(self.player_team()) {
            let ended = Event::new(words::ROUND_ENDED).about(self.stakes.round).amount(self.stakes.bout.into());
            run.announce(Event { stats: self.stakes.prize.clone(), ..ended });
        }
    }

    /// Bloodlust: a roll for each beaten foe, to spare them.
    fn finish_off(&mut self, run: &mut Run, index: usize) {
        let (control, team) = (self.fighters[index].effect(effect::BLOODLUST), self.fighters[index].team);
        for other in 0..self.fighters.len() {
            let helpless = self.fighters[other].fate.is_some_and(|fate| !fate.is_death());
            if control > 0 && helpless && self.fighters[other].team != team {
                let line = Line::new("bloodlust", index).other(other);
                if !self.check(run, line, "self-control", Target::new(control, Purpose::Defense)).succeeded() {
                    self.put_out(other, Fate::Dead, "bloodlust");
                }
            }
        }
    }

    /// The team whose victory is the run's: the winner if a player is on it, else the first player's, else the first.
    pub fn player_team(&self) -> usize {
        let mut teams = self.fighters.iter().filter(|fighter| fighter.human).map(|fighter| fighter.team);
        let won = teams.clone().find(|team| self.ending.is_some_and(|ending| ending.winner == Some(*team)));
        won.or(teams.next()).unwrap_or(0)
    }

    pub(super) fn pause(&mut self, act: Act, actor: usize, ticks: u32) {
        self.beat = Beat { act, actor, other: actor, ticks, left: ticks, ..Beat::default() };
    }

    pub(super) fn note(&mut self, line: Line) {
        self.log.push(Line { second: self.second, ..line });
    }

    /// Rolls, and logs the roll.
    pub(super) fn check(&mut self, run: &mut Run, line: Line, base: &str, target: Target) -> Roll {
        let roll = target.roll(run.rng());
        self.note(Line { check: Some(Check { base: Name::new(base), target, roll }), ..line });
        roll
    }
}

/// A number from content as a modifier: rounded, and within what the rules can add up.
pub fn whole(number: f64) -> i32 {
    number.round().clamp(-9999.0, 9999.0) as i32
}
