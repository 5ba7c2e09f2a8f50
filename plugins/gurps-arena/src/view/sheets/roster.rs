//! The roster: every character as a card, and the chosen one in full.

use super::overview::{self, Worked};
use super::widgets::{portrait, region, scroll, split};
use super::{Desk, Editor};
use crate::character::Sheet;
use crate::files;
use crate::roster::{self, Member, Roster, Source};
use cabinet_sdk::tr;
use cabinet_sdk::view::{File, Request};
use cabinet_ui::egui::{self, Align2, Ui, vec2};
use cabinet_ui::{Button, Confirm, Dialog, Page, Tone, icon, paint, theme};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RosterScreen {
    selected: Option<Source>,
    deleting: bool,
    /// What the last import did, for as long as it is shown.
    report: Vec<Imported>,
    #[serde(skip)]
    loaded: Option<(Roster, Vec<Worked>)>,
}

#[derive(Serialize, Deserialize)]
enum Imported {
    Added { name: String, not_modelled: Vec<String> },
    Refused(String),
}

impl RosterScreen {
    pub fn reload(&mut self) {
        self.loaded = None;
    }

    pub fn select(&mut self, source: Option<Source>) {
        self.selected = source.or(self.selected.take());
    }

    pub fn import(&mut self, dropped: &[File], desk: &mut Desk) {
        self.report.clear();
        for file in dropped {
            let admitted =
                files::read(desk.host, &file.name, &file.bytes).and_then(|sheet| roster::admit(desk.host, sheet));
            self.report.push(match admitted {
                Ok(Member { source, sheet }) => {
                    self.selected = Some(source);
                    Imported::Added { name: sheet.name, not_modelled: sheet.not_modelled }
                }
                Err(refusal) => Imported::Refused(refusal),
            });
        }
        self.reload();
    }

    /// Returns whether the player left. It fills `editor` when they choose to edit somebody.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, editor: &mut Option<Editor>) -> bool {
        let (roster, worked) = self.loaded.take().unwrap_or_else(|| {
            let roster = Roster::load(desk.host);
            let worked = roster.members.iter().map(|member| Worked::of(&member.sheet, desk)).collect();
            (roster, worked)
        });
        let chosen =
            roster.members.iter().position(|member| Some(&member.source) == self.selected.as_ref()).unwrap_or(0);
        let mut changed = false;
        let left = Page::new(&desk.say("roster-title"), &desk.say("sheet-back")).width(1240.0).show(ui, |ui| {
            let (mut list, mut side) = split(ui, 330.0);
            list.horizontal(|ui| {
                if Button::primary("roster.new", desk.say("roster-new")).icon(icon::USER_PLUS).show(ui).clicked() {
                    *editor = Some(Editor::blank(roster.members.len()));
                }
                if Button::new("roster.import", desk.say("roster-import")).icon(icon::FOLDER_OPEN).show(ui).clicked() {
                    desk.requests.push(Request::OpenFile { extensions: vec!["toml".to_owned(), "gcs".to_owned()] });
                }
                cabinet_ui::note(ui, &desk.say("roster-drop-hint"));
            });
            scroll(&mut list, "roster", |ui| self.cards(ui, desk, &roster, &worked, chosen));
            if let Some((member, worked)) = roster.members.get(chosen).zip(worked.get(chosen)) {
                changed = self.details(&mut side, desk, &roster, member, worked, editor);
            }
        });
        if let Some(member) = roster.members.get(chosen).filter(|_| self.deleting) {
            changed |= self.confirm_deletion(ui.ctx(), desk, member);
        }
        if !self.report.is_empty() {
            self.show_report(ui.ctx(), desk);
        }
        self.loaded = (!changed).then_some((roster, worked));
        left
    }

    fn cards(&mut self, ui: &mut Ui, desk: &Desk, roster: &Roster, worked: &[Worked], chosen: usize) {
        roster.refusals.iter().for_each(|refusal| drop(cabinet_ui::notice(ui, Tone::Bad, refusal)));
        let across = ((ui.available_width() / 280.0) as usize).max(1);
        let width = (ui.available_width() - 8.0 * (across - 1) as f32) / across as f32;
        let numbered: Vec<_> = roster.members.iter().zip(worked).enumerate().collect();
        let is_own = |member: &Member| matches!(member.source, Source::Document(_));
        for group in numbered.chunk_by(|(_, (one, _)), (_, (other, _))| is_own(one) == is_own(other)) {
            let own = group.first().is_some_and(|(_, (member, _))| is_own(member));
            ui.add_space(2.0);
            cabinet_ui::caption(ui, &desk.say(if own { "roster-own" } else { "roster-ready-made" }));
            for row in group.chunks(across) {
                ui.horizontal(|ui| {
                    for &(index, (member, worked)) in row {
                        let name = format!("character.{}", member.sheet.name);
                        let contents = |ui: &mut Ui| card(ui, desk, &member.sheet, worked);
                        let card = cabinet_ui::card_button(ui, &name, vec2(width, 80.0), index == chosen, contents);
                        if card.clicked() {
                            self.selected = Some(member.source.clone());
                        }
                    }
                });
            }
        }
    }

    /// Returns whether the roster changed.
    fn details(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        roster: &Roster,
        member: &Member,
        worked: &Worked,
        editor: &mut Option<Editor>,
    ) -> bool {
        let (sheet, figures, room) = (&member.sheet, &worked.figures, ui.max_rect());
        ui.painter().rect_filled(room, 12.0, theme::CARD);
        let inner = room.shrink(12.0);
        let mut body = region(ui, "body", inner.with_max_y(inner.bottom() - 48.0));
        overview::heading(&mut body, desk, sheet, worked);
        // Each character gets its own tiles, so that choosing another is not shown as a change.
        body.push_id(&sheet.name, |ui| {
            scroll(ui, "details", |ui| {
                ui.spacing_mut().item_spacing.y = 5.0;
                let scores = [("st", figures.st), ("dx", figures.dx), ("iq", figures.iq), ("ht", figures.ht)];
                overview::tiles(ui, desk, 4, &scores.map(|(key, score)| (key, score.to_string())));
                overview::fighting(ui, desk, sheet, worked);
                let traits = sheet.traits.iter().map(|row| desk.labels.advantage(row));
                let skills = figures
                    .skills
                    .iter()
                    .filter_map(|it| Some(format!("{} {}", desk.labels.row(it.id, &it.name), it.level?)));
                for (title, names) in [("sheet-traits", traits.collect::<Vec<_>>()), ("sheet-skills", skills.collect())]
                {
                    if !names.is_empty() {
                        ui.add_space(2.0);
                        cabinet_ui::caption(ui, &desk.say(title));
                        cabinet_ui::note(ui, &names.join(" · "));
                    }
                }
            });
        });
        let mut changed = false;
        region(ui, "actions", inner.with_min_y(inner.bottom() - 38.0)).horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let copy = || Sheet { name: roster.free_name(&sheet.name), ..sheet.clone() };
            let square = |ui: &mut Ui, desk: &Desk, name: &str, glyph: &str| {
                let tip = desk.say(&format!("roster-{name}"));
                Button::new(&format!("roster.{name}"), "").icon(glyph).tip(tip).height(38.0).show(ui).clicked()
            };
            let own = matches!(member.source, Source::Document(_));
            let label = desk.say(if own { "roster-edit" } else { "roster-edit-copy" });
            let width = ui.available_width() - if own { 4.0 } else { 2.0 } * 43.0;
            if Button::primary("roster.edit", label)
                .icon(icon::PENCIL_SIMPLE)
                .height(38.0)
                .width(width)
                .show(ui)
                .clicked()
            {
                *editor = Some(match &member.source {
                    Source::Document(name) => Editor::of(Some(name.clone()), sheet.clone()),
                    Source::ReadyMade(_) => Editor::of(None, copy()),
                });
            }
            if own && square(ui, desk, "copy", icon::COPY) {
                match roster::save(desk.host, None, &copy()) {
                    Ok(document) => (self.selected, changed) = (Some(Source::Document(document)), true),
                    Err(refusal) => desk.toasts.push(Tone::Bad, refusal),
                }
            }
            if square(ui, desk, "export", icon::EXPORT) {
                offer_file(desk, sheet, "toml", files::write(sheet));
            }
            if square(ui, desk, "print", icon::PRINTER) {
                offer_file(desk, sheet, "html", Ok(files::printable(sheet, desk.content, desk.campaign)));
            }
            self.deleting |= own && square(ui, desk, "delete", icon::TRASH);
        });
        changed
    }

    /// Returns whether the character is gone.
    fn confirm_deletion(&mut self, ctx: &egui::Context, desk: &mut Desk, member: &Member) -> bool {
        let title = tr!(desk.content, "roster-delete-title", name = &member.sheet.name);
        let [body, yes, no] = ["roster-delete-body", "roster-delete", "roster-keep"].map(|key| desk.say(key));
        let answer = Confirm { name: "delete", title: &title, body: &body, yes: &yes, no: &no, danger: true }.show(ctx);
        self.deleting = answer.is_none() && !desk.take_back();
        let (Some(true), Source::Document(name)) = (answer, &member.source) else { return false };
        desk.host.remove_document(name).map_err(|refusal| desk.toasts.push(Tone::Bad, refusal)).is_ok()
    }

    fn show_report(&mut self, ctx: &egui::Context, desk: &mut Desk) {
        let done = Dialog::new("imported", &desk.say("roster-import-title")).width(620.0).show(ctx, |ui| {
            egui::ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
                for imported in &self.report {
                    match imported {
                        Imported::Refused(refusal) => drop(cabinet_ui::notice(ui, Tone::Bad, refusal)),
                        Imported::Added { name, not_modelled } => {
                            cabinet_ui::notice(ui, Tone::Good, &tr!(desk.content, "roster-imported", name = name));
                            not_modelled.iter().for_each(|line| drop(cabinet_ui::note(ui, &format!("•  {line}"))));
                        }
                    }
                }
            });
            Button::primary("imported.close", desk.say("sheet-close")).wide().show(ui).clicked()
        });
        if done || desk.take_back() {
            self.report.clear();
        }
    }
}

fn offer_file(desk: &mut Desk, sheet: &Sheet, ending: &str, text: Result<String, String>) {
    let name = format!("{}.{ending}", files::stem(&sheet.name));
    match text {
        Ok(text) => desk.requests.push(Request::SaveFile(File { name, bytes: text.into_bytes() })),
        Err(refusal) => desk.toasts.push(Tone::Bad, refusal),
    }
}

fn card(ui: &mut Ui, desk: &Desk, sheet: &Sheet, worked: &Worked) {
    let room = ui.max_rect().with_min_x(ui.max_rect().left() + 66.0);
    portrait(ui, 58.0, sheet, &worked.figures);
    let (painter, top) = (ui.painter(), room.with_max_y(room.top() + 22.0));
    let points = tr!(desk.content, "editor-cost", points = worked.points.total);
    let taken = paint::line(painter, top, Align2::RIGHT_CENTER, &points, theme::bold(theme::SMALL), theme::FAINT);
    paint::line(
        painter,
        top.with_max_x(taken.left() - 6.0),
        Align2::LEFT_CENTER,
        &sheet.name,
        theme::bold(16.0),
        theme::TEXT,
    );
    let figures = &worked.figures;
    let scores = || format!("ST {} · DX {} · IQ {} · HT {}", figures.st, figures.dx, figures.iq, figures.ht);
    let concept = if sheet.concept.is_empty() { scores() } else { sheet.concept.clone() };
    let concept = paint::fitted(painter, &concept, theme::regular(13.0), theme::MUTED, room.width(), 2);
    painter.galley(top.left_bottom() + vec2(0.0, 3.0), concept, theme::MUTED);
}
