//! The cards along the top, in order of rank or by team, and the clock between them.

use giftfall_shared::sim::{Kit, Mode, Phase, PlayerId, TICKS_PER_SECOND, Team};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::actor::Actor;
use super::mode_strip::{ModeStrip, team_badge};
use super::tags::label;
use super::{Moment, banners};
use crate::art::Rgb;
use crate::avatar::{Spring, lerp};
use crate::paint::{Canvas, PICTURE, TextStyle, palette, place};

const CARD: Vec2 = vec2(162.0, 56.0);
const CARD_PITCH: f32 = 175.0;
const CARD_TOP: f32 = 24.0;
const CLOCK_HALF_WIDTH: f32 = 86.0;

#[derive(Debug)]
struct Card {
    player: PlayerId,
    score: u16,
    place: u8,
    kit: Kit,
    /// The centre, on the previous tick and on this one.
    x: [f32; 2],
    bump: Spring,
}

#[derive(Debug, Default)]
pub(super) struct Scoreboard {
    /// Best first.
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
    pub fn tick(&mut self, actors: &[Actor], moment: &Moment) {
        self.cards.retain(|card| actors.iter().any(|actor| actor.player.id == card.player));
        for player in &moment.world.players {
            if self.cards.iter().all(|card| card.player != player.id) {
                let (x, bump) = ([PICTURE.x / 2.0; 2], Spring::new(4.0, 0.4));
                self.cards.push(Card {
                    player: player.id,
                    score: 0,
                    place: 1,
                    kit: player.kit,
                    x,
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
        // A stable sort: cards change places only when someone really overtakes.
        self.mode = moment.rules.mode;
        let on_the_left = if self.mode == Mode::Teams {
            self.cards.sort_by_key(|card| card.kit.team != Some(Team::Suns));
            self.cards.partition_point(|card| card.kit.team == Some(Team::Suns))
        } else {
            self.cards.sort_by_key(|card| card.place);
            self.cards.len().div_ceil(2)
        } as f32;
        for (slot, card) in self.cards.iter_mut().enumerate() {
            let from_middle = slot as f32 - on_the_left + 0.5;
            let x = PICTURE.x / 2.0
                + from_middle * CARD_PITCH
                + from_middle.signum() * CLOCK_HALF_WIDTH;
            card.x = [card.x[1], lerp(card.x[1], x, 0.2)];
        }

        let (round, tick) = (moment.world.round, moment.world.tick);
        let length = u32::from(moment.info.round_seconds) * TICKS_PER_SECOND;
        let left = match round.phase {
            Phase::Lobby | Phase::Countdown => length,
            Phase::Playing => round.ticks_left(tick).unwrap_or(0),
            Phase::Results => 0,
        };
        self.seconds_left = left.div_ceil(TICKS_PER_SECOND);
        self.share_left = (left as f32 / length.max(1) as f32).min(1.0);
        self.is_hidden = banners::is_card_shown(moment.world);
        self.downpour = round.is_downpour(tick, moment.rules);
        self.strip.tick(moment, banners::wave(moment));
    }

    pub fn draw(&self, canvas: &mut Canvas, actors: &[Actor], blend: f32) {
        if self.is_hidden {
            return;
        }
        for card in self.cards.iter().rev() {
            if let Some(actor) = actors.iter().find(|actor| actor.player.id == card.player) {
                card.draw(canvas, actor, self.mode, blend);
            }
        }
        self.strip.draw(canvas);
        let (middle, colour) =
            (PICTURE.x / 2.0, if self.downpour { palette::EMBER } else { palette::GOLD });
        let time = format!("{}:{:02}", self.seconds_left / 60, self.seconds_left % 60);
        let digits = if self.downpour { palette::GOLD } else { Rgb::WHITE };
        canvas.text(&time, vec2(middle, 44.0), TextStyle::new(54.0, digits).outlined());
        let bar = Rect::new(middle - 68.0, 76.0, 136.0, 9.0);
        canvas.fill_box(bar, 4.5, palette::DUSK);
        if self.share_left > 0.0 {
            canvas.fill_box(Rect { w: bar.w * self.share_left, ..bar }, 4.5, colour);
        }
    }
}

impl Card {
    fn draw(&self, canvas: &mut Canvas, actor: &Actor, mode: Mode, blend: f32) {
        let corner = vec2(lerp(self.x[0], self.x[1], blend) - CARD.x / 2.0, CARD_TOP);
        let area = Rect::new(corner.x, corner.y, CARD.x, CARD.y);
        let colour = actor.colour();
        let pale = colour.mix(Rgb::WHITE, 0.45);
        let fill = palette::NIGHT.mix(colour, if actor.is_own { 0.42 } else { 0.08 });
        canvas.fill_box(area, 20.0, fill.faded(0.92));
        let (rim, rim_width) = if actor.is_own { (Rgb::WHITE, 3.5) } else { (colour, 2.5) };
        canvas.outline_box(area, 20.0, rim_width, rim);

        let mut portrait = actor.figure(blend, Phase::Playing);
        portrait.pose.posture.turn = 0.6;
        portrait.frame = place(corner + vec2(29.0, 31.0), 0.0, 0.62);
        portrait.draw_portrait(canvas);

        let name = TextStyle::left(17.0, if actor.is_own { Rgb::WHITE } else { pale });
        canvas.text(&label(&actor.seat), corner + vec2(57.0, 16.5), name.within(92.0));
        let score = TextStyle::left(29.0, Rgb::WHITE).zoomed(1.0 + self.bump.value.max(0.0));
        canvas.text(&self.score.to_string(), corner + vec2(57.0, 39.0), score);
        let beside = corner + vec2(136.0, 39.0);
        if let Some(team) = self.kit.team {
            canvas.stamp(team_badge(team), beside, 0.5, Rgb::WHITE);
        } else if self.kit.sack > 0 {
            let style = TextStyle::right(26.0, palette::GOLD).within(46.0);
            canvas.text(&format!("+{}", self.kit.sack), beside + Vec2::X * 15.0, style);
        } else if self.score > 0 && mode != Mode::Together {
            let rank = if self.place == 1 { palette::GOLD } else { palette::FROST };
            let style = TextStyle::right(17.0, rank);
            canvas.text(ordinal(self.place), corner + vec2(150.0, 41.0), style);
        }
    }
}
