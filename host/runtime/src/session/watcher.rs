//! Notices changed files, rebuilds what needs it, and readies a runner, while the old one plays on.

use super::{Call, Plan, cargo};
use crate::{Failure, Lineup, driver};
use cabinet_registry::{Plugin, Rejection};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};
use walkdir::{DirEntry, WalkDir};

/// Looking costs a few hundred `stat` calls, and unlike a system's notifications it sees every way of saving a file,
/// on every file system.
const LOOK: Duration = Duration::from_millis(40);

/// How many files of one plugin are looked at.
const MAX_FILES: usize = 5000;

/// Watches until it is dropped.
pub(super) struct Watcher {
    _alive: Sender<()>,
}

/// Changes when a file is added, removed or written.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    /// Of what cargo reads.
    source: u64,
    /// Of what a runner reads.
    loaded: u64,
}

impl Watcher {
    /// A mod of the plan that is not among `loaded` is tried again at each change, and may stay off.
    pub fn start(plan: Plan, loaded: Option<Lineup>, calls: Sender<Call>) -> Self {
        let (alive, dropped) = mpsc::channel();
        let stamps = plan.lineup.plugins.iter().map(stamp).collect();
        thread::spawn(move || watch(plan, loaded, stamps, &calls, &dropped));
        Self { _alive: alive }
    }
}

fn watch(
    mut plan: Plan,
    mut loaded: Option<Lineup>,
    mut stamps: Vec<Stamp>,
    calls: &Sender<Call>,
    dropped: &Receiver<()>,
) {
    while dropped.recv_timeout(LOOK) == Err(RecvTimeoutError::Timeout) {
        let mut changed = false;
        let mut built = Ok(());
        for (plugin, known) in plan.lineup.plugins.iter_mut().zip(&mut stamps) {
            let before = std::mem::replace(known, stamp(plugin));
            changed |= before != *known;
            if before.source != known.source && plugin.library.is_some() && plugin.folder.join("Cargo.toml").is_file() {
                calls.send(Call::Building(Some(plugin.id().to_owned()))).ok();
                built = built.and(cargo::build(plugin).map(|library| plugin.library = Some(library)));
                calls.send(Call::Building(None)).ok();
                known.loaded = stamp(plugin).loaded;
            }
        }
        if changed {
            let since = Instant::now();
            let is_on = |id: &str| loaded.iter().flat_map(|it| &it.plugins).any(|plugin| plugin.id() == id);
            let runner = built.map_err(Failure::Refused).and_then(|()| {
                plan.lineup.plugins.iter_mut().try_for_each(read_manifest)?;
                driver::load(&plan, |rejection| !is_on(&rejection.plugin))
            });
            loaded = runner.as_ref().map(|runner| runner.build().lineup.clone()).ok().or(loaded);
            if dropped.try_recv() == Err(mpsc::TryRecvError::Empty) {
                calls.send(Call::Prepared(Box::new(runner), since)).ok();
            }
        }
    }
}

fn read_manifest(plugin: &mut Plugin) -> Result<(), Rejection> {
    let read = Plugin::read(&plugin.folder).map_err(|error| Rejection { plugin: plugin.id().to_owned(), error })?;
    plugin.manifest = read.manifest;
    Ok(())
}

fn stamp(plugin: &Plugin) -> Stamp {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with(['.', '#']) || entry.depth() == 1 && name == "target")
    };
    let files = WalkDir::new(&plugin.folder).into_iter().filter_entry(is_ours).flatten().take(MAX_FILES);
    let mut stamp = Stamp { source: 0, loaded: plugin.library.as_deref().map_or(0, mark) };
    for path in files.map(DirEntry::into_path) {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if ending == "rs" || path.ends_with("Cargo.toml") {
            stamp.source ^= mark(&path);
        } else if ["toml", "ftl", "gltf", "glb", "bin", "wav", "ogg"].contains(&ending.as_str()) {
            stamp.loaded ^= mark(&path);
        }
    }
    stamp
}

fn mark(path: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    (path, path.metadata().ok().map(|file| (file.len(), file.modified().ok()))).hash(&mut hasher);
    hasher.finish()
}
