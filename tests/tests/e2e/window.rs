//! The window, under real keys and a real mouse: focus, keyboards, scales, pads, and machines that lack something.

use cabinet_tests::window::{Desktop, Picture, Window};
use cabinet_tests::{Ran, assert_says};
use serde_json::{Value, json};

/// X keycodes, which name places on the keyboard: those of W, 2, 4 and ' in English, and the one left of 1.
const W: &str = "25";
const TWO: &str = "11";
const FOUR: &str = "13";
const QUOTE: &str = "48";
const LEFT_OF_ONE: &str = "49";

fn small() -> Desktop {
    Desktop::new().size(640, 360)
}

/// In a run that the player cannot lose, with the cursor held.
fn fight(desktop: Desktop) -> Window {
    let script = desktop.file("script");
    std::fs::write(&script, "god").unwrap();
    let window = desktop.open(&["play", "survivors", "--seed", "1", "--script", script.to_str().unwrap()]);
    window.wait("the cursor to be held", |state| state["captured"] == true);
    window
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

fn north(state: &Value) -> f64 {
    -number(&state["report"]["position"][2])
}

#[test]
fn losing_focus_pauses_and_leaves_no_key_stuck() {
    let window = fight(small());
    window.send(&["keydown", "w"]);
    window.wait("the player to walk", |state| north(state) > 0.2);
    window.focus(false);
    let paused = window.wait("the pause", |state| state["screen"] == "pause" && state["captured"] == false);
    window.send(&["keyup", "w"]);
    window.focus(true);
    let back = window.settle();
    assert_eq!((&back["screen"], &back["captured"], &back["tick"]), (&json!("pause"), &json!(false), &paused["tick"]));

    window.click("pause.resume");
    window.wait("the cursor to be held again", |state| state["captured"] == true);
    let (stopped, later) = (window.ticks(40), window.ticks(20));
    assert_eq!((north(&later), &later["actions"]), (north(&stopped), &json!([])));
    assert_eq!(later["report"]["shots"], 0, "the click on Resume was the menu's");
}

#[test]
fn a_lost_graphics_device_is_opened_again_with_the_same_picture() {
    let window = fight(small());
    window.key("Escape");
    window.landmark("pause.resume");
    // The menu fades in, and the scene behind it comes to rest.
    let mut before = window.picture();
    window.wait("a still picture", |_| {
        window.settle();
        std::mem::replace(&mut before, window.picture()).difference(&before) == 0.0
    });
    let drawn = window.state()["drawn"].clone();
    window.lose_device();
    window.wait("another frame", |state| state["drawn"] != drawn);
    window.settle();
    let log = std::fs::read_to_string(window.desktop().home().join("logs/cabinet.log")).unwrap();
    assert_eq!(log.matches("drawing with").count(), 2, "{log}");
    assert!(before.colours() > 100 && window.picture().difference(&before) < 0.01);
    window.click("pause.resume");
    window.ticks(10);
}

#[test]
fn other_keyboards_work_by_position_and_show_their_own_keys() {
    for (layout, forward, console_keys) in
        [("fr", "Z", vec![LEFT_OF_ONE, FOUR]), ("br", "W", vec![LEFT_OF_ONE]), ("us", "W", vec![LEFT_OF_ONE, QUOTE])]
    {
        let window = fight(small().layout(layout));
        let prompts = &window.state()["prompts"];
        assert_eq!([&prompts["forward"], &prompts["gun-2"]], [forward, "2"], "{layout}");
        for (key, action) in [(W, "forward"), (TWO, "gun-2")] {
            window.send(&["keydown", key]);
            window.wait(&format!("{action} on {layout}"), |state| state["actions"] == json!([action]));
            window.send(&["keyup", key]);
        }
        for key in console_keys {
            window.key(key);
            window.wait(&format!("key {key} to open the console on {layout}"), |state| state["screen"] == "console");
            window.key(key);
            window.wait("it to close", |state| state["screen"].is_null());
        }
        window.console("money 432");
        window.wait("a line with no trace of the console's key", |state| number(&state["report"]["money"]) == 432.0);
    }
}

#[test]
fn the_first_window_shrinks_to_a_screen_that_is_smaller_than_it() {
    for scale in [1, 2] {
        let desktop = Desktop::new().size(1024 * scale, 600 * scale).scale(scale);
        std::fs::write(desktop.home().join("settings.toml"), "").unwrap();
        let window = desktop.open(&[]);
        window.wait("the screen's size", |state| state["size"] == json!([1024 * scale, 600 * scale]));
        window.click("play.survivors");
        window.wait("the game", |state| state["playing"] == true);
    }
}

#[test]
fn at_any_scale_and_shape_nothing_is_clipped_and_clicks_land() {
    for (width, height, scale, pixels_per_point) in [(1024, 600, 1, 1.0), (2048, 1200, 2, 2.0), (1720, 480, 1, 0.8)] {
        let window = Desktop::new().size(width, height).scale(scale).language("pt-BR").open(&[]);
        let state = window.state();
        assert_eq!(state["size"], json!([width, height]));
        assert!((number(&state["scale"]) - pixels_per_point).abs() < 1e-6, "{state}");
        let all_inside = |last: &str| {
            window.landmark(last);
            for (name, rect) in window.state()["landmarks"].as_object().unwrap() {
                let [left, top, right, bottom] = [0, 1, 2, 3].map(|edge| number(&rect[edge]));
                let inside = left >= 0.0 && top >= 0.0 && right <= f64::from(width) && bottom <= f64::from(height);
                assert!(inside, "{name} is at {rect} in {width} × {height}");
            }
        };
        all_inside("play.survivors");

        let button = window.landmark("play.survivors");
        assert!(window.picture().part(button).colours() > 5, "the button is drawn there");
        window.click("play.survivors");
        window.wait("the game", |state| state["playing"] == true);
        window.console("play");
        window.key("Escape");
        all_inside("pause.options");
        // The corner is the button, and what is past the few points of slack around it is not.
        let [left, _, _, bottom] = window.landmark("pause.options");
        for (x, opens) in [(left - 8.0 * pixels_per_point as f32, "pause"), (left + 1.0, "options")] {
            window.point(x, bottom - 3.0);
            window.send(&["click", "1"]);
            assert_eq!(window.settle()["screen"], opens, "in {width} × {height}");
        }
    }
}

#[test]
fn mouse_look_turns_the_camera_in_the_frame_that_read_it() {
    let window = fight(small());
    // A frame that misses its deadline on a busy machine is rightly drawn late, so one in time is waited for.
    let turned_at_once = (0..20).any(|_| {
        window.look(40, 0);
        let look = &window.wait("the motion", |state| !state["look"].is_null())["look"];
        assert_eq!(look["motion"], json!([40.0, 0.0]));
        look["late"] == false && {
            assert!(number(&look["after"]["yaw"]) < number(&look["before"]["yaw"]) - 0.01, "{look}");
            assert_eq!(look["after"]["yaw"], window.ticks(10)["camera"]["yaw"], "and all of it at once");
            true
        }
    });
    assert!(turned_at_once, "no frame came in time");
}

#[test]
fn a_pad_works_the_menus_the_pointer_and_the_game() {
    let window = small().open(&[]);
    let [left, top, ..] = window.landmark("play.survivors");
    window.point(left - 40.0, top + 8.0);
    window.tilt("RightStickX", 0.5);
    window.wait("the stick to move the pointer", |state| number(&state["pointer"][0]) > f64::from(left) + 4.0);
    window.tilt("RightStickX", 0.0);
    window.pad("RightTrigger2");
    window.wait("the trigger to click", |state| state["playing"] == true);

    window.console("play");
    window.tilt("LeftStickY", 1.0);
    let walking = window.wait("the stick to walk", |state| !state["report"].is_null() && north(state) > 0.5);
    assert_eq!(walking["prompts"]["jump"], "A");
    window.tilt("LeftStickY", 0.0);
    window.pad("Start");
    window.landmark("pause.options");
    for (button, screen) in
        [("DPadDown", json!("pause")), ("South", json!("options")), ("East", json!("pause")), ("East", Value::Null)]
    {
        window.pad(button);
        assert_eq!(window.settle()["screen"], screen, "after {button}");
    }
}

#[test]
fn a_rebound_key_works_at_once_and_the_run_and_the_key_outlive_the_window() {
    let window = fight(small());
    window.key("Escape");
    window.click("pause.options");
    window.click("options.controls");
    window.click("bind.forward.key");
    window.key("i");
    window.wait("the new prompt", |state| state["prompts"]["forward"] == "I");
    window.click("options.done");
    window.click("pause.resume");
    window.send(&["keydown", "i"]);
    window.wait("the player to walk", |state| north(state) > 0.5);
    window.send(&["keyup", "i"]);

    let window = window.close().open(&["play", "survivors"]);
    let state = window.settle();
    assert!(north(&state) > 0.5 && state["prompts"]["forward"] == "I", "{state}");
}

#[test]
fn a_still_picture_is_not_drawn_again() {
    let window = fight(small());
    window.key("Escape");
    let mut last = Value::Null;
    window.wait("the pause menu to come to rest", |_| {
        std::mem::replace(&mut last, window.settle()["drawn"].clone()) == last
    });
    let before = window.picture();
    window.key("F3");
    assert!(window.picture().difference(&before) > 0.005, "the performance overlay shows");

    window.key("F12");
    let file = window.desktop().home().join("screenshots/cabinet-0001.png");
    window.wait("the screenshot", |_| image::open(&file).is_ok());
    assert!(Picture(image::open(&file).unwrap().to_rgb8()).difference(&before) < 0.3, "it is what the display showed");
}

#[test]
fn with_no_sound_device_it_plays_and_the_same_frames_give_the_same_picture() {
    let desktop = small().env("ALSA_CONFIG_PATH", "/dev/null");
    std::fs::write(desktop.file("script"), "stress 16\nwait 200").unwrap();
    let [first, second, later] = ["20", "20", "60"].map(|frames| {
        let mut command = desktop.command();
        command.args(["play", "survivors", "--seed", "1", "--bot", "--frames", frames]);
        Ran::of(command.arg("--script").arg(desktop.file("script")).arg("--screenshot").arg(desktop.file("shot.png")))
            .ok();
        Picture(image::open(desktop.file("shot.png")).unwrap().to_rgb8())
    });
    assert!(first.colours() > 100);
    assert!(first.difference(&second) == 0.0 && first.difference(&later) > 0.01);
    assert_says(&std::fs::read_to_string(desktop.home().join("logs/cabinet.log")).unwrap(), &["No audio device"]);
}

#[test]
fn with_no_display_or_no_driver_it_says_what_is_missing() {
    let desktop = small();
    let no_display = Ran::of(desktop.command().env_remove("DISPLAY")).failure();
    assert_says(&no_display, &["Cannot open a window", "DISPLAY is not set", "cabinet sim"]);
    let nothing = desktop.file("no-driver.json");
    let no_driver =
        Ran::of(desktop.command().env("VK_ICD_FILENAMES", &nothing).env("VK_DRIVER_FILES", &nothing)).failure();
    assert_says(&no_driver, &["No usable graphics device", "Vulkan", "mesa-vulkan-drivers"]);
    assert!(!(no_display + &no_driver).contains("panicked"));
}
