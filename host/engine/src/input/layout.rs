//! Asks the system what the keys of the player's layout type. This is the engine's only platform code.

use bevy::{prelude::KeyCode, winit::converters::convert_physical_key_code};
use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};

/// Each key's character, with no modifier. Where the system cannot be asked, there are none.
pub(super) fn characters() -> impl Iterator<Item = (KeyCode, char)> {
    let by_scancode = by_scancode().unwrap_or_default().into_iter();
    by_scancode.map(|(scancode, typed)| (convert_physical_key_code(PhysicalKey::from_scancode(scancode)), typed))
}

#[cfg(target_os = "linux")]
fn by_scancode() -> Option<Vec<(u32, char)>> {
    use x11rb::protocol::xproto::ConnectionExt;
    use xkeysym::Keysym;

    const FIRST_KEYCODE: u8 = 8;
    let (connection, _) = x11rb::connect(None).ok()?;
    let mapping = connection.get_keyboard_mapping(FIRST_KEYCODE, 128).ok()?.reply().ok()?;
    let character = |symbol: Keysym| match symbol {
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::dead_grave => Some('`'),
        Keysym::dead_tilde => Some('~'),
        _ => symbol.key_char(),
    };
    let keys = mapping.keysyms.iter().step_by(usize::from(mapping.keysyms_per_keycode).max(1));
    Some((0..).zip(keys).filter_map(|(scancode, symbol)| Some((scancode, character(Keysym::new(*symbol))?))).collect())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "no crate in the tree offers this call")]
fn by_scancode() -> Option<Vec<(u32, char)>> {
    // SAFETY: the function takes and returns plain numbers, and accepts any.
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn MapVirtualKeyW(code: u32, translation: u32) -> u32;
    }
    const SCANCODE_TO_KEY: u32 = 1;
    const KEY_TO_CHARACTER: u32 = 2;
    // The top bit marks a dead key.
    let character = |scancode| MapVirtualKeyW(MapVirtualKeyW(scancode, SCANCODE_TO_KEY), KEY_TO_CHARACTER) & 0xffff;
    Some((0..128).filter_map(|scancode| Some((scancode, char::from_u32(character(scancode))?))).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn by_scancode() -> Option<Vec<(u32, char)>> {
    None
}
