//! Finds towers to merge, and asks before a merge that gains nothing.

use super::common::{Cx, local};
use super::state::Screens;
use super::together::send;
use crate::sim::{Cell, Command, Defense, DropResult, Tower};
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::Ui;
use cabinet_ui::{Confirm, Tone};

/// A tower that would raise `tower` by a level; of several, the one that cost least.
pub fn merge_partner<'a>(sim: &'a Defense, tower: &Tower) -> Option<&'a Tower> {
    let fits = |other: &&Tower| {
        (other.weapon, other.level) == (tower.weapon, tower.level)
            && matches!(sim.towers.drop_result(&sim.map, other, tower.cell), DropResult::Merge(_))
    };
    sim.towers.iter().filter(fits).min_by(|a, b| a.invested.total_cmp(&b.invested))
}

/// The tower that would be lost for nothing if `id` were dropped on a cell: the other has its level and tiers already.
pub fn wasted_by(sim: &Defense, id: ActorId, to: Cell) -> Option<&Tower> {
    let (held, there) = (sim.towers.by_id(id)?, sim.towers.on(to)?);
    let DropResult::Merge(merged) = sim.towers.drop_result(&sim.map, held, to) else { return None };
    [(held, there), (there, held)].into_iter().find(|(_, kept)| !merged.outranks(kept)).map(|(lost, _)| lost)
}

/// The selection follows a tower into the one that it merges with.
pub(super) fn move_tower(view: &mut Screens, cx: &mut Cx, sim: &Defense, tower: ActorId, to: Cell) {
    let selected = sim.towers.by_id(tower).filter(|_| view.selected == tower);
    if let Some(DropResult::Merge(merged)) = selected.map(|held| sim.towers.drop_result(&sim.map, held, to)) {
        view.selected = merged.id;
    }
    send(view, cx, Command::Move { tower, to });
}

pub(super) fn confirm_wasting(view: &mut Screens, ui: &Ui, cx: &mut Cx, tower: ActorId, to: Cell) {
    let found = cx.playing.and_then(|(sim, _)| Some((sim, wasted_by(sim, tower, to)?)));
    let Some((sim, lost)) = found else { return view.popup = None };
    let content = cx.content;
    let question = Confirm {
        name: "waste",
        title: &tr!(content, "waste"),
        body: &tr!(content, "waste.text", tower = content.name(lost.weapon), level = lost.level),
        yes: &tr!(content, "waste.yes"),
        no: &tr!(content, "waste.no"),
        danger: true,
    };
    if let Some(merge) = question.show(ui.ctx()) {
        view.popup = None;
        if merge {
            move_tower(view, cx, sim, tower, to);
        }
    }
}

/// Merges into the selected tower if it has a partner, or else the lowest pair, into the dearer of the two.
pub(super) fn merge_a_pair(view: &mut Screens, cx: &mut Cx, sim: &Defense) {
    let mut towers: Vec<&Tower> = sim.towers.of(local(cx)).collect();
    towers.sort_by(|a, b| a.level.cmp(&b.level).then(b.invested.total_cmp(&a.invested)));
    let mut candidates =
        sim.towers.by_id(view.selected).filter(|tower| tower.owner == local(cx)).into_iter().chain(towers);
    match candidates.find_map(|tower| Some((merge_partner(sim, tower)?, tower))) {
        Some((from, into)) => send(view, cx, Command::Move { tower: from.id, to: into.cell }),
        None => view.notifications.toasts.push(Tone::Warning, tr!(cx.content, "no-pair")),
    }
}
