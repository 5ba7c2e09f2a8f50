//! Draws the [`Picture`] in Bevy's render app: shadows, scene and overlay, straight into the swap chain.
//!
//! All that a plugin sends is checked here. What is wrong or over a limit is left out of the picture.

mod capture;
pub(crate) mod device;
mod gpu;
mod layout;
mod lighting;
mod meshes;
mod models;
mod overlay;
mod painter;
mod picture;
mod pipelines;
mod preset;
mod scene;
mod still;
mod stock;
mod surface;
#[cfg(test)]
mod tests;
mod textures;

pub(crate) use picture::Picture;
pub(crate) use preset::Preset;

use crate::{Graphics, Host, WindowError, window::Viewport};
use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        renderer::{RenderAdapter, RenderDevice, RenderInstance, RenderQueue},
        view::{ExtractedWindows, create_surfaces},
    },
    window::{PrimaryWindow, RawHandleWrapper},
};
use painter::{Easel, Painter};
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};
use surface::Surface;

/// How much one picture held.
#[derive(Clone, Copy, Default)]
pub(crate) struct Workload {
    pub instances: usize,
    pub triangles: usize,
    pub draws: usize,
}

/// What the renderer did since the main world last looked.
#[derive(Default)]
pub(crate) struct Drawn {
    /// The picture that was shown, and how long that took.
    pub frame: Option<(Workload, Duration)>,
    pub capture: Option<Result<image::RgbImage, String>>,
    pub failure: Option<WindowError>,
}

/// The main world's and the render world's common ground. They never run at the same time.
#[derive(Resource, Clone, Default)]
pub(crate) struct Studio(Arc<Mutex<(Picture, Drawn)>>);

impl Studio {
    pub fn has_drawn(&self) -> bool {
        self.lock().1.frame.is_some()
    }

    fn lock(&self) -> MutexGuard<'_, (Picture, Drawn)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Resource, Default)]
struct Canvas {
    window: Option<(RawHandleWrapper, Easel)>,
    target: Option<(Surface, Painter)>,
    shown: Option<Easel>,
}

/// The renderer's work in the previous update.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct LastDrawn(Drawn);

pub(crate) fn plugin(app: &mut App) {
    let studio = Studio::default();
    app.init_resource::<Picture>().init_resource::<LastDrawn>().insert_resource(studio.clone());
    app.add_systems(First, take_picture_back);
    // These prepare cameras and mesh entities. There are none, and their idle systems would cost time in every frame.
    use RenderSystems::{
        CreateViews, PhaseSort, Prepare, PrepareAssets, PrepareMeshes, PrepareViews, Queue, Specialize,
    };
    let unused = (PrepareAssets, PrepareMeshes, CreateViews, Specialize, PrepareViews, Queue, PhaseSort, Prepare);
    app.sub_app_mut(RenderApp)
        .configure_sets(Render, unused.run_if(|| false))
        .init_resource::<Canvas>()
        .insert_resource(studio)
        .add_systems(ExtractSchedule, lend_picture)
        .add_systems(Render, withhold_window.before(create_surfaces).in_set(RenderSystems::ExtractCommands))
        .add_systems(Render, draw.in_set(RenderSystems::Render));
}

/// The picture is moved to the render world and back, never copied.
fn lend_picture(mut main: ResMut<MainWorld>, studio: Res<Studio>, mut canvas: ResMut<Canvas>) {
    studio.lock().0 = std::mem::take(&mut main.resource_mut::<Picture>());
    let viewport = main.resource::<Viewport>();
    let easel = Easel {
        size: viewport.pixels,
        scale: viewport.scale,
        preset: Preset::new(main.resource::<Graphics>().quality),
        vsync: main.resource::<Host>().settings.vsync,
    };
    let mut windows = main.query_filtered::<&RawHandleWrapper, With<PrimaryWindow>>();
    canvas.window = windows.single(&main).ok().map(|handle| (handle.clone(), easel));
}

pub(crate) fn take_picture_back(studio: Res<Studio>, mut picture: ResMut<Picture>, mut drawn: ResMut<LastDrawn>) {
    (*picture, **drawn) = std::mem::take(&mut *studio.lock());
}

/// A window has one swap chain, and it is [`Surface`], so Bevy must not make another.
fn withhold_window(mut windows: ResMut<ExtractedWindows>) {
    windows.clear();
}

fn draw(
    _main_thread: NonSendMarker,
    canvas: ResMut<Canvas>,
    studio: Res<Studio>,
    (instance, adapter): (Res<RenderInstance>, Res<RenderAdapter>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let Canvas { window: Some((window, easel)), target, shown } = canvas.into_inner() else { return };
    let (picture, drawn) = &mut *studio.lock();
    let start = Instant::now();
    let (surface, painter) = match target {
        Some(target) => target,
        None => match Surface::new(&instance, &adapter, window) {
            Ok(surface) => {
                let gpu = gpu::Gpu { device: device.wgpu_device().clone(), queue: wgpu::Queue::clone(&queue) };
                let painter = Painter::new(gpu, surface.format());
                target.insert((surface, painter))
            }
            Err(reason) => return drawn.failure = Some(WindowError::Graphics(reason)),
        },
    };
    painter.receive(picture);
    // A picture that cannot be shown now is tried again at each update, but does not keep the window awake.
    if std::mem::take(&mut picture.stale) {
        *shown = None;
    }
    let side = 1..=device.limits().max_texture_dimension_2d;
    if !side.contains(&easel.size.x) || !side.contains(&easel.size.y) {
        return;
    }
    if *shown != Some(*easel)
        && let Some(frame) = surface.acquire(&painter.gpu, easel.size, easel.vsync)
    {
        let work = painter.paint(picture, *easel, &frame.texture);
        frame.present();
        *shown = Some(*easel);
        drawn.frame = Some((work, start.elapsed()));
    }
    if std::mem::take(&mut picture.capture) {
        drawn.capture = Some(painter.capture(picture, *easel));
    }
}
