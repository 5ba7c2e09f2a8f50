//! Goes on drawing when the graphics device is lost or fails: with it again, or with the next best.

use super::{device::Devices, picture::Picture, surface, window_target::WindowTarget};
use crate::resources::{FirstError, Graphics, UserData};
use bevy::{
    prelude::*,
    render::{
        error_handler::{ErrorType, RenderError, RenderErrorPolicy},
        renderer::RenderAdapterInfo,
    },
};

/// Bevy calls this on the main thread, with the main world and the render world.
pub(super) fn change_device(error: &RenderError, main: &mut World, render: &mut World) -> RenderErrorPolicy {
    if main.resource::<FirstError>().get().is_some() {
        return RenderErrorPolicy::StopRendering;
    }
    let failed = wgpu::AdapterInfo::clone(render.resource::<RenderAdapterInfo>());
    let mut target = render.resource_mut::<WindowTarget>();
    let mut devices = main.resource_mut::<Devices>();
    match (target.unfit.take(), error.ty) {
        (Some(reason), _) => devices.give_up(&failed, &reason),
        (None, ErrorType::DeviceLost) => devices.note_loss(&failed),
        (None, ErrorType::OutOfMemory) => devices.give_up(&failed, "it ran out of memory"),
        (None, _) => devices.give_up(&failed, "it could not draw the picture; the log says why"),
    }
    let surface = target.leave_device().and_then(|window| surface::create(&devices.instance, window).ok());
    match devices.open(surface.as_ref()) {
        Ok((creation, opened)) => {
            main.insert_resource(Graphics::new(&opened, main.resource::<UserData>().settings.quality));
            main.resource_mut::<Picture>().invalidate();
            RenderErrorPolicy::Recover(creation)
        }
        Err(error) => {
            main.resource::<FirstError>().set(error);
            main.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        }
    }
}
