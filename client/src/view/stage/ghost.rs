//! The figure of a run that is being raced.
//!
//! It is an actor like any other, but of a world of its own, of which nothing else is shown. So it takes
//! no gift from the player's sky, and leaves no trace and no sound.

use giftfall_shared::sim::{Happening, Phase};
use glam::Vec2;

use super::tags::{HELP_SIDE, NAME_SIZE, anchor};
use super::{Actor, Stage};
use crate::art::Rgb;
use crate::avatar::Reaction;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::centred;
use crate::view::{Moment, draw_help_sign};

const MIST: Rgb = Rgb::hex(0x8fd0ff);
const WIDEST_NAME: f32 = 220.0;

pub(super) struct Ghost {
    pub actor: Actor,
}

impl Stage {
    pub(super) fn move_the_ghost(&mut self, moment: &Moment) {
        let Some(haunting) = moment.alone.and_then(|alone| alone.ghost) else { return };
        let (world, player) = (haunting.run.world(), haunting.run.player());
        let moment = Moment { world, confirmed: world, own: &[], aims: &[], ..*moment };
        let new = || Ghost { actor: Actor::new(player, haunting.seat, &moment) };
        let Ghost { actor } = self.ghost.get_or_insert_with(new);
        for event in haunting.events {
            match event.what {
                Happening::Caught { .. } => actor.animator.react(Reaction::Delight),
                Happening::Hit { .. } => actor.animator.react(Reaction::Stagger),
                Happening::Thrown { .. } => actor.animator.react(Reaction::Throw),
                _ => {}
            }
        }
        actor.tick(player, &moment, &[], None);
    }
}

impl Ghost {
    pub fn draw(&self, canvas: &mut Canvas, blend: f32, phase: Phase, seconds: f32) {
        let misty = MIST.veiling(0.42).faded(0.62);
        canvas.tinting(misty, |canvas| self.actor.draw(canvas, blend, phase, seconds));
    }

    /// In the picture's units.
    pub fn draw_tag(&self, canvas: &mut Canvas, blend: f32) {
        let size = canvas.legible(NAME_SIZE / canvas.lens.zoom.sqrt());
        let name = canvas.shortened(&self.actor.seat.name, size, WIDEST_NAME);
        let (at, width) = (anchor(canvas, &self.actor, blend), canvas.text_width(&name, size));
        let area = centred(at, width + 3.0 * HELP_SIDE, 1.4 * size);
        if canvas.is_free(area) {
            canvas.reserve(area);
            canvas.text(&name, at, TextStyle::new(size, palette::FROST).outlined());
            let beside = at + Vec2::X * (width / 2.0 + 0.8 * HELP_SIDE);
            draw_help_sign(canvas, self.actor.player.help, beside, HELP_SIDE);
        }
    }
}
