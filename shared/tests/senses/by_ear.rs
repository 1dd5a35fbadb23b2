//! A listener who is given nothing but the guide's calls, and gets each of them late.

use std::collections::VecDeque;

use giftfall_shared::bot::BotStrength::Easy;
use giftfall_shared::bot::{Call, Distance, Guide};
use giftfall_shared::sim::{Action, Direction, Happening, Help, Input, Mode, Movement, catalogue};

use super::{Outcome, Pilot, Trial, bot, ratio};

/// From the start of a call to acting on it: 300 to 450 ms, drawn afresh for each.
const DELAY_TICKS: std::ops::RangeInclusive<u32> = 18..=27;
const TAP_TICKS: u32 = 10;

/// It knows nothing of the world, not even whether it is moving.
struct Listener {
    random: fastrand::Rng,
    now: u32,
    heard: VecDeque<(u32, Call)>,
    movement: Movement,
    /// It lets go then, unless it is called again.
    moves_until: u32,
}

impl Listener {
    /// Also says whether it presses the second button.
    fn act(&mut self, calls: impl IntoIterator<Item = Call>) -> (Input, bool) {
        self.now += 1;
        for call in calls {
            self.heard.push_back((self.now + self.random.u32(DELAY_TICKS), call));
        }
        let (mut jump, mut presses) = (false, false);
        while let Some((_, call)) = self.heard.pop_front_if(|(due, _)| *due <= self.now) {
            match call {
                Call::Go(direction, distance) => {
                    let is_a_tap =
                        distance == Distance::Step && self.movement.direction != direction;
                    self.moves_until =
                        self.now + if is_a_tap { TAP_TICKS } else { call.repeat_ticks() + 10 };
                    self.movement = Movement { direction, run: distance == Distance::Run };
                }
                Call::Stop => self.moves_until = self.now,
                Call::Jump => jump = true,
                Call::Press => presses = true,
                Call::Danger => {}
            }
        }
        if self.now >= self.moves_until {
            self.movement = Movement::default();
        }
        (Input { jump, ..self.movement.into() }, presses)
    }
}

fn listener(seed: u64) -> Pilot {
    let (random, mut guide) = (fastrand::Rng::with_seed(seed), Guide::default());
    let (heard, movement) = Default::default();
    let mut listener = Listener { random, now: 0, heard, movement, moves_until: 0 };
    Box::new(move |me, world, rules| {
        let (input, presses) = listener.act(guide.calls(me, world, rules));
        // As the controls do, for a tap on the button.
        let slide = presses && world.action_of(me, rules) == Some(Action::Slide);
        Input { slide, throw: world.easy_throw(me, rules).filter(|_| presses), ..input }
    })
}

fn statue(_: u64) -> Pilot {
    Box::new(|_, _, _| Input::default())
}

#[test]
fn by_ear_one_catches_at_least_half_as_much_as_an_easy_bot_in_every_arena() {
    println!(
        "Over an easy bot: alone with help 0, 2 and 3; among three with the same; standing still"
    );
    for arena in &catalogue().arenas {
        let arena = arena.name.as_str();
        let alone = Trial { mode: Mode::Catch, arena, others: &[], help: Help::None, rounds: 3 };
        let among = Trial { others: &[Easy; 3], ..alone };
        let standard = alone.play(|seed| bot(Easy, seed)).score;
        let helps = [Help::None, Help::NoHits, Help::Adaptive];
        let alone = helps.map(|help| ratio(Trial { help, ..alone }.play(listener).score, standard));
        let share = |outcome: Outcome| ratio(outcome.score, outcome.others_score);
        let still = share(among.play(statue));
        let among = helps.map(|help| share(Trial { help, ..among }.play(listener)));
        println!("{arena:>12} {alone:.2?} {among:.2?} {still:.2}");
        let helped = alone[1..].iter().chain(&among[1..]);
        assert!(helped.into_iter().all(|&share| share >= 0.5), "{arena}: {alone:?} {among:?}");
        assert!(among[0] > still, "{arena}: the calls add nothing");
    }
}

#[test]
fn the_calls_lead_to_what_each_mode_is_after() {
    for mode in [Mode::Delivery, Mode::Tower, Mode::Trim, Mode::Parcel, Mode::Dodge, Mode::Teams] {
        let trial =
            Trial { mode, arena: "village", others: &[Easy; 3], help: Help::None, rounds: 10 };
        let (heard, still) = (trial.play(listener), trial.play(statue));
        let share = ratio(heard.score, heard.others_score);
        println!(
            "{mode:?}: {share:.2} of an easy bot; {} points, and {} standing still",
            heard.score, still.score
        );
        assert!(share >= 0.5 && heard.score > still.score, "{mode:?}");
    }
}

#[test]
fn heeding_the_calls_keeps_one_from_under_most_coal() {
    let trial =
        Trial { mode: Mode::Catch, arena: "village", others: &[], help: Help::None, rounds: 40 };
    let hits = |outcome: Outcome| {
        outcome.events.iter().filter(|it| matches!(it.what, Happening::Hit { .. })).count()
    };
    let (heard, still) = (hits(trial.play(listener)), hits(trial.play(statue)));
    println!("{heard} hits by ear, and {still} standing still");
    assert!(2 * heard < still);
}

#[test]
fn the_calls_are_few_and_a_way_is_kept_to() {
    let trial = Trial {
        mode: Mode::Catch,
        arena: "rooftops",
        others: &[Easy; 3],
        help: Help::None,
        rounds: 1,
    };
    let calls = std::rc::Rc::new(std::cell::RefCell::new(Vec::new()));
    trial.play(|seed| {
        let (mut pilot, mut guide, calls) = (listener(seed), Guide::default(), calls.clone());
        Box::new(move |me, world, rules| {
            calls.borrow_mut().extend(guide.calls(me, world, rules));
            pilot(me, world, rules)
        })
    });
    let calls = calls.take();
    let way = |call: &Call| if let Call::Go(way, _) = call { *way } else { Direction::Still };
    let reversals = calls.windows(2).filter(|pair| way(&pair[0]).sign() * way(&pair[1]).sign() < 0);
    let (reversals, seconds) = (reversals.count(), usize::from(super::ROUND_SECONDS));
    println!("{} calls and {reversals} reversals in {seconds} s", calls.len());
    assert!((seconds / 2..3 * seconds).contains(&calls.len()) && reversals < seconds / 3);
}
