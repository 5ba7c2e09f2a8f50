//! A computer player. It keeps a few posts, feeds them merges and upgrades, and buys what adds most for its price.

use super::figures::alone;
use super::terms::*;
use super::{Cell, Command, Defense, Tiers, Tower, tower_types};
use crate::MergeTd;
use cabinet_sdk::game::{Bot, Run};
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

/// It makes one move in this many ticks.
const BEAT: u64 = 15;
/// With one tower type it keeps this many posts; with all, one of each.
const POSTS_OF_ONE_TYPE: usize = 3;

#[derive(Default, Serialize, Deserialize)]
enum Style {
    #[default]
    Mixed,
    /// Builds nothing.
    Idle,
    Only(String),
}

/// A tower that is upgraded along two paths.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Post {
    tower: ActorId,
    main: usize,
    side: usize,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Builder {
    style: Style,
    posts: Vec<Post>,
    /// It thinks again when it has this much gold, or the wave is no longer this one.
    saving: (f64, u32),
}

struct Wish {
    command: Command,
    price: f64,
    gain: f64,
}

impl Bot<MergeTd> for Builder {
    fn play(&mut self, sim: &Defense, run: &Run, rng: &mut Rng, commands: &mut Vec<Command>) {
        if !run.tick().is_multiple_of(BEAT) {
            return;
        }
        let thinking =
            !matches!(self.style, Style::Idle) && (sim.gold >= self.saving.0 || sim.waves.number != self.saving.1);
        let building = if thinking { self.build(sim, run, rng) } else { None };
        commands.extend(building.or(sim.waves.open.is_empty().then_some(Command::StartWave)));
    }

    fn configure(&mut self, words: &[&str]) -> Result<(), String> {
        self.style = match words {
            ["mixed"] => Style::Mixed,
            ["idle"] => Style::Idle,
            ["only", weapon] => Style::Only((*weapon).to_owned()),
            _ => return Err("write `bot mixed`, `bot idle` or `bot only TYPE`".to_owned()),
        };
        self.saving = Default::default();
        Ok(())
    }
}

impl Builder {
    fn build(&mut self, sim: &Defense, run: &Run, rng: &mut Rng) -> Option<Command> {
        self.saving = Default::default();
        self.man_posts(sim, rng);
        if let Some(command) = self.merge(sim, run.content()).or_else(|| self.reposition(sim)) {
            return Some(command);
        }
        // It saves for no more than about three waves' income.
        let horizon = sim.gold + 100.0 + 6.0 * libm::pow(sim.waves.number.into(), 2.0);
        let wishes = self.wishes(sim, run).into_iter().filter(|wish| wish.price <= horizon);
        let best = wishes.max_by(|a, b| (a.gain / a.price.max(1.0)).total_cmp(&(b.gain / b.price.max(1.0))));
        match best {
            Some(wish) if wish.price <= sim.gold => return Some(wish.command),
            Some(wish) => self.saving = (wish.price, sim.waves.number),
            None => self.saving = (f64::MAX, sim.waves.number),
        }
        None
    }

    /// The power to which it raises a post's strength: the lower, the more evenly it feeds them. A mixed defense needs
    /// all its types, while one type does best with one great tower.
    fn spread(&self) -> f64 {
        if matches!(self.style, Style::Only(_)) { 0.85 } else { 0.2 }
    }

    fn posts_wanted(&self) -> usize {
        if matches!(self.style, Style::Only(_)) { POSTS_OF_ONE_TYPE } else { 1 }
    }

    fn posts_of<'a>(&'a self, sim: &'a Defense, weapon: Name) -> impl Iterator<Item = &'a Tower> {
        self.posts.iter().filter_map(|post| sim.tower(post.tower)).filter(move |tower| tower.weapon == weapon)
    }

    fn is_post(&self, tower: &Tower) -> bool {
        self.posts.iter().any(|post| post.tower == tower.id)
    }

    fn man_posts(&mut self, sim: &Defense, rng: &mut Rng) {
        self.posts.retain(|post| sim.tower(post.tower).is_some());
        for tower in &sim.towers {
            if !self.is_post(tower) && self.posts_of(sim, tower.weapon).count() < self.posts_wanted() {
                let (path, tier) = tower.tiers.main();
                let after_last = self.posts.last().filter(|_| self.posts_wanted() > 1).map(|post| post.main + 1);
                let main = if tier > 0 { path } else { after_last.unwrap_or_else(|| rng.below(3) as usize) % 3 };
                self.posts.push(Post { tower: tower.id, main, side: (main + 1 + rng.below(2) as usize) % 3 });
            }
        }
    }

    /// The post of a type that gains most from each new tower, and that gain.
    fn hungriest<'a>(&'a self, sim: &'a Defense, content: Content, weapon: Name) -> Option<(&'a Tower, f64)> {
        let fresh = sim.newcomer(weapon, Cell::default()).level;
        let appetite = |post: &'a Tower| {
            let needed = libm::exp2(f64::from(post.level.saturating_sub(fresh)).min(100.0));
            (post, self.gain(sim, content, post, post.level.saturating_add(1), post.tiers) / needed)
        };
        self.posts_of(sim, weapon).map(appetite).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn merge(&self, sim: &Defense, content: Content) -> Option<Command> {
        let spares = || sim.towers.iter().filter(|tower| !self.is_post(tower));
        spares().rev().find_map(|spare| {
            let fed = self.hungriest(sim, content, spare.weapon).map(|(post, _)| post);
            let fits = |other: &&Tower| {
                (other.weapon, other.level) == (spare.weapon, spare.level)
                    && other.id != spare.id
                    && other.tiers.joined(spare.tiers).fault().is_none()
            };
            let outgrown =
                self.posts_of(sim, spare.weapon).filter(|post| fed.is_some_and(|fed| post.level > fed.level));
            let into = fed.into_iter().chain(outgrown).chain(spares()).find(fits)?;
            Some(Command::Move { tower: spare.id, to: into.cell })
        })
    }

    /// Gives the strongest post the cell with the most road in range, among those that no other post holds.
    fn reposition(&self, sim: &Defense) -> Option<Command> {
        let posts = self.posts.iter().filter_map(|post| sim.tower(post.tower));
        let strongest = posts.max_by(|a, b| a.invested.total_cmp(&b.invested))?;
        // A fixed reach, since one that followed auras could send it back and forth.
        let cover = |cell: Cell| sim.board.road_near(cell.centre(), 2.3).count();
        let free = |other: &&Tower| other.weapon != strongest.weapon && other.invested * 2.0 < strongest.invested;
        let best = sim.towers.iter().filter(free).map(|other| other.cell).max_by_key(|cell| cover(*cell))?;
        (cover(best) > cover(strongest.cell) + 1).then_some(Command::Move { tower: strongest.id, to: best })
    }

    /// What a tower would add at another level or with other tiers.
    fn gain(&self, sim: &Defense, content: Content, tower: &Tower, level: u32, tiers: Tiers) -> f64 {
        let allies =
            sim.towers.iter().filter(|other| other.id != tower.id).map(|other| might(&other.figures, 0.0)).sum();
        let worth = |level, tiers: Tiers| {
            let ability = if tiers.is_super() { 1.4 } else { 1.0 };
            libm::pow(might(&alone(content, tower.weapon, level, tiers), allies) * ability, self.spread())
        };
        let now = worth(tower.level, tower.tiers);
        // Even a dull tier is a step towards a better one.
        (worth(level, tiers) - now).max(now * 0.15)
    }

    fn wishes(&self, sim: &Defense, run: &Run) -> Vec<Wish> {
        let content = run.content();
        let for_sale = |offer: &Offer| offer.refusal.is_none() || offer.refusal == CANNOT_AFFORD;
        let allowed = |weapon: Name| match &self.style {
            Style::Only(typed) => content.find(WEAPON, typed).is_some_and(|entry| entry.id() == weapon),
            _ => tower_types(content).any(|entry| entry.id() == weapon),
        };
        let mut wishes = Vec::new();
        let site = best_site(sim);
        for offer in
            run.offers(sim, TOWER_PANEL.name(), ActorId::NONE).iter().filter(|it| for_sale(it) && allowed(it.item))
        {
            let fresh = sim.newcomer(offer.item, Cell::default());
            let gain = match self.hungriest(sim, content, offer.item) {
                Some((_, gain)) if self.posts_of(sim, offer.item).count() >= self.posts_wanted() => gain,
                _ => 2.0 * libm::pow(might(&alone(content, offer.item, fresh.level, fresh.tiers), 0.0), self.spread()),
            };
            let command = Command::Buy { offer: offer.id, cell: site };
            wishes.extend(site.map(|_| Wish { command, price: offer.price(), gain }));
        }
        for (post, tower) in self.posts.iter().filter_map(|post| Some((post, sim.tower(post.tower)?))) {
            for offer in run.offers(sim, TOWER_PANEL.name(), tower.id).iter().filter(|offer| for_sale(offer)) {
                let Some(path) = offer.stats.find("path").map(|path| (path as usize).clamp(1, 3) - 1) else { continue };
                let planned = path == post.main || path == post.side && offer.level <= Tiers::SIDE.into();
                if planned && offer.costs.get(GEMS) <= sim.profile.gems {
                    let gain = self.gain(sim, content, tower, tower.level, tower.tiers.raised(path));
                    wishes.push(Wish {
                        command: Command::Upgrade { tower: tower.id, offer: offer.id },
                        price: offer.price(),
                        gain,
                    });
                }
            }
        }
        wishes
    }
}

/// The empty cell with the most road in range, and then the most towers to share auras and slows with.
fn best_site(sim: &Defense) -> Option<Cell> {
    sim.empty_cells().max_by_key(|cell| {
        let neighbours = sim.towers.iter().filter(|tower| tower.cell.centre().distance(cell.centre()) < 2.5).count();
        4 * sim.board.road_near(cell.centre(), 1.8).count() + neighbours.min(6)
    })
}

/// A rough damage a second, with what the tower adds to `allies` of that much.
fn might(figures: &Stats, allies: f64) -> f64 {
    let get = |stat: Word| figures.get(stat).clamp(0.0, 1e30);
    let hits = get(RATE) * get(SHOTS) * get(CHARGES).max(1.0);
    let crowd = 1.0 + 1.6 * get(RADIUS) + 0.5 * get(CHAIN) + 0.25 * get(CLUSTER) + 2.0 * get(NOVA) + 0.25 * get(FIELD);
    let lingering = (get(BURN) / hits.max(1.0) + get(POISON)) * get(STATUS_SECONDS) + 0.3 * get(DEATH_BLAST);
    let sharp = get(CRITICAL) * (1.0 + get(CRITICAL_DAMAGE)) + 0.5 * get(GIANT_BONUS) + 0.15 * get(AIR_BONUS);
    let sly = 0.7 * get(SHATTER) + 4.0 * get(FOCUS) + get(EXECUTE) + 0.3 * get(ARMOR_PIERCE).min(1.0) + get(BOUNTY);
    let own = get(DAMAGE) * hits * crowd * (1.0 + lingering) * (1.0 + sharp) * (1.0 + sly) * get(RANGE).min(6.0).sqrt();
    let control = get(SLOW) + (get(STUN) + get(FREEZE)) * get(HOLD) + get(MARK) + 0.2 * get(SUNDER);
    let support =
        0.25 * control * (hits * crowd).min(3.0) / 3.0 + 0.5 * (get(AURA_DAMAGE) + get(AURA_RATE) + get(AURA_RANGE));
    own + (own + allies) * (support + 0.05 * get(SPOTS).min(1.0))
}
