//! The three sections of the records, and how each door, day and solo best reads.

use std::ops::Range;

use giftfall_shared::alone::{Day, DayRecord, Door, Progress, Targets, doors};
use giftfall_shared::sim::{Help, Mode, catalogue};
use macroquad::math::Rect;

use super::draw_sign;
use crate::art::{Picture, door_picture, picture};
use crate::paint::{Canvas, palette};
use crate::screens::Context;
use crate::screens::round_kind::{Game, RoundKind};
use crate::ui::{Element, TextLook, WELL, below, inset, top};
use crate::view::{Prize, arena_title, modes};
use crate::words::{self, tr};

const STAR_SIDE: f32 = 26.0;
const BEST_WIDTH: f32 = 52.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Doors,
    Days,
    Solo,
}

#[derive(Clone)]
pub struct Line {
    picture: &'static Picture,
    title: String,
    /// In a smaller line below the title.
    detail: String,
    stars: Option<u8>,
    /// What its stars or its medal say, for a screen reader.
    award: Option<String>,
    best: String,
}

pub fn medal_picture(medals: u8) -> &'static Picture {
    Prize::Medals.picture(medals.saturating_sub(1), medals > 0)
}

/// Those that have not been played keep their secrets.
fn played_doors(progress: &Progress) -> impl Iterator<Item = (Door, u16)> {
    doors().iter().filter_map(|&door| Some((door, progress.best_at(door)?)))
}

impl Section {
    pub const ALL: [Self; 3] = [Self::Doors, Self::Days, Self::Solo];

    pub fn count(self, progress: &Progress) -> usize {
        match self {
            Self::Doors => played_doors(progress).count(),
            Self::Days => progress.days().len(),
            Self::Solo => progress.solo_bests().len(),
        }
    }

    /// For its tile: a caption, a figure and a picture.
    pub fn headline(self, context: &Context) -> (String, String, &'static Picture) {
        let progress = &context.progress;
        match self {
            Self::Doors => {
                let (stars, most) = (progress.stars(), doors().len() * usize::from(Targets::COUNT));
                let figure = tr!("records-stars-figure", stars, most);
                (tr!("records-stars"), figure, picture!("progress/star"))
            }
            Self::Days => {
                let figure = tr!("records-streak-figure", days = context.streak().current);
                (tr!("records-streak"), figure, picture!("progress/streak"))
            }
            Self::Solo => {
                (tr!("records-solo"), self.count(progress).to_string(), picture!("gear/trophy"))
            }
        }
    }

    pub fn summary(self, context: &Context) -> String {
        match self {
            Self::Doors => {
                let (played, doors) = (self.count(&context.progress), doors().len());
                tr!("records-doors-summary", played, doors)
            }
            Self::Days => tr!("records-days-summary", days = context.streak().longest),
            Self::Solo => tr!("records-solo-summary"),
        }
    }

    /// For when it has no lines.
    pub fn stand_in(self) -> String {
        match self {
            Self::Doors => tr!("records-no-doors"),
            Self::Days => tr!("records-no-days"),
            Self::Solo => tr!("records-no-solo"),
        }
    }

    /// Its label, and the headings over the cells that its lines have.
    pub fn table(self) -> (String, Vec<String>) {
        let (label, columns) = match self {
            Self::Doors => {
                (tr!("records-doors"), vec![tr!("records-column-door"), tr!("records-stars")])
            }
            Self::Days => (
                tr!("records-days"),
                vec![
                    tr!("records-column-day"),
                    tr!("records-column-help"),
                    tr!("records-column-medal"),
                ],
            ),
            Self::Solo => {
                (tr!("records-solo"), vec![tr!("records-column-game"), tr!("records-column-rules")])
            }
        };
        (label, [columns, vec![tr!("records-column-best")]].concat())
    }

    pub fn lines(self, shown: Range<usize>, context: &Context) -> Vec<Line> {
        let (progress, skipped, count) = (&context.progress, shown.start, shown.len());
        match self {
            Self::Doors => (played_doors(progress).skip(skipped).take(count))
                .map(|(door, best)| Line::of_door(door, progress.stars_of(door), best))
                .collect(),
            Self::Days => (progress.days().rev().skip(skipped).take(count))
                .map(|(day, record)| Line::of_day(day, record, context.today()))
                .collect(),
            Self::Solo => {
                context.platform.storage.arenas.refresh();
                let bests =
                    progress.solo_bests().map(|(key, best)| (RoundKind::of_key(key), key, best));
                let mut bests = Vec::from_iter(bests);
                tiny_sort::stable::sort_by_key(&mut bests, |(kind, ..)| {
                    kind.map(|kind| (kind.game.map(|game| (game.mode, game.arena)), kind.seconds))
                });
                (bests.into_iter().skip(skipped).take(count))
                    .map(|(kind, key, best)| Line::of_solo(kind, key, best, context))
                    .collect()
            }
        }
    }
}

fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let parts = parts.into_iter().flatten();
    parts.reduce(|others, next| tr!("records-parts", others, next)).unwrap_or_default()
}

fn with_help(help: Help) -> Option<String> {
    (help != Help::None).then(|| tr!("records-help", level = help as u8))
}

/// One that is no longer kept has only its id left.
fn title_of_arena(name: &str, context: &Context) -> String {
    let kept = context.platform.storage.arenas.list();
    let mut kept = kept.iter().filter_map(|stored| stored.arena.as_deref().ok());
    let arena = catalogue().arena(name).or_else(|| kept.find(|arena| arena.name == name));
    arena.map_or_else(|| tr!("records-unknown-arena"), arena_title)
}

impl Line {
    fn of_door(door: Door, stars: u8, best: u16) -> Self {
        Self {
            picture: door_picture(door.name),
            title: tr!("records-door", number = door.number, title = words::door(door).title),
            detail: String::new(),
            stars: Some(stars),
            award: Some(Prize::Stars.in_words(stars)),
            best: best.to_string(),
        }
    }

    fn of_day(day: Day, record: DayRecord, today: Day) -> Self {
        let (date, (year, ..)) = (words::date_with_weekday(day), day.parts());
        let with_less = record
            .with_less_help
            .map(|(best, help)| tr!("records-with-less-help", best, level = help as u8));
        let has_only_its_medal = record.best == 0 && record.medals > 0;
        Self {
            picture: medal_picture(record.medals),
            title: match year == today.parts().0 {
                true => date,
                false => tr!("date-with-year", date, year = year.to_string()),
            },
            detail: dotted([with_help(record.help), with_less]),
            stars: None,
            award: Some(Prize::Medals.in_words(record.medals)),
            best: if has_only_its_medal { String::new() } else { record.best.to_string() },
        }
    }

    /// A key that this version cannot read stands for itself.
    fn of_solo(kind: Option<RoundKind>, key: &str, best: u16, context: &Context) -> Self {
        let mode = kind.and_then(|kind| {
            Mode::ALL.into_iter().find(|&mode| match kind.game {
                Some(game) => mode.name() == game.mode,
                None => !modes::of(mode).has_options(),
            })
        });
        let (picture, title, detail) = match kind.zip(mode) {
            None => (picture!("cards/unknown"), key.to_owned(), String::new()),
            Some((kind, mode)) => {
                let arena = kind.game.map(|game| title_of_arena(game.arena, context));
                let twist = kind.game.and_then(|game| game.twist).map(|it| words::twist(it).title);
                let title = dotted([Some(words::mode(mode).title), arena, twist]);
                (modes::of(mode).picture(), title, rules_of(kind))
            }
        };
        Self { picture, title, detail, stars: None, award: None, best: best.to_string() }
    }

    pub fn describe(&self, index: usize, area: Rect) -> Element {
        let Self { title, detail, stars, award, best, .. } = self.clone();
        let cells = [Some(title), stars.is_none().then_some(detail), award, Some(best)];
        let line = self.clone();
        Element::row(("line", index), cells.into_iter().flatten())
            .painted(area, move |canvas, _| line.draw(canvas, area))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill_box(area, 12.0, WELL);
        draw_sign(canvas, self.picture, inset(Rect { w: area.h, ..area }, 4.0));
        let best = Rect { x: area.right() - BEST_WIDTH - 10.0, w: BEST_WIDTH, ..area };
        TextLook::right(26.0, palette::GOLD).draw(canvas, &self.best, best);
        let mut end = best.x;
        if let Some(stars) = self.stars {
            end -= STAR_SIDE * f32::from(Targets::COUNT);
            for star in 0..Targets::COUNT {
                let x = end + STAR_SIDE * f32::from(star);
                draw_sign(
                    canvas,
                    Prize::Stars.picture(star, star < stars),
                    Rect { x, w: STAR_SIDE, ..area },
                );
            }
        }
        let words = Rect { x: area.x + area.h + 4.0, w: end - area.x - area.h - 10.0, ..area };
        let title = TextLook::left(22.0, palette::SNOW).shortened_below(canvas.legible(16.0));
        if self.detail.is_empty() {
            return title.draw(canvas, &self.title, words);
        }
        title.draw(canvas, &self.title, top(words, area.h * 0.6));
        let detail = TextLook::left(area.h * 0.31 + 2.0, palette::FROST)
            .shortened_below(canvas.legible(15.0));
        detail.draw(canvas, &self.detail, below(words, area.h * 0.52));
    }
}

fn rules_of(RoundKind { seconds, bots, game, help }: RoundKind) -> String {
    let rivals = match bots {
        Some((bots, strength)) => tr!("records-bots", bots, strength = words::strength(strength)),
        None => tr!("records-no-bots"),
    };
    let (difficulty, is_even) =
        game.map_or((None, false), |Game { difficulty, is_even, .. }| (difficulty, is_even));
    dotted([
        Some(tr!("records-seconds", seconds)),
        Some(rivals),
        difficulty.map(words::difficulty),
        with_help(help),
        is_even.then(|| tr!("records-even")),
    ])
}
