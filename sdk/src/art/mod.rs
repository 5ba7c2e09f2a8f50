//! Models and sounds, built in code.

mod color;
mod model;
mod sound;

pub use color::Color;
pub use model::Model;
pub use sound::{Sound, Wave};
