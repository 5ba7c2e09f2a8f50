//! What passes between Bevy's main world and its render world.

use super::{picture::Picture, workload::Workload};
use bevy::{prelude::*, render::MainWorld};
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

/// What the renderer did since the main world last looked.
#[derive(Default)]
pub(crate) struct RenderResult {
    /// The picture that was shown, and how long that took.
    pub frame: Option<(Workload, Duration)>,
    pub capture: Option<Result<image::RgbImage, String>>,
}

/// A resource of both the main world and the render world. They never run at the same time.
#[derive(Resource, Clone, Default)]
pub(crate) struct RenderExchange(Arc<Mutex<(Picture, RenderResult)>>);

impl RenderExchange {
    pub fn has_drawn(&self) -> bool {
        self.lock().1.frame.is_some()
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, (Picture, RenderResult)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The renderer's work in the previous update.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct LastRender(RenderResult);

/// The picture is moved to the render world and back, never copied.
pub(super) fn send_picture(mut main: ResMut<MainWorld>, exchange: Res<RenderExchange>) {
    exchange.lock().0 = std::mem::take(&mut main.resource_mut::<Picture>());
}

pub(super) fn take_picture_back(
    exchange: Res<RenderExchange>,
    mut picture: ResMut<Picture>,
    mut drawn: ResMut<LastRender>,
) {
    (*picture, **drawn) = std::mem::take(&mut *exchange.lock());
}
