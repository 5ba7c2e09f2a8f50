//! Changing code and content during a run.

use cabinet_runtime::{Headless, Instruction, LaunchOptions, Notice, RecentRun, State};
use cabinet_sdk::Rng;
use cabinet_sdk::glam::Vec2;
use cabinet_tests::{Sandbox, SessionDriver, adopt_fixture, assert_says, edit, input, library, library_name};
use std::fs;

fn watching(sandbox: &Sandbox) -> SessionDriver {
    SessionDriver::open(LaunchOptions { watch: true, ..sandbox.new_run("range") })
}

fn damage(driver: &mut SessionDriver) -> f64 {
    driver.play(1, Some("fire"));
    driver.result().report["last_damage"].as_f64().unwrap()
}

/// Makes a change, and draws without a gap until it has been swapped in.
fn reloaded(driver: &mut SessionDriver, change: impl FnOnce()) {
    let before = driver.state().reloads;
    change();
    driver.draw_until("the reload", |state| state.reloads > before && state.stale.is_none());
}

/// Makes a change that must be refused, and returns why it was.
fn refused(driver: &mut SessionDriver, change: impl FnOnce(), why: &str) -> State {
    change();
    driver.draw_until(why, |state| state.stale.as_ref().is_some_and(|stale| stale.contains(why)))
}

#[test]
fn saving_a_source_file_changes_the_rules_of_the_same_fight() {
    let sandbox = Sandbox::new();
    let folder = sandbox.home().mods().join("range");
    adopt_fixture("range", &folder, "range_being_edited");
    let source = folder.join("src/lib.rs");
    let mut driver = watching(&sandbox);
    let mut look = input(1);
    look.look = Vec2::new(3.0, 0.0);
    driver.send(look);
    driver.play(100, None);
    assert_eq!(damage(&mut driver), 10.0);
    let before = driver.result();

    // One save adds a field, drops one, moves one, changes a rule, and brings in a `thread_local!`.
    let text = fs::read_to_string(&source).unwrap();
    let text = text.replace("    dummies: Vec<Actor>,\n", "");
    let text = text.replace("    shots: u64,\n", "    shots: u64,\n    streak: u32,\n    dummies: Vec<Actor>,\n");
    let text = text.replace("(run.player()) += 1;", "(run.player()) += 1;\nself.streak += 1;");
    let text = text.replace("    last_damage: f64,", "    #[serde(rename = \"latest\")]\n    last_damage: f64,");
    let text = text.replace(
        "hit.amount *= 1.0;",
        "thread_local!(static FACTOR: Box<f64> = Box::new(3.0));\nhit.amount *= FACTOR.with(|it| **it);",
    );
    reloaded(&mut driver, || fs::write(&source, text).unwrap());
    let after = driver.result();
    assert_eq!((after.ticks, &after.report["dummies"]), (before.ticks, &before.report["dummies"]));
    assert_eq!(driver.send(input(0))[0].frame.scene.camera.position.x, 3.0);

    driver.play(1, Some("fire"));
    let report = driver.result().report;
    assert_eq!((&report["shots"], &report["streak"], &report["latest"]), (&2.into(), &1.into(), &30.0.into()));
    assert_eq!(report["dummies"][2]["health"], 1_000_000.0 - 10.0 - 30.0);

    let stale =
        refused(&mut driver, || edit(&source, "Box::new(3.0)", "Box::new(three)"), "cannot find value `three`").stale;
    assert_says(&stale.unwrap(), &["src/lib.rs"]);
    let text = fs::read_to_string(&source).unwrap().replace("Box::new(three)", "Box::new(5.0)");
    let retyped = text.replace("streak: u32", "streak: Vec<u32>").replace("self.streak += 1;", "");
    refused(&mut driver, || fs::write(&source, retyped).unwrap(), "`streak`");
    driver.play(1, Some("fire"));
    assert_eq!(driver.result().report["latest"], 30.0, "the old code plays on");

    reloaded(&mut driver, || fs::write(&source, text).unwrap());
    driver.play(1, Some("fire"));
    assert_eq!(driver.result().report["latest"], 50.0);
}

#[test]
fn every_edit_of_content_takes_effect_and_a_wrong_one_does_not() {
    let sandbox = Sandbox::new();
    let file = sandbox.add_range().join("content/range.toml");
    let mut driver = watching(&sandbox);
    for (from, to) in [(10, 20), (20, 10), (10, 20)] {
        reloaded(&mut driver, || edit(&file, &format!("damage = {from}"), &format!("damage = {to}")));
        assert_eq!(damage(&mut driver), f64::from(to));
    }
    assert!(driver.notices().iter().any(|it| matches!(it, Notice::Reloaded { plugins, .. } if plugins == &["range"])));
    refused(&mut driver, || edit(&file, "damage", "damgae"), "Did you mean `damage`?");
    assert_eq!(damage(&mut driver), 20.0);

    // Each change of code began a segment, so the last of them replays and the others are told apart.
    drop(driver);
    edit(&file, "damgae", "damage");
    let recording = RecentRun::list(&sandbox.home(), "range").remove(0).path;
    let ran = sandbox.run(&["replay", "--json", recording.to_str().unwrap()]);
    assert_says(&ran.stdout, &["\"shots\": 4"]);
    assert_says(&ran.failure(), &["first differs", "tick 2", "range (content)"]);
}

#[test]
fn a_library_copied_over_during_play_is_used_only_once_it_is_whole() {
    let sandbox = Sandbox::new();
    sandbox.add_range();
    let installed = sandbox.add("tests/fixtures/faulty").join(library_name("faulty"));
    let mut driver = watching(&sandbox);
    let doubling = fs::read(library("bystander")).unwrap();
    for (part, why) in [(0, "empty"), (doubling.len() / 8, "cut short")] {
        refused(&mut driver, || fs::write(&installed, &doubling[..part]).unwrap(), why);
        assert_eq!(damage(&mut driver), 10.0);
    }
    reloaded(&mut driver, || fs::write(&installed, &doubling).unwrap());
    assert_eq!(damage(&mut driver), 20.0);
}

#[test]
fn a_changed_catalogue_model_or_score_reloads_and_its_meshes_are_sent_again() {
    let sandbox = Sandbox::new();
    let folder = sandbox.add_range();
    let mut driver = watching(&sandbox);
    assert!(driver.send(input(1))[0].fresh);
    for file in ["locales/en/range.ftl", "models/post.gltf", "music/a.score"] {
        let reloads = driver.state().reloads;
        sandbox.write(folder.join(file), "shots = Shots\n");
        cabinet_tests::eventually(file, || (driver.state().reloads > reloads).then_some(()));
        let shown = driver.send(input(1));
        assert!(shown[0].fresh && shown[0].frame.uploads.meshes.len() == 1 && !shown.last().unwrap().fresh);
    }
}

#[test]
fn a_loop_shows_each_edit_on_the_same_input() {
    let sandbox = Sandbox::new();
    let file = sandbox.add_range().join("content/range.toml");
    let mut driver = watching(&sandbox);
    (0..6).for_each(|_| driver.play(100, Some("fire")));
    let live = driver.result();
    driver.instruct(Instruction::Rewind);
    driver.instruct(Instruction::Loop(350, 550));
    let lap = |driver: &mut SessionDriver| {
        driver.play(200, None);
        assert_eq!(driver.result().ticks, 550);
        driver.result().report["dummies"][0].clone()
    };
    let first = lap(&mut driver);
    assert_eq!(first["health"], 1_000_000.0 - 6.0 * 10.0);
    assert_eq!(lap(&mut driver), first);

    reloaded(&mut driver, || edit(&file, "damage = 10", "damage = 100"));
    let edited = lap(&mut driver);
    assert_eq!(
        (&edited["position"], &edited["health"]),
        (&first["position"], &(1_000_000.0 - 4.0 * 10.0 - 2.0 * 100.0).into())
    );

    assert!(driver.instruct(Instruction::CancelRewind).earning);
    assert_eq!(driver.result(), live);
}

/// This process's memory in pages and its open files, and the files in the home's cache.
#[cfg(target_os = "linux")]
fn footprint(sandbox: &Sandbox) -> (usize, usize, usize) {
    let pages = fs::read_to_string("/proc/self/statm").unwrap().split(' ').nth(1).unwrap().parse().unwrap();
    let cached = fs::read_dir(sandbox.home().root().join("cache")).unwrap();
    let cached = cached.map(|entry| fs::read_dir(entry.unwrap().path()).map_or(1, Iterator::count)).sum();
    (pages, fs::read_dir("/proc/self/fd").unwrap().count(), cached)
}

fn reloads_change_nothing(game: &str) {
    let sandbox = Sandbox::new();
    let open = || {
        let mut run = Headless::open(&LaunchOptions { bot: true, ..sandbox.options(game) }).unwrap();
        run.start(3).unwrap();
        run
    };
    let (mut reloaded, mut rng, mut ticks) = (open(), Rng::new(9), 0);
    #[cfg(target_os = "linux")]
    let mut early = (0, 0, 0);
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "only Linux tells the footprint"))]
    for count in 1..=200 {
        let stride = u64::from(rng.below(60));
        ticks += stride;
        reloaded.advance(stride).unwrap();
        reloaded.reload().unwrap();
        #[cfg(target_os = "linux")]
        if count == 60 {
            early = footprint(&sandbox);
        } else if count == 200 {
            let late = footprint(&sandbox);
            // A leaked library alone would be a thousand pages each time; the last runner's pipes may still be closing.
            assert!(
                late.0 < early.0 + 5000 && late.1 <= early.1 + 2 && late.2 == early.2,
                "{early:?} grew to {late:?}"
            );
        }
    }
    let mut undisturbed = open();
    undisturbed.advance(ticks).unwrap();
    assert_eq!(reloaded.result().unwrap(), undisturbed.result().unwrap());
    assert!(undisturbed.result().unwrap().ticks > 1000, "the run ended too soon to show anything");
}

#[test]
fn two_hundred_reloads_change_nothing_in_survivors() {
    reloads_change_nothing("survivors");
}

#[test]
fn two_hundred_reloads_change_nothing_in_merge_td() {
    reloads_change_nothing("merge-td");
}

#[test]
fn two_hundred_reloads_change_nothing_in_gurps_arena() {
    reloads_change_nothing("gurps-arena");
}
