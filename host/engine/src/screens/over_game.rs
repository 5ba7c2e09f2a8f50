//! Chooses what lies over the open game, and carries the player's answers to its session.

use super::answer::Answer;
use super::console::Console;
use super::context::ScreenContext;
use super::names::{lost_entry_names, plugin_names};
use super::notifications::Notifications;
use super::options::{GameWithMods, Options};
use super::playback::Bar;
use super::text::{HostText, LocalizedPlugin, Text};
use super::together::{SharedRun, TogetherScreens};
use super::widgets::escaped;
use super::{developer, interruption, pause, unsaved};
use crate::game::OpenGame;
use crate::resources::{AppRequest, InputClaim, JoinAgain, ModPanels, Screen, Screens, UserData};
use bevy::prelude::*;
use cabinet_runtime::{Instruction, Notice, Phase, PluginList, Session, State};
use cabinet_sdk::phrase;
use cabinet_ui::{Tone, theme};

/// What the screens remember while one game is open.
#[derive(Default)]
pub(super) struct GameScreens {
    /// The game, its mods, and then those of the saved run's mods that are installed but off.
    plugins: Vec<LocalizedPlugin>,
    /// The language, the count of reloads and the missing mods that `plugins` were read for.
    read_for: (String, u32, Vec<String>),
    pause: pause::PauseMenu,
    console: Console,
    bar: Bar,
    errors: developer::Errors,
    mistakes: developer::Mistakes,
    together: TogetherScreens,
    /// The options were opened from the pause menu, and go back to it.
    from_pause: bool,
    developer: Option<bool>,
    /// The session is measuring its plugins, for the performance overlay.
    measuring: bool,
    has_drawn: bool,
}

pub(super) fn show(
    (mut screen_context, mut options): (ScreenContext, Options),
    open_game: Option<NonSend<OpenGame>>,
    (text, mut user, panels): (Res<HostText>, ResMut<UserData>, Res<ModPanels>),
    (mut screens, mut notifications): (ResMut<Screens>, ResMut<Notifications>),
    (mut requests, mut join_again): (MessageWriter<AppRequest>, ResMut<JoinAgain>),
    mut game_screens: Local<GameScreens>,
) {
    let Some(open_game) = open_game else {
        *game_screens = GameScreens::default();
        return;
    };
    let game_screens = &mut *game_screens;
    let (ctx, session) = (&screen_context.context(), &open_game.session);
    let state = session.state();
    game_screens.refresh(session, &state, &text, &user);
    if std::mem::replace(&mut game_screens.measuring, screens.performance) != screens.performance {
        session.instruct(Instruction::MeasurePlugins(screens.performance));
    }
    theme::set_accent(ctx, game_screens.plugins.first().map_or(theme::GOLD, LocalizedPlugin::accent));
    let run = SharedRun { ctx, text: &text, session, state: &state };
    for notice in session.notices() {
        game_screens.show_notice(notice, run, &screens, &mut notifications);
    }
    game_screens.together.update(run, &mut screens, &mut notifications);
    let mut carry_out = |answer| match answer {
        Answer::Instruction(instruction) => session.instruct(instruction),
        Answer::Leave => _ = requests.write(AppRequest::Leave),
        Answer::JoinAgain => {
            join_again.0 = state.together.as_ref().and_then(|it| it.joined_by.clone());
            requests.write(AppRequest::Leave);
        }
    };

    screens.claim = if notifications.alerting() { InputClaim::Everything } else { InputClaim::Nothing };
    // The fault dialog says it in the banner's place.
    if let Some(unsaved) = state.unsaved.as_ref().filter(|_| !matches!(state.phase, Phase::Faulted(_))) {
        unsaved::banner(ctx, &text, unsaved);
    }
    if state.phase != Phase::Playing {
        // The console that began a wait comes back after it.
        if !matches!(state.phase, Phase::Waiting { .. }) {
            screens.open = None;
        }
        if state.phase != Phase::Loading {
            screens.claim = InputClaim::Everything;
        }
        interruption::show(ctx, &text, &state, &game_screens.plugins, game_screens.has_drawn)
            .into_iter()
            .for_each(carry_out);
        developer::building(ctx, &text, &state, &game_screens.plugins);
        return;
    }
    game_screens.has_drawn = true;
    if notifications.alerting() {
        return;
    }
    screens.open = screens.first.take().or(screens.open);
    if game_screens.together.is_disconnected(run) {
        return game_screens
            .together
            .disconnection(run, &mut screens, &user.settings.network)
            .into_iter()
            .for_each(carry_out);
    }
    let before = screens.open;
    let game = game_screens.plugins.first().map(LocalizedPlugin::name).unwrap_or_default();
    game_screens.together.over_play(run, &mut screens, &panels, &game).into_iter().for_each(&mut carry_out);
    // A screen that has just opened must not get the same key.
    let Some(screen) = screens.open.filter(|_| screens.open == before) else {
        game_screens.errors.show(ctx, &text, &state);
        if user.settings.developer || session.watches_files() {
            game_screens.mistakes.show(ctx, &text, &state, &game_screens.plugins);
        }
        developer::building(ctx, &text, &state, &game_screens.plugins);
        if let Some(playback) = &state.playback {
            screens.claim = InputClaim::Pointer;
            game_screens.bar.show(ctx, &text, playback, game_screens.plugins.first()).into_iter().for_each(carry_out);
        }
        return;
    };
    screens.open = match screen {
        Screen::Pause => {
            let choice = game_screens.pause.show(ctx, &text, &game_screens.plugins, &state, user.settings.developer);
            let picked = cabinet_ui::take_picked_mode(ctx);
            let choice = picked.as_ref().map_or(choice, |_| Some(pause::Choice::Resume));
            picked.into_iter().for_each(|id| session.instruct(Instruction::ChooseMode(id)));
            game_screens.from_pause = choice == Some(pause::Choice::Options);
            match choice {
                Some(pause::Choice::Rewind) => session.instruct(Instruction::Rewind),
                Some(pause::Choice::Restart) => session.instruct(Instruction::Restart),
                Some(pause::Choice::Title) => session.instruct(Instruction::ShowTitle),
                Some(pause::Choice::Leave) => _ = requests.write(AppRequest::Leave),
                Some(pause::Choice::Quit) => _ = requests.write(AppRequest::Quit),
                _ => {}
            }
            match choice {
                None => Some(screen),
                Some(pause::Choice::Options) => Some(Screen::Options),
                Some(pause::Choice::Together) => Some(Screen::Players),
                Some(_) => None,
            }
        }
        Screen::Options => {
            let loaded = game_screens.plugins.iter().filter(|it| state.loaded.iter().any(|id| id == it.plugin.id()));
            let loaded =
                game_screens.plugins.iter().take(1).chain(loaded.filter(|it| it.plugin.id() != session.manifest().id));
            let game = [GameWithMods(loaded.collect())];
            let open = options.show(ctx, &text, &mut user.settings, &game);
            if open { Some(screen) } else { std::mem::take(&mut game_screens.from_pause).then_some(Screen::Pause) }
        }
        Screen::Console => {
            if let Some(line) = game_screens.console.show(ctx, &text) {
                session.instruct(Instruction::Console(line));
            }
            (!escaped(ctx)).then_some(screen)
        }
        Screen::Players => {
            let open = game_screens.together.players(run, &mut user.settings.network);
            // Back in the pause menu, a host would stop its guests.
            if open { Some(screen) } else { state.together.is_none().then_some(Screen::Pause) }
        }
        // `over_play` has shown it.
        Screen::Chat => state.together.is_some().then_some(screen),
    };
    if screens.open != Some(screen) {
        ctx.request_repaint();
    }
}

impl GameScreens {
    fn refresh(&mut self, session: &Session, state: &State, text: &Text, user: &UserData) {
        let opened = &session.plugin_set().plugins;
        let missing = if let Phase::MissingMods(ids) = &state.phase { ids.clone() } else { Vec::new() };
        let wanted = (text.language().to_owned(), state.reloads, missing);
        let known = self.plugins.iter().take(opened.len()).map(|it| &it.plugin.folder);
        if self.read_for != wanted || !opened.iter().map(|plugin| &plugin.folder).eq(known) {
            let all = (!wanted.2.is_empty()).then(|| PluginList::scan(&user.home, &user.settings).listings());
            let off = all.iter().flatten().filter(|it| wanted.2.contains(&it.id)).filter_map(|it| it.plugin.as_ref());
            self.plugins =
                opened.iter().chain(off).map(|plugin| LocalizedPlugin::new(plugin, text.language())).collect();
            for known in &mut self.plugins {
                let reloaded = state.manifests.iter().find(|manifest| manifest.id == known.plugin.id());
                reloaded.into_iter().for_each(|manifest| known.plugin.manifest = manifest.clone());
            }
            self.read_for = wanted;
        }
        let developer = user.settings.developer;
        if self.developer.replace(developer) == Some(!developer) {
            session.instruct(Instruction::WatchFiles(developer));
        }
    }

    fn show_notice(&mut self, notice: Notice, run: SharedRun, screens: &Screens, notifications: &mut Notifications) {
        let text = run.text;
        match notice {
            Notice::Together(news) => self.together.hear(run, news, screens, notifications),
            Notice::Console(answer) => self.console.answer(answer),
            Notice::Reloaded { plugins, took } => {
                let names = plugin_names(&self.plugins, &plugins);
                let key = if plugins.is_empty() { "notify.refreshed" } else { "notify.reloaded" };
                notifications.toast(Tone::Good, text.say(phrase!(key, names = names, ms = took.as_millis() as u64)));
            }
            Notice::EntriesDropped(ids) => {
                let said = phrase!("notify.entries-dropped", names = lost_entry_names(&self.plugins, &ids));
                notifications.toast(Tone::Warning, text.say(said));
            }
            Notice::SaveDamaged { error, kept } => {
                let body = phrase!("notify.damaged-body", cause = error.cause, kept = kept.display().to_string());
                notifications.alert(Tone::Warning, text.get("notify.damaged"), text.say(body));
            }
            Notice::RunUnreadable { cause, kept } => {
                let body = phrase!("notify.unreadable-body", cause = cause, kept = kept.display().to_string());
                notifications.alert(Tone::Warning, text.get("notify.unreadable"), text.say(body));
            }
        }
    }
}
