//! Chooses what lies over the open game, and carries the player's answers to its session.

use super::console::Console;
use super::interruption::{self, Answer};
use super::playback::Bar;
use super::{HostText, Messages, Options, Presented, Surface, Text, developer, pause};
use crate::{Claim, Host, Order, Playing, Screen, Screens};
use bevy::prelude::*;
use cabinet_runtime::{self as runtime, Notice, Phase, Session, State};
use cabinet_sdk::phrase;
use cabinet_ui::{Tone, theme};

/// What the screens remember while one game is open.
#[derive(Default)]
pub(super) struct Visit {
    /// The game, then its mods, with the language and the count of reloads that they were read at.
    plugins: Vec<Presented>,
    read_at: (String, u32),
    console: Console,
    bar: Bar,
    errors: developer::Errors,
    /// The options were opened from the pause menu, and go back to it.
    from_pause: bool,
    developer: Option<bool>,
    has_drawn: bool,
}

pub(super) fn show(
    (mut surface, mut options): (Surface, Options),
    playing: Option<NonSend<Playing>>,
    (text, mut host): (Res<HostText>, ResMut<Host>),
    (mut screens, mut messages): (ResMut<Screens>, ResMut<Messages>),
    mut orders: MessageWriter<Order>,
    mut visit: Local<Visit>,
) {
    let Some(playing) = playing else {
        *visit = Visit::default();
        return;
    };
    let (ctx, session) = (&surface.context(), &playing.session);
    let state = session.state();
    visit.refresh(session, &state, &text, host.settings.developer);
    theme::set_accent(ctx, visit.plugins.first().map_or(theme::GOLD, Presented::accent));
    for notice in session.notices() {
        visit.hear(notice, &text, &mut messages);
    }

    screens.claim = if messages.alerting() { Claim::Everything } else { Claim::Nothing };
    if state.phase != Phase::Playing {
        screens.open = None;
        if state.phase != Phase::Loading {
            screens.claim = Claim::Everything;
        }
        match interruption::show(ctx, &text, &state.phase, &visit.plugins, visit.has_drawn) {
            Some(Answer::Order(order)) => session.order(order),
            Some(Answer::Leave) => _ = orders.write(Order::Leave),
            None => {}
        }
        developer::building(ctx, &text, &state, &visit.plugins);
        return;
    }
    visit.has_drawn = true;
    if messages.alerting() {
        return;
    }
    let Some(screen) = screens.open else {
        visit.errors.show(ctx, &text, &state);
        developer::building(ctx, &text, &state, &visit.plugins);
        if let Some(playback) = &state.playback {
            screens.claim = Claim::Pointer;
            for answer in visit.bar.show(ctx, &text, playback) {
                match answer {
                    Answer::Order(order) => session.order(order),
                    Answer::Leave => _ = orders.write(Order::Leave),
                }
            }
        }
        return;
    };
    screens.open = match screen {
        Screen::Pause => {
            let rewindable = host.settings.developer && state.run.is_some() && state.playback.is_none();
            let choice = pause::show(ctx, &text, &visit.plugins, &state.loaded, rewindable);
            visit.from_pause = choice == Some(pause::Choice::Options);
            match choice {
                Some(pause::Choice::Rewind) => session.order(runtime::Order::Rewind),
                Some(pause::Choice::Leave) => _ = orders.write(Order::Leave),
                Some(pause::Choice::Quit) => _ = orders.write(Order::Quit),
                _ => {}
            }
            if visit.from_pause { Some(Screen::Options) } else { choice.is_none().then_some(screen) }
        }
        Screen::Options => {
            let game: Vec<_> = visit.plugins.iter().take(1).collect();
            let open = options.show(ctx, &text, &mut host.settings, &game);
            if open { Some(screen) } else { std::mem::take(&mut visit.from_pause).then_some(Screen::Pause) }
        }
        Screen::Console => {
            if let Some(line) = visit.console.show(ctx, &text) {
                session.order(runtime::Order::Console(line));
            }
            (!super::escaped(ctx)).then_some(screen)
        }
    };
    if screens.open != Some(screen) {
        ctx.request_repaint();
    }
}

impl Visit {
    fn refresh(&mut self, session: &Session, state: &State, text: &Text, developer: bool) {
        let lineup = session.lineup();
        let same_plugins = lineup.plugins.iter().eq(self.plugins.iter().map(|shown| &shown.plugin));
        if !same_plugins || self.read_at.0 != text.language() || self.read_at.1 != state.reloads {
            self.plugins = lineup.plugins.iter().map(|plugin| Presented::new(plugin, text.language())).collect();
            self.read_at = (text.language().into(), state.reloads);
        }
        if self.developer.replace(developer) == Some(!developer) {
            session.order(runtime::Order::Watch(developer));
        }
    }

    fn hear(&mut self, notice: Notice, text: &Text, messages: &mut Messages) {
        let name = |id: &String| super::text::name_of(&self.plugins, id);
        match notice {
            Notice::Console(answer) => self.console.answer(answer),
            Notice::Reloaded { plugins, took } => {
                let names = plugins.iter().map(name).collect::<Vec<_>>().join(", ");
                let key = if plugins.is_empty() { "news.refreshed" } else { "news.reloaded" };
                messages.toast(Tone::Good, text.say(phrase!(key, names = names, ms = took.as_millis() as u64)));
            }
            Notice::ModOff { id, reason } => {
                messages.toast(Tone::Warning, text.say(phrase!("news.mod-off", name = name(&id))));
                self.console.answer(Err(reason));
            }
            Notice::SaveDamaged { error, kept } => {
                let body = phrase!("news.damaged-body", cause = error.cause, kept = kept.display().to_string());
                messages.alert(Tone::Warning, text.get("news.damaged"), text.say(body));
            }
            Notice::RunUnreadable { cause, kept } => {
                let body = phrase!("news.unreadable-body", cause = cause, kept = kept.display().to_string());
                messages.alert(Tone::Warning, text.get("news.unreadable"), text.say(body));
            }
            Notice::CannotSave(error) => {
                messages.toast(Tone::Bad, text.say(phrase!("news.cannot-save", error = error.to_string())))
            }
        }
    }
}
