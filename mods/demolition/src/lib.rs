//! For Survivors: a rocket launcher, an enemy that explodes, perks in the armory, and power-ups.

mod art;
mod boons;
mod rocket;
mod sapper;

use cabinet_sdk::prelude::*;

fn setup(setup: &mut Setup) {
    setup.add_weapon("demolition:launcher", rocket::Launcher);
    setup.add_enemy(sapper::SAPPER.as_str(), sapper::Sapper);
    setup.add_weapon("demolition:keg", sapper::Keg);
    setup.wrap_round("survivors:horde", sapper::Stampede);
    setup.add_shop("demolition:perks", boons::Perks);
    setup.wrap_rules("survivors:rules", boons::Drops);
    art::register(setup);
}

export!(mod: setup);
