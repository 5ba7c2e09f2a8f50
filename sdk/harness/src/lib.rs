//! Tests games and mods without a window.

#![warn(missing_docs)]

#[cfg(feature = "game")]
mod in_process;
mod trial;

#[cfg(feature = "game")]
pub use in_process::Harness;
pub use trial::{Listed, Played, Trial};
