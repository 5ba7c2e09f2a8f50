//! Counters, the boss bar and the speed controls at the top of the screen, and a hint under the map.

use super::common::{ACCENT, Cx, GEM, GEM_COLOR, is_together, local, player, player_row};
use super::details;
use super::models::color_of;
use super::player_list::names_of;
use super::player_list::player_list;
use super::side_panel::panel_insets;
use super::state::{Popup, Screens};
use super::together::send;
use super::viewport::{BOTTOM, Viewport};
use crate::sim::behaviours::leader_of;
use crate::sim::terms::*;
use crate::sim::{Call, Command, Defense, SPEEDS, scaled_stats};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Request;
use cabinet_ui::egui::{self, Align2, Rect, Ui};
use cabinet_ui::{Button, hud, icon, paint, theme};

pub(super) fn hud(view: &mut Screens, ui: &Ui, cx: &mut Cx, sim: &Defense, run: &Run) {
    let content = cx.content;
    hud::anchored(ui, "counters", Align2::LEFT_TOP, egui::vec2(12.0, 10.0), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let left = sim.enemies.bodies.len() + sim.waves.queued();
            let number = sim.waves.number.max(sim.map.design.first_wave);
            let wave = match sim.waves.goal.wave.filter(|last| number <= *last) {
                Some(last) => tr!(content, "wave-of", wave = number, last = last),
                None => tr!(content, "wave-number", wave = number),
            };
            let about_wave = tr!(content, "wave-tip", left = left, best = player(cx, sim).profile.best_on(sim.map.id));
            for (glyph, value, color, tip) in [
                (icon::HEART, details::short(cx, sim.lives.left.ceil()), theme::BAD, tr!(content, "lives")),
                (icon::COINS, details::short(cx, player(cx, sim).gold.floor()), theme::GOLD, tr!(content, "gold")),
                (GEM, details::short(cx, player(cx, sim).profile.gems), GEM_COLOR, tr!(content, "gems")),
                (icon::FLAG, wave, ACCENT, about_wave),
            ] {
                cabinet_ui::tooltip(&hud::counter(ui, glyph, &value, color), |ui| drop(ui.label(tip)));
            }
            next_boss(ui, cx, sim);
        });
    });
    if sim.players.is_shared() {
        player_list(view, ui, cx, sim);
    }
    if !run.badges().is_empty() {
        hud::anchored(ui, "badges", Align2::LEFT_TOP, egui::vec2(12.0, 52.0 + player_row(sim)), |ui| {
            hud::badges(ui, run, content)
        });
    }
    hud::anchored(ui, "controls", Align2::RIGHT_TOP, egui::vec2(-12.0, 10.0), |ui| {
        ui.horizontal(|ui| controls(view, ui, cx, sim));
    });
    boss_bar(ui, cx, sim, Viewport::middle(ui));
    // Toasts come up in the same place.
    let Some(hint) = hint(view, cx, sim).filter(|_| view.notifications.toasts.is_empty()) else { return };
    let screen = ui.ctx().content_rect();
    let [left, right] = panel_insets(view, sim, screen.width());
    let at = egui::pos2((left + screen.width() - right) / 2.0, screen.bottom() - BOTTOM - 12.0);
    let width = ui.painter().layout_no_wrap(hint.clone(), theme::bold(17.0), theme::TEXT).size().x;
    let size = (17.0 * (screen.width() - left - right - 16.0) / width).floor().clamp(10.0, 17.0);
    paint::outlined(ui.painter(), at, Align2::CENTER_CENTER, &hint, theme::bold(size), theme::TEXT);
}

fn hint(view: &Screens, cx: &Cx, sim: &Defense) -> Option<String> {
    let own = player(cx, sim);
    if is_together(cx) && sim.players.speed() == 0 {
        return Some(tr!(cx.content, "paused-by", names = names_of(cx, sim, |it| it.sharing.speed == Some(0))));
    }
    if own.sharing.call.is_some() && !cx.spectating {
        return Some(tr!(cx.content, "waiting-for", names = names_of(cx, sim, |it| it.sharing.call.is_none())));
    }
    if sim.players.present().any(|it| it.sharing.call == Some(Call::Skip)) && !cx.spectating {
        let names = names_of(cx, sim, |it| it.sharing.call == Some(Call::Skip));
        return Some(tr!(cx.content, "skip-asked", names = names, key = cx.preferences.prompt("skip")));
    }
    let key = match sim.towers.of(local(cx)).count() {
        _ if view.paused && !cx.spectating => "paused",
        _ if sim.waves.number > 0 || own.tally.best_before > 0 || !sim.enemies.bodies.is_empty() => return None,
        _ if cx.spectating || cx.input.pad => return None,
        0 => "first-tower",
        _ => "first-merge",
    };
    Some(tr!(cx.content, key))
}

/// From right to left.
fn controls(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense) {
    let (content, preferences) = (cx.content, cx.preferences);
    let tip = |action: &str| format!("{} ({})", tr!(content, format!("action-{action}")), preferences.prompt(action));
    ui.spacing_mut().item_spacing.x = 4.0;
    if Button::new("menu", "").icon(icon::GEAR).tip(tr!(content, "menu")).height(36.0).show(ui).clicked() {
        cx.request(Request::Pause);
    }
    if cx.replaying || cx.spectating && is_together(cx) {
        return;
    }
    if !cx.spectating {
        let barred = player(cx, sim).without_perks.then(|| tr!(content, "no-perks"));
        let shop = Button::new("gem-shop", tr!(content, "gem-shop-short")).icon(GEM).tip(tip("gem-shop"));
        if shop.refused(barred).height(36.0).show(ui).clicked() {
            view.popup = Some(Popup::GemShop);
        }
        ui.add_space(8.0);
        let glyph = if sim.waves.manual { icon::SQUARE } else { icon::CHECK_SQUARE };
        let auto = Button::new("auto-start", tr!(content, "auto")).icon(glyph).selected(!sim.waves.manual);
        if auto.tip(tip("auto-start")).height(36.0).show(ui).clicked() {
            send(view, cx, Command::AutoStart(sim.waves.manual));
        }
    }
    ui.add_space(8.0);
    for (index, speed) in SPEEDS.iter().enumerate().rev() {
        let name = format!("speed.{speed}");
        let button = Button::new(&name, format!("{speed}×")).selected(view.speed == index && !view.paused);
        let agreed = if is_together(cx) { format!("\n{}", tr!(content, "slowest-speed")) } else { String::new() };
        if button.tip(tip("speed") + &agreed).width(40.0).height(36.0).show(ui).clicked() {
            (view.speed, view.paused) = (index, false);
        }
    }
    let pause = Button::new("pause", "").icon(icon::PAUSE).selected(view.paused).tip(tip("pause"));
    view.paused ^= pause.height(36.0).show(ui).clicked();
}

/// The wave of the next boss, and who that is, in time to build for it.
fn next_boss(ui: &mut Ui, cx: &Cx, sim: &Defense) {
    let Some(round) = cx.content.get(BOSS_WAVE).filter(|round| round.stat(PRIORITY) > 0.0) else { return };
    let (first, every) = (round.stat(FIRST) as u32, (round.stat(EVERY) as u32).max(1));
    // A boss whose wave has begun still counts, until that wave is cleared.
    let from = sim.waves.open.first().map_or(sim.waves.next.number, |wave| wave.plan.number);
    let wave = first.saturating_add(from.saturating_sub(first).div_ceil(every).saturating_mul(every));
    let boss = cx.content.get(leader_of(round, wave)).filter(|_| !sim.waves.goal.stops_at(wave.saturating_sub(1)));
    let Some(boss) = boss else { return };
    let counter = hud::counter(ui, icon::SKULL, &wave.to_string(), theme::color(color_of(cx.content, boss.id())));
    cabinet_ui::landmark(ui, &format!("next-boss.{}", boss.id()), counter.rect);
    cabinet_ui::tooltip(&counter, |ui| {
        cabinet_ui::caption(ui, &tr!(cx.content, "boss-of-wave", wave = wave));
        let stats = scaled_stats(cx.content, &sim.world(), boss, &Plan::new(wave, round.id()), &Stats::new());
        details::enemy(ui, cx, boss, wave, &stats);
    });
}

fn boss_bar(ui: &Ui, cx: &Cx, sim: &Defense, middle: f32) {
    let is_boss = |body: &&Actor| cx.content.get(body.kind).is_some_and(|entry| entry.tags().has(BOSS));
    let bosses: Vec<&Actor> = sim.enemies.bodies.iter().filter(is_boss).collect();
    let Some(first) = bosses.first() else { return };
    let (health, whole) = bosses.iter().fold((0.0, 0.0), |sum, boss| (sum.0 + boss.health, sum.1 + boss.max_health));
    let bar = Rect::from_center_size(egui::pos2(middle, 66.0 + player_row(sim)), egui::vec2(420.0, 24.0));
    paint::bar(ui.painter(), bar, (health / whole) as f32, theme::hex(0xc2309c));
    let count = if bosses.len() > 1 { format!(" ×{}", bosses.len()) } else { String::new() };
    let (name, inner) = (format!("{} {}{count}", icon::SKULL, cx.content.name(first.kind)), bar.shrink(10.0));
    let stats = format!("{} / {}", details::short(cx, health.ceil()), details::short(cx, whole.ceil()));
    paint::outlined(ui.painter(), inner.left_center(), Align2::LEFT_CENTER, &name, theme::bold(14.0), theme::TEXT);
    paint::outlined(ui.painter(), inner.right_center(), Align2::RIGHT_CENTER, &stats, theme::bold(14.0), theme::TEXT);
    cabinet_ui::landmark(ui, "boss-bar", bar);
}
