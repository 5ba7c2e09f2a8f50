use crate::samples::Samples;
use std::fmt;

/// What the ratio of two medians should be.
#[derive(Clone, Copy)]
pub enum Target {
    /// Cabinet takes at most this many times as long.
    AtMost(f64),
    /// The baseline takes at least this many times as long.
    Faster(f64),
}

#[derive(Default)]
pub struct Table {
    comparisons: Vec<String>,
    figures: Vec<String>,
}

impl Table {
    pub fn compare(&mut self, measure: &str, ours: &Samples, baseline: &str, theirs: &Samples, target: Target) {
        let ratio = ours.median() / theirs.median();
        let (shown, wanted, met) = match target {
            Target::AtMost(most) => (format!("{ratio:.2}×"), format!("≤ {most}×"), ratio <= most),
            Target::Faster(least) => {
                (format!("{:.1}× faster", 1.0 / ratio), format!("≥ {least}×"), 1.0 / ratio >= least)
            }
        };
        let verdict = if met { "met" } else { "**missed**" };
        self.comparisons
            .push(format!("| {measure} | {ours} | {baseline} | {theirs} | {shown} | {wanted}, {verdict} |"));
    }

    pub fn report(&mut self, measure: &str, figure: impl fmt::Display, aim: &str) {
        self.figures.push(format!("| {measure} | {figure} | {aim} |"));
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tables = [
            ("| Measure | Time | Baseline | Its time | Ratio | Target |\n|---|---|---|---|---|---|", &self.comparisons),
            ("| Measure | Figure | Aim |\n|---|---|---|", &self.figures),
        ];
        let mut filled = tables.into_iter().filter(|(_, rows)| !rows.is_empty());
        filled.try_for_each(|(head, rows)| writeln!(out, "{head}\n{}\n", rows.join("\n")))
    }
}
