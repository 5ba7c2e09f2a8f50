//! A guest's side of a shared run: following the host's steps, and getting back in step.

use super::desync;
use super::invitation::{Connection, Joining};
use super::messages::{self, MAX_CHAT_CHARS, MAX_NAME_CHARS, Offer, RunItem, ToGuest, ToHost, tidy};
use super::pace::Pace;
use super::standing::{News, Person, Progress, Together};
use crate::link::{Runner, Step, StepKind};
use crate::live::{LiveRun, TICK_BUDGET};
use crate::{Failure, Home};
use cabinet_net::Ending;
use cabinet_sdk::TICKS_PER_SECOND;
use cabinet_sdk::wire::Forecast;
use serde_bytes::ByteBuf;
use std::collections::VecDeque;
use std::time::{Duration, Instant};
use xxhash_rust::xxh3::xxh3_64;

/// A guest that is this many ticks behind asks for a snapshot, rather than play them.
const MAX_BEHIND_TICKS: u64 = 20 * TICKS_PER_SECOND as u64;
/// Likewise with this many of the host's messages unplayed.
const MAX_QUEUED: usize = 5000;
/// A guest with nothing to send still measures the round trip this often.
const PROBE_INTERVAL: Duration = Duration::from_millis(100);
/// With no frame for this long, as in a minimised window, the run is followed without.
const FRAME_SILENCE: Duration = Duration::from_millis(250);
/// How many differences get a report.
const MAX_REPORTS: u32 = 3;
/// How many people, or pieces of news at once, are taken from a host.
const MAX_LISTED: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Stage {
    /// It waits to be told what the host plays, after a lost connection.
    Dialling,
    /// It has yet to say that it is ready.
    Outside,
    /// It has lost track, and has yet to say so.
    Astray,
    /// It waits for a snapshot, which is its first of this run if `true`.
    Asked(bool),
    Following,
    Over,
}

pub(crate) struct Joined {
    connection: Connection,
    offer: Offer,
    home: Home,
    watch: bool,
    stage: Stage,
    /// The process that has been found to have the host's plugins.
    checked: Option<u32>,
    queue: VecDeque<RunItem>,
    pub(super) pace: Pace,
    /// Its own commands that the host has yet to order, each with its batch and its tick.
    unordered: VecDeque<(u32, u64, ByteBuf)>,
    /// The last batch's number, and when it was sent.
    batch: (u32, Instant),
    /// In a predicted game, the tick that is shown.
    pub(super) ahead: Option<u64>,
    pub(super) last_frame: Instant,
    /// Its own tick and snapshot at the hash that differed.
    differed: Option<(u64, ByteBuf)>,
    standing: Together,
    news: Vec<News>,
}

impl Joined {
    pub fn new(Joining { options, watch, connection, offer, .. }: Joining) -> Self {
        let joined_by = Some((connection.invite.clone(), watch));
        Self {
            standing: Together { own_id: connection.own_id.clone(), joined_by, ..Together::default() },
            connection,
            offer,
            home: options.home,
            watch,
            stage: Stage::Outside,
            checked: None,
            queue: VecDeque::new(),
            pace: Pace::default(),
            unordered: VecDeque::new(),
            batch: (0, Instant::now()),
            ahead: None,
            last_frame: Instant::now(),
            differed: None,
            news: Vec::new(),
        }
    }

    pub fn standing(&self) -> Together {
        let progress = match (self.stage, &self.standing.progress) {
            (Stage::Dialling, _) => Progress::Reconnecting,
            (Stage::Outside | Stage::Asked(true), _) => Progress::AwaitingRun,
            (_, progress) => progress.clone(),
        };
        Together { progress, ..self.standing.clone() }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn chat(&self, text: &str) {
        if self.stage != Stage::Dialling {
            self.connection.send(&ToHost::Chat(tidy(text, MAX_CHAT_CHARS)));
        }
    }

    /// This machine's player, while its commands can reach the run.
    pub(super) fn player(&self) -> Option<u32> {
        self.standing.player.filter(|_| matches!(self.stage, Stage::Following | Stage::Asked(false)))
    }

    pub(super) fn is_following(&self) -> bool {
        self.stage == Stage::Following
    }

    /// Hears the host, and answers it. `live` is `None` while no runner holds the run. Returns whether the run has moved.
    pub fn exchange(&mut self, live: Option<(&mut LiveRun, &mut Runner)>) -> Result<bool, Failure> {
        self.receive();
        let Some((run, runner)) = live else {
            self.lose_track();
            return Ok(false);
        };
        if self.checked.replace(runner.process_id()) != Some(runner.process_id()) {
            self.lose_track();
            if !self.offer.is_met_by(runner) {
                self.queue.clear();
                self.end(Ending::ModsDiffer);
            }
        }
        let has_more = !self.queue.is_empty();
        let cannot_wait = |item: &RunItem| !matches!(item, RunItem::Steps { .. } | RunItem::Hash { .. });
        let hurries = !self.is_following() || self.last_frame.elapsed() > FRAME_SILENCE;
        if hurries || self.queue.iter().any(cannot_wait) {
            self.follow(run, runner, u64::MAX)?;
        }
        if self.pace.heard() > runner.status().tick.saturating_add(MAX_BEHIND_TICKS) || self.queue.len() > MAX_QUEUED {
            self.lose_track();
        }
        match self.stage {
            Stage::Outside if self.queue.is_empty() => {
                // So that its profile has all that the last run earned.
                run.checkpoint(runner)?;
                self.connection.send(&ToHost::Ready((!self.watch).then(|| run.profile().clone())));
                self.stage = Stage::Asked(true);
            }
            Stage::Astray => self.ask_for_snapshot(None),
            _ => {}
        }
        Ok(has_more)
    }

    fn lose_track(&mut self) {
        if self.stage == Stage::Following {
            self.stage = Stage::Astray;
        }
        self.queue.retain(|item| !matches!(item, RunItem::Steps { .. } | RunItem::Hash { .. }));
        // What followed a waiting snapshot is gone too.
        if self.queue.iter().any(|item| matches!(item, RunItem::Snapshot { .. })) {
            self.queue.retain(|item| !matches!(item, RunItem::Snapshot { .. }));
            self.connection.send(&ToHost::Resend(None));
        }
    }

    fn ask_for_snapshot(&mut self, differed: Option<u32>) {
        self.connection.send(&ToHost::Resend(differed));
        self.stage = Stage::Asked(false);
    }

    fn end(&mut self, why: Ending) {
        self.connection.link.end(why.clone());
        if self.stage != Stage::Over {
            (self.stage, self.standing.progress) = (Stage::Over, Progress::Ended(why));
        }
    }

    fn receive(&mut self) {
        while self.stage != Stage::Over && self.queue.len() <= MAX_QUEUED {
            match messages::receive(&mut self.connection.link) {
                Ok(Some(message)) => self.take(message),
                Ok(None) => break,
                // What came before is played first.
                Err(_) if !self.queue.is_empty() => return self.last_frame = Instant::now() - 2 * FRAME_SILENCE,
                Err(Ending::Lost | Ending::Unreachable | Ending::TooSlow) => {
                    self.connection.dial_again();
                    self.stage = Stage::Dialling;
                    return self.pace.hear(self.pace.heard(), 0.0);
                }
                Err(why) => self.end(why),
            }
        }
    }

    fn take(&mut self, message: ToGuest) {
        match message {
            ToGuest::Offer(offer) if self.stage == Stage::Dialling => {
                (self.offer, self.checked, self.stage) = (offer, None, Stage::Outside);
            }
            ToGuest::Run(item) => self.enqueue(item),
            ToGuest::People { people, progress, most, players } => {
                let clean = |person: Person| Person { name: tidy(&person.name, MAX_NAME_CHARS), ..person };
                self.standing.people = people.into_iter().take(MAX_LISTED).map(clean).collect();
                (self.standing.most, self.standing.players) = (most, players);
                // The run's own last item says that it has finished.
                if !matches!(progress, Progress::Finished | Progress::Ended(_) | Progress::Reconnecting) {
                    self.standing.progress = progress;
                }
            }
            ToGuest::News(news) if self.news.len() < MAX_LISTED => self.news.extend(match news {
                News::Came(name) => Some(News::Came(tidy(&name, MAX_NAME_CHARS))),
                News::Went(name, why) => Some(News::Went(tidy(&name, MAX_NAME_CHARS), why)),
                News::Chat(name, text) => Some(News::Chat(tidy(&name, MAX_NAME_CHARS), tidy(&text, MAX_CHAT_CHARS))),
                News::Limited => Some(News::Limited),
                News::Desync { .. } | News::CannotHost(_) => None,
            }),
            ToGuest::Asking | ToGuest::Offer(_) | ToGuest::Mod(_) | ToGuest::News(_) => {}
        }
    }

    fn enqueue(&mut self, item: RunItem) {
        match &item {
            RunItem::Steps { steps, tick, speed, heard, .. } => {
                let ticks = [self.pace.heard()].into_iter().chain(steps.iter().map(|step| step.0)).chain([*tick]);
                if !(ticks.is_sorted() && *tick < 1 << 48 && (0.0..=1000.0).contains(speed)) {
                    return self.end(Ending::Garbled);
                }
                self.pace.hear(*tick, *speed);
                heard.iter().for_each(|(batch, arrival)| self.pace.note_arrival(*batch, *arrival));
            }
            RunItem::Snapshot { tick, .. } => {
                self.queue.retain(|earlier| matches!(earlier, RunItem::Again));
                self.pace = Pace::new(*tick, self.connection.link.round_trip().unwrap_or_default().as_secs_f64());
            }
            RunItem::Hash { .. } | RunItem::Again | RunItem::Finished(_) => {}
        }
        self.queue.push_back(item);
    }

    /// Plays what the host has sent, up to the tick `until` or for as long as a frame can spare.
    pub(super) fn follow(&mut self, run: &mut LiveRun, runner: &mut Runner, until: u64) -> Result<(), Failure> {
        let began = Instant::now();
        while let Some(item) = self.queue.pop_front_if(|_| began.elapsed() < TICK_BUDGET) {
            match item {
                RunItem::Steps { .. } | RunItem::Hash { .. } if !self.is_following() => {}
                RunItem::Steps { mut steps, tick, speed, done, .. } => {
                    let reach = until.min(runner.status().tick + u64::from(TICKS_PER_SECOND));
                    if tick > reach {
                        let rest = steps.split_off(steps.partition_point(|step| step.0 < reach));
                        self.queue.push_front(RunItem::Steps { steps: rest, tick, speed, done, heard: None });
                    } else {
                        self.unordered.retain(|(batch, ..)| *batch > done);
                    }
                    run.follow(runner, steps, tick.min(reach))?;
                    if runner.status().tick < tick.min(reach) {
                        // Here the run has ended, and on the host it has not.
                        self.lose_track();
                    } else if tick > reach && reach == until {
                        break;
                    }
                }
                RunItem::Hash { number, hash } => {
                    let own = runner.snapshot()?;
                    if xxh3_64(&own) != hash {
                        self.standing.desyncs += 1;
                        self.differed = Some((runner.status().tick, own));
                        self.ask_for_snapshot(Some(number));
                    }
                }
                RunItem::Snapshot { snapshot, player, compared, .. } => {
                    let is_first = self.stage == Stage::Asked(true);
                    self.adopt(run, runner, snapshot, player, is_first)?;
                    self.report(runner, compared);
                }
                RunItem::Again => self.stage = Stage::Outside,
                RunItem::Finished(snapshot) => {
                    if runner.snapshot()? != snapshot {
                        self.standing.desyncs += u32::from(self.is_following());
                        self.adopt(run, runner, snapshot, self.standing.player, false)?;
                    }
                    (self.stage, self.standing.progress) = (Stage::Over, Progress::Finished);
                    self.connection.link.end(Ending::Left);
                }
            }
        }
        Ok(())
    }

    fn adopt(
        &mut self,
        run: &mut LiveRun,
        runner: &mut Runner,
        snapshot: ByteBuf,
        player: Option<u32>,
        is_first: bool,
    ) -> Result<(), Failure> {
        if is_first {
            self.unordered.clear();
        }
        // First, so that a fault on the way has it ask for another.
        (self.stage, self.standing.player) = (Stage::Following, player);
        match run.adopt(runner, snapshot, player, is_first) {
            Err(Failure::Refused(_)) => self.end(Ending::Garbled),
            other => other?,
        }
        self.ahead = Some(runner.status().tick).filter(|_| player.is_some());
        Ok(())
    }

    fn report(&mut self, runner: &Runner, hosts: Option<ByteBuf>) {
        if let Some(((tick, own), hosts)) =
            self.differed.take().zip(hosts).filter(|_| self.standing.desyncs <= MAX_REPORTS)
        {
            self.news.push(desync::report(&self.home, runner.build().plugin_set.game().id(), tick, &hosts, &own));
        }
    }

    /// Sends the player's commands, to be carried out before `tick`.
    pub(super) fn send_commands(&mut self, commands: Vec<ByteBuf>, tick: u64) {
        let is_probe_due = self.ahead.is_some() && self.batch.1.elapsed() >= PROBE_INTERVAL && self.pace.speed() > 0.0;
        let Some(player) = self.player().filter(|_| !commands.is_empty() || is_probe_due) else { return };
        let number = self.batch.0.wrapping_add(1);
        self.batch = (number, Instant::now());
        self.pace.note_sent(number);
        self.unordered.extend(commands.iter().map(|command| (number, tick, command.clone())));
        let steps = commands.into_iter().map(|command| Step(tick, StepKind::By(player, command))).collect();
        self.connection.send(&ToHost::Steps { number, steps });
    }

    /// Whether any of its commands have yet to come back.
    pub(super) fn awaits_commands(&self) -> bool {
        !self.unordered.is_empty()
    }

    pub(super) fn forecast(&self, until: u64) -> Forecast {
        let mut forecast = Forecast::default();
        forecast.commands.extend(self.unordered.iter().map(|(_, tick, command)| (*tick, command.clone())));
        forecast.until = until;
        forecast
    }
}
