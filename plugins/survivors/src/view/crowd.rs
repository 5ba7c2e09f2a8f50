//! The enemies, living and fallen, and the warnings of their attacks.

use super::models::guns::{self, Arm};
use super::models::{EMBER, bodies::Body};
use super::puppet::{self, Motion};
use super::sounds::{Cue, voice};
use super::wardrobe::{self, Wardrobe};
use super::{Shown, ease, hazards};
use crate::sim::foes::Foe;
use crate::sim::map::THRESHOLD;
use crate::terms::*;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Camera, Canvas, Layer};
use std::collections::{HashMap, VecDeque};

/// Only this many, the nearest in view, have limbs.
const DETAILED: usize = 28;
const MOST_CORPSES: usize = 10;
const CORPSE_SECONDS: f32 = 4.5;
/// An enemy is drawn striding out of the passage for this long after it has appeared inside the door.
const ENTRANCE_SECONDS: f32 = 0.55;
const RADIANS_PER_METRE: f32 = 3.1;
const HIT_FLASH: Color = Color::hex(0x582c22);

/// When things last happened to one enemy, by the view's clock.
#[derive(Clone, Copy)]
struct Memory {
    hit: f32,
    attacked: f32,
    special: bool,
    /// From where it appeared back into the passage, if it came by a door.
    passage: Vec3,
    steps: i32,
    muzzle: Option<Vec3>,
}

impl Default for Memory {
    fn default() -> Self {
        Self { hit: -9.0, attacked: -9.0, special: false, passage: Vec3::ZERO, steps: 0, muzzle: None }
    }
}

struct Corpse {
    kind: Name,
    position: Vec3,
    facing: f32,
    push: Vec3,
    headless: bool,
    since: f32,
}

#[derive(Default)]
pub struct Crowd {
    memories: HashMap<ActorId, Memory>,
    corpses: VecDeque<Corpse>,
    next_growl: f32,
    rng: Rng,
}

impl Crowd {
    /// Where an enemy's weapon was last drawn.
    pub fn muzzle(&self, id: ActorId) -> Option<Vec3> {
        self.memories.get(&id)?.muzzle
    }

    pub fn notice(&mut self, shown: &Shown, event: &Event) {
        if event.kind == KILLED {
            let undead = matches!(wardrobe::body(shown.content, event.detail), Body::Zombie | Body::Rusher);
            let facing = event.stats.get(FACING) as f32;
            let backwards = -Actor { facing, ..Actor::default() }.forward();
            let push = event.direction.with_y(0.0).normalize_or(backwards);
            let headless = undead && event.stats.get(HEAD) > 0.0;
            self.corpses.push_front(Corpse {
                kind: event.detail,
                position: event.position,
                facing,
                push,
                headless,
                since: shown.now,
            });
            self.corpses.truncate(MOST_CORPSES);
        } else if event.kind == HIT {
            self.memories.entry(event.target).or_default().hit = shown.now;
        } else if let Some(foe) =
            shown.fight.foe(event.source).filter(|_| event.kind == ATTACKED || event.kind == WARNED)
        {
            let memory = self.memories.entry(event.source).or_default();
            memory.special = event.subject != wardrobe::field(shown.content, foe.body.kind, WEAPON);
            memory.attacked = if event.kind == ATTACKED { shown.now } else { memory.attacked };
        } else if event.kind == SPAWNED {
            let map = &shown.fight.map;
            let door = map
                .layout
                .doors
                .iter()
                .find(|door| map.entrance(door) == event.position && shown.fight.rounds.fighting);
            self.memories.entry(event.target).or_default().passage =
                door.map_or(Vec3::ZERO, |door| map.inward(door) * -(THRESHOLD + 1.0));
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, wardrobe: &mut Wardrobe, shown: &Shown, camera: &Camera) {
        let fight = shown.fight;
        self.memories.retain(|id, _| fight.foe(*id).is_some());
        let in_view =
            |foe: &&Foe| (foe.body.position - camera.position).dot(camera.forward()) > -3.0 || foe.assault.is_some();
        let mut seen: Vec<&Foe> = fight.foes.iter().filter(in_view).collect();
        if seen.len() > DETAILED {
            let distance = |foe: &Foe| foe.body.position.distance_squared(camera.position);
            seen.select_nth_unstable_by(DETAILED, |a, b| distance(a).total_cmp(&distance(b)));
        }
        let blot = canvas.mesh("survivors:blot", || Model::ring(0.0, 1.0, 10, Color::WHITE).unlit());
        for (rank, foe) in seen.into_iter().enumerate() {
            let costume = wardrobe.costume(canvas, shown.content, foe.body.kind);
            let at = foe.last_position.lerp(foe.body.position, shown.blend);
            if rank >= DETAILED {
                let sway = Quat::from_rotation_z((foe.stride * RADIANS_PER_METRE).sin() * 0.06);
                let root = Instance::at(at).yaw(foe.body.facing).turn(sway).scale(foe.size()).tint(costume.tint);
                canvas.draw_in(Layer::Ground, costume.statue.unwrap_or(costume.distant), root);
                continue;
            }
            let memory = self.memories.entry(foe.body.id).or_default();
            let entering = (1.0 - (foe.age as f32 + shown.blend) * TICK / ENTRANCE_SECONDS).max(0.0);
            let at = at + memory.passage * entering * entering;
            let motion = motion(foe, memory, shown);
            let muzzle =
                puppet::draw(canvas, &costume, Instance::at(at).yaw(foe.body.facing).scale(foe.size()), &motion);
            memory.muzzle = Some(muzzle);
            if !shown.shadows {
                let shadow = Instance::at(at.with_y(0.03)).scale(foe.body.radius * 1.15).tint(Color::BLACK.fade(0.28));
                canvas.draw_in(Layer::Clear, blot, shadow);
            }
            warn(canvas, shown, foe, &motion, muzzle);
            let gun = costume.weapon.is_some_and(|it| !matches!(it.arm, Arm::Grenade | Arm::Hammer | Arm::Knife));
            if gun && shown.now - memory.attacked < 0.06 {
                let flash = canvas.mesh("survivors:flash", guns::flash);
                let roll = Quat::from_rotation_z(memory.attacked * 90.0);
                canvas.draw_in(Layer::Glow, flash, Instance::at(muzzle).yaw(foe.body.facing).turn(roll).scale(0.7));
            }
        }
        self.draw_corpses(canvas, wardrobe, shown);
        self.sound(canvas, shown, camera);
    }

    fn draw_corpses(&mut self, canvas: &mut Canvas, wardrobe: &mut Wardrobe, shown: &Shown) {
        self.corpses.retain(|corpse| shown.now - corpse.since < CORPSE_SECONDS);
        for corpse in &self.corpses {
            let (age, size) = (shown.now - corpse.since, wardrobe::stat(shown.content, corpse.kind, SIZE).max(0.3));
            let part = (age / (0.42 * size)).min(1.0);
            let rebound = ((age - 0.42 * size) * 12.0).clamp(0.0, std::f32::consts::PI).sin() * 0.09;
            let tip = Quat::from_axis_angle(Vec3::Y.cross(corpse.push), (part * (0.4 + 0.6 * part)) * 1.53 - rebound);
            let slid = shown.fight.map.arena.slide(corpse.position, corpse.push * 0.5 * ease(part));
            let height = 0.12 * part * size - (age - CORPSE_SECONDS + 1.0).max(0.0) * 0.6 * size;
            let root = Instance::at(slid.with_y(height)).turn(tip).yaw(corpse.facing).scale(size);
            let glow = Some(Color::BLACK.mix(HIT_FLASH, (1.0 - age / 0.1).max(0.0)));
            let motion =
                Motion { limp: ease(part), flinch: 1.0 - part, headless: corpse.headless, glow, ..Motion::default() };
            let costume = wardrobe.costume(canvas, shown.content, corpse.kind);
            puppet::draw(canvas, &costume, root, &motion);
        }
    }

    /// Steps and voices, so that what is behind the player is heard before it is felt.
    fn sound(&mut self, canvas: &mut Canvas, shown: &Shown, camera: &Camera) {
        let near =
            || shown.fight.foes.iter().filter(|foe| foe.body.position.distance(camera.position) < 11.0 * foe.size());
        for foe in near().take(8) {
            let steps = (foe.stride * RADIANS_PER_METRE / foe.size() / std::f32::consts::PI) as i32;
            if std::mem::replace(&mut self.memories.entry(foe.body.id).or_default().steps, steps) == steps - 1 {
                let heavy = matches!(wardrobe::body(shown.content, foe.body.kind), Body::Heavy | Body::Boss);
                let cue = if heavy { Cue::Stomp } else { Cue::Step };
                cue.play(canvas).at(foe.body.position).volume(0.6).pitch(self.rng.range(0.7, 0.9));
            }
        }
        if shown.now > self.next_growl {
            self.next_growl = shown.now + self.rng.range(0.9, 2.2);
            let near: Vec<&Foe> = near().collect();
            if let Some(foe) = self.rng.pick(&near).copied().or(self.rng.pick(&shown.fight.foes)) {
                voice(canvas, shown.content, foe.body.kind)
                    .at(foe.muzzle())
                    .volume(0.55)
                    .pitch(self.rng.range(0.88, 1.12));
            }
        }
    }
}

fn motion(foe: &Foe, memory: &Memory, shown: &Shown) -> Motion {
    let fading = |since: f32, seconds: f32| (1.0 - (shown.now - since) / seconds).max(0.0);
    let wind_up =
        foe.assault.as_ref().map_or(0.0, |it| ((it.elapsed as f32 + shown.blend) / it.wind_up as f32).min(1.0));
    let ailing = [(BURN, 0x702800), (SLOW, 0x103858), (STUN, 0x484010)]
        .into_iter()
        .find(|(it, _)| foe.statuses.find(*it).is_some());
    let glow = ailing.map_or(Color::BLACK, |(_, color)| Color::hex(color));
    let moved = (foe.body.position - foe.last_position) / TICK;
    Motion {
        gait: foe.stride * RADIANS_PER_METRE / foe.size(),
        travel: Quat::from_rotation_y(-foe.body.facing) * moved.clamp_length_max(foe.body.velocity.length()) / 3.2,
        time: shown.now + foe.body.id.0 as f32 * 1.7,
        wind_up,
        follow_through: fading(memory.attacked, 0.4),
        special: memory.special,
        flinch: fading(memory.hit, 0.22) * (1.4 - foe.figures.get(POISE) as f32),
        glow: Some(glow.mix(HIT_FLASH, fading(memory.hit, 0.09))),
        ..Motion::default()
    }
}

/// A glint on a muzzle, a marksman's beam, or the ring that a hammer will fill.
fn warn(canvas: &mut Canvas, shown: &Shown, foe: &Foe, motion: &Motion, muzzle: Vec3) {
    let Some(assault) = foe.assault.as_ref().filter(|assault| assault.fired == 0) else { return };
    let (arm, fight) = (wardrobe::arm(shown.content, assault.weapon), shown.fight);
    let eye = fight.player.eye();
    match arm {
        Arm::Claws | Arm::Knife => {}
        Arm::Hammer => hazards::ring(
            canvas,
            foe.body.position,
            wardrobe::stat(shown.content, assault.weapon, RADIUS),
            motion.wind_up,
        ),
        _ => {
            let star = canvas.mesh("survivors:glint", || {
                let ray = Model::cone(0.09, 0.0, 1.0, 3, Color::WHITE).at(Vec3::Y * 0.5);
                Model::of((0..4).map(|turn| ray.clone().rolled(turn as f32 * 1.571)))
                    .and(Model::ball(0.24, 6, Color::WHITE))
                    .unlit()
            });
            // It grows with distance, to stay readable across the map.
            let size = (0.12 + muzzle.distance(eye) * 0.022) * (0.4 + 0.6 * motion.wind_up);
            let glint =
                Instance::at(muzzle).yaw(foe.body.facing).turn(Quat::from_rotation_z(motion.wind_up * 1.5)).scale(size);
            canvas.draw_in(
                Layer::Glow,
                star,
                glint.tint(EMBER.mix(Color::hex(0xffe9b0), motion.wind_up * motion.wind_up)),
            );
        }
    }
    if arm == Arm::Sniper {
        // Aimed under the eyes: a beam straight into the camera would be a dot.
        let direction = (eye - Vec3::Y * 0.3 - muzzle).normalize_or(Vec3::Z);
        let length = muzzle.distance(eye);
        let length = fight.map.arena.cast(muzzle, direction, length).map_or(length, |wall| wall.distance);
        let blink = if motion.wind_up > 0.72 && (shown.now * 14.0).fract() < 0.5 {
            Color::hex(0xffd0c0)
        } else {
            Color::hex(0xff1808)
        };
        // It narrows towards the player, and so looks as wide all the way.
        let width = (0.01 + length * 0.0025) * (0.6 + motion.wind_up * 0.6);
        let beam = Instance::between(muzzle, muzzle + direction * length, width);
        let bar = canvas.mesh("survivors:beam", || Model::cone(0.7, 0.03, 1.0, 4, Color::WHITE).along_z().unlit());
        canvas.draw_in(Layer::Clear, bar, beam.tint(blink.fade(0.8)));
    }
}
