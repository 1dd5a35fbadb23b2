//! The path below the invite, along which each arrival walks in under their name.

use std::collections::VecDeque;

use giftfall_shared::sim::PlayerId;
use glam::{Vec2, vec2};

use super::guests::{FittedName, Guests};
use super::places::{INVITE_CARD, STAND};
use crate::art::library;
use crate::audio::{Noises, Sound};
use crate::avatar::{Animator, Situation, TICK_SECONDS, lerp};
use crate::paint::{Canvas, TextStyle, palette};
use crate::view::maths::pop;
use crate::view::{Extras, Figure};

const START: Vec2 = vec2(-60.0, 880.0);
/// From here they leap to their place.
pub(super) const END: Vec2 = vec2(STAND.x - 50.0, START.y);
/// More than half of the path, so that there are never more walkers than heights for a name.
const SPACING: f32 = (END.x - START.x) / 2.0 + 4.0;
const NAME_HEIGHTS: [f32; 2] = [620.0, 572.0];
const NAME_SIZE: f32 = 42.0;
const NAME_WIDTH: f32 = 340.0;
/// In units a second: with nobody waiting, and with a full queue.
const SPEEDS: [f32; 2] = [170.0, 480.0];
/// Any more go straight to their places, or they would wait too long to see themselves.
const MAX_WAITING: usize = 16;

struct Walker {
    player: PlayerId,
    name: FittedName,
    animator: Animator,
    x: f32,
    name_y: f32,
    seconds: f32,
}

#[derive(Default)]
pub(super) struct Entrance {
    waiting: VecDeque<PlayerId>,
    /// The furthest along is first.
    walkers: VecDeque<Walker>,
}

impl Entrance {
    pub fn admit(&mut self, arrivals: &[PlayerId]) {
        self.waiting.extend(arrivals.iter().take(MAX_WAITING - self.waiting.len()));
    }

    /// Whether they have yet to get to the end of the path.
    pub fn holds(&self, player: PlayerId) -> bool {
        self.waiting.contains(&player) || self.walkers.iter().any(|walker| walker.player == player)
    }

    /// Of whoever set off last, and is still walking.
    pub fn newest_name(&self) -> Option<&str> {
        self.walkers.back().map(|walker| walker.name.whole.as_str())
    }

    pub fn tick(&mut self, guests: &Guests, noises: &mut Noises) {
        // A name that the host takes away goes at once.
        self.walkers.retain(|walker| {
            let guest = guests.all.get(&walker.player);
            walker.x < END.x && guest.is_some_and(|guest| guest.person.name == walker.name.whole)
        });
        if self.walkers.back().is_none_or(|last| last.x >= START.x + SPACING)
            && let Some(guest) = self.waiting.pop_front().and_then(|next| guests.all.get(&next))
        {
            let (player, [low, high]) = (guest.person.id, NAME_HEIGHTS);
            let mut animator = Animator::new(guest.outfit.motions, START, 1.0, player.0.into());
            animator.emote(library().emote("wave"));
            let is_low_taken = self.walkers.back().is_some_and(|last| last.name_y == low);
            let (name, name_y) =
                (FittedName::new(&guest.person.name), if is_low_taken { high } else { low });
            let walker = Walker { player, name, animator, x: START.x, name_y, seconds: 0.0 };
            self.walkers.push_back(walker);
            noises.play(Sound::Arrival, INVITE_CARD.center().x);
        }
        let speed = lerp(SPEEDS[0], SPEEDS[1], self.waiting.len() as f32 / MAX_WAITING as f32);
        for walker in &mut self.walkers {
            walker.x += speed * TICK_SECONDS;
            walker.seconds += TICK_SECONDS;
            let root = vec2(walker.x, START.y);
            walker.animator.tick(&Situation { root, steering: 1.0, ..Situation::default() });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, guests: &Guests, blend: f32) {
        for walker in &self.walkers {
            let Some(guest) = guests.all.get(&walker.player) else { continue };
            let figure = Figure::new(walker.animator.pose(blend), &guest.outfit, Extras::default());
            figure.draw(canvas);
            let half = canvas.text_width(&walker.name.whole, NAME_SIZE).min(NAME_WIDTH) / 2.0;
            let x = figure.pose.posture.root.x.clamp(INVITE_CARD.x + half, STAND.x - 12.0 - half);
            walker.name.draw(canvas, vec2(x, walker.name_y), (NAME_SIZE, NAME_WIDTH), |size| {
                TextStyle::new(size, palette::GOLD).outlined().zoomed(pop(walker.seconds / 0.3))
            });
        }
    }
}
