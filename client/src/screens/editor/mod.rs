//! The arena editor.
//!
//! The [`model`] makes the edits, and knows nothing of a screen. Here, strokes on the arena (`strokes`)
//! and the controls and keys (`command`) are turned into them. The arena is drawn as it is in play,
//! with `guides` over it and the `bars` of controls around it. Whatever has changed is saved as soon as
//! the hand lets go. A trial round, or a page, takes the editor's place for a while and leaves it as it was.

mod bars;
mod captions;
mod command;
mod guides;
pub mod model;
mod pages;
mod picking;
mod places;
mod plan;
mod reach;
mod scroll;
mod strip;
mod strokes;

use std::time::Duration;

use giftfall_shared::sim::{Arena, ArenaDocument, BadArena, Mode, Third, Tick};
use glam::Vec2;
use model::{Bounds, Draft, EditRefusal, Piece, PieceKind};
use pages::EditorPage;
use places::Places;
use scroll::{Projection, Scroll};
use strokes::Stroke;

use super::room::Trial;
use super::{Context, Next, Screen};
use crate::audio::Sound;
use crate::input::Device;
use crate::paint::{Canvas, Layout, PICTURE};
use crate::platform::Activity;
use crate::platform::storage::Slot;
use crate::ui::{Element, Interaction, Keys};
use crate::view::{Preview, modes};
use crate::viewport::Shape;

/// For how long it says why an edit was not made.
const REFUSAL_SHOWN: Duration = Duration::from_secs(4);

/// What a new arena starts as. It is wide enough for its sky to have room for four steps.
pub fn blank_document() -> ArenaDocument {
    ArenaDocument { width: 2000, ..ArenaDocument::default() }
}

/// Those that are played in an arena.
fn modes_on_offer() -> impl Iterator<Item = Mode> {
    Mode::ALL.into_iter().filter(|&mode| modes::of(mode).has_options())
}

/// What a trial plays until another is chosen, and whose rules say how far a player gets.
fn usual_mode() -> Mode {
    modes_on_offer().next().expect("some mode has an arena")
}

/// What a stroke on nothing does, and whose settings are shown while no piece is selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Place(PieceKind),
    Wind,
    Scenery,
}

impl Tool {
    const FIRST: Self = Self::Place(PieceKind::Platform);

    fn all() -> impl Iterator<Item = Self> {
        PieceKind::ALL.into_iter().map(Self::Place).chain([Self::Wind, Self::Scenery])
    }
}

pub struct EditorScreen {
    draft: Draft,
    slot: Option<Slot>,
    /// As it was opened, or last given to the storage.
    saved: ArenaDocument,
    /// The draft's arena, held in the third that is being looked at.
    arena: Arena,
    third: Third,
    preview: Preview,
    tool: Tool,
    scroll: Scroll,
    /// Of the sheet, on the last frame.
    shape: Option<Shape>,
    stroke: Option<Stroke>,
    /// Where it was on the sheet, on the last frame.
    pointer: Vec2,
    /// With when it was made.
    refusal: Option<(EditRefusal, Duration)>,
    /// Whether the arrow keys go among the controls although a piece is selected.
    has_lent_the_arrows: bool,
    page: Option<EditorPage>,
    /// Of the next trial.
    mode: Mode,
    trial: Option<Box<Trial>>,
    last_frame: Duration,
}

impl EditorScreen {
    /// With no `slot`, nothing is kept until something has been changed.
    pub fn new(
        document: ArenaDocument,
        slot: Option<Slot>,
        context: &Context,
    ) -> Result<Self, BadArena> {
        let draft = Draft::new(document.clone())?;
        context.platform.storage.arenas.note_editing(slot.as_ref(), &document);
        let mut editor = Self {
            draft,
            slot,
            saved: document,
            arena: Arena::default(),
            third: Third::First,
            preview: Preview::default(),
            tool: Tool::FIRST,
            scroll: Scroll::default(),
            shape: None,
            stroke: None,
            pointer: Vec2::ZERO,
            refusal: None,
            has_lent_the_arrows: false,
            page: None,
            mode: usual_mode(),
            trial: None,
            last_frame: context.now,
        };
        editor.follow_the_draft();
        editor.follow_the_shape(&context.layout());
        Ok(editor)
    }

    fn projection(&self, layout: &Layout) -> Projection {
        self.scroll.projection(Places::of(layout).view, &Bounds::of(self.draft.document()))
    }

    /// The view starts afresh when the phone is turned. Where there is an overview, it starts close
    /// and at the left wall, which with the mirror is all that there is to work on.
    fn follow_the_shape(&mut self, layout: &Layout) {
        if self.shape.replace(layout.shape) != Some(layout.shape) {
            self.scroll = Scroll::default();
            if Places::of(layout).overview.is_some() {
                let subject = self.middle_of_the_selection().unwrap_or_default();
                self.scroll.toggle(&self.projection(layout), subject);
            }
        }
    }

    /// Shows the draft as it now is, in a third that has the selected piece.
    fn follow_the_draft(&mut self) {
        let mut third = self.third;
        if let Some(Piece::Platform(platform)) = self.draft.selected() {
            let mut thirds = [third].into_iter().chain(Third::ALL);
            third = thirds.find(|&third| platform.thirds.has(third)).unwrap_or(third);
        }
        self.third = third;
        let is_shown = self.arena.name == self.draft.arena().name;
        if !is_shown || self.arena.third_at(Tick(0)) != third {
            self.arena = self.draft.arena().clone();
            self.arena.hold_in(third);
            self.preview.set(&self.arena);
        }
    }

    /// Says why an edit was refused, if it was.
    fn note(&mut self, outcome: Result<(), EditRefusal>, context: &mut Context) {
        if outcome.is_err() && self.refusal.is_none() {
            play(Sound::Snatched, context);
        }
        self.refusal = outcome.err().map(|refusal| (refusal, context.now));
    }

    fn save(&mut self, context: &Context) {
        if self.stroke.is_none() && *self.draft.document() != self.saved {
            self.saved = self.draft.document().clone();
            context.platform.storage.arenas.save(&mut self.slot, &self.saved);
        }
    }
}

fn play(sound: Sound, context: &mut Context) {
    context.noises.play(sound, PICTURE.x / 2.0).volume(0.5);
}

impl Screen for EditorScreen {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Option<Next> {
        let elapsed = context.now - std::mem::replace(&mut self.last_frame, context.now);
        self.refusal.take_if(|(_, since)| context.now > *since + REFUSAL_SHOWN);
        self.has_lent_the_arrows |= context.devices.in_use == Device::Gamepad;
        self.follow_the_shape(&context.layout());
        let mut next = None;
        if let Some(trial) = &mut self.trial {
            if !trial.update(interaction, context) {
                self.trial = None;
            }
        } else if self.page.is_some() {
            self.work_the_page(interaction, context);
        } else {
            self.follow_the_pointer(interaction, elapsed, context);
            let command = self.command_of_keys(context).or_else(|| interaction.action());
            next = command.and_then(|command| self.carry_out(command, context));
        }
        self.follow_the_draft();
        self.save(context);
        next
    }

    fn describe(&self, context: &Context) -> Element {
        match (&self.trial, &self.page) {
            (Some(trial), _) => trial.screen().describe(context),
            (_, Some(page)) => self.describe_page(page, context),
            _ => self.describe_bars(context),
        }
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        match &self.trial {
            Some(trial) => trial.screen().draw_stage(canvas, context),
            None => self.draw_arena(canvas, context),
        }
    }

    fn keys(&self) -> Keys {
        let has_the_arrows = self.draft.selected().is_some() && !self.has_lent_the_arrows;
        match &self.trial {
            Some(trial) => trial.screen().keys(),
            None if self.page.is_none() && has_the_arrows => Keys::MovePlayers,
            None => Keys::WorkControls,
        }
    }

    fn activity(&self) -> Activity {
        if self.trial.is_some() { Activity::Playing } else { Activity::Menus }
    }

    fn close(&mut self, context: &mut Context, _: bool) {
        self.stroke = None;
        self.save(context);
        context.platform.storage.arenas.stop_editing();
    }
}
