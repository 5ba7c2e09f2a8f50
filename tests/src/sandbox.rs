//! A home folder of a test's own, and the real executable to run in it.

use cabinet_runtime::{Home, LaunchOptions, PluginList, RunnerOptions, Settings, StartAt};
use serde_json::Value;
use std::collections::BTreeMap;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

/// The project's root folder.
pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in the project")
}

/// Where cargo put the executable and the libraries: the folder above this test's own.
pub fn built() -> PathBuf {
    let test = std::env::current_exe().expect("a test knows its path");
    test.ancestors().find(|folder| folder.join("deps").is_dir()).expect("it is in a target folder").to_owned()
}

/// The `cabinet` executable.
pub fn executable() -> PathBuf {
    let path = built().join(format!("cabinet{EXE_SUFFIX}"));
    assert!(path.is_file(), "{} is missing: run `cargo build` first, as scripts/test does", path.display());
    path
}

/// The file name of the library that a manifest calls `name`.
pub fn library_name(name: &str) -> String {
    format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")
}

/// The built library that a manifest calls `name`, from `CABINET_LIBRARIES` or else [`built`].
pub fn library(name: &str) -> PathBuf {
    let named = std::env::var_os("CABINET_LIBRARIES").unwrap_or_default();
    let mut paths = std::env::split_paths(&named).chain([built()]).map(|folder| folder.join(library_name(name)));
    paths.find(|path| path.is_file()).unwrap_or_else(|| panic!("{name} is not built: run `cargo build` first"))
}

/// Copies a folder and all that it holds.
pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    /// Its exit code; `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Runs a command to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// Its output, which it must have ended well with.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// That output as JSON.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// What it said on stderr, having failed without a crash.
    #[track_caller]
    pub fn failure(self) -> String {
        assert_eq!(self.code, Some(1), "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}

/// Asserts that `text` holds each of `parts`.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// A scratch folder, with a home folder in it whose name has a space, an accent and a Chinese letter.
/// Native mods are accepted there, and the language is English.
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        let sandbox = Self(TempDir::with_prefix("cabinet-test-").unwrap());
        let mut settings = Settings::default();
        (settings.native_code_accepted, settings.language) = (true, "en".to_owned());
        settings.save(&sandbox.home()).unwrap();
        sandbox
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self::default()
    }

    /// A path in the scratch folder, where commands also run. It has the system's own separators.
    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(relative).components().collect()
    }

    pub fn home(&self) -> Home {
        Home::at(self.path("José 的 home"))
    }

    /// Writes a file in the scratch folder, or at an absolute path.
    pub fn write(&self, relative: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// The executable, set to use this home.
    pub fn command(&self) -> Command {
        let mut command = Command::new(executable());
        command.current_dir(self.0.path()).env("CABINET_HOME", self.home().root());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        Ran::of(self.command().args(arguments))
    }

    /// Runs `cabinet sim GAME --json` with a script and further arguments.
    pub fn sim(&self, game: &str, script: &str, arguments: &[&str]) -> Ran {
        self.write("script.txt", script);
        self.run(&[&["sim", game, "--json", "--script", "script.txt"], arguments].concat())
    }

    /// Puts a data-only mod with one content file among the player's, and returns its folder.
    pub fn data_mod(&self, id: &str, game: &str, content: &str) -> PathBuf {
        let folder = self.home().mods().join(id);
        let manifest = format!(
            "id = \"{id}\"\nname = \"{id}\"\nversion = \"1.0.0\"\nkind = \"mod\"\nsdk = \"1\"\ngames = [\"{game}\"]\n"
        );
        self.write(folder.join("plugin.toml"), manifest);
        self.write(folder.join("content/content.toml"), content);
        folder
    }

    /// Copies a plugin of the project, such as `tests/fixtures/faulty`, and its library among the player's, and
    /// returns its folder.
    pub fn add(&self, plugin: &str) -> PathBuf {
        let source = cabinet_registry::Plugin::read(project().join(plugin)).unwrap();
        let folder = self.home().mods().join(source.id());
        copy_folder(&source.folder, &folder);
        fs::remove_file(folder.join("Cargo.toml")).ok();
        if let Some(name) = &source.manifest.library {
            fs::copy(library(name), folder.join(library_name(name))).unwrap();
        }
        folder
    }

    /// Switches a mod on or off for every game.
    pub fn switch(&self, id: &str, on: bool) {
        self.run(&[if on { "enable" } else { "disable" }, id]).ok();
    }

    /// Installs the fixture game, and returns its folder.
    pub fn add_range(&self) -> PathBuf {
        self.add("tests/fixtures/range")
    }

    /// The damage of the fixture game's gun with the mods that are on, and the hash of a run with them.
    pub fn shoot(&self) -> (f64, Value) {
        let result = self.sim("range", "shoot\nwait 30", &[]).json();
        (result["report"]["last_damage"].as_f64().unwrap(), result["state_hash"].clone())
    }

    /// Every file in the home folder with its bytes, but for logs, locks and the cache.
    pub fn home_files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut files, mut open) = (BTreeMap::new(), vec![self.home().root().to_owned()]);
        while let Some(path) = open.pop() {
            if path.is_dir() && !path.ends_with("logs") && !path.ends_with("cache") {
                open.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            } else if path.is_file() && !path.to_string_lossy().ends_with("lock") {
                files.insert(path.clone(), fs::read(path).unwrap());
            }
        }
        files
    }

    /// The launch options for a new run of a game, from seed 1.
    pub fn new_run(&self, game: &str) -> LaunchOptions {
        LaunchOptions { start_at: StartAt::New(Some(1)), ..self.options(game) }
    }

    /// The launch options for a game's saved run.
    pub fn saved_run(&self, game: &str) -> LaunchOptions {
        LaunchOptions { start_at: StartAt::Continue, ..self.options(game) }
    }

    /// The launch options that the launcher would make for a game, to drive it from the test's own process.
    pub fn options(&self, game: &str) -> LaunchOptions {
        let (settings, _) = Settings::load(&self.home());
        let plugin_set = PluginList::scan(&self.home(), &settings).plugin_set(game);
        // Tests share a slow machine, where a sound plugin can stall for seconds.
        let runner = RunnerOptions { executable: executable(), watchdog: Some(Duration::from_secs(60)) };
        LaunchOptions { runner, ..LaunchOptions::new(&self.home(), &settings, plugin_set.unwrap()) }
    }
}
