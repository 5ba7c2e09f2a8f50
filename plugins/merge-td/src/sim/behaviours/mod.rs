//! The game's own content behaviours. They see only what a mod's would.

mod abilities;
mod creep;
mod rules;
mod shops;
mod turret;
mod wave;

use abilities::Ability;
use cabinet_sdk::Setup;

pub fn register(setup: &mut Setup) {
    setup.add_weapon("merge-td:turret", turret::Turret);
    setup.add_weapon("merge-td:trap-layer", turret::TrapLayer);
    for (id, ability) in Ability::ALL {
        setup.add_weapon(id, ability);
    }
    setup.add_enemy("merge-td:creep", creep::Creep);
    setup.add_round("merge-td:wave", wave::DrawnWave);
    setup.add_shop("merge-td:tower-panel", shops::TowerPanel);
    setup.add_shop("merge-td:gem-shop", shops::GemShop);
    setup.add_rules("merge-td:rules", rules::Standard);
}
