//! Numbers as players read them. `language` is [`Preferences::language`](cabinet_sdk::wire::Preferences::language).

/// The decimal mark, and the mark between thousands.
fn marks(language: &str) -> (&'static str, char) {
    if language.starts_with("pt") { (",", '.') } else { (".", ',') }
}

/// With at most `places` decimals, and no trailing zeros.
pub fn decimal(value: f64, places: usize, language: &str) -> String {
    let text = format!("{value:.places$}");
    let text = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0".into() } else { text.replace('.', marks(language).0) }
}

/// Rounded to a whole number, with its thousands marked: `12,500`.
pub fn grouped(value: f64, language: &str) -> String {
    let digits = format!("{:.0}", value.abs().round());
    let mut text = String::from(if value <= -0.5 { "-" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(marks(language).1);
        }
        text.push(digit);
    }
    text
}

/// In a few characters, however big: `7.5`, `9999`, `12.3K`, `4.56M`, `1.2e18`.
pub fn short(value: f64, language: &str) -> String {
    if !value.is_finite() {
        return "∞".into();
    }
    if value.abs() < 9999.5 {
        return decimal(value, usize::from(value.abs() < 100.0), language);
    }
    // Rounding to three figures comes first, so that 999,999 is 1M and not 1000K.
    let scientific = format!("{value:.2e}");
    let parts = scientific.split_once('e').and_then(|(figures, power)| figures.parse().ok().zip(power.parse().ok()));
    let (figures, power): (f64, usize) = parts.unwrap_or_default();
    match ["", "K", "M", "B", "T"].get(power / 3) {
        Some(suffix) => decimal(figures * [1.0, 10.0, 100.0][power % 3], 2, language) + suffix,
        None => format!("{}e{power}", decimal(figures, 2, language)),
    }
}

/// Whole seconds as `4:07`, or `1:04:07` from an hour on.
pub fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_players_write_them() {
        for (value, english, portuguese) in [
            (0.0, "0", "0"),
            (-0.01, "0", "0"),
            (7.54, "7.5", "7,5"),
            (9999.0, "9999", "9999"),
            (10_000.0, "10K", "10K"),
            (-12_340.0, "-12.3K", "-12,3K"),
            (999_999.0, "1M", "1M"),
            (4.56e12, "4.56T", "4,56T"),
            (1.2e300, "1.2e300", "1,2e300"),
        ] {
            assert_eq!((short(value, "en"), short(value, "pt-BR")), (english.into(), portuguese.into()));
        }
        assert_eq!([grouped(1_234_567.0, "en"), grouped(-1000.0, "pt-BR")], ["1,234,567", "-1.000"]);
        assert_eq!([-1.0, 247.9, 3847.0].map(clock), ["0:00", "4:07", "1:04:07"]);
    }
}
