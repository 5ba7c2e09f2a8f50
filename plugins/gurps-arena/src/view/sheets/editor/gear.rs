//! Weapons, shields and armor: what is carried, and what could be.

use super::{Bench, Custom, catalogue_foot, landmark, list};
use crate::character::{Figures, GearKind, GearRow, Location, Mode};
use crate::view::sheets::Desk;
use crate::view::sheets::widgets::{Item, key, shape_icon};
use cabinet_sdk::tr;
use cabinet_ui::egui::Ui;
use cabinet_ui::icon;

enum Action {
    Use,
    Stow,
    Remove,
}

pub fn show(ui: &mut Ui, desk: &Desk, mut bench: Bench) {
    let (mut own, mut offers) = bench.shelves(ui, desk, bench.sheet.gear.len(), Custom::gear);
    let (figures, mut chosen) = (&bench.worked.figures, None);
    own.add_space(8.0);
    let total = format!("{} · ${}", desk.labels.weight(figures.load), desk.labels.number(bench.worked.points.price));
    cabinet_ui::stat(&mut own, &desk.say("editor-carried"), &total);
    own.add_space(8.0);
    list(&mut own, "gear", |ui| {
        if bench.sheet.gear.is_empty() {
            cabinet_ui::note(ui, &desk.say("editor-no-gear"));
        }
        for (index, own) in bench.sheet.gear.iter().enumerate() {
            if let Some(action) = row(ui, desk, index, own, figures) {
                chosen = Some((index, action));
            }
        }
    });
    let gear = &mut bench.sheet.gear;
    match chosen {
        Some((index, Action::Use)) => bench.sheet.use_gear(index, desk.catalogue),
        Some((index, Action::Stow)) => gear[index].stowed = true,
        Some((index, Action::Remove)) if gear[index].count() > 1 => {
            gear[index].quantity = Some(gear[index].count() - 1).filter(|left| *left != 1);
        }
        Some((index, Action::Remove)) => drop(gear.remove(index)),
        None => {}
    }
    list(&mut offers, "gear-offers", |ui| {
        let kinds = [
            (GearKind::Weapon, "editor-weapons"),
            (GearKind::Shield, "editor-shields"),
            (GearKind::Armor, "editor-armor"),
        ];
        for (kind, title) in kinds {
            let listed = desk.catalogue.gear.iter().filter(|spec| spec.kind == kind && spec.for_sale());
            let listed: Vec<_> =
                listed.filter(|spec| bench.lists(desk, spec.lite, &desk.content.name(spec.id))).collect();
            if !listed.is_empty() {
                cabinet_ui::caption(ui, &desk.say(title));
            }
            for spec in listed {
                let needed = spec.row.modes.iter().map(|mode| mode.strength).min().filter(|st| *st > figures.st);
                let weak =
                    needed.map(|st| format!("{} {}", icon::WARNING, tr!(desk.content, "editor-needs-st", st = st)));
                let (title, tip) = (desk.content.name(spec.id), particulars(desk, &spec.row));
                let detail = weak.unwrap_or_else(|| gist(desk, &spec.row, figures));
                let item =
                    Item { icon: glyph(desk, &spec.row), title: &title, detail: &detail, tip: &tip, faint: false };
                if item.offer(ui, &landmark("add", spec.id), &desk.labels.weight(spec.row.weight.unwrap_or(0.0))) {
                    bench.sheet.add_gear(spec.id, desk.catalogue);
                }
            }
        }
        catalogue_foot(ui, desk);
    });
}

fn row(ui: &mut Ui, desk: &Desk, index: usize, row: &GearRow, figures: &Figures) -> Option<Action> {
    let in_hand = figures.wielded() == Some(index);
    let (item, name) = (desk.catalogue.described(row), desk.labels.gear(row));
    let title = if row.count() == 1 { name } else { format!("{} × {name}", row.count()) };
    let useful = item.db > 0
        || !item.modes.is_empty()
        || !item.dr.is_empty()
        || !item.effects.is_empty()
        || !item.skill_bonus.is_empty();
    let state = match () {
        () if row.stowed && useful => desk.say("gear-stowed"),
        () if in_hand => desk.say("editor-in-hand"),
        () => String::new(),
    };
    let weight = desk.labels.weight(item.weight.unwrap_or(0.0) * f64::from(row.count()));
    let detail: Vec<String> =
        [state, gist(desk, item, figures), weight].into_iter().filter(|part| !part.is_empty()).collect();
    let (detail, tip, mut action) = (detail.join(" · "), particulars(desk, item), None);
    Item { icon: glyph(desk, item), title: &title, detail: &detail, tip: &tip, faint: row.stowed && useful }.show(
        ui,
        |ui| {
            let mut offer = |wanted, name: &str, glyph| {
                if key(ui, &format!("gear.{index}.{name}"), glyph, &desk.say(&format!("editor-{name}")), true) {
                    action = Some(wanted);
                }
            };
            offer(Action::Remove, "remove", icon::TRASH);
            if useful && !row.stowed {
                offer(Action::Stow, "stow", icon::BACKPACK);
            }
            if useful && (row.stowed || (item.is_weapon() && !in_hand)) {
                offer(Action::Use, "use", icon::HAND_GRABBING);
            }
        },
    );
    action
}

fn glyph(desk: &Desk, item: &GearRow) -> &'static str {
    let by_skill =
        || item.modes.iter().flat_map(|mode| mode.skills.keys()).find_map(|key| desk.catalogue.skill_called(key));
    let shape = desk.catalogue.item(item.id).map(|spec| spec.shape).filter(|shape| shape.is_some());
    match item {
        _ if item.db > 0 => icon::SHIELD,
        _ if item.is_weapon() => {
            shape_icon(shape.or_else(|| Some(by_skill()?.shape)).map_or("sword", |shape| shape.as_str()))
        }
        _ if !item.dr.is_empty() => icon::T_SHIRT,
        _ => icon::PACKAGE,
    }
}

/// Such as `sw+1 cut`, in the player's language.
fn harm(desk: &Desk, mode: &Mode) -> String {
    let written = mode.damage.to_string();
    let amount = written.rsplit_once(' ').map_or("", |(amount, _)| amount);
    let amount = amount.replace("thr", &desk.say("score-thrust.short")).replace("sw", &desk.say("score-swing.short"));
    format!("{amount} {}", desk.say(&format!("damage-{}.short", mode.damage.kind.word())))
}

/// What it is for, in a few words. A weapon shows the dice that this character's ST gives it.
fn gist(desk: &Desk, item: &GearRow, figures: &Figures) -> String {
    let dice = |mode: &Mode| {
        desk.labels.damage(figures.basic_damage(mode, desk.campaign), mode.damage.divisor, mode.damage.kind)
    };
    match item.dr.values().max() {
        _ if item.db > 0 => tr!(desk.content, "editor-shield-gist", db = item.db),
        _ if item.is_weapon() => item.modes.iter().take(2).map(dice).collect::<Vec<_>>().join(", "),
        Some(dr) if item.dr.len() > 4 => format!("{} {dr}", desk.labels.score("dr")),
        Some(dr) => format!("{} {dr}: {}", desk.labels.score("dr"), covered(desk, item)),
        None => desk.content.description(item.id),
    }
}

fn covered(desk: &Desk, item: &GearRow) -> String {
    let name = |place: &Location| desk.say(&format!("location-{}", place.key())).to_lowercase();
    item.dr.keys().map(name).collect::<Vec<_>>().join(", ")
}

/// Everything else, a line for each use.
fn particulars(desk: &Desk, item: &GearRow) -> String {
    let uses = item.modes.iter().filter(|mode| mode.usage != Mode::BLOCK).map(|mode| {
        let skill =
            mode.skills.iter().max_by_key(|(_, by)| **by).map(|(key, _)| desk.labels.skill(key)).unwrap_or_default();
        let reach = mode.range.map_or(mode.reach.to_string(), |range| range.to_string());
        let (usage, hands) = (desk.labels.usage(&mode.usage), 1 + i32::from(mode.two_handed));
        tr!(
            desk.content,
            "editor-mode",
            usage = usage,
            damage = harm(desk, mode),
            reach = reach,
            skill = skill,
            st = mode.strength,
            hands = hands
        )
    });
    let covers = (item.dr.len() > 4).then(|| covered(desk, item));
    let about = (item.is_weapon() || !item.dr.is_empty()).then(|| desk.content.description(item.id));
    let price = format!("${}", desk.labels.number(item.price));
    let lines = uses.chain(covers).chain(about).chain([item.notes.clone(), price]);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
