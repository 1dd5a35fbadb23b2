//! The lobby's ornaments: in the snow, in the air, on a pointer or on the tree.

use giftfall_shared::sim::{Hold, ItemId, ItemKind, Ornament, OrnamentId, Phase, Speed};
use glam::{Vec2, vec2};

use super::Actor;
use crate::art::{Rgb, picture};
use crate::audio::{Noises, Sound};
use crate::avatar::{Spring, lerp};
use crate::paint::{Canvas, Tint, palette, place};
use crate::view::particles::Particles;
use crate::view::{Moment, Wrapping};
use crate::viewport::{ground, to_picture, velocity_to_picture};

const LOOSE_SCALE: f32 = 0.82;
const HUNG_SCALE: f32 = 0.62;
/// During a round the tree is scenery, and must not be taken for something to catch.
const MIST: Rgb = Rgb::hex(0x3d5a96);

pub(super) fn wrapping(id: OrnamentId) -> Wrapping {
    Wrapping::of(ItemId::of_drop(id.0.into()), ItemKind::Ornament)
}

struct Trimming {
    ornament: Ornament,
    wrapping: Wrapping,
    /// On the previous tick and on this one.
    position: [Vec2; 2],
    degrees: f32,
    scale: f32,
    swing: Spring,
    /// The colour of whoever is dragging it.
    halo: Option<Rgb>,
}

#[derive(Default)]
pub(super) struct Trimmings {
    all: Vec<Trimming>,
    /// From 0 during a round to 1 in the lobby.
    presence: f32,
}

impl Trimmings {
    pub fn tick(
        &mut self,
        moment: &Moment,
        actors: &[Actor],
        particles: &mut Particles,
        noises: &mut Noises,
    ) {
        let in_lobby = moment.world.round.phase == Phase::Lobby;
        self.presence = (self.presence + if in_lobby { 0.06 } else { -0.06 }).clamp(0.0, 1.0);
        for (id, ornament) in moment.tree.all() {
            let Some(trimming) = self.all.get_mut(usize::from(id.0)) else {
                self.all.push(Trimming {
                    ornament,
                    wrapping: wrapping(id),
                    position: [to_picture(ornament.at); 2],
                    degrees: f32::from(id.0) * 47.0 % 90.0 - 45.0,
                    scale: LOOSE_SCALE,
                    swing: Spring::new(1.3, 0.1),
                    halo: None,
                });
                continue;
            };
            if in_lobby {
                trimming.announce(ornament, particles, noises);
            }
            let dragger =
                actors.iter().find(|actor| ornament.hold == Hold::Dragged(actor.player.id));
            trimming.halo = dragger.map(Actor::colour);
            trimming.follow(ornament, dragger.is_some_and(|actor| actor.is_own));
        }
    }

    pub fn draw_hung(&self, canvas: &mut Canvas, blend: f32) {
        let tint = MIST.veiling(0.75 * (1.0 - self.presence));
        for trimming in self.all.iter().filter(|trimming| trimming.ornament.hold == Hold::Hung) {
            trimming.draw(canvas, blend, tint);
        }
    }

    /// Those at rest lie behind the players; the others pass in front.
    pub fn draw_free(&self, canvas: &mut Canvas, blend: f32, in_front: bool) {
        for trimming in self.all.iter().filter(|_| self.presence > 0.0) {
            let Ornament { hold, velocity, .. } = trimming.ornament;
            let is_in_front = hold != Hold::Loose || velocity.y != Speed::ZERO;
            if matches!(hold, Hold::Loose | Hold::Dragged(_)) && is_in_front == in_front {
                let x = lerp(trimming.position[0].x, trimming.position[1].x, blend);
                let shade = palette::DUSK.faded(0.2 * self.presence);
                canvas.stamp(picture!("effects/shade"), vec2(x, ground() - 9.0), 0.36, shade);
                trimming.draw(canvas, blend, Tint::NONE.faded(self.presence));
            }
        }
    }
}

impl Trimming {
    fn announce(&mut self, next: Ornament, particles: &mut Particles, noises: &mut Noises) {
        let (before, at) = (self.ornament, to_picture(next.at));
        let speed = velocity_to_picture(next.velocity).length();
        match (before.hold, next.hold) {
            (Hold::Hung, Hold::Hung) => {}
            (_, Hold::Hung) => {
                self.swing.kick(260.0);
                particles.stars(at, palette::GOLD, 5);
                // The higher on the tree, the higher the note.
                let note = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0]
                    [(next.at.y.to_units() / 60.0).clamp(0.0, 5.0) as usize];
                noises.play(Sound::Catch, at.x).volume(0.6).semitones(note);
            }
            (Hold::Loose, Hold::Loose)
                if before.velocity.y < Speed::ZERO && next.velocity.y > Speed::ZERO =>
            {
                noises.play(Sound::Clink, at.x).volume((speed / 700.0).min(1.0));
                particles.snow_puff(vec2(at.x, ground()), 0.0, (speed / 250.0).min(4.0) as u32);
            }
            (Hold::Dragged(_) | Hold::Carried(_), Hold::Loose) if speed > 400.0 => {
                noises.play(Sound::Throw, at.x);
            }
            (Hold::Loose | Hold::Hung, Hold::Dragged(_) | Hold::Carried(_)) => {
                noises.play(Sound::Pickup, at.x).volume(0.5);
            }
            _ => {}
        }
    }

    /// The player's own pointer is followed exactly; anything else glides over its corrections.
    fn follow(&mut self, ornament: Ornament, is_on_own_pointer: bool) {
        let (from, to) = (self.position[1], to_picture(ornament.at));
        let flight = velocity_to_picture(ornament.velocity) / 60.0;
        let next = if is_on_own_pointer { to } else { (from + flight).lerp(to, 0.4) };
        self.ornament = ornament;
        self.position = [from, next.min(vec2(f32::MAX, to.y.max(ground() - 24.0)))];
        let scale = if ornament.hold == Hold::Hung { HUNG_SCALE } else { LOOSE_SCALE };
        self.scale = lerp(self.scale, scale, 0.25);
        self.degrees = match ornament.hold {
            Hold::Loose => self.degrees + flight.x * 2.2,
            _ => self.swing.tick(((next.x - from.x) * 2.5).clamp(-60.0, 60.0)),
        };
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32, tint: Tint) {
        let at = self.position[0].lerp(self.position[1], blend);
        if let Some(colour) = self.halo {
            canvas.stamp(picture!("effects/wave"), at, 0.85, colour);
        }
        self.wrapping.draw(canvas, place(at, self.degrees, self.scale), tint);
    }
}
