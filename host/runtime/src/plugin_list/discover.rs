//! Finds the folders that hold plugins.

use super::library::{find_library, inspect_library};
use crate::mods_folder::{Item, children, follow, has_manifest, items, recover};
use crate::{Home, Settings, WITHOUT_MODS};
use cabinet_registry::{FileError, MANIFEST_FILE, Plugin, PluginKind, find_file, read_text};
use std::env;
use std::path::{Path, PathBuf};

/// A folder on the plugin list, sound or not.
#[derive(Debug, Clone)]
pub(super) struct Found {
    pub id: String,
    pub kind: PluginKind,
    pub folder: PathBuf,
    pub bundled: bool,
    /// The game whose modpack in use has this copy for itself.
    pub modpack_of: Option<String>,
    /// Missing if its manifest cannot be read.
    pub plugin: Option<Plugin>,
    pub fault: Option<FileError>,
}

pub(super) fn everything(home: &Home, settings: &Settings) -> Vec<Found> {
    let beside = executable_folder();
    let built: Vec<PathBuf> = beside.iter().flat_map(|folder| [folder.clone(), folder.join("deps")]).collect();
    let bundled = bundled_roots(home, beside.as_deref()).into_iter().flat_map(|root| {
        if has_manifest(&root) { vec![root] } else { children(&root).filter(|folder| has_manifest(folder)).collect() }
    });
    let mut found: Vec<Found> = bundled.map(|folder| examine(&folder, true, &built)).collect();
    found.extend(players_own(&home.shared()));
    for (game, id) in settings.other_modpacks().filter(|(_, id)| *id != WITHOUT_MODS) {
        found.extend(players_own(&home.in_modpack(game, id)).map(|one| in_modpack(one, game)));
    }
    found
}

fn in_modpack(found: Found, game: &str) -> Found {
    let misplaced = || {
        let remedy = "Move it to mods/ in the home folder.";
        FileError::new(&found.folder, format!("it lies in a modpack of {game}, and is no mod for that game"), remedy)
    };
    let is_misplaced = found.plugin.as_ref().is_some_and(|plugin| !plugin.manifest.is_for(game));
    let fault = found.fault.clone().or_else(|| is_misplaced.then(misplaced));
    Found { kind: PluginKind::Mod, modpack_of: Some(game.to_owned()), fault, ..found }
}

fn players_own(home: &Home) -> impl Iterator<Item = Found> + use<> {
    recovered_items(home).into_iter().filter_map(|item| match item {
        Item::Plugin(folder) => Some(examine(&folder, false, &[])),
        Item::Link(link) => {
            let id = link.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let broken = |error| Found { id, ..unreadable(&link, false, error) };
            Some(follow(&link).map_or_else(broken, |folder| examine(&folder, false, &[])))
        }
        Item::Stray(path, error) => Some(unreadable(&path, false, error)),
        Item::Replaced(_) => None,
    })
}

/// What is in `mods/`, once any upgrade that was cut off has been finished or undone.
fn recovered_items(home: &Home) -> Vec<Item> {
    let (replaced, others): (Vec<_>, _) = items(home).into_iter().partition(|item| matches!(item, Item::Replaced(_)));
    for item in &replaced {
        if let Item::Replaced(folder) = item
            && let Err(error) = recover(home, folder)
        {
            tracing::warn!("an upgrade that was cut off could not be finished: {error}");
        }
    }
    if replaced.is_empty() { others } else { items(home) }
}

/// Where this program's file is, and so what came with it.
pub fn executable_folder() -> Option<PathBuf> {
    let executable = env::current_exe().ok()?;
    // macOS reports a link to the executable as it was called.
    let executable = dunce::canonicalize(&executable).unwrap_or(executable);
    executable.parent().map(Path::to_owned)
}

fn bundled_roots(home: &Home, beside: Option<&Path>) -> Vec<PathBuf> {
    if let Some(list) = env::var_os("CABINET_BUNDLED") {
        let roots = env::split_paths(&list).filter(|root| !root.as_os_str().is_empty());
        return roots.map(|root| std::path::absolute(&root).unwrap_or(root)).collect();
    }
    let package = beside.filter(|folder| folder.join("plugins").is_dir()).map(Path::to_owned);
    let checkout = || Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).map(Path::to_owned);
    // A release build carries its plugins too, but while it is still in cargo's folder the sources are what is meant.
    let being_built = || checkout().filter(|root| root.is_dir() && beside.is_some_and(|it| it.join("deps").is_dir()));
    let root = package.or_else(being_built).or_else(|| super::embedded::unpacked(home)).or_else(checkout);
    root.iter().flat_map(|root| [root.join("plugins"), root.join("mods")]).collect()
}

pub(super) fn examine(folder: &Path, bundled: bool, built: &[PathBuf]) -> Found {
    match Plugin::read(folder) {
        Err(error) => unreadable(folder, bundled, error),
        Ok(mut plugin) => {
            let fault = complete(&mut plugin, built).err();
            let (id, kind) = (plugin.id().to_owned(), plugin.manifest.kind);
            Found { id, kind, folder: folder.to_owned(), bundled, modpack_of: None, plugin: Some(plugin), fault }
        }
    }
}

/// Checks a plugin's SDK, then finds and inspects its library.
pub(crate) fn complete(plugin: &mut Plugin, built: &[PathBuf]) -> Result<(), FileError> {
    plugin.check_sdk()?;
    if plugin.folder.to_str().is_none() {
        return Err(FileError::new(
            &plugin.folder,
            "its path is in an encoding other than UTF-8",
            "Rename the folder.",
        ));
    }
    plugin.library = find_library(plugin, built)?;
    plugin.library.as_deref().map_or(Ok(()), inspect_library)
}

/// The text at a top-level key of the manifest in `folder`, however broken its other lines are.
pub(crate) fn salvage(folder: &Path, key: &str) -> Option<String> {
    let text = find_file(folder, MANIFEST_FILE).and_then(|path| read_text(&path)).ok()?;
    let head = text.lines().take_while(|line| !line.starts_with('['));
    head.filter_map(|line| line.parse::<toml::Table>().ok()).find_map(|line| Some(line.get(key)?.as_str()?.to_owned()))
}

/// Salvages an id and a kind from a broken manifest, so that a broken game still has its card.
fn unreadable(folder: &Path, bundled: bool, error: FileError) -> Found {
    let value = |key| salvage(folder, key);
    let among_games = bundled && folder.parent().is_some_and(|parent| parent.ends_with("plugins"));
    let is_game = value("kind").map_or(among_games, |kind| kind == "game");
    let id = value("id").filter(|id| cabinet_registry::is_plugin_id(id));
    Found {
        id: id.unwrap_or_else(|| folder.file_name().unwrap_or_default().to_string_lossy().into_owned()),
        kind: if is_game { PluginKind::Game } else { PluginKind::Mod },
        folder: folder.to_owned(),
        bundled,
        modpack_of: None,
        plugin: None,
        fault: Some(error),
    }
}
