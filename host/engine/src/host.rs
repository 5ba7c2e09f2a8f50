//! What the engine and the host's screens share.

use bevy::prelude::*;
use cabinet_runtime::{Home, Quality, Settings};
use std::{path::PathBuf, time::Duration};

/// Settings are saved this long after their last change, so that dragging a slider writes once.
const SAVE_DELAY: Duration = Duration::from_millis(400);

/// The player's folder and choices. A change to the settings takes effect, and is saved, by itself.
#[derive(Resource)]
pub struct Host {
    /// Where the player's files live.
    pub home: Home,
    /// What the player has chosen.
    pub settings: Settings,
}

/// Whether a game is open.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Stage {
    /// The launcher has the window.
    #[default]
    Menu,
    /// [`Playing`](crate::Playing) exists.
    Playing,
}

/// A host screen that covers the game and suspends it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// Resume, options and the ways out.
    Pause,
    /// The settings.
    Options,
    /// The game's console.
    Console,
}

/// How much of the input the host's screens take, besides any [`Screen`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Claim {
    /// It is all the game's.
    #[default]
    Nothing,
    /// The game runs on with a free cursor. Both hear the input, but clicks on the host's areas are the host's.
    Pointer,
    /// The game is suspended.
    Everything,
}

/// What the host shows over a game. The engine opens screens; they close themselves.
#[derive(Resource, Debug, Default)]
pub struct Screens {
    /// The screen that is open.
    pub open: Option<Screen>,
    /// Whether the performance overlay shows.
    pub performance: bool,
    /// What bars and dialogs need.
    pub claim: Claim,
}

impl Screens {
    /// Whether the game is stopped, and deaf.
    pub fn suspends(&self) -> bool {
        self.open.is_some() || self.claim == Claim::Everything
    }
}

/// Something for the engine to do.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Saves, and returns to the launcher.
    Leave,
    /// Saves, and ends the program.
    Quit,
    /// Saves a picture of the window in the home folder.
    Screenshot,
}

/// Something that the player should be told.
#[derive(Message, Debug, Clone)]
pub enum Notice {
    /// A screenshot was saved here.
    Screenshot(PathBuf),
    /// The system has no file dialog. If a file was to be saved, it was put here.
    NoDialog(Option<PathBuf>),
    /// A file could not be read or written; this says which, and why.
    Failed(String),
}

/// What draws the picture.
#[derive(Resource)]
pub struct Graphics {
    /// The device's name.
    pub adapter: String,
    /// The processor does the drawing.
    pub software: bool,
    /// The preset in effect, never [`Quality::Auto`].
    pub quality: Quality,
    automatic: Quality,
}

impl Graphics {
    pub(crate) fn new(adapter: &wgpu::AdapterInfo, chosen: Quality) -> Self {
        let automatic = match adapter.device_type {
            wgpu::DeviceType::Cpu => Quality::Low,
            wgpu::DeviceType::DiscreteGpu => Quality::High,
            _ => Quality::Medium,
        };
        let software = adapter.device_type == wgpu::DeviceType::Cpu;
        let mut graphics = Self { adapter: adapter.name.clone(), software, quality: automatic, automatic };
        graphics.choose(chosen);
        graphics
    }

    fn choose(&mut self, quality: Quality) {
        self.quality = if quality == Quality::Auto { self.automatic } else { quality };
    }
}

/// The settings as last seen. Its change detection tells of real changes, which [`Host`]'s does not.
#[derive(Resource, Deref)]
pub(crate) struct Applied(Settings);

pub(crate) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Host>().settings.clone();
    app.init_state::<Stage>().init_resource::<Screens>().insert_resource(Applied(settings));
    app.add_message::<Order>().add_message::<Notice>();
    app.add_systems(Last, (notice_changes, save_settings).chain().before(crate::window::apply_settings));
}

fn notice_changes(host: Res<Host>, mut applied: ResMut<Applied>, mut graphics: ResMut<Graphics>) {
    if **applied != host.settings {
        applied.0 = host.settings.clone();
    }
    graphics.choose(applied.quality);
}

pub(crate) fn save_settings(
    (host, applied, time): (Res<Host>, Res<Applied>, Res<Time<Real>>),
    exits: MessageReader<AppExit>,
    mut notices: MessageWriter<Notice>,
    mut due: Local<Option<Duration>>,
) {
    if applied.is_changed() && !applied.is_added() {
        *due = Some(time.elapsed() + SAVE_DELAY);
    }
    if due.take_if(|due| *due <= time.elapsed() || !exits.is_empty()).is_some()
        && let Err(error) = host.settings.save(&host.home)
    {
        tracing::error!("{error}");
        notices.write(Notice::Failed(error.to_string()));
    }
}
