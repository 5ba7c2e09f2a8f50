//! What a window learns about a shared run.

use cabinet_net::{Ending, Invite};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// How a shared run stands.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Together {
    /// On the host, what to give to friends. A guest has none.
    pub invite: Option<String>,
    /// On a guest, the invite that it came by, and whether it came only to watch.
    pub joined_by: Option<(Invite, bool)>,
    /// Whether it is moving, or why not.
    pub progress: Progress,
    /// Everyone who is here, the host first.
    pub people: Vec<Person>,
    /// On the host, those from the LAN who wait to be let in.
    pub asking: Vec<Person>,
    /// The id of the person at this machine.
    pub own_id: String,
    /// The number of the player that this machine plays; `None` while it only watches.
    pub player: Option<u32>,
    /// How many can play; the rest watch.
    pub most: u32,
    /// How many have played, the host among them.
    pub players: u32,
    /// How often this guest, or on the host any guest, has had to be put right.
    pub desyncs: u32,
}

impl Together {
    /// Whether this machine is the host.
    pub fn hosts(&self) -> bool {
        self.invite.is_some()
    }

    /// Whether anyone but the host is here.
    pub fn has_company(&self) -> bool {
        self.people.len() > 1
    }
}

/// Whether a shared run is moving, or why not.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    /// The host has no run yet, or this guest has yet to get it.
    #[default]
    AwaitingRun,
    /// The host starts once more have come.
    AwaitingPlayers {
        /// How many are in.
        present: u32,
        /// How many it waits for.
        wanted: u32,
    },
    /// It moves, or is over.
    Playing,
    /// The host has paused it, or is mending a fault.
    Paused,
    /// The connection is lost, and this guest keeps trying to get back in.
    Reconnecting,
    /// The host has ended it for all, on one tick.
    Finished,
    /// This guest is out, and keeps the run as it was.
    Ended(Ending),
}

/// Someone in a shared run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// For [`Instruction::Kick`](crate::Instruction::Kick) and [`Admit`](crate::Instruction::Admit).
    pub id: String,
    /// Their own words.
    pub name: String,
    /// Their number; `None` while they watch or load.
    pub player: Option<u32>,
    /// The round trip to the host in milliseconds; `None` for the host.
    pub ping: Option<u32>,
}

/// Something that has happened in a shared run. Names and chat are other people's words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// Someone of this name has come.
    Came(String),
    /// Or has gone, or was refused.
    Went(String, Ending),
    /// A name, and what they said.
    Chat(String, String),
    /// This guest sent commands or chat faster than the limit, and some were dropped.
    Limited,
    /// This guest's run differed from the host's, and has been put right.
    Desync {
        /// The first field that differed.
        field: String,
        /// The folder with both states.
        report: Option<PathBuf>,
    },
    /// Hosting could not begin, for this reason.
    CannotHost(String),
}
