//! The shapes that widgets are made of, for widgets of your own.

use crate::{focus, theme};
use egui::epaint::{RectShape, Tessellator};
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, CornerRadius, FontId, Galley, Mesh, Painter, Pos2, Rect, Response, Shape};
use egui::{Stroke, StrokeKind, Ui, Vec2, vec2};
use std::f32::consts::TAU;
use std::sync::Arc;

/// A rounded rectangle that fades from `top` to `bottom`.
pub fn gradient(painter: &Painter, rect: Rect, radius: impl Into<CornerRadius>, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    Tessellator::new(painter.pixels_per_point(), Default::default(), [1, 1], Vec::new())
        .tessellate_rect(&RectShape::filled(rect, radius, Color32::WHITE), &mut mesh);
    for vertex in &mut mesh.vertices {
        let down = ((vertex.pos.y - rect.top()) / rect.height().max(1.0)).clamp(0.0, 1.0);
        vertex.color = top.lerp_to_gamma(bottom, down).gamma_multiply_u8(vertex.color.a());
    }
    painter.add(mesh);
}

/// A rectangle that fades from `left` to `right`.
pub fn fade(painter: &Painter, rect: Rect, left: Color32, right: Color32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(rect.left_top(), left);
    mesh.colored_vertex(rect.right_top(), right);
    mesh.colored_vertex(rect.left_bottom(), left);
    mesh.colored_vertex(rect.right_bottom(), right);
    mesh.indices = vec![0, 1, 2, 2, 1, 3];
    painter.add(mesh);
}

/// A soft ellipse of light.
pub fn glow(painter: &Painter, centre: Pos2, radii: Vec2, color: Color32) {
    const SIDES: u32 = 32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, color);
    for side in 0..SIDES {
        let out = Vec2::angled(TAU * side as f32 / SIDES as f32) * radii;
        mesh.colored_vertex(centre + out * 0.55, color.gamma_multiply(0.3));
        mesh.colored_vertex(centre + out, Color32::TRANSPARENT);
        let (this, next) = (1 + 2 * side, 1 + 2 * ((side + 1) % SIDES));
        mesh.indices.extend([0, this, next, this, this + 1, next, next, this + 1, next + 1]);
    }
    painter.add(mesh);
}

/// Outlines a widget that has the focus of keys or a pad.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() && !focus::pointing(ui.ctx()) {
        let painter = ui.painter();
        painter.rect_stroke(response.rect, radius, Stroke::new(2.0, theme::TEXT), StrokeKind::Inside);
        painter.rect_stroke(response.rect.shrink(2.0), radius - 2.0, (1.5, theme::INK), StrokeKind::Inside);
    }
}

/// A bar filled from the left by `fraction`.
pub fn bar(painter: &Painter, rect: Rect, fraction: f32, color: Color32) {
    let radius = (rect.height() / 2.0).min(4.0);
    painter.rect_filled(rect, radius, theme::INK.gamma_multiply(0.8));
    if fraction > 0.0 {
        let inner = rect.shrink(if rect.height() >= 10.0 { 2.0 } else { 0.0 });
        let filled = inner.with_max_x(inner.left() + (inner.width() * fraction.min(1.0)).max(2.0));
        gradient(painter, filled, radius.min(3.0), color.lerp_to_gamma(Color32::WHITE, 0.25), color);
    }
}

/// A ring filled clockwise from the top by `fraction`.
pub fn ring(painter: &Painter, centre: Pos2, radius: f32, width: f32, fraction: f32, color: Color32) {
    painter.circle_stroke(centre, radius - width / 2.0, (width, theme::INK.gamma_multiply(0.7)));
    if fraction > 0.0 {
        let fraction = fraction.min(1.0);
        let steps = (48.0 * fraction).ceil();
        let point = |step: u32| centre + Vec2::angled(TAU * (fraction * step as f32 / steps - 0.25)) * radius;
        painter.add(Shape::line((0..=steps as u32).map(point).collect(), Stroke::new(width, color)));
    }
}

/// Text with a dark outline, readable over any scene. Returns the room it took.
pub fn outlined(painter: &Painter, at: Pos2, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    let galley = painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER);
    let rect = align.anchor_size(at, galley.size());
    let width = (font.size / 22.0).clamp(1.0, 2.0);
    // Four copies overlap, so each must fade faster than the text does.
    let edge = Color32::from_black_alpha((170.0 * (f32::from(color.a()) / 255.0).powi(3)) as u8);
    for offset in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.5), vec2(1.0, 1.5)] {
        painter.galley(rect.min + offset * width, galley.clone(), edge);
    }
    painter.galley(rect.min, galley, color);
    rect
}

/// Lays out at most `rows` lines in `width`, ending in an ellipsis if there is more.
pub fn fitted(painter: &Painter, text: &str, font: FontId, color: Color32, width: f32, rows: usize) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.into(), font, color, width);
    job.wrap = TextWrapping { max_width: width, max_rows: rows, break_anywhere: rows == 1, ..Default::default() };
    painter.layout_job(job)
}

/// One line that shrinks a little, then ends in an ellipsis, to stay within `rect`. Returns the room it took.
pub fn line(painter: &Painter, rect: Rect, align: Align2, text: &str, mut font: FontId, color: Color32) -> Rect {
    let natural = painter.layout_no_wrap(text.into(), font.clone(), color).size().x;
    if natural > rect.width() + 1.0 {
        font.size = (font.size * (rect.width() / natural).max(0.8)).floor();
    }
    let galley = fitted(painter, text, font, color, rect.width() + 1.0, 1);
    let place = align.align_size_within_rect(galley.size(), rect);
    painter.galley(place.min, galley, color);
    place
}

/// The size of [`key_cap`] for a label.
pub fn key_cap_size(painter: &Painter, key: &str) -> Vec2 {
    let text = painter.layout_no_wrap(key.into(), theme::bold(12.0), theme::INK);
    vec2((text.size().x + 12.0).max(22.0), 22.0)
}

/// A key or pad button as it looks on the device. Returns the room it took.
pub fn key_cap(painter: &Painter, at: Pos2, align: Align2, key: &str) -> Rect {
    let rect = align.anchor_size(at, key_cap_size(painter, key));
    let face = rect.with_max_y(rect.bottom() - 2.5);
    painter.rect_filled(rect, 5.0, theme::hex(0x6d768c));
    painter.rect_filled(face, 5.0, theme::hex(0xdde2ee));
    painter.text(face.center(), Align2::CENTER_CENTER, key, theme::bold(12.0), theme::INK);
    rect
}
