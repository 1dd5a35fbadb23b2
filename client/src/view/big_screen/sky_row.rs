//! Some of the people who are the sky, below the arena. They jump at a cheer, and whoever has just
//! dropped a gift is brought in among them, lit and named.

use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::PlayerId;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::guests::Guests;
use super::places::BAND;
use super::stand::Stand;
use crate::art::picture;
use crate::avatar::{Stance, TICK_SECONDS};
use crate::paint::{Canvas, TextStyle, palette};

const STAND: Stand = Stand::nameless(Rect { y: BAND.y + 60.0, h: 86.0, ..BAND }, 13, 1, 30.0);
const CHEER_SECONDS: f32 = 1.0;
const HOP_HEIGHT: f32 = 8.0;
/// The size and the greatest width of the latest giver's name.
const NAME: (f32, f32) = (25.0, 200.0);

#[derive(Default)]
pub(super) struct SkyRow {
    shown: Vec<PlayerId>,
    /// Those whose gifts are falling.
    givers: Vec<PlayerId>,
    /// The place that the next giver takes.
    next_place: usize,
    cheer_seconds_left: f32,
    /// It stands still if motion is reduced.
    seconds: f32,
}

impl SkyRow {
    pub fn cheer(&mut self) {
        self.cheer_seconds_left = CHEER_SECONDS;
    }

    pub fn tick(&mut self, room: &Confirmed, guests: &mut Guests, is_calm: bool) {
        self.seconds += if is_calm { 0.0 } else { TICK_SECONDS };
        self.cheer_seconds_left -= TICK_SECONDS;
        let falling = room.sky_gifts.iter().filter(|gift| room.world.item(gift.item).is_some());
        self.givers = falling.map(|gift| gift.from).collect();

        let is_in_the_sky = |player: &PlayerId| {
            let person = guests.all.get(player).map(|guest| &guest.person);
            person.is_some_and(|person| person.heat.is_none() && person.connected)
        };
        self.shown.retain(is_in_the_sky);
        for player in guests.all.keys().filter(|player| is_in_the_sky(player)) {
            if self.shown.len() == STAND.capacity() {
                break;
            }
            if !self.shown.contains(player) {
                self.shown.push(*player);
            }
        }
        if let Some(giver) = self.givers.last().filter(|giver| is_in_the_sky(giver))
            && !self.shown.contains(giver)
        {
            self.next_place = (self.next_place + 1) % self.shown.len();
            self.shown[self.next_place] = *giver;
        }
        for player in &self.shown {
            let is_glad = self.cheer_seconds_left > 0.0 || self.givers.contains(player);
            if let Some(guest) = guests.all.get_mut(player) {
                guest.tick(if is_glad { Stance::Victory } else { Stance::Normal });
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, guests: &Guests, blend: f32) {
        let excitement = (self.cheer_seconds_left / CHEER_SECONDS * 2.0).clamp(0.0, 1.0);
        for (place, player) in self.shown.iter().enumerate() {
            let Some(guest) = guests.all.get(player) else { continue };
            let foothold = STAND.foothold(place);
            if self.givers.contains(player) {
                let light = palette::GOLD.glowing(0.9);
                canvas.stamp(picture!("effects/glow"), foothold - Vec2::Y * 28.0, 1.8, light);
            }
            let height = HOP_HEIGHT * excitement * guest.hop(self.seconds);
            STAND.draw_guest(canvas, guest, foothold - Vec2::Y * height, blend, |_| {});
        }
        STAND.draw_ledges(canvas, self.shown.len());
        if let Some(giver) = self.givers.last()
            && let Some(place) = self.shown.iter().position(|player| player == giver)
            && let Some(guest) = guests.all.get(giver)
        {
            let half = canvas.text_width(&guest.name.whole, NAME.0).min(NAME.1) / 2.0;
            let middle = STAND.plate(place).center();
            let at = vec2(middle.x.min(BAND.right() - half), middle.y);
            guest.name.draw(canvas, at, NAME, |size| TextStyle::new(size, palette::GOLD));
        }
    }
}
