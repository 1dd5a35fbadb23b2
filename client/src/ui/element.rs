//! The tree that a screen describes itself as.
//!
//! An element says what it is and what it reads, and may say where and how it is drawn. One that is
//! unseen stands for something that its owner draws, as the view does with the scores. Children are
//! drawn, read out and tabbed through in their order.

use std::any::Any;
use std::rc::Rc;

use glam::Vec2;
use macroquad::math::Rect;

use super::Id;
use super::text::TextLook;
use crate::art::{Picture, Rgb};
use crate::paint::{Canvas, Viewport};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Group,
    /// Only the controls of the last page in the tree can be used.
    Page,
    /// Only drawn: it says nothing.
    Decoration,
    Image,
    Heading,
    Text,
    /// A text that is read out when it appears or changes.
    Status,
    /// A label, and the value that it has just now.
    Value,
    List,
    Item,
    Table,
    Row,
    ColumnHeading,
    Cell,
    Button,
    /// A value between two buttons, which are its children.
    Stepper,
    Field,
    /// An address, to be read or copied.
    Link,
}

/// Draws an element from what that says, so that the picture and the words cannot part.
pub(super) type Painter = Box<dyn Fn(&mut Canvas, &Element)>;

/// It is given the face too, which sinks as the button is pressed.
pub(super) type FacePainter = Box<dyn Fn(&mut Canvas, &Element, Rect)>;

pub(super) enum Appearance {
    Unseen,
    Text(TextLook),
    Painted(Painter),
    /// Its children are laid out in this viewport's units.
    Space(Viewport),
    /// With a picture before its label, if it has one.
    Button(Rgb, Option<&'static Picture>),
    /// A picture that lets the arena show through.
    Sign(&'static Picture),
    /// A button that has this drawn on its face, in place of its label.
    Faced(Rgb, FacePainter),
    /// An entry in a list, with its value on the right.
    Entry,
    Stepper,
    /// One of a stepper's buttons, which points this way: −1 or 1.
    Arrow(i32),
    Field {
        max_chars: usize,
    },
    Link,
}

/// From an element's area to where it is on the sheet, in large print.
#[derive(Clone, Copy, Debug)]
pub(super) struct Magnified {
    pub scale: f32,
    pub shift: Vec2,
}

pub struct Element {
    pub id: Id,
    pub role: Role,
    pub label: String,
    pub value: String,
    /// On the sheet, unless an element above it has a space of its own. Empty if it is only words.
    pub area: Rect,
    pub children: Vec<Element>,
    pub(super) appearance: Appearance,
    /// Reserves the places that the stage's own words must keep out of.
    pub(super) reserve: Option<Painter>,
    /// What the screen gets back when the control is used. With none, the control is only shown.
    pub(super) action: Option<Rc<dyn Any>>,
    pub(super) is_way_back: bool,
    pub(super) is_cycling: bool,
    pub(super) is_focused_first: bool,
    /// With larger text it is laid out afresh, and fills the window.
    pub(super) is_for_reading: bool,
    pub(super) magnified: Option<Magnified>,
    /// What it is reflected about on the sheet, in a language that runs from the right.
    pub(super) mirror_axis: Option<f32>,
}

impl Element {
    pub fn new(id: impl Into<Id>, role: Role, label: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            role,
            label: label.into(),
            value: String::new(),
            area: Rect::default(),
            children: Vec::new(),
            appearance: Appearance::Unseen,
            reserve: None,
            action: None,
            is_way_back: false,
            is_cycling: false,
            is_focused_first: false,
            is_for_reading: role == Role::Page,
            magnified: None,
            mirror_axis: None,
        }
    }

    pub fn group(id: impl Into<Id>, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(id, Role::Group, "").with(children)
    }

    pub fn heading(id: impl Into<Id>, words: impl Into<String>) -> Self {
        Self::new(id, Role::Heading, words)
    }

    pub fn text(id: impl Into<Id>, words: impl Into<String>) -> Self {
        Self::new(id, Role::Text, words)
    }

    pub fn status(id: impl Into<Id>, words: impl Into<String>) -> Self {
        Self::new(id, Role::Status, words)
    }

    pub fn value(id: impl Into<Id>, label: impl Into<String>, value: impl Into<String>) -> Self {
        Self::new(id, Role::Value, label).with_value(value)
    }

    pub fn list(
        id: impl Into<Id>,
        label: impl Into<String>,
        items: impl IntoIterator<Item = Self>,
    ) -> Self {
        Self::new(id, Role::List, label).with(items)
    }

    pub fn item(id: impl Into<Id>, words: impl Into<String>) -> Self {
        Self::new(id, Role::Item, words)
    }

    pub fn table(
        id: impl Into<Id>,
        label: impl Into<String>,
        columns: impl IntoIterator<Item = String>,
        rows: impl IntoIterator<Item = Self>,
    ) -> Self {
        let headings = Self::row_of("headings", Role::ColumnHeading, columns);
        Self::new(id, Role::Table, label).with([headings]).with(rows)
    }

    pub fn row(id: impl Into<Id>, cells: impl IntoIterator<Item = String>) -> Self {
        Self::row_of(id, Role::Cell, cells)
    }

    fn row_of(id: impl Into<Id>, role: Role, cells: impl IntoIterator<Item = String>) -> Self {
        let cell = |(column, words)| Self::new(("cell", column), role, words);
        Self::new(id, Role::Row, "").with(cells.into_iter().enumerate().map(cell))
    }

    pub fn decoration(
        id: impl Into<Id>,
        area: Rect,
        paint: impl Fn(&mut Canvas, Rect) + 'static,
    ) -> Self {
        Self::new(id, Role::Decoration, "").painted(area, move |canvas, _| paint(canvas, area))
    }

    pub fn panel(area: Rect) -> Self {
        Self::decoration("panel", area, super::panel)
    }

    /// Adds children.
    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// A button's value is not drawn. It tells a screen reader what the label leaves to the picture.
    pub fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// Has its label set as text in `area`.
    pub fn set_in(self, area: Rect, look: TextLook) -> Self {
        Self { area, appearance: Appearance::Text(look), ..self }
    }

    /// For what no other appearance can draw, or what must measure its text first.
    pub fn painted(self, area: Rect, paint: impl Fn(&mut Canvas, &Self) + 'static) -> Self {
        Self { area, appearance: Appearance::Painted(Box::new(paint)), ..self }
    }

    /// `reserve` is run before the stage is drawn, and calls [`Canvas::reserve`].
    pub fn reserving(self, reserve: impl Fn(&mut Canvas, &Self) + 'static) -> Self {
        Self { reserve: Some(Box::new(reserve)), ..self }
    }

    /// Its children are laid out in `viewport`'s units, and so must not be controls.
    pub fn in_space(self, viewport: Viewport) -> Self {
        Self { appearance: Appearance::Space(viewport), ..self }
    }

    /// If true, large print takes it for a page, though it lies straight on the arena.
    pub fn for_reading(self, is_for_reading: bool) -> Self {
        Self { is_for_reading, ..self }
    }

    /// In a language that runs from the right it is mirrored on the sheet, as a page is.
    pub fn in_reading_order(self, sheet: Rect) -> Self {
        Self { mirror_axis: words::run_from_the_right().then(|| sheet.center().x), ..self }
    }

    /// Where its area shows on the sheet, after any magnifying and mirroring.
    pub fn place(&self) -> Rect {
        let Magnified { scale, shift } =
            self.magnified.unwrap_or(Magnified { scale: 1.0, shift: Vec2::ZERO });
        let (corner, size) = (self.area.point() * scale + shift, self.area.size() * scale);
        let x = self.mirror_axis.map_or(corner.x, |axis| 2.0 * axis - corner.x - size.x);
        Rect::new(x, corner.y, size.x, size.y)
    }

    /// The point of its area that shows at this one of the sheet, if it is drawn the right way round.
    pub(super) fn own_point(&self, on_the_sheet: Vec2) -> Vec2 {
        let scale = self.magnified.map_or(1.0, |magnified| magnified.scale);
        self.area.point() + (on_the_sheet - self.place().point()) / scale
    }

    pub(super) fn for_each_mut(&mut self, change: &mut impl FnMut(&mut Self)) {
        change(self);
        self.children.iter_mut().for_each(|child| child.for_each_mut(change));
    }

    /// The last that is wanted, in the order of [`Self::walk`].
    pub(super) fn find_mut(&mut self, is_wanted: &impl Fn(&Self) -> bool) -> Option<&mut Self> {
        match self.children.iter().rposition(|child| child.walk().any(is_wanted)) {
            Some(index) => self.children[index].find_mut(is_wanted),
            None => is_wanted(self).then_some(self),
        }
    }

    /// This element and all below it, in their order.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut unvisited = vec![self];
        std::iter::from_fn(move || {
            let next = unvisited.pop()?;
            unvisited.extend(next.children.iter().rev());
            Some(next)
        })
    }
}
