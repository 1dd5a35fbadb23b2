//! A party's lobby: everyone on a stand, with their name on the ledge in front of them.
//!
//! A name never moves, so no two ever cross. Only the figures travel, when the stand changes.

use giftfall_shared::protocol::Headcount;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::PlayerId;
use glam::{Vec2, vec2};

use super::entrance::{self, Entrance};
use super::guests::{Guest, Guests};
use super::places::{HEADCOUNT, STAND, stand_in};
use super::stand::Stand;
use crate::audio::Noises;
use crate::avatar::{Stance, TICK_SECONDS, smoothstep};
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::Element;
use crate::words::tr;

const LEAP_SECONDS: f32 = 0.6;
/// How high a leap goes, as a share of its length.
const LEAP_ARC: f32 = 0.2;
/// For how long an arrival celebrates, with their name in gold, so that they can find themselves.
const FRESH_SECONDS: f32 = 4.0;

struct Place {
    player: PlayerId,
    /// The footholds of their latest leap.
    from: Vec2,
    to: Vec2,
    leap_seconds: f32,
    /// Since they left the entrance. `None` until then.
    age_seconds: Option<f32>,
}

impl Place {
    fn foothold(&self, blend: f32) -> Vec2 {
        let share = smoothstep((self.leap_seconds + (blend - 1.0) * TICK_SECONDS) / LEAP_SECONDS);
        let height = 4.0 * share * (1.0 - share) * LEAP_ARC * self.from.distance(self.to);
        self.from.lerp(self.to, share) - Vec2::Y * height
    }

    fn is_fresh(&self) -> bool {
        self.age_seconds.is_some_and(|age| age < FRESH_SECONDS)
    }
}

#[derive(Default)]
pub(super) struct Crowd {
    /// In the stand's order. When someone goes, the last takes their place.
    places: Vec<Place>,
    entrance: Entrance,
    count: Headcount,
    /// Of the last cup, who keeps the crown until the next.
    champion: Option<PlayerId>,
}

impl Crowd {
    /// Leaps are worked out on this, whatever the screen's shape.
    fn stand(&self) -> Stand {
        Stand::with_names(STAND, self.places.len())
    }

    pub fn tick(
        &mut self,
        room: &Confirmed,
        guests: &mut Guests,
        arrivals: &[PlayerId],
        is_calm: bool,
        noises: &mut Noises,
    ) {
        self.count = room.party.count;
        self.champion = room.table.first().filter(|row| row.award.is_some()).map(|row| row.player);
        self.follow(guests, arrivals);
        self.entrance.admit(arrivals);
        self.entrance.tick(guests, noises);
        let stand = self.stand();
        for (index, place) in self.places.iter_mut().enumerate() {
            if self.entrance.holds(place.player) {
                continue;
            }
            let to = stand.foothold(index);
            if to != place.to {
                // Whoever was here before the stand was shown does not come in again.
                let is_at_once =
                    is_calm || (place.to == entrance::END && place.age_seconds.is_some());
                place.from = if is_at_once { to } else { place.foothold(1.0) };
                (place.to, place.leap_seconds) = (to, 0.0);
            }
            place.leap_seconds += TICK_SECONDS;
            *place.age_seconds.get_or_insert(0.0) += TICK_SECONDS;
            if let Some(guest) = guests.all.get_mut(&place.player) {
                guest.tick(if place.is_fresh() { Stance::Victory } else { Stance::Normal });
            }
        }
    }

    /// Gives every guest a place, and nobody else.
    fn follow(&mut self, guests: &Guests, arrivals: &[PlayerId]) {
        for index in (0..self.places.len()).rev() {
            if !guests.all.contains_key(&self.places[index].player) {
                self.places.swap_remove(index);
            }
        }
        if self.places.len() == guests.all.len() {
            return;
        }
        for &player in guests.all.keys() {
            if self.places.iter().all(|place| place.player != player) {
                let age_seconds = (!arrivals.contains(&player)).then_some(FRESH_SECONDS);
                let [from, to] = [entrance::END; 2];
                self.places.push(Place { player, from, to, leap_seconds: 0.0, age_seconds });
            }
        }
    }

    /// Each who has left the entrance, with the number of their place.
    fn seated<'a>(
        &'a self,
        guests: &'a Guests,
    ) -> impl Iterator<Item = (usize, &'a Place, &'a Guest)> {
        let seated =
            self.places.iter().enumerate().filter(|(_, place)| place.age_seconds.is_some());
        seated.filter_map(|(index, place)| Some((index, place, guests.all.get(&place.player)?)))
    }

    fn headcount(guests: &Guests, count: Headcount) -> [String; 2] {
        let is_ready = |guest: &&Guest| guest.person.ready && guest.person.connected;
        let ready = guests.all.values().filter(is_ready).count();
        [tr!("crowd-here", people = count.people), tr!("crowd-ready", ready)]
    }

    pub fn describe(&self, guests: &Guests) -> Vec<Element> {
        let [here, ready] = Self::headcount(guests, self.count);
        let item = |Guest { person, .. }: &Guest| {
            let name = &person.name;
            let words = match (person.connected, person.ready) {
                (false, _) => tr!("name-away", name),
                (true, true) => tr!("name-ready", name),
                (true, false) => name.clone(),
            };
            Element::item(("guest", person.id), words)
        };
        let newest = self.entrance.newest_name();
        let mut parts = vec![
            Element::value("headcount", here, ready),
            Element::list("crowd", tr!("crowd-label"), guests.all.values().map(item)),
        ];
        parts.extend(newest.map(|name| Element::text("arrival", tr!("crowd-arrival", name))));
        parts
    }

    pub fn draw(&self, canvas: &mut Canvas, guests: &Guests, blend: f32) {
        let (usual, stand) =
            (self.stand(), Stand::with_names(stand_in(canvas.viewport), self.places.len()));
        let draw_guests = |canvas: &mut Canvas, are_leaping: bool| {
            for (index, place, guest) in self.seated(guests) {
                if (place.leap_seconds < LEAP_SECONDS && place.from != place.to) == are_leaping {
                    let foothold =
                        place.foothold(blend) + stand.foothold(index) - usual.foothold(index);
                    stand.draw_guest(canvas, guest, foothold, blend, |figure| {
                        figure.extras.crown = f32::from(self.champion == Some(place.player));
                    });
                }
            }
        };
        let is_beside = stand.has_heads_beside_names();
        if is_beside {
            stand.draw_ledges(canvas, self.places.len());
            draw_guests(canvas, false);
        } else {
            draw_guests(canvas, false);
            stand.draw_ledges(canvas, self.places.len());
        }
        for (index, place, guest) in self.seated(guests) {
            let area = stand.name_area(index);
            let ink = match guest.person.connected {
                true if place.is_fresh() => palette::GOLD,
                true => palette::SNOW,
                false => palette::FROST,
            };
            let (x, style): (_, fn(_, _) -> _) = match is_beside {
                true => (area.x, TextStyle::left),
                false => (area.center().x, TextStyle::new),
            };
            let at = vec2(x, area.center().y);
            guest.name.draw(canvas, at, (stand.name_size, area.w), |size| style(size, ink));
            if guest.person.ready && guest.person.connected {
                let (at, scale) = (stand.badge_spot(index), stand.scale().sqrt() * 0.8);
                canvas.tick(at, scale);
            }
        }
        draw_guests(canvas, true);
        self.entrance.draw(canvas, guests, blend);

        let ([here, ready], y) = (Self::headcount(guests, self.count), HEADCOUNT.center().y);
        let style = TextStyle::left(54.0, palette::GOLD).outlined().within(HEADCOUNT.w * 0.58);
        canvas.text(&here, vec2(HEADCOUNT.x, y), style);
        let style = TextStyle::right(30.0, palette::MINT).outlined().within(HEADCOUNT.w * 0.38);
        canvas.text(&ready, vec2(HEADCOUNT.right(), y + 6.0), style);
    }
}
