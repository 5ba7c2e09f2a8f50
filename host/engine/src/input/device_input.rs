use super::controls::{Control, Controls};
use bevy::prelude::*;
use bevy_egui::egui;

/// This update's input from all devices, before it is divided between the host's screens and the game.
#[derive(Resource, Default)]
pub(crate) struct DeviceInput {
    pub(super) controls: Controls,
    /// Input for widgets, in points.
    pub(super) events: Vec<egui::Event>,
    pub(super) look: Vec2,
    /// The window holds the pointer, on X11.
    pub(super) grabbed_on_x11: bool,
    /// The motion that is about to be reported again.
    pub(super) echo: Option<Vec2>,
    pub pointer: Option<Vec2>,
    /// The finger that moves the pointer.
    pub(super) finger: Option<u64>,
    /// A stick moves the pointer, so the host draws it.
    pub virtual_pointer: bool,
    /// The last thing touched was a pad.
    pub pad: bool,
    /// The window has the keyboard.
    pub focused: bool,
    /// It had, until this update.
    pub(super) blurred: bool,
    /// Turning of the wheel that does not yet make a notch.
    pub(super) wheel: f32,
    /// The pad direction that repeats as a key, and the seconds until it does.
    pub(super) repeat: Option<(Control, egui::Key, f32)>,
}

impl DeviceInput {
    /// Something is held or has just happened, so the next frame may differ.
    pub fn busy(&self) -> bool {
        self.controls.any_active() || !self.controls.edges.is_empty() || !self.events.is_empty()
    }

    pub(super) fn modifiers(&self) -> egui::Modifiers {
        let either = |left, right| self.controls.held(left) || self.controls.held(right);
        let ctrl = either("ControlLeft", "ControlRight");
        let mac_cmd = cfg!(target_os = "macos") && either("SuperLeft", "SuperRight");
        let command = if cfg!(target_os = "macos") { mac_cmd } else { ctrl };
        let (alt, shift) = (either("AltLeft", "AltRight"), either("ShiftLeft", "ShiftRight"));
        egui::Modifiers { alt, ctrl, shift, mac_cmd, command }
    }

    pub(super) fn key(&mut self, key: egui::Key, pressed: bool) {
        let modifiers = self.modifiers();
        self.events.push(egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }

    pub(super) fn point_at(&mut self, at: Vec2, by_stick: bool) {
        self.pointer = Some(at);
        self.virtual_pointer = by_stick;
        self.events.push(egui::Event::PointerMoved(egui::pos2(at.x, at.y)));
    }

    pub(super) fn click(&mut self, button: egui::PointerButton, pressed: bool) {
        if let Some(at) = self.pointer {
            let (pos, modifiers) = (egui::pos2(at.x, at.y), self.modifiers());
            self.events.push(egui::Event::PointerButton { pos, button, pressed, modifiers });
        }
    }
}
