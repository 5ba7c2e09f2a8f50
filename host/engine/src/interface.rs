//! Runs the egui context of the host's own screens, and puts its triangles in the picture.
//!
//! The context has no camera, so `bevy_egui` neither feeds nor paints it: it shares both jobs with the game's overlay.

use crate::{
    Screens, cursor,
    input::{ReadInput, Signals, Wishes},
    pace::Pace,
    probe::Probe,
    render::Picture,
    window::Viewport,
};
use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass, EguiSchedule, PrimaryEguiContext, egui,
};
use cabinet_sdk::wire::{Landmark, Uploads};

/// What the host's screens put out in their last pass, besides triangles.
#[derive(Resource, Default)]
pub(crate) struct Interface {
    pub cursor: egui::CursorIcon,
    pub landmarks: Vec<Landmark>,
}

/// As a schedule, one pass of egui. As a set in `PostUpdate`, what takes its output.
#[derive(ScheduleLabel, SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct HostPass;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() });
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None }).init_resource::<Interface>();
    let mut context = EguiContext::default();
    cabinet_ui::theme::install(context.get_mut());
    app.world_mut().spawn((context, PrimaryEguiContext, EguiSchedule::new(HostPass)));
    app.add_systems(PreUpdate, describe_window.after(ReadInput).after(EguiPreUpdateSet::ProcessInput));
    app.init_schedule(EguiPrimaryContextPass).add_systems(HostPass, run_screens);
    let after_pass = take_output.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, after_pass.in_set(HostPass));
}

fn describe_window(
    mut input: Single<&mut EguiInput>,
    viewport: Res<Viewport>,
    time: Res<Time<Real>>,
    signals: Res<Signals>,
) {
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, viewport.points.to_array().into()));
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(viewport.scale);
    input.max_texture_side = Some(4096);
    input.time = Some(time.elapsed_secs_f64());
    input.focused = signals.focused;
}

fn run_screens(world: &mut World) -> Result {
    let context = world.query::<&mut EguiContext>().single_mut(world)?.get_mut().clone();
    cabinet_ui::begin_frame(&context, world.contains_resource::<Probe>());
    world.run_schedule(EguiPrimaryContextPass);
    let signals = world.resource::<Signals>();
    let captured = world.resource::<Wishes>().captures(world.resource::<Screens>());
    if let Some(at) = signals.pointer.filter(|_| signals.virtual_pointer && !captured) {
        cursor::paint_virtual(&context, at);
    }
    world.resource_mut::<Interface>().landmarks = cabinet_ui::take_landmarks(&context);
    Ok(())
}

fn take_output(
    context: Single<(&mut EguiContext, &mut EguiFullOutput)>,
    (mut picture, mut interface, mut pace): (ResMut<Picture>, ResMut<Interface>, ResMut<Pace>),
) {
    let (mut context, mut output) = context.into_inner();
    let Some(output) = &mut output.0 else { return };
    let mut uploads = Uploads::default();
    cabinet_ui::wire::textures(std::mem::take(&mut output.textures_delta), &mut uploads);
    let triangles = context.get_mut().tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
    picture.show_host(uploads, cabinet_ui::wire::meshes(triangles));
    interface.cursor = output.platform_output.cursor_icon;
    output.viewport_output.values().for_each(|viewport| pace.wake_within(viewport.repaint_delay));
}
