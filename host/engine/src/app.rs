//! Builds the `App` from Bevy's plugins and the engine's, and runs it.

use crate::{
    audio, cursor, file_dialogs, game, host_ui, input, probe, render,
    resources::{self, FirstError, FrameLimit, Graphics, UserData, WindowError},
    schedule, screens, screenshot, settings, statistics, update_rate, window,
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

/// Opens the window, lets `add_launcher` add its plugins, and returns when the window has closed.
pub fn run(config: Config, add_launcher: impl FnOnce(&mut App)) -> Result<(), WindowError> {
    cabinet_runtime::return_freed_memory();
    let mut app = App::new();
    add_bevy(&mut app, &config.settings)?;
    let first_error = FirstError::default();
    app.insert_resource(first_error.clone()).insert_resource(UserData { home: config.home, settings: config.settings });
    if let Some(frames) = config.frames {
        app.insert_resource(FrameLimit { frames, screenshot: config.screenshot });
    }
    app.add_plugins((resources::plugin, schedule::plugin));
    app.add_plugins((settings::plugin, input::plugin, audio::plugin, render::plugin));
    app.add_plugins((window::plugin, host_ui::plugin, file_dialogs::plugin, statistics::plugin, update_rate::plugin));
    app.add_plugins((cursor::plugin, screenshot::plugin, game::plugin, screens::plugin));
    probe::install(&mut app, config.probe, config.timings)?;
    add_launcher(&mut app);
    // The systems are few and short: handing them to other threads would cost more than running them.
    run_on_one_thread(app.world_mut());
    run_on_one_thread(app.sub_app_mut(RenderApp).world_mut());

    app.run();
    first_error.get().cloned().map_or(Ok(()), Err)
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
    let mut devices = render::Devices::new();
    let (render_creation, adapter) = devices.open(None)?;
    app.insert_resource(devices).insert_resource(Graphics::new(&adapter, settings.quality)).add_plugins((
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
        // In the order in which winit prefers them.
        let mut named = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().filter_map(|name| std::env::var(name).ok());
        WindowError::Display(match named.find(|display| !display.is_empty()) {
            _ if !cfg!(target_os = "linux") || message.to_lowercase().contains("library") => message.into(),
            Some(display) => format!("the display {display} does not answer"),
            None => "DISPLAY is not set".into(),
        })
    })
}

fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
