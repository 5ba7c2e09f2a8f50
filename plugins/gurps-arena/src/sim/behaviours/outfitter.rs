//! What the hero can buy between bouts: gear for dollars, and training for character points.

use crate::sim::vocabulary::{BELONGINGS, LESSONS, POINTS, RESALE, SELL, TAKE, TRAIN, WARES};
use cabinet_sdk::prelude::*;

pub struct Outfitter;

impl Shop for Outfitter {
    fn offers(&self, cx: &mut Context, customer: ActorId, offers: &mut Offers) {
        let resale = |value: f64| (value * cx.stat(RESALE)).floor();
        for ware in cx.list(&Message::new(WARES).by(customer)) {
            let price = cx.content().get(ware.subject).map_or(0.0, |entry| entry.stat(words::PRICE));
            offers.push(Offer::new(ware.subject, price - resale(ware.amount)));
        }
        for owned in cx.list(&Message::new(BELONGINGS).by(customer)) {
            let id = Name::new(&format!("sell/{}", owned.subject));
            offers.push(Offer { id, kind: SELL.name(), ..Offer::new(owned.subject, -resale(owned.amount)) });
        }
    }

    fn buy(&self, cx: &mut Context, customer: ActorId, offer: &Offer) {
        cx.emit(Effect::new(if offer.kind == SELL { TAKE } else { words::GIVE }).to(customer).about(offer.item));
    }
}

pub struct Trainer;

impl Shop for Trainer {
    fn offers(&self, cx: &mut Context, customer: ActorId, offers: &mut Offers) {
        for lesson in cx.list(&Message::new(LESSONS).by(customer)) {
            let costs = Stats::new().with(POINTS, lesson.amount);
            offers.push(Offer { kind: TRAIN.name(), costs, ..Offer::new(lesson.subject, 0.0) });
        }
    }

    fn buy(&self, cx: &mut Context, customer: ActorId, offer: &Offer) {
        cx.emit(Effect::new(TRAIN).to(customer).about(offer.item));
    }
}
