//! Teaching by play: which move is being shown, and when time slows for it.
//!
//! A move is shown until the player has made it a couple of times. Until they have made it once, time
//! slows right down whenever it would pay. That lasts a moment, and comes only a few times a try, so
//! that someone who does not want the move is not held up.

use std::time::Duration;

use giftfall_shared::alone::{Count, Move, Run};
use giftfall_shared::sim::{self, Direction, Input, Slide};

use crate::input::{Action, Controls};

/// So much practice ends a lesson: in ticks of moving, or in presses.
const TICKS_OF_MOVING: u16 = 80;
const PRESSES: u16 = 2;
/// After those, a throw is shown being aimed.
const AIMED_THROWS: u16 = 2;
const SLOW_SPEED: f64 = 0.08;
const LONGEST_SLOWDOWN: Duration = Duration::from_secs(3);
const SLOWDOWNS_PER_TRY: u8 = 3;
/// Whoever knows the move has this long to make it first, and play has this long between slowdowns.
const GRACE_TICKS: u32 = 100;
/// Looking ahead plays over two seconds of the round.
const TICKS_BETWEEN_LOOKS: u32 = 12;

struct Lesson {
    teaches: Move,
    practice: u16,
}

#[derive(Clone, Copy)]
pub struct Showing {
    pub taught: Move,
    /// It is a throw by a flick, or by a button that is held.
    pub is_aimed: bool,
    /// Time has slowed for it.
    pub is_urgent: bool,
}

pub struct Coach {
    /// Without them, only the stick's moves are taught.
    pub has_buttons: bool,
    /// In their order. Each goes once it is learnt.
    lessons: Vec<Lesson>,
    /// What a move must add to, for time to slow. With none, it never does.
    count: Option<Count>,
    slowdowns: Slowdowns,
}

struct Slowdowns {
    /// When the present one began.
    since: Option<Duration>,
    so_far: u8,
    /// Of the run.
    next_look_tick: u32,
}

impl Default for Slowdowns {
    fn default() -> Self {
        Self { since: None, so_far: 0, next_look_tick: GRACE_TICKS }
    }
}

/// What the second button must be doing, for a move that is made with it.
pub fn second_button_for(taught: Move) -> Option<sim::Action> {
    match taught {
        Move::Walk | Move::Run | Move::Jump => None,
        Move::Slide => Some(sim::Action::Slide),
        Move::Throw => Some(sim::Action::Throw),
        Move::Pass => Some(sim::Action::Pass),
        Move::SetDown => Some(sim::Action::SetDown),
    }
}

/// `None` for a move of the stick's.
pub fn button_for(taught: Move) -> Option<Action> {
    let first = (taught == Move::Jump).then_some(Action::Jump);
    second_button_for(taught).map(|_| Action::Throw).or(first)
}

fn can_be_made(taught: Move, run: &Run) -> bool {
    let now = run.world().action_of(run.player(), run.rules());
    second_button_for(taught).is_none_or(|needed| now == Some(needed))
}

/// What a press of its button would give just now.
fn input_for(taught: Move, run: &Run) -> Option<Input> {
    let player = run.player();
    let (held, is_on_their_feet) =
        (Input::from(player.movement), !player.is_airborne() && player.slide == Slide::Upright);
    match taught {
        Move::Walk | Move::Run => None,
        Move::Jump => is_on_their_feet.then_some(Input { jump: true, ..held }),
        Move::Slide => is_on_their_feet.then_some(Input { slide: true, ..held }),
        Move::Throw | Move::Pass | Move::SetDown => Some(Input {
            throw: Some(Controls::tapped_throw(player, run.world(), run.rules())),
            ..held
        }),
    }
}

impl Coach {
    pub fn new(moves: &[Move], count: Option<Count>) -> Self {
        let lessons = moves.iter().map(|&teaches| Lesson { teaches, practice: 0 }).collect();
        Self { has_buttons: true, lessons, count, slowdowns: Slowdowns::default() }
    }

    /// What has been learnt stays learnt.
    pub fn begin_again(&mut self) {
        self.slowdowns = Slowdowns::default();
    }

    /// For someone who has shown that they need no more.
    pub fn dismiss(&mut self) {
        self.lessons.clear();
    }

    fn lesson(&self, run: &Run) -> Option<&Lesson> {
        let is_theirs = |lesson: &&Lesson| self.has_buttons || button_for(lesson.teaches).is_none();
        let mut theirs = self.lessons.iter().filter(is_theirs);
        theirs.find(|lesson| !run.is_over() && can_be_made(lesson.teaches, run))
    }

    pub fn shown(&self, run: &Run) -> Option<Showing> {
        let &Lesson { teaches: taught, practice } = self.lesson(run)?;
        let is_aimed = taught == Move::Throw && practice >= PRESSES;
        let aims_itself = run.world().easy_throw(run.player(), run.rules()).is_some();
        let is_urgent = self.is_slowing_time();
        (!(is_aimed && aims_itself)).then_some(Showing { taught, is_aimed, is_urgent })
    }

    fn is_slowing_time(&self) -> bool {
        self.slowdowns.since.is_some()
    }

    /// `input` was given while the second button did `action`.
    pub fn watch(&mut self, input: Input, action: Option<sim::Action>) {
        let is_moving = input.movement.direction != Direction::Still;
        let is_thrown = |taught| input.throw.is_some() && action == second_button_for(taught);
        self.lessons.retain_mut(|Lesson { teaches, practice }| {
            let (is_made, enough) = match *teaches {
                Move::Walk => (is_moving, TICKS_OF_MOVING),
                Move::Run => (is_moving && input.movement.run, TICKS_OF_MOVING),
                Move::Jump => (input.jump, PRESSES),
                Move::Slide => (input.slide, PRESSES),
                Move::Throw => (is_thrown(Move::Throw), PRESSES + AIMED_THROWS),
                other => (is_thrown(other), PRESSES),
            };
            *practice += u16::from(is_made);
            *practice < enough
        });
    }

    /// How fast the run goes in this frame, up to 1. `is_held` says whether a button is down.
    pub fn speed(&mut self, run: &Run, is_held: impl Fn(Action) -> bool, now: Duration) -> f64 {
        let untried = self.lesson(run).filter(|lesson| lesson.practice == 0);
        let taught = untried.map(|lesson| lesson.teaches);
        let awaited = taught.filter(|&taught| button_for(taught).is_some_and(|it| !is_held(it)));
        let (tick, slowdowns) = (run.ticks_played(), &mut self.slowdowns);
        let mut is_the_moment = slowdowns.since.is_some();
        if tick >= slowdowns.next_look_tick {
            slowdowns.next_look_tick = tick + TICKS_BETWEEN_LOOKS;
            let may_slow = is_the_moment || slowdowns.so_far < SLOWDOWNS_PER_TRY;
            let press = awaited.filter(|_| may_slow).and_then(|taught| input_for(taught, run));
            is_the_moment =
                press.zip(self.count).is_some_and(|(input, count)| run.would_pay(input, count));
        }
        match (slowdowns.since, is_the_moment && awaited.is_some()) {
            (None, false) => {}
            (None, true) => (slowdowns.since, slowdowns.so_far) = (Some(now), slowdowns.so_far + 1),
            (Some(since), true) if now < since + LONGEST_SLOWDOWN => {}
            (Some(_), _) => {
                (slowdowns.since, slowdowns.next_look_tick) = (None, tick + GRACE_TICKS)
            }
        }
        if self.is_slowing_time() { SLOW_SPEED } else { 1.0 }
    }
}
