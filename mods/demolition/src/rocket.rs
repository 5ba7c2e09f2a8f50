use cabinet_sdk::prelude::*;

/// Fires a rocket whose blast hurts, throws and stuns.
pub struct Launcher;

impl Weapon for Launcher {
    fn attack(&self, cx: &mut Context, attack: &Attack) {
        cx.emit(attack.projectile());
    }

    fn react(&self, cx: &mut Context, event: &Event) {
        if event.kind != words::IMPACT {
            return;
        }
        let radius = cx.modified(event.source, words::RADIUS, cx.stat(words::RADIUS));
        cx.emit(Effect::blast(event.position, radius, event.amount).by(event.source).about(event.subject));
        for foe in cx.near(event.position, radius as f32).into_iter().filter(|actor| actor.team == Actor::ENEMIES) {
            // `shove` and `stun` are Survivors' own words, from its schema.toml.
            cx.emit(Effect::new("shove").to(foe.id).along(foe.position - event.position).amount(cx.stat("shove")));
            cx.emit(Effect::status(foe.id, "stun", 1.0, cx.stat("stun")));
        }
    }
}
