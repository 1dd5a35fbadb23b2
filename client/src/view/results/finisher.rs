//! One player on the podium: their block, their figure, and their name, score and place.

use giftfall_shared::protocol::Standing;
use glam::{Affine2, Vec2, vec2};
use macroquad::math::Rect;

use super::{MEDAL_COLOURS, draw_block};
use crate::art::{Outfit, Picture, Rgb, picture};
use crate::avatar::{Animator, Situation, Stance, lerp};
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::view::modes::{self, Verdict};
use crate::view::{Extras, Figure, Moment, Naming, Note, draw_emblem};
use crate::viewport::{Shape, ground};
use crate::words;

/// The blocks share this width, each taking no more than the second.
const ROW_WIDTH: f32 = 1568.0;
const WIDEST_PITCH: f32 = 270.0;
const GAP: f32 = 12.0;
const NAME_SIZE: f32 = 21.0;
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
    note: Option<Note>,
    block: Block,
    width: f32,
    /// It is shown instead of the place, where a whole side wins or loses.
    badge: Option<&'static Picture>,
    is_crowned: bool,
    has_a_sack: bool,
    outfit: Outfit,
    animator: Animator,
    stance: Stance,
    is_own: bool,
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
        let pitch = (ROW_WIDTH / standings.len() as f32).min(WIDEST_PITCH);
        let top = vec2(PICTURE.x / 2.0 + (slot + centring) * pitch, base() - block.height);
        let badge = mode.side(moment, player).map(|side| side.badge);
        let outfit = modes::outfit(moment, &standing.seat);
        let facing = if slot < 0.0 { 1.0 } else { -1.0 };
        let stance = match standing.place {
            _ if is_a_defeat => Stance::Defeat,
            1 => Stance::Victory,
            place if standings.last().is_some_and(|last| last.place == place) => Stance::Defeat,
            2 | 3 => Stance::Applause,
            _ => Stance::Normal,
        };
        Self {
            note: Note::after_playing(&standing.seat, moment.info),
            standing,
            block,
            width: pitch - GAP,
            badge: badge.or(verdict.map(|_| picture!("gear/medal"))),
            is_crowned: has_won && mode.has_places(),
            has_a_sack: mode.has_sacks(),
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
        let area = Rect::new(top.x - self.width / 2.0, top.y, self.width, base() - top.y);
        draw_block(canvas, area, self.block.colour);
        let cap = picture!("effects/snow-cap");
        let stretch = Affine2::from_scale(vec2((self.width + GAP) / cap.size.x, 1.0));
        canvas.draw(cap, Affine2::from_translation(top) * stretch, Rgb::WHITE);

        let extras = Extras {
            sack: self.has_a_sack.then(|| Extras::sack_for(self.standing.score)),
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

    /// On a phone there are no buttons below, and a plate may grow a second line.
    fn draw_name(&self, canvas: &mut Canvas, plate: Rect) {
        let (fill, ink) = match self.is_own {
            true => (palette::SNOW, palette::INK),
            false => (palette::NIGHT, palette::SNOW),
        };
        let naming = Naming { note: self.note, ..Naming::of(&self.standing.seat) };
        let (whole, room) = (naming.whole(), plate.w - 6.0);
        let style = TextStyle::new(NAME_SIZE, ink).within(room);
        let lines = canvas.wrap(&whole, style);
        let fits = lines.iter().all(|line| canvas.text_width(line, NAME_SIZE) <= room);
        if canvas.layout.shape == Shape::Wide && lines.len() == 2 && fits {
            let plate = Rect { h: plate.h + 1.35 * canvas.legible(NAME_SIZE), ..plate };
            canvas.fill_box(plate, 14.0, fill);
            canvas.paragraph(&whole, plate.center(), style, 2);
        } else {
            canvas.fill_box(plate, 14.0, fill);
            naming.draw_words(canvas, (plate.center(), 0.5), (NAME_SIZE, room), ink);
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
        self.draw_name(canvas, Rect::new(block.x - 5.0, base() - 4.0, block.w + 10.0, 36.0));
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
            canvas.tick(top + vec2(58.0, -180.0), 1.35);
        }
    }
}
