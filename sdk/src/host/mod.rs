//! The host's side of the contract. Plugins do not use this, and it may change in any release.

mod library;
mod loaded_game;
mod machine;
mod merged;

pub use crate::abi::game::Status;
pub use crate::abi::root::{Asset, Contribution, Header, Mod, Registration};
pub use library::{Library, LibraryError, Listener, own_layout};
pub use loaded_game::LoadedGame;
pub use machine::Machine;
pub use merged::{Draft, DraftField, Services, Step, merge};

/// The name of the exported [`Header`].
pub const SYMBOL: &str = "CABINET_PLUGIN";

/// The exit code of a process in which a plugin's panic reached the boundary.
pub const PANIC_EXIT_CODE: i32 = 101;
