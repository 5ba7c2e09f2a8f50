//! Player-facing text, from Fluent files.

mod messages;
mod numbers;
mod syntax;

pub use messages::Messages;
pub use syntax::{MAX_MESSAGE_BYTES, MAX_NUMBER_DIGITS};

use crate::shown::shorten;
use crate::{FileError, MAX_SHOWN_TEXT};
use cabinet_sdk::wire::{Argument, Phrase};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;
use messages::FALLBACK;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt;
use std::path::Path;
use unic_langid::LanguageIdentifier;

/// The messages that describe the plugin that has them, and so never replace another plugin's.
const PRIVATE_MESSAGES: [&str; 2] = ["plugin-name", "plugin-description"];

/// The messages of one language, with English behind them.
#[derive(Default)]
pub struct Catalogue {
    /// In the order in which they are asked.
    languages: Vec<Language>,
}

struct Language {
    bundle: FluentBundle<FluentResource>,
    keys: BTreeSet<String>,
}

/// How a translation differs from the English text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Gaps {
    /// Keys that only English has.
    pub missing: Vec<String>,
    /// Keys that only the translation has.
    pub extra: Vec<String>,
}

impl Catalogue {
    /// The [`Messages`] of each folder. Later folders override earlier ones, but for the first one's name and
    /// description. A folder without that language gives a related one (`pt` for `pt-BR`), and then English.
    pub fn load(folders: &[&Path], language: &str) -> Result<Self, FileError> {
        let plugins: Vec<Messages> = folders.iter().map(|folder| Messages::read(folder)).collect::<Result<_, _>>()?;
        Ok(Self::of(&plugins, language))
    }

    /// Like [`load`](Self::load), from pairs of a language and Fluent text.
    pub fn from_sources(sources: &[(&str, &str)], language: &str) -> Result<Self, FileError> {
        Ok(Self::of(&[Messages::from_texts(sources)?], language))
    }

    /// Like [`load`](Self::load), from files that have been read.
    pub fn of(plugins: &[Messages], language: &str) -> Self {
        Self::merge(plugins, &HashMap::new(), language)
    }

    /// Each message that is a key of `renamed` is taken as the one that is its value.
    pub(crate) fn merge(plugins: &[Messages], renamed: &HashMap<String, String>, language: &str) -> Self {
        let languages = if language == FALLBACK { &[FALLBACK][..] } else { &[language, FALLBACK] };
        let build = |language: &&str| {
            let texts = plugins.iter().enumerate().flat_map(|(order, it)| texts(it, order, renamed, language));
            Language::new(language, texts)
        };
        Self { languages: languages.iter().map(build).collect() }
    }

    /// Formats the message `key`, or `message.attribute`, cut at [`MAX_SHOWN_TEXT`].
    pub fn text(&self, key: &str, arguments: &[(String, Argument)]) -> Option<String> {
        self.languages.iter().find_map(|language| language.text(key, arguments))
    }

    /// Formats a phrase, or gives its key if there is no such message.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.text(&phrase.key, &phrase.arguments).unwrap_or_else(|| phrase.key.clone())
    }

    /// Whether [`text`](Self::text) knows `key`.
    pub fn has(&self, key: &str) -> bool {
        self.languages.iter().any(|language| language.keys.contains(key))
    }

    /// How the language that was asked for differs from English.
    pub fn gaps(&self) -> Gaps {
        let [own, english] = &self.languages[..] else { return Gaps::default() };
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

impl Language {
    fn new(language: &str, texts: impl Iterator<Item = String>) -> Self {
        let language: LanguageIdentifier = language.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // The overlay's fonts would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        numbers::write_as_in(&mut bundle, language.language.as_str());
        let mut keys = BTreeSet::new();
        for text in texts {
            // The sound messages of a broken translation are used.
            let resource = FluentResource::try_new(text).unwrap_or_else(|(partial, _)| partial);
            for entry in resource.entries() {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name;
                keys.extend(message.value.as_ref().map(|_| id.to_owned()));
                keys.extend(message.attributes.iter().map(|attribute| format!("{id}.{}", attribute.id.name)));
            }
            bundle.add_resource_overriding(resource);
        }
        Self { bundle, keys }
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
        let mut shown = Limited::default();
        if self.bundle.write_pattern(&mut shown, pattern, Some(&values), &mut Vec::new()).is_err() {
            shorten(&mut shown.text, MAX_SHOWN_TEXT);
        }
        Some(shown.text)
    }
}

/// The text of the plugin at `order` in a catalogue, under the ids that its messages have there.
fn texts(messages: &Messages, order: usize, renamed: &HashMap<String, String>, language: &str) -> Vec<String> {
    let sources = messages.sources(language);
    if order == 0 && renamed.is_empty() {
        return sources.iter().map(|source| source.text.clone()).collect();
    }
    let defined: HashSet<&str> = sources.iter().flat_map(|source| syntax::defined_messages(&source.text)).collect();
    let rename = |id: &str| match order > 0 && PRIVATE_MESSAGES.contains(&id) && defined.contains(id) {
        true => Some(format!("{id}--{order}")),
        false => renamed.get(id).filter(|present| !defined.contains(present.as_str())).cloned(),
    };
    sources.iter().map(|source| syntax::rename_messages(&source.text, rename)).collect()
}

/// Text that stops its writer once it is longer than what is shown.
#[derive(Default)]
struct Limited {
    text: String,
    characters: usize,
}

impl fmt::Write for Limited {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.text.push_str(more);
        self.characters += more.chars().count();
        if self.characters > MAX_SHOWN_TEXT { Err(fmt::Error) } else { Ok(()) }
    }
}
