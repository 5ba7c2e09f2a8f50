use cabinet_sdk::prelude::*;

words! {
    /// How many warlords have fallen in the run.
    FALLEN = "fallen";
    /// How many had when this one appeared.
    FALLEN_BEFORE = "fallen-before";
    VENGEANCE = "vengeance";
}

/// A wave of nothing but bosses, one more each time. Its entry's `first` and `every` say which waves it claims.
pub struct BossRush;

impl Round for BossRush {
    fn plan(&self, cx: &mut Context, plan: &mut Plan) {
        let earlier = ((f64::from(plan.number) - cx.stat(words::FIRST)) / cx.stat(words::EVERY)).floor().max(0.0);
        let bosses = (cx.stat("leaders") + earlier).min(cx.stat("most"));
        plan.stats.set(words::HEALTH, cx.stat(words::HEALTH));
        plan.stats.set(words::SPEED, cx.stat(words::SPEED));
        plan.stats.set(words::REWARD, cx.stat(words::REWARD) * bosses);
        for _ in 0..bosses as u32 {
            plan.push(Spawn::new(cx.entry().name("leader"), cx.stat("gap") as f32).with("gems", cx.stat("gems")));
        }
    }
}

/// The game's own creep, which hurries for each comrade that it has seen fall.
pub struct Vengeful;

impl Enemy for Vengeful {
    fn think(&self, cx: &mut Context, crowd: &[Actor], intents: &mut [Intent]) {
        cx.previous().think(crowd, intents);
        // Kept one higher, since memory that was never written reads 0.
        let fallen = cx.recall(ActorId::NONE, FALLEN) + 1.0;
        for (warlord, intent) in crowd.iter().zip(intents) {
            if cx.recall(warlord.id, FALLEN_BEFORE) == 0.0 {
                cx.remember(warlord.id, FALLEN_BEFORE, fallen);
            }
            intent.amount *= (1.0 + cx.stat(VENGEANCE) * (fallen - cx.recall(warlord.id, FALLEN_BEFORE))) as f32;
        }
    }

    fn react(&self, cx: &mut Context, event: &Event) {
        cx.previous().react(event);
        if event.kind == words::KILLED {
            cx.remember(ActorId::NONE, FALLEN, cx.recall(ActorId::NONE, FALLEN) + 1.0);
        }
    }
}
