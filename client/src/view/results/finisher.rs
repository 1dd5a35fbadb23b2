//! One player on the podium: their block, their figure, and their name, score and place.

use giftfall_shared::protocol::Standing;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{MEDAL_COLOURS, draw_block};
use crate::art::{Outfit, Picture, Rgb, picture};
use crate::avatar::{Animator, Situation, Stance, lerp};
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::view::modes::Verdict;
use crate::view::{Extras, Figure, Moment, Naming, draw_emblem};
use crate::viewport::{Shape, ground};
use crate::words;

const BLOCK_WIDTH: f32 = 164.0;
const PITCH: f32 = 176.0;
const HOP_SECONDS: f32 = 1.3;
const EMOTE_SECONDS: f32 = 1.6;

#[derive(Clone, Copy)]
struct Block {
    height: f32,
    colour: Rgb,
}

/// By place; the last stands for all the rest.
const BLOCKS: [Block; 4] = [
    Block { height: 196.0, colour: MEDAL_COLOURS[0] },
    Block { height: 156.0, colour: MEDAL_COLOURS[1] },
    Block { height: 128.0, colour: MEDAL_COLOURS[2] },
    Block { height: 106.0, colour: Rgb::hex(0x5a60b0) },
];
/// Where a whole side wins or loses, its blocks are low enough to stand beside the recap.
const WINNING_SIDE: Block = Block { height: 136.0, ..BLOCKS[0] };
const LOSING_SIDE: Block = Block { height: 110.0, ..BLOCKS[3] };

pub(super) struct Finisher {
    pub standing: Standing,
    block: Block,
    /// It is shown instead of the place, where a whole side wins or loses.
    badge: Option<&'static Picture>,
    is_crowned: bool,
    outfit: Outfit,
    animator: Animator,
    stance: Stance,
    pub is_own: bool,
    /// Until the podium is this many seconds old, an emote is acted instead of the stance.
    emoting_until: f32,
    /// The middle of the top of their block, once it has risen.
    top: Vec2,
}

/// Where the blocks stand.
fn base() -> f32 {
    ground() + 10.0
}

impl Finisher {
    /// `rank` is their index in the standings.
    pub fn new(rank: usize, moment: &Moment, verdict: Option<&Verdict>) -> Self {
        let (standings, mode) = (&moment.info.standings, moment.mode());
        let (standing, player) = (standings[rank].clone(), standings[rank].seat.player);
        let is_a_defeat = verdict.is_some_and(|verdict| verdict.is_defeat);
        let has_won = standing.place == 1 && !is_a_defeat;
        let centring = if standings.len().is_multiple_of(2) { 0.5 } else { 0.0 };
        let (slot, block) = if verdict.is_some() {
            let slot = rank as f32 - (standings.len() - 1) as f32 / 2.0 - centring;
            (slot, if has_won { WINNING_SIDE } else { LOSING_SIDE })
        } else {
            // The winner in the middle, and the rest to the left and the right in turn.
            let slot = rank.div_ceil(2) as f32 * if rank % 2 == 1 { -1.0 } else { 1.0 };
            (slot, BLOCKS[usize::from(standing.place).clamp(1, BLOCKS.len()) - 1])
        };
        let top = vec2(PICTURE.x / 2.0 + (slot + centring) * PITCH, base() - block.height);
        let badge = mode.side(moment, player).map(|side| side.badge);
        let outfit = Outfit::of(&standing.seat.look, standing.seat.colour);
        let facing = if slot < 0.0 { 1.0 } else { -1.0 };
        let stance = match standing.place {
            _ if is_a_defeat => Stance::Defeat,
            1 => Stance::Victory,
            place if standings.last().is_some_and(|last| last.place == place) => Stance::Defeat,
            2 | 3 => Stance::Applause,
            _ => Stance::Normal,
        };
        Self {
            standing,
            block,
            badge: badge.or(verdict.map(|_| picture!("gear/medal"))),
            is_crowned: has_won && mode.has_places(),
            outfit,
            animator: Animator::new(outfit.motions, top, facing, rank as u64),
            stance,
            is_own: moment.own == [player],
            emoting_until: 0.0,
            top,
        }
    }

    pub fn tick(&mut self, moment: &Moment, seconds: f32) {
        let seat = moment.info.seat(self.standing.seat.player);
        self.standing.seat.ready = seat.is_some_and(|seat| seat.ready && seat.member.is_some());
        let is_hopping = self.stance == Stance::Victory && seconds > HOP_SECONDS / 2.0;
        let flight = (seconds / HOP_SECONDS).fract() / 0.4;
        let height = if is_hopping { (170.0 * flight * (1.0 - flight)).max(0.0) } else { 0.0 };
        self.animator.tick(&Situation {
            root: self.top - Vec2::Y * height,
            airborne: height > 0.0,
            look_at: (self.stance == Stance::Defeat).then_some(Vec2::ZERO),
            stance: if seconds < self.emoting_until { Stance::Normal } else { self.stance },
            ..Situation::default()
        });
    }

    pub fn begin_emote(&mut self, seconds: f32) -> &mut Animator {
        self.emoting_until = seconds + EMOTE_SECONDS;
        &mut self.animator
    }

    /// Only a winner has one.
    pub fn draw_glow(&self, canvas: &mut Canvas, risen: f32) {
        if self.stance == Stance::Victory {
            let light = palette::GOLD.glowing(0.4 * risen);
            canvas.stamp(picture!("effects/glow"), self.top - Vec2::Y * 110.0, 7.0, light);
        }
    }

    /// `risen` goes from 0 to 1 as the block comes out of the ground.
    pub fn draw(&self, canvas: &mut Canvas, risen: f32, blend: f32) {
        let top = vec2(self.top.x, lerp(base() - 24.0, self.top.y, risen));
        let area = Rect::new(top.x - BLOCK_WIDTH / 2.0, top.y, BLOCK_WIDTH, base() - top.y);
        draw_block(canvas, area, self.block.colour);
        canvas.stamp(picture!("effects/snow-cap"), top, 1.0, Rgb::WHITE);

        let extras = Extras {
            sack: Some(Extras::sack_for(self.standing.score)),
            crown: f32::from(self.is_crowned),
            ..Extras::default()
        };
        let mut figure = Figure::new(self.animator.pose(blend), &self.outfit, extras);
        figure.frame.translation += top - self.top;
        figure.draw(canvas);
        if risen > 0.9 {
            self.draw_labels(canvas, area);
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas, block: Rect) {
        let Standing { place, score, seat, .. } = &self.standing;
        let top = vec2(block.center().x, block.y);
        let emblem = vec2(top.x - 42.0, base() - 30.0);
        // An upright phone has all the words in the table above.
        if canvas.layout.shape == Shape::Upright {
            return draw_emblem(canvas, seat.colour, emblem + vec2(44.0, -20.0), 76.0, Rgb::WHITE);
        }
        let plate = Rect::new(block.x - 3.0, base() - 4.0, block.w + 6.0, 36.0);
        let (fill, ink) = match self.is_own {
            true => (palette::SNOW, palette::INK),
            false => (palette::NIGHT, palette::SNOW),
        };
        canvas.fill_box(plate, 14.0, fill);
        let name = Naming::of(seat).words(canvas, 20.0, plate.w - 14.0);
        canvas.text(&name, plate.center(), TextStyle::new(20.0, ink));
        draw_emblem(canvas, seat.colour, emblem, 38.0, Rgb::WHITE);
        let style = TextStyle::new(38.0, Rgb::WHITE).outlined().within(84.0);
        canvas.text(&score.to_string(), emblem + Vec2::X * 66.0, style);
        let size = (self.block.height - 40.0) * 0.3;
        let sign = top + Vec2::Y * (22.0 + 0.7 * size);
        if let Some(badge) = self.badge {
            canvas.stamp(badge, sign, 1.4 * size / badge.size.y, Rgb::WHITE);
        } else {
            let style = TextStyle::new(size, if *place > 3 { palette::SNOW } else { palette::INK });
            canvas.text(&words::place(*place), sign, style);
        }
        if seat.ready {
            canvas.stamp(picture!("effects/tick"), top + vec2(58.0, -180.0), 1.35, Rgb::WHITE);
        }
    }
}
