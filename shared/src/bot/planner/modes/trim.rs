//! Where to throw from. A bot uses the button's lob, as a player on a phone does, so it has to find
//! the place from which that reaches a good hook.

use super::Tactics;
use crate::bot::planner::{Planner, Question, Situation};
use crate::bot::{Plan, Sight, Spot, TICKS_BETWEEN_LOOKS};
use crate::sim::{
    Direction, Hook, ItemId, ItemKind, Length, Player, Point, Team, Trim, move_player,
};

/// How far from a trunk it thinks of standing, and of jumping.
const DISTANCES: [f32; 5] = [220.0, 300.0, 370.0, 440.0, 530.0];
const JUMPING_DISTANCE: f32 = 330.0;
const JUMP_TICKS: f32 = 40.0;
/// About what it takes to come by another ornament, which any time spent on this one puts off.
const FETCH_TICKS: f32 = 170.0;
/// What a hook is worth for being one of those that light the tree, and for being one of the last.
const SHARE_OF_LIGHTING: f32 = 0.7;
const FINISHING_WORTH: f32 = 4.0;
/// What the most skilled bot makes of a rival's hook, beside one of its own.
const SPITE: f32 = 0.55;
/// After this long it settles for one point less.
const PATIENCE_TICKS: f32 = 150.0;

/// The throw that a bot has in mind, for as long as it holds this ornament and the trees are as they were.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    ornament: ItemId,
    hooks: [u16; 2],
    spot: Spot,
    jumps: bool,
    worth: f32,
    looks: u32,
}

fn worth_from(feet: Point, trim: &Trim, planner: &Planner, sight: &Sight) -> f32 {
    let Some(team) = sight.me.team else { return 0.0 };
    let Some((tree, hook)) =
        trim.outcome(team, feet, Trim::lob_from(feet.x, sight.rules), sight.rules)
    else {
        return 0.0;
    };
    let free = Hook::all().filter(|&hook| !trim.is_hung(tree, hook)).count() as f32;
    let worth =
        f32::from(hook.points()) + SHARE_OF_LIGHTING + FINISHING_WORTH / free.max(1.0).powi(2);
    if tree == team { worth } else { worth * SPITE * planner.skill.foresight.sqrt() }
}

/// How much higher a lob leaves from a jump.
fn jump_rise(Sight { map, .. }: &Sight) -> f32 {
    0.8 * map.body.rise(map.body.jump)
}

fn choose(
    ornament: ItemId,
    trim: &Trim,
    planner: &Planner,
    situation: &Situation,
) -> Option<Stance> {
    let Situation { sight, routes, .. } = situation;
    let (map, me) = (sight.map, &sight.me);
    let jumps = planner.hunch(ornament.0, Question::Jump) < planner.skill.jumps;
    let ways = DISTANCES.map(|distance| (distance, false)).into_iter();
    let ways = ways.chain(jumps.then_some((JUMPING_DISTANCE, true)));
    let trunks = Team::BOTH.map(|team| Trim::trees(sight.rules)[team as usize].to_units());
    let places = ways.flat_map(|(distance, jumps)| {
        trunks
            .into_iter()
            .flat_map(move |trunk| [trunk - distance, trunk + distance].map(|x| (x, jumps)))
    });
    let weigh = |(x, jumps): (f32, bool)| {
        let spot = map.spot_below(map.within_walls(x), me.y.position.to_units(), sight.start);
        let ticks = routes.to(spot, 0.0)?.ticks + f32::from(jumps) * JUMP_TICKS;
        let (x, y) = map.locate(spot, sight.start);
        let rise = f32::from(jumps) * jump_rise(sight);
        let feet = Point { x: Length::from_units(x), y: Length::from_units(y + rise) };
        let worth = worth_from(feet, trim, planner, sight);
        Some((
            worth / (ticks + FETCH_TICKS),
            Stance { ornament, hooks: trim.hooks, spot, jumps, worth, looks: 0 },
        ))
    };
    places
        .filter_map(weigh)
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, stance)| stance)
}

/// Where the bot would let go, if it pressed the button as `plan` begins.
fn release_point(plan: &Plan, sight: &Sight) -> Point {
    let mut me = sight.me;
    for ticks in 0..=sight.rules.throwing.wind_up_ticks.min(60) {
        let now = sight.start.after(ticks);
        let input = plan.steer(&me, sight.start, now, sight.rules);
        move_player(&mut me, input, now.next(), sight.rules);
    }
    me.position()
}

impl Tactics for Trim {
    fn worth(&self, _: ItemKind, _: &Sight) -> f32 {
        1.0
    }

    fn loot(&self, rival: &Player, _: &Sight) -> f32 {
        rival.status.held.is_some().into()
    }

    fn take_over(&self, planner: &mut Planner, situation: &Situation) -> Option<Plan> {
        let Situation { sight, routes, .. } = situation;
        let ornament = sight.me.status.held?;
        let kept = planner
            .stance
            .filter(|stance| (stance.ornament, stance.hooks) == (ornament, self.hooks))
            .filter(|stance| routes.to(stance.spot, 0.0).is_some());
        let stance = kept.or_else(|| choose(ornament, self, planner, situation))?;
        planner.stance = Some(Stance { looks: stance.looks + 1, ..stance });

        let error = planner.misjudgement(ornament.0, Question::Aim) * planner.skill.aim_error;
        let spot = Spot { x: stance.spot.x + error, ..stance.spot };
        let route = routes.to(spot, 0.0)?;
        let mut plan = routes.plan(&route, spot, Some(route.ticks));
        if stance.jumps && routes.is_a_walk(&route) && route.ticks < 8.0 {
            plan.jump = Some((sight.start, sight.start.after(6)));
        }
        let feet = release_point(&plan, sight);
        let believed = Point { x: feet.x - Length::from_units(error), ..feet };
        let enough = stance.worth - (stance.looks * TICKS_BETWEEN_LOOKS) as f32 / PATIENCE_TICKS;
        Some(Plan { presses: worth_from(believed, self, planner, sight) >= enough, ..plan })
    }

    fn use_hands(&self, plan: Plan, _: &Planner, _: &Sight, _: &mut fastrand::Rng) -> Plan {
        plan
    }

    /// It lobs once the player stops where that scores, with a jump if it takes one.
    fn lend_a_hand(
        &self,
        plan: Plan,
        planner: &Planner,
        sight: &Sight,
        _: &mut fastrand::Rng,
    ) -> Plan {
        let me = &sight.me;
        if me.status.held.is_none() || me.movement.direction != Direction::Still {
            return plan;
        }
        let scores = |feet| worth_from(feet, self, planner, sight) > 0.0;
        let feet = release_point(&Plan::walk_to(me.x.position.to_units()), sight);
        let presses = scores(feet);
        let jumps =
            !presses && scores(Point { y: feet.y + Length::from_units(jump_rise(sight)), ..feet });
        Plan { presses, jump: jumps.then_some((sight.start, sight.start)), aim: None, ..plan }
    }
}
