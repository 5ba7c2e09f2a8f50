//! Chooses which of a shared run's screens show, and keeps the session told of the host's menus.

use super::causes::describe_departure;
use super::chat::Chat;
use super::disconnection::Disconnection;
use super::players::PlayersScreen;
use super::{progress, start};
use crate::resources::{InputClaim, ModPanels, Screen, Screens};
use crate::screens::answer::Answer;
use crate::screens::notifications::Notifications;
use crate::screens::text::Text;
use crate::screens::widgets::escaped;
use cabinet_runtime::{Instruction, NetworkSettings, News, Progress, Session, State, Together};
use cabinet_sdk::phrase;
use cabinet_ui::{Tone, egui};

/// What every one of these screens works on, in one frame.
#[derive(Clone, Copy)]
pub struct SharedRun<'a> {
    pub ctx: &'a egui::Context,
    pub text: &'a Text,
    pub session: &'a Session,
    pub state: &'a State,
}

/// What they remember while one game is open.
#[derive(Default)]
pub struct TogetherScreens {
    chat: Chat,
    players: PlayersScreen,
    disconnection: Disconnection,
    /// What the session was last told of the host's menus.
    paused: bool,
    /// The ids of those from the LAN of whom the host has been told.
    asking: Vec<String>,
}

impl TogetherScreens {
    pub fn hear(
        &mut self,
        SharedRun { ctx, text, .. }: SharedRun,
        news: News,
        screens: &Screens,
        notifications: &mut Notifications,
    ) {
        let (speaker, words) = match news {
            News::Came(name) => (None, text.say(phrase!("chat.came", name = name))),
            News::Went(name, why) => (None, describe_departure(text, &name, &why)),
            News::Chat(name, words) => (Some(name), words),
            News::Limited => return notifications.toast(Tone::Warning, text.get("together.limited")),
            News::Desync { report, .. } => {
                let said = match report {
                    Some(folder) => phrase!("together.desync-report", path = folder.display().to_string()),
                    None => phrase!("together.desync"),
                };
                return notifications.toast(Tone::Warning, text.say(said));
            }
            News::CannotHost(cause) => return notifications.alert(Tone::Bad, text.get("together.cannot-host"), cause),
        };
        // A menu hides the feed.
        if screens.open.is_some_and(Screen::pauses_guests) {
            notifications.toast(Tone::Info, speaker.as_ref().map_or(words.clone(), |name| format!("{name}: {words}")));
        }
        self.chat.add(speaker.as_deref(), &words, ctx.time());
    }

    /// In every frame, whatever shows.
    pub fn update(
        &mut self,
        SharedRun { text, session, state, .. }: SharedRun,
        screens: &mut Screens,
        notifications: &mut Notifications,
    ) {
        let together = state.together.as_ref();
        screens.has_company = together.is_some_and(Together::has_company);
        screens.offers_chat = false;
        let paused = together.is_some_and(Together::hosts) && screens.open.is_some_and(Screen::pauses_guests);
        if std::mem::replace(&mut self.paused, paused) != paused {
            session.instruct(Instruction::Pause(paused));
        }
        let asking = together.map_or(&[][..], |it| &it.asking);
        for person in asking.iter().filter(|it| !self.asking.contains(&it.id) && screens.open != Some(Screen::Players))
        {
            notifications
                .toast(Tone::Info, text.say(phrase!("together.asks", name = super::people::asker(text, person))));
        }
        self.asking = asking.iter().map(|person| person.id.clone()).collect();
        self.follow_someone_present(session, together);
    }

    /// A watcher begins with player 0, who may be away, and anyone may leave.
    fn follow_someone_present(&mut self, session: &Session, together: Option<&Together>) {
        let watches = |it: &&Together| !it.hosts() && it.player.is_none() && it.progress != Progress::AwaitingRun;
        let Some(together) = together.filter(watches) else { return self.players.followed = 0 };
        let present = || together.people.iter().filter_map(|person| person.player);
        if let Some(first) = present().next().filter(|_| present().all(|player| player != self.players.followed)) {
            self.players.followed = first;
            session.instruct(Instruction::Follow(first));
        }
    }

    /// Whether the connection is down, so that [`disconnection`](Self::disconnection) takes the place of any screen.
    pub fn is_disconnected(&mut self, run: SharedRun) -> bool {
        self.disconnection.is_due(run.ctx, run.state.together.as_ref())
    }

    pub fn disconnection(&self, run: SharedRun, screens: &mut Screens, network: &NetworkSettings) -> Option<Answer> {
        let (together, has_run) = (run.state.together.as_ref()?, run.state.run.is_some());
        screens.claim = InputClaim::Everything;
        if !has_run {
            progress::backdrop(run.ctx);
        }
        let answer = self.disconnection.show(run.ctx, run.text, together, has_run, start::host_options(network))?;
        screens.open = matches!(answer, Answer::Instruction(Instruction::Host(_))).then_some(Screen::Players);
        Some(answer)
    }

    /// The banner or the cover, and the chat's feed. `game` is its name.
    pub fn over_play(
        &mut self,
        run: SharedRun,
        screens: &mut Screens,
        panels: &ModPanels,
        game: &str,
    ) -> Option<Answer> {
        let SharedRun { ctx, text, state, .. } = run;
        let together = state.together.as_ref()?;
        screens.offers_chat = true;
        let is_covered = !together.hosts() && state.run.is_none();
        if is_covered {
            screens.claim = InputClaim::Everything;
            progress::backdrop(ctx);
        }
        let is_in_view = matches!(screens.open, None | Some(Screen::Chat));
        if screens.open == Some(Screen::Pause) || (is_in_view && !is_covered) {
            // A game names docks while its HUD shows. Its other screens leave the top edge free.
            let is_over_hud = is_in_view && !panels.docks.is_empty();
            progress::banner(ctx, text, together, (is_over_hud || state.unsaved.is_some()).then_some(panels));
        }
        if screens.open.is_none() {
            self.chat.feed(ctx, text, panels, false);
        } else if screens.open == Some(Screen::Chat) {
            // Before the waiting room, which would take its Esc.
            screens.open = self.chat_line(run, panels).then_some(Screen::Chat);
        }
        match (is_covered && is_in_view).then(|| progress::waiting_room(ctx, text, together, game))?? {
            progress::Choice::Players => screens.open = Some(Screen::Players),
            progress::Choice::Menu => screens.open = Some(Screen::Pause),
            progress::Choice::Leave => return Some(Answer::Leave),
        }
        ctx.request_repaint();
        None
    }

    /// Returns whether it stays open.
    fn chat_line(&mut self, SharedRun { ctx, text, session, .. }: SharedRun, panels: &ModPanels) -> bool {
        let entered = self.chat.feed(ctx, text, panels, true);
        let closes = entered.is_some() || escaped(ctx);
        entered.into_iter().for_each(|words| session.instruct(Instruction::Chat(words)));
        if closes {
            ctx.request_repaint();
        }
        !closes
    }

    /// The players' screen, or while playing alone the offer to host. Returns whether it stays open.
    pub fn players(
        &mut self,
        SharedRun { ctx, text, session, state }: SharedRun,
        network: &mut NetworkSettings,
    ) -> bool {
        match &state.together {
            Some(together) => self.players.show(ctx, text, (session, together), network, &mut self.chat),
            None => start::show(ctx, text, session, network),
        }
    }
}
