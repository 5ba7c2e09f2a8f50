//! The cycle of intermission and round, and the door's queue.

use super::Fight;
use crate::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

pub const LAST_ROUND: u32 = 10_000;
pub const LONGEST_QUEUE: usize = 50_000;
/// The door takes this long to open, and nobody enters before it has.
pub const DOOR_TICKS: u32 = 60;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rounds {
    /// The round that is on, or in an intermission the one to come.
    pub number: u32,
    pub fighting: bool,
    /// Ticks since the round or the intermission began.
    pub clock: u32,
    pub figures: Stats,
    pub queue: VecDeque<Spawn>,
    content: Name,
    arrivals: usize,
    ticks_since_arrival: u32,
}

/// The figures of round `number` by the formulas of a round's content.
pub fn curve(round: &Entry, number: u32) -> Stats {
    let past = f64::from(number.saturating_sub(1));
    let line = |first: &str, step: &str| round.stat(first) + round.stat(step) * past;
    let health = libm::round(round.stat(HEALTH) * libm::pow(round.stat("health-growth"), past));
    let speed = line("speed", "speed-step").min(round.stat("speed-max"));
    Stats::new()
        .with("count", line("count", "count-step").min(LONGEST_QUEUE as f64).floor())
        .with(ALIVE, line("alive", "alive-step").min(round.stat("alive-max")).floor())
        .with(HEALTH_SCALE, health / round.stat(HEALTH))
        .with(SPEED_SCALE, speed / round.stat(SPEED))
        .with(DELAY, (round.stat(DELAY) - round.stat("delay-step") * past).max(round.stat("delay-min")))
        .with(REWARD, line("reward", "reward-step"))
}

impl Fight {
    /// Enemies that must still die for this round to end.
    pub fn enemies_left(&self) -> usize {
        self.rounds.queue.len() + self.foes.len()
    }

    /// Seconds until the next round, in an intermission.
    pub fn countdown(&self) -> Option<f32> {
        (!self.rounds.fighting).then(|| self.map.intermission.saturating_sub(self.rounds.clock) as f32 * TICK)
    }

    pub(super) fn begin_round(&mut self, run: &mut Run, number: u32) {
        self.rounds.number = number;
        let plan = run.plan(&self.world(), number);
        // A behaviour that only lists its enemies still gets its entry's growth and bonus.
        let mut figures = run.content().get(plan.round).map(|round| curve(round, number)).unwrap_or_default();
        figures.extend(plan.stats.iter());
        let queue = plan.spawns().iter().take(LONGEST_QUEUE).cloned().collect();
        self.rounds = Rounds { number, fighting: true, figures, queue, content: plan.round, ..Rounds::default() };
        run.announce(Event::new(ROUND_STARTED).about(plan.round).amount(number.into()));
    }

    pub(super) fn run_round(&mut self, run: &mut Run) {
        let rounds = &mut self.rounds;
        rounds.clock = rounds.clock.saturating_add(1);
        rounds.ticks_since_arrival = rounds.ticks_since_arrival.saturating_add(1);
        if !rounds.fighting {
            if rounds.clock >= self.map.intermission {
                self.note_wealth(run);
                self.begin_round(run, self.rounds.number);
            }
            return;
        }
        let room = (self.foes.len() as f64) < rounds.figures.get(ALIVE).max(1.0);
        let (open, waited) = (rounds.clock >= DOOR_TICKS, rounds.ticks_since_arrival);
        if let Some(next) =
            rounds.queue.pop_front_if(|next| open && room && waited >= ticks(next.delay.min(600.0).into()))
        {
            let entrance = self.map.nth_entrance(rounds.arrivals);
            (rounds.arrivals, rounds.ticks_since_arrival) = (rounds.arrivals + 1, 0);
            self.spawn(run, next.enemy, entrance, &next.stats);
        } else if open && self.enemies_left() == 0 {
            self.end_round(run);
        }
    }

    fn end_round(&mut self, run: &mut Run) {
        let Rounds { number, clock, content, .. } = self.rounds;
        let reward = self.rounds.figures.get(REWARD);
        self.carry_out(run, [Effect::pay(reward)], 0);

        self.tally.cleared = number;
        self.tally.longest_round = self.tally.longest_round.max(clock);
        (self.rounds.number, self.rounds.fighting, self.rounds.clock) = (number.saturating_add(1), false, 0);
        run.announce(Event::new(ROUND_ENDED).about(content).amount(number.into()).with(REWARD, reward));
    }
}
