//! Reaching a host, and getting the same plugins, before a session opens.

use super::key;
use super::messages::{self, MAX_CHAT_CHARS, MAX_NAME_CHARS, Offer, ToGuest, ToHost, VERSION, tidy};
use super::mod_differences::{self, ModDifference};
use crate::replay_plugins::{plugin_set_of, with_own_shows};
use crate::{Home, LaunchOptions, Package, PluginList, Settings, StartAt};
use cabinet_net::{Ending, Endpoint, Invite, Link, NetworkError};
use cabinet_registry::FileError;
use std::time::Duration;

/// How many plugins a host may name.
const MAX_PLUGINS: usize = 2000;

/// Why a player cannot join.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum JoinError {
    /// The host said no, or could not be reached.
    #[error("{0}")]
    Ended(#[from] Ending),
    /// The invite is this player's own.
    #[error("the invite is this player's own. A second player on one machine needs another folder, with --home.")]
    OwnInvite,
    /// The player gave up waiting.
    #[error("joining was cancelled.")]
    Cancelled,
    /// A socket could not be opened.
    #[error(transparent)]
    Network(#[from] NetworkError),
    /// A file could not be used.
    #[error(transparent)]
    File(#[from] FileError),
    /// The host's plugins cannot be had, for this reason.
    #[error("{0}")]
    Plugins(String),
}

/// A guest's link to its host, and what it takes to make another.
pub(crate) struct Connection {
    // Before the endpoint, which waits for its last message when it is dropped.
    pub(super) link: Link,
    endpoint: Endpoint,
    pub(super) invite: Invite,
    name: String,
    pub(super) own_id: String,
}

impl Connection {
    fn open(home: &Home, invite: &Invite, name: &str) -> Result<Self, JoinError> {
        let key = key::load(home)?;
        if key.made(invite) {
            return Err(JoinError::OwnInvite);
        }
        let endpoint = Endpoint::for_invite(&key, invite)?;
        let this = Self {
            link: endpoint.dial(invite),
            endpoint,
            invite: invite.clone(),
            name: name.to_owned(),
            own_id: key.id(),
        };
        this.say_hello();
        Ok(this)
    }

    pub(super) fn dial_again(&mut self) {
        self.link = self.endpoint.dial(&self.invite);
        self.say_hello();
    }

    pub(super) fn send(&self, message: &ToHost) {
        messages::send(self.link.outbox(), message);
    }

    fn say_hello(&self) {
        let name = tidy(&self.name, MAX_NAME_CHARS);
        self.send(&ToHost::Hello { version: VERSION.to_owned(), secret: self.invite.secret, name });
    }

    /// Waits for the message that `pick` takes, for as long as `keep_waiting` says.
    fn wait_for<T>(
        &mut self,
        keep_waiting: &mut impl FnMut(bool) -> bool,
        pick: impl Fn(ToGuest) -> Option<T>,
    ) -> Result<T, JoinError> {
        let mut asking = false;
        while keep_waiting(asking) {
            match messages::receive(&mut self.link)? {
                Some(ToGuest::Asking) => asking = true,
                Some(message) => {
                    if let Some(picked) = pick(message) {
                        return Ok(picked);
                    }
                }
                None => std::thread::sleep(Duration::from_millis(5)),
            }
        }
        Err(JoinError::Cancelled)
    }
}

/// A host that has let the player in, and what it plays. Dropping it leaves.
pub struct Invitation {
    connection: Connection,
    offer: Offer,
    home: Home,
    settings: Settings,
    plugin_list: PluginList,
    differences: Vec<ModDifference>,
}

/// All that [`Session::join`](crate::Session::join) needs.
pub struct Joining {
    /// The host's game, modes and mods, under the player's own settings.
    pub options: LaunchOptions,
    /// The player only watches.
    pub watch: bool,
    pub(super) connection: Connection,
    pub(super) offer: Offer,
    /// The host's copies, which last as long as the session.
    pub(crate) borrowed: Vec<Package>,
}

impl Invitation {
    /// Connects, and waits until the host has said what it plays. `keep_waiting` is called every few milliseconds, with
    /// whether the host is being asked to let the player in.
    pub fn open(
        home: &Home,
        settings: &Settings,
        invite: &Invite,
        mut keep_waiting: impl FnMut(bool) -> bool,
    ) -> Result<Self, JoinError> {
        let mut connection = Connection::open(home, invite, &settings.network.name)?;
        let offer =
            connection.wait_for(&mut keep_waiting, |it| if let ToGuest::Offer(it) = it { Some(it) } else { None })?;
        if !(1..=MAX_PLUGINS).contains(&offer.plugins.len()) {
            return Err(Ending::Garbled.into());
        }
        let plugin_list = PluginList::scan(home, settings);
        let differences = mod_differences::find(&offer, &plugin_list, settings);
        Ok(Self { connection, offer, home: home.clone(), settings: settings.clone(), plugin_list, differences })
    }

    /// The host's name for itself.
    pub fn host(&self) -> String {
        tidy(&self.offer.host, MAX_NAME_CHARS)
    }

    /// The game's id.
    pub fn game(&self) -> String {
        tidy(&self.offer.plugins[0].fingerprint.id, MAX_CHAT_CHARS)
    }

    /// How the player's plugins differ from the host's.
    pub fn differences(&self) -> &[ModDifference] {
        &self.differences
    }

    /// Takes the host's set for this run, and waits for its copy of each data-only mod that is needed. Call this only
    /// with the player's consent to those. Nothing is installed, and no switch changes.
    pub fn accept(mut self, mut keep_waiting: impl FnMut(bool) -> bool) -> Result<Joining, JoinError> {
        let blocking: Vec<String> = self.differences.iter().filter(|it| it.blocks()).map(ToString::to_string).collect();
        if !blocking.is_empty() {
            let remedy = "Native code is never taken from a host: install the host's version, and join again.";
            return Err(JoinError::Plugins(format!("{}. {remedy}", blocking.join("; "))));
        }
        let needed = self.differences.iter().filter(|it| it.needs_hosts_copy()).map(|it| it.id.clone());
        let borrowed =
            needed.collect::<Vec<_>>().iter().map(|id| self.fetch(id, &mut keep_waiting)).collect::<Result<_, _>>()?;

        let Self { connection, offer, home, settings, mut plugin_list, .. } = self;
        let ids: Vec<String> = offer.plugins.iter().map(|it| it.fingerprint.id.clone()).collect();
        let options = plugin_set_of(&mut plugin_list, &settings, &ids[0], &ids, &offer.modes)
            .and_then(|plugin_set| with_own_shows(&home, &plugin_list, &settings, plugin_set))
            .map_err(|error| JoinError::Plugins(error.to_string()))?;
        // A mode's id names a folder of saves, so it must be one that these plugins declare.
        if let Some(mode) = crate::GameModes::read(&home, &options.plugin_set).undeclared(&offer.modes) {
            return Err(JoinError::Plugins(format!(
                "no mod here has the host's mode `{}`.",
                tidy(mode, MAX_CHAT_CHARS)
            )));
        }
        let options = LaunchOptions { start_at: StartAt::Guest, modes: Some(offer.modes.clone()), ..options };
        Ok(Joining { options, watch: false, connection, offer, borrowed })
    }

    fn fetch(&mut self, id: &str, keep_waiting: &mut impl FnMut(bool) -> bool) -> Result<Package, JoinError> {
        let refused = |cause: &str| {
            let cause = tidy(cause, MAX_CHAT_CHARS);
            JoinError::Plugins(format!("the host's copy of `{id}` cannot be used: {cause}. Install the mod yourself."))
        };
        self.connection.send(&ToHost::Fetch(id.to_owned()));
        let zip =
            self.connection.wait_for(keep_waiting, |it| if let ToGuest::Mod(zip) = it { Some(zip) } else { None })?;
        let (zip, folder) = (zip.map_err(|cause| refused(&cause))?, crate::mods_folder::staging_folder(&self.home)?);
        let path = folder.path().join("from-the-host.zip");
        crate::write_atomic(&path, &zip)?;
        let package = Package::open(&path, &self.home).map_err(|error| refused(&error.cause))?;
        let manifest = &package.plugin().manifest;
        if manifest.id != id || manifest.library.is_some() || manifest.kind != cabinet_registry::PluginKind::Mod {
            return Err(refused("it is not that data-only mod"));
        }
        self.plugin_list.include(&package.plugin().folder).map_err(|error| refused(&error.cause))?;
        Ok(package)
    }
}
