//! A text field: the part that is in view, its caret, and what keys and the pointer do to it.
//!
//! The text itself belongs to the screen, which puts it in the field's element. An edit is handed back
//! as [`Typing`], and shows once the screen has taken it.

use std::cell::RefCell;
use std::time::Duration;

use glam::vec2;
use macroquad::math::Rect;

use super::control::{PLAIN, corner_radius};
use super::editor::{Editor, stops};
use super::element::Appearance;
use super::{Element, FrameInput, MirrorEventKind};
use crate::art::{Rgb, picture};
use crate::input::{Devices, Edit, PointerEvent};
use crate::paint::{Canvas, TextStyle, palette, runs_from_the_right};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const PADDING: f32 = 20.0;

/// A browser's field does not tell a paste from typing, but no key adds more bytes than this.
const MAX_KEY_BYTES: usize = 4;

/// What has become of a field's text.
#[derive(Debug, Default)]
pub struct Typing {
    /// All that it now holds.
    pub text: String,
    /// What arrived at once, before it was cut to fit.
    pub pasted: String,
}

#[derive(Debug, Default)]
pub(super) struct Field {
    editor: Editor,
    /// Each place in the text that was last drawn, and where on the sheet it is.
    in_view: RefCell<Vec<(usize, f32)>>,
    is_dragging: bool,
    /// When and where the last click was, and how many came straight before it.
    last_click: Option<(Duration, usize, u8)>,
}

/// Beside the button for the keyboard on the screen.
fn text_area(field: Rect) -> Rect {
    Rect { w: field.w - field.h, ..field }
}

/// The button for the keyboard on the screen.
pub(super) fn keyboard_button(field: Rect) -> Rect {
    Rect { x: field.right() - field.h, w: field.h, ..field }
}

impl Field {
    /// Applies this frame's `edits`, and what the pointer and a browser have done. Returns the text if
    /// it has changed, and any text for the clipboard.
    pub fn edit(
        &mut self,
        field: &Element,
        edits: &[Edit],
        input: &FrameInput,
    ) -> (Option<Typing>, Option<String>) {
        let Appearance::Field { max_chars } = field.appearance else { return (None, None) };
        let (mut text, mut pasted, mut copied) = (field.value.clone(), "", None);
        self.editor.fit(&text);
        self.follow_pointer(&text, field, input.devices, input.now);
        let entered = input.mirrored(field, MirrorEventKind::Typed).map(|event| &event.text);
        if let Some(entered) = entered.filter(|&entered| *entered != text) {
            let added = entered.strip_prefix(&text).unwrap_or(entered);
            if entered.len() > text.len() + MAX_KEY_BYTES {
                pasted = added;
            }
            self.editor.apply(Edit::SelectAll, &mut text, max_chars);
            self.editor.insert(entered, &mut text, max_chars);
        }
        for &edit in edits {
            if edit == Edit::Paste {
                pasted = input.pasted;
                self.editor.insert(pasted.trim(), &mut text, max_chars);
            } else {
                copied = self.editor.apply(edit, &mut text, max_chars).or(copied);
            }
        }
        ((text != field.value).then(|| Typing { text, pasted: pasted.to_owned() }), copied)
    }

    fn place_at(&self, x: f32) -> usize {
        let in_view = self.in_view.borrow();
        let nearest = in_view.iter().min_by_key(|(_, at)| (at - x).abs() as u32);
        nearest.map_or(0, |&(place, _)| place)
    }

    /// A click places the caret and a drag selects. Two clicks take a word, and three all of it.
    fn follow_pointer(&mut self, text: &str, field: &Element, devices: &Devices, now: Duration) {
        let own = |at| field.own_point(devices.layout.to_sheet(at));
        for event in &devices.pointer_events {
            match *event {
                PointerEvent::Down(at) if text_area(field.area).contains(own(at)) => {
                    self.click(self.place_at(own(at).x), text, devices.is_shifted(), now);
                }
                PointerEvent::Up(at) if self.is_dragging => {
                    self.editor.caret = self.place_at(own(at).x);
                    self.is_dragging = false;
                }
                _ => self.is_dragging = false,
            }
        }
        if self.is_dragging {
            self.editor.caret = self.place_at(own(devices.pointer).x);
        }
        self.editor.fit(text);
    }

    fn click(&mut self, place: usize, text: &str, extends: bool, now: Duration) {
        let last =
            self.last_click.filter(|&(then, there, _)| now < then + DOUBLE_CLICK && there == place);
        let repeats = last.map_or(0, |(.., repeats)| (repeats + 1) % 3);
        self.last_click = Some((now, place, repeats));
        self.is_dragging = repeats == 0;
        self.editor.caret = place;
        self.editor.fit(text);
        match repeats {
            0 if extends => {}
            0 => self.editor.anchor = self.editor.caret,
            1 => self.editor.select_word(text),
            _ => (self.editor.anchor, self.editor.caret) = (0, text.len()),
        }
    }

    /// The stretch of `text` to show. It scrolls only as far as keeps the caret in it.
    fn scroll(&self, canvas: &mut Canvas, text: &str, size: f32, width: f32) -> Vec<usize> {
        let stops: Vec<_> = stops(text).collect();
        let index_of = |place| stops.partition_point(|&stop| stop < place).min(stops.len() - 1);
        let mut fits = |from: usize, to: usize| {
            canvas.text_width(&text[stops[from]..stops[to]], size) <= width
        };
        let caret = index_of(self.editor.caret);
        let (mut first, mut last) = (caret, caret);
        let first_before = index_of(self.in_view.borrow().first().map_or(0, |&(place, _)| place));
        while first > first_before && fits(first - 1, last) {
            first -= 1;
        }
        while last + 1 < stops.len() && fits(first, last + 1) {
            last += 1;
        }
        while first > 0 && fits(first - 1, last) {
            first -= 1;
        }
        stops[first..=last].to_vec()
    }

    pub fn draw(&self, canvas: &mut Canvas, field: &Element, has_a_caret: bool) {
        let (area, text, hint) = (field.area, &field.value, &field.label);
        let (size, radius) = (area.h * 0.44, corner_radius(area));
        canvas.fill_box(area, radius, palette::SNOW);
        canvas.outline_box(area, radius, 2.5, palette::INK);
        let sign = vec2(area.right() - area.h / 2.0 - 4.0, area.center().y);
        canvas.stamp(picture!("effects/keyboard"), sign, 1.0, PLAIN);

        let (start, width) =
            (vec2(area.x + PADDING, area.center().y), text_area(area).w - PADDING - 6.0);
        let stops = self.scroll(canvas, text, size, width);
        let shown = &text[stops[0]..stops[stops.len() - 1]];
        let whole = canvas.text_width(shown, size);
        let locate = |&place: &usize| {
            let along = canvas.text_width(&text[stops[0]..place], size);
            (place, start.x + if runs_from_the_right(shown) { whole - along } else { along })
        };
        let in_view: Vec<_> = stops.iter().map(locate).collect();
        let x_of = |place| {
            let found = in_view.iter().find(|&&(stop, _)| stop >= place).or(in_view.last());
            found.map_or(start.x, |&(_, x)| x)
        };
        let (caret, anchor) = (x_of(self.editor.caret), x_of(self.editor.anchor));
        let band = |x: f32, width| Rect::new(x, start.y - size * 0.62, width, size * 1.24);
        if has_a_caret && caret != anchor {
            canvas.fill_box(band(caret.min(anchor), (caret - anchor).abs()), 3.0, palette::FROST);
        }
        if text.is_empty() {
            canvas.text(
                hint,
                start + vec2(4.0, 0.0),
                TextStyle::left(size, Rgb::hex(0x646c9f)).within(width),
            );
        }
        canvas.text(shown, start, TextStyle::left(size, palette::INK));
        if has_a_caret {
            canvas.fill_box(band(caret - 1.5, 3.0), 1.0, palette::BERRY);
        }
        self.in_view.replace(in_view);
    }
}
