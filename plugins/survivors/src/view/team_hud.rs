//! What the HUD adds in a shared run: the team list, name tags, and all about going down and reviving.

use super::frame::FrameState;
use super::teammates::{self, Teammates};
use super::widgets::{PANEL, label, pointer, project};
use crate::sim::parts::soldier::Condition;
use crate::sim::systems::reviving;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Camera, Preferences};
use cabinet_ui::egui::{Align2, Color32, Pos2, Rect, Ui, vec2};
use cabinet_ui::{format, icon, landmark, paint, theme};

const ROW: cabinet_ui::egui::Vec2 = vec2(216.0, 36.0);
const LONGEST_NAME: usize = 16;

pub fn color(number: u32) -> Color32 {
    theme::hex(teammates::color(number))
}

/// What to call a player, short enough for a tag.
pub fn name(frame: &FrameState, number: u32) -> String {
    let name = frame.run.player_name(number);
    match name.chars().count() {
        ..=LONGEST_NAME => name,
        _ => name.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
    }
}

fn seconds(ticks: u32) -> u32 {
    ticks.div_ceil(TICKS_PER_SECOND)
}

/// A row for each player who is here, down from `corner`, which is its top right. Returns the height at which it ends.
pub fn list(ui: &Ui, frame: &FrameState, mut corner: Pos2) -> f32 {
    let (painter, content) = (ui.painter(), frame.content);
    for (number, player) in frame.fight.players.present().filter(|_| frame.has_company()) {
        let (row, body) = (Align2::RIGHT_TOP.anchor_size(corner, ROW), player.soldier.body);
        painter.rect_filled(row, 7.0, PANEL);
        painter.rect_filled(Rect::from_min_size(row.min + vec2(6.0, 6.0), vec2(5.0, ROW.y - 12.0)), 2.0, color(number));
        landmark(ui, &format!("team.{number}"), row);
        let line = Rect::from_min_max(row.min + vec2(18.0, 3.0), row.right_top() + vec2(-9.0, 22.0));
        let money = format!("{} {}", icon::COINS, format::short(player.wallet.money.floor(), frame.language));
        let (text, text_color, part, bar_color) = match player.soldier.condition {
            Condition::Standing => {
                let part = (body.health / body.max_health) as f32;
                (money, theme::GOLD, part, if part < 0.35 { theme::BAD } else { theme::TEXT })
            }
            Condition::Down { ticks_left, revived } => {
                (tr!(content, "team-down", seconds = seconds(ticks_left)), theme::BAD, revived as f32, theme::GOOD)
            }
            Condition::BledOut => {
                (format!("{} {}", icon::SKULL, tr!(content, "team-out")), theme::MUTED, 0.0, theme::BAD)
            }
        };
        let right = painter.text(line.right_center(), Align2::RIGHT_CENTER, text, theme::bold(13.0), text_color);
        let room = line.with_max_x(right.left() - 8.0);
        paint::line(painter, room, Align2::LEFT_CENTER, &name(frame, number), theme::black(14.0), color(number));
        let bar = Rect::from_min_size(line.left_bottom() + vec2(0.0, 3.0), vec2(line.width(), 5.0));
        painter.rect_filled(bar, 2.0, Color32::from_white_alpha(26));
        painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * part.clamp(0.0, 1.0)), 2.0, bar_color);
        corner.y += ROW.y + 4.0;
    }
    corner.y
}

/// A name over each teammate, seen through cover too; and for one who is down, a pointer that is always on the screen.
pub fn tags(ui: &Ui, frame: &FrameState, camera: &Camera, teammates: &Teammates) {
    for (number, player) in frame.teammates() {
        let Some(figure) = teammates.figure(player.id()) else { continue };
        let (above, name) = (figure.eye() + Vec3::Y * 0.35, name(frame, number));
        if let Condition::Down { ticks_left, .. } = player.soldier.condition {
            if reviving::within_reach(&frame.fight.players, &frame.player.soldier, &frame.fight.map, frame.run)
                != Some(number)
            {
                let text = tr!(frame.content, "marker-down", name = name, seconds = seconds(ticks_left));
                let text = format!("{} {text}", icon::FIRST_AID);
                let panel = pointer(ui, camera, above + Vec3::Y * 0.5, &text, theme::BAD, number as f32 * 28.0 - 16.0);
                landmark(ui, &format!("down.{number}"), panel);
            }
        } else if let Some(at) = project(ui, camera, above).filter(|_| figure.eye().distance(camera.position) > 1.0) {
            let tag =
                paint::outlined(ui.painter(), at, Align2::CENTER_BOTTOM, &name, theme::black(14.0), color(number));
            landmark(ui, &format!("name.{number}"), tag);
        }
    }
}

/// What this player can do about being down, or about a teammate who is. `watched` is whom the camera follows.
pub fn prompt(ui: &Ui, frame: &FrameState, preferences: &Preferences, watched: Option<u32>) {
    let (fight, content, soldier) = (frame.fight, frame.content, &frame.player.soldier);
    let (mark, text, color, progress) = match soldier.condition {
        Condition::Down { revived, .. } if revived > 0.0 => {
            ("reviving", tr!(content, "being-revived"), theme::GOOD, revived)
        }
        Condition::Down { ticks_left, .. } => {
            ("bleeding", tr!(content, "you-are-down", seconds = seconds(ticks_left)), theme::BAD, 0.0)
        }
        Condition::BledOut => {
            let watching = watched.map(|number| tr!(content, "watching", name = name(frame, number)));
            let parts = Vec::from_iter([tr!(content, "you-bled-out")].into_iter().chain(watching));
            ("bled-out", parts.join(" · "), theme::TEXT, 0.0)
        }
        Condition::Standing => {
            let Some(number) = reviving::within_reach(&fight.players, soldier, &fight.map, frame.run) else { return };
            let Condition::Down { revived, .. } = fight.players.numbered(number).soldier.condition else { return };
            let text = tr!(content, "revive", key = preferences.prompt("buy"), name = name(frame, number));
            ("revive", text, theme::TEXT, revived)
        }
    };
    let centre = ui.ctx().content_rect().center();
    landmark(ui, mark, label(ui.painter(), centre + vec2(0.0, 110.0), Align2::CENTER_CENTER, &text, 17.0, color));
    if progress > 0.0 {
        paint::ring(ui.painter(), centre, 38.0, 6.0, progress as f32, theme::GOOD);
    }
}
