//! The clicks and drags that pick a card or a tower up, and put it down.

use super::common::{Cx, local};
use super::drag::Held;
use super::merging::move_tower;
use super::merging::wasted_by;
use super::state::{Popup, Screens};
use super::together::{ping, send};
use crate::sim::{Cell, Command, Defense, is_placeable};
use cabinet_sdk::game::Sim;
use cabinet_sdk::prelude::*;
use cabinet_sdk::wire::{Button, UiEvent};
use cabinet_ui::egui::pos2;

/// A press becomes a drag after this many points.
const DRAG_THRESHOLD: f32 = 8.0;
const DOUBLE_CLICK_SECONDS: f32 = 0.5;

/// Reads the events in order, since on a slow machine a whole drag can fall within one frame.
pub(super) fn follow_pointer(view: &mut Screens, cx: &mut Cx, sim: &Defense) {
    if view.popup.is_some() || cx.input.suspended || sim.outcome() != Outcome::Running {
        view.drag.over = None;
        return view.drag.cancel();
    }
    for event in &cx.input.events {
        match *event {
            UiEvent::Moved(at) => point_at(view, sim, at),
            UiEvent::Gone => (view.drag.over, view.drag.pointer) = (None, None),
            UiEvent::Button { at, button: Button::Primary, pressed } => {
                point_at(view, sim, at);
                if pressed { press(view, cx, sim, at) } else { release(view, cx, sim) }
            }
            UiEvent::Button { at, button: Button::Middle, pressed: true } => {
                point_at(view, sim, at);
                ping(view, cx);
            }
            UiEvent::Button { button: Button::Secondary, pressed: true, .. } if view.drag.is_holding() => {
                view.drag.cancel()
            }
            UiEvent::Button { button: Button::Secondary, pressed: true, .. } => view.selected = ActorId::NONE,
            _ => {}
        }
    }
}

fn point_at(view: &mut Screens, sim: &Defense, at: Vec2) {
    let on_map = |cell: &Cell| sim.map.terrain(*cell).is_some() && !view.overlay.covers(at);
    (view.drag.over, view.drag.pointer) = (view.viewport.cell(at).filter(on_map), Some(at));
    if let Some((held, _)) = view.drag.pressed.filter(|(_, from)| from.distance(at) > DRAG_THRESHOLD) {
        view.drag.held = Some(held);
        view.drag.pressed = Some((held, Vec2::INFINITY));
    }
}

fn press(view: &mut Screens, cx: &mut Cx, sim: &Defense, at: Vec2) {
    let towers = view.pending.towers(&sim.map, &sim.towers);
    let card = view.drag.cards.iter().find(|(rect, _)| rect.contains(pos2(at.x, at.y)));
    if let Some((_, card)) = card {
        view.drag.pressed = Some((*card, at));
    } else if view.drag.is_holding() && view.drag.over.is_some() {
        put_down(view, cx, sim);
    } else if let Some(tower) = view.drag.over.and_then(|cell| towers.on(cell)) {
        if cx.spectating || tower.owner != local(cx) {
            return view.select(tower.id);
        }
        view.drag.pressed = Some((Held::Tower(tower.id), at));
    } else if !view.overlay.covers(at) {
        view.drag.cancel();
        click_empty_cell(view, cx);
    }
}

fn release(view: &mut Screens, cx: &mut Cx, sim: &Defense) {
    match view.drag.pressed.take() {
        Some((_, from)) if !from.is_finite() => put_down(view, cx, sim),
        Some((Held::Tower(id), _)) => view.select(id),
        Some((Held::Card { offer, item }, _)) => pick_card(view, cx, offer, item),
        None => {}
    }
}

fn click_empty_cell(view: &mut Screens, cx: &mut Cx) {
    view.selected = ActorId::NONE;
    if let Some(cell) = view.drag.over.filter(|_| cx.playing.is_some_and(|(_, run)| !run.pickups().is_empty())) {
        send(view, cx, Command::Collect(cell));
    }
}

/// A first click picks a card up. A quick second one buys it into the first empty cell; a slow one returns it.
pub(super) fn pick_card(view: &mut Screens, cx: &mut Cx, offer: Name, item: Name) {
    let card = Some(Held::Card { offer, item });
    let placeable = is_placeable(cx.content, item);
    if !placeable || view.drag.held == card && view.clock - view.drag.picked < DOUBLE_CLICK_SECONDS {
        send(view, cx, Command::Buy { offer, cell: None, level: view.drag.level });
    }
    view.drag.held = card.filter(|_| placeable && view.drag.held != card);
    view.drag.picked = view.clock;
}

/// Enter, or a pad's south button, on a cell. It selects a tower, and lifts one that is selected.
pub(super) fn activate(view: &mut Screens, cx: &mut Cx, sim: &Defense, cell: Cell) {
    view.drag.focus(cell);
    match sim.towers.on(cell) {
        _ if view.drag.is_holding() => put_down(view, cx, sim),
        Some(tower) if tower.id == view.selected && !cx.spectating && tower.owner == local(cx) => {
            view.drag.held = Some(Held::Tower(tower.id))
        }
        Some(tower) => view.select(tower.id),
        None => click_empty_cell(view, cx),
    }
}

fn put_down(view: &mut Screens, cx: &mut Cx, sim: &Defense) {
    let towers = view.pending.towers(&sim.map, &sim.towers);
    match (view.drag.held, view.drag.over) {
        (Some(card @ Held::Card { offer, .. }), Some(cell)) => {
            send(view, cx, Command::Buy { offer, cell: Some(cell), level: view.drag.level });
            view.drag.held = Some(card).filter(|_| cx.input.modifiers.shift);
            return;
        }
        // A click that slipped a little.
        (Some(Held::Tower(id)), Some(to)) if towers.by_id(id).is_some_and(|tower| tower.cell == to) => view.select(id),
        (Some(Held::Tower(tower)), Some(to)) if wasted_by(sim, tower, to).is_some() => {
            view.popup = Some(Popup::Waste(tower, to))
        }
        (Some(Held::Tower(tower)), Some(to)) => move_tower(view, cx, sim, tower, to),
        _ => {}
    }
    view.drag.held = None;
}
