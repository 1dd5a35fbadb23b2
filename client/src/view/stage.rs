//! Everything on screen that belongs to the arena, and the order in which it is drawn.

use giftfall_shared::protocol::{Emote, RoomInfo};
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{ItemId, Phase, PlayerId, Rules};
use glam::Vec2;

use super::actor::{Actor, Tug};
use super::banners::Banners;
use super::particles::Particles;
use super::podium::Podium;
use super::props::{Prop, Wrapping};
use super::scenery::{Scenery, draw_snowfall};
use super::scoreboard::Scoreboard;
use super::trimmings::Trimmings;
use super::{Moment, ground, tags};
use crate::art::{Dyes, library, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::TICK_SECONDS;
use crate::paint::{Canvas, PICTURE, palette};
use crate::viewport::velocity_to_picture;

const TUG_UNITS: f32 = 130.0;

#[derive(Default)]
pub struct Stage {
    /// The sounds that the ticks so far have made. Whoever plays them takes them out.
    pub noises: Noises,
    /// Leaves out scores, names and announcements.
    pub hides_hud: bool,
    /// Stills the snowfall and whatever twinkles or flashes, and leaves out bursts and confetti.
    pub reduced_motion: bool,
    /// In the order in which they are drawn: from the back lane to the local player.
    pub(super) actors: Vec<Actor>,
    pub(super) props: Vec<Prop>,
    /// Items that have left somebody's hands this tick, and where from.
    pub(super) slipping: Vec<(ItemId, Vec2)>,
    pub(super) particles: Particles,
    pub(super) scenery: Scenery,
    scoreboard: Scoreboard,
    banners: Banners,
    trimmings: Trimmings,
    podium: Option<Podium>,
    pub(super) phase: Phase,
    pub(super) rules: Rules,
    ticks: u32,
}

impl Stage {
    pub fn tick(&mut self, moment: &Moment, cues: impl IntoIterator<Item = Cue>) {
        // An hour, after which f32 seconds would start to grow coarse.
        self.ticks = (self.ticks + 1) % 216_000;
        self.phase = moment.world.round.phase;
        self.rules.clone_from(moment.rules);
        self.particles.is_calm = self.reduced_motion;
        self.cast(moment);
        self.particles.tick();
        for cue in cues {
            self.follow_cue(cue, moment);
        }
        self.move_props(moment);
        self.move_actors(moment);
        self.scenery.tick(moment, &self.props);
        self.trimmings.tick(moment, &self.actors, &mut self.particles, &mut self.noises);
        self.scoreboard.tick(&self.actors, moment);
        if !self.hides_hud {
            self.banners.tick(moment, &mut self.noises);
        }

        if moment.world.round.is_at_podium(moment.world.tick) {
            let podium = self.podium.get_or_insert_with(|| Podium::new(moment, &mut self.noises));
            podium.tick(moment, &mut self.particles, &mut self.noises);
        } else {
            self.podium = None;
        }
    }

    pub fn emote(&mut self, emote: &Emote) {
        let on_podium = self.podium.as_mut().and_then(|podium| podium.animator_of(emote.player));
        let actor = self.actors.iter_mut().find(|actor| actor.player.id == emote.player);
        if let Some(animator) = on_podium.or(actor.map(|actor| &mut actor.animator)) {
            animator.emote(library().emote(&emote.name));
            self.noises.play(Sound::Arrival, animator.posture().root.x).volume(0.6).semitones(5.0);
        }
    }

    /// Apart from `tick`, because people also come back while a moved room stands still.
    pub fn follow_seats(&mut self, info: &RoomInfo) {
        for actor in &mut self.actors {
            if let Some(seat) = info.seat(actor.player.id).filter(|&seat| *seat != actor.seat) {
                actor.seat.clone_from(seat);
            }
        }
    }

    /// Brings newcomers on and takes leavers off, each in a puff of snow.
    fn cast(&mut self, moment: &Moment) {
        let is_opening = self.actors.is_empty();
        let has_left = |actor: &mut Actor| moment.world.player(actor.player.id).is_none();
        for gone in self.actors.extract_if(.., has_left) {
            self.particles.snow_puff(gone.root() - Vec2::Y * 80.0, 0.0, 12);
        }
        for player in &moment.world.players {
            let is_new = self.actors.iter().all(|actor| actor.player.id != player.id);
            let Some(seat) = moment.info.seat(player.id).filter(|_| is_new) else { continue };
            let actor = Actor::new(player, seat, moment);
            if !is_opening {
                self.particles.snow_puff(actor.root() - Vec2::Y * 40.0, 0.0, 12);
                self.noises.play(Sound::Arrival, actor.root().x);
            }
            self.actors.push(actor);
        }
        self.follow_seats(moment.info);
        self.actors.sort_by(|one, other| one.floor().total_cmp(&other.floor()));
    }

    fn move_props(&mut self, moment: &Moment) {
        let mut before = std::mem::take(&mut self.props);
        for item in &moment.world.items {
            let Some(position) = moment.item_position(item) else { continue };
            let known = before.iter().position(|prop| prop.item.id == item.id);
            let mut prop = known.map(|index| before.swap_remove(index)).unwrap_or_else(|| {
                let slipped = self.slipping.iter().find(|(id, _)| *id == item.id);
                Prop::new(*item, slipped.map_or(position, |&(_, from)| from), position)
            });
            prop.tick(*item, position, moment.rules);
            self.props.push(prop);
        }
        self.slipping.clear();
    }

    fn move_actors(&mut self, moment: &Moment) {
        let tugs = self.tugs();
        for actor in &mut self.actors {
            let Some(player) = moment.world.player(actor.player.id) else { continue };
            let tug = tugs.iter().find(|(id, _)| *id == player.id).map(|&(_, tug)| tug);
            let footfalls = actor.tick(player, moment, &self.props, tug);
            if self.podium.is_none() {
                actor.leave_traces(footfalls, &mut self.particles, &mut self.noises);
            }
        }
    }

    /// Both sides of every gift that is in dispute.
    fn tugs(&self) -> Vec<(PlayerId, Tug)> {
        let mut tugs = Vec::new();
        for holder in &self.actors {
            for carried in &holder.carried {
                let gift = holder.root() + carried.carry.position;
                let rival =
                    self.actors.iter().find(|actor| Some(actor.player.id) == carried.tugged_by());
                if let Some(rival) =
                    rival.filter(|rival| (rival.root().x - gift.x).abs() < TUG_UNITS)
                {
                    tugs.push((holder.player.id, Tug { gift, rival_x: rival.root().x }));
                    tugs.push((rival.player.id, Tug { gift, rival_x: holder.root().x }));
                }
            }
        }
        tugs
    }

    /// `blend` is how far the drawn moment is from the tick before the newest to the newest.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let seconds =
            if self.reduced_motion { 0.0 } else { (self.ticks as f32 + blend) * TICK_SECONDS };
        self.scenery.draw_behind(canvas, blend, seconds);
        self.trimmings.draw_hung(canvas, blend);
        if let Some(podium) = &self.podium {
            podium.draw(canvas, blend);
        } else {
            self.draw_arena(canvas, blend, seconds);
        }
        self.particles.draw(canvas, blend);
        if let Some(podium) = &self.podium {
            podium.draw_recap(canvas, blend);
        } else if !self.reduced_motion {
            draw_snowfall(canvas, seconds, true);
        }
        if !self.hides_hud {
            self.banners.draw(canvas, blend);
        }
    }

    /// Readies the pictures that a round will want, so that none costs it a frame.
    pub fn warm(&self, canvas: &mut Canvas) {
        let mut warm = |folder, dyes: Dyes| {
            library().folder(folder).for_each(|picture| canvas.warm(picture, &dyes));
        };
        Wrapping::all_dyes().for_each(|dyes| warm("items/", dyes));
        warm("effects/", Dyes::NONE);
        for actor in &self.actors {
            warm("face/", actor.outfit.dyes);
            warm("body/", actor.outfit.dyes);
        }
    }

    /// Where the players at this machine stand, in the picture.
    pub fn own_feet(&self) -> impl Iterator<Item = Vec2> {
        self.actors.iter().filter(|actor| actor.is_own).map(Actor::root)
    }

    fn draw_arena(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        // Under the items, so that it never hides one.
        if !self.hides_hud && self.phase != Phase::Lobby {
            self.scoreboard.draw(canvas, &self.actors, blend);
        }
        self.particles.draw_footprints(canvas);
        for actor in &self.actors {
            actor.draw_ring(canvas, blend, self.rules.catching.half_width.to_units());
        }
        self.props.iter().for_each(|prop| prop.draw_shadow(canvas));
        self.trimmings.draw_free(canvas, blend, false);
        self.actors.iter().for_each(|actor| actor.draw(canvas, blend, self.phase, seconds));
        self.props.iter().for_each(|prop| prop.draw(canvas, blend));
        self.trimmings.draw_free(canvas, blend, true);
        self.actors.iter().for_each(|actor| self.draw_aim(canvas, actor, blend));
        if !self.hides_hud {
            tags::draw(canvas, self, blend, seconds);
        }
    }

    /// The arc that the throw being lined up would take.
    fn draw_aim(&self, canvas: &mut Canvas, thrower: &Actor, blend: f32) {
        let Some(aim) = thrower.aim else { return };
        let throwing = &self.rules.throwing;
        let aim = velocity_to_picture(aim.capped(throwing.max_speed));
        let from = thrower.drawn_root(blend) - Vec2::Y * throwing.release_height.to_units();
        let gravity = throwing.gravity.0 as f32 / TICK_SECONDS;
        for dot in 2..44 {
            let seconds = dot as f32 * 0.045;
            let at = from + (aim + Vec2::Y * gravity * seconds / 2.0) * seconds;
            if at.y > ground() || !(0.0..PICTURE.x).contains(&at.x) {
                break;
            }
            let opacity = 1.3 - dot as f32 / 40.0;
            canvas.stamp(picture!("effects/dot"), at, 0.8, palette::INK.faded(opacity));
            canvas.stamp(picture!("effects/dot"), at, 0.55, palette::GOLD.faded(opacity));
        }
    }
}
