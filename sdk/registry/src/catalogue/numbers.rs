//! Numbers in messages, with each language's marks. The Fluent crate writes them all as Rust does.

use fluent_bundle::{FluentResource, FluentValue, builtins, concurrent::FluentBundle};

/// `language` has no region.
pub(super) fn write_as_in(bundle: &mut FluentBundle<FluentResource>, language: &str) {
    let (decimal, thousands) = match language {
        "pt" | "es" | "de" | "it" | "nl" | "tr" => (",", "."),
        "fr" | "pl" | "ru" => (",", "\u{a0}"),
        _ => (".", ","),
    };
    if decimal == "," {
        bundle.set_formatter(Some(with_decimal_comma));
    }
    // Only when asked, since a number may be a year or a seed.
    _ = bundle.add_function("NUMBER", move |positional, named| match builtins::NUMBER(positional, named) {
        FluentValue::Number(number) if number.options.use_grouping && named.get("useGrouping").is_some() => {
            grouped(&number.as_string(), decimal, thousands).into()
        }
        other => other,
    });
}

fn with_decimal_comma<M>(value: &FluentValue<'_>, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(number.as_string().replace('.', ","))
}

fn grouped(number: &str, decimal: &str, thousands: &str) -> String {
    let (first, point) = (usize::from(number.starts_with('-')), number.find('.').unwrap_or(number.len()));
    let mut text = number.replace('.', decimal);
    for at in (first + 1..point).rev().skip(2).step_by(3) {
        text.insert_str(at, thousands);
    }
    text
}
