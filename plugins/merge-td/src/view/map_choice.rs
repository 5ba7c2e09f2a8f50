//! The choice of a map and a difficulty, of a challenge, or of one of the player's own maps.

use super::common::{ACCENT, Cx, GEM, design_name};
use super::details;
use super::editor::Draft;
use super::editor::edit;
use super::lists::visible_rows;
use super::minimap::{self, Grid};
use super::models::{Appearance, color_of};
use super::own_maps::OwnMaps;
use super::own_maps::export;
use super::state::{Popup, Screen, Screens, Shelf};
use crate::map_file::{EXTENSION, MapFile};
use crate::sim::design::{Design, is_challenge, open_maps};
use crate::sim::terms::*;
use crate::sim::{Goal, Map, Start, daily, tuning};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Request;
use cabinet_ui::egui::{self, Align2, Rect, Ui};
use cabinet_ui::{Button, Page, Tone, icon, paint, theme};
use std::time::{SystemTime, UNIX_EPOCH};

/// The days from 1970 to the day before the first daily challenge, which was that of 1 January 2026.
const DAY_ZERO: u64 = 20_453;
const MAX_DIFFICULTIES: usize = 8;
const MAX_PORTRAITS: usize = 7;
const MAX_ERRORS: usize = 3;
const BUTTON: f32 = 32.0;

#[derive(Clone, Copy)]
enum Source {
    Entry(&'static Entry),
    Daily(u32),
    /// An index into the player's own.
    Own(usize),
}

/// A map, with all that its card says.
struct Card {
    map: Map,
    name: String,
    description: String,
    stars: usize,
    /// Nobody has played it before it is offered.
    is_daily: bool,
}

/// The number of the daily challenge, which changes at midnight UTC.
fn today() -> u32 {
    let days = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() / 86_400);
    days.saturating_sub(DAY_ZERO) as u32
}

pub(super) fn maps(view: &mut Screens, ui: &mut Ui, cx: &mut Cx) {
    let content = cx.content;
    let left = Page::new(&tr!(content, "choose-map"), &tr!(content, "back")).width(1160.0).show(ui, |ui| {
        let shelves = [(Shelf::Maps, "shelf-maps"), (Shelf::Challenges, "shelf-challenges"), (Shelf::Own, "shelf-own")];
        cabinet_ui::tabs(ui, &mut view.shelf, &shelves.map(|(shelf, name)| (shelf, name, tr!(content, name))));
        let sources: Vec<Source> = match view.shelf {
            Shelf::Maps => {
                difficulties(view, ui, cx);
                open_maps(content).map(Source::Entry).collect()
            }
            Shelf::Challenges => {
                cabinet_ui::note(ui, &tr!(content, "challenges-note"));
                let challenges = content.of_kind(MAP).filter(|map| is_challenge(map)).map(Source::Entry);
                [Source::Daily(today())].into_iter().chain(challenges).collect()
            }
            Shelf::Own => (0..own_heading(view, ui, cx)).map(Source::Own).collect(),
        };
        let height = (ui.available_height() / 2.0 - 8.0).clamp(180.0, 250.0);
        let size = egui::vec2(ui.available_width() / 2.0 - 14.0, height);
        cabinet_ui::scroll(ui, &format!("shelf-{}", view.shelf as u8), |ui| {
            let pairs: Vec<_> = sources.chunks(2).collect();
            visible_rows(ui, pairs.len(), size.y, |ui, row| {
                ui.horizontal(|ui| pairs[row].iter().for_each(|source| map_card(view, ui, cx, *source, size)));
            });
        });
    });
    if left {
        view.screen = Screen::Title;
    }
}

fn difficulties(view: &mut Screens, ui: &mut Ui, cx: &Cx) {
    let content = cx.content;
    ui.horizontal(|ui| {
        let ids = content.of_kind(DIFFICULTY).take(MAX_DIFFICULTIES).map(Entry::id);
        for id in [Name::NONE].into_iter().chain(ids) {
            let (name, label, glyph) = match id.is_some() {
                true => (format!("difficulty.{id}"), content.name(id), icon::MEDAL),
                false => ("endless".to_owned(), tr!(content, "endless"), icon::INFINITY),
            };
            let button = Button::new(&name, label).icon(glyph).selected(view.difficulty == id);
            if button.height(BUTTON).show(ui).clicked() {
                view.difficulty = id;
            }
        }
    });
    let (design, percent) = (Design::default(), |part: f64| format!("{:.0}%", part * 100.0));
    let goal = Goal::new(content, &design, view.difficulty);
    let about = goal.wave.map_or(tr!(content, "endless.text"), |wave| {
        let stat = |stat| goal.stat(content, stat).unwrap_or(0.0);
        let last = stat(HEALTH) * (1.0 + stat(GROWTH)).powf(f64::from(wave - 1));
        let (lives, gems) = (goal.starting_lives(content, &design), format!("{GEM} {}", stat(GEMS)));
        let (health, speed) = (percent(last), percent(stat(SPEED)));
        tr!(content, "difficulty-terms", wave = wave, lives = lives, health = health, speed = speed, gems = gems)
    });
    cabinet_ui::note(ui, &about);
}

/// Returns how many maps the player has.
fn own_heading(view: &mut Screens, ui: &mut Ui, cx: &mut Cx) -> usize {
    let content = cx.content;
    ui.horizontal(|ui| {
        if Button::primary("new-map", tr!(content, "new-map")).icon(icon::FILE_PLUS).height(BUTTON).show(ui).clicked() {
            edit(view, cx, Draft::blank());
        }
        let import = Button::new("import", tr!(content, "import")).icon(icon::FOLDER_OPEN);
        if import.tip(tr!(content, "import.tip")).height(BUTTON).show(ui).clicked() {
            cx.request(Request::OpenFile { extensions: vec![EXTENSION.to_owned()] });
        }
    });
    let maps = view.own_maps.get_or_insert_with(|| OwnMaps::read(cx.host));
    cabinet_ui::note(ui, &tr!(content, if maps.files.is_empty() { "own-none" } else { "own-note" }));
    maps.errors.iter().take(MAX_ERRORS).for_each(|error| _ = cabinet_ui::notice(ui, Tone::Warning, error));
    maps.files.len()
}

fn own_file(view: &Screens, source: Source) -> Option<&MapFile> {
    let Source::Own(index) = source else { return None };
    view.own_maps.as_ref()?.files.get(index)
}

fn read_card(view: &Screens, content: Content, source: Source) -> Option<Card> {
    let custom = |start: Start| Map::build(start.map, *start.design?).ok();
    let (map, name, description, stars) = match source {
        Source::Entry(entry) => {
            let (id, stars) = (entry.id(), entry.stat(DIFFICULTY) as usize);
            (Map::read(content, entry).ok()?, content.name(id), content.description(id), stars)
        }
        Source::Daily(day) => {
            (custom(daily(content, day))?, tr!(content, "daily", day = day.to_string()), tr!(content, "daily.text"), 0)
        }
        Source::Own(_) => {
            let file = own_file(view, source)?;
            (custom(file.start())?, design_name(content, &file.design), file.design.description.clone(), 0)
        }
    };
    Some(Card { map, name, description, stars, is_daily: matches!(source, Source::Daily(_)) })
}

fn map_card(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, source: Source, size: egui::Vec2) {
    let Some(card) = read_card(view, cx.content, source) else { return };
    let (id, design) = (card.map.id, &card.map.design);
    let response = cabinet_ui::card_button(ui, &format!("map.{id}"), size, false, |ui| {
        let (picture, text) = ui.max_rect().split_left_right_at_fraction(0.52);
        let (picture, grid) =
            (ui.painter().with_clip_rect(picture.intersect(ui.clip_rect())), Grid::within(picture, design, 0));
        let inside: Vec<_> = card.map.road.iter().copied().filter(|it| card.map.index(*it).is_some()).collect();
        minimap::paint(&picture, &grid, design, &inside);
        card_text(view, ui, cx, &card, text.with_min_x(text.left() + 12.0));
    });
    // These lie over the card's corner, and so take their clicks from it.
    let corner = response.rect.shrink(8.0).with_min_y(response.rect.bottom() - 8.0 - BUTTON);
    let layout = egui::Layout::right_to_left(egui::Align::Center);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(corner).layout(layout));
    ui.spacing_mut().item_spacing.x = 2.0;
    let content = cx.content;
    let mut button = |name: &str, glyph| {
        let (landmark, tip) = (format!("{name}.{id}"), tr!(content, format!("map-{name}")));
        Button::quiet(&landmark, "").icon(glyph).tip(tip).height(BUTTON).show(ui).clicked()
    };
    match own_file(view, source).cloned() {
        Some(file) => match [("delete", icon::TRASH), ("export", icon::EXPORT), ("edit", icon::PENCIL_SIMPLE)]
            .map(|(name, glyph)| button(name, glyph))
        {
            [true, ..] => view.popup = Some(Popup::Delete(id)),
            [_, true, _] => export(view, cx, &file),
            [.., true] => edit(view, cx, file),
            _ => {}
        },
        None if button("copy", icon::PENCIL_SIMPLE) => {
            let name = tr!(content, "copy-of", map = card.name.chars().take(100).collect::<String>());
            edit(view, cx, Draft::copy_of(Design { name, ..design.clone() }));
        }
        None => {}
    }
    if response.clicked() {
        let design = card.map.custom.then(|| Box::new(Design { name: card.name, ..card.map.design }));
        let difficulty = if view.shelf == Shelf::Maps { view.difficulty } else { Name::NONE };
        view.begin(cx, Start { map: id, difficulty, design });
    }
}

fn card_text(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, card: &Card, room: Rect) {
    let (content, painter, id, design) = (cx.content, ui.painter().clone(), card.map.id, &card.map.design);
    let row = |top: f32, height: f32| room.with_min_y(room.top() + top).with_max_y(room.top() + top + height);
    let wrapped = |text: &str, color, room: Rect| {
        let rows = (room.height() / 15.0).max(1.0) as usize;
        painter.galley(room.min, paint::fitted(&painter, text, theme::regular(12.5), color, room.width(), rows), color);
    };
    let foot = room.with_min_y(room.bottom() - 28.0);
    let Some(last) = design.last_wave else {
        paint::line(&painter, row(0.0, 26.0), Align2::LEFT_CENTER, &card.name, theme::black(20.0), theme::TEXT);
        let rating =
            format!("{} {}", icon::STAR.repeat(card.stars), tr!(content, format!("difficulty-{}", card.stars)));
        paint::line(&painter, row(28.0, 20.0), Align2::LEFT_CENTER, rating.trim(), theme::bold(14.0), theme::GOLD);
        wrapped(&card.description, theme::MUTED, room.with_min_y(room.top() + 52.0).with_max_y(foot.top() - 24.0));
        let best = match cx.profile.best_on(id) {
            0 => tr!(content, "no-record"),
            wave => format!("{} {}", icon::TROPHY, tr!(content, "best-wave", wave = wave)),
        };
        paint::line(
            &painter,
            foot.translate(egui::vec2(0.0, -26.0)),
            Align2::LEFT_CENTER,
            &best,
            theme::bold(14.0),
            ACCENT,
        );
        let medals = content.of_kind(DIFFICULTY).take(if card.map.custom { 0 } else { MAX_DIFFICULTIES });
        for (place, medal) in (0u8..).zip(medals.map(Entry::id)) {
            let at = foot.left_center() + egui::vec2(13.0 + 29.0 * f32::from(place), 0.0);
            show_medal(ui, cx, (id, medal), at);
        }
        return;
    };
    show_medal(ui, cx, (id, CHALLENGE.name()), room.right_top() + egui::vec2(-13.0, 13.0));
    let title = row(0.0, 26.0).with_max_x(room.right() - 30.0);
    paint::line(&painter, title, Align2::LEFT_CENTER, &card.name, theme::black(19.0), theme::TEXT);
    let [gold, lives] = [("gold", design.gold), ("lives", design.lives)]
        .map(|(stat, own)| details::short(cx, own.unwrap_or(tuning(content, stat))));
    let terms =
        format!("{} {}–{last}   {} {gold}   {} {lives}", icon::FLAG, design.first_wave, icon::COINS, icon::HEART);
    paint::line(&painter, row(27.0, 18.0), Align2::LEFT_CENTER, &terms, theme::bold(14.0), theme::GOLD);
    wrapped(&card.description, theme::MUTED, room.with_min_y(room.top() + 48.0).with_max_y(foot.top() - 32.0));
    let (tone, status) = match card.is_daily {
        true => (Tone::Info, tr!(content, "daily.unproven")),
        false => view.verifier.status(ui, content, id.as_str(), design),
    };
    wrapped(&status, tone.color(), room.with_min_y(foot.top() - 32.0).with_max_y(foot.top()));
    let reserved = if card.map.custom && !card.is_daily { 3.0 } else { 1.0 } * (BUTTON + 2.0);
    let step = ((foot.width() - reserved) / design.towers.len().clamp(1, MAX_PORTRAITS) as f32).min(28.0);
    for (place, weapon) in (0u8..).zip(design.towers.iter().take(MAX_PORTRAITS)) {
        let at = foot.left_center() + egui::vec2(step * (f32::from(place) + 0.5), 0.0);
        view.portrait(ui, cx, Appearance::of(*weapon), Rect::from_center_size(at, egui::Vec2::splat(step)), true);
    }
    if design.towers.is_empty() {
        paint::line(&painter, foot, Align2::LEFT_CENTER, &tr!(content, "all-towers"), theme::bold(13.0), theme::MUTED);
    }
}

/// Dark until it is won.
fn show_medal(ui: &Ui, cx: &Cx, (map, medal): (Name, Name), at: egui::Pos2) {
    let is_won = cx.profile.has_medal(map, medal);
    let color = if is_won { medal_color(cx.content, medal) } else { theme::LINE };
    ui.painter().circle(at, 12.5, theme::INK, (1.5, color));
    ui.painter().text(at, Align2::CENTER_CENTER, icon::MEDAL, theme::bold(17.0), color);
    if is_won {
        cabinet_ui::landmark(ui, &format!("medal.{map}.{medal}"), Rect::from_pos(at).expand(12.0));
    }
}

pub fn medal_color(content: Content, medal: Name) -> egui::Color32 {
    if medal == CHALLENGE { theme::GOLD } else { theme::color(color_of(content, medal)) }
}
