//! The gem shop, the end of a run, and the questions before a saved run is replaced or a dear tower sold.

use super::common::{ACCENT, Cx, GEM, GEM_COLOR, map_name, number_tag, player, world};
use super::details;
use super::editor::is_test;
use super::lists::visible_rows;
use super::map_choice::medal_color;
use super::models::{Appearance, color_of};
use super::state::{Popup, Screen, Screens};
use super::together::send;
use crate::sim::terms::*;
use crate::sim::{Command, Defense, Tower};
use cabinet_sdk::game::{Run, World};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Request;
use cabinet_ui::egui::{self, Align2, Rect, RichText, Ui};
use cabinet_ui::{Button, Confirm, Dialog, Tone, icon, paint, theme};

pub(super) fn gem_shop(view: &mut Screens, ui: &Ui, cx: &mut Cx) {
    let (content, idle) = (cx.content, Run::new(cx.content, 0));
    let buyer = cx.playing.filter(|_| run_buys(view, cx));
    let profile = buyer.map_or(&*cx.profile, |(sim, _)| &player(cx, sim).profile).clone();
    let in_run = buyer.map(|(sim, run)| (world(cx, sim), run));
    let (world, run): (&dyn World, &Run) = in_run.as_ref().map_or((&profile, &idle), |(world, run)| (world, run));
    let offers = run.offers(world, GEM_SHOP.name(), ActorId::NONE);
    Dialog::new("gems", &content.name(GEM_SHOP)).icon(GEM, GEM_COLOR).width(860.0).show(ui.ctx(), |ui| {
        let gems = format!("{GEM} {}", details::short(cx, profile.gems));
        ui.painter().text(ui.max_rect().right_top(), Align2::RIGHT_TOP, gems, theme::black(24.0), GEM_COLOR);
        let earning = buyer.is_none() || cx.earning;
        cabinet_ui::note(ui, &tr!(content, if earning { "gem-shop-note" } else { "not-earning" }));
        egui::ScrollArea::vertical().max_height(370.0).min_scrolled_height(370.0).show(ui, |ui| {
            let size = egui::vec2((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0, 172.0);
            let rows: Vec<_> = offers.chunks(3).collect();
            visible_rows(ui, rows.len(), size.y, |ui, row| {
                ui.horizontal(|ui| {
                    for offer in rows[row] {
                        if perk_card(ui, cx, world, offer, size) {
                            buy_perk(view, cx, offer.id);
                        }
                    }
                });
            });
        });
        if Button::new("close", tr!(content, "back")).key("Esc").show(ui).clicked() {
            view.popup = None;
        }
    });
}

/// Whether the gem shop sells to the run. Behind the title, one that earns nothing holds only a copy of the gems,
/// and a challenge has none of them.
fn run_buys(view: &Screens, cx: &Cx) -> bool {
    cx.playing.is_some_and(|(sim, _)| !player(cx, sim).without_perks) && (cx.earning || view.screen == Screen::Run)
}

fn buy_perk(view: &mut Screens, cx: &mut Cx, offer: Name) {
    if run_buys(view, cx) {
        send(view, cx, Command::BuyPerk { offer });
    } else if let Err(refusal) = cx.profile.buy(cx.content, offer) {
        view.notifications.toasts.push(Tone::Warning, tr!(cx.content, refusal.as_str()));
    }
    view.sounds.play(cx.canvas, "merge-td:gems".into(), 0.5, 1.0, view.clock);
}

pub(super) fn confirm_replacing(view: &mut Screens, ui: &Ui, cx: &mut Cx) {
    let Some((sim, _)) = cx.playing.filter(|_| view.next_start.is_some()) else { return view.popup = None };
    let (content, wave) = (cx.content, sim.waves.number.max(1));
    let question = Confirm {
        name: "replace",
        title: &tr!(content, "replace"),
        body: &tr!(content, "replace.text", map = map_name(content, &sim.map), wave = wave),
        yes: &tr!(content, "replace.yes"),
        no: &tr!(content, "replace.no"),
        danger: true,
    };
    if let Some(replace) = question.show(ui.ctx()) {
        view.popup = None;
        if let Some(start) = view.next_start.take().filter(|_| replace) {
            cx.start(start);
        }
    }
}

pub(super) fn confirm_selling(view: &mut Screens, ui: &Ui, cx: &mut Cx, id: ActorId) {
    let found = cx.playing.and_then(|(sim, run)| Some((sim, run, sim.towers.by_id(id)?)));
    let Some((sim, run, tower)) = found else { return view.popup = None };
    let (content, (refund, _)) = (cx.content, details::payout(cx, sim, run, TOWER_SALE, id));
    let warning = if tower.tiers.is_super() { tr!(content, "sell-super") } else { String::new() };
    let question = Confirm {
        name: "sale",
        title: &tr!(content, "sale", tower = content.name(tower.weapon), tiers = tower.tiers.to_string()),
        body: &format!("{} {warning}", tr!(content, "sale.text")),
        yes: &format!("{}  {refund}", tr!(content, "sell")),
        no: &tr!(content, "sale.no"),
        danger: true,
    };
    if let Some(sell) = question.show(ui.ctx()) {
        view.popup = None;
        if sell {
            send(view, cx, Command::Sell { tower: id });
        }
    }
}

pub(super) fn game_over(view: &mut Screens, ui: &Ui, cx: &mut Cx, sim: &Defense) {
    let (content, preferences) = (cx.content, cx.preferences);
    let won = cabinet_sdk::game::Sim::outcome(sim) == Outcome::Won;
    let (title, glyph, color) =
        if won { ("victory", icon::TROPHY, theme::GOLD) } else { ("game-over", icon::SKULL, theme::BAD) };
    Dialog::new("game-over", &tr!(content, title)).icon(glyph, color).width(520.0).show(ui.ctx(), |ui| {
        let stats = [
            ("wave", sim.waves.number.into(), ACCENT),
            ("kills", player(cx, sim).tally.kills as f64, theme::TEXT),
            ("gems-won", player(cx, sim).tally.gems_won, GEM_COLOR),
        ];
        ui.horizontal(|ui| {
            let size = egui::vec2((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0, 76.0);
            for (label, value, color) in stats {
                let (_, rect) = ui.allocate_space(size);
                ui.painter().rect_filled(rect, 10.0, theme::CARD);
                paint::line(
                    ui.painter(),
                    rect.shrink(8.0),
                    Align2::CENTER_TOP,
                    &details::short(cx, value),
                    theme::black(32.0),
                    color,
                );
                paint::line(
                    ui.painter(),
                    rect.shrink(8.0),
                    Align2::CENTER_BOTTOM,
                    &tr!(content, label),
                    theme::bold(13.0),
                    theme::MUTED,
                );
            }
        });
        let own = player(cx, sim);
        let (goal, map) = (sim.waves.goal, map_name(content, &sim.map));
        match own.profile.best_on(sim.map.id) > own.tally.best_before {
            _ if cx.replaying => cabinet_ui::note(ui, &map),
            _ if is_test(sim) && won => cabinet_ui::note(ui, &tr!(content, "test-won")),
            _ if !cx.earning => cabinet_ui::note(ui, &tr!(content, "not-earning")),
            _ if goal.reached => {
                let key = if goal.difficulty.is_some() { "medal-won" } else { "challenge-won" };
                let text = tr!(content, key, map = map, difficulty = content.name(goal.difficulty));
                let text = RichText::new(format!("{} {text}", icon::MEDAL)).font(theme::bold(17.0));
                ui.label(text.color(medal_color(content, goal.medal())))
            }
            _ if goal.wave.is_some() => {
                cabinet_ui::note(ui, &tr!(content, "goal-missed", wave = goal.wave.unwrap_or(0)))
            }
            true => {
                ui.colored_label(theme::GOLD, format!("{} {}", icon::TROPHY, tr!(content, "new-record", map = map)))
            }
            false => cabinet_ui::note(ui, &tr!(content, "best-wave", wave = own.tally.best_before)),
        };
        best_towers(view, ui, cx, sim);
        if cx.replaying {
            return;
        }
        ui.horizontal(|ui| {
            let (half, goes_on) = (ui.available_width() / 2.0 - 4.0, sim.can_play_on() && !cx.spectating);
            let play_on = Button::primary("play-on", tr!(content, "play-on")).icon(icon::INFINITY);
            if goes_on && play_on.width(half).show(ui).clicked() {
                send(view, cx, Command::PlayOn);
            }
            let restart = if goes_on { Button::new } else { Button::primary }("restart", tr!(content, "play-again"));
            if cx.guest {
                cabinet_ui::note(ui, &tr!(content, "host-starts"));
            } else if restart.key(preferences.prompt("restart")).wide().show(ui).clicked() {
                cx.start(sim.restart());
            }
        });
        ui.horizontal(|ui| {
            let shop = Button::new("spend-gems", content.name(GEM_SHOP)).icon(GEM).key(preferences.prompt("gem-shop"));
            if !cx.spectating && shop.width(ui.available_width() / 2.0 - 4.0).show(ui).clicked() {
                view.popup = Some(Popup::GemShop);
            }
            if cx.guest {
                if Button::new("leave", tr!(content, "leave")).icon(icon::SIGN_OUT).wide().show(ui).clicked() {
                    cx.request(Request::Leave);
                }
                return;
            }
            let maps = Button::new("maps", tr!(content, if is_test(sim) { "back-to-editor" } else { "action-maps" }))
                .icon(icon::MAP_TRIFOLD);
            if maps.key(preferences.prompt("maps")).wide().show(ui).clicked() {
                view.leave_run(cx);
            }
        });
    });
}

fn best_towers(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, sim: &Defense) {
    let mut towers: Vec<&Tower> = sim.towers.iter().filter(|tower| tower.dealt > 0.0).collect();
    towers.sort_by(|a, b| b.dealt.total_cmp(&a.dealt));
    for tower in towers.iter().take(4) {
        let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), 32.0));
        view.portrait(
            ui,
            cx,
            Appearance::of_tower(cx.content, tower),
            Rect::from_min_size(row.min, egui::Vec2::splat(32.0)),
            true,
        );
        if sim.players.is_shared() {
            number_tag(ui.painter(), row.min + egui::vec2(30.0, 25.0), 6.5, tower.owner);
        }
        let text = row.with_min_x(row.left() + 42.0);
        let name = format!("{} · {} · {}", cx.content.name(tower.weapon), details::level(cx, tower.level), tower.tiers);
        paint::line(ui.painter(), text, Align2::LEFT_TOP, &name, theme::bold(14.0), theme::TEXT);
        paint::line(
            ui.painter(),
            text,
            Align2::RIGHT_TOP,
            &details::short(cx, tower.dealt.round()),
            theme::black(14.0),
            theme::TEXT,
        );
        let bar = text.with_min_y(text.top() + 21.0).with_max_y(text.top() + 28.0);
        paint::bar(
            ui.painter(),
            bar,
            (tower.dealt / towers[0].dealt) as f32,
            theme::color(color_of(cx.content, tower.weapon)),
        );
    }
}

/// Returns whether its button was pressed.
fn perk_card(ui: &mut Ui, cx: &Cx, world: &dyn World, offer: &Offer, size: egui::Vec2) -> bool {
    let (content, (_, rect)) = (cx.content, ui.allocate_space(size));
    ui.painter().rect_filled(rect, 10.0, theme::CARD);
    let ui = &mut ui
        .new_child(egui::UiBuilder::new().max_rect(rect.shrink(12.0)).layout(egui::Layout::top_down(egui::Align::Min)));
    ui.spacing_mut().item_spacing.y = 4.0;
    let perk = content.get(offer.item).filter(|entry| entry.kind() == PERK);
    let glyph = match perk.map_or("", |perk| perk.name("icon").as_str()) {
        "coins" => icon::COINS,
        "chest" => icon::TREASURE_CHEST,
        "tag" => icon::TAG,
        "wrench" => icon::WRENCH,
        "shield" => icon::SHIELD,
        _ => icon::STAR,
    };
    ui.add(
        egui::Label::new(RichText::new(format!("{glyph}  {}", content.name(offer.item))).font(theme::bold(17.0)))
            .truncate(),
    );
    cabinet_ui::note(ui, &content.description(offer.item));
    let (level, top) = (f64::from(offer.level.saturating_sub(1)), perk.map_or(f64::MAX, |perk| perk.stat(LEVELS)));
    let foot = ui.max_rect().with_min_y(ui.max_rect().bottom() - 68.0);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(foot));
    if let Some(step) = perk.map(|perk| perk.stat(PER_LEVEL)) {
        let steps = [step].into_iter().chain(perk.into_iter().flat_map(|it| it.table(ALSO).iter().map(|it| it.1)));
        let steps: Vec<f64> = steps.collect();
        let amount = |level: f64| {
            let one = |step: &f64| match step.abs() < 1.0 {
                true => format!("{:.0}%", level * step * 100.0),
                false => format!("+{}", details::short(cx, level * step)),
            };
            steps.iter().map(one).collect::<Vec<_>>().join(" · ")
        };
        let label = tr!(content, "level-of", level = level, top = top);
        cabinet_ui::stat_change(ui, &label, &amount(level), &amount((level + 1.0).min(top)), true);
        cabinet_ui::meter(ui, egui::vec2(f32::INFINITY, 6.0), (level / top) as f32, GEM_COLOR);
    }
    let name = format!("perk.{}", offer.id);
    let button = match level >= top {
        true => Button::new(&name, tr!(content, "top-level")),
        false => Button::primary(&name, tr!(content, "buy")).detail(details::price(cx, offer)),
    };
    button.refused(details::refusal(cx, world, offer)).wide().height(34.0).show(ui).clicked()
}
