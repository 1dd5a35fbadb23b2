//! The picture and the sound of each cue.
//!
//! A cue is an event of the simulation at the time when it should be shown. A catch that is only
//! predicted comes as a grasp, which puts the gift in the hands, and is later confirmed or released.
//! `catches` has those, and `feats` what only some modes have.

use giftfall_shared::session::Cue;
use giftfall_shared::sim::{Event, Happening, ItemKind, PlayerId};
use glam::{Vec2, vec2};

use super::Stage;
use super::actor::Actor;
use super::pop_ups::PopUp;
use super::props::POWER_LIGHT;
use crate::art::{Rgb, picture};
use crate::audio::Sound;
use crate::avatar::Reaction;
use crate::paint::{Tint, palette};
use crate::view::maths::{between, floor_line};
use crate::view::particles::Particle;
use crate::view::{Moment, Wrapping};
use crate::viewport::to_picture;
use crate::words::tr;

/// A streak climbs this scale, in semitones.
const STREAK_SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// Someone this near to a gift that they did not get is seen to mind.
pub(super) const NEAR_MISS_UNITS: f32 = 75.0;
pub(super) const ABOVE_THE_HAT: Vec2 = vec2(0.0, -236.0);
pub(super) const SOOT: Rgb = Rgb::hex(0x3a3348);

/// So many steps up the scale, in semitones.
pub(super) fn note_of(step: usize) -> f32 {
    STREAK_SCALE[step.min(STREAK_SCALE.len() - 1)]
}

impl Actor {
    /// It is larger for a player at this machine, and for more than one point.
    pub(super) fn points_pop_up(&self, points: i32, at: Vec2, colour: Rgb) -> PopUp {
        let size =
            if self.is_own { 44.0 } else { 32.0 } + if points.abs() > 1 { 14.0 } else { 0.0 };
        let text = format!("{}{}", if points < 0 { '−' } else { '+' }, points.abs());
        PopUp::new(text, at, size, colour).of_seat(self.seat.colour).about(self.is_own)
    }
}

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

    fn play(&mut self, event: Event, moment: &Moment) {
        if let Happening::Caught { by, rival } = event.what {
            return self.caught(event, by, rival, moment);
        }
        let held = event.ends_item().then(|| self.take_from_hands(event.item)).flatten();
        let at = held.map_or(to_picture(event.at), |(_, position)| position);
        let wrapping = Wrapping::in_round(event.item, event.kind, moment.rules);
        let floor = vec2(at.x, floor_line(moment.rules.arena.floor_under(event.at, event.tick).y));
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
            Happening::Broke if event.kind == ItemKind::Parcel => self.burst(at),
            Happening::Broke => {
                self.particles.snow_puff(floor, 0.0, 4);
                self.broke(at, wrapping);
            }
            Happening::Vanished => self.particles.snow_puff(at, 0.0, 4),
            Happening::Thrown { by } => {
                let (sound, reaction) = match event.kind {
                    ItemKind::Gift | ItemKind::Parcel => (Sound::Pass, Reaction::Toss),
                    _ => (Sound::Throw, Reaction::Throw),
                };
                self.noises.play(sound, at.x);
                if let Some(thrower) = self.actor(by) {
                    thrower.animator.react(reaction);
                }
            }
            Happening::Deflected { .. } => {
                self.noises.play(Sound::Clink, at.x).semitones(-5.0);
                self.particles.wave(at, palette::SNOW);
                self.particles.stars(at, palette::SNOW, 4);
            }
            Happening::Bonus { by, points } => self.bonus(by, points, at),
            Happening::Passed { from, to } => self.passed(from, to),
            Happening::SetDown { by, height } => self.set_down(by, height),
            Happening::Toppled { player } => self.toppled(player, event.item, at),
            Happening::Hung { by, hook } => self.hung(by, hook, at),
            Happening::KnockedOff { by, .. } => self.knocked_off(by, at),
            Happening::TreeLit { by, .. } => self.tree_lit(by, at),
            Happening::Snatched { by, .. } => self.snatched(by),
            Happening::Burst { player, lost } => self.burst_in_hand(player, lost),
            Happening::Out { player } => self.went_out(player),
            Happening::Caught { .. } => {}
        }
    }

    /// A gain or a loss, over their hat.
    pub(super) fn show_points(&mut self, player: PlayerId, points: i32, colour: Rgb) {
        let Some(actor) = self.actor(player).filter(|_| points != 0) else { return };
        let pop_up = actor.points_pop_up(points, actor.root() + ABOVE_THE_HAT, colour);
        self.pop_ups.add(pop_up);
    }

    /// Words for a player, if they are at this machine.
    pub(super) fn caption(&mut self, player: PlayerId, words: String, colour: Rgb) {
        let Some(actor) = self.actor(player).filter(|actor| actor.is_own) else { return };
        let at = actor.root() + ABOVE_THE_HAT - Vec2::Y * 70.0;
        self.pop_ups.add(PopUp::new(words, at, 30.0, colour).about(true));
    }

    /// `by` is the item that hit them, or `None` for a slide.
    fn hit(&mut self, player: PlayerId, spilled: u8, at: Vec2, by: Option<ItemKind>) {
        self.particles.wave(at, palette::EMBER);
        let Some(actor) = self.actor(player) else { return };
        actor.animator.react(Reaction::Stagger);
        actor.take_hit(by == Some(ItemKind::Coal));
        let (root, is_own) = (actor.root(), actor.is_own);
        let volume = if is_own { 1.0 } else { 0.55 };
        self.noises.play(if by.is_some() { Sound::Hit } else { Sound::Bowl }, at.x).volume(volume);
        self.show_points(player, -i32::from(spilled), palette::BLUSH);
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
        // A figure who only stands there has no name.
        if name.is_empty() {
            return;
        }
        let (words, at, size) = match (is_own, attacker.is_own) {
            (true, _) => (blame(&attacker.seat.name), at, 34.0),
            (_, true) => (tr!("pop-up-got", name), attacker.root(), 34.0),
            _ => (tr!("pop-up-got", name), attacker.root(), 26.0),
        };
        let colour = if is_own { palette::BLUSH } else { palette::GOLD };
        let credit = PopUp::new(words, at + ABOVE_THE_HAT - Vec2::Y * 70.0, size, colour);
        let mut credit = credit.of_seat(attacker.seat.colour).about(is_own || attacker.is_own);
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
        // A whole wall of coal lands on one tick. It is heard once, and throws up less.
        if is_coal && self.noises.has(Sound::Crumble) {
            return self.particles.debris(picture!("effects/sparkle"), at, palette::EMBER, 3);
        }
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
