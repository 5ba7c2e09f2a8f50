//! What a window tells a [`Session`](super::Session), and what it learns from it.

use crate::{Divergence, Fault, Home, Lineup, Recording, RunnerOptions, Script, Settings};
use cabinet_registry::FileError;
use cabinet_sdk::Outcome;
use cabinet_sdk::wire::{Frame, Preferences, Setting, Summary};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

/// How to open a game.
#[derive(Debug, Clone)]
pub struct Plan {
    /// Where its saves are.
    pub home: Home,
    /// The game and its mods.
    pub lineup: Lineup,
    /// Where the player lands.
    pub entry: Entry,
    /// The bot plays.
    pub bot: bool,
    /// Whether a run that the bot has played feeds the profile. Only tests want that.
    pub bot_earns: bool,
    /// Played at full speed before the first frame of a new run.
    pub script: Script,
    /// Rebuild and reload plugins whose files change.
    pub watch: bool,
    /// For the first frame; [`Order::Prefer`] changes them.
    pub preferences: Preferences,
    /// Each mod's settings, for new runs.
    pub mod_settings: BTreeMap<String, BTreeMap<String, Setting>>,
    /// How runners are started.
    pub runner: RunnerOptions,
}

impl Plan {
    /// Opens the game's title screen, under the player's settings.
    pub fn new(home: &Home, settings: &Settings, lineup: Lineup) -> Self {
        let mut preferences = Preferences::default();
        preferences.language.clone_from(&settings.language);
        preferences.settings = settings.values(&lineup.game().manifest);
        let with_settings = lineup.mods().iter().filter(|plugin| !plugin.manifest.settings.is_empty());
        Self {
            home: home.clone(),
            entry: Entry::Title,
            bot: false,
            bot_earns: false,
            script: Script::default(),
            watch: settings.developer,
            preferences,
            mod_settings: with_settings.map(|it| (it.id().to_owned(), settings.values(&it.manifest))).collect(),
            runner: RunnerOptions::default(),
            lineup,
        }
    }
}

/// Where the player lands.
#[derive(Debug, Clone)]
pub enum Entry {
    /// On the game's first screen, with any saved run behind it.
    Title,
    /// In the saved run; on the title if there is none.
    Continue,
    /// In a new run, with this seed or a random one. A saved run is put aside.
    New(Option<u64>),
    /// In a recording. Nothing is saved.
    Replay(Recording),
}

/// Something for a session to do. One that does not fit its [`Phase`] or [`Playback`] is ignored.
#[derive(Debug, Clone)]
pub enum Order {
    /// The language, a setting or a key's label has changed.
    Prefer(Preferences),
    /// A console line. [`Notice::Console`] answers it.
    Console(String),
    /// Switches rebuilding and reloading on or off.
    Watch(bool),
    /// Loads the plugins' files again now.
    Reload,
    /// In [`Phase::MissingMods`] or [`Phase::KeptSave`]: goes on with the present save.
    Proceed,
    /// In [`Phase::KeptSave`]: opens the kept save's run, and puts the present save aside.
    RestoreKept,
    /// In [`Phase::Faulted`]: goes on from the last good tick.
    Resume,
    /// In [`Phase::Faulted`]: likewise, without the mod at fault.
    DropMod,
    /// In [`Phase::Faulted`]: puts the save aside, and opens the game without its run.
    DropRun,
    /// Stops a live run, to scrub through its last minute.
    Rewind,
    /// Jumps to a tick of the replay or of that minute, and ends any loop.
    Seek(u64),
    /// Plays at this multiple of the usual speed; 0 pauses.
    Speed(f32),
    /// While rewinding: plays the input between two ticks over and over, under whatever code is loaded.
    Loop(u64, u64),
    /// While rewinding: drops what came after this tick, and plays on. The run then earns nothing.
    PlayOn,
    /// While rewinding: returns to where the run was, as if nothing had happened.
    CancelRewind,
}

/// What a session is doing.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Phase {
    /// Starting the runner.
    #[default]
    Loading,
    /// The saved run was played with these mods, which are not loaded. Going on keeps a copy of the save.
    MissingMods(Vec<String>),
    /// The mods of a save that was kept are back, and this is what it holds.
    KeptSave(Summary),
    /// Drawing frames.
    Playing,
    /// A plugin ended the runner. Every completed tick is saved.
    Faulted(Box<Accident>),
    /// The game cannot be opened, for this reason. Nothing was lost.
    Failed(String),
}

/// A [`Fault`], and what can be done about it.
#[derive(Debug, Clone, PartialEq)]
pub struct Accident {
    /// Who did what.
    pub fault: Fault,
    /// The folder with the report and a recording that leads to the fault.
    pub report: Option<PathBuf>,
    /// False once the same fault has come straight back.
    pub can_resume: bool,
    /// Whether the plugin is a mod, which the game can do without.
    pub can_drop: bool,
    /// The game itself keeps failing on its run, which would otherwise lock the player out.
    pub can_drop_run: bool,
}

/// A replay, or a live run that is being rewound.
#[derive(Debug, Clone, PartialEq)]
pub struct Playback {
    /// Whether it is a live run.
    pub rewinding: bool,
    /// The first tick that can be sought, and the last.
    pub span: (u64, u64),
    /// The tick that is shown.
    pub tick: u64,
    /// 0 while paused, and at the end.
    pub speed: f32,
    /// The stretch that is looping.
    pub looping: Option<(u64, u64)>,
    /// Where the replay first differed from the recording.
    pub divergence: Option<Divergence>,
}

/// How a session stands.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    /// What it is doing.
    pub phase: Phase,
    /// The tick and outcome of the run, if there is one.
    pub run: Option<(u64, Outcome)>,
    /// Whether the run feeds the profile, cheats aside.
    pub earning: bool,
    /// Set in a replay, and while rewinding.
    pub playback: Option<Playback>,
    /// The id of the plugin that cargo is building.
    pub building: Option<String>,
    /// Why the newest code or content is not in use: compiler errors, a wrong file, or state that cannot be carried.
    /// The old code plays on.
    pub stale: Option<String>,
    /// How many times new code has been swapped in.
    pub reloads: u32,
    /// The ids of the plugins that the runner has loaded.
    pub loaded: Vec<String>,
    /// The runner's process id.
    pub runner: Option<u32>,
}

/// Something that has happened, to be shown once.
#[derive(Debug, Clone, PartialEq)]
pub enum Notice {
    /// The answer to a console line.
    Console(Result<String, String>),
    /// New code or content is running.
    Reloaded {
        /// The ids of the plugins whose library or content differs.
        plugins: Vec<String>,
        /// From finding the finished files to their first frame.
        took: Duration,
    },
    /// A mod could not be loaded, and the game plays without it.
    ModOff {
        /// Its id.
        id: String,
        /// Why.
        reason: String,
    },
    /// A save could not be read, so the copy before it was opened, if there was one.
    SaveDamaged {
        /// What is wrong with it.
        error: FileError,
        /// Where it is now.
        kept: PathBuf,
    },
    /// The game cannot read its saved run; the profile is intact.
    RunUnreadable {
        /// The game's words.
        cause: String,
        /// A copy of the save.
        kept: PathBuf,
    },
    /// Saving fails. It is tried again every few seconds, and the last good save stays.
    CannotSave(FileError),
}

/// One frame from the game.
#[derive(Debug)]
pub struct Shown {
    /// Another runner drew it, so forget every mesh, clip, texture and scenery before applying its uploads.
    pub fresh: bool,
    /// What it holds.
    pub frame: Frame,
}

/// A run as it stands now.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize)]
pub struct Verdict {
    /// How many ticks it has lasted.
    pub ticks: u64,
    /// The hash of its snapshot.
    pub state_hash: String,
    /// Whether it goes on.
    pub outcome: Outcome,
    /// The game's own account.
    pub report: serde_json::Value,
}
