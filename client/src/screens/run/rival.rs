//! The run whose ghost is raced, and how the opening card and the result show its score.

use giftfall_shared::alone::Challenge;
use giftfall_shared::sim::Help;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, picture};
use crate::paint::{TextStyle, palette};
use crate::ui::Element;
use crate::view::{Naming, draw_help_sign};
use crate::words::tr;

const SCORE_SIZE: f32 = 29.0;
const NAME_SIZE: f32 = 22.0;
/// What the ghost's picture takes of the row, and so does a sign of help.
const SIGN_WIDTH: f32 = 44.0;

pub struct Rival {
    pub challenge: Challenge,
    /// It is the player's own best.
    pub is_own: bool,
}

impl Rival {
    pub fn name(&self) -> String {
        match &self.challenge.name {
            _ if self.is_own => tr!("run-own-ghost"),
            Some(name) => name.to_string(),
            None => tr!("run-nameless-ghost"),
        }
    }

    /// A ghost, the score, the name and any help, in the middle of `area`. Only the name gives way.
    pub fn describe(&self, area: Rect) -> Element {
        let (name, Challenge { score, help, .. }) = (self.name(), &self.challenge);
        let (score, help) = (*score, *help);
        let whole = Naming { colour: 0, name: &name, note: None }.whole_with(help);
        Element::text("rival", tr!("run-to-beat", name = whole, score)).painted(
            area,
            move |canvas, _| {
                let score = score.to_string();
                let indent = SIGN_WIDTH + canvas.text_width(&score, SCORE_SIZE) + 12.0;
                let signs = indent + if help == Help::None { 0.0 } else { SIGN_WIDTH };
                let size = canvas.legible(NAME_SIZE);
                let name = canvas.shortened(&name, size, area.w - signs);
                let width = signs + canvas.text_width(&name, size);
                let along = |x: f32| area.center() + Vec2::X * (x - width / 2.0);
                canvas.stamp(picture!("progress/ghost"), along(18.0), 0.5, Rgb::WHITE);
                canvas.text(&score, along(SIGN_WIDTH), TextStyle::left(SCORE_SIZE, palette::SNOW));
                canvas.text(
                    &name,
                    along(indent) + vec2(0.0, 1.0),
                    TextStyle::left(size, palette::FROST),
                );
                draw_help_sign(canvas, help, along(width - 19.0), 26.0);
            },
        )
    }
}
