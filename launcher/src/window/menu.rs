//! The plugin that shows the launcher: one page, any dialog over it, and then what the player asked for.

use super::handler::RequestHandler;
use super::installed::{Game, InstalledGames};
use super::layout::{self, Page};
use super::{cards, request::MenuRequest, runs, state::MenuState};
use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, NonSendMut, OnEnter, OnExit, Plugin, ResMut, in_state};
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};
use cabinet_engine::screens::{Options, ScreenContext, Text, escaped, whole_window};
use cabinet_engine::{AppState, FileChosen, JoinAgain};
use cabinet_runtime::RunnerOptions;
use cabinet_ui::egui::{Id, UiBuilder};
use cabinet_ui::theme;

const TEXT: [(&str, &str); 2] =
    [("en", include_str!("../../locales/en.ftl")), ("pt-BR", include_str!("../../locales/pt-BR.ftl"))];

/// Shows the launcher whenever no game is open.
pub struct Launcher {
    /// How the games that it opens are run.
    pub runner: RunnerOptions,
}

struct Menu {
    runner: RunnerOptions,
    text: Text,
    installed: Option<InstalledGames>,
    state: MenuState,
}

impl Plugin for Launcher {
    fn build(&self, app: &mut App) {
        app.insert_non_send(Menu {
            runner: self.runner.clone(),
            text: Text::default(),
            installed: None,
            state: MenuState::default(),
        });
        app.add_systems(OnEnter(AppState::Launcher), |mut menu: NonSendMut<Menu>| menu.state.opened = true);
        app.add_systems(OnExit(AppState::Launcher), |mut menu: NonSendMut<Menu>| menu.state.join.stop_looking());
        app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Launcher)));
    }
}

fn show(
    mut menu: NonSendMut<Menu>,
    (mut screen_context, mut options): (ScreenContext, Options),
    mut handler: RequestHandler,
    (mut chosen, mut join_again): (MessageReader<FileChosen>, ResMut<JoinAgain>),
    mut clipboard: ResMut<EguiClipboard>,
) {
    let ctx = &screen_context.context();
    let Menu { runner, text, installed, state } = &mut *menu;
    let user = &mut *handler.user;
    if text.language() != user.settings.language {
        *text = Text::new(&user.settings.language, &TEXT);
        state.stale = true;
        state.browse.reload();
    }
    // Files may have changed while the player was in another window.
    let returned = ctx.input(|input| input.focused) && std::mem::take(&mut state.unfocused);
    state.unfocused |= !ctx.input(|input| input.focused);
    if std::mem::take(&mut state.stale) || returned || state.opened {
        *installed = None;
        state.mods.forget();
        state.browse.forget();
        state.media.forget_files();
    }
    let installed = installed.get_or_insert_with(|| InstalledGames::read(ctx, &user.home, &user.settings, runner));
    if std::mem::take(&mut state.opened)
        && state.page == Page::Games
        && let Some(game) = installed.game(&state.game).or_else(|| installed.last_played())
    {
        cabinet_ui::focus_on(
            ctx,
            &format!("{}.{}", if game.progress.run.is_some() { "continue" } else { "play" }, game.listing.id),
        );
        state.game.clone_from(&game.listing.id);
    }
    if installed.settings != user.settings {
        installed.apply_settings(&user.settings);
    }

    state.files.extend(chosen.read().map(|file| file.0.clone()));

    if state.page != Page::Join {
        state.join.stop_looking();
    }
    if state.page != Page::Mods {
        state.mods.sort_again();
    }

    theme::set_accent(ctx, theme::GOLD);
    let request = whole_window(ctx, Id::new("launcher"), |ui| {
        let regions = layout::Regions::new(ui.max_rect());
        layout::backdrop(ui, installed.game(&state.game).map_or(theme::GOLD, Game::accent));
        cabinet_ui::focus_first(ui);
        let page = &mut ui.new_child(UiBuilder::new().max_rect(regions.page));
        // The page comes before the bar, so that it gets the focus.
        let request = match state.page {
            Page::Games => cards::show(page, text, installed, &mut state.game),
            Page::Join => state.join.show(page, text, installed, &mut user.settings.network, &mut clipboard),
            Page::Mods => {
                state.mods.show(page, text, (installed, &mut state.media), &mut user.settings, &mut state.game)
            }
            Page::Browse => state
                .browse
                .show(page, text, (installed, &mut state.media), &mut state.game, &mut || clipboard.get_text()),
            Page::Runs => runs::show(page, text, installed),
        };
        layout::hints(ui, regions.hints, text, state.page, screen_context.pad());
        layout::bar(ui, regions.bar, text, &mut state.page).or(request)
    });

    state.media.end_frame();

    let request = match state.dialog.take() {
        dialog if handler.is_covered() => {
            state.dialog = dialog;
            None
        }
        Some(dialog) => dialog.show(ctx, text, installed, &mut state.dialog, &mut handler.user, &mut options),
        None if escaped(ctx) => {
            state.page = Page::Games;
            request
        }
        None => request
            .or_else(|| join_again.0.take().map(|(invite, watch)| MenuRequest::Join(invite, watch)))
            .or_else(|| state.files.pop_front().map(MenuRequest::Open)),
    };
    if let Some(request) = request {
        handler.handle(request, text, installed, state);
        ctx.request_repaint();
    }
}

#[cfg(test)]
#[test]
fn both_languages_are_complete() {
    let catalogue = cabinet_registry::Catalogue::from_sources(&TEXT, "pt-BR").unwrap();
    assert_eq!(catalogue.gaps(), cabinet_registry::Gaps::default());
}
