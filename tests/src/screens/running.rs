//! The ways to work a door or a day's sky on the rig.

use giftfall::screens::{Next, Outing};
use giftfall_shared::alone::{Challenge, Day, Door, Run, doors};
use giftfall_shared::bot::BotStrength;
use giftfall_shared::protocol::Name;
use giftfall_shared::sim::{Help, Input, Movement, TICKS_PER_SECOND, Velocity};

use super::Rig;
use crate::simulated::Pilot;
use crate::tournament::Style;

/// Longer than any run and the show after it.
const MOST_TICKS: u32 = 180 * TICKS_PER_SECOND;

/// By its number, from 1.
pub fn door(number: usize) -> Door {
    doors()[number - 1]
}

/// A day's sky as an easy bot plays it, under a name.
pub fn friends_run(day: Day, name: &str, help: Help) -> Challenge {
    let run = day.begin(help).played_by(Style::Planner(BotStrength::Easy).pilot(1));
    Challenge::of(day, &run, Name::new(name).ok())
}

impl Rig {
    /// To its opening card.
    pub fn set_out(&mut self, outing: Outing) {
        self.app.go_to(Next::Run(outing));
        self.wait(0.5);
    }

    #[track_caller]
    pub fn run(&self) -> &Run {
        self.app.run().unwrap_or_else(|| panic!("no run is behind\n{}", self.outline()))
    }

    fn steer_until(
        &mut self,
        mut steer: impl FnMut(&Run) -> Input,
        is_done: impl Fn(&Self) -> bool,
    ) {
        if self.controls().iter().any(|control| control.id == "play".into()) {
            self.press("Play");
        }
        for _ in 0..MOST_TICKS {
            if is_done(self) {
                return self.steer_the_run(Input::default());
            }
            let input = if self.run().is_over() { Input::default() } else { steer(self.run()) };
            self.steer_the_run(input);
        }
        panic!("it never came to that, but to\n{}", self.outline());
    }

    /// One tick, by this machine's usual means.
    fn steer_the_run(&mut self, input: Input) {
        if self.display().is_a_phone {
            self.steer_by_touch(input);
        } else {
            // One key does both.
            self.steer(Input {
                throw: input.throw.or(input.slide.then(Velocity::default)),
                ..input
            });
        }
    }

    pub fn play_the_run_with(&mut self, mut pilot: Pilot, is_done: impl Fn(&Run) -> bool) {
        let steer = |run: &Run| pilot(run.world(), run.rules(), Run::PLAYER);
        self.steer_until(steer, |rig| is_done(rig.run()));
    }

    /// A hard bot steers meanwhile.
    pub fn play_the_run_until(&mut self, is_done: impl Fn(&Run) -> bool) {
        self.play_the_run_with(Style::Planner(BotStrength::Hard).pilot(0), is_done);
    }

    /// The player stands still meanwhile.
    pub fn stand_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.steer_until(|_| Movement::default().into(), is_done);
    }

    /// Until its buttons can be pressed, and all that it has to show has come.
    pub fn wait_for_the_result(&mut self) {
        self.stand_until(|rig| rig.app.tree.has_a_way_back());
        self.wait(1.6);
    }

    pub fn play_to_the_result(&mut self) {
        self.play_the_run_until(Run::is_over);
        self.wait_for_the_result();
    }
}
