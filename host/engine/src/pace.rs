//! Decides when the next update runs: at once while anything moves, and otherwise as late as it can.

use crate::{
    Graphics, Host,
    input::Signals,
    render::{Picture, Studio},
    screenshot::Countdown,
};
use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
    },
    winit::{UpdateMode, WinitSettings},
};
use std::time::{Duration, Instant};

/// The longest sleep. Background work, such as a rebuild, is noticed within this time.
const DOZE: Duration = Duration::from_millis(250);
/// Pads do not wake the window, so it looks this often while one is plugged in, or while a timer is about to end.
const NAP: Duration = Duration::from_millis(30);
/// The shortest frame when no display sets the pace.
const FRAME: Duration = Duration::from_micros(16_667);

#[derive(Resource)]
pub(crate) struct Pace {
    wake: Duration,
}

impl Pace {
    /// Asks for another update after no more than `delay`.
    pub fn wake_within(&mut self, delay: Duration) {
        self.wake = self.wake.min(delay);
    }
}

/// Whether the next update follows at once, and whether drawing a frame waits for the display.
#[derive(Resource, ExtractResource, Clone, Default)]
pub(crate) struct Tempo {
    pub running: bool,
    self_paced: bool,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Tempo>().add_plugins(ExtractResourcePlugin::<Tempo>::default());
    app.insert_resource(Pace { wake: Duration::ZERO });
    app.add_systems(Last, choose_mode);
    app.sub_app_mut(RenderApp).add_systems(Render, hold_back.in_set(RenderSystems::PostCleanup));
}

pub(crate) fn choose_mode(
    (mut pace, mut winit): (ResMut<Pace>, ResMut<WinitSettings>),
    (signals, picture): (Res<Signals>, Res<Picture>),
    pads: Query<(), With<Gamepad>>,
    (mut tempo, host, graphics): (ResMut<Tempo>, Res<Host>, Res<Graphics>),
    countdown: Option<Res<Countdown>>,
) {
    let wake = std::mem::replace(&mut pace.wake, Duration::MAX);
    let mode = if wake <= FRAME || signals.busy() || picture.is_pending() {
        UpdateMode::Continuous
    } else if wake < DOZE || (!pads.is_empty() && signals.focused) {
        UpdateMode::reactive_low_power(NAP)
    } else {
        UpdateMode::reactive_low_power(DOZE)
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    // A software renderer has no display to wait for, and would take every core.
    let self_paced = countdown.is_some() || (signals.focused && !(graphics.software && host.settings.vsync));
    *tempo = Tempo { running: mode == UpdateMode::Continuous, self_paced };
}

/// Sleeps after a frame and not before one, so that the input that the next one reads is fresh.
fn hold_back(tempo: Res<Tempo>, studio: Res<Studio>, mut last: Local<Option<Instant>>) {
    let least = match (studio.has_drawn(), tempo.self_paced) {
        _ if !tempo.running => Duration::ZERO,
        (true, true) => Duration::ZERO,
        (false, true) => FRAME / 4,
        (_, false) => FRAME,
    };
    let now = Instant::now();
    let end = last.map_or(now, |last| now.max(last + least));
    std::thread::sleep(end - now);
    *last = Some(end);
}
