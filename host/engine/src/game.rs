//! Drives the open game: input out, frames in, and what its view asks of the host.

use crate::{
    audio::GameAudio,
    file_dialogs::FileDialogs,
    input::{DeviceInput, GameInput, KeyLabels},
    render::{Picture, Preset},
    resources::{
        AppRequest, AppState, AppliedSettings, CollectLandmarks, FirstError, FrameLimit, Graphics, ModPanels,
        NextUpdate, Screen, Screens, UserData, ViewHints, WindowError,
    },
    schedule::Step,
    statistics::Statistics,
};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;
use cabinet_runtime::{Instruction, Phase, RefusedMod, Session};
use cabinet_sdk::wire::{Frame, Landmark, Preferences, Request};
use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

/// How long the window waits for a frame before it goes on with the last one.
const DEADLINE: Duration = Duration::from_millis(50);
/// With `--frames` every frame counts, so it waits for each.
const FRAME_LIMIT_DEADLINE: Duration = Duration::from_secs(10);

/// The open game, as a non-send resource. It exists in [`AppState::InGame`].
pub(crate) struct OpenGame {
    /// Its runner, saves and recording.
    pub session: Session,
    pub landmarks: Vec<Landmark>,
    /// The game did not answer the last input in time.
    pub late: bool,
    pub preferences: Option<Preferences>,
    /// The runner whose manifests the preferences were made from.
    preferences_for: Option<u32>,
    skipped_mods: Vec<RefusedMod>,
}

impl OpenGame {
    /// With `--frames` nobody is there to ask, so the game goes on after a warning, as it does in `cabinet sim`.
    fn skip_refused_mods(&mut self, mods: &[RefusedMod]) {
        // A second answer could reach the question after this one.
        if self.skipped_mods != mods {
            self.skipped_mods = mods.to_vec();
            for RefusedMod { id, reason } in mods {
                tracing::warn!(plugin = id, "{reason}");
                _ = writeln!(
                    io::stderr(),
                    "warning: playing without the mod `{id}`, which cannot be loaded. `cabinet check` says why."
                );
            }
            self.session.instruct(Instruction::Proceed);
        }
    }
}

/// A command that gives the window to a game, after closing any other.
pub struct Launch(pub Session);

impl Command for Launch {
    type Out = ();

    fn apply(self, world: &mut World) {
        close(world);
        world.insert_non_send(OpenGame {
            session: self.0,
            landmarks: Vec::new(),
            late: true,
            preferences: None,
            preferences_for: None,
            skipped_mods: Vec::new(),
        });
        world.resource_mut::<NextState<AppState>>().set(AppState::InGame);
    }
}

/// Like [`Launch`] for a session that hosts: the game opens under the players' screen, which has the invite.
pub struct LaunchHosting(pub Session);

impl Command for LaunchHosting {
    type Out = ();

    fn apply(self, world: &mut World) {
        Launch(self.0).apply(world);
        world.resource_mut::<Screens>().first = Some(Screen::Players);
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (share_preferences, advance).chain().run_if(in_state(AppState::InGame)));
    app.add_systems(PostUpdate, handle_requests.in_set(Step::HandleRequests));
}

fn share_preferences(
    open_game: Option<NonSendMut<OpenGame>>,
    (settings, labels, graphics, devices): (Res<AppliedSettings>, Res<KeyLabels>, Res<Graphics>, Res<DeviceInput>),
    mut input: ResMut<GameInput>,
    mut pad: Local<bool>,
) {
    let Some(mut open_game) = open_game else { return };
    let other_device = std::mem::replace(&mut *pad, devices.pad) != devices.pad;
    let state = open_game.session.state();
    let other_runner = std::mem::replace(&mut open_game.preferences_for, state.runner) != state.runner;
    if !(other_device
        || other_runner
        || open_game.preferences.is_none()
        || settings.is_changed()
        || graphics.is_changed()
        || labels.is_changed())
    {
        return;
    }
    let manifest = open_game.session.manifest();
    let mut manifests: Vec<_> = state.manifests.iter().collect();
    if manifests.is_empty() {
        manifests.extend(open_game.session.plugin_set().plugins.iter().map(|plugin| &plugin.manifest));
    }
    let actions: Vec<_> = manifests.iter().flat_map(|manifest| manifest.whole_actions()).collect();
    let controls = actions.iter().map(|action| {
        let (keys, buttons) = (settings.keys(&manifest.id, action), settings.pad(&manifest.id, action));
        (action.id.as_str(), if *pad { [buttons, keys].concat() } else { [keys, buttons].concat() })
    });
    let label =
        |controls: Vec<String>| controls.first().map_or("—".into(), |first| labels.label(first, &settings.language));
    let mut preferences = Preferences::default();
    preferences.language = settings.language.clone();
    preferences.settings = settings.values_of_all(&manifest.id, manifests.into_iter());
    preferences.prompts = controls.clone().map(|(action, controls)| (action.to_owned(), label(controls))).collect();
    preferences.shadows = Preset::new(graphics.quality).moving_shadows;
    preferences.frugal = graphics.quality == cabinet_runtime::Quality::Low;
    input.bind(controls);
    if open_game.preferences.as_ref() != Some(&preferences) {
        open_game.session.instruct(Instruction::Prefer(preferences.clone()));
        open_game.preferences = Some(preferences);
    }
}

/// Where the parts of a frame go.
#[derive(SystemParam)]
struct FrameTargets<'w> {
    picture: ResMut<'w, Picture>,
    audio: ResMut<'w, GameAudio>,
    hints: ResMut<'w, ViewHints>,
    panels: ResMut<'w, ModPanels>,
    screens: ResMut<'w, Screens>,
    user: ResMut<'w, UserData>,
    clipboard: ResMut<'w, EguiClipboard>,
    dialogs: Res<'w, FileDialogs>,
    requests: MessageWriter<'w, AppRequest>,
}

impl FrameTargets<'_> {
    fn take(&mut self, game: &str, mut frame: Frame) {
        self.audio.play_frame(&mut frame);
        *self.hints = ViewHints { cursor: frame.cursor, typing: frame.typing, live: frame.live, rest: frame.rest };
        let shown = &mut *self.panels;
        (shown.camera, shown.docks) = (frame.scene.camera, frame.docks);
        (shown.panels, shown.labels) = (frame.panels, frame.labels);
        self.picture.show_game(frame.uploads, frame.scene, frame.overlay);
        for request in frame.requests {
            match request {
                Request::Pause => _ = self.screens.open.get_or_insert(Screen::Pause),
                Request::Options => self.screens.open = Some(Screen::Options),
                Request::Leave => _ = self.requests.write(AppRequest::Leave),
                Request::Quit => _ = self.requests.write(AppRequest::Quit),
                Request::Copy(text) => self.clipboard.set_text(&text),
                Request::OpenFile { extensions } => self.dialogs.pick_for_game(&extensions),
                Request::SaveFile(file) => self.dialogs.save(file, &self.user.home),
                Request::Set(setting, value) => _ = self.user.settings.values_mut(game, game).insert(setting, value),
                _ => {}
            }
        }
    }
}

fn advance(
    open_game: Option<NonSendMut<OpenGame>>,
    mut targets: FrameTargets,
    (game_input, landmarks, mut limit): (Res<GameInput>, Option<Res<CollectLandmarks>>, Option<ResMut<FrameLimit>>),
    (mut next_update, mut statistics, first_error): (ResMut<NextUpdate>, ResMut<Statistics>, Res<FirstError>),
) {
    let Some(mut open_game) = open_game else { return };
    let mut input = game_input.input.clone();
    input.probing = landmarks.is_some();
    input.presses = targets.panels.presses.drain(..).map(Into::into).collect();
    let phase = open_game.session.state().phase;
    let (mut deadline, mut counts) = (DEADLINE, false);
    if let Some(limit) = &limit {
        if let Phase::RefusedMods(mods) = &phase {
            open_game.skip_refused_mods(mods);
        } else if let Some(reason) = blocked_reason(&phase) {
            first_error.set(WindowError::Stopped(reason));
            targets.requests.write(AppRequest::Quit);
        }
        if phase == Phase::Playing {
            deadline = FRAME_LIMIT_DEADLINE;
        }
        counts = phase == Phase::Playing && !open_game.late && limit.frames > 0;
        input.dt = if counts { cabinet_sdk::TICK } else { 0.0 };
    }

    let (start, stopped) = (Instant::now(), input.suspended && !targets.screens.has_company);
    let frames = open_game.session.frame(input, deadline);
    statistics.game = start.elapsed();
    open_game.late = frames.is_empty() && matches!(phase, Phase::Loading | Phase::Playing | Phase::Waiting { .. });
    if let Some(limit) = limit.as_mut().filter(|_| counts) {
        limit.frames -= 1;
    }
    for mut shown in frames {
        if shown.fresh {
            targets.picture.forget_game();
            targets.audio.forget_clips();
        }
        open_game.landmarks = std::mem::take(&mut shown.frame.landmarks);
        targets.take(&open_game.session.manifest().id, shown.frame);
    }
    if open_game.session.take_news() || open_game.late {
        next_update.request_within(Duration::ZERO);
    } else if !stopped {
        next_update.request_within(Duration::try_from_secs_f32(targets.hints.rest.max(0.0)).unwrap_or(Duration::MAX));
    }
}

/// Why no more frames will come unless the player answers a dialog.
pub(crate) fn blocked_reason(phase: &Phase) -> Option<String> {
    match phase {
        Phase::Loading | Phase::Playing | Phase::Waiting { .. } => None,
        Phase::RefusedMods(mods) => Some(mods.iter().map(|refused| &*refused.reason).collect::<Vec<_>>().join("\n")),
        Phase::Faulted(details) => Some(details.fault.to_string()),
        Phase::Failed(reason) => Some(reason.clone()),
        Phase::MissingMods(_) | Phase::MissingEntries(_) | Phase::KeptSave(_) => Some(
            "The saved run was played with other mods. Open the game without --frames to choose what to do.".into(),
        ),
    }
}

fn handle_requests(world: &mut World) {
    let requests: Vec<_> = world.resource_mut::<Messages<AppRequest>>().drain().collect();
    if requests.contains(&AppRequest::Screenshot) {
        world.resource_mut::<Picture>().capture();
    }
    if requests.contains(&AppRequest::Quit) {
        world.write_message(AppExit::Success);
    }
    if requests.contains(&AppRequest::Leave) || !world.resource::<Messages<AppExit>>().is_empty() {
        close(world);
        world.resource_mut::<NextState<AppState>>().set(AppState::Launcher);
    }
}

fn close(world: &mut World) {
    // Dropping a session saves it.
    if world.remove_non_send::<OpenGame>().is_none() {
        return;
    }
    world.resource_mut::<Picture>().forget_game();
    world.resource_mut::<GameAudio>().silence();
    world.insert_resource(ViewHints::default());
    world.insert_resource(ModPanels::default());
    let mut screens = world.resource_mut::<Screens>();
    *screens = Screens { performance: screens.performance, ..default() };
}
