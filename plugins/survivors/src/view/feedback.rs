//! Turning each event into something seen and heard.

use super::hud::{Banner, Marker};
use super::models::guns::Arm;
use super::sounds::{Cue, voice};
use super::wardrobe::{arm, field, stat};
use super::{Live, Shown};
use crate::sim::map::ground;
use crate::terms::*;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Camera, Canvas};
use cabinet_ui::{format, theme};

/// No more of one frame's events than this make a sound or a spark, so that a huge fight stays a din, not a stall.
const BUDGET: usize = 96;
const BOSS_COLOR: cabinet_ui::egui::Color32 = theme::BAD;

impl Live {
    pub(super) fn react(&mut self, canvas: &mut Canvas, shown: &Shown, camera: &Camera, events: &[Event]) {
        let player = shown.fight.player.body.id;
        let (mut spent, mut ricochets) = (0, 0);
        let mut confirmation = None;
        for event in events {
            self.crowd.notice(shown, event);
            let foreign = event.source != player && event.target != player;
            spent += usize::from(foreign && event.source.is_some());
            if foreign && event.source.is_some() && spent > BUDGET {
                continue;
            }
            if event.kind == HIT && event.target != player {
                confirmation = confirmation.max(self.hit(shown, event));
            } else if event.kind == IMPACT && event.target.is_none() && event.direction != Vec3::ZERO {
                let map = &shown.fight.map;
                let in_doorway = map
                    .layout
                    .doors
                    .iter()
                    .any(|door| ground(door.at).distance(event.position.with_y(0.0)) < door.width / 2.0);
                self.debris.chip(event.position, event.direction, map.layout.scenery.ground.shade(1.2), !in_doorway);
                ricochets += 1;
                if ricochets == 1 {
                    Cue::Ricochet.play(canvas).at(event.position).volume(0.5).pitch(self.rng.range(0.8, 1.2));
                }
            } else {
                self.act(canvas, shown, camera, event);
                self.announce(canvas, shown, event);
            }
        }
        // Eight pellets are one confirmation.
        if let Some(marker) = confirmation {
            self.hud.mark(marker, shown.now);
            let pitch = self.rng.range(0.95, 1.05);
            let cue = if marker.head {
                Cue::Headshot
            } else if marker.armored {
                Cue::Clang
            } else {
                Cue::Hit
            };
            cue.play(canvas).volume(0.6).pitch(pitch);
            if marker.kill {
                Cue::Kill.play(canvas).volume(0.8).pitch(pitch);
            }
        }
    }

    fn hit(&mut self, shown: &Shown, event: &Event) -> Option<Marker> {
        let (kill, head) = (event.stats.get(LETHAL) > 0.0, event.detail == HEAD);
        let armored = event.stats.get(ARMOR) >= 0.5;
        let count = if kill && head {
            22
        } else if kill || head {
            10
        } else {
            4
        };
        self.debris.wound(event.position, shown.fight.player.eye(), count, armored && !kill);
        (event.source == shown.fight.player.body.id).then_some(Marker { kill, head, armored })
    }

    /// Attacks and their ends.
    fn act(&mut self, canvas: &mut Canvas, shown: &Shown, camera: &Camera, event: &Event) {
        let (content, now, kind) = (shown.content, shown.now, event.kind);
        let own = event.source == shown.fight.player.body.id;
        let pitch = self.rng.range(0.95, 1.05);
        if kind == ATTACKED {
            let arm = arm(content, event.subject);
            let sound = Cue::attack(arm).unless(canvas, field(content, event.subject, SOUND)).pitch(pitch);
            if !own {
                sound.at(event.position).volume(1.3);
            } else if event.subject != shown.fight.map.knife {
                sound.volume(0.75);
                let kick = stat(content, event.subject, KICK);
                self.rig.kick(kick, self.rng.range(-0.35, 0.35));
                self.viewmodel.fire(kick, now);
                self.debris.casing(camera);
            }
        } else if kind == TRACER {
            let to = event.position + event.direction * event.amount as f32;
            let from = if own { Some(self.viewmodel.muzzle(camera)) } else { self.crowd.muzzle(event.source) };
            let from = from.filter(|muzzle| muzzle.distance(event.position) < 3.0).unwrap_or(event.position);
            self.debris.tracer(from, to, now);
        } else if kind == WARNED {
            let arm = arm(content, event.subject);
            Cue::warning(arm)
                .play(canvas)
                .at(event.position + Vec3::Y)
                .volume(if arm == Arm::Claws { 1.0 } else { 1.8 })
                .pitch(pitch);
        } else if kind == BLAST {
            let radius = event.stats.get(RADIUS) as f32;
            self.debris.blast(event.position, radius, now);
            self.rig.jolt((radius * 1.5 / event.position.distance(camera.position).max(1.0)).min(1.0));
            Cue::Blast.play(canvas).at(event.position).volume(1.5).pitch(pitch);
        } else if kind == KILLED {
            self.debris.stain(event.position);
            voice(canvas, content, event.detail).at(event.position).volume(0.5).pitch(pitch * 0.75);
        } else if kind == HIT && event.amount > 0.0 {
            let from =
                shown.fight.foe(event.source).map_or(event.position - event.direction * 10.0, |foe| foe.body.position);
            self.hud.hurt(event.source, from, now);
            self.rig.jolt((event.amount as f32 / 40.0).clamp(0.25, 0.9));
            Cue::Hurt.play(canvas).volume(0.8).pitch(pitch);
        } else if kind == RELOADING {
            let (cue, seconds) = Cue::reload(arm(content, event.subject));
            let pace = (seconds / event.amount.max(0.1) as f32).clamp(0.5, 2.5);
            let clip = cue.unless(canvas, field(content, event.subject, "reload-sound")).volume(0.7).pitch(pace).clip;
            if let Some((earlier, _)) = self.reloading.replace((clip, now + event.amount as f32)) {
                canvas.stop(earlier);
            }
        } else if kind == DRY {
            Cue::Dry.play(canvas);
        }
    }

    /// Rounds, arrivals and money.
    fn announce(&mut self, canvas: &mut Canvas, shown: &Shown, event: &Event) {
        let (content, fight, kind) = (shown.content, shown.fight, event.kind);
        let is_boss = |enemy: Name| content.get(enemy).is_some_and(|entry| entry.tags().has(BOSS));
        let mut banner =
            |title, subtitle, color| self.hud.banner = Some(Banner { title, subtitle, color, since: shown.now });
        if kind == ROUND_STARTED || kind == ROUND_ENDED {
            Cue::Door.play(canvas).at(fight.map.nth_entrance(0)).volume(2.0);
        }
        if kind == ROUND_STARTED {
            let boss = fight.rounds.queue.iter().any(|spawn| is_boss(spawn.enemy));
            let subtitle = if boss { tr!(content, "boss-round") } else { String::new() };
            banner(
                tr!(content, "round", round = event.amount),
                subtitle,
                if boss { BOSS_COLOR } else { super::ACCENT },
            );
            Cue::RoundStart.play(canvas).volume(0.7).pitch(if boss { 0.8 } else { 1.0 });
        } else if kind == ROUND_ENDED {
            let bonus = tr!(content, "round-bonus", bonus = format::grouped(event.stats.get(REWARD), shown.language));
            banner(tr!(content, "round-cleared", round = event.amount), bonus, theme::GOOD);
            Cue::RoundEnd.play(canvas).volume(0.7);
        } else if kind == SPAWNED {
            let debut = stat(content, event.subject, FIRST) as u32 == fight.rounds.number && fight.rounds.number > 1;
            if self.met.insert(event.subject) && (debut || is_boss(event.subject)) {
                self.hud.threat = Some((event.subject, shown.now));
            }
            if canvas.frame_mut().sounds.len() < 8 {
                voice(canvas, content, event.subject).at(event.position).volume(if is_boss(event.subject) {
                    3.0
                } else {
                    1.2
                });
            }
        } else if kind == PAY {
            self.hud.earn(event.amount, shown.now);
        } else if kind == BOUGHT {
            Cue::Purchase.play(canvas).volume(0.7);
        } else if kind == REFUSED {
            Cue::Refusal.play(canvas);
        } else if kind == COLLECTED {
            banner(content.name(event.subject), content.description(event.subject), theme::INFO);
            Cue::Pickup.unless(canvas, field(content, event.subject, SOUND));
        }
    }

    /// Sounds that follow a state rather than an event.
    pub(super) fn hum(&mut self, canvas: &mut Canvas, shown: &Shown) {
        let (fight, before) = (shown.fight, shown.now - shown.dt);
        let body = fight.player.body;
        if self.rig.take_footfall() {
            Cue::Step
                .play(canvas)
                .volume(if fight.player.controls.crouch { 0.15 } else { 0.32 })
                .pitch(self.rng.range(0.9, 1.15));
        }
        if body.health > 0.0
            && body.health < body.max_health * 0.35
            && (shown.now * 1.3).floor() > (before * 1.3).floor()
        {
            Cue::Heartbeat.play(canvas);
        }
        if let Some((clip, due)) = self.reloading.take_if(|_| fight.hands.reload.is_none())
            && shown.now < due - 0.1
        {
            canvas.stop(clip);
        }
        let second = fight.countdown().map(|left| left.ceil() as u32);
        if std::mem::replace(&mut self.second, second) != second
            && second.is_some_and(|second| (1..=3).contains(&second))
        {
            Cue::Beep.play(canvas).volume(0.6);
        }
    }
}
