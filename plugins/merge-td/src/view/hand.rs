//! What the player is carrying, and the clicks and drags that pick it up and put it down.

use super::framing::{Framing, TURF};
use super::scene::{self, Studio};
use super::{Cx, Screens};
use crate::sim::terms::*;
use crate::sim::{Cell, Command, Defense, Landing, Tower, tower_types};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;
use cabinet_sdk::wire::{Button, UiEvent};
use cabinet_ui::egui::{Rect, pos2};

/// A press becomes a drag after this many points.
const SLACK: f32 = 8.0;
const DOUBLE_CLICK: f32 = 0.5;
const GOOD: Color = Color::hex(0x7dffa0);
const BAD: Color = Color::hex(0xff5050);
const PARTNER: Color = Color::hex(0xffe14a);

#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Card { offer: Name, item: Name },
    Tower(ActorId),
}

#[derive(Default)]
pub struct Hand {
    pub held: Option<Held>,
    /// What the button went down on, and where.
    pressed: Option<(Held, Vec2)>,
    /// When a card was last clicked.
    picked: f32,
    /// The cell under the pointer, or with the focus.
    pub over: Option<Cell>,
    /// Where the pointer is, unless keys or a pad were used since it moved.
    pointer: Option<Vec2>,
    /// The cards as last drawn.
    pub cards: Vec<(Rect, Held)>,
}

impl Hand {
    pub fn is_full(&self) -> bool {
        self.held.is_some()
    }

    pub fn empty(&mut self) {
        (self.held, self.pressed) = (None, None);
    }

    pub fn lifted(&self) -> ActorId {
        if let Some(Held::Tower(id)) = self.held { id } else { ActorId::NONE }
    }

    pub fn focus(&mut self, cell: Cell) {
        (self.over, self.pointer) = (Some(cell), None);
    }

    /// What is held, as a tower.
    pub fn tower(&self, sim: &Defense) -> Option<Tower> {
        match self.held? {
            Held::Card { item, .. } => Some(sim.newcomer(item, Cell::default())),
            Held::Tower(id) => sim.tower(id).cloned(),
        }
    }

    /// What dropping it now would do, or the key of the reason why it cannot be dropped.
    pub fn prospect(&self, sim: &Defense) -> Option<(Cell, Result<Landing, &'static str>)> {
        let (tower, cell) = (self.tower(sim)?, self.over?);
        Some(match sim.landing(&tower, cell) {
            Landing::Blocked => (cell, Err("cannot-build-here")),
            _ if tower.id.is_none() => (cell, sim.delivery(tower.weapon, cell)),
            landing => (cell, Ok(landing)),
        })
    }

    pub fn draw(&self, studio: &mut Studio, framing: &Framing, sim: &Defense, run: &Run, selected: ActorId) {
        let mut reach =
            |tower: &Tower, color| scene::range(studio, tower.cell, sim.foresee(run, tower).get(RANGE), color);
        let (carried, prospect) = (self.tower(sim), self.prospect(sim));
        let hovered = self.over.and_then(|cell| sim.tower_on(cell)).filter(|tower| tower.id != selected);
        match (&carried, &prospect) {
            (Some(_), Some((_, Ok(Landing::Merge(merged))))) => reach(merged, PARTNER),
            (Some(tower), Some((cell, Ok(_)))) => reach(&Tower { cell: *cell, ..tower.clone() }, Color::WHITE),
            (Some(_), _) => {}
            (None, _) => sim.tower(selected).into_iter().chain(hovered).for_each(|tower| reach(tower, Color::WHITE)),
        }
        if let Some(tower) = carried.as_ref().or(hovered).or(sim.tower(selected)) {
            let merges = |other: &&Tower| matches!(sim.landing(tower, other.cell), Landing::Merge(_));
            for other in sim.towers.iter().filter(|other| other.level == tower.level).filter(merges) {
                scene::highlight(studio, other.cell, PARTNER);
            }
        }
        if let Some(tower) = sim.tower(selected) {
            scene::highlight(studio, tower.cell, Color::WHITE);
        }
        match (&prospect, self.over) {
            (Some((_, Ok(Landing::Merge(_)))), _) => {}
            (Some((cell, landing)), _) => scene::highlight(studio, *cell, if landing.is_ok() { GOOD } else { BAD }),
            (None, Some(cell)) => scene::highlight(studio, cell, Color::WHITE.fade(0.35)),
            (None, None) => {}
        }
        let snapped =
            self.over.map(|cell| cell.centre().with_y(if sim.tower_on(cell).is_some() { 0.9 } else { TURF + 0.2 }));
        if let Some((tower, at)) = carried.zip(snapped.or(self.pointer.and_then(|pointer| framing.place(pointer, 0.5))))
        {
            scene::ghost(studio, &tower, at);
        }
    }
}

impl Screens {
    /// Reads the events in order, since on a slow machine a whole drag can fall within one frame.
    pub(super) fn follow_pointer(&mut self, cx: &mut Cx, sim: &Defense) {
        if self.popup.is_some() || cx.input.suspended || sim.outcome() != Outcome::Running {
            self.hand.over = None;
            return self.hand.empty();
        }
        for event in &cx.input.events {
            match *event {
                UiEvent::Moved(at) => self.point_at(sim, at),
                UiEvent::Gone => (self.hand.over, self.hand.pointer) = (None, None),
                UiEvent::Button { at, button: Button::Primary, pressed } => {
                    self.point_at(sim, at);
                    if pressed { self.press(cx, sim, at) } else { self.release(cx, sim) }
                }
                UiEvent::Button { button: Button::Secondary, pressed: true, .. } if self.hand.is_full() => {
                    self.hand.empty()
                }
                UiEvent::Button { button: Button::Secondary, pressed: true, .. } => self.selected = ActorId::NONE,
                _ => {}
            }
        }
    }

    fn point_at(&mut self, sim: &Defense, at: Vec2) {
        let on_board = |cell: &Cell| sim.board.terrain(*cell).is_some() && !self.overlay.covers(at);
        (self.hand.over, self.hand.pointer) = (self.framing.cell(at).filter(on_board), Some(at));
        if let Some((held, _)) = self.hand.pressed.filter(|(_, from)| from.distance(at) > SLACK) {
            self.hand.held = Some(held);
            self.hand.pressed = Some((held, Vec2::INFINITY));
        }
    }

    fn press(&mut self, cx: &mut Cx, sim: &Defense, at: Vec2) {
        let card = self.hand.cards.iter().find(|(rect, _)| rect.contains(pos2(at.x, at.y)));
        if let Some((_, card)) = card {
            self.hand.pressed = Some((*card, at));
        } else if self.hand.is_full() && self.hand.over.is_some() {
            self.put_down(cx, sim);
        } else if let Some(tower) = self.hand.over.and_then(|cell| sim.tower_on(cell)) {
            self.hand.pressed = Some((Held::Tower(tower.id), at));
        } else if !self.overlay.covers(at) {
            self.hand.empty();
            self.touch_ground(cx);
        }
    }

    fn release(&mut self, cx: &mut Cx, sim: &Defense) {
        match self.hand.pressed.take() {
            Some((_, from)) if !from.is_finite() => self.put_down(cx, sim),
            Some((Held::Tower(id), _)) => self.select(id),
            Some((Held::Card { offer, item }, _)) => self.pick_card(cx, offer, item),
            None => {}
        }
    }

    fn touch_ground(&mut self, cx: &mut Cx) {
        self.selected = ActorId::NONE;
        if let Some(cell) = self.hand.over.filter(|_| cx.playing.is_some_and(|(_, run)| !run.pickups().is_empty())) {
            cx.send(Command::Collect(cell));
        }
    }

    /// A first click takes a card in hand. A quick second one buys it into the first empty cell; a slow one returns it.
    pub(super) fn pick_card(&mut self, cx: &mut Cx, offer: Name, item: Name) {
        let card = Some(Held::Card { offer, item });
        let placeable = tower_types(cx.content).any(|weapon| weapon.id() == item);
        if !placeable || self.hand.held == card && self.clock - self.hand.picked < DOUBLE_CLICK {
            cx.send(Command::Buy { offer, cell: None });
        }
        self.hand.held = card.filter(|_| placeable && self.hand.held != card);
        self.hand.picked = self.clock;
    }

    /// Enter, or a pad's south button, on a cell. It selects a tower, and lifts one that is selected.
    pub(super) fn activate(&mut self, cx: &mut Cx, sim: &Defense, cell: Cell) {
        self.hand.focus(cell);
        match sim.tower_on(cell) {
            _ if self.hand.is_full() => self.put_down(cx, sim),
            Some(tower) if tower.id == self.selected => self.hand.held = Some(Held::Tower(tower.id)),
            Some(tower) => self.select(tower.id),
            None => self.touch_ground(cx),
        }
    }

    fn put_down(&mut self, cx: &mut Cx, sim: &Defense) {
        match (self.hand.held, self.hand.over) {
            (Some(card @ Held::Card { offer, .. }), Some(cell)) => {
                cx.send(Command::Buy { offer, cell: Some(cell) });
                self.hand.held = Some(card).filter(|_| cx.input.modifiers.shift);
                return;
            }
            // A click that slipped a little.
            (Some(Held::Tower(id)), Some(to)) if sim.tower(id).is_some_and(|tower| tower.cell == to) => self.select(id),
            (Some(Held::Tower(tower)), Some(to)) => {
                if let Some((_, Ok(Landing::Merge(merged)))) =
                    self.hand.prospect(sim).filter(|_| self.selected == tower)
                {
                    self.selected = merged.id;
                }
                cx.send(Command::Move { tower, to });
            }
            _ => {}
        }
        self.hand.held = None;
    }
}
