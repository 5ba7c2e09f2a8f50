//! The maps that the player has made or imported, which are kept as documents.

use super::common::{Cx, design_name};
use super::state::{Screen, Screens, Shelf};
use crate::map_file::{EXTENSION, MapFile};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{File, Host, Request};
use cabinet_ui::egui::Ui;
use cabinet_ui::{Confirm, Tone};

const MAX_LISTED: usize = 500;

#[derive(Default)]
pub struct OwnMaps {
    pub files: Vec<MapFile>,
    /// Why each of the others cannot be opened.
    pub errors: Vec<String>,
}

impl OwnMaps {
    pub fn read(host: Host) -> Self {
        let (mut maps, ending) = (Self::default(), format!(".{EXTENSION}"));
        for document in host.documents().iter().filter(|it| it.ends_with(&ending)).take(MAX_LISTED) {
            match MapFile::open(host, document) {
                Ok(file) => maps.files.push(file),
                Err(error) => maps.errors.push(error),
            }
        }
        maps.files.sort_by_cached_key(|file| file.design.name.to_lowercase());
        maps
    }
}

/// Takes the files that were picked, or dropped on the window.
pub(super) fn import_maps(view: &mut Screens, cx: &Cx) {
    for File { name, bytes } in &cx.input.files {
        match MapFile::unpack(cx.host, name, bytes).and_then(|file| file.import(cx.host)) {
            Ok(file) => {
                let text = tr!(cx.content, "imported", map = design_name(cx.content, &file.design));
                view.notifications.toasts.push(Tone::Good, text);
                (view.own_maps, view.shelf) = (None, Shelf::Own);
                if matches!(view.screen, Screen::Title | Screen::Help) {
                    view.screen = Screen::Maps;
                }
            }
            failure => view.warn(failure.map(drop)),
        }
    }
}

pub(super) fn export(view: &mut Screens, cx: &mut Cx, file: &MapFile) {
    let name = Some(file.design.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&file.id);
    let name = format!("{}.{EXTENSION}", name.chars().take(48).collect::<String>());
    view.warn(file.pack().map(|bytes| cx.request(Request::SaveFile(File { name, bytes }))));
}

pub(super) fn confirm_deleting(view: &mut Screens, ui: &Ui, cx: &Cx, id: Name) {
    let (content, maps) = (cx.content, view.own_maps.get_or_insert_with(|| OwnMaps::read(cx.host)));
    let Some(file) = maps.files.iter().find(|file| file.id == id.as_str()) else { return view.popup = None };
    let question = Confirm {
        name: "delete",
        title: &tr!(content, "delete", map = design_name(content, &file.design)),
        body: &tr!(content, "delete.text"),
        yes: &tr!(content, "delete.yes"),
        no: &tr!(content, "delete.no"),
        danger: true,
    };
    if let Some(delete) = question.show(ui.ctx()) {
        let done = if delete { cx.host.remove_document(&file.document()) } else { Ok(()) };
        (view.popup, view.own_maps) = (None, None);
        view.warn(done);
    }
}
