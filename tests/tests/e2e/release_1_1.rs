//! The real release 1.1 against today's host and SDK. `scripts/test-release` builds it, and runs these.

use cabinet_tests::{GAMES, Ran, Release, Sandbox, cargo};
use std::fs;

/// Such as `mods/siege`, for each folder of those groups that has `file`.
fn folders_with(release: &Release, groups: &[&str], file: &str) -> Vec<String> {
    let folders = groups.iter().flat_map(|group| {
        let names = fs::read_dir(release.source(group)).unwrap().map(|entry| entry.unwrap().file_name());
        names.map(move |name| format!("{group}/{}", name.display()))
    });
    folders.filter(|folder| release.source(folder).join(file).is_file()).collect()
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn its_games_and_mods_play_and_draw_in_todays_host_as_in_their_own() {
    let (release, old, new) = (Release::numbered("1.1"), Sandbox::new(), Sandbox::new());
    for folder in folders_with(&release, &["plugins", "mods"], "plugin.toml") {
        release.install(|| new.command(), &folder);
        Ran::of(release.command(&old).args(["enable", folder.split_once('/').unwrap().1])).ok();
    }
    for (game, mode) in GAMES.map(|game| (game, "base")).into_iter().chain([("survivors", "siege")]) {
        // With `--timings`, frames are drawn.
        release.assert_plays_alike([&old, &new], 900, &[game, "--mode", mode, "--timings"]);
    }
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn the_source_of_its_games_mods_and_recipes_compiles() {
    let (release, sandbox) = (Release::numbered("1.1"), Sandbox::new());
    let crates = folders_with(&release, &["plugins", "mods", "cookbook"], "Cargo.toml");
    assert!(crates.contains(&"mods/siege".to_owned()));
    release.copy_onto_todays_sdk(&crates, &sandbox.path("plugins"));
    cargo(&sandbox.path("plugins"), &["check"]).ok();
}
