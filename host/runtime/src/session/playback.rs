//! Watching rather than playing: a replay, or the last minute of a live run.

use super::supervisor::Supervisor;
use super::{Order, Playback};
use crate::Failure;
use crate::driver::{Driver, Job};
use crate::link::{Ask, Pace, Runner};
use crate::recording::{Chapter, Playhead};
use cabinet_sdk::TICKS_PER_SECOND;
use cabinet_sdk::wire::{Change, Input};
use serde_bytes::ByteBuf;
use std::sync::Arc;

const FASTEST: f32 = 16.0;
const LONGEST_FRAME: f32 = 0.25;

pub(super) struct Player {
    playhead: Playhead,
    rewinding: bool,
    speed: f32,
    /// The part of a tick that has passed since the last.
    owed: f32,
    looping: Option<Loop>,
}

/// Its first snapshot is taken once, so that every edit acts on the same fight.
struct Loop {
    start: Playhead,
    snapshot: ByteBuf,
    end: u64,
}

impl Player {
    pub fn replay(driver: &mut Driver, chapters: Vec<Arc<Chapter>>) -> Result<Self, Failure> {
        let mut playhead = Playhead::new(chapters);
        playhead.restart(driver.runner()?)?;
        driver.announce(Some(Change::Entered))?;
        Ok(Self { playhead, rewinding: false, speed: 1.0, owed: 0.0, looping: None })
    }

    pub fn playback(&self) -> Playback {
        Playback {
            rewinding: self.rewinding,
            span: self.playhead.span(),
            tick: self.playhead.tick(),
            speed: self.speed,
            looping: self.looping.as_ref().map(|it| (it.start.tick(), it.end)),
            divergence: self.playhead.divergence.clone(),
        }
    }

    pub fn is_moving(&self) -> bool {
        self.speed > 0.0
    }

    /// Moves the runner on by a frame's worth of ticks.
    pub fn pace(&mut self, driver: &mut Driver, input: &Input) -> Result<Pace, Failure> {
        if input.suspended || !self.is_moving() {
            return Ok(Pace::Held { blend: 1.0 });
        }
        let end = self.looping.as_ref().map_or(self.playhead.span().1, |it| it.end);
        if self.playhead.tick() >= end && self.looping.is_some() {
            self.take_over(driver.runner()?)?;
            driver.announce(Some(Change::Jumped))?;
        }
        self.owed += input.dt.clamp(0.0, LONGEST_FRAME) * TICKS_PER_SECOND as f32 * self.speed;
        let tick = end.min(self.playhead.tick() + self.owed as u64);
        self.owed = self.owed.fract();
        // Paused first, so that resuming from a fault does not run straight into it again.
        let speed = std::mem::take(&mut self.speed);
        self.playhead.advance(driver.runner()?, tick)?;
        self.speed = if tick < end || self.looping.is_some() { speed } else { 0.0 };
        Ok(Pace::Held { blend: self.owed })
    }

    /// Brings a runner to the present tick, or to the start of the loop.
    pub fn take_over(&mut self, runner: &mut Runner) -> Result<(), Failure> {
        let mut playhead = self.looping.as_ref().map_or(&self.playhead, |it| &it.start).clone();
        match &self.looping {
            Some(looping) => drop(runner.ask(Ask::Restore(looping.snapshot.clone()))?),
            None => playhead.seek(runner, self.playhead.tick())?,
        }
        self.playhead = playhead;
        Ok(())
    }

    fn seek(&mut self, driver: &mut Driver, tick: u64) -> Result<(), Failure> {
        (self.looping, self.playhead.faithful) = (None, true);
        self.playhead.seek(driver.runner()?, tick)?;
        driver.announce(Some(Change::Jumped))
    }
}

impl Supervisor {
    pub fn steer_playback(&mut self, order: &Order) -> Result<(), Failure> {
        let driver = &mut self.driver;
        match (order, &mut self.player) {
            (Order::Rewind, None) if driver.status().playing => {
                driver.checkpoint(false)?;
                driver.watching = true;
                let playhead = Playhead::new(driver.timeline.chapters.clone());
                let player = Player { playhead, rewinding: true, speed: 0.0, owed: 0.0, looping: None };
                self.player.insert(player).seek(driver, driver.status().tick)?;
            }
            (&Order::Seek(tick), Some(player)) => player.seek(driver, tick)?,
            (&Order::Speed(speed), Some(player)) if speed.is_finite() => {
                let (first, last) = player.playhead.span();
                if speed > 0.0 && player.playhead.tick() == last && player.looping.is_none() {
                    player.seek(driver, first)?;
                }
                player.speed = speed.clamp(0.0, FASTEST);
            }
            (&Order::Loop(from, to), Some(player)) if player.rewinding && from != to => {
                player.seek(driver, from.min(to))?;
                player.playhead.faithful = false;
                let (snapshot, end) =
                    (driver.runner()?.capture()?.snapshot, from.max(to).min(player.playhead.span().1));
                player.looping = Some(Loop { start: player.playhead.clone(), snapshot, end });
                player.speed = 1.0;
            }
            (Order::PlayOn | Order::CancelRewind, Some(player)) if player.rewinding => {
                let (ahead, steps) = player.playhead.cut();
                let unchanged = ahead == 0 && player.playhead.faithful;
                if matches!(order, Order::CancelRewind) || unchanged {
                    player.seek(driver, u64::MAX)?;
                } else {
                    driver.timeline.chapters.truncate(driver.timeline.chapters.len() - ahead);
                    driver.timeline.pending = steps;
                    driver.scribe.send(Job::TakeBack(ahead));
                    driver.earning = false;
                }
                let plugins = driver.runner()?.build().fingerprints.clone();
                let same_code = driver.timeline.chapters.last().is_some_and(|last| last.plugins == plugins);
                let fresh = !(same_code && player.playhead.faithful);
                (self.player, driver.watching) = (None, false);
                driver.announce(Some(Change::Jumped))?;
                driver.checkpoint(fresh)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// After a fault while rewinding, the live run is the one to come back to.
    pub fn end_rewind(&mut self) -> Result<(), Failure> {
        if self.player.take_if(|player| player.rewinding).is_some() {
            self.driver.watching = false;
            self.driver.announce(Some(Change::Jumped))?;
            self.driver.checkpoint(true)?;
        }
        Ok(())
    }
}
