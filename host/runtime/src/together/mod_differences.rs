//! How a guest's plugins differ from the host's.

use super::messages::{MAX_CHAT_CHARS, Offer, Offered, platform, tidy};
use crate::{Listing, MAX_LIBRARY_BYTES, PluginList, Settings, Status};
use cabinet_registry::{Sources, read_bytes};
use std::collections::HashSet;
use std::fmt;

/// A plugin that is not here as it is on the host.
#[derive(Debug, Clone, PartialEq)]
pub struct ModDifference {
    /// Its id.
    pub id: String,
    /// Its name, which may be the host's words.
    pub name: String,
    /// The host's version; empty for [`ModState::Extra`].
    pub version: String,
    /// How it differs.
    pub state: ModState,
    /// It is only data, so the host can send its own copy.
    pub can_be_sent: bool,
}

/// How a plugin differs from the host's.
#[derive(Debug, Clone, PartialEq)]
pub enum ModState {
    /// It is the same, but switched off here. It will be on for this run.
    Off,
    /// It is on only here. It will be off for this run, unless it only shows.
    Extra,
    /// Its library is another build of the same version, which may play the same.
    OtherBuild,
    /// It is not installed, or cannot be loaded.
    Missing,
    /// It is native code that the player has yet to agree to.
    Untrusted,
    /// It has this version here.
    OtherVersion(String),
    /// It has the same version, and other contents.
    OtherContents,
}

impl ModDifference {
    /// Whether the player's own copy will not do.
    pub fn needs_hosts_copy(&self) -> bool {
        !matches!(self.state, ModState::Off | ModState::Extra | ModState::OtherBuild)
    }

    /// Whether it keeps the player out.
    pub fn blocks(&self) -> bool {
        self.needs_hosts_copy() && !self.can_be_sent
    }
}

impl fmt::Display for ModDifference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "`{}` ", self.id)?;
        match &self.state {
            ModState::Off => out.write_str("is off here, and will be on for this run"),
            ModState::Extra => out.write_str("is off on the host, and will be off for this run unless it only shows"),
            ModState::OtherBuild => out.write_str("is another build than the host's, and may play differently"),
            ModState::Missing => write!(out, "{} is not installed here, or cannot be loaded", self.version),
            ModState::Untrusted => out.write_str("is native code that has not been switched on here"),
            ModState::OtherVersion(own) => write!(out, "is {own} here, and {} on the host", self.version),
            ModState::OtherContents => write!(out, "{} has other contents here than on the host", self.version),
        }
    }
}

/// `offer` has a game. Only files are read: no plugin's code runs.
pub(super) fn find(offer: &Offer, plugin_list: &PluginList, settings: &Settings) -> Vec<ModDifference> {
    let game = &offer.plugins[0].fingerprint.id;
    let mut own = plugin_list.mods(game);
    own.extend(plugin_list.listing(game));
    let listing = |id: &str| own.iter().filter(|it| it.id == id).min_by_key(|it| it.status != Status::Ok);
    let differing = offer.plugins.iter().filter_map(|offered| {
        let hosts = &offered.fingerprint;
        Some(ModDifference {
            state: compare(offered, listing(&hosts.id), offer, settings)?,
            id: tidy(&hosts.id, MAX_CHAT_CHARS),
            name: tidy(&offered.name, MAX_CHAT_CHARS),
            version: tidy(&hosts.version, MAX_CHAT_CHARS),
            can_be_sent: hosts.library == 0 && hosts.id != *game,
        })
    });
    let on_host: HashSet<&String> =
        offer.plugins.iter().map(|hosts| &hosts.fingerprint.id).chain(&offer.outside_run).collect();
    let is_extra = |it: &&Listing| it.status == Status::Ok && !on_host.contains(&it.id);
    let extra = own.iter().filter(is_extra).filter_map(|it| it.plugin.as_ref()).map(|plugin| ModDifference {
        id: plugin.id().to_owned(),
        name: plugin.manifest.name.clone(),
        version: String::new(),
        state: ModState::Extra,
        can_be_sent: false,
    });
    differing.chain(extra).collect()
}

fn compare(offered: &Offered, listing: Option<&Listing>, offer: &Offer, settings: &Settings) -> Option<ModState> {
    let hosts = &offered.fingerprint;
    let Some((listing, plugin)) = listing.and_then(|it| Some((it, it.plugin.as_ref()?))) else {
        return Some(ModState::Missing);
    };
    let Ok(sources) = Sources::read(plugin, &offer.plugins[0].fingerprint.id) else { return Some(ModState::Missing) };
    let library = plugin.library.as_deref().and_then(|path| read_bytes(path, MAX_LIBRARY_BYTES).ok());
    let (version, library) = (plugin.manifest.version.to_string(), library.map(|it| xxhash_rust::xxh3::xxh3_64(&it)));
    Some(match library {
        _ if version != hosts.version => ModState::OtherVersion(version),
        _ if sources.hash() != hosts.content => ModState::OtherContents,
        None if hosts.library != 0 => ModState::Missing,
        Some(_) if hosts.library == 0 => ModState::OtherContents,
        _ if !listing.wanted && listing.needs_consent(settings) => ModState::Untrusted,
        Some(library) if library != hosts.library && offer.platform == platform() => ModState::OtherBuild,
        _ if listing.status != Status::Ok => ModState::Off,
        _ => return None,
    })
}
