//! Works a tree's controls: by the mouse, by a finger, by the keyboard alone, by a gamepad alone, or
//! through a browser's own elements.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use glam::Vec2;
use macroquad::input::KeyCode::{Left, Right, Tab};
use macroquad::math::Rect;

use super::double_tap::Taps;
use super::field::{Field, keyboard_button};
use super::focus::{Focus, neighbour, next_listed};
use super::keyboard::{Cap, Keyboard};
use super::{Element, Id, Role, Typing, large_print};
use crate::input::{Device, Devices, Edit, Nav, PointerEvent};
use crate::paint::{Layout, Ruler};
use crate::words;

/// What the keys and the gamepads are doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keys {
    #[default]
    WorkControls,
    /// Then only the pointer works the controls, and Enter or Start the first of them.
    MovePlayers,
    /// The screen is waiting for any key, and no control can be used.
    AreAwaited,
}

/// Something that was done to a browser's own element.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct MirrorEvent {
    /// The element's [`Id`], as text.
    pub id: String,
    pub kind: MirrorEventKind,
    /// All that a field holds.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MirrorEventKind {
    Pressed,
    /// A screen reader has moved to it.
    Focused,
    /// Also when a field is only given the focus.
    Typed,
    /// A field's keyboard has been put away.
    Left,
}

/// All that has come from the player since the last frame.
pub struct FrameInput<'a> {
    pub devices: &'a Devices,
    pub mirror_events: &'a [MirrorEvent],
    /// The clipboard's text, if a key has asked for it.
    pub pasted: &'a str,
    pub now: Duration,
}

impl FrameInput<'_> {
    /// The last such event.
    pub(super) fn mirrored(
        &self,
        element: &Element,
        kind: MirrorEventKind,
    ) -> Option<&MirrorEvent> {
        let is_it = |event: &&MirrorEvent| event.kind == kind && event.id == element.id.to_string();
        self.mirror_events.iter().rfind(is_it)
    }
}

/// What the player did to the controls in one frame.
#[derive(Default)]
pub struct Interaction {
    action: Option<Rc<dyn Any>>,
    /// Whether anything was pressed, a key on the screen included.
    pub has_clicked: bool,
    /// The pointer has gone down beside every control, and not as the second half of a double tap.
    pub has_pressed_the_stage: bool,
    /// It came before the action.
    pub typing: Option<Typing>,
    /// The player has moved on from the field, by themselves.
    pub has_left_the_field: bool,
    /// For the clipboard.
    pub copied: Option<String>,
    /// The control that has the focus after all of that.
    pub focus: Option<Id>,
}

impl Interaction {
    /// The action of the control that was used, if it is of this type.
    pub fn action<Action: Any + Clone>(&self) -> Option<Action> {
        self.action.as_ref()?.downcast_ref().cloned()
    }

    pub fn has_an_action(&self) -> bool {
        self.action.is_some()
    }
}

#[derive(Debug, Default)]
pub struct Form {
    keys: Keys,
    focus: Focus,
    /// What the pointer is over, and what its button went down on.
    pub(super) hovered: Option<Id>,
    pub(super) pressed: Option<Id>,
    /// A finger has no use for the focus, and hovers over nothing.
    pub(super) is_touched: bool,
    keyboard: Option<Keyboard>,
    /// The caret and the undos, and the field that they are for.
    pub(super) field: Field,
    field_id: Option<Id>,
    taps: Taps,
    /// The sheet, while something that has controls fills it in large print.
    large_print: Option<Rect>,
}

fn field_in(tree: &Element) -> Option<&Element> {
    tree.walk().find(|element| element.role == Role::Field)
}

impl Form {
    /// Forgets all but the last tap, whose double may yet land on the new screen.
    pub fn begin_a_screen(&mut self) {
        *self = Self { taps: std::mem::take(&mut self.taps), ..Self::default() };
    }

    /// Whether a tap at this point of the sheet would be taken for the second half of a double one.
    pub fn would_be_a_double_tap(&self, at: Vec2, now: Duration) -> bool {
        self.taps.would_be_a_second(at, now)
    }

    pub fn focus(&self) -> Option<Id> {
        self.focus.id()
    }

    /// For the system's own elements. There is none while the keys move the players.
    pub fn real_focus(&self) -> Option<Id> {
        self.focus().filter(|_| self.keys != Keys::MovePlayers)
    }

    pub fn is_in_large_print(&self) -> bool {
        self.large_print.is_some()
    }

    /// Where a finger is a pointer, and never steers.
    pub fn reserved_places(&self, tree: &Element) -> Vec<Rect> {
        tree.controls().map(Element::place).chain(self.large_print).collect()
    }

    /// Whether the field has the focus, or the keyboard on the screen has it in its place.
    pub fn is_typing(&self) -> bool {
        self.is_in_the_field() || self.keyboard.is_some()
    }

    fn is_in_the_field(&self) -> bool {
        self.field_id.is_some() && self.field_id == self.focus()
    }

    /// Takes up a screen's new tree, and adds the keyboard on the screen if that is open. The first
    /// control has the focus, until another is given it.
    pub fn adopt(&mut self, tree: Element, keys: Keys, layout: &Layout, ruler: &Ruler) -> Element {
        let field_id = field_in(&tree).map(|field| field.id);
        if field_id != self.field_id {
            (self.field, self.field_id, self.keyboard) = (Field::default(), field_id, None);
        }
        let keyboard = self.keyboard.as_ref().map(|keyboard| keyboard.describe(layout));
        self.keys = keys;
        self.focus.turn_to(keyboard.as_ref().unwrap_or_else(|| tree.live_part()).id);
        let tree = self.arrange(tree, layout, ruler).with(keyboard);
        let stops = tree.focus_stops();
        let kept = self.focus.among(&stops).filter(|_| keys != Keys::MovePlayers);
        let first = stops.iter().find(|stop| stop.is_focused_first).or(stops.first());
        self.focus.move_to(kept.or(first.copied()));
        tree
    }

    /// Sets what is to be read in large print, and from the right, as the player has asked.
    fn arrange(&mut self, mut tree: Element, layout: &Layout, ruler: &Ruler) -> Element {
        let (is_large, is_mirrored) = (layout.text_zoom > 1.0, words::run_from_the_right());
        let is_wanted = |part: &Element| is_large && part.is_for_reading || part.role == Role::Page;
        let mut part = (is_large || is_mirrored).then(|| tree.find_mut(&is_wanted)).flatten();
        let mut reach = 0.0;
        self.large_print = None;
        if let Some(part) = part.as_mut().filter(|_| is_large) {
            reach = large_print::lay_out(part, layout, ruler);
            self.large_print = part.controls().next().map(|_| layout.area);
        }
        let id = part.as_ref().map(|part| part.id);
        let offset = self.focus.scroll().map_or(0.0, |scroll| scroll.fit(id, reach, layout.area.h));
        let Some(part) = part else { return tree };
        if is_large {
            large_print::scroll(part, offset, reach, layout.area);
        }
        if is_mirrored {
            part.for_each_mut(&mut |element| element.mirror_axis = Some(layout.area.center().x));
        }
        tree
    }

    /// `tree` is the one that was last adopted.
    pub fn work(&mut self, tree: &Element, input: &FrameInput) -> Interaction {
        self.is_touched = input.devices.in_use == Device::Touch;
        if self.keys == Keys::AreAwaited {
            return Interaction::default();
        }
        let field = field_in(tree);
        let is_for_the_field =
            |edit: &Edit| matches!(edit, Edit::Type(_) | Edit::Paste | Edit::SelectAll);
        let claims_the_focus = |field: &&Element| {
            input.devices.edits.iter().any(is_for_the_field)
                || input.mirrored(field, MirrorEventKind::Typed).is_some()
        };
        if let Some(field) = field.filter(|_| self.keyboard.is_none()).filter(claims_the_focus) {
            self.focus.move_to(Some(field));
        }
        let was_typing = self.is_typing();
        let mut edits = if was_typing { input.devices.edits.clone() } else { Vec::new() };

        let action = self.used_control(tree, input).and_then(|control| control.action.clone());
        let mut interaction =
            Interaction { has_clicked: action.is_some(), action, ..Default::default() };
        interaction.has_pressed_the_stage = self.has_pressed_the_stage(tree, input);
        let mut is_done = false;
        if let Some((cap, keyboard)) = interaction.action::<Cap>().zip(self.keyboard.as_mut()) {
            edits.extend(keyboard.press(cap));
            is_done = cap == Cap::Done;
            interaction.action = None;
        }
        if let Some(field) = field {
            (interaction.typing, interaction.copied) = self.field.edit(field, &edits, input);
            interaction.has_left_the_field = is_done
                || (was_typing && !self.is_typing())
                || input.mirrored(field, MirrorEventKind::Left).is_some();
        }
        self.keyboard.take_if(|_| is_done);
        interaction.focus = self.focus();
        interaction
    }

    fn has_pressed_the_stage(&self, tree: &Element, input: &FrameInput) -> bool {
        self.large_print.is_none()
            && input.devices.pointer_events.iter().any(|event| {
                let &PointerEvent::Down(at) = event else { return false };
                let at = input.devices.layout.to_sheet(at);
                !self.taps.would_be_a_second(at, input.now)
                    && !tree.controls().any(|control| control.place().contains(at))
            })
    }

    fn used_control<'a>(&mut self, tree: &'a Element, input: &FrameInput) -> Option<&'a Element> {
        let (stops, devices) = (tree.focus_stops(), input.devices);
        let by_key = match self.keys {
            Keys::WorkControls => {
                let back =
                    stops.iter().find(|control| control.is_way_back && devices.nav(Nav::Back));
                self.follow_keys(&stops, devices).or(back.copied())
            }
            _ => stops.first().copied().filter(|_| devices.nav(Nav::Start)),
        };
        let is_reached = |part| input.mirrored(part, MirrorEventKind::Focused).is_some();
        if let Some(reached) = stops.iter().find(|stop| stop.walk().any(is_reached)) {
            self.go_to(reached);
        }
        let mut pressables = stops.iter().flat_map(|stop| stop.children.iter().chain([*stop]));
        let by_mirror =
            pressables.find(|control| input.mirrored(control, MirrorEventKind::Pressed).is_some());
        self.follow_pointer(tree.live_part().id, &stops, input).or(by_key).or(by_mirror)
    }

    fn follow_keys<'a>(&mut self, stops: &[&'a Element], devices: &Devices) -> Option<&'a Element> {
        let focused = self.focus.among(stops)?;
        match (focused.role, &focused.children[..]) {
            (Role::Field, _) if devices.nav(Nav::Accept) && devices.in_use == Device::Gamepad => {
                self.keyboard = Some(Keyboard::default());
                return None;
            }
            (Role::Field, _) if devices.was_pressed(Left) || devices.was_pressed(Right) => {
                return None;
            }
            (Role::Stepper, [previous, next])
                if devices.nav(Nav::Left) || devices.nav(Nav::Right) =>
            {
                let is_back = devices.nav(Nav::Left) != focused.mirror_axis.is_some();
                return Some(if is_back { previous } else { next });
            }
            _ if devices.nav(Nav::Accept) || devices.nav(Nav::Start) => return Some(focused),
            _ => {}
        }
        let headings = [
            (Nav::Left, Vec2::NEG_X),
            (Nav::Right, Vec2::X),
            (Nav::Up, Vec2::NEG_Y),
            (Nav::Down, Vec2::Y),
        ];
        let heading = headings.into_iter().find(|&(nav, _)| devices.nav(nav)).map(|(_, it)| it);
        let next = match heading {
            Some(heading) => neighbour(stops, focused, heading),
            None if devices.was_pressed(Tab) => next_listed(stops, focused, devices.is_shifted()),
            None => None,
        }?;
        let down = heading.map(|heading| heading.y).filter(|&down| down != 0.0);
        let scroll = self.focus.scroll().zip(down);
        if !scroll.is_some_and(|(it, down)| it.steps_first(down, next.place(), focused.place())) {
            self.go_to(next);
        }
        None
    }

    /// Gives a control the focus, and scrolls to it.
    fn go_to(&mut self, control: &Element) {
        self.focus.move_to(Some(control));
        if let Some(scroll) = self.focus.scroll() {
            scroll.reveal(control.place());
        }
    }

    fn follow_pointer<'a>(
        &mut self,
        page: Id,
        stops: &[&'a Element],
        &FrameInput { devices, now, .. }: &FrameInput,
    ) -> Option<&'a Element> {
        let stop_at = |at| {
            stops.iter().copied().find(|stop| stop.place().contains(devices.layout.to_sheet(at)))
        };
        let target_at = |at| target(stop_at(at)?, devices.layout.to_sheet(at));
        let id_at = |at| target_at(at).map(|target| target.id);
        self.hovered = id_at(devices.pointer).filter(|_| !self.is_touched);
        // A mouse that is nudged must not interrupt typing.
        let mut pointed = stop_at(devices.pointer).filter(|stop| {
            devices.pointer_moved && !self.is_in_the_field() && stop.role != Role::Field
        });
        let mut clicked = None;
        if self.focus.scroll().is_some_and(|scroll| scroll.follow(devices, now)) {
            self.pressed = None;
        }
        for event in &devices.pointer_events {
            match *event {
                PointerEvent::Down(at) => (self.pressed, pointed) = (id_at(at), stop_at(at)),
                PointerEvent::Up(at) => {
                    let pressed = self.pressed.take();
                    clicked = target_at(at).filter(|target| {
                        Some(target.id) == pressed
                            && self.taps.admit(page, target, devices.layout.to_sheet(at), now)
                    });
                }
                PointerEvent::Lost => self.pressed = None,
            }
        }
        if pointed.is_some() && self.keys == Keys::WorkControls {
            self.focus.move_to(pointed);
        }
        if clicked.take_if(|control| control.role == Role::Field).is_some() {
            self.keyboard = Some(Keyboard::default());
        }
        clicked
    }
}

/// What a click at `point`, within `control`, would press.
fn target(control: &Element, point: Vec2) -> Option<&Element> {
    match control.role {
        Role::Stepper => control.children.iter().find(|arrow| arrow.place().contains(point)),
        Role::Field => {
            keyboard_button(control.area).contains(control.own_point(point)).then_some(control)
        }
        _ => Some(control),
    }
}
