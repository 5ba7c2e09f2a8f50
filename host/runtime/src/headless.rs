//! A game with no window and no saves, for the command line and for tests.

use crate::driver::{self, Driver, Scribe};
use crate::link::{Ask, Pace, Reply, Runner, Tell};
use crate::recording::Playhead;
use crate::{Divergence, Failure, Fault, Lineup, LineupError, Plan, Recording, Script, Settings, Shelf, Verdict};
use cabinet_registry::{Rejection, Surveyed};
use cabinet_sdk::glam::Vec2;
use cabinet_sdk::wire::{self, Change, Frame, Input};
use std::path::{Path, PathBuf};

/// What a game's tool says while it runs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ToolOutput {
    /// A line of its result.
    Line(String),
    /// How much of how much it has done.
    Progress(u64, u64),
}

/// A loaded game, from an empty profile. Each call waits for its result. After a [`Failure::Fault`], only
/// [`write_report`](Self::write_report) and [`recover`](Self::recover) are of use.
pub struct Headless(Driver);

impl Headless {
    /// Loads a plan's lineup, all of which must be sound. Its entry and script are left to the caller.
    pub fn open(plan: &Plan) -> Result<Self, Failure> {
        Self::open_dropping(plan, |_| false)
    }

    /// Likewise, but goes on without each mod for whose rejection `may_drop` returns true.
    pub fn open_dropping(plan: &Plan, may_drop: impl FnMut(&Rejection) -> bool) -> Result<Self, Failure> {
        let runner = driver::load(plan, may_drop)?;
        let mut this = Self(Driver::new(Plan { lineup: runner.build().lineup.clone(), ..plan.clone() }));
        this.take_on(runner)?;
        Ok(this)
    }

    /// The final content.
    pub fn survey(&mut self) -> Result<Vec<Surveyed>, Failure> {
        Ok(if let Reply::Surveyed(entries) = self.0.runner()?.ask(Ask::Survey)? { entries } else { Vec::new() })
    }

    /// Records the next run to a file, which is whole after [`finish`](Self::finish).
    pub fn record(&mut self, path: &Path) {
        self.0.scribe = Scribe::for_file(path.to_owned());
    }

    /// Starts a run.
    pub fn start(&mut self, seed: u64) -> Result<(), Failure> {
        self.0.start(Some(seed))
    }

    /// Plays a script, and passes on each line with which the game answers.
    pub fn script(&mut self, script: &Script, answer: impl FnMut(&str)) -> Result<(), Failure> {
        self.0.play(script, answer).map(drop)
    }

    /// Runs that many ticks, or until the run ends.
    pub fn advance(&mut self, ticks: u64) -> Result<(), Failure> {
        self.0.advance(ticks)
    }

    /// Moves the run to a new runner on the plugins' present files. After an error, the old one is still there.
    pub fn reload(&mut self) -> Result<(), Failure> {
        self.0.checkpoint(false)?;
        self.take_on(driver::load(&self.0.plan, |_| false)?)
    }

    fn take_on(&mut self, mut runner: Runner) -> Result<(), Failure> {
        self.0.seat(&mut runner)?;
        self.0.install(runner)
    }

    /// Has the view draw the run once, at 1280 × 720, without moving it.
    pub fn draw(&mut self) -> Result<Frame, Failure> {
        let mut input = Input::default();
        (input.size, input.scale, input.dt) = (Vec2::new(1280.0, 720.0), 1.0, cabinet_sdk::TICK);
        let drawn = self.0.frame(input, Pace::Held { blend: 1.0 })?;
        wire::decode(&drawn.frame).map_err(|error| Failure::Refused(error.0))
    }

    /// The run as it stands.
    pub fn verdict(&mut self) -> Result<Verdict, Failure> {
        self.0.verdict()
    }

    /// Plays a whole recording, and returns where it first differs, if it does.
    pub fn verify(&mut self, recording: &Recording) -> Result<Option<Divergence>, Failure> {
        self.0.watching = true;
        let mut playhead = Playhead::new(recording.chapters.clone());
        playhead.restart(self.0.runner()?)?;
        playhead.advance(self.0.runner()?, u64::MAX)?;
        // A crash report ends without a snapshot, and its fault may lie in drawing.
        if recording.chapters.last().is_some_and(|last| last.snapshot.is_none()) {
            self.0.announce(Some(Change::Entered))?;
            self.draw()?;
        }
        Ok(playhead.divergence)
    }

    /// Runs one of the game's tools.
    pub fn tool(&mut self, arguments: &[String], mut output: impl FnMut(ToolOutput)) -> Result<(), Failure> {
        let heard = |tell| match tell {
            Tell::Print(line) => output(ToolOutput::Line(line)),
            Tell::Progress(done, total) => output(ToolOutput::Progress(done, total)),
            _ => {}
        };
        self.0.runner()?.converse(&Ask::Tool(arguments.to_vec()), heard).map(drop)
    }

    /// Saves a report on a fault in the home folder, and says where.
    pub fn write_report(&self, fault: &Fault) -> Option<PathBuf> {
        self.0.write_report(fault)
    }

    /// Brings a new runner to the last tick that was completed before a fault.
    pub fn recover(&mut self, fault: &Fault) {
        self.0.recover(fault);
    }

    /// The runner's process id.
    pub fn process_id(&self) -> Option<u32> {
        self.0.current().map(Runner::process_id)
    }

    /// Ends any recording at the present tick.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.0.checkpoint(false)?;
        Ok(self.0.scribe.finish()?)
    }
}

/// The game of a recording, with those of its mods that are installed and no others.
pub fn replay_lineup(shelf: &mut Shelf, settings: &Settings, recording: &Recording) -> Result<Lineup, LineupError> {
    let game = &recording.label.game;
    let recorded: Vec<String> = recording.plugins().iter().map(|plugin| plugin.id.clone()).collect();
    let mut as_recorded = settings.clone();
    let mods = shelf.mods(game);
    for listing in &mods {
        as_recorded.switch(&listing.id, Some(game), recorded.contains(&listing.id));
    }
    // Someone else's recording must not be a way round the warning about native code.
    for listing in mods.iter().filter(|listing| !listing.wanted && listing.needs_consent(settings)) {
        as_recorded.switch(&listing.id, Some(game), false);
    }
    as_recorded.game_mut(game).order = recorded;
    shelf.apply(&as_recorded);
    let lineup = shelf.lineup(game);
    shelf.apply(settings);
    lineup
}
