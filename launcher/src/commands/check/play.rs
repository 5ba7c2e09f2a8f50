//! The checks that run the plugin, each in a runner process of its own.

use super::{Args, Level, Report, files::warn};
use cabinet_registry::{Catalogue, Plugin, PluginKind, Surveyed, find_file};
use cabinet_runtime::{Failure, Headless, Plan, Script, Verdict};

/// A run is compared, saved and drawn this many times.
const LEGS: u64 = 4;

/// What a run does besides playing, between its legs.
#[derive(Clone, Copy)]
enum Detour {
    Draw,
    None,
    Reload,
}

pub(super) fn check(plugin: &Plugin, plan: &Plan, args: &Args, report: &mut Report) -> Option<()> {
    let entries = report.require("content", Headless::open(plan).and_then(|mut game| game.survey()))?;
    content(plugin, plan, &entries, report);

    let own_script = find_file(&plugin.folder, &format!("tests/{}.txt", plan.lineup.game().id())).ok();
    let script = args.script.clone().or(own_script).map(|path| Script::read(&path)).transpose();
    let script = report.require("script", script)?.unwrap_or_default();
    let plan = Plan { bot: true, ..plan.clone() };
    let play = |detour| play(&plan, &script, args, detour);

    let first = report.require("bot run", play(Detour::None))?;
    let Verdict { ticks, outcome, .. } = first.last()?;
    report.add(Level::Ok, "bot run", format!("seed {}, {ticks} ticks, {outcome:?}", args.seed).to_lowercase());
    let comparisons = [
        (
            "determinism",
            Detour::None,
            "a second process",
            "Use no clock, I/O, changing `static` or hash-map order, and take random numbers from the run.",
        ),
        (
            "drawing",
            Detour::Draw,
            "a run that is drawn",
            "Keep nothing that changes in a `static`, where screens reach it.",
        ),
        (
            "saving",
            Detour::Reload,
            "a run that is saved and restored",
            "Keep what changes in `cx.remember` or in the saved sim, and not in a `static` or a skipped field.",
        ),
    ];
    for (check, detour, other, remedy) in comparisons {
        let second = report.require(check, play(detour))?;
        let differs = first.iter().zip(&second).find(|(first, second)| first.state_hash != second.state_hash);
        let verdict =
            differs.map(|(first, _)| format!("{other} has gone differently by tick {}. {remedy}", first.ticks));
        report.require(check, verdict.map_or(Ok(()), Err))?;
        report.add(Level::Ok, check, format!("{other} goes the same way"));
    }
    Some(())
}

fn play(plan: &Plan, script: &Script, args: &Args, detour: Detour) -> Result<Vec<Verdict>, Failure> {
    let mut game = Headless::open(plan)?;
    game.start(args.seed)?;
    game.script(script, |_| {})?;
    let leg = |_| {
        match detour {
            Detour::Draw => drop(game.draw()?),
            Detour::Reload => game.reload()?,
            Detour::None => {}
        }
        game.advance(args.ticks.div_ceil(LEGS))?;
        game.verdict()
    };
    (0..LEGS).map(leg).collect()
}

fn content(plugin: &Plugin, plan: &Plan, entries: &[Surveyed], report: &mut Report) {
    let touched = entries.iter().filter(|entry| entry.plugins().contains(&plugin.id()));
    let (added, changed): (Vec<_>, Vec<_>) = touched.partition(|entry| entry.plugins()[0] == plugin.id());
    report.add(Level::Ok, "content", format!("{} added, {} changed", added.len(), changed.len()));

    // Only a game knows which of its entries are shown. Of a mod's, those with a price or a body surely are.
    if plugin.manifest.kind == PluginKind::Mod {
        let folders: Vec<_> = plan.lineup.plugins.iter().map(|plugin| plugin.folder.as_path()).collect();
        let english = Catalogue::load(&folders, "en").unwrap_or_default();
        let shown = added
            .iter()
            .filter(|entry| entry.kind == "enemy" || entry.stats.get("price").is_some_and(|price| *price > 0.0));
        let bare = shown.filter(|entry| entry.id.ends_with(&format!(":{}", entry.name)));
        let keys: Vec<String> = bare.map(|entry| entry.id.replace(':', "-")).filter(|key| !english.has(key)).collect();
        warn(report, "players would see raw ids, since there is no `name` or English message for", &keys);
    }
}
