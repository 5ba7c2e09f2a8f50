//! Who plays a run, and whose an effect is.

use super::{Run, World};
use crate::{ActorId, Effect, words};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

/// The most players that a game can declare.
pub const MAX_PLAYERS: u32 = 8;

/// One who has played in a run. Their number is their place in [`Run::players`], and never changes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Player {
    /// Tells them from others when they return. Empty in a run that was never shared, and for a place that is free.
    pub id: String,
    /// What they call themselves. Show it only as text.
    pub name: String,
    /// False once they have left. All that is theirs stays, for when they return.
    pub present: bool,
}

static ALONE: LazyLock<[Player; 1]> = LazyLock::new(|| [Player { present: true, ..Player::default() }]);

impl Run {
    /// Everyone who has played in this run, by number. There is at least one.
    #[inline]
    pub fn players(&self) -> &[Player] {
        if self.state.players.is_empty() { &*ALONE } else { &self.state.players }
    }

    /// The numbers of the players who are here.
    pub fn present(&self) -> impl Iterator<Item = u32> + '_ {
        (0..).zip(self.players()).filter(|(_, player)| player.present).map(|(number, _)| number)
    }

    /// What a view calls a player: their name, or else the game's message `player-number`, with `$number` from 1.
    pub fn player_name(&self, number: u32) -> String {
        let name = self.players().get(number as usize).map(|player| player.name.replace(char::is_control, " "));
        let name = name.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| crate::tr!(self.content(), "player-number", number = number + 1))
    }

    /// Whether more than one player has ever been in it.
    #[inline]
    pub fn is_shared(&self) -> bool {
        self.state.players.len() > 1
    }

    /// The number of the player whose command is being carried out; for a view or a bot, of the one at this machine.
    /// During a tick it is the first who is present.
    pub fn player(&self) -> u32 {
        self.acting.or_else(|| self.present().next()).unwrap_or(0)
    }

    /// The players whom an effect pays, charges or gives to: the [owner](World::owner) of its target, or else of its
    /// source, or else the player whose command caused it, or else all who are present. Share money out among them.
    pub fn players_of(&self, world: &dyn World, effect: &Effect) -> Vec<u32> {
        let named = [effect.target, effect.source].into_iter().find_map(|actor| self.owner(world, actor));
        match named.or(self.acting) {
            Some(player) => vec![player],
            None => self.present().collect(),
        }
    }

    /// In a shared run, the player whom an actor is or belongs to.
    pub(super) fn owner(&self, world: &dyn World, actor: ActorId) -> Option<u32> {
        (self.is_shared() && actor.is_some()).then(|| world.owner(actor)).flatten()
    }

    /// Names `cause` as the source of each payment and gift that names nobody.
    #[inline]
    pub(super) fn credit(&self, effects: &mut [Effect], cause: ActorId) {
        if self.is_shared() {
            let is_personal =
                |effect: &Effect| [words::PAY, words::CHARGE, words::GIVE].iter().any(|it| effect.kind == *it);
            effects.iter_mut().filter(|it| it.source.is_none() && is_personal(it)).for_each(|it| it.source = cause);
        }
    }

    /// Puts a player in the place `number`, which is taken already or is the next. Returns whether one was present there.
    pub(crate) fn seat(&mut self, number: u32, player: Player) -> Result<bool, String> {
        let mut players = self.players().to_vec();
        if number as usize == players.len() {
            players.push(Player::default());
        }
        let place = players.get_mut(number as usize).ok_or_else(|| format!("player {number} is not the next"))?;
        let was_present = std::mem::replace(place, player).present;
        self.state.players = Arc::new(players);
        Ok(was_present)
    }
}
