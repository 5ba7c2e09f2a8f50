//! Merges the content files and behaviours of a game and its mods, and remembers who changed what.

mod behaviours;
mod fields;
mod record;
mod resources;
mod schema;
mod sources;
mod survey;

pub use resources::{Desk, MAX_SOUND_BYTES};
pub use sources::{CONTENT_FORMAT, MAX_NESTING, Source, Sources};
pub use survey::{Change, Collision, How, Surveyed, collisions};

use crate::{FileError, Plugin};
use cabinet_sdk::host::{self, Contribution};
use cabinet_sdk::{Content, ContentError};
use record::Records;
use resources::Resources;
use schema::Schema;
use serde::{Deserialize, Serialize};
use std::sync::atomic::AtomicU32;

/// One plugin, ready to be merged.
pub struct Part<'a> {
    /// Its manifest and folder.
    pub plugin: &'a Plugin,
    /// Its schema and content files.
    pub sources: &'a Sources,
    /// What its code registered; the default for a plugin with no code.
    pub contribution: Contribution,
}

/// A fault in one plugin's files or registrations.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{error}")]
pub struct Rejection {
    /// The id of the plugin at fault.
    pub plugin: String,
    /// What is wrong.
    pub error: FileError,
}

/// The final content of one game.
pub struct Registry {
    content: Content,
    resources: &'static Resources,
    records: Records,
    game: Plugin,
}

impl Registry {
    /// Merges `parts`: the game, then its mods in load order. What it makes lasts as long as the process.
    ///
    /// `running` is kept at the place in `parts` of the plugin whose behaviour is being called.
    ///
    /// # Panics
    /// If `parts` is empty.
    pub fn merge(
        parts: &[Part],
        language: &str,
        running: &'static AtomicU32,
        desk: Box<dyn Desk>,
    ) -> Result<Self, Rejection> {
        let blame = |part: &Part, error| Rejection { plugin: part.plugin.id().to_owned(), error };
        let (mut schema, mut records) = (Schema::common(), Records::default());
        let mut resources = Resources::new(desk);
        let loaded: Vec<&str> = parts.iter().map(|part| part.plugin.id()).collect();
        for part in parts {
            let mut merge = || {
                part.sources.schema.iter().try_for_each(|source| schema.extend(source))?;
                resources.add_plugin(part);
                let mut touched = records.apply(part, &loaded, &schema, &mut resources)?.into_iter();
                touched.try_for_each(|index| fields::check_whole(&records, index, &schema))
            };
            merge().map_err(|error| blame(part, error))?;
        }
        let behaviours = behaviours::link(parts, &mut records)?;
        resources.speak(language)?;

        let drafts = records.all().iter().zip(behaviours).map(|(record, steps)| fields::draft(record, &schema, steps));
        let resources = &*Box::leak(Box::new(resources));
        let content = host::merge(drafts.collect(), running, resources);
        Ok(Self { content, resources, records, game: parts[0].plugin.clone() })
    }

    /// What plugins see.
    pub fn content(&self) -> Content {
        self.content
    }

    /// Changes the language of all text.
    pub fn speak(&self, language: &str) -> Result<(), Rejection> {
        self.resources.speak(language)
    }

    /// Every entry, with who made and changed it.
    pub fn survey(&self) -> Vec<Surveyed> {
        self.records
            .all()
            .iter()
            .zip(self.content.entries())
            .map(|(record, entry)| survey::of(record, entry, self.content))
            .collect()
    }

    /// Points a game's complaint about an entry at the file that last changed it.
    pub fn reject(&self, error: &ContentError) -> Rejection {
        let remedy = "Correct the entry, or turn the plugin off.";
        match self.records.get(error.entry.as_str()).map(|record| &record.last_set) {
            Some(place) => Rejection { plugin: place.plugin.clone(), error: place.error(error.to_string(), remedy) },
            None => {
                let error = FileError::new(self.game.folder.join("content"), &error.cause, "Install the game again.");
                Rejection { plugin: self.game.id().to_owned(), error }
            }
        }
    }
}
