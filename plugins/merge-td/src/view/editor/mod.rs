//! The map editor.

mod board;
mod draft;
mod settings;

pub use draft::Draft;

use super::common::Cx;
use super::own_maps::export;
use super::state::{Popup, Screen, Screens, Shelf};
use crate::map_file::MapFile;
use crate::sim::Defense;
use crate::sim::design::Design;
use board::Board;
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::{self, Key, Rect, Ui, UiBuilder};
use cabinet_ui::{Button, Confirm, Page, Tone, icon};
use draft::{Brush, TEST};

const SIDE_WIDTH: f32 = 330.0;
const BAR_HEIGHT: f32 = 36.0;
const STATUS_HEIGHT: f32 = 58.0;

#[derive(Default)]
pub struct Editor {
    /// Read from disk when it is first needed.
    draft: Option<Draft>,
    board: Board,
    shows_rules: bool,
    /// What is to be opened once the player agrees to lose their changes.
    waiting: Option<MapFile>,
}

/// Whether a run is the editor's test.
pub fn is_test(sim: &Defense) -> bool {
    sim.map.id.as_str() == TEST
}

fn take_draft(view: &mut Screens, cx: &Cx) -> Draft {
    view.editor.draft.take().unwrap_or_else(|| {
        let (draft, loss) = Draft::recover(cx.host);
        view.warn(loss.map_or(Ok(()), Err));
        draft
    })
}

/// Opens the editor on `file`, but asks first if that would lose changes.
pub(super) fn edit(view: &mut Screens, cx: &Cx, file: MapFile) {
    let draft = take_draft(view, cx);
    let (is_open, is_saved) = (draft.file.id == file.id, draft.is_saved());
    view.editor.draft = Some(draft);
    if is_open {
        view.screen = Screen::Editor;
    } else if is_saved {
        replace_draft(view, cx, file);
    } else {
        (view.editor.waiting, view.popup) = (Some(file), Some(Popup::Discard));
    }
}

fn replace_draft(view: &mut Screens, cx: &Cx, file: MapFile) {
    let draft = Draft::of(file);
    view.warn(draft.write(cx.host));
    (view.editor.draft, view.screen) = (Some(draft), Screen::Editor);
}

pub(super) fn confirm_discarding(view: &mut Screens, ui: &Ui, cx: &Cx) {
    let content = cx.content;
    let question = Confirm {
        name: "discard",
        title: &tr!(content, "discard"),
        body: &tr!(content, "discard.text"),
        yes: &tr!(content, "discard.yes"),
        no: &tr!(content, "discard.no"),
        danger: true,
    };
    if let Some(discard) = question.show(ui.ctx()) {
        (view.popup, view.screen) = (None, Screen::Editor);
        if let Some(file) = view.editor.waiting.take().filter(|_| discard) {
            replace_draft(view, cx, file);
        }
    }
}

/// A test that is won gives the draft its replay, unless the draft has changed since the test began.
pub(super) fn keep_test_replay(view: &mut Screens, cx: &Cx, sim: &Defense) {
    if !is_test(sim) || !sim.can_play_on() || sim.players.is_shared() || cx.replaying {
        return;
    }
    let mut draft = take_draft(view, cx);
    let won = Design { replay: sim.replay.clone(), ..sim.map.design.clone() };
    if won == (Design { replay: won.replay.clone(), ..draft.file.design.clone() }) {
        draft.file.design = won;
        view.warn(draft.commit(cx.host));
    }
    view.editor.draft = Some(draft);
}

pub(super) fn editor(view: &mut Screens, ui: &mut Ui, cx: &mut Cx) {
    let (content, mut draft) = (cx.content, take_draft(view, cx));
    let mut wants_new = false;
    let left = Page::new(&tr!(content, "editor"), &tr!(content, "back")).width(1400.0).show(ui, |ui| {
        let whole = ui.max_rect();
        let (main, side) = whole.split_left_right_at_x(whole.right() - SIDE_WIDTH);
        let (bar, rest) = main.with_max_x(main.right() - 14.0).split_top_bottom_at_y(main.top() + BAR_HEIGHT);
        let (board, status) = rest.split_top_bottom_at_y(rest.bottom() - STATUS_HEIGHT);
        let (settings, buttons) = side.split_top_bottom_at_y(side.bottom() - 2.0 * BAR_HEIGHT - 6.0);
        editor_tools(view, &mut within(ui, "tools", bar), cx, &mut draft);
        view.editor.board.show(ui, cx, &mut draft, board.shrink2(egui::vec2(0.0, 8.0)), view.popup.is_some());
        editor_status(view, &mut within(ui, "status", status), cx, &draft);
        editor_settings(
            view,
            &mut within(ui, "settings", settings.with_max_y(settings.bottom() - 6.0)),
            cx,
            &mut draft,
        );
        wants_new = editor_buttons(view, &mut within(ui, "buttons", buttons), cx, &mut draft);
    });
    if !view.editor.board.is_painting() {
        view.warn(draft.commit(cx.host));
    }
    view.editor.draft = Some(draft);
    if wants_new {
        edit(view, cx, Draft::blank());
    } else if left {
        leave_editor(view);
    }
}

pub(super) fn leave_editor(view: &mut Screens) {
    (view.screen, view.shelf) = (Screen::Maps, Shelf::Own);
}

fn editor_tools(view: &mut Screens, ui: &mut Ui, cx: &Cx, draft: &mut Draft) {
    let brushes = [
        (Brush::Road, "road", icon::PATH),
        (Brush::Rock, "rock", icon::TREE),
        (Brush::Pool, "pool", icon::WAVES),
        (Brush::Erase, "erase", icon::ERASER),
    ];
    ui.horizontal(|ui| {
        for (brush, name, glyph) in brushes {
            let (key, chosen) = (format!("brush-{name}"), view.editor.board.brush == brush);
            let button = Button::new(&key, tr!(cx.content, &key)).icon(glyph).selected(chosen);
            if button.tip(tr!(cx.content, format!("{key}.tip"))).height(BAR_HEIGHT).show(ui).clicked() {
                view.editor.board.brush = brush;
            }
        }
        ui.add_space(12.0);
        let steps = [("undo", icon::ARROW_U_UP_LEFT, Key::Z, true), ("redo", icon::ARROW_U_UP_RIGHT, Key::Y, false)];
        for (name, glyph, key, back) in steps {
            let refusal = (!draft.can_step(back)).then(|| tr!(cx.content, format!("{name}.nothing")));
            let button = Button::new(name, "").icon(glyph).tip(tr!(cx.content, name)).refused(refusal);
            let pressed = ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, key));
            if button.height(BAR_HEIGHT).show(ui).clicked() || pressed {
                view.warn(draft.step(cx.host, back));
            }
        }
    });
}

fn editor_status(view: &mut Screens, ui: &mut Ui, cx: &Cx, draft: &Draft) {
    let design = &draft.file.design;
    let (tone, text) = match draft.flaw() {
        Some(flaw) if flaw.key == "flaw-no-road" => (Tone::Info, tr!(cx.content, "editor-begin")),
        Some(flaw) => (Tone::Warning, flaw.text(cx.content)),
        None if design.last_wave.is_none() => (Tone::Info, tr!(cx.content, "editor-endless")),
        None if design.replay.is_empty() => (Tone::Info, tr!(cx.content, "editor-unproven")),
        None => view.verifier.status(ui, cx.content, draft.file.id.as_str(), design),
    };
    cabinet_ui::notice(ui, tone, &text);
}

fn editor_settings(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, draft: &mut Draft) {
    let pages = [(false, "scenery-page", "editor-scenery"), (true, "rules-page", "editor-rules")];
    cabinet_ui::tabs(ui, &mut view.editor.shows_rules, &pages.map(|it| (it.0, it.1, tr!(cx.content, it.2))));
    ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
    cabinet_ui::scroll(ui, "settings", |ui| match view.editor.shows_rules {
        true => settings::rules(ui, cx, &mut view.portraits, &mut draft.file.design),
        false => settings::scenery(ui, cx, draft),
    });
}

/// Returns whether a new map was asked for.
fn editor_buttons(view: &mut Screens, ui: &mut Ui, cx: &mut Cx, draft: &mut Draft) -> bool {
    let (content, flaw) = (cx.content, draft.flaw().map(|flaw| flaw.text(cx.content)));
    ui.spacing_mut().item_spacing = egui::Vec2::splat(6.0);
    let test = Button::primary("test", tr!(content, "editor-test")).icon(icon::PLAY).refused(flaw.clone());
    if test.wide().height(BAR_HEIGHT).show(ui).clicked() {
        view.begin(cx, draft.test());
    }
    let width = (ui.available_width() - 12.0) / 3.0;
    let row = ui.horizontal(|ui| {
        let mut button = |name: &str, glyph, refusal: Option<String>| {
            let button = Button::new(name, tr!(content, format!("editor-{name}"))).icon(glyph).refused(refusal);
            button.width(width).height(BAR_HEIGHT).show(ui).clicked()
        };
        let glyph = if draft.is_saved() { icon::CHECK_CIRCLE } else { icon::FLOPPY_DISK };
        [
            button("save", glyph, flaw.clone()),
            button("export", icon::EXPORT, flaw),
            button("new", icon::FILE_PLUS, None),
        ]
    });
    let [save, exports, new] = row.inner;
    if save || exports {
        match draft.save(cx.host) {
            Ok(()) if exports => export(view, cx, &draft.file),
            Ok(()) => view.notifications.toasts.push(Tone::Good, tr!(content, "editor-saved")),
            failure => view.warn(failure),
        }
        view.own_maps = None;
    }
    new
}

fn within(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}
