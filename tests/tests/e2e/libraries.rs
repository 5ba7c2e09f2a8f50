//! Libraries that cannot be loaded, and what the host logs about those that can.

use cabinet_tests::{GAMES, Sandbox, assert_says, library, library_name};
use std::fs;

/// `bytes` with the one place that holds `old` overwritten by `new`.
fn patched(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).expect("the library holds it");
    [&bytes[..at], new, &bytes[at + new.len()..]].concat()
}

#[test]
fn an_unusable_library_gives_one_clear_message() {
    let whole = fs::read(library("range")).unwrap();
    let header = b"CABINET\0\x01\0\0\0";
    let mut cases = vec![
        (Vec::new(), "empty"),
        (whole[..whole.len() / 8].to_vec(), "cut short"),
        (b"just some notes, saved under the wrong name".repeat(9), "not a"),
        (patched(&whole, header, b"CABINET\0\x02"), "built with SDK 2."),
        (patched(&whole, header, b"SOMEONE"), "not a Cabinet plugin"),
    ];
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        cases.push((patched(&whole, b"libgcc_s.so.1", b"libabsen.so.1"), "libabsen.so.1"));
    } else if cfg!(all(windows, target_env = "gnu")) {
        cases.push((patched(&whole, b"msvcrt.dll", b"absent.dll"), "(os error 126)"));
    }
    for (bytes, cause) in cases {
        let sandbox = Sandbox::new();
        sandbox.write(sandbox.add_range().join(library_name("range")), bytes);
        let message = sandbox.run(&["sim", "range"]).failure();
        assert_says(&message, &[&library_name("range"), cause]);
        assert_eq!(message.lines().count(), 1, "{message}");
        assert!(!message.contains("cache"), "it names the private copy: {message}");
        sandbox.run(&["list"]).ok();
    }
}

#[test]
fn a_mod_that_cannot_be_loaded_turns_off_only_itself() {
    let sandbox = Sandbox::new();
    sandbox.add_range();
    sandbox.add("tests/fixtures/bystander");
    let path = sandbox.add("tests/fixtures/faulty").join(library_name("faulty"));
    sandbox.write(&path, patched(&fs::read(&path).unwrap(), b"CABINET\0\x01\0\0\0", b"CABINET\0\x07"));

    let ran = sandbox.sim("range", "shoot", &[]);
    assert_says(&ran.stderr, &["`faulty` is off", "SDK 7."]);
    assert_eq!(ran.json()["report"]["last_damage"], 20.0);
}

#[test]
fn a_library_of_the_wrong_kind_is_refused() {
    let sandbox = Sandbox::new();
    fs::copy(library("bystander"), sandbox.add_range().join(library_name("range"))).unwrap();
    assert_says(&sandbox.run(&["sim", "range"]).failure(), &["exports a mod, not a game", "kind"]);
}

#[test]
fn what_a_plugin_prints_is_only_log_output_under_its_name() {
    let sandbox = Sandbox::new();
    sandbox.add_range();
    sandbox.add("tests/fixtures/bystander");
    assert_eq!(sandbox.sim("range", "wait 600", &[]).json()["ticks"], 600);

    let log = fs::read_to_string(cabinet_runtime::log_path(&sandbox.home())).unwrap();
    assert_says(&log, &["[bystander] the bystander logs a line", "bystander] the bystander prints a line"]);
    assert!(log.lines().all(|line| line.contains(" [") && line.contains("] ")), "{log}");
}

#[test]
fn a_seed_decides_a_run_in_every_game() {
    let sandbox = Sandbox::new();
    for game in GAMES {
        let hash = |seed| {
            sandbox.run(&["sim", game, "--seed", seed, "--bot", "--ticks", "3000", "--json"]).json()["state_hash"]
                .clone()
        };
        assert_eq!(hash("1"), hash("1"), "{game}");
        assert_ne!(hash("1"), hash("2"), "{game}");
        assert!(!sandbox.home().game(game).exists(), "{game} saved something");
    }
}

#[test]
fn a_wrong_script_line_is_named() {
    let sandbox = Sandbox::new();
    sandbox.add_range();
    assert_says(
        &sandbox.sim("range", "shoot\r\n\r\nshot\r\n", &[]).failure(),
        &["script.txt:3", "`shoot` and `cheat`"],
    );
}
