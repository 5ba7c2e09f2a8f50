//! The host's side of the contract. Plugins do not use this, and it may change in any release.

mod library;
mod loaded_game;
mod machine;
mod merged;

pub use crate::abi::game::Status;
pub use crate::abi::root::{Asset, Contribution, Header, Mod, Registration};
pub use crate::run::setting_stat;
pub use library::{Library, LibraryError, Listener, own_layout};
pub use loaded_game::LoadedGame;
pub use machine::Machine;
pub use merged::{Draft, DraftField, Services, Step, merge};

/// The name of the exported [`Header`].
pub const SYMBOL: &str = "CABINET_PLUGIN";

/// The exit code of a process in which a plugin's panic reached the boundary.
pub const PANIC_EXIT_CODE: i32 = 101;

/// The bytes of a `model` asset.
pub fn vertex_bytes(vertices: &[crate::wire::Vertex]) -> Vec<u8> {
    bytemuck::cast_slice(vertices).to_vec()
}

/// The `state_hash` of a snapshot: 64-bit FNV-1a, in hexadecimal.
pub fn state_hash(snapshot: &[u8]) -> String {
    let hash = snapshot
        .iter()
        .fold(0xcbf2_9ce4_8422_2325u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
