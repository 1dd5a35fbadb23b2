//! A card for each player, which stays where it is for the whole round, and the clock.

use giftfall_shared::sim::{Kit, Mode, Phase, PlayerId, TICKS_PER_SECOND, Team};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::actor::Actor;
use super::mode_strip::{self, ModeStrip, strip_room, team_badge};
use super::naming::{Naming, draw_emblem};
use super::{Moment, banners};
use crate::art::Rgb;
use crate::avatar::Spring;
use crate::paint::{Canvas, PICTURE, TextStyle, Viewport, palette, place};
use crate::ui::centred;
use crate::viewport::Shape;

const CARD: Vec2 = vec2(172.0, 76.0);
const CARD_PITCH: f32 = 178.0;
const WIDEST_PITCH: f32 = 264.0;
const TOP: f32 = 10.0;
const CLOCK_WIDTH: f32 = 156.0;
/// Held upright, the cards go above the picture in two rows, with the clock and the strip over them.
const UPRIGHT: Vec2 = vec2(4.0 * CARD_PITCH + 8.0, 330.0);

#[derive(Debug)]
struct Card {
    player: PlayerId,
    score: u16,
    place: u8,
    kit: Kit,
    bump: Spring,
}

#[derive(Debug, Default)]
pub(super) struct Scoreboard {
    /// In the order of the seats, or by team.
    cards: Vec<Card>,
    seconds_left: u32,
    share_left: f32,
    downpour: bool,
    /// While the round's card would cover half of it.
    is_hidden: bool,
    mode: Mode,
    strip: ModeStrip,
}

pub(super) fn ordinal(place: u8) -> &'static str {
    ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"][usize::from(place.clamp(1, 8)) - 1]
}

impl Scoreboard {
    pub fn tick(&mut self, moment: &Moment) {
        // The card of someone who leaves stays as a gap, or its neighbours would move.
        if moment.world.round.phase != Phase::Playing {
            self.cards.retain(|card| moment.world.player(card.player).is_some());
        }
        for player in &moment.world.players {
            if self.cards.iter().all(|card| card.player != player.id) {
                let bump = Spring::new(4.0, 0.4);
                self.cards.push(Card {
                    player: player.id,
                    score: 0,
                    place: 1,
                    kit: player.kit,
                    bump,
                });
            }
        }
        let ranking = moment.ranking();
        for card in &mut self.cards {
            let score = moment.score(card.player);
            card.bump.kick(if score == card.score { 0.0 } else { 16.0 });
            card.bump.tick(0.0);
            card.score = score;
            card.kit = moment.confirmed.player(card.player).map_or(card.kit, |player| player.kit);
            let rank = ranking.iter().find(|rank| rank.player == card.player);
            card.place = rank.map_or(card.place, |rank| rank.place);
        }
        self.mode = moment.rules.mode;
        self.cards.sort_by_key(|card| (card.kit.team == Some(Team::Moons), card.player));

        let (round, tick) = (moment.world.round, moment.world.tick);
        let length = u32::from(moment.info.round_seconds) * TICKS_PER_SECOND;
        let left = match round.phase {
            Phase::Lobby | Phase::Countdown => length,
            Phase::Playing => round.ticks_left(tick).unwrap_or(0),
            Phase::Results => 0,
        };
        self.seconds_left = left.div_ceil(TICKS_PER_SECOND);
        self.share_left = (left as f32 / length.max(1) as f32).min(1.0);
        self.is_hidden = round.phase == Phase::Lobby || banners::is_card_shown(moment.world);
        self.downpour = round.is_downpour(tick, moment.rules);
        self.strip.tick(moment, banners::wave(moment));
    }

    /// Keeps other text out from under it.
    pub fn reserve(&self, canvas: &mut Canvas) {
        if !self.is_hidden && canvas.layout.shape != Shape::Upright {
            canvas.reserve(Rect::new(0.0, -PICTURE.y, PICTURE.x, PICTURE.y + TOP + CARD.y));
            canvas.reserve(centred(mode_strip::CENTRE, 720.0, strip_room(self.mode)));
        }
    }

    /// In the picture's units. Few cards are wider, for long names.
    fn area(&self, slot: usize, is_upright: bool) -> Rect {
        let (count, middle) = (self.cards.len(), vec2(PICTURE.x / 2.0, TOP + CARD.y / 2.0));
        let columns =
            if is_upright { count.div_ceil(count.div_ceil(4)) } else { count.div_ceil(2) };
        let pitch = (4.0 * CARD_PITCH / columns as f32).min(WIDEST_PITCH);
        let offset = if is_upright {
            let down = (slot / columns + 1) as f32 * (CARD.y + 6.0) + 6.0 + strip_room(self.mode);
            vec2(((slot % columns) as f32 - (columns - 1) as f32 / 2.0) * pitch, down)
        } else {
            let from_middle = slot as f32 - columns as f32 + 0.5;
            Vec2::X * (from_middle * pitch + from_middle.signum() * (CLOCK_WIDTH / 2.0 + 4.0))
        };
        centred(middle + offset, CARD.x + pitch - CARD_PITCH, CARD.y)
    }

    pub fn draw(&self, canvas: &mut Canvas, actors: &[Actor], blend: f32) {
        if self.is_hidden {
            return;
        }
        let (picture, is_upright) = (canvas.viewport, canvas.layout.shape == Shape::Upright);
        if is_upright {
            let scale =
                (picture.pixels.x / UPRIGHT.x).min(picture.origin.y / UPRIGHT.y).max(picture.scale);
            let origin = vec2(
                (picture.pixels.x - PICTURE.x * scale) / 2.0,
                (picture.origin.y - UPRIGHT.y * scale).max(0.0),
            );
            canvas.viewport = Viewport { scale, origin: origin.round(), ..picture };
        }
        for (slot, card) in self.cards.iter().enumerate() {
            if let Some(actor) = actors.iter().find(|actor| actor.player.id == card.player) {
                card.draw(canvas, actor, self.area(slot, is_upright), self.mode, blend);
            }
        }
        self.strip.draw(canvas);
        self.draw_clock(canvas);
        canvas.viewport = picture;
    }

    fn draw_clock(&self, canvas: &mut Canvas) {
        let area = centred(vec2(PICTURE.x / 2.0, TOP + CARD.y / 2.0), CLOCK_WIDTH, CARD.y);
        canvas.fill_box(area, 18.0, palette::NIGHT);
        let time = format!("{}:{:02}", self.seconds_left / 60, self.seconds_left % 60);
        let digits = if self.downpour { palette::GOLD } else { Rgb::WHITE };
        canvas.text(&time, area.center() - Vec2::Y * 7.0, TextStyle::new(50.0, digits));
        let bar = Rect::new(area.x + 16.0, area.bottom() - 16.0, area.w - 32.0, 8.0);
        canvas.fill_box(bar, 4.0, palette::DUSK);
        if self.share_left > 0.0 {
            let colour = if self.downpour { palette::EMBER } else { palette::GOLD };
            canvas.fill_box(Rect { w: bar.w * self.share_left, ..bar }, 4.0, colour);
        }
    }
}

impl Card {
    /// The player's own is the pale one, as their tag and their pin are.
    fn draw(&self, canvas: &mut Canvas, actor: &Actor, area: Rect, mode: Mode, blend: f32) {
        let (fill, ink, accent) = match actor.is_own {
            true => (palette::SNOW, palette::INK, palette::DUSK),
            false => (palette::NIGHT, palette::SNOW, palette::FROST),
        };
        let corner = area.point();
        canvas.fill_box(area, 18.0, fill);
        canvas.outline_box(area, 18.0, 3.5, actor.colour());

        let mut portrait = actor.figure(blend, Phase::Playing);
        portrait.pose.posture.turn = 0.6;
        portrait.frame = place(corner + vec2(29.0, 26.0), 0.0, 0.46);
        portrait.draw_portrait(canvas);
        let name = Naming::of(&actor.seat).words(canvas, 19.0, area.w - 46.0);
        canvas.text(&name, corner + vec2(37.0, 56.0), TextStyle::left(19.0, ink));
        draw_emblem(canvas, actor.seat.colour, corner + vec2(21.0, 56.0), 24.0, Rgb::WHITE);

        let score = TextStyle::left(36.0, ink).within(56.0).zoomed(1.0 + self.bump.value.max(0.0));
        canvas.text(&self.score.to_string(), corner + vec2(56.0, 23.0), score);
        let right = corner + vec2(area.w - 12.0, 26.0);
        let leads = self.place == 1 && !actor.is_own;
        if let Some(team) = self.kit.team {
            canvas.stamp(team_badge(team), right - Vec2::X * 18.0, 0.6, Rgb::WHITE);
        } else if self.kit.sack > 0 {
            canvas.text(&format!("+{}", self.kit.sack), right, TextStyle::right(24.0, accent));
        } else if self.score > 0 && mode != Mode::Together {
            let style = TextStyle::right(20.0, if leads { palette::GOLD } else { accent });
            canvas.text(ordinal(self.place), right, style);
        }
    }
}
