//! Where a run had got to, as a line of text, so that a reload or a crash returns to it.
//!
//! It is the outing, the help, the date on which the run began, how many ticks it has had, and its
//! tape. Playing that tape again is the run, and that of a finished run leads to its result again, which
//! changes nothing that was noted. One that cannot be read is no bookmark.

use data_encoding::BASE64URL_NOPAD;
use giftfall_shared::alone::{Challenge, Door, LocalDate, Tape};
use giftfall_shared::sim::{Help, TICKS_PER_SECOND};

use super::attempt::Attempt;
use super::outing::{Course, Outing, Setting};
use crate::screens::Context;

#[derive(Debug)]
pub struct Bookmark {
    pub(super) outing: Outing,
    pub(super) help: Help,
    pub(super) begun: LocalDate,
    pub(super) ticks: u32,
    pub(super) tape: Tape,
}

/// Keeps a course's bookmark up to date.
pub(super) struct Bookmarker {
    /// The first word of each. Making a link is too slow to do every time.
    course_name: String,
    /// Of the run, when the last was written.
    second: Option<u32>,
}

fn second_of(attempt: &Attempt) -> Option<u32> {
    Some(attempt.run.ticks_played() / TICKS_PER_SECOND)
}

impl Bookmarker {
    pub fn new(course: &Course) -> Self {
        let course_name = match (&course.setting, course.friend()) {
            (_, Some(friend)) => friend.challenge.link(),
            (Setting::Day(day), _) => day.to_string(),
            (Setting::Door(door, _), _) => door.name.to_owned(),
        };
        Self { course_name, second: None }
    }

    /// Writes one in each second of play.
    pub fn keep_up(&mut self, attempt: &Attempt, context: &Context) {
        if self.second != second_of(attempt) {
            self.write(attempt, context);
        }
    }

    pub fn write(&mut self, attempt: &Attempt, context: &Context) {
        let Attempt { run, begun: LocalDate { day, offset_quarter_hours }, .. } = attempt;
        let (name, help, ticks) = (&self.course_name, run.help() as u8, run.ticks_played());
        let tape = BASE64URL_NOPAD.encode(&run.tape().0);
        let line = format!("{name} {help} {day} {offset_quarter_hours} {ticks} {tape}");
        context.platform.storage.bookmark.set(Some(&line));
        self.second = second_of(attempt);
    }
}

impl Bookmark {
    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let name = words.next()?;
        let outing = match (Door::named(name), name.parse()) {
            (Some(door), _) => Outing::Door(door),
            (_, Ok(day)) => Outing::Day(day),
            _ => Outing::Race(Box::new(Challenge::from_link(name).ok()?)),
        };
        let help = *Help::ALL.get(words.next()?.parse::<usize>().ok()?)?;
        let (day, offset_quarter_hours) =
            (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let ticks = words.next()?.parse().ok()?;
        let tape = Tape(BASE64URL_NOPAD.decode(words.next()?.as_bytes()).ok()?);
        Some(Self { outing, help, begun: LocalDate { day, offset_quarter_hours }, ticks, tape })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_bookmark_is_none() {
        assert_eq!(Bookmark::read("first-snow 1 2027-02-14 4 90 PP8").unwrap().tape.0, [60, 255]);
        let tapes = ["P", "Pé", "P!8"].map(|tape| format!("first-snow 1 2027-02-14 4 90 {tape}"));
        let others = ["", "attic 1 2027-02-14 4 90 ", "first-snow 9 2027-02-14 4 90 ", "#day-eN 0"];
        for line in tapes.iter().map(String::as_str).chain(others) {
            assert!(Bookmark::read(line).is_none(), "{line}");
        }
    }
}
