//! Finding the way through the coal.
//!
//! The bot lays a grid over the next few seconds of its floor, with what each place costs at each
//! moment. Working back from the last moment gives the cheapest way through it all.

use super::Tactics;
use crate::bot::body::{ticks_between, units_per_tick};
use crate::bot::planner::{Planner, Question, Situation};
use crate::bot::{Plan, Posture, Sight, Window};
use crate::sim::{Dodge, Item, ItemKind, Player};

/// At full speed, a step covers two cells. Some of that speed is lost in starting, and more on ice.
const SURE_SPEED: f32 = 0.85;
const SURE_SPEED_ON_ICE: f32 = 0.7;
const STEP_TICKS: f32 = 6.0;
const MOST_STEPS: usize = 18;
const FEWEST_STEPS: usize = 12;
const MIDDLE: usize = 2 * MOST_STEPS;
const CELLS: usize = 2 * MIDDLE + 1;
/// In lives.
const HIT_COST: f32 = 1.0;
const GIFT_WORTH: f32 = 0.7;
/// For a step of no cells, one and two.
const STEP_COSTS: [f32; 3] = [0.0, 0.002, 0.02];
/// For a place from which a chimney or a trampoline may throw it up into the coal.
const LAUNCH_COST: f32 = 0.04;
/// For being right beside someone else, who may slide. It sends bots to different gaps.
const CROWD_COST: f32 = 0.012;
const CROWD_RANGE: f32 = 250.0;
/// Passing this many units clear of a lump costs nothing, and passing nearer up to this much.
const BERTH: f32 = 45.0;
const GRAZE_COST: f32 = 0.25;
/// How much likelier it is to notice a pattern than a single lump.
const PATTERN_CLARITY: f32 = 0.05;
/// It keeps out of a lump's way for this long before and after.
const MARGIN_TICKS: f32 = 3.0;
/// This is all the time that it has, for a pattern that it fails to notice at first.
const LATE_NOTICE_TICKS: f32 = 20.0;
/// It heads for where it has to be when coal is next this near to its way.
const NEAR_CELLS: usize = 5;
/// From a cloud, it lets go this near to being over someone.
const BOMBING_SLACK: f32 = 70.0;

struct Grid {
    /// Of the middle cell, which is where the bot is.
    x: f32,
    pitch: f32,
    costs: [[f32; CELLS]; MOST_STEPS],
}

impl Grid {
    fn x_of(&self, cell: usize) -> f32 {
        self.x + (cell as f32 - MIDDLE as f32) * self.pitch
    }

    /// `cost` is given how far each cell within `reach` is from `x`.
    fn add(&mut self, ticks: (f32, f32), x: f32, reach: f32, cost: impl Fn(f32) -> f32) {
        let cell_at = |x: f32| {
            ((x - self.x) / self.pitch + MIDDLE as f32).ceil().clamp(0.0, CELLS as f32) as usize
        };
        let step_at =
            |ticks: f32| (ticks / STEP_TICKS).ceil().clamp(0.0, MOST_STEPS as f32) as usize;
        for step in step_at(ticks.0 - STEP_TICKS / 2.0)..step_at(ticks.1 + STEP_TICKS / 2.0) {
            for cell in cell_at(x - reach)..cell_at(x + reach) {
                self.costs[step][cell] += cost((self.x_of(cell) - x).abs());
            }
        }
    }

    /// A lump falls straight and steadily, through everything, and so needs no forecast.
    fn add_coal(&mut self, coal: &Item, floor: f32, planner: &Planner, sight: &Sight) {
        let zone = sight.me.hit_zone(ItemKind::Coal, sight.rules);
        let (speed, reaction) =
            (-units_per_tick(coal.y.velocity), ticks_between(sight.now(), sight.start));
        let [opens, closes] = [zone.heights.end(), zone.heights.start()].map(|&height| {
            ((coal.y.position - height).to_units() - floor) / speed.max(0.1) - reaction
        });
        // It is wrong about a whole pattern in one way, and each has a speed of its own.
        let pattern = coal.y.velocity.0 as u32;
        let is_noticed =
            planner.hunch(pattern, Question::Notice) < planner.skill.notices_coal + PATTERN_CLARITY;
        if !sight.me.can_be_hit(sight.start.after(closes as u32), sight.rules)
            || (opens > LATE_NOTICE_TICKS && !is_noticed)
        {
            return;
        }
        let error = planner.misjudgement(pattern, Question::Aim) * planner.skill.aim_error;
        let ticks = (opens - MARGIN_TICKS, closes + MARGIN_TICKS);
        let (x, reach) = (coal.x.position.to_units() + error, zone.half_width.to_units());
        self.add(ticks, x, reach + BERTH, |gap| {
            if gap <= reach { HIT_COST } else { GRAZE_COST * (1.0 - (gap - reach) / BERTH) }
        });
    }

    /// The cell to be in at each of the first `steps`.
    fn cheapest_way(&self, steps: usize) -> [usize; MOST_STEPS] {
        let mut to_come = self.costs;
        let onward = |to_come: &[f32; CELLS], cell: usize| {
            let ways = (cell - 2..=cell + 2)
                .map(|next| (to_come[next] + STEP_COSTS[next.abs_diff(cell)], next));
            ways.fold((f32::MAX, cell), |best, way| if way.0 < best.0 { way } else { best })
        };
        for step in (0..steps - 1).rev() {
            for cell in MIDDLE - 2 * step..=MIDDLE + 2 * step {
                to_come[step][cell] += onward(&to_come[step + 1], cell).0;
            }
        }
        let mut way = [MIDDLE; MOST_STEPS];
        for step in 1..steps {
            way[step] = onward(&to_come[step], way[step - 1]).1;
        }
        way
    }
}

fn thread_the_coal(
    dodge: &Dodge,
    planner: &Planner,
    Situation { sight, routes, .. }: &Situation,
) -> Plan {
    let (me, arena, always) = (&sight.me, &sight.rules.arena, (0.0, f32::MAX));
    let here = sight.map.spot_under(me, sight.start);
    let (x, floor) = sight.map.locate(here, sight.start);
    let is_winded = me.status.exhausted || me.stamina.level < sight.rules.moving.stamina_unlock;
    let share = if sight.map.is_icy(here) { SURE_SPEED_ON_ICE } else { SURE_SPEED };
    let speed = share * if is_winded { routes.walk } else { routes.run };
    let mut grid =
        Grid { x, pitch: (speed * STEP_TICKS / 2.0).max(1.0), costs: [[0.0; CELLS]; MOST_STEPS] };
    for (item, windows) in sight.items() {
        let is_for_me =
            |window: &&Window| window.posture == Posture::Stand && window.spot.floor == here.floor;
        if item.kind == ItemKind::Coal {
            grid.add_coal(item, floor, planner, sight);
        } else if let Some(window) = windows.iter().find(is_for_me)
            && dodge.lives_of(me) < Dodge::MOST_LIVES
        {
            // One that is further off than it looks is still worth heading for.
            let ticks = ticks_between(sight.start, window.opens)
                .min((FEWEST_STEPS - 1) as f32 * STEP_TICKS);
            grid.add((ticks, ticks), window.spot.x, 8.0 * BERTH, |gap| {
                -GIFT_WORTH / (1.0 + (gap / BERTH).powi(2))
            });
        }
    }
    let dangers = grid.costs;
    for other in sight.others().filter(|other| !other.is_out()) {
        grid.add(always, other.x.position.to_units(), CROWD_RANGE, |gap| {
            CROWD_COST * (1.0 - gap / CROWD_RANGE)
        });
    }
    let springs = arena.standing(sight.start).filter(|platform| platform.trampoline.is_some());
    let springs = springs.map(|spring| (spring.left + spring.right).percent(50));
    for launch in springs.chain(arena.chimneys.iter().map(|chimney| chimney.foot.x)) {
        grid.add(always, launch.to_units(), 2.0 * BERTH, |_| LAUNCH_COST);
    }
    for cell in 0..CELLS {
        let is_inside = sight.map.within_walls(grid.x_of(cell)) == grid.x_of(cell);
        grid.costs
            .iter_mut()
            .for_each(|costs| costs[cell] += f32::from(!is_inside) * 4.0 * HIT_COST);
    }

    let steps =
        FEWEST_STEPS + (planner.skill.foresight * (MOST_STEPS - FEWEST_STEPS) as f32) as usize;
    let way = grid.cheapest_way(steps);
    let is_close = |&step: &usize| {
        let near = way[step].saturating_sub(NEAR_CELLS)..(way[step] + NEAR_CELLS + 1).min(CELLS);
        dangers[step][near].iter().any(|&cost| cost > GRAZE_COST)
    };
    let step = (1..steps).find(is_close).unwrap_or(steps - 1);
    let arrive_by = Some(sight.start.after(((step - 1) as f32 * STEP_TICKS) as u32));
    Plan { arrive_by, runs: planner.skill.runs, ..Plan::walk_to(grid.x_of(way[step])) }
}

/// It goes after whoever has most lives.
fn bomb(dodge: &Dodge, planner: &Planner, sight: &Sight) -> Plan {
    let here = sight.me.x.position;
    let standing = sight.others().filter(|other| !other.is_out() && !planner.spares(other, sight));
    let target =
        standing.min_by_key(|other| (!dodge.lives_of(other), (other.x.position - here).abs()));
    let x = target.map_or(here, |target| target.x.position).to_units();
    Plan {
        presses: target.is_some() && (x - here.to_units()).abs() < BOMBING_SLACK,
        ..Plan::walk_to(x)
    }
}

impl Tactics for Dodge {
    fn minds_the_coal(&self) -> bool {
        true
    }

    fn take_over(&self, planner: &mut Planner, situation: &Situation) -> Option<Plan> {
        Some(match situation.sight.me.is_out() {
            true => bomb(self, planner, situation.sight),
            false => thread_the_coal(self, planner, situation),
        })
    }

    /// From a cloud it lets go over anyone.
    fn lend_a_hand(&self, plan: Plan, _: &Planner, sight: &Sight, _: &mut fastrand::Rng) -> Plan {
        let is_beneath = |other: &Player| {
            let gap = (other.x.position - sight.me.x.position).abs().to_units();
            !other.is_out() && gap < BOMBING_SLACK
        };
        Plan { presses: sight.me.is_out() && sight.others().any(is_beneath), ..plan }
    }
}
