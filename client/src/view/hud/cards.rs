//! A card for each player, which stays where it is for the whole round.

use giftfall_shared::protocol::SeatInfo;
use giftfall_shared::sim::Phase;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, library, picture};
use crate::avatar::Spring;
use crate::paint::{Canvas, TextStyle, palette, place};
use crate::ui::Element;
use crate::view::modes::Side;
use crate::view::stage::Actor;
use crate::view::{Moment, Naming, Note, draw_emblem};
use crate::words::{self, tr};

/// From one heart to the next, as a share of the size of the score that they stand in for.
const HEART_PITCH: f32 = 0.56;

/// What a card has beside the score. It is one kind of thing for a whole round.
#[derive(Clone, Copy, Debug)]
pub(super) enum Corner {
    Empty,
    Side(Side),
    /// The score is what a finalist starts with.
    HeadStart,
    Place(u8),
}

#[derive(Debug)]
pub(super) struct Card {
    pub seat: SeatInfo,
    is_own: bool,
    has_left: bool,
    score: u16,
    /// They are shown in place of the score, until there are none.
    lives: Option<u8>,
    /// What is carried, and does not count yet. The stage shows it, over their head.
    load: u16,
    pub corner: Corner,
    /// Swells the score when it changes.
    bump: Spring,
}

/// In the order of the seats, or by side.
#[derive(Debug, Default)]
pub(super) struct Cards(Vec<Card>);

impl Cards {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn count_own(&self) -> usize {
        self.0.iter().filter(|card| card.is_own).count()
    }

    pub fn own(&self) -> Option<&Card> {
        self.0.iter().find(|card| card.is_own)
    }

    /// The best of the others, once they have a place.
    pub fn to_beat(&self) -> Option<&Card> {
        let placed = self.0.iter().filter_map(|card| match card.corner {
            Corner::Place(at) if !card.is_own => Some((at, card)),
            _ => None,
        });
        placed.min_by_key(|&(at, _)| at).map(|(_, card)| card)
    }

    pub fn tick(&mut self, moment: &Moment) {
        // The card of someone who leaves stays until the round is over, and says so.
        if moment.world.round.phase != Phase::Playing {
            self.0.retain(|card| moment.world.player(card.seat.player).is_some());
        }
        for seat in moment.world.players.iter().filter_map(|player| moment.info.seat(player.id)) {
            if self.0.iter().all(|card| card.seat.player != seat.player) {
                self.0.push(Card::new(seat));
            }
        }
        self.0.iter_mut().for_each(|card| card.tick(moment));
        tiny_sort::stable::sort_by_key(&mut self.0, |card| match card.corner {
            Corner::Side(side) => (side.index, card.seat.player),
            _ => (0, card.seat.player),
        });
    }

    pub fn describe(&self) -> Element {
        Element::list("scores", tr!("scores-label"), self.0.iter().map(Card::describe))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        actors: &[Actor],
        area_of: impl Fn(usize) -> Rect,
        blend: f32,
    ) {
        for (slot, card) in self.0.iter().enumerate() {
            card.draw(canvas, actors, area_of(slot), blend);
        }
    }
}

impl Card {
    fn new(seat: &SeatInfo) -> Self {
        let (is_own, has_left, score, lives, load) = Default::default();
        let (seat, corner, bump) = (seat.clone(), Corner::Empty, Spring::new(4.0, 0.4));
        Self { seat, is_own, has_left, score, lives, load, corner, bump }
    }

    fn tick(&mut self, moment: &Moment) {
        let (id, mode) = (self.seat.player, moment.mode());
        self.bump.tick(0.0);
        self.is_own = moment.own.contains(&id);
        if let Some(seat) = moment.info.seat(id).filter(|&seat| *seat != self.seat) {
            self.seat.clone_from(seat);
        }
        self.has_left = moment.info.seat(id).is_none();
        let Some(player) = moment.confirmed.player(id) else {
            if let Corner::Place(_) = self.corner {
                self.corner = Corner::Empty;
            }
            return;
        };
        let before = self.figure();
        (self.score, self.lives) = (player.status.score, mode.lives(moment, id));
        self.bump.kick(if self.figure() == before { 0.0 } else { 16.0 });
        self.load = mode.load(player, moment.confirmed).map_or(0, |load| load.gifts);
        let ranking = moment.ranking();
        let is_ranked = mode.has_places() && ranking.iter().any(|rank| rank.score > 0);
        let rank = ranking.iter().find(|rank| rank.player == id).filter(|_| is_ranked);
        self.corner = match (mode.side(moment, id), rank) {
            (Some(side), _) => Corner::Side(side),
            _ if moment.world.round.phase == Phase::Countdown => match self.score {
                0 => Corner::Empty,
                _ => Corner::HeadStart,
            },
            (_, Some(rank)) => Corner::Place(rank.place),
            _ => Corner::Empty,
        };
    }

    fn hearts(&self) -> Option<u8> {
        self.lives.filter(|&lives| lives > 0)
    }

    /// The number that the card shows, as hearts or in digits.
    fn figure(&self) -> u16 {
        self.hearts().map_or(self.score, u16::from)
    }

    fn naming(&self) -> Naming<'_> {
        let naming = Naming::of(&self.seat);
        Naming { note: self.has_left.then_some(Note::Left).or(naming.note), ..naming }
    }

    pub fn colour(&self) -> Rgb {
        library().wardrobe.seat(self.seat.colour).main
    }

    fn describe(&self) -> Element {
        let (name, score) = (self.naming().whole(), self.score);
        let words = match (self.corner, self.hearts()) {
            (_, Some(lives)) => tr!("score-with-lives", name, score, lives),
            (Corner::Side(side), _) => tr!("score-with-side", name, score, side = side.title()),
            (Corner::HeadStart, _) => tr!("score-with-head-start", name, score),
            _ if self.load > 0 => tr!("score-with-load", name, score, gifts = self.load),
            (Corner::Place(at), _) => {
                tr!("score-with-place", name, score, place = words::place(at))
            }
            (Corner::Empty, _) => tr!("score-plain", name, score),
        };
        Element::item(("score", self.seat.player), words)
    }

    /// The player's own is the pale one, as their tag and their pin are. `head` is from its corner.
    pub fn draw_plate(
        &self,
        canvas: &mut Canvas,
        actors: &[Actor],
        area: Rect,
        head: Vec2,
        scale: f32,
        blend: f32,
    ) {
        canvas.fill_box(area, 18.0, if self.is_own { palette::SNOW } else { palette::NIGHT });
        canvas.outline_box(
            area,
            18.0,
            3.5,
            if self.has_left { palette::DUSK } else { self.colour() },
        );
        if let Some(actor) = actors.iter().find(|actor| actor.player.id == self.seat.player) {
            let mut portrait = actor.figure(blend, Phase::Playing);
            portrait.pose.posture.turn = 0.6;
            portrait.frame = place(area.point() + head, 0.0, scale);
            portrait.draw_portrait(canvas);
        }
    }

    pub fn figure_width(&self, canvas: &mut Canvas, size: f32) -> f32 {
        match self.hearts() {
            Some(hearts) => (f32::from(hearts) * HEART_PITCH + 0.14) * size,
            None => canvas.text_width(&self.score.to_string(), size).min(1.56 * size),
        }
    }

    /// The score, or the hearts.
    pub fn draw_figure(&self, canvas: &mut Canvas, left: Vec2, size: f32) {
        let zoom = 1.0 + self.bump.value.max(0.0);
        let Some(hearts) = self.hearts() else {
            let ink = if self.is_own { palette::INK } else { palette::SNOW };
            let style = TextStyle::left(size, ink).within(1.56 * size).zoomed(zoom);
            return canvas.text(&self.score.to_string(), left, style);
        };
        for heart in 0..hearts {
            let at = left + Vec2::X * (f32::from(heart) * HEART_PITCH + 0.35) * size;
            canvas.stamp(picture!("effects/heart"), at, zoom * size / 48.0, Rgb::hex(0xf5424e));
        }
    }

    fn draw(&self, canvas: &mut Canvas, actors: &[Actor], area: Rect, blend: f32) {
        let origin = area.point();
        self.draw_plate(canvas, actors, area, vec2(29.0, 26.0), 0.46, blend);
        if self.is_own {
            let name = self.naming().words(canvas, 19.0, area.w - 46.0);
            canvas.text(&name, origin + vec2(37.0, 56.0), TextStyle::left(19.0, palette::INK));
            draw_emblem(canvas, self.seat.colour, origin + vec2(21.0, 56.0), 24.0, Rgb::WHITE);
        } else {
            self.naming().draw(canvas, origin + vec2(9.0, 56.0), 19.0, area.w - 17.0);
        }
        self.draw_figure(canvas, origin + vec2(56.0, 23.0), 36.0);
        let right = origin + vec2(area.w - 12.0, 26.0);
        match self.corner {
            Corner::Side(side) => canvas.stamp(side.badge, right - Vec2::X * 18.0, 0.6, Rgb::WHITE),
            Corner::Place(at) if self.score > 0 && self.hearts().is_none() => {
                let ink = match (self.is_own, at) {
                    (true, _) => palette::DUSK,
                    (_, 1) => palette::GOLD,
                    _ => palette::FROST,
                };
                canvas.text(&words::place(at), right, TextStyle::right(20.0, ink));
            }
            _ => {}
        }
    }
}
