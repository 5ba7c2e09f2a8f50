//! Toasts for what passes, and a dialog for what the player must not miss.

use super::{HostText, Surface};
use crate::{Host, Notice};
use bevy::prelude::*;
use cabinet_sdk::phrase;
use cabinet_ui::{Button, Dialog, Toasts, Tone, egui};
use std::collections::VecDeque;

/// What the host has to tell the player.
#[derive(Resource, Default)]
pub struct Messages {
    toasts: Toasts,
    alerts: VecDeque<(Tone, String, String)>,
}

impl Messages {
    /// Shows a message for a few seconds.
    pub fn toast(&mut self, tone: Tone, text: String) {
        self.toasts.push(tone, text);
    }

    /// Shows a message, and stops any game, until the player has read it.
    pub fn alert(&mut self, tone: Tone, title: String, body: String) {
        let alert = (tone, title, body);
        if !self.alerts.contains(&alert) {
            self.alerts.push_back(alert);
        }
    }

    /// Whether an alert has the input.
    pub fn alerting(&self) -> bool {
        !self.alerts.is_empty()
    }
}

/// Text that may be long, and scrolls beyond `height`.
pub fn passage(ui: &mut egui::Ui, text: egui::RichText, height: f32) {
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(
        ui,
        |ui| {
            ui.add(egui::Label::new(text).wrap().selectable(true));
        },
    );
}

pub(super) fn show(
    mut surface: Surface,
    (text, host): (Res<HostText>, Res<Host>),
    (mut messages, mut notices): (ResMut<Messages>, MessageReader<Notice>),
    mut greeted: Local<bool>,
) {
    let ctx = &surface.context();
    if let Some(refused) = host.home.refused().filter(|_| !std::mem::replace(&mut *greeted, true)) {
        let (refused, used) = (refused.display().to_string(), host.home.root().display().to_string());
        messages.toast(Tone::Warning, text.say(phrase!("news.home", refused = refused, used = used)));
    }
    for notice in notices.read() {
        match notice {
            Notice::Screenshot(path) => {
                messages.toast(Tone::Good, text.say(phrase!("news.screenshot", path = path.display().to_string())))
            }
            Notice::NoDialog(None) => messages.toast(Tone::Warning, text.get("news.no-dialog")),
            Notice::NoDialog(Some(path)) => {
                messages.toast(Tone::Good, text.say(phrase!("news.exported", path = path.display().to_string())))
            }
            Notice::Failed(reason) => messages.toast(Tone::Bad, reason.clone()),
        }
    }
    messages.toasts.show(ctx);
    let Some((tone, title, body)) = messages.alerts.front() else { return };
    let read = Dialog::new("alert", title).icon(tone.icon(), tone.color()).width(560.0).show(ctx, |ui| {
        passage(ui, body.into(), 300.0);
        ui.add_space(8.0);
        Button::primary("alert.close", text.get("close")).width(150.0).show(ui).clicked()
    });
    if read || super::escaped(ctx) {
        messages.alerts.pop_front();
    }
}
