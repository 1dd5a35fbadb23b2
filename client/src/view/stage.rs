//! Everything on screen that belongs to the arena, and the order in which it is drawn.

use giftfall_shared::protocol::{Emote, RoomInfo};
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{ItemId, Phase, PlayerId, Rules};
use glam::Vec2;

use super::actor::{Actor, Tug};
use super::banners::Banners;
use super::jostling::jostle;
use super::lighting::Lighting;
use super::mechanisms::{Mechanisms, is_in_a_chute};
use super::particles::Particles;
use super::podium::Podium;
use super::pop_ups::PopUps;
use super::props::{Prop, Wrapping};
use super::scenery::Scenery;
use super::scoreboard::Scoreboard;
use super::sleigh::Sleigh;
use super::trimmings::Trimmings;
use super::weather::Weather;
use super::{Moment, floor_line, tags};
use crate::art::{Dyes, Painting, Rgb, Scene, library, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::TICK_SECONDS;
use crate::paint::{Canvas, Detail, Tint, palette};
use crate::ui::centred;
use crate::viewport::{Camera, from_picture, velocity_to_picture};

const TUG_UNITS: f32 = 130.0;
/// On the arena's fixtures, which the podium stands before.
const BEHIND_THE_PODIUM: Rgb = Rgb::hex(0x9090bc);

#[derive(Default)]
pub struct Stage {
    /// The sounds that the ticks so far have made. Whoever plays them takes them out.
    pub noises: Noises,
    /// Leaves out scores, names and announcements.
    pub hides_hud: bool,
    /// Leaves out only the scores and the announcements.
    pub hides_scores: bool,
    /// The podium waits while something else is shown.
    pub holds_podium: bool,
    /// Stills the snowfall and whatever twinkles or flashes, and leaves out bursts and confetti.
    pub reduced_motion: bool,
    /// In the order in which they are drawn: from the back lane to the local player.
    pub(super) actors: Vec<Actor>,
    pub(super) props: Vec<Prop>,
    /// Items that have left somebody's hands this tick, and where from.
    pub(super) slipping: Vec<(ItemId, Vec2)>,
    pub(super) particles: Particles,
    pub(super) pop_ups: PopUps,
    pub(super) scenery: Scenery,
    pub(super) sleigh: Sleigh,
    scene: Scene,
    mechanisms: Mechanisms,
    weather: Weather,
    lighting: Lighting,
    /// The podium's, in the picture's units.
    confetti: Particles,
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
        if self.rules != *moment.rules {
            self.follow_rules(moment.rules);
        }
        self.noises.camera = self.scene.camera;
        self.tick_arena(moment, cues);
        self.noises.camera = Camera::default();

        self.scoreboard.tick(moment);
        if self.shows_scores() {
            self.banners.tick(moment, &mut self.noises);
        }

        self.confetti.is_calm = self.reduced_motion;
        self.confetti.tick(&self.rules.arena);
        if moment.world.round.is_at_podium(moment.world.tick) && !self.holds_podium {
            let podium = self.podium.get_or_insert_with(|| Podium::new(moment, &mut self.noises));
            podium.tick(moment, &mut self.confetti, &mut self.noises);
        } else {
            self.podium = None;
        }
    }

    fn shows_scores(&self) -> bool {
        !self.hides_hud && !self.hides_scores
    }

    /// Nothing is left over from another arena.
    fn follow_rules(&mut self, rules: &Rules) {
        if self.rules.arena != rules.arena {
            self.scene = Scene::of(&rules.arena);
            self.actors.clear();
            self.props.clear();
            self.pop_ups = PopUps::default();
            self.particles = Particles::of(self.scene);
        }
        self.rules = rules.clone();
    }

    fn tick_arena(&mut self, moment: &Moment, cues: impl IntoIterator<Item = Cue>) {
        self.particles.is_calm = self.reduced_motion;
        self.cast(moment);
        self.particles.tick(&moment.rules.arena);
        self.pop_ups.tick();
        for cue in cues {
            self.follow_cue(cue, moment);
        }
        self.move_props(moment);
        self.move_actors(moment);
        if self.scene.painting == Painting::Village {
            self.scenery.tick(moment, &self.props);
        }
        let Self { actors, props, particles, noises, .. } = self;
        self.trimmings.tick(moment, actors, particles, noises);
        self.mechanisms.tick(moment, actors, props, particles, noises);
        self.sleigh.tick(moment, particles, noises);
        self.weather.tick(moment, self.reduced_motion, noises);
        self.lighting.tick(moment);
    }

    pub fn emote(&mut self, emote: &Emote) {
        let on_podium = self.podium.as_mut().and_then(|podium| podium.animator_of(emote.player));
        let is_on_podium = on_podium.is_some();
        let actor = self.actors.iter_mut().find(|actor| actor.player.id == emote.player);
        if let Some(animator) = on_podium.or(actor.map(|actor| &mut actor.animator)) {
            animator.emote(library().emote(&emote.name));
            let zoom = if is_on_podium { 1.0 } else { self.scene.camera.zoom };
            self.noises
                .play(Sound::Arrival, animator.posture().root.x * zoom)
                .volume(0.6)
                .semitones(5.0);
        }
    }

    /// Apart from `tick`, because people also come back while a moved room stands still.
    pub fn follow_seats(&mut self, info: &RoomInfo) {
        for actor in &mut self.actors {
            if let Some(seat) = info.seat(actor.player.id).filter(|&seat| *seat != actor.seat) {
                actor.follow_seat(seat);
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
        self.actors.sort_by(|one, other| one.lane().total_cmp(&other.lane()));
    }

    fn move_props(&mut self, moment: &Moment) {
        let mut before = std::mem::take(&mut self.props);
        for item in &moment.world.items {
            let Some(position) = moment.item_position(item) else { continue };
            let known = before.iter().position(|prop| prop.item.id == item.id);
            let mut prop = known.map(|index| before.swap_remove(index)).unwrap_or_else(|| {
                let slipped = self.slipping.iter().find(|(id, _)| *id == item.id);
                Prop::new(
                    *item,
                    slipped.map_or(position, |&(_, from)| from),
                    position,
                    moment.rules,
                )
            });
            prop.tick(*item, position, moment.world.tick, moment.rules);
            self.props.push(prop);
        }
        self.slipping.clear();
    }

    fn move_actors(&mut self, moment: &Moment) {
        let tugs = self.tugs();
        jostle(&mut self.actors);
        for actor in &mut self.actors {
            let Some(player) = moment.world.player(actor.player.id) else { continue };
            let tug = tugs.iter().find(|(id, _)| *id == player.id).map(|&(_, tug)| tug);
            let footfalls = actor.tick(player, moment, &self.props, tug);
            if self.podium.is_none() {
                actor.leave_traces(footfalls, moment, &mut self.particles, &mut self.noises);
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

    /// Where the players at this machine stand, in the picture.
    pub fn own_feet(&self) -> impl Iterator<Item = Vec2> {
        let own = self.actors.iter().filter(|actor| actor.is_own);
        own.map(|actor| self.scene.camera.shrink(actor.root()))
    }

    /// `blend` is how far the drawn moment is from the tick before the newest to the newest.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        canvas.scene = self.scene;
        // Nobody is shown in front of another arena's backdrop.
        if canvas.shown_scene.is_none_or(|shown| shown == self.scene) {
            self.draw_scene(canvas, blend);
        }
        if canvas.curtain > 0.0 {
            let curtain = palette::NIGHT.faded(canvas.curtain);
            canvas.fill_pixels(Vec2::ZERO, canvas.viewport.pixels, curtain);
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, blend: f32) {
        let seconds =
            if self.reduced_motion { 0.0 } else { (self.ticks as f32 + blend) * TICK_SECONDS };
        let camera = self.scene.camera;
        if self.scene.painting == Painting::Village && !self.lighting.is_dark() {
            self.scenery.draw_behind(canvas, blend, seconds);
        }
        self.weather.draw_snow(canvas, blend, seconds, false);
        self.weather.draw_wind(canvas, blend);
        canvas.through(camera, |canvas| self.draw_fixtures(canvas, blend, seconds));
        if let Some(podium) = &self.podium {
            podium.draw(canvas, blend);
            self.confetti.draw(canvas, blend);
            return podium.draw_recap(canvas, blend);
        }
        canvas.through(camera, |canvas| self.draw_floor(canvas, blend, seconds));
        // Words and bursts go behind the figures, so that none hides a face. Only danger, the pins
        // and the scores go over the items.
        if !self.hides_hud {
            self.draw_words(canvas, blend, seconds);
        }
        canvas.through(camera, |canvas| self.draw_play(canvas, blend, seconds));
        if !self.hides_hud {
            tags::draw_pins(canvas, self, blend, seconds);
        }
        self.confetti.draw(canvas, blend);
        if !self.reduced_motion {
            self.weather.draw_snow(canvas, blend, seconds, true);
        }
        if self.shows_scores() {
            self.scoreboard.draw(canvas, &self.actors, blend);
        }
    }

    /// Whatever comes later gives way to what is there.
    fn draw_words(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        if self.shows_scores() {
            self.scoreboard.reserve(canvas);
            self.banners.draw(canvas, blend);
        }
        self.sleigh.draw_sign(canvas, seconds);
        tags::draw_signs(canvas, self, blend, seconds);
        let camera = self.scene.camera;
        let figure = |actor: &Actor| {
            let middle = camera.shrink(actor.drawn_root(blend) - Vec2::Y * 105.0);
            centred(middle, 90.0 * camera.zoom, 200.0 * camera.zoom)
        };
        let figures: Vec<_> = self.actors.iter().map(figure).collect();
        tags::draw_tags(canvas, self, blend, &figures);
        self.pop_ups.draw(canvas, blend, &figures);
    }

    /// Readies the pictures that a round will want, so that none costs it a frame.
    pub fn warm(&self, canvas: &mut Canvas) {
        canvas.through(self.scene.camera, |canvas| {
            let mut warm = |folder, dyes: Dyes| {
                library().folder(folder).for_each(|picture| canvas.warm(picture, &dyes));
            };
            Wrapping::all_dyes().for_each(|dyes| warm("items/", dyes));
            warm("effects/", Dyes::NONE);
            for actor in &self.actors {
                warm("face/", actor.outfit.dyes);
                warm("body/", actor.outfit.dyes);
            }
            if !self.rules.is_classic() {
                warm("props/", Dyes::NONE);
                self.actors.iter().for_each(|actor| warm("gear/", actor.outfit.dyes));
            }
        });
    }

    /// What belongs to the place, and stays for the podium.
    fn draw_fixtures(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        let arena = &self.rules.arena;
        let light =
            if self.podium.is_some() { BEHIND_THE_PODIUM } else { self.lighting.on_fixtures() };
        let light = Tint::from(light);
        match self.scene.painting {
            Painting::Village if !self.lighting.is_dark() => {
                self.trimmings.draw_hung(canvas, blend)
            }
            Painting::Own => self.lighting.draw_lamps(canvas, seconds),
            Painting::Village | Painting::Bare => {}
        }
        self.mechanisms.draw(canvas, arena, light, blend, seconds);
        for prop in self.props.iter().filter(|prop| is_in_a_chute(prop, arena)) {
            prop.draw(canvas, blend, seconds);
        }
        self.mechanisms.draw_chutes(canvas, arena, light, seconds);
    }

    fn draw_floor(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        self.lighting.draw_dark(canvas, &self.rules.arena, &self.actors, &self.props, blend);
        if canvas.detail > Detail::Least {
            self.particles.draw_footprints(canvas);
        }
        self.sleigh.draw(canvas, blend, seconds);
        self.actors.iter().for_each(|actor| actor.draw_ring(canvas, blend));
        self.props.iter().for_each(|prop| prop.draw_shadow(canvas));
        if self.scene.painting == Painting::Village {
            self.trimmings.draw_free(canvas, blend, false);
        }
        self.particles.draw(canvas, blend);
    }

    fn draw_play(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        let arena = &self.rules.arena;
        self.actors.iter().for_each(|actor| actor.draw(canvas, blend, self.phase, seconds));
        let free = || self.props.iter().filter(|prop| !is_in_a_chute(prop, arena));
        free()
            .filter(|prop| !prop.item.is_harmful())
            .for_each(|prop| prop.draw(canvas, blend, seconds));
        for danger in free().filter(|prop| prop.item.is_harmful()) {
            danger.draw_warning(canvas, blend, seconds);
            danger.draw(canvas, blend, seconds);
        }
        if self.scene.painting == Painting::Village {
            self.trimmings.draw_free(canvas, blend, true);
        }
        self.actors.iter().for_each(|actor| self.draw_aim(canvas, actor, blend));
    }

    /// The arc that the throw being lined up would take.
    fn draw_aim(&self, canvas: &mut Canvas, thrower: &Actor, blend: f32) {
        let Some(aim) = thrower.aim else { return };
        let (throwing, arena) = (&self.rules.throwing, &self.rules.arena);
        let aim = velocity_to_picture(aim.capped(throwing.max_speed));
        let from = thrower.drawn_root(blend) - Vec2::Y * throwing.release_height.to_units();
        let gravity = throwing.gravity.0 as f32 / TICK_SECONDS;
        let mut last = from;
        for dot in 2..44 {
            let seconds = dot as f32 * 0.045;
            let at = from + (aim + Vec2::Y * gravity * seconds / 2.0) * seconds;
            let floor = arena.floor_under(from_picture(std::mem::replace(&mut last, at)));
            if at.y > floor_line(floor.y) || !(0.0..arena.width.to_units()).contains(&at.x) {
                break;
            }
            let opacity = 1.3 - dot as f32 / 40.0;
            canvas.stamp(picture!("effects/dot"), at, 0.8, palette::INK.faded(opacity));
            canvas.stamp(picture!("effects/dot"), at, 0.55, palette::GOLD.faded(opacity));
        }
    }
}
