//! Keys.

use super::common::{Cx, local, world};
use super::editor::leave_editor;
use super::merging::merge_a_pair;
use super::pointer::pick_card;
use super::state::{Popup, Screen, Screens};
use super::together::{call_wave, ping, send};
use super::upgrade_tree::open_tree;
use crate::sim::terms::*;
use crate::sim::{Call, Command, Defense, SPEEDS, Tower, next_upgrade};
use cabinet_sdk::game::{Run, Sim};
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::Request;

/// Esc closes what is open, or goes back one screen. With nothing to close in a run, it is left to the host.
pub(super) fn go_back(view: &mut Screens, cx: &mut Cx) {
    let over = !cx.replaying && !cx.guest && cx.playing.is_some_and(|(sim, _)| sim.outcome() != Outcome::Running);
    let selecting = cx.playing.is_some_and(|(sim, _)| sim.towers.by_id(view.selected).is_some());
    let open = view.popup.is_some() || view.drag.is_holding() || selecting;
    if view.screen == Screen::Run && !open && !over || !cx.take_back() || view.popup.take().is_some() {
        return;
    }
    match view.screen {
        Screen::Run if over => view.leave_run(cx),
        Screen::Run if view.drag.is_holding() => view.drag.cancel(),
        Screen::Run => view.selected = ActorId::NONE,
        Screen::Help | Screen::Maps => view.screen = Screen::Title,
        Screen::Editor => leave_editor(view),
        Screen::Title => cx.request(Request::Leave),
    }
}

pub(super) fn press_keys(view: &mut Screens, cx: &mut Cx) {
    let input = cx.input;
    if cx.replaying {
        return;
    }
    let watching = cx.spectating && view.screen == Screen::Run;
    if input.pressed("gem-shop")
        && !watching
        && view.screen != Screen::Editor
        && matches!(view.popup, None | Some(Popup::GemShop))
    {
        view.popup = view.popup.xor(Some(Popup::GemShop));
    }
    if input.pressed("tree") && view.popup.take_if(|popup| matches!(popup, Popup::Tree(_))).is_some() {
        return;
    }
    let Some((sim, run)) = cx.playing.filter(|_| view.screen == Screen::Run && view.popup.is_none()) else {
        return;
    };
    if input.pressed("maps") && !cx.guest {
        return view.leave_run(cx);
    }
    if sim.outcome() != Outcome::Running {
        if input.pressed("restart") && !cx.guest {
            cx.start(sim.restart());
        }
        return;
    }
    view.paused ^= input.pressed("pause");
    view.panel_closed ^= input.pressed("panel");
    view.speed = (view.speed + usize::from(input.pressed("speed"))) % SPEEDS.len();
    if input.pressed("tree") {
        open_tree(view, cx, sim);
    }
    if watching {
        return;
    }
    for (action, call) in [("start-wave", Call::Start), ("skip", Call::Skip)] {
        if input.pressed(action) {
            call_wave(view, cx, sim, call);
        }
    }
    if input.pressed("ping") {
        ping(view, cx);
    }
    if input.pressed("auto-start") {
        send(view, cx, Command::AutoStart(sim.waves.manual));
    }
    let steps = i32::from(input.pressed("level-up")) - i32::from(input.pressed("level-down"));
    view.drag.change_level(&world(cx, sim), steps);
    if let Some(slot) = (0..9).find(|slot| input.pressed(&format!("buy-{}", slot + 1)))
        && let Some(offer) = run.offers(&world(cx, sim), TOWER_PANEL.name(), ActorId::NONE).get(slot)
    {
        pick_card(view, cx, offer.id, offer.item);
    }
    if input.pressed("next-tower") {
        let mut own = sim.towers.of(local(cx));
        let next = own.clone().find(|tower| tower.id > view.selected).or(own.next());
        view.select(next.map_or(ActorId::NONE, |tower| tower.id));
    }
    if input.pressed("merge") {
        merge_a_pair(view, cx, sim);
    }
    if let Some(tower) = sim.towers.by_id(view.selected).filter(|tower| tower.owner == local(cx)) {
        tower_keys(view, cx, sim, run, tower);
        if input.pressed("sell") {
            view.sell(cx, tower);
        }
    }
}

fn tower_keys(view: &mut Screens, cx: &mut Cx, sim: &Defense, run: &Run, tower: &Tower) {
    for (path, action) in ["path-1", "path-2", "path-3"].into_iter().enumerate() {
        let next = next_upgrade(cx.content, tower.weapon, tower.tiers, path);
        if let Some(next) = next.filter(|_| cx.input.pressed(action)) {
            let offers = run.offers(&world(cx, sim), TOWER_PANEL.name(), tower.id);
            let offer = offers.iter().find(|offer| offer.item == next).map_or(next, |offer| offer.id);
            send(view, cx, Command::Upgrade { tower: tower.id, offer });
        }
    }
    if cx.input.pressed("raise") {
        send(view, cx, tower.raise());
    }
    if cx.input.pressed("targeting") {
        send(view, cx, Command::Target { tower: tower.id, targeting: tower.targeting.next() });
    }
}
