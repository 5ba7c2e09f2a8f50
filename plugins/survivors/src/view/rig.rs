//! The first-person camera: bob, recoil, shake, zoom and the fall at the end.

use super::{Shown, approach, ease, mix};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Camera, Lens, Preferences};
use std::f32::consts::PI;

#[derive(Default)]
pub struct Rig {
    /// Added to yaw and pitch. It is part of the aim, so shots still leave through the crosshair.
    pub recoil: Vec2,
    /// From 0 at the hip to 1 down the sights.
    pub aiming: f32,
    pub sprinting: f32,
    /// The phase of the steps, in radians.
    pub gait: f32,
    /// From 0, standing, to 1 at a walk.
    pub pace: f32,
    /// The magnification in effect, less one.
    pub zoom: f32,
    trauma: f32,
    footfall: bool,
    airborne: bool,
}

impl Rig {
    pub fn kick(&mut self, degrees: f32, sideways: f32) {
        self.recoil += vec2(sideways, 1.0) * degrees.to_radians() * mix(1.0, 0.6, self.aiming);
        self.trauma = self.trauma.max(degrees * 0.1);
    }

    pub fn jolt(&mut self, strength: f32) {
        self.trauma = self.trauma.max(strength);
    }

    pub fn take_footfall(&mut self) -> bool {
        std::mem::take(&mut self.footfall)
    }

    pub fn advance(&mut self, shown: &Shown, zoom: f32) {
        let (player, hands, dt) = (&shown.fight.player, &shown.fight.hands, shown.dt);
        let sighting = player.controls.aim && hands.gun().is_some() && hands.reload.is_none() && hands.stabbing == 0;
        self.aiming = approach(self.aiming, f32::from(sighting), 18.0, dt);
        self.sprinting = approach(self.sprinting, f32::from(player.sprinting), 9.0, dt);
        self.zoom = (zoom.max(1.0) - 1.0) * self.aiming;
        self.recoil *= (-9.0 * dt).exp();
        self.recoil *= f32::from(self.recoil.length() > 1e-5);
        self.trauma = (self.trauma - dt * 2.4).max(0.0);

        let moving = player.is_grounded() && shown.fight.outcome == Outcome::Running;
        let speed = if moving { player.body.velocity.length() } else { 0.0 };
        self.pace = approach(self.pace, (speed / 5.0).min(1.4), 10.0, dt);
        let gait = self.gait + speed * dt * 1.75;
        let landed = std::mem::replace(&mut self.airborne, !player.is_grounded()) && player.is_grounded();
        self.footfall |= landed || (gait / PI).floor() > (self.gait / PI).floor();
        self.gait = gait % (2.0 * PI);
    }

    /// `fallen` is the seconds since the player died, or 0.
    pub fn camera(&self, shown: &Shown, look: Vec2, preferences: &Preferences, fallen: f32) -> Camera {
        let player = &shown.fight.player;
        let (shaky, fall) = (f32::from(preferences.flag("shake")), ease((fallen / 0.8).min(1.0)));
        let mut position = player.last_eye.lerp(player.eye(), shown.blend);
        position.y += (self.gait * 2.0).cos() * -0.018 * self.pace * (1.0 - self.aiming) * shaky;
        position.y = mix(position.y, 0.35, fall);
        // Shake only rolls the view, which leaves the crosshair true.
        let roll = (shown.now * 47.0).sin() * self.trauma * self.trauma * 0.05 * shaky + fall * 0.5;
        let rotation = Quat::from_rotation_y(look.x)
            * Quat::from_rotation_x(mix(look.y, 0.25, fall))
            * Quat::from_rotation_z(roll);
        let wide = (preferences.number("fov") as f32).clamp(55.0, 100.0) + self.sprinting * 5.0 * shaky;
        let fov = 2.0 * ((wide.to_radians() / 2.0).tan() / (1.0 + self.zoom)).atan();
        Camera::new(position, rotation, Lens::Perspective { fov })
    }
}
