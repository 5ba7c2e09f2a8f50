//! `cabinet new`.

use super::example::Example;
use crate::terminal;
use anyhow::{Context, Result, bail};
use cabinet_registry::{FileError, is_plugin_id};
use cabinet_runtime::executable_folder;
use clap::{ValueEnum, ValueHint};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};
use toml::{Table, Value};

type Embedded = &'static [(&'static str, &'static [u8])];

/// Relative paths, and what to write there.
type Files = BTreeMap<String, Vec<u8>>;

static TEMPLATES: Embedded = include!(concat!(env!("OUT_DIR"), "/templates.rs"));
static SDK: Embedded = include!(concat!(env!("OUT_DIR"), "/sdk.rs"));
const CARGO_CONFIG: &str = include_str!("../../../.cargo/config.toml");
/// Cabinet's source, which the download has beside the executable. A plugin's workflow builds its `cabinet` from it.
const SOURCE: &str = "cabinet-source.tar.gz";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// What to make
    kind: Kind,
    /// A new or empty folder; its name becomes the plugin's id
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
    /// The plugin's id, if the folder's name will not do
    #[arg(long)]
    id: Option<String>,
    /// Start from an example mod or a recipe, with its source; an unknown name lists them
    #[arg(long, value_name = "EXAMPLE")]
    from: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    /// A small whole game, in Rust
    Game,
    /// A mod with a weapon that has its own behaviour, in Rust
    Mod,
    /// A mod of content files alone, with nothing to compile
    DataMod,
}

impl Kind {
    /// Its folders of `templates/`. A later one's file replaces an earlier one's.
    fn layers(self) -> &'static [&'static str] {
        match self {
            Self::Game => &["plugin", "crate", "game"],
            Self::Mod => &["plugin", "data-mod", "crate", "mod"],
            Self::DataMod => &["plugin", "data-mod"],
        }
    }
}

pub fn run(Args { mut kind, folder, id, from }: Args) -> Result<()> {
    if folder.is_file() || fs::read_dir(&folder).is_ok_and(|mut entries| entries.any(|entry| !is_git(entry))) {
        bail!(FileError::new(&folder, "it already exists and is not empty", "Name a new or empty folder."));
    }
    let id = id.map_or_else(|| id_for(&folder), Ok)?;
    if !is_plugin_id(&id) {
        bail!(
            "`{id}` cannot be an id. Give --id, with lower-case letters, digits and hyphens, starting with a letter."
        );
    }
    if kind == Kind::Game && from.is_some() {
        bail!("the examples are mods. Run `cabinet new mod` with --from, or leave that out.");
    }
    let example = from.as_deref().map(Example::find).transpose()?;
    if let Some(example) = &example {
        kind = if example.has_code() { Kind::Mod } else { Kind::DataMod };
    }
    let mut files = templates(kind, &id);
    if let Some(example) = &example {
        replace_with_example(&mut files, example, &id)?;
    }
    if kind != Kind::DataMod {
        add_sdk(&mut files, &id)?;
    }
    if let Some(source) = executable_folder().map(|it| it.join(SOURCE)).filter(|it| it.exists()) {
        files.insert(format!(".github/{SOURCE}"), fs::read(&source).map_err(|error| FileError::io(&source, &error))?);
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        let created = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::File::create_new(&path));
        let written = created.and_then(|mut file| file.write_all(&bytes));
        written.map_err(|error| FileError::io(&path, &error))?;
    }
    terminal::print(format!("Wrote {id} to {}. In that folder:", folder.display()))?;
    if kind == Kind::DataMod {
        terminal::print("  cabinet check .\n  cabinet install . --link")?;
    } else {
        terminal::print("  cargo build\n  cargo test\n  cabinet check .\n  cabinet install . --link")?;
    }
    Ok(())
}

fn is_git(entry: std::io::Result<fs::DirEntry>) -> bool {
    entry.is_ok_and(|entry| entry.file_name() == ".git")
}

fn id_for(folder: &Path) -> Result<String> {
    let folder = folder.canonicalize().or_else(|_| std::path::absolute(folder))?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    Ok(name.split([' ', '_', '-', '.']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-"))
}

/// An id as words.
fn title_for(id: &str) -> String {
    let capitalise =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    id.split('-').map(capitalise).collect::<Vec<String>>().join(" ")
}

fn templates(kind: Kind, id: &str) -> Files {
    let (mut files, title) = (Files::new(), title_for(id));
    for layer in kind.layers() {
        for (path, bytes) in TEMPLATES {
            let Some(name) = path.strip_prefix(&format!("templates/{layer}/")) else { continue };
            let text = String::from_utf8_lossy(bytes).replace("@id@", id).replace("@name@", &title);
            let text = text.replace("@library@", &id.replace('-', "_"));
            // The ending keeps cargo and git from acting on a template.
            files.insert(name.trim_end_matches(".in").to_owned(), text.into_bytes());
        }
    }
    files
}

/// Keeps what a template has for cargo, git and the reader, around an example's own files.
fn replace_with_example(files: &mut Files, example: &Example, id: &str) -> Result<()> {
    files.retain(|name, _| name.starts_with('.') || name == "Cargo.toml" || name.ends_with(".md"));
    if let Some(manifest) = files.get_mut("Cargo.toml") {
        let workspace = SDK.iter().find(|(name, _)| *name == "Cargo.toml").context("no workspace")?.1;
        let text = str::from_utf8(manifest)?;
        let more = example.dependencies(str::from_utf8(workspace)?)?;
        let is_new = |line: &&str| text.lines().all(|old| old.split(' ').next() != line.split(' ').next());
        let more: String = more.split_inclusive('\n').filter(is_new).collect();
        *manifest = text.replacen("[dependencies]\n", &format!("[dependencies]\n{more}"), 1).into_bytes();
    }
    files.extend(example.renamed(id, &title_for(id)));
    Ok(())
}

/// Adds a copy of the SDK, the versions of its dependencies that Cabinet was tested with, and the way to this executable.
fn add_sdk(files: &mut Files, id: &str) -> Result<()> {
    for (name, bytes) in SDK {
        let (name, bytes) = match *name {
            "Cargo.lock" => (name.to_string(), bytes.to_vec()),
            "Cargo.toml" => (format!("cabinet-sdk/{name}"), sdk_workspace(str::from_utf8(bytes)?)?.into_bytes()),
            _ => (format!("cabinet-sdk/{name}"), bytes.to_vec()),
        };
        files.insert(name, bytes);
    }
    if ["cabinet-sdk", "cabinet-ui", "cabinet-harness", "cabinet-registry", "serde", "serde-json"].contains(&id) {
        bail!("`{id}` is the name of a crate that the plugin depends on. Give another with --id.");
    }
    let executable = Value::from(env::current_exe()?.to_string_lossy().as_ref());
    let tests = "# The tests play in this Cabinet, or else in the one on the PATH.";
    let config = format!("{CARGO_CONFIG}\n{tests}\n[env]\nCABINET = {executable}\n");
    files.insert(".cargo/config.toml".to_owned(), config.into_bytes());
    Ok(())
}

/// Our own workspace, cut down to the SDK's crates and what they inherit.
fn sdk_workspace(ours: &str) -> Result<String> {
    let manifests = SDK.iter().filter_map(|(name, bytes)| Some((name.strip_suffix("/Cargo.toml")?, *bytes)));
    let (members, texts): (Vec<&str>, Vec<&[u8]>) = manifests.unzip();
    let texts = String::from_utf8(texts.concat())?;
    let mut workspace: Table = ours.parse::<Table>()?.remove("workspace").context("no workspace")?.try_into()?;
    workspace.retain(|key, _| ["resolver", "package", "dependencies", "lints"].contains(&key));
    workspace.insert("members".to_owned(), members.into());
    if let Some(Value::Table(dependencies)) = workspace.get_mut("dependencies") {
        dependencies.retain(|name, _| texts.lines().any(|line| line.split(['.', ' ']).next() == Some(name)));
    }
    Ok(Table::from_iter([("workspace".to_owned(), workspace.into())]).to_string())
}
