use cabinet_sdk::prelude::*;

words! {
    pub DRAGON = "dragonfire:dragon";
    CONE = "cone";
    BURN = "burn";
    BEAM = "beam";
    TARGETS = "targets";
}

/// Every enemy in the tower's range that it can hit. `targets` is one of the questions in Merge TD's schema.toml.
fn in_range(cx: &Context, attack: &Attack) -> Vec<Message> {
    cx.list(&Message::new(TARGETS).by(attack.holder).amount(40.0))
}

/// An effect that carries the weapon's figures, so that the game's rules apply its burn, armor-pierce and the rest.
fn loaded(attack: &Attack, kind: Word) -> Effect {
    Effect { stats: attack.stats.clone(), ..attack.effect(kind) }
}

/// Hits everything in a cone at once.
pub struct Breath;

impl Weapon for Breath {
    fn attack(&self, cx: &mut Context, attack: &Attack) {
        let half_angle = (attack.stats.get(CONE).to_radians() / 2.0) as f32;
        for enemy in in_range(cx, attack) {
            let towards = (enemy.position - attack.origin).with_y(0.0).normalize_or(attack.direction);
            if towards.dot(attack.direction) >= libm::cosf(half_angle) {
                cx.emit(loaded(attack, words::DAMAGE).to(enemy.target).at(enemy.position));
            }
        }
        let mouth = attack.origin + attack.direction * 0.35;
        for side in [-0.8, -0.4, 0.0, 0.4, 0.8] {
            let length = (attack.stats.get(words::RANGE) as f32 - 0.35) * cx.rng().range(0.7, 1.0);
            let tongue = Quat::from_rotation_y(side * half_angle) * attack.direction * length;
            cx.emit(Effect::new(BEAM).about(attack.weapon).at(mouth).along(tongue.with_y(-0.25)));
        }
    }
}

/// The dragon's ability: every burning enemy on the map explodes. It waits until enough of them are alight.
pub struct Flashover;

fn burning(cx: &Context) -> Vec<Actor> {
    let enemies = cx.actors();
    enemies.iter().zip(cx.column(BURN, enemies)).filter(|(_, burn)| *burn > 0.0).map(|(enemy, _)| *enemy).collect()
}

impl Weapon for Flashover {
    fn aim(&self, cx: &mut Context, _: &mut Attack) -> f64 {
        let worth = |enemy: &Actor| cx.stat(if cx.has_tag(enemy.id, "boss") { "per-boss" } else { "per-enemy" });
        burning(cx).iter().map(worth).sum::<f64>().floor()
    }

    fn attack(&self, cx: &mut Context, attack: &Attack) {
        for enemy in burning(cx).into_iter().take(attack.stats.get("shots") as usize) {
            cx.emit(loaded(attack, words::BLAST).to(ActorId::NONE).at(enemy.position));
        }
    }
}

/// Dragons dislike company: each one on the map makes the next dearer.
pub struct Hoard;

impl Shop for Hoard {
    fn offers(&self, cx: &mut Context, customer: ActorId, offers: &mut Offers) {
        cx.previous().offers(customer, offers);
        if let Some(offer) = offers.iter_mut().find(|offer| offer.item == DRAGON) {
            let dragons = cx.list(&Message::new("towers")).iter().filter(|tower| tower.subject == DRAGON).count();
            let envy = cx.content().get(DRAGON).map_or(0.0, |dragon| dragon.stat("envy"));
            offer.costs.set(words::MONEY, (offer.price() * (1.0 + envy * dragons as f64)).round());
        }
    }
}
