//! Screens, drawing and input.

mod cards;
mod controls;
mod dialogs;
mod framing;
mod hand;
mod hud;
mod labels;
mod menus;
mod models;
mod news;
mod portraits;
mod readout;
mod scene;
mod sounds;
mod tree;
mod wave_bar;

use crate::MergeTd;
use crate::sim::{Board, Defense, Profile, Start};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Change, MeshId, Stage, View};
use cabinet_sdk::wire::UiEvent;
use cabinet_ui::egui::{Color32, Rect, Ui};
use cabinet_ui::{Overlay, icon, theme};
use framing::Framing;
use models::Look;
use scene::Studio;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

const ACCENT: Color32 = theme::hex(0x62d5f5);
const GEM_COLOR: Color32 = theme::hex(0xf08cff);
const GEM: &str = icon::SKETCH_LOGO;
/// A resistance from which the player is warned.
const STUBBORN: f64 = 0.6;
const SPEEDS: [f32; 3] = [1.0, 2.0, 4.0];

type Cx<'a> = Stage<'a, MergeTd>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Screen {
    #[default]
    Title,
    Help,
    Maps,
    Run,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Popup {
    GemShop,
    /// Asks before a run on this map replaces the saved one.
    Replace(Name),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Screens {
    screen: Screen,
    popup: Option<Popup>,
    panel_closed: bool,
    selected: ActorId,
    /// An index into [`SPEEDS`].
    speed: usize,
    paused: bool,
    #[serde(skip)]
    hand: hand::Hand,
    #[serde(skip)]
    framing: Framing,
    #[serde(skip)]
    overlay: Overlay,
    #[serde(skip)]
    news: news::News,
    #[serde(skip)]
    effects: scene::Effects,
    #[serde(skip)]
    speaker: sounds::Speaker,
    #[serde(skip)]
    portraits: portraits::Portraits,
    #[serde(skip)]
    meshes: HashMap<Look, MeshId>,
    /// Seconds since the view was made.
    #[serde(skip)]
    clock: f32,
    /// The still fight behind the menus.
    #[serde(skip)]
    diorama: Option<(Defense, Run)>,
    #[serde(skip)]
    boards: HashMap<Name, Board>,
}

impl View<MergeTd> for Screens {
    fn steer(&mut self, cx: &mut Cx) {
        self.clock += cx.input.dt;
        if cx.playing.is_none() && self.screen == Screen::Run {
            self.screen = Screen::Title;
        }
        self.go_back(cx);
        self.press_keys(cx);
        if let Some((sim, _)) = cx.playing.filter(|_| self.screen == Screen::Run) {
            self.framing = Framing::of(&sim.board, cx.input.size);
            self.follow_pointer(cx, sim);
            cx.run_at(self.pace());
        }
    }

    fn draw(&mut self, cx: &mut Cx) {
        let playing = cx.playing.filter(|_| self.screen == Screen::Run);
        let still = match playing {
            Some((sim, run)) => self.draw_run(cx, sim, run),
            None => self.draw_diorama(cx),
        };
        cx.canvas.frame_mut().rest = if still { 10.0 } else { 0.0 };
        let music = cx.canvas.clip("merge-td:music", sounds::music);
        cx.canvas.music(music);

        // In a run, Space calls the wave. It must not also press whatever has the focus.
        let mut input = cx.input.clone();
        input
            .events
            .retain(|event| !matches!(event, UiEvent::Key { name, .. } if playing.is_some() && name == "Space"));
        let output = self.overlay.begin(&input, ACCENT).run(|ui| self.screens(ui, cx));
        output.write(cx.canvas.frame_mut());
    }

    fn changed(&mut self, _: &mut Cx, change: Change) {
        (self.effects, self.news, self.hand) = Default::default();
        if change == Change::Entered {
            (self.screen, self.popup, self.selected) = (Screen::Run, None, ActorId::NONE);
            (self.paused, self.panel_closed) = (false, false);
        }
    }
}

impl Screens {
    fn pace(&self) -> f32 {
        if self.paused || self.popup.is_some() { 0.0 } else { SPEEDS[self.speed % SPEEDS.len()] }
    }

    /// Returns whether nothing in it moves.
    fn draw_run(&mut self, cx: &mut Cx, sim: &Defense, run: &Run) -> bool {
        self.framing = Framing::of(&sim.board, cx.input.size);
        for event in cx.events {
            self.effects.hear(cx.content, event);
            self.speaker.hear(cx.canvas, cx.content, event, self.clock);
            self.news.hear(cx, event, self.clock);
        }
        let over = sim.outcome() != Outcome::Running;
        if self.news.newly_over(over) {
            self.speaker.play(cx.canvas, "merge-td:defeat".into(), 0.7, 1.0, self.clock);
        }
        let mut camera = self.framing.camera;
        if cx.preferences.flag("shake") {
            camera.position += vec3((self.clock * 71.0).sin(), (self.clock * 53.0).cos(), 0.0) * self.effects.shake;
        }
        cx.canvas.camera(camera);
        let halted = over || self.pace() == 0.0 || cx.input.suspended;
        let blend = if halted { 1.0 } else { cx.blend };
        let time = ((run.tick() % 1_000_000) as f32 + blend) * TICK;
        let (content, shadowless) = (cx.content, !cx.preferences.shadows);
        let mut studio = Studio { canvas: cx.canvas, content, meshes: &mut self.meshes, blend, time, shadowless };
        studio.draw(sim, run, &self.effects, self.hand.lifted());
        self.hand.draw(&mut studio, &self.framing, sim, run, self.selected);
        self.effects.draw(cx.canvas, &sim.towers, cx.input.dt.min(0.1) * self.pace().clamp(1.0, 2.0));
        halted && self.effects.is_still() && self.news.is_still(self.clock)
    }

    fn draw_diorama(&mut self, cx: &mut Cx) -> bool {
        let (content, size) = (cx.content, cx.input.size);
        let (sim, run) = &*self.diorama.get_or_insert_with(|| diorama(content));
        let beside_menu = vec2(610.0 + (size.x - 1024.0) * 0.4, size.y * 0.52);
        let framing = Framing::showing(vec3(7.0, 0.0, 3.6), beside_menu, size.y / 7.4, size);
        cx.canvas.camera(framing.camera);
        let shadowless = !cx.preferences.shadows;
        let mut studio =
            Studio { canvas: cx.canvas, content, meshes: &mut self.meshes, blend: 1.0, time: 0.0, shadowless };
        studio.draw(sim, run, &scene::Effects::default(), ActorId::NONE);
        true
    }

    fn screens(&mut self, ui: &mut Ui, cx: &mut Cx) {
        match (self.screen, cx.playing) {
            (Screen::Run, Some((sim, run))) => {
                self.label_board(ui, cx, sim, run);
                self.hud(ui, cx, sim, run);
                self.wave_bar(ui, cx, sim);
                self.panel(ui, cx, sim, run);
                self.news.show(ui, cx, &self.framing, self.clock);
                if sim.outcome() != Outcome::Running && self.popup.is_none() {
                    self.game_over(ui, cx, sim);
                }
            }
            (Screen::Help, _) => self.help(ui, cx),
            (Screen::Maps, _) => self.maps(ui, cx),
            _ => self.title(ui, cx),
        }
        match self.popup {
            Some(Popup::GemShop) => self.gem_shop(ui, cx),
            Some(Popup::Replace(map)) => self.confirm_replacing(ui, cx, map),
            None => {}
        }
        self.news.toasts.show(ui.ctx());
    }

    /// Saves a run that can go on, and drops one that is over.
    fn leave_run(&mut self, cx: &mut Cx, to: Screen) {
        if cx.playing.is_some_and(|(sim, _)| sim.resumable()) {
            cx.save()
        } else {
            cx.end()
        }
        (self.screen, self.popup, self.hand) = (to, None, hand::Hand::default());
    }

    fn portrait(&mut self, ui: &Ui, cx: &Cx, look: Look, rect: Rect, lit: bool) {
        let tint = if lit { Color32::WHITE } else { Color32::from_gray(120).gamma_multiply(0.7) };
        self.portraits.paint(ui.painter(), cx.canvas, cx.content, look, rect, tint);
    }
}

/// A moment of a fight on the first map. A line that a mod has made impossible is left out.
fn diorama(content: Content) -> (Defense, Run) {
    let mut run = Run::new(content, 1);
    let mut sim = Defense::start(&mut run, Start::default(), &Profile::default());
    for line in include_str!("diorama.txt").lines() {
        sim.console(&mut run, &line.split_whitespace().collect::<Vec<_>>()).ok();
    }
    for _ in 0..8 {
        sim.tick(&mut run);
        run.advance();
    }
    (sim, run)
}
