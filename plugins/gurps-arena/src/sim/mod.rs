//! The arena: a [`Fight`] by the rules, and the skirmishes and gauntlets that are made of fights.

mod appraisal;
mod arena;
mod attack;
mod behaviours;
mod body;
mod bot;
mod choices;
mod console;
mod critical;
mod defense;
mod effects;
mod exchange;
mod fight;
mod fighter;
mod forecast;
mod hands;
mod hex;
mod injury;
mod legality;
mod log;
mod map;
mod movement;
mod order;
mod outfit;
mod posture;
#[cfg(test)]
mod tests;
mod trials;
mod turn;
pub mod vocabulary;
mod world;

pub use arena::{Arena, Command, Entrant, Lineup, Mode, Records, Start};
pub use behaviours::setup;
pub use body::Spot;
pub use bot::Player;
pub use console::CONSOLE;
pub use defense::{Defense, DefenseKind, DefenseOption};
pub use exchange::{Delivery, Exchange};
pub use fight::{Act, Fight, MOST_FIGHTERS, Prompt, charter};
pub use fighter::{Fate, Fighter};
pub use forecast::{Forecast, Oracle, feint_odds};
pub use hex::{Arc, Facing, Hex};
pub use log::{Check, Line, Wound};
pub use map::{Ground, MOST_TEAMS, Map};
pub use movement::{Place, Routes};
pub use order::{Assault, Effort, Guard, Maneuver, Order, Task, Why};
pub use outfit::refitted;
pub use posture::Posture;
pub use trials::Trials;

use crate::character::{Catalogue, Sheet};
use cabinet_sdk::{Content, ContentError, Entry, Name, words};

/// The `enemy` entries that are tactics alone, which any character can fight by. The first is the default.
pub fn styles(content: Content) -> impl Iterator<Item = &'static Entry> + Clone {
    content.of_kind(words::ENEMY).filter(|entry| entry.name(vocabulary::CHARACTER).is_none())
}

fn character_of(content: Content, enemy: &Entry) -> Option<&'static Sheet> {
    Catalogue::of(content).character(enemy.name(vocabulary::CHARACTER))
}

/// Refuses content that no fight could be made of.
pub fn check(content: Content) -> Result<(), ContentError> {
    content.of_kind(vocabulary::MAP).try_for_each(|entry| Map::of(entry).map(drop))?;
    let missing = [vocabulary::MAP, words::RULES].into_iter().find(|kind| content.of_kind(*kind).next().is_none());
    missing.map_or(Ok(()), |kind| {
        Err(ContentError::new(Name::NONE, format!("there is no `{}` entry; add one", kind.as_str())))
    })
}
