//! A revolver whose shots explode where they land.

use cabinet_sdk::prelude::*;

struct Explosive;

// A method that is left out, such as `attack`, is still done by the behaviour that this one wraps.
impl Weapon for Explosive {
    fn react(&self, cx: &mut Context, event: &Event) {
        cx.previous().react(event);
        if event.kind == words::IMPACT {
            // The figure comes from content/weapons.toml, where players and other mods can change it.
            let blast = Effect::blast(event.position, cx.stat("splash"), event.amount / 2.0);
            cx.emit(blast.by(event.source).about(event.subject));
        }
    }
}

fn setup(setup: &mut Setup) {
    setup.wrap_weapon("@id@:magnum", Explosive);
}

export!(mod: setup);
