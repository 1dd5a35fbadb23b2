//! The elements that can be used: buttons, steppers, fields and links.
//!
//! Each is given an action, which may be any value. When the control is used its screen gets that
//! value back, and asks for it by type with [`super::Interaction::action`].

use std::any::Any;
use std::rc::Rc;

use glam::vec2;
use macroquad::math::Rect;

use super::element::Appearance;
use super::{Element, Id, Role, TextLook, below, inset, top};
use crate::art::{Picture, Rgb};
use crate::paint::{Canvas, Tint, palette};
use crate::words::tr;

pub const PLAIN: Rgb = Rgb::hex(0x4f58c0);
pub const WELL: Rgb = Rgb::hex(0x242760);
/// The share of a stepper's width that its label has.
const LABEL_SHARE: f32 = 0.42;
/// Any narrower, and a stepper has its label above its value.
const ONE_LINE_STEPPER: f32 = 470.0;

/// The action that closes a page.
#[derive(Clone, Copy, Debug)]
pub struct Back;

pub(super) fn corner_radius(control: Rect) -> f32 {
    (control.h * 0.32).min(20.0)
}

/// The part of a stepper that has its arrows, and its value between them.
pub(super) fn value_area(stepper: Rect) -> Rect {
    let label = if stepper.w < ONE_LINE_STEPPER { 0.0 } else { stepper.w * LABEL_SHARE };
    Rect { x: stepper.x + label, w: stepper.w - label, ..stepper }
}

impl Element {
    pub fn button(
        id: impl Into<Id>,
        label: impl Into<String>,
        area: Rect,
        action: impl Any,
    ) -> Self {
        let (appearance, action) = (Appearance::Button(PLAIN, None), Some(Rc::new(action) as _));
        Self { area, appearance, action, ..Self::new(id, Role::Button, label) }
    }

    /// A value between two arrows. `step` is given −1 or 1, and makes that arrow's action.
    pub fn stepper<Action: Any>(
        id: impl Into<Id>,
        label: String,
        value: String,
        area: Rect,
        step: impl Fn(i32) -> Action,
    ) -> Self {
        let (id, both) = (id.into(), value_area(area));
        let arrow = |way, name: String, x| {
            let area = Rect { x, w: both.w / 2.0, ..both };
            let button = Self::button(id.part(way), name, area, step(way));
            Self { appearance: Appearance::Arrow(way), value: value.clone(), ..button }
        };
        let children = vec![
            arrow(-1, tr!("stepper-previous", label), both.x),
            arrow(1, tr!("stepper-next", label), both.center().x),
        ];
        let button = Self::button(id, label, area, step(1));
        Self { role: Role::Stepper, appearance: Appearance::Stepper, value, children, ..button }
    }

    /// A tree has at most one. Its label shows while it is empty, and Enter gives its action.
    pub fn field(
        id: impl Into<Id>,
        label: String,
        (text, max_chars): (&str, usize),
        area: Rect,
        action: impl Any,
    ) -> Self {
        let (appearance, value) = (Appearance::Field { max_chars }, text.to_owned());
        Self { role: Role::Field, appearance, value, ..Self::button(id, label, area, action) }
    }

    /// A browser lets the player select it.
    pub fn link(id: impl Into<Id>, address: &str, area: Rect) -> Self {
        let button = Self::button(id, tr!("link-label"), area, ());
        Self { role: Role::Link, appearance: Appearance::Link, value: address.to_owned(), ..button }
    }

    pub fn coloured(self, colour: Rgb) -> Self {
        Self { appearance: Appearance::Button(colour, None), ..self }
    }

    /// Gives a button a picture before its label, for those who cannot read that.
    pub fn pictured(self, colour: Rgb, picture: &'static Picture) -> Self {
        Self { appearance: Appearance::Button(colour, Some(picture)), ..self }
    }

    /// Makes a button show a picture in place of its label.
    pub fn with_sign(self, picture: &'static Picture) -> Self {
        Self { appearance: Appearance::Sign(picture), ..self }
    }

    /// Has `paint` draw a button's face, in place of its label.
    pub fn with_face(
        self,
        colour: Rgb,
        paint: impl Fn(&mut Canvas, &Self, Rect) + 'static,
    ) -> Self {
        Self { appearance: Appearance::Faced(colour, Box::new(paint)), ..self }
    }

    /// Makes a button look like a line of a list, with `detail` on its right.
    pub fn with_detail(self, detail: String) -> Self {
        Self { appearance: Appearance::Entry, value: detail, ..self }
    }

    /// Makes a button one of several to choose among, which is ticked if it is chosen. `paint` draws
    /// what is on it.
    pub fn as_a_tile(self, is_chosen: bool, paint: impl Fn(&mut Canvas, &Self) + 'static) -> Self {
        let (area, radius) = (self.area, corner_radius(self.area));
        self.with_value(tr!("choice-state", is_chosen)).painted(area, move |canvas, tile| {
            canvas.fill_box(area, radius, if is_chosen { palette::DUSK } else { WELL });
            paint(canvas, tile);
            if is_chosen {
                canvas.outline_box(area, radius, 3.0, palette::MINT);
                let corner = vec2(area.right() - 18.0, area.y + 18.0);
                canvas.tick(corner, 1.0);
            }
        })
    }

    /// Makes a button show a picture over its label, on a plate of this colour. One that cannot be used
    /// is faint.
    pub fn with_picture(self, picture: &'static Picture, plate: Rgb) -> Self {
        self.with_drawing(plate, move |canvas, frame, tint| {
            let scale = (frame.size() / picture.size).min_element();
            let middle = picture.corner + picture.size / 2.0;
            canvas.stamp(picture, frame.center() - middle * scale, scale, tint);
        })
    }

    /// As [`Self::with_picture`], with `draw` given the picture's frame and its tint.
    pub fn with_drawing(
        self,
        plate: Rgb,
        draw: impl Fn(&mut Canvas, Rect, Tint) + 'static,
    ) -> Self {
        let (area, radius) = (self.area, corner_radius(self.area).min(14.0));
        self.painted(area, move |canvas, button| {
            let (face, size) = (inset(area, 2.0), canvas.legible((area.h * 0.2).min(22.0)));
            let (plate, opacity, colour) = match button.is_usable() {
                true => (plate, 1.0, Rgb::WHITE),
                false => (WELL, 0.3, palette::FROST),
            };
            canvas.fill_box(face, radius, canvas.plate(plate));
            let frame = inset(top(face, face.h - size - 1.0), 3.0 + 0.03 * area.h);
            draw(canvas, frame, Rgb::WHITE.faded(opacity));
            let caption = below(face, face.h - size - 8.0);
            TextLook::centred(size, colour).draw(canvas, &button.label, caption);
        })
    }

    /// For a button over something that is drawn already.
    pub fn unseen(self) -> Self {
        Self { appearance: Appearance::Unseen, ..self }
    }

    /// Escape, or a gamepad's B, stands for it.
    pub fn way_back(self) -> Self {
        Self { is_way_back: true, ..self }
    }

    /// For a button that is pressed again and again, and whose label changes meanwhile.
    pub fn cycling(self) -> Self {
        Self { is_cycling: true, ..self }
    }

    /// If true, it has the focus when its page opens, wherever it comes in the order.
    pub fn focused_first(self, is_focused_first: bool) -> Self {
        Self { is_focused_first, ..self }
    }

    /// If false, it is only shown, and a stepper has no arrows.
    pub fn usable(self, is_usable: bool) -> Self {
        if is_usable { self } else { Self { action: None, children: Vec::new(), ..self } }
    }

    pub fn is_usable(&self) -> bool {
        self.action.is_some()
    }

    /// A stepper is not, since its two arrows are.
    pub fn is_pressable(&self) -> bool {
        self.is_usable() && self.role != Role::Stepper
    }

    /// The part of this tree whose controls can be used: its last page, or else all of it.
    pub(super) fn live_part(&self) -> &Self {
        self.walk().filter(|element| element.role == Role::Page).last().unwrap_or(self)
    }

    /// All that can be pressed in this tree.
    pub fn controls(&self) -> impl Iterator<Item = &Self> {
        self.live_part().walk().filter(|element| element.is_pressable())
    }

    pub fn has_a_way_back(&self) -> bool {
        self.controls().any(|control| control.is_way_back)
    }

    /// All that can have the focus in this tree. A stepper counts as one.
    pub(super) fn focus_stops(&self) -> Vec<&Self> {
        let is_a_stop = |element: &&Self| {
            element.is_usable() && !matches!(element.appearance, Appearance::Arrow(_))
        };
        self.live_part().walk().filter(is_a_stop).collect()
    }
}
