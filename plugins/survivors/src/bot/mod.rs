//! A computer player, which sends the commands that a person's hands would.

mod aim;
mod feet;
mod shopping;

use crate::Survivors;
use crate::sim::player::Controls;
use crate::sim::{Command, Fight};
use aim::Aim;
use cabinet_sdk::game::{Bot, Run};
use cabinet_sdk::prelude::*;
use feet::Feet;
use serde::{Deserialize, Serialize};
use shopping::Errand;

/// How good its eyes and hands are.
#[derive(Debug, Clone, Copy)]
struct Skill {
    /// Ticks from a new target or a warning to the answer.
    reaction: u32,
    /// The usual error of its aim, in degrees.
    tremor: f32,
    /// Degrees a second.
    turn_rate: f32,
    /// The chance that it goes for the head.
    headhunting: f64,
    /// Ticks between decisions on where to step.
    deliberation: u64,
    /// The part of its health that it will risk rather than duck and stop shooting.
    nerve: f64,
}

const HUMAN: Skill =
    Skill { reaction: 16, tremor: 1.1, turn_rate: 360.0, headhunting: 0.25, deliberation: 14, nerve: 0.24 };
const PERFECT: Skill =
    Skill { reaction: 2, tremor: 0.03, turn_rate: 1800.0, headhunting: 1.0, deliberation: 5, nerve: 0.35 };

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Tactic {
    /// Fights from behind props, and ducks.
    #[default]
    Cover,
    /// Fights and dodges as well, but pays props no heed.
    Exposed,
    /// Runs laps, shooting as it goes.
    Circle,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Soldier {
    perfect: bool,
    tactic: Tactic,
    aim: Aim,
    feet: Feet,
    errand: Option<Errand>,
}

impl Bot<Survivors> for Soldier {
    fn play(&mut self, fight: &Fight, run: &Run, rng: &mut Rng, commands: &mut Vec<Command>) {
        let skill = if self.perfect { PERFECT } else { HUMAN };
        if run.tick().is_multiple_of(20) {
            self.errand = Errand::choose(fight, run);
            commands.extend(self.errand.and_then(|errand| errand.at_counter(fight)).into_iter().flatten());
        }
        if run.tick().is_multiple_of(skill.deliberation) {
            self.feet.decide(fight, run.content(), self.tactic, skill, self.errand.map(|errand| errand.stand));
        }
        let trigger = self.aim.play(fight, run.content(), skill, self.feet.heading, rng, commands);

        let forward = Actor { facing: self.aim.yaw, ..Actor::default() }.forward();
        let walk = vec2(self.feet.heading.dot(forward.cross(Vec3::Y)), self.feet.heading.dot(forward));
        let controls = Controls {
            walk,
            fire: trigger.fire,
            aim: trigger.aim,
            crouch: self.feet.crouch,
            sprint: !trigger.engaged,
            knife: false,
        };
        if controls != fight.player.controls {
            commands.push(Command::Hold(controls));
        }
    }

    fn configure(&mut self, words: &[&str]) -> Result<(), String> {
        let (mut perfect, mut tactic) = (self.perfect, self.tactic);
        for word in words {
            match *word {
                "human" => perfect = false,
                "perfect" => perfect = true,
                "cover" => tactic = Tactic::Cover,
                "exposed" => tactic = Tactic::Exposed,
                "circle" => tactic = Tactic::Circle,
                _ => {
                    return Err(format!(
                        "`{word}` is not a skill (human, perfect) or a tactic (cover, exposed, circle)"
                    ));
                }
            }
        }
        (self.perfect, self.tactic) = (perfect, tactic);
        Ok(())
    }
}
