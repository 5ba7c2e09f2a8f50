//! The dialog for a shared run that has lost its host, or has been ended for all.

use super::causes::describe_ending;
use crate::screens::answer::{Answer, answer_buttons};
use crate::screens::text::Text;
use cabinet_runtime::{Ending, HostOptions, Instruction, Progress, Together};
use cabinet_ui::{Dialog, Tone, egui, icon, theme};

/// The dialog comes in the middle of play, so for this many seconds a key or click that was meant for the game answers nothing.
const DEAF_SECONDS: f64 = 0.8;

#[derive(Default)]
pub struct Disconnection {
    opened: Option<f64>,
}

impl Disconnection {
    /// Whether the dialog is due. Call it in every frame.
    pub fn is_due(&mut self, ctx: &egui::Context, together: Option<&Together>) -> bool {
        let is_cut_off =
            |it: &Together| matches!(it.progress, Progress::Reconnecting | Progress::Finished | Progress::Ended(_));
        self.opened = together.is_some_and(is_cut_off).then(|| self.opened.unwrap_or(ctx.time()));
        self.opened.is_some()
    }

    pub fn show(
        &self,
        ctx: &egui::Context,
        text: &Text,
        together: &Together,
        has_run: bool,
        how: HostOptions,
    ) -> Option<Answer> {
        let (name, glyph, color, cause) = match &together.progress {
            Progress::Reconnecting => ("reconnecting", icon::WIFI_SLASH, theme::GOLD, text.get("reconnecting.body")),
            Progress::Ended(why) => ("ended", icon::PLUGS, theme::BAD, describe_ending(text, why)),
            _ => ("finished", icon::FLAG_CHECKERED, theme::GOOD, text.get("finished.body")),
        };
        let deaf_for = self.opened.map_or(0.0, |opened| opened + DEAF_SECONDS - ctx.time());
        if deaf_for > 0.0 {
            ctx.request_repaint_after_secs(deaf_for as f32);
        }
        let can_go_on = has_run && together.player.is_some();
        Dialog::new(name, &text.get(name)).icon(glyph, color).width(580.0).show(ctx, |ui| {
            ui.add(egui::Label::new(cause).wrap());
            let mut buttons = Vec::new();
            if together.progress == Progress::Ended(Ending::ModsDiffer) {
                buttons.push(("ended.again", Answer::JoinAgain));
            }
            if can_go_on {
                cabinet_ui::notice(ui, Tone::Info, &text.get("ended.kept"));
                buttons.push(("ended.host", Answer::Instruction(Instruction::Host(Box::new(how)))));
                buttons.push(("ended.alone", Answer::Instruction(Instruction::PlayAlone)));
            }
            buttons.push(("ended.leave", Answer::Leave));
            answer_buttons(ui, text, buttons, |_| (deaf_for > 0.0).then(String::new))
        })
    }
}
