//! Keeping bodies apart.

use super::Fight;
use super::map::{ground, plan};
use cabinet_sdk::prelude::*;

/// No more neighbours than this push on one body, which bounds the work in a crush.
const MOST_NEIGHBOURS: usize = 8;

/// All that pushing reads of a body, so that a huge crowd stays in the cache.
#[derive(Clone, Copy)]
struct Disc {
    at: Vec2,
    radius: f32,
    id: ActorId,
}

impl Disc {
    fn of(body: &Actor) -> Self {
        Self { at: plan(body.position), radius: body.radius, id: body.id }
    }

    /// How far `other` pushes it, if they overlap.
    fn pushed_by(self, other: Self) -> Option<Vec2> {
        let apart = self.at - other.at;
        let overlap = self.radius + other.radius - apart.length();
        (overlap > 0.0 && self.id != other.id).then(|| {
            let either_way = if self.id < other.id { Vec2::X } else { Vec2::NEG_X };
            apart.normalize_or(either_way) * overlap
        })
    }
}

impl Fight {
    /// Pushes apart bodies that overlap. The player gives no ground.
    pub(super) fn part(&mut self) {
        let discs: Vec<Disc> = self.foes.iter().map(|foe| Disc::of(&foe.body)).collect();
        let (player, widest) = (Disc::of(&self.player.body), discs.iter().map(|disc| disc.radius).fold(0.0, f32::max));
        self.grid.rebuild(1.0, discs.iter().map(|disc| ground(disc.at)));
        for (disc, foe) in discs.iter().zip(&mut self.foes) {
            let near = self.grid.within(ground(disc.at), disc.radius + widest);
            let crowd: Vec2 = near.filter_map(|other| disc.pushed_by(discs[other])).take(MOST_NEIGHBOURS).sum();
            let push = (crowd * 0.5).clamp_length_max(0.12) + disc.pushed_by(player).unwrap_or_default();
            if push != Vec2::ZERO {
                foe.body.position = self.map.arena.slide(foe.body.position, ground(push));
            }
        }
    }
}
