//! The words and the pictures for the editor's tools, pieces and settings.

use giftfall_shared::sim::{ArenaDocument, Third, Thirds, limits};

use super::Tool;
use super::model::{ArenaSetting, EditRefusal, Piece, PieceKind, PieceSetting};
use crate::art::{Picture, picture};
use crate::view::theme_title;
use crate::words::tr;

impl PieceKind {
    /// As messages know it.
    fn name(self) -> &'static str {
        match self {
            Self::Platform => "platform",
            Self::Ice => "ice",
            Self::Belt => "belt",
            Self::Trampoline => "trampoline",
            Self::Lift => "lift",
            Self::Chimney => "chimney",
            Self::Chute => "chute",
            Self::Bell => "bell",
        }
    }

    pub(super) fn title(self) -> String {
        tr!("editor-piece", kind = self.name())
    }

    /// How to place one, and what it does.
    pub(super) fn hint(self, is_touched: bool) -> String {
        tr!("editor-hint", kind = self.name(), is_touched)
    }
}

impl Tool {
    pub(super) fn title(self) -> String {
        match self {
            Self::Place(kind) => kind.title(),
            Self::Wind => tr!("editor-wind"),
            Self::Scenery => tr!("editor-scenery"),
        }
    }

    pub(super) fn picture(self) -> &'static Picture {
        match self {
            Self::Place(PieceKind::Platform) => picture!("editor/platform"),
            Self::Place(PieceKind::Ice) => picture!("editor/ice"),
            Self::Place(PieceKind::Belt) => picture!("editor/belt"),
            Self::Place(PieceKind::Trampoline) => picture!("editor/trampoline"),
            Self::Place(PieceKind::Lift) => picture!("editor/lift"),
            Self::Place(PieceKind::Chimney) => picture!("editor/chimney"),
            Self::Place(PieceKind::Chute) => picture!("editor/chute"),
            Self::Place(PieceKind::Bell) => picture!("editor/bell"),
            Self::Wind => picture!("editor/wind"),
            Self::Scenery => picture!("editor/scenery"),
        }
    }
}

/// Where it is, for whoever cannot see it.
pub fn whereabouts(piece: Piece) -> String {
    let (left, right) = piece.span();
    match piece {
        Piece::Platform(platform) => tr!("editor-platform-place", left, right, y = platform.y),
        Piece::Chimney(chimney) => tr!("editor-piece-place", x = left, y = chimney.y),
        Piece::Bell(bell) => tr!("editor-piece-place", x = left, y = bell.y),
        Piece::Chute(_) => tr!("editor-chute-place", x = left),
    }
}

pub fn refusal(refusal: EditRefusal) -> String {
    match refusal {
        EditRefusal::TooMany(kind) => {
            tr!("editor-too-many", kind = kind.name(), most = limits::MOST_ENTRIES)
        }
        EditRefusal::BeltsMeet => tr!("editor-belts-meet"),
        EditRefusal::TooLong => tr!("editor-too-long"),
        EditRefusal::NoRoom => tr!("editor-no-room"),
    }
}

fn seconds(milliseconds: u16) -> String {
    tr!("editor-seconds", seconds = (f32::from(milliseconds) / 100.0).round() / 10.0)
}

fn number(number: impl Into<i32>) -> String {
    tr!("editor-number", number = number.into())
}

/// As a file lists them: `13` is the first and the last.
fn thirds(thirds: Thirds) -> String {
    let there = Third::ALL.into_iter().filter(|&third| thirds.has(third));
    tr!(
        "editor-thirds-value",
        thirds = there.fold(0, |digits, third| 10 * digits + third as u8 + 1)
    )
}

/// Its label and its value. `None` if the piece has no such setting.
pub fn piece_setting(piece: Piece, setting: PieceSetting) -> Option<(String, String)> {
    Some(match (setting, piece) {
        (PieceSetting::Speed, Piece::Platform(it)) => (tr!("editor-speed"), number(it.belt.abs())),
        (PieceSetting::Direction, Piece::Platform(it)) => {
            (tr!("editor-direction"), tr!("editor-direction-value", is_right = it.belt > 0))
        }
        (PieceSetting::Thirds, Piece::Platform(it)) => (tr!("editor-thirds"), thirds(it.thirds)),
        (PieceSetting::Gifts, Piece::Chute(it)) => (tr!("editor-gifts"), number(it.gifts)),
        (PieceSetting::Throw, _) => (tr!("editor-throw"), number(piece.to_far_end()?.y)),
        (PieceSetting::Period, _) => {
            (tr!("editor-period", kind = piece.kind().name()), seconds(piece.timing()?.period_ms))
        }
        (PieceSetting::HeadStart, _) => {
            (tr!("editor-head-start"), seconds(piece.timing()?.head_start_ms))
        }
        _ => return None,
    })
}

/// Its label and its value. `None` for the gusts of an arena that has no wind.
pub fn arena_setting(document: &ArenaDocument, setting: ArenaSetting) -> Option<(String, String)> {
    let wind = document.wind;
    Some(match setting {
        ArenaSetting::Theme => (tr!("editor-theme"), theme_title(document.theme)),
        ArenaSetting::Width => (tr!("editor-width"), number(document.width)),
        ArenaSetting::Height => (tr!("editor-height"), number(document.sky())),
        ArenaSetting::WindSpeed => {
            let speed = wind.map_or(0, |wind| wind.speed);
            (tr!("editor-wind-speed"), tr!("editor-wind-speed-value", speed))
        }
        ArenaSetting::GustLength => (tr!("editor-gust-length"), seconds(wind?.lasts_ms)),
        ArenaSetting::GustPeriod => (tr!("editor-gust-period"), seconds(wind?.every_ms)),
    })
}
