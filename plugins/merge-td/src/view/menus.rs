//! The title, and How to Play.

use super::common::{ACCENT, Cx, GEM, map_name};
use super::details;
use super::labels::STATUSES;
use super::lists::visible_rows;
use super::models::Appearance;
use super::state::{Popup, Screen, Screens};
use crate::sim::terms::*;
use cabinet_sdk::game::Sim;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Request;
use cabinet_ui::egui::{self, Align2, Rect, RichText, Ui};
use cabinet_ui::{Button, Page, TitleScreen, icon, paint, theme};

pub(super) fn title(view: &mut Screens, ui: &mut Ui, cx: &mut Cx) {
    let content = cx.content;
    let (name, tagline) = (tr!(content, "plugin-name"), tr!(content, "tagline"));
    let best = cx.profile.best.values().max().map(|wave| tr!(content, "best-wave", wave = *wave)).unwrap_or_default();
    TitleScreen::new(&name).tagline(&tagline).footer(&best).modes(&cx.preferences.modes).show(ui, |ui| {
        if let Some((sim, _)) = cx.playing.filter(|(sim, _)| sim.resumable()) {
            let place = format!(
                "{} · {}",
                map_name(content, &sim.map),
                tr!(content, "wave-number", wave = sim.waves.number.max(1))
            );
            if Button::menu("continue", tr!(content, "continue")).icon(icon::PLAY).detail(place).show(ui).clicked() {
                view.screen = Screen::Run;
            }
        }
        if cx.guest {
            cabinet_ui::note(ui, &tr!(content, "host-starts"));
        } else if Button::menu("play", tr!(content, "play")).icon(icon::MAP_TRIFOLD).show(ui).clicked() {
            view.screen = Screen::Maps;
        }
        let editor = Button::menu("editor", tr!(content, "editor")).icon(icon::PENCIL_SIMPLE);
        if !cx.guest && editor.show(ui).clicked() {
            view.screen = Screen::Editor;
        }
        let shop =
            Button::menu("gem-shop", content.name(GEM_SHOP)).icon(GEM).detail(details::short(cx, cx.profile.gems));
        if shop.show(ui).clicked() {
            view.popup = Some(Popup::GemShop);
        }
        if Button::menu("help", tr!(content, "how-to-play")).icon(icon::BOOK_OPEN).show(ui).clicked() {
            view.screen = Screen::Help;
        }
        if Button::menu("options", tr!(content, "options")).icon(icon::GEAR).show(ui).clicked() {
            cx.request(Request::Options);
        }
        if Button::menu("quit", tr!(content, "quit")).icon(icon::SIGN_OUT).show(ui).clicked() {
            cx.request(Request::Leave);
        }
    });
}

pub(super) fn help(view: &mut Screens, ui: &mut Ui, cx: &mut Cx) {
    let content = cx.content;
    let left = Page::new(&tr!(content, "how-to-play"), &tr!(content, "back")).show(ui, |ui| {
        cabinet_ui::scroll(ui, "help", |ui| {
            ui.columns_const(|[rules, enemies, keys]| {
                for column in [&mut *rules, &mut *enemies, &mut *keys] {
                    column.spacing_mut().item_spacing.y = 4.0;
                }
                help_rules(rules, cx);
                help_enemies(view, enemies, cx);
                help_keys(keys, cx);
            });
        });
    });
    if left {
        view.screen = Screen::Title;
    }
}

fn help_rules(ui: &mut Ui, cx: &Cx) {
    let topics = [
        ("defend", icon::CASTLE_TURRET),
        ("merge", icon::ARROWS_MERGE),
        ("place", icon::SQUARES_FOUR),
        ("mines", icon::COINS),
        ("upgrade", icon::TREE_STRUCTURE),
        ("super", icon::CROWN),
        ("gems", GEM),
        ("medals", icon::MEDAL),
        ("together", icon::USERS),
    ];
    ui.set_max_width(ui.available_width() - 16.0);
    ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
        for (topic, glyph) in topics {
            let heading = format!("{glyph}  {}", tr!(cx.content, format!("help-{topic}")));
            ui.label(RichText::new(heading).font(theme::bold(16.0)).color(ACCENT));
            cabinet_ui::note(ui, &tr!(cx.content, format!("help-{topic}.text")));
            ui.add_space(6.0);
        }
    });
}

fn help_enemies(view: &mut Screens, ui: &mut Ui, cx: &mut Cx) {
    cabinet_ui::caption(ui, &tr!(cx.content, "enemies"));
    let (enemies, height): (Vec<Name>, f32) = (cx.content.of_kind(ENEMY).map(Entry::id).collect(), 48.0);
    visible_rows(ui, enemies.len(), height, |ui, index| {
        let enemy = enemies[index];
        let (_, row) = ui.allocate_space(egui::vec2(ui.available_width() - 12.0, height));
        view.portrait(ui, cx, Appearance::of(enemy), Rect::from_min_size(row.min, egui::Vec2::splat(36.0)), true);
        let (text, about) = (row.with_min_x(row.left() + 44.0), cx.content.description(enemy));
        paint::line(ui.painter(), text, Align2::LEFT_TOP, &cx.content.name(enemy), theme::bold(14.0), theme::TEXT);
        let about = paint::fitted(ui.painter(), &about, theme::regular(12.5), theme::MUTED, text.width(), 2);
        ui.painter().galley(text.min + egui::vec2(0.0, 17.0), about, theme::MUTED);
    });
}

fn help_keys(ui: &mut Ui, cx: &Cx) {
    let (content, prompt) = (cx.content, |action| cx.preferences.prompt(action));
    ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
        cabinet_ui::caption(ui, &tr!(content, "keys"));
        cabinet_ui::key_hint(ui, &format!("{}–{}", prompt("buy-1"), prompt("buy-7")), &tr!(content, "help-buy-keys"));
        cabinet_ui::key_hint(
            ui,
            &["path-1", "path-2", "path-3"].map(prompt).join(" "),
            &tr!(content, "help-path-keys"),
        );
        cabinet_ui::key_hint(ui, &["level-down", "level-up"].map(prompt).join(" "), &tr!(content, "help-level-keys"));
        for action in [
            "start-wave",
            "skip",
            "merge",
            "raise",
            "tree",
            "targeting",
            "sell",
            "panel",
            "pause",
            "speed",
            "gem-shop",
            "ping",
            "maps",
            "restart",
        ] {
            cabinet_ui::key_hint(ui, prompt(action), &tr!(content, format!("action-{action}")));
        }
        ui.add_space(6.0);
        cabinet_ui::caption(ui, &tr!(content, "statuses"));
        ui.horizontal_wrapped(|ui| {
            for (status, glyph, color) in &STATUSES {
                cabinet_ui::chip(
                    ui,
                    &format!("{glyph} {}", tr!(content, format!("status-{}", status.as_str()))),
                    theme::hex(*color),
                );
            }
        });
    });
}
