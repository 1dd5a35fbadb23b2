//! A very small synthesiser: bells, sliding tones and filtered noise, added onto a tape.
//!
//! A phone may have to interpret it while the player waits. So pitch and loudness are worked out once
//! for each block of samples, and a sample itself takes only a few multiplications.

use std::f32::consts::TAU;
use std::ops::Range;

pub const SAMPLE_RATE: u32 = 32_000;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

/// A millisecond.
const BLOCK: usize = 32;
type Block = [f32; BLOCK];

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

fn blocks_in(seconds: f32) -> f32 {
    (seconds / SAMPLE_SECONDS / BLOCK as f32).floor()
}

/// Adds a block of `$voice` to `$block`, with a gain that goes evenly between two values. It is a macro so
/// that even a build for size has no call in it, and goes round its loop only four times.
macro_rules! mix {
    ($block:expr, $gains:expr, $voice:expr) => {
        let [mut gain, last] = $gains;
        let step = (last - gain) * 8.0 / BLOCK as f32;
        for [a, b, c, d, e, f, g, h] in $block.as_chunks_mut().0 {
            (*a, *b) = (*a + $voice * gain, *b + $voice * gain);
            (*c, *d) = (*c + $voice * gain, *d + $voice * gain);
            (*e, *f) = (*e + $voice * gain, *f + $voice * gain);
            (*g, *h) = (*g + $voice * gain, *h + $voice * gain);
            gain += step;
        }
    };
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

    /// `level` gets the share of the length that has passed, for each block in turn. `voice` gets a block and its
    /// gains. Both ends are faded, against clicks.
    #[inline(always)]
    fn add(
        &mut self,
        seconds: f32,
        attack_seconds: f32,
        mut level: impl FnMut(f32) -> f32,
        mut voice: impl FnMut(&mut Block, [f32; 2]),
    ) -> &mut Self {
        let (blocks, mut gain) = (blocks_in(seconds), 0.0);
        let length = blocks as usize * BLOCK;
        self.reach(self.head + length);
        let (attack, mut progress) = (seconds / attack_seconds, 0.0);
        for block in self.samples[self.head..][..length].as_chunks_mut().0 {
            progress += blocks.recip();
            let (rising, falling) = (progress * attack, (1.0 - progress) * 8.0);
            let fade = if rising < falling { rising } else { falling };
            let before =
                std::mem::replace(&mut gain, level(progress) * if fade < 1.0 { fade } else { 1.0 });
            voice(block, [before, gain]);
        }
        self
    }

    /// Lengthens it with silence, if need be.
    fn reach(&mut self, length: usize) {
        self.samples.extend_from_slice(&vec![0.0; length.saturating_sub(self.samples.len())]);
    }

    /// A sine whose frequency glides over `range`. It is a point that is sheared round a circle.
    #[inline(always)]
    fn tone(
        &mut self,
        range: Range<f32>,
        seconds: f32,
        attack_seconds: f32,
        level: impl FnMut(f32) -> f32,
    ) -> &mut Self {
        let glide = (range.end / range.start).powf(blocks_in(seconds).recip());
        let mut angle = TAU * SAMPLE_SECONDS * range.start * glide.sqrt();
        let (mut x, mut y) = (0.0, (angle / 2.0).cos());
        self.add(seconds, attack_seconds, level, |block, gains| {
            // Twice the sine of half the angle.
            let shear = angle * (1.0 - angle * angle / 24.0 * (1.0 - angle * angle / 80.0));
            angle *= glide;
            mix!(block, gains, {
                x += shear * y;
                y -= shear * x;
                x
            });
        })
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
            let frequency = hertz(note) * multiple;
            let level = |progress: f32| loudness * share * (1.0 - progress * progress * progress);
            self.tone(frequency..frequency, seconds, 0.012, level);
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
        let (decay, mut level) = ((-4.0 / blocks_in(seconds)).exp(), loudness);
        self.tone(range, seconds, 0.003, |_| {
            level *= decay;
            level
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
        let mut random = (self.head as u32).wrapping_add(range.start as u32);
        let (mut low, mut band) = (0.0, 0.0);
        let (mut frequency, glide) = (range.start, (range.end - range.start) / blocks_in(seconds));
        // Of all draws, those below this sound, and they are spread from −1 to 1.
        let sounding = (density * u32::MAX as f32) as u32;
        let spread = 2.0 / sounding as f32;
        // A rising hiss is a whoosh, and swells; any other is an impact.
        let attack_seconds = if range.end > range.start { seconds * 0.45 } else { 0.004 };
        let loudness = loudness / density.sqrt();
        let level = |progress: f32| loudness * (1.0 - progress) * (1.0 - progress);
        self.add(seconds, attack_seconds, level, |block, gains| {
            let tuning = (TAU * SAMPLE_SECONDS * frequency).clamp(0.0, 1.1);
            frequency += glide;
            mix!(block, gains, {
                // The plainest of generators, since the better ones multiply 128 bits.
                random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let noise = if random <= sounding { random as f32 * spread - 1.0 } else { 0.0 };
                low += tuning * band;
                band += tuning * (noise - low - 0.7 * band);
                band
            });
        })
    }

    /// Turns it down, if need be, until neither its peak nor its mean power is above these.
    pub fn limit(&mut self, most_peak: f32, most_rms: f32) {
        let (mut peak, mut energy) = (0.0, 0.0);
        for sample in &self.samples {
            peak = if sample.abs() > peak { sample.abs() } else { peak };
            energy += sample * sample;
        }
        let rms = (energy / self.samples.len().max(1) as f32).sqrt();
        let gain = (most_peak / peak).min(most_rms / rms).min(1.0);
        if gain < 1.0 {
            self.samples.iter_mut().for_each(|sample| *sample *= gain);
        }
    }

    /// Cuts the tape at `seconds` and lays what rings on over its start, so that it loops.
    pub fn loop_at(&mut self, seconds: f32) {
        let length = (seconds / SAMPLE_SECONDS) as usize;
        self.reach(length);
        let tail = self.samples.split_off(length);
        self.samples.iter_mut().zip(tail).for_each(|(sample, ringing)| *sample += ringing);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_is_as_loud_as_it_is_asked_to_be_at_any_pitch() {
        for frequency in [40.0, 440.0, 7900.0] {
            let mut tape = Tape::default();
            tape.tone(frequency..frequency, 1.0, 0.003, |_| 0.5);
            let peak = tape.samples.iter().copied().fold(0.0, f32::max);
            assert!((peak - 0.5).abs() < 0.005, "{peak} at {frequency} Hz");
        }
    }

    #[test]
    fn a_slide_goes_through_as_many_turns_as_its_glide_asks_for() {
        for (from, to, turns) in [(440.0, 440.0, 440), (5000.0, 5000.0, 5000), (200.0, 800.0, 433)]
        {
            let mut tape = Tape::default();
            tape.slide(from..to, 1.0, 1.0);
            let rises = tape.samples.windows(2).filter(|two| two[0] <= 0.0 && two[1] > 0.0);
            assert!(rises.count().abs_diff(turns) <= 1 + turns / 1000, "{from} to {to}");
        }
    }
}
