//! The resources and messages that the engine's plugins share. They have no systems, and know no plugin.

mod app_state;
mod error;
mod graphics;
mod instruments;
mod messages;
mod mod_panels;
mod screens;
mod timing;
mod user_data;
mod view_hints;
mod viewport;

pub use app_state::AppState;
pub(crate) use error::FirstError;
pub use error::{WindowError, show_error_box};
pub use graphics::Graphics;
pub(crate) use instruments::{CollectLandmarks, FrameLimit};
pub use messages::{AppRequest, FileResult, JoinAgain};
pub(crate) use mod_panels::ModPanels;
pub use screens::{InputClaim, Screen, Screens};
pub(crate) use timing::{NextUpdate, UpdateRate};
pub(crate) use user_data::AppliedSettings;
pub use user_data::UserData;
pub(crate) use view_hints::ViewHints;
pub(crate) use viewport::Viewport;

use bevy::prelude::*;

/// Adds those that start from a default, or from [`UserData`].
pub(crate) fn plugin(app: &mut App) {
    let settings = app.world().resource::<UserData>().settings.clone();
    app.insert_resource(AppliedSettings(settings)).init_state::<AppState>();
    app.init_resource::<Screens>().init_resource::<ViewHints>().init_resource::<Viewport>();
    app.init_resource::<NextUpdate>().init_resource::<UpdateRate>().init_resource::<ModPanels>();
    app.add_message::<AppRequest>().add_message::<FileResult>().init_resource::<JoinAgain>();
}
