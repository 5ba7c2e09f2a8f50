//! Enemies: they follow the road, and some rage, heal or split.

use crate::sim::terms::*;
use cabinet_sdk::prelude::*;

words! {
    ENRAGE = "enrage";
    REGENERATION = "regeneration";
    SPLITS = "splits";
    SPLITS_INTO = "splits-into";
}

pub struct Creep;

impl Enemy for Creep {
    fn think(&self, cx: &mut Context, crowd: &[Actor], intents: &mut [Intent]) {
        let rage = 1.0 + cx.stat(ENRAGE) as f32;
        for (actor, intent) in crowd.iter().zip(intents) {
            intent.amount = if actor.health < actor.max_health / 2.0 { rage } else { 1.0 };
        }
        let regeneration = cx.stat(REGENERATION);
        if regeneration > 0.0 && cx.tick().is_multiple_of(TICKS_PER_SECOND.into()) {
            for actor in crowd.iter().filter(|actor| actor.health < actor.max_health) {
                if cx.stat_of(actor.id, BURN) + cx.stat_of(actor.id, POISON) == 0.0 {
                    cx.emit(Effect::heal(actor.id, actor.max_health * regeneration));
                }
            }
        }
    }

    fn react(&self, cx: &mut Context, event: &Event) {
        if event.kind == KILLED {
            for _ in 0..cx.stat(SPLITS) as u32 {
                cx.emit(Effect::spawn(cx.entry().name(SPLITS_INTO), event.position).by(event.target));
            }
        }
    }
}
