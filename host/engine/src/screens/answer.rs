use super::text::Text;
use cabinet_runtime::Instruction;
use cabinet_ui::{Button, egui::Ui};

/// What the player chose on a screen over the game.
pub enum Answer {
    Instruction(Instruction),
    Leave,
    /// Leaves, and joins the same host anew.
    JoinAgain,
}

/// A row of buttons, each a message and its answer. The first that has no `refusal` stands out, and has the focus.
pub fn answer_buttons<'a>(
    ui: &mut Ui,
    text: &Text,
    buttons: impl IntoIterator<Item = (&'a str, Answer)>,
    refusal: impl Fn(&Answer) -> Option<String>,
) -> Option<Answer> {
    ui.add_space(8.0);
    let buttons: Vec<_> = buttons.into_iter().collect();
    let first = buttons.iter().position(|(_, answer)| refusal(answer).is_none());
    let width = ((ui.available_width() + 8.0) / buttons.len() as f32 - 8.0).min(280.0);
    let row = ui.horizontal(|ui| {
        let mut chosen = None;
        for (index, (name, answer)) in buttons.into_iter().enumerate() {
            let label = text.get(name);
            let button = if Some(index) == first { Button::primary(name, label) } else { Button::new(name, label) };
            if button.width(width).refused(refusal(&answer)).show(ui).clicked() {
                chosen = Some(answer);
            }
        }
        chosen
    });
    row.inner
}
