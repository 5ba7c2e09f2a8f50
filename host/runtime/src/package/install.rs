use super::{archive::Archive, files, link::leading_to};
use crate::shelf::{complete, unwrapped};
use crate::storage::{lock, sweep};
use crate::{Home, Listing, Reason, Settings, Shelf};
use cabinet_registry::{Catalogue, FileError, Plugin, Sources, parse_toml};
use semver::Version;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const STAGING_PREFIX: &str = ".staging-";

/// An upgrade moves the old folder here, under its own name, until the new one is in place.
const REPLACED_FOLDER: &str = ".replaced";

/// A plugin from a zip or a folder, copied aside and found sound. Dropping it leaves no trace.
#[derive(Debug)]
pub struct Package {
    source: PathBuf,
    plugin: Plugin,
    _staging: TempDir,
}

/// What [`Package::install`] did.
#[derive(Debug, Clone, PartialEq)]
pub struct Installed {
    /// How the plugin now stands. It may lack a dependency.
    pub listing: Listing,
    /// The version that it took the place of.
    pub replaced: Option<Version>,
}

impl Package {
    /// Reads a zip, a plugin's folder or its `plugin.toml`. None of its code runs.
    pub fn open(path: &Path, home: &Home) -> Result<Self, FileError> {
        let path = std::path::absolute(path).map_err(|error| FileError::io(path, &error))?;
        let is_manifest = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("plugin.toml"));
        let path = path.parent().filter(|_| is_manifest).unwrap_or(&path);
        let source = if path.is_dir() { unwrapped(path) } else { path.to_owned() };
        let archive = if path.is_dir() { None } else { Some(Archive::open(path)?) };

        // In the home folder, so that putting it in place is one rename on one disk.
        sweep(home.root(), STAGING_PREFIX);
        let staging = tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(home.root());
        let staging = staging.map_err(|error| FileError::io(home.root(), &error))?;
        let folder = staging.path().join("plugin");
        match archive {
            Some(archive) => archive.unpack(&folder)?,
            None => copy(&source, &folder)?,
        }
        let plugin = examine(&folder).map_err(|error| relocate(error, &folder, &source))?;
        Ok(Self { source, plugin, _staging: staging })
    }

    /// The plugin, in its temporary folder.
    pub fn plugin(&self) -> &Plugin {
        &self.plugin
    }

    /// Whether the player must first be warned that it is native code.
    pub fn needs_consent(&self, settings: &Settings) -> bool {
        self.plugin.manifest.library.is_some() && !settings.native_code_accepted
    }

    /// Puts it among the player's plugins, all or nothing, in place of one with the same id, and saves `settings`.
    ///
    /// A new plugin is switched on, and an upgraded one stays as it was. Call this only with the player's consent.
    pub fn install(self, home: &Home, settings: &mut Settings) -> Result<Installed, FileError> {
        let (id, shelf) = (self.plugin.id(), Shelf::scan(home, settings));
        let old = shelf.listings().into_iter().find(|old| old.id == id && old.folder.is_dir());
        self.proofread(shelf, settings)?;
        let own = old.as_ref().filter(|old| !old.bundled);
        let in_place = own.is_some_and(|old| old.folder.canonicalize().ok() == self.source.canonicalize().ok());
        let link = own.and_then(|old| leading_to(home, &old.folder));
        let copy = own.filter(|_| link.is_none());
        let target = copy.map_or_else(|| free_folder(home, id), |old| slot(home, &old.folder));
        if !in_place {
            spare_sources(&target)?;
        }

        // First, because the settings can be refused, and a switch without its plugin does no harm.
        if own.is_none()
            || settings.switched(id, "").is_none() && settings.games.values().all(|game| !game.mods.contains_key(id))
        {
            settings.switch(id, None, true);
        }
        settings.native_code_accepted |= self.plugin.manifest.library.is_some();
        settings.save(home)?;
        if !in_place {
            swap(home, &self.plugin.folder, &target)?;
            link.map_or(Ok(()), |link| fs::remove_file(&link).map_err(|error| FileError::io(link, &error)))?;
        }
        let listing = Shelf::scan(home, settings).listing(id);
        let listing = listing.ok_or_else(|| FileError::new(&target, "it vanished after installing", "Try again."))?;
        Ok(Installed { listing, replaced: old.and_then(|old| old.version().cloned()) })
    }

    /// Refuses content that fits none of its installed games, which would otherwise replace a version that works.
    fn proofread(&self, mut shelf: Shelf, settings: &Settings) -> Result<(), FileError> {
        let mut switched_on = settings.clone();
        switched_on.switch(self.plugin.id(), None, true);
        shelf.apply(&switched_on);
        shelf.include(&self.plugin.folder)?;
        match shelf.proofread().listing(self.plugin.id()).and_then(|listing| listing.reason) {
            Some(Reason::File(error)) => Err(relocate(error, &self.plugin.folder, &self.source)),
            _ => Ok(()),
        }
    }
}

/// Deletes one of the player's plugins, or only the link to a linked one. Its settings and saves stay, for the day that it comes back.
pub fn remove(home: &Home, listing: &Listing) -> Result<(), FileError> {
    if listing.bundled {
        let remedy = format!("Switch it off instead: `cabinet disable {}`.", listing.id);
        return Err(FileError::new(&listing.folder, "it comes with Cabinet, so it cannot be removed", remedy));
    }
    let folder = leading_to(home, &listing.folder).unwrap_or_else(|| slot(home, &listing.folder));
    spare_sources(&folder)?;
    // Moved out first, so that a failure part-way leaves no half plugin.
    let bin = tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(home.root());
    bin.and_then(|bin| fs::rename(&folder, bin.path().join("removed"))).map_err(|error| FileError::io(&folder, &error))
}

/// Finishes or undoes an upgrade whose process died between its two renames.
pub(crate) fn recover(home: &Home) {
    let replaced = home.mods().join(REPLACED_FOLDER);
    if replaced.exists()
        && let Ok(_turn) = lock(&home.root().join(".install.lock"))
    {
        settle(&replaced, &home.mods());
    }
}

fn settle(replaced: &Path, mods: &Path) {
    let mut old = fs::read_dir(replaced).into_iter().flatten().flatten();
    if old.all(|old| mods.join(old.file_name()).exists() || fs::rename(old.path(), mods.join(old.file_name())).is_ok())
    {
        fs::remove_dir_all(replaced).ok();
    }
}

fn swap(home: &Home, new: &Path, target: &Path) -> Result<(), FileError> {
    let _turn = lock(&home.root().join(".install.lock"))?;
    let replaced = home.mods().join(REPLACED_FOLDER);
    let moved = fs::create_dir_all(&replaced).and_then(|()| {
        if target.symlink_metadata().is_ok() {
            fs::rename(target, replaced.join(target.file_name().unwrap_or_default()))?;
        }
        fs::rename(new, target)
    });
    settle(&replaced, &home.mods());
    moved.map_err(|error| FileError::io(target, &error))
}

/// The entry of `mods/` that holds a plugin, which may lie one folder further in.
fn slot(home: &Home, folder: &Path) -> PathBuf {
    folder.ancestors().find(|above| above.parent() == Some(&home.mods())).unwrap_or(folder).to_owned()
}

/// A folder named after `id`, unless another plugin has taken that name.
fn free_folder(home: &Home, id: &str) -> PathBuf {
    let names = [id.to_owned()].into_iter().chain((2..).map(|number: u64| format!("{id}-{number}")));
    names.map(|name| home.mods().join(name)).find(|folder| folder.symlink_metadata().is_err()).unwrap_or_default()
}

/// An author may work inside `mods/`, and that folder is then the only copy. A link to it is safe to drop.
fn spare_sources(folder: &Path) -> Result<(), FileError> {
    let holds_sources = |folder: &Path| ["Cargo.toml", ".git"].iter().any(|name| folder.join(name).exists());
    if !folder.is_symlink() && (holds_sources(folder) || holds_sources(&unwrapped(folder))) {
        return Err(FileError::new(folder, "it holds source code, which would be lost", "Move it out of this folder."));
    }
    Ok(())
}

fn copy(source: &Path, folder: &Path) -> Result<(), FileError> {
    let mut plugin = Plugin::read(source)?;
    complete(&mut plugin, &[])?;
    for (name, from) in files::shipped(&plugin)? {
        let to = folder.join(name);
        let copied = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::copy(&from, &to));
        copied.map_err(|error| FileError::io(&from, &error))?;
    }
    Ok(())
}

fn examine(folder: &Path) -> Result<Plugin, FileError> {
    // A zip of a whole project brings this along; here it would mark the folder as its author's own.
    fs::remove_file(folder.join("Cargo.toml")).ok();
    let mut plugin = Plugin::read(folder)?;
    complete(&mut plugin, &[])?;
    for language in Catalogue::languages(folder) {
        Catalogue::load(&[folder], &language)?;
    }
    // Its game may not be installed yet, but a file that is not TOML is wrong in any game.
    for game in plugin.manifest.games.iter().chain([&plugin.manifest.id]) {
        let Sources { schema, content } = Sources::read(&plugin, game)?;
        for source in schema.iter().chain(&content) {
            parse_toml::<toml::Table>(&source.path, &source.text)?;
        }
    }
    Ok(plugin)
}

/// Names a file as the player knows it, and not by its temporary copy.
fn relocate(error: FileError, copy: &Path, source: &Path) -> FileError {
    let path = error.path.strip_prefix(copy).map_or_else(|_| error.path.clone(), |inner| source.join(inner));
    FileError { path, ..error }
}
