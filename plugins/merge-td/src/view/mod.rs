//! Screens, drawing and input. `state.rs` has what they share, and this file the order of a frame.

mod common;
mod cursors;
mod details;
mod dialogs;
mod drag;
mod editor;
mod for_mods;
mod hud;
mod keys;
mod labels;
mod lists;
mod map_choice;
mod menus;
mod merging;
mod minimap;
mod models;
mod notifications;
mod own_maps;
mod pending;
mod placement;
mod player_list;
mod pointer;
mod portraits;
mod scene;
mod side_panel;
mod sounds;
mod state;
mod title_scene;
mod together;
mod upgrade_panel;
mod upgrade_tree;
mod verifier;
mod viewport;
mod wave_bar;

#[cfg(test)]
pub use pending::Pending;
pub use state::Screens;

use crate::MergeTd;
use crate::sim::Defense;
use crate::sim::terms::{HANDLED, PAID, REFUSED};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Change, View};
use cabinet_sdk::wire::UiEvent;
use cabinet_ui::egui::Ui;
use common::{ACCENT, Cx, is_together, player};
use dialogs::{confirm_replacing, confirm_selling, game_over, gem_shop};
use editor::{confirm_discarding, editor, keep_test_replay};
use for_mods::make_room_for_mods;
use hud::hud;
use keys::{go_back, press_keys};
use labels::label_map;
use map_choice::maps;
use menus::{help, title};
use merging::confirm_wasting;
use own_maps::{confirm_deleting, import_maps};
use pointer::follow_pointer;
use scene::{Animations, ScenePainter};
use side_panel::side_panel;
use state::{Popup, Screen};
use together::{follow_host, keep_others_informed, update_saved_profile};
use upgrade_tree::upgrade_tree;
use viewport::Viewport;
use wave_bar::wave_bar;

impl View<MergeTd> for Screens {
    fn steer(&mut self, cx: &mut Cx) {
        self.clock += cx.input.dt;
        if cx.playing.is_none() && self.screen == Screen::Run {
            self.screen = Screen::Title;
        }
        self.pending.expire(self.clock);
        follow_host(self, cx);
        update_saved_profile(cx);
        import_maps(self, cx);
        cx.playing.into_iter().for_each(|(sim, _)| keep_test_replay(self, cx, sim));
        go_back(self, cx);
        press_keys(self, cx);
        if let Some((sim, _)) = cx.playing.filter(|_| self.screen == Screen::Run) {
            self.paused &= !cx.replaying;
            self.viewport = Viewport::of(sim, cx.input.size);
            follow_pointer(self, cx, sim);
            keep_others_informed(self, cx, sim);
            cx.run_at(self.speed_factor(cx));
        }
    }

    fn draw(&mut self, cx: &mut Cx) {
        let playing = cx.playing.filter(|_| self.screen == Screen::Run);
        let still = match playing {
            Some((sim, run)) => draw_run(self, cx, sim, run),
            None => draw_title_scene(self, cx),
        };
        cx.canvas.frame_mut().rest = if still { 10.0 } else { 0.0 };
        self.sounds.play_music(cx.canvas, cx.content, playing.map(|(sim, _)| sim), self.clock);

        self.portraits.trim();
        // In a run, Space calls the wave. It must not also press whatever has the focus.
        let mut input = cx.input.clone();
        input
            .events
            .retain(|event| !matches!(event, UiEvent::Key { name, .. } if playing.is_some() && name == "Space"));
        let output = self.overlay.begin(&input, ACCENT).run(|ui| screens(self, ui, cx));
        output.write(cx.canvas.frame_mut());
        if self.verifier.work() {
            cx.canvas.frame_mut().rest = 0.0;
        }
        make_room_for_mods(self, cx);
    }

    fn changed(&mut self, _: &mut Cx, change: Change) {
        (self.animations, self.notifications, self.drag) = Default::default();
        (self.pending, self.cursors) = Default::default();
        if change == Change::Entered {
            (self.screen, self.popup, self.selected) = (Screen::Run, None, ActorId::NONE);
            (self.paused, self.panel_closed) = (false, false);
        }
    }
}

/// Returns whether nothing in it moves.
fn draw_run(view: &mut Screens, cx: &mut Cx, sim: &Defense, run: &Run) -> bool {
    view.viewport = Viewport::of(sim, cx.input.size);
    let own_id = sim.players.id(run.player());
    for event in cx.events {
        let is_personal = event.kind == PAID || event.kind == REFUSED || event.kind == HANDLED;
        if is_personal && event.target != own_id && sim.players.by_id(event.target).is_some() {
            continue;
        }
        if event.kind == HANDLED {
            view.pending.confirm();
        } else if view.cursors.handle_event(sim, event, view.clock) {
            view.sounds.play(cx.canvas, "merge-td:ping".into(), 0.5, 1.0, view.clock);
        }
        view.animations.handle_event(cx.canvas, cx.content, event);
        view.sounds.handle_event(cx.canvas, cx.content, event, view.clock);
        view.notifications.handle_event(cx, event, view.clock);
    }
    let over = sim.outcome() != Outcome::Running;
    if view.notifications.newly_over(over) {
        let sound = if sim.outcome() == Outcome::Won { "merge-td:goal-reached" } else { "merge-td:defeat" };
        view.sounds.play(cx.canvas, sound.into(), 0.7, 1.0, view.clock);
    }
    let mut camera = view.viewport.camera;
    if cx.preferences.flag("shake") {
        camera.position +=
            vec3((view.clock * 71.0).sin(), (view.clock * 53.0).cos(), 0.0) * view.animations.particles.shake;
    }
    cx.canvas.camera(camera);
    let (speed, together, own) = (view.speed_factor(cx), is_together(cx), player(cx, sim));
    let halted = over || speed == 0.0 || cx.input.suspended && !together;
    let blend = if halted { 1.0 } else { cx.blend };
    let time = ((run.tick() % 1_000_000) as f32 + blend) * TICK;
    let (content, shadowless) = (cx.content, !cx.preferences.shadows);
    let mut painter = ScenePainter { canvas: cx.canvas, content, models: &mut view.models, blend, time, shadowless };
    let towers = view.pending.towers(&sim.map, &sim.towers);
    scene::draw(&mut painter, sim, run, &towers, &mut view.animations, view.drag.lifted());
    for tower in view.pending.purchases(content, &sim.map, &towers, own) {
        scene::ghost(&mut painter, &tower, sim.map.ground(tower.cell));
    }
    view.drag.draw(&mut painter, &view.viewport, &sim.world_for(own.number), run, view.selected);
    view.animations.draw(cx.canvas, &sim.towers, cx.input.dt.min(0.1) * speed.clamp(1.0, 2.0));
    // Another player can change the picture at any moment.
    halted && !together && view.animations.is_still() && view.notifications.is_still(view.clock)
}

fn draw_title_scene(view: &mut Screens, cx: &mut Cx) -> bool {
    let (content, size) = (cx.content, cx.input.size);
    let (sim, run) = &*view.title_scene.get_or_insert_with(|| title_scene::build(content));
    let beside_menu = vec2(610.0 + (size.x - 1024.0) * 0.4, size.y * 0.52);
    let viewport = Viewport::showing(vec3(7.0, 0.0, 3.6), beside_menu, size.y / 7.4, size);
    cx.canvas.camera(viewport.camera);
    let shadowless = !cx.preferences.shadows;
    let mut painter =
        ScenePainter { canvas: cx.canvas, content, models: &mut view.models, blend: 1.0, time: 0.0, shadowless };
    scene::draw(&mut painter, sim, run, &sim.towers, &mut Animations::default(), ActorId::NONE);
    true
}

fn screens(view: &mut Screens, ui: &mut Ui, cx: &mut Cx) {
    match (view.screen, cx.playing) {
        (Screen::Run, Some((sim, run))) => {
            label_map(view, ui, cx, sim, run);
            view.cursors.show(ui, cx, run, &view.viewport, view.clock);
            hud(view, ui, cx, sim, run);
            wave_bar(view, ui, cx, sim, run);
            side_panel(view, ui, cx, sim, run);
            view.notifications.show(ui, cx, view.clock);
            if sim.outcome() != Outcome::Running && view.popup.is_none() {
                game_over(view, ui, cx, sim);
            }
        }
        (Screen::Help, _) => help(view, ui, cx),
        (Screen::Maps, _) => maps(view, ui, cx),
        (Screen::Editor, _) => editor(view, ui, cx),
        _ => title(view, ui, cx),
    }
    match view.popup {
        Some(Popup::GemShop) => gem_shop(view, ui, cx),
        Some(Popup::Replace) => confirm_replacing(view, ui, cx),
        Some(Popup::Tree(weapon)) => upgrade_tree(view, ui, cx, weapon),
        Some(Popup::Discard) => confirm_discarding(view, ui, cx),
        Some(Popup::Delete(map)) => confirm_deleting(view, ui, cx, map),
        Some(Popup::Sell(tower)) => confirm_selling(view, ui, cx, tower),
        Some(Popup::Waste(tower, to)) => confirm_wasting(view, ui, cx, tower, to),
        None => {}
    }
    view.notifications.toasts.show(ui.ctx());
}
