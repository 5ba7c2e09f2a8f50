//! Code that was written for 1.0 compiles against today's SDK, unchanged, and still works.

use super::libraries::{assert_midnight_is_paid_for_a_round_as_it_was, assert_the_code_of_each_mod_acts};
use super::{NATIVE_MODS, SLOW};
use cabinet_tests::{Ran, Release, Sandbox, assert_says, cargo, cargo_command, executable, spare_target};
use std::fs;

#[test]
#[ignore = "scripts/test-release runs it"]
fn its_example_mods_compile_and_act() {
    let (release, sandbox) = (Release::find(), Sandbox::new());
    let root = sandbox.path("examples");
    release.copy_onto_todays_sdk(&NATIVE_MODS.map(|id| format!("mods/{id}")), &root);
    cargo(&root, &["build"]).ok();
    for id in NATIVE_MODS {
        release.install_from(|| sandbox.command(), &format!("mods/{id}"), &spare_target().join("debug"));
    }
    assert_the_code_of_each_mod_acts(&sandbox);
    assert_midnight_is_paid_for_a_round_as_it_was(&release, &sandbox);
}

/// Scaffolds a plugin with 1.0, gives it the SDK of one that is scaffolded today, and runs its tests and `check`.
fn assert_template_passes(kind: &str, tests: &str) {
    let (release, sandbox, id) = (Release::find(), Sandbox::new(), format!("released-{kind}"));
    Ran::of(release.command(&sandbox).args(["new", kind, &id])).ok();
    sandbox.run(&["new", kind, "today"]).ok();
    let folder = sandbox.path(&id);
    fs::remove_dir_all(folder.join("cabinet-sdk")).unwrap();
    fs::rename(sandbox.path("today/cabinet-sdk"), folder.join("cabinet-sdk")).unwrap();

    let tested = Ran::of(cargo_command(&folder).args(["test", "--test", "play"]).env("CABINET", executable())).ok();
    assert_says(&tested, &[tests]);
    let mut check = sandbox.command();
    check
        .args(["check", &id, SLOW, "--strict", "--ticks", "300"])
        .env("CABINET_LIBRARIES", spare_target().join("debug/deps"));
    Ran::of(&mut check).ok();
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn its_mod_template_passes_its_test() {
    assert_template_passes("mod", "ok. 1 passed");
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn its_game_template_passes_its_tests() {
    assert_template_passes("game", "ok. 2 passed");
}

#[test]
#[ignore = "scripts/test-release runs it"]
fn its_data_mod_template_passes_check() {
    let sandbox = Sandbox::new();
    Ran::of(Release::find().command(&sandbox).args(["new", "data-mod", "big-iron"])).ok();
    sandbox.run(&["check", "big-iron", SLOW, "--strict", "--ticks", "300"]).ok();
}
