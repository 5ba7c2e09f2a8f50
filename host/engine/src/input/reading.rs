//! Fills [`DeviceInput`] from this update's events, and pauses a fight when its device is lost.

use super::{controls::Device, device_input::DeviceInput};
use crate::resources::{Screen, Screens, ViewHints, Viewport};
use bevy::{
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{CursorGrabMode, CursorOptions, RawHandleWrapper, WindowEvent},
};
use bevy_egui::EguiClipboard;
use wgpu::rwh::RawWindowHandle;

pub(super) fn read_devices(
    mut devices: ResMut<DeviceInput>,
    (mut window_events, mut pad_events): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    (mut screens, hints): (ResMut<Screens>, Res<ViewHints>),
    (viewport, window): (Res<Viewport>, Single<(&CursorOptions, Option<&RawHandleWrapper>)>),
    mut clipboard: ResMut<EguiClipboard>,
) {
    devices.controls.edges.clear();
    devices.events.clear();
    devices.look = Vec2::ZERO;
    devices.blurred = false;
    let (cursor, handle) = *window;
    let on_x11 = handle.is_some_and(|handle| matches!(handle.get_window_handle(), RawWindowHandle::Xlib(_)));
    devices.grabbed_on_x11 = on_x11 && cursor.grab_mode != CursorGrabMode::None;
    for event in window_events.read() {
        if let WindowEvent::WindowFocused(change) = event {
            devices.blurred |= devices.focused && !change.focused;
            devices.focused = change.focused;
            // Keys that go up elsewhere are never reported.
            devices.controls.release(Device::Keyboard);
            devices.controls.release(Device::Pad);
        }
        devices.read_window_event(event, &viewport, &mut clipboard);
    }
    let mut interrupted = devices.blurred;
    // Pads report to every window, focused or not.
    for event in pad_events.read() {
        interrupted |= devices.pad && matches!(event, GamepadEvent::Connection(change) if change.disconnected());
        if devices.focused {
            devices.read_pad_event(event);
        }
    }
    if interrupted && hints.live && !screens.suspends() {
        screens.open = Some(Screen::Pause);
    }
}
