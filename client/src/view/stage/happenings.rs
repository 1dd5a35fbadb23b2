//! The picture and the sound of each cue.
//!
//! A cue is an event of the simulation at the time when it should be shown. A catch that is only
//! predicted comes as a grasp, which puts the gift in the hands, and is later confirmed or released.

use giftfall_shared::session::Cue;
use giftfall_shared::sim::{Event, Happening, ItemId, ItemKind, PlayerId, Power};
use glam::{Vec2, vec2};

use super::actor::Carried;
use super::pop_ups::PopUp;
use super::props::POWER_LIGHT;
use super::{Actor, Stage};
use crate::art::{Rgb, picture};
use crate::audio::Sound;
use crate::avatar::{Carry, Reaction};
use crate::paint::{Tint, palette};
use crate::view::maths::{between, floor_line};
use crate::view::particles::Particle;
use crate::view::{Moment, Wrapping};
use crate::viewport::to_picture;
use crate::words::tr;

/// A streak climbs this scale, in semitones.
const STREAK_SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// Someone this near to a gift that they did not get is seen to mind.
const NEAR_MISS_UNITS: f32 = 75.0;
const ABOVE_THE_HAT: Vec2 = vec2(0.0, -236.0);
const SOOT: Rgb = Rgb::hex(0x3a3348);

impl Stage {
    pub(super) fn follow_cue(&mut self, cue: Cue, moment: &Moment) {
        match cue {
            Cue::Play(event) => self.play(event, moment),
            Cue::Grasp(event) => {
                if let Happening::Caught { by: player, .. } | Happening::Hit { player, .. } =
                    event.what
                {
                    self.hand_to(player, event, false);
                }
            }
            Cue::Release(item) | Cue::TakeBack(Event { item, .. }) => {
                let slipped = self.take_from_hands(item);
                self.slipping.extend(slipped.map(|(_, position)| (item, position)));
            }
        }
    }

    /// Who was holding the item, and where in the picture.
    fn take_from_hands(&mut self, item: ItemId) -> Option<(PlayerId, Vec2)> {
        self.actors.iter_mut().find_map(|actor| {
            let index = actor.carried.iter().position(|carried| carried.event.item == item)?;
            Some((actor.player.id, actor.root() + actor.carried.remove(index).carry.position))
        })
    }

    /// Puts the item in a player's hands, from wherever it is now. Returns who else had it.
    fn hand_to(&mut self, player: PlayerId, event: Event, certain: bool) -> Option<PlayerId> {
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
        let carry = Carry::new(from - actor.root(), certain);
        actor.carried.push(Carried { event, wrapping, carry, previous: carry.position });
        taken.map(|(loser, _)| loser)
    }

    fn play(&mut self, event: Event, moment: &Moment) {
        if let Happening::Caught { by, rival } = event.what {
            return self.caught(event, by, rival, moment);
        }
        let held = event.ends_item().then(|| self.take_from_hands(event.item)).flatten();
        let at = held.map_or(to_picture(event.at), |(_, position)| position);
        let wrapping = Wrapping::in_round(event.item, event.kind, moment.rules);
        let floor = vec2(at.x, floor_line(moment.rules.arena.floor_under(event.at).y));
        match event.what {
            Happening::Hit { player, spilled, thrower } => {
                self.shatter(at, wrapping);
                self.hit(player, spilled, at, Some(event.kind));
                self.credit_hit(player, thrower, |name| tr!("pop-up-hit-by", name));
            }
            Happening::Bowled { player, spilled, by } => {
                let shins = at - Vec2::Y * 50.0;
                self.particles.stars(shins, palette::SNOW, 7);
                self.particles.snow_puff(at, 0.0, 8);
                self.hit(player, spilled, shins, None);
                self.credit_hit(player, Some(by), |name| tr!("pop-up-bowled-by", name));
            }
            Happening::Turned { by } => self.turned(by, at),
            Happening::Delivered { by, gifts } => self.delivered(by, gifts, event.item),
            Happening::Bounced { landing } => self.bounced(event, landing, floor),
            Happening::Broke => {
                self.particles.snow_puff(floor, 0.0, 4);
                self.broke(at, wrapping);
            }
            Happening::Vanished => self.particles.snow_puff(at, 0.0, 4),
            Happening::Thrown { by } => {
                self.noises.play(Sound::Throw, at.x);
                if let Some(thrower) = self.actor(by) {
                    thrower.animator.react(Reaction::Throw);
                }
            }
            Happening::Deflected { .. } => {
                self.noises.play(Sound::Clink, at.x).semitones(-5.0);
                self.particles.wave(at, palette::SNOW);
                self.particles.stars(at, palette::SNOW, 4);
            }
            Happening::Caught { .. } => {}
        }
    }

    fn caught(&mut self, event: Event, by: PlayerId, rival: Option<PlayerId>, moment: &Moment) {
        let wrongly_held_by = self.hand_to(by, event, true);
        let Some(actor) = self.actor(by) else { return };
        let (root, is_own, seat) = (actor.root(), actor.is_own, actor.seat.clone());
        let at = root + actor.carried.last().map_or(Vec2::ZERO, |carried| carried.carry.position);
        let volume = if is_own { 1.0 } else { 0.3 };
        if event.kind == ItemKind::Ornament {
            self.take_from_hands(event.item);
            self.particles.wave(at, palette::SNOW);
            self.noises.play(Sound::Pickup, at.x).volume(volume);
            return;
        }

        actor.animator.react(Reaction::Delight);
        if let ItemKind::Power(power) = event.kind {
            self.take_from_hands(event.item);
            self.noises.play(Sound::Power, at.x).volume(volume);
            return self.powered(power, is_own.then_some(root), at);
        }
        // A catch that adds to a load is no point yet, and shows on the sack's count.
        let scores = actor.load.is_none();
        let note = STREAK_SCALE[(actor.extend_streak() as usize).min(STREAK_SCALE.len() - 1)];
        let is_bundle = event.kind != ItemKind::Gift;
        let sound = match event.kind {
            ItemKind::Bundle => Sound::Bundle,
            ItemKind::Golden => Sound::Golden,
            _ => Sound::Catch,
        };
        self.noises.play(sound, at.x).volume(volume).semitones(note);
        self.particles.wave(at, palette::GOLD);
        let stars = if is_own { 5 } else { 2 };
        self.particles.stars(at, palette::GOLD, if is_bundle { 12 } else { stars });
        let size = if is_own { 44.0 } else { 32.0 } + if is_bundle { 16.0 } else { 0.0 };
        if scores {
            let text = format!("+{}", event.kind.value(moment.rules));
            self.pop_ups
                .add(PopUp::new(text, root + ABOVE_THE_HAT, size, Rgb::WHITE).of_seat(seat.colour));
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
        if loser.is_own {
            let above = loser.root() + ABOVE_THE_HAT - Vec2::Y * 44.0;
            let words = tr!("pop-up-snatched-by", name = seat.name);
            self.pop_ups.add(PopUp::new(words, above, 28.0, palette::SNOW).of_seat(seat.colour));
            self.noises.play(Sound::Snatched, gift_x);
        }
    }

    /// It is named only to a player at this machine, who stands at `own_root`.
    fn powered(&mut self, power: Power, own_root: Option<Vec2>, at: Vec2) {
        let name = match power {
            Power::Magnet => tr!("pop-up-magnet"),
            Power::Net => tr!("pop-up-net"),
            Power::Umbrella => tr!("pop-up-umbrella"),
        };
        self.particles.wave(at, POWER_LIGHT);
        self.particles.stars(at, POWER_LIGHT, 8);
        if let Some(root) = own_root {
            self.pop_ups.add(PopUp::new(
                name,
                root + ABOVE_THE_HAT - Vec2::Y * 70.0,
                30.0,
                POWER_LIGHT,
            ));
        }
    }

    /// `by` is the item that hit them, or `None` for a slide.
    fn hit(&mut self, player: PlayerId, spilled: u8, at: Vec2, by: Option<ItemKind>) {
        self.particles.wave(at, palette::EMBER);
        let Some(actor) = self.actor(player) else { return };
        actor.animator.react(Reaction::Stagger);
        actor.take_hit(by == Some(ItemKind::Coal));
        let (root, is_own, colour) = (actor.root(), actor.is_own, actor.seat.colour);
        let volume = if is_own { 1.0 } else { 0.55 };
        self.noises.play(if by.is_some() { Sound::Hit } else { Sound::Bowl }, at.x).volume(volume);
        if spilled > 0 {
            let size = if is_own { 44.0 } else { 32.0 } + if spilled > 1 { 14.0 } else { 0.0 };
            let loss =
                PopUp::new(format!("−{spilled}"), root + ABOVE_THE_HAT, size, palette::BLUSH);
            self.pop_ups.add(loss.of_seat(colour));
        }
        if spilled > 1 {
            self.noises.play(Sound::Spill, at.x).volume(volume);
            self.particles.debris(
                picture!("effects/scrap"),
                root - Vec2::Y * 150.0,
                palette::GOLD,
                10,
            );
        }
    }

    /// Says who did it. A victim at this machine reads what `blame` makes of the attacker's name.
    fn credit_hit(&mut self, victim: PlayerId, by: Option<PlayerId>, blame: fn(&str) -> String) {
        let Some(victim) = self.actor(victim) else { return };
        let (name, is_own, at) = (victim.seat.name.clone(), victim.is_own, victim.root());
        let Some(attacker) = by.and_then(|id| self.actor(id)) else { return };
        attacker.animator.react(Reaction::Delight);
        let (words, at, size) = match (is_own, attacker.is_own) {
            (true, _) => (blame(&attacker.seat.name), at, 34.0),
            (_, true) => (tr!("pop-up-got", name), attacker.root(), 34.0),
            _ => (tr!("pop-up-got", name), attacker.root(), 26.0),
        };
        let colour = if is_own { palette::BLUSH } else { palette::GOLD };
        let credit = PopUp::new(words, at + ABOVE_THE_HAT - Vec2::Y * 70.0, size, colour);
        let mut credit = credit.of_seat(attacker.seat.colour);
        credit.is_urgent = is_own;
        self.pop_ups.add(credit);
    }

    fn turned(&mut self, by: PlayerId, at: Vec2) {
        self.noises.play(Sound::Parry, at.x);
        let Some(actor) = self.actor(by) else { return };
        actor.umbrella.kick(9.0);
        actor.animator.react(Reaction::Delight);
        self.particles.wave(at, POWER_LIGHT);
        self.particles.stars(at, POWER_LIGHT, 5);
    }

    /// The gifts are lobbed from the sack into the sleigh.
    fn delivered(&mut self, by: PlayerId, gifts: u16, id: ItemId) {
        let Some(actor) = self.actor(by) else { return };
        actor.animator.react(Reaction::Heave);
        let (root, is_own, colour) = (actor.root(), actor.is_own, actor.seat.colour);
        let (from, to) = (root - Vec2::Y * 170.0, self.sleigh.take_delivery().unwrap_or(root));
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
        let size = if is_own { 56.0 } else { 42.0 };
        let gain = PopUp::new(format!("+{gifts}"), root + ABOVE_THE_HAT, size, palette::GOLD);
        self.pop_ups.add(gain.of_seat(colour));
        self.noises.play(Sound::Deliver, root.x).volume(if is_own { 1.0 } else { 0.45 });
    }

    /// `at` is on the floor.
    fn bounced(&mut self, event: Event, landing: u8, at: Vec2) {
        let force = 1.0 / f32::from(landing.max(1));
        let sound = if event.kind == ItemKind::Ornament { Sound::Clink } else { Sound::Bounce };
        self.noises.play(sound, at.x).volume(force);
        self.particles.snow_puff(at, 0.0, (5.0 * force) as u32);
        if let Some(prop) = self.props.iter_mut().find(|prop| prop.item.id == event.item) {
            prop.squash.kick(16.0 * force);
        }
        for actor in &mut self.actors {
            let gap = (actor.root() - at).abs();
            if event.kind.is_present() && gap.x < NEAR_MISS_UNITS + 25.0 && gap.y < 125.0 {
                actor.animator.react(Reaction::NearMiss);
            }
        }
    }

    fn broke(&mut self, at: Vec2, wrapping: Wrapping) {
        if !wrapping.kind.is_present() {
            return self.shatter(at, wrapping);
        }
        self.noises.play(Sound::Break, at.x);
        let open = Particle::new(picture!("items/gift-open"), at, Tint::NONE);
        let open = Particle { dyes: wrapping.dyes, seconds: 1.3, fades_from: 0.7, ..open };
        self.particles.add(open);
        let sideways = between(&mut self.particles.random, -1.0, 1.0);
        self.particles.add(Particle {
            picture: picture!("items/gift-lid"),
            position: at - Vec2::Y * 12.0,
            velocity: vec2(150.0 * sideways, -400.0),
            gravity: 1100.0,
            spin: 520.0 * sideways.signum(),
            seconds: 1.2,
            ..open
        });
        for colour in [wrapping.dyes.main, wrapping.dyes.accent] {
            self.particles.debris(picture!("effects/scrap"), at, colour, 6);
        }
    }

    /// Coal crumbles, a snowball bursts, and anything else splinters.
    fn shatter(&mut self, at: Vec2, wrapping: Wrapping) {
        if wrapping.is_a_snowball {
            self.noises.play(Sound::Splat, at.x);
            self.particles.debris(picture!("effects/dot"), at, palette::SNOW, 9);
            return self.particles.snow_puff(at, 0.0, 6);
        }
        let is_coal = wrapping.kind == ItemKind::Coal;
        self.noises.play(if is_coal { Sound::Crumble } else { Sound::Shatter }, at.x);
        let colour = if is_coal { SOOT } else { wrapping.dyes.main };
        self.particles.debris(picture!("effects/shard"), at, colour, 9);
        if is_coal {
            let puff = Particle::new(picture!("effects/puff"), at, SOOT.faded(0.75));
            let smoke = Particle { drag: 4.0, scale: [0.7, 1.6], fades_from: 0.2, ..puff };
            self.particles.burst(smoke, 6, 190.0, 110.0);
            self.particles.debris(picture!("effects/sparkle"), at, palette::EMBER, 4);
        }
    }
}
