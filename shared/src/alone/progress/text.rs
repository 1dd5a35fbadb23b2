//! Progress as text, which is what a store and a carried file hold. Fixtures pin it.
//!
//! ```text
//! giftfall-progress 1
//! door 3 41 first-snow                  stars, best count, name
//! best 57 90s-3-normal                  score, kind of round
//! day 2027-02-14 2 38 44                medals, best score at each level of help
//! attended 2027-02-01 14 4 4            so many dates from this one, and their zones
//! run 7 2027-02-14 44 1 #day-…          order, date, score, help, link
//! trail 7 2027-02-14                    order, date
//! end
//! ```
//!
//! Each line stands alone and merges into what came before, so damage costs only the lines that it hits.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::days::{DayBests, KeptRun};
use super::spans::{Span, spans};
use super::streak::Zones;
use super::{DoorBest, MOST_DAYS, MOST_LINK_BYTES, Progress, Tables, is_a_name, raise};
use crate::alone::{Challenge, Targets};
use crate::sim::Help;
use crate::user_toml;

const HEADING: &str = "giftfall-progress";
const FORMAT: u32 = 1;
const END: &str = "end";
/// What the lines of a carried file start with.
const CARRIED_LINES: [&str; 5] = ["door", "best", "day", "attended", END];
const MOST_BYTES: usize = user_toml::MAX_BYTES as usize;
const FINGERPRINT_BYTES: usize = 8;

/// All that could be read of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salvage {
    pub progress: Progress,
    /// False if it was cut short, or a line could not be understood.
    pub is_whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewerFormat;

impl fmt::Display for Progress {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        let Tables { doors, days, attended, bests, runs, trail } = &self.tables;
        writeln!(text, "{HEADING} {FORMAT}")?;
        for (name, DoorBest { stars, count }) in doors {
            writeln!(text, "door {stars} {count} {name}")?;
        }
        for (kind, score) in bests {
            writeln!(text, "best {score} {kind}")?;
        }
        for (day, DayBests { medals, scores }) in days {
            write!(text, "day {day} {medals}")?;
            let levels = scores.iter().rposition(|&score| score > 0).map_or(0, |last| last + 1);
            scores[..levels].iter().try_for_each(|score| write!(text, " {score}"))?;
            writeln!(text)?;
        }
        for Span { first, days, value } in spans(attended.iter().map(|(&day, &it)| (day, it))) {
            writeln!(text, "attended {first} {days} {} {}", value.west, value.east)?;
        }
        for ((order, day), KeptRun { score, help, link }) in runs {
            writeln!(text, "run {order} {day} {score} {} {link}", help.0 as u8)?;
        }
        for (order, day) in trail {
            writeln!(text, "trail {order} {day}")?;
        }
        writeln!(text, "{END}")
    }
}

/// A name for these bytes, which is the same on every platform and in every version.
pub fn fingerprint(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..FINGERPRINT_BYTES])
}

impl Progress {
    /// Reads what [`ToString::to_string`] wrote, or what is left of it.
    pub fn from_text(text: &str) -> Result<Salvage, NewerFormat> {
        let mut reader = Reader { tables: Tables::default(), dates_left: MOST_DAYS };
        let (mut has_begun, mut has_ended, mut is_sound) = (false, false, text.len() <= MOST_BYTES);
        for (line, is_complete) in lines(bounded(text)) {
            has_ended = line == END;
            match format_in(line) {
                Some(FORMAT) => has_begun = true,
                Some(format) if format > FORMAT => return Err(NewerFormat),
                // Half a name or a number would pass for another.
                _ => is_sound &= has_ended || (is_complete && reader.read(Fields(line)).is_some()),
            }
        }
        let is_whole = has_begun && has_ended && is_sound && !reader.tables.is_fuller_than(100);
        Ok(Salvage { progress: Self::of(reader.tables), is_whole })
    }
}

/// A carried file's text, out of the words around it and with its own line breaks again. A field for
/// one line drops those, and mail adds others.
pub(super) fn find_in(text: &str) -> Option<String> {
    let text = bounded(text);
    let start = text.match_indices(HEADING).map(|(start, _)| start).find(|&start| {
        let rest = &text[start + HEADING.len()..];
        rest.starts_with(char::is_whitespace) && rest.trim_start().starts_with(char::is_numeric)
    })?;
    let mut found = String::new();
    for word in text[start..].split_whitespace().filter(|word| !word.starts_with('>')) {
        found.extend([if CARRIED_LINES.contains(&word) { "\n" } else { " " }, word]);
        if word == END {
            break;
        }
    }
    Some(found)
}

fn bounded(text: &str) -> &str {
    &text[..text.floor_char_boundary(MOST_BYTES)]
}

/// Each with whether a line break ends it.
fn lines(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let lines = text.trim_start_matches('\u{feff}').split_inclusive(['\n', '\r']);
    let lines = lines.map(|line| (line.trim(), line.ends_with(['\n', '\r'])));
    lines.filter(|(line, _)| !line.is_empty())
}

fn format_in(line: &str) -> Option<u32> {
    line.strip_prefix(HEADING)?.trim().parse().ok()
}

/// What is left of a line.
struct Fields<'a>(&'a str);

impl Fields<'_> {
    fn take<T: FromStr>(&mut self) -> Option<T> {
        let (field, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest.trim_start();
        field.parse().ok()
    }

    fn take_stars_or_medals(&mut self) -> Option<u8> {
        self.take().filter(|&count| count <= Targets::COUNT)
    }

    fn name(self) -> Option<String> {
        is_a_name(self.0).then(|| self.0.to_owned())
    }

    fn end(self) -> Option<()> {
        self.0.is_empty().then_some(())
    }
}

struct Reader {
    tables: Tables,
    /// A short line can stand for many dates, so they are rationed.
    dates_left: usize,
}

impl Reader {
    /// `None` if the line makes no sense, and then nothing is taken from it.
    fn read(&mut self, mut line: Fields) -> Option<()> {
        let tables = &mut self.tables;
        match line.take::<String>()?.as_str() {
            "door" => {
                let best = DoorBest { stars: line.take_stars_or_medals()?, count: line.take()? };
                raise(&mut tables.doors, line.name()?, best);
            }
            "best" => {
                let score = line.take().filter(|&score: &u16| score > 0)?;
                raise(&mut tables.bests, line.name()?, score);
            }
            "day" => {
                let day = line.take()?;
                let mut bests = DayBests { medals: line.take_stars_or_medals()?, scores: [0; _] };
                for score in &mut bests.scores {
                    *score = if line.0.is_empty() { 0 } else { line.take()? };
                }
                line.end()?;
                raise(&mut tables.days, day, bests);
            }
            "attended" => {
                let (first, days) = (line.take()?, line.take()?);
                let value = Zones { west: line.take()?, east: line.take()? };
                line.end()?;
                for day in (Span { first, days, value }).dates(&mut self.dates_left)? {
                    raise(&mut tables.attended, day, value);
                }
            }
            "run" => {
                let (place, score) = ((line.take()?, line.take()?), line.take()?);
                let help = Reverse(*Help::ALL.get(line.take::<usize>()?)?);
                let is_a_link =
                    |link: &String| link.len() <= MOST_LINK_BYTES && Challenge::is_linked_in(link);
                let link = line.take().filter(is_a_link)?;
                line.end()?;
                raise(&mut tables.runs, place, KeptRun { score, help, link });
            }
            "trail" => {
                let place = (line.take()?, line.take()?);
                line.end()?;
                tables.trail.insert(place);
            }
            _ => return None,
        }
        Some(())
    }
}
