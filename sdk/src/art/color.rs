use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// An sRGB colour with straight alpha. Files write it as `"#rrggbb"` or `"#rrggbbaa"`.
#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

impl Color {
    /// As a tint, it changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// As a glow, it changes nothing.
    pub const BLACK: Self = Self::hex(0);

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: u8::MAX }
    }

    /// Reads `#rrggbb` or `#rrggbbaa`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        let number = u32::from_str_radix(digits, 16).ok()?;
        match digits.len() {
            6 => Some(Self::hex(number)),
            8 => Some(Self { a: number as u8, ..Self::hex(number >> 8) }),
            _ => None,
        }
    }

    /// With its opacity multiplied by `factor`.
    pub fn fade(self, factor: f32) -> Self {
        Self { a: (f32::from(self.a) * factor) as u8, ..self }
    }

    /// Darker below 1, lighter above.
    pub fn shade(self, factor: f32) -> Self {
        let [r, g, b] = [self.r, self.g, self.b].map(|channel| (f32::from(channel) * factor) as u8);
        Self { r, g, b, a: self.a }
    }

    /// Part of the way to `other`, from 0 to 1.
    pub fn mix(self, other: Self, part: f32) -> Self {
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * part + 0.5) as u8;
        Self { r: mix(self.r, other.r), g: mix(self.g, other.g), b: mix(self.b, other.b), a: mix(self.a, other.a) }
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::WHITE
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("#{:08x}", u32::from_be_bytes([self.r, self.g, self.b, self.a])))
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| de::Error::custom(format!("`{text}` is not a colour such as \"#a0b070\"")))
    }
}
