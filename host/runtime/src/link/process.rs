//! A runner's process: exchanging messages with it, the watchdog, and finding out why it died.

use super::sampler::Sampler;
use super::{FromRunner, Reply, SharedStatus, ToRunner, receive, send};
use crate::build::Build;
use crate::platform::{self, Stop};
use crate::{Cause, During, Failure, Fault};
use cabinet_registry::FileError;
use cabinet_sdk::host::PANIC_EXIT_CODE;
use std::cmp::Ordering;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, ChildStderr, ChildStdin, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// The first argument that makes the executable a runner. The second is for [`serve`](crate::serve).
pub const RUNNER_COMMAND: &str = "runner";

/// How often the watchdog looks. No look counts for longer, so that a sleeping laptop is no hang.
const WATCHDOG_INTERVAL: Duration = Duration::from_millis(50);

/// After a panic the watchdog waits this much longer, while the runner reads its libraries' symbols.
const BACKTRACE_TIME: Duration = Duration::from_secs(10);

/// One runner may write this many lines to the log.
const MAX_LOG_LINES: usize = 10_000;

/// How runners are started.
#[derive(Debug, Clone)]
pub struct RunnerOptions {
    /// The `cabinet` executable.
    pub executable: PathBuf,
    /// How long one tick, draw or load may take before it counts as a hang. `None` waits for ever, for debuggers.
    pub watchdog: Option<Duration>,
}

impl RunnerOptions {
    /// The watchdog's usual time.
    pub const WATCHDOG: Duration = Duration::from_secs(5);
}

impl Default for RunnerOptions {
    fn default() -> Self {
        Self { executable: platform::own_executable(), watchdog: Some(Self::WATCHDOG) }
    }
}

/// A child process with one build loaded. Dropping it ends the process.
pub(super) struct Process {
    child: Child,
    to_runner: ChildStdin,
    from_runner: Receiver<io::Result<FromRunner>>,
    /// What its last message on stderr points to; sent when stderr closes.
    stderr_cause: Receiver<Option<Cause>>,
    shared_status: Arc<SharedStatus>,
    watchdog: Option<Duration>,
    panic: Option<(String, String)>,
    backtrace: Option<Box<str>>,
    log_lines: usize,
    /// Of the game, and of each mod that has actions or settings.
    pub manifests: Arc<[cabinet_registry::Manifest]>,
    pub mistakes: Vec<crate::Mistake>,
    steps_announced: u64,
    /// Last, since Windows cannot remove its folder while the status in it is still mapped.
    build: Arc<Build>,
}

impl Process {
    /// One build has one process at a time.
    pub fn spawn(build: &Arc<Build>, options: &RunnerOptions) -> Result<Self, FileError> {
        let in_folder = |error| FileError::io(build.folder(), &error);
        // One file serves each of a build's runners in turn, so that recovery needs no room on the disk.
        let status_file = build.folder().join("status");
        let shared_status = Arc::new(SharedStatus::open(&status_file).map_err(in_folder)?);
        shared_status.clear();
        let mut command = Command::new(&options.executable);
        command.arg(RUNNER_COMMAND).arg(&status_file);
        // Printing a backtrace needs memory, which is what a runner may have run out of.
        command.env("RUST_BACKTRACE", "0").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        platform::hide_console(&mut command);
        let mut child = command.spawn().map_err(|error| FileError::io(&options.executable, &error))?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((to_runner, stdout), stderr) = pipes.expect("all three were asked for");

        let (sender, from_runner) = mpsc::channel();
        thread::spawn(move || {
            let (mut stdout, mut buffer) = (BufReader::new(stdout), Vec::new());
            loop {
                let message = receive(&mut stdout, &mut buffer);
                let broken = message.is_err();
                if sender.send(message).is_err() || broken {
                    break;
                }
            }
        });
        let (sender, stderr_cause) = mpsc::channel();
        let author = build.authors();
        thread::spawn(move || sender.send(log_output(stderr, &author)));
        let manifests = build.plugin_set.plugins.iter().map(|plugin| &plugin.manifest).enumerate();
        let manifests =
            manifests.filter(|(order, it)| *order == 0 || !(it.actions.is_empty() && it.settings.is_empty()));
        Ok(Self {
            build: build.clone(),
            child,
            to_runner,
            from_runner,
            stderr_cause,
            shared_status,
            watchdog: options.watchdog,
            panic: None,
            backtrace: None,
            log_lines: 0,
            manifests: manifests.map(|(_, manifest)| manifest.clone()).collect(),
            mistakes: Vec::new(),
            steps_announced: 0,
        })
    }

    pub fn build(&self) -> &Arc<Build> {
        &self.build
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    pub fn start_sampler(&self) -> Sampler {
        Sampler::start(self.shared_status.clone(), self.build.fingerprints.iter().map(|plugin| plugin.id.clone()))
    }

    /// How many of the steps that it announced were never carried out.
    pub fn steps_undone(&self) -> usize {
        self.steps_announced.saturating_sub(self.shared_status.steps().load(Relaxed)) as usize
    }

    /// Sends a request, and hands `on_message` what comes before the reply. After a [`Failure::Fault`] it is dead.
    pub fn exchange(&mut self, request: &ToRunner, mut on_message: impl FnMut(FromRunner)) -> Result<Reply, Failure> {
        // If the pipe fails the runner has died, which the other pipe will show.
        if let Some(error) =
            send(&mut self.to_runner, request).err().filter(|error| error.kind() == io::ErrorKind::Other)
        {
            return Err(Failure::Refused(format!("the game cannot be sent its files: {error}. Rename or move them.")));
        }
        (self.panic, self.backtrace) = (None, None);
        loop {
            match self.next()? {
                FromRunner::Reply(Reply::Refused(why)) => return Err(Failure::Refused(why)),
                FromRunner::Reply(Reply::Rejected(rejection)) => return Err((*rejection).into()),
                FromRunner::Reply(reply) => return Ok(reply),
                message => {
                    if let FromRunner::Steps(steps) = &message {
                        self.steps_announced += steps.len() as u64;
                    }
                    on_message(message);
                }
            }
        }
    }

    fn next(&mut self) -> Result<FromRunner, Fault> {
        let (mut pulse, mut still) = (self.shared_status.pulse(), Duration::ZERO);
        loop {
            let began = Instant::now();
            match self.from_runner.recv_timeout(WATCHDOG_INTERVAL) {
                // These are no sign of progress: a loop that logs is a hang too.
                Ok(Ok(FromRunner::Log { plugin, warning, message })) => self.log(&plugin, warning, &message),
                Ok(Ok(FromRunner::Panicking { plugin, message })) => self.panic = Some((plugin, message)),
                Ok(Ok(FromRunner::Mistake(mistake))) => {
                    self.log(&mistake.plugin, true, &mistake.message);
                    self.mistakes.push(mistake);
                }
                Ok(Ok(FromRunner::Backtrace(calls))) => self.backtrace = Some(calls.into()),
                Ok(Ok(message)) => return Ok(message),
                Ok(Err(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Err(self.kill_and_blame(Cause::Garbled));
                }
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => return Err(self.diagnose_exit()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            still += began.elapsed().min(WATCHDOG_INTERVAL);
            if pulse != self.shared_status.pulse() {
                (pulse, still) = (self.shared_status.pulse(), Duration::ZERO);
            }
            let allowance = if self.panic.is_some() { BACKTRACE_TIME } else { Duration::ZERO };
            if self.watchdog.is_some_and(|most| still.saturating_sub(allowance) > most)
                && self.shared_status.during() != During::Tool
            {
                return Err(self.kill_and_blame(Cause::Hung));
            }
        }
    }

    fn log(&mut self, plugin: &str, warning: bool, message: &str) {
        match self.log_lines.cmp(&MAX_LOG_LINES) {
            Ordering::Less if warning => tracing::warn!(plugin, "{message}"),
            Ordering::Less => tracing::info!(plugin, "{message}"),
            Ordering::Equal => tracing::warn!(plugin, "more than {MAX_LOG_LINES} lines; the rest are dropped"),
            Ordering::Greater => {}
        }
        self.log_lines += 1;
    }

    /// Ends the runner, and blames the plugin that it was inside.
    pub fn kill_and_blame(&mut self, cause: Cause) -> Fault {
        self.child.kill().ok();
        self.child.wait().ok();
        self.fault(None, cause)
    }

    fn diagnose_exit(&mut self) -> Fault {
        let stderr_cause = self.stderr_cause.recv_timeout(Duration::from_secs(1)).ok().flatten();
        // It has usually gone by now; one that merely closed its pipe must not be waited for.
        self.child.kill().ok();
        let stop = self.child.wait().map_or(Stop::Killed, platform::how_stopped);
        let cause = match (stderr_cause, stop, self.panic.take()) {
            (Some(cause), Stop::Aborted | Stop::Crashed(_), _) => cause,
            (_, Stop::Exited(PANIC_EXIT_CODE) | Stop::Aborted, Some((plugin, message))) => {
                return Fault {
                    backtrace: self.backtrace.take(),
                    ..self.fault(Some(&plugin), Cause::Panicked(message))
                };
            }
            (_, Stop::Exited(code), _) => Cause::Exited(code),
            (_, Stop::Aborted, _) => Cause::Aborted,
            (_, Stop::Crashed(how), _) => Cause::Crashed(how),
            (_, Stop::StackOverflow, _) => Cause::StackOverflow,
            (_, Stop::Killed, _) => Cause::Killed,
        };
        self.fault(None, cause)
    }

    fn fault(&self, panicked: Option<&str>, cause: Cause) -> Fault {
        let plugin_set = &self.build.plugin_set;
        let running = plugin_set.plugins.get(self.shared_status.running().load(Relaxed) as usize);
        let plugin =
            plugin_set.plugins.iter().find(|it| Some(it.id()) == panicked).or(running).unwrap_or(plugin_set.game());
        let (during, tick) = (self.shared_status.during(), self.shared_status.tick().load(Relaxed));
        let fault = Fault {
            plugin: plugin.id().to_owned(),
            name: plugin.manifest.name.clone(),
            cause,
            during,
            tick,
            backtrace: None,
        };
        tracing::error!(plugin = fault.plugin, "{fault}");
        fault
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Logs whatever plugins print, until the runner ends, and returns what Rust's own last message said.
fn log_output(stderr: ChildStderr, plugin: &str) -> Option<Cause> {
    const LONGEST_LINE: u64 = 4096;
    let (mut stderr, mut bytes, mut cause) = (BufReader::new(stderr), Vec::new(), None);
    for count in 0.. {
        bytes.clear();
        if !matches!(stderr.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes), Ok(1..)) {
            break;
        }
        let line = String::from_utf8_lossy(&bytes);
        if line.contains("has overflowed its stack") {
            cause = Some(Cause::StackOverflow);
        } else if line.starts_with("memory allocation of") {
            cause = Some(Cause::OutOfMemory);
        }
        if count < MAX_LOG_LINES {
            tracing::info!(plugin, "{}", line.trim_end());
        }
    }
    cause
}
