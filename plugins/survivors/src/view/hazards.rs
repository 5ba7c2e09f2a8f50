//! What flies and what lies about: slow shots, grenades with their rings, and pickups.

use super::Shown;
use super::models::{EMBER, guns, props};
use super::wardrobe::{self, field, own_mesh};
use crate::sim::shots::TRACER_SPEED;
use crate::terms::*;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Canvas, Layer, MeshId};

/// A lit bar for [`Instance::between`].
pub fn bar(canvas: &mut Canvas) -> MeshId {
    canvas.mesh("survivors:bar", || Model::cylinder(0.6, 1.0, 4, Color::WHITE).along_z().unlit())
}

pub fn hoop(canvas: &mut Canvas) -> MeshId {
    canvas.mesh("survivors:hoop", || Model::ring(0.95, 1.0, 32, Color::WHITE).unlit())
}

/// Marks ground that is about to be blasted: a second ring grows to meet the first as time runs out.
pub fn ring(canvas: &mut Canvas, at: Vec3, radius: f32, part: f32) {
    let disc = canvas.mesh("survivors:disc", || Model::ring(0.0, 1.0, 32, Color::WHITE).unlit());
    let (hoop, place) = (hoop(canvas), Instance::at(at.with_y(0.04)));
    canvas.draw_in(Layer::Clear, disc, place.scale(radius * part.max(0.01)).tint(EMBER.fade(0.3)));
    for radius in [radius, radius * part.max(0.01)] {
        canvas.draw_in(
            Layer::Clear,
            hoop,
            place.shift(Vec3::Y * 0.01).scale(radius).tint(Color::hex(0xff2a14).fade(0.9)),
        );
    }
}

/// A colour of its own for content that names none.
pub fn hue(content: Content, id: Name) -> Color {
    let hues = [0xff6b5e, 0x62d5f5, 0x7fe08a, 0xffc247, 0xc792ff, 0xff8fc8];
    let sum: usize = id.as_str().bytes().map(usize::from).sum();
    wardrobe::tint(content, id).unwrap_or(Color::hex(hues[sum % hues.len()]))
}

/// A perk's or a pickup's mesh and tint.
pub fn boon(canvas: &mut Canvas, content: Content, id: Name) -> (MeshId, Color) {
    match own_mesh(canvas, field(content, id, MODEL)) {
        Some(own) => (own, Color::WHITE),
        None => (canvas.mesh("survivors:charm", props::charm), hue(content, id)),
    }
}

pub fn draw(canvas: &mut Canvas, shown: &Shown) {
    let (fight, content, bar) = (shown.fight, shown.content, bar(canvas));
    for shot in fight.shots.iter().filter(|shot| shot.velocity.length() < TRACER_SPEED && shot.flown > 0.8).take(300) {
        let (at, direction) =
            (shot.position - shot.velocity * TICK * (1.0 - shown.blend), shot.velocity.normalize_or_zero());
        let tail = at - direction * (shot.flown - 0.7).min(1.6);
        let color =
            if shot.payload.source == fight.player.body.id { Color::hex(0xffd27a) } else { Color::hex(0xff7038) };
        canvas.draw_in(Layer::Ground, bar, Instance::between(tail, at, 0.03).tint(color));
        let explosive = wardrobe::stat(content, shot.payload.weapon, RADIUS) > 0.0;
        let own = own_mesh(canvas, field(content, shot.payload.weapon, "shot-model"));
        if let Some(mesh) = own.or_else(|| explosive.then(|| canvas.mesh("survivors:bomb", guns::grenade))) {
            canvas.draw(mesh, Instance::between(at - direction * 0.5, at + direction * 0.5, 1.0));
        }
    }
    for lob in fight.lobs.iter().take(40) {
        let age = lob.age as f32 + shown.blend;
        let own = own_mesh(canvas, field(content, lob.payload.weapon, "shot-model"));
        let mesh = own.unwrap_or_else(|| canvas.mesh("survivors:bomb", guns::grenade));
        let tumble = Quat::from_rotation_x(age.min(lob.flight as f32) * 0.2);
        let blink = if (lob.age / 5).is_multiple_of(2) { EMBER } else { Color::BLACK };
        canvas.draw(mesh, Instance::at(lob.position(age) + Vec3::Y * 0.12).turn(tumble).scale(1.6).glow(blink));
        for back in (0..6).filter(|_| lob.age < lob.flight).map(|step| step as f32 * 2.0) {
            let trail =
                Instance::between(lob.position(age - back - 2.0), lob.position(age - back), 0.09 - back * 0.007);
            canvas.draw_in(Layer::Glow, bar, trail.tint(Color::hex(0xff8a30).fade(0.9 - back * 0.07)));
        }
        ring(canvas, lob.to, lob.radius, age / (lob.flight + lob.fuse) as f32);
    }
    for pickup in shown.run.pickups() {
        let ending = pickup.until.is_some_and(|until| until.saturating_sub(shown.run.tick()) < 180);
        let (mesh, tint) = boon(canvas, content, pickup.id);
        let floor = Instance::at(pickup.position.with_y(0.04));
        if !(ending && (shown.now * 5.0).fract() < 0.35) {
            let afloat = floor.shift(Vec3::Y * (0.85 + (shown.now * 3.0).sin() * 0.08)).yaw(shown.now * 2.0);
            canvas.draw(mesh, afloat.scale(1.3).tint(tint).glow(Color::hex(0x202018)));
        }
        let (hoop, color) = (hoop(canvas), hue(content, pickup.id));
        canvas.draw_in(Layer::Glow, hoop, floor.scale(0.6).tint(color));
        let shaft = Instance::between(pickup.position.with_y(0.0), pickup.position.with_y(3.0), 0.1);
        canvas.draw_in(Layer::Glow, bar, shaft.tint(color.fade(0.3)));
    }
}
