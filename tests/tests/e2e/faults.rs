//! A plugin that fails in any way is named, costs no completed tick, and leaves a report that shows it again.

use cabinet_runtime::{Accident, Cause, During, Order, Phase, Plan, Save};
use cabinet_tests::{GAMES, Sandbox, Seat, assert_says};
use std::time::Duration;

const FAULT_TICK: u64 = 500;

/// The fixture game under a faulty mod, which a sound one wraps.
fn rigged(when: &str, how: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.add_range();
    sandbox.add("tests/fixtures/faulty");
    let wrapper = sandbox.add("tests/fixtures/bystander").join("plugin.toml");
    sandbox.write(&wrapper, std::fs::read_to_string(&wrapper).unwrap() + "[optional-dependencies]\nfaulty = \"1\"\n");
    rig(&sandbox, &format!("{when} {how} {FAULT_TICK}"));
    sandbox
}

fn rig(sandbox: &Sandbox, fault: &str) {
    sandbox.write(sandbox.home().root().join("fault.txt"), fault);
}

/// Plays, firing every seventh tick, up to `ticks` or a fault.
fn play(seat: &mut Seat, ticks: u64) {
    while let Some((tick, _)) = seat.state().run.filter(|(tick, _)| *tick < ticks && seat.phase() == Phase::Playing) {
        seat.play(1, (tick % 7 == 0).then_some("fire"));
    }
}

fn accident(seat: &Seat) -> Accident {
    match seat.phase() {
        Phase::Faulted(accident) => *accident,
        other => panic!("no fault: {other:?}"),
    }
}

fn check(how: &str, is_cause: fn(&Cause) -> bool) {
    let impatient = |mut plan: Plan| {
        if how == "hang" {
            plan.runner.watchdog = Some(Duration::from_secs(2));
        }
        plan
    };
    let sound = rigged("never", how);
    let mut unharmed = Seat::open(sound.new_run("range"));
    play(&mut unharmed, FAULT_TICK);

    for (when, during) in [("load", During::Load), ("tick", During::Tick), ("draw", During::Draw)] {
        let sandbox = rigged(when, how);
        let mut seat = Seat::open(impatient(sandbox.new_run("range")));
        play(&mut seat, u64::MAX);
        let Accident { fault, report, can_drop, .. } = accident(&seat);
        assert_eq!((fault.plugin.as_str(), fault.during, can_drop), ("faulty", during, true), "{fault}");
        assert!(is_cause(&fault.cause), "{fault}");
        assert_says(
            &std::fs::read_to_string(report.as_ref().unwrap().join("report.txt")).unwrap(),
            &[&fault.to_string()],
        );

        if during != During::Load {
            let replay = report.unwrap().join("fault.replay");
            let again = sandbox.run(&["replay", "--watchdog", "2", replay.to_str().unwrap()]).failure();
            assert_says(&again, &[&fault.to_string()]);
        }
        assert_eq!(seat.order(Order::DropMod).phase, Phase::Playing);
        if during != During::Load {
            assert_eq!(seat.verdict(), unharmed.verdict(), "{fault}");
        }
        play(&mut seat, FAULT_TICK + 30);
        assert_eq!(seat.verdict().ticks, FAULT_TICK + 30);
    }
}

#[test]
fn a_panic() {
    check(
        "panic",
        |cause| matches!(cause, Cause::Panicked(why) if why.contains("gives up") && why.contains("lib.rs:")),
    );
}

#[test]
fn an_abort() {
    check("abort", |cause| *cause == Cause::Aborted);
}

#[test]
fn a_segfault() {
    check("segfault", |cause| matches!(cause, Cause::Crashed(_)));
}

#[test]
fn a_stack_overflow() {
    check("overflow", |cause| *cause == Cause::StackOverflow);
}

#[test]
fn an_exit() {
    check("exit", |cause| *cause == Cause::Exited(0));
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS enforces no memory limit")]
fn allocating_without_end() {
    check("allocate", |cause| *cause == Cause::OutOfMemory);
}

#[test]
fn a_hang() {
    check("hang", |cause| *cause == Cause::Hung);
}

#[test]
fn a_hang_that_keeps_logging() {
    for how in ["chatter", "mumble"] {
        let sandbox = rigged("tick", how);
        assert_says(&sandbox.run(&["sim", "range", "--watchdog", "1"]).failure(), &["`faulty` hung"]);
    }
}

#[test]
fn a_wrapped_weapon_is_blamed_and_its_command_is_not_repeated() {
    let sandbox = rigged("attack", "segfault");
    let mut seat = Seat::open(sandbox.new_run("range"));
    play(&mut seat, u64::MAX);
    let fault = accident(&seat).fault;
    assert_eq!((fault.plugin.as_str(), fault.during, fault.tick), ("faulty", During::Command, 504));

    assert_eq!(seat.order(Order::Resume).phase, Phase::Playing);
    assert_eq!((seat.verdict().ticks, &seat.verdict().report["shots"]), (504, &72.into()));
}

#[test]
fn a_fault_that_repeats_is_not_offered_again_and_leaving_keeps_the_run() {
    let sandbox = rigged("tick", "panic");
    let mut seat = Seat::open(sandbox.new_run("range"));
    play(&mut seat, u64::MAX);
    assert!(accident(&seat).can_resume);
    seat.order(Order::Resume);
    seat.play(1, None);
    assert!(!accident(&seat).can_resume);
    assert!(matches!(seat.order(Order::Resume).phase, Phase::Faulted(_)));

    drop(seat);
    assert_eq!(Save::peek(&sandbox.home(), "range").unwrap().run.unwrap().tick, FAULT_TICK);
}

#[test]
fn a_crash_that_does_not_repeat_costs_nothing_in_any_game() {
    for game in GAMES {
        let run = |fault: &str| {
            let sandbox = Sandbox::new();
            sandbox.add("tests/fixtures/faulty");
            rig(&sandbox, fault);
            let seat = Seat::open(Plan { bot: true, ..sandbox.new_run(game) });
            rig(&sandbox, "");
            seat.order(Order::Console("wait 700".to_owned()));
            (seat, sandbox)
        };
        let ((crashed, _home), (sound, _other)) = (run("tick segfault 699"), run(""));
        assert_eq!(accident(&crashed).fault.tick, 699, "{game}");
        crashed.order(Order::Resume);
        // The bot's commands for the last tick were carried out before the crash.
        crashed.order(Order::Console("bot off".to_owned()));
        crashed.order(Order::Console("wait 1".to_owned()));
        assert_eq!(crashed.verdict(), sound.verdict(), "{game}");
    }
}
