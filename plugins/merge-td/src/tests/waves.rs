//! When waves come, what is in them, and the bot against them.

use super::*;
use crate::sim::terms::*;
use cabinet_sdk::prelude::*;

#[test]
fn ordinary_waves_grow_and_bring_each_kind_on_time() {
    let table = &mut table();
    for (wave, count, debut) in
        [(1, 8, "grunt"), (2, 10, "runner"), (4, 14, "tank"), (6, 18, "slime"), (12, 30, "titan"), (41, 60, "")]
    {
        stage(table, &format!("wave {wave}"));
        let kinds: Vec<_> =
            table.sim().waves.next.spawns().iter().map(|it| table.content().get(it.enemy).unwrap()).collect();
        assert_eq!(kinds.len(), count);
        assert!(kinds.iter().all(|kind| kind.stat(FIRST) <= f64::from(wave) && !kind.tags().has(BOSS)));
        assert!(kinds.iter().any(|kind| kind.id().as_str().ends_with(debut)), "{debut} in wave {wave}");
    }
    stage(table, "wave 11; start; spawn grunt");
    assert!((table.sim().horde.bodies[0].health - 40.0 * 2.8).abs() < 1e-9);
}

#[test]
fn every_tenth_wave_has_a_boss_with_one_more_gem() {
    let table = &mut table();
    for (wave, gems) in [(10, 3.0), (20, 4.0), (70, 9.0)] {
        stage(table, &format!("wave {wave}; tower sniper 7 4 30 0-5-2; start"));
        table.tick(3000);
        assert_eq!(table.sim().gems_won, gems);
    }
}

#[test]
fn the_first_wave_waits_and_the_next_comes_after_six_seconds_unless_auto_start_is_off() {
    let table = &mut table();
    for (auto, expected) in [("on", 2), ("off", 1)] {
        stage(table, &format!("auto {auto}; tower sniper 2 2 9 0-5-0"));
        table.tick(1000);
        assert_eq!(table.sim().waves.number, 0);
        run_lines(table, "start");
        assert!(table.console("start").is_err());
        while !table.sim().waves.open.is_empty() {
            table.tick(1);
        }
        table.tick(360);
        assert_eq!(table.sim().waves.number, 1);
        table.tick(1);
        assert_eq!(table.sim().waves.number, expected);
    }
}

#[test]
fn skipping_pays_and_has_a_limit() {
    let table = &mut table();
    stage(table, "start; skip; skip; skip");
    assert_eq!((table.sim().waves.number, table.sim().gold), (4, 220.0 + 24.0 + 26.0 + 28.0));
    assert!(table.console("skip").unwrap_err().contains("Too many waves"));
}

#[test]
fn on_each_map_building_nothing_soon_loses_and_the_bot_goes_far() {
    let table = &mut table();
    for map in table.content().of_kind(MAP) {
        for (style, waves) in [("idle", 1..=6), ("mixed", 20..=70)] {
            stage(table, &format!("map {}", map.id()));
            table.configure_bot(style);
            while table.outcome() == Outcome::Running && table.run().tick() < 400_000 {
                table.bot(1000);
                assert!(table.events().iter().all(|event| event.kind != REFUSED), "the bot was refused");
            }
            assert_eq!(table.outcome(), Outcome::Lost);
            assert!(waves.contains(&table.sim().waves.number), "{style} on {map:?}: {}", table.sim().waves.number);
            assert_eq!(table.profile().best_on(map.id()), table.sim().waves.number);
        }
    }
}

#[test]
fn a_stress_fight_neither_thins_out_nor_ends() {
    let table = &mut table();
    stage(table, "stress 10000");
    for _ in 0..30 {
        table.tick(10);
        table.events();
    }
    let sim = table.sim();
    assert_eq!((sim.horde.bodies.len(), sim.lives, table.outcome()), (10_000, 20.0, Outcome::Running));
    assert!(sim.towers.iter().filter(|tower| tower.dealt > 0.0).count() >= 60);
}
