//! Console lines: all that the menus can choose, and some cheats.

use super::arena::{Arena, Command, Entrant, Lineup, Mode, Start};
use super::fighter::Fate;
use super::vocabulary::{CHARACTER, MAP, POINTS};
use super::{MOST_FIGHTERS, MOST_TEAMS};
use crate::character::{Campaign, Catalogue, Rule};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::{Content, Effect, Name, words};

pub const CONSOLE: &[(&str, &str)] = &[
    ("rules lite|full [+RULE] [-RULE]", "starts again under a preset, with rules such as `hit-locations` on or off"),
    ("gauntlet [CHARACTER]", "starts a gauntlet with a ready-made hero"),
    ("skirmish A,B vs C [on MAP]", "starts a skirmish; you play the first team, and `NAME@STYLE` is the computer's"),
    ("lesson", "starts the first fight"),
    ("buy ITEM", "takes an offer of the outfitter"),
    ("begin", "leaves the outfitter for the bout"),
    ("next", "goes to the outfitter after a bout"),
    ("bout N", "skips to a bout of the gauntlet (cheat)"),
    ("money N", "adds dollars (cheat)"),
    ("points N", "adds character points (cheat)"),
    ("give ITEM", "hands the first fighter a weapon, a shield or armor (cheat)"),
    ("spawn ENEMY", "brings in a foe (cheat)"),
    ("hurt FIGHTER N", "deals N crushing damage to the fighter of that number, from 1 (cheat)"),
    ("win", "knocks out every other team (cheat)"),
];

fn number(word: &str, most: u32) -> Result<u32, String> {
    word.parse().ok().filter(|number| *number <= most).ok_or(format!("`{word}` is not a whole number up to {most}"))
}

fn find(content: Content, kinds: &[&str], typed: &str) -> Result<Name, String> {
    kinds.iter().find_map(|kind| content.find(*kind, typed)).map(|entry| entry.id()).ok_or_else(|| {
        let all = kinds.iter().flat_map(|kind| content.of_kind(*kind));
        let names: Vec<&str> = all.filter_map(|entry| entry.id().as_str().rsplit(':').next()).collect();
        format!("there is no {} `{typed}`; try {}", kinds[0], names.join(", "))
    })
}

fn entrant(content: Content, typed: &str, team: usize) -> Result<Entrant, String> {
    let (who, style) = typed.split_once('@').map_or((typed, None), |(who, style)| (who, Some(style)));
    let id = find(content, &[CHARACTER.as_str()], who)?;
    let tactics = style.map(|style| find(content, &["enemy"], style)).transpose()?.unwrap_or_default();
    let sheet = Catalogue::of(content).character(id).cloned().unwrap_or_default().into();
    Ok(Entrant { sheet, team, human: team == 0 && style.is_none(), tactics })
}

fn campaign(preset: &str, changes: &[&str]) -> Result<Campaign, String> {
    let mut campaign = match preset {
        "lite" => Campaign::lite(),
        "full" => Campaign::full(),
        _ => return Err(format!("`{preset}` is no preset; say `lite` or `full`")),
    };
    for change in changes {
        let rule =
            Rule::ALL.iter().find(|rule| rule.key() == change.trim_start_matches(['+', '-'])).ok_or_else(|| {
                let keys: Vec<&str> = Rule::ALL.iter().map(|rule| rule.key()).collect();
                format!("there is no rule `{change}`; try {}", keys.join(", "))
            })?;
        if change.starts_with('-') {
            campaign.rules.remove(rule)
        } else {
            campaign.rules.insert(*rule)
        };
    }
    Ok(campaign)
}

impl Arena {
    /// The line-up that would fight this again.
    pub fn lineup(&self) -> Lineup {
        let entrant = |it: &super::Fighter| Entrant {
            sheet: it.sheet.clone(),
            team: it.team,
            human: it.human,
            tactics: it.tactics,
        };
        let entrants = self.fight.fighters.iter().map(entrant).collect();
        Lineup { campaign: self.fight.campaign.clone(), map: self.fight.map_id, entrants }
    }

    pub(super) fn obey(&mut self, run: &mut Run, words: &[&str]) -> Result<String, String> {
        let content = run.content();
        let fresh = Lineup { campaign: self.fight.campaign.clone(), ..Lineup::default() };
        let (mode, lineup) = match *words {
            ["rules", preset, ref changes @ ..] => {
                (self.mode, Lineup { campaign: campaign(preset, changes)?, ..self.lineup() })
            }
            ["gauntlet"] => (Mode::Gauntlet, fresh),
            ["gauntlet", hero] => (Mode::Gauntlet, Lineup { entrants: vec![entrant(content, hero, 0)?], ..fresh }),
            ["lesson"] => (Mode::Lesson, fresh),
            ["skirmish", ref sides @ .., "on", map] => {
                let map = find(content, &[MAP.as_str()], map)?;
                (Mode::Skirmish, Lineup { entrants: teams(content, sides)?, map, ..fresh })
            }
            ["skirmish", ref sides @ ..] => (Mode::Skirmish, Lineup { entrants: teams(content, sides)?, ..fresh }),
            _ => return self.meddle(run, words).map(|()| "done".to_owned()),
        };
        self.fight.fighters.iter().for_each(|fighter| run.forget(fighter.id));
        *self = Self::open(run, Start { mode, lineup });
        Ok(format!("{} fighters are ready", self.fight.fighters.len()))
    }

    fn meddle(&mut self, run: &mut Run, words: &[&str]) -> Result<(), String> {
        let content = run.content();
        let first = self.fight.fighters.first().map(|fighter| fighter.id).unwrap_or_default();
        let mut effects = Vec::new();
        match *words {
            ["begin"] | ["next"] => {
                self.command(run, if words[0] == "begin" { Command::Begin } else { Command::Next });
                return Ok(());
            }
            ["buy", item] => {
                let named = |id: &Name| id.as_str() == item || (id.as_str().rsplit(':').next() == Some(item));
                let offer = self.offers(run).iter().map(|offer| offer.id).find(named).unwrap_or_default();
                return self.buy(run, offer).map_err(|why| format!("cannot buy `{item}`: {why}"));
            }
            ["bout", _] if self.hero().is_none() => return Err("only a gauntlet has bouts; say `gauntlet`".to_owned()),
            ["bout", bout] => self.lay_out_bout(run, number(bout, 1_000_000)?.max(1)),
            ["money", amount] => effects.push(Effect::pay(number(amount, u32::MAX)?.into())),
            ["points", amount] => effects.push(Effect::pay(number(amount, 100_000)?.into()).about(POINTS)),
            ["give", item] => effects.push(Effect::give(first, find(content, &["weapon", "shield", "armor"], item)?)),
            ["spawn", enemy] => {
                let enemy = find(content, &[words::ENEMY.as_str()], enemy)?;
                self.fight.summon(run, enemy, &Default::default(), 1, None).ok_or("there is no room for another")?;
            }
            ["hurt", who, amount] => {
                let fighter = self.fight.fighters.get((number(who, MOST_FIGHTERS as u32)? as usize).wrapping_sub(1));
                let fighter = fighter.ok_or(format!("there is no fighter {who}"))?;
                effects.push(Effect::damage(fighter.id, number(amount, 9999)?.into()));
            }
            ["win"] => {
                self.fight.begin(run);
                let team = self.fight.player_team();
                for index in 0..self.fight.fighters.len() {
                    if self.fight.fighters[index].team != team && self.fight.fighters[index].is_up() {
                        self.fight.put_out(index, Fate::Unconscious, "knockout");
                    }
                }
            }
            _ => {
                let usage = CONSOLE.iter().find(|(usage, _)| usage.split(' ').next() == words.first().copied());
                let unknown = || format!("there is no command `{}`; try `help`", words.first().unwrap_or(&""));
                return Err(usage.map_or_else(unknown, |(usage, _)| format!("say `{usage}`")));
            }
        }
        run.cheat();
        self.fight.apply(run, effects, None);
        Ok(())
    }
}

fn teams(content: Content, words: &[&str]) -> Result<Vec<Entrant>, String> {
    let sides: Vec<String> = words.split(|word| *word == "vs").map(|side| side.join(",")).collect();
    let mut entrants = Vec::new();
    for (team, side) in sides.iter().enumerate() {
        for typed in side.split(',').filter(|typed| !typed.is_empty()) {
            entrants.push(entrant(content, typed, team)?);
        }
    }
    if !(2..=MOST_TEAMS).contains(&sides.len()) || sides.iter().any(String::is_empty) || entrants.len() > MOST_FIGHTERS
    {
        return Err(format!(
            "name 2 to {MOST_TEAMS} teams of {MOST_FIGHTERS} in all at most, as in `skirmish A,B vs C`"
        ));
    }
    Ok(entrants)
}
