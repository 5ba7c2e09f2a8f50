//! Tests games and mods without a window.

#![warn(missing_docs)]

mod in_process;
mod trial;

pub use in_process::Harness;
pub use trial::{Listed, Played, Trial};
