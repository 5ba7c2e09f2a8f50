//! The console's commands.

use super::foes::MOST_FOES;
use super::map::{Map, ground};
use super::rounds::LAST_ROUND;
use super::{Command, Fight};
use crate::terms::*;
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;
use std::ops::RangeInclusive;

pub const HELP: &[(&str, &str)] = &[
    ("give <weapon> [level]", "takes a gun in hand"),
    ("ammo", "fills every gun that is carried"),
    ("money <n>", "adds money"),
    ("buy <offer>", "buys from anywhere; `buy` alone lists the offers"),
    ("health <n>", "sets your health"),
    ("god", "switches harm off or on"),
    ("kill [n]", "kills the nearest enemies, for their pay"),
    ("killall", "kills every enemy in the arena"),
    ("spawn [n] [enemy] [x z]", "brings in enemies, by the door or at a place"),
    ("round <n>", "starts that round now"),
    ("stress <n>", "starts an endless fight with n enemies"),
    ("stats", "shows the run's figures"),
    ("weapons", "lists the guns and their figures"),
    ("pos", "shows where you are"),
    ("tp <x> <z>", "moves you"),
    ("look <yaw> [pitch]", "turns you, in degrees left of north and up"),
    ("map [name]", "lists the maps, or before the first round changes to one"),
    ("bot human|perfect|exposed|circle", "picks how the bot plays"),
];

fn number(word: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = word.replace('−', "-").parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("`{word}` is not a number from {} to {}", range.start(), range.end()))
}

fn whole(word: &str, least: u32, most: u32) -> Result<u32, String> {
    let number = word.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("`{word}` is not a whole number from {least} to {most}"))
}

fn place(x: &str, z: &str) -> Result<Vec3, String> {
    Ok(vec3(number(x, -1000.0..=1000.0)? as f32, 0.0, number(z, -1000.0..=1000.0)? as f32))
}

fn find(content: Content, kind: Word, typed: &str) -> Result<Name, String> {
    content.find(kind, &typed.to_lowercase()).map(Entry::id).ok_or_else(|| {
        let known: Vec<_> = content.of_kind(kind).map(|entry| entry.id().as_str()).collect();
        format!("there is no {} `{typed}`; there are {}", kind.as_str(), known.join(", "))
    })
}

impl Fight {
    pub(super) fn obey(&mut self, run: &mut Run, words: &[&str]) -> Result<String, String> {
        let at = self.player.body.position;
        let lines = |lines: Vec<String>| Ok(lines.join("\n"));
        match words {
            ["pos"] => Ok(format!("x {:.2}, z {:.2}, yaw {:.1}", at.x, at.z, self.player.body.facing.to_degrees())),
            ["stats"] => Ok(format!(
                "round {}, {} kills, {} money, {} points, {} shots, {} s",
                self.rounds.number,
                self.tally.kills,
                self.money,
                self.tally.points,
                self.tally.shots,
                self.tally.ticks / u64::from(TICKS_PER_SECOND)
            )),
            ["weapons"] => {
                let guns =
                    run.content().of_kind(WEAPON).filter(|gun| gun.stat(SOLD) > 0.0 || gun.id() == self.map.knife);
                lines(guns.map(|gun| self.describe(&mut run.preview(), gun.id())).collect())
            }
            ["buy"] => {
                lines(self.wares(run).iter().map(|it| format!("{}: {}", it.offer.id, it.offer.price())).collect())
            }
            ["map"] => lines(Map::all(run.content()).iter().map(|map| map.id().to_string()).collect()),
            ["map", name] => {
                let map = find(run.content(), MAP, name)?;
                if self.rounds.fighting || self.rounds.number > 1 {
                    return Err("the map can change only before the first round; start a new run with `play`".into());
                }
                self.remove_foes(run, |_| true);
                *self = Self::on_map(run, map, self.player.body.id, std::mem::take(&mut self.records));
                Ok(format!("on {map}"))
            }
            _ => {
                let answer = self.cheat(run, words)?;
                run.cheat();
                Ok(answer)
            }
        }
    }

    fn describe(&self, run: &mut Run, id: Name) -> String {
        let figures = self.figures(run, id, self.player.body.id);
        let [damage, rate, magazine, reserve, price] =
            [DAMAGE, RATE, MAGAZINE, RESERVE, PRICE].map(|it| figures.get(it));
        format!("{id}: {damage:.0} damage, {rate}/s, {magazine} / {reserve}, costs {price}")
    }

    fn cheat(&mut self, run: &mut Run, words: &[&str]) -> Result<String, String> {
        let content = run.content();
        match words {
            ["give", weapon, level @ ..] if level.len() < 2 => {
                let id = find(content, WEAPON, weapon)?;
                let level = level.first().map(|level| whole(level, 0, 99)).transpose()?;
                self.give(run, id);
                self.hands.owned.entry(id).and_modify(|gun| gun.level = level.unwrap_or(gun.level));
                Ok(self.describe(run, id))
            }
            ["ammo"] => {
                self.refill(run, Name::NONE);
                for id in self.hands.slots.clone() {
                    let full = self.figures(run, id, self.player.body.id).get(MAGAZINE) as u32;
                    self.hands.owned.entry(id).and_modify(|gun| gun.magazine = full);
                }
                Ok("ammunition filled".into())
            }
            ["money", amount] => {
                self.money = (self.money + number(amount, -1e12..=1e12)?).max(0.0);
                Ok(format!("{} money", self.money))
            }
            ["buy", typed] => {
                let named = |id: &Name| id.as_str() == *typed || id.as_str().rsplit(':').next() == Some(typed);
                let id = self.wares(run).iter().map(|ware| ware.offer.id).find(named);
                let id = id.ok_or_else(|| format!("`{typed}` is not for sale; `buy` lists what is"))?;
                self.purchase(run, id).map_err(|reason| format!("{id} is refused: {reason}"))?;
                Ok(format!("bought {id}"))
            }
            ["health", amount] => {
                self.player.body.health = number(amount, 0.0..=self.player.body.max_health)?;
                self.player.ticks_unhurt = 0;
                Ok(format!("{} health", self.player.body.health))
            }
            ["god"] => {
                self.god = !self.god;
                Ok(format!("god mode {}", if self.god { "on" } else { "off" }))
            }
            ["kill"] => Ok(self.kill_nearest(run, 1)),
            ["kill", count] => Ok(self.kill_nearest(run, whole(count, 1, MOST_FOES as u32)? as usize)),
            ["killall"] => Ok(self.kill_nearest(run, MOST_FOES)),
            ["spawn", rest @ ..] => self.spawn_typed(run, rest),
            ["round", round] => {
                let round = whole(round, 1, LAST_ROUND)?;
                self.stress = false;
                self.endless |= round > self.map.victory;
                self.remove_foes(run, |_| true);
                self.begin_round(run, round);
                Ok(format!("round {round}"))
            }
            ["stress", count] => {
                let count = whole(count, 1, MOST_FOES as u32)?;
                self.begin_stress(run, count);
                Ok(format!("{count} enemies; `round 1` ends it"))
            }
            ["tp", x, z] => {
                self.player.body.position = self.map.arena.free_near(place(x, z)?, ground(self.map.layout.start));
                self.player.last_eye = self.player.eye();
                self.obey(run, &["pos"])
            }
            ["look", yaw, pitch @ ..] if pitch.len() < 2 => {
                let pitch = pitch.first().map_or(Ok(0.0), |pitch| number(pitch, -89.0..=89.0))?.to_radians() as f32;
                self.command(run, Command::Look(number(yaw, -360.0..=360.0)?.to_radians() as f32, pitch));
                self.turns += 1;
                self.obey(run, &["pos"])
            }
            _ => {
                let first = words.first().copied().unwrap_or_default();
                Err(match HELP.iter().find(|(usage, _)| usage.split(' ').next() == Some(first)) {
                    Some((usage, _)) => format!("write it as `{usage}`"),
                    None => format!("there is no command `{first}`; try `help`"),
                })
            }
        }
    }

    fn spawn_typed(&mut self, run: &mut Run, words: &[&str]) -> Result<String, String> {
        let (count, words) = match words {
            [count, rest @ ..] if !count.starts_with(char::is_alphabetic) => (whole(count, 1, MOST_FOES as u32)?, rest),
            _ => (1, words),
        };
        let (enemy, at) = match words {
            [] => (run.content().of_kind(ENEMY).next().map_or(Name::NONE, Entry::id), None),
            [enemy] => (find(run.content(), ENEMY, enemy)?, None),
            [enemy, x, z] => (find(run.content(), ENEMY, enemy)?, Some(place(x, z)?)),
            _ => return Err("write it as `spawn [n] [enemy] [x z]`".into()),
        };
        for turn in 0..count as usize {
            self.spawn(run, enemy, at.unwrap_or(self.map.nth_entrance(turn)), &Stats::new());
        }
        Ok(format!("{count} × {enemy}"))
    }

    fn kill_nearest(&mut self, run: &mut Run, count: usize) -> String {
        let player = self.player.body;
        let mut foes: Vec<Actor> = self.foes.iter().filter(|foe| foe.is_alive()).map(|foe| foe.body).collect();
        foes.sort_by(|a, b| a.position.distance(player.position).total_cmp(&b.position.distance(player.position)));
        let before = self.tally.kills;
        let blows = foes.iter().take(count).map(|foe| Effect::damage(foe.id, 1e100).by(player.id).detail(HEAD));
        self.carry_out(run, blows, 0);
        format!("{} killed", self.tally.kills - before)
    }

    fn begin_stress(&mut self, run: &mut Run, count: u32) {
        self.remove_foes(run, |_| true);
        self.begin_round(run, self.rounds.number);
        self.rounds.queue.clear();
        self.stress = true;
        // The mix of a late round, without its boss.
        let plan = run.plan(&self.world(), 19);
        let mut kinds: Vec<Name> = plan.spawns().iter().map(|spawn| spawn.enemy).collect();
        kinds.extend(run.content().of_kind(ENEMY).map(Entry::id).take(1));
        for kind in kinds.into_iter().cycle().take(count as usize) {
            let at = vec2(run.rng().range(-1.0, 1.0), run.rng().range(-1.0, 1.0)) * self.map.arena.half;
            self.spawn(run, kind, ground(at), &Stats::new());
        }
    }
}
