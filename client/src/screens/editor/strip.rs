//! The strip below the arena. It has the settings of the selected piece or, with none, those of the
//! wind or the scenery, or else a hint on how to use the tool.

use macroquad::math::Rect;

use super::command::Command;
use super::model::{ArenaEdit, ArenaSetting, Piece};
use super::places::Places;
use super::{EditorScreen, Tool, captions};
use crate::art::picture;
use crate::input::Device;
use crate::paint::palette;
use crate::screens::Context;
use crate::ui::{Element, Id, TextLook, below, cells, inset, split_off, top};
use crate::viewport::FINGER;
use crate::words::tr;

const GAP: f32 = 6.0;
const HINT_PITCH: f32 = 28.0;
const DELETE_WIDTH: f32 = 84.0;

/// Three for settings, and one for the button that deletes.
fn slots(strip: Rect) -> Vec<Rect> {
    if strip.h > 2.0 * FINGER {
        return cells(strip, 2, 2, GAP);
    }
    let [settings, delete] = split_off(strip, DELETE_WIDTH);
    let mut slots = cells(settings, 3, 1, GAP);
    slots.push(delete);
    slots
}

fn stepper(
    id: Id,
    (label, value): (String, String),
    area: Rect,
    edit: impl Fn(i32) -> ArenaEdit,
) -> Element {
    Element::stepper(id, label, value, area, |way| Command::Edit(edit(way)))
}

fn hint(words: String, area: Rect) -> Element {
    let lines = (area.h / HINT_PITCH) as usize;
    Element::status("hint", words)
        .set_in(inset(area, 4.0), TextLook::centred(20.0, palette::SNOW).wrapped(lines))
}

impl EditorScreen {
    pub(super) fn strip(&self, &Places { strip, .. }: &Places, context: &Context) -> Element {
        let (slots, is_touched) = (slots(strip), context.devices.in_use == Device::Touch);
        let of_the_arena = |settings: [ArenaSetting; 3]| {
            let stepper = |(setting, &area)| {
                let caption = captions::arena_setting(self.draft.document(), setting)?;
                let edit = |way| ArenaEdit::AdjustArena(setting, way);
                Some(stepper(("arena", setting).into(), caption, area, edit))
            };
            settings.into_iter().zip(&slots).filter_map(stepper).collect::<Vec<_>>()
        };
        let parts = match (self.draft.selected(), self.tool) {
            (Some(piece), _) => of_a_piece(piece, &slots),
            (None, Tool::Place(kind)) if self.scroll.is_close() => {
                let [upper, lower] = [top(strip, strip.h / 2.0), below(strip, strip.h / 2.0)];
                let looking = hint(tr!("editor-hint-close", is_touched), lower);
                vec![hint(kind.hint(is_touched), upper), Element::group("looking", [looking])]
            }
            (None, Tool::Place(kind)) => vec![hint(kind.hint(is_touched), strip)],
            (None, Tool::Wind) => {
                use ArenaSetting::{GustLength, GustPeriod, WindSpeed};
                let mut parts = of_the_arena([WindSpeed, GustLength, GustPeriod]);
                let is_calm = self.draft.document().wind.is_none();
                parts.extend(is_calm.then(|| hint(tr!("editor-hint-wind"), spare(&slots, 1))));
                parts
            }
            (None, Tool::Scenery) => {
                of_the_arena([ArenaSetting::Theme, ArenaSetting::Width, ArenaSetting::Height])
            }
        };
        Element::group("strip", parts)
    }
}

/// As much as lies in one row of the slots that `used` settings leave free.
fn spare(slots: &[Rect], used: usize) -> Rect {
    let row = slots[used..3].iter().filter(|slot| slot.y == slots[used].y);
    row.fold(slots[used], |spare, &slot| spare.combine_with(slot))
}

fn of_a_piece(piece: Piece, slots: &[Rect]) -> Vec<Element> {
    let stepper = |(&setting, &area)| {
        let edit = |way| ArenaEdit::Adjust(piece, setting, way);
        Some(stepper(
            ("piece", setting).into(),
            captions::piece_setting(piece, setting)?,
            area,
            edit,
        ))
    };
    let mut parts: Vec<_> = piece.settings().iter().zip(slots).filter_map(stepper).collect();
    if parts.len() < 2 {
        let has_ends = matches!(piece, Piece::Platform(_));
        parts.push(hint(tr!("editor-hint-selected", has_ends), spare(slots, parts.len())));
    }
    let delete = Command::Edit(ArenaEdit::Remove(piece));
    let delete = Element::button("delete", tr!("editor-delete"), slots[3], delete);
    parts.push(delete.with_picture(picture!("editor/delete"), palette::BERRY));
    parts
}
