//! The rules. They read no clock and no input, so the same seed and commands always give the same run.

use crate::Coins;
use cabinet_sdk::game::{Bot, Run, Sim, World};
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

words! {
    pub RULES = "@id@:rules";
    COIN = "@id@:coin";
}

/// From the middle of the field to its edge, in metres.
pub const REACH: f32 = 7.0;

/// The only way in which a run is changed from outside.
#[derive(Serialize, Deserialize)]
pub enum Command {
    Steer(Vec3),
}

/// All that is saved. With `default`, a save still opens after a field is added.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Field {
    pub player: Actor,
    pub heading: Vec3,
    pub score: f64,
    outcome: Outcome,
}

impl Sim<Coins> for Field {
    fn start(run: &mut Run, (): (), _best: &u32) -> Self {
        run.announce(Event::new(words::ROUND_STARTED).amount(1.0));
        Self { player: Actor { id: run.new_actor(), ..Actor::default() }, ..Self::default() }
    }

    fn command(&mut self, _: &mut Run, Command::Steer(heading): Command) {
        if heading.is_finite() {
            self.heading = heading.with_y(0.0).clamp_length_max(1.0);
        }
    }

    fn tick(&mut self, run: &mut Run) {
        let speed = run.modified(self.player.id, words::SPEED, figure(run, "speed"));
        let player = &mut self.player;
        let next = (player.position + self.heading * speed as f32 * TICK).map(|axis| axis.clamp(-REACH, REACH));
        (player.velocity, player.position) = ((next - player.position) / TICK, next);
        run.collect(player.id, player.position, 0.9);

        // The rules, and any mod's, hear what happened and answer with effects.
        let mut effects = Vec::new();
        run.review(self, &mut effects);
        self.score += effects.iter().filter(|effect| effect.kind == words::PAY).map(|pay| pay.amount).sum::<f64>();
        self.outcome = run.outcome(self);
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn report(&self, _: &Run) -> serde_json::Value {
        serde_json::json!({ "round": 1, "score": self.score })
    }

    fn settle(&self, best: &mut u32) {
        *best = (*best).max(self.score as u32);
    }
}

/// One of the numbers in content/rules.toml.
pub fn figure(run: &Run, stat: &str) -> f64 {
    run.content().get(RULES).map_or(0.0, |rules| rules.stat(stat))
}

/// What rules and mods may see.
impl World for Field {
    fn round(&self) -> u32 {
        1
    }

    fn actors(&self) -> &[Actor] {
        std::slice::from_ref(&self.player)
    }

    fn stat(&self, _: ActorId, stat: Name) -> Option<f64> {
        (stat == words::MONEY).then_some(self.score)
    }
}

/// Registered as a mod's would be, so that a mod can wrap or replace it.
pub struct CoinRules;

impl Rules for CoinRules {
    fn tick(&self, cx: &mut Context, events: &[Event]) {
        for event in events {
            let taken = event.kind == words::COLLECTED && event.subject == COIN;
            if taken {
                cx.emit(Effect::pay(cx.content().get(COIN).map_or(0.0, |coin| coin.stat(words::REWARD))));
            }
            if taken || event.kind == words::ROUND_STARTED {
                let place = vec3(cx.rng().range(-REACH, REACH), 0.0, cx.rng().range(-REACH, REACH));
                cx.emit(Effect::pickup(COIN, place));
            }
        }
    }

    fn outcome(&self, cx: &mut Context) -> Outcome {
        if cx.stat_of(ActorId::NONE, words::MONEY) >= cx.stat("goal") {
            Outcome::Won
        } else if cx.tick() >= ticks(cx.stat(words::SECONDS)).into() {
            Outcome::Lost
        } else {
            Outcome::Running
        }
    }
}

/// Plays for `cabinet check`, `cabinet sim --bot` and the tests.
#[derive(Default, Serialize, Deserialize)]
pub struct Chaser;

impl Bot<Coins> for Chaser {
    fn play(&mut self, field: &Field, run: &Run, _: &mut Rng, commands: &mut Vec<Command>) {
        commands.extend(run.pickups().first().map(|coin| Command::Steer(coin.position - field.player.position)));
    }
}
