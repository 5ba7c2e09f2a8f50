//! Carries out what behaviours ask for. A weapon's own blow takes the same road as a mod's.

use super::body::Spot;
use super::critical::Critical;
use super::fight::{Fight, whole};
use super::hex::Hex;
use super::injury::Injury;
use super::log::{Line, Wound};
use super::vocabulary::*;
use super::world::Ringside;
use crate::character::{Location, Rule};
use crate::dice::{DamageType, Dice, Rolled};
use cabinet_sdk::game::Run;
use cabinet_sdk::{Attack, Effect, Event, Hit, Name, Stats, words};
use std::collections::VecDeque;

/// One cause sets off at most this many effects, so that content that answers itself cannot hang a fight.
const LONGEST_CHAIN: usize = 256;
const RICHEST: f64 = 1e12;

/// A blow that got past the defense.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Blow {
    pub attacker: usize,
    pub defender: usize,
    pub attack: usize,
    pub spot: Spot,
    pub critical: Critical,
    pub halved: bool,
}

impl Blow {
    /// The basic damage for a rolled total.
    pub fn basic(&self, dice: Dice, kind: DamageType, total: i32) -> i32 {
        let basic = match self.critical {
            Critical::Maximum => kind.basic(dice.max()),
            Critical::Triple => kind.basic(total).saturating_mul(3),
            Critical::Double => kind.basic(total).saturating_mul(2),
            _ => kind.basic(total),
        };
        if self.halved { kind.basic(basic / 2) } else { basic }
    }
}

impl Fight {
    /// Rolls a blow's damage, and has its weapon say what that does.
    pub(super) fn deal(&mut self, run: &mut Run, blow: &Blow, dice: Dice) {
        let kind = self.fighters[blow.attacker].mode(blow.attack).map(|mode| mode.kind).unwrap_or_default();
        let rolled = dice.roll(run.rng());
        let (impact, effects) = self.swing(run, &Ringside::of(self), blow, blow.basic(dice, kind, rolled.total));
        run.announce(impact);
        self.apply(run, effects, Some((blow, (dice, rolled))));
        if blow.critical == Critical::Disarm {
            self.disarm(blow.defender);
        }
    }

    /// The impact of a blow that does `basic` damage, and what its weapon makes of it.
    pub(super) fn swing(&self, run: &mut Run, world: &Ringside, blow: &Blow, basic: i32) -> (Event, Vec<Effect>) {
        let (attacker, defender) = (&self.fighters[blow.attacker], &self.fighters[blow.defender]);
        let (weapon, usage) = attacker.mode(blow.attack).map(|mode| (mode.weapon, mode.usage)).unwrap_or_default();
        let (origin, end) = (attacker.place.hex.position(), defender.place.hex.position());
        let stats = self.weapon_figures(run, blow.attacker, blow.attack).with(words::DAMAGE, basic.into());
        let stats = stats.with(CRITICAL, f64::from(blow.critical != Critical::None));
        let direction = (end - origin).normalize_or(attacker.actor().forward());
        let attack = Attack { weapon, holder: attacker.id, target: defender.id, mode: usage, origin, direction, stats };
        let mut effects = Vec::new();
        run.attack(world, &attack, &mut effects);
        let impact = attack.effect(words::IMPACT).at(end);
        run.react(world, weapon, &impact, &mut effects);
        (impact, effects)
    }

    /// Who a damage, projectile or blast effect reaches.
    pub(super) fn victims(&self, effect: &Effect) -> Vec<usize> {
        let team = self.index_of(effect.source).map(|source| self.fighters[source].team);
        let foes =
            (0..self.fighters.len()).filter(|&it| self.fighters[it].is_up() && Some(self.fighters[it].team) != team);
        let offset = |index: usize| (self.fighters[index].place.hex.position() - effect.position).with_y(0.0);
        if effect.kind == words::BLAST {
            foes.filter(|&it| f64::from(offset(it).length()) <= effect.stats.get(words::RADIUS) + 0.01).collect()
        } else if effect.kind == words::PROJECTILE && effect.target.is_none() {
            let way = effect.direction.with_y(0.0).normalize_or_zero();
            let in_line = foes.filter(|&it| offset(it).dot(way) > 0.0 && offset(it).cross(way).length() < 0.5);
            in_line.min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length())).into_iter().collect()
        } else if effect.kind == words::PROJECTILE || effect.kind == words::DAMAGE {
            self.index_of(effect.target).into_iter().collect()
        } else {
            Vec::new()
        }
    }

    /// The hit that an effect makes on `victim`, for the rules to resolve. What the effect leaves unsaid comes from the
    /// blow that it belongs to, if any; otherwise it is a crushing hit to the torso.
    pub(super) fn hit_of(&self, effect: &Effect, victim: usize, blow: Option<&Blow>) -> (Hit, Injury) {
        let blow = blow.filter(|blow| blow.defender == victim && effect.kind != words::BLAST);
        let mode = blow.and_then(|blow| self.fighters[blow.attacker].mode(blow.attack));
        let named =
            Some(effect.detail).filter(Name::is_some).and_then(|it| Location::parse(it.as_str())).map(Spot::from);
        let spot = self.locate(named.or(blow.map(|blow| blow.spot)).unwrap_or_default());
        let own_kind =
            effect.stats.iter().filter(|(_, on)| *on > 0.0).find_map(|(it, _)| DamageType::from_word(it.as_str()));
        let kind = own_kind.or(mode.map(|mode| mode.kind)).unwrap_or_default();
        let critical = blow.map(|blow| blow.critical).unwrap_or_default();
        let fighter = &self.fighters[victim];
        let protection = fighter.figures().protection(spot.location, kind);
        let dr = (protection.dr + fighter.edge.armor).max(0) / if critical == Critical::HalfArmor { 2 } else { 1 };
        let mut stats = Stats::new()
            .with(DR, dr.into())
            .with(FLEXIBLE, if self.has(Rule::BluntTrauma) { protection.flexible.into() } else { 0.0 })
            .with(DIVISOR, mode.map_or(1.0, |mode| mode.divisor))
            .with(CRITICAL, f64::from(critical != Critical::None));
        stats.extend(effect.stats.iter());
        let hit = Hit {
            source: effect.source,
            target: fighter.id,
            weapon: effect.subject,
            kind: Name::new(kind.word()),
            location: Name::new(spot.location.key()),
            position: fighter.place.hex.position(),
            amount: effect.amount.max(0.0),
            stats,
        };
        (hit, Injury { amount: 0, spot, kind, critical })
    }

    /// Carries out effects, and those that they set off. `cause` is the blow that they come from, with its dice.
    pub fn apply(&mut self, run: &mut Run, effects: Vec<Effect>, cause: Option<(&Blow, (Dice, Rolled))>) {
        let (blow, mut dice) = cause.unzip();
        let own = effects.len();
        let mut queue = VecDeque::from(effects);
        for nth in 0..LONGEST_CHAIN {
            let Some(effect) = queue.pop_front() else { return };
            let (blow, mut more) = (blow.filter(|_| nth < own), Vec::new());
            for victim in self.victims(&effect) {
                if effect.kind == words::PROJECTILE && blow.is_none_or(|blow| blow.defender != victim) {
                    let at = self.fighters[victim].place.hex.position();
                    let impact =
                        Event { kind: words::IMPACT.name(), ..effect.clone() }.to(self.fighters[victim].id).at(at);
                    run.react(&Ringside::of(self), effect.subject, &impact, &mut more);
                    run.announce(impact);
                }
                self.wound(run, &effect, victim, blow, dice.take(), &mut more);
            }
            self.grant(run, &effect);
            queue.extend(more);
        }
    }

    fn wound(
        &mut self,
        run: &mut Run,
        effect: &Effect,
        victim: usize,
        blow: Option<&Blow>,
        dice: Option<(Dice, Rolled)>,
        effects: &mut Vec<Effect>,
    ) {
        if self.fighters[victim].fate.is_some_and(super::Fate::is_death) || !self.begun {
            return;
        }
        let (mut hit, mut injury) = self.hit_of(effect, victim, blow);
        let basic = whole(hit.amount);
        run.hit(&Ringside::of(self), &mut hit, effects);
        injury.amount = whole(hit.amount.floor());
        let penetration = whole(hit.stats.find(PENETRATION).unwrap_or(hit.amount));
        let (dr, multiplier) = (whole(hit.stats.get(DR)), hit.stats.find(MULTIPLIER).unwrap_or(1.0));
        let wound = Some(Wound { dice, kind: injury.kind, basic, dr, penetration, multiplier });
        let line = Line::new("wound", victim).amount(injury.amount);
        self.note(Line { wound, ..line.spot(Some(injury.spot).filter(|_| self.has(Rule::HitLocations))) });
        let struck = Event::new(words::HIT).by(hit.source).to(hit.target).about(hit.weapon).at(hit.position);
        run.announce(Event { stats: hit.stats, ..struck.detail(hit.location).amount(injury.amount.into()) });
        if let Some(source) = self.index_of(hit.source).filter(|source| *source != victim) {
            self.fighters[source].tally.injury = self.fighters[source].tally.injury.saturating_add(injury.amount);
            self.fighters[victim].assailant = (hit.source, hit.weapon);
        }
        self.injure(run, victim, injury);
        let shoves = injury.kind == DamageType::Crushing || (injury.kind == DamageType::Cutting && penetration == 0);
        if let Some(blow) = blow.filter(|blow| shoves && blow.attacker != victim && self.has(Rule::Knockback)) {
            let way = self.fighters[blow.attacker].place.hex.facing_to(self.fighters[victim].place.hex);
            self.knock_back(run, victim, way, basic / (self.fighters[victim].figures().st - 2).max(1));
        }
    }

    /// Tells the rules, and the weapon and the tactics concerned, of everyone who has just left the fight.
    pub(super) fn mourn(&mut self, run: &mut Run) {
        while let Some(index) = self.fighters.iter().position(|fighter| !fighter.is_up() && !fighter.mourned) {
            self.fighters[index].mourned = true;
            let fighter = &self.fighters[index];
            let (source, weapon) = fighter.assailant;
            let event = self.event(words::KILLED, index, index).by(source).about(weapon).detail(fighter.tactics);
            let mut effects = Vec::new();
            for id in [weapon, fighter.tactics] {
                run.react(&Ringside::of(self), id, &event, &mut effects);
            }
            run.announce(event);
            self.apply(run, effects, None);
        }
    }

    /// The effects that do no damage.
    fn grant(&mut self, run: &mut Run, effect: &Effect) {
        let &Effect { kind, subject, amount, .. } = effect;
        if kind == words::PAY || kind == words::CHARGE {
            let purse = if subject == POINTS { &mut self.stakes.points } else { &mut self.stakes.money };
            *purse = (*purse + if kind == words::PAY { amount } else { -amount }).clamp(0.0, RICHEST);
        } else if kind == words::SPAWN && self.ending.is_none() {
            let team = self.index_of(effect.source).map_or(1, |source| self.fighters[source].team);
            if let Some(index) = self.summon(run, subject, &effect.stats, team, Some(Hex::at(effect.position))) {
                self.note(Line::new("joins", index));
            }
        }
        let Some(index) = self.index_of(effect.target).filter(|&index| self.fighters[index].is_up()) else { return };
        let (fighter, amount) = (&mut self.fighters[index], whole(amount));
        if kind == words::HEAL && amount.min(fighter.injury) > 0 {
            let healed = amount.min(fighter.injury);
            fighter.injury -= healed;
            self.note(Line::new("healed", index).amount(healed));
        } else if kind == FATIGUE && amount < 0 {
            fighter.half_fatigue = (fighter.half_fatigue + 2 * amount).max(0);
        } else if kind == FATIGUE {
            self.tire(run, index, amount);
        } else if kind == PUSH {
            self.knock_back(run, index, Hex::default().facing_to(Hex::at(effect.direction * 20.0)), amount);
        } else if kind == words::STATUS && subject == STUN && !fighter.raging {
            fighter.stunned = true;
            self.note(Line::new("stunned", index));
        } else if kind == words::STATUS && subject == SHOCK {
            fighter.coming_shock = fighter.coming_shock.max(amount.min(8));
        } else if kind == words::STATUS && subject == PRONE {
            self.fall(index);
        } else if kind == words::GIVE || kind == TAKE || kind == TRAIN {
            self.refit(run, index, effect);
        }
    }
}
