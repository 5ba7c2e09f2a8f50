//! Files as the first release wrote them. They must open in every later one, so neither they nor these values change.

use cabinet_registry::{Plugin, PluginKind};
use cabinet_runtime::{Quality, Recording, Save, Settings};
use cabinet_tests::{GAMES, Sandbox, Seat, copy_folder, project};
use serde_json::{Value, json};
use std::fs;
use std::path::PathBuf;

fn sample(name: &str) -> PathBuf {
    project().join("tests/samples/v1").join(name)
}

/// What each game reported when its save and its recording were made.
fn expected(game: &str) -> Value {
    serde_json::from_str::<Value>(&fs::read_to_string(sample("expected.json")).unwrap()).unwrap()[game].clone()
}

#[test]
fn every_games_save_continues_with_its_profile() {
    for game in GAMES {
        let (sandbox, expected) = (Sandbox::new(), expected(game));
        let saved = fs::read(sample(&format!("{game}.cabinet"))).unwrap();
        let path = sandbox.write(sandbox.home().game(game).join("save.cabinet"), saved);
        let before = Save::read(&path).unwrap();
        assert!(before.summary.record.is_some(), "{game}: the sample has no profile to lose");

        let mut seat = Seat::open(sandbox.saved_run(game));
        let verdict = seat.verdict();
        assert_eq!(json!([verdict.ticks, verdict.report["round"]]), expected["save"], "{game}");
        seat.play(5, None);
        assert_eq!(seat.notices(), [], "{game}");
        drop(seat);
        assert_eq!(Save::read(&path).unwrap().summary, before.summary, "{game}");
    }
}

#[test]
fn every_games_recording_plays_to_its_end() {
    let sandbox = Sandbox::new();
    for game in GAMES {
        let path = sample(&format!("{game}.replay"));
        assert_eq!(Recording::read(&path).unwrap().label.seed, Some(1));
        // Changed rules may make it differ, which it says on stderr; it must still pick up and reach its end.
        let ran = sandbox.run(&["replay", "--json", path.to_str().unwrap()]);
        let verdict: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{game}: {}", ran.stderr));
        assert_eq!(json!([verdict["ticks"], verdict["report"]["round"]]), expected(game)["replay"], "{game}");
    }
}

#[test]
fn settings_keep_every_value() {
    let sandbox = Sandbox::new();
    fs::copy(sample("settings.toml"), sandbox.home().root().join("settings.toml")).unwrap();
    let (settings, fault) = Settings::load(&sandbox.home());
    assert_eq!(fault, None);
    assert_eq!((settings.language.as_str(), settings.quality, settings.volume.music), ("pt-BR", Quality::High, 0.25));
    let survivors = Plugin::read(project().join("plugins/survivors")).unwrap().manifest;
    let reload = survivors.actions.iter().find(|action| action.id == "reload").unwrap();
    assert_eq!(settings.keys("survivors", reload), ["KeyE"]);
    assert_eq!(json!(settings.values(&survivors)["fov"]), 90.0);
    assert_eq!(settings.switched("hand-cannon", "survivors"), Some(true));
}

#[test]
fn a_manifest_and_its_content_load() {
    let manifest = Plugin::read(sample("hand-cannon")).unwrap().manifest;
    assert_eq!((manifest.kind, manifest.version.to_string().as_str()), (PluginKind::Mod, "1.2.0"));
    let sandbox = Sandbox::new();
    copy_folder(&sample("hand-cannon"), &sandbox.home().mods().join("hand-cannon"));
    let content = sandbox.run(&["content", "survivors", "--json"]).json();
    let magnum = content.as_array().unwrap().iter().find(|entry| entry["id"] == "hand-cannon:magnum").unwrap();
    assert_eq!((&magnum["name"], &magnum["stats"]["damage"]), (&json!("Magnum"), &json!(80)));
}

#[test]
fn a_gurps_sheet_gives_the_same_figures() {
    let path = sample("character.toml");
    let sheet = Sandbox::new().run(&["tool", "gurps-arena", "sheet", path.to_str().unwrap(), "--json"]).json();
    for (key, value) in expected("sheet").as_object().unwrap() {
        assert_eq!(&sheet[key], value, "{key}");
    }
}
