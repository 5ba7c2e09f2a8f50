//! A map as content files describe it, and what makes one unplayable.

use super::arena::{Arena, Block};
use crate::terms::*;
use cabinet_sdk::prelude::*;
use serde::Deserialize;

const MOST_PROPS: usize = 100;
const MOST_DOORS: usize = 8;
const MOST_COUNTERS: usize = 16;
/// How far inside its door an enemy enters.
pub const THRESHOLD: f32 = 2.0;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Layout {
    pub start: Vec2,
    pub doors: Vec<Door>,
    pub props: Vec<Props>,
    pub counters: Vec<Counter>,
    pub scenery: Scenery,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub at: Vec2,
    pub width: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PropLook {
    Container,
    #[default]
    Crate,
    Barrier,
    Sandbags,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Props {
    #[serde(default)]
    pub look: PropLook,
    #[serde(default)]
    pub model: Name,
    pub size: Vec3,
    pub at: Vec<Vec2>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub at: Vec2,
    pub size: Vec3,
    #[serde(default)]
    pub sells: Name,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenery {
    pub ground: Color,
    pub walls: Color,
    pub sky: Color,
    pub haze: Color,
    pub sun: Color,
    pub armory: Option<[f32; 4]>,
}

impl Default for Scenery {
    fn default() -> Self {
        let [ground, walls, sky, haze, sun] = [0xb09c74, 0xa6a293, 0x4a7cb4, 0xe9d3ac, 0xffe6bc].map(Color::hex);
        Self { ground, walls, sky, haze, sun, armory: None }
    }
}

/// A point of the floor plan, in the world.
pub fn ground(at: Vec2) -> Vec3 {
    vec3(at.x, 0.0, at.y)
}

/// A point of the world, on the floor plan.
pub fn plan(at: Vec3) -> Vec2 {
    vec2(at.x, at.z)
}

impl Counter {
    /// The way that its long side faces: towards the middle of the map.
    pub fn front(&self) -> Vec3 {
        if self.size.x <= self.size.z { Vec3::X * -self.at.x.signum() } else { Vec3::Z * -self.at.y.signum() }
    }

    pub fn length(&self) -> f32 {
        self.size.x.max(self.size.z)
    }

    pub fn depth(&self) -> f32 {
        self.size.x.min(self.size.z)
    }

    /// Where a customer stands.
    pub fn stand(&self) -> Vec3 {
        ground(self.at) + self.front() * (self.depth() / 2.0 + 0.8)
    }
}

/// All that stays the same during a run.
#[derive(Debug, Default)]
pub struct Map {
    pub layout: Layout,
    pub arena: Arena,
    pub shop: Name,
    pub victory: u32,
    pub intermission: u32,
    pub soldier: Stats,
    pub guns: &'static [Name],
    pub knife: Name,
}

impl Map {
    /// The maps that can be played, with the default first.
    pub fn all(content: Content) -> Vec<&'static Entry> {
        let mut maps: Vec<_> = content.of_kind(MAP).filter(|map| map.stat(PRIORITY) > 0.0).collect();
        maps.sort_by(|a, b| a.stat(PRIORITY).total_cmp(&b.stat(PRIORITY)));
        maps.reverse();
        maps
    }

    /// The map `id`, or the default if that is gone, with its id.
    pub fn or_default(content: Content, id: Name) -> (Name, Self) {
        let entry = content.get(id).filter(|map| map.kind() == MAP).or_else(|| Self::all(content).first().copied());
        // `Game::check` has read every map already.
        entry.and_then(|entry| Some((entry.id(), Self::read(content, entry).ok()?))).unwrap_or_default()
    }

    pub fn read(content: Content, entry: &Entry) -> Result<Self, ContentError> {
        let layout: Layout = entry.parse()?;
        let half = vec2(entry.stat("width") as f32, entry.stat("depth") as f32) / 2.0;
        let props = layout.props.iter().flat_map(|group| group.at.iter().map(|at| (*at, group.size)));
        for (what, count, least, most) in [
            ("boxes in `props`", props.clone().count(), 0, MOST_PROPS),
            ("`doors`", layout.doors.len(), 1, MOST_DOORS),
            ("`counters`", layout.counters.len(), 1, MOST_COUNTERS),
        ] {
            if !(least..=most).contains(&count) {
                return Err(entry.error(format!("it has {count} {what}; give it from {least} to {most}")));
            }
        }
        let mut blocks = Vec::new();
        for (at, size) in props.chain(layout.counters.iter().map(|counter| (counter.at, counter.size))) {
            if !(size.cmpge(Vec3::splat(0.2)).all() && size.cmple(Vec3::splat(200.0)).all()) {
                return Err(entry.error(format!("the box at {at} has the size {size}; make each side 0.2 to 200 m")));
            }
            if !at.abs().cmple(half).all() {
                return Err(entry.error(format!("the box at {at} is outside the walls; keep it within ±{half}")));
            }
            blocks.push(Block::standing(at, size));
        }
        let soldier = content.get(entry.name("soldier")).ok_or_else(|| entry.error("it needs a `soldier`"))?;
        let map = Self {
            arena: Arena::new(half, entry.stat("wall") as f32, blocks),
            layout,
            shop: entry.name(SHOP),
            victory: entry.stat("victory") as u32,
            intermission: ticks(entry.stat("intermission")),
            soldier: soldier.stats().clone(),
            guns: soldier.names("guns"),
            knife: soldier.name("knife"),
        };
        map.check_places(content).map_err(|cause| entry.error(cause))?;
        Ok(map)
    }

    fn check_places(&self, content: Content) -> Result<(), String> {
        let start = ground(self.layout.start);
        if !self.arena.is_free(start) {
            return Err(format!("`start` {} is in a prop or a wall; move it to open ground", self.layout.start));
        }
        let route = self.arena.route_to(start);
        let reachable = |at: Vec3| self.arena.is_free(at) && route.step(at).is_some();
        for door in &self.layout.doors {
            let gap = (self.arena.half - door.at.abs()).min_element();
            if !(gap.abs() < 0.01 && (1.0..=20.0).contains(&door.width)) {
                return Err(format!("the door at {} must lie on a wall, and be 1 to 20 m wide", door.at));
            }
            if !reachable(self.entrance(door)) {
                return Err(format!("no way leads from the door at {} to `start`; leave gaps of 1 m", door.at));
            }
        }
        for counter in &self.layout.counters {
            if !reachable(counter.stand()) {
                return Err(format!("no way leads to the front of the counter at {}; leave gaps of 1 m", counter.at));
            }
            if counter.sells.is_some() && content.get(counter.sells).is_none() {
                return Err(format!("a counter sells `{}`, which does not exist; give a whole id", counter.sells));
            }
        }
        Ok(())
    }

    /// The way into the arena from a door.
    pub fn inward(&self, door: &Door) -> Vec3 {
        let gap = self.arena.half - door.at.abs();
        if gap.x < gap.y { Vec3::X * -door.at.x.signum() } else { Vec3::Z * -door.at.y.signum() }
    }

    /// Where a door's enemies appear.
    pub fn entrance(&self, door: &Door) -> Vec3 {
        ground(door.at) + self.inward(door) * THRESHOLD
    }

    /// The entrance of the door whose turn it is.
    pub fn nth_entrance(&self, turn: usize) -> Vec3 {
        let doors = &self.layout.doors;
        doors.get(turn % doors.len().max(1)).map_or(Vec3::ZERO, |door| self.entrance(door))
    }
}
