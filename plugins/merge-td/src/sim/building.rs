//! The player's commands: buying, moving, merging, upgrading and selling.

use super::terms::*;
use super::{Cell, Defense, Targeting, Terrain, Tiers, Tower, tower_types, tuning, upgrades_on};
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Buys from the tower panel. A tower goes to `cell`, where it may merge, or with none to the first empty cell.
    Buy {
        offer: Name,
        cell: Option<Cell>,
    },
    /// Drops a tower on a cell: see [`Landing`].
    Move {
        tower: ActorId,
        to: Cell,
    },
    Upgrade {
        tower: ActorId,
        offer: Name,
    },
    Sell {
        tower: ActorId,
    },
    Target {
        tower: ActorId,
        targeting: Targeting,
    },
    BuyPerk {
        offer: Name,
    },
    StartWave,
    Skip,
    AutoStart(bool),
    /// Takes the pickups that lie on a cell.
    Collect(Cell),
}

/// What dropping a tower on a cell comes to.
#[derive(Debug, Clone)]
pub enum Landing {
    /// Nothing can stand there.
    Blocked,
    Empty,
    /// The tower there becomes this.
    Merge(Tower),
    /// It changes places with `other`. One of its own type has a `refusal` to merge.
    Swap {
        other: ActorId,
        refusal: Option<&'static str>,
    },
}

impl Defense {
    pub fn tower(&self, id: ActorId) -> Option<&Tower> {
        self.tower_index(id).map(|index| &self.towers[index])
    }

    pub fn tower_on(&self, cell: Cell) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.cell == cell)
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.board.cells().filter(|cell| self.is_empty(*cell))
    }

    pub fn landing(&self, tower: &Tower, cell: Cell) -> Landing {
        if self.board.terrain(cell) != Some(Terrain::Open) {
            return Landing::Blocked;
        }
        let Some(other) = self.tower_on(cell).filter(|other| other.id != tower.id) else { return Landing::Empty };
        let merged = other.merged_with(tower);
        match merged.tiers.fault() {
            _ if other.weapon != tower.weapon => Landing::Swap { other: other.id, refusal: None },
            None => Landing::Merge(merged),
            refusal => Landing::Swap { other: other.id, refusal },
        }
    }

    /// What buying a tower into `cell` comes to, or the key of the reason why it cannot go there.
    pub fn delivery(&self, weapon: Name, cell: Cell) -> Result<Landing, &'static str> {
        let newcomer = self.newcomer(weapon, cell);
        match self.landing(&newcomer, cell) {
            Landing::Blocked => Err("cannot-build-here"),
            Landing::Swap { .. } => Err("cell-taken"),
            // It would vanish into the stronger one, with the player's gold.
            Landing::Merge(_) if self.tower_on(cell).is_some_and(|there| there.level > newcomer.level) => {
                Err("levels-differ")
            }
            landing => Ok(landing),
        }
    }

    /// A tower as the panel would deliver it.
    pub fn newcomer(&self, weapon: Name, cell: Cell) -> Tower {
        Tower { weapon, cell, level: 1 + self.bonuses.get(START_LEVEL).clamp(0.0, 1e3) as u32, ..Tower::default() }
    }

    pub fn refund(content: Content, tower: &Tower) -> f64 {
        (tower.invested * tuning(content, "refund")).floor()
    }

    pub(super) fn tower_index(&self, id: ActorId) -> Option<usize> {
        self.towers.binary_search_by_key(&id, |tower| tower.id).ok()
    }

    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.board.terrain(cell) == Some(Terrain::Open) && self.tower_on(cell).is_none()
    }

    /// The error is the key of the reason.
    pub(super) fn obey(&mut self, run: &mut Run, command: Command) -> Result<(), Name> {
        if self.outcome != Outcome::Running && !matches!(command, Command::BuyPerk { .. }) {
            return Err("run-over".into());
        }
        let find = |tower| self.tower_index(tower).ok_or(Name::new("no-such-tower"));
        match command {
            Command::Buy { offer, cell } => self.buy(run, offer, cell)?,
            Command::Move { tower, to } => self.drop_on(run, find(tower)?, to)?,
            Command::Upgrade { tower, offer } => {
                find(tower)?;
                let paid = self.purchase(run, TOWER_PANEL, tower, offer)?;
                self.credit(tower, paid.price());
            }
            Command::Sell { tower } => {
                let tower = self.towers.remove(find(tower)?);
                let refund = Self::refund(run.content(), &tower);
                self.gold += refund;
                run.announce(about(SOLD, &tower).amount(refund));
                run.forget(tower.id);
                self.refresh_figures(run.content());
            }
            Command::Target { tower, targeting } => {
                let index = find(tower)?;
                self.towers[index].targeting = targeting;
            }
            Command::BuyPerk { offer } => drop(self.purchase(run, GEM_SHOP, ActorId::NONE, offer)?),
            Command::StartWave => self.call_wave(run)?,
            Command::Skip => self.skip(run)?,
            Command::AutoStart(on) => self.waves.manual = !on,
            Command::Collect(cell) => run.collect(ActorId::NONE, cell.centre(), 0.75),
        }
        Ok(())
    }

    fn purchase(&mut self, run: &mut Run, shop: Word, customer: ActorId, id: Name) -> Result<Offer, Name> {
        let mut effects = Vec::new();
        let offer = run.buy(self, shop.name(), customer, id, &mut effects)?;
        self.carry_out(run, effects);
        Ok(offer)
    }

    fn credit(&mut self, tower: ActorId, paid: f64) {
        if let Some(index) = self.tower_index(tower) {
            self.towers[index].invested += paid.max(0.0);
        }
    }

    fn buy(&mut self, run: &mut Run, id: Name, cell: Option<Cell>) -> Result<(), Name> {
        let offers = run.offers(self, TOWER_PANEL.name(), ActorId::NONE);
        let item = offers.iter().find(|offer| offer.id == id).ok_or(NOT_OFFERED)?.item;
        if !tower_types(run.content()).any(|weapon| weapon.id() == item) {
            return self.purchase(run, TOWER_PANEL, ActorId::NONE, id).map(drop);
        }
        let cell = cell.or_else(|| self.empty_cells().next()).ok_or("no-room")?;
        self.delivery(item, cell)?;
        let mut effects = Vec::new();
        let offer = run.buy(self, TOWER_PANEL.name(), ActorId::NONE, id, &mut effects)?;
        let granted = effects.iter().position(|effect| effect.kind == GIVE && effect.subject == item);
        if let Some(granted) = granted {
            effects.remove(granted);
            self.build(run, Tower { invested: offer.price().max(0.0), ..self.newcomer(item, cell) });
        }
        self.carry_out(run, effects);
        Ok(())
    }

    /// Puts a new tower on its cell, which is empty or holds one that it merges with.
    pub(super) fn build(&mut self, run: &mut Run, tower: Tower) {
        let tower = Tower { id: run.new_actor(), facing: std::f32::consts::PI * 0.8, ..tower };
        run.announce(about(BUILT, &tower));
        let landing = self.landing(&tower, tower.cell);
        self.towers.push(tower);
        if let Landing::Merge(merged) = landing {
            self.merge(run, self.towers.len() - 1, merged);
        }
        self.refresh_figures(run.content());
    }

    fn drop_on(&mut self, run: &mut Run, index: usize, to: Cell) -> Result<(), Name> {
        let from = self.towers[index].cell;
        let mut outcome = Ok(());
        match self.landing(&self.towers[index], to) {
            Landing::Blocked => return Err("cannot-build-here".into()),
            Landing::Merge(merged) => self.merge(run, index, merged),
            Landing::Empty => self.relocate(run, index, to),
            Landing::Swap { other, refusal } => {
                self.relocate(run, index, to);
                if let Some(other) = self.tower_index(other) {
                    self.relocate(run, other, from);
                }
                outcome = refusal.map_or(Ok(()), |refusal| Err(format!("swapped-{refusal}").as_str().into()));
            }
        }
        self.refresh_figures(run.content());
        outcome
    }

    fn relocate(&mut self, run: &mut Run, index: usize, to: Cell) {
        self.towers[index].cell = to;
        run.show(about(MOVED, &self.towers[index]));
    }

    fn merge(&mut self, run: &mut Run, index: usize, merged: Tower) {
        let gone = self.towers.remove(index);
        run.forget(gone.id);
        run.announce(about(MERGED, &merged).to(gone.id).amount(merged.level.into()));
        self.ordnance.inherit(gone.id, merged.id);
        if let Some(index) = self.tower_index(merged.id) {
            self.towers[index] = merged;
        }
    }

    /// Gives a tower the upgrade if it is the next on one of its paths, and the rules allow it. Whatever a mod's shop
    /// offers, this keeps the crosspath rule and the single tier 6.
    pub(super) fn fit(&mut self, run: &mut Run, id: ActorId, upgrade: Name) {
        let (content, Some(index)) = (run.content(), self.tower_index(id)) else { return };
        let tower = &mut self.towers[index];
        let next = |path: &usize| upgrades_on(content, tower.weapon, *path).get(usize::from(tower.tiers.0[*path]));
        let Some(path) = (0..Tiers::PATHS).find(|path| next(path) == Some(&upgrade)) else { return };
        let tiers = tower.tiers.raised(path);
        let crowning = tiers.0[path] == Tiers::TOP;
        if tiers.fault().is_some() || crowning && self.supers.contains(&tower.weapon) {
            return;
        }
        self.supers.extend(crowning.then_some(tower.weapon));
        tower.tiers = tiers;
        run.announce(about(UPGRADED, tower).about(upgrade).amount(tiers.0[path].into()));
        self.refresh_figures(content);
    }

    /// After a change of content: a tower whose cell is gone moves, and one whose weapon is gone is paid back in full.
    pub(super) fn resettle_towers(&mut self, run: &mut Run) {
        let content = run.content();
        for index in (0..self.towers.len()).rev() {
            let Tower { weapon, cell, .. } = self.towers[index];
            let stays = self.board.terrain(cell) == Some(Terrain::Open);
            let gap = |other: &Cell| other.0.abs_diff(cell.0).saturating_add(other.1.abs_diff(cell.1));
            let place = if stays { Some(cell) } else { self.empty_cells().min_by_key(gap) };
            match place.filter(|_| content.get(weapon).is_some()) {
                Some(place) => self.towers[index].cell = place,
                None => {
                    let gone = self.towers.remove(index);
                    self.gold += gone.invested;
                    run.forget(gone.id);
                }
            }
        }
        self.refresh_figures(content);
    }
}

fn about(kind: Word, tower: &Tower) -> Event {
    Event::new(kind).by(tower.id).about(tower.weapon).at(tower.cell.centre())
}
