//! A row for each fighter, with whose it is. The game master changes that here.

use crate::GurpsArena;
use crate::sim::{Command, Fighter};
use crate::view::fight::details;
use crate::view::wording::{Wording, tag, team_color};
use cabinet_sdk::game::Run;
use cabinet_sdk::tr;
use cabinet_sdk::view::Stage;
use cabinet_ui::egui::{self, Align2, Sense, Ui, vec2};
use cabinet_ui::{Button, icon, paint, theme};

const NAME_WIDTH: f32 = 210.0;

/// The player who gives a fighter's orders, and for whom if its owner is away; or the computer.
pub fn controller_name(words: Wording, run: &Run, fighter: &Fighter) -> String {
    let name = |player| run.player_name(player);
    match fighter.owner().zip(words.field.presence.controller(fighter)) {
        Some((owner, player)) if owner != player => {
            tr!(words.content, "players-standing-in", player = name(player), owner = name(owner))
        }
        Some((_, player)) => name(player),
        None => words.say("players-computer"),
    }
}

pub fn show(ui: &mut Ui, cx: &mut Stage<GurpsArena>, words: Wording, run: &Run, is_master: bool) {
    for (fighter, number) in words.field.fighters.iter().zip(1..).filter(|(fighter, _)| fighter.is_on_map()) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 38.0), Sense::hover());
        ui.painter().rect_filled(rect, theme::RADIUS, theme::CARD);
        let inner = rect.shrink2(vec2(10.0, 3.0));
        let (name, rest) = inner.split_left_right_at_x(inner.left() + NAME_WIDTH);
        let (painter, ink) = (ui.painter(), if fighter.is_up() { theme::TEXT } else { theme::FAINT });
        let team = theme::color(team_color(fighter.team));
        paint::line(painter, name, Align2::LEFT_CENTER, &tag(fighter), theme::black(14.0), team);
        let name = name.with_min_x(name.left() + 28.0).with_max_x(name.right() - 6.0);
        let is_away = fighter.owner() != words.field.presence.controller(fighter);
        let place = if is_master && is_away { Align2::LEFT_TOP } else { Align2::LEFT_CENTER };
        paint::line(painter, name, place, &words.name_of(fighter), theme::bold(14.0), ink);
        let who = controller_name(words, run, fighter);
        if !is_master {
            paint::line(painter, rest, Align2::RIGHT_CENTER, &who, theme::bold(14.0), theme::MUTED);
        } else if is_away {
            paint::line(painter, name, Align2::LEFT_BOTTOM, &who, theme::regular(12.0), theme::MUTED);
        }
        let pointed = ui.interact(name, ui.id().with(("details", number)), Sense::hover());
        cabinet_ui::tooltip(&pointed, |ui| {
            ui.set_width(290.0);
            details(ui, words, fighter);
        });
        if is_master {
            let layout = egui::Layout::right_to_left(egui::Align::Center);
            choices(
                &mut ui.new_child(egui::UiBuilder::new().max_rect(rest).layout(layout)),
                cx,
                words,
                run,
                fighter,
                number,
            );
        }
    }
}

/// From right to left. Each is the landmark `assign.<fighter>.<player>`, with both counted from 1, or `.computer`.
fn choices(ui: &mut Ui, cx: &mut Stage<GurpsArena>, words: Wording, run: &Run, fighter: &Fighter, number: u32) {
    if cx.playing.is_some_and(|(arena, _)| arena.can_dismiss(fighter)) {
        let name = format!("dismiss.{number}");
        let button = Button::danger(&name, "").icon(icon::USER_MINUS).tip(words.say("players-dismiss"));
        if button.height(28.0).show(ui).clicked() {
            cx.send(Command::Dismiss(fighter.id));
        }
    }
    let all: Vec<Option<u32>> = words.field.presence.players().map(Some).chain([None]).collect();
    let width = ((ui.available_width() + 4.0) / all.len() as f32 - 4.0).min(150.0).floor();
    for to in all.into_iter().rev() {
        let (key, label) = match to {
            Some(player) => ((player + 1).to_string(), run.player_name(player)),
            None => ("computer".to_owned(), words.say("players-computer")),
        };
        let name = format!("assign.{number}.{key}");
        let button = Button::new(&name, &label).tip(label).height(28.0).width(width);
        let button = if to.is_none() && width > 120.0 { button.icon(icon::ROBOT) } else { button };
        if button.selected(fighter.owner() == to).show(ui).clicked() {
            cx.send(Command::Assign(fighter.id, to));
        }
    }
}
