//! The view, frame by frame, with no window.

use super::*;
use crate::sim::terms::*;
use cabinet_sdk::prelude::*;
use cabinet_sdk::wire::{Action, Button, Frame, Input, Request, UiEvent};

fn input(table: &mut Table, fill: impl FnOnce(&mut Input)) -> Frame {
    let mut input = Input::default();
    input.probing = true;
    fill(&mut input);
    table.frame(input)
}

fn press(table: &mut Table, action: &str) {
    let down = Action { value: 1.0, pressed: true, released: false };
    input(table, |input| input.actions = [(action.to_owned(), down)].into());
}

fn escape(table: &mut Table) -> Vec<Request> {
    input(table, |input| input.back = true).requests
}

/// The middle of a landmark, once the screen has settled.
fn find(table: &mut Table, name: &str) -> Option<Vec2> {
    let frame = (0..3).map(|_| input(table, |_| {})).last()?;
    let [left, top, right, bottom] = frame.landmarks.iter().find(|mark| mark.name == name)?.rect;
    Some(vec2(left + right, top + bottom) / 2.0)
}

/// All within one frame, as on a slow machine.
#[track_caller]
fn drag(table: &mut Table, from: &str, to: &str) {
    let [from, to] = [from, to].map(|name| find(table, name).unwrap_or_else(|| panic!("`{name}` is not in sight")));
    let button = |at, pressed| UiEvent::Button { at, button: Button::Primary, pressed };
    input(table, |input| input.events = vec![UiEvent::Moved(from)]);
    input(table, |input| input.events = vec![button(from, true), UiEvent::Moved(to), button(to, false)]);
    input(table, |_| {});
}

#[track_caller]
fn click(table: &mut Table, name: &str) {
    drag(table, name, name);
}

fn enter(table: &mut Table, map: &str) {
    click(table, "play");
    click(table, &format!("map.merge-td:{map}"));
}

#[test]
fn a_tower_of_ten_shots_a_second_fires_600_in_a_minute_at_each_speed() {
    for (presses, frames) in [(0, 240), (1, 120), (2, 60)] {
        let table = &mut Table::patched(FOLDER, &format!("[weapon.\"merge-td:cannon\"]\nrate = 10\n{DUMMY}"));
        enter(table, "meadow");
        (0..presses).for_each(|_| press(table, "speed"));
        run_lines(table, "tower cannon 7 3; spawn dummy 1 19");
        let start = table.run().tick();
        (0..frames).for_each(|_| drop(input(table, |input| input.dt = 0.25)));
        assert_eq!((table.run().tick() - start, tower(table, 7, 3).attacks), (3600, 600));
    }
}

#[test]
fn towers_are_bought_moved_upgraded_and_sold_while_paused() {
    let table = &mut table();
    enter(table, "meadow");
    press(table, "pause");
    let tick = table.run().tick();
    drag(table, "card.merge-td:arrow", "cell.7.3");
    press(table, "buy-2");
    click(table, "cell.8.3");
    drag(table, "card.merge-td:ice", "speed.1");
    press(table, "merge");
    assert_eq!((table.sim().towers.len(), table.sim().towers[0].level), (1, 2));
    let at = table.sim().towers[0].cell;
    drag(table, &format!("cell.{}.{}", at.0, at.1), "cell.13.5");
    click(table, "cell.13.5");
    assert!(find(table, "panel").unwrap().x < 400.0, "the panel makes way for its tower");
    press(table, "path-2");
    press(table, "targeting");
    assert_eq!(
        (&table.report()["towers"][0]["tiers"], &table.report()["towers"][0]["targeting"]),
        (&"0-1-0".into(), &"last".into())
    );
    click(table, "sell");
    assert_eq!((table.sim().towers.len(), table.run().tick()), (0, tick));
}

#[test]
fn the_panel_never_moves_the_board() {
    let table = &mut table();
    enter(table, "meadow");
    let cell = find(table, "cell.0.0");
    press(table, "panel");
    assert_eq!((find(table, "panel"), find(table, "cell.0.0")), (None, cell));
    click(table, "panel-tab");
    assert!(find(table, "panel").is_some());
}

#[test]
fn escape_closes_one_thing_at_a_time_and_a_saved_run_is_not_replaced_unasked() {
    let table = &mut table();
    enter(table, "meadow");
    run_lines(table, "buy ice 7 3");
    click(table, "cell.7.3");
    press(table, "gem-shop");
    for closed in ["gems", "sell"] {
        assert!(find(table, closed).is_some() && escape(table).is_empty() && find(table, closed).is_none(), "{closed}");
    }
    assert_eq!(escape(table), [Request::Pause]);
    press(table, "maps");
    click(table, "map.merge-td:caldera");
    click(table, "replace.no");
    escape(table);
    click(table, "continue");
    assert_eq!(table.sim().towers.len(), 1);
    press(table, "maps");
    click(table, "map.merge-td:caldera");
    click(table, "replace.yes");
    assert_eq!((table.sim().map.as_str(), table.sim().towers.len()), ("merge-td:caldera", 0));
}

#[test]
fn after_game_over_gems_can_be_spent_and_the_same_map_restarts() {
    let table = &mut table();
    table.profile().gems = 4.0;
    enter(table, "caldera");
    run_lines(table, "start");
    table.tick(20_000);
    click(table, "spend-gems");
    click(table, "perk.merge-td:war-chest");
    escape(table);
    assert!(find(table, "game-over").is_some());
    press(table, "restart");
    assert_eq!(
        (table.sim().map.as_str(), table.outcome(), table.sim().gold),
        ("merge-td:caldera", Outcome::Running, 280.0)
    );
}

#[test]
fn still_screens_rest() {
    let table = &mut table();
    let rests = |table: &mut Table| (0..120).map(|_| input(table, |_| {}).rest).last() > Some(0.0);
    assert!(rests(table));
    enter(table, "meadow");
    assert!(!rests(table));
    press(table, "pause");
    assert!(rests(table));
}

#[test]
fn everything_that_a_player_sees_has_a_name_in_both_languages() {
    let table = &mut table();
    for language in ["en", "pt-BR"] {
        table.speak(language);
        let content = table.content();
        let changed = content.of_kind(UPGRADE).flat_map(|it| it.table(ADD).iter().chain(it.table(MULTIPLY).iter()));
        let figures = changed.map(|(stat, _)| format!("figure-{stat}"));
        let named = content.entries().iter().filter(|entry| entry.id() != TUNING);
        for key in named.map(|entry| entry.id().as_str().replace(':', "-")).chain(figures) {
            assert_ne!(tr!(content, key), key, "in {language}");
        }
    }
}

#[test]
fn the_titles_gem_shop_spends_the_real_gems_while_a_run_that_earns_nothing_is_saved() {
    let mut cheated = table();
    enter(&mut cheated, "meadow");
    run_lines(&mut cheated, "gems 900");
    let table = &mut Table::new(FOLDER);
    table.profile().gems = 50.0;
    table.restore(&cheated.snapshot());
    click(table, "gem-shop");
    let perk = table.content().of_kind(PERK).next().unwrap().id();
    click(table, &format!("perk.{perk}"));
    assert!(table.profile().gems < 50.0 && table.profile().level(perk) == 1);
    assert_eq!(table.sim().profile.gems, 900.0);
}
