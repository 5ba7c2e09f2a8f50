//! In place of the bar of maneuvers: whom the fight waits for, and the way in for a player with no fighter.

use crate::GurpsArena;
use crate::sim::{Arena, Prompt};
use crate::view::players::PlayersPanel;
use crate::view::wording::Wording;
use cabinet_sdk::game::Run;
use cabinet_sdk::tr;
use cabinet_sdk::view::Stage;
use cabinet_ui::egui::{self, Align2, RichText, Ui, vec2};
use cabinet_ui::{hud, icon, theme};

const WIDTH: f32 = 620.0;

pub fn show(ui: &Ui, cx: &Stage<GurpsArena>, arena: &Arena, run: &Run, players: &mut PlayersPanel) {
    let (fight, words) = (&arena.fight, Wording::new(cx.content, &arena.fight.field));
    let (field, me) = (&fight.field, run.player());
    let is_idle = !cx.spectating && field.fighters.iter().all(|it| field.presence.controller(it) != Some(me));
    let is_idle = is_idle && me != field.presence.master();
    let awaited = fight.prompt().zip(fight.awaited().filter(|player| *player != me || cx.spectating));
    if fight.bout.ending.is_some() || (awaited.is_none() && !is_idle) {
        return;
    }
    hud::anchored(ui, "waiting", Align2::CENTER_BOTTOM, vec2(0.0, -8.0), |ui| {
        cabinet_ui::panel().inner_margin(6).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 2.0;
            if let Some((prompt, player)) = awaited {
                let key = if matches!(prompt, Prompt::Order(_)) { "waiting-order" } else { "waiting-defense" };
                let (player, fighter) = (run.player_name(player), words.name(prompt.fighter()));
                let text = format!("{}  {}", icon::HOURGLASS, tr!(cx.content, key, player = player, fighter = fighter));
                let label = ui.add(egui::Label::new(RichText::new(text).font(theme::bold(15.0))).truncate());
                cabinet_ui::landmark(ui, key, label.rect);
            }
            if is_idle {
                players.invitation(ui, cx.content, arena, me);
            }
        });
    });
}
