//! Parcels: how one looks while its fuse burns and once it is hot, and the ticking that they share.

use giftfall_shared::sim::ItemKind;
use glam::{Affine2, Vec2, vec2};

use crate::art::{Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::paint::{Canvas, Tint, palette, place};
use crate::view::Moment;
use crate::view::maths::stretch;

const SCALE: f32 = 1.05;
const FUSE_TIP: Vec2 = vec2(14.0, -50.0);
const BEAM_HEIGHT: f32 = 1100.0;
const RED_HOT: Rgb = Rgb::hex(0xff2a1a);
/// From one tick of its clock to the next, in the simulation's ticks.
const CALM_BEAT: u32 = 30;
const HOT_BEAT: u32 = 10;

/// A beam from the sky that follows a parcel, so that it can be found from across the arena.
pub(super) fn draw_beam(canvas: &mut Canvas, at: Vec2, is_hot: bool) {
    let light = if is_hot { RED_HOT } else { palette::GOLD };
    let beam = stretch(at + vec2(0.0, 100.0 - BEAM_HEIGHT), vec2(4.5, -BEAM_HEIGHT / 64.0));
    canvas.draw(picture!("effects/searchlight"), beam, light.glowing(1.0));
    canvas.stamp(picture!("effects/glow"), at, 5.5, light.glowing(0.9));
}

/// A hot one looks the same however near it is to bursting.
pub(super) fn draw(
    canvas: &mut Canvas,
    placement: Affine2,
    is_hot: bool,
    opacity: f32,
    seconds: f32,
) {
    let (throb, at) = ((seconds * 19.0).cos(), placement.translation);
    let (mut body, mut tint) = (placement * place(Vec2::ZERO, 0.0, SCALE), Tint::NONE);
    if is_hot {
        let flames = place(at, 7.0 * (seconds * 23.0).sin(), 1.3);
        canvas.draw(picture!("effects/flame"), flames, Tint::NONE.faded(opacity));
        body *= place(Vec2::ZERO, 6.0 * (seconds * 41.0).sin(), 1.12 + 0.06 * throb);
        tint = RED_HOT.veiling(0.2 + 0.1 * throb);
    }
    canvas.draw(picture!("items/parcel"), body, tint.faded(opacity));
    let spark = body * place(FUSE_TIP, seconds * 700.0, 0.22 + 0.04 * throb);
    canvas.draw(picture!("effects/burst"), spark, Tint::NONE.faded(opacity));
}

#[derive(Debug, Default)]
pub(super) struct Ticking {
    pub is_hot: bool,
}

impl Ticking {
    /// It is heard from a parcel that is held at this machine, or else more faintly from any other.
    pub fn tick(&mut self, moment: &Moment, noises: &mut Noises) {
        let Moment { world, rules, .. } = *moment;
        let was_hot = std::mem::replace(&mut self.is_hot, moment.mode().is_hot(moment));
        let holders =
            world.players.iter().filter(|it| world.in_hand(it, rules) == Some(ItemKind::Parcel));
        let held = holders.map(|holder| (moment.own.contains(&holder.id), holder.x.position));
        let loose = world.items.iter().filter(|item| item.kind == ItemKind::Parcel);
        let nearest = held.chain(loose.map(|item| (false, item.x.position))).max();
        let Some((is_own, x)) = nearest.filter(|_| world.round.is_live(world.tick)) else { return };
        let (x, volume) = (x.to_units(), if is_own { 1.0 } else { 0.5 });
        if self.is_hot && !was_hot {
            noises.play(Sound::Sizzle, x).volume(volume);
        }
        let (beat, pitch) = if self.is_hot { (HOT_BEAT, 7.0) } else { (CALM_BEAT, 0.0) };
        let played = world.tick.since(world.round.began);
        if played.is_multiple_of(beat) {
            let tock = if played.is_multiple_of(2 * beat) { -5.0 } else { 0.0 };
            noises.play(Sound::Tick, x).volume(volume).semitones(pitch + tock);
        }
    }
}
