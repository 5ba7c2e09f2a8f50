use bevy::prelude::*;
use std::sync::{Arc, OnceLock};

/// Why the window could not open, or closed early.
#[derive(Debug, Clone, thiserror::Error)]
pub enum WindowError {
    /// There is no desktop to put it on.
    #[error(
        "Cannot open a window: {0}.\nRun this on a desktop (on Linux, with Wayland, or X11 and libxkbcommon-x11), or \
         use `cabinet sim`, which needs no window."
    )]
    Display(String),
    /// There is nothing to draw with.
    #[error(
        "No usable graphics device: {0}.\nCabinet needs Vulkan, DirectX 12 or Metal. Install or update the graphics \
         driver; on Linux, the package mesa-vulkan-drivers has one that needs no graphics card."
    )]
    Graphics(String),
    /// It opened, and then could not do what the command line asked.
    #[error("{0}")]
    Stopped(String),
}

/// Shows an error in a box of the system's, for a program that has no terminal. It waits until that is closed.
pub fn show_error_box(error: impl std::fmt::Display) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Cabinet");
    dialog.set_description(error.to_string()).show();
}

/// The first failure. It outlives the world, which Bevy clears before it returns.
#[derive(Resource, Clone, Default)]
pub(crate) struct FirstError(Arc<OnceLock<WindowError>>);

impl FirstError {
    pub fn set(&self, error: WindowError) {
        self.0.get_or_init(|| error);
    }

    pub fn get(&self) -> Option<&WindowError> {
        self.0.get()
    }
}
