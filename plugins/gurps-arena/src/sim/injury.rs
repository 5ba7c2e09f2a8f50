//! What the loss of HP and FP does: shock, crippling, knockdown, unconsciousness and death.

use super::body::{self, Spot};
use super::critical::Critical;
use super::fight::Fight;
use super::fighter::Fate;
use super::hex::Facing;
use super::log::Line;
use super::posture::Posture;
use super::vocabulary::reason;
use crate::character::{Location, Rule, effect};
use crate::dice::{DamageType, Purpose, Roll, Target, Verdict};
use cabinet_sdk::Name;
use cabinet_sdk::game::Run;

/// HP lost to one blow.
#[derive(Debug, Clone, Copy, Default)]
pub struct Injury {
    pub amount: i32,
    pub spot: Spot,
    pub kind: DamageType,
    pub critical: Critical,
}

impl Fight {
    pub(super) fn injure(&mut self, run: &mut Run, index: usize, injury: Injury) {
        let Injury { amount, spot, critical, .. } = injury;
        if amount <= 0 {
            return;
        }
        let shock = self.shock(index, injury);
        self.lose_hp(run, index, amount);
        let fighter = &self.fighters[index];
        if !fighter.is_up() {
            return;
        }
        let (hp, male) = (fighter.max_hp(), fighter.sheet.male);
        let crippled = body::crippling(spot.location, hp).is_some_and(|least| amount >= least)
            || (spot.location == Location::Eye && 10 * amount > hp);
        if crippled {
            self.cripple(index, spot);
        }
        self.enrage(run, index);
        let major = 2 * amount > hp || crippled || critical == Critical::MajorWound;
        if !self.fighters[index].raging && (major || (shock > 0 && body::is_tender(spot.location))) {
            self.knock_down(run, index, major, body::knockdown(spot.location, male));
        }
        if self.fighters[index].aim.amount > 0 {
            let target = self.fighters[index].will_roll();
            if !self.check(run, Line::new("keep-aim", index), "will", target).succeeded() {
                self.fighters[index].aim.amount = 0;
            }
        }
        self.distract(run, index);
    }

    /// Adds the injury's shock to the next turn's, and returns it.
    fn shock(&mut self, index: usize, Injury { amount, spot, kind, critical }: Injury) -> i32 {
        let scaled = self.has(Rule::MortalWounds);
        let fighter = &mut self.fighters[index];
        if fighter.effect(effect::NO_SHOCK) > 0 || fighter.raging {
            return 0;
        }
        let groin = spot.location == Location::Groin && fighter.sheet.male && kind == DamageType::Crushing;
        let doubled = groin || critical == Critical::DoubleShock || fighter.effect(effect::DOUBLE_SHOCK) > 0;
        let times = if doubled { 2 } else { 1 };
        let shock = amount / if scaled { (fighter.max_hp() / 10).max(1) } else { 1 } * times;
        fighter.coming_shock = (fighter.coming_shock + shock).min(4 * times).max(fighter.coming_shock);
        shock
    }

    /// Takes the HP, and rolls against death at each multiple of HP below zero that the loss reaches.
    pub(super) fn lose_hp(&mut self, run: &mut Run, index: usize, amount: i32) {
        self.bloodied = self.second;
        let fighter = &mut self.fighters[index];
        let (before, was_reeling) = (fighter.hp(), fighter.is_reeling());
        fighter.injury = fighter.injury.saturating_add(amount).min(1_000_000);
        fighter.spent.injury = fighter.spent.injury.saturating_add(amount);
        let (after, hp) = (fighter.hp(), fighter.max_hp());
        if after <= -5 * hp {
            return self.put_out(index, if after <= -10 * hp { Fate::Destroyed } else { Fate::Dead }, "overkill");
        }
        if fighter.is_up() && before > 0 && after <= 0 {
            self.note(Line::new("spent", index));
        } else if fighter.is_up() && !was_reeling && fighter.is_reeling() {
            self.note(Line::new("reeling", index));
        }
        for _ in (1..=4).filter(|times| before > -times * hp && after <= -times * hp) {
            if !self.fighters[index].fate.is_some_and(Fate::is_death) {
                self.cheat_death(run, index);
            }
        }
    }

    fn cheat_death(&mut self, run: &mut Run, index: usize) {
        let fighter = &self.fighters[index];
        let hardy = fighter.effect(effect::SURVIVAL);
        let target = fighter.ht_roll().with(reason::TRAITS, hardy).with(reason::BERSERK, 4 * i32::from(fighter.raging));
        let already_dying = fighter.fate == Some(Fate::Dying);
        let roll = self.endure(run, "death", index, target);
        if !roll.succeeded() {
            let narrowly = roll.margin() >= -2 && roll.verdict == Verdict::Failure && !already_dying;
            self.put_out(
                index,
                if narrowly && self.has(Rule::MortalWounds) { Fate::Dying } else { Fate::Dead },
                "death",
            );
        } else if hardy > 0 && roll.margin() < hardy && roll.verdict == Verdict::Success && self.fighters[index].is_up()
        {
            self.put_out(index, Fate::Unconscious, "hard-to-kill");
        }
    }

    /// A HT roll with much at stake. Luck, once a fight, turns a failure into the best of three rolls.
    fn endure(&mut self, run: &mut Run, what: &str, index: usize, target: Target) -> Roll {
        let mut roll = self.check(run, Line::new(what, index), "ht", target.clone());
        let fighter = &mut self.fighters[index];
        if !roll.succeeded() && fighter.effect(effect::LUCK) > 0 && !std::mem::replace(&mut fighter.luck_used, true) {
            self.note(Line::new("luck", index));
            for _ in 0..2 {
                if !roll.succeeded() {
                    let again = self.check(run, Line::new(what, index), "ht", target.clone());
                    roll = if again.total() < roll.total() { again } else { roll };
                }
            }
        }
        roll
    }

    fn knock_down(&mut self, run: &mut Run, index: usize, major: bool, location: i32) {
        let fighter = &self.fighters[index];
        let target = fighter.ht_roll().with(reason::TRAITS, fighter.effect(effect::KNOCKDOWN));
        let target = target.with(reason::LOCATION, if major { location } else { 0 });
        let roll = self.endure(run, if major { "major-wound" } else { "knockdown" }, index, target);
        if roll.succeeded() {
            return;
        }
        if roll.margin() <= -5 || roll.verdict == Verdict::CriticalFailure {
            return self.put_out(index, Fate::Unconscious, "knockout");
        }
        let fighter = &mut self.fighters[index];
        (fighter.stunned, fighter.posture, fighter.aim.amount) = (true, Posture::Lying, 0);
        self.disarm(index);
    }

    /// The roll of a turn spent acting or defending at 0 HP or less. Returns whether the fighter is still up.
    pub(super) fn stay_conscious(&mut self, run: &mut Run, index: usize) -> bool {
        let fighter = &self.fighters[index];
        if fighter.is_up() && fighter.hp() <= 0 {
            let target = (fighter.ht_roll().with(reason::TRAITS, fighter.effect(effect::CONSCIOUSNESS)))
                .with(reason::WOUNDS, fighter.hp() / fighter.max_hp())
                .with(reason::BERSERK, 4 * i32::from(fighter.raging));
            if !self.endure(run, "conscious", index, target).succeeded() {
                self.put_out(index, Fate::Unconscious, "faint");
            }
        }
        self.fighters[index].is_up()
    }

    fn enrage(&mut self, run: &mut Run, index: usize) {
        let fighter = &self.fighters[index];
        let control = fighter.effect(effect::BERSERK);
        if control > 0 && !fighter.raging && 4 * fighter.spent.injury > fighter.max_hp() {
            let target = Target::new(control, Purpose::Defense);
            if !self.check(run, Line::new("berserk", index), "self-control", target).succeeded() {
                let fighter = &mut self.fighters[index];
                (fighter.raging, fighter.stunned, fighter.coming_shock) = (true, false, 0);
            }
        }
    }

    pub(super) fn distract(&mut self, run: &mut Run, index: usize) {
        if self.fighters[index].concentration > 0 && self.fighters[index].is_up() {
            let target = self.fighters[index].will_roll().with(reason::DISTRACTED, -3);
            if !self.check(run, Line::new("keep-focus", index), "will", target).succeeded() {
                self.fighters[index].concentration = 0;
            }
        }
    }

    pub(super) fn cripple(&mut self, index: usize, spot: Spot) {
        self.note(Line::new("crippled", index).spot(Some(spot)));
        let fighter = &mut self.fighters[index];
        match spot.location {
            Location::Eye => fighter.blind_eyes = (fighter.blind_eyes + 1).min(2),
            Location::Leg | Location::Foot => {
                fighter.lame = true;
                self.fall(index);
            }
            _ => {
                let held_in_it = spot.left == fighter.is_left_handed() || fighter.needs_both_hands(fighter.hands.held);
                fighter.hands.crippled[usize::from(spot.left)] = true;
                if held_in_it {
                    self.disarm(index);
                }
            }
        }
    }

    pub(super) fn disarm(&mut self, index: usize) {
        let hex = self.fighters[index].place.hex;
        if let item @ Some(_) = self.fighters[index].let_go(Some(hex)) {
            self.note(Line::new("dropped", index).item(item));
        }
    }

    pub(super) fn fall(&mut self, index: usize) {
        if std::mem::replace(&mut self.fighters[index].posture, Posture::Lying) != Posture::Lying {
            self.note(Line::new("falls", index));
        }
    }

    /// Pushes a fighter as far as there is room, with a roll to stay up.
    pub(super) fn knock_back(&mut self, run: &mut Run, index: usize, way: Facing, yards: i32) {
        if yards <= 0 {
            return;
        }
        for _ in 0..yards.min(64) {
            let next = self.fighters[index].place.hex.neighbour(way);
            if self.is_free(next) {
                self.fighters[index].place.hex = next;
            }
        }
        let fighter = &self.fighters[index];
        if fighter.is_up() && fighter.posture != Posture::Lying {
            let target = Target::new(fighter.build.balance, Purpose::Defense).with(reason::KNOCKBACK, 1 - yards);
            if !self.check(run, Line::new("knockback", index).amount(yards), "dx", target).succeeded() {
                self.fighters[index].posture = Posture::Lying;
            }
        }
    }

    /// Spends FP. Each one lost at zero or below also costs a HP.
    pub(super) fn tire(&mut self, run: &mut Run, index: usize, fp: i32) {
        let fighter = &mut self.fighters[index];
        let halves = match fighter.effect(effect::STAMINA) {
            _ if !fighter.tires() => 0,
            1.. => fp,
            0 => 2 * fp,
            _ => 4 * fp,
        };
        let before = fighter.fp();
        fighter.half_fatigue += halves;
        let (lost, hurt) = (before - fighter.fp(), before.min(0) - fighter.fp().min(0));
        fighter.half_fatigue = fighter.half_fatigue.min(4 * fighter.max_fp());
        let exhausted = fighter.fp() <= -fighter.max_fp();
        if lost > 0 {
            self.note(Line::new("fatigue", index).amount(lost));
        }
        if hurt > 0 {
            self.note(Line::new("overexerted", index).amount(hurt));
            self.lose_hp(run, index, hurt);
        }
        if exhausted && self.fighters[index].is_up() {
            self.put_out(index, Fate::Unconscious, "exhaustion");
        }
    }

    /// A critical failure under extra effort.
    pub(super) fn strain(&mut self, run: &mut Run, index: usize) {
        self.note(Line::new("overexerted", index).amount(1));
        self.lose_hp(run, index, 1);
    }

    /// The message `cause-<cause>` tells the player why.
    pub(super) fn put_out(&mut self, index: usize, fate: Fate, cause: &str) {
        let fighter = &mut self.fighters[index];
        if fighter.fate == Some(fate) {
            return;
        }
        (fighter.fate, fighter.cause, fighter.posture) = (Some(fate), Name::new(cause), Posture::Lying);
        fighter.let_go(Some(fighter.place.hex));
        self.note(Line::new("out", index).subject("fate", fate.key()));
    }
}
