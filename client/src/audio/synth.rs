//! A very small synthesiser: bells, sliding tones and filtered noise, added onto a tape.

use std::f32::consts::TAU;
use std::ops::Range;

pub const SAMPLE_RATE: u32 = 32_000;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

/// Overtones: a multiple of the pitch, a loudness, and how much faster than the first it dies.
pub type Timbre = &'static [(f32, f32, f32)];
pub const MUSIC_BOX: Timbre =
    &[(1.0, 1.0, 1.0), (2.0, 0.22, 1.8), (4.0, 0.1, 3.5), (6.27, 0.04, 7.0)];
pub const GLASS: Timbre = &[(1.0, 1.0, 1.0), (2.32, 0.5, 1.5), (4.25, 0.25, 2.5)];
pub const BELL: Timbre =
    &[(0.5, 0.35, 1.0), (1.0, 1.0, 1.2), (2.0, 0.5, 1.9), (3.0, 0.22, 3.0), (5.04, 0.1, 6.0)];
pub const PLUCK: Timbre = &[(1.0, 1.0, 1.0), (2.0, 0.45, 1.6), (3.0, 0.18, 2.6)];
pub const HORN: Timbre =
    &[(1.0, 0.7, 1.0), (2.0, 0.5, 1.1), (3.0, 0.33, 1.3), (4.0, 0.18, 1.7), (5.0, 0.1, 2.2)];

/// Times are in seconds. Each method adds one voice, starting at the tape's head.
#[derive(Default)]
pub struct Tape {
    pub samples: Vec<f32>,
    head: usize,
}

/// The frequency of a MIDI note; 69 is the A above middle C.
fn hertz(note: f32) -> f32 {
    440.0 * ((note - 69.0) / 12.0).exp2()
}

impl Tape {
    /// A long tape that grew by doubling would leave a browser holding three times the memory.
    pub fn with_room_for(seconds: f32) -> Self {
        Self { samples: Vec::with_capacity((seconds / SAMPLE_SECONDS) as usize), head: 0 }
    }

    /// Moves the head.
    pub fn at(&mut self, seconds: f32) -> &mut Self {
        self.head = (seconds / SAMPLE_SECONDS) as usize;
        self
    }

    /// `voice` gets the share of its length that has passed. Both its ends are faded, against clicks.
    fn add(
        &mut self,
        seconds: f32,
        attack_seconds: f32,
        mut voice: impl FnMut(f32) -> f32,
    ) -> &mut Self {
        let length = (seconds / SAMPLE_SECONDS) as usize;
        self.samples.resize(self.samples.len().max(self.head + length), 0.0);
        for (index, sample) in self.samples[self.head..][..length].iter_mut().enumerate() {
            let progress = index as f32 / length as f32;
            let fade = (progress * seconds / attack_seconds).min((1.0 - progress) * 8.0).min(1.0);
            *sample += voice(progress) * fade;
        }
        self
    }

    pub fn note(&mut self, timbre: Timbre, note: f32, seconds: f32, loudness: f32) -> &mut Self {
        for &(multiple, share, haste) in timbre {
            let frequency = hertz(note) * multiple;
            // Leaves room for a sound to be played an octave up without aliasing.
            if frequency < SAMPLE_RATE as f32 / 4.0 {
                self.slide(frequency..frequency, seconds / haste, loudness * share);
            }
        }
        self
    }

    /// A note that is blown or bowed: it swells, and fades only towards its end.
    pub fn hold(&mut self, timbre: Timbre, note: f32, seconds: f32, loudness: f32) -> &mut Self {
        for &(multiple, share, _) in timbre {
            let turns = hertz(note) * multiple * seconds;
            self.add(seconds, 0.012, |progress| {
                (TAU * (turns * progress).fract()).sin()
                    * loudness
                    * share
                    * (1.0 - progress.powi(3))
            });
        }
        self
    }

    /// Notes from the start of the tape, `gap` seconds apart, each ringing for `seconds`.
    pub fn run(
        &mut self,
        timbre: Timbre,
        notes: &[u8],
        gap: f32,
        seconds: f32,
        loudness: f32,
    ) -> &mut Self {
        for (index, &note) in notes.iter().enumerate() {
            self.at(index as f32 * gap).note(timbre, note.into(), seconds, loudness);
        }
        self
    }

    /// A dying sine whose frequency glides over `range`.
    pub fn slide(&mut self, range: Range<f32>, seconds: f32, loudness: f32) -> &mut Self {
        let samples = seconds / SAMPLE_SECONDS;
        let glide = (range.end / range.start).powf(samples.recip());
        let decay = (-4.0 / samples).exp();
        let (mut phase, mut frequency, mut level) = (0.0_f32, range.start, loudness);
        self.add(seconds, 0.003, |_| {
            frequency *= glide;
            level *= decay;
            phase = (phase + frequency * SAMPLE_SECONDS).fract();
            (TAU * phase).sin() * level
        })
    }

    /// Noise through a band that glides over `range`. Below 1, `density` thins it to a crackle.
    pub fn hiss(
        &mut self,
        range: Range<f32>,
        seconds: f32,
        loudness: f32,
        density: f32,
    ) -> &mut Self {
        let mut random = fastrand::Rng::with_seed(self.head as u64 + range.start as u64);
        let (mut low, mut band) = (0.0, 0.0);
        // A rising hiss is a whoosh, and swells; any other is an impact.
        let attack_seconds = if range.end > range.start { seconds * 0.45 } else { 0.004 };
        self.add(seconds, attack_seconds, |progress| {
            let noise = if random.f32() < density { random.f32() * 2.0 - 1.0 } else { 0.0 };
            let frequency = range.start + (range.end - range.start) * progress;
            let tuning = (TAU * SAMPLE_SECONDS * frequency).min(1.1);
            low += tuning * band;
            band += tuning * (noise / density.sqrt() - low - 0.7 * band);
            band * loudness * (1.0 - progress).powi(2)
        })
    }

    /// Turns it down, if need be, until neither its peak nor its mean power is above these.
    pub fn limit(&mut self, most_peak: f32, most_rms: f32) {
        let peak = self.samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        let energy: f32 = self.samples.iter().map(|sample| sample * sample).sum();
        let rms = (energy / self.samples.len().max(1) as f32).sqrt();
        let gain = (most_peak / peak).min(most_rms / rms).min(1.0);
        self.samples.iter_mut().for_each(|sample| *sample *= gain);
    }

    /// Cuts the tape at `seconds` and lays what rings on over its start, so that it loops.
    pub fn loop_at(&mut self, seconds: f32) {
        let length = (seconds / SAMPLE_SECONDS) as usize;
        self.samples.resize(self.samples.len().max(length), 0.0);
        let tail = self.samples.split_off(length);
        self.samples.iter_mut().zip(tail).for_each(|(sample, ringing)| *sample += ringing);
    }
}
