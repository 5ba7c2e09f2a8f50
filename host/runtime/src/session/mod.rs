//! A game being played in a window: frames, saves, reloads, recovery, replays and rewinding.
//!
//! A [`Session`] is a handle on a supervisor thread, which does all the waiting, so that a window never has to.

mod cargo;
mod opening;
mod playback;
mod state;
mod supervisor;
mod watcher;

pub use state::{Accident, Entry, Notice, Order, Phase, Plan, Playback, Shown, State, Verdict};

use crate::link::Runner;
use crate::{Failure, Lineup};
use cabinet_registry::Manifest;
use cabinet_sdk::wire::Input;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use supervisor::Supervisor;

/// What reaches the supervisor.
enum Call {
    Frame(Input),
    Order(Order),
    Verdict(Sender<Verdict>),
    Report(Sender<serde_json::Value>),
    /// From the watcher: cargo has started on this plugin, or has finished.
    Building(Option<String>),
    /// From the watcher: a runner on files that were found at that moment, or why there is none.
    Prepared(Box<Result<Runner, Failure>>, Instant),
    Close,
}

/// What the supervisor leaves for the window to read.
#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    notices: Mutex<Vec<Notice>>,
    news: AtomicBool,
}

impl Shared {
    fn notify(&self, notice: Notice) {
        locked(&self.notices).push(notice);
        self.news.store(true, Relaxed);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One game, open. Dropping it saves and ends the runner.
pub struct Session {
    lineup: Lineup,
    calls: Sender<Call>,
    frames: Mutex<Receiver<Vec<Shown>>>,
    shared: Arc<Shared>,
    supervisor: Option<JoinHandle<()>>,
    /// A frame has been asked for and has not come yet.
    waiting: bool,
    /// What the player has done meanwhile.
    unsent: Option<Input>,
}

impl Session {
    /// Starts opening a game, and returns at once. [`state`](Self::state) tells how that goes.
    pub fn open(plan: Plan) -> Self {
        let (calls, inbox) = mpsc::channel();
        let (answers, frames) = mpsc::channel();
        let (lineup, shared) = (plan.lineup.clone(), Arc::new(Shared::default()));
        let supervisor = Supervisor::new(plan, (calls.clone(), inbox), answers, shared.clone());
        let supervisor = Some(thread::spawn(move || supervisor.run()));
        Self { lineup, calls, frames: Mutex::new(frames), shared, supervisor, waiting: false, unsent: None }
    }

    /// The game and mods that it was opened with.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The game's manifest.
    pub fn manifest(&self) -> &Manifest {
        &self.lineup.game().manifest
    }

    /// Sends a frame's input, and waits at most `deadline` for what the game draws from it.
    ///
    /// Apply the uploads, sounds and requests of every frame that comes back, and draw the last. If none does, draw
    /// the old one again: the input is not lost.
    pub fn frame(&mut self, input: Input, deadline: Duration) -> Vec<Shown> {
        let frames = locked(&self.frames);
        self.unsent = Some(merged(self.unsent.take(), input));
        let mut shown = Vec::new();
        if let Some(late) = self.waiting.then(|| frames.try_recv().ok()).flatten() {
            (shown, self.waiting) = (late, false);
        }
        if let Some(input) = self.unsent.take_if(|_| !self.waiting) {
            self.waiting = self.calls.send(Call::Frame(input)).is_ok();
        }
        if let Ok(answer) = frames.recv_timeout(deadline) {
            shown.extend(answer);
            self.waiting = false;
        }
        if self.waiting || self.unsent.is_some() {
            self.shared.news.store(true, Relaxed);
        }
        shown
    }

    /// Has something done, in turn with frames.
    pub fn order(&self, order: Order) {
        self.calls.send(Call::Order(order)).ok();
    }

    /// How it stands.
    pub fn state(&self) -> State {
        locked(&self.shared.state).clone()
    }

    /// What has happened since the last call.
    pub fn notices(&self) -> Vec<Notice> {
        std::mem::take(&mut locked(&self.shared.notices))
    }

    /// Whether something has happened since the last call that a resting window should wake up for.
    pub fn take_news(&self) -> bool {
        self.shared.news.swap(false, Relaxed)
    }

    /// The run as it stands after everything that was asked before. This waits, and takes a snapshot.
    pub fn verdict(&self) -> Option<Verdict> {
        self.query(Call::Verdict)
    }

    /// Only the game's report, which is cheaper.
    pub fn report(&self) -> Option<serde_json::Value> {
        self.query(Call::Report)
    }

    fn query<T>(&self, call: fn(Sender<T>) -> Call) -> Option<T> {
        let (answer, answered) = mpsc::channel();
        self.calls.send(call(answer)).ok()?;
        answered.recv().ok()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.calls.send(Call::Close).ok();
        self.supervisor.take().map(JoinHandle::join);
    }
}

/// The input of two frames as that of one.
fn merged(earlier: Option<Input>, mut later: Input) -> Input {
    let Some(earlier) = earlier else { return later };
    later.dt += earlier.dt;
    later.look += earlier.look;
    later.back |= earlier.back;
    later.events.splice(..0, earlier.events);
    later.files.splice(..0, earlier.files);
    for (name, then) in earlier.actions {
        let now = later.actions.entry(name).or_default();
        now.pressed |= then.pressed;
        now.released |= then.released;
    }
    later
}
