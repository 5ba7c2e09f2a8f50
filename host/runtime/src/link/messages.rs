//! What the host and a runner say. Both are the same executable, so only [`Step`] is ever stored.

use cabinet_registry::{Plugin, Rejection, Sources, Surveyed};
use cabinet_sdk::host::Status;
use cabinet_sdk::wire::{Input, Opening, Preferences, Summary, Viewing};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::path::PathBuf;

/// One thing that was done to a run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deed {
    /// One of the game's commands.
    Command(ByteBuf),
    /// A console line.
    Console(String),
}

/// A deed, and how many ticks had been completed before it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step(pub u64, pub Deed);

/// A plugin, as it was when the host read it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Loadable {
    pub plugin: Plugin,
    pub sources: Sources,
    /// A private copy of its library.
    pub copy: Option<PathBuf>,
}

/// What a new runner takes over from an old one, besides the run.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Adoption {
    pub bot: Option<ByteBuf>,
    pub view: Option<ByteBuf>,
}

/// Who moves the run on in a frame.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Pace {
    /// The view, and the bot if it plays. A run that the view starts gets this opening.
    Live { bot: bool, opening: Opening },
    /// The host has done so already; draw this far between the last two ticks.
    Held { blend: f32 },
}

/// From the host. Each gets one [`Reply`].
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Ask {
    Load {
        plugins: Vec<Loadable>,
        language: String,
        documents: PathBuf,
    },
    Survey,
    Prefer(Preferences),
    Watch(Viewing),
    RestoreProfile(ByteBuf),
    Restore(ByteBuf),
    Adopt(Adoption),
    Start(Opening),
    /// Carries out recorded steps, each at its tick, and goes on to `until`.
    Retrace {
        steps: Vec<Step>,
        until: u64,
    },
    /// Runs ticks at full speed.
    Advance {
        ticks: u64,
        bot: bool,
    },
    Console(String),
    ConsoleHelp,
    ConfigureBot(String),
    Frame {
        input: Input,
        pace: Pace,
    },
    Capture,
    Report,
    Tool(Vec<String>),
}

/// From the runner.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Tell {
    /// The end of the answer to an [`Ask`].
    Reply(Reply),
    /// These are about to be carried out.
    Steps(Vec<Step>),
    /// The view has started or ended a run. The first capture closes the old one, and the second opens the new.
    Replaced(Box<[Capture; 2]>),
    Log {
        plugin: String,
        warning: bool,
        message: String,
    },
    Panicking {
        plugin: String,
        message: String,
    },
    Print(String),
    Progress(u64, u64),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Done(Status),
    Said(String),
    Refused(String),
    Rejected(Box<Rejection>),
    Surveyed(Vec<Surveyed>),
    Captured(Capture),
    Drawn(Drawn),
}

/// The run and the profile at one moment.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Capture {
    pub status: Status,
    /// Empty with no run.
    pub snapshot: ByteBuf,
    pub profile: ByteBuf,
    pub bot: ByteBuf,
    pub summary: Summary,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Drawn {
    /// An encoded `wire::Frame`.
    pub frame: ByteBuf,
    pub view: ByteBuf,
    pub status: Status,
    /// The profile has changed, or the view has asked for a save.
    pub save: bool,
}
