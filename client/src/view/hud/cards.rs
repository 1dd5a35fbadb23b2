//! A card for each player, which stays where it is for the whole round.

use giftfall_shared::sim::{Phase, PlayerId};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::avatar::Spring;
use crate::paint::{Canvas, TextStyle, palette, place};
use crate::ui::Element;
use crate::view::modes::Side;
use crate::view::stage::Actor;
use crate::view::{Moment, Naming, draw_emblem};
use crate::words::{self, tr};

/// What a card has beside the score.
#[derive(Clone, Copy, Debug)]
enum Corner {
    Empty,
    Side(Side),
    Sack(u16),
    /// The score is what a finalist starts with.
    HeadStart,
    Place(u8),
}

#[derive(Debug)]
struct Card {
    player: PlayerId,
    score: u16,
    corner: Corner,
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

    pub fn tick(&mut self, moment: &Moment) {
        // The card of someone who leaves stays as a gap, or its neighbours would move.
        if moment.world.round.phase != Phase::Playing {
            self.0.retain(|card| moment.world.player(card.player).is_some());
        }
        for player in &moment.world.players {
            if self.0.iter().all(|card| card.player != player.id) {
                let bump = Spring::new(4.0, 0.4);
                self.0.push(Card { player: player.id, score: 0, corner: Corner::Empty, bump });
            }
        }
        let (mode, ranking) = (moment.mode(), moment.ranking());
        for card in &mut self.0 {
            let Some(player) = moment.confirmed.player(card.player) else { continue };
            let score = player.status.score;
            card.bump.kick(if score == card.score { 0.0 } else { 16.0 });
            card.bump.tick(0.0);
            card.score = score;
            let load = mode.load(player, moment.confirmed).filter(|load| load.gifts > 0);
            let rank = ranking.iter().find(|rank| rank.player == card.player);
            card.corner = match (mode.side(moment, card.player), load, rank) {
                (Some(side), ..) => Corner::Side(side),
                _ if score > 0 && moment.world.round.phase == Phase::Countdown => Corner::HeadStart,
                (_, Some(load), _) => Corner::Sack(load.gifts),
                (.., Some(rank)) if score > 0 && mode.has_places() => Corner::Place(rank.place),
                _ => Corner::Empty,
            };
        }
        self.0.sort_by_key(|card| match card.corner {
            Corner::Side(side) => (side.index, card.player),
            _ => (0, card.player),
        });
    }

    /// Each card whose player is still here, with its slot.
    fn shown<'a>(
        &'a self,
        actors: &'a [Actor],
    ) -> impl Iterator<Item = (usize, &'a Card, &'a Actor)> {
        self.0.iter().enumerate().filter_map(|(slot, card)| {
            Some((slot, card, actors.iter().find(|actor| actor.player.id == card.player)?))
        })
    }

    pub fn describe(&self, actors: &[Actor]) -> Element {
        let items = self.shown(actors).map(|(_, card, actor)| card.describe(actor));
        Element::list("scores", tr!("scores-label"), items)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        actors: &[Actor],
        area_of: impl Fn(usize) -> Rect,
        blend: f32,
    ) {
        for (slot, card, actor) in self.shown(actors) {
            card.draw(canvas, actor, area_of(slot), blend);
        }
    }
}

impl Card {
    fn describe(&self, actor: &Actor) -> Element {
        let (name, score) = (Naming::of(&actor.seat).whole(), self.score);
        let words = match self.corner {
            Corner::Empty => tr!("score-plain", name, score),
            Corner::Side(side) => tr!("score-with-side", name, score, side = side.title()),
            Corner::HeadStart => tr!("score-with-head-start", name, score),
            Corner::Sack(gifts) => tr!("score-with-sack", name, score, gifts),
            Corner::Place(at) => tr!("score-with-place", name, score, place = words::place(at)),
        };
        Element::item(("score", self.player), words)
    }

    /// The player's own is the pale one, as their tag and their pin are.
    fn draw(&self, canvas: &mut Canvas, actor: &Actor, area: Rect, blend: f32) {
        let (fill, ink, accent) = match actor.is_own {
            true => (palette::SNOW, palette::INK, palette::DUSK),
            false => (palette::NIGHT, palette::SNOW, palette::FROST),
        };
        let origin = area.point();
        canvas.fill_box(area, 18.0, fill);
        canvas.outline_box(area, 18.0, 3.5, actor.colour());

        let mut portrait = actor.figure(blend, Phase::Playing);
        portrait.pose.posture.turn = 0.6;
        portrait.frame = place(origin + vec2(29.0, 26.0), 0.0, 0.46);
        portrait.draw_portrait(canvas);
        let name = Naming::of(&actor.seat).words(canvas, 19.0, area.w - 46.0);
        canvas.text(&name, origin + vec2(37.0, 56.0), TextStyle::left(19.0, ink));
        draw_emblem(canvas, actor.seat.colour, origin + vec2(21.0, 56.0), 24.0, Rgb::WHITE);

        let score = TextStyle::left(36.0, ink).within(56.0).zoomed(1.0 + self.bump.value.max(0.0));
        canvas.text(&self.score.to_string(), origin + vec2(56.0, 23.0), score);
        let right = origin + vec2(area.w - 12.0, 26.0);
        match self.corner {
            Corner::Empty | Corner::HeadStart => {}
            Corner::Side(side) => canvas.stamp(side.badge, right - Vec2::X * 18.0, 0.6, Rgb::WHITE),
            Corner::Sack(gifts) => {
                canvas.text(&format!("+{gifts}"), right, TextStyle::right(24.0, accent));
            }
            Corner::Place(at) => {
                let ink = if at == 1 && !actor.is_own { palette::GOLD } else { accent };
                canvas.text(&words::place(at), right, TextStyle::right(20.0, ink));
            }
        }
    }
}
