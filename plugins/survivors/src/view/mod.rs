//! Screens, drawing and input.

mod crowd;
mod debris;
mod feedback;
mod hazards;
mod hud;
mod menus;
mod models;
mod poster;
mod puppet;
mod reticle;
mod rig;
mod setting;
mod shopfront;
mod sounds;
mod steering;
#[cfg(test)]
mod tests;
mod viewmodel;
mod wardrobe;

use crate::Survivors;
use crate::sim::map::Map;
use crate::sim::rounds::DOOR_TICKS;
use crate::sim::{Command, Fight, Start};
use crate::terms::ZOOM;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Change, ClipId, Request, Stage, View};
use cabinet_ui::{Overlay, egui::Color32, theme};
use menus::Choice;
use serde::{Deserialize, Serialize};
use sounds::Cue;
use std::collections::HashSet;
use steering::Steering;

const ACCENT: Color32 = theme::hex(0xd8c36a);
/// From the run's end to its dialog: long enough to fall, and for a finger to leave the trigger.
const ENDING_DELAY: f32 = 0.8;
/// By then the last corpse and spark are gone, and the picture is still.
const ENDING_SETTLED: f32 = 5.0;
const LONG_REST: f32 = 60.0;

/// Smooths a part from 0 to 1 at both ends.
fn ease(part: f32) -> f32 {
    part * part * (3.0 - 2.0 * part)
}

fn mix(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}

/// Closes on `target` at the same pace at any frame rate.
fn approach(value: f32, target: f32, rate: f32, dt: f32) -> f32 {
    mix(target, value, (-rate * dt).exp())
}

/// The fight, as of this frame.
struct Shown<'a> {
    fight: &'a Fight,
    run: &'a Run,
    content: Content,
    language: &'a str,
    blend: f32,
    /// The view's own clock, which stops while the game is paused.
    now: f32,
    dt: f32,
    /// The window draws the shadows of things that move.
    shadows: bool,
}

/// All that is in flight on the screen. A reload or a rewind drops it.
#[derive(Default)]
struct Live {
    now: f32,
    /// Seconds since the run ended.
    ended: f32,
    rig: rig::Rig,
    viewmodel: viewmodel::Viewmodel,
    crowd: crowd::Crowd,
    debris: debris::Debris,
    hud: hud::Hud,
    /// The offer under the crosshair.
    focus: Option<Name>,
    met: HashSet<Name>,
    /// Of the countdown, as last heard.
    second: Option<u32>,
    /// The sound of the reload that is under way, and when that will end unless it is cancelled.
    reloading: Option<(ClipId, f32)>,
    rng: Rng,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Screens {
    in_run: bool,
    confirming: bool,
    /// The map picked on the title.
    map: Name,
    steering: Steering,
    #[serde(skip)]
    live: Live,
    #[serde(skip)]
    wardrobe: wardrobe::Wardrobe,
    #[serde(skip)]
    poster: Option<(Name, Map)>,
    /// How many sounds have been made ahead of their first use.
    #[serde(skip)]
    warmed: usize,
    #[serde(skip)]
    overlay: Overlay,
}

impl View<Survivors> for Screens {
    fn steer(&mut self, cx: &mut Stage<Survivors>) {
        let Some((fight, _)) = cx.playing.filter(|_| self.in_run) else {
            if cx.take_back() && !std::mem::take(&mut self.confirming) {
                cx.request(Request::Leave);
            }
            return;
        };
        if fight.outcome != Outcome::Running {
            self.in_run = !cx.take_back();
            // A recording may go on after a victory.
            return cx.run_at(f32::from(cx.spectating));
        }
        cx.run_at(1.0);
        if !cx.spectating {
            self.steering.catch_up(fight);
            self.live.viewmodel.turn(self.steering.turn(cx, 1.0 + self.live.rig.zoom));
            self.steering.command(cx, fight, self.live.rig.recoil, self.live.focus);
        }
    }

    fn draw(&mut self, cx: &mut Stage<Survivors>) {
        let choice = match cx.playing.filter(|_| self.in_run) {
            Some((fight, run)) => self.draw_run(cx, fight, run),
            None => self.draw_title(cx),
        };
        if let Some(cue) = Cue::ALL.get(self.warmed) {
            cue.clip(cx.canvas);
            self.warmed += 1;
        } else {
            let wind = Cue::Wind.clip(cx.canvas);
            cx.canvas.music(wind);
        }
        if let Some(choice) = choice {
            self.choose(cx, choice);
            cx.canvas.frame_mut().rest = 0.0;
        }
    }

    fn changed(&mut self, cx: &mut Stage<Survivors>, _: Change) {
        if let Some((fight, _)) = cx.playing {
            (self.in_run, self.confirming, self.map) = (true, false, fight.map_id);
            (self.steering, self.live) = (Steering::of(fight), Live::default());
        }
    }
}

impl Screens {
    fn choose(&mut self, cx: &mut Stage<Survivors>, choice: Choice) {
        match choice {
            Choice::Continue => self.changed(cx, Change::Entered),
            Choice::NewRun if cx.playing.is_some_and(|(fight, _)| fight.outcome != Outcome::Lost) => {
                self.confirming = true
            }
            Choice::NewRun | Choice::Start => {
                if let Some((abandoned, _)) = cx.playing.filter(|_| cx.earning) {
                    abandoned.claim_record(cx.profile);
                }
                cx.start(Start { map: self.map });
            }
            Choice::Cancel => self.confirming = false,
            Choice::NextMap => {
                let maps = Map::all(cx.content);
                let next = maps.iter().position(|map| map.id() == self.map).map_or(0, |index| (index + 1) % maps.len());
                self.map = maps.get(next).map_or(Name::NONE, |map| map.id());
            }
            Choice::Options => cx.request(Request::Options),
            Choice::Leave => cx.request(Request::Leave),
            Choice::GoOn => cx.send(Command::GoOn),
            Choice::Title => self.in_run = false,
        }
    }

    fn draw_title(&mut self, cx: &mut Stage<Survivors>) -> Option<Choice> {
        self.poster.take_if(|(id, _)| *id != self.map);
        let (id, map) = self.poster.get_or_insert_with(|| Map::or_default(cx.content, self.map));
        self.map = *id;
        poster::draw(cx.canvas, &mut self.wardrobe, cx.content, *id, map);
        cx.canvas.frame_mut().rest = if self.warmed < Cue::ALL.len() { 0.0 } else { LONG_REST };
        let mut choice = None;
        let pass = self.overlay.begin(cx.input, ACCENT);
        pass.run(|ui| choice = menus::title(ui, cx, self.map, self.confirming)).write(cx.canvas.frame_mut());
        choice
    }

    fn draw_run(&mut self, cx: &mut Stage<Survivors>, fight: &Fight, run: &Run) -> Option<Choice> {
        let (live, preferences, canvas) = (&mut self.live, cx.preferences, &mut *cx.canvas);
        let running = fight.outcome == Outcome::Running;
        let still = cx.input.suspended || live.ended > ENDING_SETTLED;
        let dt = if still { 0.0 } else { cx.input.dt.clamp(0.0, 0.25) };
        if !running && live.ended == 0.0 {
            (if fight.outcome == Outcome::Won { Cue::Victory } else { Cue::Death }).play(canvas);
        }
        live.now += dt;
        live.ended = if running { 0.0 } else { live.ended + dt.max(1e-6) };
        let blend = if running { cx.blend } else { 1.0 };
        let shown = Shown {
            fight,
            run,
            content: cx.content,
            language: &preferences.language,
            blend,
            now: live.now,
            dt,
            shadows: preferences.shadows,
        };

        let figures = fight.figures(&mut run.preview(), fight.held(), fight.player.body.id);
        self.steering.catch_up(fight);
        if cx.spectating {
            live.viewmodel.turn(self.steering.follow(fight, cx.input.dt));
            live.rig.recoil = Vec2::ZERO;
        }
        let fallen = if fight.outcome == Outcome::Lost { live.ended } else { 0.0 };
        let camera = live.rig.camera(&shown, self.steering.aim_with(live.rig.recoil), preferences, fallen);
        canvas.camera(camera);
        live.rig.advance(&shown, figures.get(ZOOM) as f32);
        live.react(canvas, &shown, &camera, cx.events);

        let moved = ((fight.rounds.clock as f32 + blend) / DOOR_TICKS as f32).min(1.0);
        let open = if fight.rounds.fighting { moved } else { (1.0 - moved) * f32::from(fight.rounds.number > 1) };
        setting::draw(canvas, fight.map_id, &fight.map, open, live.now);
        let wares = fight.wares(run);
        live.focus = shopfront::focus(fight, &camera, &wares);
        setting::draw_wares(canvas, &mut self.wardrobe, &shown, &wares, live.focus);
        live.crowd.draw(canvas, &mut self.wardrobe, &shown, &camera);
        hazards::draw(canvas, &shown);
        live.debris.draw(canvas, &shown);
        if fight.outcome != Outcome::Lost {
            live.viewmodel.draw(canvas, &mut self.wardrobe, &shown, &live.rig);
        }
        if running {
            live.hum(canvas, &shown);
        }
        if live.ended < ENDING_DELAY && !cx.spectating {
            canvas.capture_cursor();
        }
        canvas.frame_mut().rest = if still { LONG_REST } else { 0.0 };

        let mut choice = None;
        let output = self.overlay.begin(cx.input, ACCENT).run(|ui| {
            reticle::vignette(ui, &shown, &live.hud);
            if live.ended >= ENDING_DELAY {
                choice = menus::ending(ui, &shown, cx.earning);
            } else if running {
                let summary = cx.input.held("summary");
                if !summary {
                    shopfront::show(ui, &shown, &camera, preferences, &wares, live.focus);
                }
                reticle::crosshair(ui, &shown, &camera, &figures, live.rig.aiming, preferences);
                reticle::markers(ui, &shown, &camera, &live.hud);
                live.hud.show(ui, &shown, preferences, &figures);
                if summary {
                    menus::summary(ui, &shown);
                } else if fight.rounds.number == 1 && !fight.rounds.fighting && !cx.spectating && live.focus.is_none() {
                    menus::hints(ui, &shown, preferences);
                }
            }
        });
        output.write(canvas.frame_mut());
        choice
    }
}
