//! Player-facing text, from Fluent files.

use crate::text::names_in;
use crate::{FileError, files_with_extension, find_file, read_text};
use cabinet_sdk::wire::{Argument, Phrase};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use unic_langid::LanguageIdentifier;

const FALLBACK: &str = "en";

/// Fluent's parser recurses into placeables, so their depth is bounded before it runs.
const MAX_NESTING: usize = 64;

/// The messages of one language, with English behind them.
#[derive(Default)]
pub struct Catalogue {
    /// In the order in which they are asked.
    tongues: Vec<Tongue>,
}

struct Tongue {
    bundle: FluentBundle<FluentResource>,
    keys: BTreeSet<String>,
}

/// A Fluent file's path and text.
type Source = (PathBuf, String);

/// How a translation differs from the English text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Gaps {
    /// Keys that only English has.
    pub missing: Vec<String>,
    /// Keys that only the translation has.
    pub extra: Vec<String>,
}

impl Catalogue {
    /// Reads `locales/<language>/*.ftl` and `locales/<language>.ftl` of each folder. Later folders override earlier
    /// ones. A folder without that language gives a related one (`pt` for `pt-BR`), and then English.
    pub fn load(folders: &[&Path], language: &str) -> Result<Self, FileError> {
        Self::build(language, |language| {
            let files = folders.iter().flat_map(|folder| files_of(folder, language));
            files.map(|path| read_text(&path).map(|text| (path, text))).collect()
        })
    }

    /// Like [`load`](Self::load), from pairs of a language and Fluent text.
    pub fn from_sources(sources: &[(&str, &str)], language: &str) -> Result<Self, FileError> {
        Self::build(language, |language| {
            let chosen = nearest(language, sources.iter().map(|(language, _)| *language));
            let matching = sources.iter().filter(|(language, _)| Some(*language) == chosen);
            Ok(matching.map(|(language, text)| (format!("{language}.ftl").into(), (*text).to_owned())).collect())
        })
    }

    fn build(language: &str, sources: impl Fn(&str) -> Result<Vec<Source>, FileError>) -> Result<Self, FileError> {
        let languages = if language == FALLBACK { &[FALLBACK][..] } else { &[language, FALLBACK] };
        let tongues = languages.iter().map(|language| Tongue::new(language, sources(language)?));
        Ok(Self { tongues: tongues.collect::<Result<_, _>>()? })
    }

    /// The languages that a plugin's folder has text in.
    pub fn languages(folder: &Path) -> Vec<String> {
        let Ok(locales) = find_file(folder, "locales") else { return Vec::new() };
        let names = names_in(&locales).into_iter().filter(|name| !name.starts_with('.'));
        let languages = names.filter_map(|name| match name.rsplit_once('.') {
            Some((stem, ending)) => ending.eq_ignore_ascii_case("ftl").then(|| stem.to_owned()),
            None => locales.join(&name).is_dir().then_some(name),
        });
        languages.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Formats the message `key`, or `message.attribute`.
    pub fn text(&self, key: &str, arguments: &[(String, Argument)]) -> Option<String> {
        self.tongues.iter().find_map(|tongue| tongue.text(key, arguments))
    }

    /// Formats a phrase, or gives its key if there is no such message.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.text(&phrase.key, &phrase.arguments).unwrap_or_else(|| phrase.key.clone())
    }

    /// Whether [`text`](Self::text) knows `key`.
    pub fn has(&self, key: &str) -> bool {
        self.tongues.iter().any(|tongue| tongue.keys.contains(key))
    }

    /// How the language that was asked for differs from English.
    pub fn gaps(&self) -> Gaps {
        let [own, english] = &self.tongues[..] else { return Gaps::default() };
        Gaps {
            missing: english.keys.difference(&own.keys).cloned().collect(),
            extra: own.keys.difference(&english.keys).cloned().collect(),
        }
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

impl Tongue {
    fn new(language: &str, sources: Vec<Source>) -> Result<Self, FileError> {
        let language: LanguageIdentifier = language.parse().unwrap_or_default();
        let comma = matches!(language.language.as_str(), "pt" | "es" | "fr" | "de" | "it" | "nl" | "pl" | "ru" | "tr");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The overlay's fonts would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(if comma { with_decimal_comma } else { with_decimal_point }));
        bundle.add_builtins().ok();
        let mut keys = BTreeSet::new();
        for (path, text) in sources {
            let resource = parse(&path, text)?;
            for entry in resource.entries() {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name;
                keys.extend(message.value.as_ref().map(|_| id.to_owned()));
                keys.extend(message.attributes.iter().map(|attribute| format!("{id}.{}", attribute.id.name)));
            }
            bundle.add_resource_overriding(resource);
        }
        Ok(Self { bundle, keys })
    }

    fn text(&self, key: &str, arguments: &[(String, Argument)]) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(key)?.value()?,
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                // Rounded, so that an `f32` such as 0.1 does not print its binary error.
                Argument::Number(number) if number.abs() < 1e9 => {
                    values.set(name.as_str(), (number * 1e4).round() / 1e4)
                }
                Argument::Number(number) if number.abs() < 1e18 => values.set(name.as_str(), number.round()),
                Argument::Number(number) => values.set(name.as_str(), format!("{number:.2e}")),
                Argument::Text(text) => values.set(name.as_str(), text.as_str()),
            }
        }
        Some(self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }
}

fn with_decimal_point<M>(_: &FluentValue<'_>, _: &M) -> Option<String> {
    None
}

fn with_decimal_comma<M>(value: &FluentValue<'_>, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(number.as_string().replace('.', ","))
}

fn parse(path: &Path, text: String) -> Result<FluentResource, FileError> {
    let mut depth = 0_usize;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_NESTING {
            let cause = format!("brackets are nested more than {MAX_NESTING} deep");
            return Err(FileError::new(path, cause, "Close each one that is opened.").at_offset(&text, offset));
        }
    }
    FluentResource::try_new(text).map_err(|(resource, errors)| {
        let remedy = "Write `key = text`, indent further lines with spaces, and close each `{`.";
        let cause = errors.first().map(ToString::to_string).unwrap_or_default();
        let offset = errors.first().map_or(0, |error| {
            error.slice.as_ref().map_or(error.pos.start, |entry| error.pos.start.min(entry.end.saturating_sub(1)))
        });
        FileError::new(path, format!("this is not valid Fluent: {cause}"), remedy).at_offset(resource.source(), offset)
    })
}

fn files_of(folder: &Path, language: &str) -> Vec<PathBuf> {
    let languages = Catalogue::languages(folder);
    let Some(language) = nearest(language, languages.iter().map(String::as_str)) else { return Vec::new() };
    let mut files: Vec<PathBuf> = find_file(folder, &format!("locales/{language}.ftl")).into_iter().collect();
    if let Ok(folder) = find_file(folder, &format!("locales/{language}")) {
        files.extend(files_with_extension(&folder, "ftl"));
    }
    files
}

/// The language on offer that is `wanted`, or else one that differs only by region.
fn nearest<'a>(wanted: &str, mut offered: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let plain = |tag: &str| tag.to_lowercase().replace('_', "-");
    let root = |tag: &str| plain(tag).split('-').next().map(str::to_owned);
    offered.clone().find(|tag| plain(tag) == plain(wanted)).or_else(|| offered.find(|tag| root(tag) == root(wanted)))
}
