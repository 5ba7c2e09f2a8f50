//! Roll over the coins before the time runs out.

mod sim;
mod view;

use cabinet_sdk::game::{Game, Summary};
use cabinet_sdk::prelude::*;

pub struct Coins;

impl Game for Coins {
    type Sim = sim::Field;
    type Command = sim::Command;
    type Start = ();
    /// The best score.
    type Profile = u32;
    type View = view::Screen;
    type Bot = sim::Chaser;

    fn setup(setup: &mut Setup) {
        setup.add_rules(sim::RULES.as_str(), sim::CoinRules);
    }

    fn summary(best: &u32, _: Option<&sim::Field>) -> Summary {
        Summary::new((*best > 0).then(|| phrase!("record", score = *best)), None)
    }
}

export!(game: Coins);
