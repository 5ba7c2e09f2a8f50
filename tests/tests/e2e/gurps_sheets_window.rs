//! GURPS Arena's roster and editor in a real window.

use cabinet_tests::project;
use cabinet_tests::window::{Desktop, Window};
use serde_json::Value;
use std::fs;

const NAME: &str = "João Gonçalves";

fn open(desktop: Desktop) -> Window {
    desktop.open(&["play", "gurps-arena"])
}

fn shows(state: &Value, landmark: &str) -> bool {
    !state["landmarks"][landmark].is_null()
}

/// Takes the game's own suggestion at each turn, and dodges each blow.
fn fight_to_the_end(window: &Window) -> Value {
    window.send(&["keydown", "Shift_L"]);
    for _ in 0..200 {
        let asks = |state: &Value| ["suggest", "defend-dodge", "setup"].iter().any(|name| shows(state, name));
        let state = window.wait("a choice or the result", asks);
        if shows(&state, "setup") {
            window.send(&["keyup", "Shift_L"]);
            return state["report"].clone();
        }
        if shows(&state, "suggest") {
            window.click("suggest");
            window.click("confirm");
        } else {
            window.click("defend-dodge");
        }
        window.wait("the fight to go on", |next| next["tick"] != state["tick"]);
    }
    panic!("the fight did not end");
}

#[test]
fn a_character_is_made_fights_and_is_there_after_a_restart() {
    let window = open(Desktop::new().size(640, 375).layout("br"));
    window.click("characters");
    window.click("roster.new");
    window.click("editor.name");
    // As a Brazilian types it: the tilde is a dead key, and the cedilla has a key of its own.
    window.write("Jo");
    window.key("dead_tilde");
    window.write("ao Gon");
    window.key("ccedilla");
    window.write("alves");
    window.click("editor.dx");
    window.write("18");
    window.landmark("problem-over-budget");
    window.click("editor.dx.less");
    window.wait("the budget to be met", |state| !shows(state, "problem-over-budget"));
    for landmark in ["tab.gear", "add.broadsword", "editor.advice", "skill.0.more", "editor.done", "back"] {
        window.click(landmark);
    }

    window.click("skirmish");
    window.click("start");
    let report = fight_to_the_end(&window);
    assert_eq!((&report["fighters"][0]["name"], &report["phase"]), (&NAME.into(), &"over".into()));
    assert!(report["fighters"].as_array().unwrap().iter().any(|fighter| !fighter["fate"].is_null()), "{report}");

    let window = open(window.close());
    window.click("characters");
    window.landmark(&format!("character.{NAME}"));
    let sheet = window.desktop().home().join("games/gurps-arena/documents/sheet-joão-gonçalves.toml");
    let sheet = fs::read_to_string(sheet).unwrap();
    assert!(sheet.contains("dx = 17") && sheet.contains("skill-broadsword\"\npoints = 2"), "{sheet}");
}

#[test]
fn a_dropped_file_joins_the_roster_and_can_be_deleted() {
    let window = open(Desktop::new().size(640, 375));
    window.landmark("characters");
    window.drop_file(&project().join("plugins/gurps-arena/samples/joao.gcs"));
    window.click("imported.close");
    window.landmark("character.João Três-Rios");
    window.click("roster.delete");
    window.click("delete.yes");
    window.wait("the character to go", |state| shows(state, "roster.new") && !shows(state, "character.João Três-Rios"));
}
