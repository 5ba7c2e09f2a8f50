use crate::{
    Graphics, Host, audio, cursor, dialogs, host, input, interface, pace, play, probe,
    render::{self, LastDrawn},
    screens,
    screenshot::{self, Countdown},
    statistics, window,
};
use bevy::{
    app::{TaskPoolOptions, TerminalCtrlCHandlerPlugin},
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    render::{RenderApp, RenderPlugin},
    winit::WinitPlugin,
};
use cabinet_runtime::{Home, Settings};
use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Arc, OnceLock},
};

/// What the window starts from.
pub struct Config {
    /// Where the player's files live.
    pub home: Home,
    /// What the player has chosen.
    pub settings: Settings,
    /// Ends the program after this many of the game's frames, each a sixtieth of a second of game time.
    pub frames: Option<u64>,
    /// Where to save the last of those frames.
    pub screenshot: Option<PathBuf>,
    /// For tests: a file that always holds the window's state as JSON. Lines such as `South 1` or `LeftStickX -0.5`
    /// that are added to the file beside it with the ending `.pad` act as a gamepad.
    pub probe: Option<PathBuf>,
    /// For benchmarks: a file that gets each drawn frame's times as a line of JSON.
    pub timings: Option<PathBuf>,
}

/// Why the window could not open, or closed early.
#[derive(Debug, Clone, thiserror::Error)]
pub enum WindowError {
    /// There is no desktop to put it on.
    #[error(
        "Cannot open a window: {0}.\nRun this on a desktop (on Linux, with X11 or XWayland, and libxkbcommon-x11), or \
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

/// The first failure. It outlives the world, which Bevy clears before it returns.
#[derive(Resource, Clone, Default)]
pub(crate) struct Outcome(Arc<OnceLock<WindowError>>);

impl Outcome {
    pub fn fail(&self, error: WindowError) {
        self.0.get_or_init(|| error);
    }
}

/// Opens the window, lets `furnish` add the launcher's plugins, and returns when the window has closed.
pub fn run(config: Config, furnish: impl FnOnce(&mut App)) -> Result<(), WindowError> {
    let mut app = App::new();
    add_bevy(&mut app, &config.settings)?;
    let outcome = Outcome::default();
    app.insert_resource(outcome.clone()).insert_resource(Host { home: config.home, settings: config.settings });
    if let Some(frames) = config.frames {
        app.insert_resource(Countdown { frames, screenshot: config.screenshot });
    }
    app.add_plugins((host::plugin, window::plugin, input::plugin, interface::plugin, cursor::plugin, render::plugin));
    app.add_plugins((audio::plugin, dialogs::plugin, play::plugin, pace::plugin, statistics::plugin));
    app.add_plugins((screenshot::plugin, screens::plugin)).add_systems(PreUpdate, stop_on_failure);
    probe::install(&mut app, config.probe, config.timings)?;
    furnish(&mut app);
    // The systems are few and short: handing them to other threads would cost more than running them.
    run_on_one_thread(app.world_mut());
    run_on_one_thread(app.sub_app_mut(RenderApp).world_mut());

    let exit = app.run();
    match outcome.0.get() {
        Some(error) => Err(error.clone()),
        None if exit == AppExit::error() => Err(WindowError::Graphics("it stopped working; the log says how".into())),
        None => Ok(()),
    }
}

/// Of Bevy's plugins, only those in use. `PipelinedRenderingPlugin` would add a frame of lag.
fn add_bevy(app: &mut App, settings: &Settings) -> Result<(), WindowError> {
    app.add_plugins((
        TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(3) },
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(window::describe(settings)), close_when_requested: false, ..default() },
        bevy::a11y::AccessibilityPlugin,
        TerminalCtrlCHandlerPlugin,
        AssetPlugin::default(),
        bevy::state::app::StatesPlugin,
    ));
    connect_to_display(app)?;
    let (render_creation, adapter) = render::device::open()?;
    tracing::info!("drawing with {} ({:?})", adapter.name, adapter.backend);
    app.insert_resource(Graphics::new(&adapter, settings.quality)).add_plugins((
        RenderPlugin { render_creation, ..default() },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::audio::AudioPlugin::default(),
        bevy::gilrs::GilrsPlugin,
    ));
    Ok(())
}

/// Bevy and winit report a missing display or system library only by panicking.
fn connect_to_display(app: &mut App) -> Result<(), WindowError> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(WinitPlugin::default())));
    panic::set_hook(hook);
    connected.map_err(|payload| {
        let message = payload.downcast_ref::<String>().map_or("the system refused", String::as_str);
        WindowError::Display(match std::env::var("DISPLAY") {
            _ if !cfg!(target_os = "linux") || message.to_lowercase().contains("library") => message.into(),
            Ok(display) if !display.is_empty() => format!("the display {display} does not answer"),
            _ => "DISPLAY is not set".into(),
        })
    })
}

fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn stop_on_failure(mut drawn: ResMut<LastDrawn>, outcome: Res<Outcome>, mut exits: MessageWriter<AppExit>) {
    if let Some(error) = drawn.failure.take() {
        outcome.fail(error);
        exits.write(AppExit::error());
    }
}
