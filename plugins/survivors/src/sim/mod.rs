//! The shooter's core. It knows bodies, shots, rounds and counters, and no gun or enemy by name.

pub mod arena;
pub mod armory;
pub mod body;
pub mod console;
mod crush;
mod effects;
pub mod foes;
pub mod hands;
pub mod map;
pub mod player;
pub mod record;
pub mod rounds;
mod route;
pub mod shots;
mod world;

use crate::Survivors;
use crate::terms::*;
use cabinet_sdk::game::{Grid, Run, Sim};
use cabinet_sdk::prelude::*;
use foes::{Foe, turn_between};
use hands::Hands;
use map::{Map, ground};
use player::{Controls, Player};
use record::{Profile, Record, Tally};
use rounds::Rounds;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shots::{Lob, Shot};
use std::collections::BTreeMap;
use std::sync::Arc;

/// How far up or down the player can look, in radians.
pub const STEEPEST: f32 = 1.55;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Yaw and pitch, in radians.
    Look(f32, f32),
    Hold(Controls),
    /// A click of the trigger, however short.
    Fire,
    Reload,
    Jump,
    Stab,
    Select(usize),
    Swap,
    Buy(Name),
    /// Plays on after the victory.
    GoOn,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub map: Name,
}

/// One run.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    pub map_id: Name,
    pub player: Player,
    pub hands: Hands,
    /// In the order of their ids.
    pub foes: Vec<Foe>,
    pub shots: Vec<Shot>,
    pub lobs: Vec<Lob>,
    pub rounds: Rounds,
    pub money: f64,
    pub tally: Tally,
    pub outcome: Outcome,
    /// The records as they stood when the run began.
    pub records: BTreeMap<Name, Record>,
    /// How often something other than the player has turned the view.
    pub turns: u32,
    attacks: u32,
    endless: bool,
    god: bool,
    /// Nobody can be hurt, and ammunition is free.
    stress: bool,
    #[serde(skip)]
    pub map: Arc<Map>,
    #[serde(skip)]
    grid: Grid,
}

impl Fight {
    fn on_map(run: &mut Run, map: Name, id: ActorId, records: BTreeMap<Name, Record>) -> Self {
        let (map_id, map) = Map::or_default(run.content(), map);
        let (position, health) = (ground(map.layout.start), map.soldier.get(HEALTH));
        let body = Actor {
            id,
            kind: run.content().get(map_id).map_or(Name::NONE, |map| map.name("soldier")),
            position,
            facing: Actor::facing_along(map.nth_entrance(0) - position),
            radius: body::RADIUS_OF_BODY,
            health,
            max_health: health,
            ..Actor::default()
        };
        let mut fight = Self { map_id, money: map.soldier.get(MONEY), map: Arc::new(map), records, ..Self::default() };
        fight.player.body = body;
        fight.player.last_eye = fight.player.eye();
        fight.rounds.number = 1;
        for gun in fight.map.guns {
            fight.give(run, *gun);
        }
        fight.hands.select(0);
        fight
    }

    /// What the run has come to so far.
    pub fn result(&self) -> Record {
        let round = if self.rounds.fighting { self.rounds.number } else { self.tally.cleared.max(1) };
        Record { round, points: self.tally.points, kills: self.tally.kills }
    }

    /// Enters the run's result as it stands, if that is the best on its map.
    pub fn claim_record(&self, profile: &mut Profile) {
        let best = profile.records.get(&self.map_id).copied().unwrap_or_default();
        if self.result() > best && self.tally.kills > 0 {
            profile.records.insert(self.map_id, self.result());
        }
    }

    fn remove_foes(&mut self, run: &mut Run, gone: impl Fn(&Foe) -> bool) {
        self.foes.extract_if(.., |foe| gone(foe)).for_each(|foe| run.forget(foe.body.id));
    }
}

impl Sim<Survivors> for Fight {
    fn start(run: &mut Run, start: Start, profile: &Profile) -> Self {
        let id = run.new_actor();
        Self::on_map(run, start.map, id, profile.records.clone())
    }

    fn resume(&mut self, run: &mut Run) {
        let content = run.content();
        let (map_id, map) = Map::or_default(content, self.map_id);
        let is = |id: Name, kind: Word| content.get(id).is_some_and(|entry| entry.kind() == kind);
        self.remove_foes(run, |foe| !is(foe.body.kind, ENEMY));
        let bodies = self.foes.iter_mut().map(|foe| &mut foe.body).chain([&mut self.player.body]);
        for body in bodies.filter(|body| !map.arena.is_free(body.position)) {
            body.position = map.arena.free_near(body.position, ground(map.layout.start));
        }
        (self.map_id, self.map) = (map_id, Arc::new(map));
        let carried = self.hands.slots.len();
        self.hands.slots.retain(|gun| is(*gun, WEAPON));
        if self.hands.slots.len() < carried {
            (self.hands.slot, self.hands.reload) = (0, None);
        }
    }

    fn command(&mut self, run: &mut Run, command: Command) {
        match command {
            Command::GoOn if self.outcome == Outcome::Won => (self.endless, self.outcome) = (true, Outcome::Running),
            _ if self.outcome != Outcome::Running => {}
            Command::Look(yaw, pitch) if yaw.is_finite() && pitch.is_finite() => {
                self.player.body.facing = if yaw.abs() <= std::f32::consts::PI { yaw } else { turn_between(0.0, yaw) };
                self.player.pitch = pitch.clamp(-STEEPEST, STEEPEST);
            }
            Command::Hold(controls) if controls.walk.is_finite() => {
                self.player.controls = Controls { walk: controls.walk.clamp(Vec2::NEG_ONE, Vec2::ONE), ..controls };
            }
            Command::Fire => self.hands.pull_trigger(),
            Command::Reload => self.reload(run),
            Command::Jump => self.jump(run),
            Command::Stab => self.stab(run),
            Command::Select(slot) => self.hands.select(slot),
            Command::Swap => self.hands.swap(),
            Command::Buy(offer) => self.buy(run, offer),
            Command::Look(..) | Command::Hold(_) | Command::GoOn => {}
        }
    }

    fn console(&mut self, run: &mut Run, words: &[&str]) -> Result<String, String> {
        self.obey(run, words)
    }

    fn tick(&mut self, run: &mut Run) {
        self.tally.ticks += 1;
        self.mend_player(run);
        // Shots leave, and fly, before anybody moves: what was under the crosshair is what is hit.
        self.work_hands(run);
        self.fly(run);
        self.move_player(run);
        self.run_foes(run);
        self.run_round(run);
        if self.stress {
            self.refill(run, Name::NONE);
        }
        let mut effects = Vec::new();
        run.review(&self.world(), &mut effects);
        self.carry_out(run, effects, 0);
        self.remove_foes(run, |foe| !foe.is_alive());
        let mut bodies = self.foes.iter().map(|foe| &foe.body).chain([&self.player.body]);
        self.tally.stray_ticks += u32::from(bodies.any(|body| !self.map.arena.is_free(body.position)));
        self.outcome = run.outcome(&self.world());
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn resumable(&self) -> bool {
        self.outcome != Outcome::Lost
    }

    fn report(&self, run: &Run) -> serde_json::Value {
        let Self { player, tally, hands, .. } = self;
        let gun = hands.gun().map(|(_, gun)| gun).unwrap_or_default();

        let enemy =
            |foe: &Foe| json!({ "id": foe.body.kind, "position": foe.body.position, "health": foe.body.health });
        json!({
            "round": self.result().round,
            "cleared": tally.cleared,
            "fighting": self.rounds.fighting,
            "map": self.map_id,
            "health": player.body.health,
            "position": player.body.position,
            "yaw": player.body.facing,
            "pitch": player.pitch,
            "money": self.money,
            "points": tally.points,
            "kills": tally.kills,
            "headshots": tally.headshots,
            "shots": tally.shots,
            "hits": tally.hits,
            "weapon": self.held(),
            "magazine": gun.magazine,
            "reserve": gun.reserve,
            "guns": hands.slots,
            "levels": hands.owned.iter().map(|(id, gun)| (id, gun.level)).collect::<BTreeMap<_, _>>(),
            "alive": self.foes.len(),
            "left": self.enemies_left(),
            "enemies": self.foes.iter().take(32).map(enemy).collect::<Vec<_>>(),
            "stray_ticks": tally.stray_ticks,
            "longest_round_seconds": tally.longest_round.max(self.rounds.clock) / TICKS_PER_SECOND,
            "first_bought": tally.first_bought,
            "rounds_sated": tally.rounds_sated,
            "harm": tally.harm,
            "badges": run.badges().iter().map(|badge| badge.id).collect::<Vec<_>>(),
            "pickups": run.pickups().len(),
            "cheated": run.cheated(),
        })
    }

    fn settle(&self, profile: &mut Profile) {
        // Points change with every hit, and each change of the profile is a write to disk.
        let further = profile.records.get(&self.map_id).is_none_or(|best| self.result().round > best.round);
        if further || !self.rounds.fighting || self.outcome != Outcome::Running {
            self.claim_record(profile);
        }
    }
}
