//! Where a throw would go: its arc, and the hook or the team-mate at its end.
//!
//! It is shown to a player at this machine while they line up a flick, and all the while that their
//! button has a throw of its own.

use giftfall_shared::sim::{Action, Player, Rules, Velocity};
use glam::Vec2;

use super::Actor;
use crate::art::{Rgb, picture};
use crate::avatar::TICK_SECONDS;
use crate::paint::{Canvas, TextStyle, palette, place};
use crate::ui::centred;
use crate::view::Moment;
use crate::view::maths::floor_line;
use crate::view::modes::Target;
use crate::viewport::{from_picture, to_picture, velocity_to_picture};

const DOT_SECONDS: f32 = 0.045;
const MOST_DOTS: u8 = 44;
/// The arc ends once it is this near to its target.
const ARRIVAL_UNITS: f32 = 44.0;
/// Where a team-mate takes a pass, above their feet.
const HANDS_HEIGHT: f32 = 120.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    /// Where the throw leaves from, measured from the root.
    from: Vec2,
    velocity: Velocity,
    target: Option<Target>,
    /// Where the team-mate is who would get it.
    receiver: Option<Vec2>,
}

/// The player as they will be at the end of a wind-up that begins now, or has begun.
fn at_release(player: &Player, moment: &Moment) -> Player {
    let (tick, rules) = (moment.world.tick, moment.rules);
    let ticks =
        player.status.wind_up.map_or(rules.throwing.wind_up_ticks, |it| it.release.since(tick));
    let mut later = *player;
    for _ in 0..ticks.min(rules.throwing.wind_up_ticks) {
        later.x.coast();
        later.y.coast();
    }
    later.y.position = later.y.position.max(rules.arena.floor_under(player.position()).y);
    later
}

impl Aim {
    pub fn of(actor: &Actor, moment: &Moment) -> Option<Self> {
        let (player, Moment { world, rules, .. }) = (&actor.player, *moment);
        let is_ready = actor.is_own && world.round.is_live(world.tick) && actor.has_a_throw();
        let begun = player.status.wind_up.map(|wind_up| wind_up.velocity);
        let by_button = || begun.or_else(|| world.easy_throw(player, rules));
        let velocity = actor.flick.or_else(|| is_ready.then(by_button).flatten())?;
        let velocity = velocity.capped(rules.throwing.max_speed);
        let thrower = at_release(player, moment);
        let is_a_pass = actor.action == Some(Action::Pass) && actor.flick.is_none();
        let receiver = is_a_pass.then(|| world.receiver_for(player)).flatten();
        Some(Self {
            from: to_picture(thrower.position())
                - to_picture(player.position())
                - Vec2::Y * rules.throwing.release_height.to_units(),
            velocity,
            target: moment.mode().target(moment, &thrower, velocity),
            receiver: receiver.map(|mate| moment.player_position(mate) - Vec2::Y * HANDS_HEIGHT),
        })
    }

    fn end(&self) -> Option<Vec2> {
        self.target.map(|target| to_picture(target.at)).or(self.receiver)
    }

    pub fn draw(&self, canvas: &mut Canvas, root: Vec2, rules: &Rules, seconds: f32) {
        let is_hostile = self.target.is_some_and(|target| target.points.is_none());
        let colour = if is_hostile { palette::BLUSH } else { palette::GOLD };
        self.draw_arc(canvas, root + self.from, rules, colour);
        if let Some(end) = self.end() {
            let size =
                if self.receiver.is_some() { 1.5 } else { 1.0 } + 0.07 * (seconds * 9.0).sin();
            let degrees = if is_hostile { 45.0 } else { 0.0 };
            canvas.draw(picture!("effects/target"), place(end, degrees, size), colour);
        }
    }

    fn draw_arc(&self, canvas: &mut Canvas, from: Vec2, rules: &Rules, colour: Rgb) {
        let (velocity, arena) = (velocity_to_picture(self.velocity), &rules.arena);
        let gravity = rules.throwing.gravity.0 as f32 / TICK_SECONDS;
        let mut last = from;
        for dot in 2..MOST_DOTS {
            let seconds = f32::from(dot) * DOT_SECONDS;
            let at = from + (velocity + Vec2::Y * gravity * seconds / 2.0) * seconds;
            let floor = if rules.hits.pass_platforms {
                arena.ground()
            } else {
                arena.floor_under(from_picture(last))
            };
            let has_arrived = self.end().is_some_and(|end| end.distance(at) < ARRIVAL_UNITS);
            if has_arrived
                || at.y > floor_line(floor.y)
                || !(0.0..arena.width.to_units()).contains(&at.x)
            {
                break;
            }
            last = at;
            let opacity = 1.3 - f32::from(dot) / 40.0;
            canvas.stamp(picture!("effects/dot"), at, 0.8, palette::INK.faded(opacity));
            canvas.stamp(picture!("effects/dot"), at, 0.55, colour.faded(opacity));
        }
    }

    /// What the hook pays. It is drawn in the picture's units, so as to be read in any arena.
    pub fn draw_label(&self, canvas: &mut Canvas) {
        let Some(Target { at, points: Some(points) }) = self.target else { return };
        let (text, size) = (format!("+{points}"), canvas.legible(34.0));
        let at = canvas.scene.camera.shrink(to_picture(at) - Vec2::Y * 44.0) - Vec2::Y * size / 2.0;
        let area = centred(at, canvas.text_width(&text, size) + 8.0, size * 1.2);
        if canvas.is_free(area) {
            canvas.text(&text, at, TextStyle::new(size, palette::GOLD).outlined());
        }
    }
}
