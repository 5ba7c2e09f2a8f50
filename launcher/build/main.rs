//! Compiles into the executable what it must have with no checkout: the SDK's sources, the templates and the
//! examples, for `cabinet new`, and for `cargo install` the bundled plugins; and on Windows, its icon.

mod bundle;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Names, with `/` between folders, and where each file is.
type Files = Vec<(String, PathBuf)>;

fn main() -> Result<()> {
    let launcher = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = launcher.parent().ok_or("the launcher is not in a workspace")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);

    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        let icon = root.join("packaging/cabinet.ico");
        println!("cargo::rerun-if-changed={}", icon.display());
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(&icon.to_string_lossy()).set("FileDescription", "Cabinet").set("ProductName", "Cabinet");
        resource.compile()?;
    }

    let mut sdk = Files::new();
    for member in ["sdk", "sdk/harness", "sdk/registry", "sdk/ui"] {
        for part in ["Cargo.toml", "src"] {
            collect(&root.join(member).join(part), &format!("{member}/{part}"), &mut sdk)?;
        }
    }
    for name in ["Cargo.toml", "Cargo.lock", "LICENSE-MIT", "LICENSE-APACHE"] {
        collect(&root.join(name), name, &mut sdk)?;
    }
    fs::write(out.join("sdk.rs"), table(&sdk))?;

    let mut templates = Files::new();
    collect(&launcher.join("templates"), "templates", &mut templates)?;
    fs::write(out.join("templates.rs"), table(&templates))?;

    fs::write(out.join("examples.rs"), table(&examples(root)?))?;

    let bundled = if bundle::is_wanted(root) { bundle::build(root, &out)? } else { Files::new() };
    let (fingerprint, files) = (bundle::fingerprint(&bundled)?, table(&bundled));
    fs::write(
        out.join("bundled.rs"),
        format!("cabinet_runtime::Embedded {{ fingerprint: {fingerprint:?}, files: {files} }}"),
    )?;
    Ok(())
}

/// The files of each mod in `mods/` and `cookbook/`, under the name of its folder.
fn examples(root: &Path) -> Result<Files> {
    let mut files = Files::new();
    for group in ["mods", "cookbook"].map(|group| root.join(group)).iter().filter(|group| group.is_dir()) {
        println!("cargo::rerun-if-changed={}", group.display());
        for example in children(group)?.iter().filter(|name| group.join(name).join("plugin.toml").is_file()) {
            // A copy is someone else's mod, so it gets nothing of the example's page.
            let is_page = |name: &str| name.ends_with(".md") || ["icon.png", "pictures"].contains(&name);
            let is_own = |name: &&String| {
                !(name.starts_with('.') || is_page(name) || ["target", "Cargo.lock"].contains(&name.as_str()))
            };
            for name in children(&group.join(example))?.iter().filter(is_own) {
                collect(&group.join(example).join(name), &format!("{example}/{name}"), &mut files)?;
            }
        }
    }
    Ok(files)
}

/// Adds the file at `path`, or every file under it, and has cargo watch it.
fn collect(path: &Path, name: &str, files: &mut Files) -> Result<()> {
    println!("cargo::rerun-if-changed={}", path.display());
    if !path.is_dir() {
        files.push((name.to_owned(), path.to_owned()));
        return Ok(());
    }
    children(path)?.iter().try_for_each(|child| collect(&path.join(child), &format!("{name}/{child}"), files))
}

fn children(folder: &Path) -> Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn table(files: &Files) -> String {
    let rows: String = files.iter().map(|(name, path)| format!("({name:?}, include_bytes!({path:?})),\n")).collect();
    format!("&[\n{rows}]")
}
