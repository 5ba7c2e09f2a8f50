//! Draws the picture into the window, in the render world.

use super::{
    exchange::RenderExchange,
    gpu::Gpu,
    picture::Picture,
    preset::Preset,
    renderer::{DrawSettings, Renderer},
    surface::Surface,
};
use crate::resources::{Graphics, UserData, Viewport};
use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::{
        MainWorld,
        renderer::{RenderAdapter, RenderDevice, RenderInstance, RenderQueue},
        view::ExtractedWindows,
    },
    window::{PrimaryWindow, RawHandleWrapper},
};
use std::time::Instant;

#[derive(Resource, Default)]
pub(super) struct WindowTarget {
    window: Option<(RawHandleWrapper, DrawSettings)>,
    target: Option<(Surface, Renderer)>,
    shown: Option<DrawSettings>,
    /// What the last device held, until the next has it.
    held: Option<Picture>,
    /// Why the device in use cannot serve this window.
    pub unfit: Option<String>,
}

impl WindowTarget {
    /// Drops all that belongs to the device in use, and gives the window.
    pub fn leave_device(&mut self) -> Option<&RawHandleWrapper> {
        if let Some((_, renderer)) = self.target.take() {
            self.held = Some(renderer.into_uploads());
        }
        self.window.as_ref().map(|(window, _)| window)
    }
}

pub(super) fn extract_window(mut main: ResMut<MainWorld>, mut window_target: ResMut<WindowTarget>) {
    let viewport = main.resource::<Viewport>();
    let settings = DrawSettings {
        size: viewport.pixels,
        scale: viewport.scale,
        preset: Preset::new(main.resource::<Graphics>().quality),
        vsync: main.resource::<UserData>().settings.vsync,
    };
    let mut windows = main.query_filtered::<(&RawHandleWrapper, &Window), With<PrimaryWindow>>();
    window_target.window = windows.single(&main).ok().map(|(handle, window)| {
        // The viewport keeps its size while the window is minimised, but no swap chain may have it then.
        let size = if window.physical_size().min_element() == 0 { UVec2::ZERO } else { settings.size };
        (handle.clone(), DrawSettings { size, ..settings })
    });
}

/// A window has one swap chain, and it is [`Surface`], so Bevy must not make another.
pub(super) fn withhold_window(mut windows: ResMut<ExtractedWindows>) {
    windows.clear();
}

pub(super) fn draw(
    _main_thread: NonSendMarker,
    window_target: ResMut<WindowTarget>,
    exchange: Res<RenderExchange>,
    (instance, adapter): (Res<RenderInstance>, Res<RenderAdapter>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let WindowTarget { window: Some((window, settings)), target, shown, held, unfit } = window_target.into_inner()
    else {
        return;
    };
    let (picture, drawn) = &mut *exchange.lock();
    let start = Instant::now();
    let (surface, renderer) = match target {
        Some(target) => target,
        None => match Surface::new(&instance, &adapter, window) {
            Ok(surface) => {
                let gpu = Gpu { device: device.wgpu_device().clone(), queue: wgpu::Queue::clone(&queue) };
                let mut renderer = Renderer::new(gpu, surface.format());
                renderer.receive(&mut held.take().unwrap_or_default());
                target.insert((surface, renderer))
            }
            Err(reason) => {
                // Losing it has the next one chosen, which can then be asked whether it suits this window.
                *unfit = Some(reason);
                return lose_device(&device);
            }
        },
    };
    renderer.receive(picture);
    // A picture that cannot be shown now is tried again at each update, but does not keep the window awake.
    if std::mem::take(&mut picture.stale) {
        *shown = None;
    }
    let side = 1..=device.limits().max_texture_dimension_2d;
    if !side.contains(&settings.size.x) || !side.contains(&settings.size.y) {
        return;
    }
    if *shown != Some(*settings)
        && let Some(frame) = surface.acquire((&instance, window), &renderer.gpu, settings.size, settings.vsync)
    {
        let work = renderer.draw(picture, *settings, &frame.texture);
        *shown = surface.present(frame).then_some(*settings);
        drawn.frame = Some((work, start.elapsed()));
    }
    if std::mem::take(&mut picture.capture) {
        drawn.capture = Some(renderer.capture(picture, *settings));
    }
}

/// Ends the device, as a driver's reset would.
pub(crate) fn lose_device(device: &RenderDevice) {
    device.wgpu_device().destroy();
    // This is when the loss is reported.
    _ = device.poll(wgpu::PollType::wait_indefinitely());
}
