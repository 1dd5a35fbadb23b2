//! The arena that is being made, with its selection and its undos.
//!
//! An edit is first *tried*: it is made on the last finished step, and shown. A drag tries one after
//! another, each in place of the last, and finishes when it is let go. So it is one step to undo,
//! and nothing that it pushed aside on the way stays pushed.

use std::collections::VecDeque;

use giftfall_shared::sim::{Arena, ArenaDocument, BadArena};

use super::mirror::Mirror;
use super::{ArenaEdit, EditRefusal, Piece};

pub const MOST_UNDOS: usize = 200;

#[derive(Clone, Debug)]
struct Step {
    document: ArenaDocument,
    selected: Option<Piece>,
}

#[derive(Debug)]
pub struct Draft {
    /// Whether edits are made on both sides.
    pub has_a_mirror: bool,
    shown: Step,
    /// Built from what is shown.
    arena: Arena,
    /// The last finished step, while an edit is being tried.
    finished: Option<Step>,
    undos: VecDeque<Step>,
    redos: Vec<Step>,
}

impl Draft {
    /// The mirror is on if the two sides are alike, as an empty arena's are.
    pub fn new(document: ArenaDocument) -> Result<Self, BadArena> {
        let arena = document.build()?;
        let (mirror, pieces) = (Mirror { width: document.width }, Piece::all_in(&document));
        Ok(Self {
            has_a_mirror: (0..pieces.len()).all(|index| mirror.reflects(index, &pieces)),
            shown: Step { document, selected: None },
            arena,
            finished: None,
            undos: VecDeque::new(),
            redos: Vec::new(),
        })
    }

    /// It has passed the check.
    pub fn document(&self) -> &ArenaDocument {
        &self.shown.document
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn selected(&self) -> Option<Piece> {
        self.shown.selected
    }

    pub fn select(&mut self, piece: Option<Piece>) {
        self.shown.selected = piece;
    }

    /// The piece that changes along with the selected one.
    pub fn selected_twin(&self) -> Option<Piece> {
        let (document, selected) =
            (self.document(), self.selected().filter(|_| self.has_a_mirror)?);
        let pieces = Piece::all_in(document);
        let index = pieces.iter().position(|&piece| piece == selected)?;
        Some(pieces[Mirror { width: document.width }.twin_of(index, &pieces)?])
    }

    /// One that is refused leaves the last one that was tried on show.
    pub fn try_edit(&mut self, edit: &ArenaEdit) -> Result<(), EditRefusal> {
        let finished = self.finished.get_or_insert_with(|| self.shown.clone());
        let (document, selected) = edit.apply(&finished.document, self.has_a_mirror);
        self.show(Step { document, selected })
    }

    pub fn finish(&mut self) {
        let changed = self.finished.take().filter(|step| step.document != self.shown.document);
        if let Some(before) = changed {
            if self.undos.len() == MOST_UNDOS {
                self.undos.pop_front();
            }
            self.undos.push_back(before);
            self.redos.clear();
        }
    }

    /// Takes back what is being tried.
    pub fn cancel(&mut self) {
        if let Some(finished) = self.finished.take() {
            self.return_to(finished);
        }
    }

    pub fn apply(&mut self, edit: &ArenaEdit) -> Result<(), EditRefusal> {
        let outcome = self.try_edit(edit);
        self.finish();
        outcome
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        self.finish();
        if let Some(step) = self.undos.pop_back() {
            self.redos.push(self.shown.clone());
            self.return_to(step);
        }
    }

    pub fn redo(&mut self) {
        self.finish();
        if let Some(step) = self.redos.pop() {
            self.undos.push_back(self.shown.clone());
            self.return_to(step);
        }
    }

    fn show(&mut self, step: Step) -> Result<(), EditRefusal> {
        if step.document != self.shown.document {
            let built = step.document.build();
            self.arena = built.map_err(|fault| EditRefusal::of(&fault, &step.document))?;
        }
        self.shown = step;
        Ok(())
    }

    fn return_to(&mut self, step: Step) {
        self.show(step).expect("it passed the check when it was last shown");
    }
}
