//! Every model, built in code under the name that content gives it.

mod enemies;
pub mod props;
mod towers;

use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Canvas, MeshId};

use crate::sim::terms::*;
use crate::sim::{Tiers, Tower, upgrades_on};

const IRON: Color = Color::hex(0x3d4452);
const STEEL: Color = Color::hex(0xaab4c4);
const WOOD: Color = Color::hex(0x9a6437);
const BRASS: Color = Color::hex(0xf2bb45);
const BONE: Color = Color::hex(0xfff4dc);
const INK: Color = Color::hex(0x1b1826);

/// A tower or an enemy as it should be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub model: Name,
    /// From 0 at tier 3 to 3 at tier 6.
    pub grade: u8,
    /// The entry, whose colour a stand-in takes.
    pub entry: Name,
}

impl Look {
    pub fn of(content: Content, entry: Name) -> Self {
        Self { model: content.get(entry).map_or(Name::NONE, |entry| entry.name(MODEL)), grade: 0, entry }
    }

    /// The model of its highest upgrade that has one, or else of its main path, or else of its weapon.
    pub fn of_tower(content: Content, tower: &Tower) -> Self {
        let plain = Self::of(content, tower.weapon);
        let (path, tier) = tower.tiers.main();
        let model = |id: &Name| content.get(*id).map(|entry| entry.name(MODEL)).filter(Name::is_some);
        let of_upgrade = upgrades_on(content, tower.weapon, path).iter().take(tier.into()).rev().find_map(model);
        let path = content.get(tower.weapon).and_then(|weapon| weapon.names(PATHS).get(path));
        let model = of_upgrade.or(path.filter(|_| tier > Tiers::SIDE).and_then(model)).unwrap_or(plain.model);
        Self { model, grade: tier.saturating_sub(Tiers::SIDE + 1).min(3), ..plain }
    }

    pub fn mesh(self, canvas: &mut Canvas, content: Content) -> MeshId {
        let own = || format!("{}/{}/{}", self.entry, self.model, self.grade);
        canvas.find_mesh(self.model).unwrap_or_else(|| canvas.mesh(&own(), || self.build(content)))
    }

    /// The game's own model of that name, or a stand-in.
    pub fn build(self, content: Content) -> Model {
        let (entry, color) = (content.get(self.entry), color_of(content, self.entry));
        let name = self.model.as_str().strip_prefix("merge-td:").unwrap_or_default();
        match entry.filter(|entry| entry.kind() == ENEMY) {
            Some(enemy) => enemies::build(name, color).scaled(enemy.stat(RADIUS) as f32 * enemies::SIZE),
            None => towers::build(name, self.grade.into(), color),
        }
    }
}

/// An entry's `color`.
pub fn color_of(content: Content, id: Name) -> Color {
    color_field(content, id, COLOR, 0xffd9a0)
}

pub fn color_field(content: Content, id: Name, field: impl Into<Name>, otherwise: u32) -> Color {
    content.get(id).and_then(|entry| Color::parse(entry.name(field).as_str())).unwrap_or(Color::hex(otherwise))
}

/// The rank of a level, and how many levels past it that is.
pub fn rank(content: Content, level: u32) -> (Name, u32) {
    let last = content.of_kind(RANK).zip(1..=level).last();
    last.map_or((Name::NONE, level), |(rank, own)| (rank.id(), level - own))
}

pub fn rank_color(content: Content, level: u32) -> Color {
    color_of(content, rank(content, level).0)
}

/// A box of this width, height and depth, standing on `foot`.
fn block(size: [f32; 3], foot: [f32; 3], color: Color) -> Model {
    Model::cuboid(size.into(), color).at(Vec3::from(foot) + Vec3::Y * size[1] / 2.0)
}

/// An upright cylinder or cone, standing on `foot`.
fn post(radii: [f32; 2], height: f32, foot: [f32; 3], color: Color) -> Model {
    Model::cone(radii[0], radii[1], height, 6, color).at(Vec3::from(foot) + Vec3::Y * height / 2.0)
}

fn orb(radius: f32, centre: [f32; 3], color: Color) -> Model {
    Model::ball(radius, 6, color).at(centre.into())
}

/// A four-sided point from `base` to `tip`.
fn spike(radius: f32, base: [f32; 3], tip: [f32; 3], color: Color) -> Model {
    let (base, tip) = (Vec3::from(base), Vec3::from(tip));
    let turn = Quat::from_rotation_arc(Vec3::Y, (tip - base).normalize_or(Vec3::Y));
    Model::cone(radius, 0.0, base.distance(tip), 4, color).turned(turn).at(base.midpoint(tip))
}

/// Pointed at both ends, standing on the origin.
fn crystal(radius: f32, height: f32, color: Color) -> Model {
    let shape = Model::lathe(&[(radius * 0.4, 0.0), (radius, height * 0.55), (0.0, height)], 5, color);
    shape.painted(|at, color| color.mix(Color::WHITE, (at.y / height).powi(2) * 0.8))
}
