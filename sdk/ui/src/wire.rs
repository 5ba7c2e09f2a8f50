//! Conversions between egui's types and the SDK's. A game needs none of them: they are for the window's side.

use cabinet_sdk::wire::{Button, Cursor, Modifiers, OverlayMesh, OverlayVertex, TextureUpload, UiEvent, Uploads};
use egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use egui::{CursorIcon, Event, Key, MouseWheelUnit, PointerButton, Pos2, Rect, TextureId, pos2, vec2};
use glam::Vec2;

/// How far one notch of the wheel scrolls, in points.
const NOTCH: f32 = 48.0;

const BUTTONS: [(Button, PointerButton); 3] = [
    (Button::Primary, PointerButton::Primary),
    (Button::Secondary, PointerButton::Secondary),
    (Button::Middle, PointerButton::Middle),
];

const CURSORS: [(Cursor, CursorIcon); 5] = [
    (Cursor::Pointing, CursorIcon::PointingHand),
    (Cursor::Text, CursorIcon::Text),
    (Cursor::Grab, CursorIcon::Grab),
    (Cursor::Grabbing, CursorIcon::Grabbing),
    (Cursor::Forbidden, CursorIcon::NotAllowed),
];

/// The window's egui event as a view gets it, if views get that kind.
pub fn ui_event(event: &Event) -> Option<UiEvent> {
    let point = |pos: &Pos2| Vec2::new(pos.x, pos.y);
    Some(match event {
        Event::PointerMoved(pos) => UiEvent::Moved(point(pos)),
        Event::PointerGone => UiEvent::Gone,
        Event::PointerButton { pos, button, pressed, .. } => {
            let (button, _) = *BUTTONS.iter().find(|pair| pair.1 == *button)?;
            UiEvent::Button { at: point(pos), button, pressed: *pressed }
        }
        Event::MouseWheel { unit, delta, .. } => UiEvent::Scroll(
            Vec2::new(delta.x, delta.y)
                * match unit {
                    MouseWheelUnit::Point => 1.0,
                    MouseWheelUnit::Line => NOTCH,
                    MouseWheelUnit::Page => 10.0 * NOTCH,
                },
        ),
        Event::Key { key, pressed, modifiers: held, .. } => {
            UiEvent::Key { name: key.name().into(), pressed: *pressed, modifiers: modifiers(*held) }
        }
        Event::Text(text) | Event::Ime(egui::ImeEvent::Commit(text)) => UiEvent::Text(text.clone()),
        Event::Copy => UiEvent::Copy,
        Event::Cut => UiEvent::Cut,
        Event::Paste(text) => UiEvent::Paste(text.clone()),
        _ => return None,
    })
}

/// egui's modifiers as a view gets them.
pub fn modifiers(held: egui::Modifiers) -> Modifiers {
    Modifiers { shift: held.shift, ctrl: held.ctrl, alt: held.alt, command: held.command }
}

/// The icon for a view's cursor.
pub fn cursor_icon(cursor: Cursor) -> CursorIcon {
    CURSORS.iter().find(|pair| pair.0 == cursor).map_or(CursorIcon::Default, |pair| pair.1)
}

/// A view's modifiers as egui's.
pub fn egui_modifiers(held: Modifiers) -> egui::Modifiers {
    let Modifiers { shift, ctrl, alt, command } = held;
    egui::Modifiers { alt, ctrl, shift, mac_cmd: command && !ctrl, command }
}

/// A view's event as egui's, with the modifiers that are `held`.
pub fn egui_event(event: &UiEvent, held: Modifiers) -> Option<Event> {
    let modifiers = egui_modifiers(held);
    Some(match event {
        UiEvent::Moved(at) => Event::PointerMoved(pos2(at.x, at.y)),
        UiEvent::Gone => Event::PointerGone,
        UiEvent::Button { at, button, pressed } => {
            let (_, button) = *BUTTONS.iter().find(|pair| pair.0 == *button)?;
            Event::PointerButton { pos: pos2(at.x, at.y), button, pressed: *pressed, modifiers }
        }
        UiEvent::Scroll(by) => Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(by.x, by.y),
            phase: egui::TouchPhase::Move,
            modifiers,
        },
        UiEvent::Key { name, pressed, modifiers } => Event::Key {
            key: Key::from_name(name)?,
            physical_key: None,
            pressed: *pressed,
            repeat: false,
            modifiers: egui_modifiers(*modifiers),
        },
        UiEvent::Text(text) => Event::Text(text.clone()),
        UiEvent::Copy => Event::Copy,
        UiEvent::Cut => Event::Cut,
        UiEvent::Paste(text) => Event::Paste(text.clone()),
        _ => return None,
    })
}

pub(crate) fn cursor(icon: CursorIcon) -> Cursor {
    CURSORS.iter().find(|pair| pair.1 == icon).map_or(Cursor::Arrow, |pair| pair.0)
}

fn texture_id(id: TextureId) -> u64 {
    match id {
        TextureId::Managed(id) => id,
        TextureId::User(id) => id | 1 << 63,
    }
}

/// Adds egui's texture changes to a frame's uploads.
pub fn textures(mut delta: egui::TexturesDelta, uploads: &mut Uploads) {
    for (id, patches) in delta.set.drain() {
        uploads.textures.extend(patches.iter().map(|patch| {
            let egui::ImageData::Color(image) = &patch.image;
            TextureUpload {
                id: texture_id(id),
                at: patch.pos.map(|at| at.map(|pixels| pixels as u32)),
                size: image.size.map(|pixels| pixels as u32),
                rgba: bytemuck::cast_slice(&image.pixels).to_vec(),
            }
        }));
    }
    uploads.freed_textures.extend(delta.free.drain().map(texture_id));
}

/// egui's triangles as a frame's.
pub fn meshes(primitives: Vec<ClippedPrimitive>) -> Vec<OverlayMesh> {
    primitives.into_iter().filter_map(mesh).collect()
}

fn mesh(clipped: ClippedPrimitive) -> Option<OverlayMesh> {
    let Primitive::Mesh(mesh) = clipped.primitive else { return None };
    let corner = |vertex: Vertex| OverlayVertex {
        position: vertex.pos.into(),
        uv: vertex.uv.into(),
        color: vertex.color.to_array(),
    };
    let Rect { min, max } = clipped.clip_rect;
    Some(OverlayMesh {
        clip: [min.x, min.y, max.x, max.y],
        texture: texture_id(mesh.texture_id),
        vertices: mesh.vertices.into_iter().map(corner).collect(),
        indices: mesh.indices,
    })
}
