//! Crash reports: what happened, and a recording that leads to it.

use super::Driver;
use crate::recording::{self, Chapter, Label};
use crate::{During, Fault, write_atomic};
use cabinet_registry::FileError;
use std::fs;
use std::path::PathBuf;

/// This many reports are kept.
const KEPT_REPORTS: usize = 20;

impl Driver {
    /// Writes a report, before [`recover`](Self::recover) takes the faulty step away, and returns its folder.
    pub fn write_report(&self, fault: &Fault) -> Option<PathBuf> {
        self.try_report(fault).inspect_err(|error| tracing::error!("no report: {error}")).ok()
    }

    fn try_report(&self, fault: &Fault) -> Result<PathBuf, FileError> {
        let (game, reports) = (self.plan.lineup.game().id(), self.plan.home.root().join("reports"));
        let mut older: Vec<PathBuf> =
            fs::read_dir(&reports).into_iter().flatten().flatten().map(|it| it.path()).collect();
        older.retain(|folder| folder.join("report.txt").is_file());
        older.sort_unstable();
        older.iter().rev().skip(KEPT_REPORTS - 1).for_each(|folder| drop(fs::remove_dir_all(folder)));

        let label = Label::now(game, None);
        let mut names = (label.began..u64::MAX).map(|number| reports.join(format!("{number}-{}", fault.plugin)));
        let folder = names.find(|folder| !folder.exists()).unwrap_or_default();
        let (system, cpu) = (std::env::consts::OS, std::env::consts::ARCH);
        let mut lines = vec![format!("In {game}, {fault}"), String::new()];
        lines.push(format!("Cabinet {} on {system} {cpu}, with:", env!("CARGO_PKG_VERSION")));
        lines.extend(self.plan.lineup.plugins.iter().map(|it| format!("  {} {}", it.id(), it.manifest.version)));

        // Only since the last change of code: under this code, what came before would not lead here.
        let chapters = &self.timeline.chapters;
        let segment = &chapters[chapters.iter().rposition(|chapter| chapter.fresh).unwrap_or(0)..];
        if let Some(last) = segment.last().filter(|_| !self.watching) {
            let end = Chapter {
                steps: self.timeline.pending.clone(),
                tick: last.tick.max(fault.tick + u64::from(fault.during == During::Tick)),
                plugins: last.plugins.clone(),
                ..Chapter::default()
            };
            let chapters: Vec<&Chapter> = segment.iter().map(|chapter| &**chapter).chain([&end]).collect();
            recording::write(&folder.join("fault.replay"), &label, &chapters)?;
            lines.extend([String::new(), "To see it again: cabinet replay fault.replay".to_owned()]);
        }
        write_atomic(&folder.join("report.txt"), (lines.join("\n") + "\n").as_bytes())?;
        Ok(folder)
    }
}
