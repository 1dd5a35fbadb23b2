//! Editing an arena, apart from any screen.
//!
//! An [`ArenaEdit`] makes one document of another. It keeps to the grid and within the arena's limits,
//! and touches only the pieces that it is about, so an arena that is off the grid stays as it was. A
//! [`Draft`] holds the document, its selection and its undos, and takes only what passes the check.
//!
//! A [`Piece`] is named by its value. So a selection outlives an undo, and twins need no record: two
//! pieces are twins for as long as one is the other's mirror image.

mod bounds;
mod draft;
mod edit;
mod grid;
mod mirror;
mod piece;
mod settings;

pub use bounds::Bounds;
pub use draft::{Draft, MOST_UNDOS};
pub use edit::{ArenaEdit, EditRefusal};
pub use grid::{COLUMNS, ROWS, Spot};
pub use piece::{Grip, Piece, PieceKind};
pub use settings::{ArenaSetting, PieceSetting};
