//! What `cabinet list` makes of sound, odd and broken plugin folders.

use cabinet_tests::{Ran, Sandbox, assert_says, library, library_name};
use serde_json::Value;
use std::fs;
use std::path::PathBuf;

pub fn listing(sandbox: &Sandbox, id: &str) -> Value {
    let listings = sandbox.run(&["list", "--json"]).json();
    listings.as_array().unwrap().iter().find(|listing| listing["id"] == id).cloned().unwrap_or_default()
}

#[track_caller]
fn assert_off(sandbox: &Sandbox, id: &str, words: &[&str]) {
    let listing = listing(sandbox, id);
    assert_eq!(listing["status"], "error", "{listing}");
    let reason = listing["reason"].as_str().unwrap();
    assert_says(reason, words);
    assert_eq!(reason.lines().count(), 1, "{reason}");
}

pub fn manifest(id: &str, version: &str, rest: &str) -> String {
    format!("id = '{id}'\nname = 'Né'\nversion = '{version}'\nkind = 'mod'\nsdk = '1'\ngames = ['survivors']\n{rest}\n")
}

fn add(sandbox: &Sandbox, id: &str, rest: &str) -> PathBuf {
    let folder = sandbox.home().mods().join(id);
    sandbox.write(folder.join("plugin.toml"), manifest(id, "1.0.0", rest));
    folder
}

pub fn pistol_damage(sandbox: &Sandbox) -> Value {
    let content = sandbox.run(&["content", "survivors", "--json"]).json();
    content.as_array().unwrap().iter().find(|entry| entry["id"] == "survivors:pistol").unwrap()["stats"]["damage"]
        .clone()
}

#[test]
fn games_and_siege_are_on_and_example_mods_are_off() {
    for listing in Sandbox::new().run(&["list", "--json"]).json().as_array().unwrap() {
        let starts_on = listing["kind"] == "game" || listing["id"] == "siege";
        assert_eq!(listing["status"], if starts_on { "ok" } else { "disabled" }, "{listing}");
    }
}

#[test]
fn files_load_the_same_in_each_of_notepads_encodings_and_any_letter_case() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|letter| letter as u8).collect(),
    ];
    for encode in encodings {
        let sandbox = Sandbox::new();
        let save = |name: &str, text: &str| {
            sandbox.write(sandbox.home().mods().join(name), encode(&text.replace('\n', "\r\n")))
        };
        save("Odd/Plugin.TOML", &manifest("odd", "1.0.0", ""));
        save("Odd/Content/Guns.TOML", "# ação\n[weapon.\"survivors:pistol\"]\ndamage = 31\n");
        save("Odd/LOCALES/EN.ftl", "survivors-pistol = Canhão\n");
        assert_eq!(pistol_damage(&sandbox), 31);
        assert_says(&sandbox.run(&["content", "survivors"]).ok(), &["Canhão"]);
    }
}

#[test]
fn a_cycle_of_needs_is_off_and_printed_whole_unless_they_are_optional() {
    let sandbox = Sandbox::new();
    for (table, status) in [("dependencies", "error"), ("optional-dependencies", "ok")] {
        for (id, next) in [("a", "b"), ("b", "c"), ("c", "a")] {
            add(&sandbox, id, &format!("[{table}]\n{next} = '1'"));
        }
        for id in ["a", "b", "c"] {
            let listing = listing(&sandbox, id);
            assert_eq!(listing["status"], status);
            assert!(status == "ok" || listing["reason"].as_str().unwrap().contains("a → b → c → a"), "{listing}");
        }
    }
}

#[test]
fn a_broken_mod_turns_off_only_itself_and_what_needs_it() {
    let sandbox = Sandbox::new();
    add(&sandbox, "broken", "librray = 'x'");
    add(&sandbox, "needy", "[dependencies]\nbroken = '1'");
    add(&sandbox, "easy", "[optional-dependencies]\nbroken = '1'");
    sandbox.data_mod("fine", "survivors", "[weapon.'survivors:pistol']\ndamage = 31");
    sandbox.data_mod("lost", "no-such-game", "");
    sandbox.write(sandbox.home().mods().join("empty/readme.txt"), "");
    sandbox.write(sandbox.home().mods().join("dropped.zip"), "");
    assert_off(&sandbox, "broken", &["plugin.toml:7", "Did you mean `library`?"]);
    assert_off(&sandbox, "needy", &["needs broken"]);
    let pasted = format!("```toml\n{}```", manifest("pasted", "1.0.0", ""));
    sandbox.write(add(&sandbox, "pasted", "").join("plugin.toml"), pasted);
    assert_off(&sandbox, "pasted", &["plugin.toml:1", "backticks"]);
    assert_off(&sandbox, "lost", &["no-such-game", "not installed"]);
    assert_off(&sandbox, "empty", &["plugin.toml", "does not exist"]);
    assert_off(&sandbox, "dropped.zip", &["cabinet install"]);
    assert_eq!(listing(&sandbox, "easy")["status"], "ok");
    assert_eq!(pistol_damage(&sandbox), 31);
}

#[test]
fn wrong_content_or_text_is_listed_against_its_own_plugin() {
    let sandbox = Sandbox::new();
    sandbox.data_mod("typo", "survivors", "[weapon.'survivors:pistol']\ndamge = 1");
    sandbox.data_mod("unseen", "survivors", "[weapon.'survivors:pistol']\nmodel = 'gone.glb'");
    sandbox.write(add(&sandbox, "garbled", "").join("locales/en.ftl"), "name = { unclosed");
    add(&sandbox, "needy", "[dependencies]\ntypo = '1'");
    sandbox.data_mod("well", "survivors", "[weapon.'survivors:pistol']\ndamage = 31");
    sandbox.write(sandbox.add_range().join("content/wrong.toml"), "[weapon.'range:other']\ndamage = -1");
    assert_off(&sandbox, "typo", &["content.toml:2", "Did you mean `damage`?"]);
    assert_off(&sandbox, "unseen", &["gone.glb"]);
    assert_off(&sandbox, "garbled", &["en.ftl:1"]);
    assert_off(&sandbox, "needy", &["needs typo"]);
    assert_off(&sandbox, "range", &["wrong.toml:2", "at least 0"]);
    for example in ["demolition", "high-noon", "stormcaller"] {
        sandbox.switch(example, true);
    }
    for id in ["well", "survivors", "demolition", "high-noon", "stormcaller"] {
        assert_eq!(listing(&sandbox, id)["status"], "ok");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_mod_whose_folder_is_named_in_a_legacy_encoding_turns_off_only_itself() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = Sandbox::new();
    let folder = add(&sandbox, "odd", "");
    fs::rename(&folder, folder.with_file_name(std::ffi::OsStr::from_bytes(b"canh\xe3o"))).unwrap();
    assert_off(&sandbox, "odd", &["UTF-8", "Rename"]);
    assert_eq!(pistol_damage(&sandbox), 25);
}

#[test]
fn the_same_id_twice_names_both_folders_and_uses_the_newer() {
    let sandbox = Sandbox::new();
    let old = sandbox.data_mod("twin", "survivors", "[weapon.'survivors:pistol']\ndamage = 1");
    let new = sandbox.home().mods().join("twin (1)").join("twin");
    sandbox.write(new.join("plugin.toml"), manifest("twin", "1.1.0", ""));
    sandbox.write(new.join("content/a.toml"), "[weapon.'survivors:pistol']\ndamage = 2");
    let words = format!("in {} and in {}. The second is used", old.display(), new.display());
    assert_says(&sandbox.run(&["list"]).ok(), &[&words]);
    assert_eq!(pistol_damage(&sandbox), 2);
}

#[test]
fn the_players_order_decides_who_has_the_last_word() {
    let sandbox = Sandbox::new();
    sandbox.data_mod("a", "survivors", "[weapon.'survivors:pistol']\ndamage = 1");
    sandbox.data_mod("b", "survivors", "[weapon.'survivors:pistol']\ndamage = 2");
    assert_eq!(pistol_damage(&sandbox), 2);
    sandbox.write(sandbox.home().root().join("settings.toml"), "[games.survivors]\norder = ['b', 'gone', 'a']");
    assert_eq!(pistol_damage(&sandbox), 1);
}

#[test]
fn a_mod_for_a_newer_sdk_is_told_so_in_one_line() {
    let sandbox = Sandbox::new();
    for rest in ["", "a-key-of-the-future = 1"] {
        sandbox.write(
            add(&sandbox, "eager", "").join("plugin.toml"),
            manifest("eager", "1.0.0", rest).replace("sdk = '1'", "sdk = '1.99'"),
        );
        assert_off(&sandbox, "eager", &["needs SDK 1.99", "Update Cabinet"]);
    }
}

/// The least that is a Windows DLL for x86-64.
fn windows_library() -> Vec<u8> {
    let mut bytes = vec![0; 0x200];
    for (at, field) in
        [(0, &b"MZ"[..]), (0x3c, &[0x40]), (0x40, b"PE\0\0\x64\x86"), (0x54, &[0xf0, 0, 0x22, 0x20, 0x0b, 0x02])]
    {
        bytes[at..at + field.len()].copy_from_slice(field);
    }
    bytes
}

/// An example mod's library, marked as one for RISC-V.
pub fn library_for_another_cpu() -> Vec<u8> {
    let mut bytes = fs::read(library("midnight")).unwrap();
    bytes[18..20].copy_from_slice(&243_u16.to_le_bytes());
    bytes
}

fn replaced(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut changed = bytes.to_vec();
    for at in (0..bytes.len()).filter(|at| bytes[*at..].starts_with(old.as_bytes())) {
        changed[at..at + new.len()].copy_from_slice(new.as_bytes());
    }
    changed
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it edits ELF files")]
fn each_kind_of_wrong_library_gives_one_clear_line() {
    let sound = fs::read(library("midnight")).unwrap();
    let macos = [0xfeed_facf_u32, 0x0100_000c, 0, 6, 0, 0, 0, 0].map(u32::to_le_bytes).concat();
    let cases = [
        (Vec::new(), "is empty"),
        (b"<html>404 Not Found</html>".to_vec(), "not a library"),
        (sound[..100].to_vec(), "cut short"),
        (sound[..sound.len() / 2].to_vec(), "cut short"),
        (sound[..sound.len() - 1].to_vec(), "cut short"),
        (windows_library(), "is for Windows on x86_64, and this is Linux"),
        (macos, "is for macOS on aarch64"),
        (library_for_another_cpu(), "is for Linux on riscv64"),
        (replaced(&sound, "CABINET_PLUGIN", "ANOTHER_SYMBOL"), "not a Cabinet plugin"),
        (replaced(&sound, "CABINET\0\x01\0\0\0", "CABINET\0\x02"), "built with SDK 2."),
    ];
    let sandbox = Sandbox::new();
    let folder = add(&sandbox, "odd", "library = 'odd'");
    assert_off(&sandbox, "odd", &["libodd.so", "is missing"]);
    sandbox.write(folder.join("lib/linux-riscv64/libodd.so"), library_for_another_cpu());
    assert_off(&sandbox, "odd", &["is built for Linux on riscv64"]);
    for (bytes, words) in cases {
        sandbox.write(folder.join(library_name("odd")), bytes);
        assert_off(&sandbox, "odd", &["libodd.so", words]);
    }
    assert_eq!(pistol_damage(&sandbox), 25);

    // Only the system's loader can tell this one.
    sandbox.write(folder.join(library_name("odd")), replaced(&sound, "libgcc_s.so", "libabsent.s"));
    assert_says(&sandbox.run(&["check", folder.to_str().unwrap()]).failure(), &["libabsent.s"]);
}

#[test]
fn a_game_whose_library_is_gone_says_so_and_the_rest_still_work() {
    let sandbox = Sandbox::new();
    let copy = sandbox.add("plugins/merge-td");
    sandbox.add("plugins/survivors");
    fs::remove_file(copy.join(library_name("merge_td"))).unwrap();
    let run = |words: &[&str]| {
        Ran::of(sandbox.command().args(words).env("CABINET_BUNDLED", "").env_remove("CABINET_LIBRARIES"))
    };
    assert_says(&run(&["sim", "merge-td"]).failure(), &["merge_td", "is missing"]);
    assert_says(&run(&["sim", "survivor"]).failure(), &["Did you mean `survivors`?"]);
    assert_eq!(run(&["sim", "survivors", "--ticks", "5", "--json"]).json()["ticks"], 5);
}

#[test]
fn five_hundred_mods_load_in_the_order_of_their_needs() {
    let sandbox = Sandbox::new();
    for at in 0..500 {
        add(
            &sandbox,
            &format!("m{at}"),
            &if at < 499 { format!("[dependencies]\nm{} = '1'", at + 1) } else { String::new() },
        );
    }
    let listings = sandbox.run(&["list", "--game", "survivors", "--json"]).json();
    let loaded =
        listings.as_array().unwrap().iter().filter(|listing| listing["status"] == "ok" && listing["bundled"] == false);
    assert!(loaded.map(|listing| listing["id"].as_str().unwrap()).eq((0..500).rev().map(|at| format!("m{at}"))));
    assert_eq!(pistol_damage(&sandbox), 25);
}

#[test]
fn an_unwritable_home_falls_back_and_says_where() {
    let sandbox = Sandbox::new();
    let blocked = sandbox.write("file", "").join("home");
    let ran = Ran::of(sandbox.command().arg("list").arg("--home").arg(&blocked).env("HOME", sandbox.path("")));
    assert_says(&ran.stderr, &["Cannot write to", blocked.to_str().unwrap(), ".cabinet"]);
    assert_says(&ran.ok(), &["survivors"]);
}

#[test]
fn a_version_that_is_wrong_or_does_not_count_is_explained_and_the_advice_works() {
    let sandbox = Sandbox::new();
    let base = add(&sandbox, "base", "").join("plugin.toml");
    for (written, cause, mended) in [
        ("'1.0'", "three numbers, and it has 2", "1.0.0"),
        ("1.5", "three numbers, and it has 2", "1.5.0"),
        ("'v1.2.3'", "starts with a `v`", "1.2.3"),
        ("'1.2.3.4'", "it has 4", "1.2.3"),
        ("'1.02.3'", "leading zero", "1.2.3"),
        ("'1.2 beta'", "it has 2", "1.2.0-beta"),
    ] {
        sandbox.write(&base, manifest("base", "@", "").replace("'@'", written));
        assert_off(&sandbox, "base", &["plugin.toml:3", cause, &format!("Write `version = \"{mended}\"`")]);
    }

    sandbox.write(&base, manifest("base", "1.1.0-beta.11", ""));
    for (wanted, words) in [
        ("v1.1", &["plugin.toml:8", "a `v`", "Write \"1.1\""][..]),
        ("1", &["1.1.0-beta.11 is a pre-release", "`base = \"1.1.0-beta.11\"`"]),
        ("2", &["Update one of the two"]),
        ("1.1.0-beta.12", &["Update one of the two"]),
    ] {
        add(&sandbox, "top", &format!("[dependencies]\nbase = '{wanted}'"));
        assert_off(&sandbox, "top", words);
    }
    add(&sandbox, "top", "[dependencies]\nbase = '1.1.0-beta.11'");
    assert_eq!(listing(&sandbox, "top")["status"], "ok");
}
