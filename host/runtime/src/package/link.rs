//! Plugins that are played from their author's own folder. A link is a text file in `mods/` that holds the folder's
//! path, since Windows keeps symbolic links for administrators.

use super::{Installed, remove};
use crate::shelf::complete;
use crate::{Home, Settings, Shelf, write_atomic};
use cabinet_registry::{FileError, Plugin, files_with_extension, read_text};
use std::path::{Path, PathBuf};

pub(crate) const LINK_ENDING: &str = "link";

/// Puts the plugin in `folder` among the player's without copying it, so that each edit and build is seen, and
/// switches it on. Call this only with the player's consent.
pub fn link(folder: &Path, home: &Home, settings: &mut Settings) -> Result<Installed, FileError> {
    let folder = std::path::absolute(folder).map_err(|error| FileError::io(folder, &error))?;
    let mut plugin = Plugin::read(&folder)?;
    complete(&mut plugin, &[])?;
    let text = folder.to_str().ok_or_else(|| FileError::new(&folder, "its path is not Unicode", "Rename it."))?;
    settings.switch(plugin.id(), None, true);
    settings.native_code_accepted |= plugin.library.is_some();
    settings.save(home)?;

    let old = Shelf::scan(home, settings).listing(plugin.id());
    let own = old.as_ref().filter(|old| !old.bundled);
    if own.is_none_or(|own| own.folder.canonicalize().ok() != folder.canonicalize().ok()) {
        own.map_or(Ok(()), |own| remove(home, own))?;
        write_atomic(&home.mods().join(plugin.id()).with_extension(LINK_ENDING), text.as_bytes())?;
    }
    let listing = Shelf::scan(home, settings).listing(plugin.id());
    let listing = listing.ok_or_else(|| FileError::new(&folder, "it vanished after linking", "Try again."))?;
    Ok(Installed { listing, replaced: old.and_then(|old| old.version().cloned()) })
}

/// The folder that a link names.
pub(crate) fn follow(link: &Path) -> Result<PathBuf, FileError> {
    let folder = link.with_file_name(read_text(link)?.trim_end_matches('\n'));
    if folder.is_absolute() && folder.is_dir() && Some(folder.as_path()) != link.parent() {
        return Ok(folder);
    }
    let cause = format!("it leads to {}, which is gone", folder.display());
    Err(FileError::new(link, cause, "Remove it, and link the plugin again."))
}

/// The link that leads to `folder`, if one does.
pub(super) fn leading_to(home: &Home, folder: &Path) -> Option<PathBuf> {
    files_with_extension(&home.mods(), LINK_ENDING).into_iter().find(|link| follow(link).is_ok_and(|to| to == folder))
}
