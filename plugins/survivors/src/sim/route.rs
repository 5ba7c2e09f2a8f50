//! Shortest ways round props, which bend only at their corners.

use super::arena::Arena;
use super::map::{ground, plan};
use cabinet_sdk::prelude::*;
use pathfinding::prelude::dijkstra_all;
use std::cell::OnceCell;

/// How wide a way swings round a corner, where there is room.
const BERTH: f32 = 0.2;
/// A corner this near has been reached.
const REACHED: f32 = 0.05;

/// The corners that can be stood on, and the length of the way between each two.
#[derive(Debug, Default)]
pub struct Corners {
    places: Vec<Vec2>,
    lengths: Vec<Vec<f32>>,
}

impl Corners {
    pub fn of(arena: &Arena) -> Self {
        let mut places = Vec::new();
        for print in &arena.footprints {
            for way in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
                let corner = Vec2::select(way.cmplt(Vec2::ZERO), print.min, print.max);
                places.extend([corner + way * BERTH, corner].into_iter().find(|at| arena.is_free(ground(*at))));
            }
        }
        let millimetres = |from: &Vec2| -> Vec<(usize, u32)> {
            let open = places.iter().enumerate().filter(|(_, to)| arena.is_walkable(*from, **to));
            open.map(|(index, to)| (index, (from.distance(*to) * 1000.0).ceil() as u32)).collect()
        };
        let links: Vec<_> = places.iter().map(millimetres).collect();
        let lengths_from = |start: usize| {
            let found = dijkstra_all(&start, |corner| links[*corner].iter().copied());
            let length = |end| found.get(&end).map_or(f32::INFINITY, |(_, length)| *length as f32 / 1000.0);
            (0..places.len()).map(|end| if end == start { 0.0 } else { length(end) }).collect()
        };
        Self { lengths: (0..places.len()).map(lengths_from).collect(), places }
    }
}

/// The ways from anywhere to one goal.
pub struct Route<'a> {
    arena: &'a Arena,
    goal: Vec2,
    /// From each corner; worked out only once someone has no straight way.
    remaining: OnceCell<Vec<f32>>,
}

/// The first leg of a way.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub direction: Vec3,
    /// The length of the whole way.
    pub length: f32,
}

impl<'a> Route<'a> {
    pub(super) fn new(arena: &'a Arena, goal: Vec2) -> Self {
        Self { arena, goal, remaining: OnceCell::new() }
    }

    /// Which way to go from `from`, unless it is walled off.
    pub fn step(&self, from: Vec3) -> Option<Step> {
        let from = plan(from);
        let toward = |to: Vec2, length| Step { direction: ground(to - from).normalize_or_zero(), length };
        if self.arena.is_walkable(from, self.goal) {
            return Some(toward(self.goal, from.distance(self.goal)));
        }
        let (mut best, mut shortest) = (None, f32::INFINITY);
        for (corner, remaining) in self.arena.corners.places.iter().zip(self.remaining()) {
            let leg = from.distance(*corner);
            if leg + remaining < shortest && leg > REACHED && self.arena.is_walkable(from, *corner) {
                (best, shortest) = (Some(*corner), leg + remaining);
            }
        }
        best.map(|corner| toward(corner, shortest))
    }

    fn remaining(&self) -> &[f32] {
        self.remaining.get_or_init(|| {
            let Corners { places, lengths } = &self.arena.corners;
            let mut remaining = vec![f32::INFINITY; places.len()];
            for (last, lengths) in places.iter().zip(lengths) {
                if self.arena.is_walkable(*last, self.goal) {
                    let leg = last.distance(self.goal);
                    remaining.iter_mut().zip(lengths).for_each(|(best, length)| *best = best.min(length + leg));
                }
            }
            remaining
        })
    }
}
