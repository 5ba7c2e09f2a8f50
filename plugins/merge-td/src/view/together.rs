//! What the view sends: its commands, and beside others its speed, cursor and pings.

use super::common::{Cx, is_together, local};
use super::cursors::POINTER_HEIGHT;
use super::state::{Screen, Screens};
use crate::sim::{Call, Command, Defense, SPEEDS};
use cabinet_sdk::game::Sim;
use cabinet_sdk::prelude::*;

/// Every command but a cursor's goes through this.
pub(super) fn send(view: &mut Screens, cx: &mut Cx, command: Command) {
    if !cx.guest || !cx.spectating && view.pending.add(&command, view.clock) {
        cx.send(command);
    }
}

/// Calls the next wave, or takes that call back while it waits for the others.
pub(super) fn call_wave(view: &mut Screens, cx: &mut Cx, sim: &Defense, call: Call) {
    view.paused = false;
    let command = match call {
        _ if sim.players[local(cx) as usize].sharing.call == Some(call) => Command::WithdrawCall,
        Call::Start => Command::StartWave,
        Call::Skip => Command::Skip,
    };
    send(view, cx, command);
}

pub(super) fn ping(view: &mut Screens, cx: &mut Cx) {
    if let Some(cell) = view.drag.over.filter(|_| is_together(cx)) {
        send(view, cx, Command::Ping(cell));
    }
}

/// Tells the others what has changed of this player's speed and cursor.
pub(super) fn keep_others_informed(view: &mut Screens, cx: &mut Cx, sim: &Defense) {
    if !is_together(cx) || cx.spectating || sim.outcome() != Outcome::Running {
        return;
    }
    let speed = if view.paused { 0 } else { SPEEDS[view.speed % SPEEDS.len()] };
    if view.pending.speed().or(sim.players[local(cx) as usize].sharing.speed) != Some(speed) {
        send(view, cx, Command::Speed(speed));
    }
    let pointed = view.drag.pointer.and_then(|pointer| view.viewport.place(pointer, POINTER_HEIGHT));
    let place = view.drag.over.map(|cell| pointed.unwrap_or(cell.centre())).map(|place| vec2(place.x, place.z));
    if let Some(command) = view.cursors.report(place, view.clock) {
        cx.send(command);
    }
}

/// A saved run does not know what its player has since won and spent as a guest in another.
pub(super) fn update_saved_profile(cx: &mut Cx) {
    let player = cx.playing.map(|(sim, _)| &sim.players[local(cx) as usize]);
    let is_own = cx.earning && !cx.guest && !cx.spectating;
    if player.is_some_and(|it| is_own && !it.sharing.absent && it.is_behind(cx.content, cx.profile)) {
        cx.send(Command::UpdateProfile(Box::new(cx.profile.clone())));
    }
}

/// A guest sees the host's run whenever there is one, and has no choice of map.
pub(super) fn follow_host(view: &mut Screens, cx: &Cx) {
    if cx.guest && cx.playing.is_some() {
        view.screen = Screen::Run;
    } else if cx.guest && matches!(view.screen, Screen::Maps | Screen::Editor) {
        view.screen = Screen::Title;
    }
}
