//! What the view remembers between frames.

use super::common::{Cx, is_together};
use super::cursors::Cursors;
use super::drag::Drag;
use super::editor::{Editor, is_test};
use super::models::Appearance;
use super::notifications::Notifications;
use super::own_maps::OwnMaps;
use super::pending::Pending;
use super::portraits::Portraits;
use super::scene::Animations;
use super::sounds::Sounds;
use super::together::send;
use super::verifier::Verifier;
use super::viewport::Viewport;
use crate::sim::{Cell, Command, Defense, SPEEDS, Start, Tower};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::FittedModel;
use cabinet_ui::egui::{Color32, Rect, Ui};
use cabinet_ui::{Overlay, Tone};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A tower of this tier or higher is sold only once the player has confirmed it.
const CONFIRMED_TIER: u8 = 4;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    #[default]
    Title,
    Help,
    Maps,
    Run,
    Editor,
}

/// The tabs of the choice of map.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Shelf {
    #[default]
    Maps,
    Challenges,
    Own,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Popup {
    GemShop,
    /// Asks before a new run replaces the saved one.
    Replace,
    /// The upgrades of this type of tower.
    Tree(Name),
    /// Asks before the editor's changes are lost.
    Discard,
    /// Asks before one of the player's own maps is deleted.
    Delete(Name),
    /// Asks before this tower is sold.
    Sell(ActorId),
    /// Asks before the tower is dropped on that cell, in a merge that leaves no more than the better of the two.
    Waste(ActorId, Cell),
}

/// The screens are functions that take this, and not its methods: rustc compiles all of a type's methods together,
/// whichever files they are in, so an edit to one would compile every screen again.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Screens {
    pub(super) screen: Screen,
    pub(super) popup: Option<Popup>,
    pub(super) panel_closed: bool,
    pub(super) selected: ActorId,
    /// An index into [`SPEEDS`].
    pub(super) speed: usize,
    pub(super) paused: bool,
    pub(super) shelf: Shelf,
    /// None for endless play.
    pub(super) difficulty: Name,
    #[serde(skip)]
    pub(super) drag: Drag,
    #[serde(skip)]
    pub(super) pending: Pending,
    #[serde(skip)]
    pub(super) cursors: Cursors,
    #[serde(skip)]
    pub(super) viewport: Viewport,
    #[serde(skip)]
    pub(super) overlay: Overlay,
    #[serde(skip)]
    pub(super) notifications: Notifications,
    #[serde(skip)]
    pub(super) animations: Animations,
    #[serde(skip)]
    pub(super) sounds: Sounds,
    #[serde(skip)]
    pub(super) portraits: Portraits,
    #[serde(skip)]
    pub(super) models: HashMap<Appearance, Option<FittedModel>>,
    /// Seconds since the view was made.
    #[serde(skip)]
    pub(super) clock: f32,
    /// The still fight behind the menus.
    #[serde(skip)]
    pub(super) title_scene: Option<(Defense, Run)>,
    #[serde(skip)]
    pub(super) editor: Editor,
    /// Read from disk when they are next shown.
    #[serde(skip)]
    pub(super) own_maps: Option<OwnMaps>,
    #[serde(skip)]
    pub(super) verifier: Verifier,
    /// The run that waits for the answer to [`Popup::Replace`].
    #[serde(skip)]
    pub(super) next_start: Option<Start>,
}

impl Screens {
    pub(super) fn speed_factor(&self, cx: &Cx) -> f32 {
        match cx.playing {
            Some((sim, _)) if is_together(cx) => sim.speed(),
            _ if self.paused || self.popup.is_some() => 0.0,
            _ => SPEEDS[self.speed % SPEEDS.len()].into(),
        }
    }

    pub(super) fn sell(&mut self, cx: &mut Cx, tower: &Tower) {
        if tower.tiers.main().1 >= CONFIRMED_TIER {
            self.popup = Some(Popup::Sell(tower.id));
        } else {
            send(self, cx, Command::Sell { tower: tower.id });
        }
    }

    pub(super) fn select(&mut self, tower: ActorId) {
        self.selected = tower;
        self.panel_closed &= tower.is_none();
    }

    pub(super) fn warn(&mut self, result: Result<(), String>) {
        result.err().into_iter().for_each(|text| self.notifications.toasts.push(Tone::Warning, text));
    }

    /// Starts a run, but asks first if that would end one that is under way and is no mere test.
    pub(super) fn begin(&mut self, cx: &mut Cx, mut start: Start) {
        start.design.iter_mut().for_each(|design| design.replay.clear());
        if cx.playing.is_some_and(|(sim, _)| sim.resumable() && !is_test(sim)) {
            (self.next_start, self.popup) = (Some(start), Some(Popup::Replace));
        } else {
            cx.start(start);
        }
    }

    /// Goes back to where the run was started. It is saved if it is under way, and dropped if it is over.
    pub(super) fn leave_run(&mut self, cx: &mut Cx) {
        let to = if cx.playing.is_some_and(|(sim, _)| is_test(sim)) { Screen::Editor } else { Screen::Maps };
        if cx.playing.is_some_and(|(sim, _)| sim.outcome() == Outcome::Running) {
            cx.save()
        } else {
            cx.end()
        }
        (self.screen, self.popup, self.drag) = (to, None, Drag::default());
    }

    pub(super) fn portrait(&mut self, ui: &Ui, cx: &mut Cx, appearance: Appearance, rect: Rect, lit: bool) {
        let tint = if lit { Color32::WHITE } else { Color32::from_gray(120).gamma_multiply(0.7) };
        self.portraits.paint(ui.painter(), cx.canvas, cx.content, appearance, rect, tint);
    }
}
