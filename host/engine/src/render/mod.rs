//! Draws the [`Picture`] in Bevy's render app: shadows, scene and overlay, straight into the swap chain.
//!
//! All that a plugin sends is checked here. What is wrong or over a limit is left out of the picture.

mod assets;
mod background_cache;
mod capture;
mod closed_shells;
mod device;
mod exchange;
mod gpu;
mod instance_buffer;
mod instance_groups;
mod joints;
mod layers;
mod lighting;
mod material_pipelines;
mod materials;
mod meshes;
mod mipmaps;
mod model_draws;
mod shadows;
mod sprite_atlas;
mod sprite_quads;
mod sprites;

mod models;
mod overlay;
mod picture;
mod pipelines;
mod preset;
mod recovery;
mod renderer;
mod scene;
mod surface;
#[cfg(test)]
mod tests;
mod textures;
mod window_target;
mod workload;

pub(crate) use device::Devices;
pub(crate) use exchange::{LastRender, RenderExchange};
pub(crate) use picture::Picture;
pub(crate) use preset::Preset;
pub(crate) use window_target::lose_device;

use crate::schedule::Step;
use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, error_handler::RenderErrorHandler, view::create_surfaces},
};
use exchange::{send_picture, take_picture_back};
use window_target::{WindowTarget, draw, extract_window, withhold_window};

pub(crate) fn plugin(app: &mut App) {
    let exchange = RenderExchange::default();
    app.init_resource::<Picture>().init_resource::<LastRender>().insert_resource(exchange.clone());
    app.add_systems(First, take_picture_back.in_set(Step::CollectRender));
    app.insert_resource(RenderErrorHandler(recovery::change_device));
    // These prepare cameras and mesh entities. There are none, and their idle systems would cost time in every frame.
    use RenderSystems::{
        CreateViews, PhaseSort, Prepare, PrepareAssets, PrepareMeshes, PrepareViews, Queue, Specialize,
    };
    let unused = (PrepareAssets, PrepareMeshes, CreateViews, Specialize, PrepareViews, Queue, PhaseSort, Prepare);
    app.sub_app_mut(RenderApp)
        .configure_sets(Render, unused.run_if(|| false))
        .init_resource::<WindowTarget>()
        .insert_resource(exchange)
        .add_systems(ExtractSchedule, (send_picture, extract_window))
        .add_systems(Render, withhold_window.before(create_surfaces).in_set(RenderSystems::ExtractCommands))
        .add_systems(Render, draw.in_set(RenderSystems::Render));
}
