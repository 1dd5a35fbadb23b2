//! One control, and how it is drawn.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{Form, Role, inset};
use crate::art::{Picture, Rgb, picture};
use crate::paint::{Canvas, TextStyle, palette, place};

/// How far a button stands out of the screen.
const DEPTH: f32 = 6.0;
pub(super) const PLAIN: Rgb = Rgb::hex(0x4f58c0);
pub const WELL: Rgb = Rgb::hex(0x242760);
/// The share of a stepper's width that its label has.
const LABEL_SHARE: f32 = 0.42;
/// Any narrower, and a stepper or a row has its two texts one over the other.
const ONE_LINE_STEPPER: f32 = 470.0;
const ONE_LINE_ROW: f32 = 500.0;

#[derive(Clone, Debug)]
enum Kind<A> {
    Button(Rgb),
    Field {
        hint: &'static str,
    },
    /// Text to be read or copied.
    Link,
    /// A picture that lets the arena show through.
    Sign(&'static Picture),
    /// Its screen draws it.
    Area,
    Stepper {
        less: A,
        value: String,
    },
    Row {
        detail: String,
    },
}

/// What a browser is told of a control, for its own keyboard and for screen readers.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub role: Role,
    pub label: String,
    pub value: String,
    /// On the sheet.
    pub area: Rect,
    pub is_focused: bool,
}

/// `A` is what the screen is told when it is used.
#[derive(Clone, Debug)]
pub struct Widget<A> {
    pub(super) action: A,
    pub(super) area: Rect,
    pub(super) is_usable: bool,
    pub(super) is_way_back: bool,
    text: String,
    kind: Kind<A>,
}

impl<A: Copy + PartialEq> Widget<A> {
    pub fn button(action: A, area: Rect, label: impl Into<String>) -> Self {
        let (text, kind) = (label.into(), Kind::Button(PLAIN));
        Self { action, area, is_usable: true, is_way_back: false, text, kind }
    }

    /// A field only shows `text`; its screen changes that with [`super::Form::edit`].
    pub fn field(action: A, area: Rect, text: &str, hint: &'static str) -> Self {
        Self { kind: Kind::Field { hint }, ..Self::button(action, area, text) }
    }

    /// A value between two arrows. `step` is given −1 or 1.
    pub fn stepper(step: impl Fn(i32) -> A, area: Rect, label: &str, value: impl ToString) -> Self {
        let kind = Kind::Stepper { less: step(-1), value: value.to_string() };
        Self { kind, ..Self::button(step(1), area, label) }
    }

    pub fn link(action: A, area: Rect, text: &str) -> Self {
        Self { kind: Kind::Link, ..Self::button(action, area, text) }
    }

    pub fn sign(action: A, area: Rect, label: &str, picture: &'static Picture) -> Self {
        Self { kind: Kind::Sign(picture), ..Self::button(action, area, label) }
    }

    /// A button that is not drawn, over something that is.
    pub fn area(action: A, area: Rect, label: &str) -> Self {
        Self { kind: Kind::Area, ..Self::button(action, area, label) }
    }

    /// An entry in a list.
    pub fn row(action: A, area: Rect, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { kind: Kind::Row { detail: detail.into() }, ..Self::button(action, area, title) }
    }

    pub fn coloured(self, colour: Rgb) -> Self {
        Self { kind: Kind::Button(colour), ..self }
    }

    /// Escape, or a gamepad's B, stands for it.
    pub fn way_back(self) -> Self {
        Self { is_way_back: true, ..self }
    }

    /// If false, it is only shown.
    pub fn usable(self, is_usable: bool) -> Self {
        Self { is_usable, ..self }
    }

    pub(super) fn is_field(&self) -> bool {
        matches!(self.kind, Kind::Field { .. })
    }

    pub(super) fn step_down(&self) -> Option<A> {
        if let Kind::Stepper { less, .. } = self.kind { Some(less) } else { None }
    }

    /// The parts that take a click, with what each stands for.
    fn targets(&self) -> ArrayVec<(Rect, A), 2> {
        let area = self.area;
        let right = |width| Rect { x: area.right() - width, w: width, ..area };
        match self.kind {
            Kind::Field { .. } => [(right(area.h), self.action)].into_iter().collect(),
            Kind::Stepper { less, .. } => {
                let value = self.value_area();
                let half = Rect { w: value.w / 2.0, ..value };
                [(half, less), (right(half.w), self.action)].into()
            }
            _ => [(area, self.action)].into_iter().collect(),
        }
    }

    /// A stepper's arrows, and what is between them.
    fn value_area(&self) -> Rect {
        let label = if self.area.w < ONE_LINE_STEPPER { 0.0 } else { self.area.w * LABEL_SHARE };
        Rect { x: self.area.x + label, w: self.area.w - label, ..self.area }
    }

    pub(super) fn action_at(&self, point: Vec2) -> Option<A> {
        self.targets().into_iter().find(|(area, _)| area.contains(point)).map(|(_, action)| action)
    }

    pub(super) fn describe(&self, focus: Option<A>, controls: &mut Vec<Control>) {
        let mut add = |role, label: &str, value: &str, area| {
            let (label, value) = (label.to_owned(), value.to_owned());
            let is_focused = focus == Some(self.action);
            controls.push(Control { role, label, value, area, is_focused });
        };
        match &self.kind {
            Kind::Button(_) | Kind::Sign(_) | Kind::Area => {
                add(Role::Button, &self.text, "", self.area)
            }
            Kind::Field { hint } => add(Role::Field, hint, &self.text, self.area),
            Kind::Link => add(Role::Link, "Link", &self.text, self.area),
            Kind::Row { detail } => add(Role::Button, &self.text, detail, self.area),
            Kind::Stepper { value, .. } => {
                for ((area, _), way) in self.targets().into_iter().zip(["previous", "next"]) {
                    add(Role::Button, &format!("{}: {way}", self.text), value, area);
                }
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, form: &Form<A>) {
        let (focused, hovered) =
            (form.focus == Some(self.action) && !form.is_touched, form.hovered);
        let (area, radius) = (self.area, (self.area.h * 0.32).min(20.0));
        if focused {
            let halo = Rect::new(area.x - 4.0, area.y - 4.0, area.w + 8.0, area.h + 8.0);
            canvas.outline_box(halo, radius + 4.0, 5.0, palette::GOLD);
        }
        let lit = |colour: Rgb| {
            colour.mix(palette::INK, if hovered == Some(self.action) { 0.16 } else { 0.0 })
        };
        let well = if hovered == Some(self.action) { palette::DUSK } else { WELL };
        let (left, size) = (vec2(area.x + 18.0, area.center().y), (area.h * 0.5).min(25.0));
        let label = |canvas: &mut Canvas, colour: Rgb, width| {
            // A row or a link may hold a name or an address of any length.
            let is_fixed = matches!(self.kind, Kind::Stepper { .. });
            let short = (!is_fixed).then(|| canvas.shortened(&self.text, size * 0.7, width));
            let text = short.as_ref().unwrap_or(&self.text);
            canvas.text(text, left, TextStyle::left(size, colour).within(width));
        };
        match &self.kind {
            &Kind::Button(colour) => {
                let depth = DEPTH.min(area.h / 10.0);
                let sunk = if form.pressed == Some(self.action) { depth - 2.0 } else { 0.0 };
                let face = Rect { y: area.y + sunk, h: area.h - depth, ..area };
                canvas.fill_box(area, radius, lit(colour).mix(palette::INK, 0.42));
                canvas.fill_box(face, radius, lit(colour));
                canvas.outline_box(area, radius, 2.5, palette::INK);
                let style = TextStyle::new((area.h * 0.44).max(21.0).min(area.w * 0.5), Rgb::WHITE)
                    .within(area.w - 16.0);
                let style = if area.h > 62.0 { style.outlined() } else { style };
                canvas.text(&self.text, face.center() + Vec2::Y, style);
            }
            Kind::Field { hint } => form.field.draw(canvas, area, &self.text, hint, focused),
            Kind::Link => {
                canvas.fill_box(area, radius, WELL);
                label(canvas, palette::SNOW, area.w - 36.0);
            }
            Kind::Sign(picture) => {
                canvas.fill_box(inset(area, 6.0), radius, lit(PLAIN).faded(0.7));
                canvas.stamp(picture, area.center(), 0.9, Rgb::WHITE.faded(0.9));
            }
            Kind::Area if hovered == Some(self.action) && !focused => {
                canvas.outline_box(area, radius, 3.0, palette::FROST);
            }
            Kind::Area => {}
            Kind::Row { detail } if area.w < ONE_LINE_ROW && !detail.is_empty() => {
                canvas.fill_box(area, radius, well);
                let style = |size, colour| TextStyle::left(size, colour).within(area.w - 30.0);
                canvas.text(&self.text, left - Vec2::Y * 12.0, style(22.0, palette::SNOW));
                let detail = canvas.shortened(detail, 18.0, area.w - 30.0);
                canvas.text(&detail, left + Vec2::Y * 14.0, style(18.0, palette::FROST));
            }
            Kind::Row { detail } => {
                canvas.fill_box(area, radius, well);
                let detail = &canvas.shortened(detail, size * 0.85, area.w * 0.6);
                let detail_width = canvas.text_width(detail, size * 0.85);
                label(canvas, palette::SNOW, area.w - detail_width - 52.0);
                let style =
                    TextStyle::right(size * 0.85, palette::FROST).within(detail_width + 1.0);
                canvas.text(detail, vec2(area.right() - 18.0, left.y), style);
            }
            Kind::Stepper { less, value } => {
                canvas.fill_box(area, radius, WELL);
                let between = self.value_area();
                let ends = [between.x + area.h / 2.0, between.right() - area.h / 2.0];
                let style =
                    |size, colour| TextStyle::new(size, colour).within(between.w - 1.7 * area.h);
                if between == area {
                    canvas.text(
                        &self.text,
                        area.center() - Vec2::Y * 13.0,
                        style(17.0, palette::FROST),
                    );
                    canvas.text(value, area.center() + Vec2::Y * 12.0, style(23.0, palette::SNOW));
                } else {
                    label(canvas, palette::FROST, area.w * LABEL_SHARE - 20.0);
                    canvas.text(value, between.center(), style(size, palette::SNOW));
                }
                let arrows = [(ends[0], 180.0, *less), (ends[1], 0.0, self.action)];
                for (x, degrees, action) in arrows.into_iter().filter(|_| self.is_usable) {
                    let colour =
                        if hovered == Some(action) { palette::GOLD } else { palette::FROST };
                    let placement = place(vec2(x, left.y), degrees, 1.0);
                    canvas.draw(picture!("effects/arrow"), placement, colour);
                }
            }
        }
    }
}
