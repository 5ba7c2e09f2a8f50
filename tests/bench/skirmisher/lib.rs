//! The behaviour that is measured against Lua, as a mod. `peers/src/skirmisher.lua` is its twin.

use cabinet_sdk::prelude::*;

/// Flees when badly hurt; otherwise keeps 6 to 16 m from the origin, circling it.
struct Skirmisher;

impl Enemy for Skirmisher {
    fn think(&self, _: &mut Context, crowd: &[Actor], intents: &mut [Intent]) {
        for (actor, intent) in crowd.iter().zip(intents) {
            let Vec3 { x, z, .. } = -actor.position;
            let distance = (x * x + z * z).sqrt().max(0.001);
            let (x, z) = (x / distance, z / distance);
            let (x, z, haste) = if actor.health < actor.max_health * 0.25 {
                (-x, -z, 1.5)
            } else if distance > 16.0 {
                (x, z, 1.0)
            } else if distance < 6.0 {
                (-x, -z, 0.8)
            } else if actor.id.0 % 2 == 0 {
                (-z, x, 0.5)
            } else {
                (z, -x, 0.5)
            };
            *intent = Intent::moving(vec3(x, 0.0, z), haste);
        }
    }
}

fn setup(setup: &mut Setup) {
    setup.replace_enemy("*", Skirmisher);
}

export!(mod: setup);
