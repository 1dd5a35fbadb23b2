//! How far a player gets from a floor. Each flight is played out by the simulation's own
//! [`move_player`], so it is true to whatever the rules are.

use giftfall_shared::sim::{
    Arena, Axis, Chimney, Cycle, Direction, Input, Length, Movement, Platform, Player, PlayerId,
    Point, Rules, TICKS_PER_SECOND, Third, Tick, move_player,
};
use glam::{Vec2, vec2};

use super::usual_mode;

/// Longer than the highest throw lasts.
const LONGEST_FLIGHT_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// So far from either wall that no flight meets one.
const OPEN_GROUND: Length = Length::units(5000);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Launch {
    /// At a run.
    Jump,
    /// This high, at a walk.
    Trampoline(Length),
    Chimney(Length),
}

/// A stretch from which a player takes to the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TakeOff {
    pub left: Length,
    pub right: Length,
    pub y: Length,
    launch: Launch,
}

/// The top of a flight.
pub fn summit(flight: &[Vec2]) -> Vec2 {
    flight.iter().copied().max_by(|one, other| one.y.total_cmp(&other.y)).unwrap_or_default()
}

impl TakeOff {
    /// A lift has one at each end of its way.
    pub fn all_from(platform: Platform) -> impl Iterator<Item = Self> {
        let launch = platform.trampoline.map_or(Launch::Jump, Launch::Trampoline);
        platform.stations().map(move |Platform { left, right, y, .. }| Self {
            left,
            right,
            y,
            launch,
        })
    }

    pub fn of_chimney(&Chimney { foot, rise, .. }: &Chimney) -> Self {
        Self { left: foot.x, right: foot.x, y: foot.y, launch: Launch::Chimney(rise) }
    }

    /// Of those below `goal` that can be got to, the one that comes nearest to reaching it.
    pub fn best_for(goal: &Platform, arena: &Arena, third: Third) -> Option<Self> {
        let floors = arena.platforms.iter().copied().filter(|floor| floor.reached.has(third));
        let floors = floors.filter(|floor| floor != goal).chain([arena.ground()]);
        let chimneys = (arena.chimneys.iter())
            .filter(|chimney| arena.floor_in(third, chimney.foot).y == chimney.foot.y);
        let all = floors.flat_map(Self::all_from).chain(chimneys.map(Self::of_chimney));
        let jump = Length::from_units(summit(&Self::all_from(arena.ground()).next()?.flight()).y);
        let shortfall = |from: &Self| {
            let rise = match from.launch {
                Launch::Jump => jump,
                Launch::Trampoline(rise) | Launch::Chimney(rise) => rise,
            };
            let gap = (goal.left - from.right).max(from.left - goal.right).max(Length::ZERO);
            gap + (goal.y - from.y - rise).max(Length::ZERO) * 4
        };
        all.filter(|from| from.y < goal.y).min_by_key(shortfall)
    }

    /// Where the feet are on each tick, from the right end and down to the ground, in units with y up.
    pub fn flight(&self) -> Vec<Vec2> {
        let foot = Point { x: OPEN_GROUND, y: self.y };
        let mut floor = Platform {
            left: foot.x - OPEN_GROUND,
            right: foot.x,
            y: foot.y,
            ..Platform::default()
        };
        let mut rules = Rules::new(usual_mode(), &Arena::default(), None);
        let mut speed = rules.moving.walk_speed;
        match self.launch {
            Launch::Jump => speed = rules.moving.run_speed,
            Launch::Trampoline(rise) => {
                (floor.trampoline, floor.right) = (Some(rise), foot.x + speed.over(1));
            }
            Launch::Chimney(rise) => {
                let cycle = Cycle { ticks: LONGEST_FLIGHT_TICKS, offset_ticks: 0 };
                rules.arena.chimneys.push(Chimney { foot, rise, cycle });
            }
        }
        (rules.arena.width, rules.arena.platforms) = (OPEN_GROUND * 2, vec![floor]);

        let mut player = Player::new(PlayerId(1), foot.x, &rules);
        (player.x.velocity, player.y) = (speed, Axis::at(foot.y));
        let is_a_jump = self.launch == Launch::Jump;
        let movement = Movement { direction: Direction::Right, run: is_a_jump };
        let input = Input { movement, jump: is_a_jump, ..Input::default() };
        let mut path = Vec::new();
        for tick in 1..LONGEST_FLIGHT_TICKS {
            move_player(&mut player, input, Tick(tick), &rules);
            let Point { x, y } = player.position() - foot;
            path.push(vec2(x.to_units(), y.to_units()));
            if !player.is_airborne() {
                break;
            }
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_clears_three_rows_but_not_four_and_a_throw_goes_as_high_as_it_says() {
        let from = |launch| TakeOff {
            left: Length::ZERO,
            right: Length::ZERO,
            y: Length::units(90),
            launch,
        };
        let rise = Length::units(450);
        assert!((135.0..180.0).contains(&summit(&from(Launch::Jump).flight()).y));
        for launch in [Launch::Trampoline(rise), Launch::Chimney(rise)] {
            assert!((430.0..=455.0).contains(&summit(&from(launch).flight()).y), "{launch:?}");
            assert_eq!(from(launch).flight().last().map(|end| end.y), Some(-90.0));
        }
    }
}
