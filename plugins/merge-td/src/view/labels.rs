//! What is written on the map: levels, tiers, health, statuses, and what a drop would do.

use super::common::{Cx, local, number_tag, world};
use super::details;
use super::models::{ENEMY_HEIGHT, color_of, rank_color};
use super::placement::idle_mark;
use super::placement::label_placement;
use super::pointer::activate;
use super::scene::drawn_position;
use super::state::Screens;
use super::viewport::Viewport;
use crate::sim::terms::*;
use crate::sim::{Defense, DropResult, Terrain, Tiers, Tower, preview_stats};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Cursor;
use cabinet_ui::egui::{self, Align2, Color32, Painter, Rect, Sense, Ui};
use cabinet_ui::{icon, paint, theme};

/// With more enemies than this, none has a health bar.
const MAX_BARS: usize = 300;

pub static STATUSES: [(&Word, &str, u32); 8] = [
    (&SLOW, icon::SNOWFLAKE, 0x9fdcff),
    (&FREEZE, icon::CUBE, 0xd8f8ff),
    (&STUN, icon::LIGHTNING, 0xffe14a),
    (&BURN, icon::FLAME, 0xff9040),
    (&POISON, icon::DROP, 0x8dff5a),
    (&MARK, icon::CROSSHAIR, 0xff7070),
    (&SUNDER, icon::SHIELD_SLASH, 0xe0e0e0),
    (&SPOTTED, icon::EYE, 0xe2ccff),
];

/// The part of its recharge that a tower's ability has done.
pub fn recharge_progress(tower: &Tower) -> Option<f32> {
    let cooldown = tower.ability_stats.find(COOLDOWN)?;
    Some(1.0 - (tower.recharge as f32 / ticks(cooldown).max(1) as f32).min(1.0))
}

pub(super) fn label_map(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, run: &Run) {
    focusable_cells(view, ui, cx, sim);
    if sim.enemies.bodies.len() <= MAX_BARS {
        enemies(ui.painter(), &view.viewport, cx, sim);
    }
    for object in run.objects() {
        let top = view.viewport.point(object.actor.position + Vec3::Y * (object.size.y + 0.3));
        health_bar(ui.painter(), &view.viewport, &object.actor, top);
    }
    view.notifications.show_floating(ui.painter(), &view.viewport, view.clock);
    let towers = view.pending.towers(&sim.map, &sim.towers);
    for tower in towers.iter() {
        badge(ui.painter(), &view.viewport, cx.content, tower);
        idle_mark(ui.painter(), &view.viewport, cx.content, tower);
        if sim.players.is_shared() {
            let corner = view.viewport.rect(tower.cell).left_top() + egui::vec2(9.0, 13.0);
            number_tag(ui.painter(), corner, 6.5, tower.owner);
        }
    }
    label_placement(view, ui, cx, sim, run);
    drop_preview(view, ui, cx, sim, run);
    inspect(view, ui, cx, sim);
    if view.drag.is_holding() {
        cx.canvas.frame_mut().cursor = Cursor::Grabbing;
    } else if !cx.spectating && view.drag.over.and_then(|cell| towers.on(cell)).is_some_and(|it| it.owner == local(cx))
    {
        cx.canvas.frame_mut().cursor = Cursor::Grab;
    }
}

/// Lets arrow keys and pads walk the map. The pointer is read elsewhere.
fn focusable_cells(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense) {
    for cell in sim.map.cells().filter(|cell| sim.map.terrain(*cell) == Some(Terrain::Open)) {
        let name = format!("cell.{}.{}", cell.0, cell.1);
        let response = cabinet_ui::interact(ui, &name, view.viewport.rect(cell).shrink(3.0), Sense::FOCUSABLE);
        if response.has_focus() && cabinet_ui::lit(&response) {
            view.drag.focus(cell);
            paint::focus_ring(ui, &response, 4.0);
        }
        if response.has_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            activate(view, cx, sim, cell);
        }
    }
}

/// While paused, describes the enemy under the pointer.
fn inspect(view: &Screens, ui: &Ui, cx: &Cx, sim: &Defense) {
    let idle = view.speed_factor(cx) == 0.0
        && !view.drag.is_holding()
        && view.drag.over.is_some_and(|cell| sim.towers.on(cell).is_none());
    let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|_| idle) else { return };
    let gap = |body: &Actor| view.viewport.point(body.position + Vec3::Y * body.radius).distance(pointer);
    let under = sim.enemies.iter().filter(|(body, _)| gap(body) < view.viewport.scale * (body.radius + 0.15));
    let nearest = under.min_by(|a, b| gap(a.0).total_cmp(&gap(b.0)));
    if let Some(((body, enemy), entry)) = nearest.and_then(|it| Some((it, cx.content.get(it.0.kind)?))) {
        let stats = [(HEALTH, body.health), (SPEED, enemy.speed), (ARMOR, enemy.armor), (REWARD, enemy.reward)];
        details::beside(ui, "enemy-details", Rect::from_pos(pointer).expand(12.0), |ui| {
            details::enemy(ui, cx, entry, sim.waves.number, &stats.into_iter().collect());
        });
    }
}

/// Beside the cell that the held tower is over: the result of the merge, or why there is none.
fn drop_preview(view: &Screens, ui: &Ui, cx: &Cx, sim: &Defense, run: &Run) {
    let Some((cell, result)) =
        view.drag.drop_result(cx.content, &world(cx, sim)).filter(|(_, it)| !matches!(it, Ok(DropResult::Empty)))
    else {
        return;
    };
    details::beside(ui, "drop-preview", view.viewport.rect(cell), |ui| match (result, sim.towers.on(cell)) {
        (Ok(DropResult::Merge(merged)), Some(there)) => {
            ui.set_width(250.0);
            let heading = format!("{} · {}", details::level(cx, merged.level), merged.tiers);
            let color = theme::color(rank_color(cx.content, merged.level));
            ui.label(egui::RichText::new(heading).font(theme::black(16.0)).color(color));
            if view.drag.tower(&world(cx, sim)).is_some_and(|held| held.level != there.level) {
                ui.colored_label(theme::GOLD, format!("{} {}", icon::WARNING, tr!(cx.content, "no-level-gained")));
            }
            details::compare(
                ui,
                cx,
                &preview_stats(run, &world(cx, sim), there),
                &preview_stats(run, &world(cx, sim), &merged),
            );
        }
        (Ok(DropResult::Swap { refusal, .. }), _) => {
            ui.label(format!("{} {}", icon::SWAP, tr!(cx.content, "swap-places")));
            if let Some(refusal) = refusal {
                ui.colored_label(theme::GOLD, tr!(cx.content, refusal));
            }
        }
        (Err(refusal), _) => {
            ui.colored_label(theme::GOLD, format!("{} {}", icon::PROHIBIT, tr!(cx.content, refusal)));
        }
        _ => {}
    });
}

/// It keeps within the tower's own cell, so that in a block of towers none lies on another's. A ring round the level
/// shows the recharge of an ability.
fn badge(painter: &Painter, viewport: &Viewport, content: Content, tower: &Tower) {
    let cell = viewport.rect(tower.cell);
    let radius = (viewport.scale * 0.135).clamp(7.0, 12.0).round();
    let centre = cell.left_bottom() + egui::vec2(radius + 2.0, -radius - 1.0);
    if tower.tiers != Tiers::default() {
        let plate =
            Rect::from_x_y_ranges(centre.x..=cell.right() - 1.0, centre.y - radius + 1.0..=centre.y + radius - 1.0);
        painter.rect_filled(plate, 5.0, theme::INK.gamma_multiply(0.85));
        let color = if tower.tiers.is_super() { theme::GOLD } else { theme::TEXT };
        let room = plate.with_min_x(centre.x + radius + 1.0);
        painter.text(room.center(), Align2::CENTER_CENTER, tower.tiers.to_string(), theme::bold(radius + 3.0), color);
    }
    if let Some(ready) = recharge_progress(tower) {
        painter.circle_filled(centre, radius + 4.0, theme::INK);
        paint::ring(painter, centre, radius + 2.5, 2.5, ready, theme::color(color_of(content, tower.weapon)));
    }
    painter.circle(centre, radius, theme::color(rank_color(content, tower.level)), (1.5, theme::INK));
    let size = if tower.level < 10 { radius + 4.0 } else { radius + 1.0 };
    painter.text(centre, Align2::CENTER_CENTER, tower.level.to_string(), theme::black(size), theme::INK);
}

/// Nothing for one that is unhurt.
fn health_bar(painter: &Painter, viewport: &Viewport, body: &Actor, centre: egui::Pos2) {
    if body.health < body.max_health {
        let part = (body.health / body.max_health) as f32;
        let bar = Rect::from_center_size(centre, egui::vec2(viewport.scale * (0.2 + body.radius.min(1.0)), 3.0));
        painter.rect_filled(bar.expand(1.0), 0.0, theme::INK);
        let color = theme::BAD.lerp_to_gamma(theme::GOOD, (part * 1.5 - 0.25).clamp(0.0, 1.0));
        painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * part), 0.0, color);
    }
}

fn enemies(painter: &Painter, viewport: &Viewport, cx: &Cx, sim: &Defense) {
    for (body, enemy) in sim.enemies.iter_living() {
        let at = drawn_position(body, cx.blend);
        let top = viewport.point(at + Vec3::Y * (body.radius * ENEMY_HEIGHT + 0.15));
        health_bar(painter, viewport, body, top);
        let evasive = cx.content.get(body.kind).is_some_and(|entry| entry.stat(EVASION) > 0.0);
        let shown = STATUSES
            .iter()
            .filter(|(status, ..)| enemy.status(**status) > 0.0 && (evasive || status.name() != SPOTTED));
        let width = shown.clone().count() as f32 * 11.0;
        for (index, (_, glyph, color)) in shown.enumerate() {
            let at = top + egui::vec2(index as f32 * 11.0 + 5.5 - width / 2.0, -9.0);
            painter.circle_filled(at, 6.0, Color32::from_black_alpha(170));
            painter.text(at, Align2::CENTER_CENTER, glyph, theme::bold(10.0), theme::hex(*color));
        }
    }
}
