//! The stage's layers, from the back to the front. The view draws the HUD between them.

use giftfall_shared::sim::{Phase, Theme};
use glam::Vec2;

use super::fixtures::{Lights, Time, is_in_a_chute};
use super::props::Prop;
use super::{Actor, Depth, Stage, contrast, marks, signs, tags};
use crate::art::{Dyes, Rgb, library};
use crate::paint::{Canvas, Detail, Subject, palette};
use crate::ui::{centred, inset};
use crate::view::{Wrapping, modes};
use crate::viewport::Camera;

/// On the arena's fixtures, which the podium stands before.
const BEHIND_THE_RESULTS: Rgb = Rgb::hex(0x9090bc);
/// Nothing of a figure, a leaning stack included, is further than this to the side of its feet.
const FIGURE_REACH: f32 = 300.0;

/// Which words the stage has.
#[derive(Clone, Copy)]
pub(in crate::view) struct Labelling {
    /// Words and numbers are only about the one player here, as on their phone.
    pub is_spare: bool,
    /// The players at this machine are playing now, and so can be called "you".
    pub is_live: bool,
}

impl Stage {
    /// The player at this machine, if there is just one.
    pub fn only_own(&self) -> Option<&Actor> {
        let mut own = self.actors.iter().filter(|actor| actor.is_own);
        own.next().filter(|_| own.next().is_none())
    }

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
            if modes::of(self.rules.mode).has_options() {
                warm("props/", Dyes::NONE);
                self.actors.iter().for_each(|actor| warm("gear/", actor.outfit.dyes));
            }
            self.fixtures.warm(canvas);
        });
    }

    /// What belongs to the place, and stays behind the results.
    pub fn draw_setting(&self, canvas: &mut Canvas, blend: f32, seconds: f32, is_dimmed: bool) {
        let has_scenery = !self.lighting.is_dark() && !canvas.is_high_contrast;
        if self.scene.theme == Theme::Village && has_scenery {
            let stage = canvas.stage_viewport();
            canvas.within(stage, |canvas| self.scenery.draw_behind(canvas, blend, seconds));
        }
        self.weather.draw_snow(canvas, blend, seconds, false);
        let dimmed =
            Lights { footing: BEHIND_THE_RESULTS.into(), scenery: BEHIND_THE_RESULTS.into() };
        let usual = if is_dimmed { dimmed } else { self.lighting.on_fixtures() };
        let lights = if canvas.is_high_contrast { contrast::lights() } else { usual };
        let time = Time { tick: self.fixtures.tick, blend, seconds, is_held: false };
        canvas.through(self.scene.camera, |canvas| self.draw_fixtures(canvas, lights, time));
        self.weather.draw_wind(canvas, blend);
    }

    /// Whether the backdrop's tree is where the lobby has it, so that its ornaments can hang there.
    fn has_the_lobbys_tree(&self) -> bool {
        self.scene.theme == Theme::Village && self.scene.camera == Camera::default()
    }

    fn draw_fixtures(&self, canvas: &mut Canvas, lights: Lights, time: Time) {
        let (arena, Time { blend, seconds, .. }) = (&self.rules.arena, time);
        // In a round they might be taken for things to catch.
        let are_hidden =
            self.lighting.is_dark() || (canvas.is_high_contrast && self.phase != Phase::Lobby);
        if self.has_the_lobbys_tree() && !are_hidden {
            self.trimmings.draw_hung(canvas, blend);
        }
        self.lighting.draw_lamps(canvas, arena, seconds);
        self.fixtures.draw_behind(canvas, arena, lights, time);
        self.draw_mode(canvas, Depth::Setting(lights.footing), blend, seconds);
        self.fixtures.draw(canvas, arena, lights, time);
        for prop in self.props.iter().filter(|prop| is_in_a_chute(prop, arena)) {
            prop.draw(canvas, blend, seconds);
        }
        self.fixtures.draw_chutes(canvas, arena, lights, time);
    }

    /// Light and dark, footprints, the sleigh, rings, landing marks and bursts.
    pub fn draw_floor(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        canvas.through(self.scene.camera, |canvas| {
            self.lighting.draw_limelight(canvas, &self.actors, blend);
            if canvas.is_high_contrast {
                contrast::draw_floors(canvas, &self.rules.arena, self.fixtures.tick, blend);
            } else {
                self.lighting.draw_dark(canvas, &self.actors, &self.props, blend);
            }
            if canvas.detail > Detail::Least {
                self.particles.draw_footprints(canvas);
            }
            marks::draw_shafts(canvas, self, blend);
            canvas.with_rim(palette::FROST, |canvas| self.sleigh.draw(canvas, blend, seconds));
            self.actors.iter().for_each(|actor| actor.draw_ring(canvas, blend));
            marks::draw_landings(canvas, self, blend);
            if self.has_the_lobbys_tree() {
                self.trimmings.draw_free(canvas, blend, false);
            }
            self.particles.draw(canvas, blend);
        });
    }

    /// In the picture's units. Whatever comes later gives way to what is there.
    pub fn draw_labels(&self, canvas: &mut Canvas, labelling: Labelling, blend: f32, seconds: f32) {
        let camera = self.scene.camera;
        let figure = |actor: &Actor| {
            let middle = camera.shrink(actor.drawn_root(blend) - Vec2::Y * 105.0);
            centred(middle, 90.0 * camera.zoom, 200.0 * camera.zoom)
        };
        let figures: Vec<_> = self.actors.iter().map(figure).collect();
        canvas.within(canvas.stage_viewport(), |canvas| {
            signs::draw_signs(canvas, self, labelling, blend);
            self.sleigh.draw_sign(canvas, seconds);
            tags::draw_tags(canvas, self, labelling, blend, &figures);
            self.ghost.iter().for_each(|ghost| ghost.draw_tag(canvas, blend));
            self.draw_mode(canvas, Depth::Labels, blend, seconds);
            self.pop_ups.draw(canvas, blend, &figures);
            self.draw_gift_tags(canvas, labelling, blend);
            self.draw_still_hearts(canvas, blend);
        });
    }

    pub fn draw_figures(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        canvas.through(self.scene.camera, |canvas| {
            self.ghost.iter().for_each(|ghost| ghost.draw(canvas, blend, self.phase, seconds));
            let reach = inset(canvas.window(), -FIGURE_REACH);
            let is_near = |actor: &&Actor| (reach.x..reach.right()).contains(&actor.root().x);
            for actor in self.actors.iter().filter(is_near) {
                let body = centred(actor.drawn_root(blend) - Vec2::Y * 60.0, 90.0, 120.0);
                canvas.note_sighting(Subject::Player(actor.player.id), body);
                let rim = actor.colour().mix(Rgb::WHITE, if actor.is_own { 1.0 } else { 0.5 });
                canvas.with_rim(rim, |canvas| actor.draw(canvas, blend, self.phase, seconds));
            }
            self.draw_mode(canvas, Depth::InFront, blend, seconds);
        });
    }

    /// Whatever can hurt is in front.
    pub fn draw_items(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        canvas.through(self.scene.camera, |canvas| {
            let free = self.props.iter().filter(|prop| !is_in_a_chute(prop, &self.rules.arena));
            let is_harmful = |prop: &&Prop| prop.item.is_harmful();
            for prop in free.clone().filter(|prop| !is_harmful(prop)).chain(free.filter(is_harmful))
            {
                let at = prop.drawn_position(blend);
                if prop.opacity(at) >= 1.0 {
                    canvas.note_sighting(Subject::Item(prop.item.id), centred(at, 48.0, 48.0));
                }
                canvas.with_rim(marks::rim_of(prop), |canvas| prop.draw(canvas, blend, seconds));
            }
            if self.has_the_lobbys_tree() {
                self.trimmings.draw_free(canvas, blend, true);
            }
        });
    }

    pub fn draw_pins(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        let stage = canvas.stage_viewport();
        canvas.within(stage, |canvas| signs::draw_pins(canvas, self, blend, seconds));
    }

    pub fn draw_near_snow(&self, canvas: &mut Canvas, blend: f32, seconds: f32) {
        self.weather.draw_snow(canvas, blend, seconds, true);
    }
}
