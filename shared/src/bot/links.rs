//! The ways through the air from one floor to another: jumps, steps off an end, leaps over a gap,
//! and the throws of trampolines and chimneys. They are found once for each third of a round.

use arrayvec::ArrayVec;

use super::map::{FOOTHOLD, Floor, Map, Spot};
use super::steering::Leap;
use crate::sim::{Cycle, Lift, Rules, Tick, limits};

/// This far past a floor's end, one has surely left it.
pub(super) const STEP_OFF: f32 = 30.0;
/// The share of the steering in the air that a link counts on, and that a throw counts on if it must.
const SURE_REACH: f32 = 0.55;
const FULL_REACH: f32 = 0.8;
/// The share of a leap's length that it counts on.
const SURE_LEAP: f32 = 0.93;
/// In how much of a chimney's puff, or of a lift's wait, a link can be taken.
const OPEN_TICKS: u32 = 32;
/// A bot thinks of no more ways off one floor, which bounds its cost in a crowded arena.
const MOST_FROM_A_FLOOR: usize = 14;

/// A floor where it stands still. A lift has two, and waits at each as a turn of the cycle begins.
#[derive(Clone, Copy)]
struct Station {
    index: u8,
    floor: Floor,
    /// How far that is from its start.
    shift: f32,
    cycle: Option<Cycle>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub from: u8,
    pub to: u8,
    /// The stretch to leave from, in the terms of a [`Spot`].
    pub start: (f32, f32),
    /// The stretch to come down on, and what to take off an x there to have a [`Spot`]'s.
    pub landing: (f32, f32),
    pub landing_shift: f32,
    /// What to add to a [`Spot`]'s x at the start to have the arena's.
    pub start_shift: f32,
    pub air_ticks: f32,
    /// How much ground steering gains on the way.
    pub spread: f32,
    pub needs_a_jump: bool,
    /// For a gap that is too wide for a standing jump.
    pub leap: Option<Leap>,
    /// It is open only at the start of each turn.
    cycle: Option<Cycle>,
}

impl Link {
    pub fn wait_ticks(&self, tick: Tick) -> u32 {
        let closed = self.cycle.filter(|cycle| cycle.phase(tick) >= OPEN_TICKS);
        closed.map_or(0, |cycle| cycle.ticks_to_next(tick))
    }

    /// With the average wait.
    fn usual_ticks(&self) -> f32 {
        self.air_ticks + self.cycle.map_or(0.0, |cycle| cycle.ticks as f32 / 2.0)
    }
}

/// A way to leave a floor.
#[derive(Clone, Copy)]
struct Launch {
    stretch: (f32, f32),
    upwards: f32,
    needs_a_jump: bool,
    cycle: Option<Cycle>,
}

/// Leaves them in the order of the floors that they leave.
pub(super) fn find_all(map: &Map, rules: &Rules, links: &mut Vec<Link>) {
    let stations: ArrayVec<_, { 2 * limits::MOST_ENTRIES + 1 }> = stations(map).collect();
    links.clear();
    for of_a_floor in stations.chunk_by(|one, next| one.index == next.index) {
        let first = links.len();
        for from in of_a_floor {
            let others = || stations.iter().filter(|to| to.index != from.index);
            for launch in launches(from, map, rules) {
                links.extend(others().filter_map(|to| link(from, launch, to, map)));
            }
            for to in others() {
                if !links[first..].iter().any(|link| link.to == to.index) {
                    links.extend(leap(from, to, map));
                }
            }
        }
        thin_out(links, first);
    }
}

/// Of those from `first` on, it keeps the ways down to the ground, and then the quickest to each floor.
fn thin_out(links: &mut Vec<Link>, first: usize) {
    if links.len() <= first + MOST_FROM_A_FLOOR {
        return;
    }
    links[first..].sort_unstable_by(|one, other| one.usual_ticks().total_cmp(&other.usual_ticks()));
    let (mut kept, mut floors_reached) = (first, 0_u32);
    for to_the_ground in [true, false] {
        for index in first..links.len() {
            let to = links[index].to;
            let is_new = to == 0 || floors_reached & 1 << to == 0;
            if index >= kept && (to == 0) == to_the_ground && is_new {
                links.swap(kept, index);
                (kept, floors_reached) = (kept + 1, floors_reached | 1 << to);
            }
        }
    }
    links.truncate(first + MOST_FROM_A_FLOOR);
}

fn stations(map: &Map) -> impl Iterator<Item = Station> {
    map.floors().flat_map(|(index, &floor)| {
        let wait_at = |is_far_end: bool| {
            let lift = floor.lift?;
            let half = u32::from(lift.leg_ticks) + Lift::WAIT_TICKS;
            let offset_ticks = lift.offset_ticks.wrapping_add(half * u32::from(is_far_end));
            let cycle = Cycle { ticks: 2 * half, offset_ticks };
            let moved = floor.at(Tick(cycle.ticks_to_next(Tick(0))));
            let shift = moved.left - floor.left;
            Some(Station { index, floor: moved, shift, cycle: Some(cycle) })
        };
        let still = Station { index, floor, shift: 0.0, cycle: None };
        [wait_at(false).or(Some(still)), wait_at(true)].into_iter().flatten()
    })
}

fn launches(from: &Station, map: &Map, rules: &Rules) -> impl Iterator<Item = Launch> {
    let (floor, body) = (from.floor, map.body);
    let stretch = (floor.left + FOOTHOLD, floor.right - FOOTHOLD);
    let upwards = floor.trampoline.map_or(body.jump, |rise| body.speed_to_rise(rise));
    let upward = Launch { stretch, upwards, needs_a_jump: floor.trampoline.is_none(), cycle: None };

    let ends = [floor.left - STEP_OFF, floor.right + STEP_OFF].into_iter();
    let steps_off = (ends.filter(|&x| map.within_walls(x) == x)).map(|x| Launch {
        stretch: (x, x),
        upwards: 0.0,
        needs_a_jump: false,
        cycle: None,
    });
    let puffs = rules.arena.chimneys.iter().take(limits::MOST_ENTRIES).filter_map(move |chimney| {
        let (x, y) = (chimney.foot.x.to_units(), chimney.foot.y.to_units());
        (y == floor.y && (floor.left..=floor.right).contains(&x)).then(|| Launch {
            stretch: (x, x),
            upwards: body.speed_to_rise(chimney.rise.to_units()),
            needs_a_jump: false,
            cycle: Some(chimney.cycle),
        })
    });
    [upward].into_iter().chain(steps_off).chain(puffs.filter(move |_| floor.trampoline.is_none()))
}

fn link(from: &Station, launch: Launch, to: &Station, map: &Map) -> Option<Link> {
    // A step is the better way down.
    if launch.needs_a_jump && to.floor.y < from.floor.y {
        return None;
    }
    let within = |share: f32| {
        let reach = |air_ticks| share * map.body.air_reach(0.0, air_ticks);
        link_within(reach, from, launch, to, map)
    };
    let is_a_throw = !launch.needs_a_jump && launch.upwards > 0.0;
    within(SURE_REACH).or_else(|| is_a_throw.then(|| within(FULL_REACH)).flatten())
}

/// A jump from the very end of a floor, at a walk or, if that falls short, at a run.
fn leap(from: &Station, to: &Station, map: &Map) -> Option<Link> {
    let (floor, body) = (&from.floor, &map.body);
    let (edge, way) = match to.floor.left >= floor.right {
        true => (floor.right, 1.0),
        false => (to.floor.right <= floor.left).then_some((floor.left, -1.0))?,
    };
    if floor.trampoline.is_some() || from.cycle.or(to.cycle).is_some() {
        return None;
    }
    let launch =
        Launch { stretch: (edge, edge), upwards: body.jump, needs_a_jump: true, cycle: None };
    let grip = map.grip(Spot { floor: from.index, x: floor.foothold(edge) });
    let run_up = (map.within_walls(floor.right) - map.within_walls(floor.left)) - FOOTHOLD;
    let fastest = (2.0 * grip * run_up).sqrt();
    [body.walk, body.run].into_iter().find_map(|pace| {
        let reach = |air_ticks| SURE_LEAP * pace.min(fastest) * air_ticks;
        let link = link_within(reach, from, launch, to, map)?;
        let speed = (to.floor.foothold(edge) - edge).abs() / link.air_ticks;
        let leap = Leap { edge, way, speed, runs: pace > body.walk };
        Some(Link { leap: Some(leap), spread: 0.0, ..link })
    })
}

/// `reach` says how far across a player gets in so many ticks.
fn link_within(
    reach: impl Fn(f32) -> f32,
    from: &Station,
    launch: Launch,
    to: &Station,
    map: &Map,
) -> Option<Link> {
    let mut cycles = [from.cycle, launch.cycle, to.cycle].into_iter().flatten();
    let cycle = cycles.next();
    // Two timetables seldom meet.
    if cycles.next().is_some() {
        return None;
    }
    let air_ticks = map.body.air_ticks(launch.upwards, to.floor.y - from.floor.y)?;
    let reach = reach(air_ticks);
    let landing = (to.floor.left + FOOTHOLD, to.floor.right - FOOTHOLD);
    let start = (launch.stretch.0.max(landing.0 - reach), launch.stretch.1.min(landing.1 + reach));

    let lands_at = to.floor.foothold((start.0 + start.1) / 2.0);
    let top = from.floor.y + map.body.rise(launch.upwards);
    let is_in_the_way = |(_, floor): (u8, &Floor)| {
        (floor.left..=floor.right).contains(&lands_at)
            && floor.lift.is_none()
            && floor.y > to.floor.y
            && floor.y <= top
    };
    (start.0 <= start.1 && !map.floors_near(lands_at, map.third).any(is_in_the_way)).then_some(
        Link {
            from: from.index,
            to: to.index,
            start: (start.0 - from.shift, start.1 - from.shift),
            start_shift: from.shift,
            landing,
            landing_shift: to.shift,
            air_ticks,
            spread: 0.7 * reach,
            needs_a_jump: launch.needs_a_jump,
            leap: None,
            cycle,
        },
    )
}
