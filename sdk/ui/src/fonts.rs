use egui::epaint::text::VariationCoords;
use egui::{FontData, FontDefinitions, FontFamily, FontTweak};
use std::sync::LazyLock;

pub const BOLD: &str = "bold";
pub const BLACK: &str = "black";
const ICONS: &str = "icons";

/// Inter has alternate glyphs on the private-use characters that Phosphor's icons use, and would win them.
static INTER: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut font = damascene_fonts_inter::INTER_VARIABLE.to_vec();
    unmap_private_use(&mut font);
    font
});

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    let icons = FontTweak { scale: 1.15, ..FontTweak::default() };
    fonts
        .font_data
        .insert(ICONS.into(), FontData::from_static(egui_phosphor::Variant::Fill.font_bytes()).tweak(icons).into());
    for (family, weight, optical_size) in [
        (FontFamily::Proportional, 450.0, 14.0),
        (FontFamily::Name(BOLD.into()), 650.0, 18.0),
        (FontFamily::Name(BLACK.into()), 880.0, 28.0),
    ] {
        let name = format!("inter-{weight}");
        let coords = VariationCoords::new([(b"wght", weight), (b"opsz", optical_size)]);
        let face = FontData::from_static(&INTER).tweak(FontTweak { coords, ..FontTweak::default() });
        fonts.font_data.insert(name.clone(), face.into());
        fonts.families.insert(family, [name, ICONS.into()].into_iter().chain(fallbacks.iter().cloned()).collect());
    }
    fonts
}

/// Moves each private-use range of the font's full-Unicode character maps to one character that no icon has.
fn unmap_private_use(font: &mut [u8]) -> Option<()> {
    const UNUSED: u32 = 0xf8ff;
    fn number(font: &[u8], at: usize, width: usize) -> Option<usize> {
        Some(font.get(at..at + width)?.iter().fold(0, |sum, byte| sum << 8 | usize::from(*byte)))
    }
    let mut tables = (0..number(font, 4, 2)?).map(|table| 12 + 16 * table);
    let cmap = number(font, tables.find(|at| font[*at..].starts_with(b"cmap"))? + 8, 4)?;
    for record in 0..number(font, cmap + 2, 2)? {
        let map = cmap + number(font, cmap + 8 + 8 * record, 4)?;
        if number(font, map, 2)? != 12 {
            continue;
        }
        for group in (0..number(font, map + 12, 4)?).map(|group| map + 16 + 12 * group) {
            if (0xe000..=UNUSED as usize).contains(&number(font, group, 4)?) {
                font.get_mut(group..group + 8)?.copy_from_slice([UNUSED.to_be_bytes(); 2].as_flattened());
            }
        }
    }
    Some(())
}
