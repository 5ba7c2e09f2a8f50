//! What is drawn round the crosshair: its cone, hit markers, and where harm comes from.

use super::hud::{Hud, plated};
use super::{ACCENT, Shown};
use crate::terms::*;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Camera, Lens, Preferences};
use cabinet_ui::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Shape, Ui, vec2};
use cabinet_ui::{icon, paint, theme};
use std::f32::consts::TAU;

const WOUND_SECONDS: f32 = 1.4;
const RED: Color32 = Color32::from_rgb(255, 48, 40);

/// The angle on the screen, clockwise from the top, of the level way to `point`.
pub fn bearing(camera: &Camera, point: Vec3) -> f32 {
    let (ahead, to) = (camera.forward().with_y(0.0), (point - camera.position).with_y(0.0));
    to.dot(ahead.cross(Vec3::Y)).atan2(to.dot(ahead))
}

pub fn dial(angle: f32) -> egui::Vec2 {
    vec2(angle.sin(), -angle.cos())
}

pub fn arrow(painter: &Painter, tip: Pos2, way: egui::Vec2, color: Color32) {
    let corners = vec![tip, tip - way * 11.0 + way.rot90() * 8.0, tip - way * 11.0 - way.rot90() * 8.0];
    painter.add(Shape::convex_polygon(corners, color, (1.0, theme::INK)));
}

fn stroke(painter: &Painter, from: Pos2, to: Pos2, width: f32, color: Color32) {
    let more = (to - from).normalized();
    painter.line_segment([from - more, to + more], (width + 2.0, Color32::from_black_alpha(color.a() / 2)));
    painter.line_segment([from, to], (width, color));
}

pub fn crosshair(ui: &Ui, shown: &Shown, camera: &Camera, figures: &Stats, aiming: f32, preferences: &Preferences) {
    let (painter, screen, hands) = (ui.painter(), ui.ctx().content_rect(), &shown.fight.hands);
    let centre = screen.center();
    painter.circle(centre, 1.8, if aiming > 0.5 { RED } else { Color32::WHITE }, (1.0, Color32::from_black_alpha(130)));
    let (Some((_, gun)), Lens::Perspective { fov }) = (hands.gun(), camera.lens) else { return };
    let cone = (shown.fight.spread(figures).min(60.0).to_radians() as f32 / 2.0).tan();
    let gap = 4.0 + cone / (fov / 2.0).tan() * screen.height() / 2.0;
    let color = Color32::WHITE.gamma_multiply(1.0 - aiming);
    for way in (0..4).map(|quarter| dial(quarter as f32 * TAU / 4.0)).filter(|_| aiming < 0.95) {
        stroke(painter, centre + way * gap, centre + way * (gap + 7.0), 2.0, color);
    }
    let (under, size) = (centre + vec2(0.0, 74.0), figures.get(MAGAZINE) as u32);
    if let Some(reload) = hands.reload {
        paint::ring(painter, centre, 24.0, 3.0, reload.done as f32 / reload.ticks as f32, ACCENT);
    } else if size > 0 && gun.magazine + gun.reserve == 0 {
        plated(painter, under, Align2::CENTER_CENTER, &tr!(shown.content, "no-ammo"), 14.0, theme::BAD);
    } else if size > 1 && gun.magazine * 4 <= size && gun.reserve > 0 {
        let text = format!("[{}] {}", preferences.prompt("reload"), tr!(shown.content, "reload"));
        plated(painter, under, Align2::CENTER_CENTER, &text, 14.0, theme::TEXT);
    }
}

pub fn markers(ui: &Ui, shown: &Shown, camera: &Camera, hud: &Hud) {
    let (painter, centre, fight) = (ui.painter(), ui.ctx().content_rect().center(), shown.fight);
    if let Some((marker, since)) = hud.marker {
        let left = 1.0 - (shown.now - since) / if marker.kill { 0.42 } else { 0.22 };
        let color = match (marker.kill, marker.head) {
            (true, true) => RED,
            (true, false) => Color32::from_rgb(255, 220, 40),
            _ => Color32::WHITE,
        };
        // A kill is also thicker, so that it is not told by colour alone.
        let (size, width) =
            (if marker.head { 1.55 } else { 1.0 } * (1.0 + left.powi(4) * 0.3), if marker.kill { 4.0 } else { 2.0 });
        for way in (0..4).map(|quarter| dial((quarter as f32 + 0.5) * TAU / 4.0) * size).filter(|_| left > 0.0) {
            stroke(
                painter,
                centre + way * 8.0,
                centre + way * 16.0,
                width,
                color.gamma_multiply((left * 2.5).min(1.0)),
            );
        }
    }
    for wound in hud.wounds.iter().filter(|wound| shown.now - wound.since < WOUND_SECONDS) {
        let angle = bearing(camera, fight.foe(wound.source).map_or(wound.from, |foe| foe.body.position));
        let color = RED.gamma_multiply(((WOUND_SECONDS - shown.now + wound.since) * 1.5).min(0.9));
        let mut arc = Mesh::default();
        for step in 0..=16 {
            let off = step as f32 / 8.0 - 1.0;
            let (way, thickness) =
                (dial(angle + off * 0.42), 11.0 * (1.0 - off * off) + if step == 8 { 11.0 } else { 0.0 });
            arc.colored_vertex(centre + way * 128.0, color);
            arc.colored_vertex(centre + way * (129.0 + thickness), color);
        }
        (0..32).for_each(|corner| arc.add_triangle(corner, corner + 1, corner + 2));
        painter.add(arc);
    }
    let at = fight.player.body.position;
    for lob in fight
        .lobs
        .iter()
        .filter(|lob| lob.payload.source != fight.player.body.id && lob.to.distance(at) < lob.radius + 0.8)
        .take(4)
    {
        let way = dial(bearing(camera, lob.to));
        let color = if (shown.now * 6.0).fract() < 0.5 { RED } else { Color32::WHITE };
        paint::outlined(painter, centre + way * 84.0, Align2::CENTER_CENTER, icon::BOMB, theme::bold(28.0), color);
        arrow(painter, centre + way * 114.0, way, color);
    }
}

/// Reddens the window's edges when health is low, and for a moment after a hit.
pub fn vignette(ui: &Ui, shown: &Shown, hud: &Hud) {
    let body = shown.fight.player.body;
    let low = ((0.55 - (body.health / body.max_health) as f32) / 0.45).clamp(0.0, 1.0);
    let fresh = hud.wounds.last().map_or(0.0, |wound| (1.0 - (shown.now - wound.since) / 0.35).max(0.0));
    let strength = (low * (0.8 + 0.1 * (shown.now * 1.3 * TAU).cos())).max(fresh * 0.4);
    if strength > 0.0 {
        let screen = ui.ctx().content_rect();
        let mut ring = Mesh::default();
        for step in 0..=24 {
            let way = dial(step as f32 / 24.0 * TAU);
            ring.colored_vertex(screen.center() + way * screen.size() * 0.33, Color32::TRANSPARENT);
            ring.colored_vertex(
                screen.center() + way * screen.size() * 0.72,
                Color32::from_rgb(140, 0, 0).gamma_multiply(strength),
            );
        }
        (0..48).for_each(|corner| ring.add_triangle(corner, corner + 1, corner + 2));
        ui.painter().add(ring);
    }
}
