//! A fighter's turn: its start, the maneuver carried out, interruptions by those who wait, and its end.

use super::attack::Stand;
use super::fight::{Act, Fight, Step, whole};
use super::fighter::{AttackEdge, Edge, Fate, Focus, Spent};
use super::log::Line;
use super::movement::Place;
use super::order::{Assault, Maneuver, Order, Task, Why};
use super::vocabulary::{BLOCK, CONCENTRATED, DICE, DODGE, PARRY, SKILL, TURN_STARTED, reason};
use super::world::Ringside;
use crate::character::effect;
use crate::dice::{Purpose, Target, Verdict};
use cabinet_sdk::game::Run;
use cabinet_sdk::{Stats, Word, words};

impl Fight {
    pub(super) fn begin_turn(&mut self, run: &mut Run, index: usize) {
        self.turns += 1;
        let fighter = &mut self.fighters[index];
        if fighter.spent.waited {
            (fighter.aim.amount, fighter.evaluation.amount, fighter.feint.amount) = (0, 0, 0);
        }
        fighter.spent = Spent { dazed: fighter.stunned, ..Spent::default() };
        fighter.shock = std::mem::take(&mut fighter.coming_shock);
        fighter.order = Order { target: fighter.order.target, ..Order::default() };
        fighter.origin = fighter.place.hex;
        let control = fighter.effect(effect::COWARDICE);
        if control > 0 && !fighter.steeled && !fighter.stunned {
            let target = Target::new(control, Purpose::Defense).with(reason::DANGER, -5);
            let steeled = self.check(run, Line::new("cowardice", index), "self-control", target).succeeded();
            (self.fighters[index].steeled, self.fighters[index].spent.cowed) = (steeled, !steeled);
        }
        run.announce(self.event(TURN_STARTED, index, index).amount(self.second.into()));
        self.agenda.extend([Step::EndTurn(index), Step::Decide(index)]);
        self.pause(Act::Rest, index, 12);
        self.take_stock(run);
    }

    /// Asks weapons and modifiers what they add to everybody's figures.
    pub fn take_stock(&mut self, run: &mut Run) {
        let world = Ringside::of(self);
        let edges: Vec<Edge> = (0..self.fighters.len()).map(|index| self.edge(run, &world, index)).collect();
        self.fighters.iter_mut().zip(edges).for_each(|(fighter, edge)| fighter.edge = edge);
    }

    fn edge(&self, run: &mut Run, world: &Ringside, index: usize) -> Edge {
        let fighter = &self.fighters[index];
        let (figures, handicap) = (fighter.figures(), fighter.handicap);
        let attacks = (0..figures.attacks.len()).map(|attack| {
            let plain = self.weapon_figures(run, index, attack);
            let mut stats = plain.clone();
            run.figures(world, figures.attacks[attack].weapon, fighter.id, &mut stats);
            let gain = |stat: Word| whole(stats.get(stat) - plain.get(stat));
            // A modifier on `parry` reaches every parry through the fighter's own edge, so it is taken out here.
            let shared = whole(run.modified(fighter.id, PARRY, plain.get(PARRY)) - plain.get(PARRY));
            AttackEdge {
                skill: gain(SKILL) + handicap.skill,
                damage: gain(words::DAMAGE) + handicap.damage,
                parry: gain(PARRY) - shared,
            }
        });
        let attacks = attacks.collect();
        let gain = |stat: Word, base: i32| whole(run.modified(fighter.id, stat, base.into()) - f64::from(base));
        let parry = fighter.parrying_mode().and_then(|(_, mode)| mode.parry).unwrap_or(figures.bare_parry().score);
        let torso = figures.protection(Default::default(), Default::default()).dr;
        Edge {
            dodge: gain(DODGE, fighter.dodge()),
            parry: gain(PARRY, parry),
            block: gain(BLOCK, figures.shield.map_or(0, |shield| shield.block)),
            speed: gain(words::SPEED, figures.movement(0)) + handicap.speed,
            armor: gain(words::ARMOR, torso) + handicap.armor,
            attacks,
        }
    }

    /// A weapon's stats as its behaviour gets them: the entry's, and this fighter's level and mean damage with it.
    pub(super) fn weapon_figures(&self, run: &Run, index: usize, attack: usize) -> Stats {
        let Some(mode) = self.fighters[index].mode(attack) else { return Stats::new() };
        let stats = run.content().get(mode.weapon).map(|entry| entry.stats().clone()).unwrap_or_default();
        (stats.with(words::DAMAGE, mode.damage.mean()).with(DICE, mode.damage.count.into()))
            .with(SKILL, mode.level.into())
            .with(PARRY, mode.parry.unwrap_or(0).into())
    }

    pub(super) fn decide(&mut self, run: &mut Run, index: usize) {
        let fighter = &self.fighters[index];
        if !fighter.is_up() {
            return;
        }
        let mut effects = Vec::new();
        let order =
            if fighter.stunned { Order::default() } else { self.advise(run, index, fighter.tactics, &mut effects) };
        match self.vet(index, &order) {
            Ok(path) => self.carry_out(run, index, order, path),
            Err(_) => self.carry_out(run, index, Order::default(), Vec::new()),
        }
        self.apply(run, effects, None);
    }

    /// A player's answer to [`Prompt::Order`](super::Prompt::Order).
    pub fn command(&mut self, run: &mut Run, order: Order) -> Result<(), Why> {
        let Some(super::Prompt::Order(index)) = self.prompt() else { return Err("why-not-your-turn") };
        let path = self.vet(index, &order)?;
        self.agenda.pop();
        self.carry_out(run, index, order, path);
        Ok(())
    }

    fn carry_out(&mut self, run: &mut Run, index: usize, mut order: Order, path: Vec<Place>) {
        if let (Maneuver::Ready, Task::Draw(item)) = (order.maneuver, order.task)
            && self.fast_draw(run, index, Some(item))
        {
            self.ready(run, index, order.task);
            return self.agenda.push(Step::Decide(index));
        }
        self.note(Line::new("maneuver", index).subject("maneuver", order.maneuver.key()));
        self.pause(Act::Rest, index, if path.is_empty() && !order.maneuver.strikes() { 26 } else { 1 });
        if order.maneuver == Maneuver::DoNothing {
            self.fighters[index].spent.owes_roll = self.fighters[index].hp() <= 0;
            return;
        }
        if !self.stay_conscious(run, index) || !self.push_on(run, index) {
            return self.pause(Act::Rest, index, 70);
        }
        let control = self.fighters[index].effect(effect::OVERCONFIDENCE);
        if order.maneuver == Maneuver::AllOutDefense && control > 0 {
            let target = Target::new(control, Purpose::Defense);
            if !self.check(run, Line::new("overconfidence", index), "self-control", target).succeeded() {
                order.maneuver = Maneuver::Move;
            }
        }
        let fighter = &mut self.fighters[index];
        fighter.order = order;
        if let Some(posture) = order.posture.filter(|posture| *posture != fighter.posture) {
            fighter.posture = posture;
            self.note(Line::new("posture", index).subject("posture", posture.key()));
        }
        let walk = path.into_iter().flat_map(|place| [Step::Walk(index, place), Step::Provoke(index)]);
        let provokes = (order.maneuver.strikes() || order.maneuver == Maneuver::Feint).then_some(Step::Provoke(index));
        let action = provokes.into_iter().chain(self.action(index));
        let steps: Vec<Step> =
            if order.steps_after() { action.chain(walk).collect() } else { walk.chain(action).collect() };
        self.agenda.extend(steps.into_iter().rev());
    }

    fn action(&self, index: usize) -> Vec<Step> {
        let order = &self.fighters[index].order;
        let blows = if order.maneuver.strikes() { self.blows(index, order) } else { 0 };
        [Step::Act(index)].into_iter().chain((0..blows).map(|earlier| Step::Strike(index, earlier))).collect()
    }

    /// At 0 FP or less, anything but Do Nothing takes a Will roll.
    fn push_on(&mut self, run: &mut Run, index: usize) -> bool {
        let target = self.fighters[index].will_roll();
        if self.fighters[index].fp() <= 0 && !self.check(run, Line::new("push-on", index), "will", target).succeeded() {
            self.put_out(index, Fate::Collapsed, "exhaustion");
        }
        self.fighters[index].is_up()
    }

    pub(super) fn walk(&mut self, run: &mut Run, index: usize, place: Place) {
        let fighter = &self.fighters[index];
        let planned = fighter.order.posture.unwrap_or(fighter.posture);
        let floored = fighter.posture == super::Posture::Lying && self.beat.act == Act::Impact;
        let mut rest = self.agenda.iter().filter_map(|step| match step {
            Step::Walk(walker, place) if *walker == index => Some(place.hex),
            _ => None,
        });
        let end = rest.next().unwrap_or(place.hex);
        let taken = self.standing_at(end).is_some_and(|other| other != index) || !self.map.ground(place.hex).is_open();
        let thrown_off = fighter.place.hex.distance(place.hex) > 1 || planned != fighter.posture || floored;
        if !fighter.is_up() || fighter.stunned || taken || thrown_off {
            return self.agenda.retain(|step| !matches!(step, Step::Walk(walker, _) if *walker == index));
        }
        let moved = std::mem::replace(&mut self.fighters[index].place, place).hex != place.hex;
        run.collect(self.fighters[index].id, place.hex.position(), 0.6);
        self.pause(if moved { Act::Walk } else { Act::Rest }, index, 10);
    }

    /// Sets off the first Wait that `mover` has come within reach of. The others get their chance after it.
    pub(super) fn provoke(&mut self, mover: usize) {
        let (id, hex) = (self.fighters[mover].id, self.fighters[mover].place.hex);
        // Someone passing through an ally's hex cannot be stopped there.
        let sharing = self.fighters.iter().any(|other| other.id != id && other.is_up() && other.place.hex == hex);
        let response = |index: usize| {
            let waiter = &self.fighters[index];
            let order = Order { maneuver: waiter.order.response, target: id, to: None, posture: None, ..waiter.order };
            let waits = waiter.order.maneuver == Maneuver::Wait && !waiter.stunned && !sharing;
            let near = order.maneuver != Maneuver::Ready || waiter.place.hex.distance(hex) <= 1;
            let ahead = waiter.place.hex.arc(waiter.place.facing, hex) == super::Arc::Front;
            (waits && near && ahead && self.vet_action(index, &order).is_ok()).then_some((index, order))
        };
        let Some((index, order)) = self.foes(mover).filter(|_| self.fighters[mover].is_up()).find_map(response) else {
            return;
        };
        self.fighters[index].order = order;
        self.note(Line::new("interrupts", index).other(mover).subject("maneuver", order.maneuver.key()));
        self.agenda.push(Step::Provoke(mover));
        let steps = self.action(index);
        self.agenda.extend(steps.into_iter().rev());
    }

    pub(super) fn act(&mut self, run: &mut Run, index: usize) {
        let fighter = &self.fighters[index];
        let order = fighter.order;
        if !fighter.is_up() || fighter.stunned {
            return;
        }
        let foe = self.target_of(index, &order);
        let fighter = &mut self.fighters[index];
        match (order.maneuver, foe) {
            (Maneuver::Aim, Ok(foe)) => {
                fighter.aim = Focus { foe, amount: (fighter.aim.on(foe) + 1).min(3) };
                let line = Line::new("aims", index).other(foe).amount(fighter.aim.amount);
                self.note(line);
            }
            (Maneuver::Evaluate, Ok(foe)) => {
                fighter.evaluation = Focus { foe, amount: (fighter.evaluation.on(foe) + 1).min(3) };
                let line = Line::new("evaluates", index).other(foe).amount(fighter.evaluation.amount);
                self.note(line);
            }
            (Maneuver::Concentrate, _) => {
                fighter.concentration += 1;
                let seconds = fighter.concentration;
                run.announce(self.event(CONCENTRATED, index, index).amount(seconds.into()));
            }
            (Maneuver::Ready, _) if self.tasks(index).contains(&order.task) => self.ready(run, index, order.task),
            (maneuver, Ok(foe)) if maneuver == Maneuver::Feint || order.is_all_out(Assault::Feint) => {
                self.feint(run, index, foe);
            }
            _ => {}
        }
    }

    /// The two rolls of a feint: the feinter's, and the foe's against it.
    pub fn feint_rolls(&self, index: usize, foe: usize, order: &Order, stand: Stand) -> [Target; 2] {
        let own = self.attack_roll(index, foe, &Order { maneuver: Maneuver::Feint, ..*order }, stand, 0);
        [own, Target::new(self.fighters[foe].build.wariness, Purpose::Defense)]
    }

    fn feint(&mut self, run: &mut Run, index: usize, foe: usize) {
        let fighter = &self.fighters[index];
        let (order, stand) = (fighter.order, Stand { place: fighter.place, posture: fighter.posture });
        if self.vet_attack(index, &Order { maneuver: Maneuver::Feint, ..order }, stand).is_err() {
            return self.note(Line::new("lost-attack", index));
        }
        let [own, theirs] = self.feint_rolls(index, foe, &order, stand);
        let own = self.check(run, Line::new("feint", index).other(foe), "skill", own);
        let mut penalty = 0;
        if own.succeeded() {
            let theirs = self.check(run, Line::new("read-feint", foe), "skill", theirs);
            penalty = (own.margin() - if theirs.succeeded() { theirs.margin().max(0) } else { 0 }).max(0);
            self.note(Line::new("feinted", foe).other(index).amount(penalty));
        }
        self.fighters[index].feint = Focus { foe, amount: penalty };
        self.pause(Act::WindUp, index, 44);
        (self.beat.other, self.beat.attack) = (foe, order.attack);
    }

    /// Rolls Fast-Draw for a weapon, or with none for an arrow, if the fighter has the skill.
    fn fast_draw(&mut self, run: &mut Run, index: usize, item: Option<usize>) -> bool {
        let fighter = &self.fighters[index];
        let shape = fighter.modes_of(item.or(fighter.hands.held)).next().map_or("", |(_, mode)| mode.shape.as_str());
        let skill = match (shape, item) {
            ("bow" | "crossbow", None) => "gurps-arena:skill-fast-draw-arrow",
            ("knife", Some(_)) => "gurps-arena:skill-fast-draw-knife",
            ("sword" | "rapier", Some(_)) => "gurps-arena:skill-fast-draw-sword",
            _ => return false,
        };
        let Some(level) = fighter.figures().trained(skill) else { return false };
        let target = Target::new(level, Purpose::Skill).with(reason::SHOCK, -fighter.shock);
        let verdict = self.check(run, Line::new("fast-draw", index), "skill", target).verdict;
        matches!(verdict, Verdict::Success | Verdict::CriticalSuccess)
    }

    fn ready(&mut self, run: &mut Run, index: usize, task: Task) {
        let fighter = &self.fighters[index];
        let whole_reload = fighter.modes_of(fighter.hands.held).find_map(|(_, mode)| mode.shot).map(|shot| shot.reload);
        let starting = task == Task::Reload && whole_reload == Some(fighter.magazine().reloading);
        let saved = i32::from(starting && self.fast_draw(run, index, None));
        let fighter = &mut self.fighters[index];
        let (what, amount) = match task {
            Task::Recover => {
                fighter.hands.unready = false;
                ("readies", 0)
            }
            Task::Shield => {
                fighter.hands.shield_unready = false;
                ("readies-shield", 0)
            }
            Task::Reload => {
                let magazine = fighter.hands.magazines.entry(fighter.hands.held.unwrap_or(0)).or_default();
                magazine.reloading = (magazine.reloading - 1 - saved).max(0);
                ("reloads", magazine.reloading)
            }
            Task::Grip(reach) => {
                fighter.hands.grip = reach;
                ("regrips", reach)
            }
            Task::Draw(item) => {
                fighter.let_go(Some(fighter.place.hex));
                fighter.take_up(Some(item));
                ("readies", 0)
            }
            Task::PickUp(item) => {
                fighter.pick_up(item);
                ("picks-up", 0)
            }
        };
        let line = Line::new(what, index).item(fighter.hands.held).amount(amount);
        self.note(line);
    }

    pub(super) fn end_turn(&mut self, run: &mut Run, index: usize) {
        let fighter = &mut self.fighters[index];
        let maneuver = fighter.order.maneuver;
        let waits = maneuver == Maneuver::Wait;
        fighter.spent.waited = waits;
        fighter.aim.amount *= i32::from(waits || maneuver == Maneuver::Aim);
        fighter.evaluation.amount *= i32::from(waits || maneuver == Maneuver::Evaluate);
        fighter.feint.amount *= i32::from(waits || maneuver == Maneuver::Feint);
        fighter.concentration *= i32::from(maneuver == Maneuver::Concentrate);
        fighter.shock *= i32::from(waits);
        if fighter.is_up() && fighter.stunned && fighter.spent.dazed {
            let target = fighter.ht_roll();
            self.fighters[index].stunned = !self.check(run, Line::new("recover", index), "ht", target).succeeded();
            self.pause(Act::Rest, index, 36);
        }
    }
}
