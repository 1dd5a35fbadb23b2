//! Which way things run: a line of text, and all that is drawn.

use glam::Vec2;
use macroquad::math::Rect;

use super::{Canvas, Quad};
use crate::words::{
    self, LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, has_right_to_left, is_an_isolation_mark,
    is_right_to_left,
};

/// A sentence runs as the language does, whatever name it starts with. A name by itself runs its own way.
pub fn runs_from_the_right(text: &str) -> bool {
    let is_of_a_sentence = |character: char| {
        is_an_isolation_mark(character)
            || (character.is_alphabetic() && !is_right_to_left(character))
    };
    has_right_to_left(text) && (words::run_from_the_right() || !text.contains(is_of_a_sentence))
}

/// One paragraph, though text from a server could hold anything. If any of it runs from the right it
/// starts with the mark of its direction, and otherwise it has no marks at all.
pub(super) fn for_shaping(text: &str) -> String {
    let mut line = text.replace(|c: char| c.is_control() || c == '\u{2029}', " ");
    match (has_right_to_left(text), runs_from_the_right(text)) {
        (false, _) => line.retain(|character| !is_an_isolation_mark(character)),
        (true, false) => line.insert(0, LEFT_TO_RIGHT_MARK),
        (true, true) => line.insert(0, RIGHT_TO_LEFT_MARK),
    }
    line
}

/// What the mirrors that are in force do to a pixel's x.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Reflection {
    pub is_reversed: bool,
    shift_px: f32,
}

impl Reflection {
    pub fn apply(self, pixel: Vec2) -> Vec2 {
        pixel.with_x(self.shift_px + if self.is_reversed { -pixel.x } else { pixel.x })
    }

    #[inline(always)]
    pub fn moves_anything(self) -> bool {
        self.is_reversed || self.shift_px != 0.0
    }

    pub fn apply_to_quad(self, quad: &mut Quad) {
        quad.iter_mut().for_each(|vertex| vertex.position = self.apply(vertex.position));
    }

    pub fn apply_to_area(self, area: Rect) -> Rect {
        Rect { x: self.apply(area.center()).x - area.w / 2.0, ..area }
    }

    /// With one more mirror. It moves things by whole pixels, so that they stay sharp.
    pub fn and_about(self, axis_px: f32) -> Self {
        let shift_px = self.apply(Vec2::X * (2.0 * axis_px).round()).x;
        Self { is_reversed: !self.is_reversed, shift_px }
    }
}

impl Canvas {
    /// Has `draw` draw from right to left, reflected about `axis`. Text still reads as it should.
    pub fn mirrored(&mut self, axis: f32, draw: impl FnOnce(&mut Self)) {
        let before = self.reflection;
        self.reflection = before.and_about(self.viewport.to_pixels(Vec2::X * axis).x);
        draw(self);
        self.reflection = before;
    }

    pub fn is_mirrored(&self) -> bool {
        self.reflection.is_reversed
    }

    /// Mirrored only in a language that runs from the right.
    pub fn in_reading_order(&mut self, axis: f32, draw: impl FnOnce(&mut Self)) {
        if words::run_from_the_right() { self.mirrored(axis, draw) } else { draw(self) }
    }

    /// For what would be wrong in a mirror, such as an arena's plan. Its middle goes where the mirror
    /// puts it, and it stays the right way round.
    pub fn unmirrored(&mut self, middle: f32, draw: impl FnOnce(&mut Self)) {
        if self.is_mirrored() { self.mirrored(middle, draw) } else { draw(self) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Language, set_language, tr};

    #[test]
    fn a_name_in_one_direction_does_not_turn_a_sentence_in_the_other() {
        let mark = |text: &str| for_shaping(text).chars().next();
        let score = |name| tr!("score-plain", name, score = 12);
        assert_eq!(mark("عمر"), Some(RIGHT_TO_LEFT_MARK));
        assert_eq!(for_shaping(&score("عمر")), "\u{200e}\u{2068}عمر\u{2069}: 12");
        assert_eq!(for_shaping(&score("Ada")), "Ada: 12");

        set_language(Language::new("ar", "podium-winner = { $name } يفوز".into()).unwrap());
        let winner = tr!("podium-winner", name = "Ada!");
        assert_eq!(for_shaping(&winner), "\u{200f}\u{2068}Ada!\u{2069} يفوز");
    }
}
