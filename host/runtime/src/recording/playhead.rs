//! Moves a runner through chapters: for replays, verification, rewinding and loops alike.

use super::Chapter;
use crate::Failure;
use crate::build::differences;
use crate::link::{Ask, Runner, Step};
use cabinet_sdk::host::state_hash;
use std::fmt;
use std::sync::Arc;

/// The first place where playing a recording gives something else than was recorded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Divergence {
    /// The checkpoint's number; the opening snapshot is 0.
    pub checkpoint: usize,
    /// Its tick.
    pub tick: u64,
    /// The `state_hash` that was recorded.
    pub recorded: String,
    /// The one that came out.
    pub found: String,
    /// The plugins that are not as they were, each with how.
    pub changed: Vec<String>,
}

impl fmt::Display for Divergence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { checkpoint, tick, recorded, found, changed } = self;
        write!(out, "it first differs at checkpoint {checkpoint}, tick {tick} (recorded {recorded}, now {found}). ")?;
        if changed.is_empty() {
            out.write_str("No plugin has changed, so one of them is not deterministic.")
        } else {
            write!(out, "Changed since: {}.", changed.join(", "))
        }
    }
}

/// A place in a chain of chapters.
#[derive(Clone)]
pub(crate) struct Playhead {
    chapters: Vec<Arc<Chapter>>,
    /// The chapter whose checkpoint comes next, and how many of its steps have been carried out.
    next: usize,
    done: usize,
    tick: u64,
    /// Whether to compare each checkpoint and take up those that differ. A loop does not, so that edits can act.
    pub faithful: bool,
    pub divergence: Option<Divergence>,
}

impl Playhead {
    /// `chapters` is not empty, and the first has a snapshot. Nothing is played until the first [`seek`](Self::seek).
    pub fn new(chapters: Vec<Arc<Chapter>>) -> Self {
        Self { tick: chapters[0].tick, chapters, next: 1, done: 0, faithful: true, divergence: None }
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The first tick and the last.
    pub fn span(&self) -> (u64, u64) {
        (self.chapters[0].tick, self.chapters[self.chapters.len() - 1].tick)
    }

    /// How many chapters lie ahead, and the steps of the first of those that are behind.
    pub fn cut(&self) -> (usize, Vec<Step>) {
        let steps = self.chapters.get(self.next).map(|chapter| chapter.steps[..self.done].to_vec());
        (self.chapters.len() - self.next, steps.unwrap_or_default())
    }

    /// Jumps to the opening snapshot, before anything that was done at its tick.
    pub fn restart(&mut self, runner: &mut Runner) -> Result<(), Failure> {
        self.take_up(runner, 0)
    }

    /// Jumps to the last checkpoint up to `tick`, and plays on from there.
    pub fn seek(&mut self, runner: &mut Runner, tick: u64) -> Result<(), Failure> {
        let base = self.chapters.iter().rposition(|chapter| chapter.tick <= tick && chapter.snapshot.is_some());
        self.take_up(runner, base.unwrap_or(0))?;
        self.advance(runner, tick)
    }

    /// Plays on to `tick`, or to the end.
    pub fn advance(&mut self, runner: &mut Runner, tick: u64) -> Result<(), Failure> {
        while let Some(chapter) = self.chapters.get(self.next).cloned() {
            let reached = chapter.tick <= tick;
            let due = chapter.steps.partition_point(|step| reached || step.0 < tick).max(self.done);
            let until = tick.min(chapter.tick).max(self.tick);
            if due > self.done || until > self.tick {
                runner.ask(Ask::Retrace { steps: chapter.steps[self.done..due].to_vec(), until })?;
                (self.done, self.tick) = (due, until);
            }
            if !reached {
                break;
            }
            self.arrive(runner, &chapter)?;
        }
        Ok(())
    }

    fn arrive(&mut self, runner: &mut Runner, chapter: &Chapter) -> Result<(), Failure> {
        if let Some(recorded) = chapter.snapshot.as_ref().filter(|_| self.faithful) {
            let found = runner.capture()?.snapshot;
            if found != *recorded {
                if !chapter.fresh && self.divergence.is_none() {
                    self.divergence = Some(Divergence {
                        checkpoint: self.next,
                        tick: chapter.tick,
                        recorded: state_hash(recorded),
                        found: state_hash(&found),
                        changed: differences(&chapter.plugins, &runner.build().fingerprints),
                    });
                }
                return self.take_up(runner, self.next);
            }
        }
        (self.next, self.done) = (self.next + 1, 0);
        Ok(())
    }

    fn take_up(&mut self, runner: &mut Runner, index: usize) -> Result<(), Failure> {
        let chapter = &self.chapters[index];
        runner.ask(Ask::Restore(chapter.snapshot.clone().unwrap_or_default()))?;
        (self.next, self.done, self.tick) = (index + 1, 0, chapter.tick);
        Ok(())
    }
}
