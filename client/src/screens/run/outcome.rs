//! What a finished run has earned. Working it out is what notes it in the player's progress.

use std::cmp::Ordering;

use giftfall_shared::alone::{Challenge, Door, Progress, Targets, doors};
use giftfall_shared::protocol::Name;
use giftfall_shared::sim::Help;

use super::attempt::Attempt;
use super::outing::{Course, Setting};
use super::rival::Rival;
use crate::screens::Context;
use crate::screens::pages::Reward;

pub struct Outcome {
    pub count: u16,
    /// Stars or medals, by this run.
    pub earned: u8,
    /// With the help that it had, which a door does not keep.
    pub best_before: Option<(u16, Help)>,
    pub help: Help,
    pub sequel: Sequel,
}

/// What follows from it.
pub enum Sequel {
    Door(DoorSequel),
    /// The run, to be sent to a friend.
    Day(Box<Challenge>),
}

pub struct DoorSequel {
    pub opened: Vec<Door>,
    pub rewards: Vec<Reward>,
    /// The open door to go on to.
    pub next: Option<Door>,
    /// The door after this one, if it is still shut.
    pub shut: Option<Door>,
    /// It is the last door, and has just given a star that the player did not have.
    pub is_the_finale: bool,
}

/// The one after it or, where that is shut, the first that has most left to give.
fn door_after(door: Door, progress: &Progress) -> Option<Door> {
    let is_worth_a_try = |other: &Door| {
        *other != door && progress.is_open(*other) && progress.stars_of(*other) < Targets::COUNT
    };
    let others = doors().iter().copied().filter(is_worth_a_try);
    let next = door.next().filter(|&next| progress.is_open(next));
    next.or_else(|| others.min_by_key(|&other| progress.stars_of(other)))
}

fn note_door(door: Door, count: u16, stars: u8, context: &mut Context) -> DoorSequel {
    let progress = &mut context.progress;
    let (total, had) = (progress.stars(), progress.stars_of(door));
    let mut opened: Vec<_> = doors().iter().copied().filter(|&it| !progress.is_open(it)).collect();
    progress.note_level(door, count, stars);
    opened.retain(|&it| it != door && progress.is_open(it));
    DoorSequel {
        opened,
        next: door_after(door, progress),
        shut: door.next().filter(|&next| !progress.is_open(next)),
        is_the_finale: door.next().is_none() && stars > had,
        rewards: Reward::between(total, progress.stars(), context),
    }
}

impl Outcome {
    /// Call it at the buzzer. A day's new best becomes the course's ghost, unless a friend's is that.
    pub fn note(course: &mut Course, attempt: &Attempt, context: &mut Context) -> Self {
        let (run, objective) = (&attempt.run, course.objective);
        let count = objective.count.of(run.heat());
        let earned = objective.targets.reached_by(count);
        let (best_before, sequel) = match course.setting {
            Setting::Door(door, _) => {
                let best = context.progress.best_at(door).map(|best| (best, Help::None));
                (best, Sequel::Door(note_door(door, count, earned, context)))
            }
            Setting::Day(day) => {
                let best = context.progress.day(day).map(|record| (record.best, record.help));
                let challenge = Challenge::of(day, run, Name::new(&context.name()).ok());
                context.progress.note_day(&challenge, earned, attempt.begun);
                let is_outdone = |rival: &Rival| rival.is_own && rival.challenge.score < count;
                if count > 0 && course.rival.as_ref().is_none_or(is_outdone) {
                    course.rival = Some(Rival { challenge: challenge.clone(), is_own: true });
                }
                (best, Sequel::Day(Box::new(challenge)))
            }
        };
        Self { count, earned, best_before, help: run.help(), sequel }
    }

    pub fn door(&self) -> Option<&DoorSequel> {
        match &self.sequel {
            Sequel::Door(door) => Some(door),
            Sequel::Day(_) => None,
        }
    }

    pub fn is_the_finale(&self) -> bool {
        self.door().is_some_and(|door| door.is_the_finale)
    }

    /// `Greater` if the player has won.
    pub fn against(&self, rival: &Rival) -> Ordering {
        self.count.cmp(&rival.challenge.score)
    }
}
