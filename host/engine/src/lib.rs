//! Cabinet's window: it shows a game's frames, plays its sounds and hands it the player's input.
//!
//! Each update reads the devices (`PreUpdate`), trades that input for the game's next frame (`Update`), runs the host's
//! own egui [`screens`] (`PostUpdate`) and draws the picture if it changed. While nothing moves, the window sleeps.
//!
//! The engine knows no game, and no plugin's code runs in its process. [`run`] is the way in.

mod audio;
mod cursor;
mod dialogs;
mod host;
mod input;
mod interface;
mod pace;
mod play;
mod probe;
mod render;
pub mod screens;
mod screenshot;
mod start;
mod statistics;
mod window;

pub use dialogs::{Chosen, Dialogs};
pub use host::{Claim, Graphics, Host, Notice, Order, Screen, Screens, Stage};
pub use input::{Device, KeyLabels, Rebinding};
pub use play::{Launch, Playing};
pub use start::{Config, WindowError, run};
pub use statistics::Statistics;
