//! What is in the arena: the players, the items, and the place with all that moves in it.
//!
//! Each player of the world has an [`Actor`] and each item a `Prop`, which remember what the world
//! does not, such as a pose or a spin. A tick moves them to where the world has them, and acts out
//! its cues (`happenings`). `layers` draws it all, from the back to the front.

mod actor;
mod aim;
mod catches;
mod contrast;
mod feats;
mod firs;
mod fixtures;
mod ghost;
mod happenings;
mod jostling;
mod layers;
mod lighting;
mod marks;
mod parcels;
mod pop_ups;
mod preview;
mod props;
mod scenery;
mod signs;
mod skit;
mod sky;
mod sleigh;
mod storm;
mod tags;
mod trimmings;
mod weather;

use std::sync::Arc;

pub(super) use actor::Actor;
use actor::Tug;
use aim::Aim;
use firs::Firs;
use fixtures::Fixtures;
pub use fixtures::{CHUTE_BELOW_THE_SKY, chute_mouth};
use ghost::Ghost;
use giftfall_shared::protocol::RoomInfo;
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{ItemId, ItemKind, Phase, PlayerId, Rules, Theme, Tune};
use glam::Vec2;
use jostling::jostle;
pub(super) use layers::Labelling;
use lighting::Lighting;
pub(super) use marks::Bearings;
use parcels::Ticking;
use pop_ups::PopUps;
pub use preview::Preview;
use props::Prop;
use scenery::Scenery;
use skit::Skit;
use sky::Sky;
use sleigh::Sleigh;
use storm::StormCloud;
use trimmings::Trimmings;
use weather::Weather;

use super::Moment;
use super::particles::Particles;
use crate::art::Scene;
use crate::audio::{Noises, Sound};
use crate::avatar::Animator;
use crate::paint::{Canvas, Tint, place};

/// A rival this near to a gift in dispute is seen to pull at it.
const TUG_UNITS: f32 = 130.0;

/// How far back a mode's things are drawn. All but the last are in the arena's units.
#[derive(Clone, Copy, Debug)]
enum Depth {
    /// With the arena's fixtures, and in their light.
    Setting(Tint),
    /// Over the figures, and under the items.
    InFront,
    Labels,
}

#[derive(Default)]
pub(super) struct Stage {
    /// The sounds of this tick, placed in the arena's units.
    pub noises: Noises,
    /// Motion is reduced: nothing bursts, and the snow stands still.
    pub is_calm: bool,
    /// The players are not drawn then, and so leave no traces and make no sound.
    pub is_behind_results: bool,
    pub scene: Scene,
    pub own_tune: Option<Arc<Tune>>,
    /// In the order in which they are drawn: from the back lane to the local player.
    pub actors: Vec<Actor>,
    ghost: Option<Ghost>,
    props: Vec<Prop>,
    /// Items that have left somebody's hands this tick, and where from.
    slipping: Vec<(ItemId, Vec2)>,
    particles: Particles,
    pop_ups: PopUps,
    scenery: Scenery,
    sky: Sky,
    sleigh: Sleigh,
    firs: Firs,
    storm: StormCloud,
    ticking: Ticking,
    /// Of the players at this machine.
    aims: Vec<(PlayerId, Aim)>,
    /// While the opening card is on show.
    skit: Option<Skit>,
    fixtures: Fixtures,
    weather: Weather,
    lighting: Lighting,
    trimmings: Trimmings,
    phase: Phase,
    /// A round's opening card hangs just above the players' heads.
    is_under_a_card: bool,
    /// It is a level or a day's sky, where only bots need their names.
    is_alone: bool,
    rules: Rules,
}

impl Stage {
    pub fn tick(&mut self, moment: &Moment, cues: impl IntoIterator<Item = Cue>) {
        self.phase = moment.world.round.phase;
        self.is_under_a_card = moment.card_ticks().is_some();
        self.is_alone = moment.alone.is_some();
        if self.rules != *moment.rules {
            self.follow_rules(moment.rules);
        }
        self.particles.is_calm = self.is_calm;
        self.cast(moment);
        self.particles.tick(&moment.rules.arena, moment.world.tick);
        self.pop_ups.tick();
        for cue in cues {
            self.follow_cue(cue, moment);
        }
        self.ticking.tick(moment, &mut self.noises);
        self.move_props(moment);
        self.move_actors(moment);
        self.move_the_ghost(moment);
        self.follow_the_mode(moment);
        self.sky.tick(moment);
        if self.scene.theme == Theme::Village {
            self.scenery.tick(moment, &self.props, self.scene.camera);
        }
        let Self { actors, props, particles, noises, .. } = self;
        self.trimmings.tick(moment, actors, particles, noises);
        self.fixtures.tick(moment, actors, props, particles, noises);
        self.sleigh.tick(moment, particles, noises);
        self.weather.tick(moment, self.is_calm, noises);
        self.lighting.tick(moment);
    }

    fn follow_the_mode(&mut self, moment: &Moment) {
        let aim_of = |actor: &Actor| Some((actor.player.id, Aim::of(actor, moment)?));
        self.aims = self.actors.iter().filter_map(aim_of).collect();
        self.firs.tick(moment);
        if self.storm.tick(moment) {
            self.mended();
        }
        if let Some(ticks) = moment.card_ticks() {
            self.skit.get_or_insert_default().tick(ticks, moment, &self.actors);
        } else {
            self.skit = None;
        }
    }

    fn draw_mode(&self, canvas: &mut Canvas, depth: Depth, blend: f32, seconds: f32) {
        let on_stage = || self.actors.iter().filter(|_| !self.is_behind_results);
        let held_parcels = on_stage().filter_map(|actor| actor.drawn_parcel(blend));
        match depth {
            Depth::Setting(light) => {
                self.storm.draw(canvas, light, seconds);
                self.firs.draw(canvas, light, seconds);
                on_stage().for_each(|actor| actor.draw_favour(canvas, blend));
                let loose = self.props.iter().filter(|prop| prop.item.kind == ItemKind::Parcel);
                for at in held_parcels.chain(loose.map(|prop| prop.drawn_position(blend))) {
                    parcels::draw_beam(canvas, at, self.ticking.is_hot);
                }
            }
            Depth::InFront => {
                for at in held_parcels {
                    parcels::draw(canvas, place(at, 0.0, 1.0), self.ticking.is_hot, 1.0, seconds);
                }
                for actor in &self.actors {
                    if let Some((_, aim)) = self.aims.iter().find(|(id, _)| *id == actor.player.id)
                    {
                        aim.draw(canvas, actor.drawn_root(blend), &self.rules, seconds);
                    }
                }
            }
            Depth::Labels => self.aims.iter().for_each(|(_, aim)| aim.draw_label(canvas)),
        }
    }

    /// Nothing is left over from another arena.
    fn follow_rules(&mut self, rules: &Rules) {
        if self.rules.arena != rules.arena {
            self.scene = Scene::of(&rules.arena);
            let own_tune = rules.arena.document.as_ref().and_then(|it| it.tune.clone());
            (self.own_tune, self.fixtures) = (own_tune.map(Arc::new), Fixtures::of(&rules.arena));
            self.noises.camera = self.scene.camera;
            self.actors.clear();
            self.props.clear();
            self.pop_ups = PopUps::default();
            self.particles = Particles::of(self.scene);
        }
        self.rules = rules.clone();
    }

    pub fn animator_of(&mut self, player: PlayerId) -> Option<&mut Animator> {
        self.actor(player).map(|actor| &mut actor.animator)
    }

    fn actor(&mut self, id: PlayerId) -> Option<&mut Actor> {
        self.actors.iter_mut().find(|actor| actor.player.id == id)
    }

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
        tiny_sort::stable::sort_by(&mut self.actors, |one, other| {
            one.lane().total_cmp(&other.lane())
        });
    }

    fn move_props(&mut self, moment: &Moment) {
        let mut before = std::mem::take(&mut self.props);
        for item in &moment.world.items {
            let Some(position) = moment.item_position(item) else { continue };
            let known = before.iter().position(|prop| prop.item.id == item.id);
            let mut prop = known.map(|index| before.swap_remove(index)).unwrap_or_else(|| {
                let slipped = self.slipping.iter().find(|(id, _)| *id == item.id);
                let from = slipped.map_or(position, |&(_, from)| from);
                self.as_thrown(Prop::new(*item, from, position, moment.rules))
            });
            prop.is_hot = self.ticking.is_hot;
            prop.tick(*item, position, moment.world.tick, moment.rules);
            self.props.push(prop);
        }
        self.slipping.clear();
    }

    /// A pass keeps its paper, and an ornament the colour of the side that threw it.
    fn as_thrown(&self, mut prop: Prop) -> Prop {
        let thrower = self.actors.iter().find(|actor| Some(actor.player.id) == prop.item.thrower());
        if let Some(thrower) = thrower {
            let (side, passed) =
                (thrower.side_colour(), thrower.passed.filter(|gift| gift.kind == prop.item.kind));
            prop.wrapping = passed.unwrap_or(prop.wrapping).in_colour(side);
            let mut own = self.actors.iter().filter(|actor| actor.is_own);
            prop.is_friendly = side.is_some() && own.all(|actor| actor.side_colour() == side);
        }
        prop
    }

    fn move_actors(&mut self, moment: &Moment) {
        let tugs = self.tugs();
        jostle(&mut self.actors);
        for actor in &mut self.actors {
            let Some(player) = moment.world.player(actor.player.id) else { continue };
            let tug = tugs.iter().find(|(id, _)| *id == player.id).map(|&(_, tug)| tug);
            let footfalls = actor.tick(player, moment, &self.props, tug);
            if !self.is_behind_results {
                actor.leave_traces(footfalls, moment, &mut self.particles, &mut self.noises);
            }
            if moment.world.tick.0.is_multiple_of(4) {
                actor.trace_favour(&self.props, &mut self.particles);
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
}
