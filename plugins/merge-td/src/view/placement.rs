//! What a tower's place means: who supports it, and what a move costs.

use super::common::{Cx, world};
use super::details;
use super::state::Screens;
use super::viewport::Viewport;
use crate::sim::terms::SUPPORT;
use crate::sim::{Defense, DropResult, Tower, fights, preview_stats, supports};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::{self, Align2, Painter, Ui};
use cabinet_ui::{icon, theme};

/// For what is held, where it would land; or else for the tower that is pointed at or selected.
pub(super) fn label_placement(view: &Screens, ui: &Ui, cx: &Cx, sim: &Defense, run: &Run) {
    let (content, world) = (cx.content, world(cx, sim));
    let (tower, is_moved) = match (view.drag.tower(&world), view.drag.drop_result(content, &world)) {
        (Some(held), Some((cell, Ok(DropResult::Merge(merged))))) => {
            (merged, held.id.is_some() && sim.towers.on(cell).is_some_and(|there| held.outranks(there)))
        }
        (Some(held), Some((cell, Ok(_)))) => (Tower { cell, ..held.clone() }, held.id.is_some() && held.cell != cell),
        (Some(_), _) => return,
        (None, _) => match view.drag.over.and_then(|cell| sim.towers.on(cell)).or(sim.towers.by_id(view.selected)) {
            Some(tower) => (tower.clone(), false),
            None => return,
        },
    };
    let (cell, painter) = (view.viewport.rect(tower.cell), ui.painter());
    for other in sim.towers.iter().filter(|other| other.id != tower.id && supports(content, other, &tower)) {
        let frame = view.viewport.rect(other.cell).shrink(1.0);
        painter.rect_stroke(frame, 6.0, (2.0, theme::GOOD), egui::StrokeKind::Outside);
    }
    let (support, delay) = (preview_stats(run, &world, &tower).get(SUPPORT), world.move_delay(content));
    let is_delayed = is_moved && delay > 0.0 && content.get(tower.weapon).is_some_and(fights);
    let held = view.drag.tower(&world).filter(|held| held.id.is_some());
    let fee = held.map_or(0.0, |held| world.move_fee(content, &held, tower.cell));
    let fee_color = if fee > world.player.gold { theme::BAD } else { theme::GOLD };
    if support > 0.0 && !view.drag.is_holding() {
        // Within its own cell, where it hides no neighbour.
        let text = format!("+{}%", (support * 100.0).round());
        return plate(painter, cell.center_top() + egui::vec2(0.0, 1.0), text, theme::GOOD);
    }
    let lines = [
        (fee > 0.0).then(|| (format!("{} −{}", icon::COINS, details::short(cx, fee)), fee_color)),
        (support > 0.0).then(|| (tr!(content, "supported", percent = (support * 100.0).round()), theme::GOOD)),
        is_delayed.then(|| (format!("{} {}", icon::HOURGLASS, tr!(content, "idle-for", seconds = delay)), theme::GOLD)),
    ];
    for (row, (text, color)) in (0u8..).zip(lines.into_iter().flatten()) {
        plate(painter, cell.center_bottom() + egui::vec2(0.0, 6.0 + 21.0 * f32::from(row)), text, color);
    }
}

fn plate(painter: &Painter, top: egui::Pos2, text: String, color: egui::Color32) {
    let label = painter.layout_no_wrap(text, theme::black(14.0), color);
    let plate = Align2::CENTER_TOP.anchor_size(top, label.size() + egui::vec2(12.0, 3.0));
    painter.rect_filled(plate, 6.0, theme::INK.gamma_multiply(0.9));
    painter.galley(plate.center() - label.size() / 2.0, label, color);
}

/// The seconds until a tower that was moved or hexed fights again.
pub fn idle_mark(painter: &Painter, viewport: &Viewport, content: Content, tower: &Tower) {
    if tower.idle > 0 && content.get(tower.weapon).is_some_and(fights) {
        let at = viewport.rect(tower.cell).center() - egui::vec2(0.0, 10.0);
        let text = format!("{}{}", icon::HOURGLASS, tower.idle.div_ceil(TICKS_PER_SECOND));
        painter.circle_filled(at, 14.0, theme::INK.gamma_multiply(0.8));
        painter.text(at, Align2::CENTER_CENTER, text, theme::black(14.0), theme::GOLD);
    }
}
