//! Measures Cabinet beside its peers, and prints the tables of `docs/performance.md`. `scripts/bench` builds all
//! that it needs and runs it.

mod frames;
mod library;
mod plain_bevy;
mod process;
mod reload;
mod samples;
mod table;
mod ticks;

use anyhow::Context;
use std::path::{Path, PathBuf};
use table::Table;

type Row = fn(&mut Table) -> anyhow::Result<()>;

const ROWS: [(&str, Row); 11] = [
    ("boundary", ticks::boundary),
    ("lua", ticks::lua),
    ("frame", frames::beside_bevy),
    ("reload-survivors", |table| reload::beside_cargo(table, "survivors")),
    ("reload-merge-td", |table| reload::beside_cargo(table, "merge-td")),
    ("reload-gurps-arena", |table| reload::beside_cargo(table, "gurps-arena")),
    ("scaling", ticks::scaling),
    ("rates", frames::rates),
    ("hitches", frames::hitches),
    ("start", process::start),
    ("footprint", process::footprint),
];

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [command, file, material, screenshot @ ..] = &arguments[..]
        && command == "plain-bevy"
    {
        return plain_bevy::run(file, material == "standard", screenshot.first().map(PathBuf::from));
    }
    let names = ROWS.map(|(name, _)| name);
    if let Some(unknown) = arguments.iter().find(|argument| !names.contains(&argument.as_str())) {
        anyhow::bail!("there is no row `{unknown}`; the rows are {}", names.join(", "));
    }
    let (mut table, mut failures) = (Table::default(), 0);
    for (name, row) in ROWS.iter().filter(|(name, _)| arguments.is_empty() || arguments.iter().any(|it| it == name)) {
        eprintln!("measuring {name}");
        // One row that cannot be measured should not cost the others.
        let measured = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| row(&mut table)));
        if let Err(error) = measured.ok().context("it panicked").and_then(|result| result) {
            eprintln!("{name} failed: {error:#}");
            failures += 1;
        }
    }
    print!("{table}");
    anyhow::ensure!(failures == 0, "{failures} of the rows could not be measured");
    Ok(())
}

/// The repository's root.
fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in tests/bench")
}

/// A file in the folder that this executable, `cabinet` and the games were built into.
fn built(name: &str) -> PathBuf {
    std::env::current_exe().unwrap_or_default().with_file_name(name)
}

/// The executable of the `peers` workspace.
fn peers() -> std::process::Command {
    std::process::Command::new(built("../peers/debug/cabinet-peers"))
}
