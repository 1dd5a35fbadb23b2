//! The sides' trees, with an ornament or an empty ring on each hook.
//!
//! The simulation empties a tree on the tick that it is filled. Here it stays full, and lit, for a moment.

use giftfall_shared::sim::{Hook, ItemId, ItemKind, Length};
use glam::{Affine2, Vec2, vec2};

use crate::art::{Dyes, picture};
use crate::avatar::{Spring, TICK_SECONDS};
use crate::paint::{Canvas, Tint, palette, place};
use crate::view::modes::Fir;
use crate::view::{Moment, Wrapping};
use crate::viewport::to_picture;

const GLOW_SECONDS: f32 = 1.8;
/// From the foot: the side's badge, and the stars that count how often the tree has been lit.
const TOPPER_AT: Vec2 = vec2(0.0, -632.0);
const TALLY_AT: Vec2 = vec2(0.0, -34.0);
const MOST_TALLIED: u16 = 4;

/// `frame` has its origin at the tree's foot. `glow` goes from 0 to 1 as it lights up.
/// Its hooks show in any `light`.
pub(super) fn draw(
    canvas: &mut Canvas,
    fir: &Fir,
    frame: Affine2,
    glow: f32,
    light: Tint,
    seconds: f32,
) {
    let (side, upright) = (fir.side, |at: Vec2, scale: f32| frame * place(at, 0.0, scale));
    if glow > 0.0 {
        canvas.draw(
            picture!("effects/glow"),
            upright(TOPPER_AT / 2.0, 15.0),
            palette::GOLD.glowing(0.7 * glow),
        );
    }
    canvas.draw(picture!("landmarks/fir"), frame, light);
    canvas.draw_dyed(
        picture!("landmarks/tub"),
        &Dyes::new(side.colour, palette::SNOW),
        frame,
        light,
    );
    canvas.draw(side.badge, upright(TOPPER_AT, 1.7), light);
    let stars = fir.times_lit.min(MOST_TALLIED);
    for star in 0..stars {
        let aside = 22.0 * (f32::from(star) - f32::from(stars - 1) / 2.0);
        canvas.draw(
            picture!("effects/star"),
            upright(TALLY_AT + Vec2::X * aside, 1.3),
            palette::GOLD,
        );
    }

    let ornament = Wrapping::of(ItemId(0), ItemKind::Ornament).in_colour(Some(side.colour));
    for (hook, is_hung) in Hook::all().zip(fir.is_hung) {
        let place_on_tree = hook.at(Length::ZERO);
        let at = vec2(place_on_tree.x.to_units(), -place_on_tree.y.to_units());
        let sway = (seconds * 2.0 + f32::from(hook.0) * 1.7).sin();
        if !is_hung {
            let colour = side.colour.mix(palette::SNOW, 0.35);
            canvas.draw(picture!("effects/wave"), upright(at, 0.6), colour);
        }
        if is_hung || glow > 0.0 {
            let tint = Tint::NONE.faded(if is_hung { 1.0 } else { 3.0 * glow });
            ornament.draw(canvas, frame * place(at, 7.0 * sway, 1.2), tint);
        }
        if glow > 0.0 {
            canvas.draw(
                picture!("effects/glow"),
                upright(at, 2.2 + 0.4 * sway),
                palette::GOLD.glowing(glow),
            );
        }
    }
}

#[derive(Debug)]
struct Standing {
    fir: Fir,
    glow: f32,
    shake: Spring,
}

#[derive(Debug, Default)]
pub(super) struct Firs(Vec<Standing>);

impl Firs {
    pub fn tick(&mut self, moment: &Moment) {
        let Some(firs) = moment.mode().firs(moment) else { return self.0.clear() };
        if self.0.is_empty() {
            self.0.extend(firs.map(|fir| Standing {
                fir,
                glow: 0.0,
                shake: Spring::new(2.4, 0.2),
            }));
        }
        for (standing, fir) in self.0.iter_mut().zip(firs) {
            let is_newly_lit = fir.times_lit > standing.fir.times_lit;
            let fading = (standing.glow - TICK_SECONDS / GLOW_SECONDS).max(0.0);
            standing.glow = if is_newly_lit { 1.0 } else { fading };
            standing.shake.kick(if fir.is_hung == standing.fir.is_hung { 0.0 } else { 16.0 });
            standing.shake.tick(0.0);
            standing.fir = fir;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, light: Tint, seconds: f32) {
        for Standing { fir, glow, shake } in &self.0 {
            draw(canvas, fir, place(to_picture(fir.foot), shake.value, 1.0), *glow, light, seconds);
        }
    }
}
