//! Scripts: console lines, and `wait TICKS`.

use cabinet_registry::{FileError, read_text};
use std::path::{Path, PathBuf};

/// The longest single `wait`: a day of play.
pub const MAX_WAIT: u64 = 24 * 60 * 60 * cabinet_sdk::TICKS_PER_SECOND as u64;

/// One line of a script or of the console.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Line {
    Wait(u64),
    /// `bot on` or `bot off`.
    BotPlays(bool),
    /// Any other `bot …`, which also hands it the run.
    BotOptions(String),
    /// `play`: a new run.
    Play,
    Menu,
    Quit,
    Help,
    /// One of the game's own.
    Game(String),
}

/// The usage and meaning of each line that the host knows.
pub(crate) const HELP: &[(&str, &str)] = &[
    ("help", "lists the commands"),
    ("play", "starts a new run"),
    ("wait <ticks>", "lets that many ticks pass at once; 60 make a second"),
    ("bot on|off|<options>", "hands the run to the bot, or takes it back; such a run earns nothing"),
    ("menu", "saves and returns to the launcher"),
    ("quit", "saves and ends the program"),
];

impl Line {
    /// `None` for a blank line or a comment.
    pub fn parse(text: &str) -> Result<Option<Self>, String> {
        let mut words = text.split_whitespace().take_while(|word| !word.starts_with('#'));
        let Some(command) = words.next().map(str::to_lowercase) else { return Ok(None) };
        let rest: Vec<&str> = words.collect();
        Ok(Some(match (command.as_str(), rest.as_slice()) {
            ("wait", [ticks]) if let Ok(ticks @ ..=MAX_WAIT) = ticks.parse() => Self::Wait(ticks),
            ("wait", _) => return Err(format!("`wait` takes a whole number of ticks, up to {MAX_WAIT}")),
            ("bot", [] | ["on"]) => Self::BotPlays(true),
            ("bot", ["off"]) => Self::BotPlays(false),
            ("bot", options) => Self::BotOptions(options.join(" ")),
            ("play", []) => Self::Play,
            ("menu", []) => Self::Menu,
            ("quit", []) => Self::Quit,
            ("help", _) => Self::Help,
            _ => Self::Game([&[command.as_str()], rest.as_slice()].concat().join(" ")),
        }))
    }
}

/// A file of console lines.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Script {
    path: PathBuf,
    lines: Vec<(usize, Line)>,
}

impl Script {
    /// Reads a script. `#` starts a comment.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(path, &read_text(path)?)
    }

    /// Likewise from text; `path` is for messages.
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        let mut script = Self { path: path.to_owned(), lines: Vec::new() };
        for (number, text) in (1..).zip(text.lines()) {
            let line = Line::parse(text).map_err(|cause| script.error(number, cause))?;
            script.lines.extend(line.map(|line| (number, line)));
        }
        Ok(script)
    }

    pub(crate) fn lines(&self) -> &[(usize, Line)] {
        &self.lines
    }

    pub(crate) fn error(&self, line: usize, cause: String) -> FileError {
        FileError::new(&self.path, cause, "Correct the line; a script with the line `help` lists the commands.")
            .at_line(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_read_as_people_type_them() {
        for (typed, expected) in [
            ("", None),
            ("  # a note", None),
            ("WAIT\t60 # a second", Some(Line::Wait(60))),
            ("Give\u{a0} rifle ", Some(Line::Game("give rifle".into()))),
            ("bot", Some(Line::BotPlays(true))),
            ("bot perfect  cover", Some(Line::BotOptions("perfect cover".into()))),
        ] {
            assert_eq!(Line::parse(typed), Ok(expected), "{typed:?}");
        }
    }

    #[test]
    fn a_wrong_wait_names_its_line() {
        for wrong in ["wait", "wait -1", "wait 1.5", "wait 1,000", "wait 99999999999", "wait 1 2"] {
            let error = Script::parse(Path::new("fight.txt"), &format!("god\n\n{wrong}")).unwrap_err();
            assert!(error.to_string().starts_with("fight.txt:3: `wait` takes"), "{error}");
        }
    }
}
