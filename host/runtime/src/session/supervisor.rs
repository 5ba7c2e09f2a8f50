//! The thread behind a session: it answers frames and orders, swaps in new code, and picks up after faults.

use super::playback::Player;
use super::watcher::Watcher;
use super::{Accident, Call, Notice, Order, Phase, Plan, Shared, Shown, State, locked};
use crate::build::differences;
use crate::driver::{self, Driver, Job};
use crate::link::{Ask, Pace, Reply, Runner};
use crate::script::Line;
use crate::{Cause, Failure, Fault};
use cabinet_sdk::TICKS_PER_SECOND;
use cabinet_sdk::wire::{self, Frame, Input, Request};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

/// What was done while time stood still is saved after this long.
const AUTOSAVE: Duration = Duration::from_secs(8);

/// The same plugin failing again within this many ticks counts as the same fault.
const SAME_FAULT_TICKS: u64 = TICKS_PER_SECOND as u64;

pub(super) struct Supervisor {
    pub driver: Driver,
    pub player: Option<Player>,
    pub state: State,
    pub shared: Arc<Shared>,
    /// For the next frame to carry to the window.
    pub requests: Vec<Request>,
    calls: Sender<Call>,
    inbox: Receiver<Call>,
    answers: Sender<Vec<Shown>>,
    watcher: Option<Watcher>,
    /// Drawn, and not yet handed over.
    ready: Vec<Shown>,
    /// The process that drew the last frame.
    painter: Option<u32>,
    /// The last input, with nothing in it that happens only once.
    still: Option<Input>,
    last_fault: Option<Fault>,
    saved: Instant,
}

impl Supervisor {
    pub fn new(
        plan: Plan,
        (calls, inbox): (Sender<Call>, Receiver<Call>),
        answers: Sender<Vec<Shown>>,
        shared: Arc<Shared>,
    ) -> Self {
        Self {
            driver: Driver::new(plan),
            player: None,
            state: State::default(),
            shared,
            requests: Vec::new(),
            calls,
            inbox,
            answers,
            watcher: None,
            ready: Vec::new(),
            painter: None,
            still: None,
            last_fault: None,
            saved: Instant::now(),
        }
    }

    pub fn run(mut self) {
        match self.open() {
            Ok(true) => self.watch(self.driver.plan.watch),
            Ok(false) => return,
            Err(failure) => self.stumble(failure),
        }
        while let Some(order) = self.next_order() {
            self.obey(order).unwrap_or_else(|failure| self.stumble(failure));
        }
        if self.state.phase == Phase::Playing {
            self.driver.checkpoint(false).unwrap_or_else(|failure| self.stumble(failure));
        }
    }

    /// Sees to every other call until an order comes; `None` once the session is closed.
    pub fn next_order(&mut self) -> Option<Order> {
        loop {
            self.publish();
            let playing = self.state.phase == Phase::Playing;
            let done = match self.inbox.recv_timeout(AUTOSAVE) {
                Ok(Call::Close) => return None,
                Ok(Call::Order(Order::Prefer(preferences))) if !playing => {
                    self.driver.plan.preferences = preferences;
                    Ok(())
                }
                Ok(Call::Order(order)) => return Some(order),
                Ok(Call::Frame(input)) => {
                    let drawn = if playing { self.frame(input) } else { Ok(false) };
                    self.publish();
                    self.answers.send(std::mem::take(&mut self.ready)).ok();
                    drawn.and_then(|save| self.autosave(save))
                }
                Ok(Call::Verdict(answer)) if playing => {
                    self.driver.verdict().map(|it| answer.send(it).unwrap_or_default())
                }
                Ok(Call::Report(answer)) if playing => {
                    self.driver.report().map(|it| answer.send(it).unwrap_or_default())
                }
                Ok(Call::Verdict(_) | Call::Report(_)) => Ok(()),
                Ok(Call::Building(plugin)) => {
                    self.state.building = plugin;
                    Ok(())
                }
                Ok(Call::Prepared(runner, since)) => self.reload(*runner, since),
                Err(_) => self.autosave(false),
            };
            done.unwrap_or_else(|failure| self.stumble(failure));
        }
    }

    fn publish(&mut self) {
        let status = self.driver.status();
        let mut shown = locked(&self.shared.state);
        let runner = self.driver.current();
        if std::mem::replace(&mut self.state.runner, runner.map(Runner::process_id)) != self.state.runner {
            let plugins = runner.iter().flat_map(|runner| &runner.build().fingerprints);
            self.state.loaded = plugins.map(|plugin| plugin.id.clone()).collect();
        }
        self.state.earning = self.driver.earning && !self.driver.watching;
        self.state.playback = self.player.as_ref().map(Player::playback);
        self.state.run = shown.run;
        if *shown != self.state {
            shown.clone_from(&self.state);
            self.shared.news.store(true, Relaxed);
        }
        shown.run = status.playing.then_some((status.tick, status.outcome));
    }

    fn obey(&mut self, order: Order) -> Result<(), Failure> {
        match (order, &self.state.phase) {
            (_, Phase::Failed(_)) => {}
            (Order::Watch(on), _) => self.watch(on),
            (Order::Reload, _) => {
                let since = Instant::now();
                self.reload(driver::load(&self.driver.plan, |_| false), since)?;
            }
            (Order::Resume, Phase::Faulted(accident)) if accident.can_resume => self.resume(None)?,
            (Order::DropMod, Phase::Faulted(accident)) if accident.can_drop => {
                self.resume(Some(accident.fault.plugin.clone()))?
            }
            (Order::DropRun, Phase::Faulted(accident)) if accident.can_drop_run => {
                self.driver.abandon_run();
                self.resume(None)?;
            }
            (Order::Prefer(preferences), Phase::Playing) => {
                self.driver.plan.preferences = preferences.clone();
                self.driver.runner()?.ask(Ask::Prefer(preferences))?;
            }
            (Order::Console(line), Phase::Playing) => self.console(&line)?,
            (order, Phase::Playing) => self.steer_playback(&order)?,
            _ => {}
        }
        self.shared.news.store(true, Relaxed);
        Ok(())
    }

    fn console(&mut self, typed: &str) -> Result<(), Failure> {
        let answer = match Line::parse(typed) {
            Ok(None) => return Ok(()),
            Ok(Some(line @ (Line::Menu | Line::Quit))) => {
                self.leave_by(&line);
                return Ok(());
            }
            Ok(Some(line)) if self.player.is_some() && line != Line::Help => {
                Err("not while a recording plays".to_owned())
            }
            Ok(Some(line)) => match self.driver.obey(&line) {
                Err(Failure::Refused(why)) => Err(why),
                answer => Ok(answer?),
            },
            Err(why) => Err(why),
        };
        self.shared.notify(Notice::Console(answer));
        Ok(())
    }

    pub fn leave_by(&mut self, line: &Line) {
        self.requests.push(if *line == Line::Quit { Request::Quit } else { Request::Leave });
    }

    /// Draws a frame, and returns whether the run should be saved now.
    fn frame(&mut self, input: Input) -> Result<bool, Failure> {
        let paused = input.suspended && self.still.as_ref().is_some_and(|before| !before.suspended);
        self.still = Some(stilled(&input));
        let pace = match &mut self.player {
            Some(player) => player.pace(&mut self.driver, &input)?,
            None => Pace::Live { bot: self.driver.plan.bot, opening: self.driver.opening(None) },
        };
        let drawn = self.driver.frame(input, pace)?;
        let runner = self.driver.runner()?;
        let (frame, painter) = (decode(runner, &drawn.frame)?, runner.process_id());
        self.show(frame, painter);
        Ok(drawn.save || paused && self.driver.is_ahead())
    }

    fn show(&mut self, mut frame: Frame, painter: u32) {
        frame.requests.append(&mut self.requests);
        if let Some(player) = &self.player {
            frame.live = false;
            frame.rest = if player.is_moving() { 0.0 } else { frame.rest };
        }
        self.ready.push(Shown { fresh: self.painter.replace(painter) != Some(painter), frame });
    }

    fn autosave(&mut self, now: bool) -> Result<(), Failure> {
        let overdue = self.driver.is_ahead() && self.saved.elapsed() >= AUTOSAVE;
        if self.state.phase == Phase::Playing && (now || overdue || self.driver.is_due()) {
            self.driver.checkpoint(false)?;
            self.saved = Instant::now();
        }
        Ok(())
    }

    fn watch(&mut self, on: bool) {
        self.driver.plan.watch = on;
        let loaded = self.driver.current().map(|runner| runner.build().lineup.clone());
        self.watcher = on.then(|| Watcher::start(self.driver.plan.clone(), loaded, self.calls.clone()));
        self.state.building = None;
    }

    /// Swaps a prepared runner in. If it cannot take over, the old one plays on; an error is the old one's.
    fn reload(&mut self, prepared: Result<Runner, Failure>, since: Instant) -> Result<(), Failure> {
        if self.state.phase == Phase::Playing && prepared.is_ok() {
            self.driver.checkpoint(false)?;
        }
        let before = self.driver.current().map(|runner| runner.build().fingerprints.clone()).unwrap_or_default();
        match prepared.and_then(|runner| self.swap(runner)) {
            Ok(()) => {
                let changed = differences(&before, &self.driver.runner()?.build().fingerprints);
                tracing::info!("reloaded in {:?}: {}", since.elapsed(), changed.join(", "));
                let plugins = changed.iter().filter_map(|change| change.split(' ').next()).map(str::to_owned).collect();
                self.shared.notify(Notice::Reloaded { plugins, took: since.elapsed() });
                (self.state.stale, self.last_fault) = (None, None);
                self.state.reloads += 1;
            }
            Err(failure) => {
                tracing::warn!(plugin = failure.plugin().unwrap_or("cabinet"), "not reloaded: {failure}");
                self.state.stale = Some(failure.to_string());
            }
        }
        Ok(())
    }

    /// The old runner stays until the new one has drawn.
    fn swap(&mut self, mut runner: Runner) -> Result<(), Failure> {
        self.driver.seat(&mut runner).map_err(|failure| match failure {
            Failure::Refused(why) => Failure::Refused(format!("The new code cannot take the run over: {why}")),
            other => other,
        })?;
        if let Some(player) = &mut self.player {
            player.take_over(&mut runner)?;
        }
        let first = match self.still.clone() {
            Some(input) => match runner.ask(Ask::Frame { input, pace: Pace::Held { blend: 1.0 } })? {
                Reply::Drawn(drawn) => Some(decode(&mut runner, &drawn.frame)?),
                _ => None,
            },
            None => None,
        };
        let painter = runner.process_id();
        self.driver.install(runner)?;
        // What the old runner drew is of no use with the new one's meshes.
        self.ready.retain(|shown| !shown.frame.requests.is_empty());
        first.into_iter().for_each(|frame| self.show(frame, painter));
        self.state.phase = Phase::Playing;
        Ok(())
    }

    fn resume(&mut self, without: Option<String>) -> Result<(), Failure> {
        if let Some(id) = &without {
            self.driver.scribe.send(Job::Keep);
            self.driver.plan.lineup = self.driver.plan.lineup.without(id);
            self.watch(self.driver.plan.watch);
        }
        if without.is_some() || self.driver.current().is_none() {
            return self.swap(driver::load(&self.driver.plan, |_| true)?);
        }
        let preferences = self.driver.plan.preferences.clone();
        self.driver.runner()?.ask(Ask::Prefer(preferences))?;
        if let Some(player) = &mut self.player {
            player.take_over(self.driver.runner()?)?;
        }
        self.state.phase = Phase::Playing;
        Ok(())
    }

    /// Deals with whatever went wrong. Nothing is ever resumed without the player's word, so no fault can loop.
    pub fn stumble(&mut self, failure: Failure) {
        match (failure, &self.state.phase) {
            (Failure::Fault(fault), _) => {
                let report = self.driver.write_report(&fault);
                if self.state.phase == Phase::Playing {
                    self.driver.recover(&fault);
                    self.end_rewind().ok();
                }
                let same =
                    |last: &Fault| last.plugin == fault.plugin && last.tick.abs_diff(fault.tick) <= SAME_FAULT_TICKS;
                let can_resume = !self.last_fault.replace(fault.clone()).as_ref().is_some_and(same);
                let can_drop = fault.plugin != self.driver.plan.lineup.game().id();
                let can_drop_run = !can_drop && !can_resume && self.driver.has_run();
                let accident = Accident { fault, report, can_resume, can_drop, can_drop_run };
                self.state.phase = Phase::Faulted(Box::new(accident));
            }
            (failure, Phase::Playing | Phase::Faulted(_)) => self.state.stale = Some(failure.to_string()),
            (failure, _) => {
                tracing::error!(plugin = failure.plugin().unwrap_or("cabinet"), "{failure}");
                self.state.phase = Phase::Failed(failure.to_string());
            }
        }
    }
}

fn decode(runner: &mut Runner, frame: &[u8]) -> Result<Frame, Fault> {
    wire::decode(frame).map_err(|_| runner.condemn(Cause::Garbled))
}

fn stilled(input: &Input) -> Input {
    let mut still = Input::default();
    (still.size, still.scale, still.pointer) = (input.size, input.scale, input.pointer);
    (still.suspended, still.pad, still.probing) = (input.suspended, input.pad, input.probing);
    let held = |(name, action): (&String, &wire::Action)| {
        (name.clone(), wire::Action { value: action.value, ..Default::default() })
    };
    still.actions = input.actions.iter().map(held).collect();
    still
}
