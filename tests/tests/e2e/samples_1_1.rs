//! A file of each format that release 1.1 added or changed. Neither they nor these values change.

use crate::samples::SampleRun;
use cabinet_runtime::{Invite, Recording, Save, Settings, Sound};
use cabinet_tests::{Sandbox, assert_says, project};
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::read_to_string;

/// The game, mod and mode of each run. Two bots played it together.
const RUNS: [(&str, &str, &[&str]); 3] = [
    ("survivors", "demolition", &["siege:siege"]),
    ("merge-td", "dragonfire", &[]),
    ("gurps-arena", "gladiators", &[]),
];

fn sample(name: &str) -> String {
    project().join("tests/samples/release-1.1").join(name).to_str().unwrap().to_owned()
}

#[test]
fn every_games_shared_save_opens_and_plays_on() {
    for (game, id, modes) in RUNS {
        let (sandbox, run) = (Sandbox::new(), SampleRun::new("release-1.1", &format!("{game}.cabinet")));
        let modes: Vec<String> = modes.iter().map(ToString::to_string).collect();
        sandbox.write(Save::path_in(&sandbox.home(), game, &modes), fs::read(&run.path).unwrap());
        sandbox.switch(id, true);
        let mode = modes.first().map_or("base", String::as_str);
        let after = |ticks| {
            let ran =
                sandbox.run(&["sim", game, "--continue", "--mode", mode, "--ticks", ticks, "--json", "--watchdog=120"]);
            assert_eq!(ran.stderr, "", "{}", run.name);
            ran.json()
        };
        run.assert_state(&after("0"), &run.released["opened"]);
        assert_eq!(after("300")["state_hash"] == run.released["played_on"], run.change().is_none(), "{}", run.name);
    }
}

#[test]
fn every_games_shared_recording_ends_in_the_recorded_state() {
    let sandbox = Sandbox::new();
    for (game, id, _) in RUNS {
        let run = SampleRun::new("release-1.1", &format!("{game}.replay"));
        assert!(Recording::read(&run.path).unwrap().plugins().iter().any(|plugin| plugin.id == id));
        let ran = sandbox.run(&["replay", "--json", "--watchdog=120", run.path.to_str().unwrap()]);
        assert_eq!(ran.code == Some(0), run.change().is_none(), "{}: {}", run.name, ran.stderr);
        run.assert_state(&serde_json::from_str(&ran.stdout).unwrap(), &run.released);
    }
}

#[test]
fn a_modpack_takes_its_mod_from_an_index_and_the_mods_content_holds() {
    let sandbox = Sandbox::new();
    let entry = |id: &str, mode: &str| -> Value {
        let content = sandbox.run(&["content", "survivors", "--json", "--mode", mode]).json();
        content.as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap()["stats"].clone()
    };
    let number = |id, mode, stat: &str| entry(id, mode)[stat].as_f64().unwrap();
    let (damage, speed) = (number("survivors:pistol", "base", "damage"), number("survivors:zombie", "base", "speed"));

    sandbox.run(&["source", "add", &sample("source")]).ok();
    sandbox.run(&["modpack", "import", &sample("winter.modpack")]).ok();
    let listed = sandbox.run(&["modpack", "list", "survivors", "--json"]).json();
    let in_use = listed.as_array().unwrap().iter().find(|modpack| modpack["in_use"] == true).unwrap();
    let ids: Vec<_> = in_use["mods"].as_array().unwrap().iter().map(|it| &it["id"]).collect();
    assert_eq!(json!([in_use["name"], ids]), json!(["Winter", ["minimap", "winter"]]));
    assert_says(&fs::read_to_string(sandbox.home().root().join("settings.toml")).unwrap(), &["frost = 2.0"]);

    assert_eq!(number("survivors:pistol", "base", "damage"), damage + 5.0);
    assert_eq!(["base", "blizzard"].map(|mode| number("survivors:zombie", mode, "speed")), [speed, speed / 2.0]);
    assert_eq!([number("winter:icicle", "base", "damage"), number("winter:wall", "base", "width")], [40.0, 3.0]);
}

#[test]
fn a_score_plays_for_its_four_bars() {
    let mut zip = zip::ZipArchive::new(File::open(sample("source/winter-1.0.0.zip")).unwrap()).unwrap();
    let sound = Sound::decode(read_to_string(zip.by_name("music/frost.score").unwrap()).unwrap().as_bytes()).unwrap();
    // Sixteen beats at 120 a minute, and then its last notes die away.
    assert!((8..12).contains(&(sound.samples.len() / sound.channels / sound.rate as usize)));
    assert!(sound.samples.iter().any(|sample| sample.unsigned_abs() > 1000));
}

#[test]
fn settings_keep_their_modpacks_sources_and_network() {
    let sandbox = Sandbox::new();
    let path = sandbox.home().root().join("settings.toml");
    fs::copy(sample("settings.toml"), &path).unwrap();
    let (settings, fault) = Settings::load(&sandbox.home());
    assert_eq!((fault, &settings.sources[..]), (None, &["mods-of-friends".to_owned()][..]));
    let network = &settings.network;
    assert_eq!((&*network.name, &*network.relay), ("Host", "http://127.0.0.1:3340"));
    assert_eq!(network.listen, "127.0.0.1:4810".parse().ok());

    let file = sandbox.path("winter.modpack");
    sandbox.run(&["modpack", "export", "survivors", "Winter", file.to_str().unwrap()]).ok();
    let exported: toml::Table = fs::read_to_string(file).unwrap().parse().unwrap();
    let [first, second] = [0, 1].map(|place| json!(exported["mod"][place]));
    assert_eq!(
        json!([first["id"], first["settings"]["size"], second["id"]]),
        json!(["minimap", 200.0, "damage-numbers"])
    );
}

#[test]
fn an_invite_names_its_host() {
    let text = fs::read_to_string(sample("invite.txt")).unwrap();
    let invite: Invite = text.parse().unwrap();
    assert_eq!((&invite.addresses[..], &invite.relay), (&["127.0.0.1:49943".parse().unwrap()][..], &None));
    assert!(invite.secret.is_some());
}

#[test]
fn an_encounter_has_its_fighters_and_their_wounds() {
    let sandbox = Sandbox::new();
    let text = fs::read(sample("ford.encounter")).unwrap();
    sandbox.write(sandbox.home().game("gurps-arena").join("documents/ford.encounter"), text);
    let odds = |teams: &[&str]| {
        let fixed = ["--watchdog=120", "tool", "gurps-arena", "odds", "--fights", "40", "--json"];
        sandbox.run(&[&fixed, teams].concat()).json()["teams"].take()
    };
    let (wounded, whole) = (odds(&["--encounter", "The ford"]), odds(&["brenna", "foe-bandit@brute,foe-bandit@brute"]));
    assert_eq!(json!([wounded[0]["names"], wounded[1]["names"]]), json!([["Brenna Oakhollow"], ["Bandit", "Bandit"]]));
    assert!(wounded[0]["wins"].as_u64() < whole[0]["wins"].as_u64(), "{wounded}\n{whole}");
}

#[test]
fn a_challenge_of_merge_td_is_won_by_its_replay() {
    let verdict = Sandbox::new().run(&["--watchdog=120", "tool", "merge-td", "verify", &sample("two-bends.zip")]).ok();
    assert_says(&verdict, &["Beatable"]);
}
