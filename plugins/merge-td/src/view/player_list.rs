//! The row of players under the counters: their gold, what they ask for, and gifts to them.

use super::common::{Cx, PLAYER_ROW, local, number_tag, player_color, player_name};
use super::details;
use super::side_panel::panel_insets;
use super::state::Screens;
use super::together::send;
use crate::sim::{Call, Command, Defense, Player, Tower};
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::{self, Align2, Rect, Sense, Ui};
use cabinet_ui::{Button, hud, icon, paint, theme};

const MAX_WIDTH: f32 = 210.0;
const TOWER_GIFT_WIDTH: f32 = 44.0;
const GAP: f32 = 5.0;
/// A click gives this part of the player's gold.
const GIFT_PART: f64 = 0.25;

pub(super) fn player_list(view: &mut Screens, ui: &Ui, cx: &mut Cx, sim: &Defense) {
    let screen_width = ui.ctx().content_rect().width();
    let [left, right] = panel_insets(view, sim, screen_width).map(|inset| inset.max(12.0));
    let width = ((screen_width - left - right) / sim.players.len() as f32 - GAP).min(MAX_WIDTH).floor();
    hud::anchored(ui, "players", Align2::LEFT_TOP, egui::vec2(left, 51.0), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for player in sim.players.iter() {
                let (_, rect) = ui.allocate_space(egui::vec2(width, PLAYER_ROW - 2.0));
                player_card(view, ui, cx, sim, player, rect);
            }
        });
    });
}

fn player_card(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, player: &Player, rect: Rect) {
    let (content, painter, Player { number, sharing, .. }) = (cx.content, ui.painter().clone(), player);
    painter.rect_filled(rect, 9.0, theme::INK.gamma_multiply(0.85));
    if *number == local(cx) {
        painter.rect_stroke(rect, 9.0, (1.5, player_color(*number)), egui::StrokeKind::Inside);
    }
    number_tag(&painter, rect.left_center() + egui::vec2(15.0, 0.0), 9.0, *number);
    let mut text = rect.shrink2(egui::vec2(8.0, 3.0)).with_min_x(rect.left() + 30.0);
    if recipients(cx, sim).any(|other| other == *number) {
        let button = Rect::from_center_size(rect.right_center() - egui::vec2(19.0, 0.0), egui::Vec2::splat(30.0));
        gold_gift(view, &mut ui.new_child(egui::UiBuilder::new().max_rect(button)), cx, sim, *number);
        text.max.x = button.left() - 5.0;
    }
    let wishes = wishes(cx, sim, player);
    let mut foot = text;
    for (mark, _, color) in &wishes {
        foot.max.x = paint::line(&painter, foot, Align2::RIGHT_BOTTOM, mark, theme::bold(13.0), *color).left() - 3.0;
    }
    let ink = if sharing.absent { theme::FAINT } else { theme::TEXT };
    paint::line(&painter, text, Align2::LEFT_TOP, &player_name(cx, *number), theme::bold(14.0), ink);
    let gold = format!("{} {}", icon::COINS, details::short(cx, player.gold.floor()));
    paint::line(&painter, foot, Align2::LEFT_BOTTOM, &gold, theme::bold(13.0), theme::GOLD);
    let response = cabinet_ui::interact(ui, &format!("player.{number}"), rect.with_max_x(text.right()), Sense::hover());
    cabinet_ui::tooltip(&response, |ui| {
        cabinet_ui::heading(ui, &player_name(cx, *number));
        let (towers, kills) = (sim.towers.of(*number).count(), details::short(cx, player.tally.kills as f64));
        cabinet_ui::note(ui, &tr!(content, "player-tally", towers = towers, kills = kills));
        wishes.iter().for_each(|(_, meaning, color)| _ = ui.colored_label(*color, meaning));
    });
}

fn gold_gift(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, to: u32) {
    let gold = sim.players[local(cx) as usize].gold.floor();
    let amount = if cx.input.modifiers.shift { gold } else { (gold * GIFT_PART).ceil() };
    let tip = tr!(cx.content, "give-gold", amount = details::short(cx, amount), name = player_name(cx, to));
    let name = format!("give-gold.{to}");
    let button = Button::new(&name, "").icon(icon::HAND_COINS).tip(tip).width(30.0).height(30.0);
    if button.refused((amount < 1.0).then(|| tr!(cx.content, "no-gold"))).show(ui).clicked() {
        send(view, cx, Command::GiveGold { to, amount });
    }
}

/// A button for each player who could be given `tower`.
pub(super) fn tower_gifts(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, tower: &Tower) {
    for to in recipients(cx, sim) {
        let (name, tip) = (format!("give-tower.{to}"), tr!(cx.content, "give-tower", name = player_name(cx, to)));
        let button = Button::new(&name, "").tip(tip).width(TOWER_GIFT_WIDTH).height(32.0).show(ui);
        let (painter, middle) = (ui.painter(), button.rect.center());
        painter.text(middle - egui::vec2(9.0, 0.0), Align2::CENTER_CENTER, icon::GIFT, theme::bold(16.0), theme::TEXT);
        number_tag(painter, middle + egui::vec2(9.0, 0.0), 7.0, to);
        if button.clicked() {
            send(view, cx, Command::GiveTower { to, tower: tower.id });
        }
    }
}

/// The players whom this one can give to.
pub fn recipients(cx: &Cx, sim: &Defense) -> impl Iterator<Item = u32> + use<> {
    let others = sim.players.present().map(|player| player.number).filter(|it| !cx.spectating && *it != local(cx));
    others.collect::<Vec<_>>().into_iter()
}

/// The names of those who are present and `fit`.
pub fn names_of(cx: &Cx, sim: &Defense, fits: impl Fn(&Player) -> bool) -> String {
    let names = sim.players.present().filter(|player| fits(player)).map(|player| player_name(cx, player.number));
    names.collect::<Vec<_>>().join(", ")
}

/// What a player asks for, each as a mark, its meaning and a colour. A speed that holds others back stands out.
fn wishes(cx: &Cx, sim: &Defense, player: &Player) -> Vec<(String, String, egui::Color32)> {
    let (content, sharing) = (cx.content, &player.sharing);
    let speed = sharing.speed.map(|speed| {
        let holds_back = speed == sim.players.speed() && sim.players.present().any(|it| it.sharing.speed > Some(speed));
        let color = if holds_back { theme::BAD } else { theme::MUTED };
        match speed {
            0 => (icon::PAUSE.to_owned(), tr!(content, "asks-pause"), color),
            _ => (format!("{speed}×"), tr!(content, "asks-speed", speed = u32::from(speed)), color),
        }
    });
    let call = sharing.call.map(|call| match call {
        Call::Start => (icon::CHECK_CIRCLE.to_owned(), tr!(content, "asks-start"), theme::GOOD),
        Call::Skip => (icon::SKIP_FORWARD.to_owned(), tr!(content, "asks-skip"), theme::GOOD),
    });
    let away = sharing.absent.then(|| (tr!(content, "away"), tr!(content, "away.text"), theme::FAINT));
    [speed, call, away].into_iter().flatten().collect()
}
