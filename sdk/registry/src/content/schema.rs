//! The kinds of content that a game declares, and the fields of each.

use super::Source;
use crate::{FileError, parse_toml, suggest, toml_file::line_of};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

/// The kind whose fields every kind has.
const ANY: &str = "any";

/// What a field holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Type {
    #[default]
    Number,
    Flag,
    Text,
    Texts,
    Id,
    Ids,
    Model,
    Sound,
    Table,
    Data,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Field {
    #[serde(rename = "type")]
    pub holds: Type,
    pub unit: String,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub whole: bool,
    pub choices: Vec<String>,
    /// The kind that an id names, or whose numbers a table holds.
    pub of: Option<String>,
    pub default: Option<Value>,
    pub required: bool,
    #[serde(rename = "doc")]
    _doc: String,
}

type Glossary = BTreeMap<String, String>;

/// The glossaries are for those who write mods; they are read only to catch mistakes in them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SchemaFile {
    kind: BTreeMap<String, BTreeMap<String, Field>>,
    #[serde(rename = "effect")]
    _effects: Glossary,
    #[serde(rename = "event")]
    _events: Glossary,
    #[serde(rename = "intent")]
    _intents: Glossary,
    #[serde(rename = "question")]
    _questions: Glossary,
    #[serde(rename = "stat")]
    _stats: Glossary,
    #[serde(rename = "tag")]
    _tags: Glossary,
    #[serde(rename = "status")]
    _statuses: Glossary,
}

#[derive(Default)]
pub(super) struct Schema {
    kinds: BTreeMap<String, BTreeMap<String, Field>>,
}

impl Schema {
    pub fn common() -> Self {
        let file: SchemaFile =
            parse_toml(Path::new(""), include_str!("common.toml")).expect("it is part of this crate");
        Self { kinds: file.kind }
    }

    /// Adds kinds and fields. The first declaration of a field stands, so a mod for several games may declare one
    /// that only some of them have.
    pub fn extend(&mut self, source: &Source) -> Result<(), FileError> {
        for (kind, fields) in parse_toml::<SchemaFile>(&source.path, &source.text)?.kind {
            for (name, field) in &fields {
                let default = field.default.as_ref().filter(|_| field.holds != Type::Table);
                if let Some(Err((cause, remedy))) = default.map(|value| super::fields::check(field, value, self)) {
                    let error = FileError::new(&source.path, format!("the default of `{name}` {cause}"), remedy);
                    return Err(error.at_line(line_of(&source.text, &["kind", &kind, name]).unwrap_or(1)));
                }
            }
            let known = self.kinds.entry(kind).or_default();
            for (name, field) in fields {
                known.entry(name).or_insert(field);
            }
        }
        Ok(())
    }

    /// The error is a remedy.
    pub fn check_kind(&self, kind: &str) -> Result<(), String> {
        let kinds = || self.kinds.keys().map(String::as_str).filter(|known| *known != ANY);
        if kinds().any(|known| known == kind) {
            return Ok(());
        }
        Err(suggest(kind, kinds(), &format!("Use one of: {}.", kinds().collect::<Vec<_>>().join(", "))))
    }

    /// The fields of `kind`, and then those of every kind.
    pub fn fields(&self, kind: &str) -> impl Iterator<Item = (&String, &Field)> {
        [kind, ANY].into_iter().filter_map(|kind| self.kinds.get(kind)).flatten()
    }

    /// The error is a remedy.
    pub fn field(&self, kind: &str, name: &str) -> Result<&Field, String> {
        static ANY_NUMBER: std::sync::LazyLock<Field> = std::sync::LazyLock::new(Field::default);
        let declared = [kind, ANY].into_iter().find_map(|kind| self.kinds.get(kind)?.get(name));
        declared.or_else(|| (kind == cabinet_sdk::words::BOON.as_str()).then(|| &*ANY_NUMBER)).ok_or_else(|| {
            let known = self.fields(kind).map(|(name, _)| name.as_str()).chain(["from"]);
            suggest(name, known, "See the game's schema.toml, or declare it in a schema.toml of your own.")
        })
    }
}
