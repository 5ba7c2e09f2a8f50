//! Adds and patches entries, one plugin after another.

use super::assets::Assets;
use super::schema::{Schema, Type};
use super::sources::{Place, Section, sections};
use super::survey::{Change, How};
use super::{Part, fields};
use crate::{FileError, suggest};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// How long a chain of `from` may be within one plugin.
const MAX_ANCESTORS: usize = 64;

/// An entry, as its files have it so far.
pub(super) struct Record {
    pub id: String,
    pub kind: String,
    pub fields: BTreeMap<String, (Value, Place)>,
    /// The entry that it started from.
    pub parent: Option<usize>,
    pub last_set: Place,
    pub changes: Vec<Change>,
}

#[derive(Default)]
pub(super) struct Records {
    all: Vec<Record>,
    by_id: HashMap<String, usize>,
}

impl Records {
    pub fn all(&self) -> &[Record] {
        &self.all
    }

    pub fn all_mut(&mut self) -> &mut [Record] {
        &mut self.all
    }

    pub fn get(&self, id: &str) -> Option<&Record> {
        self.by_id.get(id).map(|&index| &self.all[index])
    }

    /// Applies a plugin's files, and returns the records that they touched.
    pub fn apply(
        &mut self,
        part: &Part,
        loaded: &[&str],
        schema: &Schema,
        assets: &mut Assets,
    ) -> Result<BTreeSet<usize>, FileError> {
        let manifest = &part.plugin.manifest;
        let is_for_an_absent_plugin = |section: &Section| {
            let owner = owner(&section.id);
            let expected =
                manifest.optional_dependencies.contains_key(owner) || manifest.games.iter().any(|game| game == owner);
            expected && !loaded.contains(&owner)
        };
        let (mut touched, mut heirs) = (BTreeSet::new(), BTreeMap::new());
        for source in &part.sources.content {
            for section in sections(&manifest.id, source)?.into_iter().filter(|it| !is_for_an_absent_plugin(it)) {
                let index = self.find_or_add(&section, schema)?;
                touched.insert(index);
                self.all[index].last_set = section.place;
                for (name, mut value, place) in section.fields {
                    if name == "from" {
                        heirs.insert(index, (value, place));
                        continue;
                    }
                    let unknown = |remedy| place.error(format!("a {} has no field `{name}`", section.kind), remedy);
                    let field = schema.field(&section.kind, &name).map_err(unknown)?;
                    fields::check(field, &value, schema)
                        .map_err(|(cause, remedy)| place.error(format!("`{name}` {cause}"), remedy))?;
                    if let (Type::Model | Type::Sound, Some(text)) = (field.holds, value.as_str()) {
                        value = assets.name(part.plugin, field.holds, text, &place)?.into();
                    }
                    self.all[index].set(name, value, place)?;
                }
            }
        }
        while let Some(&index) = heirs.keys().next() {
            self.inherit(index, &mut heirs, &mut Vec::new())?;
        }
        Ok(touched)
    }

    fn find_or_add(&mut self, Section { kind, id, place, .. }: &Section, schema: &Schema) -> Result<usize, FileError> {
        schema
            .check_kind(kind)
            .map_err(|remedy| place.error(format!("this game has no content of kind `{kind}`"), remedy))?;
        if let Some(&index) = self.by_id.get(id) {
            let other = &self.all[index].kind;
            let remedy = format!("Write [{other}.\"{id}\"] to change it, or choose another id.");
            return if other == kind {
                Ok(index)
            } else {
                Err(place.error(format!("`{id}` is a {other} already"), remedy))
            };
        }
        let plugin = &place.plugin;
        let Some(thing) = id.strip_prefix(&format!("{plugin}:")) else {
            let thing = id.rsplit(':').next().unwrap_or(id);
            let remedy = suggest(id, self.of_kind(kind), &format!("To add one, call it `{plugin}:{thing}`."));
            return Err(place.error(format!("there is no {kind} `{id}` to change"), remedy));
        };
        if thing.is_empty() || !thing.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)) {
            let remedy = "After the colon use only letters without accents, digits, `-` and `_`.";
            return Err(place.error(format!("`{id}` is not an id"), remedy));
        }
        self.by_id.insert(id.clone(), self.all.len());
        self.all.push(Record {
            id: id.clone(),
            kind: kind.clone(),
            fields: BTreeMap::new(),
            parent: None,
            last_set: place.clone(),
            changes: vec![Change { plugin: plugin.clone(), how: How::Added }],
        });
        Ok(self.all.len() - 1)
    }

    /// Fills in a record from the one that its `from` names, after doing the same for that one.
    fn inherit(
        &mut self,
        index: usize,
        heirs: &mut BTreeMap<usize, (Value, Place)>,
        chain: &mut Vec<usize>,
    ) -> Result<(), FileError> {
        let Some((from, place)) = heirs.remove(&index) else { return Ok(()) };
        let Record { id, kind, .. } = &self.all[index];
        if owner(id) != place.plugin {
            let remedy = "Remove `from` to change it, or give the new entry an id of this plugin's.";
            return Err(place.error(format!("`{id}` exists already, so it cannot start from another"), remedy));
        }
        let from = from.as_str().map_or_else(|| from.to_string(), str::to_owned);
        let parent =
            self.by_id.get(&from).copied().filter(|&parent| self.all[parent].kind == *kind).ok_or_else(|| {
                let remedy = suggest(&from, self.of_kind(kind), "`cabinet content GAME` lists the ids.");
                place.error(format!("there is no {kind} `{from}` to start from"), remedy)
            })?;
        chain.push(index);
        if chain.contains(&parent) || chain.len() > MAX_ANCESTORS {
            let cause =
                format!("`from` leads from `{id}` back to itself, or through more than {MAX_ANCESTORS} entries");
            return Err(place.error(cause, "Start one of them from another entry."));
        }
        self.inherit(parent, heirs, chain)?;

        let mut inherited = self.all[parent].fields.clone();
        inherited.retain(|name, _| name != "name" && name != "description");
        let record = &mut self.all[index];
        record.parent = Some(parent);
        for (name, (value, place)) in std::mem::replace(&mut record.fields, inherited) {
            record.overlay(name, value, place);
        }
        Ok(())
    }

    fn of_kind(&self, kind: &str) -> impl Iterator<Item = &String> {
        self.all.iter().filter(move |record| record.kind == kind).map(|record| &record.id)
    }
}

impl Record {
    fn set(&mut self, name: String, value: Value, place: Place) -> Result<(), FileError> {
        if let Some((_, first)) = self.fields.get(&name).filter(|(_, first)| first.plugin == place.plugin) {
            let cause = format!("`{name}` of `{}` is also set in {}:{}", self.id, first.path.display(), first.line);
            return Err(place.error(cause, "Keep only one of the two."));
        }
        if owner(&self.id) != place.plugin {
            self.changes.push(Change { plugin: place.plugin.clone(), how: How::Set(name.clone()) });
        }
        self.overlay(name, value, place);
        Ok(())
    }

    /// A table changes only the keys that it has; anything else is replaced whole.
    fn overlay(&mut self, name: String, value: Value, place: Place) {
        let value = match (self.fields.remove(&name), value) {
            (Some((Value::Object(mut table), _)), Value::Object(keys)) => {
                table.extend(keys);
                table.into()
            }
            (_, value) => value,
        };
        self.fields.insert(name, (value, place));
    }
}

pub(super) fn owner(id: &str) -> &str {
    id.split_once(':').map_or("", |(owner, _)| owner)
}
