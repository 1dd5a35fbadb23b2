//! What is written over a round in play: the clock, a card for each player, the mode's strip and
//! the announcements.
//!
//! Each part reads the moment on a tick and keeps what it found, and is both drawn and described
//! from that. On a wide screen the cards stand to either side of the clock. On an upright one they
//! are above the picture, in two rows under the clock and the strip.

mod banners;
mod cards;
mod clock;
mod heat;
mod strip;

use banners::Banners;
pub use banners::COUNTED_SECONDS;
pub(super) use banners::is_card_shown;
use cards::Cards;
use clock::Clock;
use giftfall_shared::sim::Phase;
use glam::{Vec2, vec2};
pub(super) use heat::HeatLabel;
pub use heat::heat_title;
use macroquad::math::Rect;
use strip::ModeStrip;

use super::Moment;
use super::stage::Actor;
use crate::audio::Noises;
use crate::paint::{Canvas, PICTURE, Viewport};
use crate::ui::{Element, centred};
use crate::viewport::Shape;

const CARD: Vec2 = vec2(172.0, 76.0);
const CARD_PITCH: f32 = 178.0;
const WIDEST_PITCH: f32 = 264.0;
const CLOCK_WIDTH: f32 = 156.0;
const CLOCK_CENTRE: Vec2 = vec2(PICTURE.x / 2.0, 10.0 + CARD.y / 2.0);
const STRIP_CENTRE: Vec2 = vec2(PICTURE.x / 2.0, 126.0);
/// The left end of the heat's label: below the cards, or upright beside the clock.
const HEAT: Vec2 = vec2(14.0, 116.0);
const UPRIGHT_HEAT: Vec2 = vec2((PICTURE.x - UPRIGHT.x) / 2.0 + 8.0, CLOCK_CENTRE.y);
/// The room that all of it takes on an upright screen.
const UPRIGHT: Vec2 = vec2(4.0 * CARD_PITCH + 8.0, 330.0);

#[derive(Debug, Default)]
pub(super) struct Hud {
    /// A big screen names the heat itself.
    pub hides_heat: bool,
    heat: HeatLabel,
    clock: Clock,
    cards: Cards,
    strip: ModeStrip,
    banners: Banners,
    strip_height: f32,
    /// Not in the lobby, nor while the round's card would cover half of them.
    has_scores: bool,
}

impl Hud {
    pub fn tick(&mut self, moment: &Moment, noises: &mut Noises) {
        self.clock = Clock::of(moment);
        self.heat = if self.hides_heat { HeatLabel::default() } else { HeatLabel(moment.heat()) };
        self.cards.tick(moment);
        self.strip.tick(moment);
        self.banners.tick(moment, noises);
        self.strip_height = moment.mode().strip_height();
        self.has_scores = moment.world.round.phase != Phase::Lobby && !is_card_shown(moment.world);
    }

    pub fn describe(&self, actors: &[Actor]) -> Vec<Element> {
        let mut parts = Vec::from_iter(self.banners.describe());
        if self.has_scores {
            parts.extend(self.heat.describe());
            parts.push(self.clock.describe());
            parts.extend(self.strip.describe());
            parts.push(self.cards.describe(actors));
        }
        parts
    }

    /// The announcement. It also keeps other text out from under the scores, which are drawn later.
    pub fn draw_behind(&self, canvas: &mut Canvas, blend: f32) {
        if self.has_scores && canvas.layout.shape != Shape::Upright {
            let foot = CLOCK_CENTRE.y + CARD.y / 2.0;
            canvas.reserve(Rect::new(0.0, -PICTURE.y, PICTURE.x, PICTURE.y + foot));
            canvas.reserve(centred(STRIP_CENTRE, 720.0, self.strip_height));
            if let Some(plate) = self.heat.plate(canvas, HEAT, 0.0) {
                canvas.reserve(plate);
            }
        }
        self.banners.draw(canvas, self.strip_height, blend);
    }

    pub fn draw_in_front(&self, canvas: &mut Canvas, actors: &[Actor], blend: f32) {
        if !self.has_scores {
            return;
        }
        let (picture, is_upright) = (canvas.viewport, canvas.layout.shape == Shape::Upright);
        if is_upright {
            canvas.viewport = above(picture);
        }
        self.cards.draw(canvas, actors, |slot| self.card_area(slot, is_upright), blend);
        self.strip.draw(canvas, STRIP_CENTRE);
        self.heat.draw(canvas, if is_upright { UPRIGHT_HEAT } else { HEAT }, 0.0);
        self.clock.draw(canvas, centred(CLOCK_CENTRE, CLOCK_WIDTH, CARD.y));
        canvas.viewport = picture;
    }

    /// In the picture's units. Few cards are wider, for long names.
    fn card_area(&self, slot: usize, is_upright: bool) -> Rect {
        let count = self.cards.count();
        let columns =
            if is_upright { count.div_ceil(count.div_ceil(4)) } else { count.div_ceil(2) };
        let pitch = (4.0 * CARD_PITCH / columns as f32).min(WIDEST_PITCH);
        let offset = if is_upright {
            let down = (slot / columns + 1) as f32 * (CARD.y + 6.0) + 6.0 + self.strip_height;
            vec2(((slot % columns) as f32 - (columns - 1) as f32 / 2.0) * pitch, down)
        } else {
            let from_middle = slot as f32 - columns as f32 + 0.5;
            Vec2::X * (from_middle * pitch + from_middle.signum() * (CLOCK_WIDTH / 2.0 + 4.0))
        };
        centred(CLOCK_CENTRE + offset, CARD.x + pitch - CARD_PITCH, CARD.y)
    }
}

/// The space above an upright screen's picture, with the HUD as large as fits there.
fn above(picture: Viewport) -> Viewport {
    let scale = (picture.pixels.x / UPRIGHT.x).min(picture.origin.y / UPRIGHT.y).max(picture.scale);
    let origin = vec2(
        (picture.pixels.x - PICTURE.x * scale) / 2.0,
        (picture.origin.y - UPRIGHT.y * scale).max(0.0),
    );
    Viewport { scale, origin: origin.round(), ..picture }
}
