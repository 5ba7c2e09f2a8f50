//! The constants and the context that every screen uses.

use crate::MergeTd;
use crate::sim::design::Design;
use crate::sim::{Defense, MAX_PLAYERS, Map, Player, WorldRef};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Stage;
use cabinet_ui::egui::{Align2, Color32, Painter, Pos2};
use cabinet_ui::{icon, theme};

pub const ACCENT: Color32 = theme::hex(0x62d5f5);
pub const GEM_COLOR: Color32 = theme::hex(0xf08cff);
pub const GEM: &str = icon::SKETCH_LOGO;
/// A resistance from which the player is warned.
pub const HIGH_RESISTANCE: f64 = 0.6;
pub const PLAYER_COLORS: [Color; MAX_PLAYERS as usize] =
    [Color::hex(0x4da6ff), Color::hex(0xff7a3d), Color::hex(0xf277e0), Color::hex(0xf7ef5a)];
/// The height of the row of players, in a shared run.
pub const PLAYER_ROW: f32 = 42.0;

pub type Cx<'a> = Stage<'a, MergeTd>;

/// The number of the player at this machine, or of the one who is watched.
pub fn local(cx: &Cx) -> u32 {
    cx.playing.map_or(0, |(_, run)| run.player())
}

pub fn player<'a>(cx: &Cx, sim: &'a Defense) -> &'a Player {
    &sim.players[local(cx) as usize]
}

pub fn world<'a>(cx: &Cx, sim: &'a Defense) -> WorldRef<'a> {
    sim.world_for(local(cx))
}

pub fn design_name(content: Content, design: &Design) -> String {
    Some(design.name.trim().to_owned()).filter(|name| !name.is_empty()).unwrap_or_else(|| tr!(content, "untitled"))
}

pub fn map_name(content: Content, map: &Map) -> String {
    if map.custom { design_name(content, &map.design) } else { content.name(map.id) }
}

/// Whether time runs at the agreed speed, and not as this view says.
pub fn is_together(cx: &Cx) -> bool {
    cx.playing.is_some_and(|(_, run)| cx.guest || run.present().nth(1).is_some())
}

/// How far the row of players pushes down what lies under the counters.
pub fn player_row(sim: &Defense) -> f32 {
    if sim.players.is_shared() { PLAYER_ROW } else { 0.0 }
}

pub fn player_color(number: u32) -> Color32 {
    theme::color(PLAYER_COLORS[number as usize % PLAYER_COLORS.len()])
}

pub fn player_name(cx: &Cx, number: u32) -> String {
    cx.playing.map(|(_, run)| run.player_name(number)).unwrap_or_default()
}

/// A player's number on their colour, so that colour is not the only sign.
pub fn number_tag(painter: &Painter, centre: Pos2, radius: f32, number: u32) {
    let tag = cabinet_ui::egui::Rect::from_pos(centre).expand(radius);
    painter.rect_filled(tag.expand(1.0), 4.0, theme::INK);
    painter.rect_filled(tag, 3.0, player_color(number));
    painter.text(centre, Align2::CENTER_CENTER, (number + 1).to_string(), theme::black(radius * 1.6), theme::INK);
}
