//! Changes to a fighter's sheet: gear that comes and goes, and training.

use super::fight::Fight;
use super::fighter::Fighter;
use super::vocabulary::{BELONGINGS, LESSONS, TAKE, TRAIN, WARES};
use crate::character::{
    Catalogue, GearKind, GearRow, GearSpec, Points, Rule, Sheet, SkillRow, TraitRow, trait_obstacle,
};
use cabinet_sdk::game::Run;
use cabinet_sdk::{Content, Effect, Message, Name, words};
use std::sync::Arc;

const MOST_ROWS: usize = 200;
/// Training stops at the top of the human scale.
const BEST_ATTRIBUTE: i32 = 20;

/// Whether taking `new` means giving up `row`: one shield at a time, and one layer of armor on each location.
fn displaces(catalogue: &Catalogue, new: &GearSpec, row: &GearRow) -> bool {
    let old = catalogue.described(row);
    match new.kind {
        GearKind::Weapon => false,
        GearKind::Shield => old.db > 0,
        GearKind::Armor => row.id == new.id || old.dr.keys().any(|location| new.row.dr.contains_key(location)),
    }
}

/// The sheet after the effect `kind` (give, take or train) about `subject`. A new weapon goes first, so into the hand.
pub fn refitted(sheet: &Sheet, catalogue: &Catalogue, kind: Name, subject: Name) -> Sheet {
    let mut sheet = sheet.clone();
    let owned = sheet.gear.iter().position(|row| row.id == subject && row.count() > 0);
    if kind == TRAIN {
        train(&mut sheet, catalogue, subject);
    } else if let Some(row) = owned.filter(|_| kind == TAKE) {
        sheet.gear[row].quantity = Some(sheet.gear[row].count() - 1);
        sheet.gear.retain(|row| row.count() > 0);
    } else if let Some(spec) = catalogue.item(subject).filter(|spec| kind != TAKE && spec.for_sale()) {
        sheet.gear.retain(|row| !displaces(catalogue, spec, row));
        match sheet.gear.iter_mut().find(|row| row.id == subject && row.in_use()) {
            Some(row) => row.quantity = Some((row.count() + 1).min(99)),
            None => sheet.gear.insert(0, GearRow::of(subject)),
        }
        sheet.gear.truncate(MOST_ROWS);
    }
    sheet
}

fn train(sheet: &mut Sheet, catalogue: &Catalogue, subject: Name) {
    let attributes = &mut sheet.attributes;
    if let Some(spec) = catalogue.skill(subject) {
        match sheet.skills.iter_mut().find(|row| row.id == subject) {
            Some(row) => row.points = spec.difficulty.raise(row.points).min(999),
            None => sheet.skills.push(SkillRow::of(subject, 1)),
        }
    } else if let Some(spec) = catalogue.advantage(subject) {
        match sheet.traits.iter_mut().find(|row| row.id == subject) {
            Some(row) if row.level.unwrap_or(1) < spec.max_level => row.level = Some(row.level.unwrap_or(1) + 1),
            Some(_) => {}
            None => sheet.traits.push(TraitRow { level: (spec.max_level > 1).then_some(1), ..TraitRow::of(subject) }),
        }
    } else {
        let scores = [
            ("st", &mut attributes.st),
            ("dx", &mut attributes.dx),
            ("iq", &mut attributes.iq),
            ("ht", &mut attributes.ht),
        ];
        if let Some((_, score)) = scores.into_iter().find(|(key, score)| *key == subject.as_str() && **score < 100) {
            *score += 1;
        }
    }
}

impl Fight {
    pub(super) fn refit(&mut self, run: &mut Run, index: usize, effect: &Effect) {
        let (content, fighter) = (run.content(), &self.fighters[index]);
        let catalogue = Catalogue::of(content);
        let mut sheet = refitted(&fighter.sheet, catalogue, effect.kind, effect.subject);
        if !self.begun {
            return self.dress(content, index, sheet);
        }
        // In a fight, rows keep their places, since the hands name them by number.
        if effect.kind != TRAIN {
            let count = |gear: &[GearRow], id: Name| gear.iter().filter(|row| row.id == id).map(GearRow::count).sum();
            let mut rows = fighter.sheet.gear.clone();
            for row in rows.iter_mut().filter(|row| count(&sheet.gear, row.id) != count(&fighter.sheet.gear, row.id)) {
                row.quantity = Some::<u32>(count(&sheet.gear, row.id));
            }
            let fresh = sheet.gear.iter().filter(|new| fighter.sheet.gear.iter().all(|old| old.id != new.id));
            sheet.gear = rows.into_iter().chain(fresh.cloned()).take(MOST_ROWS).collect();
        }
        let fighter = &mut self.fighters[index];
        fighter.sheet = Arc::new(sheet);
        fighter.rebuild(content, &self.campaign);
        if fighter.modes_of(fighter.hands.held).next().is_none() {
            let given =
                fighter.sheet.gear.iter().position(|row| row.id == effect.subject && effect.kind == words::GIVE);
            fighter.take_up(
                given.filter(|item| fighter.modes_of(Some(*item)).next().is_some() && fighter.can_hold(*item)),
            );
        }
        self.take_stock(run);
    }

    /// Gives a fighter another sheet, before the fight.
    pub(super) fn dress(&mut self, content: Content, index: usize, sheet: Sheet) {
        let old = &self.fighters[index];
        let fresh = Fighter::new(old.id, Arc::new(sheet), content, &self.campaign);
        self.fighters[index] = Fighter { sheet: fresh.sheet, build: fresh.build, hands: fresh.hands, ..old.clone() };
    }

    /// Answers a shop's question about a customer. Each amount is a value in dollars, or a cost in points.
    pub(super) fn stock(&self, content: Content, customer: &Fighter, question: Name) -> Vec<Message> {
        let (catalogue, sheet, full) = (Catalogue::of(content), &*customer.sheet, self.has(Rule::FullCatalogue));
        let answer = |subject: Name, amount: f64| Message::new(question).about(subject).amount(amount);
        let price = |row: &GearRow| catalogue.described(row).price;
        if question == WARES {
            let wares = catalogue.gear.iter().filter(|spec| spec.for_sale() && (full || spec.lite));
            let wares =
                wares.filter(|spec| spec.kind == GearKind::Weapon || sheet.gear.iter().all(|row| row.id != spec.id));
            let displaced = |spec| sheet.gear.iter().filter(|row| displaces(catalogue, spec, row)).map(price).sum();
            wares.map(|spec| answer(spec.id, displaced(spec))).collect()
        } else if question == BELONGINGS {
            sheet
                .gear
                .iter()
                .filter(|row| catalogue.item(row.id).is_some())
                .map(|row| answer(row.id, price(row)))
                .collect()
        } else if question == LESSONS {
            let total =
                |sheet: &Sheet| Points::with_figures(sheet, customer.figures(), catalogue, &self.campaign).total;
            let cost = |subject| total(&refitted(sheet, catalogue, TRAIN.name(), subject)) - total(sheet);
            let lessons =
                self.lessons(content, customer).into_iter().map(|subject| answer(subject, cost(subject).into()));
            lessons.filter(|lesson| lesson.amount > 0.0).collect()
        } else {
            Vec::new()
        }
    }

    /// Attributes, the skills that count in a fight for this fighter, and the advantages that are open.
    fn lessons(&self, content: Content, customer: &Fighter) -> Vec<Name> {
        let (catalogue, sheet, figures) = (Catalogue::of(content), &*customer.sheet, customer.figures());
        let full = self.has(Rule::FullCatalogue);
        let attributes = ["st", "dx", "ht"].into_iter().filter(|key| figures.score(key) < Some(BEST_ATTRIBUTE));
        let used = sheet.gear.iter().flat_map(|row| {
            let modes = catalogue.described(row).modes.iter();
            modes.flat_map(|mode| mode.skills.iter()).filter(|(_, by)| **by == 0).map(|(key, _)| key)
        });
        let used: Vec<Name> = used.filter_map(|key| Some(catalogue.skill_called(key)?.id)).collect();
        let skills = catalogue
            .skills
            .iter()
            .filter(|spec| used.contains(&spec.id) || (spec.stats.get("unarmed") > 0.0 && (full || spec.lite)));
        let traits = catalogue.traits.iter().filter(|spec| {
            let has_it = sheet.traits.iter().any(|row| row.id == spec.id);
            (full || spec.lite)
                && !spec.for_one_skill
                && (has_it || trait_obstacle(spec, sheet, figures, content).is_none())
        });
        attributes.map(Name::new).chain(skills.map(|spec| spec.id)).chain(traits.map(|spec| spec.id)).collect()
    }
}
