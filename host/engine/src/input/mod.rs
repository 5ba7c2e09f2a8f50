//! Reads the keyboard, mouse and pads, and shares what they say between the host's screens and the game.

mod actions;
mod audience;
mod controls;
mod desk;
mod labels;
mod layout;
mod pad;
mod rebinding;
mod routing;

pub use controls::Device;
pub use labels::KeyLabels;
pub use rebinding::Rebinding;
pub(crate) use routing::{GameInput, Wishes};

use crate::{Claim, Screen, Screens, Stage, window::Viewport};
use bevy::{
    ecs::system::NonSendMarker,
    input::{InputSystems, gamepad::GamepadEvent},
    prelude::*,
    window::{CursorGrabMode, CursorOptions, WindowEvent},
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiClipboard, egui};
use controls::{Control, Controls};

/// What the devices say in this update, before it is given to anyone.
#[derive(Resource, Default)]
pub(crate) struct Signals {
    controls: Controls,
    /// Input for widgets, in points.
    events: Vec<egui::Event>,
    look: Vec2,
    /// The window holds the pointer.
    grabbed: bool,
    /// The motion that is about to be reported again.
    echo: Option<Vec2>,
    pub pointer: Option<Vec2>,
    /// A stick moves the pointer, so the host draws it.
    pub virtual_pointer: bool,
    /// The last thing touched was a pad.
    pub pad: bool,
    /// The window has the keyboard.
    pub focused: bool,
    /// It had, until this update.
    blurred: bool,
    /// Turning of the wheel that does not yet make a notch.
    wheel: f32,
    /// The pad direction that repeats as a key, and the seconds until it does.
    repeat: Option<(Control, egui::Key, f32)>,
}

impl Signals {
    /// Something is held or has just happened, so the next frame may differ.
    pub fn busy(&self) -> bool {
        self.controls.any_active() || !self.controls.edges.is_empty() || !self.events.is_empty()
    }

    fn modifiers(&self) -> egui::Modifiers {
        let either = |left, right| self.controls.held(left) || self.controls.held(right);
        let ctrl = either("ControlLeft", "ControlRight");
        let mac_cmd = cfg!(target_os = "macos") && either("SuperLeft", "SuperRight");
        let command = if cfg!(target_os = "macos") { mac_cmd } else { ctrl };
        let (alt, shift) = (either("AltLeft", "AltRight"), either("ShiftLeft", "ShiftRight"));
        egui::Modifiers { alt, ctrl, shift, mac_cmd, command }
    }

    fn key(&mut self, key: egui::Key, pressed: bool) {
        let modifiers = self.modifiers();
        self.events.push(egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }

    fn point_at(&mut self, at: Vec2, by_stick: bool) {
        self.pointer = Some(at);
        self.virtual_pointer = by_stick;
        self.events.push(egui::Event::PointerMoved(egui::pos2(at.x, at.y)));
    }

    fn click(&mut self, button: egui::PointerButton, pressed: bool) {
        if let Some(at) = self.pointer {
            let (pos, modifiers) = (egui::pos2(at.x, at.y), self.modifiers());
            self.events.push(egui::Event::PointerButton { pos, button, pressed, modifiers });
        }
    }
}

/// Input is read and shared out in this set, in `PreUpdate`.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ReadInput;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Signals>().init_resource::<KeyLabels>().init_resource::<Rebinding>();
    app.init_resource::<GameInput>().init_resource::<Wishes>();
    let systems = (learn_layout, read_devices, toggle_console.run_if(in_state(Stage::Playing)), routing::route);
    app.add_systems(PreUpdate, systems.chain().in_set(ReadInput).after(InputSystems));
}

fn learn_layout(mut events: MessageReader<WindowEvent>, mut labels: ResMut<KeyLabels>, signals: Res<Signals>) {
    if labels.is_added() {
        labels.ask_system();
    }
    let mut plain = signals.modifiers().is_none();
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(change) if change.focused => labels.ask_system(),
            // Only letters: a dead key or AltGr may have changed anything else.
            WindowEvent::KeyboardInput(input) => match desk::character(&input.logical_key) {
                Some(typed) if plain && typed.is_ascii_lowercase() => labels.learn(input.key_code, typed),
                Some(_) => {}
                None => plain = false,
            },
            _ => {}
        }
    }
}

fn read_devices(
    mut signals: ResMut<Signals>,
    (mut window_events, mut pad_events): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    (mut screens, wishes): (ResMut<Screens>, Res<Wishes>),
    (viewport, cursor): (Res<Viewport>, Single<&CursorOptions>),
    mut clipboard: ResMut<EguiClipboard>,
) {
    signals.controls.edges.clear();
    signals.events.clear();
    signals.look = Vec2::ZERO;
    signals.blurred = false;
    signals.grabbed = cursor.grab_mode != CursorGrabMode::None;
    for event in window_events.read() {
        if let WindowEvent::WindowFocused(change) = event {
            signals.blurred |= signals.focused && !change.focused;
            signals.focused = change.focused;
            // Keys that go up elsewhere are never reported.
            signals.controls.release(Device::Keyboard);
            signals.controls.release(Device::Pad);
        }
        signals.hear_window(event, &viewport, &mut clipboard);
    }
    let mut interrupted = signals.blurred;
    // Pads report to every window, focused or not.
    for event in pad_events.read() {
        interrupted |= signals.pad && matches!(event, GamepadEvent::Connection(change) if change.disconnected());
        if signals.focused {
            signals.hear_pad(event);
        }
    }
    if interrupted && wishes.live && !screens.suspends() {
        screens.open = Some(Screen::Pause);
    }
}

/// The key left of 1 opens the console, and so does ' wherever it is, unless that key is bound: it is 4 in French.
fn toggle_console(
    _main_thread: NonSendMarker,
    mut keys: MessageReader<bevy::input::keyboard::KeyboardInput>,
    (mut signals, mut screens): (ResMut<Signals>, ResMut<Screens>),
    (game, wishes): (Res<GameInput>, Res<Wishes>),
) {
    for input in keys.read().filter(|input| input.state.is_pressed() && !input.repeat) {
        let apostrophe = match desk::character(&input.logical_key) {
            // On the US international layout, ' is a dead key.
            Some('´') => input.key_code == KeyCode::Quote,
            typed => typed == Some('\''),
        };
        let bound = controls::key(input.key_code).is_some_and(|control| game.binds(control));
        if input.key_code != KeyCode::Backquote && (!apostrophe || bound) {
            continue;
        }
        screens.open = match screens.open {
            Some(Screen::Console) => None,
            None | Some(Screen::Pause) if !wishes.typing && screens.claim != Claim::Everything => Some(Screen::Console),
            _ => continue,
        };
        signals.events.retain(|event| !matches!(event, egui::Event::Text(_) | egui::Event::Key { pressed: true, .. }));
        WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.reset_dead_keys()));
    }
}
