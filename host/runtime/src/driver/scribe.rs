//! Writes saves and recordings on a thread of its own, so that no frame waits for a disk.

use crate::Save;
use crate::recording::{Chapter, Label, Reel};
use crate::saves::Vault;
use cabinet_registry::FileError;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

/// A disk that falls this many jobs behind holds the game up, rather than let memory grow.
const BACKLOG: usize = 16;

type Written = Result<(), FileError>;

pub(crate) enum Job {
    /// The next chapter starts a new recording.
    Begin(Label),
    /// The next chapter goes on from the recording of this save, if that is still there.
    Resume(Label, Save),
    Append(Arc<Chapter>),
    TakeBack(usize),
    Commit(Save),
    /// Keeps the present save for when its mods are back.
    Keep,
    /// Copies the present save, whose run is being given up.
    PutAside,
    /// Copies the present save, whose run a new one replaces.
    MakeWay,
}

/// Where the jobs go. The default drops them.
#[derive(Default)]
pub(crate) struct Scribe {
    thread: Option<(SyncSender<Job>, JoinHandle<Written>)>,
    saves: bool,
}

enum Target {
    /// Saves, and a folder of recent runs.
    Home(Vault, PathBuf),
    /// One recording.
    File(PathBuf),
}

impl Scribe {
    /// `complain` hears of the first of each series of failed saves.
    pub fn for_home(vault: Vault, recordings: PathBuf, complain: impl Fn(FileError) + Send + 'static) -> Self {
        Self::spawn(Target::Home(vault, recordings), complain)
    }

    pub fn for_file(path: PathBuf) -> Self {
        Self::spawn(Target::File(path), drop)
    }

    fn spawn(target: Target, complain: impl Fn(FileError) + Send + 'static) -> Self {
        let saves = matches!(target, Target::Home(..));
        let (sender, jobs) = mpsc::sync_channel(BACKLOG);
        let thread = thread::spawn(move || {
            let mut desk = Desk { target, label: Label::default(), reel: None, unsaved: None };
            let (mut result, mut failing) = (Ok(()), false);
            for job in jobs {
                let commits = matches!(job, Job::Commit(_));
                let done = desk.perform(job).inspect_err(|error| tracing::error!("{error}"));
                if commits && !std::mem::replace(&mut failing, done.is_err()) {
                    done.clone().unwrap_or_else(&complain);
                }
                result = result.and(done);
            }
            // The disk may have room again by now.
            desk.unsaved.take().map_or(result, |save| desk.perform(Job::Commit(save)))
        });
        Self { thread: Some((sender, thread)), saves }
    }

    pub fn saves(&self) -> bool {
        self.saves
    }

    pub fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.thread {
            jobs.send(job).ok();
        }
    }

    /// Waits for every job, and returns the first error.
    pub fn finish(&mut self) -> Result<(), FileError> {
        self.thread.take().map(|(_, thread)| thread).map_or(Ok(()), |thread| thread.join().unwrap_or(Ok(())))
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.finish().ok();
    }
}

struct Desk {
    target: Target,
    label: Label,
    reel: Option<Reel>,
    /// The last commit, if it failed.
    unsaved: Option<Save>,
}

impl Desk {
    fn perform(&mut self, job: Job) -> Result<(), FileError> {
        match (job, &mut self.target) {
            (Job::Begin(label), _) => (self.label, self.reel) = (label, None),
            (Job::Resume(label, save), Target::Home(_, folder)) => {
                self.label = label;
                self.reel = save.run.and_then(|run| {
                    let (name, chapters) = run.recording?;
                    Reel::resume(&folder.join(std::path::Path::new(&name).file_name()?), chapters, &run.snapshot)
                });
            }
            (Job::Append(chapter), target) => {
                // A recording that lacks a chapter cannot go on, so after an error the next chapter starts another.
                let mut reel = match (self.reel.take(), target) {
                    (Some(reel), Target::File(_)) => reel,
                    (Some(reel), _) if !reel.is_full() => reel,
                    (_, Target::File(path)) => Reel::create(path, &self.label)?,
                    (_, Target::Home(_, folder)) => Reel::create_in(folder, &self.label)?,
                };
                reel.append(&chapter)?;
                self.reel = Some(reel);
            }
            (Job::TakeBack(chapters), _) => self.reel.as_mut().map_or(Ok(()), |reel| reel.take_back(chapters))?,
            (Job::Commit(mut save), Target::Home(vault, _)) => {
                if let Some(run) = &mut save.run {
                    run.recording = self.reel.as_ref().map(Reel::bookmark);
                }
                let committed = vault.commit(&mut save);
                self.unsaved = committed.is_err().then_some(save);
                committed?;
            }
            (Job::Keep, Target::Home(vault, _)) => vault.keep()?,
            (Job::PutAside, Target::Home(vault, _)) => vault.put_aside().map(drop)?,
            (Job::MakeWay, Target::Home(vault, _)) => vault.make_way()?,
            (_, Target::File(_)) => {}
        }
        Ok(())
    }
}
