//! The one mechanism behind continue, reload, recovery and rewind: a runner, a snapshot, and the steps since.

mod report;
mod scribe;
mod timeline;

pub(crate) use scribe::{Job, Scribe};

use crate::build::Build;
use crate::link::{Adoption, Ask, Capture, Drawn, Pace, Reply, Runner, Step, Tell};
use crate::recording::{CHECKPOINT_TICKS, Chapter, Label};
use crate::script::{HELP, Line};
use crate::{Cause, Failure, Fault, Lineup, Plan, Save, SavedRun, Script, Verdict};
use cabinet_registry::Rejection;
use cabinet_sdk::Outcome;
use cabinet_sdk::host::{Status, state_hash};
use cabinet_sdk::wire::{Change, Input, Opening, Viewing};
use serde_bytes::ByteBuf;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use timeline::Timeline;

/// One game's run, which outlives any number of runners.
pub(crate) struct Driver {
    pub plan: Plan,
    /// `None` before the first load, and after a fault from which none could be started.
    runner: Option<Runner>,
    pub timeline: Timeline,
    pub scribe: Scribe,
    /// The last checkpoint.
    last: Capture,
    view: Option<ByteBuf>,
    /// Whether the run feeds the profile.
    pub earning: bool,
    /// A replay or a rewind is moving the runner, so its state is not the run's.
    pub watching: bool,
}

/// Starts a runner on the plugins' files as they are now. A mod whose files are wrong is left out, with those that
/// need it, if `may_drop` says so.
pub(crate) fn load(plan: &Plan, mut may_drop: impl FnMut(&Rejection) -> bool) -> Result<Runner, Failure> {
    let mut lineup: Lineup = plan.lineup.clone();
    loop {
        match Build::freeze(&plan.home, &lineup).and_then(|build| start_runner(plan, &Arc::new(build))) {
            Err(Failure::Rejected(rejection)) if rejection.plugin != lineup.game().id() && may_drop(&rejection) => {
                tracing::warn!(plugin = rejection.plugin, "turned off: {rejection}");
                lineup = lineup.without(&rejection.plugin);
            }
            loaded => return loaded,
        }
    }
}

fn start_runner(plan: &Plan, build: &Arc<Build>) -> Result<Runner, Failure> {
    let documents = plan.home.game(build.lineup.game().id()).join("documents");
    Runner::load(build, &plan.runner, &plan.preferences.language, &documents)
}

impl Driver {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            runner: None,
            timeline: Timeline::default(),
            scribe: Scribe::default(),
            last: Capture::default(),
            view: None,
            earning: true,
            watching: false,
        }
    }

    pub fn runner(&mut self) -> Result<&mut Runner, Failure> {
        self.runner.as_mut().ok_or_else(|| Failure::Refused("the game is not running".to_owned()))
    }

    pub fn current(&self) -> Option<&Runner> {
        self.runner.as_ref()
    }

    pub fn status(&self) -> Status {
        self.runner.as_ref().map(|runner| runner.status).unwrap_or_default()
    }

    /// Makes a save the state that the next runner is seated in.
    pub fn take_up(&mut self, save: &Save) {
        let run = save.run.clone().unwrap_or_default();
        self.earning = run.earning || save.run.is_none();
        self.last =
            Capture { snapshot: run.snapshot, profile: save.profile.clone().unwrap_or_default(), ..Capture::default() };
        self.last.status.tick = run.tick;
        self.timeline = Timeline::default();
    }

    /// Whether the last checkpoint holds a live run.
    pub fn has_run(&self) -> bool {
        !self.watching && !self.last.snapshot.is_empty()
    }

    /// Puts the save aside, and leaves only its profile for the next runner.
    pub fn abandon_run(&mut self) {
        self.scribe.send(Job::PutAside);
        self.take_up(&Save { profile: Some(self.last.profile.clone()), ..Save::default() });
        (self.runner, self.view) = (None, None);
    }

    /// Brings a new runner to the last checkpoint.
    pub fn seat(&self, runner: &mut Runner) -> Result<(), Failure> {
        runner.ask(Ask::Prefer(self.plan.preferences.clone()))?;
        if !self.last.profile.is_empty() {
            runner.ask(Ask::RestoreProfile(self.last.profile.clone()))?;
        }
        if !self.last.snapshot.is_empty() {
            runner.ask(Ask::Restore(self.last.snapshot.clone()))?;
        }
        runner.ask(Ask::Watch(self.viewing(None)))?;
        let bot = Some(self.last.bot.clone()).filter(|bot| !bot.is_empty());
        runner.ask(Ask::Adopt(Adoption { bot, view: self.view.clone() })).map(drop)
    }

    /// Puts a seated runner in place of the present one, and starts a segment.
    pub fn install(&mut self, mut runner: Runner) -> Result<(), Failure> {
        let capture = (!self.watching).then(|| runner.capture()).transpose()?;
        // A rebuild may have put a library somewhere else than it was found at first.
        for loaded in &runner.build().lineup.plugins {
            let planned = self.plan.lineup.plugins.iter_mut().filter(|it| it.id() == loaded.id());
            planned.for_each(|it| it.clone_from(loaded));
        }
        self.runner = Some(runner);
        capture.into_iter().for_each(|capture| self.keep(capture, true));
        Ok(())
    }

    /// After a fault, has the same code reach the last good tick in a new runner, and saves that. If it cannot get
    /// there, the run goes back to its last checkpoint; if not even there, no runner is left.
    pub fn recover(&mut self, fault: &Fault) {
        let Some(dead) = self.runner.take() else { return };
        let mut steps = std::mem::take(&mut self.timeline.pending);
        steps.truncate(steps.len().saturating_sub(dead.steps_undone()));
        let build = dead.build().clone();
        drop(dead);
        let reached = if self.watching { self.last.status.tick } else { fault.tick };
        if let Err(failure) = self.revive(&build, steps, reached) {
            tracing::warn!(plugin = fault.plugin, "tick {reached} cannot be reached again: {failure}");
            self.view = None;
            self.revive(&build, Vec::new(), self.last.status.tick).ok();
        }
    }

    fn revive(&mut self, build: &Arc<Build>, steps: Vec<Step>, until: u64) -> Result<(), Failure> {
        let mut runner = start_runner(&self.plan, build)?;
        self.seat(&mut runner)?;
        runner.ask(Ask::Retrace { steps: steps.clone(), until })?;
        let capture = runner.capture()?;
        self.runner = Some(runner);
        if !self.watching {
            self.timeline.pending = steps;
            self.keep(capture, false);
        }
        Ok(())
    }

    /// Tells the view how things stand.
    pub fn announce(&mut self, change: Option<Change>) -> Result<(), Failure> {
        let viewing = self.viewing(change);
        self.runner()?.ask(Ask::Watch(viewing)).map(drop)
    }

    fn viewing(&self, change: Option<Change>) -> Viewing {
        let mut viewing = Viewing::default();
        viewing.change = change;
        viewing.spectating = self.watching || self.plan.bot;
        viewing.earning = self.earning && !self.watching;
        viewing
    }

    /// A new run's opening, with a random seed unless one is given.
    pub fn opening(&self, seed: Option<u64>) -> Opening {
        let mut opening = Opening::default();
        // Short enough for a player to note down and type.
        opening.seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        opening.settings.clone_from(&self.plan.mod_settings);
        opening
    }

    pub fn start(&mut self, seed: Option<u64>) -> Result<(), Failure> {
        self.checkpoint(false)?;
        if self.status().resumable {
            self.scribe.send(Job::MakeWay);
        }
        let opening = self.opening(seed);
        let seed = opening.seed;
        self.runner()?.ask(Ask::Start(opening))?;
        self.begin(seed);
        self.announce(Some(Change::Entered))?;
        self.checkpoint(true)
    }

    fn begin(&mut self, seed: u64) {
        self.earning = !self.plan.bot || self.plan.bot_earns;
        self.timeline = Timeline::default();
        self.scribe.send(Job::Begin(Label::now(self.plan.lineup.game().id(), Some(seed))));
    }

    /// Snapshots the run, records the steps since the last time, and saves.
    pub fn checkpoint(&mut self, fresh: bool) -> Result<(), Failure> {
        if !self.watching {
            let capture = self.runner()?.capture()?;
            self.keep(capture, fresh);
        }
        Ok(())
    }

    fn keep(&mut self, capture: Capture, fresh: bool) {
        let plugins = self.runner.as_ref().map(|runner| runner.build().fingerprints.clone()).unwrap_or_default();
        let moved = fresh || capture.snapshot != self.last.snapshot || !self.timeline.pending.is_empty();
        if capture.status.playing && moved {
            let chapter = Arc::new(Chapter::of(&capture, std::mem::take(&mut self.timeline.pending), &plugins, fresh));
            self.timeline.push(chapter.clone());
            self.scribe.send(Job::Append(chapter));
        }
        if self.scribe.saves() && (moved || capture.profile != self.last.profile) {
            let Capture { status, snapshot, profile, mut summary, .. } = capture.clone();
            let run = SavedRun { tick: status.tick, plugins, snapshot, earning: self.earning, recording: None };
            summary.run = summary.run.filter(|_| status.resumable);
            let run = status.resumable.then_some(run);
            self.scribe.send(Job::Commit(Save { generation: 0, summary, run, profile: Some(profile) }));
        }
        self.last = capture;
    }

    /// Whether anything has happened since the last checkpoint.
    pub fn is_ahead(&self) -> bool {
        !self.watching && (self.status().tick != self.last.status.tick || !self.timeline.pending.is_empty())
    }

    /// Whether the run has gone far enough, or changed enough, for a checkpoint.
    pub fn is_due(&self) -> bool {
        let (now, then) = (self.status(), self.last.status);
        !self.watching && (now.tick >= then.tick + CHECKPOINT_TICKS || now.outcome != then.outcome)
    }

    /// Asks for something that may move the run, and notes what the runner tells of it, even if it then dies.
    fn converse(&mut self, ask: &Ask) -> Result<Reply, Failure> {
        let mut told = Vec::new();
        let reply = self.runner()?.converse(ask, |tell| told.push(tell));
        let mut replaced = false;
        for tell in told {
            match (tell, ask) {
                (Tell::Steps(steps), _) => self.timeline.pending.extend(steps),
                (Tell::Replaced(captures), Ask::Frame { pace: Pace::Live { opening, .. }, .. }) => {
                    let [closing, opened] = *captures;
                    self.keep(closing, false);
                    self.begin(opening.seed);
                    self.keep(opened, true);
                    replaced = true;
                }
                _ => {}
            }
        }
        if replaced && reply.is_ok() {
            self.announce(None)?;
        }
        reply
    }

    pub fn frame(&mut self, input: Input, pace: Pace) -> Result<Drawn, Failure> {
        let Reply::Drawn(mut drawn) = self.converse(&Ask::Frame { input, pace })? else {
            return Err(self.runner()?.condemn(Cause::Garbled).into());
        };
        self.view = Some(std::mem::take(&mut drawn.view));
        Ok(drawn)
    }

    /// Runs ticks at full speed, until they are up or the run ends.
    pub fn advance(&mut self, mut ticks: u64) -> Result<(), Failure> {
        while ticks > 0 && self.status().playing && self.status().outcome == Outcome::Running {
            let stride = ticks.min((self.last.status.tick + CHECKPOINT_TICKS).saturating_sub(self.status().tick));
            self.converse(&Ask::Advance { ticks: stride, bot: self.plan.bot })?;
            ticks -= stride;
            if self.is_due() {
                self.checkpoint(false)?;
            }
        }
        Ok(())
    }

    /// Carries out a console line, and returns its answer. `menu` and `quit` are the caller's to act on.
    pub fn obey(&mut self, line: &Line) -> Result<String, Failure> {
        match line {
            Line::Wait(ticks) => {
                self.advance(*ticks)?;
                self.announce(Some(Change::Jumped))?;
            }
            Line::BotPlays(plays) => self.hand_over(*plays)?,
            Line::BotOptions(options) => {
                self.runner()?.ask(Ask::ConfigureBot(options.clone()))?;
                self.hand_over(true)?;
            }
            Line::Play => self.start(None)?,
            Line::Menu | Line::Quit => {}
            Line::Help => {
                let own = self.runner()?.say(Ask::ConsoleHelp)?;
                let all: Vec<_> =
                    own.lines().filter_map(|line| line.split_once('\t')).chain(HELP.iter().copied()).collect();
                let width = all.iter().map(|(usage, _)| usage.chars().count()).max().unwrap_or(0);
                return Ok(all
                    .iter()
                    .map(|(usage, help)| format!("{usage:width$}  {help}"))
                    .collect::<Vec<_>>()
                    .join("\n"));
            }
            Line::Game(line) => {
                if let Reply::Said(answer) = self.converse(&Ask::Console(line.clone()))? {
                    // The reply to a line carries no status, and the line may have ended the run.
                    self.announce(None)?;
                    return Ok(answer);
                }
            }
        }
        Ok(String::new())
    }

    fn hand_over(&mut self, to_bot: bool) -> Result<(), Failure> {
        self.plan.bot = to_bot;
        self.earning &= !to_bot || self.plan.bot_earns;
        self.announce(None)?;
        self.checkpoint(false)
    }

    /// Plays a script, and passes on each answer. Returns its `menu` or `quit`, if it stops at one.
    pub fn play(&mut self, script: &Script, mut answer: impl FnMut(&str)) -> Result<Option<Line>, Failure> {
        for (number, line) in script.lines() {
            let answered = match line {
                Line::Menu | Line::Quit => return Ok(Some(line.clone())),
                // A script's run has begun already, and from its seed.
                Line::Play if self.status().tick == 0 => continue,
                Line::Play => self.start(Some(self.status().tick)).map(|()| String::new()),
                line => self.obey(line),
            };
            match answered {
                Ok(text) => text.lines().for_each(&mut answer),
                Err(Failure::Refused(why)) => return Err(script.error(*number, why).into()),
                Err(failure) => return Err(failure),
            }
        }
        Ok(None)
    }

    pub fn report(&mut self) -> Result<serde_json::Value, Failure> {
        Ok(serde_json::from_str(&self.runner()?.say(Ask::Report)?).unwrap_or_default())
    }

    pub fn verdict(&mut self) -> Result<Verdict, Failure> {
        let Capture { status, snapshot, .. } = self.runner()?.capture()?;
        Ok(Verdict {
            ticks: status.tick,
            state_hash: state_hash(&snapshot),
            outcome: status.outcome,
            report: self.report()?,
        })
    }
}
