use crate::link::Step;
use crate::recording::Chapter;
use std::sync::Arc;

/// How far back a run can be rewound.
const REWIND_TICKS: u64 = 60 * cabinet_sdk::TICKS_PER_SECOND as u64;

/// Reloads and saves add chapters without adding ticks, so their number has a limit of its own.
const MAX_CHAPTERS: usize = 48;

/// The last minute of a run.
#[derive(Default)]
pub(crate) struct Timeline {
    pub chapters: Vec<Arc<Chapter>>,
    /// The steps since the last chapter.
    pub pending: Vec<Step>,
}

impl Timeline {
    pub fn push(&mut self, chapter: Arc<Chapter>) {
        let too_old = self.chapters.iter().rposition(|old| old.tick + REWIND_TICKS <= chapter.tick).unwrap_or(0);
        self.chapters.push(chapter);
        self.chapters.drain(..too_old.max(self.chapters.len().saturating_sub(MAX_CHAPTERS)));
    }
}
