//! Keys.

use super::{Cx, Popup, SPEEDS, Screen, Screens};
use crate::sim::terms::*;
use crate::sim::{Command, Defense, Landing, Start, Tower, upgrades_on};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Request;
use cabinet_ui::Tone;

/// A tower that would raise `tower` by a level; of several, the one that cost least.
pub fn partner<'a>(sim: &'a Defense, tower: &Tower) -> Option<&'a Tower> {
    let fits =
        |other: &&Tower| other.level == tower.level && matches!(sim.landing(other, tower.cell), Landing::Merge(_));
    sim.towers.iter().filter(fits).min_by(|a, b| a.invested.total_cmp(&b.invested))
}

impl Screens {
    /// Esc closes what is open, or goes back one screen. With nothing to close in a run, it is left to the host.
    pub(super) fn go_back(&mut self, cx: &mut Cx) {
        let over = cx.playing.is_some_and(|(sim, _)| sim.outcome() != Outcome::Running);
        let selecting = cx.playing.is_some_and(|(sim, _)| sim.tower(self.selected).is_some());
        let open = self.popup.is_some() || self.hand.is_full() || selecting;
        if self.screen == Screen::Run && !open && !over || !cx.take_back() || self.popup.take().is_some() {
            return;
        }
        match self.screen {
            Screen::Run if over => self.leave_run(cx, Screen::Maps),
            Screen::Run if self.hand.is_full() => self.hand.empty(),
            Screen::Run => self.selected = ActorId::NONE,
            Screen::Help | Screen::Maps => self.screen = Screen::Title,
            Screen::Title => cx.request(Request::Leave),
        }
    }

    pub(super) fn press_keys(&mut self, cx: &mut Cx) {
        let input = cx.input;
        if input.pressed("gem-shop") && matches!(self.popup, None | Some(Popup::GemShop)) {
            self.popup = self.popup.xor(Some(Popup::GemShop));
        }
        let Some((sim, run)) = cx.playing.filter(|_| self.screen == Screen::Run && self.popup.is_none()) else {
            return;
        };
        if input.pressed("maps") {
            return self.leave_run(cx, Screen::Maps);
        }
        if sim.outcome() != Outcome::Running {
            if input.pressed("restart") {
                cx.start(Start { map: sim.map });
            }
            return;
        }
        self.paused ^= input.pressed("pause");
        self.panel_closed ^= input.pressed("panel");
        self.speed = (self.speed + usize::from(input.pressed("speed"))) % SPEEDS.len();
        for (action, command) in [("start-wave", Command::StartWave), ("skip", Command::Skip)] {
            if input.pressed(action) {
                self.call_wave(cx, command);
            }
        }
        if input.pressed("auto-start") {
            cx.send(Command::AutoStart(sim.waves.manual));
        }
        if let Some(slot) = (0..9).find(|slot| input.pressed(&format!("buy-{}", slot + 1)))
            && let Some(offer) = run.offers(sim, TOWER_PANEL.name(), ActorId::NONE).get(slot)
        {
            self.pick_card(cx, offer.id, offer.item);
        }
        if input.pressed("next-tower") {
            let next = sim.towers.iter().find(|tower| tower.id > self.selected).or(sim.towers.first());
            self.select(next.map_or(ActorId::NONE, |tower| tower.id));
        }
        if input.pressed("merge") {
            self.merge_a_pair(cx, sim);
        }
        if let Some(tower) = sim.tower(self.selected) {
            tower_keys(cx, sim, run, tower);
        }
    }

    pub(super) fn call_wave(&mut self, cx: &mut Cx, command: Command) {
        self.paused = false;
        cx.send(command);
    }

    pub(super) fn select(&mut self, tower: ActorId) {
        self.selected = tower;
        self.panel_closed &= tower.is_none();
    }

    /// Merges into the selected tower if it has a partner, or else the lowest pair, into the dearer of the two.
    pub(super) fn merge_a_pair(&mut self, cx: &mut Cx, sim: &Defense) {
        let mut towers: Vec<&Tower> = sim.towers.iter().collect();
        towers.sort_by(|a, b| a.level.cmp(&b.level).then(b.invested.total_cmp(&a.invested)));
        let mut candidates = sim.tower(self.selected).into_iter().chain(towers);
        match candidates.find_map(|tower| Some((partner(sim, tower)?, tower))) {
            Some((from, into)) => cx.send(Command::Move { tower: from.id, to: into.cell }),
            None => self.news.toasts.push(Tone::Warning, tr!(cx.content, "no-pair")),
        }
    }
}

fn tower_keys(cx: &mut Cx, sim: &Defense, run: &Run, tower: &Tower) {
    for (path, action) in ["path-1", "path-2", "path-3"].into_iter().enumerate() {
        let next = upgrades_on(cx.content, tower.weapon, path).get(usize::from(tower.tiers.0[path]));
        if let Some(next) = next.filter(|_| cx.input.pressed(action)) {
            let offers = run.offers(sim, TOWER_PANEL.name(), tower.id);
            let offer = offers.iter().find(|offer| offer.item == *next).map_or(*next, |offer| offer.id);
            cx.send(Command::Upgrade { tower: tower.id, offer });
        }
    }
    if cx.input.pressed("targeting") {
        cx.send(Command::Target { tower: tower.id, targeting: tower.targeting.next() });
    }
    if cx.input.pressed("sell") {
        cx.send(Command::Sell { tower: tower.id });
    }
}
