//! A game's save: its profile and its run, in one file under one generation number.

use crate::envelope::{self, Flaw, Format};
use crate::{Fingerprint, Home, write_atomic};
use cabinet_registry::{FileError, read_bytes};
use cabinet_sdk::wire::Summary;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const FORMAT: Format = Format { signature: b"CABSAVE\n", version: 1, noun: "save", max_bytes: 256 << 20 };

const CURRENT: &str = "save.cabinet";
const PREVIOUS: &str = "save.previous.cabinet";
/// The save as it was before a mod that it needs went missing.
const KEPT: &str = "save.kept.cabinet";
/// The last save whose run was replaced and had little in it.
const REPLACED: &str = "save.replaced.cabinet";

/// A run that has earned for this long is worth a file of its own.
const WORTH_KEEPING_TICKS: u64 = 60 * cabinet_sdk::TICKS_PER_SECOND as u64;

/// What one commit holds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// One more than that of the commit before.
    pub generation: u64,
    /// What the game's card says.
    pub summary: Summary,
    /// The run to continue, if there is one.
    pub run: Option<SavedRun>,
    pub(crate) profile: Option<ByteBuf>,
}

/// The run in a [`Save`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedRun {
    /// How many ticks it has lasted.
    pub tick: u64,
    /// The game and mods that it was played with.
    pub plugins: Vec<Fingerprint>,
    pub(crate) snapshot: ByteBuf,
    pub(crate) earning: bool,
    /// The name of its recording, and how many chapters of that lead up to this snapshot.
    pub(crate) recording: Option<(String, usize)>,
}

impl Save {
    /// The save that playing `game` would open, for its card. This changes no file.
    pub fn peek(home: &Home, game: &str) -> Option<Self> {
        [CURRENT, PREVIOUS].iter().find_map(|name| Self::read(&home.game(game).join(name)).ok())
    }

    /// Reads one save file.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::unpack(&read_bytes(path, FORMAT.max_bytes)?).map_err(|flaw| FORMAT.error(path, flaw))
    }

    fn unpack(file: &[u8]) -> Result<Self, Flaw> {
        envelope::unpack(FORMAT.records(file)?.next().ok_or(Flaw::CutShort)??, &mut { FORMAT.max_bytes })
    }

    /// Takes the run of an earlier save. The profile stays, and if it has moved on, that run may not write over it.
    pub(crate) fn restore_run(&mut self, earlier: Self) {
        let in_step = earlier.profile == self.profile;
        self.run = earlier.run.map(|run| SavedRun { earning: run.earning && in_step, ..run });
    }

    /// The ids of the mods that its run was played with, and that are not among `loaded`.
    pub(crate) fn missing_from(&self, loaded: &[Fingerprint]) -> Vec<String> {
        let needed = self.run.iter().flat_map(|run| &run.plugins).map(|plugin| &plugin.id);
        needed.filter(|id| loaded.iter().all(|plugin| plugin.id != **id)).cloned().collect()
    }
}

/// A save that could not be read, and where it was put.
pub(crate) struct Damage {
    pub error: FileError,
    pub kept: PathBuf,
}

/// The right to write one game's saves, which one launcher has at a time.
pub(crate) struct Vault {
    folder: PathBuf,
    /// The bytes and the generation of the last good save.
    last: Option<Vec<u8>>,
    generation: u64,
    _lock: Option<File>,
}

impl Vault {
    /// Opens the newest save that is whole. One from a newer Cabinet is an error, and is left as it is.
    pub fn open(home: &Home, game: &str) -> Result<(Self, Save, Vec<Damage>), FileError> {
        let folder = home.game(game);
        let mut vault = Self { _lock: claim(&folder)?, folder, last: None, generation: 0 };
        let mut damage = Vec::new();
        for path in [CURRENT, PREVIOUS].map(|name| vault.folder.join(name)) {
            let Ok(size) = path.metadata().map(|file| file.len()) else { continue };
            let file = if size > FORMAT.max_bytes { Err(Flaw::TooLarge) } else { Ok(read_bytes(&path, size)?) };
            match file.and_then(|file| Ok((Save::unpack(&file)?, file))) {
                Ok((save, file)) => {
                    (vault.last, vault.generation) = (Some(file), save.generation);
                    return Ok((vault, save, damage));
                }
                Err(flaw @ Flaw::Newer(_)) => return Err(FORMAT.error(&path, flaw)),
                Err(flaw) => {
                    let kept = vault.unused_name("damaged");
                    fs::rename(&path, &kept).map_err(|error| FileError::io(&path, &error))?;
                    damage.push(Damage { error: FORMAT.error(&path, flaw), kept });
                }
            }
        }
        Ok((vault, Save::default(), damage))
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(CURRENT)
    }

    /// After an error, and after a power cut at any moment, the last good save is still there.
    pub fn commit(&mut self, save: &mut Save) -> Result<(), FileError> {
        save.generation = self.generation + 1;
        let file = [FORMAT.head(), envelope::pack(save)].concat();
        self.copy_last_to(&self.folder.join(PREVIOUS))?;
        write_atomic(&self.path(), &file)?;
        (self.last, self.generation) = (Some(file), save.generation);
        Ok(())
    }

    /// The save that was kept when a mod went missing.
    pub fn kept(&self) -> Option<Save> {
        Save::read(&self.folder.join(KEPT)).ok()
    }

    /// Keeps the present save for when its mods are back. One that was kept before gets another name.
    pub fn keep(&self) -> Result<(), FileError> {
        self.dismiss_kept()?;
        self.copy_last_to(&self.folder.join(KEPT))
    }

    /// Stops offering the kept save, without deleting it.
    pub fn dismiss_kept(&self) -> Result<(), FileError> {
        let path = self.folder.join(KEPT);
        if path.exists() { fs::rename(&path, self.unused_name("older")) } else { Ok(()) }
            .map_err(|error| FileError::io(&path, &error))
    }

    /// Copies the present save to a file that nothing will overwrite, and says which.
    pub fn put_aside(&self) -> Result<PathBuf, FileError> {
        let path = self.unused_name("replaced");
        self.copy_last_to(&path).map(|()| path)
    }

    /// Copies the present save, whose run a new one is about to replace unasked. Short runs and the bot's, of which
    /// a developer makes hundreds, share one file.
    pub fn make_way(&self) -> Result<(), FileError> {
        match self.last.as_ref().and_then(|last| Save::unpack(last).ok()?.run) {
            Some(run) if run.earning && run.tick >= WORTH_KEEPING_TICKS => self.put_aside().map(drop),
            Some(_) => self.copy_last_to(&self.folder.join(REPLACED)),
            None => Ok(()),
        }
    }

    fn copy_last_to(&self, path: &Path) -> Result<(), FileError> {
        self.last.as_ref().map_or(Ok(()), |last| write_atomic(path, last))
    }

    fn unused_name(&self, why: &str) -> PathBuf {
        let mut names = (1..u32::MAX).map(|number| self.folder.join(format!("save.{why}-{number}.cabinet")));
        names.find(|path| !path.exists()).unwrap_or_default()
    }
}

/// `None` where there is no lock to be had: then the game still plays, and its commits say what is wrong.
fn claim(folder: &Path) -> Result<Option<File>, FileError> {
    let open = || File::options().create(true).truncate(false).write(true).open(folder.join("lock"));
    let Ok(lock) = fs::create_dir_all(folder).and_then(|()| open()) else { return Ok(None) };
    // A runner that this process is just starting holds a closed lock for a moment longer.
    for _ in 0..20 {
        if !matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(Some(lock));
        }
        std::thread::sleep(std::time::Duration::from_millis(25));
    }
    Err(FileError::new(folder, "this game is open in another Cabinet", "Leave it there first, or use another --home."))
}
