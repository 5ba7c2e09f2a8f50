//! Saves pictures of the window: for F12, and at the end of `--frames`.

use crate::{
    Host, Notice, Order, WindowError,
    dialogs::{Dialogs, claim_name},
    pace::Pace,
    render::{LastDrawn, Picture},
    start::Outcome,
};
use bevy::prelude::*;
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

/// Ends the program after a number of the game's frames.
#[derive(Resource)]
pub(crate) struct Countdown {
    pub frames: u64,
    pub screenshot: Option<PathBuf>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, save_capture).add_systems(Last, request_capture.before(crate::pace::choose_mode));
}

fn request_capture(countdown: Option<Res<Countdown>>, (mut picture, mut pace): (ResMut<Picture>, ResMut<Pace>)) {
    if countdown.as_ref().is_some_and(|left| left.frames == 0) {
        picture.capture();
    }
    if countdown.is_some() {
        picture.invalidate();
        pace.wake_within(Duration::ZERO);
    }
}

fn save_capture(
    mut drawn: ResMut<LastDrawn>,
    (countdown, host, dialogs, outcome): (Option<Res<Countdown>>, Res<Host>, Res<Dialogs>, Res<Outcome>),
    mut orders: MessageWriter<Order>,
) {
    let Some(capture) = drawn.capture.take() else { return };
    if let Some(countdown) = countdown.filter(|countdown| countdown.frames == 0) {
        if let Some(Err(reason)) = countdown.screenshot.as_ref().map(|path| save(capture, path)) {
            outcome.fail(WindowError::Stopped(reason));
        }
        orders.write(Order::Quit);
        return;
    }
    let folder = host.home.root().join("screenshots");
    dialogs.in_background(move || {
        let path = claim_name(&folder, |number| format!("cabinet-{number:04}.png"))?;
        save(capture, &path).map(|()| Some(Notice::Screenshot(path)))
    });
}

fn save(capture: Result<image::RgbImage, String>, path: &Path) -> Result<(), String> {
    capture
        .and_then(|image| image.save_with_format(path, image::ImageFormat::Png).map_err(|error| error.to_string()))
        .map_err(|reason| format!("Cannot save the screenshot {}: {reason}", path.display()))
}
