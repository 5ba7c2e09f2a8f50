//! The soldier's legs, lungs and health.

use super::Fight;
use super::body::{Capsule, HEIGHT, RADIUS_OF_BODY, Statuses};
use crate::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

const CROUCHED_HEIGHT: f32 = 1.1;
const EYES_BELOW_TOP: f32 = 0.1;
const CROUCH_SECONDS: f32 = 0.12;
const FALL: f32 = 20.0;
const GRIP_ON_GROUND: f32 = 60.0;
const GRIP_IN_AIR: f32 = 15.0;
/// After running out of breath, the part of the stamina that must come back before the next sprint.
const SECOND_WIND: f32 = 0.3;
const PICKUP_REACH: f32 = 1.2;
pub const FASTEST: f64 = 30.0;

cabinet_sdk::words! {
    REGENERATION_DELAY = "regeneration-delay";
    SPRINT = "sprint";
    CROUCH = "crouch";
}

/// What the player holds down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    /// To the right and forward, each from −1 to 1.
    pub walk: Vec2,
    pub fire: bool,
    pub aim: bool,
    pub crouch: bool,
    pub sprint: bool,
    pub knife: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub body: Actor,
    /// Where the eyes were a tick ago, for drawing between ticks.
    pub last_eye: Vec3,
    pub pitch: f32,
    pub controls: Controls,
    /// From 0, upright, to 1.
    pub crouch: f32,
    pub sprinting: bool,
    /// The part of the stamina that is spent.
    pub fatigue: f32,
    pub winded: bool,
    pub ticks_unhurt: u32,
    pub statuses: Statuses,
}

impl Player {
    pub fn capsule(&self) -> Capsule {
        let height = HEIGHT + (CROUCHED_HEIGHT - HEIGHT) * self.crouch;
        Capsule { feet: self.body.position, radius: RADIUS_OF_BODY, height }
    }

    pub fn eye(&self) -> Vec3 {
        self.body.position + Vec3::Y * (self.capsule().height - EYES_BELOW_TOP)
    }

    pub fn gaze(&self) -> Vec3 {
        let (sin, cos) = libm::sincosf(self.pitch);
        self.body.forward() * cos + Vec3::Y * sin
    }

    pub fn is_grounded(&self) -> bool {
        self.body.position.y <= 0.0 && self.body.velocity.y <= 0.0
    }

    pub fn is_still(&self) -> bool {
        self.body.velocity.length_squared() < 0.25
    }
}

impl Fight {
    /// One of the soldier's figures, under its modifiers.
    pub fn soldier(&self, run: &Run, stat: impl Into<Name>) -> f64 {
        let stat = stat.into();
        run.modified(self.player.body.id, stat, self.map.soldier.get(stat))
    }

    pub(super) fn jump(&mut self, run: &Run) {
        if self.player.is_grounded() {
            self.player.body.velocity.y = (2.0 * FALL * self.soldier(run, "jump").clamp(0.0, 3.0) as f32).sqrt();
        }
    }

    pub(super) fn move_player(&mut self, run: &mut Run) {
        self.player.last_eye = self.player.eye();
        let speed = self.pace_player(run);
        let Player { body, controls, .. } = &mut self.player;
        let forward = body.forward();
        let wish = (forward.cross(Vec3::Y) * controls.walk.x + forward * controls.walk.y).clamp_length_max(1.0);
        let grip = if body.position.y > 0.0 { GRIP_IN_AIR } else { GRIP_ON_GROUND };
        let level = body.velocity.with_y(0.0).move_towards(wish * speed, grip * TICK);

        let mut at = self.map.arena.slide(body.position, level * TICK);
        for foe in &self.foes {
            let apart = (at - foe.body.position).with_y(0.0);
            let overlap = body.radius + foe.body.radius - apart.length();
            if overlap > 0.0 {
                at = self.map.arena.slide(at, apart.normalize_or(Vec3::Z) * overlap.min(speed * TICK));
            }
        }
        let rise = body.velocity.y - FALL * TICK;
        at.y = (at.y + (body.velocity.y + rise) / 2.0 * TICK).max(0.0);
        let moved = ((at - body.position).with_y(0.0) / TICK).clamp_length_max(level.length());
        // Easing off a wall must not be slowed by the speed that the wall took, nor a shove be kept as speed.
        let kept = if moved.distance_squared(level) < 1e-3 { level } else { moved };
        body.velocity = kept.with_y(if at.y > 0.0 { rise } else { 0.0 });
        body.position = at;
        run.collect(body.id, at, PICKUP_REACH);
    }

    /// Settles stance and breath, and returns the speed that they allow.
    fn pace_player(&mut self, run: &Run) -> f32 {
        let [speed, sprint, crouch, stamina] =
            [SPEED, SPRINT, CROUCH, STAMINA].map(|stat| self.soldier(run, stat).clamp(0.0, 1e6) as f32);
        let player = &mut self.player;
        let controls = player.controls;
        let sink = if controls.crouch { TICK } else { -TICK };
        player.crouch = (player.crouch + sink / CROUCH_SECONDS).clamp(0.0, 1.0);
        let busy = controls.crouch || controls.aim || controls.fire;
        player.sprinting = controls.sprint && controls.walk.y > 0.5 && !busy && !player.winded;
        let breath = if player.sprinting { TICK } else { -TICK };
        player.fatigue = (player.fatigue + breath / stamina.max(0.1)).clamp(0.0, 1.0);
        player.winded = player.fatigue >= 1.0 || (player.winded && player.fatigue > 1.0 - SECOND_WIND);
        let stance = if player.sprinting { sprint } else { 1.0 + (crouch - 1.0) * player.crouch };
        let dazed = if player.statuses.find(STUN).is_some() { 0.3 } else { 1.0 };
        (speed * stance * player.statuses.pace() * dazed).min(FASTEST as f32)
    }

    pub(super) fn mend_player(&mut self, run: &mut Run) {
        let [most, rate, delay] = [HEALTH, REGENERATION, REGENERATION_DELAY].map(|stat| self.soldier(run, stat));
        let player = &mut self.player;
        player.ticks_unhurt = player.ticks_unhurt.saturating_add(1);
        player.body.max_health = most.max(1.0);
        if player.ticks_unhurt > ticks(delay) && player.body.health > 0.0 {
            player.body.health += rate.max(0.0) / f64::from(TICKS_PER_SECOND);
        }
        player.body.health = player.body.health.min(player.body.max_health);
        let burn = player.statuses.tick(player.body.id);
        self.carry_out(run, burn, 0);
    }
}
