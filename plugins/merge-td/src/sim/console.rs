//! Console lines.

use super::creeps::MOST_ENEMIES;
use super::terms::*;
use super::{Cell, Command, Defense, HUGE, Tiers, Tower, tower_types, upgrades_on};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

pub const CONSOLE: &[(&str, &str)] = &[
    ("map ID", "changes the map, before the first wave"),
    ("start", "starts the next wave"),
    ("skip", "calls the next wave early, for gold"),
    ("auto on|off", "whether waves start by themselves"),
    ("buy TYPE [X Y]", "buys a tower"),
    ("move X Y X Y", "moves, merges or swaps a tower"),
    ("upgrade X Y PATH", "buys the next tier of path 1, 2 or 3"),
    ("sell X Y", "sells a tower"),
    ("gold N", "sets the gold (cheat)"),
    ("gems N", "sets the gems (cheat)"),
    ("lives N", "sets the lives (cheat)"),
    ("wave N", "makes N the next wave (cheat)"),
    ("perk ID|all [LEVEL]", "sets a gem-shop level, by default the top one (cheat)"),
    ("tower TYPE X Y [LEVEL] [TIERS]", "places a free tower, such as `tower cannon 4 2 3 5-2-0` (cheat)"),
    ("spawn ENEMY [COUNT] [FROM] [TO]", "brings in enemies, spread between two distances along the road (cheat)"),
    ("stress N", "a fight of N enemies and 64 towers that never ends (cheat)"),
];

const STRESS_TOWERS: usize = 64;

fn number<T: FromStr + PartialOrd + Display>(word: &str, range: RangeInclusive<T>) -> Result<T, String> {
    let found = word.parse().ok().filter(|number| range.contains(number));
    found.ok_or_else(|| format!("`{word}` is not a number from {} to {}", range.start(), range.end()))
}

fn cell(x: &str, y: &str) -> Result<Cell, String> {
    Ok(Cell(number(x, 0..=99)?, number(y, 0..=99)?))
}

/// The one of `entries` with this id, which may lack its plugin's prefix.
fn choose(mut entries: impl Iterator<Item = &'static Entry> + Clone, typed: &str) -> Result<&'static Entry, String> {
    let short = |entry: &Entry| entry.id().as_str().rsplit(':').next().unwrap_or_default();
    let known = entries.clone().map(short).collect::<Vec<_>>().join(", ");
    let found = entries.find(|entry| entry.id().as_str() == typed || short(entry) == typed);
    found.ok_or_else(|| format!("there is no `{typed}`; try {known}"))
}

impl Defense {
    pub(super) fn console_line(&mut self, run: &mut Run, words: &[&str]) -> Result<String, String> {
        let content = run.content();
        let at = |x, y| self.tower_on(cell(x, y)?).ok_or_else(|| format!("no tower stands on {x} {y}"));
        let buy = |kind, cell| choose(tower_types(content), kind).map(|it| Command::Buy { offer: it.id(), cell });
        let command = match *words {
            ["map", id] => return self.change_map(run, id),
            ["start"] => Command::StartWave,
            ["skip"] => Command::Skip,
            ["auto", on @ ("on" | "off")] => Command::AutoStart(on == "on"),
            ["buy", kind] => buy(kind, None)?,
            ["buy", kind, x, y] => buy(kind, Some(cell(x, y)?))?,
            ["move", x, y, to_x, to_y] => Command::Move { tower: at(x, y)?.id, to: cell(to_x, to_y)? },
            ["sell", x, y] => Command::Sell { tower: at(x, y)?.id },
            ["upgrade", x, y, path] => {
                let (tower, path) = (at(x, y)?, number(path, 1..=Tiers::PATHS)? - 1);
                let next = upgrades_on(content, tower.weapon, path).get(usize::from(tower.tiers.0[path]));
                Command::Upgrade { tower: tower.id, offer: *next.ok_or("that path has no further tier")? }
            }
            _ => {
                self.cheat(run, words)?;
                run.cheat();
                return Ok(String::new());
            }
        };
        self.obey(run, command).map(|()| String::new()).map_err(|refusal| content.text(&phrase!(refusal.as_str())))
    }

    fn change_map(&mut self, run: &mut Run, id: &str) -> Result<String, String> {
        let map = choose(run.content().of_kind(MAP), id)?;
        if self.waves.number > 0 || !self.horde.bodies.is_empty() {
            return Err("the map can change only before the first wave".into());
        }
        self.choose_map(run.content(), map.id());
        self.resettle_towers(run);
        Ok(String::new())
    }

    fn cheat(&mut self, run: &mut Run, words: &[&str]) -> Result<(), String> {
        let content = run.content();
        let or = |index: usize, default: &'static str| words.get(index).copied().unwrap_or(default);
        match *words {
            ["gold", amount] => self.gold = number(amount, 0.0..=1e15)?,
            ["gems", amount] => self.profile.gems = number(amount, 0..=1_000_000)?.into(),
            ["lives", amount] => self.lives = number(amount, 1..=1_000_000)?.into(),
            ["wave", wave] => {
                self.waves.number = number(wave, 1..=1_000_000)? - 1;
                self.plan_next_wave(run);
            }
            ["perk", id] | ["perk", id, _] => {
                let level = number(or(2, "1000"), 0..=1000)?;
                let chosen = if id == "all" { None } else { Some(choose(content.of_kind(PERK), id)?.id()) };
                for perk in content.of_kind(PERK).filter(|perk| chosen.is_none_or(|id| id == perk.id())) {
                    self.profile.perks.insert(perk.id(), level.min(perk.stat(LEVELS) as u32));
                }
                let before = std::mem::replace(&mut self.bonuses, self.profile.bonuses(content));
                if self.waves.number == 0 {
                    self.gold = (self.gold + self.bonuses.get(START_GOLD) - before.get(START_GOLD)).clamp(0.0, HUGE);
                }
            }
            ["tower", kind, x, y, ..] if words.len() <= 6 => {
                let (weapon, cell) = (choose(tower_types(content), kind)?.id(), cell(x, y)?);
                let (level, tiers) = (number(or(4, "1"), 1..=100_000)?, or(5, "0-0-0").parse::<Tiers>()?);
                if let Some(fault) = tiers.fault().or((!self.is_empty(cell)).then_some("cannot-build-here")) {
                    return Err(content.text(&phrase!(fault)));
                }
                if tiers.is_super() && !self.supers.contains(&weapon) {
                    self.supers.push(weapon);
                }
                self.build(run, Tower { weapon, cell, level, tiers, ..Tower::default() });
            }
            ["spawn", kind, ..] if words.len() <= 5 => {
                let spawn = Spawn::new(choose(content.of_kind(ENEMY), kind)?.id(), 0.0);
                let (count, along) = (number(or(2, "1"), 1..=MOST_ENEMIES)?, 0.0..=self.board.length());
                let from: f32 = number(or(3, "0"), along.clone())?;
                let to = words.get(4).map_or(Ok(from), |to| number(to, along))?;
                for index in 0..count {
                    self.spawn(run, &spawn, self.waves.number, from + (to - from) * index as f32 / count as f32);
                }
            }
            ["stress", count] => self.begin_stress(run, number(count, 1..=MOST_ENEMIES)?),
            _ => {
                let name = or(0, "");
                return Err(match CONSOLE.iter().find(|(usage, _)| usage.split(' ').next() == Some(name)) {
                    Some((usage, _)) => format!("write it as `{usage}`"),
                    None => format!("there is no command `{name}`; try `help`"),
                });
            }
        }
        Ok(())
    }

    fn begin_stress(&mut self, run: &mut Run, count: usize) {
        let content = run.content();
        self.stress = true;
        self.waves.open.clear();
        self.horde.creeps.iter_mut().for_each(|creep| creep.gone = true);
        self.horde.bury(run);
        let mut cells: Vec<Cell> = self.empty_cells().collect();
        cells.sort_by_key(|cell| std::cmp::Reverse(self.board.road_near(cell.centre(), 1.5).count()));
        let wanted = STRESS_TOWERS.saturating_sub(self.towers.len());
        for (cell, weapon) in cells.into_iter().zip(tower_types(content).cycle()).take(wanted) {
            self.build(run, Tower { weapon: weapon.id(), cell, level: 2, ..Tower::default() });
        }
        let kinds = content.of_kind(ENEMY).filter(|enemy| !enemy.tags().has(BOSS));
        for (index, enemy) in kinds.cycle().take(count).enumerate() {
            let distance = self.board.length() * index as f32 / count as f32;
            self.spawn(run, &Spawn::new(enemy.id(), 0.0), self.waves.number, distance);
        }
    }
}
