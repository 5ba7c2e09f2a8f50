//! Holds, hides and shapes the mouse pointer.

use crate::{
    Screens,
    input::{Signals, Wishes},
    interface::{HostPass, Interface},
};
use bevy::{
    prelude::*,
    window::{CursorGrabMode, CursorIcon, CursorOptions},
};
use bevy_egui::{egui, helpers::egui_to_winit_cursor_icon};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, set_cursor.after(HostPass));
}

fn set_cursor(
    mut commands: Commands,
    window: Single<(Entity, &mut Window, &mut CursorOptions, Option<&CursorIcon>)>,
    (wishes, screens, signals, interface): (Res<Wishes>, Res<Screens>, Res<Signals>, Res<Interface>),
) {
    let (entity, mut window, mut options, shown) = window.into_inner();
    let captured = wishes.captures(&screens) && signals.focused;
    // X11 cannot lock, so there Bevy confines it. A grab that fails is undone, and so is tried again in the next frame.
    let grab_mode = if captured { CursorGrabMode::Locked } else { CursorGrabMode::None };
    let visible = !captured && !signals.virtual_pointer;
    if options.grab_mode != grab_mode && !captured && signals.focused && !signals.pad {
        // While hidden it has drifted to some edge.
        let centre = window.size() / 2.0;
        window.set_cursor_position(Some(centre));
    }
    if (options.grab_mode, options.visible) != (grab_mode, visible) {
        (options.grab_mode, options.visible) = (grab_mode, visible);
    }

    let icon = match interface.cursor {
        egui::CursorIcon::Default if !screens.suspends() => cabinet_ui::wire::cursor_icon(wishes.cursor),
        icon => icon,
    };
    let icon = CursorIcon::System(egui_to_winit_cursor_icon(icon).unwrap_or_default());
    if shown != Some(&icon) {
        commands.entity(entity).insert(icon);
    }
}

/// Draws the pointer that a stick moves.
pub(crate) fn paint_virtual(context: &egui::Context, at: Vec2) {
    let painter = context.layer_painter(egui::LayerId::new(egui::Order::Debug, egui::Id::new("virtual pointer")));
    let corners = [(0.0, 0.0), (17.0, 16.0), (0.0, 23.0)].map(|(x, y)| egui::pos2(at.x + x, at.y + y));
    painter.add(egui::Shape::convex_polygon(corners.into(), egui::Color32::WHITE, (1.5, egui::Color32::BLACK)));
}
