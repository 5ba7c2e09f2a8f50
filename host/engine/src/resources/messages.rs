use bevy::prelude::*;
use std::path::PathBuf;

/// Something for the engine to do.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum AppRequest {
    /// Saves, and returns to the launcher.
    Leave,
    /// Saves, and ends the program.
    Quit,
    /// Saves a picture of the window in the home folder.
    Screenshot,
}

/// An invite for the launcher to join by as soon as it shows, and whether only to watch.
#[derive(Resource, Default)]
pub struct JoinAgain(pub Option<(cabinet_runtime::Invite, bool)>);

/// How reading or writing a file went, for the player to be told.
#[derive(Message, Debug, Clone)]
pub enum FileResult {
    /// A screenshot was saved here.
    Screenshot(PathBuf),
    /// The system has no file dialog, so a file that was to be saved was put here.
    Exported(PathBuf),
    /// A file could not be read or written; this says which, and why.
    Failed(String),
}
