//! The services through which plugins reach text, models, sounds and documents.

use super::Rejection;
use super::assets::Assets;
use crate::{Catalogue, Plugin, decode_text};
use cabinet_sdk::Name;
use cabinet_sdk::host::{Services, setting_stat};
use cabinet_sdk::wire::Phrase;
use std::path::Path;
use std::sync::{PoisonError, RwLock};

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
    assets: Assets,
    desk: Box<dyn Desk>,
}

impl Resources {
    pub fn new(plugins: Vec<Plugin>, assets: Assets, desk: Box<dyn Desk>) -> Self {
        Self { plugins, catalogue: RwLock::default(), assets, desk }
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

impl Services for Resources {
    fn text(&self, phrase: &Phrase) -> Option<String> {
        self.catalogue.read().unwrap_or_else(PoisonError::into_inner).text(&phrase.key, &phrase.arguments)
    }

    fn asset(&self, kind: Name, name: Name) -> Option<Vec<u8>> {
        self.assets.get(kind, name)
    }

    fn default_setting(&self, plugin: Name, id: Name) -> f64 {
        let declared = self.plugins.iter().filter(|it| it.id() == plugin.as_str()).flat_map(|it| &it.manifest.settings);
        let mut defaults = declared.map(|setting| setting_stat(&setting.id, &setting.default));
        defaults.find(|(name, _)| *name == id).map_or(0.0, |(_, value)| value)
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
