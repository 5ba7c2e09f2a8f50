//! The list of what is on offer. Nothing is fetched until the player opens this page.

use super::details::{Context, Details};
use super::sources;
use crate::window::installed::{Game, InstalledGames};
use crate::window::lists::{self, Row};
use crate::window::{fetching, job, layout::empty_page, media::Media, modpacks, request::MenuRequest, task::Task};
use cabinet_engine::screens::{Text, as_line};
use cabinet_registry::PluginKind;
use cabinet_runtime::{Destination, Listing, Offer, Offers, Wanted};
use cabinet_sdk::phrase;
use cabinet_ui::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};
use cabinet_ui::{Button, icon, theme};
use std::collections::HashMap;
use std::sync::Arc;

/// What the list is narrowed to.
#[derive(Clone, Default, PartialEq)]
struct Filter {
    /// The game whose mods show; `None` shows games.
    game: Option<String>,
    search: String,
    only_updates: bool,
}

#[derive(Default)]
pub struct Browse {
    offers: Option<Arc<Offers>>,
    loading: Option<Task<Offers>>,
    filter: Filter,
    /// The places among the offers that a filter leaves.
    found: Option<(Filter, Vec<usize>)>,
    /// How many mods are offered for each game, by its id.
    counts: HashMap<String, usize>,
    details: Option<Details>,
    /// The id of a plugin whose versions are to be shown, once it is listed.
    sought: Option<String>,
    shows_games: bool,
    shows_sources: bool,
    typed: String,
}

/// The player's copies, by id.
type Owned<'a> = HashMap<&'a str, &'a Listing>;

fn has_update(offer: &Offer, own: &Listing) -> bool {
    !own.bundled && offer.entry.newest().zip(own.version()).is_some_and(|(newest, own)| newest.version > *own)
}

impl Browse {
    /// What is installed has changed.
    pub fn forget(&mut self) {
        self.found = None;
    }

    /// Has the sources read again when the page is next shown.
    pub fn reload(&mut self) {
        (self.offers, self.loading, self.found, self.details) = (None, None, None, None);
        self.counts.clear();
    }

    /// Likewise, once a source has been added.
    pub fn show_offers(&mut self) {
        self.reload();
        (self.shows_sources, self.typed) = (false, String::new());
    }

    pub fn show_versions(&mut self, id: String) {
        (self.shows_games, self.shows_sources, self.filter.only_updates) = (false, false, false);
        (self.filter.search, self.sought) = (id.clone(), Some(id));
    }

    /// `game` is the id of the game whose mods show.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        (installed, media): (&InstalledGames, &mut Media),
        game: &mut String,
        paste: &mut dyn FnMut() -> Option<String>,
    ) -> Option<MenuRequest> {
        if installed.settings.sources.is_empty() {
            return sources::show(ui, text, installed, &[], (&mut self.typed, paste));
        }
        if self.offers.is_none() {
            let settings = installed.settings.clone();
            let loading = self.loading.get_or_insert_with(|| Task::start(move |go_on| Offers::load(&settings, go_on)));
            self.offers = loading.poll(ui.ctx()).map(Arc::new);
            self.loading.take_if(|_| self.offers.is_some());
            self.shows_sources |= self.offers.as_ref().is_some_and(|it| it.all().is_empty() && !it.failures.is_empty());
        }
        let shown = installed.game(game).or(installed.games.first()).filter(|_| !self.shows_games);
        ui.horizontal(|ui| self.toolbar(ui, text, installed, shown, game));
        ui.add_space(4.0);
        if self.shows_sources {
            let failures = self.offers.as_ref().map_or(&[][..], |offers| &offers.failures);
            return sources::show(ui, text, installed, failures, (&mut self.typed, paste));
        }
        match self.offers.clone() {
            Some(offers) => self.list(ui, text, (installed, media), &offers, shown),
            None => {
                self.wait(ui, text);
                None
            }
        }
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        installed: &InstalledGames,
        shown: Option<&Game>,
        game: &mut String,
    ) {
        let marked = shown.filter(|_| !self.shows_sources);
        for (offers, game) in self.offers.iter().flat_map(|all| installed.games.iter().map(move |game| (all, game))) {
            let id = &game.listing.id;
            let count = || offers.all().iter().filter(|offer| offer.entry.is_for(id)).count();
            self.counts.entry(id.clone()).or_insert_with(count);
        }
        let count = |game: &Game| self.counts.get(&game.listing.id).map(ToString::to_string).unwrap_or_default();
        if let Some(chosen) = lists::game_tabs(ui, text, "browse.for", installed, marked, count) {
            game.clone_from(&chosen.listing.id);
            (self.shows_games, self.shows_sources) = (false, false);
        }
        let games = Button::new("browse.games", text.get("browse.games")).icon(icon::GAME_CONTROLLER);
        if games.selected(shown.is_none() && !self.shows_sources).show(ui).clicked() {
            (self.shows_games, self.shows_sources) = (true, false);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let failed = self.offers.as_ref().map_or(0, |offers| offers.failures.len());
            let button = Button::new("browse.sources", text.get("sources")).selected(self.shows_sources);
            let button = match failed {
                0 => button.icon(icon::GLOBE).detail(installed.settings.sources.len().to_string()),
                _ => button.icon(icon::WARNING).detail(text.say(phrase!("sources.failed", count = failed))),
            };
            self.shows_sources ^= button.show(ui).clicked();
            if Button::new("browse.reload", "")
                .icon(icon::ARROWS_CLOCKWISE)
                .tip(text.get("browse.reload"))
                .show(ui)
                .clicked()
            {
                self.reload();
            }
        });
    }

    fn wait(&mut self, ui: &mut Ui, text: &Text) {
        let room = Rect::from_center_size(ui.available_rect_before_wrap().center(), vec2(420.0, 160.0));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Center)));
        let heading = cabinet_ui::heading(ui, &text.get("job.source"));
        cabinet_ui::landmark(ui, "browse.loading", heading.rect);
        job::progress(ui, text, &self.loading.as_ref().map(Task::transfer).unwrap_or_default());
        if Button::new("browse.cancel", text.get("cancel")).width(150.0).show(ui).clicked() {
            (self.loading, self.offers, self.shows_sources) = (None, Some(Arc::default()), true);
        }
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        (installed, media): (&InstalledGames, &mut Media),
        offers: &Arc<Offers>,
        game: Option<&Game>,
    ) -> Option<MenuRequest> {
        let owned: Owned = match game {
            Some(game) => game.mods.iter().rev().filter(|it| game.has_own(it)).map(|it| (&*it.id, it)).collect(),
            None => installed.games.iter().map(|game| (&*game.listing.id, &game.listing)).collect(),
        };
        let destination = match game {
            Some(game) => Destination::of_game(&installed.settings, &game.listing.id),
            None => Some(Destination::for_games()),
        };
        let (mut list, mut panel) = lists::list_and_panel(ui);
        let mut request = None;
        list.horizontal(|ui| {
            request = game.and_then(|game| modpacks::button(ui, text, "browse.modpack", game, 190.0));
            cabinet_ui::text_field(ui, "browse.search", &mut self.filter.search, &text.get("mods.search"));
        });
        let updates = owned.values().filter(|own| offers.get(&own.id).is_some_and(|it| has_update(it, own))).count();
        self.filter.only_updates &= updates > 0;
        if let Some(destination) = destination.clone().filter(|_| updates > 0) {
            list.horizontal(|ui| {
                let only = Button::new("browse.updates", text.say(phrase!("browse.updates", count = updates))).small();
                self.filter.only_updates ^= only.selected(self.filter.only_updates).show(ui).clicked();
                let all = Button::primary("browse.update-all", text.get("browse.update-all")).icon(icon::ARROW_FAT_UP);
                if all.small().show(ui).clicked() {
                    request = Some(fetching::plan(installed, offers, Wanted::Update(None), destination));
                }
            });
        }

        self.filter.game = game.map(|game| game.listing.id.clone());
        self.found.take_if(|(filter, _)| *filter != self.filter);
        let is_new = self.found.is_none();
        let (filter, found) =
            self.found.get_or_insert_with(|| (self.filter.clone(), self.filter.apply(offers, &owned)));
        let Some(first) = found.first().map(|at| &offers.all()[*at]) else {
            let note = if filter.search.is_empty() { "browse.none" } else { "mods.no-match" };
            empty_page(&mut panel, icon::MAGNIFYING_GLASS, &text.get(note), "");
            return request;
        };
        if let Some(offer) = self.sought.take().and_then(|id| offers.get(&id)) {
            self.details = Some(Details::of(offer, text.language(), true));
        }
        self.details.take_if(|details| is_new && found.iter().all(|at| offers.all()[*at].entry.id != details.id));
        let details = self.details.get_or_insert_with(|| Details::of(first, text.language(), false));
        let name = format!("offers-{:?}-{}-{}", filter.game, filter.only_updates, filter.search);
        lists::rows(&mut list, &name, found.len(), |ui, place| {
            let offer = &offers.all()[found[place]];
            let is_chosen = offer.entry.id == details.id;
            if row(ui, text, media, offer, owned.get(&*offer.entry.id).copied(), is_chosen) && !is_chosen {
                *details = Details::of(offer, text.language(), false);
            }
        });
        let offer = offers.get(&details.id)?;
        let cx = Context { text, installed, offers, offer, own: owned.get(&*offer.entry.id).copied(), destination };
        cabinet_ui::scroll(&mut panel, &format!("offer-{}", offer.entry.id), |ui| details.show(ui, &cx, media))
            .or(request)
    }
}

impl Filter {
    fn apply(&self, offers: &Offers, owned: &Owned) -> Vec<usize> {
        let mut found = offers.search(&self.search);
        found.retain(|at| {
            let offer = &offers.all()[*at];
            self.game.as_ref().map_or(offer.entry.kind == PluginKind::Game, |game| offer.entry.is_for(game))
                && (!self.only_updates || owned.get(&*offer.entry.id).is_some_and(|own| has_update(offer, own)))
        });
        found
    }
}

/// It is the landmark `offer.<id>`. Returns whether the player picked it.
fn row(ui: &mut Ui, text: &Text, media: &mut Media, offer: &Offer, own: Option<&Listing>, is_chosen: bool) -> bool {
    let (entry, words) = (&offer.entry, offer.entry.text_in(text.language()));
    let version = entry.newest().unwrap_or(&entry.releases[0]).version.to_string();
    let (state, color) = match own {
        Some(own) if has_update(offer, own) => (text.say(phrase!("browse.update", version = &version)), theme::GOLD),
        Some(_) => (text.get("browse.current"), theme::GOOD),
        None => (as_line(&words.description), theme::MUTED),
    };
    let icon = media.icon(ui.ctx(), entry.icon.as_ref().map(|name| offer.source.join(name)).as_ref());
    let glyph = if entry.kind == PluginKind::Game { icon::GAME_CONTROLLER } else { icon::PUZZLE_PIECE };
    let mark = as_line(&own.and_then(Listing::version).map_or(version, ToString::to_string));
    let row = Row { title: &as_line(&words.name), state: (&state, color), icon, glyph, mark: &mark };
    lists::is_picked(&row.show(ui, &format!("offer.{}", entry.id), ui.available_width(), is_chosen))
}
