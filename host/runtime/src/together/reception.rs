//! Who is connected to a host: letting guests in, their messages, and seeing them out.

use super::guest::{Guest, Stage};
use super::key;
use super::messages::{self, MAX_CHAT_CHARS, MAX_NAME_CHARS, Offer, ToGuest, ToHost, VERSION, tidy};
use super::standing::News;
use crate::{Home, NetworkSettings, PluginSet};
use cabinet_net::{Ending, Endpoint, FROM_HOST, Invite, ListenOptions, Secret};
use std::collections::HashSet;
use std::time::Duration;

/// How many guests a host takes, players and watchers together.
const MAX_GUESTS: usize = 16;
/// How many from the LAN may wait for an answer at once.
const MAX_ASKING: usize = 4;
/// How long a connection may stay without saying who it is.
const HELLO_TIME: Duration = Duration::from_secs(10);
/// How many of one guest's messages are read before the others get their turn.
const MESSAGES_PER_TURN: usize = 64;

/// How to host.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct HostOptions {
    /// The host's name, and how it is reached.
    pub network: NetworkSettings,
    /// An earlier invite of this player's, whose holders may come in again.
    pub earlier: Option<Invite>,
    /// The run stands still until this many are in, the host among them.
    pub players: u32,
    /// The host leaves its place to a guest, and earns nothing.
    pub dedicated: bool,
    /// Ends it for all after this many ticks, or sooner if the run ends.
    pub ticks: Option<u64>,
}

pub(super) struct Reception {
    // Before the endpoint, which waits for their last messages when it is dropped.
    pub guests: Vec<Guest>,
    endpoint: Endpoint,
    secret: Secret,
    pub own_id: String,
    pub name: String,
    /// What guests load, and the plugins that it describes; `None` until a runner has loaded them.
    offer: Option<(Offer, PluginSet)>,
    /// Who has been let in since hosting began, and who has been turned away.
    pub met: HashSet<String>,
    barred: HashSet<String>,
    pub news: Vec<News>,
    pub desyncs: u32,
}

impl Reception {
    pub fn open(home: &Home, HostOptions { network, earlier, .. }: &HostOptions) -> Result<Self, String> {
        let key = key::load(home).map_err(|error| error.to_string())?;
        let relay = Some(network.relay.clone()).filter(|relay| !relay.trim().is_empty());
        let listen = ListenOptions { address: network.listen, relay, port_mapping: network.port_mapping };
        let earlier = earlier.as_ref().filter(|invite| key.made(invite)).and_then(|invite| invite.secret);
        Ok(Self {
            guests: Vec::new(),
            endpoint: Endpoint::listen(&key, &listen).map_err(|error| error.to_string())?,
            secret: earlier.unwrap_or_else(Secret::random),
            own_id: key.id(),
            name: tidy(&network.name, MAX_NAME_CHARS),
            offer: None,
            met: HashSet::new(),
            barred: HashSet::new(),
            news: Vec::new(),
            desyncs: 0,
        })
    }

    pub fn invite(&self) -> Invite {
        self.endpoint.invite(self.secret)
    }

    pub fn game(&self) -> Option<&str> {
        self.offer.as_ref().map(|(_, plugins)| plugins.game().id())
    }

    /// Those who have loaded something else are sent away.
    pub fn offer(&mut self, offer: Offer, plugins: &PluginSet) {
        let before = self.offer.replace((offer.clone(), plugins.clone()));
        if before.is_some_and(|(before, _)| before.modes != offer.modes || before.plugins != offer.plugins) {
            self.guests.iter_mut().filter(|it| it.is_admitted()).for_each(|it| it.link.end(Ending::ModsDiffer));
        }
    }

    pub fn admit(&mut self, id: &str) {
        if let Some(index) = self.guests.iter().position(|guest| guest.id() == id && guest.stage == Stage::Asking) {
            self.let_in(index).unwrap_or_else(|why| self.guests[index].link.end(why));
        }
    }

    /// Their place is free for the next who needs one.
    pub fn kick(&mut self, id: &str) {
        self.met.remove(id);
        self.barred.insert(id.to_owned());
        self.guests.iter_mut().filter(|guest| guest.id() == id).for_each(|guest| guest.link.end(Ending::Kicked));
    }

    /// Tells all guests, and the host's own window.
    pub fn publish(&mut self, news: News) {
        self.guests.iter().filter(|it| it.is_admitted()).for_each(|it| it.send(&ToGuest::News(news.clone())));
        self.news.push(news);
    }

    pub fn chat(&mut self, name: String, text: &str) {
        let text = tidy(text, MAX_CHAT_CHARS);
        if !text.is_empty() {
            self.publish(News::Chat(name, text));
        }
    }

    /// Reads what has come by the tick `now`. Returns whether anyone has gone.
    pub fn receive(&mut self, now: u64) -> bool {
        self.guests.extend(std::iter::from_fn(|| self.endpoint.accept()).map(Guest::new));
        let (mut index, before) = (0, self.guests.len());
        while index < self.guests.len() {
            let Err(why) = self.read_guest(index, now) else {
                index += 1;
                continue;
            };
            let mut guest = self.guests.remove(index);
            guest.link.end(why.clone());
            tracing::info!("the guest `{}` is gone: {why}", guest.name);
            if guest.is_admitted() {
                self.publish(News::Went(guest.name, why));
            }
        }
        self.guests.len() < before
    }

    fn read_guest(&mut self, index: usize, now: u64) -> Result<(), Ending> {
        for _ in 0..MESSAGES_PER_TURN {
            let Some(message) = messages::receive(&mut self.guests[index].link)? else { break };
            self.answer(index, message, now)?;
        }
        let guest = &mut self.guests[index];
        match (&guest.stage, &self.offer) {
            (Stage::Connected, _) if guest.connected.elapsed() > HELLO_TIME => return Err(Ending::Lost),
            (Stage::Admitted, Some((offer, _))) => {
                guest.send(&ToGuest::Offer(offer.clone()));
                guest.stage = Stage::Loading;
            }
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, index: usize, message: ToHost, now: u64) -> Result<(), Ending> {
        let asking = self.guests.iter().filter(|guest| guest.stage == Stage::Asking).count();
        let guest = &mut self.guests[index];
        match (message, &guest.stage) {
            (ToHost::Hello { version, secret, name }, Stage::Connected) => {
                guest.name = tidy(&name, MAX_NAME_CHARS);
                match secret {
                    _ if version != VERSION => return Err(Ending::OtherVersion(VERSION.to_owned())),
                    _ if self.barred.contains(guest.id()) => return Err(Ending::Kicked),
                    Some(secret) if secret != self.secret => return Err(Ending::WrongInvite),
                    None if !self.met.contains(guest.id()) && asking == MAX_ASKING => return Err(Ending::Full),
                    None if !self.met.contains(guest.id()) => {
                        guest.stage = Stage::Asking;
                        guest.send(&ToGuest::Asking);
                    }
                    _ => self.let_in(index)?,
                }
            }
            (ToHost::Hello { .. }, _) | (_, Stage::Connected | Stage::Asking | Stage::Admitted) => {
                return Err(Ending::Garbled);
            }
            (ToHost::Fetch(id), _) => send_mod(guest, id, self.offer.as_ref())?,
            (ToHost::Ready(profile), Stage::Loading) => guest.stage = Stage::Ready(profile),
            (ToHost::Ready(_), _) => return Err(Ending::Garbled),
            (ToHost::Steps { number, steps }, _) => guest.take_batch(number, steps, now)?,
            (ToHost::Resend(differed), Stage::In(_)) => {
                self.desyncs += u32::from(differed.is_some() && guest.owed.is_none());
                guest.owed = Some(differed);
            }
            (ToHost::Resend(_), _) => {}
            (ToHost::Chat(text), _) => {
                let name = guest.may_chat().then(|| guest.name.clone());
                name.into_iter().for_each(|name| self.chat(name, &text));
            }
        }
        Ok(())
    }

    fn let_in(&mut self, index: usize) -> Result<(), Ending> {
        let id = self.guests[index].id().to_owned();
        if self.guests.iter().filter(|guest| guest.is_admitted() && guest.id() != id).count() >= MAX_GUESTS {
            return Err(Ending::Full);
        }
        // Its old connection may not have been missed yet.
        let twins = self.guests.iter_mut().filter(|guest| guest.is_admitted() && guest.id() == id);
        twins.for_each(|twin| twin.link.end(Ending::Replaced));
        self.met.insert(id);
        let guest = &mut self.guests[index];
        if guest.name.is_empty() {
            guest.name = format!("Player {}", self.met.len() + 1);
        }
        let name = guest.name.clone();
        self.publish(News::Came(name));
        self.guests[index].stage = Stage::Admitted;
        Ok(())
    }
}

/// Zips a data-only mod on a thread of its own, once for each guest.
fn send_mod(guest: &mut Guest, id: String, offer: Option<&(Offer, PluginSet)>) -> Result<(), Ending> {
    let (offer, plugins) = offer.ok_or(Ending::Garbled)?;
    let is_offered = offer.plugins.iter().any(|it| it.fingerprint.id == id) && !guest.fetched.contains(&id);
    let plugin = plugins.mods().iter().find(|it| is_offered && it.id() == id && it.manifest.library.is_none());
    let (plugin, outbox) = (plugin.ok_or(Ending::Garbled)?.clone(), guest.link.outbox().clone());
    guest.fetched.push(id);
    std::thread::spawn(move || {
        let most = FROM_HOST.message - (1 << 20);
        let zip = match crate::package::zip_data_mod(&plugin) {
            Ok(zip) if zip.len() <= most => Ok(zip.into()),
            Ok(_) => Err(format!("it is larger than {} MiB", most >> 20)),
            // Only the cause: the path is the host's own business.
            Err(error) => Err(error.cause),
        };
        messages::send(&outbox, &ToGuest::Mod(zip));
    });
    Ok(())
}
