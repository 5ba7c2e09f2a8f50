//! Skills: the character's, and those that it could learn.

use super::{Bench, Custom, catalogue_foot, landmark, list};
use crate::character::{SkillLevel, SkillSpec};
use crate::dice::{Odds, Purpose};
use crate::view::sheets::Desk;
use crate::view::sheets::widgets::{Item, shape_icon, steps};
use cabinet_sdk::tr;
use cabinet_ui::egui::Ui;
use cabinet_ui::icon;

pub fn show(ui: &mut Ui, desk: &Desk, mut bench: Bench) {
    let (mut own, mut offers) = bench.shelves(ui, desk, bench.sheet.skills.len(), Custom::skill);
    let figures = &bench.worked.figures;
    list(&mut own, "skills", |ui| {
        if figures.skills.is_empty() {
            cabinet_ui::note(ui, &desk.say("editor-no-skills"));
        }
        for (index, skill) in figures.skills.iter().enumerate() {
            match (row(ui, desk, index, skill), bench.sheet.skills.get_mut(index)) {
                (1, Some(row)) => row.points = skill.difficulty.raise(row.points),
                (-1, Some(row)) if skill.difficulty.lower(row.points) > 0 => {
                    row.points = skill.difficulty.lower(row.points)
                }
                (-1, Some(_)) => drop(bench.sheet.skills.remove(index)),
                _ => {}
            }
        }
    });
    let in_use = |spec: &SkillSpec| figures.attacks.iter().any(|attack| attack.skill == spec.id.as_str());
    let mut unknown: Vec<_> =
        desk.catalogue.skills.iter().filter(|spec| !figures.skills.iter().any(|it| it.id == spec.id)).collect();
    unknown.sort_by_key(|spec| !in_use(spec));
    list(&mut offers, "skill-offers", |ui| {
        for spec in unknown {
            let (title, about) = (desk.content.name(spec.id), desk.content.description(spec.id));
            if !bench.lists(desk, spec.lite, &title) {
                continue;
            }
            let detail = if in_use(spec) { desk.say("editor-skill-for-gear") } else { about };
            let (attribute, difficulty) =
                (desk.labels.score(&spec.attribute), desk.say(&format!("difficulty-{}", spec.difficulty.key())));
            let default =
                figures.skill(spec.id.as_str(), desk.catalogue).map_or("none".to_owned(), |level| level.to_string());
            let tip = tr!(
                desk.content,
                "editor-skill-tip",
                attribute = attribute,
                difficulty = difficulty,
                default = default
            );
            let item = Item { icon: glyph(Some(spec)), title: &title, detail: &detail, tip: &tip, faint: false };
            if item.offer(ui, &landmark("add", spec.id), "") {
                bench.sheet.raise_skill(spec.id, desk.catalogue);
            }
        }
        catalogue_foot(ui, desk);
    });
}

/// Returns the step asked for.
fn row(ui: &mut Ui, desk: &Desk, index: usize, skill: &SkillLevel) -> i32 {
    let chance = (Odds::of(skill.level.unwrap_or(0), Purpose::Skill).success() * 100.0).round();
    let detail = tr!(
        desk.content,
        "editor-skill-detail",
        kind = desk.labels.difficulty(skill),
        points = skill.points,
        chance = chance
    );
    let (title, tip) = (desk.labels.row(skill.id, &skill.name), desk.content.description(skill.id));
    let next = tr!(desk.content, "editor-next-level", points = skill.difficulty.raise(skill.points) - skill.points);
    let level = skill.level.map_or("–".to_owned(), |level| level.to_string());
    let mut step = 0;
    let item =
        Item { icon: glyph(desk.catalogue.skill(skill.id)), title: &title, detail: &detail, tip: &tip, faint: false };
    item.show(ui, |ui| step = steps(ui, &format!("skill.{index}"), &level, [true; 2], &next));
    step
}

fn glyph(spec: Option<&SkillSpec>) -> &'static str {
    match spec {
        Some(spec) if spec.shape.is_some() || spec.stats.get("unarmed") > 0.0 => shape_icon(spec.shape.as_str()),
        Some(spec) if spec.name == "Shield" => icon::SHIELD,
        Some(spec) if spec.attribute == "dx" => icon::PERSON_SIMPLE_RUN,
        _ => icon::BOOK_OPEN,
    }
}
