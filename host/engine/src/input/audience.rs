use bevy_egui::egui::Event;

/// One reader of widget input, the host or the game. When it loses the input, nothing stays held down for it.
#[derive(Default)]
pub(super) struct Audience {
    /// The release that each held key and button is owed.
    owed: Vec<Event>,
    listening: bool,
    pointer: Option<Event>,
}

impl Audience {
    /// What it gets of this update's `events`.
    pub fn hear(&mut self, events: impl Iterator<Item = Event>, listening: bool) -> Vec<Event> {
        let mut heard = Vec::new();
        match (std::mem::replace(&mut self.listening, listening), listening) {
            // Gone comes first, so that the release is no click.
            (true, false) => heard.extend([Event::PointerGone].into_iter().chain(self.owed.drain(..))),
            (false, true) => heard.extend(self.pointer.clone()),
            _ => {}
        }
        for event in events {
            if matches!(event, Event::PointerMoved(_) | Event::PointerGone) {
                self.pointer = Some(event.clone());
            }
            if listening && self.balance(&event) {
                heard.push(event);
            }
        }
        heard
    }

    /// False for a release whose press went elsewhere.
    fn balance(&mut self, event: &Event) -> bool {
        let mut release = event.clone();
        let (Event::Key { pressed, .. } | Event::PointerButton { pressed, .. }) = &mut release else { return true };
        let pressed = std::mem::take(pressed);
        let before = self.owed.len();
        self.owed.retain(|owed| match (owed, event) {
            (Event::Key { key: a, .. }, Event::Key { key: b, .. }) => a != b,
            (Event::PointerButton { button: a, .. }, Event::PointerButton { button: b, .. }) => a != b,
            _ => true,
        });
        let was_held = self.owed.len() < before;
        self.owed.extend(pressed.then_some(release));
        pressed || was_held
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy_egui::egui::{Key, Modifiers, Pos2};

    #[test]
    fn a_key_held_across_a_handover_is_released_once() {
        let key = |pressed| Event::Key {
            key: Key::W,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        let moved = Event::PointerMoved(Pos2::new(3.0, 4.0));
        let mut audience = Audience::default();
        assert_eq!(audience.hear([key(true)].into_iter(), true), [key(true)]);
        assert_eq!(audience.hear([moved.clone()].into_iter(), false), [Event::PointerGone, key(false)]);
        assert_eq!(audience.hear([key(false)].into_iter(), true), [moved]);
    }
}
