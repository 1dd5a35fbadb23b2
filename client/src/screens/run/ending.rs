//! The time after the buzzer: when the result comes, when each prize lands, and when it can be pressed.
//!
//! A player may still be mashing Jump, which on a gamepad is also the button that chooses. So the
//! result's buttons wake only once the controls have been left alone for a moment.

use super::outcome::Outcome;
use crate::audio::{Noises, Sound};
use crate::paint::PICTURE;
use crate::view::Prize;

/// All are in ticks. The first two are from the buzzer: with nothing to cheer about, and with a prize.
const PAUSE: u32 = 45;
const CHEER: u32 = 80;
const FINALE: u32 = 330;
const BETWEEN_PRIZES: u32 = 20;
const QUIET: u32 = 30;
/// From the result on. Whoever is still pressing by then means its buttons.
const LONGEST_SLEEP: u32 = 150;

pub struct Ending {
    pub outcome: Outcome,
    /// Since the buzzer.
    pub ticks: u32,
    quiet_ticks: u32,
    pub is_awake: bool,
}

impl Ending {
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, ticks: 0, quiet_ticks: 0, is_awake: false }
    }

    fn result_tick(&self) -> u32 {
        self.show_tick() + if self.outcome.is_the_finale() { FINALE } else { 0 }
    }

    /// When the arena makes way for the finale or the result.
    fn show_tick(&self) -> u32 {
        if self.outcome.earned > 0 { CHEER } else { PAUSE }
    }

    pub fn is_on_show(&self) -> bool {
        self.ticks >= self.show_tick()
    }

    pub fn shows_the_result(&self) -> bool {
        self.ticks >= self.result_tick()
    }

    /// Of the prize with this index. The news comes in the place of the first that was not earned.
    fn landing_tick(&self, index: u8) -> u32 {
        self.result_tick() + BETWEEN_PRIZES * (u32::from(index) + 1)
    }

    /// Negative before it has.
    pub fn ticks_since_landing(&self, index: u8) -> f32 {
        self.ticks as f32 - self.landing_tick(index) as f32
    }

    pub fn note_a_press(&mut self) {
        self.quiet_ticks = 0;
    }

    /// For someone who will not wait.
    pub fn hurry(&mut self) {
        (self.ticks, self.is_awake) = (self.ticks.max(self.result_tick()), true);
    }

    pub fn tick(&mut self, prize: Prize, noises: &mut Noises) {
        (self.ticks, self.quiet_ticks) = (self.ticks + 1, self.quiet_ticks + 1);
        self.is_awake |= self.shows_the_result() && self.quiet_ticks >= QUIET;
        self.is_awake |= self.ticks >= self.result_tick() + LONGEST_SLEEP;
        let earned = self.outcome.earned;
        if let Some(index) = (0..earned).find(|&index| self.ticks == self.landing_tick(index)) {
            prize.sound(index, noises);
        }
        let Some(door) = self.outcome.door() else { return };
        let is_news = self.ticks == self.landing_tick(earned);
        let sounds = [
            (door.is_the_finale && self.ticks == self.show_tick(), Sound::Fanfare),
            (is_news && !door.rewards.is_empty(), Sound::Unlock),
            (is_news && door.rewards.is_empty() && !door.opened.is_empty(), Sound::Door),
        ];
        for (_, sound) in sounds.into_iter().filter(|&(is_due, _)| is_due) {
            noises.play(sound, PICTURE.x / 2.0);
        }
    }

    /// From 0 to 1, while the last door's show is on.
    pub fn finale_progress(&self) -> Option<f32> {
        let is_on = self.outcome.is_the_finale() && self.is_on_show() && !self.shows_the_result();
        is_on.then(|| (self.ticks - self.show_tick()) as f32 / FINALE as f32)
    }
}
