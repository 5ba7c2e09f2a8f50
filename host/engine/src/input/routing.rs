use super::{Rebinding, Signals, actions::Actions, audience::Audience, controls::Control, controls::Device};
use crate::{Claim, Order, Screens, Stage, pace::Tempo, window::Viewport};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, egui};
use cabinet_sdk::wire::{Cursor, Input};

/// After a longer stall the game slows down; it does not leap.
const MAX_STEP: f32 = 0.25;

/// What the game's last frame asked of the input.
#[derive(Resource, Default)]
pub(crate) struct Wishes {
    pub cursor: Cursor,
    pub typing: bool,
    pub live: bool,
    pub rest: f32,
}

impl Wishes {
    /// Whether the mouse steers the game's camera, with no pointer.
    pub fn captures(&self, screens: &Screens) -> bool {
        self.cursor == Cursor::Captured && screens.open.is_none() && screens.claim == Claim::Nothing
    }
}

/// The game's share of the input.
#[derive(Resource, Default)]
pub(crate) struct GameInput {
    /// This update's.
    pub input: Input,
    actions: Actions,
    audience: Audience,
}

impl GameInput {
    /// Sets each action's keys and buttons.
    pub fn bind<'a>(&mut self, bindings: impl Iterator<Item = (&'a str, Vec<String>)>) {
        self.actions.bind(bindings);
    }

    pub(super) fn binds(&self, control: Control) -> bool {
        self.actions.uses(control)
    }
}

pub(super) fn route(
    (mut signals, mut game, wishes): (ResMut<Signals>, ResMut<GameInput>, Res<Wishes>),
    (mut screens, mut rebinding): (ResMut<Screens>, ResMut<Rebinding>),
    (stage, viewport): (Res<State<Stage>>, Res<Viewport>),
    (time, tempo): (Res<Time<Real>>, Res<Tempo>),
    mut orders: MessageWriter<Order>,
    host: Single<(&mut EguiContext, &mut EguiInput)>,
    mut host_audience: Local<Audience>,
) {
    // What a key starts in a resting window must not begin as far in as the window had slept.
    let dt = time.delta_secs().min(if !tempo.running && signals.busy() { cabinet_sdk::TICK } else { MAX_STEP });
    let captured = wishes.captures(&screens);
    if !captured {
        signals.steer_widgets(dt.min(0.05), viewport.points);
    }
    let rebound = rebinding.listening().is_some();
    if rebound {
        rebinding.hear(&signals.controls);
    }
    screens.performance ^= signals.controls.pressed("F3");
    if signals.controls.pressed("F12") {
        orders.write(Order::Screenshot);
    }

    let (mut context, mut host_input) = host.into_inner();
    let suspended = screens.suspends();
    let to_game = **stage == Stage::Playing && !suspended;
    let to_host = !rebound && !signals.blurred && (!to_game || screens.claim == Claim::Pointer);
    let is_escape = |event: &egui::Event| matches!(event, egui::Event::Key { key: egui::Key::Escape, .. });
    // Esc is the game's first. The pause menu that it opens must not hear the same press and close.
    let for_host = signals.events.iter().filter(|event| !(to_game && is_escape(event))).cloned();
    let context = context.get_mut();
    // Any event keeps egui awake, so this one is sent only when it is news.
    if context.input(|input| input.modifiers) != signals.modifiers() {
        host_input.events.push(egui::Event::ModifiersChanged(signals.modifiers()));
    }
    host_input.events.extend(host_audience.hear(for_host, to_host));

    let over_host = to_host && (context.is_pointer_over_egui() || context.egui_is_using_pointer());
    let is_click = |event: &egui::Event| {
        matches!(event, egui::Event::PointerButton { pressed: true, .. } | egui::Event::MouseWheel { .. })
    };
    let for_game = signals.events.iter().filter(|event| !(over_host && is_click(event))).cloned();
    let events = game.audience.hear(for_game, to_game && !captured && !signals.blurred);
    let heard = |control: Control| match control {
        _ if control.starts_with("Mouse") || control.starts_with("Wheel") => to_game && !over_host,
        _ => to_game && !(wishes.typing && Device::of(control) == Device::Keyboard),
    };

    let pressed = |control| signals.controls.pressed(control);
    let mut input = Input::default();
    input.dt = if suspended { 0.0 } else { dt };
    input.size = viewport.points;
    input.scale = viewport.scale;
    input.suspended = suspended;
    input.look = if captured && signals.focused { signals.look } else { Vec2::ZERO };
    input.pointer = signals.pointer.filter(|_| to_game && !captured && !over_host);
    input.actions = game.actions.read(&signals.controls, heard);
    input.back = to_game && (pressed("Escape") || pressed("Start") || (!captured && pressed("East")));
    input.pad = signals.pad;
    input.events = events.iter().filter_map(cabinet_ui::wire::ui_event).collect();
    input.modifiers = cabinet_ui::wire::modifiers(signals.modifiers());
    game.input = input;
}
