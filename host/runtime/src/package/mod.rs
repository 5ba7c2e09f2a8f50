//! Plugins in transit: packing, installing and removing them.

mod archive;
mod files;
mod install;
mod link;
mod pack;

pub use archive::{MAX_ENTRIES, MAX_UNPACKED_BYTES};
pub(crate) use files::is_litter;
pub(crate) use install::recover;
pub use install::{Installed, Package, remove};
pub use link::link;
pub(crate) use link::{LINK_ENDING, follow};
pub use pack::{Packed, pack};
