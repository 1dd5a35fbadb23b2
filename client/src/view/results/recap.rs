//! Everyone's round in figures: a table of how each score came about.

use giftfall_shared::protocol::{ScoreBreakdown, Standing};
use giftfall_shared::sim::Help;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::Element;
use crate::view::modes::Side;
use crate::view::{Moment, Naming, Note};
use crate::words::{self, tr};

/// These are all multiples of the text's size.
const ROW_PITCH: f32 = 1.32;
/// Between two columns, and how much of that a long name may take.
const GAP: f32 = 0.55;
const SPARE_GAP: f32 = 0.25;
/// A column that the score does not come of gives way to a name of up to this width.
const WIDEST_NAME: f32 = 13.0;

/// A score is a finalist's head start, what was caught and its bonus, less what was spilled and what never left the sack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sum {
    head_start: u16,
    bonus: u16,
    spilled: u16,
    in_sack: u16,
}

impl Sum {
    /// An old replay has no breakdown, and then only the balance is known.
    fn of(standing: &Standing, breakdown: Option<&ScoreBreakdown>, loses_the_sack: bool) -> Self {
        let (bonus, spilled) =
            breakdown.map_or((0, 0), |breakdown| (breakdown.extra, breakdown.spilled));
        let head_start = breakdown.map_or(0, |breakdown| breakdown.head_start);
        let gained = standing.card.catches.saturating_add(bonus).saturating_add(head_start);
        let kept = standing.score.saturating_add(spilled);
        let (bonus, lost) =
            (bonus.saturating_add(kept.saturating_sub(gained)), gained.saturating_sub(kept));
        match loses_the_sack {
            true => Self { head_start, bonus, spilled, in_sack: lost },
            false => Self { head_start, bonus, spilled: spilled.saturating_add(lost), in_sack: 0 },
        }
    }
}

#[derive(Clone, Debug)]
struct Row {
    standing: Standing,
    sum: Sum,
    note: Option<Note>,
    help: Help,
    side: Option<Side>,
    /// They play at this machine.
    is_own: bool,
}

impl Row {
    fn naming(&self) -> Naming<'_> {
        Naming { note: self.note, ..Naming::of(&self.standing.seat) }
    }
}

/// Which of its columns a table is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    All,
    /// Those that the score comes of, and as many others as leave room for the names.
    AsFit,
    OfTheScore,
    Others,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    HeadStart,
    Caught,
    Bonus,
    Spilled,
    InSack,
    Score,
    Hits,
    Steals,
    Streak,
    Wins,
}

impl Column {
    const SUM: [Self; 6] =
        [Self::HeadStart, Self::Caught, Self::Bonus, Self::Spilled, Self::InSack, Self::Score];
    const OTHERS: [Self; 4] = [Self::Hits, Self::Steals, Self::Streak, Self::Wins];

    fn heading(self) -> String {
        match self {
            Self::HeadStart => tr!("recap-head-start"),
            Self::Caught => tr!("recap-caught"),
            Self::Bonus => tr!("recap-bonus"),
            Self::Spilled => tr!("recap-spilled"),
            Self::InSack => tr!("recap-in-sack"),
            Self::Score => tr!("recap-score"),
            Self::Hits => tr!("recap-hits"),
            Self::Steals => tr!("recap-steals"),
            Self::Streak => tr!("recap-streak"),
            Self::Wins => tr!("recap-wins"),
        }
    }

    fn colour(self) -> Rgb {
        match self {
            Self::Caught => palette::SNOW,
            Self::HeadStart | Self::Bonus => palette::MINT,
            Self::Spilled | Self::InSack => palette::BLUSH,
            Self::Score => palette::GOLD,
            Self::Hits | Self::Steals | Self::Streak | Self::Wins => palette::FROST,
        }
    }

    /// A gain or a loss of nothing is left blank.
    fn cell(self, Row { standing, sum, .. }: &Row) -> String {
        let (sign, figure) = match self {
            Self::HeadStart => ("+", sum.head_start),
            Self::Caught => ("", standing.card.catches),
            Self::Bonus => ("+", sum.bonus),
            Self::Spilled => ("−", sum.spilled),
            Self::InSack => ("−", sum.in_sack),
            Self::Score => ("", standing.score),
            Self::Hits => ("", standing.card.hits_dealt),
            Self::Steals => ("", standing.card.steals),
            Self::Streak => ("", standing.card.best_streak),
            Self::Wins => ("", standing.seat.wins),
        };
        if figure > 0 || sign.is_empty() { format!("{sign}{figure}") } else { String::new() }
    }
}

#[derive(Clone, Debug)]
pub struct Recap {
    /// Best first.
    rows: Vec<Row>,
    loses_the_sack: bool,
    /// Where it does not, a score is no sum of catches, which are then one figure among the others.
    counts_gifts: bool,
    legend: String,
}

impl Recap {
    /// `moment` must be after the buzzer, when the room has its standings.
    pub fn of(moment: &Moment) -> Self {
        let loses_the_sack = moment.mode().loses_the_sack();
        let row = |standing: &Standing| {
            let player = standing.seat.player;
            let mut breakdowns = moment.cup().into_iter().flat_map(|cup| &cup.breakdowns);
            let breakdown = breakdowns.find(|breakdown| breakdown.player == player);
            Row {
                standing: standing.clone(),
                sum: Sum::of(standing, breakdown, loses_the_sack),
                note: Note::after_playing(&standing.seat, moment.info),
                help: moment.confirmed.player(player).map_or(Help::None, |player| player.help),
                side: moment.mode().side(moment, player),
                is_own: moment.own.contains(&player),
            }
        };
        let scoring = moment.mode().scoring();
        let counts_gifts = scoring.is_none();
        let legend = scoring.unwrap_or_else(|| {
            if loses_the_sack { tr!("recap-legend-with-sack") } else { tr!("recap-legend") }
        });
        let rows = moment.info.standings.iter().map(row).collect();
        Self { rows, loses_the_sack, counts_gifts, legend }
    }

    pub fn legend(&self) -> &str {
        &self.legend
    }

    /// How high the table is with text of this size.
    pub fn height(&self, size: f32) -> f32 {
        (self.rows.len() + 1) as f32 * ROW_PITCH * size
    }

    fn sum_columns(&self) -> impl Iterator<Item = Column> {
        Column::SUM.into_iter().filter(|column| match column {
            Column::HeadStart => self.rows.iter().any(|row| row.sum.head_start > 0),
            Column::InSack => self.loses_the_sack,
            Column::Score => true,
            _ => self.counts_gifts,
        })
    }

    fn other_columns(&self) -> impl Iterator<Item = Column> {
        (!self.counts_gifts).then_some(Column::Caught).into_iter().chain(Column::OTHERS)
    }

    /// The table with every column, even those that there is no room to draw.
    pub fn describe(&self) -> Element {
        let columns = || self.sum_columns().chain(self.other_columns());
        let row = |row: &Row| {
            let Standing { place, seat, .. } = &row.standing;
            let name = row.naming().whole_with(row.help);
            let name = match row.side {
                Some(side) => tr!("name-with-side", name, side = side.title()),
                None => name,
            };
            let figures = columns().map(|column| column.cell(row));
            Element::row(
                ("row", seat.player),
                [words::place(*place), name].into_iter().chain(figures),
            )
        };
        let headings = [tr!("table-place"), tr!("table-player")];
        let headings = headings.into_iter().chain(columns().map(Column::heading));
        Element::table("recap", tr!("recap-label"), headings, self.rows.iter().map(row))
    }

    /// Each column with its own width, and what they leave of `width` for the names.
    fn fit(
        &self,
        canvas: &mut Canvas,
        which: Columns,
        width: f32,
        [size, small]: [f32; 2],
    ) -> (Vec<(Column, f32)>, f32) {
        let wanted = self.rows.iter().map(|row| {
            let badge = if row.side.is_some() { size * 1.3 } else { 0.0 };
            badge + row.naming().width_with(row.help, canvas, size)
        });
        let wanted = wanted.fold(0.0, f32::max).min(WIDEST_NAME * size);
        let mut measure = |column: Column| {
            (column, canvas.text_width(&column.heading(), small).max(size * 1.9) + size * GAP)
        };
        let mut columns: Vec<_> =
            self.sum_columns().filter(|_| which != Columns::Others).map(&mut measure).collect();
        let mut name_width = width - columns.iter().map(|(_, width)| width).sum::<f32>();
        for (column, width) in self.other_columns().map(measure) {
            let is_too_wide = name_width - width < wanted;
            if which == Columns::OfTheScore || (which == Columns::AsFit && is_too_wide) {
                break;
            }
            name_width -= width;
            columns.push((column, width));
        }
        let squeeze = ((wanted - name_width) / columns.len() as f32).clamp(0.0, size * SPARE_GAP);
        columns.iter_mut().for_each(|(_, width)| *width -= squeeze);
        let name_width = name_width + squeeze * columns.len() as f32;
        (columns, name_width)
    }

    /// It starts at the top of `area`, and is as high as [`Self::height`] says.
    pub fn draw_table(&self, canvas: &mut Canvas, area: Rect, size: f32, which: Columns) {
        let (size, small) = (canvas.legible(size), canvas.legible(size * 0.75));
        let (columns, name_width) = self.fit(canvas, which, area.w, [size, small]);
        let y_of = |line: usize| area.y + (line as f32 + 0.5) * ROW_PITCH * size;
        for (line, row) in (1..).zip(&self.rows) {
            let mut left = vec2(area.x, y_of(line));
            if row.is_own {
                let band =
                    Rect::new(left.x - 6.0, left.y - size * 0.64, area.w + 12.0, size * 1.28);
                canvas.fill_box(band, 10.0, palette::DUSK);
            }
            if let Some(Side { badge, .. }) = row.side {
                let at = left + Vec2::X * size * 0.5;
                canvas.stamp(badge, at, size * 1.1 / badge.size.y, Rgb::WHITE);
                left.x += size * 1.3;
            }
            row.naming().draw_with(row.help, canvas, left, size, area.x + name_width - left.x);
        }
        let mut left = area.x + name_width;
        for (column, width) in columns {
            let at = |line| vec2(left + width / 2.0, y_of(line));
            canvas.text(&column.heading(), at(0), TextStyle::new(small, palette::FROST));
            for (line, row) in (1..).zip(&self.rows) {
                canvas.text(&column.cell(row), at(line), TextStyle::new(size, column.colour()));
            }
            left += width;
        }
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::{Look, Scorecard, SeatInfo};
    use giftfall_shared::sim::{Mode, PlayerId};

    use super::*;
    use crate::view::modes;

    #[test]
    fn the_sum_comes_to_the_score_with_or_without_a_breakdown() {
        let (player, name, look) = (PlayerId(1), String::new(), Look::default());
        let seat = SeatInfo {
            player,
            member: None,
            name,
            look,
            colour: 0,
            bot: false,
            ready: true,
            connected: true,
            wins: 0,
        };
        let card = Scorecard { catches: 54, ..Scorecard::default() };
        let (standing, breakdown) = (
            Standing { place: 3, score: 51, seat, card },
            ScoreBreakdown { player, extra: 6, spilled: 4, head_start: 2 },
        );
        let sum = |breakdown, mode| Sum::of(&standing, breakdown, modes::of(mode).loses_the_sack());
        assert_eq!(
            sum(Some(&breakdown), Mode::Delivery),
            Sum { head_start: 2, bonus: 6, spilled: 4, in_sack: 7 }
        );
        assert_eq!(
            sum(None, Mode::Classic),
            Sum { head_start: 0, bonus: 0, spilled: 3, in_sack: 0 }
        );
    }
}
