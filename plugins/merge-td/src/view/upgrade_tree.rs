//! Every upgrade of one tower at once, with its price and what it does. A click buys a tier and those before it.

use super::common::{Cx, GEM, local, player, world};
use super::details;
use super::drag::Held;
use super::models::color_of;
use super::state::{Popup, Screens};
use super::together::send;
use crate::sim::terms::*;
use crate::sim::{Cell, Command, Defense, Tiers, Tower, is_tower_type, preview_stats, upgrades_on};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::{self, Align2, Rect, Sense, Ui};
use cabinet_ui::{Button, Dialog, icon, paint, theme};

/// The id of a tower that is only thought of. No actor or player has it.
const UNBUILT: ActorId = ActorId(u32::MAX / 2);
const GAP: f32 = 4.0;

/// One tier of one path.
struct Step {
    upgrade: Name,
    /// What the panel would ask for it, once the tiers before it are bought.
    offer: Option<Offer>,
    before: Stats,
    after: Stats,
    owned: bool,
    /// The key of the reason why this tower can never have it.
    barred: Option<Name>,
}

/// For the selected tower, or else the card that is held or pointed at.
pub(super) fn open_tree(view: &mut Screens, cx: &Cx, sim: &Defense) {
    let pointer = cx.input.pointer.map(|at| egui::pos2(at.x, at.y));
    let pointed = view.drag.cards.iter().find(|(rect, _)| pointer.is_some_and(|at| rect.contains(at)));
    let card = match view.drag.held.or(pointed.map(|(_, card)| *card)) {
        Some(Held::Card { item, .. }) => Some(item).filter(|item| is_tower_type(cx.content, *item)),
        _ => None,
    };
    let weapon = sim.towers.by_id(view.selected).map(|tower| tower.weapon).or(card);
    match weapon.filter(|weapon| !upgrades_on(cx.content, *weapon, 0).is_empty()) {
        Some(weapon) => view.popup = Some(Popup::Tree(weapon)),
        None => view.warn(Err(tr!(cx.content, "no-tree"))),
    }
}

pub(super) fn upgrade_tree(view: &mut Screens, ui: &Ui, cx: &mut Cx, weapon: Name) {
    let (content, Some((sim, run))) = (cx.content, cx.playing) else { return view.popup = None };
    let unbuilt = || Tower { id: UNBUILT, ..player(cx, sim).new_tower(weapon, Cell(-100, -100)) };
    let tower = sim.towers.by_id(view.selected).filter(|it| it.weapon == weapon).cloned().unwrap_or_else(unbuilt);
    let can_buy = tower.id != UNBUILT && tower.owner == local(cx) && !cx.spectating;
    let title = format!("{} · {}", content.name(weapon), tower.tiers);
    let height = ((ui.ctx().content_rect().height() - 186.0) / f32::from(Tiers::TOP) - GAP).clamp(62.0, 84.0).floor();
    Dialog::new("tree", &title).width(1100.0).show(ui.ctx(), |ui| {
        let corner = Rect::from_min_size(ui.min_rect().right_top() - egui::vec2(130.0, 0.0), egui::vec2(130.0, 32.0));
        let own = player(cx, sim);
        let [gold, gems] = [own.gold.floor(), own.profile.gems].map(|it| details::short(cx, it));
        let (at, funds) =
            (corner.left_center() - egui::vec2(16.0, 0.0), format!("{} {gold}   {GEM} {gems}", icon::COINS));
        ui.painter().text(at, Align2::RIGHT_CENTER, funds, theme::black(18.0), theme::GOLD);
        let close = Button::new("close", tr!(content, "back")).key("Esc").wide().height(32.0);
        if close.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(corner))).clicked() {
            view.popup = None;
        }
        let (_, all) =
            ui.allocate_space(egui::vec2(ui.available_width(), 24.0 + (height + GAP) * f32::from(Tiers::TOP)));
        let width = (all.width() + 8.0) / Tiers::PATHS as f32;
        for (path, id) in content.get(weapon).map_or(&[][..], |it| it.names(PATHS)).iter().enumerate() {
            let head =
                Rect::from_min_size(all.min + egui::vec2(width * path as f32, 0.0), egui::vec2(width - 8.0, 20.0));
            let name = format!("{} · {}", content.name(*id).to_uppercase(), content.description(*id));
            let color = theme::color(color_of(content, weapon));
            paint::line(ui.painter(), head, Align2::LEFT_CENTER, &name, theme::bold(13.0), color);
            let steps = steps(cx, sim, run, &tower, path);
            for (index, step) in steps.iter().enumerate() {
                let top = head.bottom() + GAP + (height + GAP) * index as f32;
                let rect = head.with_min_y(top).with_max_y(top + height);
                let due: Vec<&Offer> = steps[..=index].iter().filter(|it| !it.owned).flat_map(|it| &it.offer).collect();
                let total = total(&due, own.gold, own.profile.gems);
                let open = can_buy && !step.owned && step.barred.is_none() && total.refusal.is_none();
                let response =
                    cabinet_ui::interact(ui, &format!("tree.{}.{}", path + 1, index + 1), rect, Sense::click());
                step.paint(ui, cx, rect, color, [open, cabinet_ui::lit(&response)]);
                paint::focus_ring(ui, &response, 8.0);
                cabinet_ui::tooltip(&response, |ui| step.describe(ui, cx, sim, (due.len() > 1, &total)));
                if open && response.clicked() {
                    due.iter().for_each(|offer| send(view, cx, Command::Upgrade { tower: tower.id, offer: offer.id }));
                }
            }
        }
    });
}

/// Several offers as one.
fn total(offers: &[&Offer], gold: f64, gems: f64) -> Offer {
    let mut costs = Stats::new();
    offers.iter().flat_map(|offer| offer.costs.iter()).for_each(|(currency, cost)| costs.add(currency, cost));
    let lacks = costs.get(MONEY) > gold || costs.get(GEMS) > gems;
    Offer { costs, ..Offer::default() }.refused_if(lacks, CANNOT_AFFORD)
}

fn steps(cx: &Cx, sim: &Defense, run: &Run, tower: &Tower, path: usize) -> Vec<Step> {
    let at = |tier: u8| {
        let mut tower = tower.clone();
        tower.tiers.0[path] = tier;
        tower
    };
    let mut barred = None;
    let step = |(tier, &upgrade): (u8, &Name)| {
        let offer = sim.offers_to(run, &at(tier)).into_iter().find(|offer| offer.item == upgrade);
        let (refusal, owned) = (offer.as_ref().map_or(NOT_OFFERED.name(), |it| it.refusal), tier < tower.tiers.0[path]);
        barred = barred.or(Some(refusal).filter(|it| !owned && it.is_some() && *it != CANNOT_AFFORD));
        let [before, after] = [tier, tier + 1].map(|tier| preview_stats(run, &world(cx, sim), &at(tier)));
        Step { upgrade, offer, before, after, owned, barred }
    };
    (0..).zip(upgrades_on(cx.content, tower.weapon, path)).map(step).collect()
}

impl Step {
    fn ability(&self, content: Content) -> Option<String> {
        let ability = content.get(content.get(self.upgrade)?.name(ABILITY))?.id();
        Some(format!("{} {}: {}", icon::STAR, content.name(ability), content.description(ability)))
    }

    fn paint(&self, ui: &Ui, cx: &Cx, rect: Rect, color: egui::Color32, [open, lit]: [bool; 2]) {
        let (painter, inner) = (ui.painter(), rect.shrink2(egui::vec2(9.0, 5.0)));
        let glow = if self.owned { 0.3 } else { f32::from(open) * if lit { 0.22 } else { 0.1 } };
        painter.rect_filled(rect, 8.0, theme::CARD.lerp_to_gamma(color, glow));
        let (ink, quiet) =
            if self.barred.is_some() { (theme::FAINT, theme::FAINT) } else { (theme::TEXT, theme::MUTED) };
        let costs = self.offer.as_ref().map(|it| it.costs.clone()).unwrap_or_default();
        let (price, price_ink) = match self.barred {
            _ if self.owned => (icon::CHECK_CIRCLE.to_owned(), color),
            Some(refusal) => (details::price(cx, &Offer { costs, refusal, ..Offer::default() }), theme::FAINT),
            None => (
                details::price(cx, &Offer { costs, ..Offer::default() }),
                if open { theme::GOLD } else { theme::MUTED },
            ),
        };
        let title = inner.with_max_y(inner.top() + 19.0);
        let taken = paint::line(painter, title, Align2::RIGHT_CENTER, &price, theme::black(14.0), price_ink);
        let (title, name) = (title.with_max_x(taken.left() - 6.0), cx.content.name(self.upgrade));
        paint::line(painter, title, Align2::LEFT_CENTER, &name, theme::bold(15.0), ink);
        let (stats, changes) =
            (details::changed(&self.before, &self.after), details::summary(cx, &self.before, &self.after));
        let mut new = stats.into_iter().filter(|stat| self.before.get(*stat) == 0.0);
        let lead =
            self.ability(cx.content).or_else(|| new.find_map(|it| details::optional(cx, &format!("figure-{it}.hint"))));
        let text = lead.map_or(changes.clone(), |lead| format!("{lead} {changes}"));
        let rows = ((inner.height() - 20.0) / 15.0) as usize;
        let galley = paint::fitted(painter, &text, theme::regular(12.5), quiet, inner.width(), rows);
        painter.galley(inner.min + egui::vec2(0.0, 20.0), galley, quiet);
    }

    /// With `several`, the tiers before it are not yet bought either.
    fn describe(&self, ui: &mut Ui, cx: &Cx, sim: &Defense, (several, total): (bool, &Offer)) {
        ui.set_width(280.0);
        cabinet_ui::heading(ui, &cx.content.name(self.upgrade));
        details::compare(ui, cx, &self.before, &self.after);
        self.ability(cx.content).into_iter().for_each(|text| _ = ui.colored_label(theme::GOLD, text));
        if several && self.barred.is_none() {
            cabinet_ui::stat(ui, &tr!(cx.content, "with-earlier-tiers"), &details::price(cx, total));
        }
        let barred = self.barred.map(|key| tr!(cx.content, key.as_str()));
        if let Some(refusal) = barred.or_else(|| details::refusal(cx, &world(cx, sim), total)) {
            ui.colored_label(theme::GOLD, format!("{} {refusal}", icon::LOCK_SIMPLE));
        }
    }
}
