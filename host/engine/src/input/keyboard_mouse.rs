//! Reads the keyboard and the mouse, and an input method and a finger as those.

use super::{controls, device_input::DeviceInput};
use crate::resources::Viewport;
use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::{MouseScrollUnit, MouseWheel},
        touch::{TouchInput, TouchPhase},
    },
    prelude::*,
    window::{Ime, WindowEvent},
};
use bevy_egui::{EguiClipboard, egui, helpers};

/// On a touchpad, this many pixels count as one notch of a wheel.
const NOTCH: f32 = 50.0;

impl DeviceInput {
    pub(super) fn read_window_event(
        &mut self,
        event: &WindowEvent,
        viewport: &Viewport,
        clipboard: &mut EguiClipboard,
    ) {
        match event {
            WindowEvent::KeyboardInput(key) => self.read_key(key, clipboard),
            WindowEvent::MouseMotion(motion) => self.read_motion(motion.delta),
            WindowEvent::CursorMoved(moved) => self.point_at(moved.position * viewport.points_per_logical, false),
            WindowEvent::CursorLeft(_) if !self.virtual_pointer => {
                self.pointer = None;
                self.events.push(egui::Event::PointerGone);
            }
            WindowEvent::MouseButtonInput(input) => self.read_button(input.button, input.state.is_pressed()),
            WindowEvent::MouseWheel(wheel) => self.read_wheel(wheel, viewport),
            WindowEvent::TouchInput(touch) => self.read_touch(touch, viewport),
            WindowEvent::Ime(Ime::Preedit { value, .. }) => {
                let composing = egui::ImeEvent::Preedit { text: value.clone(), active_range_chars: None };
                self.events.push(egui::Event::Ime(composing));
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                self.events.push(egui::Event::Ime(egui::ImeEvent::Commit(value.clone())));
            }
            _ => {}
        }
    }

    fn read_button(&mut self, button: MouseButton, pressed: bool) {
        self.pad = false;
        if let Some(control) = controls::mouse(button) {
            self.controls.set(control, f32::from(pressed));
        }
        match button {
            MouseButton::Left => self.click(egui::PointerButton::Primary, pressed),
            MouseButton::Right => self.click(egui::PointerButton::Secondary, pressed),
            MouseButton::Middle => self.click(egui::PointerButton::Middle, pressed),
            _ => {}
        }
    }

    /// The first finger is the pointer and its left button, until it lifts.
    fn read_touch(&mut self, touch: &TouchInput, viewport: &Viewport) {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return;
        }
        self.point_at(touch.position * viewport.points_per_logical, false);
        match touch.phase {
            TouchPhase::Started => self.read_button(MouseButton::Left, true),
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.finger = None;
                // Gone comes first, so that the release is no click.
                self.events.extend((touch.phase == TouchPhase::Canceled).then_some(egui::Event::PointerGone));
                self.read_button(MouseButton::Left, false);
            }
        }
    }

    fn read_motion(&mut self, delta: Vec2) {
        // X11 reports each raw motion twice to a window that holds the pointer: for the grab, and as always.
        if self.echo.take() != Some(delta) {
            self.look += delta;
            self.echo = self.grabbed_on_x11.then_some(delta);
        }
    }

    fn read_wheel(&mut self, wheel: &MouseWheel, viewport: &Viewport) {
        let (unit, points, notches) = match wheel.unit {
            MouseScrollUnit::Line => (egui::MouseWheelUnit::Line, 1.0, wheel.y),
            MouseScrollUnit::Pixel => (egui::MouseWheelUnit::Point, 1.0 / viewport.scale, wheel.y / NOTCH),
        };
        self.wheel += notches;
        if self.wheel.abs() >= 1.0 {
            self.controls.tap(if self.wheel > 0.0 { "WheelUp" } else { "WheelDown" });
            self.wheel = 0.0;
        }
        let (delta, modifiers) = (egui::vec2(wheel.x, wheel.y) * points, self.modifiers());
        self.events.push(egui::Event::MouseWheel { unit, delta, modifiers, phase: egui::TouchPhase::Move });
    }

    fn read_key(&mut self, input: &KeyboardInput, clipboard: &mut EguiClipboard) {
        let pressed = input.state.is_pressed();
        self.pad &= !pressed;
        if let Some(control) = controls::key(input.key_code).filter(|_| !input.repeat) {
            self.controls.set(control, f32::from(pressed));
        }
        let modifiers = self.modifiers();
        let key = helpers::bevy_to_egui_key(&input.logical_key);
        if let Some(key) = key.or_else(|| helpers::bevy_to_egui_physical_key(&input.key_code)) {
            // Held down, these would go through one menu after another.
            if !(input.repeat && matches!(key, egui::Key::Escape | egui::Key::Enter)) {
                self.key(key, pressed);
            }
            match key {
                _ if !(pressed && modifiers.command) || modifiers.alt => {}
                egui::Key::C => self.events.push(egui::Event::Copy),
                egui::Key::X => self.events.push(egui::Event::Cut),
                egui::Key::V => self.events.extend(clipboard.get_text().map(egui::Event::Paste)),
                _ => {}
            }
        }
        // Windows reports AltGr as Ctrl and Alt together.
        if pressed
            && (!modifiers.command || modifiers.alt)
            && let Some(text) = input.text.as_ref().filter(|text| !text.contains(char::is_control))
        {
            self.events.push(egui::Event::Text(text.to_string()));
        }
    }
}

/// The one character that a key stands for.
pub(super) fn character(key: &Key) -> Option<char> {
    match key {
        Key::Character(text) => text.parse().ok(),
        Key::Dead(accent) => *accent,
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_finger_clicks_and_a_second_does_nothing() {
        let (mut devices, viewport) = (DeviceInput::default(), Viewport { points_per_logical: 2.0, ..default() });
        use TouchPhase::{Ended, Moved, Started};
        for (id, phase, x) in [(7, Started, 1.0), (8, Started, 9.0), (7, Moved, 2.0), (8, Ended, 9.0), (7, Ended, 3.0)]
        {
            let touch = TouchInput { phase, position: Vec2::new(x, 0.0), window: Entity::PLACEHOLDER, force: None, id };
            devices.read_touch(&touch, &viewport);
        }
        let button = |event: &egui::Event| match event {
            egui::Event::PointerButton { pos, pressed, .. } => Some((pos.x, *pressed)),
            _ => None,
        };
        assert_eq!(Vec::from_iter(devices.events.iter().filter_map(button)), [(2.0, true), (6.0, false)]);
    }
}
