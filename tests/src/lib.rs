//! What the end-to-end tests share.

mod sandbox;
pub mod window;

pub use sandbox::{Ran, Sandbox, assert_says, built, copy_folder, executable, library, library_name, project};
