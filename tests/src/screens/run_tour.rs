//! The scenes of playing a door and racing a friend.

use giftfall::input::PadButton;
use giftfall::screens::Outing;
use giftfall_shared::alone::{Run, doors};
use giftfall_shared::sim::{Help, TICKS_PER_SECOND};

use super::tour::{KeyUse, NAMES, Tour};
use super::{Display, Rig, door, friends_run};

/// As [`super::tour`], for someone who is new to the game.
pub fn run_tour(display: Display, look: impl FnMut(&str, KeyUse, &mut Rig)) {
    let mut tour = Tour { rig: Rig::new(display, NAMES[0]), look };
    tour.first_door();
    tour.lessons();
    tour.last_door();
    tour.race();
}

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    fn first_door(&mut self) {
        self.rig.set_out(Outing::Door(door(1)));
        self.scene("run-opening", KeyUse::OnlyMovePlayers);
        self.rig.stand_until(|rig| rig.run().ticks_played() > TICKS_PER_SECOND);
        self.scene("run-lesson-walk", KeyUse::OnlyMovePlayers);
        self.rig.open_the_menu();
        self.scene("run-menu", KeyUse::WorkControls);
        self.page("Helping hand", "run-menu-help");
        self.back();
        for _ in 0..2 {
            self.rig.wait_for_the_result();
            self.rig.press("Again");
        }
        self.rig.wait_for_the_result();
        self.scene("run-result-offer", KeyUse::WorkControls);
        self.rig.press("Again, with");
        self.rig.play_to_the_result();
        self.scene("run-result-stars", KeyUse::WorkControls);
        self.rig.app.context.settings.helping_hand = Help::None;
    }

    fn lessons(&mut self) {
        self.rig.set_out(Outing::Door(door(2)));
        self.rig.stand_until(|rig| rig.run().ticks_played() > 2 * TICKS_PER_SECOND);
        self.scene("run-lesson-jump", KeyUse::OnlyMovePlayers);
        self.rig.set_out(Outing::Door(door(4)));
        self.rig.pad(PadButton::Right);
        self.rig.wait(1.5);
        self.scene("run-lesson-gamepad", KeyUse::OnlyMovePlayers);
        for _ in 0..2 {
            self.rig.pad(PadButton::West);
            self.rig.wait(2.6);
        }
        self.rig.take_up_the_usual_device();
        self.scene("run-lesson-aim", KeyUse::OnlyMovePlayers);
    }

    fn last_door(&mut self) {
        self.rig.set_out(Outing::Door(door(doors().len())));
        self.scene("run-opening-last", KeyUse::OnlyMovePlayers);
        self.rig.play_the_run_until(Run::is_over);
        self.rig.wait(4.5);
        self.scene("run-finale", KeyUse::OnlyMovePlayers);
    }

    /// It has the most to say: the widest name, help on both sides, and a day that is over.
    fn race(&mut self) {
        let yesterday = self.rig.app.context.today().plus(-1);
        self.rig.app.context.settings.helping_hand = Help::NoHits;
        self.rig.set_out(Outing::Race(friends_run(yesterday, NAMES[1], Help::NoHits).into()));
        self.scene("run-race-opening", KeyUse::OnlyMovePlayers);
        self.rig.play_the_run_until(|run| run.ticks_played() > 20 * TICKS_PER_SECOND);
        self.scene("run-race", KeyUse::OnlyMovePlayers);
        self.rig.play_to_the_result();
        self.scene("run-race-result", KeyUse::WorkControls);
        self.page("Send your answer", "run-race-answer");
    }
}
