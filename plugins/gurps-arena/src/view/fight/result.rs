//! How a fight ended, and why.

use super::{odds, table};
use crate::GurpsArena;
use crate::sim::vocabulary::POINTS;
use crate::sim::{Arena, Command, Fighter, GameMode, MasterCommand};
use crate::view::scene::SoundEffect;
use crate::view::wording::{Wording, team_color, team_letter};
use cabinet_sdk::game::Sim;
use cabinet_sdk::view::Stage;
use cabinet_sdk::{Outcome, tr, words};
use cabinet_ui::egui::{self, RichText, Ui};
use cabinet_ui::{Button, Dialog, Tone, icon, theme};

/// Seconds in which the last blow is seen before the result covers it.
pub const DELAY: f32 = 1.2;

pub enum Leave {
    Title,
    Again,
    /// For the screen on which such a fight is set up.
    Setup,
    /// Likewise, with the wounds of this one.
    Carry,
}

pub fn show(
    ui: &Ui,
    cx: &mut Stage<GurpsArena>,
    arena: &Arena,
    since_ending: &mut f32,
    reading: &mut bool,
) -> Option<Leave> {
    let (fight, content, outcome) = (&arena.fight, cx.content, arena.outcome());
    if fight.bout.ending.is_none() && outcome == Outcome::Running {
        *since_ending = 0.0;
        return None;
    }
    let (words, won) = (Wording::new(content, &fight.field), has_won(cx, arena));
    if *since_ending == 0.0 {
        SoundEffect::play(if won { SoundEffect::Cheer } else { SoundEffect::Groan }, cx.canvas, 1.0);
    }
    *since_ending += cx.input.dt.max(0.001);
    if *since_ending < DELAY || *reading {
        ui.ctx().request_repaint_after_secs(if *reading { 3600.0 } else { 0.0 });
        return None;
    }
    cx.cover_mods();
    let players: Vec<usize> = fight.field.fighters.iter().filter(|it| it.human).map(|it| it.team).collect();
    let impartial = players.is_empty() || players.iter().any(|team| *team != players[0]);
    let (title, glyph, color) = match fight.bout.ending.map(|ending| ending.winner) {
        Some(None) => (words.say("result-draw"), icon::SCALES, theme::INFO),
        Some(Some(team)) if impartial => {
            (tr!(content, "result-team", team = team_letter(team)), icon::TROPHY, theme::GOLD)
        }
        _ if outcome == Outcome::Won && arena.mode == GameMode::Gauntlet => {
            (words.say("result-champion"), icon::CROWN, theme::GOLD)
        }
        _ if won => (words.say("result-won"), icon::TROPHY, theme::GOLD),
        _ => (words.say("result-lost"), icon::SKULL, theme::BAD),
    };
    Dialog::new("result", &title)
        .icon(glyph, color)
        .width(if arena.mode == GameMode::Skirmish { 700.0 } else { 540.0 })
        .show(ui.ctx(), |ui| {
            let key =
                if fight.bout.ending.is_some_and(|ending| ending.judged) { "result-judged" } else { "result-length" };
            cabinet_ui::note(ui, &tr!(content, key, seconds = fight.field.clock.second));
            egui::ScrollArea::vertical().max_height(250.0).min_scrolled_height(250.0).show(ui, |ui| {
                fight.field.fighters.iter().filter(|it| it.is_on_map()).for_each(|fighter| account(ui, words, fighter));
            });
            let [money, points] = [words::REWARD, POINTS].map(|stat| arena.prize_each(stat));
            match arena.mode {
                GameMode::Gauntlet if outcome == Outcome::Running => {
                    cabinet_ui::notice(ui, Tone::Good, &tr!(content, "result-prize", money = money, points = points));
                }
                GameMode::Gauntlet => {
                    drop(cabinet_ui::notice(ui, Tone::Info, &tr!(content, "result-bouts", bouts = arena.bouts_won())))
                }
                GameMode::Lesson => drop(cabinet_ui::notice(ui, Tone::Info, &words.say("result-lesson"))),
                GameMode::Skirmish => {}
            }
            if let Some(text) = awaited(cx, arena) {
                cabinet_ui::note(ui, &text);
            }
            ui.horizontal(|ui| buttons(ui, cx, words, arena, reading)).inner
        })
}

/// Among several players, each has won if one of their fighters is on the winning team.
fn has_won(cx: &Stage<GurpsArena>, arena: &Arena) -> bool {
    let (field, winner) = (&arena.fight.field, arena.fight.bout.ending.and_then(|ending| ending.winner));
    let player = cx.playing.map(|(_, run)| run.player()).filter(|_| field.presence.is_several() && winner.is_some());
    let mut own = field.fighters.iter().filter(|it| player.is_some() && field.presence.controller(it) == player);
    match own.clone().next() {
        Some(_) => own.any(|fighter| Some(fighter.team) == winner),
        None => arena.outcome() != Outcome::Lost,
    }
}

/// Says who moves the run on, if that is somebody else.
fn awaited(cx: &Stage<GurpsArena>, arena: &Arena) -> Option<String> {
    let ((_, run), master) = (cx.playing?, arena.fight.field.presence.master());
    if arena.outcome() != Outcome::Running {
        return cx.guest.then(|| tr!(cx.content, "result-host-starts"));
    }
    (run.player() != master).then(|| tr!(cx.content, "result-master-goes-on", master = run.player_name(master)))
}

fn account(ui: &mut Ui, words: Wording, fighter: &Fighter) {
    cabinet_ui::card().inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        let name = format!("{}  {}", team_letter(fighter.team), words.standing(fighter));
        ui.add(
            egui::Label::new(RichText::new(name).font(theme::bold(14.0)).color(theme::color(team_color(fighter.team))))
                .wrap(),
        );
        if fighter.fate.is_some() {
            ui.add(egui::Label::new(RichText::new(words.say(format!("cause-{}", fighter.cause))).size(13.0)).wrap());
        }
        let tally = fighter.tally;
        let (attacks, hits, landed, injury) = (tally.attacks, tally.hits, tally.landed, tally.injury);
        odds::small(
            ui,
            &tr!(words.content, "result-tally", attacks = attacks, hits = hits, landed = landed, injury = injury),
        );
    });
}

fn buttons(
    ui: &mut Ui,
    cx: &mut Stage<GurpsArena>,
    words: Wording,
    arena: &Arena,
    reading: &mut bool,
) -> Option<Leave> {
    let mut leave = None;
    if arena.outcome() == Outcome::Running {
        let next = Button::primary("next", words.say("result-next")).icon(icon::COINS);
        if awaited(cx, arena).is_none() && next.show(ui).clicked() {
            cx.send(Command::Next);
        }
    } else if !cx.guest {
        let onward = words.say(if arena.mode == GameMode::Skirmish { "result-setup" } else { "result-gauntlet" });
        leave = leave.or(Button::primary("setup", onward).show(ui).clicked().then_some(Leave::Setup));
        if arena.mode == GameMode::Skirmish {
            let carry = Button::new("carry", words.say("result-carry")).tip(words.say("result-carry.description"));
            leave = leave.or(carry.show(ui).clicked().then_some(Leave::Carry));
        }
        if arena.mode != GameMode::Gauntlet {
            leave =
                leave.or(Button::new("again", words.say("result-again")).show(ui).clicked().then_some(Leave::Again));
        }
        leave = leave.or(Button::new("title", words.say("result-title")).show(ui).clicked().then_some(Leave::Title));
    }
    let can_undo = table::is_master(cx) && arena.master.as_ref().is_some_and(|it| it.history.undo_target().is_some());
    let undo = Button::quiet("result-undo", "").icon(icon::ARROW_U_UP_LEFT).tip(words.say("action-undo"));
    if can_undo && undo.show(ui).clicked() {
        table::send(cx, MasterCommand::Undo);
    }
    *reading = Button::quiet("read-log", words.say("result-log")).icon(icon::SCROLL).show(ui).clicked();
    // Last, so that it does not take the focus while the player is still pressing Confirm.
    if cx.guest && arena.outcome() != Outcome::Running {
        let button = Button::new("leave", words.say("title-leave")).icon(icon::SIGN_OUT);
        leave = button.show(ui).clicked().then_some(Leave::Title);
    }
    leave
}
