//! Finds, loads and supervises plugins, and keeps the player's files. It knows neither Bevy nor any game.

mod home;
mod package;
mod settings;
mod shelf;
mod storage;

pub use home::Home;
pub use package::{Installed, MAX_ENTRIES, MAX_UNPACKED_BYTES, Package, Packed, pack, remove};
pub use settings::{GameSettings, LANGUAGES, PluginSettings, Quality, SETTINGS_VERSION, Settings, Volumes, WindowMode};
pub use shelf::{
    Embedded, Lineup, LineupError, Listing, Platform, Reason, Shelf, Status, find_library, inspect_library,
    library_platform,
};
pub use storage::write_atomic;
