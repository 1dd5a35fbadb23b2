//! The picture and the sound of what only some modes have: deliveries, passes, stacks, trees and parcels.
//!
//! What lasts, such as a stack or a hung ornament, is drawn from the world and not from these.

use giftfall_shared::sim::{Hook, ItemId, ItemKind, PASS_POINTS, PlayerId, Tower};
use glam::{Vec2, vec2};

use super::Stage;
use super::actor::HEART;
use super::happenings::{SOOT, note_of};
use super::pop_ups::PopUp;
use crate::art::{Rgb, picture};
use crate::audio::Sound;
use crate::avatar::Reaction;
use crate::paint::{Tint, palette};
use crate::view::Wrapping;
use crate::view::maths::between;
use crate::view::particles::Particle;
use crate::words::tr;

const CHEST: Vec2 = vec2(0.0, -110.0);
/// A stack of this many is worth a cheer.
const TALL_STACK: u16 = 5;

impl Stage {
    /// Has a player react, with a sound from where they are. Returns the middle of their figure.
    fn act(&mut self, player: PlayerId, reaction: Reaction, sound: Sound) -> Option<Vec2> {
        let actor = self.actor(player)?;
        actor.animator.react(reaction);
        let (middle, volume) = (actor.root() + CHEST, actor.volume().max(0.45));
        self.noises.play(sound, middle.x).volume(volume);
        Some(middle)
    }

    /// The gifts are lobbed from the sack into the sleigh.
    pub(super) fn delivered(&mut self, by: PlayerId, gifts: u16, id: ItemId) {
        let Some(middle) = self.act(by, Reaction::Heave, Sound::Deliver) else { return };
        let (from, to) = (middle - Vec2::Y * 60.0, self.sleigh.take_delivery().unwrap_or(middle));
        for gift in 0..gifts.min(10) {
            let drop = id.drop_count().wrapping_add(gift.into());
            let wrapping = Wrapping::of(ItemId::of_drop(drop), ItemKind::Gift);
            let (seconds, gravity) = (0.45 + 0.05 * f32::from(gift), 2600.0);
            let spread = Vec2::X * between(&mut self.particles.random, -45.0, 45.0);
            self.particles.add(Particle {
                dyes: wrapping.dyes,
                velocity: (to + spread - from) / seconds - Vec2::Y * gravity * seconds / 2.0,
                gravity,
                spin: 5.0 * spread.x,
                scale: [0.85, 0.7],
                seconds,
                fades_from: 0.9,
                ..Particle::new(wrapping.picture, from, Tint::NONE)
            });
        }
        self.particles.stars(to, palette::GOLD, 8);
        self.show_points(by, gifts.into(), palette::GOLD);
    }

    pub(super) fn bonus(&mut self, by: PlayerId, points: u16, at: Vec2) {
        let Some(volume) = self.actor(by).map(|actor| actor.volume()) else { return };
        self.noises.play(Sound::Golden, at.x).volume(volume);
        self.particles.stars(at, palette::MINT, 10);
        self.caption(by, tr!("pop-up-bonus", points), palette::MINT);
    }

    /// The receiver has had their point for the catch. This is the passer's.
    pub(super) fn passed(&mut self, from: PlayerId, to: PlayerId) {
        let receiver = self.actor(to).map(|actor| actor.root() + CHEST);
        let passer = self.act(from, Reaction::Cheer, Sound::Passed);
        for middle in [passer, receiver].into_iter().flatten() {
            self.hearts(middle, 5);
        }
        self.show_points(from, PASS_POINTS.into(), palette::GOLD);
        self.caption(from, tr!("pop-up-passed"), palette::GOLD);
    }

    pub(super) fn mended(&mut self) {
        let at = self.storm.at;
        self.hearts(at, 14);
        self.noises.play(Sound::Life, at.x);
        self.pop_ups.add(
            PopUp::new(tr!("pop-up-mended"), at + Vec2::Y * 150.0, 40.0, palette::MINT).about(true),
        );
    }

    pub(super) fn hearts(&mut self, at: Vec2, count: u32) {
        let heart = Particle::new(picture!("effects/heart"), at, HEART);
        let heart = Particle { drag: 4.0, scale: [1.0, 0.6], seconds: 0.8, ..heart };
        self.particles.burst(heart, count, 480.0, 110.0);
    }

    pub(super) fn set_down(&mut self, by: PlayerId, height: u16) {
        let is_tall = height >= TALL_STACK;
        let reaction = if is_tall { Reaction::Cheer } else { Reaction::Delight };
        self.act(by, reaction, Sound::SetDown);
        if is_tall {
            self.act(by, reaction, Sound::Bundle);
            self.scenery.cheer();
        }
        self.show_points(by, Tower::worth(height).into(), palette::GOLD);
    }

    /// The box itself is an item again, and comes off the top of the stack as it is drawn.
    pub(super) fn toppled(&mut self, player: PlayerId, item: ItemId, at: Vec2) {
        self.act(player, Reaction::NearMiss, Sound::Topple);
        self.particles.wave(at, palette::EMBER);
        let top = self.actor(player).and_then(|actor| actor.top_of_stack());
        self.slipping.extend(top.map(|top| (item.successor(), top)));
    }

    /// The higher on the tree, the higher the note.
    pub(super) fn hung(&mut self, by: PlayerId, hook: Hook, at: Vec2) {
        self.particles.wave(at, palette::GOLD);
        self.particles.stars(at, palette::GOLD, 2 * u32::from(hook.points()));
        let Some(thrower) = self.actor(by) else { return };
        thrower.animator.react(if hook.row() + 1 == Hook::ROWS {
            Reaction::Cheer
        } else {
            Reaction::Delight
        });
        let (volume, gain) =
            (thrower.volume(), thrower.points_pop_up(hook.points().into(), at, palette::GOLD));
        self.noises.play(Sound::Hang, at.x).volume(volume).semitones(note_of(hook.row().into()));
        self.pop_ups.add(gain);
    }

    pub(super) fn knocked_off(&mut self, by: PlayerId, at: Vec2) {
        self.particles.wave(at, palette::EMBER);
        self.particles.debris(picture!("effects/shard"), at, palette::PINE, 9);
        self.noises.play(Sound::KnockOff, at.x);
        if let Some(thrower) = self.actor(by) {
            thrower.animator.react(Reaction::Delight);
        }
        // It matters to both sides.
        let words = PopUp::new(tr!("pop-up-knocked-off"), at, 28.0, palette::BLUSH);
        self.pop_ups.add(words.about(self.actors.iter().any(|actor| actor.is_own)));
    }

    pub(super) fn tree_lit(&mut self, by: PlayerId, at: Vec2) {
        let side = self.actor(by).and_then(|actor| actor.side_colour());
        let mut is_own = false;
        for mate in self.actors.iter_mut().filter(|actor| actor.side_colour() == side) {
            mate.animator.react(Reaction::Cheer);
            is_own |= mate.is_own;
        }
        self.particles.stars(at, palette::GOLD, 24);
        self.particles.debris(picture!("effects/scrap"), at, side.unwrap_or(palette::GOLD), 24);
        self.noises.play(Sound::LightUp, at.x).volume(if is_own { 1.0 } else { 0.6 });
        self.scenery.cheer();
        self.pop_ups.add(PopUp::new(tr!("pop-up-tree-lit"), at, 52.0, palette::GOLD).about(is_own));
    }

    /// The slide that did it has had its words.
    pub(super) fn snatched(&mut self, by: PlayerId) {
        let Some(middle) = self.act(by, Reaction::Delight, Sound::Pickup) else { return };
        self.particles.wave(middle, palette::GOLD);
        self.particles.stars(middle, palette::GOLD, 8);
    }

    pub(super) fn burst_in_hand(&mut self, player: PlayerId, lost: u16) {
        let Some(holder) = self.actor(player) else { return };
        holder.animator.react(Reaction::Stagger);
        holder.scorch();
        let at = holder.root() + CHEST;
        self.burst(at);
        self.show_points(player, -i32::from(lost), palette::BLUSH);
    }

    pub(super) fn burst(&mut self, at: Vec2) {
        // Up to three go at once.
        self.noises.play(Sound::Burst, at.x).volume(0.6);
        let puff = Particle::new(picture!("effects/puff"), at, SOOT.faded(0.85));
        let smoke =
            Particle { drag: 3.5, scale: [1.5, 3.2], seconds: 1.1, fades_from: 0.3, ..puff };
        self.particles.burst(smoke, 10, 560.0, 130.0);
        let flash = Particle::new(picture!("effects/burst"), at, Rgb::WHITE);
        self.particles.add(Particle { scale: [1.4, 2.8], seconds: 0.4, ..flash });
        self.particles.debris(picture!("effects/scrap"), at, palette::GOLD, 14);
    }

    pub(super) fn went_out(&mut self, player: PlayerId) {
        let Some(middle) = self.act(player, Reaction::Soar, Sound::Out) else { return };
        self.particles.snow_puff(middle - CHEST, 0.0, 12);
        self.caption(player, tr!("pop-up-out"), palette::BLUSH);
    }
}
