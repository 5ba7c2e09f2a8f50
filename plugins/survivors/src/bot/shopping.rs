//! What to buy next, and whether it is worth the walk.

use crate::sim::armory::Ware;
use crate::sim::{Command, Fight};
use crate::terms::*;
use cabinet_sdk::game::Run;
use cabinet_sdk::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Errand {
    offer: Name,
    pub stand: Vec3,
    /// The slot that a new gun should take.
    give_up: Option<usize>,
}

impl Errand {
    pub fn choose(fight: &Fight, run: &Run) -> Option<Self> {
        let (content, hands) = (run.content(), &fight.hands);
        let stat = |gun: Name, stat: Word| content.get(gun).map_or(0.0, |entry| entry.stat(stat));
        let by_price = |a: &&Name, b: &&Name| stat(**a, PRICE).total_cmp(&stat(**b, PRICE));
        let main = hands.slots.iter().max_by(by_price).copied().unwrap_or_default();
        let stock =
            |gun: Name| hands.owned.get(&gun).map_or(1.0, |it| f64::from(it.reserve) / stat(gun, RESERVE).max(1.0));
        let at_leisure =
            !fight.rounds.fighting || fight.map.layout.counters.iter().any(|counter| fight.can_reach(counter));
        if !at_leisure && stock(main) > 0.2 {
            return None;
        }

        let wares = fight.wares(run);
        let better_gun = |ware: &Ware| ware.offer.kind == GUN && ware.offer.price() > stat(main, PRICE);
        let saving = wares.iter().any(better_gun);
        let rank = |ware: &Ware| {
            let Offer { kind, item, .. } = ware.offer;
            let spare = fight.money - ware.offer.price() >= stat(main, AMMO_PRICE);
            match kind {
                _ if kind == AMMO && item == main && stock(item) <= 0.2 => Some(0),
                _ if !at_leisure => None,
                _ if kind == GUN => better_gun(ware).then_some(1),
                _ if kind == AMMO => (stock(item) < if item == main && !saving { 0.6 } else { 0.25 }).then_some(2),
                _ if kind == UPGRADE => (item == main && !saving).then_some(3),
                _ => (kind != TAKE && !saving && spare && !fight.tally.first_bought.contains_key(&ware.offer.id))
                    .then_some(4),
            }
        };
        let open = wares.iter().filter(|ware| ware.offer.refusal.is_none());
        let (_, ware) = open.filter_map(|ware| Some((rank(ware)?, ware))).min_by_key(|(rank, _)| *rank)?;
        let cheapest =
            hands.slots.iter().min_by(by_price).and_then(|gun| hands.slots.iter().position(|slot| slot == gun));
        Some(Self {
            offer: ware.offer.id,
            stand: ware.counter.stand(),
            give_up: cheapest.filter(|_| ware.offer.kind == GUN),
        })
    }

    /// The commands that buy it, once it is near enough.
    pub fn at_counter(self, fight: &Fight) -> Option<impl Iterator<Item = Command>> {
        let near = fight.player.body.position.distance(self.stand) < 2.0;
        near.then(|| self.give_up.map(Command::Select).into_iter().chain([Command::Buy(self.offer)]))
    }
}
