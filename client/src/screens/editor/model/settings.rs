//! The few settings of a piece and of the whole arena, and the values that each steps through.

use giftfall_shared::sim::{
    ArenaDocument, ChimneyEntry, ChuteEntry, Lift, PlatformEntry, TICKS_PER_SECOND, Theme, Thirds,
    Wind, WindEntry, limits,
};

use super::{Piece, PieceKind, ROWS};
use crate::ui::cycle;

const DURATIONS_MS: [i32; 20] = [
    1000, 1500, 2000, 2500, 3000, 3500, 4000, 5000, 6000, 7000, 8000, 9000, 10_000, 12_000, 15_000,
    18_000, 20_000, 24_000, 30_000, 60_000,
];
/// A head start is one of these twelfths of a turn, so that two, three or four can take turns.
const HEAD_STARTS: [i32; 6] = [0, 3, 4, 6, 8, 9];
/// In the order in which they are offered.
const THIRDS: [u8; 7] = [0b111, 0b001, 0b011, 0b010, 0b110, 0b100, 0b101];
const SIZE_STEP: usize = 100;
const BELT_STEP: usize = 30;
const WIND_STEP: usize = 50;
const USUAL_WIND: WindEntry = WindEntry { speed: 0, lasts_ms: 2000, every_ms: 7000 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceSetting {
    Speed,
    Direction,
    Throw,
    /// How long a lift takes one way, or how often a chimney or a chute goes off.
    Period,
    HeadStart,
    Gifts,
    Thirds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArenaSetting {
    Theme,
    Width,
    Height,
    WindSpeed,
    GustLength,
    GustPeriod,
}

/// Of a piece that comes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// As [`PieceSetting::Period`] has it.
    pub period_ms: u16,
    pub head_start_ms: u16,
    turn_ms: i32,
}

impl Timing {
    /// Its head start, to the nearest twelfth of a turn.
    pub(super) fn twelfths(self) -> i32 {
        (12 * i32::from(self.head_start_ms) + self.turn_ms / 2) / self.turn_ms
    }

    fn head_start_of(self, twelfths: i32) -> u16 {
        u16::try_from(self.turn_ms * (twelfths % 12) / 12).unwrap_or(u16::MAX)
    }

    /// The head start of one that is so many twelfths of a turn further on.
    pub(super) fn lagged(self, twelfths: i32) -> u16 {
        self.head_start_of(self.twelfths() + twelfths)
    }
}

/// The next of `choices` above or below `value`, or else `value`. They are in rising order.
fn step<T>(value: T, choices: impl IntoIterator<Item = i32>, way: i32) -> T
where
    T: Copy + Into<i32> + TryFrom<i32>,
{
    let mut beyond = choices.into_iter().filter(|choice| (choice - value.into()).signum() == way);
    let next = if way > 0 { beyond.next() } else { beyond.last() };
    next.and_then(|next| next.try_into().ok()).unwrap_or(value)
}

fn durations(least_ms: i32, most_ms: i32) -> impl Iterator<Item = i32> {
    DURATIONS_MS.into_iter().filter(move |duration| (least_ms..=most_ms).contains(duration))
}

fn milliseconds(ticks: u32) -> i32 {
    (ticks * 1000 / TICKS_PER_SECOND) as i32
}

impl Piece {
    pub fn settings(self) -> &'static [PieceSetting] {
        use PieceSetting::*;
        match self.kind() {
            PieceKind::Platform | PieceKind::Ice => &[Thirds],
            PieceKind::Belt => &[Direction, Speed, Thirds],
            PieceKind::Trampoline => &[Throw, Thirds],
            PieceKind::Lift => &[Period, HeadStart, Thirds],
            PieceKind::Chimney => &[Throw, Period, HeadStart],
            PieceKind::Chute => &[Gifts, Period, HeadStart],
            PieceKind::Bell => &[],
        }
    }

    /// Its period and its head start.
    fn clockwork(&mut self) -> Option<(&mut u16, &mut u16)> {
        match self {
            Self::Platform(PlatformEntry { lift: Some(lift), .. }) => {
                Some((&mut lift.takes_ms, &mut lift.offset_ms))
            }
            Self::Chimney(ChimneyEntry { every_ms, offset_ms, .. })
            | Self::Chute(ChuteEntry { every_ms, offset_ms, .. }) => Some((every_ms, offset_ms)),
            _ => None,
        }
    }

    pub fn timing(mut self) -> Option<Timing> {
        let (&mut period_ms, &mut head_start_ms) = self.clockwork()?;
        let turn_ms = match self {
            Self::Platform(_) => 2 * (i32::from(period_ms) + milliseconds(Lift::WAIT_TICKS)),
            _ => period_ms.into(),
        };
        Some(Timing { period_ms, head_start_ms, turn_ms })
    }

    pub(super) fn with_head_start(mut self, milliseconds: u16) -> Self {
        if let Some((_, head_start_ms)) = self.clockwork() {
            *head_start_ms = milliseconds;
        }
        self
    }

    /// `way` is −1 or 1. A throw may yet be out of bounds.
    pub(super) fn adjusted(mut self, setting: PieceSetting, way: i32) -> Self {
        match (setting, &mut self) {
            (PieceSetting::Speed, Self::Platform(PlatformEntry { belt, .. })) => {
                let speeds = limits::BELT_SPEEDS.step_by(BELT_STEP);
                *belt = belt.signum() * step(belt.abs(), speeds, way);
            }
            (PieceSetting::Direction, Self::Platform(platform)) => platform.belt = -platform.belt,
            (
                PieceSetting::Throw,
                Self::Platform(PlatformEntry { trampoline: Some(rise), .. })
                | Self::Chimney(ChimneyEntry { rise, .. }),
            ) => *rise = ROWS.moved(*rise, way as i16 * ROWS.pitch),
            (PieceSetting::Gifts, Self::Chute(chute)) => {
                chute.gifts = step(chute.gifts, limits::CHUTE_GIFTS, way);
            }
            (PieceSetting::Thirds, Self::Platform(platform)) => {
                platform.thirds = Thirds(cycle(&THIRDS, &platform.thirds.0, way));
            }
            (PieceSetting::Period | PieceSetting::HeadStart, _) => {
                return self.retimed(setting, way).unwrap_or(self);
            }
            _ => {}
        }
        self
    }

    /// A head start stays the same share of a turn that has become longer or shorter.
    fn retimed(mut self, setting: PieceSetting, way: i32) -> Option<Self> {
        let mut twelfths = self.timing()?.twelfths() % 12;
        if setting == PieceSetting::HeadStart {
            twelfths = step(twelfths, HEAD_STARTS, way);
        } else {
            let is_a_lift = self.kind() == PieceKind::Lift;
            let range = if is_a_lift { limits::LIFT_MS } else { limits::CYCLE_MS };
            let (period_ms, _) = self.clockwork()?;
            *period_ms = step(*period_ms, durations(*range.start(), *range.end()), way);
        }
        Some(self.with_head_start(self.timing()?.head_start_of(twelfths)))
    }
}

impl ArenaSetting {
    /// `way` is −1 or 1. The pieces are left where they are, and may now be out of bounds.
    pub(super) fn adjust(self, document: &mut ArenaDocument, way: i32) {
        let (warning_ms, mut wind) =
            (milliseconds(Wind::WARNING_TICKS), document.wind.unwrap_or(USUAL_WIND));
        match self {
            Self::Theme => {
                document.theme = cycle(&Theme::ALL, &document.theme, way);
                (document.light, document.tune) = (None, None);
            }
            Self::Width => {
                document.width = step(document.width, limits::WIDTHS.step_by(SIZE_STEP), way);
                let lowest = *limits::heights(document.width.into()).start();
                document.height = document.height.filter(|&height| i32::from(height) >= lowest);
            }
            Self::Height => {
                let (lowest, highest) = limits::heights(document.width.into()).into_inner();
                let raised = (0..=highest).step_by(SIZE_STEP).filter(|&height| height > lowest);
                let height = step(document.sky(), [lowest].into_iter().chain(raised), way);
                document.height = (height > lowest).then_some(height as i16);
            }
            Self::WindSpeed => {
                let speeds = (0..=*limits::WIND_SPEEDS.end()).step_by(WIND_STEP);
                wind.speed = step(wind.speed, speeds, way);
            }
            Self::GustLength => {
                let longest_ms = i32::from(wind.every_ms) - warning_ms;
                wind.lasts_ms = step(wind.lasts_ms, durations(0, longest_ms), way);
            }
            Self::GustPeriod => {
                let (least_ms, most_ms) = limits::CYCLE_MS.into_inner();
                let least_ms = least_ms.max(i32::from(wind.lasts_ms) + warning_ms);
                wind.every_ms = step(wind.every_ms, durations(least_ms, most_ms), way);
            }
        }
        document.wind = Some(wind).filter(|wind| wind.speed > 0);
    }
}
