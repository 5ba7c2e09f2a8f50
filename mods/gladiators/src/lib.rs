//! For GURPS Arena: the arms of the Roman arena, and a house rule that rewards playing to the crowd.

use cabinet_sdk::prelude::*;

words! {
    FAVOR = "gladiators:favor";
    ROAR = "gladiators:roar";
    NET = "gladiators:net";
}

/// Its weights bruise, and whoever fails to defend against it falls, and is tangled for a while.
struct Net;

impl Weapon for Net {
    fn attack(&self, cx: &mut Context, attack: &Attack) {
        let (penalty, seconds) = (cx.stat("tangle"), cx.stat("tangle-seconds"));
        cx.emit(attack.effect(words::DAMAGE));
        cx.emit(Effect::status(attack.target, "prone", 1.0, 0.0));
        for stat in ["skill", "dodge", "parry", "block", "speed"] {
            cx.emit(Effect::modifier(NET, attack.target, stat, -penalty, 1.0).lasting(seconds));
        }
    }
}

/// Bold blows win the crowd's favor. With enough of it the crowd roars: the fighter rallies, and coins rain down.
///
/// These rules are added beside the game's and not in front of them, so there is no `previous` to call.
struct Crowd;

impl Rules for Crowd {
    fn tick(&self, cx: &mut Context, events: &[Event]) {
        for event in events {
            if event.kind == words::ROUND_STARTED {
                cx.emit(Effect::badge(FAVOR).lasting(0.0));
            }
            let won = favor_for(cx, event);
            let Some(fighter) = cx.actor(event.source).filter(|_| won > 0.0 && event.source != event.target) else {
                continue;
            };
            let is_the_players = f64::from(fighter.team) == cx.stat_of(ActorId::NONE, "player-team");
            let mut favor = cx.recall(fighter.id, FAVOR) + won;
            if favor >= cx.stat("roar-at") {
                favor = 0.0;
                roar(cx, fighter.id, is_the_players);
            }
            cx.remember(fighter.id, FAVOR, favor);
            if is_the_players {
                let badge = Effect::badge(FAVOR).amount(favor);
                cx.emit(if favor > 0.0 { badge } else { badge.lasting(0.0) });
            }
        }
    }
}

fn favor_for(cx: &Context, event: &Event) -> f64 {
    if event.kind == words::KILLED {
        cx.stat("felling-favor")
    } else if event.kind == words::HIT && event.amount > 0.0 {
        let bold = cx.has_tag(event.source, "all-out-attack") || event.stats.get("critical") > 0.0;
        cx.stat(if bold { "bold-favor" } else { "wound-favor" })
    } else {
        0.0
    }
}

fn roar(cx: &mut Context, fighter: ActorId, is_the_players: bool) {
    let Some(roar) = cx.content().get(ROAR) else { return };
    let seconds = roar.stat(words::SECONDS);
    cx.emit(Effect::heal(fighter, roar.stat(words::HEALTH)));
    cx.emit(Effect::modifier(ROAR, fighter, "skill", roar.stat("skill"), 1.0).lasting(seconds));
    cx.emit(Effect::sound("gladiators:roar"));
    if is_the_players {
        cx.emit(Effect::pay(roar.stat(words::REWARD)));
        cx.emit(Effect::badge(ROAR).lasting(seconds));
    }
}

fn setup(setup: &mut Setup) {
    setup.add_weapon(NET.as_str(), Net);
    setup.add_rules("gladiators:crowd", Crowd);
    setup.sound("gladiators:roar", Sound::noise(2.0, 5).low_pass(1100.0, 700.0).high_pass(250.0).swell(0.4, 1.2));
}

export!(mod: setup);
