//! How much decoration a machine can afford. Nothing that tells a player anything counts as that.

use std::time::Duration;

const WANTED_FRAMES_PER_SECOND: u16 = 60;
const TRIAL: Duration = Duration::from_secs(2);
/// Frames are judged so many at a time, since with vsync a late one is followed by an early one.
const FRAMES_PER_SAMPLE: u32 = 4;
/// A sample counts as slow when it takes this much longer than it should.
const SLOW: f32 = 1.03;
/// With more than one slow sample in this many, the machine is not keeping up.
const SAMPLES_PER_SLOW_ONE: u32 = 10;
/// Shedding has gained something if frames take less than this share of the time that they did.
const GAIN: f32 = 0.95;
/// An imposed pace has ended once frames take less than this share of it.
const RELEASE: f32 = 0.75;
/// Before more is tried again. It doubles, so that a machine at its limit soon stops changing.
const FIRST_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Nothing of the scenery moves, and there are no halos, streaks or footprints.
    Least,
    /// No glows or smoke.
    Less,
    #[default]
    Full,
}

/// Lowers the detail while frames are slow, and now and then tries more again.
///
/// If shedding everything gains nothing, something else sets the pace, such as a phone that is saving
/// power. All is then brought back, and that pace counts as keeping up for as long as it lasts.
#[derive(Debug, Default)]
pub struct DetailGovernor {
    pub detail: Detail,
    sample: Duration,
    frames: u32,
    trial: Trial,
    /// The quickest sample of the last trial at full detail.
    quickest_at_full: Duration,
    /// How long a sample takes however little is drawn, or zero.
    imposed: Duration,
    kept_up_for: Duration,
    retries: u32,
}

#[derive(Debug, Default)]
struct Trial {
    length: Duration,
    samples: u32,
    slow_samples: u32,
    quickest: Option<Duration>,
}

impl DetailGovernor {
    /// `frame_time` is from one frame's start to the next.
    pub fn note_frame(&mut self, frame_time: Duration, frame_cap: u16) {
        self.sample += frame_time;
        self.frames = (self.frames + 1) % FRAMES_PER_SAMPLE;
        if self.frames > 0 {
            return;
        }
        let sample = std::mem::take(&mut self.sample);
        let frames_per_second = frame_cap.clamp(1, WANTED_FRAMES_PER_SECOND);
        let wanted = Duration::from_secs(FRAMES_PER_SAMPLE.into()) / u32::from(frames_per_second);
        let slowest = wanted.max(self.imposed).mul_f32(SLOW);
        let trial = &mut self.trial;
        // So that one long pause is no whole trial.
        trial.length += sample.min(TRIAL / SAMPLES_PER_SLOW_ONE);
        trial.samples += 1;
        trial.slow_samples += u32::from(sample > slowest);
        trial.quickest = Some(trial.quickest.map_or(sample, |quickest| quickest.min(sample)));
        if trial.length >= TRIAL {
            self.judge_the_trial(slowest);
        }
    }

    fn judge_the_trial(&mut self, slowest: Duration) {
        let Trial { length, samples, slow_samples, quickest } = std::mem::take(&mut self.trial);
        let quickest = quickest.unwrap_or_default();
        if self.detail == Detail::Full {
            self.quickest_at_full = quickest;
        }
        if quickest < self.imposed.mul_f32(RELEASE) {
            self.imposed = Duration::ZERO;
        }
        let has_gained = quickest < self.quickest_at_full.mul_f32(GAIN);
        if self.detail == Detail::Least && quickest > slowest && !has_gained {
            (self.detail, self.imposed) = (Detail::Full, quickest);
        } else if slow_samples * SAMPLES_PER_SLOW_ONE > samples {
            self.detail = if self.detail == Detail::Full { Detail::Less } else { Detail::Least };
            self.kept_up_for = Duration::ZERO;
        } else {
            self.kept_up_for += length;
        }
        if self.detail < Detail::Full && self.kept_up_for > FIRST_WAIT * (1 << self.retries.min(8))
        {
            self.detail = if self.detail == Detail::Least { Detail::Less } else { Detail::Full };
            (self.kept_up_for, self.retries) = (Duration::ZERO, self.retries + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second of each change in `seconds`, on a machine whose frames take `milliseconds`.
    fn changes(
        seconds: u64,
        cap: u16,
        mut milliseconds: impl FnMut(Duration, Detail) -> u64,
    ) -> Vec<(u64, Detail)> {
        let (mut governor, mut now, mut changes) =
            (DetailGovernor::default(), Duration::ZERO, Vec::new());
        while now.as_secs() < seconds {
            let before = governor.detail;
            let frame_time = Duration::from_millis(milliseconds(now, before));
            now += frame_time;
            governor.note_frame(frame_time, cap);
            changes.extend((governor.detail != before).then_some((now.as_secs(), governor.detail)));
        }
        changes
    }

    #[test]
    fn a_slow_machine_sheds_within_seconds_and_gets_it_back_once_it_is_quick() {
        let changes = changes(120, 60, |now, detail| match (now.as_secs(), detail) {
            (10.., _) => 16,
            (_, Detail::Least) => 24,
            _ => 30,
        });
        assert_eq!(changes[..2], [(2, Detail::Less), (4, Detail::Least)]);
        assert_eq!((changes.len(), changes[3].1), (4, Detail::Full));
    }

    #[test]
    fn a_phone_that_saves_power_gets_everything_back_and_still_sheds_when_that_helps() {
        let changes = changes(700, 60, |now, detail| match (now.as_secs(), detail) {
            (..600, _) => 33,
            (600..690, _) | (_, Detail::Less) => 16,
            _ => 25,
        });
        assert_eq!(changes[..3], [(2, Detail::Less), (4, Detail::Least), (6, Detail::Full)]);
        assert!(matches!(changes[3..], [(690.., Detail::Less)]), "{changes:?}");
    }

    #[test]
    fn a_machine_at_its_limit_tries_ever_more_seldom() {
        let changes = changes(3600, 60, |_, detail| if detail == Detail::Full { 25 } else { 16 });
        assert!(changes.len() < 16 && changes.iter().all(|(_, detail)| *detail > Detail::Least));
    }

    #[test]
    fn pauses_uneven_vsync_and_a_chosen_cap_are_not_slowness() {
        let mut frames = (0..100).cycle();
        assert_eq!(changes(600, 60, |_, _| if frames.next() == Some(0) { 3000 } else { 17 }), []);
        let mut uneven = [20, 13].into_iter().cycle();
        assert_eq!(changes(60, 60, |_, _| uneven.next().unwrap_or(0)).len(), 0);
        assert_eq!(changes(60, 30, |_, _| 33), []);
    }
}
