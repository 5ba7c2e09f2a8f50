//! One attack, from the roll to hit through the defense to the blow that lands.

use super::attack::Stand;
use super::body::{self, Spot};
use super::critical::{Critical, three_dice};
use super::defense::{Defense, DefenseKind};
use super::effects::Blow;
use super::fight::{Act, Beat, Fight, Step};
use super::fighter::Retreat;
use super::hex::{Arc, Hex};
use super::log::Line;
use super::order::{Effort, Guard, Order};
use super::vocabulary::{DEFENDED, MISSED, reason};
use crate::character::{Location, Muscle, Rule};
use crate::dice::{Purpose, Roll, Target, Verdict};
use cabinet_sdk::game::Run;
use cabinet_sdk::{Event, words};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Delivery {
    #[default]
    Melee,
    Thrown,
    SmallThrown,
    Missile,
    Bullet,
}

/// An attack on its way, as the defender meets it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exchange {
    pub attacker: usize,
    pub defender: usize,
    pub attack: usize,
    pub from: Hex,
    pub arc: Arc,
    pub delivery: Delivery,
    pub swung_weapon: bool,
    pub flail: bool,
    pub deceptive: i32,
    pub feint: i32,
    /// At half-damage range or beyond.
    pub halved: bool,
    pub roll: Roll,
    /// None leaves the location to the dice.
    pub spot: Option<Spot>,
    /// How many blows or shots are still going to land.
    pub hits: i32,
    /// The first try of a Double Defense, once it has failed.
    pub tried: Option<DefenseKind>,
    /// The latest defense rolled.
    pub reply: Option<DefenseKind>,
    pub botched: Option<Defense>,
    /// A critical success on the defense.
    pub outclassed: bool,
}

/// How many of `shots` a roll that succeeded by `margin` puts on the target.
pub fn hits(shots: i32, margin: i32, recoil: i32) -> i32 {
    shots.min(1 + margin.max(0) / recoil.max(1))
}

/// Whether the roll missed a place next to the torso by exactly one.
pub fn strays_to_torso(order: &Order, total: i32, level: i32) -> bool {
    !order.anywhere && body::near_torso(order.spot.location) && total == level + 1 && total < 17
}

impl Fight {
    /// The attack that an order makes from `stand`, before any roll.
    pub fn exchange(&self, attacker: usize, defender: usize, order: &Order, stand: Stand) -> Exchange {
        let (fighter, foe, from) = (&self.fighters[attacker], &self.fighters[defender], stand.place.hex);
        let at = self.seen_at(attacker, defender);
        let arc = match at.arc(foe.place.facing, from) {
            // Whoever was seen running round counts as being at the side.
            Arc::Back if at.arc(foe.place.facing, fighter.origin) == Arc::Front => Arc::Right,
            arc => arc,
        };
        let mode = fighter.mode(order.attack);
        let shot = mode.and_then(|mode| mode.shot);
        let delivery = match shot {
            None => Delivery::Melee,
            Some(shot) if shot.firearm => Delivery::Bullet,
            Some(shot) if !shot.thrown => Delivery::Missile,
            Some(_) if mode.is_some_and(|mode| mode.shape.as_str() == "knife") => Delivery::SmallThrown,
            Some(_) => Delivery::Thrown,
        };
        Exchange {
            attacker,
            defender,
            attack: order.attack,
            from,
            arc,
            delivery,
            swung_weapon: mode.is_some_and(|mode| mode.item.is_some() && mode.muscle == Some(Muscle::Swing)),
            flail: mode.is_some_and(|mode| mode.flail),
            deceptive: order.deceptive.into(),
            feint: fighter.feint.on(defender),
            halved: shot.is_some_and(|shot| from.distance(at) >= shot.half_range),
            spot: Some(order.spot).filter(|_| !order.anywhere),
            ..Exchange::default()
        }
    }

    /// The torso, unless the campaign has hit locations.
    pub(super) fn locate(&self, spot: Spot) -> Spot {
        if self.has(Rule::HitLocations) { spot } else { Spot::default() }
    }

    pub(super) fn strike(&mut self, run: &mut Run, index: usize, earlier: u32) {
        let fighter = &self.fighters[index];
        if !fighter.is_up() || fighter.stunned {
            return;
        }
        let (order, stand) = (fighter.order, Stand { place: fighter.place, posture: fighter.posture });
        let (Ok(foe), Some(mode)) = (self.target_of(index, &order), fighter.mode(order.attack)) else { return };
        if self.vet_attack(index, &order, stand).is_err() {
            return self.note(Line::new("lost-attack", index));
        }
        let (shot, weapon) = (mode.shot, mode.weapon);
        let shots = shot.map_or(1, |shot| self.shots(fighter, shot));
        let mut exchange = self.exchange(index, foe, &order, stand);
        let target = self.attack_roll(index, foe, &order, stand, earlier);
        let aimed = exchange.spot.filter(|spot| spot.location != Location::Torso);
        let line = Line::new("attack", index).other(foe).attack(order.attack).spot(aimed);
        let roll = self.check(run, line, "skill", target);
        exchange.roll = roll;
        if roll.succeeded() {
            exchange.hits = hits(shots, roll.margin(), shot.map_or(1, |shot| shot.recoil));
        } else if strays_to_torso(&order, roll.total(), roll.level) {
            (exchange.hits, exchange.spot) = (1, Some(Spot::default()));
            self.note(Line::new("strayed", index));
        }
        if order.effort == Effort::Mighty || (order.effort == Effort::Flurry && earlier < 2) {
            self.tire(run, index, 1);
        }
        let way = (self.fighters[foe].place.hex.position() - stand.place.hex.position()).normalize_or_zero();
        run.announce(self.event(words::ATTACKED, index, foe).about(weapon).along(way).at(stand.place.hex.position()));
        let fighter = &mut self.fighters[index];
        fighter.tally.attacks += 1;
        fighter.tally.hits += u32::from(exchange.hits > 0);
        let defended = exchange.hits > 0 && roll.verdict != Verdict::CriticalSuccess;
        self.agenda.push(if defended { Step::Defend(exchange) } else { Step::Release(exchange) });
        self.show(Act::WindUp, &exchange, 32);
    }

    fn show(&mut self, act: Act, exchange: &Exchange, ticks: u32) {
        let &Exchange { attacker, defender, attack, reply, hits, .. } = exchange;
        self.beat = Beat { act, actor: attacker, other: defender, attack, reply, landed: hits > 0, ticks, left: ticks };
    }

    pub(super) fn event(&self, kind: cabinet_sdk::Word, source: usize, target: usize) -> Event {
        let (source, target) = (&self.fighters[source], &self.fighters[target]);
        Event::new(kind).by(source.id).to(target.id).at(target.place.hex.position())
    }

    pub(super) fn defend(&mut self, run: &mut Run, mut exchange: Exchange, defense: Option<Defense>) {
        let index = exchange.defender;
        let options = self.defenses(&exchange);
        let Some(chosen) = options.iter().find(|option| Some(option.defense) == defense) else {
            if exchange.tried.is_none() {
                self.note(Line::new(self.why_defenseless(&exchange, options.is_empty()), index));
            }
            return self.agenda.push(Step::Release(exchange));
        };
        let (defense, mut target) = (chosen.defense, chosen.target.clone());
        if let Some(level) = self.fighters[index].build.acrobatics.filter(|_| defense.acrobatic) {
            let line = Line::new("acrobatics", index);
            let tumbled = self.check(run, line, "skill", Target::new(level, Purpose::Skill)).succeeded();
            target.add(reason::ACROBATICS, if tumbled { 2 } else { -2 });
        }
        let line = Line::new(&format!("defense-{}", defense.kind.key()), index).other(exchange.attacker);
        let roll = self.check(run, line, defense.kind.key(), target);
        self.spend(&exchange, defense);
        exchange.reply = Some(defense.kind);
        match roll.verdict {
            Verdict::CriticalSuccess => (exchange.hits, exchange.outclassed) = (0, true),
            Verdict::Success if defense.kind == DefenseKind::Dodge => exchange.hits -= 1 + roll.margin().max(0),
            Verdict::Success => exchange.hits -= 1,
            Verdict::Failure => {}
            Verdict::CriticalFailure => exchange.botched = Some(defense),
        }
        if defense.feverish {
            self.tire(run, index, 1);
        }
        let again = !roll.succeeded() && exchange.tried.is_none() && self.fighters[index].order.guards(Guard::Double);
        exchange.tried = Some(defense.kind);
        self.agenda.push(if again { Step::Defend(exchange) } else { Step::Release(exchange) });
    }

    /// The key of the log line for a blow that meets no defense.
    pub fn why_defenseless(&self, exchange: &Exchange, forced: bool) -> &'static str {
        match exchange.arc {
            _ if !forced => "no-defense",
            _ if self.fighters[exchange.defender].order.maneuver == super::Maneuver::AllOutAttack => "wide-open",
            Arc::Back => "from-behind",
            _ => "no-defense",
        }
    }

    fn spend(&mut self, exchange: &Exchange, defense: Defense) {
        let (index, turn) = (exchange.defender, self.turns);
        let behind = self.retreat_hex(exchange).filter(|_| defense.give_ground);
        let fighter = &mut self.fighters[index];
        let spent = &mut fighter.spent;
        *[&mut spent.dodges, &mut spent.parries, &mut spent.hand_parries, &mut spent.blocks][defense.kind as usize] +=
            1;
        spent.acrobatics |= defense.acrobatic;
        if let Some(behind) = behind {
            spent.retreat = Some(Retreat { foe: exchange.attacker, from: fighter.place.hex, turn });
            fighter.place.hex = behind;
        } else if defense.give_ground {
            fighter.posture = super::Posture::Lying;
        }
        if std::mem::take(&mut fighter.aim.amount) > 0 {
            self.note(Line::new("aim-lost", index));
        }
    }

    pub(super) fn release(&mut self, exchange: Exchange) {
        let distance = exchange.from.distance(self.fighters[exchange.defender].place.hex) as u32;
        self.show(Act::Release, &exchange, if exchange.delivery == Delivery::Melee { 8 } else { 8 + distance });
        self.agenda.push(Step::Land(exchange));
    }

    pub(super) fn land(&mut self, run: &mut Run, exchange: &Exchange) {
        let &Exchange { attacker, defender, attack, roll, .. } = exchange;
        let Some(weapon) = self.fighters[attacker].mode(attack).map(|mode| mode.weapon) else { return };
        let (lines, at) = (self.log.count(), self.fighters[defender].place.hex);
        if exchange.hits <= 0 {
            let kind = if exchange.reply.is_some() { DEFENDED } else { MISSED };
            let how = exchange.reply.map_or("", DefenseKind::key);
            run.announce(self.event(kind, attacker, defender).about(weapon).detail(how));
        }
        self.fighters[attacker].tally.landed += u32::from(exchange.hits > 0);
        let dice = self.damage_dice(attacker, &self.fighters[attacker].order);
        for nth in 0..exchange.hits {
            let critical = match roll.verdict {
                Verdict::CriticalSuccess if nth == 0 => self.critical_hit(run, attacker, roll),
                _ => Critical::None,
            };
            let spot = exchange.spot.unwrap_or_else(|| {
                let spot = Spot::rolled(three_dice(run), exchange.arc == Arc::Back);
                let either = matches!(spot.location, Location::Hand | Location::Foot);
                Spot { left: if either { run.rng().chance(0.5) } else { spot.left }, ..spot }
            });
            self.deal(run, &Blow { attacker, defender, attack, spot, critical, halved: exchange.halved }, dice);
        }
        self.follow_through(run, exchange, at);
        self.settle_defense(run, exchange);
        let eventful = (self.log.count() - lines).min(5) as u32;
        self.show(Act::Impact, exchange, 34 + 16 * eventful);
    }

    fn critical_hit(&mut self, run: &mut Run, attacker: usize, roll: Roll) -> Critical {
        let table = self.has(Rule::CriticalTables).then(|| three_dice(run));
        let critical = table.map_or(Critical::plain(roll.total()), Critical::rolled);
        self.note(Line::new("critical", attacker).subject("critical", critical.key()).amount(table.unwrap_or(0)));
        critical
    }

    /// What the attack leaves the attacker with: an empty bow, an empty hand, or worse.
    fn follow_through(&mut self, run: &mut Run, exchange: &Exchange, target: Hex) {
        let index = exchange.attacker;
        let Some(mode) = self.fighters[index].mode(exchange.attack).cloned() else { return };
        let shots = mode.shot.map_or(0, |shot| self.shots(&self.fighters[index], shot));
        let fighter = &mut self.fighters[index];
        fighter.aim.amount = 0;
        if let Some(item) = fighter.hands.held.filter(|held| mode.item == Some(*held)) {
            fighter.spent.swung = true;
            fighter.hands.unready |= mode.unready_after;
            match mode.shot {
                Some(shot) if shot.thrown => drop(fighter.let_go(Some(target))),
                Some(shot) => {
                    let magazine = fighter.hands.magazines.entry(item).or_default();
                    magazine.fired += shots;
                    if magazine.fired >= shot.shots {
                        (magazine.fired, magazine.reloading) = (0, shot.reload);
                    }
                }
                None => {}
            }
        }
        let botched = exchange.roll.verdict == Verdict::CriticalFailure;
        if botched && matches!(fighter.order.effort, Effort::Mighty | Effort::Flurry) {
            self.strain(run, index);
        }
        if self.has(Rule::CriticalTables) && (botched || (exchange.outclassed && mode.shot.is_none())) {
            self.fumble(run, index, Some(exchange.attack));
        }
        let fighter = &self.fighters[index];
        let missed = exchange.hits <= 0 && exchange.reply.is_none();
        if missed && mode.shape.as_str() == "foot" && fighter.posture.on_feet() {
            let target = Target::new(fighter.figures().dx, Purpose::Defense).with(reason::SHOCK, -fighter.shock);
            if !self.check(run, Line::new("kick-balance", index), "dx", target).succeeded() {
                self.fall(index);
            }
        }
    }

    /// What having defended costs: a botch, concentration, and the roll that a badly hurt fighter had put off.
    fn settle_defense(&mut self, run: &mut Run, exchange: &Exchange) {
        let index = exchange.defender;
        if exchange.reply.is_none() || !self.fighters[index].is_up() {
            return;
        }
        if exchange.botched.is_some_and(|defense| defense.feverish) {
            self.strain(run, index);
        }
        match exchange.botched.filter(|_| self.has(Rule::CriticalTables)).map(|defense| defense.kind) {
            Some(DefenseKind::Dodge) => self.fall(index),
            Some(DefenseKind::Block) => {
                self.fighters[index].hands.shield_unready = true;
                self.note(Line::new("shield-unready", index));
            }
            Some(DefenseKind::Parry) => self.fumble(run, index, self.fighters[index].parrying_mode().map(|it| it.0)),
            Some(DefenseKind::Hand) => self.fumble(run, index, None),
            None => {}
        }
        if exchange.hits <= 0 {
            self.distract(run, index);
        }
        if std::mem::take(&mut self.fighters[index].spent.owes_roll) {
            self.stay_conscious(run, index);
        }
    }
}
