//! The panel of one tower: its stats, upgrade paths, targeting and sale.

use super::common::{Cx, local, player_color, player_name, world};
use super::details;
use super::lists::visible_rows;
use super::merging::merge_a_pair;
use super::merging::merge_partner;
use super::models::{Appearance, color_of, rank_color};
use super::player_list::recipients;
use super::player_list::tower_gifts;
use super::state::Screens;
use super::together::send;
use super::upgrade_tree::open_tree;
use crate::sim::terms::*;
use crate::sim::{Command, Defense, Tiers, Tower, at_level, preview_stats, upgrades_on};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::{self, Align2, Color32, Rect, Sense, Ui};
use cabinet_ui::{Button, icon, paint, theme};

/// The height of all but the three paths.
const FIXED_HEIGHT: f32 = 190.0;
const OFFER_HEIGHT: f32 = 28.0;

/// One path of the selected tower.
struct PathRow<'a> {
    tower: &'a Tower,
    stats: &'a Stats,
    path: usize,
    id: Name,
    upgrades: &'static [Name],
    offer: Option<&'a Offer>,
    /// The player cannot buy for this tower.
    read_only: bool,
}

pub(super) fn upgrade_panel(
    view: &mut Screens,
    ui: &mut Ui,
    cx: &mut Cx,
    sim: &Defense,
    run: &Run,
    tower: &Tower,
    room: f32,
) {
    let (content, stats) = (cx.content, preview_stats(run, &world(cx, sim), tower));
    tower_summary(view, ui, cx, sim, tower, &stats);
    if upgrades_on(content, tower.weapon, 0).is_empty() {
        cabinet_ui::note(ui, &content.description(tower.weapon));
    }
    let offers = run.offers(&world(cx, sim), TOWER_PANEL.name(), tower.id);
    let read_only = cx.spectating || tower.owner != local(cx);
    let height = ((room - FIXED_HEIGHT) / 3.0 - 5.0).clamp(72.0, 98.0).floor();
    for (path, id) in content.get(tower.weapon).map_or(&[][..], |weapon| weapon.names(PATHS)).iter().enumerate() {
        let upgrades = upgrades_on(content, tower.weapon, path);
        let next = upgrades.get(usize::from(tower.tiers.0[path]));
        let offer = offers.iter().find(|offer| Some(&offer.item) == next);
        let row = PathRow { tower, stats: &stats, path, id: *id, upgrades, offer, read_only };
        if let Some(offer) = row.show(ui, cx, sim, run, height) {
            send(view, cx, Command::Upgrade { tower: tower.id, offer });
        }
    }
    if read_only {
        if sim.players.is_shared() {
            let owner = tr!(content, "owned-by", name = player_name(cx, tower.owner));
            let label = ui.colored_label(player_color(tower.owner), format!("{} {owner}", icon::USER));
            cabinet_ui::landmark(ui, "owner", label.rect);
        }
        return;
    }
    let is_other = |offer: &&Offer| content.get(offer.item).is_none_or(|item| item.kind() != UPGRADE);
    let others: Vec<&Offer> = offers.iter().filter(is_other).collect();
    visible_rows(ui, others.len(), OFFER_HEIGHT, |ui, row| {
        let offer = others[row];
        let name = format!("offer.{}", offer.id);
        let button = Button::new(&name, content.name(offer.item)).detail(details::price(cx, offer));
        let button = button.tip(content.description(offer.item)).refused(details::refusal(cx, &world(cx, sim), offer));
        if button.wide().height(OFFER_HEIGHT).show(ui).clicked() {
            send(view, cx, Command::Upgrade { tower: tower.id, offer: offer.id });
        }
    });
    tower_buttons(view, ui, cx, sim, run, tower);
}

fn tower_summary(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, tower: &Tower, stats: &Stats) {
    let content = cx.content;
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 106.0));
    let picture = Rect::from_min_size(rect.min, egui::Vec2::splat(50.0));
    view.portrait(ui, cx, Appearance::of_tower(content, tower), picture, true);
    let back = Rect::from_min_size(rect.right_top() - egui::vec2(80.0, 0.0), egui::vec2(80.0, 28.0));
    let button = Button::new("back", tr!(content, "back")).icon(icon::CARET_LEFT).small().wide();
    if button.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(back))).clicked() {
        view.selected = ActorId::NONE;
    }
    let tree = back.translate(egui::vec2(-36.0, 0.0)).with_max_x(back.left() - 4.0);
    let tip = format!("{} ({})", tr!(content, "action-tree"), cx.preferences.prompt("tree"));
    let button = Button::new("open-tree", "").icon(icon::TREE_STRUCTURE).tip(tip).small().wide();
    if !upgrades_on(content, tower.weapon, 0).is_empty()
        && button.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(tree))).clicked()
    {
        open_tree(view, cx, sim);
    }
    let (painter, text) =
        (ui.painter().clone(), picture.with_min_x(picture.right() + 8.0).with_max_x(rect.right()).shrink(2.0));
    let (path, tier) = tower.tiers.main();
    let top_upgrade = upgrades_on(content, tower.weapon, path).last().filter(|_| tier == Tiers::TOP);
    let name = content.name(*top_upgrade.unwrap_or(&tower.weapon));
    paint::line(&painter, text.with_max_x(tree.left() - 4.0), Align2::LEFT_TOP, &name, theme::black(18.0), theme::TEXT);
    let rank = theme::color(rank_color(content, tower.level));
    let tiers =
        paint::line(&painter, text, Align2::RIGHT_BOTTOM, &tower.tiers.to_string(), theme::black(14.0), theme::TEXT);
    paint::line(
        &painter,
        text.with_max_x(tiers.left()),
        Align2::LEFT_BOTTOM,
        &details::level(cx, tower.level),
        theme::bold(14.0),
        rank,
    );

    let table = rect.with_min_y(picture.bottom() + 6.0);
    painter.rect_filled(table, 8.0, theme::INK);
    let column = |stat: Word| {
        (tr!(content, format!("figure-{}.short", stat.as_str())), details::value(cx, stat.name(), stats.get(stat)))
    };
    let dealt = (tr!(content, "dealt"), details::short(cx, tower.dealt.round()));
    let kills = (tr!(content, "kills"), details::short(cx, tower.kills as f64));
    let columns = match stats.get(RATE) > 0.0 {
        true => vec![column(DAMAGE), column(RATE), column(RANGE), dealt, kills],
        false => vec![column(INCOME), (tr!(content, "invested"), details::short(cx, tower.invested))],
    };
    let size = egui::vec2(table.width() / columns.len() as f32, table.height());
    for (index, (label, value)) in columns.into_iter().enumerate() {
        let column =
            Rect::from_min_size(table.min + egui::vec2(size.x * index as f32, 0.0), size).shrink2(egui::vec2(2.0, 7.0));
        paint::line(&painter, column, Align2::CENTER_TOP, &label, theme::regular(12.5), theme::MUTED);
        paint::line(&painter, column, Align2::CENTER_BOTTOM, &value, theme::black(15.0), theme::TEXT);
    }
    cabinet_ui::tooltip(&cabinet_ui::interact(ui, "stats", table, Sense::hover()), |ui| {
        ui.set_width(260.0);
        details::list(ui, cx, stats);
    });
}

fn tower_buttons(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, run: &Run, tower: &Tower) {
    let (content, preferences) = (cx.content, cx.preferences);
    ui.horizontal(|ui| {
        raise_button(view, ui, cx, sim, run, tower);
        let merge = Button::new("merge", tr!(content, "action-merge.short")).key(preferences.prompt("merge"));
        let merge = merge.refused(merge_partner(sim, tower).is_none().then(|| tr!(content, "no-partner")));
        if merge.wide().height(32.0).show(ui).clicked() {
            merge_a_pair(view, cx, sim);
        }
    });
    ui.horizontal(|ui| {
        let mode = tr!(content, format!("targeting-{}", tower.targeting.word()));
        let targeting = Button::new("targeting", mode).tip(tr!(content, "action-targeting"));
        let targeting = targeting.icon(icon::CROSSHAIR).key(preferences.prompt("targeting"));
        if tower.stats.get(RATE) > 0.0 && targeting.width(146.0).height(32.0).show(ui).clicked() {
            send(view, cx, Command::Target { tower: tower.id, targeting: tower.targeting.next() });
        }
        let (refund, refusal) = details::payout(cx, sim, run, TOWER_SALE, tower.id);
        let warning = if tower.tiers.is_super() { tr!(content, "sell-super") } else { String::new() };
        let sell = Button::danger("sell", tr!(content, "sell")).detail(refund).tip(warning).refused(refusal);
        if sell.key(preferences.prompt("sell")).wide().height(32.0).show(ui).clicked() {
            view.sell(cx, tower);
        }
    });
    if recipients(cx, sim).next().is_some() {
        ui.horizontal(|ui| tower_gifts(view, ui, cx, sim, tower));
    }
}

/// Buys the tower's twin, and merges the two.
fn raise_button(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, run: &Run, tower: &Tower) {
    let (content, world) = (cx.content, world(cx, sim));
    let cards = run.offers(&world, TOWER_PANEL.name(), ActorId::NONE);
    let card = cards.iter().find(|card| card.id == tower.weapon);
    let not_offered = || Offer::default().refused_if(true, NOT_OFFERED);
    let offer = card.map_or_else(not_offered, |card| at_level(content, &world, card, tower.level));
    let raised = tower.merged_with(&world.player.tower_at(tower.weapon, tower.cell, tower.level));
    let button = Button::new("raise", tr!(content, "card-level", level = raised.level)).icon(icon::ARROW_FAT_UP);
    let button = button.detail(details::price(cx, &offer)).key(cx.preferences.prompt("raise"));
    let response = button.refused(details::refusal(cx, &world, &offer)).width(206.0).height(32.0).show(ui);
    if cabinet_ui::lit(&response) {
        let row = Rect::from_x_y_ranges(ui.max_rect().x_range(), response.rect.y_range());
        details::beside(ui, "raise-details", row, |ui| {
            ui.set_width(260.0);
            cabinet_ui::heading(ui, &details::level(cx, raised.level));
            cabinet_ui::note(ui, &tr!(content, "raise-tip"));
            details::compare(ui, cx, &preview_stats(run, &world, tower), &preview_stats(run, &world, &raised));
        });
    }
    if response.clicked() {
        send(view, cx, tower.raise());
    }
}

impl PathRow<'_> {
    fn tier(&self) -> usize {
        self.tower.tiers.0[self.path].into()
    }

    /// Returns the id of its offer if that was clicked.
    fn show(&self, ui: &mut Ui, cx: &Cx, sim: &Defense, run: &Run, height: f32) -> Option<Name> {
        let (content, action) = (cx.content, format!("path-{}", self.path + 1));
        let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height));
        let response =
            cabinet_ui::interact(ui, &action, rect, if self.read_only { Sense::hover() } else { Sense::click() });
        let open = !self.read_only && self.offer.is_some_and(|offer| offer.refusal.is_none());
        let locked = self.offer.filter(|offer| offer.refusal.is_some() && offer.refusal != CANNOT_AFFORD);
        let (painter, color) = (ui.painter(), theme::color(color_of(content, self.tower.weapon)));
        let glow = if !open {
            0.0
        } else if cabinet_ui::lit(&response) {
            0.34
        } else {
            0.2
        };
        paint::gradient(
            painter,
            rect,
            9.0,
            theme::CARD.lerp_to_gamma(color, glow),
            theme::CARD.lerp_to_gamma(color, glow / 3.0),
        );
        paint::focus_ring(ui, &response, 9.0);

        let inner = rect.shrink2(egui::vec2(9.0, 6.0));
        let row = |top: f32, height: f32| {
            Rect::from_min_size(inner.min + egui::vec2(0.0, top), egui::vec2(inner.width(), height))
        };
        let pips = self.pips(ui, row(0.0, 16.0), color);
        paint::line(
            painter,
            row(0.0, 16.0).with_max_x(pips),
            Align2::LEFT_CENTER,
            &content.name(self.id).to_uppercase(),
            theme::bold(12.0),
            color,
        );
        let after = self.offer.map(|_| {
            preview_stats(
                run,
                &world(cx, sim),
                &Tower { tiers: self.tower.tiers.raised(self.path), ..self.tower.clone() },
            )
        });
        let shown = self.upgrades.get(self.tier()).or(self.upgrades.last()).copied().unwrap_or_default();
        let mut title = row(19.0, 22.0);
        if let Some(offer) = self.offer.filter(|_| locked.is_none() && !self.read_only) {
            title.min.x =
                paint::key_cap(painter, title.left_center(), Align2::LEFT_CENTER, cx.preferences.prompt(&action))
                    .right()
                    + 6.0;
            let ink = if open { theme::GOLD } else { theme::BAD };
            title.max.x =
                paint::line(painter, title, Align2::RIGHT_CENTER, &details::price(cx, offer), theme::black(14.0), ink)
                    .left()
                    - 4.0;
        }
        let ink = if locked.is_some() { theme::FAINT } else { theme::TEXT };
        paint::line(painter, title, Align2::LEFT_CENTER, &content.name(shown), theme::bold(15.0), ink);
        let ability = content.get(shown).map_or(Name::NONE, |upgrade| upgrade.name(ABILITY));
        let summary = match (locked, &after) {
            (Some(offer), _) => format!("{} {}", icon::LOCK_SIMPLE, tr!(content, offer.refusal.as_str())),
            (None, _) if ability.is_some() => {
                format!("{} {}: {}", icon::STAR, content.name(ability), content.description(ability))
            }
            (None, Some(after)) => details::summary(cx, self.stats, after),
            (None, None) => tr!(content, "path-complete"),
        };
        let rows = ((inner.height() - 43.0) / 15.0) as usize;
        painter.galley(
            row(43.0, 0.0).min,
            paint::fitted(painter, &summary, theme::regular(12.5), theme::MUTED, inner.width(), rows),
            theme::MUTED,
        );

        if cabinet_ui::lit(&response) {
            details::beside(ui, "upgrade-details", rect, |ui| self.describe(ui, cx, sim, shown, after.as_ref()));
        }
        self.offer.filter(|_| response.clicked()).map(|offer| offer.id)
    }

    /// Filled for a tier that it has, hollow for one that it may get, a dot for the rest. Returns where they start.
    fn pips(&self, ui: &Ui, row: Rect, color: Color32) -> f32 {
        let left = row.right() - 14.0 * self.upgrades.len() as f32;
        for tier in 0..self.upgrades.len() {
            let pip = Rect::from_center_size(
                egui::pos2(left + 9.0 + 14.0 * tier as f32, row.center().y),
                egui::Vec2::splat(10.0),
            );
            let mut tiers = self.tower.tiers;
            tiers.0[self.path] = tier as u8 + 1;
            match tiers.broken_rule() {
                _ if tier < self.tier() => ui.painter().rect_filled(pip, 2.0, color),
                None => ui.painter().rect_stroke(pip, 2.0, (1.0, theme::FAINT), egui::StrokeKind::Inside),
                Some(_) => ui.painter().circle_filled(pip.center(), 1.5, theme::FAINT),
            };
        }
        left
    }

    fn describe(&self, ui: &mut Ui, cx: &Cx, sim: &Defense, upgrade: Name, after: Option<&Stats>) {
        let content = cx.content;
        ui.set_width(280.0);
        cabinet_ui::heading(ui, &content.name(upgrade));
        let description = content.description(upgrade);
        if !description.is_empty() {
            cabinet_ui::note(ui, &description);
        }
        if let Some(after) = after {
            details::compare(ui, cx, self.stats, after);
        }
        if let Some(refusal) =
            self.offer.filter(|_| !self.read_only).and_then(|offer| details::refusal(cx, &world(cx, sim), offer))
        {
            ui.colored_label(theme::GOLD, format!("{} {refusal}", icon::LOCK_SIMPLE));
        }
        ui.separator();
        cabinet_ui::caption(ui, &content.description(self.id));
        let later: Vec<String> = self.upgrades.iter().skip(self.tier() + 1).map(|id| content.name(*id)).collect();
        if !later.is_empty() {
            cabinet_ui::note(ui, &tr!(content, "then-upgrades", names = later.join(" › ")));
        }
        if let Some(ability) = self.upgrades.iter().find_map(|id| content.get(content.get(*id)?.name(ABILITY))) {
            let name =
                tr!(content, "ability-every", name = content.name(ability.id()), seconds = ability.stat(COOLDOWN));
            ui.colored_label(theme::GOLD, format!("{} {name}", icon::STAR));
            cabinet_ui::note(ui, &content.description(ability.id()));
        }
    }
}
