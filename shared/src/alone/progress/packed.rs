//! Progress as a link, in as few bytes as will do. Fixtures pin them.
//!
//! They are the format's number and then [`Packed`], as bincode lays it out. Like values stand together,
//! since that compresses best. Runs and the trail are left out.

use bincode::config::{Config, standard};
use serde::{Deserialize, Serialize};

use super::days::DayBests;
use super::spans::{Span, spans};
use super::streak::Zones;
use super::{DoorBest, MOST_DAYS, Progress, Tables, is_a_name, raise};
use crate::alone::{Day, Targets};
use crate::link::{self, BadLink};
use crate::sim::Help;

pub(super) const KIND: &str = "progress";
const FORMAT: u8 = 1;
/// More than the fullest tables need.
const MOST_BYTES: usize = 600_000;
const MEDAL_BITS: usize = 2;
const MEDALS_PER_BYTE: usize = 8 / MEDAL_BITS;

/// How many dates after the last span it begins, how many it has, and their value.
type PackedSpan<Value> = (u32, u32, Value);

#[derive(Serialize, Deserialize)]
struct Packed {
    /// Names, with a line break after each.
    doors: String,
    /// The stars and the count at each.
    door_bests: Vec<(u8, u16)>,
    kinds: String,
    solo_bests: Vec<u16>,
    attended: Vec<PackedSpan<(i8, i8)>>,
    days: Vec<PackedSpan<()>>,
    /// Of each of those days, from the lowest bits up.
    medals: Vec<u8>,
    /// For each level of help, from the latest day back to the earliest that has one.
    scores: [Vec<u16>; Help::ALL.len()],
}

fn layout() -> impl Config {
    standard().with_limit::<{ 2 * MOST_BYTES }>()
}

fn pack_dates<Value: PartialEq>(
    dates: impl Iterator<Item = (Day, Value)>,
) -> Vec<PackedSpan<Value>> {
    let mut end = 0;
    let pack = |span: Span<Value>| {
        let gap = span.first.number() - std::mem::replace(&mut end, span.end());
        (gap, span.days, span.value)
    };
    spans(dates).into_iter().map(pack).collect()
}

fn unpack_dates<Value: Copy>(packed: &[PackedSpan<Value>]) -> Option<Vec<(Day, Value)>> {
    let (mut dates, mut end, mut allowance) = (Vec::new(), 0, MOST_DAYS);
    for &(gap, days, value) in packed {
        let span = Span { first: Day::numbered(gap.checked_add(end)?)?, days, value };
        dates.extend(span.dates(&mut allowance)?.map(|day| (day, value)));
        end = span.end();
    }
    Some(dates)
}

fn pack_names<'a>(names: impl Iterator<Item = &'a String>) -> String {
    names.flat_map(|name| [name, "\n"]).collect()
}

fn unpack_names<Value>(names: &str, values: Vec<Value>) -> Option<Vec<(String, Value)>> {
    let is_sound = names.lines().count() == values.len() && names.lines().all(is_a_name);
    is_sound.then(|| names.lines().map(str::to_owned).zip(values).collect())
}

impl Packed {
    fn of(Tables { doors, days, attended, bests, .. }: &Tables) -> Self {
        let mut medals = vec![0; days.len().div_ceil(MEDALS_PER_BYTE)];
        for (index, bests) in days.values().enumerate() {
            medals[index / MEDALS_PER_BYTE] |=
                bests.medals << (index % MEDALS_PER_BYTE * MEDAL_BITS);
        }
        let scores = std::array::from_fn(|help| {
            let scores = days.values().map(|bests| bests.scores[help]);
            let mut scores: Vec<_> = scores.skip_while(|&score| score == 0).collect();
            scores.reverse();
            scores
        });
        Self {
            doors: pack_names(doors.keys()),
            door_bests: doors.values().map(|best| (best.stars, best.count)).collect(),
            kinds: pack_names(bests.keys()),
            solo_bests: bests.values().copied().collect(),
            attended: pack_dates(attended.iter().map(|(&day, it)| (day, (it.west, it.east)))),
            days: pack_dates(days.keys().map(|&day| (day, ()))),
            medals,
            scores,
        }
    }

    fn unpack(self) -> Option<Tables> {
        let mut tables = Tables::default();
        for (name, (stars, count)) in unpack_names(&self.doors, self.door_bests)? {
            let stars = (stars <= Targets::COUNT).then_some(stars)?;
            raise(&mut tables.doors, name, DoorBest { stars, count });
        }
        for (kind, score) in unpack_names(&self.kinds, self.solo_bests)? {
            raise(&mut tables.bests, kind, (score > 0).then_some(score)?);
        }
        for (day, (west, east)) in unpack_dates(&self.attended)? {
            tables.attended.insert(day, Zones { west, east });
        }
        let days = unpack_dates(&self.days)?;
        for (index, &(day, ())) in days.iter().enumerate() {
            let byte = self.medals.get(index / MEDALS_PER_BYTE)?;
            let medals = (byte >> (index % MEDALS_PER_BYTE * MEDAL_BITS)) % (1 << MEDAL_BITS);
            let score = |scores: &Vec<u16>| scores.get(days.len() - 1 - index).map_or(0, |&it| it);
            tables.days.insert(day, DayBests { medals, scores: self.scores.each_ref().map(score) });
        }
        (!tables.is_fuller_than(100)).then_some(tables)
    }
}

impl Tables {
    /// From the `#` on.
    pub(super) fn link(&self) -> String {
        let bytes = bincode::serde::encode_to_vec((FORMAT, Packed::of(self)), layout());
        link::write(KIND, &bytes.expect("a Vec takes any bytes"))
    }
}

impl Progress {
    pub(super) fn from_link(text: &str) -> Result<Self, BadLink> {
        let packed: Packed = link::decode(FORMAT, &link::read(KIND, text, MOST_BYTES)?, layout())?;
        packed.unpack().map(Self::of).ok_or(BadLink::Damaged)
    }
}
