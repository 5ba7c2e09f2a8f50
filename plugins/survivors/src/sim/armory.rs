//! Where each offer lies, and buying it.

use super::Fight;
use super::map::{Counter, ground};
use crate::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;

/// How far from where a customer stands a counter still serves.
const REACH: f32 = 2.6;
/// Offers with no counter of their own hang on the racks, this many to a row.
const RACK_COLUMNS: usize = 3;

/// An offer, laid out on a counter or hung on the rack behind it.
#[derive(Debug, Clone)]
pub struct Ware {
    pub offer: Offer,
    pub counter: Counter,
    pub position: Vec3,
}

impl Fight {
    pub fn wares(&self, run: &Run) -> Vec<Ware> {
        let counters = &self.map.layout.counters;
        let offers = run.offers(&self.world(), self.map.shop, self.player.body.id);
        let mut tops: Vec<Vec<Offer>> = vec![Vec::new(); counters.len()];
        let mut racks = tops.clone();
        let mut strangers: Vec<Name> = Vec::new();
        for offer in offers {
            if let Some(own) = counters.iter().position(|counter| counter.sells == offer.item) {
                tops[own].push(offer);
                continue;
            }
            if !strangers.contains(&offer.item) {
                strangers.push(offer.item);
            }
            let turn = strangers.iter().position(|item| *item == offer.item).unwrap_or(0);
            let Some(counter) = counters.get(turn % counters.len().max(1)) else { continue };
            let vacant = counter.sells.is_none() && turn < counters.len();
            (if vacant { &mut tops } else { &mut racks })[turn % counters.len()].push(offer);
        }
        let mut wares = Vec::new();
        for ((counter, top), rack) in counters.iter().zip(tops).zip(racks) {
            let mut lay = |row: &[Offer], forward: f32, height: f32| {
                for (column, offer) in row.iter().enumerate() {
                    let along = ((column as f32 + 0.5) / row.len() as f32 - 0.5) * counter.length() * 0.9;
                    let offset = Vec3::Y.cross(counter.front()) * along + counter.front() * counter.depth() * forward;
                    let position = ground(counter.at) + offset + Vec3::Y * (counter.size.y + height);
                    wares.push(Ware { offer: offer.clone(), counter: *counter, position });
                }
            };
            lay(&top, 0.2, 0.22);
            let pitch = (1.5 / rack.len().div_ceil(RACK_COLUMNS).max(1) as f32).min(0.55);
            for (shelf, row) in rack.chunks(RACK_COLUMNS).enumerate() {
                lay(row, -0.25, 0.85 + shelf as f32 * pitch);
            }
        }
        wares
    }

    pub fn can_reach(&self, counter: &Counter) -> bool {
        let at = self.player.body.position.with_y(0.0);
        at.distance(counter.stand()) <= REACH && self.map.arena.is_clear(self.player.eye(), counter.stand().with_y(1.5))
    }

    pub(super) fn buy(&mut self, run: &mut Run, id: Name) {
        let at_hand = self.wares(run).iter().any(|ware| ware.offer.id == id && self.can_reach(&ware.counter));
        let bought = if at_hand { self.purchase(run, id) } else { Err(NOT_OFFERED.name()) };
        if let Err(reason) = bought {
            run.show(Event::new(REFUSED).about(reason));
        }
    }

    /// Buys from anywhere.
    pub(super) fn purchase(&mut self, run: &mut Run, id: Name) -> Result<(), Name> {
        let mut effects = Vec::new();
        let offer = run.buy(&self.world(), self.map.shop, self.player.body.id, id, &mut effects)?;

        // What is bought in an intermission was earned in the round before it.
        let round = self.rounds.number - u32::from(!self.rounds.fighting).min(self.rounds.number);
        self.tally.first_bought.entry(offer.id).or_insert(round);
        self.carry_out(run, effects, 0);
        Ok(())
    }

    pub(super) fn note_wealth(&mut self, run: &Run) {
        let offers = run.offers(&self.world(), self.map.shop, self.player.body.id);
        self.tally.rounds_sated += u32::from(offers.iter().all(|offer| offer.price() <= self.money));
    }
}
