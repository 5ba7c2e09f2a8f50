//! The list of who is in a shared run, and who asks to be.

use crate::screens::limits::as_line;
use crate::screens::text::Text;
use cabinet_runtime::{Person, Progress, Together};
use cabinet_sdk::phrase;
use cabinet_ui::egui::{Align, Align2, Color32, Layout, Ui, UiBuilder, vec2};
use cabinet_ui::{Button, icon, paint, theme};

/// What the player wants done about someone.
pub enum Choice {
    Admit(String),
    TurnAway(String),
    Kick(Person),
    Follow(u32),
}

/// One who gave no name gets a number only once let in.
pub fn asker(text: &Text, person: &Person) -> String {
    if person.name.is_empty() { text.get("people.unnamed") } else { as_line(&person.name) }
}

/// Rows are the landmarks `asking.N` and `person.N`, with the buttons `admit.N`, `turn-away.N`, `kick.N` and `follow.N`.
pub fn show(ui: &mut Ui, text: &Text, together: &Together, followed: u32) -> Option<Choice> {
    let mut choice = None;
    ui.spacing_mut().item_spacing.y = 4.0;
    for (index, person) in together.asking.iter().enumerate() {
        let look = (icon::HAND_WAVING, theme::GOLD);
        row(ui, &format!("asking.{index}"), look, &asker(text, person), &text.get("people.asks"), |ui| {
            if Button::new(&format!("turn-away.{index}"), text.get("people.turn-away")).small().show(ui).clicked() {
                choice = Some(Choice::TurnAway(person.id.clone()));
            }
            if Button::primary(&format!("admit.{index}"), text.get("people.admit")).small().show(ui).clicked() {
                choice = Some(Choice::Admit(person.id.clone()));
            }
        });
    }
    let hosts = together.hosts();
    for (index, person) in together.people.iter().enumerate() {
        let look = match person.player {
            _ if index == 0 => (icon::CROWN_SIMPLE, theme::GOLD),
            Some(_) => (icon::USER, theme::TEXT),
            None => (icon::EYE, theme::MUTED),
        };
        let details = details(text, together, index);
        row(ui, &format!("person.{index}"), look, &as_line(&person.name), &details, |ui| {
            if hosts
                && index > 0
                && Button::new(&format!("kick.{index}"), text.get("people.kick")).small().show(ui).clicked()
            {
                choice = Some(Choice::Kick(person.clone()));
            }
            if let Some(player) = person.player.filter(|_| !hosts && together.player.is_none()) {
                let (name, is_followed) = (format!("follow.{index}"), player == followed);
                let label = text.get(if is_followed { "people.following" } else { "people.follow" });
                if Button::new(&name, label).icon(icon::EYE).selected(is_followed).small().show(ui).clicked() {
                    choice = Some(Choice::Follow(player));
                }
            }
            if let Some(ping) = person.ping {
                let color = match ping {
                    0..120 => theme::GOOD,
                    120..250 => theme::GOLD,
                    _ => theme::BAD,
                };
                let chip = cabinet_ui::chip(ui, &text.say(phrase!("people.ping", ms = ping.min(9999))), color);
                cabinet_ui::landmark(ui, &format!("ping.{index}"), chip.rect);
            }
        });
    }
    choice
}

/// Such as `Host · Player 1 · You`.
fn details(text: &Text, together: &Together, index: usize) -> String {
    let person = &together.people[index];
    let role = match person.player {
        Some(number) => Some(text.say(phrase!("people.player", number = number.saturating_add(1)))),
        None if index == 0 => None,
        None if together.progress == Progress::AwaitingRun => Some(text.get("people.waiting")),
        None => Some(text.get("people.watching")),
    };
    let (host, own) =
        ((index == 0).then(|| text.get("people.host")), (person.id == together.own_id).then(|| text.get("people.you")));
    [host, role, own].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `controls` adds from the right, and the texts get the room that is left.
fn row(
    ui: &mut Ui,
    landmark: &str,
    (glyph, color): (&str, Color32),
    name: &str,
    details: &str,
    controls: impl FnOnce(&mut Ui),
) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 44.0));
    ui.painter().rect_filled(rect, theme::RADIUS, theme::CARD);
    cabinet_ui::landmark(ui, landmark, rect);
    ui.painter().text(rect.left_center() + vec2(20.0, 0.0), Align2::CENTER_CENTER, glyph, theme::bold(18.0), color);
    let inner = rect.shrink2(vec2(8.0, 4.0)).with_min_x(rect.left() + 40.0);
    let mut right = ui.new_child(UiBuilder::new().max_rect(inner).layout(Layout::right_to_left(Align::Center)));
    controls(&mut right);
    let (upper, lower) = inner.with_max_x(right.min_rect().left() - 8.0).split_top_bottom_at_fraction(0.55);
    paint::line(ui.painter(), upper, Align2::LEFT_CENTER, name, theme::bold(theme::BODY), theme::TEXT);
    paint::line(ui.painter(), lower, Align2::LEFT_CENTER, details, theme::regular(theme::SMALL), theme::MUTED);
}

#[cfg(test)]
#[test]
fn each_person_is_described_by_what_they_do() {
    let person = |id: &str, player| Person { id: id.into(), player, ..Person::default() };
    let people = vec![person("a", Some(0)), person("b", Some(2)), person("c", None)];
    let together = Together { people, own_id: "b".into(), progress: Progress::Playing, ..Together::default() };
    let said = [0, 1, 2].map(|index| details(&Text::new("en", &[]), &together, index));
    assert_eq!(said, ["Host · Player 1", "Player 3 · You", "Watching"]);
}
