//! Files as the first release wrote them. They must open in every later one, so neither they nor these values change.

use cabinet_registry::{Plugin, PluginKind};
use cabinet_runtime::{Quality, RecentRun, Recording, Save, Settings};
use cabinet_tests::{GAMES, Sandbox, SessionDriver, assert_says, copy_folder, project};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

fn sample(name: &str) -> PathBuf {
    project().join("tests/samples/v1").join(name)
}

/// What each game reported when its save and its recording were made.
fn expected(game: &str) -> Value {
    serde_json::from_str::<Value>(&fs::read_to_string(sample("expected.json")).unwrap()).unwrap()[game].clone()
}

/// Each folder's saves and recordings: one of each for every game, played with no mod in the first and with mods in the other.
const FOLDERS: [&str; 2] = ["v1", "release-1.0"];

/// The samples that no longer play as they did, the first checkpoint at which a recording differs, and the change of
/// rules behind it. Every other sample must match bit for bit.
const CHANGED_RULES: &[(&str, Option<usize>, &str)] = &[
    ("v1/gurps-arena.replay", Some(1), "before 1.0, parries and Wait were mended and the computer weighs risk anew"),
    ("v1/merge-td.cabinet", None, MERGE_TD_1_1),
    ("v1/merge-td.replay", Some(1), MERGE_TD_1_1),
    ("release-1.0/merge-td.cabinet", None, MERGE_TD_1_1),
    ("release-1.0/merge-td.replay", Some(1), MERGE_TD_1_1),
    ("v1/survivors.cabinet", None, ZOMBIES_FAN_OUT),
    ("v1/survivors.replay", Some(2), ZOMBIES_FAN_OUT),
    ("release-1.0/survivors.cabinet", None, ZOMBIES_FAN_OUT),
    ("release-1.0/survivors.replay", Some(2), ZOMBIES_FAN_OUT),
];
const ZOMBIES_FAN_OUT: &str = "zombies fan out and weave, where they filed down one line";
const MERGE_TD_1_1: &str =
    "towers support each other, each wave has its own random numbers, and saves are of version 2";

/// A save or a recording, with what its release reported on opening it.
pub struct SampleRun {
    pub name: String,
    pub path: PathBuf,
    pub released: Value,
}

impl SampleRun {
    pub fn new(folder: &str, file: &str) -> Self {
        let (samples, name) = (project().join("tests/samples"), format!("{folder}/{file}"));
        let verdicts = samples.join(if folder == "v1" { "release-1.0" } else { folder }).join("verdicts.json");
        let verdicts: Value = serde_json::from_slice(&fs::read(verdicts).unwrap()).unwrap();
        Self { path: samples.join(&name), released: verdicts[&name].clone(), name }
    }

    pub fn change(&self) -> Option<(Option<usize>, &'static str)> {
        CHANGED_RULES.iter().find(|(name, ..)| *name == self.name).map(|&(_, checkpoint, rule)| (checkpoint, rule))
    }

    /// Asserts that a verdict tells of the recorded state. Changed rules may save it in other bytes.
    pub fn assert_state(&self, found: &Value, released: &Value) {
        for key in ["ticks", "outcome", "report"] {
            assert_keeps(&found[key], &released[key], &format!("{} {key}", self.name));
        }
        if self.change().is_none() {
            assert_eq!(found["state_hash"], released["state_hash"], "{}", self.name);
        }
    }
}

/// Asserts that two values are equal, but for keys that `found` has gained.
fn assert_keeps(found: &Value, released: &Value, place: &str) {
    match (found, released) {
        (Value::Object(found), Value::Object(released)) => {
            for (key, released) in released {
                let found = found.get(key).unwrap_or_else(|| panic!("{place}.{key} is gone"));
                assert_keeps(found, released, &format!("{place}.{key}"));
            }
        }
        (Value::Array(found), Value::Array(released)) if found.len() == released.len() => {
            found.iter().zip(released).for_each(|(found, released)| assert_keeps(found, released, place));
        }
        _ => assert_eq!(found, released, "{place}"),
    }
}

#[test]
fn every_games_save_continues_with_its_profile() {
    for (folder, game) in FOLDERS.into_iter().flat_map(|folder| GAMES.map(|game| (folder, game))) {
        let (sandbox, run) = (Sandbox::new(), SampleRun::new(folder, &format!("{game}.cabinet")));
        let path = sandbox.write(sandbox.home().game(game).join("save.cabinet"), fs::read(&run.path).unwrap());
        let before = Save::read(&path).unwrap();
        assert!(before.summary.record.is_some(), "{}: the sample has no profile to lose", run.name);
        let mods = &before.run.as_ref().unwrap().plugins[1..];
        assert_eq!(mods.is_empty(), folder == "v1");
        mods.iter().for_each(|plugin| sandbox.switch(&plugin.id, true));

        // Playing on shows the state that no report does.
        let later = sandbox.run(&["sim", game, "--continue", "--ticks", "300", "--json", "--watchdog=120"]).json();
        let (same, change) = (later["state_hash"] == run.released["played_on"], run.change());
        assert_eq!(same, change.is_none(), "{} plays on as it did, unless a change is stated: {change:?}", run.name);

        let mut driver = SessionDriver::open(sandbox.saved_run(game));
        let result = driver.result();
        if folder == "v1" {
            assert_eq!(json!([result.ticks, result.report["round"]]), expected(game)["save"], "{game}");
        }
        run.assert_state(&json!(result), &run.released["opened"]);
        driver.play(5, None);
        assert_eq!(driver.notices(), [], "{}", run.name);
        let modes: Vec<String> =
            driver.state().modes.into_iter().filter(|it| it.chosen && !it.id.is_empty()).map(|it| it.id).collect();
        assert_eq!(!modes.is_empty(), mods.iter().any(|plugin| plugin.id == "midnight"), "{}", run.name);
        drop(driver);
        let after = Save::read(&Save::path_in(&sandbox.home(), game, &modes)).unwrap().summary;
        assert_eq!((after.record, after.run), (before.summary.record, before.summary.run), "{}", run.name);
    }
}

#[test]
fn every_games_recording_matches_or_differs_for_a_stated_change_and_ends_in_the_recorded_state() {
    let sandbox = Sandbox::new();
    for (folder, game) in FOLDERS.into_iter().flat_map(|folder| GAMES.map(|game| (folder, game))) {
        let run = SampleRun::new(folder, &format!("{game}.replay"));
        let recording = Recording::read(&run.path).unwrap();
        assert_eq!((recording.label.seed, recording.plugins().len() == 1), (Some(1), folder == "v1"));
        let ran = sandbox.run(&["replay", "--json", "--watchdog=120", run.path.to_str().unwrap()]);
        let result: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{game}: {}", ran.stderr));
        if folder == "v1" {
            assert_eq!(json!([result["ticks"], result["report"]["round"]]), expected(game)["replay"], "{game}");
        }
        run.assert_state(&result, &run.released);
        match run.change() {
            None => assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""), "{}", run.name),
            Some((checkpoint, rule)) => {
                assert_eq!(ran.code, Some(1), "{} should differ: {rule}", run.name);
                let place = format!("first differs at checkpoint {},", checkpoint.unwrap());
                assert_says(&ran.stderr, &[&place, &format!("Changed since: {game}")]);
            }
        }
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
    assert_eq!(json!(settings.values("survivors", &survivors)["fov"]), 90.0);
    assert_eq!(settings.switched("hand-cannon", "survivors"), Some(true));
}

#[test]
fn a_home_of_release_1_0_is_the_default_modpack_and_other_modpacks_leave_it_as_it_is() {
    let sandbox = Sandbox::new();
    let home = sandbox.home();
    copy_folder(&sample("hand-cannon"), &home.mods().join("hand-cannon"));
    let mut settings = fs::read_to_string(sample("settings.toml")).unwrap().replace("pt-BR", "en");
    let saves = GAMES.map(|game| {
        let run = SampleRun::new("release-1.0", &format!("{game}.cabinet"));
        sandbox.write(home.game(game).join("save.cabinet"), fs::read(&run.path).unwrap());
        let replay = SampleRun::new("release-1.0", &format!("{game}.replay")).path;
        sandbox.write(home.game(game).join("replays/run-1.replay"), fs::read(replay).unwrap());
        Save::read(&run.path).unwrap()
    });
    let played_with = |save: &Save| -> Vec<String> {
        save.run.iter().flat_map(|run| &run.plugins[1..]).map(|it| it.id.clone()).collect()
    };
    for id in BTreeSet::from_iter(saves.iter().flat_map(played_with)) {
        settings += &format!("\n[plugins.{id}]\nenabled = true\n");
    }
    sandbox.write(home.root().join("settings.toml"), settings);
    let listed = || sandbox.run(&["modpack", "list", "--json"]).json().as_array().unwrap().clone();
    let before = listed();

    for (game, save) in GAMES.iter().zip(&saves) {
        let default = before.iter().find(|it| it["game"] == *game && it["name"] == "default").unwrap();
        assert_eq!(default["in_use"], true);
        let is_on = |id: &String| default["mods"].as_array().unwrap().iter().any(|it| it["id"] == *id);
        assert!(
            played_with(save).iter().all(is_on) && is_on(&"hand-cannon".to_owned()) == (*game == "survivors"),
            "{default}"
        );

        sandbox.run(&["modpack", "use", game, "Without mods"]).ok();
        assert_says(&sandbox.run(&["sim", game, "--continue"]).failure(), &["has no saved run"]);
        SessionDriver::open(sandbox.new_run(game)).play(2, None);
        sandbox.run(&["modpack", "use", game, "default"]).ok();
        assert_eq!(Save::peek(&home, game).as_ref(), Some(save));
        assert!(RecentRun::list(&home, game).iter().any(|run| run.modpack == "default" && !run.mods.is_empty()));
    }
    assert_eq!(listed(), before);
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
