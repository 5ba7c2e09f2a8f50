//! The installed games and mods, and which of them load. Nothing here runs a plugin's code.

mod discover;
mod embedded;
mod graph;
mod library;
mod plugin_set;
mod reason;
mod resolve;
#[cfg(test)]
mod resolve_tests;
mod validate;

pub use discover::executable_folder;
pub(crate) use discover::{complete, salvage};
pub use embedded::Embedded;
pub use library::{Platform, find_library, inspect_library, library_platform};
pub(crate) use library::{library_candidates, newest, unfit};
pub use plugin_set::PluginSet;
pub use reason::Reason;
pub(crate) use resolve::accepts;

use crate::validator::Validator;
use crate::{DEFAULT_MODPACK, Home, Settings};
use cabinet_registry::{FileError, Manifest, Plugin, PluginKind, suggest};
use discover::Found;
use semver::Version;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Whether a plugin loads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It does.
    Ok,
    /// It is broken, or is wanted and cannot.
    Error,
    /// It is not wanted.
    Disabled,
}

/// One plugin folder, and how it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Listing {
    /// Its id, or its folder's name if the manifest gives none.
    pub id: String,
    /// Game or mod.
    pub kind: PluginKind,
    /// Where it is.
    pub folder: PathBuf,
    /// It came with Cabinet, and cannot be removed.
    pub bundled: bool,
    /// The game whose modpack in use has this copy for itself.
    pub modpack_of: Option<String>,
    /// Missing if its manifest cannot be read.
    pub plugin: Option<Plugin>,
    /// The player's switch. A mod that is wanted may still be unable to load.
    pub wanted: bool,
    /// Whether it loads.
    pub status: Status,
    /// Why not.
    pub reason: Option<Reason>,
    /// What is wrong with its files, short of keeping it from loading.
    pub warnings: Vec<FileError>,
}

impl Listing {
    /// Its version, if its manifest can be read.
    pub fn version(&self) -> Option<&Version> {
        self.plugin.as_ref().map(|plugin| &plugin.manifest.version)
    }

    /// Whether switching it on calls for the warning about native code.
    pub fn needs_consent(&self, settings: &Settings) -> bool {
        let native = self.plugin.as_ref().is_some_and(|plugin| plugin.manifest.library.is_some());
        native && !self.bundled && !settings.native_code_accepted
    }

    /// Whether it is played from a folder elsewhere, which its author works in.
    pub fn is_linked(&self, home: &Home) -> bool {
        let parent = self.modpack_of.as_ref().map_or_else(|| home.shared().mods(), |game| home.modpacks(game));
        !self.bundled && (!self.folder.starts_with(parent) || self.folder.is_symlink())
    }

    fn off(self, status: Status, reason: Reason) -> Self {
        Self { status, reason: Some(reason), ..self }
    }
}

/// Why a game cannot be started.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum PluginSetError {
    /// No game has this id.
    #[error("there is no game `{id}`. {remedy}")]
    Unknown {
        /// What was asked for.
        id: String,
        /// What might have been meant.
        remedy: String,
    },
    /// It is broken or switched off.
    #[error("{id} cannot start. {reason}")]
    Off {
        /// The game.
        id: String,
        /// Why.
        reason: Box<Reason>,
    },
}

/// The plugins on disk at one moment, with the player's choices about them.
#[derive(Debug, Clone)]
pub struct PluginList {
    /// By id, and within one id the folder that is used comes first.
    found: Vec<Found>,
    settings: Settings,
    validator: Arc<Validator>,
    /// What the validator refused, by plugin and the game that it is on in.
    content_errors: HashMap<(String, String), FileError>,
    /// What the validator warned of, by folder.
    warnings: HashMap<PathBuf, Vec<FileError>>,
}

impl PluginList {
    /// Finds the bundled plugins, the player's, and those of each game's modpack in use.
    pub fn scan(home: &Home, settings: &Settings) -> Self {
        let mut found = discover::everything(home, settings);
        found.sort_by_cached_key(|one| {
            let version = one.plugin.as_ref().map(|plugin| plugin.manifest.version.clone());
            let origin = (one.modpack_of.is_none(), one.fault.is_some(), one.bundled);
            (one.id.clone(), origin, Reverse(version), !one.folder.ends_with(&one.id))
        });
        let validator = Arc::new(Validator::new(home));
        Self { found, settings: settings.clone(), validator, content_errors: HashMap::new(), warnings: HashMap::new() }
    }

    /// Takes in changed switches and orders, without reading the disk again.
    pub fn apply(&mut self, settings: &Settings) {
        self.settings = settings.clone();
    }

    /// Adds the plugin in `folder`, in place of any with the same id, and returns it.
    pub fn include(&mut self, folder: &Path) -> Result<Plugin, FileError> {
        let mut plugin = Plugin::read(folder)?;
        let is_this = |other: &&Found| other.bundled && other.folder.canonicalize().ok() == folder.canonicalize().ok();
        match self.found.iter().find(is_this).filter(|own| own.fault.is_none()).and_then(|own| own.plugin.clone()) {
            Some(bundled) => plugin = bundled,
            None => complete(&mut plugin, &[])?,
        }
        self.insert(Plugin { folder: folder.to_owned(), ..plugin.clone() });
        Ok(plugin)
    }

    fn insert(&mut self, plugin: Plugin) {
        let (id, kind, folder) = (plugin.id().to_owned(), plugin.manifest.kind, plugin.folder.clone());
        self.found.retain(|other| other.id != id);
        let place = self.found.partition_point(|other| other.id < id);
        let found = Found { id, kind, folder, bundled: false, modpack_of: None, plugin: Some(plugin), fault: None };
        self.found.insert(place, found);
    }

    /// Every plugin folder that a modpack in use can see: games, then mods, each by id. A mod is `Ok` if it loads in any
    /// game.
    pub fn listings(&self) -> Vec<Listing> {
        let mut listings = self.games();
        let mut best: HashMap<PathBuf, Listing> = HashMap::new();
        for game in listings.iter().filter(|game| !matches!(game.reason, Some(Reason::Duplicate { .. }))) {
            for listing in self.mods(&game.id) {
                if best.get(&listing.folder).is_none_or(|other| listing.status < other.status) {
                    best.insert(listing.folder.clone(), listing);
                }
            }
        }
        let has_game = |own: &Manifest| listings.iter().any(|game| own.is_for(&game.id));
        let without_game =
            self.listings_alone("", |one| one.kind == PluginKind::Mod && !manifest(one).is_some_and(has_game));
        for listing in without_game {
            let lacking = listing.plugin.as_ref().filter(|_| listing.status == Status::Ok);
            let listing = match lacking.map(|plugin| Reason::NoGame(plugin.manifest.games.join(", "))) {
                Some(reason) => listing.off(Status::Error, reason),
                None => listing,
            };
            best.entry(listing.folder.clone()).or_insert(listing);
        }
        listings.extend(self.found.iter().filter_map(|one| best.remove(&one.folder)));
        listings
    }

    /// The folder in use for an id.
    pub fn listing(&self, id: &str) -> Option<Listing> {
        self.listings().into_iter().find(|listing| listing.id == id)
    }

    /// The games, by id, broken ones too.
    pub fn games(&self) -> Vec<Listing> {
        self.listings_alone("", |one| one.kind == PluginKind::Game)
    }

    /// The mods for one game: those that load, in load order, and then the rest. A mod whose manifest cannot be read
    /// is listed for every game.
    pub fn mods(&self, game: &str) -> Vec<Listing> {
        let is_for_game = |one: &Found| one.modpack_of.is_some() || manifest(one).is_none_or(|own| own.is_for(game));
        let mut listings = self.listings_alone(game, |one| one.kind == PluginKind::Mod && is_for_game(one));
        let order = self.settings.order(game);
        let rank: HashMap<&str, usize> = order.iter().enumerate().map(|(rank, id)| (id.as_str(), rank)).collect();
        listings.sort_by_key(|listing| rank.get(listing.id.as_str()).copied().unwrap_or(usize::MAX));
        let (wanted, rest): (Vec<_>, Vec<_>) = listings.into_iter().partition(|listing| listing.status == Status::Ok);

        // Reversed, so that of two folders with one id the first is kept.
        let installed: resolve::Installed<'_> =
            self.seen_by(game).into_iter().rev().map(|one| (one.id.as_str(), manifest(one))).collect();
        let Some(Some(played)) = installed.get(game) else {
            let lost = wanted.into_iter().map(|listing| listing.off(Status::Error, Reason::NeedsOff(game.to_owned())));
            return lost.chain(rest).collect();
        };
        let manifests: Vec<&Manifest> =
            wanted.iter().flat_map(|one| &one.plugin).map(|plugin| &plugin.manifest).collect();
        let resolution = resolve::resolve(played, &manifests, &installed);
        let loaded = resolution.order.iter().map(|at| wanted[*at].clone());
        let failed =
            wanted.iter().zip(resolution.off).filter_map(|(one, why)| Some(one.clone().off(Status::Error, why?)));
        loaded.chain(failed).chain(rest).collect()
    }

    /// A game and the mods that load with it.
    pub fn plugin_set(&self, game: &str) -> Result<PluginSet, PluginSetError> {
        let games = self.games();
        let Some(listing) = games.iter().find(|listing| listing.id == game) else {
            let remedy = suggest(game, games.iter().map(|game| &game.id), "`cabinet list` shows the games.");
            return Err(PluginSetError::Unknown { id: game.to_owned(), remedy });
        };
        if let Some(reason) = &listing.reason {
            return Err(PluginSetError::Off { id: game.to_owned(), reason: Box::new(reason.clone()) });
        }
        let mods = self.mods(game).into_iter().filter(|listing| listing.status == Status::Ok);
        Ok(PluginSet { plugins: [listing.clone()].into_iter().chain(mods).filter_map(|one| one.plugin).collect() })
    }

    /// The folders that count in a game. A modpack's own copy of a mod hides every other; and in a modpack that is not
    /// the default, so does a bundled one, so that nothing which is installed elsewhere changes it.
    fn seen_by(&self, game: &str) -> Vec<&Found> {
        let is_default = self.settings.modpack(game) == DEFAULT_MODPACK;
        let rank = |one: &Found| match &one.modpack_of {
            Some(owner) => (owner == game).then_some(2),
            None => Some(u8::from(one.bundled && one.kind == PluginKind::Mod && !is_default)),
        };
        let copies = self.found.chunk_by(|one, other| one.id == other.id);
        let seen = copies.flat_map(|copies| {
            let best = copies.iter().filter_map(rank).max();
            copies.iter().filter(move |one| best.is_some() && rank(one) == best)
        });
        seen.collect()
    }

    /// How each folder that is asked for stands by itself, before its relations to others are weighed.
    fn listings_alone(&self, game: &str, is_asked_for: impl Fn(&Found) -> bool) -> Vec<Listing> {
        let seen = self.seen_by(game);
        let used = |id: &str| seen[seen.partition_point(|other| *other.id < *id)];
        seen.iter().filter(|one| is_asked_for(one)).map(|one| self.listing_alone(one, used(&one.id), game)).collect()
    }

    /// `used` is the folder that is used for its id.
    fn listing_alone(&self, found: &Found, used: &Found, game: &str) -> Listing {
        let Found { id, kind, folder, bundled, modpack_of, plugin, fault } = found.clone();
        let switched = self.settings.switched(&id, game);
        let warnings = self.warnings.get(&folder).cloned().unwrap_or_default();
        let is_in_modpack = modpack_of.is_some() || self.settings.modpack(game) == DEFAULT_MODPACK;
        let (wanted, status, reason) = (true, Status::Ok, None);
        let mut listing = Listing { id, kind, folder, bundled, modpack_of, plugin, wanted, status, reason, warnings };
        let unasked = is_in_modpack && switched.is_none() && listing.needs_consent(&self.settings);
        // A bundled mod was made for the bundled game, and may not suit another version that the player has installed.
        let is_game_bundled = || self.found.iter().find(|one| one.id == game).is_some_and(|one| one.bundled);
        let starts_on = !bundled || manifest(found).is_some_and(|own| own.starts_on) && is_game_bundled();
        listing.wanted =
            switched.unwrap_or(bundled && kind == PluginKind::Game || starts_on && is_in_modpack && !unasked);
        if let Some(fault) = fault {
            listing.off(Status::Error, Reason::File(fault))
        } else if !std::ptr::eq(used, found) {
            // A player's copy is the way to upgrade a bundled plugin, so that is no error.
            let status = if bundled && !used.bundled { Status::Disabled } else { Status::Error };
            let reason = Reason::Duplicate { unused: listing.folder.clone(), used: used.folder.clone() };
            listing.off(status, reason)
        } else if unasked {
            let reason = Reason::NativeCode(listing.id.clone());
            listing.off(Status::Disabled, reason)
        } else if !listing.wanted {
            listing.off(Status::Disabled, Reason::SwitchedOff)
        } else if let Some(error) = self.content_errors.get(&(listing.id.clone(), game.to_owned())) {
            listing.off(Status::Error, Reason::File(error.clone()))
        } else {
            listing
        }
    }
}

fn manifest(found: &Found) -> Option<&Manifest> {
    found.plugin.as_ref().map(|plugin| &plugin.manifest)
}
