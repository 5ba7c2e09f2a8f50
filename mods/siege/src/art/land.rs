//! All that lies outside the rooms: the ground that the dead come over, woods, and hills.

use super::shapes::*;
use crate::site::{Site, outside};
use crate::windows::LANE;
use cabinet_sdk::prelude::*;
use std::f32::consts::TAU;

/// The ground is made of strips this wide, which the rooms' edges lie between.
const CELL: f32 = 2.0;
const NEAR: i32 = 26;

fn bough(from: Vec3, along: Vec3, radius: f32, forks: u32, rng: &mut Rng) -> Model {
    let (to, bark) = (from + along, Color::hex(0x40342c));
    let turn = Quat::from_rotation_arc(Vec3::Y, along.normalize());
    let limb =
        Model::cone(radius, if forks == 0 { 0.0 } else { radius * 0.62 }, along.length(), 3 + forks.min(2), bark);
    let twigs = row(if forks == 0 { 0 } else { 2 + forks % 2 }, |_| {
        let way = (along.normalize() + rng.cone(Vec3::Y, 1.7) * 0.9).normalize_or(Vec3::Y);
        bough(to - along * 0.04, way * along.length() * rng.range(0.6, 0.85), radius * 0.58, forks - 1, rng)
    });
    limb.turned(turn).at(from.midpoint(to)).and(twigs)
}

pub fn dead_tree(rng: &mut Rng) -> Model {
    bough(Vec3::ZERO, vec3(0.2, 2.8, 0.0), 0.42, 3, rng)
}

pub fn pine(rng: &mut Rng, snowy: bool) -> Model {
    let green = Color::hex(0x2c4434).shade(rng.range(0.8, 1.2));
    let tiers = row(3, |tier| {
        let cone = Model::cone(2.5 - tier * 0.6, 0.0, 4.2, 5, green);
        cone.painted(|at, color| if snowy && at.y > 0.0 { SNOW } else { color })
            .yawed(tier)
            .at(Vec3::Y * (4.8 + tier * 2.2))
    });
    tiers.and(Model::cylinder(0.32, 3.0, 4, DARK_OAK).at(Vec3::Y * 1.5))
}

fn is_snowy(site: &Site) -> bool {
    site.entry.name("land").as_str() == "snow"
}

pub fn ground(site: &Site) -> Model {
    let (earth, other) = if is_snowy(site) {
        (SNOW.shade(0.92), Color::hex(0xa8b8cc))
    } else {
        (Color::hex(0x505c38), Color::hex(0x5a4c34))
    };
    let mut strips = Vec::new();
    for z in (-NEAR..NEAR).map(|line| (line as f32 + 0.5) * CELL) {
        let cells: Vec<f32> = (-NEAR..NEAR)
            .map(|it| (it as f32 + 0.5) * CELL)
            .filter(|x| site.room_at(vec3(*x, 0.0, z)).is_none())
            .collect();
        for run in cells.chunk_by(|a, b| b - a == CELL && (a / 12.0).floor() == (b / 12.0).floor()) {
            let middle = vec3(run[0].midpoint(run[run.len() - 1]), -0.01, z);
            strips.push(Model::tile(vec2(run.len() as f32 * CELL, CELL) + 0.02, earth).at(middle));
        }
    }
    let beyond = Model::ring(NEAR as f32 * CELL, 300.0, 12, earth).at(Vec3::Y * -0.1);
    Model::of(strips).painted(|at, color| color.mix(other, 0.4 + mottle(at * 0.5) * 0.4)).and(beyond)
}

/// Trees and stones in one quarter of the compass, and the hills behind them.
pub fn country(site: &Site, quarter: u32) -> Model {
    let (snowy, mut rng) = (is_snowy(site), Rng::new(quarter.into()));
    let bearing = |part: f32| Quat::from_rotation_y((quarter as f32 + part) * TAU / 4.0) * Vec3::X;
    let from_rooms = |at: Vec3| site.layout.rooms.iter().map(|room| outside(room.area, at)).fold(f32::MAX, f32::min);
    let woods = row(12, |it| {
        let (way, depth) = (bearing((it + rng.unit()) / 12.0), LANE + rng.range(3.0, 16.0));
        let at = (0..90)
            .rev()
            .map(|step| way * step as f32)
            .take_while(|at| from_rooms(*at) > depth)
            .last()
            .unwrap_or(way * 90.0);
        let tree = if snowy || it % 4.0 > 0.0 {
            pine(&mut rng, snowy)
        } else {
            bough(Vec3::ZERO, Vec3::Y * 4.4, 0.5, 2, &mut rng)
        };
        tree.scaled(rng.range(0.9, 1.5)).at(at)
    });
    let hills = row(5, |it| {
        let (radius, height) = (rng.range(45.0, 70.0), rng.range(26.0, 42.0) * if snowy { 2.3 } else { 1.0 });
        let rock = Color::hex(if snowy { 0x586478 } else { 0x3c4840 });
        let peak = Model::lathe(
            &[(radius, 0.0), (radius * 0.5, height * 0.55), (radius * if snowy { 0.02 } else { 0.16 }, height)],
            6,
            rock,
        );
        let peak = peak.painted(|at, color| if snowy && at.y > 1.0 { color.mix(SNOW, at.y / height) } else { color });
        peak.yawed(rng.unit() * TAU).at(bearing((it + 0.5) / 5.0) * rng.range(150.0, 175.0))
    });
    let is_here = |at: Vec3| at.normalize_or_zero().dot(bearing(0.5)) >= 0.707;
    let lanes = site.windows.iter().filter(|window| is_here(window.at)).map(|window| {
        row(2, |it| {
            let at =
                window.at + window.outward * rng.range(3.5, 6.0) + window.outward.cross(Vec3::Y) * (it * 4.0 - 2.0);
            let cross =
                stand([0.0; 3], [0.14, 1.5, 0.12], DARK_OAK).and(slab([0.0, 1.1, 0.0], [0.8, 0.14, 0.1], DARK_OAK));
            let thing = if snowy { Model::cone(0.9, 0.3, 1.2, 5, STEEL.shade(0.8)) } else { cross };
            let thing = thing.rolled(rng.range(-0.2, 0.2)).yawed(rng.unit() * TAU).at(at);
            // A lane can run along the wall of the next room.
            if from_rooms(at) > 1.2 { thing } else { Model::default() }
        })
    });
    Model::of([woods, hills, Model::of(lanes)])
}

/// Weeds or drifts at the foot of a court's walls.
pub fn scatter(site: &Site, room: usize, growth: Color) -> Model {
    let (mut rng, room) = (Rng::new(room as u64), &site.layout.rooms[room]);
    row(if growth == SNOW { 20 } else { 36 }, |it| {
        let mut part = vec3(rng.range(-1.0, 1.0), 0.0, rng.range(-1.0, 1.0));
        if growth == SNOW || it % 3.0 > 0.0 {
            part /= part.abs().max_element();
        }
        let at = room.middle() + part * (room.half() - 0.45);
        if site.doorways.iter().any(|door| door.at.distance(at) < 2.6) {
            return Model::default();
        }
        let blade = |turn: f32| {
            both_ways(Model::face(
                &[vec3(-0.04, 0.0, 0.0), vec3(0.04, 0.0, 0.0), vec3(0.0, 0.3 + turn * 0.05, 0.16)],
                growth.shade(1.2),
            ))
            .yawed(turn * 1.7)
        };
        let thing =
            if growth == SNOW { Model::cone(1.0, 0.25, 0.3, 6, SNOW).at(Vec3::Y * 0.12) } else { row(4, blade) };
        thing.scaled(rng.range(0.6, 1.2)).yawed(rng.unit() * TAU).at(at)
    })
}
