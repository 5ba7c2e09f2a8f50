use cabinet_sdk::prelude::*;

// A word is looked up once. Use words for names that are needed every tick.
words! {
    pub SAPPER = "demolition:sapper";
    SIGHT = "sight";
    SPRINT = "sprint";
}

/// A powder keg on a wheel. It charges once it sees the player; shot in time, it blows up its friends instead.
pub struct Sapper;

impl Enemy for Sapper {
    fn think(&self, cx: &mut Context, crowd: &[Actor], intents: &mut [Intent]) {
        let keg = cx.entry().name(words::WEAPON);
        let reach = cx.content().get(keg).map_or(0.0, |keg| keg.stat(words::RANGE)) as f32;
        for ((sapper, intent), sight) in crowd.iter().zip(intents).zip(cx.column(SIGHT, crowd)) {
            let Some(player) = cx.actor(sapper.target) else { continue };
            *intent = match (sight > 0.0, sapper.position.distance(player.position) < reach) {
                (true, true) => Intent::attack(player.id, keg),
                (true, false) => Intent::advance(player.id, cx.stat(SPRINT) as f32),
                (false, _) => Intent::advance(player.id, 1.0),
            };
        }
    }

    fn react(&self, cx: &mut Context, event: &Event) {
        if event.kind == words::KILLED && event.source != event.target {
            // A blast hurts the foes of its source, so this one is the killer's.
            let Some(keg) = cx.content().get(cx.entry().name(words::WEAPON)) else { return };
            let force = cx.actor(event.target).map_or(0.0, |sapper| sapper.max_health) * cx.stat("backfire");
            let blast = Effect::blast(event.position + Vec3::Y, keg.stat(words::RADIUS), force);
            cx.emit(blast.by(event.source).about(keg.id()));
        }
    }
}

/// The sapper's one attack, which is also its last.
pub struct Keg;

impl Weapon for Keg {
    fn attack(&self, cx: &mut Context, attack: &Attack) {
        cx.emit(attack.effect(words::BLAST).with(words::RADIUS, attack.stats.get(words::RADIUS)));
        cx.emit(Effect::damage(attack.holder, f64::MAX).by(attack.holder).about(attack.weapon));
    }
}

/// Ends every few rounds with a line of sappers, close enough to set each other off.
pub struct Stampede;

impl Round for Stampede {
    fn plan(&self, cx: &mut Context, plan: &mut Plan) {
        cx.previous().plan(plan);
        let every = cx.content().get(SAPPER).map_or(0.0, |sapper| sapper.stat("stampede")) as u32;
        if every > 0 && plan.number.is_multiple_of(every) {
            (0..2 + plan.number / every).for_each(|_| plan.push(Spawn::new(SAPPER, 0.5)));
        }
    }
}
