//! For Merge TD: a tower that breathes fire, and a boss rush.

mod art;
mod dragon;
mod rush;

use cabinet_sdk::prelude::*;

fn setup(setup: &mut Setup) {
    setup.add_weapon(dragon::DRAGON.as_str(), dragon::Breath);
    setup.add_weapon("dragonfire:flashover", dragon::Flashover);
    setup.wrap_shop("merge-td:tower-panel", dragon::Hoard);
    setup.add_round("dragonfire:boss-rush", rush::BossRush);
    setup.wrap_enemy("dragonfire:warlord", rush::Vengeful);
    art::register(setup);
}

export!(mod: setup);
