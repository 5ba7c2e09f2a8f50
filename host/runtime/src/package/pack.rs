use super::files;
use crate::shelf::{Platform, find_library, library_platform};
use crate::storage::write_atomic;
use cabinet_registry::{FileError, Plugin};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use zip::{ZipWriter, write::SimpleFileOptions};

/// What [`pack`] wrote.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Packed {
    /// The zip.
    pub path: PathBuf,
    /// How many files it holds.
    pub files: usize,
    /// Those that it has a library for; none for a data-only mod.
    pub platforms: Vec<Platform>,
}

/// Zips the plugin in `folder`, without its sources, to `output` or else to `<id>-<version>.zip`.
///
/// The zip holds the library built here, those already under `lib/`, and `libraries`, which may be for any platform.
/// The same files always give the same bytes.
pub fn pack(folder: &Path, libraries: &[PathBuf], output: Option<&Path>) -> Result<Packed, FileError> {
    let mut plugin = Plugin::read(folder)?;
    let built_here = find_library(&plugin, &[]);
    plugin.library = built_here.clone().ok().flatten();
    let mut files = files::shipped(&plugin)?;
    let mut platforms = BTreeSet::new();
    if let Some(name) = &plugin.manifest.library {
        let is_library = |file: &str| [".so", ".dll", ".dylib"].iter().any(|ending| file.ends_with(ending));
        let own = |file: &str| is_library(file) && file.contains(&name.replace('-', "_"));
        let held: Vec<PathBuf> = files.extract_if(.., |file, _| own(file)).map(|(_, path)| path).collect();
        for library in held.iter().chain(libraries) {
            let platform = library_platform(library)?;
            files::place_library(&mut files, name, platform, library);
            platforms.insert(platform);
        }
        if platforms.is_empty() {
            built_here?;
        }
    } else if let Some(library) = libraries.first() {
        return Err(FileError::new(library, "the manifest names no library", "Add `library` to plugin.toml."));
    }

    let name = format!("{}-{}.zip", plugin.id(), plugin.manifest.version);
    let path =
        output.map_or_else(|| name.clone().into(), |own| if own.is_dir() { own.join(&name) } else { own.to_owned() });
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    for (name, source) in &files {
        let started = zip.start_file(name.as_str(), options).map_err(io::Error::from);
        let copied = started.and_then(|()| io::copy(&mut File::open(source)?, &mut zip));
        copied.map_err(|error| FileError::io(source, &error))?;
    }
    let bytes = zip.finish().map_err(|error| FileError::io(&path, &error.into()))?.into_inner();
    write_atomic(&path, &bytes)?;
    Ok(Packed { path, files: files.len(), platforms: platforms.into_iter().collect() })
}
