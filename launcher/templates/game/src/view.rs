//! Input and drawing. This may only read the run, and send it commands.

use crate::Coins;
use crate::sim::{Command, REACH, figure};
use cabinet_sdk::game::Sim;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Camera, Lens, Stage, View};
use cabinet_ui::{Button, Overlay, TitleScreen, egui, hud, icon, theme};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Screen {
    #[serde(skip)]
    overlay: Overlay,
}

impl View<Coins> for Screen {
    fn steer(&mut self, cx: &mut Stage<Coins>) {
        let heading = vec3(cx.input.axis("left", "right"), 0.0, cx.input.axis("up", "down")).clamp_length_max(1.0);
        if cx.playing.is_some_and(|(field, _)| !field.heading.abs_diff_eq(heading, 0.01)) {
            cx.send(Command::Steer(heading));
        }
        cx.run_at(1.0);
    }

    fn draw(&mut self, cx: &mut Stage<Coins>) {
        draw_field(cx);
        let output = self.overlay.begin(cx.input, theme::GOLD).run(|ui| draw_screens(ui, cx));
        output.write(cx.canvas.frame_mut());
    }
}

fn draw_field(cx: &mut Stage<Coins>) {
    let canvas = &mut *cx.canvas;
    canvas.camera(Camera::looking_at(vec3(0.0, 15.0, 13.0), Vec3::Z, Lens::Perspective { fov: 0.8 }));
    let side = 2.0 * REACH + 1.5;
    let lawn = canvas.mesh("@id@:lawn", || Model::bevelled(vec3(side, 1.0, side), 0.2, Color::hex(0x5f8f4e)));
    canvas.draw(lawn, Instance::at(vec3(0.0, -0.5, 0.0)));
    let Some((field, run)) = cx.playing else { return };

    // Frames fall between ticks, so the ball is drawn part of the way from where it was.
    let position = field.player.position - field.player.velocity * TICK * (1.0 - cx.blend);
    let ball = canvas.mesh("@id@:ball", || Model::ball(0.5, 12, Color::hex(0xe4572e)));
    canvas.draw(ball, Instance::at(position.with_y(0.5)));
    let coin = canvas.mesh("@id@:coin", || Model::cylinder(0.45, 0.12, 12, Color::hex(0xffc83d)).along_z());
    for pickup in run.pickups() {
        canvas.draw(coin, Instance::at(pickup.position.with_y(0.7)).yaw(run.tick() as f32 / 15.0));
    }
    if cx.events.iter().any(|event| event.kind == words::COLLECTED) {
        let chime = canvas.clip("@id@:chime", || Sound::tone(Wave::Triangle, 880.0, 1320.0, 0.2).decay(0.06));
        canvas.play(chime);
    }
}

fn draw_screens(ui: &mut egui::Ui, cx: &mut Stage<Coins>) {
    let message = match cx.playing.map(|(field, run)| (field.outcome(), field, run)) {
        None => "plugin-description",
        Some((Outcome::Won, ..)) => "won",
        Some((Outcome::Lost, ..)) => "lost",
        Some((Outcome::Running, field, run)) => {
            let left = figure(run, "seconds") - run.tick() as f64 * f64::from(TICK);
            hud::corner(ui, "score", egui::Align2::LEFT_TOP, |ui| {
                hud::counter(ui, icon::COINS, &format!("{} / {}", field.score, figure(run, "goal")), theme::GOLD);
                hud::counter(ui, icon::TIMER, &format!("{left:.0}"), theme::GOLD);
                hud::badges(ui, run, cx.content);
            });
            cx.canvas.frame_mut().live = true;
            return;
        }
    };
    TitleScreen::new(&tr!(cx.content, "plugin-name")).tagline(&tr!(cx.content, message)).show(ui, |ui| {
        if Button::menu("play", &tr!(cx.content, "play")).icon(icon::PLAY).show(ui).clicked() {
            cx.start(());
        }
    });
}
