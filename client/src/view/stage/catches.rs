//! An item's way into a player's hands, and what is seen and heard once the catch is certain.

use giftfall_shared::sim::{Event, ItemId, ItemKind, PlayerId, Power};
use glam::Vec2;

use super::Stage;
use super::actor::{Actor, Carried};
use super::happenings::{ABOVE_THE_HAT, NEAR_MISS_UNITS, note_of};
use super::pop_ups::PopUp;
use super::props::POWER_LIGHT;
use crate::art::Rgb;
use crate::audio::Sound;
use crate::avatar::{Carry, Reaction};
use crate::paint::palette;
use crate::view::{Moment, Wrapping};
use crate::viewport::to_picture;
use crate::words::tr;

impl Stage {
    /// Who was holding the item, and where in the picture.
    pub(super) fn take_from_hands(&mut self, item: ItemId) -> Option<(PlayerId, Vec2)> {
        self.actors.iter_mut().find_map(|actor| {
            let index = actor.carried.iter().position(|carried| carried.event.item == item)?;
            Some((actor.player.id, actor.root() + actor.carried.remove(index).carry.position))
        })
    }

    /// Puts the item in a player's hands, from wherever it is now. Returns who else had it.
    pub(super) fn hand_to(
        &mut self,
        player: PlayerId,
        event: Event,
        certain: bool,
    ) -> Option<PlayerId> {
        let mut held = self.actor(player)?.carried.iter_mut();
        if let Some(carried) = held.find(|carried| carried.event.item == event.item) {
            carried.event = event;
            carried.carry.may_stow = certain;
            return None;
        }
        let taken = self.take_from_hands(event.item);
        let in_flight =
            self.props.iter().find(|prop| prop.item.id == event.item).map(|prop| prop.position);
        let from =
            taken.map(|(_, position)| position).or(in_flight).unwrap_or(to_picture(event.at));
        let wrapping = Wrapping::in_round(event.item, event.kind, &self.rules);
        let actor = self.actor(player)?;
        let from = from - actor.root();
        match &mut actor.stack {
            Some(stack) if event.kind.is_present() => stack.catch(wrapping.dyes, from),
            // Whoever has one is drawn holding it.
            _ if event.kind == ItemKind::Parcel => {}
            _ => actor.carried.push(Carried {
                event,
                wrapping,
                carry: Carry::new(from, certain),
                previous: from,
            }),
        }
        taken.map(|(loser, _)| loser)
    }

    pub(super) fn caught(
        &mut self,
        event: Event,
        by: PlayerId,
        rival: Option<PlayerId>,
        moment: &Moment,
    ) {
        let wrongly_held_by = self.hand_to(by, event, true);
        let Some(actor) = self.actor(by) else { return };
        let (root, is_own, seat) = (actor.root(), actor.is_own, actor.seat.clone());
        let in_hands = actor.carried.last().map(|carried| root + carried.carry.position);
        let at = in_hands.unwrap_or(to_picture(event.at));
        let volume = if is_own { 1.0 } else { 0.3 };
        let (has_lives, stack) = (moment.mode().lives(moment, by).is_some(), actor.stack.as_ref());
        let height = stack.map(|stack| stack.column.height);
        // A catch that adds to a load is no point yet, and shows on the load's count.
        let scores = actor.load.is_none() && !has_lives;
        if !event.kind.is_present() || !moment.mode().has_sacks() {
            self.take_from_hands(event.item);
        }
        if matches!(event.kind, ItemKind::Ornament | ItemKind::Parcel) {
            self.particles.wave(at, palette::SNOW);
            self.noises.play(Sound::Pickup, at.x).volume(volume);
            return;
        }

        let Some(actor) = self.actor(by) else { return };
        actor.animator.react(Reaction::Delight);
        if let ItemKind::Power(power) = event.kind {
            self.noises.play(Sound::Power, at.x).volume(volume);
            return self.powered(power, by, at);
        }
        let note = note_of(height.unwrap_or(actor.extend_streak() as usize));
        let is_bundle = event.kind != ItemKind::Gift;
        let sound = match event.kind {
            ItemKind::Bundle => Sound::Bundle,
            ItemKind::Golden => Sound::Golden,
            _ if height.is_some() => Sound::Stack,
            _ if has_lives => Sound::Life,
            _ => Sound::Catch,
        };
        self.noises.play(sound, at.x).volume(volume).semitones(note);
        self.particles.wave(at, palette::GOLD);
        let stars = if is_own { 5 } else { 2 };
        self.particles.stars(at, palette::GOLD, if is_bundle { 12 } else { stars });
        if scores {
            self.show_points(by, event.kind.value(moment.rules).into(), Rgb::WHITE);
        }
        if is_bundle {
            self.scenery.cheer();
        }

        let gift_x = event.at.x.to_units();
        let was_under_it = |loser: &&mut Actor| {
            wrongly_held_by.is_some() || (loser.root().x - gift_x).abs() < NEAR_MISS_UNITS
        };
        let loser = wrongly_held_by.or(rival).and_then(|id| self.actor(id));
        let Some(loser) = loser.filter(was_under_it) else { return };
        loser.animator.react(Reaction::NearMiss);
        if loser.is_own && !seat.name.is_empty() {
            let above = loser.root() + ABOVE_THE_HAT - Vec2::Y * 44.0;
            let words = tr!("pop-up-snatched-by", name = seat.name);
            self.pop_ups.add(
                PopUp::new(words, above, 28.0, palette::SNOW).of_seat(seat.colour).about(true),
            );
            self.noises.play(Sound::Snatched, gift_x);
        }
    }

    fn powered(&mut self, power: Power, by: PlayerId, at: Vec2) {
        let name = match power {
            Power::Magnet => tr!("pop-up-magnet"),
            Power::Net => tr!("pop-up-net"),
            Power::Umbrella => tr!("pop-up-umbrella"),
        };
        self.particles.wave(at, POWER_LIGHT);
        self.particles.stars(at, POWER_LIGHT, 8);
        self.caption(by, name, POWER_LIGHT);
    }
}
