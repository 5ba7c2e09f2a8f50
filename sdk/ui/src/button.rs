use crate::{focus, icon, paint, theme};
use egui::{Align2, Color32, FontId, Rect, Response, Sense, Shape, Stroke, Ui, pos2, vec2};

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Secondary,
    Primary,
    Danger,
    Quiet,
    Menu,
}

/// Something to press, by mouse, Enter or pad.
#[must_use = "call `show`"]
pub struct Button<'a> {
    name: &'a str,
    text: String,
    look: Look,
    icon: &'a str,
    key: &'a str,
    detail: String,
    tip: String,
    refusal: Option<String>,
    selected: bool,
    width: Option<f32>,
    height: f32,
}

impl<'a> Button<'a> {
    /// An ordinary button.
    pub fn new(name: &'a str, text: impl Into<String>) -> Self {
        Self {
            name,
            text: text.into(),
            look: Look::Secondary,
            icon: "",
            key: "",
            detail: String::new(),
            tip: String::new(),
            refusal: None,
            selected: false,
            width: None,
            height: 38.0,
        }
    }

    /// The one thing that the player most likely wants, in the accent colour.
    pub fn primary(name: &'a str, text: impl Into<String>) -> Self {
        Self { look: Look::Primary, ..Self::new(name, text) }
    }

    /// Something that cannot be undone.
    pub fn danger(name: &'a str, text: impl Into<String>) -> Self {
        Self { look: Look::Danger, ..Self::new(name, text) }
    }

    /// Bare until the player is at it.
    pub fn quiet(name: &'a str, text: impl Into<String>) -> Self {
        Self { look: Look::Quiet, ..Self::new(name, text) }
    }

    /// A big item of a menu, as wide as its column. The first one takes focus by itself.
    pub fn menu(name: &'a str, text: impl Into<String>) -> Self {
        Self { look: Look::Menu, width: Some(f32::INFINITY), height: 46.0, ..Self::new(name, text) }
    }

    /// With an [`icon`] before its text. With no text it is square.
    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon, ..self }
    }

    /// Showing the key that does the same.
    pub fn key(self, key: &'a str) -> Self {
        Self { key, ..self }
    }

    /// With a price or a state after its text.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// With a tooltip.
    pub fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: tip.into(), ..self }
    }

    /// Given a reason, it cannot be pressed, and says why when the player is at it.
    pub fn refused(self, reason: Option<impl Into<String>>) -> Self {
        Self { refusal: reason.map(Into::into), ..self }
    }

    /// Marked as the current one of a set.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// This wide, or as wide as there is room for.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// As wide as there is room for.
    pub fn wide(self) -> Self {
        self.width(f32::INFINITY)
    }

    /// For dense panels.
    pub fn small(self) -> Self {
        self.height(28.0)
    }

    /// This tall; the text follows.
    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Shows it. A refused button is never `clicked`.
    pub fn show(self, ui: &mut Ui) -> Response {
        let width = match self.width {
            Some(width) if width.is_finite() => width,
            Some(_) => ui.available_width(),
            None if self.text.is_empty() && self.key.is_empty() && self.detail.is_empty() => self.height,
            None => measure(ui, &self.label(), self.font()) + self.trailing_width(ui) + 2.0 * self.padding(),
        };
        let (_, rect) = ui.allocate_space(vec2(width, self.height));
        if self.look == Look::Menu && self.refusal.is_none() {
            focus::focus_first(ui);
        }
        let sense = if self.refusal.is_some() { Sense::FOCUSABLE } else { Sense::click() };
        let response = focus::interact(ui, self.name, rect, sense);
        if ui.is_rect_visible(rect) {
            match self.look {
                Look::Menu => self.paint_menu_item(ui, &response),
                _ => self.paint_button(ui, &response),
            }
        }
        if self.refusal.is_some() && response.hovered() {
            ui.ctx().set_cursor_icon(egui::CursorIcon::NotAllowed);
        }
        let reason = self.refusal.filter(|reason| !reason.is_empty());
        if reason.is_some() || !self.tip.is_empty() {
            focus::tooltip(&response, |ui| {
                if !self.tip.is_empty() {
                    ui.label(self.tip);
                }
                if let Some(reason) = reason {
                    ui.colored_label(theme::GOLD, format!("{} {reason}", icon::LOCK_SIMPLE));
                }
            });
        }
        response
    }

    fn label(&self) -> String {
        format!("{}  {}", self.icon, self.text).trim().to_owned()
    }

    fn font(&self) -> FontId {
        theme::bold((self.height * 0.2 + 7.5).round().min(20.0))
    }

    fn padding(&self) -> f32 {
        (self.height * 0.4).round()
    }

    fn trailing_width(&self, ui: &Ui) -> f32 {
        let key = if self.key.is_empty() { 0.0 } else { paint::key_cap_size(ui.painter(), self.key).x + 8.0 };
        key + if self.detail.is_empty() { 0.0 } else { measure(ui, &self.detail, self.font()) + 12.0 }
    }

    fn paint_button(&self, ui: &Ui, response: &Response) {
        let accent = theme::accent(ui.ctx());
        let refused = self.refusal.is_some();
        let (fill, ink) = match self.look {
            _ if refused => (theme::CARD, theme::FAINT),
            Look::Primary => (accent, theme::INK),
            Look::Danger => (theme::hex(0xb8353f), Color32::WHITE),
            _ if self.selected => (theme::CARD.lerp_to_gamma(accent, 0.28), theme::TEXT),
            _ => (theme::RAISED, theme::TEXT),
        };
        let lit = ui.ctx().animate_bool(response.id, focus::lit(response) && !refused);
        let fill = fill.lerp_to_gamma(Color32::WHITE, 0.12 * lit);
        let (painter, mut face) = (ui.painter(), response.rect);
        if self.look == Look::Quiet && !self.selected {
            painter.rect_filled(face, theme::RADIUS, theme::RAISED.gamma_multiply(lit));
        } else if refused {
            painter.rect(face, theme::RADIUS, fill, (1.0, theme::LINE), egui::StrokeKind::Inside);
        } else {
            let sunk = if response.is_pointer_button_down_on() { 2.0 } else { 0.0 };
            face.min.y += sunk;
            painter.rect_filled(face, theme::RADIUS, fill.lerp_to_gamma(Color32::BLACK, 0.42));
            face.max.y -= 3.0 - sunk;
            paint::gradient(painter, face, theme::RADIUS, fill.lerp_to_gamma(Color32::WHITE, 0.08), fill);
        }
        if self.selected {
            painter.rect_stroke(response.rect, theme::RADIUS, (2.0, accent), egui::StrokeKind::Inside);
        }
        let trailing = self.trailing_width(ui);
        let inner = face.shrink2(vec2(if trailing > 0.0 { self.padding() - 2.0 } else { 4.0 }, 0.0));
        let align = if trailing > 0.0 { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        paint::line(painter, inner.with_max_x(inner.right() - trailing), align, &self.label(), self.font(), ink);
        self.paint_trailing(ui, inner, self.font(), ink);
        paint::focus_ring(ui, response, theme::RADIUS);
    }

    fn paint_menu_item(&self, ui: &Ui, response: &Response) {
        if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
            response.request_focus();
        }
        let refused = self.refusal.is_some();
        let lit = ui.ctx().animate_bool(response.id, response.has_focus());
        let (painter, rect) = (ui.painter(), response.rect);
        let fill = if refused { theme::RAISED } else { theme::accent(ui.ctx()) };
        let slab = |right: f32, color: Color32| {
            let corners =
                vec![rect.left_top(), pos2(right, rect.top()), pos2(right - 14.0, rect.bottom()), rect.left_bottom()];
            painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
        };
        slab(rect.right() - 14.0, theme::CARD.gamma_multiply(0.86));
        if lit > 0.0 {
            slab(rect.right() - 14.0 * (1.0 - lit), fill.gamma_multiply(lit));
        }
        let ink = |idle: Color32| if refused { theme::FAINT } else { idle.lerp_to_gamma(theme::INK, lit) };
        let mut inner = rect.with_min_x(rect.left() + 16.0 + 6.0 * lit).with_max_x(rect.right() - 36.0);
        if !self.icon.is_empty() {
            painter.text(inner.left_center(), Align2::LEFT_CENTER, self.icon, theme::bold(19.0), ink(fill));
            inner.min.x += 34.0;
        }
        let taken = paint::line(painter, inner, Align2::LEFT_CENTER, &self.text, theme::bold(19.0), ink(theme::TEXT));
        self.paint_trailing(ui, inner.with_min_x(taken.right() + 10.0), theme::bold(13.0), ink(theme::MUTED));
    }

    fn paint_trailing(&self, ui: &Ui, mut room: Rect, font: FontId, ink: Color32) {
        if !self.key.is_empty() {
            room.max.x = paint::key_cap(ui.painter(), room.right_center(), Align2::RIGHT_CENTER, self.key).left() - 8.0;
        }
        if !self.detail.is_empty() {
            paint::line(ui.painter(), room, Align2::RIGHT_CENTER, &self.detail, font, ink);
        }
    }
}

impl egui::Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        self.show(ui)
    }
}

pub(crate) fn measure(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x.ceil()
}
