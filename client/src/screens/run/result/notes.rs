//! The result's few words: who won a race, the best, what the next prize takes, the streak and the help.

use std::cmp::Ordering;

use giftfall_shared::sim::Help;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::ResultPage;
use crate::art::{Picture, Rgb, picture};
use crate::paint::{TextStyle, palette};
use crate::screens::run::outcome::{Outcome, Sequel};
use crate::screens::run::rival::Rival;
use crate::ui::{Element, TextLook, below, cells, split, top};
use crate::view::Prize;
use crate::viewport::Shape;
use crate::words::tr;

const ROW: f32 = 32.0;
const RACE_ROW: f32 = 42.0;
const SIZE: f32 = 22.0;
const SIGN_SIDE: f32 = 28.0;

struct Note {
    id: &'static str,
    words: String,
    colour: Rgb,
    sign: Option<&'static Picture>,
}

pub struct Notes<'a> {
    /// How it went, and against whom.
    race: Option<(String, &'a Rival)>,
    notes: Vec<Note>,
    is_upright: bool,
}

fn verdict(outcome: &Outcome, friend: &Rival) -> String {
    let gap = outcome.count.abs_diff(friend.challenge.score);
    match outcome.against(friend) {
        Ordering::Greater => tr!("run-race-won", gap),
        Ordering::Equal => tr!("run-race-drawn"),
        Ordering::Less => tr!("run-race-lost", gap),
    }
}

pub fn of<'a>(page: &ResultPage<'a>) -> Notes<'a> {
    let (outcome, objective, context) = (&page.ending.outcome, page.course.objective, page.context);
    let note = |id, words, sign| Note { id, words, colour: palette::SNOW, sign };
    let best = outcome.best_before.map(|(best, help)| match help {
        _ if outcome.count > best => {
            Note { colour: palette::GOLD, ..note("best", tr!("run-new-best"), None) }
        }
        Help::None => note("best", tr!("run-best", best), None),
        _ => note("best", tr!("run-best-with-help", best), None),
    });
    let next = objective.targets.next_after(outcome.count).map(|target| {
        let more = target - outcome.count;
        let words = match objective.prize {
            Prize::Stars => tr!("run-to-the-next-star", more),
            Prize::Medals => tr!("run-to-the-next-medal", more, medals = outcome.earned),
        };
        note("next-prize", words, None)
    });
    let further = match &outcome.sequel {
        Sequel::Door(door) => door.shut.filter(|_| outcome.earned > 0).map(|shut| {
            let more = shut.stars_needed().saturating_sub(context.progress.stars());
            let words = tr!("run-to-the-next-door", more, door = shut.number);
            note("shut", words, Some(picture!("progress/lock")))
        }),
        Sequel::Day(_) => Some(context.streak().current)
            .filter(|&days| days > 0)
            .map(|days| note("streak", tr!("run-streak", days), Some(picture!("progress/streak")))),
    };
    let help = (outcome.help != Help::None).then(|| {
        let words = tr!("run-with-help", has_more = outcome.help > Help::WiderRing);
        note("help", words, Some(picture!("gear/helping-hand")))
    });
    Notes {
        race: page.course.friend().map(|friend| (verdict(outcome, friend), friend)),
        notes: [best, next, further, help].into_iter().flatten().collect(),
        is_upright: context.layout().shape == Shape::Upright,
    }
}

impl Notes<'_> {
    fn columns(&self) -> usize {
        if self.is_upright { 1 } else { self.notes.len().clamp(1, 2) }
    }

    fn rows(&self) -> usize {
        self.notes.len().div_ceil(self.columns())
    }

    fn race_height(&self) -> f32 {
        let rows = if self.is_upright { 2.0 } else { 1.0 };
        self.race.as_ref().map_or(0.0, |_| rows * RACE_ROW)
    }

    pub fn height(&self) -> f32 {
        self.race_height() + ROW * self.rows() as f32 + 10.0
    }

    /// From the top of `area`.
    pub fn describe(self, area: Rect) -> Element {
        let grid = top(below(area, self.race_height()), ROW * self.rows() as f32);
        let places = cells(grid, self.columns(), self.rows(), 0.0);
        let rows = top(area, self.race_height());
        let [own, theirs] = match self.is_upright {
            true => [top(rows, RACE_ROW), below(rows, RACE_ROW)],
            false => split(rows, [2.0, 3.0]),
        };
        let race = self.race.as_ref().map(|(verdict, friend)| {
            let look = TextLook::centred(30.0, palette::GOLD);
            [Element::status("verdict", verdict).set_in(own, look), friend.describe(theirs)]
        });
        let notes = self.notes.into_iter().zip(places).map(|(note, area)| note.describe(area));
        Element::group("notes", race.into_iter().flatten()).with(notes)
    }
}

impl Note {
    fn describe(self, area: Rect) -> Element {
        let Self { id, words, colour, sign } = self;
        Element::text(id, words).painted(area, move |canvas, note| {
            let indent = sign.map_or(0.0, |_| SIGN_SIDE + 6.0);
            let width = canvas.text_width(&note.label, SIZE).min(area.w - indent - 8.0);
            let left = vec2(area.center().x - (width + indent) / 2.0, area.center().y);
            if let Some(sign) = sign {
                canvas.stamp(
                    sign,
                    left + Vec2::X * SIGN_SIDE / 2.0,
                    SIGN_SIDE / sign.size.x,
                    Rgb::WHITE,
                );
            }
            canvas.text(
                &note.label,
                left + Vec2::X * indent,
                TextStyle::left(SIZE, colour).within(width + 1.0),
            );
        })
    }
}
