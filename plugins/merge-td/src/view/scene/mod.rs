//! The 3D picture.

mod effects;
mod landscape;
mod markers;
mod units;

pub use effects::Effects;
pub use markers::{ghost, highlight, range};

use super::models::Look;
use crate::sim::Defense;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Canvas, MeshId};
use std::collections::HashMap;

/// What drawing needs in one frame.
pub struct Studio<'a> {
    pub canvas: &'a mut Canvas,
    pub content: Content,
    pub meshes: &'a mut HashMap<Look, MeshId>,
    pub blend: f32,
    /// Seconds of the run, blended.
    pub time: f32,
    /// The preset casts none, so things need a patch of shade to stand on.
    pub shadowless: bool,
}

impl Studio<'_> {
    pub fn draw(&mut self, sim: &Defense, run: &Run, effects: &Effects, lifted: ActorId) {
        landscape::draw(self, sim);
        units::towers(self, sim, effects, lifted);
        units::enemies(self, sim, effects);
        units::ordnance(self, sim);
        units::pickups(self, run);
    }

    fn mesh(&mut self, look: Look) -> MeshId {
        *self.meshes.entry(look).or_insert_with(|| look.mesh(self.canvas, self.content))
    }
}

/// Level, white, and of radius 1.
fn disc(canvas: &mut Canvas) -> MeshId {
    canvas.mesh("merge-td:disc", || Model::ring(0.0, 1.0, 40, Color::WHITE).unlit())
}

fn blot(canvas: &mut Canvas) -> MeshId {
    canvas.mesh("merge-td:blot", || Model::ring(0.0, 1.0, 8, Color::WHITE).unlit())
}

fn hoop(canvas: &mut Canvas) -> MeshId {
    canvas.mesh("merge-td:hoop", || Model::ring(0.88, 1.0, 28, Color::WHITE).unlit())
}

fn cube(canvas: &mut Canvas) -> MeshId {
    canvas.mesh("merge-td:cube", || Model::cuboid(Vec3::ONE, Color::WHITE))
}
