//! Adds the effects and the music up into the samples that the sound device asks for.

use super::music::{BLOCK, MusicPlayer};
use bevy::{
    audio::{ChannelCount, Decodable, SampleRate, Source},
    prelude::*,
};
use cabinet_runtime::{MIX_RATE as RATE, Sound, SoundError};
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// When more sounds than this play at once, the one with the least left to give is dropped.
const MAX_VOICES: usize = 48;
/// With no device to play it, a sound is dropped after this long, or it would keep its clip for good.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// A sound that is stopped fades over this many frames, or it would click.
const FADE: u32 = RATE / 100;

/// Decoded sound.
pub(super) struct Clip {
    frames: Vec<[i16; 2]>,
    rate: u32,
}

impl Clip {
    /// Keeps the first two channels of a sound file, or its only one twice.
    pub fn decode(file: &[u8]) -> Result<Self, SoundError> {
        let Sound { channels, rate, samples, .. } = Sound::decode(file)?;
        Ok(Self { frames: samples.chunks_exact(channels).map(|frame| [frame[0], frame[1 % channels]]).collect(), rate })
    }
}

pub(super) struct Voice {
    clip: Arc<Clip>,
    /// In the clip's frames.
    at: f64,
    step: f64,
    /// Left and right.
    gain: Vec2,
    /// The frames that are left of its fade, once it has been stopped.
    fading: Option<u32>,
    asked_for: Instant,
}

impl Voice {
    pub fn new(clip: Arc<Clip>, pitch: f32, gain: Vec2) -> Self {
        let step = f64::from(pitch) * f64::from(clip.rate) / f64::from(RATE);
        Self { step, clip, at: 0.0, gain, fading: None, asked_for: Instant::now() }
    }

    fn left(&self) -> f32 {
        (1.0 - (self.at / self.clip.frames.len() as f64) as f32) * self.fade()
    }

    fn fade(&self) -> f32 {
        self.fading.map_or(1.0, |left| left as f32 / FADE as f32)
    }

    fn add_to(&mut self, block: &mut [Vec2], volume: f32) {
        let frames = &self.clip.frames;
        let read = |index: usize| Vec2::from(frames[index.min(frames.len() - 1)].map(f32::from));
        for out in block {
            if self.at >= frames.len() as f64 {
                return;
            }
            let (index, volume) = (self.at as usize, volume * self.fade());
            self.fading = self.fading.map(|left| left.saturating_sub(1));
            *out += read(index).lerp(read(index + 1), self.at.fract() as f32) * self.gain * (volume / 32_768.0);
            self.at += self.step;
        }
    }
}

#[derive(Default)]
pub(super) struct MixerState {
    voices: Vec<Voice>,
    pub music: MusicPlayer,
    pub effects_volume: f32,
    pub music_volume: f32,
}

impl MixerState {
    pub fn play(&mut self, voice: Voice) {
        self.voices.retain(|old| old.at > 0.0 || voice.asked_for.duration_since(old.asked_for) < LONGEST_WAIT);
        self.voices.push(voice);
        if self.voices.len() > MAX_VOICES {
            let worth = |index: &usize| self.voices[*index].left() * self.voices[*index].gain.max_element();
            let least = (0..self.voices.len()).min_by(|a, b| worth(a).total_cmp(&worth(b)));
            self.voices.swap_remove(least.unwrap_or(0));
        }
    }

    pub fn stop(&mut self, clip: &Arc<Clip>) {
        for voice in self.voices.iter_mut().filter(|voice| Arc::ptr_eq(&voice.clip, clip)) {
            voice.fading.get_or_insert(FADE);
        }
    }

    /// Fades everything out.
    pub fn silence(&mut self) {
        self.voices.iter_mut().for_each(|voice| _ = voice.fading.get_or_insert(FADE));
        self.music.abandon();
    }

    fn mix(&mut self, block: &mut [Vec2; BLOCK]) {
        block.fill(Vec2::ZERO);
        self.voices.retain_mut(|voice| {
            voice.add_to(block, self.effects_volume);
            voice.left() > 0.0
        });
        self.music.add_to(block, self.music_volume);
        block.iter_mut().for_each(|frame| *frame = frame.map(limit));
    }
}

/// Leaves all but the loudest quarter alone, and bends that so that a pile of explosions never clips.
fn limit(sample: f32) -> f32 {
    let over = sample.abs() - 0.75;
    if over > 0.0 { (0.75 + 0.25 * (over * 4.0).tanh()).copysign(sample) } else { sample }
}

/// All of the game's sound as one endless source, so that a shot costs no entity and no decoding.
#[derive(Asset, TypePath, Clone, Default)]
pub(super) struct Mixer(Arc<Mutex<MixerState>>);

impl Mixer {
    pub fn lock(&self) -> MutexGuard<'_, MixerState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Decodable for Mixer {
    type Decoder = Output;

    fn decoder(&self) -> Output {
        Output { mixer: self.clone(), block: [Vec2::ZERO; BLOCK], next: 0 }
    }
}

pub(super) struct Output {
    mixer: Mixer,
    block: [Vec2; BLOCK],
    next: usize,
}

impl Iterator for Output {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.mixer.lock().mix(&mut self.block);
        }
        let sample = self.block[self.next / 2][self.next % 2];
        self.next = (self.next + 1) % (BLOCK * 2);
        Some(sample)
    }
}

impl Source for Output {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steady(frames: usize) -> Arc<Clip> {
        Arc::new(Clip { frames: vec![[16_384; 2]; frames], rate: RATE })
    }

    fn mixed_samples(frames: usize, arrange: impl FnOnce(&mut MixerState)) -> Vec<f32> {
        let mixer = Mixer::default();
        *mixer.lock() = MixerState { effects_volume: 0.5, music_volume: 1.0, ..default() };
        arrange(&mut mixer.lock());
        mixer.decoder().take(frames * 2).collect()
    }

    #[test]
    fn a_sound_plays_once_at_its_pitch_and_gain() {
        let samples = mixed_samples(1000, |state| state.play(Voice::new(steady(600), 2.0, Vec2::new(1.0, 0.0))));
        assert_eq!(samples[..2], [0.25, 0.0]);
        assert_eq!(samples.iter().filter(|sample| **sample != 0.0).count(), 300);
    }

    #[test]
    fn a_stopped_sound_fades_at_once_and_the_others_play_on() {
        let samples = mixed_samples(1000, |state| {
            let stopped = steady(5000);
            state.play(Voice::new(stopped.clone(), 1.0, Vec2::X));
            state.play(Voice::new(steady(5000), 1.0, Vec2::Y));
            state.stop(&stopped);
        });
        let frame = |at: usize| [samples[2 * at], samples[2 * at + 1]];
        assert_eq!([0, 240, 480, 999].map(frame), [[0.25, 0.25], [0.125, 0.25], [0.0, 0.25], [0.0, 0.25]]);
    }

    #[test]
    fn a_sound_that_no_device_ever_asks_for_lets_go_of_its_clip() {
        let (mut state, begun, unheard) = (MixerState::default(), steady(5000), steady(5000));
        state.play(Voice::new(begun.clone(), 1.0, Vec2::ONE));
        state.mix(&mut [Vec2::ZERO; BLOCK]);
        state.play(Voice::new(unheard.clone(), 1.0, Vec2::ONE));
        state.play(Voice { asked_for: Instant::now() + LONGEST_WAIT, ..Voice::new(steady(1), 1.0, Vec2::ONE) });
        assert_eq!([&begun, &unheard].map(Arc::strong_count), [2, 1]);
    }

    #[test]
    fn a_flood_of_sounds_is_capped_and_never_clips() {
        let samples = mixed_samples(50, |state| {
            (1..=500).for_each(|n| state.play(Voice::new(steady(100), 1.0, Vec2::splat(n as f32 / 500.0))));
            assert_eq!(state.voices.len(), MAX_VOICES);
            assert!(state.voices.iter().all(|voice| voice.gain.x > 0.9), "the loudest are kept");
        });
        assert!(samples.iter().all(|sample| (0.9..=1.0).contains(sample)));
    }

    #[test]
    fn a_wav_file_is_read_and_a_damaged_one_refused() {
        let header: [&[u8]; 3] = [
            b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0",
            b"\x22\x56\0\0\x44\xac\0\0\x02\0\x10\0",
            b"data\x04\0\0\0",
        ];
        let file = [&header.concat()[..], &[0, 0x40, 0, 0xc0]].concat();
        let clip = Clip::decode(&file).unwrap();
        assert_eq!((clip.rate, clip.frames), (22_050, vec![[16_384; 2], [-16_384; 2]]));
        for length in 0..=44 {
            assert!(Clip::decode(&file[..length]).is_err(), "cut to {length} bytes");
        }
    }
}
