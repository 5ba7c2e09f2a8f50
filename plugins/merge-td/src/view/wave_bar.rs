//! The bottom of the screen: super-tower slots, the next wave, its buttons, and the legend of keys.

use super::common::{Cx, HIGH_RESISTANCE, is_together, local, player};
use super::details;
use super::labels::recharge_progress;
use super::models::{Appearance, color_of};
use super::state::Screens;
use super::together::call_wave;
use crate::sim::terms::*;
use crate::sim::{Call, Defense, resistance, scaled_stats, tower_types};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::{self, Align2, Rect, Sense, Ui};
use cabinet_ui::{Button, hud, icon, paint, theme};
use std::collections::{HashMap, HashSet};

const SLOT: f32 = 40.0;
const CAPTION_WIDTH: f32 = 110.0;
const BUTTONS: f32 = 290.0;
// The bar has room for no more than these.
const MAX_SUPER_SLOTS: usize = 12;
const MAX_NEXT_KINDS: usize = 16;

pub(super) fn wave_bar(view: &mut Screens, ui: &Ui, cx: &mut Cx, sim: &Defense, run: &Run) {
    let (content, width) = (cx.content, (ui.ctx().content_rect().width() - 24.0).min(1400.0));
    hud::anchored(ui, "wave-bar", Align2::CENTER_BOTTOM, egui::vec2(0.0, -5.0), |ui| {
        let (_, whole) = ui.allocate_space(egui::vec2(width, 96.0));
        let bar = whole.with_max_y(whole.top() + 68.0);
        ui.painter().rect_filled(bar, 12.0, theme::PANEL.gamma_multiply(0.92));
        let room = bar.shrink2(egui::vec2(12.0, 5.0));
        let taken = super_slots(view, ui, cx, sim, room);
        ui.painter().vline(taken + 8.0, room.y_range().shrink(4.0), (1.0, theme::LINE));
        next_wave(view, ui, cx, sim, room.with_min_x(taken + 20.0).with_max_x(room.right() - BUTTONS - 8.0));
        let buttons = Rect::from_min_max(room.right_top() - egui::vec2(BUTTONS, -2.0), room.max);
        wave_buttons(view, &mut ui.new_child(egui::UiBuilder::new().max_rect(buttons)), cx, sim, run);

        if cx.spectating {
            return;
        }
        let legend = egui::UiBuilder::new().max_rect(whole.with_min_y(whole.bottom() - 23.0));
        let ui = &mut ui.new_child(legend.layout(egui::Layout::left_to_right(egui::Align::Center)));
        ui.spacing_mut().item_spacing.x = 6.0;
        // A pad has buttons for the first four, and reaches the rest on the screen.
        let actions = [
            "panel",
            "merge",
            "pause",
            "speed",
            "auto-start",
            "gem-shop",
            if is_together(cx) { "ping" } else { "maps" },
        ];
        for action in actions.into_iter().take(if cx.input.pad { 4 } else { actions.len() }) {
            cabinet_ui::key_hint(ui, cx.preferences.prompt(action), &tr!(content, format!("action-{action}.short")));
        }
        cabinet_ui::key_hint(ui, if cx.input.pad { "Start" } else { "Esc" }, &tr!(content, "menu"));
    });
}

/// Returns where they end.
fn super_slots(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, room: Rect) -> f32 {
    let (content, types) = (cx.content, super_slot_types(cx.content, sim));
    caption(ui, room, &tr!(content, "super-towers"));
    let step = (300.0 / types.len() as f32).min(SLOT + 3.0);
    let mut left = room.left();
    for weapon in types {
        let slot = Rect::from_min_size(egui::pos2(left, room.bottom() - SLOT), egui::vec2(step - 3.0, SLOT));
        left += step;
        let tower = sim.towers.iter().find(|tower| tower.weapon == weapon && tower.tiers.is_super());
        let spent = tower.is_none() && sim.towers.supers.contains(&weapon);
        let response = cabinet_ui::interact(ui, &format!("super.{weapon}"), slot, Sense::CLICK);
        ui.painter().circle_filled(slot.center(), slot.width() / 2.0, theme::INK);
        let appearance = tower.map_or(Appearance::of(weapon), |tower| Appearance::of_tower(content, tower));
        view.portrait(
            ui,
            cx,
            appearance,
            Rect::from_center_size(slot.center(), egui::Vec2::splat(slot.width() - 10.0)),
            tower.is_some(),
        );
        if let Some(ready) = tower.and_then(recharge_progress) {
            paint::ring(
                ui.painter(),
                slot.center(),
                slot.width() / 2.0 - 1.0,
                3.0,
                ready,
                theme::color(color_of(content, weapon)),
            );
        } else if spent {
            ui.painter().text(slot.center(), Align2::CENTER_CENTER, icon::PROHIBIT, theme::bold(22.0), theme::BAD);
        }
        cabinet_ui::tooltip(&response, |ui| {
            let id = tower.map_or(weapon, |tower| tower.ability);
            cabinet_ui::heading(ui, &content.name(id));
            let empty = || tr!(content, if spent { "super-spent" } else { "super-free" });
            cabinet_ui::note(ui, &tower.map_or_else(empty, |_| content.description(id)));
        });
        if let Some(tower) = tower.filter(|_| response.clicked()) {
            view.select(tower.id);
        }
    }
    left.max(room.left() + CAPTION_WIDTH)
}

fn next_wave(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, room: Rect) {
    let (content, plan) = (cx.content, &sim.waves.next);
    if sim.waves.goal.stops_at(sim.waves.number) {
        let (text, font) = (tr!(content, "no-more-waves"), theme::bold(16.0));
        paint::line(ui.painter(), room, Align2::LEFT_CENTER, &text, font, theme::GOLD);
        return;
    }
    let special = content.get(plan.round).is_some_and(|round| round.stat(PRIORITY) > 1.0);
    let name = if special { format!(" · {}", content.name(plan.round)) } else { String::new() };
    let mut kinds = kinds_in(content, plan);
    let more =
        if kinds.len() > MAX_NEXT_KINDS { format!(" · +{}", kinds.len() - MAX_NEXT_KINDS) } else { String::new() };
    kinds.truncate(MAX_NEXT_KINDS);
    caption(ui, room, &(tr!(content, "next-wave", wave = plan.number) + &name + &more));
    let dearest = sim.towers.of(local(cx)).max_by(|a, b| a.invested.total_cmp(&b.invested));
    let main_damage_type = dearest.and_then(|tower| content.get(tower.weapon)).map(|weapon| weapon.name(DAMAGE_TYPE));
    let step = (room.width() / kinds.len().max(1) as f32).min(SLOT + 12.0);
    for (index, (enemy, spawn, count)) in kinds.into_iter().enumerate() {
        let corner = egui::pos2(room.left() + step * index as f32, room.bottom() - SLOT);
        let slot = Rect::from_min_size(corner, egui::vec2(step - 3.0, SLOT));
        let response = cabinet_ui::interact(ui, &format!("next.{}", enemy.id()), slot, Sense::hover());
        ui.painter().rect_filled(slot, 7.0, theme::RAISED);
        let picture = Rect::from_center_size(
            slot.center() - egui::vec2(3.0, 1.0),
            egui::Vec2::splat(slot.width().min(SLOT) - 6.0),
        );
        view.portrait(ui, cx, Appearance::of(enemy.id()), picture, true);
        let corner = slot.right_bottom() - egui::vec2(3.0, 0.0);
        paint::outlined(
            ui.painter(),
            corner,
            Align2::RIGHT_BOTTOM,
            &count.to_string(),
            theme::black(14.0),
            theme::TEXT,
        );
        if main_damage_type
            .is_some_and(|damage_type| resistance(content, enemy, damage_type, plan.number) >= HIGH_RESISTANCE)
        {
            paint::outlined(
                ui.painter(),
                slot.left_top(),
                Align2::LEFT_TOP,
                icon::SHIELD_WARNING,
                theme::bold(15.0),
                theme::BAD,
            );
        } else if enemy.stat(FIRST) == f64::from(plan.number) && plan.number > 1 {
            paint::outlined(
                ui.painter(),
                slot.left_top(),
                Align2::LEFT_TOP,
                icon::STAR,
                theme::bold(12.0),
                theme::GOLD,
            );
        }
        cabinet_ui::tooltip(&response, |ui| {
            details::enemy(ui, cx, enemy, plan.number, &scaled_stats(content, &sim.world(), enemy, plan, &spawn.stats))
        });
    }
}

fn wave_buttons(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense, run: &Run) {
    let (content, preferences, waves) = (cx.content, cx.preferences, &sim.waves);
    ui.spacing_mut().item_spacing.y = 3.0;
    let (label, refusal) = match waves.countdown.filter(|_| !waves.manual) {
        _ if waves.start_refusal().is_some() => {
            let left = sim.enemies.bodies.len() + waves.queued();
            (tr!(content, "enemies-left", left = left), waves.start_refusal().map(|key| tr!(content, key)))
        }
        Some(left) => (tr!(content, "wave-in", seconds = left.div_ceil(TICKS_PER_SECOND)), None),
        None => (tr!(content, "start-wave", wave = waves.next.number), None),
    };
    if cx.spectating {
        paint::line(ui.painter(), ui.max_rect(), Align2::RIGHT_CENTER, &label, theme::bold(16.0), theme::TEXT);
        return;
    }
    let (call, present) = (player(cx, sim).sharing.call, sim.players.present());
    let called = present.clone().filter(|other| other.sharing.call.is_some()).count();
    let count = if called > 0 { format!(" · {called}/{}", present.clone().count()) } else { String::new() };
    let label = if waves.open.is_empty() { label + &count } else { label };
    let glyph = |own: Call, otherwise| if call == Some(own) { icon::CHECK_CIRCLE } else { otherwise };
    let start =
        Button::primary("start-wave", label).icon(glyph(Call::Start, icon::PLAY)).key(preferences.prompt("start-wave"));
    if start.refused(refusal).wide().height(27.0).show(ui).clicked() {
        call_wave(view, cx, sim, Call::Start);
    }
    let (reward, refusal) = details::payout(cx, sim, run, EARLY_CALL, ActorId::NONE);
    let refusal = waves
        .skip_refusal()
        .or(waves.open.is_empty().then_some("nothing-to-skip"))
        .map(|key| tr!(content, key))
        .or(refusal);
    let skip = Button::new("skip", tr!(content, "action-skip")).icon(glyph(Call::Skip, icon::SKIP_FORWARD));
    let skip = skip.detail(reward).selected(call == Some(Call::Skip));
    let skip = skip
        .key(preferences.prompt("skip"))
        .tip(tr!(content, if present.count() > 1 { "skip-together-tip" } else { "skip-tip" }));
    if skip.refused(refusal).wide().height(26.0).show(ui).clicked() {
        call_wave(view, cx, sim, Call::Skip);
    }
}

/// The tower types that get a slot. If not all fit, those that have had their tier 6 come first, then those in play.
fn super_slot_types(content: Content, sim: &Defense) -> Vec<Name> {
    let has_paths = |weapon: &&Entry| !weapon.names(PATHS).is_empty() && sim.map.design.allows(weapon.id());
    let all = tower_types(content).filter(has_paths).map(Entry::id);
    if all.clone().nth(MAX_SUPER_SLOTS).is_none() {
        return all.collect();
    }
    let (towers, mut seen) = (&sim.towers, HashSet::new());
    let used = towers.supers.iter().copied().chain(towers.iter().map(|tower| tower.weapon));
    used.chain(all).filter(|weapon| seen.insert(*weapon)).take(MAX_SUPER_SLOTS).collect()
}

/// Each kind of enemy in a wave, with the first of that kind and how many come.
fn kinds_in(content: Content, plan: &Plan) -> Vec<(&'static Entry, &Spawn, usize)> {
    let mut by_kind = HashMap::new();
    for spawn in plan.spawns() {
        by_kind.entry(spawn.enemy).or_insert((spawn, 0)).1 += 1;
    }
    content
        .of_kind(ENEMY)
        .filter_map(|enemy| by_kind.get(&enemy.id()).map(|(first, count)| (enemy, *first, *count)))
        .collect()
}

fn caption(ui: &Ui, room: Rect, text: &str) {
    paint::line(ui.painter(), room, Align2::LEFT_TOP, &text.to_uppercase(), theme::bold(12.0), theme::MUTED);
}
