//! Hosting and joining in the real window, with a window-less Cabinet on the other side, over loopback.

use cabinet_runtime::{Home, Instruction, Settings};
use cabinet_tests::window::{Desktop, Window};
use cabinet_tests::{Sandbox, assert_says, copy_folder, together};
use serde_json::{Value, json};
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Stdio};

const SETTINGS: &str = "version = 1\nlanguage = 'en'\nresolution = [640, 375]\nnative-code-accepted = true\n\
                        [network]\nlisten = '127.0.0.1:0'\n";

/// The launcher, with the fixture game as its only plugin.
fn launcher() -> Window {
    let sandbox = Sandbox::new();
    sandbox.add_range();
    let desktop = Desktop::new().size(640, 375);
    copy_folder(&sandbox.home().mods(), &desktop.home().join("mods"));
    fs::write(desktop.home().join("settings.toml"), SETTINGS).unwrap();
    let nothing = desktop.file("nothing");
    desktop.env("CABINET_BUNDLED", nothing.to_str().unwrap()).env("CABINET_LIBRARIES", "").open(&[])
}

/// A Cabinet with no window. Dropping it kills it.
struct Peer {
    process: Child,
    stderr: PathBuf,
}

impl Peer {
    fn start(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let stderr = sandbox.path("stderr");
        let mut command = sandbox.command();
        command.args(arguments).args(["--headless", "--no-watchdog"]).env("CABINET_BUNDLED", sandbox.path("nothing"));
        let process = command.stdout(Stdio::null()).stderr(fs::File::create(&stderr).unwrap()).spawn().unwrap();
        Self { process, stderr }
    }

    #[track_caller]
    fn await_words(&self, window: &Window, words: &str) -> String {
        let said = || fs::read_to_string(&self.stderr).unwrap();
        window.wait(&format!("the other side to say `{words}`"), |_| said().contains(words));
        said()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[track_caller]
fn await_progress(window: &Window, progress: Value) -> Value {
    window.wait(&format!("the shared run to be {progress}"), |state| state["together"]["progress"] == progress)
}

#[test]
fn a_window_joins_by_a_typed_invite_chats_and_hosts_the_run_when_its_host_is_killed() {
    let (window, sandbox) = (launcher(), Sandbox::new());
    sandbox.add_range();
    sandbox.data_mod("sturdy", "range", "[enemy.'range:dummy']\nhealth = 5000\n");
    sandbox.switch("sturdy", true);
    let host = Peer::start(&sandbox, &["host", "range", "--listen", "127.0.0.1:0", "--invite-file", "invite"]);
    host.await_words(&window, "To join");
    let invite = fs::read_to_string(sandbox.path("invite")).unwrap();
    let (head, tail) = invite.trim().split_at(40);

    window.click("menu.join");
    window.click("network.name");
    window.write("Sora");
    window.click("join.invite");
    window.write(head);
    window.key("Return");
    window.landmark("join.refusal");
    window.write(tail);
    window.click("join.go");
    window.landmark("difference.0");
    window.click("differences.accept");
    let joined = await_progress(&window, json!("Playing"));
    assert_eq!(joined["together"]["people"][1]["name"], "Sora");
    window.wait("the host's mod", |state| state["report"]["dummies"][0]["health"] == 5000.0);

    window.key("F2");
    window.landmark("chat.line");
    window.ticks(30);
    window.write("hello there");
    window.key("Return");
    host.await_words(&window, "<Sora> hello there");
    assert!(window.settle()["screen"].is_null());

    window.key("Escape");
    window.landmark("pause.together");
    window.ticks(30);
    window.click("pause.together");
    window.landmark("chat.history");
    window.landmark("ping.1");
    assert!(window.state()["landmarks"]["kick.1"].is_null(), "a guest can kick");

    drop(host);
    window.landmark("reconnecting");
    window.wait("the dialog to take an answer", |_| {
        window.key("Return");
        window.state()["landmarks"]["reconnecting"].is_null()
    });
    window.landmark("together.invite");
    window.wait("the run, hosted here", |state| {
        state["together"]["people"][0]["name"] == "Sora" && state["tick"].is_u64()
    });
    let desktop = window.close();
    assert_eq!(Settings::load(&Home::at(desktop.home())).0.network.name, "Sora");
}

#[test]
fn a_window_joins_again_when_its_host_chooses_a_mode() {
    let (window, sandbox) = (launcher(), Sandbox::new());
    sandbox.add_range();
    sandbox.data_mod("hard", "range", "[mode.'hard:mode']\n[enemy.'range:dummy']\nhealth = 5000\n");
    let (mut host, invite) = together::host_session(sandbox.new_run("range"));
    window.click("menu.join");
    window.click("join.invite");
    window.write(&invite.to_string());
    window.key("Return");
    window.wait("the host's run", |state| state["tick"].is_u64() && state["together"]["player"] == 1);

    host.instruct(Instruction::ChooseMode("hard:mode".to_owned()));
    window.landmark("ended.again");
    window.wait("the dialog to take an answer", |_| {
        window.desktop().xdotool(&["key", "Return"]);
        window.settle()["landmarks"]["ended.again"].is_null()
    });
    window.click("differences.accept");
    host.console("play").unwrap();
    window.wait("the mode's run", |state| state["report"]["dummies"][0]["health"] == 5000.0);
}

#[test]
fn a_window_hosts_from_a_card_pauses_its_guest_and_kicks_it() {
    let (window, sandbox) = (launcher(), Sandbox::new());
    sandbox.add_range();
    window.click("host.range");
    window.landmark("together.invite");
    let invite = window.state()["together"]["invite"].as_str().unwrap().to_owned();
    let mut guest = Peer::start(&sandbox, &["join", &invite, "--name", "Ana"]);
    window.landmark("person.1");
    assert_eq!(window.state()["together"]["people"][1]["name"], "Ana");

    window.click("together.done");
    window.landmark("progress");
    window.console("play");
    await_progress(&window, json!("Playing"));
    window.key("Escape");
    await_progress(&window, json!("Paused"));
    ["DPadUp", "South"].into_iter().for_each(|button| window.pad(button));
    await_progress(&window, json!("Playing"));

    window.click("chat.line");
    window.write("goodbye");
    window.key("Return");
    guest.await_words(&window, "> goodbye");
    window.click("kick.1");
    window.click("kick.yes");
    assert_says(&guest.await_words(&window, "turned"), &["the host has turned this player away"]);
    assert_eq!(guest.process.wait().unwrap().code(), Some(1));
    window.wait("the guest to be gone", |state| state["landmarks"]["person.1"].is_null());

    window.click("together.stop");
    window.landmark("together.start");
    assert!(window.state()["together"].is_null());
    window.click("together.start");
    window.landmark("together.invite");
    assert_ne!(window.state()["together"]["invite"], invite);
}
