//! The result: everyone on a block as high as their place.

use giftfall_shared::protocol::Standing;
use giftfall_shared::sim::PlayerId;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::figure::{Extras, Figure};
use super::particles::{Particle, Particles};
use super::scoreboard::ordinal;
use super::tags::label;
use super::{Moment, between, ground, pop, recap};
use crate::art::{Outfit, Rgb, library, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Animator, Situation, Stance, TICK_SECONDS, ease_out, lerp};
use crate::paint::{Canvas, PICTURE, TextStyle, palette};

const BLOCK_WIDTH: f32 = 164.0;
const PITCH: f32 = 176.0;
/// By place; the last stands for all the rest.
const BLOCKS: [(f32, Rgb); 4] = [
    (270.0, Rgb::hex(0xf2b632)),
    (210.0, Rgb::hex(0xa9b4dc)),
    (170.0, Rgb::hex(0xd08a56)),
    (126.0, Rgb::hex(0x5a60b0)),
];
const RISE_SECONDS: f32 = 0.55;
const HOP_SECONDS: f32 = 1.3;

struct Finisher {
    standing: Standing,
    outfit: Outfit,
    animator: Animator,
    stance: Stance,
    is_own: bool,
    /// Until then an emote has the place of the stance.
    emoting_until: f32,
    /// The middle of the top of their block, once it has risen.
    top: Vec2,
}

pub(super) struct Podium {
    finishers: Vec<Finisher>,
    headline: String,
    seconds: f32,
}

fn block(place: u8) -> (f32, Rgb) {
    BLOCKS[usize::from(place.clamp(1, BLOCKS.len() as u8)) - 1]
}

fn base() -> f32 {
    ground() + 10.0
}

fn headline(standings: &[Standing], is_own: impl Fn(&Standing) -> bool) -> String {
    let winners: Vec<_> = standings.iter().filter(|standing| standing.place == 1).collect();
    match winners[..] {
        [only] if standings.len() == 1 => format!("{} caught!", only.score),
        [winner] if is_own(winner) => "You win!".to_owned(),
        [winner] => format!("{} wins!", winner.seat.name),
        [one, other] => format!("{} and {} tie!", one.seat.name, other.seat.name),
        _ => "It's a tie!".to_owned(),
    }
}

impl Podium {
    pub fn new(moment: &Moment, noises: &mut Noises) -> Self {
        noises.play(Sound::Fanfare, PICTURE.x / 2.0);
        let standings = &moment.info.standings;
        let is_own = |standing: &Standing| moment.own == [standing.seat.player];
        let last_place = standings.last().map_or(1, |standing| standing.place);
        let centring = if standings.len().is_multiple_of(2) { 0.5 } else { 0.0 };
        let finisher = |(rank, standing): (usize, &Standing)| {
            // The winner in the middle, and the rest to the left and the right in turn.
            let slot = rank.div_ceil(2) as f32 * if rank % 2 == 1 { -1.0 } else { 1.0 };
            let top =
                vec2(PICTURE.x / 2.0 + (slot + centring) * PITCH, base() - block(standing.place).0);
            let outfit = Outfit::of(&standing.seat.look, standing.seat.colour);
            let facing = if slot < 0.0 { 1.0 } else { -1.0 };
            let stance = match standing.place {
                1 => Stance::Victory,
                place if place == last_place => Stance::Defeat,
                2 | 3 => Stance::Applause,
                _ => Stance::Normal,
            };
            let animator = Animator::new(outfit.motions, top, facing, rank as u64);
            let (is_own, standing) = (is_own(standing), standing.clone());
            Finisher { standing, outfit, animator, stance, is_own, emoting_until: 0.0, top }
        };
        let finishers = standings.iter().enumerate().map(finisher).collect();
        Self { finishers, headline: headline(standings, is_own), seconds: 0.0 }
    }

    pub fn tick(&mut self, moment: &Moment, particles: &mut Particles) {
        self.seconds += TICK_SECONDS;
        for finisher in &mut self.finishers {
            let seat = moment.info.seat(finisher.standing.seat.player);
            finisher.standing.seat.ready =
                seat.is_some_and(|seat| seat.ready && seat.member.is_some());
            let hopping = finisher.stance == Stance::Victory && self.seconds > HOP_SECONDS / 2.0;
            let flight = (self.seconds / HOP_SECONDS).fract() / 0.4;
            let height = if hopping { (170.0 * flight * (1.0 - flight)).max(0.0) } else { 0.0 };
            let is_emoting = self.seconds < finisher.emoting_until;
            finisher.animator.tick(&Situation {
                root: finisher.top - Vec2::Y * height,
                airborne: height > 0.0,
                look_at: (finisher.stance == Stance::Defeat).then_some(Vec2::ZERO),
                stance: if is_emoting { Stance::Normal } else { finisher.stance },
                ..Situation::default()
            });
        }

        let random = &mut particles.random;
        if !particles.is_calm && random.f32() < 0.6 {
            let colour = library().wardrobe.team(random.u8(..)).main;
            let from = vec2(between(random, 200.0, PICTURE.x - 200.0), -20.0);
            let velocity = vec2(between(random, -50.0, 50.0), between(random, 170.0, 290.0));
            let spin = between(random, -500.0, 500.0);
            let scrap = Particle::new(picture!("effects/scrap"), from, colour);
            let scrap = Particle { seconds: 2.8, fades_from: 0.8, scale: [1.2; 2], ..scrap };
            particles.add(Particle { velocity, spin, ..scrap });
        }
    }

    pub fn animator_of(&mut self, player: PlayerId) -> Option<&mut Animator> {
        let finisher =
            self.finishers.iter_mut().find(|finisher| finisher.standing.seat.player == player)?;
        finisher.emoting_until = self.seconds + 1.6;
        Some(&mut finisher.animator)
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let seconds = self.seconds + (blend - 1.0) * TICK_SECONDS;
        let risen = ease_out(seconds / RISE_SECONDS);
        canvas.backdrop_tint = Rgb::WHITE.mix(Rgb::hex(0xa8a8d0), risen).into();
        for finisher in self.finishers.iter().filter(|finisher| finisher.stance == Stance::Victory)
        {
            let light = palette::GOLD.glowing(0.4 * risen);
            canvas.stamp(picture!("effects/glow"), finisher.top - Vec2::Y * 110.0, 7.0, light);
        }
        self.finishers.iter().rev().for_each(|finisher| finisher.draw(canvas, blend, risen));
    }

    /// What goes over the confetti.
    pub fn draw_recap(&self, canvas: &mut Canvas, blend: f32) {
        let seconds = self.seconds + (blend - 1.0) * TICK_SECONDS;
        let standings: Vec<_> = self.finishers.iter().map(|finisher| &finisher.standing).collect();
        recap::draw_table(canvas, &standings);
        recap::draw_chart(canvas, &standings, (seconds / 1.2).min(1.0));
        let style = TextStyle::new(68.0, palette::GOLD).outlined().within(1400.0);
        canvas.text(&self.headline, vec2(PICTURE.x / 2.0, 54.0), style.zoomed(pop(seconds / 0.35)));
    }
}

impl Finisher {
    fn draw(&self, canvas: &mut Canvas, blend: f32, risen: f32) {
        let Standing { place: rank, score, seat, .. } = &self.standing;
        let top = vec2(self.top.x, lerp(base() - 24.0, self.top.y, risen));
        let area = Rect::new(top.x - BLOCK_WIDTH / 2.0, top.y, BLOCK_WIDTH, base() - top.y);
        let colour = block(*rank).1;
        canvas.fill_box(area, 12.0, colour.mix(palette::INK, 0.25));
        canvas.fill_box(Rect { x: area.x + 14.0, w: area.w - 14.0, ..area }, 12.0, colour);
        canvas.outline_box(area, 12.0, 3.0, palette::INK);
        canvas.stamp(picture!("effects/snow-cap"), top, 1.0, Rgb::WHITE);

        let extras = Extras {
            sack: Some(Extras::sack_for(*score)),
            crown: f32::from(self.stance == Stance::Victory),
            ..Extras::default()
        };
        let mut figure = Figure::new(self.animator.pose(blend), &self.outfit, extras);
        figure.frame.translation += top - self.top;
        figure.draw(canvas);

        let opacity = (risen - 0.9) * 10.0;
        let text = |size, colour| {
            TextStyle::new(size, colour).outlined().within(BLOCK_WIDTH - 24.0).faded(opacity)
        };
        let name = if self.is_own { format!("{} · you", seat.name) } else { label(seat) };
        let pale = self.outfit.dyes.main.mix(Rgb::WHITE, 0.5);
        canvas.text(&name, vec2(top.x, base() - 26.0), text(22.0, pale));
        canvas.text(&score.to_string(), vec2(top.x, base() - 62.0), text(42.0, Rgb::WHITE));
        let size = (block(*rank).0 - 60.0) * 0.3;
        let style = TextStyle::new(size, if *rank > 3 { palette::SNOW } else { palette::INK });
        canvas.text(ordinal(*rank), top + Vec2::Y * (13.0 + size), style.faded(opacity * 0.65));
        if seat.ready {
            let at = vec2(area.right() - 22.0, base() - 62.0);
            canvas.stamp(picture!("effects/tick"), at, 1.1, Rgb::WHITE);
        }
    }
}
