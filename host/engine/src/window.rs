//! The window's size, mode, scale and icon.

use crate::{
    render::Picture,
    resources::{AppRequest, AppliedSettings, Viewport},
    schedule::Step,
};
use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, WindowCreated, WindowEvent, WindowMode},
    winit::{RawWinitWindowEvent, WINIT_WINDOWS},
};
use cabinet_runtime::Settings;

/// There are never fewer points than this, whatever the window's size and the player's scale.
const FEWEST_POINTS: Vec2 = Vec2::new(1024.0, 600.0);
/// A larger window enlarges the interface, as a television would, and shows no more of it.
const AMPLE_POINTS: Vec2 = Vec2::new(1440.0, 810.0);
/// A title bar and a taskbar, in the system's points.
const DESKTOP_BARS: Vec2 = Vec2::new(0.0, 80.0);

pub(crate) fn describe(settings: &Settings) -> Window {
    Window {
        title: "Cabinet".into(),
        name: Some("cabinet".into()),
        resolution: settings.resolution.into(),
        mode: mode(settings),
        position: WindowPosition::Centered(MonitorSelection::Primary),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 180.0, ..default() },
        ..default()
    }
}

fn mode(settings: &Settings) -> WindowMode {
    match settings.window {
        cabinet_runtime::WindowMode::Windowed => WindowMode::Windowed,
        cabinet_runtime::WindowMode::Fullscreen => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (measure, follow_window).in_set(Step::ReadWindow));
    app.add_systems(PostUpdate, (apply_settings, fit_screen).chain().in_set(Step::ConfigureWindow));
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// For X11 and Windows. Wayland takes it from `cabinet.desktop`, and macOS from the app.
fn set_icon(_main_thread: NonSendMarker) {
    let picture = image::load_from_memory(include_bytes!("../../../packaging/cabinet.png"));
    let picture = picture.expect("the icon is a PNG picture").into_rgba8();
    let icon = winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok();
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}

fn scale(pixels: Vec2, system: f32, chosen: f32) -> f32 {
    let wanted = system.max((pixels / AMPLE_POINTS).min_element()) * chosen;
    // In steps, because each new scale rasterises every glyph again.
    ((wanted.min((pixels / FEWEST_POINTS).min_element()) * 20.0 + 1e-4).floor() / 20.0).max(0.05)
}

fn measure(window: Single<&Window>, settings: Res<AppliedSettings>, mut viewport: ResMut<Viewport>) {
    let pixels = window.physical_size();
    // Minimised, a window has no size, and the game should keep its layout.
    if pixels.min_element() > 0 {
        let scale = scale(pixels.as_vec2(), window.scale_factor(), settings.ui_scale);
        let points = pixels.as_vec2() / scale;
        *viewport = Viewport { pixels, points, scale, points_per_logical: window.scale_factor() / scale };
    }
}

fn follow_window(
    (mut events, mut raw): (MessageReader<WindowEvent>, MessageReader<RawWinitWindowEvent>),
    mut requests: MessageWriter<AppRequest>,
    mut picture: ResMut<Picture>,
) {
    if events.read().any(|event| matches!(event, WindowEvent::WindowCloseRequested(_))) {
        requests.write(AppRequest::Quit);
    }
    // A system without a compositor forgets what was covered. It reports that as it does every wake-up, so these
    // stand in for it.
    use winit::event::WindowEvent::{CursorEntered, Focused, Moved, Occluded};
    if raw.read().any(|raw| matches!(raw.event, Occluded(_) | Focused(_) | Moved(_) | CursorEntered { .. })) {
        picture.invalidate();
    }
}

fn apply_settings(
    settings: Res<AppliedSettings>,
    mut window: Single<&mut Window>,
    mut last: Local<Option<(WindowMode, [u32; 2])>>,
) {
    let wanted @ (mode, [width, height]) = (mode(&settings), settings.resolution);
    if last.replace(wanted).is_some_and(|last| last != wanted) {
        window.mode = mode;
        if mode == WindowMode::Windowed {
            window.resolution.set(width as f32, height as f32);
        }
    }
}

/// Shrinks a window that no screen has room for, once for each size that the settings ask for. Only the desktop knows
/// what its bars leave, so it is asked to maximise such a window.
fn fit_screen(
    settings: Res<AppliedSettings>,
    mut window: Single<&mut Window>,
    monitors: Query<&Monitor>,
    mut fitted: Local<Option<[u32; 2]>>,
) {
    let largest = monitors.iter().max_by_key(|monitor| monitor.physical_size().as_u64vec2().element_product());
    let Some(screen) = largest.filter(|_| window.mode == WindowMode::Windowed) else { return };
    let size = window.physical_size().min(screen.physical_size());
    let is_new = fitted.replace(settings.resolution) != Some(settings.resolution);
    if !is_new || size.min_element() == 0 {
        return;
    }
    let with_bars = window.physical_size() + (DESKTOP_BARS * screen.scale_factor as f32).as_uvec2();
    window.set_maximized(with_bars.cmpgt(screen.physical_size()).any());
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
        window.position = WindowPosition::At(screen.physical_position);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_grows_with_the_window_and_always_fits() {
        let cases = [
            ((1280.0, 720.0), 1.0, 1.0, 1.0),
            ((1024.0, 600.0), 1.0, 2.0, 1.0),
            ((640.0, 360.0), 1.0, 1.0, 0.6),
            ((1920.0, 1080.0), 1.0, 1.0, 1.3),
            ((3440.0, 1440.0), 1.0, 1.0, 1.75),
            ((2560.0, 1440.0), 2.0, 1.0, 2.0),
            ((1280.0, 720.0), 2.0, 1.0, 1.2),
            ((1920.0, 1080.0), 1.0, 0.75, 1.0),
        ];
        for (pixels, system, chosen, expected) in cases {
            assert_eq!(scale(pixels.into(), system, chosen), expected, "{pixels:?} at {system} × {chosen}");
        }
    }
}
