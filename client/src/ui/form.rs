//! A screen's controls, worked by the mouse or by the keyboard alone.

use macroquad::input::KeyCode::{
    Down, Enter, KpEnter, Left, LeftShift, Right, RightShift, Tab, Up,
};

use super::{Clipboard, Widget};
use crate::input::{Devices, PointerEvent};
use crate::paint::Canvas;

#[derive(Debug)]
pub struct Form<A> {
    widgets: Vec<Widget<A>>,
    focus: Option<A>,
    /// What the mouse button went down on.
    pressed: Option<A>,
    /// False where the arrows move the player. There Enter must stay on the first control, so the
    /// mouse does not move the focus either.
    owns_arrows: bool,
    hovered: Option<A>,
}

impl<A: Copy + PartialEq> Form<A> {
    pub fn for_menu() -> Self {
        Self { widgets: Vec::new(), focus: None, pressed: None, owns_arrows: true, hovered: None }
    }

    pub fn over_arena() -> Self {
        Self { owns_arrows: false, ..Self::for_menu() }
    }

    pub fn focus(&self) -> Option<A> {
        self.focus
    }

    /// Takes this frame's controls, and returns the one that was used. The first has the focus at first.
    pub fn update(&mut self, widgets: Vec<Widget<A>>, devices: &Devices) -> Option<A> {
        self.widgets = widgets;
        let count = self.widgets.len();
        let index =
            self.widgets.iter().position(|widget| Some(widget.action) == self.focus).unwrap_or(0);
        let arrow = |keys| self.owns_arrows && devices.was_pressed(keys);
        let tab = devices.was_pressed(&[Tab]);
        let backwards = arrow(&[Up, Left]) || (tab && devices.is_held(&[LeftShift, RightShift]));
        let step =
            if backwards { count.max(1) - 1 } else { usize::from(tab || arrow(&[Down, Right])) };
        self.focus = self.widgets.get((index + step) % count.max(1)).map(|widget| widget.action);

        let entered = self.focus.filter(|_| devices.was_pressed(&[Enter, KpEnter]));
        self.follow_pointer(devices).or(entered)
    }

    fn follow_pointer(&mut self, devices: &Devices) -> Option<A> {
        let under = |at| self.widgets.iter().find(|widget| widget.area.contains(at));
        let button_under =
            |at| under(at).filter(|widget| !widget.is_field()).map(|widget| widget.action);
        self.hovered = button_under(devices.pointer);
        let is_typing = self
            .widgets
            .iter()
            .any(|widget| widget.is_field() && Some(widget.action) == self.focus);
        if self.owns_arrows && devices.pointer_moved && !is_typing {
            self.focus = self.hovered.or(self.focus);
        }
        let mut clicked = None;
        for event in &devices.pointer_events {
            match *event {
                PointerEvent::Down(at) => {
                    self.pressed = button_under(at);
                    let target = under(at).map(|widget| widget.action);
                    self.focus = target.filter(|_| self.owns_arrows).or(self.focus);
                }
                PointerEvent::Up(at) => {
                    clicked = self.pressed.take().filter(|&action| button_under(at) == Some(action))
                }
                PointerEvent::Lost => self.pressed = None,
            }
        }
        clicked
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for widget in &self.widgets {
            let is = |which: Option<A>| which == Some(widget.action);
            widget.draw(canvas, is(self.focus), is(self.hovered), is(self.pressed));
        }
    }
}

/// Applies this frame's typing and pasting to a field's text.
pub fn edit(text: &mut String, max_chars: usize, devices: &Devices, clipboard: &mut Clipboard) {
    let pasted = devices.wants_paste.then(|| clipboard.paste()).flatten().unwrap_or_default();
    let pasted = pasted.trim().chars().filter(|character| !character.is_control()).take(max_chars);
    for character in devices.typed.chars().chain(pasted) {
        if character == '\u{8}' {
            text.pop();
        } else if text.chars().count() < max_chars {
            text.push(character);
        }
    }
}
