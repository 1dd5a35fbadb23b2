//! The link's recent stalls: how much further ahead they make it worth running, and whether they
//! make the link a poor one.

use std::collections::VecDeque;
use std::time::Duration;

use super::push_bounded;

const WINDOW: Duration = Duration::from_secs(16);
const MAX_STALLS: usize = 64;
/// Messages that arrive this close together were held up by the same stall.
const SAME_STALL: Duration = Duration::from_millis(150);
/// Lead hides what rivals do, and a tick of it costs about as much score as a late tick every two
/// seconds. So the margin covers only what this many stalls in the window have in common.
const STALLS_WORTH_COVERING: usize = 8;
const STALLS_OF_A_POOR_LINK: usize = 3;
/// Slow enough for the clock to follow by its pace alone.
const RISE_TICKS_PER_SECOND: f64 = 4.0;
const FALL_TICKS_PER_SECOND: f64 = 1.0;

#[derive(Debug)]
struct Stall {
    ended: Duration,
    /// How much longer than usual an input took. 0 if only a ping was held up.
    input_delay_ticks: f64,
}

#[derive(Debug, Default)]
pub(super) struct Stalls {
    recent: VecDeque<Stall>,
    updated: Duration,
    pub margin_ticks: f64,
    /// Once so, it stays so until a whole window has had no stall.
    pub are_frequent: bool,
}

impl Stalls {
    pub fn note(&mut self, now: Duration, input_delay_ticks: f64) {
        match self.recent.back_mut().filter(|last| now < last.ended + SAME_STALL) {
            Some(last) => last.input_delay_ticks = last.input_delay_ticks.max(input_delay_ticks),
            None => {
                push_bounded(&mut self.recent, Stall { ended: now, input_delay_ticks }, MAX_STALLS)
            }
        }
    }

    pub fn update(&mut self, now: Duration, most_margin_ticks: f64) {
        while self.recent.pop_front_if(|stall| stall.ended + WINDOW < now).is_some() {}
        self.are_frequent =
            self.recent.len() >= if self.are_frequent { 1 } else { STALLS_OF_A_POOR_LINK };

        let delays = || self.recent.iter().map(|stall| stall.input_delay_ticks);
        let is_common =
            |delay: &f64| delays().filter(|other| other >= delay).count() >= STALLS_WORTH_COVERING;
        let wanted = delays().filter(is_common).fold(0.0, f64::max).min(most_margin_ticks.max(0.0));
        let seconds = now.saturating_sub(std::mem::replace(&mut self.updated, now)).as_secs_f64();
        self.margin_ticks += (wanted - self.margin_ticks)
            .clamp(-FALL_TICKS_PER_SECOND * seconds, RISE_TICKS_PER_SECOND * seconds);
    }
}
