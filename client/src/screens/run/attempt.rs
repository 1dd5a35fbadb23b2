//! One try: from the controls, through the run, to the view.
//!
//! While the opening card is up the run stands at its first tick, and the view is shown that same tick
//! again and again, so that the figures idle and the snow falls.

use giftfall_shared::alone::{Ghost, LocalDate, Run, Tape};
use giftfall_shared::protocol::{Emote, Look, SeatInfo};
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{Event, Help, Input, MAX_PLAYERS};

use super::outing::Course;
use super::rival::Rival;
use crate::input::Controls;
use crate::screens::Context;
use crate::screens::in_play::{Playing, follow_settings};
use crate::view::{Alone, Cast, Haunting, Objective, View};

pub struct Attempt {
    pub run: Run,
    pub view: View,
    pub controls: Controls,
    pub cast: Cast,
    /// A run that goes past midnight counts for the date on which it began.
    pub begun: LocalDate,
    /// For how long the opening card has been up, until it goes.
    pub card_ticks: Option<u32>,
    objective: Objective,
    ghost: Option<(Ghost, SeatInfo)>,
}

/// A link holds no look, so a friend has one that follows from their name.
fn seat_of(rival: &Rival, own: &SeatInfo) -> SeatInfo {
    let name = rival.name();
    if rival.is_own {
        return SeatInfo { name, ..own.clone() };
    }
    let seed = name.bytes().fold(0_u32, |seed, byte| seed.rotate_left(5) ^ u32::from(byte));
    let look = Look { seed, choices: Vec::new() };
    Cast::seat(Run::PLAYER, name, look, own.colour + MAX_PLAYERS as u8 / 2)
}

impl Attempt {
    /// It is not to be drawn until it has had a tick or has been shown [`Self::as_it_stands`].
    pub fn new(course: &Course, help: Help, context: &Context) -> Self {
        let run = course.begin(help);
        let own = Cast::seat(Run::PLAYER, context.name(), context.settings.look(), 0);
        let haunt = |rival: &Rival| (rival.challenge.ghost(), seat_of(rival, &own));
        let ghost = course.rival.as_ref().map(haunt);
        let mut view = View::default();
        follow_settings(&mut view, [], context);
        Self {
            cast: Cast::new(&run, own),
            run,
            view,
            controls: Controls::default(),
            begun: context.local_date(),
            card_ticks: None,
            objective: course.objective,
            ghost,
        }
    }

    /// Plays so much of a tape at once, unseen, and as much of the ghost's.
    pub fn catch_up(&mut self, tape: Tape, ticks: u32) {
        self.run.play(tape, ticks);
        if let Some((ghost, _)) = &mut self.ghost {
            for _ in 0..self.run.ticks_played() {
                ghost.step();
            }
        }
    }

    pub fn as_it_stands(&mut self) {
        self.show(Vec::new(), &[]);
        self.view.noises.take().for_each(drop);
    }

    /// Returns what the player did on it.
    pub fn tick(&mut self) -> Input {
        if let Some(ticks) = &mut self.card_ticks {
            *ticks += 1;
            self.as_it_stands();
            return Input::default();
        }
        let run = &mut self.run;
        let wanted = self.controls.take_input(Some(run.player()), run.world(), run.rules());
        let input = if run.is_over() { Input::default() } else { wanted };
        let cues = run.step(input).iter().copied().map(Cue::Play).collect();
        let of_the_ghost = self.ghost.as_mut().map(|(ghost, _)| ghost.step().to_vec());
        self.show(cues, &of_the_ghost.unwrap_or_default());
        input
    }

    /// `events` are the ghost's.
    fn show(&mut self, cues: Vec<Cue>, events: &[Event]) {
        let Self { run, objective, card_ticks, .. } = self;
        let ghost =
            self.ghost.as_ref().map(|(ghost, seat)| Haunting { run: &ghost.run, seat, events });
        let aim = self.controls.aim(run.rules()).map(|aim| (Run::PLAYER, aim));
        let alone = Alone { run, objective: *objective, ghost, card_ticks: *card_ticks };
        let mut moment = self.cast.moment(alone);
        moment.aims = aim.as_slice();
        self.view.tick(&moment, cues);
    }

    pub fn emote(&mut self, name: &str) {
        self.view.emote(&Emote { player: Run::PLAYER, name: name.to_owned() });
    }

    pub fn is_under_way(&self) -> bool {
        self.card_ticks.is_none() && !self.run.is_over()
    }

    pub fn playing<'a>(&'a self, context: &'a Context) -> Playing<'a> {
        let Self { run, view, cast: Cast { tree, .. }, .. } = self;
        Playing { world: run.world(), rules: run.rules(), tree, view, is_a_pad: false, context }
    }
}
