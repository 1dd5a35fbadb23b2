//! All that the editor's controls and keys can ask for, and how it is carried out.

use giftfall_shared::sim::Third;
use glam::{Vec2, vec2};
use macroquad::input::KeyCode;

use super::model::{ArenaEdit, Bounds, COLUMNS, Grip, Piece, ROWS, Spot};
use super::pages::{EditorPage, Wording};
use super::picking::outline;
use super::{EditorScreen, Tool, play};
use crate::audio::Sound;
use crate::input::{Edit, Nav};
use crate::screens::pages::SharePage;
use crate::screens::room::Trial;
use crate::screens::{Context, Next};
use crate::ui::cycle;

/// They choose the tools, in their order.
const TOOL_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0]
};
const ARROWS: [(KeyCode, Spot); 4] = [
    (KeyCode::Left, Spot::new(-COLUMNS.pitch, 0)),
    (KeyCode::Right, Spot::new(COLUMNS.pitch, 0)),
    (KeyCode::Up, Spot::new(0, ROWS.pitch)),
    (KeyCode::Down, Spot::new(0, -ROWS.pitch)),
];

#[derive(Clone, Debug)]
pub(super) enum Command {
    Edit(ArenaEdit),
    Choose(Tool),
    Select(Option<Piece>),
    Undo,
    Redo,
    ToggleMirror,
    ToggleZoom,
    NextThird,
    Rename,
    Share,
    ChooseMode,
    Play,
    /// Ends the stroke, and takes back what it did.
    CallOff,
    Leave,
}

impl EditorScreen {
    /// Escape is also a phone's Back. It ends a stroke, or else a selection, before it leaves.
    pub(super) fn command_of_keys(&mut self, context: &Context) -> Option<Command> {
        let (devices, selected) = (&context.devices, self.draft.selected());
        let has = |wanted: fn(&Edit) -> bool| devices.edits.iter().any(wanted);
        self.has_lent_the_arrows |= devices.was_pressed(KeyCode::Tab);
        if devices.nav(Nav::Back) {
            return Some(match (self.stroke, selected, self.tool) {
                (Some(_), ..) => Command::CallOff,
                (_, Some(_), _) => Command::Select(None),
                (_, _, Tool::Wind | Tool::Scenery) => Command::Choose(Tool::FIRST),
                _ => Command::Leave,
            });
        }
        let mut tools = TOOL_KEYS.into_iter().zip(Tool::all());
        let pages = [(KeyCode::PageUp, -1), (KeyCode::PageDown, 1)];
        if let Some((_, tool)) = tools.find(|&(key, _)| devices.was_pressed(key)) {
            Some(Command::Choose(tool))
        } else if let Some(&(_, way)) = pages.iter().find(|(key, _)| devices.was_pressed(*key)) {
            let pieces = Piece::all_in(self.draft.document()).into_iter().map(Some);
            Some(Command::Select(cycle(&Vec::from_iter(pieces), &selected, way)))
        } else if has(|edit| *edit == Edit::Undo) {
            Some(Command::Undo)
        } else if has(|edit| *edit == Edit::Redo) {
            Some(Command::Redo)
        } else if has(|edit| matches!(edit, Edit::Delete(_))) {
            Some(Command::Edit(ArenaEdit::Remove(selected?)))
        } else if let (Tool::Place(kind), true) = (self.tool, devices.was_pressed(KeyCode::Space)) {
            let projection = self.projection(&context.layout());
            let from = projection.spot_at(projection.view.center());
            self.has_lent_the_arrows = false;
            Some(Command::Edit(ArenaEdit::Place { kind, from, to: None }))
        } else {
            let (_, by) = ARROWS.into_iter().find(|&(key, _)| devices.was_pressed(key))?;
            let grip = match (devices.is_shifted(), by.y) {
                (false, _) => Grip::Body,
                (true, 0) => Grip::RightEnd,
                (true, _) => Grip::FarEnd,
            };
            let piece = selected.filter(|_| !self.has_lent_the_arrows)?;
            Some(Command::Edit(ArenaEdit::Drag { piece, grip, by }))
        }
    }

    /// Returns where to go from here, if anywhere.
    pub(super) fn carry_out(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        // A stroke names its piece as that was, and so cannot outlast another edit.
        self.call_off_the_stroke();
        let (projection, before) = (self.projection(&context.layout()), self.draft.selected());
        match command {
            Command::Edit(edit) => {
                if matches!(edit, ArenaEdit::Remove(_)) {
                    play(Sound::Crumble, context);
                }
                let outcome = self.draft.apply(&edit);
                self.note(outcome, context);
            }
            Command::Choose(tool) => {
                self.tool = tool;
                self.draft.select(None);
            }
            Command::Select(piece) => {
                self.has_lent_the_arrows = false;
                self.draft.select(piece);
            }
            Command::Undo => self.draft.undo(),
            Command::Redo => self.draft.redo(),
            Command::ToggleMirror => self.draft.has_a_mirror ^= true,
            Command::ToggleZoom => {
                let ground = vec2(f32::from(self.draft.document().width) / 2.0, 0.0);
                self.scroll.toggle(&projection, self.middle_of_the_selection().unwrap_or(ground));
            }
            Command::NextThird => {
                self.third = cycle(&Third::ALL, &self.third, 1);
                if matches!(before, Some(Piece::Platform(it)) if !it.thirds.has(self.third)) {
                    self.draft.select(None);
                }
            }
            Command::Rename => self.page = Some(EditorPage::Words(Wording::Title)),
            Command::Share => {
                let page = SharePage::new(self.draft.document(), context);
                self.page = Some(EditorPage::Share(Box::new(page)));
            }
            Command::ChooseMode => self.page = Some(EditorPage::Modes),
            Command::Play => self.begin_a_trial(context),
            Command::CallOff => {}
            Command::Leave if self.slot.is_none() && !self.draft.can_undo() => {
                return Some(Next::Arenas);
            }
            Command::Leave => return Some(Next::Arena(Box::new(self.draft.document().clone()))),
        }
        if let Some(middle) =
            self.middle_of_the_selection().filter(|_| self.draft.selected() != before)
        {
            self.scroll.bring_into_view(&projection, middle);
        }
        None
    }

    pub(super) fn begin_a_trial(&mut self, context: &Context) {
        let trial = Trial::new(self.draft.document(), self.draft.arena(), self.mode, context);
        self.trial = Some(Box::new(trial));
    }

    pub(super) fn middle_of_the_selection(&self) -> Option<Vec2> {
        Some(outline(self.draft.selected()?, &Bounds::of(self.draft.document())).center())
    }
}
