//! The title, the run's summary, and its two endings.

use super::appearance::field;
use super::frame::FrameState;
use super::team_hud;
use super::widgets::ACCENT;
use crate::Survivors;
use crate::sim::Start;
use crate::sim::map::Map;
use crate::sim::parts::player::Player;
use crate::sim::record::Record;
use crate::terms::GROUP;
use cabinet_sdk::game::Sim;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Preferences, Stage};
use cabinet_ui::egui::{Align2, FontId, Rect, RichText, Sense, Ui, vec2};
use cabinet_ui::{Button, Confirm, Dialog, TitleScreen, format, hud, icon, paint, theme};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue,
    /// Starts a run, after asking if one would be lost.
    NewRun,
    Start,
    Cancel,
    NextMap,
    /// Turns from this choice to the next of its group.
    Next(Name),
    Options,
    Leave,
    GoOn,
    Title,
}

fn record_line(content: Content, record: Option<&Record>, language: &str) -> String {
    record.map_or_else(
        || tr!(content, "no-record"),
        |record| tr!(content, "record-line", round = record.round, points = format::grouped(record.points, language)),
    )
}

pub fn title(ui: &mut Ui, cx: &Stage<Survivors>, start: &Start, confirming: bool) -> Option<Choice> {
    let (content, map) = (cx.content, start.map);
    let saved = cx.playing.map(|(fight, _)| fight).filter(|fight| fight.resumable() && !cx.guest);
    if let Some(fight) = saved.filter(|_| confirming) {
        let (title, text) = (tr!(content, "abandon-title"), tr!(content, "abandon-text", round = fight.rounds.number));
        let (yes, no) = (tr!(content, "new-run"), tr!(content, "cancel"));
        let answer =
            Confirm { name: "abandon", title: &title, body: &text, yes: &yes, no: &no, danger: true }.show(ui.ctx());
        return answer.map(|yes| if yes { Choice::Start } else { Choice::Cancel });
    }
    let mut items = Vec::new();
    items.extend(saved.map(|fight| {
        let round = tr!(content, "round", round = fight.rounds.number);
        (Button::menu("continue", tr!(content, "continue")).icon(icon::PLAY).detail(round), Choice::Continue)
    }));
    let play = if saved.is_some() { tr!(content, "new-run") } else { tr!(content, "play") };
    items.extend((!cx.guest).then(|| (Button::menu("play", play).icon(icon::CROSSHAIR), Choice::NewRun)));
    if Map::all(content).len() > 1 && !cx.guest {
        let button = Button::menu("map", tr!(content, "map-choice", map = content.name(map)));
        items.push((button.icon(icon::MAP_TRIFOLD), Choice::NextMap));
    }
    for choice in start.choices.ids.iter().filter(|_| !cx.guest) {
        let group = field(content, *choice, GROUP).as_str();
        let button = Button::menu(group, tr!(content, group, choice = content.name(*choice)));
        items.push((button.icon(icon::CARET_RIGHT), Choice::Next(*choice)));
    }
    items.push((Button::menu("options", tr!(content, "options")).icon(icon::GEAR), Choice::Options));
    items.push((Button::menu("leave", tr!(content, "leave")).icon(icon::SIGN_OUT), Choice::Leave));
    let (name, tagline) = (tr!(content, "plugin-name"), tr!(content, if cx.guest { "host-starts" } else { "tagline" }));
    let footer = record_line(content, cx.profile.records.get(&start.choices.record_key(map)), &cx.preferences.language);
    TitleScreen::new(&name).tagline(&tagline).footer(&footer).modes(&cx.preferences.modes).show(ui, |ui| {
        items.into_iter().fold(None, |chosen, (button, choice)| button.show(ui).clicked().then_some(choice).or(chosen))
    })
}

fn run_totals(ui: &mut Ui, frame: &FrameState, round: u32) {
    let (fight, tally) = (frame.fight, &frame.player.tally);
    let number = |value: f64| format::grouped(value, frame.language);
    ui.columns(3, |columns| {
        let big = [
            ("stat-round", round.into()),
            ("stat-kills", tally.kills.into()),
            ("stat-points", frame.player.wallet.points),
        ];
        for (ui, (key, value)) in columns.iter_mut().zip(big) {
            ui.vertical_centered(|ui| {
                let text = if value < 1e6 { number(value) } else { format::short(value, frame.language) };
                ui.label(RichText::new(text).font(theme::black(28.0)).color(ACCENT));
                cabinet_ui::caption(ui, &tr!(frame.content, key));
                cabinet_ui::landmark(ui, &format!("{key}.{value}"), ui.min_rect());
            });
        }
    });
    ui.separator();
    if frame.run.is_shared() {
        team_totals(ui, frame);
    } else {
        own_totals(ui, frame);
    }
    cabinet_ui::stat(
        ui,
        &tr!(frame.content, "stat-time"),
        &format::clock(fight.ticks as f64 / f64::from(TICKS_PER_SECOND)),
    );
}

/// A row for everyone who has played, under a row of headings.
fn team_totals(ui: &mut Ui, frame: &FrameState) {
    let number = |value: f64| format::short(value.floor(), frame.language);
    let mut row = |name: &str, color, cells: [String; 3], font: FontId, cell_color| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover());
        let column = |from: f32, to: f32| {
            rect.with_min_x(rect.lerp_inside(vec2(from, 0.0)).x).with_max_x(rect.lerp_inside(vec2(to, 0.0)).x)
        };
        paint::line(ui.painter(), column(0.0, 0.4), Align2::LEFT_CENTER, name, theme::black(14.0), color);
        for (text, from) in cells.iter().zip([0.4, 0.6, 0.8]) {
            paint::line(ui.painter(), column(from, from + 0.2), Align2::RIGHT_CENTER, text, font.clone(), cell_color);
        }
    };
    let headings = ["stat-kills", "stat-accuracy", "stat-points"].map(|key| tr!(frame.content, key));
    row("", theme::MUTED, headings, theme::regular(13.0), theme::MUTED);
    for (player, Player { tally, wallet, .. }) in (0..).zip(frame.fight.players.iter()) {
        let cells = [number(tally.kills.into()), format!("{:.0}%", tally.accuracy() * 100.0), number(wallet.points)];
        row(&team_hud::name(frame, player), team_hud::color(player), cells, theme::bold(14.0), theme::TEXT);
    }
}

fn own_totals(ui: &mut Ui, frame: &FrameState) {
    let (tally, number) = (&frame.player.tally, |value: f64| format::grouped(value, frame.language));
    for (key, value) in [
        ("stat-money", number(frame.player.wallet.money.floor())),
        ("stat-headshots", number(tally.headshots.into())),
        ("stat-shots", number(tally.shots.into())),
        ("stat-accuracy", format!("{:.0}%", tally.accuracy() * 100.0)),
    ] {
        cabinet_ui::stat(ui, &tr!(frame.content, key), &value);
    }
}

pub fn summary(ui: &Ui, frame: &FrameState) {
    hud::corner(ui, "summary", Align2::CENTER_CENTER, |ui| {
        let panel = cabinet_ui::panel().show(ui, |ui| {
            ui.set_width(400.0);
            cabinet_ui::heading(ui, &tr!(frame.content, "summary"));
            run_totals(ui, frame, frame.fight.rounds.number);
        });
        cabinet_ui::landmark(ui, "summary", panel.response.rect);
    });
}

/// The controls, for the quiet before the first round. Returns where they are.
pub fn hints(ui: &Ui, frame: &FrameState, preferences: &Preferences) -> Rect {
    hud::anchored(ui, "hints", Align2::LEFT_BOTTOM, vec2(22.0, -96.0), |ui| {
        let mut keys = ["forward", "left", "back", "right"].map(|action| preferences.prompt(action)).to_vec();
        keys.truncate(if keys.iter().all(|key| key.chars().count() == 1) { 4 } else { 1 });
        ui.spacing_mut().item_spacing.y = 4.0;
        cabinet_ui::key_hint(ui, &keys.join(" "), &tr!(frame.content, "hint-move"));
        for action in ["sprint", "crouch", "reload", "knife"] {
            cabinet_ui::key_hint(ui, preferences.prompt(action), &tr!(frame.content, format!("action-{action}")));
        }
        ui.min_rect()
    })
}

/// Game over, or victory.
pub fn ending(ui: &Ui, frame: &FrameState, killer: Option<Name>, earning: bool, guest: bool) -> Option<Choice> {
    let (fight, content) = (frame.fight, frame.content);
    let won = fight.outcome == Outcome::Won;
    let (name, icon, color) =
        if won { ("victory", icon::TROPHY, theme::GOLD) } else { ("game-over", icon::SKULL, theme::BAD) };
    Dialog::new(name, &tr!(content, name)).icon(icon, color).width(430.0).show(ui.ctx(), |ui| {
        let setting = [&fight.map.id].into_iter().chain(&fight.rounds.choices.ids).map(|id| content.name(*id));
        cabinet_ui::note(ui, &Vec::from_iter(setting).join(" · "));
        if won {
            cabinet_ui::note(ui, &tr!(content, "victory-text", round = fight.rounds.cleared));
        } else if let Some(killer) = killer.filter(|killer| killer.is_some()) {
            let line =
                ui.label(RichText::new(tr!(content, "killed-by", killer = content.name(killer))).color(theme::MUTED));
            cabinet_ui::landmark(ui, &format!("killed-by.{killer}"), line.rect);
        }
        run_totals(ui, frame, fight.result(frame.player).round);
        ui.separator();
        let best = frame.player.records.get(&fight.record_key());
        if earning && frame.player.tally.kills > 0 && best.is_none_or(|best| fight.result(frame.player) > *best) {
            let text = RichText::new(format!("{} {}", icon::STAR, tr!(content, "new-record")));
            ui.label(text.font(theme::black(18.0)).color(theme::GOLD));
        } else if earning {
            cabinet_ui::note(ui, &record_line(content, best, frame.language));
        } else {
            cabinet_ui::note(ui, &tr!(content, "no-record-set"));
        }
        if guest && !won {
            cabinet_ui::note(ui, &tr!(content, "host-starts"));
            return Button::new("leave", tr!(content, "leave-run")).wide().show(ui).clicked().then_some(Choice::Leave);
        }
        let (way_out, text, out) =
            if guest { ("leave", "leave-run", Choice::Leave) } else { ("title", "main-menu", Choice::Title) };
        let (name, choice) = if won { ("go-on", Choice::GoOn) } else { ("restart", Choice::Start) };
        ui.columns(2, |columns| {
            let again = Button::primary(name, tr!(content, name)).wide().show(&mut columns[0]).clicked();
            let leave = Button::new(way_out, tr!(content, text)).wide().show(&mut columns[1]).clicked();
            again.then_some(choice).or(leave.then_some(out))
        })
    })
}
