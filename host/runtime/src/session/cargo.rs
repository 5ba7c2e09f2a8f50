//! Rebuilds one plugin.

use crate::platform::hide_console;
use cabinet_registry::Plugin;
use serde::Deserialize;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The line of cargo's JSON output about one crate that it built, or found fresh.
#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    filenames: Vec<PathBuf>,
}

/// Builds a plugin, and returns its library. The error is what the compiler said.
pub(super) fn build(plugin: &Plugin) -> Result<PathBuf, String> {
    let folder =
        dunce::canonicalize(&plugin.folder).map_err(|error| format!("{}: {error}", plugin.folder.display()))?;
    // Building one member of a workspace alone can change its dependencies' features, and so compile them all again.
    let workspace = folder.ancestors().find(|above| is_workspace(above)).filter(|root| *root != folder);
    let release = plugin.library.iter().any(|library| library.parent().is_some_and(|it| it.ends_with("release")));
    for root in workspace.into_iter().chain([folder.as_path()]) {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.args(["build", "--lib", "--quiet", "--color=never", "--message-format=json-render-diagnostics"]);
        cargo.args(release.then_some("--release")).current_dir(root).stdin(Stdio::null());
        let output = hide_console(&mut cargo)
            .output()
            .map_err(|error| format!("cargo cannot be started: {error}. Install Rust."))?;
        if !output.status.success() {
            return Err(errors_first(&String::from_utf8_lossy(&output.stderr)));
        }
        let artifacts = output.stdout.split(|byte| *byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok());
        let is_this = |it: &Artifact| {
            it.manifest_path.parent().is_some_and(|at| dunce::canonicalize(at).is_ok_and(|at| at == folder))
        };
        let mut files = artifacts.filter(is_this).flat_map(|artifact| artifact.filenames);
        if let Some(library) = files.find(|file| file.extension().is_some_and(|end| end == env::consts::DLL_EXTENSION))
        {
            return Ok(library);
        }
    }
    Err(format!(
        "{}: it builds no library. Add `crate-type = [\"cdylib\"]` under [lib].",
        folder.join("Cargo.toml").display()
    ))
}

fn is_workspace(folder: &Path) -> bool {
    let manifest = std::fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    manifest.parse::<toml::Table>().is_ok_and(|manifest| manifest.contains_key("workspace"))
}

/// Drops the warnings, which would push the errors off the screen.
fn errors_first(output: &str) -> String {
    let messages =
        output.split("\n\n").filter(|message| !message.starts_with("warning") || message.contains("\nerror"));
    messages.collect::<Vec<_>>().join("\n\n").trim().to_owned()
}
