//! Lets tests and benchmarks see into the window, and gives them a gamepad.

use crate::{
    game::{OpenGame, blocked_reason},
    host_ui::HostUiOutput,
    input::{DeviceInput, GameInput},
    render::{Picture, lose_device},
    resources::{AppState, CollectLandmarks, Screen, Screens, Viewport, WindowError},
    schedule::Step,
    statistics::Statistics,
};
use bevy::{
    input::{
        InputSystems,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
    },
    prelude::*,
    render::renderer::RenderDevice,
    window::{CursorGrabMode, CursorOptions},
};
use cabinet_sdk::wire::{Camera, Landmark};
use serde_json::{Value, json};
use std::{fs::File, io::Write, path::PathBuf};

#[derive(Resource, Default)]
struct Probe {
    file: PathBuf,
    updates: u64,
    camera: Option<Camera>,
    /// The last update that read mouse motion, with the camera that was drawn before it and in it.
    look: Value,
    report: Value,
    pad: Option<Entity>,
    pad_lines: usize,
}

#[derive(Resource)]
struct Timings(File);

pub(crate) fn install(app: &mut App, probe: Option<PathBuf>, timings: Option<PathBuf>) -> Result<(), WindowError> {
    if let Some(file) = probe {
        app.insert_resource(Probe { file, ..default() }).insert_resource(CollectLandmarks);
        // In `First`, what is written has been drawn.
        app.add_systems(First, write_state.after(Step::UpdateStatistics))
            .add_systems(PreUpdate, inject_pad_events.before(InputSystems));
    }
    if let Some(path) = timings {
        let refusal = |error| WindowError::Stopped(format!("Cannot write {}: {error}", path.display()));
        app.insert_resource(Timings(File::create(&path).map_err(refusal)?))
            .add_systems(First, write_timing.after(Step::UpdateStatistics));
    }
    Ok(())
}

fn write_timing(mut file: ResMut<Timings>, statistics: Res<Statistics>, picture: Res<Picture>) {
    if let Some(timing) = statistics.last {
        let line = json!({ "ms": timing, "playing": picture.scene().is_some(), "triangles": statistics.triangles });
        _ = file.0.write_all(format!("{line}\n").as_bytes());
    }
}

fn camera_state(camera: Option<Camera>) -> Value {
    camera.map_or(Value::Null, |camera| {
        let (yaw, pitch, _) = camera.rotation.to_euler(EulerRot::YXZ);
        json!({ "position": camera.position, "yaw": yaw, "pitch": pitch })
    })
}

fn write_state(
    mut probe: ResMut<Probe>,
    (app_state, screens, viewport, devices): (Res<State<AppState>>, Res<Screens>, Res<Viewport>, Res<DeviceInput>),
    (host_ui, picture, statistics, game): (Res<HostUiOutput>, Res<Picture>, Res<Statistics>, Res<GameInput>),
    open_game: Option<NonSend<OpenGame>>,
    cursor: Single<&CursorOptions>,
) {
    let camera = picture.scene().map(|scene| scene.camera);
    let before = std::mem::replace(&mut probe.camera, camera);
    if game.input.look != Vec2::ZERO {
        let (before, after, late) = (camera_state(before), camera_state(camera), open_game.as_ref().map(|it| it.late));
        probe.look = json!({ "motion": game.input.look, "before": before, "after": after, "late": late });
    }
    probe.updates += 1;
    let in_pixels = |mark: &Landmark| (mark.name.clone(), json!(mark.rect.map(|edge| edge * viewport.scale)));
    let of_game = open_game.iter().filter(|_| !screens.suspends()).flat_map(|open_game| &open_game.landmarks);
    let landmarks: serde_json::Map<_, _> = of_game.chain(&host_ui.landmarks).map(in_pixels).collect();
    let mut state = json!({
        "updates": probe.updates,
        "pad_lines": probe.pad_lines,
        "drawn": statistics.drawn,
        "playing": **app_state == AppState::InGame && camera.is_some(),
        "screen": screens.open.map(|screen| format!("{screen:?}").to_lowercase()),
        "paused": screens.suspends(),
        "performance": screens.performance,
        "captured": cursor.grab_mode != CursorGrabMode::None,
        "focused": devices.focused,
        "size": viewport.pixels,
        "scale": viewport.scale,
        "pointer": devices.pointer.map(|at| at * viewport.scale),
        "actions": game.input.actions.iter().filter(|(_, action)| action.value > 0.0).map(|(id, _)| id).collect::<Vec<_>>(),
        "camera": camera_state(camera),
        "look": probe.look,
        "landmarks": landmarks,
        "fps": statistics.fps,
        "triangles": statistics.triangles,
    });
    if let Some(open_game) = open_game {
        let session = open_game.session.state();
        state["prompts"] = json!(open_game.preferences.as_ref().map(|preferences| &preferences.prompts));
        state["late"] = json!(open_game.late);
        state["fault"] = json!(blocked_reason(&session.phase));
        state["tick"] = json!(session.run.map(|(tick, _)| tick));
        state["outcome"] = json!(session.run.map(|(_, outcome)| outcome));
        state["reloads"] = json!(session.reloads);
        state["stale"] = json!(session.stale);
        state["runner"] = json!(session.runner);
        state["together"] = session.together.map_or(Value::Null, |it| {
            json!({ "invite": it.invite, "progress": it.progress, "player": it.player, "people": it.people, "asking": it.asking })
        });
        // Asking waits for the game, which must not stop the window when the game hangs, or runs a `wait` that
        // the console has just sent.
        if !open_game.late && screens.open != Some(Screen::Console) {
            probe.report = json!(open_game.session.report());
        }
        state["report"] = probe.report.clone();
    }
    let draft = probe.file.with_extension("draft");
    if let Err(error) = std::fs::write(&draft, state.to_string()).and_then(|()| std::fs::rename(&draft, &probe.file)) {
        tracing::warn!("cannot write {}: {error}", probe.file.display());
    }
}

/// The lines go in where a real pad's driver puts its events.
fn inject_pad_events(
    mut commands: Commands,
    mut probe: ResMut<Probe>,
    (mut events, mut connections): (MessageWriter<RawGamepadEvent>, MessageWriter<GamepadConnectionEvent>),
    (mut drops, device): (MessageWriter<bevy::window::FileDragAndDrop>, Res<RenderDevice>),
) {
    let Ok(script) = std::fs::read_to_string(probe.file.with_extension("pad")) else { return };
    let Some(pad) = probe.pad else {
        let connection = GamepadConnection::Connected { name: "Probe".into(), vendor_id: None, product_id: None };
        connections.write(GamepadConnectionEvent::new(*probe.pad.insert(commands.spawn_empty().id()), connection));
        return;
    };
    // One line an update, so that a press and its release are two frames, as a thumb's are.
    let Some(line) = script.split_inclusive('\n').nth(probe.pad_lines).filter(|line| line.ends_with('\n')) else {
        return;
    };
    probe.pad_lines += 1;
    // No tool can drag a file onto a window, so `Drop PATH` stands in for that.
    if let Some(path) = line.trim_end().strip_prefix("Drop ") {
        drops.write(bevy::window::FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.into() });
        return;
    }
    // Nor can one reset a driver.
    if line.trim_end() == "LoseDevice" {
        return lose_device(&device);
    }
    let event = line.trim().split_once(' ').and_then(|(name, value)| {
        let value = value.parse().ok()?;
        let button = GamepadButton::all().into_iter().find(|button| format!("{button:?}") == name);
        let axis = GamepadAxis::all().into_iter().find(|axis| format!("{axis:?}") == name);
        let pressed = button.map(|button| RawGamepadButtonChangedEvent::new(pad, button, value).into());
        pressed.or(axis.map(|axis| RawGamepadAxisChangedEvent::new(pad, axis, value).into()))
    });
    match event {
        Some(event) => _ = events.write(event),
        None => tracing::warn!("the probe's pad has no `{}`", line.trim()),
    }
}
