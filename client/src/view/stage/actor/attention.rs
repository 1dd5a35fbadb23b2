//! What a player's figure is told on each tick: what to reach for, watch and face.

use giftfall_shared::sim::{Accel, ItemKind, Rules, Slide};
use glam::{Vec2, vec2};

use super::{Actor, Tug, facing_of, lane_depth};
use crate::avatar::{Dive, Hands, Situation, Stance, TICK_SECONDS};
use crate::view::Moment;
use crate::view::stage::props::Prop;
use crate::viewport::{ground, velocity_to_picture};

/// Hands go up when a gift is this near in time.
const REACH_SECONDS: f32 = 0.36;

/// A cloud's rider is drawn this far below their place, which is then where their hand lets go. It
/// also keeps their face below the scores.
const RIDER_SINK: f32 = 110.0;

/// The way to something that is `x` to the right, unless it is too near to be worth a turn.
fn towards(x: f32) -> Option<f32> {
    (x.abs() > 14.0).then(|| x.signum())
}

impl Actor {
    pub(super) fn situation(&self, moment: &Moment, props: &[Prop], tug: Option<Tug>) -> Situation {
        let player = &self.player;
        let feet = moment.player_position(player);
        let depth = self.lane() * lane_depth(feet.y, &moment.rules.arena);
        let sunk = if player.is_out() { (ground() - feet.y).min(RIDER_SINK) } else { 0.0 };
        let root = feet + vec2(self.sidestep(), depth + sunk);
        let staggered = player.is_staggered(moment.world.tick);
        let (dive, dive_heading) = match player.slide {
            Slide::Upright => (None, None),
            Slide::Crouching { direction, .. } => (Some(Dive::Crouch), Some(direction.sign())),
            Slide::Gliding { direction, .. } => (Some(Dive::Glide), Some(direction.sign())),
            Slide::Rising { .. } => (Some(Dive::Rise), None),
        };
        let can_steer = !staggered && dive.is_none();
        let steering = if can_steer { player.movement.direction.sign() as f32 } else { 0.0 };

        let throw = player.status.wind_up.map(|wind_up| wind_up.velocity).or(self.flick);

        let reach = self.gift_in_reach(root, props, moment).filter(|_| can_steer);
        let hands = self.full_hands().unwrap_or_else(|| match (self.carried.last(), tug, reach) {
            _ if throw.is_some() => Hands::WindUp,
            (Some(carried), ..) => carried.carry.hands(),
            (None, Some(tug), _) => Hands::Hold(tug.gift - root),
            (None, None, Some(gift)) => Hands::Reach(gift),
            _ if self.missile.is_some() => Hands::Armed,
            _ => Hands::Free,
        });
        let look_at = match hands {
            Hands::Reach(gift) | Hands::Hold(gift) | Hands::Juggle(gift) => Some(gift),
            Hands::Balance(_) => self.top_of_stack().map(|top| top - root),
            _ if player.is_out() => Some(Vec2::Y * 200.0),
            _ => self.most_interesting(root, props, moment),
        };

        let drawn_to = tug.map(|tug| tug.rival_x - root.x).or(reach.map(|gift| gift.x));
        let is_standing = dive.is_none() && steering == 0.0;
        let standing = self.standing_facing(drawn_to, tug.is_some(), moment.rules);
        let throwing = throw.and_then(|velocity| towards(velocity.x.0 as f32 / 8.0));
        let facing = throwing.or(standing.filter(|_| is_standing));
        let (airborne, tick) = (player.is_airborne(), moment.world.tick);
        let carried = velocity_to_picture(self.footing.carry(tick)) * TICK_SECONDS;
        // A cloud carries its rider, who takes no steps.
        let (stance, carried) = if player.is_out() {
            (Stance::Riding, root - self.root())
        } else {
            (Stance::Normal, carried)
        };
        let stack = self.stack.as_ref().filter(|stack| stack.column.height > 0);
        Situation {
            build: self.outfit.build,
            root,
            airborne,
            steering,
            facing: dive_heading.filter(|&way| way != 0).map(|way| way as f32).or(facing),
            look_at: look_at.filter(|_| dive.is_none()),
            hands,
            stance,
            carried: if airborne { Vec2::ZERO } else { carried },
            on_ice: self.footing.ice && !player.is_out(),
            can_swerve: moment.rules.footing.air_grip > Accel::ZERO,
            dive,
            is_burdened: self.is_burdened(),
            sway: stack.map_or(0.0, |stack| stack.column.sway),
            is_sore: self.immune && !player.is_out(),
            head_aside: self.peek.value - self.sidestep(),
        }
    }

    /// The way to face while the player is not steering. `drawn_to` is how far to the right there is a
    /// gift to reach for, or a rival to tug against.
    ///
    /// A slide goes the way that the simulation has them face, so where there are slides the figure
    /// never faces another. Elsewhere it turns to the gift, and turns back once that is stowed.
    fn standing_facing(
        &self,
        drawn_to: Option<f32>,
        is_tugging: bool,
        rules: &Rules,
    ) -> Option<f32> {
        match drawn_to {
            _ if rules.sliding.is_some() => Some(facing_of(&self.player)),
            _ if !self.carried.is_empty() && !is_tugging => None,
            Some(x) => towards(x),
            None => (!self.player.is_airborne()).then(|| facing_of(&self.player)),
        }
    }

    /// A gift that is about to come into the catch box, from the root.
    fn gift_in_reach(&self, root: Vec2, props: &[Prop], moment: &Moment) -> Option<Vec2> {
        let (player, catching) = (&self.player, &moment.rules.catching);
        // What lands on a platform overhead never comes down to them.
        let comes_down =
            |prop: &Prop| prop.landing_floor().is_none_or(|floor| floor > root.y - 170.0);
        let wanted = props
            .iter()
            .filter(|prop| player.can_take(&prop.item, &moment.world.mode) && comes_down(prop));
        let arrivals = wanted.filter_map(|prop| {
            let offset = prop.position - root;
            let above = -offset.y - catching.top.to_units();
            let closing = (player.y.velocity - prop.item.y.velocity).0 as f32;
            let seconds = if above > 0.0 { above / closing.max(1.0) } else { 0.0 };
            let x = offset.x + (prop.item.x.velocity - player.x.velocity).0 as f32 * seconds;
            let is_near =
                x.abs() < self.ring_half_width + 40.0 && -offset.y > catching.bottom.to_units();
            (is_near && seconds < REACH_SECONDS).then(|| (seconds, vec2(x, offset.y.max(-178.0))))
        });
        arrivals.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, gift)| gift)
    }

    fn most_interesting(&self, root: Vec2, props: &[Prop], moment: &Moment) -> Option<Vec2> {
        let dullness = |prop: &Prop| {
            let distance = ((prop.position - root) * vec2(1.0, 0.45)).length();
            match (prop.item.kind, prop.item.thrower()) {
                (_, Some(thrower)) if thrower != self.player.id && prop.item.is_harmful() => {
                    distance * 0.25
                }
                (_, Some(_)) => distance * 4.0,
                (ItemKind::Bundle, _) => distance * 0.45,
                _ => distance,
            }
        };
        let visible = props.iter().filter(|prop| prop.item.is_in_sight(moment.rules));
        let rated = visible.map(|prop| (dullness(prop), prop.position - root));
        let (dullness, offset) = rated.min_by(|one, other| one.0.total_cmp(&other.0))?;
        (dullness < 520.0).then_some(offset)
    }
}
