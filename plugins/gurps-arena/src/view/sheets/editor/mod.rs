//! The sheet editor. Every change is recomputed at once, saved a moment later, and can be undone.

mod basics;
mod custom;
mod gear;
mod notes;
mod skills;
mod traits;

use super::Desk;
use super::overview::{self, Worked};
use super::widgets::{region, scroll, split};
use crate::character::{MAX_ROWS, Rule, Sheet, Tint};
use crate::roster::{self, Source};
use cabinet_sdk::tr;
use cabinet_ui::egui::{self, Align, Layout, Ui, UiBuilder};
use cabinet_ui::{Button, Confirm, Page, Tone, icon, theme};
use custom::Custom;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Basics,
    Gear,
    Skills,
    Traits,
    Notes,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Editor {
    /// None until it is first saved.
    document: Option<String>,
    /// Its document was named while the character's own name was still being typed.
    new: bool,
    sheet: Sheet,
    unsaved: bool,
    tab: Tab,
    search: String,
    /// The free-form row that is being written.
    custom: Option<Custom>,
    /// The player asked to leave, and the sheet could not be saved.
    stuck: bool,
    #[serde(skip)]
    worked: Option<Worked>,
    #[serde(skip)]
    history: Vec<Sheet>,
    /// When the last change was made, until a save has been tried for it.
    #[serde(skip)]
    changed_at: Option<f64>,
    #[serde(skip)]
    greeted: bool,
}

/// What a tab works on.
struct Bench<'a> {
    sheet: &'a mut Sheet,
    worked: &'a Worked,
    search: &'a mut String,
    custom: &'a mut Option<Custom>,
}

impl Editor {
    /// Changes this close together, such as the letters of a word, are one step to undo and one write to disk.
    const SETTLE_SECONDS: f64 = 0.5;
    const UNDO_STEPS: usize = 100;

    /// The `number` varies the colour from one new character to the next.
    pub fn blank(number: usize) -> Self {
        Self::of(None, Sheet { color: Tint(basics::COLORS[number % basics::COLORS.len()]), ..Sheet::default() })
    }

    pub fn of(document: Option<String>, sheet: Sheet) -> Self {
        Self { new: document.is_none(), document, sheet, ..Self::default() }
    }

    pub fn source(&self) -> Option<Source> {
        self.document.clone().map(Source::Document)
    }

    /// Returns whether all changes are now on disk.
    pub fn save(&mut self, desk: &mut Desk) -> bool {
        self.changed_at = None;
        if self.unsaved {
            let name = Some(self.sheet.name.trim()).filter(|name| !name.is_empty());
            let name = name.map_or_else(|| desk.say("editor-nameless"), str::to_owned);
            match roster::save(desk.host, self.document.as_deref(), &Sheet { name, ..self.sheet.clone() }) {
                Ok(document) => (self.document, self.unsaved) = (Some(document), false),
                Err(refusal) => desk.toasts.push(Tone::Bad, refusal),
            }
        }
        !self.unsaved
    }

    /// Returns whether the player left.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        if !std::mem::replace(&mut self.greeted, true) && self.sheet.name.is_empty() {
            cabinet_ui::focus_on(ui.ctx(), "editor.name");
        }
        let worked = self.worked.take().unwrap_or_else(|| Worked::of(&self.sheet, desk));
        let before = self.sheet.clone();
        let (mut undo, mut done) = (false, false);
        let back = Page::new(&desk.say("editor-title"), &desk.say("roster-title")).width(1240.0).show(ui, |ui| {
            let page = ui.max_rect();
            let (mut main, mut side) = split(ui, 300.0);
            self.tabs(&mut main, desk, &worked);
            self.side(&mut side, desk, &worked);
            let corner = page.with_min_y(page.top() - 56.0).with_max_y(page.top() - 12.0);
            let corner = UiBuilder::new().max_rect(corner).layout(Layout::right_to_left(Align::Center));
            (undo, done) = self.corner(&mut ui.new_child(corner), desk);
        });
        if let Some(custom) = &mut self.custom
            && (custom.show(ui.ctx(), desk, &mut self.sheet) || desk.take_back())
        {
            self.custom = None;
        }
        let now = ui.input(|input| input.time);
        if let Some(earlier) = self.history.pop_if(|_| undo) {
            (self.sheet, self.unsaved, self.changed_at) = (earlier, true, Some(now - Self::SETTLE_SECONDS));
        } else if self.sheet != before {
            self.note_change(before, now, ui.ctx().text_edit_focused(), desk);
        } else {
            self.worked = Some(worked);
        }
        if self.worked.is_none() {
            ui.ctx().request_repaint();
        }
        match self.changed_at.map(|at| at + Self::SETTLE_SECONDS - now) {
            Some(wait) if wait > 0.0 => ui.ctx().request_repaint_after_secs(wait as f32),
            Some(_) => drop(self.save(desk)),
            None => {}
        }
        if self.stuck {
            return self.confirm_loss(ui.ctx(), desk);
        }
        let leaving = back || done || desk.take_back();
        self.stuck = leaving && !self.save(desk);
        if leaving && !self.stuck && self.new {
            self.document = self.document.take().map(|document| roster::rename(desk.host, document, &self.sheet));
        }
        leaving && !self.stuck
    }

    fn note_change(&mut self, before: Sheet, now: f64, typing: bool, desk: &mut Desk) {
        if let Err(fault) = self.sheet.check_limits() {
            desk.toasts.push(Tone::Warning, desk.content.text(&crate::files::out_of_bounds(fault)));
            self.sheet = before;
            return;
        }
        if !typing || self.changed_at.is_none() {
            self.history.push(before);
            self.history.drain(..self.history.len().saturating_sub(Self::UNDO_STEPS));
        }
        (self.unsaved, self.changed_at) = (true, Some(now));
    }

    fn tabs(&mut self, ui: &mut Ui, desk: &Desk, worked: &Worked) {
        let tab = |tab, name, glyph: &str, key| (tab, name, format!("{glyph}  {}", desk.say(key)));
        let tabs = [
            tab(Tab::Basics, "tab.basics", icon::USER, "editor-basics"),
            tab(Tab::Gear, "tab.gear", icon::SWORD, "sheet-gear"),
            tab(Tab::Skills, "tab.skills", icon::TARGET, "sheet-skills"),
            tab(Tab::Traits, "tab.traits", icon::STAR, "sheet-traits"),
            tab(Tab::Notes, "tab.notes", icon::NOTE_PENCIL, "sheet-notes"),
        ];
        if cabinet_ui::tabs(ui, &mut self.tab, &tabs) {
            self.search.clear();
        }
        let bench = Bench { sheet: &mut self.sheet, worked, search: &mut self.search, custom: &mut self.custom };
        match self.tab {
            Tab::Basics => basics::show(ui, desk, bench),
            Tab::Gear => gear::show(ui, desk, bench),
            Tab::Skills => skills::show(ui, desk, bench),
            Tab::Traits => traits::show(ui, desk, bench),
            Tab::Notes => notes::show(ui, desk, bench.sheet),
        }
    }

    fn side(&mut self, ui: &mut Ui, desk: &Desk, worked: &Worked) {
        let room = ui.max_rect();
        ui.painter().rect_filled(room, 12.0, theme::CARD);
        let mut ui = region(ui, "side", room.shrink(12.0));
        overview::heading(&mut ui, desk, &self.sheet, worked);
        self.advice(&mut ui, desk, worked);
        scroll(&mut ui, "overview", |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            overview::fighting(ui, desk, &self.sheet, worked);
        });
    }

    /// The one step that a newcomer most needs next, as a button that takes it.
    fn advice(&mut self, ui: &mut Ui, desk: &Desk, worked: &Worked) {
        let figures = &worked.figures;
        let untrained =
            |key: &str| desk.catalogue.skill_called(key).filter(|spec| figures.trained(spec.id.as_str()).is_none());
        let held = figures.attacks.iter().find(|attack| attack.item.is_some() && attack.item == figures.wielded());
        let shield = figures.shield.and_then(|_| untrained("Shield"));
        let unarmed = figures.attacks.iter().all(|attack| attack.item.is_none() && attack.skill == "dx");
        let mut advise =
            |text: String| Button::new("editor.advice", text).icon(icon::LIGHTBULB).small().wide().show(ui).clicked();
        if let Some(spec) = held.and_then(|attack| untrained(&attack.skill)).or(shield) {
            if advise(tr!(desk.content, "editor-advice-learn", skill = desk.content.name(spec.id))) {
                self.sheet.raise_skill(spec.id, desk.catalogue);
                self.tab = Tab::Skills;
            }
        } else if unarmed && advise(desk.say("editor-advice-weapon")) {
            self.tab = Tab::Gear;
        }
    }

    /// Returns whether Undo and Done were pressed.
    fn corner(&self, ui: &mut Ui, desk: &Desk) -> (bool, bool) {
        let done = Button::primary("editor.done", desk.say("editor-done")).show(ui).clicked();
        let nothing = self.history.is_empty().then(|| desk.say("editor-nothing-to-undo"));
        let undo = Button::new("editor.undo", desk.say("editor-undo")).icon(icon::ARROW_U_UP_LEFT).refused(nothing);
        let undo = undo.show(ui).clicked();
        if self.document.is_some() && !self.unsaved {
            let saved = cabinet_ui::note(ui, &format!("✓ {}", desk.say("editor-saved")));
            cabinet_ui::landmark(ui, "editor.saved", saved.rect);
        }
        // A text field has an undo of its own.
        let shortcut = !ui.ctx().text_edit_focused()
            && ui.input(|input| input.modifiers.command && input.key_pressed(egui::Key::Z));
        (undo || shortcut, done)
    }

    fn confirm_loss(&mut self, ctx: &egui::Context, desk: &mut Desk) -> bool {
        let [title, body, yes, no] =
            ["", ".body", ".leave", ".stay"].map(|part| desk.say(&format!("editor-unsaved{part}")));
        let answer =
            Confirm { name: "unsaved", title: &title, body: &body, yes: &yes, no: &no, danger: true }.show(ctx);
        self.stuck = answer.is_none() && !desk.take_back();
        answer == Some(true)
    }
}

impl Bench<'_> {
    /// Lays a tab out as what the character has, and beside it the catalogue with its search and its free-form button.
    fn shelves(&mut self, ui: &mut Ui, desk: &Desk, rows: usize, blank: fn() -> Custom) -> (Ui, Ui) {
        let (own, mut offers) = split(ui, ui.available_width() * 0.46);
        offers.horizontal(|ui| {
            ui.allocate_ui(egui::vec2(ui.available_width() - 44.0, 34.0), |ui| {
                let hint = format!("{}  {}", icon::MAGNIFYING_GLASS, desk.say("editor-search"));
                cabinet_ui::text_field(ui, "editor.search", self.search, &hint);
            });
            let button = Button::new("editor.custom", "").icon(icon::PENCIL_SIMPLE_LINE).height(34.0);
            if button.tip(desk.say("editor-custom-tip")).show(ui).clicked() && rows < MAX_ROWS {
                *self.custom = Some(blank());
                cabinet_ui::focus_on(ui.ctx(), "custom.name");
            }
        });
        (own, offers)
    }

    /// Whether the catalogue should show an entry, under the campaign's rules and the search.
    fn lists(&self, desk: &Desk, lite: bool, name: &str) -> bool {
        (lite || desk.campaign.has(Rule::FullCatalogue)) && folded(name).contains(&folded(self.search.trim()))
    }
}

/// In lower case and without the accents of Portuguese, so that a search need not match them.
fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'á' | 'à' | 'â' | 'ã' => 'a',
        'é' | 'ê' => 'e',
        'í' => 'i',
        'ó' | 'ô' | 'õ' => 'o',
        'ú' | 'ü' => 'u',
        'ç' => 'c',
        other => other,
    };
    text.to_lowercase().chars().map(plain).collect()
}

/// A scrolling list with its rows close together.
fn list(ui: &mut Ui, name: &str, rows: impl FnOnce(&mut Ui)) {
    scroll(ui, name, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        rows(ui);
    });
}

/// The end of the catalogue, where Lite says that there is more.
fn catalogue_foot(ui: &mut Ui, desk: &Desk) {
    if !desk.campaign.has(Rule::FullCatalogue) {
        cabinet_ui::note(ui, &desk.say("editor-more-in-full"));
    }
}

/// The landmark of a catalogue entry, or of a row that names one.
fn landmark(prefix: &str, id: cabinet_sdk::Name) -> String {
    format!("{prefix}.{}", id.as_str().trim_start_matches("gurps-arena:"))
}
