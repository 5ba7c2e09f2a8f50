//! Finds, loads and supervises plugins, and keeps the player's files. It knows neither Bevy nor any game.

mod build;
mod conformance;
mod conformance_run;
mod envelope;
mod fault;
mod file_names;
mod file_stamps;
mod game_modes;
mod headless;
mod home;
mod launch_options;
mod link;
mod live;
mod logging;
mod mistake;
mod modpack;
mod mods_folder;
mod output_file;
mod package;
mod page_files;
mod platform;
mod plugin_list;
mod recording;
mod replay_plugins;
mod runner;
mod saves;
mod script;
mod session;
mod settings;
mod sha256;
mod sound;
mod source;
mod storage;
mod together;
mod trial_load;
mod validator;

pub use build::{Fingerprint, MAX_LIBRARY_BYTES};
pub use cabinet_net::{Ending, Invite, InviteError, LanBrowser, LanGame, Relay};
pub use conformance::{Conformance, Verdict};
pub use conformance_run::conformance;
pub use fault::{Cause, During, Failure, Fault, MEMORY_LIMIT};
pub use file_stamps::FileStamps;
pub use game_modes::{GameModes, UnknownMode};
pub use headless::{Headless, Missing, ToolOutput};
pub use home::{DEFAULT_MODPACK, Home};
pub use launch_options::{LaunchOptions, StartAt};
pub use link::{PluginTime, RUNNER_COMMAND, RunnerOptions, Share, Timings};
pub use live::RunResult;
pub use logging::{log_path, log_tail, start_log};
pub use mistake::Mistake;
pub use modpack::{
    Exported, FetchedImport, Import, Imported, MAX_MODPACK_NAME, MODPACK_EXTENSION, Modpack, ModpackError, ModpackFile,
    NotImported, PackedMod,
};
pub use output_file::check_output_signature;
pub use package::{
    Destination, Installed, MAX_ENTRIES, MAX_UNPACKED_BYTES, Package, Packed, link, pack, remove, switch,
};
pub use page_files::{MAX_PAGE_PICTURES, PageFiles};
pub use platform::{attach_console, return_freed_memory};
pub use plugin_list::{
    Embedded, Listing, Platform, PluginList, PluginSet, PluginSetError, Reason, Status, executable_folder,
    find_library, inspect_library, library_platform,
};
pub use recording::{CHECKPOINT_TICKS, Divergence, Label, RECORDING_EXTENSION, RecentRun, Recording};
pub use replay_plugins::{replay_options, replay_plugin_set, replay_settings};
pub use runner::serve;
pub use saves::{Save, SavedRun, Unsaved};
pub use script::{MAX_WAIT, Script};
pub use session::{DrawnFrame, FaultDetails, Instruction, Notice, Phase, Playback, RefusedMod, Session, State};
pub use settings::{
    GameSettings, LANGUAGES, ModpackSettings, NetworkSettings, PluginSettings, Quality, SETTINGS_VERSION, Settings,
    Volumes, WITHOUT_MODS, WindowMode,
};
pub use sound::{MAX_SOUND_RATE, MAX_SOUND_SAMPLES, MIX_RATE, Music, Sound, SoundError};
pub use source::{
    Download, EntryText, Fetched, GoOn, IndexEntry, Location, MAX_INDEX_BYTES, MAX_SOURCES, Offer, Offers, Plan,
    Published, Release, Transfer, Wanted, add_source, download_zip, matches_search, remove_source, write_index,
};
pub use storage::write_atomic;
pub use together::{
    HostOptions, Invitation, JoinError, Joining, MAX_CHAT_CHARS, MAX_NAME_CHARS, ModDifference, ModState, News, Person,
    Progress, Together,
};
pub use trial_load::TrialLoad;
pub use validator::{Finding, MAX_PICTURE_BYTES, MAX_PICTURE_SIDE, Severity, decode_picture, read_picture};
