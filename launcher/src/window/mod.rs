//! The launcher's own screens: games, mods and recent runs.

mod about;
mod cards;
mod changes;
mod frame;
mod library;
mod mods;
mod picture;
mod runs;
mod wishes;

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, NonSendMut, OnEnter, Plugin, in_state};
use bevy_egui::EguiPrimaryContextPass;
use cabinet_engine::screens::{Options, Surface, Text, escaped, whole_window};
use cabinet_engine::{Chosen, Stage};
use cabinet_runtime::RunnerOptions;
use cabinet_ui::egui::{self, Align2, Id, Ui, UiBuilder, vec2};
use cabinet_ui::theme;
use library::{Game, Library};
use std::{collections::VecDeque, path::PathBuf};
use wishes::{Means, Question, Wish};

const TEXT: [(&str, &str); 2] =
    [("en", include_str!("../../locales/en.ftl")), ("pt-BR", include_str!("../../locales/pt-BR.ftl"))];

/// Shows the launcher whenever no game is open.
pub struct Launcher {
    /// How the games that it opens are run.
    pub runner: RunnerOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Games,
    Mods,
    Runs,
}

/// Where the player is.
#[derive(Default)]
struct Place {
    page: Page,
    /// The id of the game that they were last at.
    game: String,
    mods: mods::Mods,
    question: Option<Question>,
    /// Files that were dropped or picked, and wait their turn.
    files: VecDeque<PathBuf>,
    /// The disk is to be read again.
    stale: bool,
    /// The launcher has just opened, or a game has closed.
    arrived: bool,
    /// Another window has had the focus.
    away: bool,
}

struct Menu {
    runner: RunnerOptions,
    text: Text,
    library: Option<Library>,
    place: Place,
}

impl Plugin for Launcher {
    fn build(&self, app: &mut App) {
        app.insert_non_send(Menu {
            runner: self.runner.clone(),
            text: Text::default(),
            library: None,
            place: Place::default(),
        });
        app.add_systems(OnEnter(Stage::Menu), |mut menu: NonSendMut<Menu>| menu.place.arrived = true);
        app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Stage::Menu)));
    }
}

fn show(
    mut menu: NonSendMut<Menu>,
    (mut surface, mut options): (Surface, Options),
    mut means: Means,
    mut chosen: MessageReader<Chosen>,
) {
    let ctx = &surface.context();
    let Menu { runner, text, library, place } = &mut *menu;
    let host = &mut *means.host;
    if text.language() != host.settings.language {
        *text = Text::new(&host.settings.language, &TEXT);
        place.stale = true;
    }
    // Files may have changed while the player was in another window.
    let returned = ctx.input(|input| input.focused) && std::mem::take(&mut place.away);
    place.away |= !ctx.input(|input| input.focused);
    if std::mem::take(&mut place.stale) || returned || place.arrived {
        *library = None;
        place.mods.forget();
    }
    let library = library.get_or_insert_with(|| Library::read(ctx, &host.home, &host.settings, runner));
    if std::mem::take(&mut place.arrived)
        && place.page == Page::Games
        && let Some(game) = library.game(&place.game).or_else(|| library.last_played())
    {
        cabinet_ui::focus_on(
            ctx,
            &format!("{}.{}", if game.run.is_some() { "continue" } else { "play" }, game.listing.id),
        );
        place.game.clone_from(&game.listing.id);
    }
    if library.settings != host.settings {
        library.arrange(&host.settings);
    }

    place.files.extend(chosen.read().map(|file| file.0.clone()));

    theme::set_accent(ctx, theme::GOLD);
    let wish = whole_window(ctx, Id::new("launcher"), |ui| {
        let regions = frame::Regions::new(ui.max_rect());
        frame::backdrop(ui, library.game(&place.game).map_or(theme::GOLD, Game::accent));
        cabinet_ui::focus_first(ui);
        let page = &mut ui.new_child(UiBuilder::new().max_rect(regions.page));
        // The page comes before the bar, so that it gets the focus.
        let wish = match place.page {
            Page::Games => cards::show(page, text, library, &mut place.game),
            Page::Mods => place.mods.show(page, text, library, &mut host.settings, &mut place.game),
            Page::Runs => runs::show(page, text, library),
        };
        frame::hints(ui, regions.hints, text, place.page, surface.pad());
        frame::bar(ui, regions.bar, text, &mut place.page).or(wish)
    });

    let wish = match place.question.take() {
        Some(question) => question.ask(ctx, text, library, place, &mut means.host, &mut options),
        None if !means.messages.alerting() && escaped(ctx) => {
            place.page = Page::Games;
            wish
        }
        None => wish.or_else(|| place.files.pop_front().map(Wish::Open)),
    };
    if let Some(wish) = wish {
        means.grant(wish, text, library, place);
        ctx.request_repaint();
    }
}

/// What a page says when it has nothing to list.
fn empty(ui: &mut Ui, icon: &str, title: &str, advice: &str) {
    let (centre, painter) = (ui.available_rect_before_wrap().center(), ui.painter());
    painter.text(centre - vec2(0.0, 30.0), Align2::CENTER_BOTTOM, icon, theme::bold(64.0), theme::LINE);
    painter.text(centre, Align2::CENTER_CENTER, title, theme::black(22.0), theme::TEXT);
    let mut job = egui::text::LayoutJob::simple(advice.into(), theme::regular(theme::BODY), theme::MUTED, 520.0);
    job.halign = egui::Align::Center;
    painter.galley(centre + vec2(0.0, 24.0), painter.layout_job(job), theme::MUTED);
}

#[cfg(test)]
#[test]
fn both_languages_are_complete() {
    let catalogue = cabinet_registry::Catalogue::from_sources(&TEXT, "pt-BR").unwrap();
    assert_eq!(catalogue.gaps(), cabinet_registry::Gaps::default());
}
