//! The panel of a shared run: who plays which fighter, and the characters that players bring.

mod applications;
mod bring;
mod fighters;

use crate::GurpsArena;
use crate::sim::{Arena, Command, GameMode, PACES};
use crate::view::wording::Wording;
use applications::Applicants;
use bring::Picker;
use cabinet_sdk::game::Run;
use cabinet_sdk::view::Stage;
use cabinet_sdk::{Content, tr};
use cabinet_ui::egui::{self, Align2, Sense, Ui, vec2};
use cabinet_ui::{Button, Dialog, icon, paint, theme};
pub use fighters::controller_name;

#[derive(Default)]
pub struct PlayersPanel {
    open: bool,
    picker: Option<Picker>,
    applicants: Applicants,
}

/// How a player's own application stands, if there is anything to say.
fn standing(arena: &Arena, content: Content, player: u32) -> Option<String> {
    let applications = &arena.shared.applications;
    let Some(application) = applications.of(player) else {
        return applications.was_declined(player).then(|| tr!(content, "bring-declined"));
    };
    let key = if arena.mode == GameMode::Gauntlet && !arena.is_outfitting() { "bring-next-bout" } else { "bring-sent" };
    Some(tr!(content, key, name = application.sheet.name.clone()))
}

impl PlayersPanel {
    pub fn is_open(&self) -> bool {
        self.open || self.picker.is_some()
    }

    /// The button that opens it. For the game master it stands out while a character waits.
    pub fn button(&mut self, ui: &mut Ui, content: Content, arena: &Arena, run: &Run, compact: bool) {
        let is_master = run.player() == arena.fight.field.presence.master();
        let waiting = if is_master { arena.shared.applications.waiting().len() } else { 0 };
        let title = tr!(content, "players-title");
        let text = match (compact, waiting) {
            (true, 0) => String::new(),
            (true, _) => waiting.to_string(),
            (false, 0) => title.clone(),
            (false, _) => tr!(content, "players-applying", count = waiting),
        };
        let button = if waiting > 0 { Button::primary("players", text) } else { Button::new("players", text) };
        let button = button.icon(icon::USERS_THREE).tip(if compact { title } else { String::new() });
        self.open |= button.height(if compact { ui.available_height() } else { 34.0 }).wide().show(ui).clicked();
    }

    /// One row for a player who has no fighter.
    pub fn invitation(&mut self, ui: &mut Ui, content: Content, arena: &Arena, player: u32) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 30.0));
        let mut ui =
            ui.new_child(egui::UiBuilder::new().max_rect(row).layout(egui::Layout::right_to_left(egui::Align::Center)));
        self.bring_button(&mut ui, content, arena, player, "bring", 30.0);
        let text = standing(arena, content, player).unwrap_or_else(|| tr!(content, "bring-idle"));
        let (room, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let room = room.with_min_x(room.left() + 6.0);
        paint::line(ui.painter(), room, Align2::LEFT_CENTER, &text, theme::regular(14.0), theme::MUTED);
    }

    fn bring_button(&mut self, ui: &mut Ui, content: Content, arena: &Arena, player: u32, name: &str, height: f32) {
        let refusal = arena.has_place_for(player).err().map(|why| tr!(content, why));
        let button = Button::new(name, tr!(content, "bring")).icon(icon::USER_PLUS).height(height);
        if button.refused(refusal).show(ui).clicked() {
            self.picker = Some(Picker::default());
        }
    }

    pub fn show(&mut self, ui: &Ui, cx: &mut Stage<GurpsArena>, arena: &Arena, run: &Run) {
        if arena.fight.bout.ending.is_some() {
            (self.open, self.picker) = (false, None);
        }
        if self.is_open() && cx.take_back() && self.picker.take().is_none() {
            self.open = false;
        }
        if self.is_open() {
            cx.cover_mods();
        }
        if let Some(picker) = &mut self.picker {
            if picker.show(ui, cx, arena) {
                self.picker = None;
            }
        } else if self.open {
            self.dialog(ui, cx, arena, run);
        }
    }

    fn dialog(&mut self, ui: &Ui, cx: &mut Stage<GurpsArena>, arena: &Arena, run: &Run) {
        let (content, field) = (cx.content, &arena.fight.field);
        let (words, master) = (Wording::new(content, field), field.presence.master());
        let is_master = run.player() == master && !cx.spectating;
        let title = words.say("players-title");
        Dialog::new("players-panel", &title).icon(icon::USERS_THREE, theme::INFO).width(860.0).show(ui.ctx(), |ui| {
            let about = if is_master { "players-about-master" } else { "players-about-guest" };
            cabinet_ui::note(ui, &tr!(content, about, master = run.player_name(master)));
            if arena.mode == GameMode::Gauntlet {
                let key = if arena.shared.credit.is_helped() { "players-helped" } else { "players-unhelped" };
                cabinet_ui::note(ui, &words.say(key));
            }
            let room = ui.ctx().content_rect().height() - 300.0;
            let area =
                egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).auto_shrink([false, true]);
            area.show(ui, |ui| {
                ui.set_width(ui.available_width() - 12.0);
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                self.applicants.show(ui, cx, arena, run, is_master);
                fighters::show(ui, cx, words, run, is_master);
            });
            ui.horizontal(|ui| {
                self.open &= !Button::primary("players.close", words.say("log-close")).height(34.0).show(ui).clicked();
                if !cx.spectating {
                    self.bring_button(ui, content, arena, run.player(), "players.bring", 34.0);
                }
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if is_master {
                        paces(ui, cx, words, arena.shared.pace());
                    } else if let Some(text) = standing(arena, content, run.player()) {
                        ui.add(egui::Label::new(egui::RichText::new(text).color(theme::MUTED)).truncate());
                    }
                });
            });
        });
    }
}

/// From right to left.
fn paces(ui: &mut Ui, cx: &mut Stage<GurpsArena>, words: Wording, now: f32) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for pace in PACES.into_iter().rev() {
        let (name, label) = (format!("pace.{pace}"), format!("×{}", words.labels.number(pace.into())));
        if Button::new(&name, label).height(28.0).selected(pace == now).show(ui).clicked() {
            cx.send(Command::Pace(pace));
        }
    }
    ui.colored_label(theme::MUTED, words.say("setting-pace"));
}
