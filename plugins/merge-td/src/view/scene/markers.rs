//! What shows the player where things would go, and how far they would reach.

use super::{Studio, disc};
use crate::sim::{Cell, Tower};
use crate::view::framing::TURF;
use crate::view::models::Look;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Layer;

pub fn range(studio: &mut Studio, cell: Cell, radius: f64, color: Color) {
    let edge = studio.canvas.mesh("merge-td:range", || Model::ring(0.982, 1.0, 56, Color::WHITE).unlit());
    let fill = disc(studio.canvas);
    let placed = Instance::at(cell.centre().with_y(TURF + 0.015)).scale(radius.clamp(0.0, 60.0) as f32);
    studio.canvas.draw_in(Layer::Clear, fill, placed.tint(Color::hex(0x10204a).fade(0.22)));
    studio.canvas.draw_in(Layer::Clear, edge, placed.tint(color.fade(0.9)));
}

pub fn highlight(studio: &mut Studio, cell: Cell, color: Color) {
    let side = || Model::tile(vec2(1.0, 0.07), Color::WHITE).at(Vec3::Z * 0.465).around(4).unlit();
    let frame = studio.canvas.mesh("merge-td:cell-frame", side);
    studio.canvas.draw_in(Layer::Clear, frame, Instance::at(cell.centre().with_y(TURF + 0.02)).tint(color));
}

/// A tower in the player's hand.
pub fn ghost(studio: &mut Studio, tower: &Tower, at: Vec3) {
    let mesh = studio.mesh(Look::of_tower(studio.content, tower));
    studio.canvas.draw(mesh, Instance::at(at).yaw(2.5).scale(1.15).glow(Color::hex(0x202020)));
}
