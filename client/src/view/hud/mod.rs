//! What is written over a round in play: the clock, a card for each player, the mode's strip and
//! the announcements.
//!
//! Each part reads the moment on a tick and keeps what it found, and is both drawn and described
//! from that. On a wide screen the cards stand to either side of the clock. On an upright one they
//! are above the picture, in two rows under the clock and the strip. A phone with one player, or none,
//! shows far less (`phone`), though it describes it all. Whatever falls is drawn in front of these.
//! A level or a day's sky has a `meter` in place of the cards.

mod banners;
mod cards;
mod clock;
mod commentary;
mod heat;
mod meter;
mod phone;
mod strip;

use banners::Banners;
pub use banners::COUNTED_SECONDS;
pub(super) use banners::is_card_shown;
use cards::Cards;
use clock::Clock;
use commentary::Commentary;
use giftfall_shared::sim::Phase;
use glam::{Vec2, vec2};
pub(super) use heat::HeatLabel;
pub use heat::heat_title;
use macroquad::math::Rect;
use meter::Meter;
pub use phone::foot_line;
use strip::ModeStrip;

use super::Moment;
use super::stage::Actor;
use crate::audio::Noises;
use crate::paint::{Canvas, Layout, PICTURE, Viewport};
use crate::ui::{Element, centred};
use crate::viewport::Shape;

const CARD: Vec2 = vec2(172.0, 76.0);
const CARD_PITCH: f32 = 178.0;
const WIDEST_PITCH: f32 = 264.0;
const CLOCK_WIDTH: f32 = 156.0;
const CLOCK_CENTRE: Vec2 = vec2(PICTURE.x / 2.0, 10.0 + CARD.y / 2.0);
const STRIP: Rect = Rect { x: PICTURE.x / 2.0 - 260.0, y: 100.0, w: 520.0, h: 52.0 };
/// With its margin.
const STRIP_HEIGHT: f32 = 64.0;
/// Of a call, on a phone's sheet.
const PHONE_BANNER_SCALE: f32 = 0.62;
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
    meter: Option<Meter>,
    strip: ModeStrip,
    banners: Banners,
    commentary: Commentary,
    is_counting_in: bool,
    /// Not in the lobby, nor while the round's card would cover half of them.
    has_scores: bool,
}

impl Hud {
    /// With `is_hushed`, the screen has a notice up.
    pub fn tick(&mut self, moment: &Moment, is_hushed: bool, noises: &mut Noises) {
        self.clock = Clock::of(moment);
        self.heat = if self.hides_heat { HeatLabel::default() } else { HeatLabel(moment.heat()) };
        match &moment.alone {
            Some(alone) => {
                let lives = moment.mode().lives(moment, alone.run.player().id);
                self.meter.get_or_insert_with(|| Meter::new(alone)).tick(alone, lives, noises);
            }
            None => self.cards.tick(moment),
        }
        self.strip.tick(moment);
        self.banners.tick(moment, noises);
        self.commentary.tick(moment);
        self.is_counting_in = moment.world.round.phase == Phase::Countdown;
        self.has_scores = moment.world.round.phase != Phase::Lobby && moment.card_ticks().is_none();
        self.banners.advice = self.strip.advice().filter(|_| self.has_scores);
        self.banners.is_hushed = is_hushed;
    }

    /// What is read out as it happens.
    pub fn announcements(&self) -> impl Iterator<Item = Element> {
        self.banners.describe().into_iter().chain(self.commentary.describe())
    }

    pub fn describe(&self) -> Vec<Element> {
        let mut parts = Vec::from_iter(self.announcements());
        if self.has_scores {
            parts.extend(self.heat.describe());
            parts.push(self.clock.describe());
            parts.extend(self.strip.describe());
            parts.push(self.meter.as_ref().map_or_else(|| self.cards.describe(), Meter::describe));
        }
        parts
    }

    pub fn has_a_banner(&self) -> bool {
        self.banners.is_up()
    }

    /// A sofa needs a card for each of its players, however small the screen or large the text.
    pub fn is_a_phones(&self, layout: &Layout) -> bool {
        (layout.is_a_phone() || layout.text_zoom > 1.0) && self.cards.count_own() <= 1
    }

    fn strip_height(&self) -> f32 {
        if self.strip.is_there() { STRIP_HEIGHT } else { 0.0 }
    }

    /// Where the scores end, on the sheet.
    pub fn foot(&self, layout: &Layout) -> f32 {
        let magnified = layout.magnified();
        let zoom = magnified.sheet.scale / layout.sheet.scale;
        match &self.meter {
            Some(_) => zoom * meter::foot(&magnified),
            None if self.is_a_phones(layout) => zoom * phone::Places::new(&magnified).foot(),
            None => layout.to_sheet(Vec2::Y * (CLOCK_CENTRE.y + CARD.y / 2.0)).y,
        }
    }

    /// The announcement. It also keeps other text out from under the scores, which are drawn later.
    pub fn draw_behind(&self, canvas: &mut Canvas, blend: f32) {
        let layout = canvas.layout;
        let (is_a_phones, foot) = (self.is_a_phones(&layout), self.foot(&layout));
        let is_on_the_sheet = is_a_phones || self.meter.is_some();
        if self.has_scores && (is_on_the_sheet || layout.shape != Shape::Upright) {
            canvas.on_sheet(|canvas| {
                let window = canvas.window();
                canvas.reserve(Rect { h: foot - window.y, ..window });
            });
        }
        if is_a_phones {
            return canvas.on_sheet(|canvas| {
                let top = vec2(layout.area.center().x, foot);
                self.banners.draw_advice(canvas, foot_line(&layout));
                self.banners.draw_call(canvas, top, PHONE_BANNER_SCALE, blend);
                // Once play begins, which heat it is matters less than the sky that this would take.
                if self.has_scores && self.is_counting_in {
                    self.heat.draw(canvas, vec2(8.0, foot + 26.0), 0.0);
                }
            });
        }
        if self.has_scores && !is_on_the_sheet && layout.shape != Shape::Upright {
            canvas.reserve(Rect { h: self.strip_height(), ..STRIP });
            if let Some(plate) = self.heat.plate(canvas, HEAT, 0.0) {
                canvas.reserve(plate);
            }
        }
        let top = vec2(PICTURE.x / 2.0, STRIP.y - 6.0 + self.strip_height());
        self.banners.draw_advice(canvas, centred(top + Vec2::Y * 32.0, PICTURE.x, 46.0));
        self.banners.draw_call(canvas, top, 1.0, blend);
    }

    pub fn draw_scores(&self, canvas: &mut Canvas, actors: &[Actor], blend: f32) {
        if !self.has_scores {
            return;
        }
        if let Some(meter) = &self.meter {
            return magnify(canvas, |canvas| meter.draw(canvas, &self.clock, &self.strip));
        }
        if self.is_a_phones(&canvas.layout) {
            return magnify(canvas, |canvas| self.draw_for_a_phone(canvas, actors, blend));
        }
        let (picture, is_upright) = (canvas.viewport, canvas.layout.shape == Shape::Upright);
        canvas.within(if is_upright { above(picture) } else { picture }, |canvas| {
            self.cards.draw(canvas, actors, |slot| self.card_area(slot, is_upright), blend);
            self.strip.draw(canvas, STRIP);
            self.heat.draw(canvas, if is_upright { UPRIGHT_HEAT } else { HEAT }, 0.0);
            self.clock.draw(canvas, centred(CLOCK_CENTRE, CLOCK_WIDTH, CARD.y));
        });
    }

    /// In the picture's units. Few cards are wider, for long names.
    fn card_area(&self, slot: usize, is_upright: bool) -> Rect {
        let count = self.cards.count();
        let columns =
            if is_upright { count.div_ceil(count.div_ceil(4)) } else { count.div_ceil(2) };
        let pitch = (4.0 * CARD_PITCH / columns as f32).min(WIDEST_PITCH);
        let offset = if is_upright {
            let down = (slot / columns + 1) as f32 * (CARD.y + 6.0) + 6.0 + self.strip_height();
            vec2(((slot % columns) as f32 - (columns - 1) as f32 / 2.0) * pitch, down)
        } else {
            let from_middle = slot as f32 - columns as f32 + 0.5;
            Vec2::X * (from_middle * pitch + from_middle.signum() * (CLOCK_WIDTH / 2.0 + 4.0))
        };
        centred(CLOCK_CENTRE + offset, CARD.x + pitch - CARD_PITCH, CARD.y)
    }
}

/// Has `draw` draw on the sheet, as large as the player wants text and there is room for.
fn magnify(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let magnified = canvas.layout.magnified();
    let layout = std::mem::replace(&mut canvas.layout, magnified);
    canvas.on_sheet(draw);
    canvas.layout = layout;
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
