use crate::Rng;
use std::f32::consts::TAU;

/// The shape of a [`Sound::tone`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wave {
    /// Pure.
    Sine,
    /// Soft.
    Triangle,
    /// Hollow.
    Square,
    /// Bright.
    Saw,
}

/// A mono clip, synthesised in code. Frequencies are in hertz and times in seconds.
///
/// ```
/// use cabinet_sdk::prelude::*;
///
/// let crack = Sound::noise(0.3, 1).low_pass(6000.0, 500.0).decay(0.04);
/// let thump = Sound::tone(Wave::Sine, 160.0, 50.0, 0.2).decay(0.05);
/// let shot = crack.and(thump).drive(2.0).echo(0.09, 0.25);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Sound {
    samples: Vec<f32>,
}

const RATE: f32 = Sound::SAMPLE_RATE as f32;

impl Sound {
    /// Samples a second.
    pub const SAMPLE_RATE: u32 = 44_100;

    /// Any waveform, as a function of the time, from −1 to 1.
    pub fn from_fn(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        Self { samples: (0..(seconds * RATE) as usize).map(|index| wave(index as f32 / RATE)).collect() }
    }

    /// A note that glides from one frequency to another.
    pub fn tone(wave: Wave, from: f32, to: f32, seconds: f32) -> Self {
        let mut phase = 0.0f32;
        let mut frequency = glide(from, to, (seconds * RATE) as usize);
        Self::from_fn(seconds, |_| {
            phase = (phase + frequency() / RATE).fract();
            match wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 4.0 * ((phase + 0.75).fract() - 0.5).abs() - 1.0,
                Wave::Square => (0.5 - phase).signum(),
                Wave::Saw => 2.0 * (phase + 0.5).fract() - 1.0,
            }
        })
    }

    /// White noise; each seed gives another.
    pub fn noise(seconds: f32, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self::from_fn(seconds, |_| rng.range(-1.0, 1.0))
    }

    /// All of `parts` at once.
    pub fn of(parts: impl IntoIterator<Item = Sound>) -> Self {
        parts.into_iter().fold(Self::default(), Self::and)
    }

    /// With `other` mixed in.
    pub fn and(mut self, other: Sound) -> Self {
        self.samples.resize(self.samples.len().max(other.samples.len()), 0.0);
        self.samples.iter_mut().zip(other.eased().samples).for_each(|(sample, more)| *sample += more);
        self
    }

    /// Starting later.
    pub fn after(self, seconds: f32) -> Self {
        let mut later = Self::from_fn(seconds, |_| 0.0);
        later.samples.extend(self.eased().samples);
        later
    }

    /// Louder above 1, quieter below.
    pub fn gain(self, factor: f32) -> Self {
        self.shaped(|_| factor)
    }

    /// With its loudness multiplied by a function of the time.
    pub fn shaped(mut self, mut gain: impl FnMut(f32) -> f32) -> Self {
        self.samples.iter_mut().enumerate().for_each(|(index, sample)| *sample *= gain(index as f32 / RATE));
        self
    }

    /// Dying away, by half in each `half_life`, and to nothing at its end.
    pub fn decay(self, half_life: f32) -> Self {
        let length = self.seconds();
        self.shaped(|time| (-time / half_life).exp2() * ((length - time) / length * 5.0).min(1.0))
    }

    /// Swelling from silence over its first `rise` seconds, and back to it over its last `fall`.
    pub fn swell(self, rise: f32, fall: f32) -> Self {
        let length = self.seconds();
        self.shaped(|time| (time / rise.max(1e-6)).min((length - time) / fall.max(1e-6)).min(1.0))
    }

    /// Without what lies above a cut-off that glides from one frequency to another.
    pub fn low_pass(mut self, from: f32, to: f32) -> Self {
        let mut cut_off = glide(from, to, self.samples.len());
        let (mut first, mut second) = (0.0, 0.0);
        for sample in &mut self.samples {
            let step = TAU * cut_off() / RATE;
            let follow = step / (1.0 + step);
            first += (*sample - first) * follow;
            second += (first - second) * follow;
            *sample = second;
        }
        self
    }

    /// Without what lies below a cut-off.
    pub fn high_pass(mut self, cut_off: f32) -> Self {
        let low = self.clone().low_pass(cut_off, cut_off);
        self.samples.iter_mut().zip(low.samples).for_each(|(sample, low)| *sample -= low);
        self
    }

    /// Overdriven: grittier and fuller as `amount` rises above 1.
    pub fn drive(mut self, amount: f32) -> Self {
        self.samples.iter_mut().for_each(|sample| *sample = (*sample * amount).tanh());
        self
    }

    /// With three duller repeats, `delay` apart, each `feedback` times as loud as the last.
    pub fn echo(self, delay: f32, feedback: f32) -> Self {
        let dull = self.clone().low_pass(2500.0, 2500.0);
        Self::of((1..=3).map(|repeat| dull.clone().gain(feedback.powi(repeat)).after(delay * repeat as f32))).and(self)
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / RATE
    }

    /// What will be played: turned down if it would clip, and eased in and out so that it does not click.
    pub fn samples(&self) -> Vec<f32> {
        const LOUDEST: f32 = 0.89;
        let peak = self.samples.iter().fold(LOUDEST, |peak, sample| sample.abs().max(peak));
        self.clone().gain(LOUDEST / peak).eased().samples
    }

    /// Those samples as a 16-bit WAV file.
    pub fn wav(&self) -> Vec<u8> {
        let size = self.samples.len() as u32 * 2;
        let (pcm_mono, sixteen_bit_frames) = (1 | 1 << 16, 2 | 16 << 16);
        let format = [16, pcm_mono, Self::SAMPLE_RATE, Self::SAMPLE_RATE * 2, sixteen_bit_frames].map(u32::to_le_bytes);
        let (whole, data) = ((36 + size).to_le_bytes(), size.to_le_bytes());
        let mut file = [b"RIFF", &whole[..], b"WAVEfmt ", format.as_flattened(), b"data", &data].concat();
        file.extend(self.samples().into_iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()));
        file
    }

    fn eased(self) -> Self {
        self.swell(0.001, 0.004)
    }
}

/// Steps from one frequency to another by equal ratios.
fn glide(from: f32, to: f32, steps: usize) -> impl FnMut() -> f32 {
    let (mut now, to) = (f64::from(from.max(1.0)), f64::from(to.max(1.0)));
    let ratio = (to / now).powf(1.0 / steps.max(1) as f64);
    move || {
        now *= ratio;
        now as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loud_abrupt_sound_neither_clips_nor_clicks() {
        let samples = Sound::tone(Wave::Square, 100.0, 100.0, 0.1).gain(9.0).samples();
        let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.85..0.9).contains(&peak), "{peak}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01);
    }

    #[test]
    fn a_tone_has_its_frequency() {
        let samples = Sound::tone(Wave::Sine, 440.0, 440.0, 1.0).samples();
        let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((439..=440).contains(&rises), "{rises}");
    }
}
