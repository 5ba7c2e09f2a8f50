//! Unpacks a stranger's zip. Every entry is judged before the first is written.

use super::is_litter;
use cabinet_registry::{FileError, MANIFEST_FILE};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use zip::ZipArchive;

/// The most files and folders in one plugin.
pub const MAX_ENTRIES: usize = 10_000;

/// The most that one plugin's files hold together, in bytes.
pub const MAX_UNPACKED_BYTES: u64 = 512 << 20;

/// Real plugins shrink about fivefold. A small zip is let off, since it can do no harm.
const MAX_RATIO: u64 = 100;
const HARMLESS_BYTES: u64 = 16 << 20;

const MAX_DEPTH: usize = 16;

const ASK_THE_AUTHOR: &str = "Nothing was installed. Ask its author for a zip made by `cabinet pack`.";

/// A zip whose entries are all acceptable.
pub(super) struct Archive {
    path: PathBuf,
    zip: ZipArchive<BufReader<File>>,
    /// Each file's index and its name's parts, without any wrapper folder.
    files: Vec<(usize, Vec<String>)>,
}

impl Archive {
    pub(super) fn open(path: &Path) -> Result<Self, FileError> {
        let refuse = |cause: String| FileError::new(path, cause, ASK_THE_AUTHOR);
        let file = File::open(path).map_err(|error| FileError::io(path, &error))?;
        let packed = file.metadata().map_or(0, |metadata| metadata.len());
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|_| {
            FileError::new(path, "it is not a zip, or it is cut short", "Download it again, or name a plugin's folder.")
        })?;
        if zip.len() > MAX_ENTRIES {
            return Err(refuse(format!("it has more than {MAX_ENTRIES} entries")));
        }
        if zip.has_duplicate_names() {
            return Err(refuse("it holds two files of the same name".to_owned()));
        }
        let (mut files, mut unpacked) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|error| damaged(path, &error))?;
            // macOS writes UTF-8 without saying so; the crate knows Windows's old code page.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => entry.name().map_err(|error| damaged(path, &error))?.into_owned(),
            };
            let parts = parts(&name).map_err(|fault| refuse(format!("the entry `{name}` {fault}")))?;
            if entry.is_symlink() {
                return Err(refuse(format!("the entry `{name}` is a link")));
            }
            if entry.encrypted() {
                return Err(refuse("it is locked with a password".to_owned()));
            }
            unpacked = unpacked.saturating_add(entry.size());
            if !name.ends_with(['/', '\\']) && !parts.is_empty() && !parts.iter().any(|part| is_litter(part)) {
                files.push((index, parts));
            }
        }
        let limit = packed.saturating_mul(MAX_RATIO).clamp(HARMLESS_BYTES, MAX_UNPACKED_BYTES);
        if unpacked > limit {
            let (unpacked, limit) = (unpacked >> 20, limit >> 20);
            return Err(refuse(format!("it expands to {unpacked} MiB, and the limit for its size is {limit} MiB")));
        }
        let wrapper = wrapper(&files).map_err(|cause| refuse(cause.to_owned()))?;
        files.retain(|(_, parts)| parts.len() > wrapper.len() && parts.starts_with(&wrapper));
        let mut seen = HashSet::new();
        for (_, parts) in &mut files {
            parts.drain(..wrapper.len());
            if !seen.insert(parts.join("/").to_lowercase()) {
                return Err(refuse(format!("it holds `{}` twice, in different letter cases", parts.join("/"))));
            }
        }
        Ok(Self { path: path.to_owned(), zip, files })
    }

    pub(super) fn unpack(mut self, folder: &Path) -> Result<(), FileError> {
        for (index, parts) in &self.files {
            let mut entry = self.zip.by_index(*index).map_err(|error| damaged(&self.path, &error))?;
            let (size, target) = (entry.size(), folder.join(parts.iter().collect::<PathBuf>()));
            let create = || target.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create_new(&target));
            let mut file = create().map_err(|error| FileError::io(&target, &error))?;
            // One byte more than it declares, which catches a lie and lets the reader reach its checksum.
            match io::copy(&mut entry.by_ref().take(size + 1), &mut file) {
                Ok(copied) if copied == size => {}
                Ok(_) => return Err(damaged(&self.path, &"an entry is not of the size that it declares")),
                Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(FileError::io(folder, &error)),
                Err(error) => return Err(damaged(&self.path, &error)),
            }
        }
        Ok(())
    }
}

fn damaged(path: &Path, error: &dyn std::fmt::Display) -> FileError {
    FileError::new(path, format!("it cannot be unpacked: {error}"), "Nothing was installed. Download it again.")
}

/// Splits a name by either slash, by the rules of the strictest system, so that a zip installs on all or on none.
fn parts(name: &str) -> Result<Vec<String>, &'static str> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let is_device = |part: &str| {
        let stem = part.split('.').next().unwrap_or_default().trim_end().to_lowercase();
        let numbered = matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
        numbered || matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
    };
    let is_odd = |part: &str| part.contains(char::is_control) || part.ends_with(['.', ' ']) || is_device(part);
    if name.starts_with(['/', '\\']) || parts.iter().any(|part| *part == ".." || part.contains(':')) {
        Err("would be written outside the plugin's folder")
    } else if parts.iter().any(|part| !is_litter(part) && is_odd(part)) {
        Err("has a name that Windows cannot store")
    } else if parts.len() > MAX_DEPTH {
        Err("lies more than 16 folders deep")
    } else {
        Ok(parts.into_iter().map(str::to_owned).collect())
    }
}

/// The folders around the outermost manifest.
fn wrapper(files: &[(usize, Vec<String>)]) -> Result<Vec<String>, &'static str> {
    let named = files.iter().filter_map(|(_, parts)| parts.split_last());
    let mut folders: Vec<_> =
        named.filter(|(name, _)| name.eq_ignore_ascii_case(MANIFEST_FILE)).map(|own| own.1).collect();
    folders.sort_by_key(|folder| folder.len());
    match folders.split_first() {
        None => Err("it holds no plugin.toml, so it is not a plugin"),
        Some((outermost, rest)) if rest.iter().all(|other| other.starts_with(outermost)) => Ok(outermost.to_vec()),
        Some(_) => Err("it holds several plugins, and each needs a zip of its own"),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use std::path::{Component, PathBuf};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn an_accepted_name_only_descends(name in r"([a.:/\\ ]|\.\./|C:){0,10}") {
            if let Ok(parts) = super::parts(&name) {
                let path: PathBuf = parts.iter().collect();
                prop_assert!(path.components().all(|part| matches!(part, Component::Normal(_))));
                prop_assert!(!parts.iter().any(|part| part.contains(['\\', ':'])));
            }
        }
    }
}
