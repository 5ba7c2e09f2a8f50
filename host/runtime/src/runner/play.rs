//! Drives a loaded game: commands, ticks and frames.

use super::tell;
use crate::During;
use crate::link::{Adoption, Ask, Board, Capture, Deed, Drawn, Pace, Reply, Step, Tell};
use cabinet_registry::Registry;
use cabinet_sdk::host::{LoadedGame, Status};
use cabinet_sdk::wire::{Change, Input, Opening, RunRequest, Steering, Viewing};
use cabinet_sdk::{Outcome, TICKS_PER_SECOND};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// A longer frame counts as this many seconds, so that a stall does not make the game leap.
const LONGEST_FRAME: f32 = 0.25;

/// Once a frame's ticks have taken this long, the rest are dropped: the game slows down rather than stops drawing.
const TICK_BUDGET: Duration = Duration::from_millis(50);

pub(super) struct Player {
    registry: Registry,
    game: LoadedGame,
    board: &'static Board,
    language: String,
    viewing: Viewing,
    /// The profile as the host last got it.
    profile: Vec<u8>,
    /// The part of a tick that has passed since the last.
    owed: f32,
}

impl Player {
    pub fn new(registry: Registry, mut game: LoadedGame, board: &'static Board, language: String) -> Self {
        Self { profile: game.profile(), registry, game, board, language, viewing: Viewing::default(), owed: 0.0 }
    }

    pub fn status(&mut self) -> Status {
        let status = self.game.status();
        self.board.tick().store(status.tick, Relaxed);
        status
    }

    /// The error is the game's refusal.
    pub fn answer(&mut self, ask: Ask) -> Result<Reply, String> {
        self.board.begin(match ask {
            Ask::Watch(_) | Ask::Frame { .. } | Ask::Adopt(_) => During::Draw,
            Ask::Capture | Ask::Report => During::Save,
            Ask::Tool(_) => During::Tool,
            _ => During::Start,
        });
        match ask {
            Ask::Load { .. } => return Err("a game is loaded already".to_owned()),
            Ask::Survey => return Ok(Reply::Surveyed(self.registry.survey())),
            Ask::Console(line) => return self.perform(vec![Deed::Console(line)]).map(Reply::Said),
            Ask::ConsoleHelp => return Ok(Reply::Said(self.game.console_help())),
            Ask::Frame { input, pace } => return self.frame(&input, pace).map(Reply::Drawn),
            Ask::Capture => return Ok(Reply::Captured(self.capture())),
            Ask::Report => return Ok(Reply::Said(self.game.report())),
            Ask::Prefer(preferences) => {
                self.game.prefer(&preferences)?;
                if self.language != preferences.language {
                    self.registry.speak(&preferences.language).map_err(|error| error.to_string())?;
                    self.language = preferences.language;
                }
            }
            Ask::Watch(viewing) => self.watch(viewing)?,
            Ask::RestoreProfile(profile) => {
                self.game.restore_profile(&profile)?;
                self.profile = self.game.profile();
            }
            Ask::Restore(snapshot) => self.game.restore(&snapshot)?,
            Ask::Adopt(Adoption { bot, view }) => {
                bot.inspect(|bot| self.game.restore_bot(bot));
                view.inspect(|view| self.game.restore_view(view));
            }
            Ask::Start(opening) => self.game.start(&opening)?,
            Ask::Retrace { steps, until } => {
                for Step(tick, deed) in &steps {
                    self.run_until(*tick);
                    // It was refused when it was recorded, too, or else the next checkpoint will tell.
                    self.carry_out(deed).ok();
                }
                self.run_until(until);
            }
            Ask::Advance { ticks, bot } => drop((0..ticks).all(|_| self.tick(bot))),
            Ask::ConfigureBot(options) => self.game.configure_bot(&options)?,
            Ask::Tool(arguments) => self.game.tool(&arguments)?,
        }
        Ok(Reply::Done(self.status()))
    }

    fn watch(&mut self, viewing: Viewing) -> Result<(), String> {
        self.board.begin(During::Draw);
        self.viewing = viewing;
        self.game.watch(viewing)
    }

    fn frame(&mut self, input: &Input, pace: Pace) -> Result<Drawn, String> {
        let steering = self.game.steer(input)?;
        let mut save = steering.save;
        let blend = match pace {
            Pace::Live { bot, opening } => self.play(input.dt, steering, bot, opening)?,
            Pace::Held { blend } => blend,
        };
        self.board.begin(During::Draw);
        let frame = self.game.draw(blend).to_vec().into();
        if self.viewing.earning {
            self.game.settle();
        }
        save |= self.game.profile() != self.profile;
        Ok(Drawn { frame, view: self.game.view_snapshot().into(), status: self.status(), save })
    }

    /// Does what the view asked for, and returns how far the picture should blend towards the last tick.
    fn play(&mut self, dt: f32, steering: Steering, bot: bool, mut opening: Opening) -> Result<f32, String> {
        if let Some(request) = steering.run {
            let closing = self.capture();
            self.board.begin(During::Start);
            if let RunRequest::Start(start) = request {
                opening.start = Some(start);
                self.game.start(&opening)?;
            } else {
                self.game.end();
            }
            let opened = self.capture();
            let mut viewing = self.viewing;
            viewing.change = opened.status.playing.then_some(Change::Entered);
            tell(&Tell::Replaced(Box::new([closing, opened])));
            self.watch(viewing)?;
        }
        if !bot && self.status().playing {
            self.perform(steering.commands.into_iter().map(Deed::Command).collect())?;
        }

        let due = dt.min(LONGEST_FRAME) * TICKS_PER_SECOND as f32 * steering.speed;
        if !(due.is_finite() && due > 0.0) {
            return Ok(1.0);
        }
        self.owed += due;
        let began = Instant::now();
        while self.owed >= 1.0 && began.elapsed() < TICK_BUDGET {
            self.owed -= 1.0;
            if !self.tick(bot) {
                self.owed = 0.0;
                return Ok(1.0);
            }
        }
        self.owed = self.owed.fract();
        Ok(self.owed)
    }

    /// False if the run is over, or there is none.
    fn tick(&mut self, bot: bool) -> bool {
        let status = self.status();
        if !status.playing || status.outcome != Outcome::Running {
            return false;
        }
        if bot {
            self.board.begin(During::Tick);
            let commands = self.game.bot_commands().into_iter().map(|command| Deed::Command(command.into()));
            self.perform(commands.collect()).ok();
        }
        self.board.begin(During::Tick);
        self.game.tick();
        self.status();
        true
    }

    fn run_until(&mut self, tick: u64) {
        while self.status().tick < tick && self.tick(false) {}
    }

    /// Tells the host first, so that it can repeat them if this process dies. Returns the answer to the last.
    fn perform(&mut self, deeds: Vec<Deed>) -> Result<String, String> {
        let mut answer = Ok(String::new());
        if !deeds.is_empty() {
            let tick = self.status().tick;
            tell(&Tell::Steps(deeds.iter().map(|deed| Step(tick, deed.clone())).collect()));
            for deed in &deeds {
                answer = self.carry_out(deed);
                self.board.steps().fetch_add(1, Relaxed);
            }
        }
        answer
    }

    fn carry_out(&mut self, deed: &Deed) -> Result<String, String> {
        self.board.begin(During::Command);
        match deed {
            Deed::Command(command) => self.game.command(command).map(|()| String::new()),
            Deed::Console(line) => self.game.console(line),
        }
    }

    fn capture(&mut self) -> Capture {
        self.board.begin(During::Save);
        if self.viewing.earning {
            self.game.settle();
        }
        self.profile = self.game.profile();
        Capture {
            status: self.status(),
            snapshot: self.game.snapshot().into(),
            profile: self.profile.clone().into(),
            bot: self.game.bot_snapshot().into(),
            summary: self.game.summary(),
        }
    }
}
