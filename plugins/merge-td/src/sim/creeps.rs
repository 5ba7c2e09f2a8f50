//! Enemies on the road, and their statuses.

use super::terms::*;
use super::{Board, Defense, HUGE};
use cabinet_sdk::game::{Grid, Run};
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

pub const MOST_ENEMIES: usize = 50_000;
/// Below this many enemies, looking at each is quicker than sorting them into a grid.
const CROWD: usize = 96;
// These three keep every enemy moving, so that every run ends.
const STRONGEST_SLOW: f64 = 0.75;
const FREE_TICKS: u64 = 60;
const MOST_PUSHED: f32 = 4.0;
const MOST_DOSES: f64 = 8.0;
/// Burns, poisons and fields hurt once in this many ticks.
pub const PULSE: u32 = 30;
const FLYING_HEIGHT: f32 = 0.55;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Affliction {
    pub status: Name,
    pub strength: f64,
    until: u64,
    source: ActorId,
    weapon: Name,
}

/// What an enemy has beyond its [`Actor`].
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Creep {
    /// Cells along the road.
    pub distance: f32,
    /// How far to the side it walks.
    pub lane: f32,
    pub speed: f64,
    pub armor: f64,
    pub reward: f64,
    pub gems: f64,
    pub lives: f64,
    pub tenacity: f64,
    pub flying: bool,
    pub wave: u32,
    pub afflictions: Vec<Affliction>,
    pub pushed: f32,
    /// It cannot be stunned or frozen before this tick.
    pub free_until: u64,
    /// Killed or leaked. It is removed at the end of the tick.
    pub gone: bool,
}

impl Creep {
    /// The strength of a status, or 0.
    #[inline]
    pub fn status(&self, status: impl Into<Name>) -> f64 {
        let status = status.into();
        self.afflictions.iter().find(|it| it.status == status).map_or(0.0, |it| it.strength)
    }

    pub(super) fn afflict(&mut self, effect: &Effect, now: u64) {
        let &Effect { subject: status, source, detail: weapon, .. } = effect;
        let (mut strength, mut seconds) =
            (effect.amount.clamp(0.0, HUGE), effect.stats.get(SECONDS).clamp(0.0, 3600.0));
        if status == STUN || status == FREEZE {
            if now < self.free_until {
                return;
            }
            (strength, seconds) = (1.0, seconds * (1.0 - self.tenacity));
            self.free_until = now + u64::from(ticks(seconds)) + FREE_TICKS;
        } else if status == SLOW {
            strength = strength.min(STRONGEST_SLOW) * (1.0 - self.tenacity);
        }
        let fresh = Affliction { status, strength, until: now + u64::from(ticks(seconds)), source, weapon };
        match self.afflictions.iter_mut().find(|it| it.status == status) {
            None => self.afflictions.push(fresh),
            Some(old) if status == POISON && strength * MOST_DOSES >= old.strength => {
                let strength = (old.strength + strength).min(strength * MOST_DOSES);
                *old = Affliction { strength, until: fresh.until.max(old.until), ..fresh };
            }
            Some(old) if strength > old.strength || strength == old.strength && fresh.until > old.until => *old = fresh,
            Some(_) => {}
        }
    }

    pub(super) fn push_back(&mut self, cells: f64) {
        let cells = ((cells * (1.0 - self.tenacity)) as f32).min(MOST_PUSHED - self.pushed).min(self.distance).max(0.0);
        self.pushed += cells;
        self.distance -= cells;
    }

    /// The part of its speed that its statuses leave it.
    fn pace(&self) -> f64 {
        self.afflictions.iter().fold(1.0, |pace, it| match it.status {
            status if status == SLOW => pace * (1.0 - it.strength),
            status if status == STUN || status == FREEZE => 0.0,
            _ => pace,
        })
    }

    #[inline]
    pub(super) fn place(&self, body: &mut Actor, board: &Board) {
        let at = board.at(self.distance);
        let height = if self.flying { FLYING_HEIGHT } else { 0.0 };
        body.position = at.position + vec3(-at.heading.z * self.lane, height, at.heading.x * self.lane);
        body.facing = at.facing;
    }
}

/// The enemies of one kind, for one call to their behaviour.
#[derive(Default)]
struct Batch {
    kind: Name,
    crowd: Vec<Actor>,
    indices: Vec<usize>,
    intents: Vec<Intent>,
}

/// Every enemy, in order of id. The two lists run side by side, so that behaviours get the bodies as one slice.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Horde {
    pub bodies: Vec<Actor>,
    pub creeps: Vec<Creep>,
    #[serde(skip)]
    grid: Grid,
    /// How many of the first enemies are in the grid; 0 between ticks.
    #[serde(skip)]
    indexed: usize,
    #[serde(skip)]
    batches: Vec<Batch>,
}

impl Horde {
    pub fn iter(&self) -> impl Iterator<Item = (&Actor, &Creep)> + Clone {
        self.bodies.iter().zip(&self.creeps)
    }

    /// Finds those that died in this tick too.
    #[inline]
    pub fn find(&self, id: ActorId) -> Option<usize> {
        // Ids rise by one at least, which makes this guess right for an unbroken crowd.
        let guess = id.0.checked_sub(self.bodies.first()?.id.0)? as usize;
        if self.bodies.get(guess).is_some_and(|body| body.id == id) {
            return Some(guess);
        }
        self.bodies.binary_search_by_key(&id, |body| body.id).ok()
    }

    #[inline]
    pub(super) fn living(&self, id: ActorId) -> Option<usize> {
        self.find(id).filter(|index| !self.creeps[*index].gone)
    }

    /// Visits the living within `radius` of `centre`; fliers only if `air`.
    #[inline]
    pub(super) fn each_near(&self, centre: Vec3, radius: f32, air: bool, mut visit: impl FnMut(usize)) {
        let mut offer = |index: usize| {
            let creep = &self.creeps[index];
            if !creep.gone && (air || !creep.flying) {
                visit(index);
            }
        };
        if self.indexed > 0 {
            self.grid.within(centre, radius).for_each(&mut offer);
        }
        for (index, body) in self.bodies.iter().enumerate().skip(self.indexed) {
            let (x, z) = (body.position.x - centre.x, body.position.z - centre.z);
            if x * x + z * z <= radius * radius {
                offer(index);
            }
        }
    }

    pub(super) fn near(&self, centre: Vec3, radius: f32, air: bool) -> Vec<usize> {
        let mut found = Vec::new();
        self.each_near(centre, radius, air, |index| found.push(index));
        found
    }

    /// The nearest of those, if any.
    pub(super) fn nearest(&self, centre: Vec3, radius: f32, air: bool) -> Option<usize> {
        let mut best = (f32::INFINITY, None);
        self.each_near(centre, radius, air, |index| {
            let gap = (self.bodies[index].position - centre).with_y(0.0).length_squared();
            if gap < best.0 {
                best = (gap, Some(index));
            }
        });
        best.1
    }

    pub(super) fn index(&mut self) {
        if self.bodies.len() >= CROWD {
            self.grid.rebuild(1.0, self.bodies.iter().map(|body| body.position));
            self.indexed = self.bodies.len();
        }
    }

    pub(super) fn bury(&mut self, run: &mut Run) {
        self.indexed = 0;
        if self.creeps.iter().any(|creep| creep.gone) {
            self.iter().filter(|(_, creep)| creep.gone).for_each(|(body, _)| run.forget(body.id));
            self.keep(|_, creep| !creep.gone);
        }
    }

    pub(super) fn drop_unknown(&mut self, content: Content) {
        self.keep(|body, _| content.get(body.kind).is_some());
    }

    fn keep(&mut self, stays: impl Fn(&Actor, &Creep) -> bool) {
        let mut kept = 0;
        for index in 0..self.bodies.len().min(self.creeps.len()) {
            if stays(&self.bodies[index], &self.creeps[index]) {
                self.bodies.swap(kept, index);
                self.creeps.swap(kept, index);
                kept += 1;
            }
        }
        self.bodies.truncate(kept);
        self.creeps.truncate(kept);
    }

    /// Sorts the enemies by kind, in the order in which the kinds first appear. Spare batches come last, empty.
    fn batch(&mut self) -> Vec<Batch> {
        let mut batches = std::mem::take(&mut self.batches);
        for batch in &mut batches {
            batch.crowd.clear();
            batch.indices.clear();
        }
        for (index, body) in self.bodies.iter().enumerate() {
            let slot = batches.iter().position(|batch| batch.crowd.is_empty() || batch.kind == body.kind);
            let batch = match slot {
                Some(slot) => &mut batches[slot],
                None => batches.push_mut(Batch::default()),
            };
            batch.kind = body.kind;
            batch.crowd.push(*body);
            batch.indices.push(index);
        }
        batches
    }
}

impl Defense {
    /// Asks each kind what it means to do, and moves it.
    pub(super) fn march(&mut self, run: &mut Run) {
        let mut effects = Vec::new();
        let mut batches = self.horde.batch();
        for batch in batches.iter_mut().take_while(|batch| !batch.crowd.is_empty()) {
            batch.intents.clear();
            batch.intents.resize(batch.crowd.len(), Intent::advance(ActorId::NONE, 1.0));
            run.think(self, batch.kind, &batch.crowd, &mut batch.intents, &mut effects);
            batch.indices.iter().zip(&batch.intents).for_each(|(index, intent)| self.step(run, *index, intent));
        }
        self.horde.batches = batches;
        self.carry_out(run, effects);
    }

    #[inline]
    fn step(&mut self, run: &mut Run, index: usize, intent: &Intent) {
        let (body, creep) = (&mut self.horde.bodies[index], &mut self.horde.creeps[index]);
        let haste = match intent.kind {
            _ if creep.gone => return,
            kind if kind == ADVANCE => intent.amount,
            kind if kind == MOVE => {
                intent.amount * intent.vector.normalize_or_zero().dot(self.board.at(creep.distance).heading)
            }
            _ => 0.0,
        };
        creep.afflictions.retain(|it| it.until > run.tick());
        let speed = (run.modified(body.id, SPEED, creep.speed).clamp(0.0, 30.0) * creep.pace()) as f32;
        creep.distance = (creep.distance + speed * haste.clamp(-10.0, 10.0) * TICK).max(0.0);
        let before = body.position;
        creep.place(body, &self.board);
        body.velocity = (body.position - before) * TICKS_PER_SECOND as f32;
        if creep.distance < self.board.length() {
            return;
        }
        if self.stress {
            creep.distance = 0.0;
            creep.place(body, &self.board);
        } else {
            // It is gone unless the rules send it back.
            creep.gone = true;
            run.announce(Event::new(ARRIVED).to(body.id).about(body.kind).at(body.position).amount(creep.lives));
        }
    }

    /// Burns and poisons hurt. Each enemy has its own beat, which spreads the work.
    pub(super) fn fester(&mut self, run: &mut Run) {
        let beat = (run.tick() % u64::from(PULSE)) as u32;
        let mut effects = Vec::new();
        for (body, creep) in self.horde.iter().filter(|(body, _)| body.id.0 % PULSE == beat) {
            for it in creep.afflictions.iter().filter(|it| it.status == BURN || it.status == POISON) {
                let amount = it.strength * f64::from(PULSE) / f64::from(TICKS_PER_SECOND);
                effects.push(Effect::damage(body.id, amount).by(it.source).about(it.weapon).detail(it.status));
            }
        }
        self.carry_out(run, effects);
    }
}
