//! Widgets that only show something.

use crate::button::measure;
use crate::{Tone, icon, paint, theme};
use egui::{Align2, Color32, Frame, Label, Response, RichText, Sense, Ui, vec2};

/// A screen's or dialog's title.
pub fn title(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).font(theme::black(theme::TITLE)))
}

/// A section's heading.
pub fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).font(theme::bold(theme::HEADING)))
}

/// Small capitals over a group.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text.to_uppercase()).font(theme::bold(12.0)).extra_letter_spacing(1.2).color(theme::MUTED))
}

/// Quiet running text.
pub fn note(ui: &mut Ui, text: &str) -> Response {
    ui.add(Label::new(RichText::new(text).size(13.5).color(theme::MUTED)).wrap())
}

/// A message in a tinted box with its tone's icon, as wide as its column.
pub fn notice(ui: &mut Ui, tone: Tone, text: &str) -> Response {
    let fill = theme::PANEL.lerp_to_gamma(tone.color(), 0.13);
    let frame = Frame::new().fill(fill).corner_radius(theme::RADIUS).inner_margin(vec2(12.0, 9.0));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            ui.colored_label(tone.color(), tone.icon());
            ui.add(Label::new(RichText::new(text).size(14.0)).wrap());
        });
    });
    shown.response
}

/// A short tag.
pub fn chip(ui: &mut Ui, text: &str, color: Color32) -> Response {
    let font = theme::bold(theme::SMALL);
    let width = (measure(ui, text, font.clone()) + 16.0).min(ui.max_rect().width().max(120.0));
    let (rect, response) = ui.allocate_exact_size(vec2(width, 22.0), Sense::hover());
    ui.painter().rect_filled(rect, 6.0, theme::INK.lerp_to_gamma(color, 0.2));
    paint::line(ui.painter(), rect.shrink2(vec2(6.0, 0.0)), Align2::CENTER_CENTER, text, font, color);
    response
}

/// A key or pad button.
pub fn key_cap(ui: &mut Ui, key: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(paint::key_cap_size(ui.painter(), key), Sense::hover());
    paint::key_cap(ui.painter(), rect.min, Align2::LEFT_TOP, key);
    response
}

/// A key and what it does, readable over a scene.
pub fn key_hint(ui: &mut Ui, key: &str, label: &str) -> Response {
    let (cap, font) = (paint::key_cap_size(ui.painter(), key), theme::bold(13.0));
    let (rect, response) =
        ui.allocate_exact_size(cap + vec2(measure(ui, label, font.clone()) + 12.0, 0.0), Sense::hover());
    paint::key_cap(ui.painter(), rect.min, Align2::LEFT_TOP, key);
    paint::outlined(
        ui.painter(),
        rect.left_center() + vec2(cap.x + 6.0, 0.0),
        Align2::LEFT_CENTER,
        label,
        font,
        theme::TEXT,
    );
    response
}

/// A bar of `size`, filled by `fraction`. An infinite width fills the column.
pub fn meter(ui: &mut Ui, size: egui::Vec2, fraction: f32, color: Color32) -> Response {
    let width = if size.x.is_finite() { size.x } else { ui.available_width() };
    let (rect, response) = ui.allocate_exact_size(vec2(width, size.y), Sense::hover());
    paint::bar(ui.painter(), rect, fraction, color);
    response
}

/// A label at the left and its figure at the right.
pub fn stat(ui: &mut Ui, label: &str, value: &str) -> Response {
    figures(ui, label, &[(value, theme::TEXT)])
}

/// A figure before and after a choice; green if that is `better`, else red.
pub fn stat_change(ui: &mut Ui, label: &str, before: &str, after: &str, better: bool) -> Response {
    if before == after {
        return stat(ui, label, after);
    }
    let color = if better { theme::GOOD } else { theme::BAD };
    figures(ui, label, &[(after, color), (icon::CARET_RIGHT, theme::FAINT), (before, theme::MUTED)])
}

fn figures(ui: &mut Ui, label: &str, from_the_right: &[(&str, Color32)]) -> Response {
    let (mut room, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    for (text, color) in from_the_right {
        room.max.x =
            paint::line(ui.painter(), room, Align2::RIGHT_CENTER, text, theme::bold(14.0), *color).left() - 4.0;
    }
    paint::line(ui.painter(), room, Align2::LEFT_CENTER, label, theme::regular(14.0), theme::MUTED);
    response
}
