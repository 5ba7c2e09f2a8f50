//! Drives the open game: input out, frames in, and what its view asks of the host.

use crate::{
    Dialogs, Graphics, Host, KeyLabels, Order, Screen, Screens, Stage, Statistics, WindowError,
    audio::Speakers,
    host::Applied,
    input::{GameInput, Signals, Wishes},
    pace::Pace,
    probe::Probe,
    render::{Picture, Preset},
    screenshot::Countdown,
    start::Outcome,
};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;
use cabinet_runtime::{Phase, Session};
use cabinet_sdk::wire::{Frame, Landmark, Preferences, Request};
use std::time::{Duration, Instant};

/// How long the window waits for a frame before it goes on with the last one.
const DEADLINE: Duration = Duration::from_millis(50);
/// With `--frames` every frame counts, so it waits for each.
const PATIENT_DEADLINE: Duration = Duration::from_secs(10);

/// The open game, as a non-send resource. It exists in [`Stage::Playing`].
pub struct Playing {
    /// Its runner, saves and recording.
    pub session: Session,
    pub(crate) landmarks: Vec<Landmark>,
    /// The game did not answer the last input in time.
    pub(crate) late: bool,
    pub(crate) preferences: Option<Preferences>,
}

/// A command that gives the window to a game, after closing any other.
pub struct Launch(pub Session);

impl Command for Launch {
    type Out = ();

    fn apply(self, world: &mut World) {
        close(world);
        world.insert_non_send(Playing { session: self.0, landmarks: Vec::new(), late: true, preferences: None });
        world.resource_mut::<NextState<Stage>>().set(Stage::Playing);
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (share_preferences, advance).chain().run_if(in_state(Stage::Playing)));
    app.add_systems(Last, obey.before(crate::host::save_settings).before(crate::pace::choose_mode));
}

fn share_preferences(
    playing: Option<NonSendMut<Playing>>,
    (settings, labels, graphics, signals): (Res<Applied>, Res<KeyLabels>, Res<Graphics>, Res<Signals>),
    mut input: ResMut<GameInput>,
    mut pad: Local<bool>,
) {
    let Some(mut playing) = playing else { return };
    let other_device = std::mem::replace(&mut *pad, signals.pad) != signals.pad;
    if !(other_device || playing.preferences.is_none() || settings.is_changed() || labels.is_changed()) {
        return;
    }
    let manifest = playing.session.manifest();
    let controls = manifest.actions.iter().map(|action| {
        let (keys, buttons) = (settings.keys(&manifest.id, action), settings.pad(&manifest.id, action));
        (action.id.as_str(), if *pad { [buttons, keys].concat() } else { [keys, buttons].concat() })
    });
    let label =
        |controls: Vec<String>| controls.first().map_or("—".into(), |first| labels.label(first, &settings.language));
    let mut preferences = Preferences::default();
    preferences.language = settings.language.clone();
    preferences.settings = settings.values(manifest);
    preferences.prompts = controls.clone().map(|(action, controls)| (action.to_owned(), label(controls))).collect();
    preferences.shadows = Preset::new(graphics.quality).moving_shadows;
    preferences.frugal = graphics.quality == cabinet_runtime::Quality::Low;
    input.bind(controls);
    if playing.preferences.as_ref() != Some(&preferences) {
        playing.session.order(cabinet_runtime::Order::Prefer(preferences.clone()));
        playing.preferences = Some(preferences);
    }
}

/// Where the parts of a frame go.
#[derive(SystemParam)]
struct Outlets<'w> {
    picture: ResMut<'w, Picture>,
    speakers: ResMut<'w, Speakers>,
    wishes: ResMut<'w, Wishes>,
    screens: ResMut<'w, Screens>,
    host: ResMut<'w, Host>,
    clipboard: ResMut<'w, EguiClipboard>,
    dialogs: Res<'w, Dialogs>,
    orders: MessageWriter<'w, Order>,
}

impl Outlets<'_> {
    fn take(&mut self, game: &str, mut frame: Frame) {
        self.speakers.hear(&mut frame);
        *self.wishes = Wishes { cursor: frame.cursor, typing: frame.typing, live: frame.live, rest: frame.rest };
        self.picture.show_game(frame.uploads, frame.scene, frame.overlay);
        for request in frame.requests {
            match request {
                Request::Pause => _ = self.screens.open.get_or_insert(Screen::Pause),
                Request::Options => self.screens.open = Some(Screen::Options),
                Request::Leave => _ = self.orders.write(Order::Leave),
                Request::Quit => _ = self.orders.write(Order::Quit),
                Request::Copy(text) => self.clipboard.set_text(&text),
                Request::OpenFile { extensions } => self.dialogs.pick_for_game(&extensions),
                Request::SaveFile(file) => self.dialogs.save_for_game(file, self.host.home.root().join("exports")),
                Request::Set(setting, value) => self.host.settings.set_value(game, &setting, value),
                _ => {}
            }
        }
    }
}

fn advance(
    playing: Option<NonSendMut<Playing>>,
    mut outlets: Outlets,
    (game, probe, mut countdown): (Res<GameInput>, Option<Res<Probe>>, Option<ResMut<Countdown>>),
    (mut pace, mut statistics, outcome): (ResMut<Pace>, ResMut<Statistics>, Res<Outcome>),
) {
    let Some(mut playing) = playing else { return };
    let mut input = game.input.clone();
    input.probing = probe.is_some();
    let phase = playing.session.state().phase;
    let (mut deadline, mut counts) = (DEADLINE, false);
    if let Some(countdown) = &countdown {
        if let Some(reason) = dead_end(&phase) {
            outcome.fail(WindowError::Stopped(reason));
            outlets.orders.write(Order::Quit);
        }
        if phase == Phase::Playing {
            deadline = PATIENT_DEADLINE;
        }
        counts = phase == Phase::Playing && !playing.late && countdown.frames > 0;
        input.dt = if counts { cabinet_sdk::TICK } else { 0.0 };
    }

    let (start, suspended) = (Instant::now(), input.suspended);
    let frames = playing.session.frame(input, deadline);
    statistics.game = start.elapsed();
    playing.late = frames.is_empty() && matches!(phase, Phase::Loading | Phase::Playing);
    if let Some(countdown) = countdown.as_mut().filter(|_| counts) {
        countdown.frames -= 1;
    }
    for mut shown in frames {
        if shown.fresh {
            outlets.picture.forget_game();
            outlets.speakers.forget_clips();
        }
        playing.landmarks = std::mem::take(&mut shown.frame.landmarks);
        outlets.take(&playing.session.manifest().id, shown.frame);
    }
    if playing.session.take_news() || playing.late {
        pace.wake_within(Duration::ZERO);
    } else if !suspended {
        pace.wake_within(Duration::try_from_secs_f32(outlets.wishes.rest.max(0.0)).unwrap_or(Duration::MAX));
    }
}

/// Why no more frames will come unless the player answers a dialog.
pub(crate) fn dead_end(phase: &Phase) -> Option<String> {
    match phase {
        Phase::Loading | Phase::Playing => None,
        Phase::Faulted(accident) => Some(accident.fault.to_string()),
        Phase::Failed(reason) => Some(reason.clone()),
        Phase::MissingMods(_) | Phase::KeptSave(_) => Some(
            "The saved run was played with other mods. Open the game without --frames to choose what to do.".into(),
        ),
    }
}

fn obey(world: &mut World) {
    let orders: Vec<_> = world.resource_mut::<Messages<Order>>().drain().collect();
    if orders.contains(&Order::Screenshot) {
        world.resource_mut::<Picture>().capture();
    }
    if orders.contains(&Order::Quit) {
        world.write_message(AppExit::Success);
    }
    if orders.contains(&Order::Leave) || !world.resource::<Messages<AppExit>>().is_empty() {
        close(world);
        world.resource_mut::<NextState<Stage>>().set(Stage::Menu);
    }
}

fn close(world: &mut World) {
    // Dropping a session saves it.
    if world.remove_non_send::<Playing>().is_none() {
        return;
    }
    world.resource_mut::<Picture>().forget_game();
    world.resource_mut::<Speakers>().silence();
    world.insert_resource(Wishes::default());
    let mut screens = world.resource_mut::<Screens>();
    *screens = Screens { performance: screens.performance, ..default() };
}
