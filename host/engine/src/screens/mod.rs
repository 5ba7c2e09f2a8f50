//! The screens that the host supplies for every game: pause, options, console, performance, faults and playback.
//!
//! The launcher shares their [`Text`], [`Options`] and [`Messages`].

mod console;
mod developer;
mod interruption;
mod news;
mod options;
mod over_game;
mod pause;
mod performance;
mod playback;
mod text;

pub use news::Messages;
pub use options::{Options, declared_settings};
pub use text::{Presented, Text};

use crate::{Host, input::Signals};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use cabinet_ui::egui::{self, Area, Id, Key, Modifiers, Ui};

/// The host's messages in the player's language.
#[derive(Resource, Default, Deref)]
struct HostText(Text);

/// What a system needs to draw a screen.
#[derive(SystemParam)]
pub struct Surface<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    signals: Res<'w, Signals>,
}

impl Surface<'_, '_> {
    /// The host's egui context.
    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// Whether the last thing that the player touched was a gamepad.
    pub fn pad(&self) -> bool {
        self.signals.pad
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<HostText>().init_resource::<Messages>().init_resource::<options::Place>();
    let screens = (follow_language, over_game::show, performance::show, news::show);
    app.add_systems(EguiPrimaryContextPass, screens.chain());
}

fn follow_language(host: Res<Host>, mut text: ResMut<HostText>) {
    if text.language() != host.settings.language {
        text.0 = Text::new(&host.settings.language, &[]);
    }
}

/// Whether Esc, or a pad's back button, was pressed and is still unused; this uses it.
pub fn escaped(ctx: &egui::Context) -> bool {
    ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}

/// A screen that fills the window, under any dialog.
pub fn whole_window<R>(ctx: &egui::Context, id: Id, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let window = ctx.content_rect();
    let area = Area::new(id).fixed_pos(window.min).constrain(false).fade_in(false).sense(egui::Sense::hover());
    let shown = area.show(ctx, |ui| {
        ui.expand_to_include_rect(window);
        contents(&mut ui.new_child(egui::UiBuilder::new().max_rect(window)))
    });
    shown.inner
}
