//! Finds a plugin's library, and tells what is wrong with one without loading it.

use cabinet_registry::{FileError, Plugin, find_file};
use cabinet_sdk::host::{Library, LibraryError, SYMBOL};
use object::read::{ExportTarget, NameOrOrdinal, ReadCache};
use object::{Architecture, BinaryFormat, FileKind, Object, ObjectSegment};
use std::env::{self, consts};
use std::fmt;
use std::fs::File;
use std::path::{Path, PathBuf};

/// An operating system and a CPU, named as Rust names them. It displays as its folder under `lib/`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Platform {
    os: &'static str,
    cpu: &'static str,
}

impl Platform {
    /// The one that this program was built for.
    pub const HERE: Self = Self { os: consts::OS, cpu: consts::ARCH };

    /// The file that a manifest's `library` stands for.
    pub fn file_name(self, library: &str) -> String {
        let library = library.replace('-', "_");
        match self.os {
            "windows" => format!("{library}.dll"),
            "macos" => format!("lib{library}.dylib"),
            _ => format!("lib{library}.so"),
        }
    }

    /// Where that file lies in a packed plugin.
    pub fn packed_path(self, library: &str) -> String {
        format!("lib/{self}/{}", self.file_name(library))
    }

    fn in_words(self) -> String {
        let names = [("windows", "Windows"), ("macos", "macOS"), ("linux", "Linux")];
        format!("{} on {}", names.iter().find(|(os, _)| *os == self.os).map_or(self.os, |(_, name)| name), self.cpu)
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.os, self.cpu)
    }
}

/// Refuses a file that is empty, cut short, for another system, CPU or SDK, or no plugin. It runs none of it.
pub fn inspect_library(path: &Path) -> Result<(), FileError> {
    examine(path, Some(Platform::HERE)).map(drop)
}

/// Like [`inspect_library`], but takes a library for any platform, and says which.
pub fn library_platform(path: &Path) -> Result<Platform, FileError> {
    examine(path, None)
}

fn examine(path: &Path, expected: Option<Platform>) -> Result<Platform, FileError> {
    let refuse = |cause: &str| FileError::new(path, cause, "Install or build the plugin again.");
    let file = File::open(path).map_err(|error| FileError::io(path, &error))?;
    let length = file.metadata().map_err(|error| FileError::io(path, &error))?.len();
    if length == 0 {
        return Err(refuse("the library is empty"));
    }
    let data = ReadCache::new(file);
    let cut_short = || refuse("the library is cut short or damaged");
    let library = match FileKind::parse(&data) {
        Err(_) => return Err(refuse("it is not a library")),
        // A universal library is macOS's own, and its loader picks the CPU.
        Ok(FileKind::MachOFat32 | FileKind::MachOFat64) => {
            return agree(path, Platform { os: "macos", ..Platform::HERE }, expected);
        }
        Ok(_) => object::File::parse(&data).map_err(|_| cut_short())?,
    };
    let os = match library.format() {
        BinaryFormat::Pe => "windows",
        BinaryFormat::MachO => "macos",
        _ if cfg!(any(windows, target_os = "macos")) => "linux",
        _ => consts::OS,
    };
    let cpu = match library.architecture() {
        Architecture::X86_64 => "x86_64",
        Architecture::I386 => "x86",
        Architecture::Aarch64 => "aarch64",
        Architecture::Arm => "arm",
        Architecture::Riscv64 => "riscv64",
        Architecture::LoongArch64 => "loongarch64",
        Architecture::PowerPc64 => "powerpc64",
        _ => "an unknown CPU",
    };
    let platform = agree(path, Platform { os, cpu }, expected)?;
    if library.segments().map(|segment| segment.file_range()).any(|(start, size)| start.saturating_add(size) > length) {
        return Err(cut_short());
    }
    // Mach-O puts an underscore before every name.
    let is_entry = |name: &[u8]| name.strip_prefix(b"_").unwrap_or(name) == SYMBOL.as_bytes();
    let mut exports = library.exports().map_err(|_| cut_short())?.map_while(Result::ok);
    let Some(entry) = exports.find(|export| matches!(export.name(), NameOrOrdinal::Name(name) if is_entry(name)))
    else {
        let remedy = "Check `library` in plugin.toml, and that the crate uses the SDK's export macro.";
        return Err(FileError::new(path, "the library is not a Cabinet plugin", remedy));
    };
    // Where the header cannot be found in the file, loading will check it.
    if let ExportTarget::Address { address } = entry.target()
        && let Some(segment) = library.segments().find(|it| address.wrapping_sub(it.address()) < it.size())
        && let Ok(Some(header)) = segment.data_range(address, 16)
        && let Some((magic, version)) = header.split_first_chunk()
        && let ([major, minor], _) = version.as_chunks()
    {
        let [major, minor] = [major, minor].map(|bytes| u32::from_le_bytes(*bytes));
        Library::check_version(*magic, major, minor).map_err(|error| unfit(path, &error))?;
    }
    Ok(platform)
}

/// The message for a library that this SDK cannot use.
pub(crate) fn unfit(path: &Path, error: &LibraryError) -> FileError {
    let remedy = format!("Build it again with SDK {}, or get a version made for this Cabinet.", cabinet_sdk::VERSION);
    FileError::new(path, error.to_string(), remedy)
}

fn agree(path: &Path, found: Platform, expected: Option<Platform>) -> Result<Platform, FileError> {
    let Some(expected) = expected.filter(|expected| *expected != found) else { return Ok(found) };
    let cause = format!("the library is for {}, and this is {}", found.in_words(), expected.in_words());
    Err(FileError::new(path, cause, "Get a build for this system, or ask the plugin's author for one."))
}

/// Finds the library that a plugin's manifest names, for this platform.
///
/// It looks in `CABINET_LIBRARIES`; then takes the newest of those in the plugin's folder, its `lib/<os>-<cpu>/`,
/// its cargo target folder if it has sources, and `also`.
pub fn find_library(plugin: &Plugin, also: &[PathBuf]) -> Result<Option<PathBuf>, FileError> {
    let Some(library) = &plugin.manifest.library else { return Ok(None) };
    let found = newest(library_candidates(plugin, library, also));
    found.map(Some).ok_or_else(|| missing(plugin, &Platform::HERE.file_name(library)))
}

/// The paths among which [`find_library`] chooses.
pub(crate) fn library_candidates(plugin: &Plugin, library: &str, also: &[PathBuf]) -> Vec<PathBuf> {
    let (name, packed) = (Platform::HERE.file_name(library), Platform::HERE.packed_path(library));
    let named = env::var_os("CABINET_LIBRARIES").unwrap_or_default();
    let named = env::split_paths(&named).filter(|folder| !folder.as_os_str().is_empty());
    if let Some(path) = named.map(|folder| folder.join(&name)).find(|path| path.is_file()) {
        return vec![path];
    }
    let own = [&name, &packed].into_iter().filter_map(|relative| find_file(&plugin.folder, relative).ok());
    let built = if also.is_empty() { build_folders(&plugin.folder) } else { also.to_vec() };
    own.chain(built.iter().map(|folder| folder.join(&name))).collect()
}

/// Of the files that exist, the first of those that changed last.
pub(crate) fn newest(paths: Vec<PathBuf>) -> Option<PathBuf> {
    let dated = paths.into_iter().rev().filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
    dated.max_by_key(|(time, _)| *time).map(|(_, path)| path)
}

fn build_folders(folder: &Path) -> Vec<PathBuf> {
    if !folder.join("Cargo.toml").is_file() {
        return Vec::new();
    }
    // A member of a workspace builds into the target folder of one above it.
    let folder = dunce::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
    let workspaces = folder.ancestors().filter(|above| above.join("Cargo.toml").is_file());
    let chosen = env::var_os("CARGO_TARGET_DIR").map(|target| folder.join(target));
    let targets = chosen.into_iter().chain(workspaces.map(|workspace| workspace.join("target")));
    targets.flat_map(|target| ["release", "debug", "debug/deps"].map(|profile| target.join(profile))).collect()
}

fn missing(plugin: &Plugin, name: &str) -> FileError {
    let files = walkdir::WalkDir::new(&plugin.folder).max_depth(3).sort_by_file_name().into_iter();
    let files = files.filter_entry(|entry| entry.depth() != 1 || entry.file_name() != "target").flatten();
    let libraries =
        files.filter(|file| file.path().extension().is_some_and(|end| end == "dll" || end == "so" || end == "dylib"));
    let others =
        libraries.filter_map(|file| library_platform(file.path()).ok()).filter(|other| *other != Platform::HERE);
    let others: Vec<String> = others.map(Platform::in_words).collect();
    let path = plugin.folder.join(name);
    if plugin.folder.join("Cargo.toml").is_file() {
        FileError::new(path, "the library is missing", "Build it with `cargo build`.")
    } else if others.is_empty() {
        FileError::new(path, "the library is missing", "Install the plugin again.")
    } else {
        let cause =
            format!("the plugin is built for {}, and this is {}", others.join(" and "), Platform::HERE.in_words());
        FileError::new(path, cause, "Get a build for this system, or ask the plugin's author for one.")
    }
}
