//! Sources, modpacks, mod pages and replays in the real window, by mouse.

use crate::window_screens::{await_gone, await_shots, desktop, edit_settings, leave, shows};
use cabinet_runtime::{Home, RecentRun, Save, Settings};
use cabinet_tests::window::{Desktop, Window};
use cabinet_tests::{Misbehaviour, Publisher, Ran, eventually};
use serde_json::Value;
use std::fs;
use std::os::unix::fs::PermissionsExt;

fn click_all(window: &Window, landmarks: &[&str]) {
    landmarks.iter().for_each(|landmark| window.click(landmark));
}

/// The damage of one shot in the game as its card opens it.
fn play(window: &Window) -> Value {
    click_all(window, &["menu.games", "play.range"]);
    let state = window.wait("the game", |state| state["playing"] == true);
    if !state["tick"].is_null() {
        window.click("pause.resume");
    }
    window.console("play");
    let shots = window.settle()["report"]["shots"].as_u64().unwrap();
    window.key("space");
    let damage = await_shots(window, shots + 1)["report"]["last_damage"].clone();
    leave(window);
    damage
}

fn state_hash(desktop: &Desktop) -> Value {
    Ran::of(desktop.command().args(["sim", "range", "--bot", "--ticks", "200", "--json"])).json()["state_hash"].clone()
}

/// With no file dialog, and a browser that only notes in `opened` what it is to open.
fn bare_desktop() -> Desktop {
    let desktop = desktop(|_| {});
    let (programs, opener) = (desktop.file("programs"), desktop.file("programs/xdg-open"));
    fs::create_dir(&programs).unwrap();
    fs::write(&opener, format!("#!/bin/sh\necho \"$1\" >>'{}'\n", desktop.file("opened").display())).unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    let user = desktop.file("user");
    fs::create_dir(&user).unwrap();
    desktop
        .env("PATH", programs.to_str().unwrap())
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env("HOME", user.to_str().unwrap())
}

#[test]
fn mods_are_found_installed_played_updated_taken_back_and_passed_on() {
    let publisher = Publisher::with_three_mods();
    let window = bare_desktop().open(&[]);
    click_all(&window, &["modpacks.of.range", "modpacks.new"]);
    window.landmark("naming.name");
    window.write("Friends");
    click_all(&window, &["naming.yes", "modpack.friends", "modpacks.done", "menu.browse"]);
    window.landmark("sources.none");
    assert!(publisher.server.requests().is_empty());
    window.click("sources.address");
    window.write(&publisher.server.url());
    click_all(&window, &["sources.add", "browse.search"]);
    window.write("sco");
    await_gone(&window, "offer.polish");
    window.click("offer.scope");
    assert!(window.picture().part(window.landmark("page.icon")).colours() > 50);
    click_all(&window, &["page.picture.0", "enlarged", "page.homepage"]);
    let opened = eventually("the browser", || {
        fs::read_to_string(window.desktop().file("opened")).ok().filter(|it| !it.is_empty())
    });
    assert_eq!(opened.trim(), publisher.server.url());
    click_all(&window, &["browse.install", "review.yes"]);
    window.landmark("browse.current");
    assert_eq!(play(&window), 25.0);

    publisher.update_scope();
    click_all(&window, &["menu.browse", "browse.reload", "browse.update-all"]);
    window.landmark("review.notes");
    window.click("review.yes");
    window.landmark("browse.current");
    assert_eq!(play(&window), 27.0);
    click_all(&window, &["menu.mods", "mod.scope", "mods.versions", "version.1.0.0", "review.yes"]);
    window.landmark("browse.update-all");
    assert_eq!(play(&window), 25.0);

    click_all(&window, &["modpacks.of.range", "modpacks.export"]);
    let file = window.desktop().home().join("exports/range-Friends.modpack");
    window.wait("the file", |_| file.exists());
    click_all(&window, &["modpack.default", "modpacks.done"]);
    assert!(!shows(&window.settle(), "continue.range"), "the run is the other modpack's");
    click_all(&window, &["modpacks.of.range", "modpack.friends"]);
    let player = window.close();

    let friend = bare_desktop();
    fs::copy(file, friend.file("user/friends.modpack")).unwrap();
    let window = friend.open(&[]);
    click_all(&window, &["modpacks.of.range", "modpacks.import"]);
    window.landmark("picker");
    window.pad("DPadDown");
    window.pad("East");
    await_gone(&window, "picker");
    click_all(&window, &["modpacks.of.range", "modpacks.import"]);
    let [left, top, right, bottom] = window.landmark("picker");
    // The only file is the first in the list, and Open is in the corner.
    for (across, down) in [(0.26, 0.335), (0.915, 0.93)] {
        window.settle();
        window.point(left + across * (right - left), top + down * (bottom - top));
        window.settle();
        window.send(&["click", "1"]);
    }
    click_all(&window, &["import-sources.yes", "review.yes"]);
    window.landmark("mod.scope");
    assert_eq!(play(&window), 25.0);
    assert_eq!(state_hash(&window.close()), state_hash(&player));
}

#[test]
fn a_download_shows_its_progress_and_can_be_cancelled_and_a_wrong_one_says_why() {
    let (publisher, desktop) = (Publisher::with_three_mods(), desktop(|_| {}));
    publisher.pack_fixture("bystander");
    publisher.index();
    edit_settings(&desktop, |settings| settings.sources.push(publisher.server.url()));
    let window = desktop.open(&[]);
    let installed = || fs::read_dir(window.desktop().home().join("mods")).unwrap().count();
    publisher.server.misbehave("polish-1.0.0.zip", Some(Misbehaviour::Stall));
    click_all(&window, &["menu.browse", "offer.polish", "browse.install"]);
    window.landmark("job.progress");
    window.click("job.cancel");
    window.wait("no trace", |state| !shows(state, "job") && installed() == 1);
    publisher.server.misbehave("polish-1.0.0.zip", Some(Misbehaviour::Flip));
    click_all(&window, &["browse.install", "alert.close", "offer.bystander", "browse.install"]);
    window.landmark("review.native");
    window.key("Return");
    await_gone(&window, "review");
    assert_eq!(installed(), 1, "Enter must decline");
    assert!(!publisher.server.requests().contains(&"bystander-1.0.0.zip".to_owned()));
}

#[test]
fn of_five_thousand_mods_only_those_in_sight_are_laid_out_and_fetched() {
    let (publisher, desktop) = (Publisher::default(), desktop(|_| {}));
    publisher.index_many(5000);
    edit_settings(&desktop, |settings| settings.sources.push(publisher.server.url()));
    let window = desktop.open(&[]);
    window.click("menu.browse");
    window.click("offer.mod-00002");
    (0..9).for_each(|_| window.key("Down"));
    window.landmark("offer.mod-00011");
    window.click("browse.search");
    window.write("4999");
    window.landmark("offer.mod-04999");
    assert!(publisher.server.requests().len() < 100, "{}", publisher.server.requests().len());
}

#[test]
fn no_row_moves_under_the_pointer_and_mods_are_searched_and_listed_in_play() {
    let desktop =
        desktop(|sandbox| ["first", "second"].into_iter().for_each(|id| drop(sandbox.data_mod(id, "range", ""))));
    let window = desktop.open(&[]);
    window.click("menu.mods");
    let place = window.landmark("mod.first");
    window.click("mod.first.switch");
    assert_eq!(window.landmark("mod.first"), place);
    window.send(&["click", "1"]);
    window.click("mods.search");
    window.write("SEC");
    await_gone(&window, "mod.first");
    click_all(&window, &["mods.log", "log.close", "menu.games", "play.range"]);
    window.wait("the game", |state| state["playing"] == true);
    window.key("Escape");
    window.click("pause.mods");
    assert!(window.landmark("in-play.first")[1] < window.landmark("in-play.second")[1]);
    assert_eq!(Settings::load(&Home::at(window.close().home())).0.switched("second", "range"), None);
}

#[test]
fn a_run_waits_to_be_continued_restarts_and_its_replay_is_kept_named_exported_and_deleted() {
    let desktop = bare_desktop();
    let script = desktop.file("script.txt");
    fs::write(&script, "wait 3000\nshoot\nwait 3000\n").unwrap();
    let window = desktop.open(&["play", "range", "--script", script.to_str().unwrap()]);
    let home = Home::at(window.desktop().home());
    window.ticks(120);
    leave(&window);
    window.landmark("played.range");
    let saved = Save::peek(&home, "range").unwrap().run.unwrap().tick;
    window.click("continue.range");
    window.landmark("pause.resume");
    assert_eq!(window.settle()["tick"], saved);
    click_all(&window, &["pause.restart", "restart.yes"]);
    window.wait("a new run", |state| state["tick"].as_u64().is_some_and(|tick| (1..3000).contains(&tick)));
    leave(&window);

    let run = |place: usize| {
        let mut runs = RecentRun::list(&home, "range");
        runs.sort_by_key(|run| run.ticks);
        runs.into_iter().nth(place)
    };
    click_all(&window, &["menu.runs", "run.1"]);
    window.click("playback.mark.0");
    window.wait("the mark", |state| state["tick"].as_u64() > Some(2500));
    click_all(&window, &["playback.leave", "run.1.keep"]);
    window.wait("it to be kept", |_| run(1).is_some_and(|run| run.is_kept()));
    window.click("run.1.rename");
    window.landmark("naming.name");
    window.write("Long one");
    window.key("Return");
    window.wait("its name", |_| run(1).is_some_and(|run| run.name().is_some_and(|name| name == "Long one")));
    window.click("run.1.export");
    window.wait("the file", |_| home.root().join("exports/Long one.replay").exists());
    click_all(&window, &["run.1.delete", "delete-run.yes"]);
    await_gone(&window, "run.1");
    assert!(run(0).unwrap().ticks < 3000 && run(1).is_none());
}
