//! Runs the real window on a display of its own, and works it with real key and mouse events.
//!
//! Every step waits for the window to have seen it, so a test passes on a slow machine too. It needs Xvfb, xdotool and
//! setxkbmap, and takes the executable from `CABINET_WINDOW`, or else from the target folder.
//!
//! ```no_run
//! # use cabinet_tests::window::Desktop;
//! let window = Desktop::new().open(&["play", "survivors", "--seed", "1"]);
//! window.key("Escape");
//! window.wait("the pause menu", |state| state["screen"] == "pause");
//! assert!(window.picture().colours() > 50);
//! ```

mod desktop;
mod picture;

pub use desktop::Desktop;
pub use picture::Picture;

use serde_json::Value;
use std::{
    cell::RefCell,
    fs,
    io::Write,
    process::{Child, Command, ExitStatus},
    time::{Duration, Instant},
};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
/// The X keycode of the key left of 1.
const CONSOLE_KEY: &str = "49";

/// A running `cabinet`. Dropping it kills it.
pub struct Window {
    process: RefCell<Child>,
    desktop: Option<Desktop>,
}

impl Window {
    /// Its display and home folder.
    pub fn desktop(&self) -> &Desktop {
        self.desktop.as_ref().expect("only closing takes the desktop")
    }

    /// The system's number for its process.
    pub fn process_id(&self) -> u32 {
        self.process.borrow().id()
    }

    /// What it last drew: `playing`, `screen`, `paused`, `captured`, `focused`, `drawn`, `tick`, `report`, `camera`,
    /// `actions`, `prompts`, `pointer`, `landmarks` and more. Places are in pixels.
    pub fn state(&self) -> Value {
        let text = fs::read(self.desktop().file("probe.json")).unwrap_or_default();
        serde_json::from_slice(&text).unwrap_or_default()
    }

    /// Gives the first state that passes `test`; `what` names it in the failure.
    #[track_caller]
    pub fn wait(&self, what: &str, mut test: impl FnMut(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            let ended = self.process.borrow_mut().try_wait().unwrap();
            let state = self.state();
            if !state.is_null() && test(&state) {
                return state;
            }
            assert!(ended.is_none(), "cabinet ended ({ended:?}) before {what}\n{}", self.log());
            assert!(start.elapsed() < PATIENCE, "gave up on {what}\n{state}\n{}", self.log());
            std::thread::sleep(Duration::from_millis(15));
        }
    }

    /// Waits until all input so far has been read, answered and drawn.
    #[track_caller]
    pub fn settle(&self) -> Value {
        let updates = |state: &Value| state["updates"].as_u64().unwrap_or(0);
        let from = updates(&self.state());
        self.wait("a few more frames", |state| updates(state) >= from + 3 && state["late"] != true)
    }

    /// Waits until the game has run `count` more ticks.
    #[track_caller]
    pub fn ticks(&self, count: u64) -> Value {
        let from = self.state()["tick"].as_u64().unwrap_or(0);
        self.wait("more ticks", |state| state["tick"].as_u64() >= Some(from + count))
    }

    /// Waits until a landmark shows and has stopped moving, and gives its left, top, right and bottom.
    #[track_caller]
    pub fn landmark(&self, name: &str) -> [f32; 4] {
        let mut seen = (Value::Null, 0);
        self.wait(&format!("the landmark `{name}`"), |state| {
            let (rect, updates) = (&state["landmarks"][name], state["updates"].as_u64().unwrap_or(0));
            if *rect != seen.0 {
                seen = (rect.clone(), updates);
            }
            !rect.is_null() && updates >= seen.1 + 2
        });
        serde_json::from_value(seen.0).unwrap()
    }

    /// Moves the pointer to the middle of a landmark.
    #[track_caller]
    pub fn hover(&self, name: &str) {
        let [left, top, right, bottom] = self.landmark(name);
        self.point(f32::midpoint(left, right), f32::midpoint(top, bottom));
    }

    /// Moves the pointer to a pixel.
    #[track_caller]
    pub fn point(&self, x: f32, y: f32) {
        self.send(&["mousemove", &x.round().to_string(), &y.round().to_string()]);
    }

    /// Clicks a landmark with the left button.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.hover(name);
        self.send(&["click", "1"]);
    }

    /// Moves a captured mouse by so many counts; right and down are positive.
    #[track_caller]
    pub fn look(&self, right: i32, down: i32) {
        self.send(&["mousemove_relative", "--", &right.to_string(), &down.to_string()]);
    }

    /// Presses and releases a key: an X name such as `w`, `Escape` or `ctrl+z`, or a keycode from 10 up, by position.
    #[track_caller]
    pub fn key(&self, key: &str) {
        self.send(&["key", key]);
    }

    /// Types text.
    #[track_caller]
    pub fn write(&self, text: &str) {
        self.send(&["type", "--", text]);
    }

    /// Opens the console, enters a line, and closes it.
    #[track_caller]
    pub fn console(&self, line: &str) {
        self.key(CONSOLE_KEY);
        self.wait("the console", |state| state["screen"] == "console");
        self.write(line);
        self.key("Return");
        self.key(CONSOLE_KEY);
        self.wait("the console to close", |state| state["screen"] != "console");
    }

    /// Sends any input, in xdotool's words: `["keydown", "w"]`, `["mouseup", "1"]`, `["click", "3"]`.
    #[track_caller]
    pub fn send(&self, arguments: &[&str]) {
        self.desktop().xdotool(arguments);
        self.settle();
    }

    /// Presses and releases a pad's button, such as `South` or `DPadDown`.
    #[track_caller]
    pub fn pad(&self, button: &str) {
        self.tilt(button, 1.0);
        self.tilt(button, 0.0);
    }

    /// Holds a pad's button or axis, such as `LeftStickY`, at a value. Up and right are positive.
    #[track_caller]
    pub fn tilt(&self, control: &str, value: f32) {
        self.inject(&format!("{control} {value}"));
        if value == 0.0 {
            self.settle();
        }
    }

    /// Drops a file or folder on the window, as the system would report it.
    #[track_caller]
    pub fn drop_file(&self, file: &std::path::Path) {
        self.inject(&format!("Drop {}", file.display()));
    }

    /// Ends its graphics device, as a driver's reset does.
    #[track_caller]
    pub fn lose_device(&self) {
        self.inject("LoseDevice");
    }

    #[track_caller]
    fn inject(&self, line: &str) {
        let path = self.desktop().file("probe.pad");
        writeln!(fs::File::options().create(true).append(true).open(&path).unwrap(), "{line}").unwrap();
        let lines = fs::read_to_string(path).unwrap().lines().count();
        self.wait(line, |state| state["pad_lines"] == lines);
    }

    /// Gives the window the keyboard, or takes it away as switching to another program does.
    #[track_caller]
    pub fn focus(&self, focused: bool) {
        let wanted: &[&str] = if focused { &["--class", "cabinet"] } else { &["--maxdepth", "0", ""] };
        self.desktop().xdotool(&[&["search"], wanted, &["windowfocus"]].concat());
        self.wait("the focus to change", |state| state["focused"] == focused);
        self.settle();
    }

    /// What the display shows.
    pub fn picture(&self) -> Picture {
        self.settle();
        Picture::from_xwd(&fs::read(self.desktop().file("Xvfb_screen0")).unwrap())
    }

    /// What it has printed.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.desktop().file("output")).unwrap_or_default()).into_owned()
    }

    /// Ends it as Ctrl+C does, which saves as closing the window does, and gives back the desktop for another start.
    pub fn close(self) -> Desktop {
        let id = self.process_id().to_string();
        assert!(Command::new("sh").args(["-c", "kill -INT $0", &id]).status().unwrap().success());
        self.ended().1
    }

    /// Ends it with no chance to save, as a crash does, and gives back the desktop for another start.
    pub fn kill(self) -> Desktop {
        self.process.borrow_mut().kill().unwrap();
        self.ended().1
    }

    /// Waits until it ends by itself.
    pub fn ended(mut self) -> (ExitStatus, Desktop) {
        let start = Instant::now();
        loop {
            if let Some(status) = self.process.get_mut().try_wait().unwrap() {
                return (status, self.desktop.take().expect("only closing takes the desktop"));
            }
            assert!(start.elapsed() < PATIENCE, "cabinet did not end\n{}", self.log());
            std::thread::sleep(Duration::from_millis(15));
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let process = self.process.get_mut();
        _ = process.kill();
        _ = process.wait();
    }
}
