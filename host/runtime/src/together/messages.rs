//! What a host and its guests say. Both have the same version of Cabinet, so only [`ToHost::Hello`] may never change.

use super::standing::{News, Person, Progress};
use crate::Fingerprint;
use crate::link::{Runner, Step};
use cabinet_net::{Ending, Link, Outbox, Secret};
use cabinet_sdk::wire;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;

/// A longer name is cut.
pub const MAX_NAME_CHARS: usize = 24;
/// A longer line of chat is cut.
pub const MAX_CHAT_CHARS: usize = 300;

pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToHost {
    Hello {
        version: String,
        secret: Option<Secret>,
        name: String,
    },
    /// Asks for a data-only mod.
    Fetch(String),
    /// Asks for the run: with its profile to play, and without to watch.
    Ready(Option<ByteBuf>),
    /// Its own commands, each for a tick. Batches are numbered from 1.
    Steps {
        number: u32,
        steps: Vec<Step>,
    },
    /// Asks for a snapshot, with the number of the hash that differed if that is why.
    Resend(Option<u32>),
    Chat(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToGuest {
    /// The host is asked whether to let this guest in.
    Asking,
    Offer(Offer),
    /// A zip, or why there is none.
    Mod(Result<ByteBuf, String>),
    Run(RunItem),
    People {
        people: Vec<Person>,
        progress: Progress,
        most: u32,
        players: u32,
    },
    News(News),
}

/// What a guest plays, in order.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum RunItem {
    Snapshot {
        snapshot: ByteBuf,
        tick: u64,
        /// The guest's number; `None` if it watches.
        player: Option<u32>,
        /// The host's snapshot at the hash that differed.
        compared: Option<ByteBuf>,
    },
    Steps {
        steps: Vec<Step>,
        /// The tick that the host has reached after them.
        tick: u64,
        speed: f32,
        /// The guest's last batch that is among the steps so far, or was dropped.
        done: u32,
        /// Its last batch that has arrived, and on which of the host's ticks.
        heard: Option<(u32, u64)>,
    },
    Hash {
        number: u32,
        hash: u64,
    },
    /// The run is gone or is another, so the guest is to say that it is ready again.
    Again,
    /// The host has ended it for all, on this snapshot.
    Finished(ByteBuf),
}

/// What a guest must load.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Offer {
    pub host: String,
    pub modes: Vec<String>,
    /// The game, and then the mods that are part of a run.
    pub plugins: Vec<Offered>,
    /// The ids of the host's other mods: those that only show, and those whose mode is not being played.
    pub outside_run: Vec<String>,
    /// The system that the libraries are for.
    pub platform: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Offered {
    pub fingerprint: Fingerprint,
    pub name: String,
}

impl Offer {
    pub fn of(runner: &Runner, host: &str) -> Self {
        let loaded = &runner.build().plugin_set.plugins;
        let offered = |fingerprint: &Fingerprint| {
            let plugin = loaded.iter().find(|plugin| plugin.id() == fingerprint.id);
            Offered {
                fingerprint: fingerprint.clone(),
                name: plugin.map(|it| it.manifest.name.clone()).unwrap_or_default(),
            }
        };
        let (modes, plugins) = (runner.build().modes().to_vec(), runner.run_plugins().iter().map(offered).collect());
        let outside_run = loaded.iter().map(|it| it.id().to_owned()).filter(|id| runner.shows_only(id)).collect();
        Self { host: host.to_owned(), modes, plugins, outside_run, platform: platform() }
    }

    /// Whether a runner has these plugins. Libraries are not compared: two builds of one source differ.
    pub fn is_met_by(&self, runner: &Runner) -> bool {
        let files = |it: &Fingerprint| Fingerprint { library: 0, ..it.clone() };
        let offered = self.plugins.iter().map(|it| files(&it.fingerprint));
        runner.build().modes() == self.modes && runner.run_plugins().iter().map(files).eq(offered)
    }
}

pub(super) fn platform() -> String {
    format!("{}-{}", std::env::consts::OS, std::env::consts::ARCH)
}

pub(super) fn send(outbox: &Outbox, message: &impl Serialize) {
    outbox.send(wire::encode(message));
}

/// The next message, if one has come. One that cannot be read ends the link.
pub(super) fn receive<T: DeserializeOwned>(link: &mut Link) -> Result<Option<T>, Ending> {
    let decoded = link.receive()?.map(|bytes| wire::decode(&bytes)).transpose();
    decoded.map_err(|_| Ending::Garbled).inspect_err(|why| link.end(why.clone()))
}

/// Someone else's text as one short line.
pub(super) fn tidy(text: &str, most: usize) -> String {
    let turns_text =
        |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}');
    let letters =
        text.trim().chars().map(|letter| if letter.is_control() || turns_text(letter) { ' ' } else { letter });
    letters.take(most).collect::<String>().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::StepKind;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    #[test]
    fn a_name_is_one_short_line() {
        for (typed, expected) in [
            ("  Sora\n", "Sora"),
            ("a\u{1b}[2Jb", "a [2Jb"),
            ("\u{202e}João", "João"),
            (&"é".repeat(99), &"é".repeat(24)),
        ] {
            assert_eq!(tidy(typed, MAX_NAME_CHARS), *expected);
        }
    }

    #[test]
    fn a_length_that_is_only_claimed_and_endless_nesting_are_refused() {
        let claimed = [b"\x81\xa5Steps\x82\xa6number\x01\xa5steps\xdd".as_slice(), &[0xff; 4]].concat();
        let nested = [b"\x81\xa5Hello\x81\xa1x".as_slice(), &[0x91; 100_000]].concat();
        assert!(wire::decode::<ToHost>(&claimed).is_err() && wire::decode::<ToHost>(&nested).is_err());
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Config::with_cases(512) })]

        /// Whatever is read from damaged bytes is a message like any other, and no larger than they are.
        #[test]
        fn a_damaged_message_is_refused_or_whole(
            commands in vec((any::<u64>(), vec(any::<u8>(), 0..20)), 0..5),
            damage in vec((any::<prop::sample::Index>(), any::<u8>()), 0..4),
        ) {
            let steps: Vec<_> = commands.into_iter().map(|(tick, it)| Step(tick, StepKind::By(1, it.into()))).collect();
            let sent = wire::encode(&ToHost::Steps { number: 7, steps });
            let mut bytes = sent.clone();
            damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            prop_assert!(wire::decode::<ToGuest>(&bytes).is_err());
            match wire::decode::<ToHost>(&bytes).map(|read| wire::encode(&read)) {
                Ok(again) => prop_assert!(again.len() <= bytes.len() + 16 && (bytes != sent || again == sent)),
                Err(_) => prop_assert_ne!(bytes, sent),
            }
        }
    }
}
