//! The text, models and sounds of a game and its mods, and the services through which plugins reach them.

use super::record::owner;
use super::schema::Type;
use super::sources::Place;
use super::{Part, Rejection};
use crate::{Catalogue, FileError, Plugin, PluginKind, decode_text, find_file, read_bytes, read_model, suggest};
use cabinet_sdk::host::Services;
use cabinet_sdk::wire::Phrase;
use cabinet_sdk::{Name, words};
use std::collections::HashMap;
use std::path::Path;
use std::sync::{PoisonError, RwLock};

/// The largest sound file, in bytes.
pub const MAX_SOUND_BYTES: u64 = 32 << 20;

/// Where a game's documents are kept, and where its tools write. Errors name the file and the cause.
pub trait Desk: Send + Sync + 'static {
    /// The documents' names, sorted.
    fn list(&self) -> Vec<String>;
    /// What a document holds.
    fn read(&self, name: &str) -> Result<Vec<u8>, String>;
    /// Makes or replaces a document, or with `None` removes it.
    fn write(&self, name: &str, bytes: Option<&[u8]>) -> Result<(), String>;
    /// A line of a tool's output.
    fn print(&self, line: &str);
    /// A tool's progress.
    fn progress(&self, done: u64, total: u64);
}

pub(super) struct Resources {
    plugins: Vec<Plugin>,
    catalogue: RwLock<Catalogue>,
    /// By kind and name.
    assets: HashMap<(Name, Name), Vec<u8>>,
    desk: Box<dyn Desk>,
}

impl Resources {
    pub fn new(desk: Box<dyn Desk>) -> Self {
        Self { plugins: Vec::new(), catalogue: RwLock::default(), assets: HashMap::new(), desk }
    }

    pub fn add_plugin(&mut self, part: &Part) {
        self.plugins.push(part.plugin.clone());
        self.assets
            .extend(part.contribution.assets.iter().map(|asset| ((asset.kind, asset.name), asset.bytes.to_vec())));
    }

    /// The name for what a `model` or `sound` field says. A file is read now, so that its faults show at once.
    pub fn name_asset(&mut self, plugin: &Plugin, holds: Type, text: &str, place: &Place) -> Result<String, FileError> {
        let kind = if holds == Type::Model { words::MODEL.name() } else { words::SOUND.name() };
        if !text.contains('.') {
            // A game builds its own as it draws, so only a mod's can be checked here.
            let of_a_mod = self.plugins.iter().any(|it| it.manifest.kind == PluginKind::Mod && it.id() == owner(text));
            if of_a_mod && !self.assets.contains_key(&(kind, text.into())) {
                let known = self.assets.keys().filter(|(other, _)| *other == kind).map(|(_, name)| name.as_str());
                let remedy = suggest(text, known, &format!("Register it with `setup.{kind}`, or name a file."));
                return Err(place.error(format!("no plugin has the {kind} `{text}`"), remedy));
            }
            return Ok(text.to_owned());
        }
        let name = format!("{}/{}", plugin.id(), text.replace('\\', "/").to_lowercase());
        if let std::collections::hash_map::Entry::Vacant(slot) = self.assets.entry((kind, Name::new(&name))) {
            let path = find_file(&plugin.folder, text).map_err(|error| {
                place.error(format!("the {kind} `{text}` cannot be read: {}", error.cause), error.remedy)
            })?;
            slot.insert(if holds == Type::Model {
                cabinet_sdk::host::vertex_bytes(&read_model(&path)?)
            } else {
                read_sound(&path)?
            });
        }
        Ok(name)
    }

    pub fn speak(&self, language: &str) -> Result<(), Rejection> {
        let folders: Vec<&Path> = self.plugins.iter().map(|plugin| plugin.folder.as_path()).collect();
        let catalogue = Catalogue::load(&folders, language).map_err(|error| {
            let owner = self.plugins.iter().rev().find(|plugin| error.path.starts_with(&plugin.folder));
            Rejection { plugin: owner.unwrap_or(&self.plugins[0]).id().to_owned(), error }
        })?;
        *self.catalogue.write().unwrap_or_else(PoisonError::into_inner) = catalogue;
        Ok(())
    }
}

fn read_sound(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = read_bytes(path, MAX_SOUND_BYTES)?;
    if bytes.starts_with(b"OggS") || bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE") {
        return Ok(bytes);
    }
    Err(FileError::new(path, "it is neither a WAV nor an Ogg Vorbis file", "Export it as one of those."))
}

impl Services for Resources {
    fn text(&self, phrase: &Phrase) -> Option<String> {
        self.catalogue.read().unwrap_or_else(PoisonError::into_inner).text(&phrase.key, &phrase.arguments)
    }

    fn asset(&self, kind: Name, name: Name) -> Option<Vec<u8>> {
        self.assets.get(&(kind, name)).cloned()
    }

    fn decode_text(&self, bytes: &[u8]) -> Result<String, String> {
        Ok(decode_text(bytes))
    }

    fn list_documents(&self) -> Vec<String> {
        self.desk.list()
    }

    fn read_document(&self, name: &str) -> Result<Vec<u8>, String> {
        self.desk.read(name)
    }

    fn write_document(&self, name: &str, bytes: Option<&[u8]>) -> Result<(), String> {
        self.desk.write(name, bytes)
    }

    fn print(&self, line: &str) {
        self.desk.print(line);
    }

    fn progress(&self, done: u64, total: u64) {
        self.desk.progress(done, total);
    }
}
