//! Picks a file where the system has no dialog for that, as on a handheld.

use super::context::ScreenContext;
use super::text::{HostText, Text};
use crate::file_dialogs::FileDialogs;
use crate::resources::{InputClaim, Screens};
use bevy::prelude::{Local, Res, ResMut};
use cabinet_ui::egui::{self, Align2, vec2};
use cabinet_ui::{icon, theme};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels, Filter, KeyBinding};
use std::path::Path;

pub(super) fn show(
    mut screen_context: ScreenContext,
    text: Res<HostText>,
    (mut dialogs, mut screens): (ResMut<FileDialogs>, ResMut<Screens>),
    mut picker: Local<Option<FileDialog>>,
) {
    let Some(picking) = &dialogs.own_picker else { return };
    let ctx = &screen_context.context();
    let picker = picker.get_or_insert_with(new_picker);
    if *picker.state() != DialogState::Open {
        offer(picker, &text, picking.endings.clone());
    }
    screens.claim = InputClaim::Everything;
    let layer = egui::LayerId::new(egui::Order::Foreground, picker.get_window_id());
    // Or a button behind it would keep the focus, and with it Enter and Esc.
    ctx.memory_mut(|memory| memory.set_modal_layer(layer));
    picker.update(ctx);
    if let Some(window) = ctx.memory(|memory| memory.area_rect(picker.get_window_id())) {
        let ui = egui::Ui::new(ctx.clone(), layer.id.with("landmark"), egui::UiBuilder::new().layer_id(layer));
        cabinet_ui::landmark(&ui, "picker", window);
    }
    if *picker.state() != DialogState::Open {
        dialogs.close_own_picker(picker.take_picked());
        ctx.request_repaint();
    }
}

fn new_picker() -> FileDialog {
    let mut picker = FileDialog::new()
        .anchor(Align2::CENTER_CENTER, egui::Vec2::ZERO)
        .default_size(vec2(860.0, 460.0))
        .resizable(false)
        .movable(false)
        .modal_overlay_color(theme::INK.gamma_multiply(0.7))
        .show_new_folder_button(false)
        .show_menu_button(false)
        .show_pinned_folders(false);
    let config = picker.config_mut();
    config.initial_directory = std::env::home_dir().unwrap_or_default();
    // A pad has only the arrows, Enter and Esc.
    config.keybindings.parent.push(KeyBinding::key(egui::Key::ArrowLeft));
    for (shown, glyph) in [
        (&mut config.err_icon, icon::WARNING),
        (&mut config.default_file_icon, icon::FILE),
        (&mut config.default_folder_icon, icon::FOLDER),
        (&mut config.device_icon, icon::HARD_DRIVE),
        (&mut config.removable_device_icon, icon::USB),
        (&mut config.parent_directory_icon, icon::CARET_UP),
        (&mut config.back_icon, icon::CARET_LEFT),
        (&mut config.forward_icon, icon::CARET_RIGHT),
        (&mut config.search_icon, icon::MAGNIFYING_GLASS),
        (&mut config.path_edit_icon, icon::PENCIL_SIMPLE),
    ] {
        glyph.clone_into(shown);
    }
    picker
}

/// Opens it where it last was.
fn offer(picker: &mut FileDialog, text: &Text, endings: Vec<String>) {
    let say = |key: &str| text.get(&format!("picker.{key}"));
    let place = |glyph: &str, key: &str| format!("{glyph}  {}", say(key));
    *picker.labels_mut() = FileDialogLabels {
        title_select_file: text.get("picker"),
        heading_places: say("places"),
        heading_devices: say("devices"),
        heading_removable_devices: say("removable"),
        home_dir: place(icon::HOUSE, "home"),
        desktop_dir: place(icon::DESKTOP, "desktop"),
        documents_dir: place(icon::FILE_TEXT, "documents"),
        downloads_dir: place(icon::DOWNLOAD_SIMPLE, "downloads"),
        audio_dir: place(icon::MUSIC_NOTE, "music"),
        pictures_dir: place(icon::IMAGE, "pictures"),
        videos_dir: place(icon::FILM_STRIP, "videos"),
        selected_file: say("chosen"),
        file_filter_all_files: say("all"),
        open_button: say("open"),
        cancel_button: text.get("cancel"),
        ..FileDialogLabels::default()
    };
    let (config, name) = (picker.config_mut(), endings.join(", "));
    (config.file_filters, config.default_file_filter) = (Vec::new(), None);
    if !endings.is_empty() {
        let fits = move |path: &Path| {
            path.extension().is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
        };
        *config = config.clone().add_file_filter(&name, Filter::new(fits));
        config.default_file_filter = Some(name);
    }
    picker.pick_file();
}
