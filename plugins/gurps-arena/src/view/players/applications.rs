//! The characters that wait to be admitted, with what the game master needs to judge them.

use crate::GurpsArena;
use crate::character::{Catalogue, Points, Sheet, problems};
use crate::sim::{Application, Arena, Command, Fighter, MOST_TEAMS};
use crate::view::fight::details;
use crate::view::sheets::split;
use crate::view::wording::{Wording, team_letter};
use cabinet_sdk::game::{Phrase, Run};
use cabinet_sdk::view::Stage;
use cabinet_sdk::{ActorId, Content, tr};
use cabinet_ui::egui::{self, Ui};
use cabinet_ui::{Button, Tone, icon, theme};

/// What has been worked out about each application, which a large sheet makes too slow for every frame.
#[derive(Default)]
pub struct Applicants(Vec<Applicant>);

struct Applicant {
    number: u32,
    fighter: Fighter,
    points: i32,
    problems: Vec<Phrase>,
}

impl Applicant {
    fn of(application: &Application, content: Content, arena: &Arena) -> Self {
        let campaign = &arena.fight.field.campaign;
        let fighter = Fighter::new(ActorId::NONE, application.sheet.clone(), content, campaign);
        // It is judged by this campaign's budget, not by one that it names itself.
        let sheet = Sheet { budget: None, ..Sheet::clone(&application.sheet) };
        let points = Points::with_stats(&sheet, fighter.derived(), Catalogue::of(content), campaign).total;
        let problems = problems(&sheet, fighter.derived(), content, campaign);
        Self { number: application.number, fighter, points, problems }
    }
}

impl Applicants {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Stage<GurpsArena>, arena: &Arena, run: &Run, is_master: bool) {
        let waiting = if is_master { arena.shared.applications.waiting() } else { &[] };
        self.0.retain(|known| waiting.iter().any(|it| it.number == known.number));
        for application in waiting {
            let known = self.0.iter().position(|known| known.number == application.number);
            let index = known.unwrap_or_else(|| {
                self.0.push(Applicant::of(application, cx.content, arena));
                self.0.len() - 1
            });
            cabinet_ui::card().inner_margin(10).stroke((1.5, theme::accent(ui.ctx()))).show(ui, |ui| {
                card(ui, cx, arena, run, application, &self.0[index]);
            });
        }
    }
}

fn card(ui: &mut Ui, cx: &mut Stage<GurpsArena>, arena: &Arena, run: &Run, application: &Application, it: &Applicant) {
    let (content, words) = (cx.content, Wording::new(cx.content, &arena.fight.field));
    let room = ui.available_rect_before_wrap();
    let (mut left, mut right) = ui.push_id(application.number, |ui| split(ui, 420.0)).inner;
    details(&mut left, words, &it.fighter);
    let player = run.player_name(application.player);
    let heading = tr!(content, "players-brings", player = player, points = it.points);
    right.add(egui::Label::new(egui::RichText::new(heading).font(theme::bold(14.0))).truncate());
    for problem in it.problems.iter().take(2) {
        cabinet_ui::notice(&mut right, Tone::Warning, &content.text(problem));
    }
    right.horizontal_wrapped(|ui| answers(ui, cx, words, arena, application));
    ui.allocate_rect(room.with_max_y(left.min_rect().bottom().max(right.min_rect().bottom())), egui::Sense::hover());
}

/// The landmarks are `admit.<player>.<team>` and `decline.<player>`, with players and teams counted from 1.
fn answers(ui: &mut Ui, cx: &mut Stage<GurpsArena>, words: Wording, arena: &Arena, application: &Application) {
    let (number, player) = (application.number, application.player + 1);
    let used = words.field.fighters.iter().map(|fighter| fighter.team + 1).max().unwrap_or(0);
    let teams = arena.hero().map_or(0..(used + 1).min(MOST_TEAMS), |hero| hero.team..hero.team + 1);
    for team in teams {
        let label = match arena.hero() {
            Some(_) => words.say("players-admit"),
            None => tr!(words.content, "skirmish-team", team = team_letter(team)),
        };
        let (name, refusal) = (format!("admit.{player}.{}", team + 1), arena.can_admit(application.player).err());
        let button = Button::new(&name, label).icon(icon::USER_PLUS).height(28.0);
        if button.refused(refusal.map(|why| words.say(why))).show(ui).clicked() {
            cx.send(Command::Admit { application: number, team });
        }
    }
    let name = format!("decline.{player}");
    if Button::quiet(&name, words.say("players-decline")).icon(icon::X_CIRCLE).height(28.0).show(ui).clicked() {
        cx.send(Command::Decline { application: number });
    }
}
