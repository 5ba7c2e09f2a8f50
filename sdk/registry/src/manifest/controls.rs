use cabinet_sdk::wire::Setting;
use serde::{Deserialize, Serialize};

/// An `[[action]]`. Its label is the message `action-<id>`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionSpec {
    /// What the view asks for.
    pub id: String,
    /// Default keys and mouse buttons, from [`KEY_NAMES`].
    #[serde(default)]
    pub keys: Vec<String>,
    /// Default pad buttons and stick directions, from [`PAD_NAMES`].
    #[serde(default)]
    pub pad: Vec<String>,
}

/// A `[[setting]]`. Its label is the message `setting-<id>`, and a choice's is `setting-<id>.<choice>`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SettingSpec {
    /// What the plugin asks for.
    pub id: String,
    /// Its first value, which also decides its type.
    pub default: Setting,
    /// A number's least value.
    #[serde(default)]
    pub min: Option<f64>,
    /// A number's greatest value.
    #[serde(default)]
    pub max: Option<f64>,
    /// How far one press moves a number.
    #[serde(default)]
    pub step: Option<f64>,
    /// What a choice can be.
    #[serde(default)]
    pub choices: Vec<String>,
}

impl SettingSpec {
    /// The value in force, given what the player stored: a number is brought into range, and anything that the
    /// plugin no longer offers becomes the default.
    pub fn value(&self, stored: Option<&Setting>) -> Setting {
        match (&self.default, stored) {
            (Setting::Flag(_), Some(Setting::Flag(flag))) => Setting::Flag(*flag),
            (Setting::Number(_), Some(Setting::Number(number))) if number.is_finite() => {
                Setting::Number(number.max(self.min.unwrap_or(f64::MIN)).min(self.max.unwrap_or(f64::MAX)))
            }
            (Setting::Choice(_), Some(Setting::Choice(choice))) if self.choices.contains(choice) => {
                Setting::Choice(choice.clone())
            }
            _ => self.default.clone(),
        }
    }
}

/// Keys by their position, as the W3C names them, and the mouse's buttons and wheel.
#[rustfmt::skip]
pub const KEY_NAMES: &[&str] = &[
    "KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK", "KeyL", "KeyM",
    "KeyN", "KeyO", "KeyP", "KeyQ", "KeyR", "KeyS", "KeyT", "KeyU", "KeyV", "KeyW", "KeyX", "KeyY", "KeyZ",
    "Digit0", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Backquote", "Backslash", "BracketLeft", "BracketRight", "Comma", "Equal", "Minus", "Period", "Quote",
    "Semicolon", "Slash", "IntlBackslash", "IntlRo", "IntlYen",
    "AltLeft", "AltRight", "ControlLeft", "ControlRight", "ShiftLeft", "ShiftRight", "SuperLeft", "SuperRight",
    "Backspace", "CapsLock", "ContextMenu", "Enter", "Escape", "Space", "Tab",
    "Delete", "End", "Home", "Insert", "PageDown", "PageUp", "PrintScreen", "ScrollLock", "Pause",
    "ArrowDown", "ArrowLeft", "ArrowRight", "ArrowUp",
    "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9",
    "NumLock", "NumpadAdd", "NumpadComma", "NumpadDecimal", "NumpadDivide", "NumpadEnter", "NumpadEqual",
    "NumpadMultiply", "NumpadSubtract",
    "MouseLeft", "MouseRight", "MouseMiddle", "MouseBack", "MouseForward", "WheelUp", "WheelDown",
];

/// A pad's buttons by their position, and the directions of its sticks. `LeftTrigger` is the bumper, and
/// `LeftTrigger2` the trigger under it.
#[rustfmt::skip]
pub const PAD_NAMES: &[&str] = &[
    "South", "East", "North", "West", "C", "Z", "Select", "Start", "Mode",
    "LeftTrigger", "LeftTrigger2", "RightTrigger", "RightTrigger2", "LeftThumb", "RightThumb",
    "DPadUp", "DPadDown", "DPadLeft", "DPadRight",
    "LeftStickUp", "LeftStickDown", "LeftStickLeft", "LeftStickRight",
    "RightStickUp", "RightStickDown", "RightStickLeft", "RightStickRight",
];
