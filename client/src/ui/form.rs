//! A screen's controls, worked by the mouse, by a finger, by the keyboard alone or by a gamepad alone.

use std::time::Duration;

use glam::Vec2;
use macroquad::input::KeyCode::{Left, Right, Tab};

use super::field::Field;
use super::keyboard::Keyboard;
use super::{Control, Widget};
use crate::input::{Device, Devices, Edit, Nav, PointerEvent};
use crate::paint::Canvas;

#[derive(Debug)]
pub struct Form<A> {
    /// False while the arrows move the player. Then only the pointer works, and Enter or Start on
    /// the first control.
    pub has_the_keys: bool,
    widgets: Vec<Widget<A>>,
    pub(super) focus: Option<A>,
    /// What the pointer is over, and what its button went down on.
    pub(super) hovered: Option<A>,
    pub(super) pressed: Option<A>,
    /// A finger has no use for the focus, and hovers over nothing.
    pub(super) is_touched: bool,
    keyboard: Option<Box<Keyboard>>,
    typed: Option<Edit>,
    pub(super) field: Field,
}

impl<A> Default for Form<A> {
    fn default() -> Self {
        Self {
            has_the_keys: true,
            widgets: Vec::new(),
            focus: None,
            hovered: None,
            pressed: None,
            is_touched: false,
            keyboard: None,
            typed: None,
            field: Field::default(),
        }
    }
}

impl<A: Copy + PartialEq> Form<A> {
    /// Takes this frame's controls, and returns the one that was used. The first has the focus at first.
    pub fn update(&mut self, widgets: Vec<Widget<A>>, devices: &Devices) -> Option<A> {
        self.widgets = widgets;
        self.typed = None;
        self.is_touched = devices.in_use == Device::Touch;
        if let Some(keyboard) = &mut self.keyboard {
            self.typed = keyboard.update(devices);
            self.keyboard.take_if(|keyboard| keyboard.is_done);
            return None;
        }
        let first = self.usable().next().map(|widget| widget.action);
        if !self.has_the_keys {
            self.focus = first;
            return self.follow_pointer(devices).or(first.filter(|_| devices.nav(Nav::Start)));
        }
        self.focus = self.focused().map(|widget| widget.action).or(first);
        let by_key = self.follow_keys(devices);
        let back = self.widgets.iter().find(|widget| widget.is_way_back && devices.nav(Nav::Back));
        let by_key = by_key.or(back.map(|widget| widget.action));
        self.follow_pointer(devices).or(by_key)
    }

    fn usable(&self) -> impl DoubleEndedIterator<Item = &Widget<A>> + Clone {
        self.widgets.iter().filter(|widget| widget.is_usable)
    }

    fn focused(&self) -> Option<&Widget<A>> {
        self.usable().find(|widget| Some(widget.action) == self.focus)
    }

    fn follow_keys(&mut self, devices: &Devices) -> Option<A> {
        let focused = self.focused()?;
        if devices.nav(Nav::Accept) && devices.in_use == Device::Gamepad && focused.is_field() {
            self.keyboard = Some(Box::default());
            return None;
        }
        if focused.is_field() && (devices.was_pressed(Left) || devices.was_pressed(Right)) {
            return None;
        }
        match focused.step_down() {
            Some(less) if devices.nav(Nav::Left) => return Some(less),
            Some(_) if devices.nav(Nav::Right) => return self.focus,
            _ if devices.nav(Nav::Accept) || devices.nav(Nav::Start) => return self.focus,
            _ => {}
        }
        let headings = [
            (Nav::Left, Vec2::NEG_X),
            (Nav::Right, Vec2::X),
            (Nav::Up, Vec2::NEG_Y),
            (Nav::Down, Vec2::Y),
        ];
        let next = match headings.into_iter().find(|&(nav, _)| devices.nav(nav)) {
            Some((_, heading)) => self.neighbour(focused, heading),
            None if devices.was_pressed(Tab) => self.next_listed(focused, devices.is_shifted()),
            None => None,
        };
        self.focus = next.map(|widget| widget.action).or(self.focus);
        None
    }

    /// The nearest control that way. Past the last one, up and down go round in the listed order,
    /// so that every control can be reached even where left and right change a value.
    fn neighbour<'a>(&'a self, from: &Widget<A>, heading: Vec2) -> Option<&'a Widget<A>> {
        let cost = |to: &Widget<A>| {
            let offset = to.area.center() - from.area.center();
            let gap = (offset.abs() - (to.area.size() + from.area.size()) / 2.0).max(Vec2::ZERO);
            let (ahead, aside) = (offset.dot(heading), gap.perp_dot(heading).abs());
            let is_in_line = if heading.x == 0.0 { aside == 0.0 } else { aside < ahead };
            let is_past =
                ahead > (from.area.size() + to.area.size()).dot(heading).abs() / 2.0 - 4.0;
            let cost = gap.dot(heading).abs() + 3.0 * aside + 0.05 * offset.perp_dot(heading).abs();
            (is_past && is_in_line).then_some(cost as u32)
        };
        let nearest =
            self.usable().filter_map(|to| Some((cost(to)?, to))).min_by_key(|&(cost, _)| cost);
        let listed = self.next_listed(from, heading.y < 0.0).filter(|_| heading.y != 0.0);
        nearest.map(|(_, widget)| widget).or(listed)
    }

    fn next_listed(&self, from: &Widget<A>, backwards: bool) -> Option<&Widget<A>> {
        let is_before = |widget: &&Widget<A>| widget.action != from.action;
        if backwards {
            self.usable().rev().cycle().skip_while(is_before).nth(1)
        } else {
            self.usable().cycle().skip_while(is_before).nth(1)
        }
    }

    fn follow_pointer(&mut self, devices: &Devices) -> Option<A> {
        let under = |at| {
            let at = devices.layout.to_sheet(at);
            self.widgets.iter().find(|widget| widget.is_usable && widget.area.contains(at))
        };
        let action_at = |at| under(at)?.action_at(devices.layout.to_sheet(at));
        self.hovered = action_at(devices.pointer).filter(|_| !self.is_touched);
        let is_typing = self.focused().is_some_and(Widget::is_field);
        let mut pointed = under(devices.pointer)
            .filter(|widget| devices.pointer_moved && !is_typing && !widget.is_field());
        let mut clicked = None;
        for event in &devices.pointer_events {
            match *event {
                PointerEvent::Down(at) => {
                    self.pressed = action_at(at);
                    pointed = under(at);
                }
                PointerEvent::Up(at) => {
                    clicked = self.pressed.take().filter(|&action| action_at(at) == Some(action));
                    if clicked.is_some() && under(at).is_some_and(Widget::is_field) {
                        self.keyboard = Some(Box::default());
                        clicked = None;
                    }
                }
                PointerEvent::Lost => self.pressed = None,
            }
        }
        self.focus =
            pointed.filter(|_| self.has_the_keys).map(|widget| widget.action).or(self.focus);
        clicked
    }

    /// Applies this frame's typing to the text of the form's one field, and gives that the focus.
    /// Call it before [`Self::update`]. `pasted` is the clipboard's text, if it was asked for.
    /// Returns any text for the clipboard.
    pub fn edit(
        &mut self,
        text: &mut String,
        max_chars: usize,
        devices: &Devices,
        pasted: &str,
        now: Duration,
    ) -> Option<String> {
        self.field.editor.fit(text);
        let &Widget { action, area, .. } = self.widgets.iter().find(|widget| widget.is_field())?;
        let claims = |edit: &Edit| matches!(edit, Edit::Type(_) | Edit::Paste | Edit::SelectAll);
        if devices.edits.iter().any(claims) || devices.entered.is_some() {
            self.focus = Some(action);
        }
        self.field.follow_pointer(text, area, devices, now);
        let editor = &mut self.field.editor;
        if let Some(entered) = devices.entered.as_ref().filter(|&entered| entered != text) {
            editor.apply(Edit::SelectAll, text, max_chars);
            editor.insert(entered, text, max_chars);
        }
        let mut copied = None;
        let keys = devices.edits.iter().filter(|_| self.focus == Some(action));
        for &edit in keys.chain(&self.typed) {
            match edit {
                Edit::Paste => editor.insert(pasted.trim(), text, max_chars),
                _ => copied = editor.apply(edit, text, max_chars).or(copied),
            }
        }
        copied
    }

    /// For when the field is given another text.
    pub fn forget_edits(&mut self) {
        self.field = Field::default();
    }

    /// Adds whatever can be used just now.
    pub fn describe(&self, controls: &mut Vec<Control>) {
        let is_free = |widget: &&Widget<A>| self.keyboard.is_none() || widget.is_field();
        for widget in self.usable().filter(is_free) {
            widget.describe(self.focus, controls);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for widget in &self.widgets {
            widget.draw(canvas, self);
        }
        if let Some(keyboard) = &self.keyboard {
            keyboard.draw(canvas);
        }
    }
}
