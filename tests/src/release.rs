//! An earlier release, as `scripts/test-release` builds it from git history.

use crate::{Ran, Sandbox, copy_folder, project};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Its sources, and its executable and libraries, built without the window.
pub struct Release(PathBuf);

impl Release {
    /// Release 1.0.
    pub fn find() -> Self {
        Self::numbered("1.0")
    }

    /// The one of this version, in the folder that `CABINET_RELEASE` names.
    pub fn numbered(version: &str) -> Self {
        let named = env::var_os("CABINET_RELEASE").expect("CABINET_RELEASE is not set: run scripts/test-release");
        let release = Self(Path::new(&named).join(format!("release-{version}")));
        assert!(release.built().is_dir(), "{} has no build", release.0.display());
        release
    }

    /// Copies those of its plugins' crates, such as `mods/demolition`, to a workspace in `root` that has today's SDK.
    pub fn copy_onto_todays_sdk(&self, crates: &[String], root: &Path) {
        crates.iter().for_each(|folder| copy_folder(&self.source(folder), &root.join(folder)));
        fs::copy(self.source("Cargo.lock"), root.join("Cargo.lock")).unwrap();
        let mut manifest: toml::Table = fs::read_to_string(self.source("Cargo.toml")).unwrap().parse().unwrap();
        let workspace = manifest["workspace"].as_table_mut().unwrap();
        workspace.insert("members".into(), crates.to_vec().into());
        workspace.remove("default-members");
        let dependencies = workspace["dependencies"].as_table_mut().unwrap().iter_mut();
        for path in dependencies.filter_map(|(_, dependency)| dependency.get_mut("path")) {
            *path = project().join(path.as_str().unwrap()).to_str().unwrap().into();
        }
        fs::write(root.join("Cargo.toml"), manifest.to_string()).unwrap();
    }

    /// A path in its sources, such as `mods/demolition`.
    pub fn source(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.join(relative)
    }

    /// The folder of its executable and libraries.
    pub fn built(&self) -> PathBuf {
        self.source("target/debug")
    }

    /// Its executable, with its own games and mods, set to use a sandbox's home.
    pub fn command(&self, sandbox: &Sandbox) -> Command {
        let mut command = Command::new(self.built().join(format!("cabinet{EXE_SUFFIX}")));
        command.current_dir(sandbox.path("")).env("CABINET_HOME", sandbox.home().root());
        command.env("CABINET_BUNDLED", env::join_paths([self.source("plugins"), self.source("mods")]).unwrap());
        command.env_remove("CABINET_LIBRARIES");
        command
    }

    /// Asserts that `sim` with these arguments plays as many ticks, to the same end, in its own host with the home `old`
    /// and in today's with the home `new`.
    pub fn assert_plays_alike(&self, [old, new]: [&Sandbox; 2], ticks: u32, arguments: &[&str]) {
        let [theirs, ours] = [self.command(old), new.command()].map(|mut cabinet| {
            cabinet.arg("sim").args(arguments).args([
                "--watchdog=120",
                "--json",
                "--bot",
                "--ticks",
                &ticks.to_string(),
            ]);
            Ran::of(&mut cabinet).json()
        });
        assert_eq!(theirs["ticks"], ticks, "{arguments:?}");
        for key in ["ticks", "outcome", "report", "state_hash"] {
            assert_eq!(ours[key], theirs[key], "{arguments:?}");
        }
    }

    /// Has today's executable install one of its plugins, such as `mods/demolition`, in place of the bundled one.
    pub fn install(&self, cabinet: impl Fn() -> Command, plugin: &str) {
        self.install_from(cabinet, plugin, &self.built());
    }

    /// Likewise, with the library from another folder.
    pub fn install_from(&self, cabinet: impl Fn() -> Command, plugin: &str, libraries: &Path) {
        let folder = self.source(plugin);
        Ran::of(cabinet().args(["install", "--yes"]).arg(&folder).env("CABINET_LIBRARIES", libraries)).ok();
        let (listed, id) = (Ran::of(cabinet().args(["list", "--json"])).json(), folder.file_name().unwrap().to_str());
        let mut in_use = listed.as_array().unwrap().iter().filter(|it| it["id"].as_str() == id && it["status"] == "ok");
        assert!(in_use.next().is_some_and(|it| it["bundled"] == false) && in_use.next().is_none(), "{listed:#}");
    }
}
