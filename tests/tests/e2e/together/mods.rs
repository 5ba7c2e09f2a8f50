//! A guest whose mods are not the host's.

use super::{host_range, range_home};
use cabinet_runtime::{Ending, Instruction, ModState, Phase, Progress, Settings};
use cabinet_tests::together::{self, assert_in_step, reach, standing};
use cabinet_tests::{Sandbox, SessionDriver, assert_says, eventually};
use std::fs;

fn gun(sandbox: &Sandbox, id: &str, damage: u32) {
    sandbox.data_mod(id, "range", &format!("[weapon.'range:gun']\ndamage = {damage}"));
}

#[test]
fn each_difference_is_found_before_joining_and_the_hosts_set_disturbs_nothing() {
    let [hosts, guests] = [(); 2].map(|()| range_home());
    [("edited", 11), ("missing", 12), ("off", 14), ("same", 15)].into_iter().for_each(|(id, it)| gun(&hosts, id, it));
    [("edited", 99), ("extra", 98), ("off", 14), ("same", 15)].into_iter().for_each(|(id, it)| gun(&guests, id, it));
    guests.switch("off", false);
    for sandbox in [&hosts, &guests] {
        sandbox.data_mod("unplayed", "range", "[mode.'unplayed:mode']\nname = 'Unplayed'");
    }
    gun(&guests, "extra-mode", 97);
    guests.write(guests.home().mods().join("extra-mode/content/mode.toml"), "[mode.'extra-mode:mode']");
    SessionDriver::open(guests.new_run("range")).play(30, None);
    let files = || {
        let edited = guests.home().mods().join("edited/content/content.toml");
        [Settings::path(&guests.home()), edited].map(|path| fs::read_to_string(path).unwrap())
    };
    let (before, listed) = (files(), guests.run(&["list"]).ok());

    let (mut host, invite) = host_range(&hosts);
    let said = together::join(&guests, &invite, &[]).finish().failure();
    assert_says(&said, &["`edited` 1.0.0 has other contents", "`missing` 1.0.0 is not installed", "--yes"]);
    let invitation = reach(&guests, &invite).unwrap();
    let found: Vec<_> = invitation.differences().iter().map(|it| (it.id.as_str(), it.state.clone())).collect();
    let expected = [ModState::OtherContents, ModState::Missing, ModState::Off, ModState::Extra, ModState::Extra];
    assert_eq!(
        found,
        ["edited", "missing", "off", "extra", "extra-mode"].into_iter().zip(expected).collect::<Vec<_>>()
    );

    let mut guest = together::enter(invitation.accept(|_| true).unwrap());
    eventually("the run", || guest.state().run);
    host.play(5, Some("fire"));
    assert_in_step(&[&mut host, &mut guest]);
    assert_eq!((guest.state().loaded, standing(&guest).desyncs), (host.state().loaded, 0));
    drop(guest);
    assert_eq!((files(), guests.run(&["list"]).ok()), (before, listed));

    // Though the saved run now needs a mod that was only borrowed.
    let reopened = SessionDriver::open(guests.saved_run("range"));
    assert!(matches!(reopened.phase(), Phase::KeptSave(_)), "{:?}", reopened.phase());
    assert_eq!(reopened.instruct(Instruction::RestoreKept).run.unwrap().0, 30);
}

#[test]
fn native_code_and_games_are_never_taken_from_a_host() {
    let hosts = range_home();
    hosts.add("tests/fixtures/bystander");
    let (_host, invite) = host_range(&hosts);
    for (guests, lacking) in [(range_home(), "`bystander`"), (Sandbox::new(), "`range`")] {
        let said = together::join(&guests, &invite, &["--yes"]).finish().failure();
        assert_says(&said, &[lacking, "is not installed", "Native code is never taken from a host"]);
    }
}

#[test]
fn a_host_that_drops_a_mod_tells_its_guests() {
    let [hosts, guests] = [(); 2].map(|()| range_home());
    [&hosts, &guests].into_iter().for_each(|home| drop(home.add("tests/fixtures/faulty")));
    hosts.write(hosts.home().root().join("fault.txt"), "tick panic 10");
    let (mut host, invite) = host_range(&hosts);
    let guest = together::join_session(&guests, &invite);
    host.play(11, None);
    assert_eq!(host.instruct(Instruction::DropMod).run.unwrap().0, 10);
    eventually("the cause", || (standing(&guest).progress == Progress::Ended(Ending::ModsDiffer)).then_some(()));
}

#[test]
fn a_host_that_drops_a_mod_that_only_shows_keeps_its_guests() {
    let [hosts, guests] = [(); 2].map(|()| range_home());
    hosts.add("tests/fixtures/faulty");
    hosts.write(hosts.home().root().join("fault.txt"), "only-show panic 10");
    let (mut host, invite) = host_range(&hosts);
    let mut guest = together::join_session(&guests, &invite);
    host.play(12, None);
    assert!(matches!(host.phase(), Phase::Faulted(_)), "{:?}", host.phase());
    host.instruct(Instruction::DropMod);
    host.play(30, None);
    assert_in_step(&[&mut host, &mut guest]);
}
