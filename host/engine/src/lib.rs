//! Cabinet's window: it shows a game's frames, plays its sounds and hands it the player's input.
//!
//! Each update reads the devices (`PreUpdate`), trades that input for the game's next frame (`Update`), runs the host's
//! own egui [`screens`] (`PostUpdate`) and draws the picture if it changed. While nothing moves, the window sleeps.
//!
//! The engine knows no game, and no plugin's code runs in its process. [`run`] is the way in.
//!
//! A module uses only those in the rows above its own. Between the first row and the last, each is one Bevy plugin.
//!
//! | Modules | Do |
//! |---|---|
//! | `resources`, `schedule`, `new_file` | hold what the plugins share, and the order of an update |
//! | `settings`, `input`, `audio`, `render` | save the settings, read devices, play sounds, draw |
//! | `window`, `host_ui`, `file_dialogs`, `statistics`, `update_rate` | size the window, run egui, pick files, time frames |
//! | `cursor`, `screenshot`, `game` | hold the pointer, save the picture, run the open game |
//! | `screens`, `probe` | show the host's screens; report the window's state to tests |
//! | `viewer` | shows a model file in place of a game |
//! | `app` | puts them all in one `App` |

mod app;
mod audio;
mod cursor;
mod file_dialogs;
mod game;
mod host_ui;
mod input;
mod new_file;
mod probe;
mod render;
mod resources;
mod schedule;
pub mod screens;
mod screenshot;
mod settings;
mod statistics;
mod update_rate;
mod viewer;
mod window;

pub use app::{Config, run};
pub use file_dialogs::{FileChosen, FileDialogs};
pub use game::{Launch, LaunchHosting};
pub use resources::{AppRequest, AppState, FileResult, JoinAgain, UserData, WindowError, show_error_box};
pub use viewer::{ShownModel, ViewModel};
