//! Where a throw would go: its arc, and the hook or the team-mate at its end.
//!
//! It is shown to a player at this machine while they line up a flick, and all the while that their
//! button has a throw of its own.

use giftfall_shared::sim::{Action, ItemKind, Player, Rules, Tick, Velocity};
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
    tick: Tick,
    target: Option<Target>,
    /// With none it is a miss.
    needs_a_target: bool,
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
    later.y.position = later.y.position.max(rules.arena.floor_under(player.position(), tick).y);
    later
}

impl Aim {
    pub fn of(actor: &Actor, moment: &Moment) -> Option<Self> {
        let (player, Moment { world, rules, .. }) = (&actor.player, *moment);
        let is_ready = actor.is_own && world.round.is_live(world.tick) && actor.has_a_throw();
        // A parcel is kept for seconds on end, and an arc would only be in the way until it is hot.
        let is_kept =
            world.in_hand(player, rules) == Some(ItemKind::Parcel) && !moment.mode().is_hot(moment);
        let is_ready = is_ready && !is_kept;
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
            tick: world.tick,
            target: moment.mode().target(moment, &thrower, velocity),
            needs_a_target: moment.mode().firs(moment).is_some(),
            receiver: receiver.map(|mate| moment.player_position(mate) - Vec2::Y * HANDS_HEIGHT),
        })
    }

    fn end(&self) -> Option<Vec2> {
        self.target.map(|target| to_picture(target.at)).or(self.receiver)
    }

    pub fn draw(&self, canvas: &mut Canvas, root: Vec2, rules: &Rules, seconds: f32) {
        let is_hostile = self.target.is_some_and(|target| target.points.is_none());
        let colour = match self.target {
            Some(_) if is_hostile => palette::BLUSH,
            None if self.needs_a_target => palette::FROST,
            _ => palette::GOLD,
        };
        self.draw_arc(canvas, root + self.from, rules, colour);
        let throb = (seconds * 9.0).sin();
        if let Some(target) = self.target {
            let sight = place(
                to_picture(target.at),
                if is_hostile { 45.0 } else { 0.0 },
                1.0 + 0.07 * throb,
            );
            canvas.draw(picture!("effects/target"), sight, colour);
        }
        if let Some(hands) = self.receiver {
            let over_their_hat = hands - Vec2::Y * (150.0 + 8.0 * throb);
            for (scale, colour) in [(2.4, palette::INK), (1.9, colour)] {
                canvas.draw(picture!("effects/arrow"), place(over_their_hat, 90.0, scale), colour);
            }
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
                arena.floor_under(from_picture(last), self.tick)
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

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::Choice;
    use giftfall_shared::room::BotRounds;
    use giftfall_shared::sim::{Happening, Mode};

    use super::*;
    use crate::view::stage::Stage;

    #[test]
    fn an_ornament_hangs_on_the_hook_that_was_marked_as_it_left_the_hand() {
        let mut round = BotRounds::new(Choice::single(Mode::Trim, "village"), 2, 90, 1);
        let (mut stage, own) = (Stage::default(), [round.world().players[0].id]);
        let (mut marks, mut hung) = (Vec::new(), 0);
        for _ in 0..3600 {
            let tree_before = round.world().mode.clone();
            for event in round.tick() {
                // Another ornament may take a hook or free one while this one flies.
                let mark = marks
                    .iter()
                    .find(|(item, tree, _)| (*item, tree) == (event.item, &tree_before));
                if let (Happening::Hung { .. }, Some(&(.., marked))) = (event.what, mark) {
                    assert_eq!(marked, Some(event.at));
                    hung += 1;
                }
            }
            let moment = Moment { own: &own, ..Moment::of_bots(&round) };
            stage.tick(&moment, []);
            let (world, status) = (moment.world, moment.world.players[0].status);
            if status.wind_up.is_some_and(|wind_up| wind_up.release == world.tick.next()) {
                let marked = stage.aims[0].1.target.map(|target| target.at);
                marks.push((status.held.unwrap().successor(), world.mode.clone(), marked));
            }
        }
        assert!(hung >= 4, "{hung}");
    }
}
