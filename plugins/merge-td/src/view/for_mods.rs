//! What mods need from the view: whether the run is in sight, room for their panels, and what the player points at.

use super::common::{Cx, player_row};
use super::side_panel::panel_insets;
use super::state::{Screen, Screens};
use super::viewport::{BOTTOM, GROUND_HEIGHT, TOP};
use crate::sim::{Cell, Defense};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;

const MARGIN: f32 = 12.0;
/// The height that the row of badges takes under the counters, the boss bar at the top, and a hint at the bottom.
const ROW: f32 = 36.0;

pub(super) fn make_room_for_mods(view: &Screens, cx: &mut Cx) {
    let in_sight = view.screen == Screen::Run && view.popup.is_none();
    let Some((sim, run)) = cx.playing.filter(|(sim, _)| in_sight && sim.outcome() == Outcome::Running) else {
        return if view.screen == Screen::Run { cx.cover_mods() } else { cx.hide_mods() };
    };
    let (size, [left, right]) = (cx.input.size, panel_insets(view, sim, cx.input.size.x));
    let (bottom, middle) = (size.y - BOTTOM - 4.0, (left + size.x - right) / 2.0);
    let top = TOP + player_row(sim);
    let under_badges = top + ROW * run.badges().len().min(4) as f32;
    cx.dock("left", vec2(left + MARGIN, under_badges), vec2(0.0, 0.0), bottom - under_badges);
    cx.dock("right", vec2(size.x - right - MARGIN, top), vec2(1.0, 0.0), bottom - top);
    cx.dock("top", vec2(middle, top + ROW), vec2(0.5, 0.0), (bottom - top) / 2.0);
    cx.dock("bottom", vec2(middle, bottom - ROW), vec2(0.5, 1.0), (bottom - top) / 2.0);
    if let Some((position, target)) = pointed_at(view, cx, sim, run) {
        let camera = view.viewport.camera;
        cx.aim(position, camera.ray(size / 2.0, size).1, target);
    }
}

/// The place under the pointer or the focus, and the enemy, object or tower there.
fn pointed_at(view: &Screens, cx: &Cx, sim: &Defense, run: &Run) -> Option<(Vec3, ActorId)> {
    let focused = view.drag.over.filter(|_| view.drag.pointer.is_none()).map(Cell::centre);
    let place = focused.or_else(|| view.viewport.place(cx.input.pointer?, GROUND_HEIGHT * 2.5))?;
    let cell = Cell::under(place);
    let gap = |body: &Actor| (body.position - place).with_y(0.0).length();
    let bodies = sim.enemies.iter_living().map(|(body, _)| body).chain(run.objects().iter().map(|it| &it.actor));
    let body = bodies.filter(|body| gap(body) <= body.radius + 0.1).min_by(|a, b| gap(a).total_cmp(&gap(b)));
    let tower = || sim.towers.on(cell).map(|tower| (sim.map.ground(cell), tower.id));
    let ground = (place.with_y(sim.map.height(cell)), ActorId::NONE);
    Some(body.map(|body| (body.position, body.id)).or_else(tower).unwrap_or(ground))
}
