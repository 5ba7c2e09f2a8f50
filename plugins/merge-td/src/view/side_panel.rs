//! The side panel, and its cards of towers for sale.

use super::common::{Cx, local, player, world};
use super::details;
use super::drag::Held;
use super::lists::visible_rows;
use super::merging::merge_a_pair;
use super::merging::merge_partner;
use super::models::{Appearance, color_of, rank_color};
use super::pointer::pick_card;
use super::state::Screens;
use super::upgrade_panel::upgrade_panel;
use super::viewport::{BOTTOM, TOP};
use crate::sim::terms::*;
use crate::sim::{Cell, Defense, at_level, fights, is_tower_type, preview_stats, upgrades_on};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::{self, Align2, PointerButton, Rect, Sense, Ui};
use cabinet_ui::{Button, hud, icon, paint, theme};

const CARDS_WIDTH: f32 = 168.0;
const UPGRADES_WIDTH: f32 = 316.0;
const SEE_THROUGH: f32 = 0.4;
const MARGIN: f32 = 8.0;
const TAB: f32 = 22.0;
const NOTE_HEIGHT: f32 = 14.0;
const LEVEL_HEIGHT: f32 = 26.0;

/// Whether the panel is at the left, and its width when it is open.
fn panel_place(view: &Screens, sim: &Defense, screen_width: f32) -> (bool, f32) {
    let tower = sim.towers.by_id(view.selected);
    let width = if tower.is_some() { UPGRADES_WIDTH } else { CARDS_WIDTH } + 2.0 * MARGIN;
    // It changes sides rather than hide the tower that it describes, or if it can, the keep.
    let under_right = |cell: Cell| view.viewport.rect(cell).right() > screen_width - width - TAB;
    let under_left = |cell: Cell| view.viewport.rect(cell).left() < width + TAB;
    let hides_keep = sim.map.road.last().is_some_and(|keep| under_right(*keep));
    let left = tower.is_some_and(|tower| under_right(tower.cell) || hides_keep && !under_left(tower.cell));
    (left && !view.panel_closed, width)
}

/// How far the panel and its tab reach in from the left edge, and from the right.
pub(super) fn panel_insets(view: &Screens, sim: &Defense, screen_width: f32) -> [f32; 2] {
    let (left, width) = panel_place(view, sim, screen_width);
    let inset = TAB + 12.0 + if view.panel_closed { 0.0 } else { width };
    if left { [inset, 0.0] } else { [0.0, inset] }
}

/// Whether enemies walk under `panel` while the pointer is on the map.
fn hides_enemies(view: &Screens, ui: &Ui, sim: &Defense, panel: Rect) -> bool {
    let is_under = |body: &Actor| panel.contains(view.viewport.point(body.position));
    view.drag.pointer.is_some() && !ui.rect_contains_pointer(panel) && sim.enemies.bodies.iter().any(is_under)
}

pub(super) fn side_panel(view: &mut Screens, ui: &Ui, cx: &mut Cx, sim: &Defense, run: &Run) {
    view.drag.cards.clear();
    let screen = ui.ctx().content_rect();
    let tower = sim.towers.by_id(view.selected);
    if cx.spectating && tower.is_none() {
        return;
    }
    let height = screen.height() - TOP - BOTTOM - 2.0 * MARGIN + 4.0;
    let (left, width) = panel_place(view, sim, screen.width());
    let (side, inwards) = if left { (Align2::LEFT_TOP, 1.0) } else { (Align2::RIGHT_TOP, -1.0) };
    if !view.panel_closed {
        // An area keeps its last size for a frame, so each of the two has its own.
        let name = if tower.is_some() { "upgrades" } else { "cards" };
        hud::anchored(ui, name, side, egui::vec2(inwards * 4.0, TOP - 8.0), |ui| {
            let room = Rect::from_min_size(ui.max_rect().min, egui::vec2(width, height));
            let in_the_way = tower.is_some() && hides_enemies(view, ui, sim, room);
            let faded = ui.ctx().animate_bool_with_time(ui.id().with("faded"), in_the_way, 0.25);
            ui.multiply_opacity(egui::lerp(1.0..=SEE_THROUGH, faded));
            cabinet_ui::panel().inner_margin(MARGIN).show(ui, |ui| {
                ui.set_width(width - 2.0 * MARGIN);
                ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                    ui.spacing_mut().item_spacing = egui::vec2(5.0, 5.0);
                    let scroll = egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height);
                    scroll
                        .scroll_source(
                            egui::scroll_area::ScrollSource::MOUSE_WHEEL | egui::scroll_area::ScrollSource::SCROLL_BAR,
                        )
                        .show(ui, |ui| match tower {
                            Some(tower) => upgrade_panel(view, ui, cx, sim, run, tower, height),
                            None => cards(view, ui, cx, sim, run, height),
                        });
                });
            });
            cabinet_ui::landmark(ui, "panel", ui.min_rect());
        });
    }
    let offset = egui::vec2(inwards * if view.panel_closed { 0.0 } else { width + 6.0 }, TOP + 4.0);
    hud::anchored(ui, "tab", side, offset, |ui| {
        let glyph = if view.panel_closed || left { icon::CARET_LEFT } else { icon::CARET_RIGHT };
        let tip = format!("{} ({})", tr!(cx.content, "action-panel"), cx.preferences.prompt("panel"));
        view.panel_closed ^=
            Button::new("panel-tab", "").icon(glyph).tip(tip).width(TAB).height(40.0).show(ui).clicked();
    });
}

fn cards(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, run: &Run, room: f32) {
    let offers = run.offers(&world(cx, sim), TOWER_PANEL.name(), ActorId::NONE);
    let rising = cx.content.get(TOWER_PANEL).is_some_and(|shop| shop.stat("inflation") > 0.0);
    if rising {
        let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), NOTE_HEIGHT));
        let note = format!("{} {}", icon::TREND_UP, tr!(cx.content, "prices-rise"));
        paint::line(ui.painter(), row, Align2::CENTER_CENTER, &note, theme::regular(12.5), theme::MUTED);
    }
    card_level(view, ui, cx, sim);
    let room = room - LEVEL_HEIGHT - 5.0 - if rising { NOTE_HEIGHT + 5.0 } else { 0.0 };
    let height = ((room - 36.0) / offers.len().max(1) as f32 - 5.0).clamp(42.0, 76.0).floor();
    let level = view.drag.level;
    visible_rows(ui, offers.len(), height, |ui, slot| {
        let offer = &at_level(cx.content, &world(cx, sim), &offers[slot], level);
        let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height));
        card(view, ui, cx, sim, offer, slot, rect);
        let response = cabinet_ui::interact(ui, &format!("card.{}", offer.id), rect, Sense::click());
        paint::focus_ring(ui, &response, 9.0);
        if response.clicked() && !response.clicked_by(PointerButton::Primary) {
            pick_card(view, cx, offer.id, offer.item);
        }
        if cabinet_ui::lit(&response) && !view.drag.is_holding() {
            details::beside(ui, "card-details", rect, |ui| describe(ui, cx, sim, run, offer, level));
        }
        view.drag.cards.push((rect.intersect(ui.clip_rect()), Held::Card { offer: offer.id, item: offer.item }));
    });
    let no_pair = sim.towers.of(local(cx)).all(|tower| merge_partner(sim, tower).is_none());
    let merge = Button::new("merge", tr!(cx.content, "action-merge.short")).key(cx.preferences.prompt("merge"));
    let merge = merge.icon(icon::ARROWS_MERGE).tip(tr!(cx.content, "merge-tip"));
    if merge.refused(no_pair.then(|| tr!(cx.content, "no-pair"))).wide().height(34.0).show(ui).clicked() {
        merge_a_pair(view, cx, sim);
    }
}

/// The level at which cards are bought, between two buttons.
fn card_level(view: &mut Screens, ui: &mut Ui, cx: &Cx, sim: &Defense) {
    let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), LEVEL_HEIGHT));
    let ends = [("level-down", icon::MINUS, -1, row.left()), ("level-up", icon::PLUS, 1, row.right() - 34.0)];
    for (action, glyph, step, left) in ends {
        let tip = format!("{} ({})", tr!(cx.content, format!("action-{action}")), cx.preferences.prompt(action));
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(row.with_min_x(left).with_max_x(left + 34.0)));
        if Button::new(action, "").icon(glyph).tip(tip).wide().height(LEVEL_HEIGHT).show(ui).clicked() {
            view.drag.change_level(&world(cx, sim), step);
        }
    }
    let level = view.drag.card_level(&world(cx, sim));
    let (text, color) = (tr!(cx.content, "card-level", level = level), theme::color(rank_color(cx.content, level)));
    let room = row.shrink2(egui::vec2(36.0, 0.0));
    paint::line(ui.painter(), room, Align2::CENTER_CENTER, &text, theme::black(15.0), color);
}

fn card(view: &mut Screens, ui: &Ui, cx: &mut Cx, sim: &Defense, offer: &Offer, slot: usize, rect: Rect) {
    let (content, painter, open) = (cx.content, ui.painter(), offer.refusal.is_none());
    let color = theme::color(color_of(content, offer.item));
    let held = view.drag.held == Some(Held::Card { offer: offer.id, item: offer.item });
    let glow = if !open {
        0.0
    } else if held || ui.rect_contains_pointer(rect) {
        0.4
    } else {
        0.24
    };
    paint::gradient(
        painter,
        rect,
        9.0,
        theme::RAISED.lerp_to_gamma(color, glow),
        theme::CARD.lerp_to_gamma(color, glow / 3.0),
    );
    if held {
        painter.rect_stroke(rect, 9.0, (2.0, theme::TEXT), egui::StrokeKind::Inside);
    }
    let half = (rect.height() / 2.0 - 2.0).min(22.0);
    let picture =
        Rect::from_center_size(rect.left_center() + egui::vec2(half + 7.0, 0.0), egui::Vec2::splat(2.0 * half + 2.0));
    view.portrait(ui, cx, Appearance::of(offer.item), picture, open);
    let text = Rect::from_min_max(
        egui::pos2(picture.right() + 5.0, rect.center().y - half),
        rect.right_center() + egui::vec2(-9.0, half),
    );
    paint::line(
        painter,
        text,
        Align2::LEFT_TOP,
        &content.name(offer.item),
        theme::bold(14.0),
        if open { theme::TEXT } else { theme::MUTED },
    );
    let mut foot = text.with_min_y(text.bottom() - 22.0);
    if slot < 9 {
        let key = cx.preferences.prompt(&format!("buy-{}", slot + 1));
        foot.max.x = paint::key_cap(painter, foot.right_center(), Align2::RIGHT_CENTER, key).left() - 2.0;
    }
    let ink = if details::refusal(cx, &world(cx, sim), offer).is_none() { theme::GOLD } else { theme::BAD };
    paint::line(painter, foot, Align2::LEFT_CENTER, &details::price(cx, offer), theme::black(15.0), ink);
}

fn describe(ui: &mut Ui, cx: &Cx, sim: &Defense, run: &Run, offer: &Offer, level: u32) {
    ui.set_width(250.0);
    cabinet_ui::heading(ui, &cx.content.name(offer.item));
    cabinet_ui::note(ui, &cx.content.description(offer.item));
    if is_tower_type(cx.content, offer.item) {
        details::list(
            ui,
            cx,
            &preview_stats(run, &world(cx, sim), &player(cx, sim).tower_at(offer.item, Cell(-100, -100), level)),
        );
        let veterans = player(cx, sim).veterans_left();
        if veterans > 0 && level <= 1 && cx.content.get(offer.item).is_some_and(fights) {
            ui.colored_label(theme::GOOD, tr!(cx.content, "veterans-left", count = veterans));
        }
        cabinet_ui::note(ui, &tr!(cx.content, "card-tip"));
        if !upgrades_on(cx.content, offer.item, 0).is_empty() {
            cabinet_ui::key_hint(ui, cx.preferences.prompt("tree"), &tr!(cx.content, "action-tree"));
        }
    }
    let wave = sim.waves.number.max(1).saturating_add(1);
    let later = sim.card_in_wave(run, offer.id, wave).map(|it| at_level(cx.content, &world(cx, sim), &it, level));
    if let Some(later) = later.filter(|later| later.price() != offer.price()) {
        let [now, later] = [offer.price(), later.price()].map(|price| details::short(cx, price));
        cabinet_ui::stat_change(ui, &tr!(cx.content, "price-from-wave", wave = wave), &now, &later, false);
        cabinet_ui::landmark(ui, &format!("price-rise.{later}"), ui.min_rect());
    }
    if let Some(refusal) = details::refusal(cx, &world(cx, sim), offer) {
        ui.colored_label(theme::GOLD, format!("{} {refusal}", icon::LOCK_SIMPLE));
    }
}
