//! Games and mods that were built with 1.0 play in today's host, with each other and with today's.

use super::{NATIVE_MODS, SLOW};
use cabinet_tests::{GAMES, Ran, Release, Sandbox, together};
use serde_json::Value;

const DATA_MODS: [&str; 2] = ["high-noon", "ouroboros"];

/// Asserts, for each example mod, something that only its code does. Every mod is left off.
pub fn assert_the_code_of_each_mod_acts(sandbox: &Sandbox) {
    NATIVE_MODS.iter().for_each(|id| sandbox.switch(id, false));
    let play = |id: &str, game: &str, script: &str| -> Value {
        sandbox.switch(id, true);
        // Today's Midnight is a mode, and that of 1.0 is always on.
        let is_mode = id == "midnight" && sandbox.run(&["content", game, SLOW]).ok().contains("mode midnight:");
        let ran = sandbox.sim(game, &script.replace("; ", "\n"), &[SLOW, "--mode", if is_mode { id } else { "base" }]);
        sandbox.switch(id, false);
        assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
        ran.json()["report"].take()
    };
    let number = |value: &Value| value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"));

    let blast = play("demolition", "survivors", "spawn 1 sapper 0 -10; spawn 1 zombie 0 -11.5; kill 1; wait 2");
    assert_eq!(blast["kills"], 2, "a dead sapper blows up its neighbour: {blast}");

    let upgrade = play("midnight", "survivors", "money 600; buy midnight:box");
    assert!(
        upgrade["levels"].as_object().unwrap().values().any(|level| level == 1),
        "the box upgrades a gun: {upgrade}"
    );

    let dragons = play("dragonfire", "merge-td", "gold 200; buy dragon; buy dragon");
    assert_eq!(number(&dragons["gold"]), 200.0 - 75.0 - 78.0, "the second dragon is dearer");

    let rod = play("stormcaller", "merge-td", "tower rod 2 2 1; start; wait 900")["towers"][0].take();
    assert!(number(&rod["damage"]) > 11.0 * number(&rod["attacks"]), "lightning adds to its shots of 11: {rod}");

    let money = |roar_at: u32| {
        let tweak = format!("[rules.'gladiators:crowd']\nroar-at = {roar_at}");
        let folder = sandbox.data_mod("tweak", "gurps-arena", &tweak);
        let report = play("gladiators", "gurps-arena", "skirmish brenna vs foe-brawler; bot; wait 3000");
        std::fs::remove_dir_all(folder).unwrap();
        number(&report["money"])
    };
    assert!(money(1) > money(1000), "the crowd pays for wounds");
}

/// 1.0's Midnight replaces the rules, and leaves it to the game to pay for a round.
pub fn assert_midnight_is_paid_for_a_round_as_it_was(release: &Release, sandbox: &Sandbox) {
    let old = Sandbox::new();
    let script = old.write("script.txt", format!("god\nround 1\n{}", "wait 300\nkillall\n".repeat(6)));
    let play = |cabinet: &dyn Fn() -> std::process::Command| {
        Ran::of(cabinet().args(["enable", "midnight"])).ok();
        Ran::of(cabinet().args(["sim", "survivors", SLOW, "--json", "--script"]).arg(&script)).json()["report"].take()
    };
    let (then, now) = (play(&|| release.command(&old)), play(&|| sandbox.command()));
    assert!(then["round"].as_u64() > Some(1), "{then}");
    assert_eq!(now["money"], then["money"]);
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn its_games_and_mods_play_in_todays_host_exactly_as_in_their_own() {
    let (release, old, new) = (Release::find(), Sandbox::new(), Sandbox::new());
    GAMES.iter().for_each(|game| release.install(|| new.command(), &format!("plugins/{game}")));
    for id in NATIVE_MODS.into_iter().chain(DATA_MODS) {
        release.install(|| new.command(), &format!("mods/{id}"));
        Ran::of(release.command(&old).args(["enable", id])).ok();
    }
    for game in GAMES {
        let script = release.source(format!("mods/stormcaller/tests/{game}.txt"));
        release.assert_plays_alike([&old, &new], 1500, &[game, "--script", script.to_str().unwrap()]);
    }
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn its_mods_act_on_todays_games() {
    let (release, sandbox) = (Release::find(), Sandbox::new());
    NATIVE_MODS.iter().for_each(|id| release.install(|| sandbox.command(), &format!("mods/{id}")));
    assert_the_code_of_each_mod_acts(&sandbox);
    assert_midnight_is_paid_for_a_round_as_it_was(&release, &sandbox);
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn its_mods_play_in_a_shared_run_and_its_games_can_be_watched() {
    let (release, homes) = (Release::find(), [(); 2].map(|()| Sandbox::new()));
    let play = |game: &str| {
        let (host, invite) = together::host(&homes[0], game, &["--bot", "--players", "2", "--ticks", "300"]);
        let (guests, hosts) = (together::join(&homes[1], &invite, &["--bot"]).finish().json(), host.finish().json());
        assert!(hosts == guests && hosts["desyncs"] == 0, "{hosts}\n{guests}");
        hosts["players"].clone()
    };
    for home in &homes {
        NATIVE_MODS.iter().for_each(|id| release.install(|| home.command(), &format!("mods/{id}")));
    }
    assert_eq!(GAMES.map(play), [2, 2, 2]);
    for home in &homes {
        // Today's save is of a version that 1.0's game rightly refuses.
        std::fs::remove_dir_all(home.home().game("merge-td")).unwrap();
        release.install(|| home.command(), "plugins/merge-td");
    }
    assert_eq!(play("merge-td"), 1);
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn todays_mods_act_on_its_games() {
    let (release, sandbox) = (Release::find(), Sandbox::new());
    GAMES.iter().for_each(|game| release.install(|| sandbox.command(), &format!("plugins/{game}")));
    assert_the_code_of_each_mod_acts(&sandbox);
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn a_mod_that_needs_what_its_games_lack_is_told_so_in_one_line() {
    let (release, sandbox) = (Release::find(), Sandbox::new());
    release.install(|| sandbox.command(), "plugins/survivors");
    sandbox.switch("minimap", true);
    let ran = sandbox.sim("survivors", "wait 60", &[SLOW]);
    let told = "its show needs a game of SDK 1.1, and `survivors` was built with 1.0";
    let log = std::fs::read_to_string(sandbox.home().root().join("logs/cabinet.log")).unwrap();
    assert!(ran.stderr.contains("minimap") && log.contains(told), "{}{log}", ran.stderr);
    assert_eq!(ran.json()["ticks"], 60);
}
