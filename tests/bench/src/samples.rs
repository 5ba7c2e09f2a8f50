use std::{fmt, time::Instant};

/// Repeated times of one piece of work, in milliseconds.
#[derive(Clone, Default)]
pub struct Samples(pub Vec<f64>);

impl Samples {
    /// Adds the time that `work` takes.
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    /// Reads one number to a line.
    pub fn parse<'a>(lines: impl Iterator<Item = &'a str>) -> anyhow::Result<Self> {
        let samples = lines.map(str::parse).collect::<Result<Vec<_>, _>>()?;
        anyhow::ensure!(!samples.is_empty(), "the peer printed no times");
        Ok(Self(samples))
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    pub fn worst(&self) -> f64 {
        self.quantile(1.0)
    }

    fn quantile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get((sorted.len().saturating_sub(1) as f64 * share).round() as usize).copied().unwrap_or(f64::NAN)
    }
}

/// The median, and the quartiles around it.
impl fmt::Display for Samples {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let decimals = (2.0 - self.median().log10().floor()).clamp(0.0, 4.0) as usize;
        let [low, median, high] = [0.25, 0.5, 0.75].map(|share| self.quantile(share));
        write!(out, "{median:.decimals$} ms ({low:.decimals$}–{high:.decimals$})")
    }
}
