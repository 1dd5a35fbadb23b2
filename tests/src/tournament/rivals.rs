//! Simple strategies, for the game's bots to be measured against.

use giftfall_shared::bot::{Aim, Plan, Posture, Sight, Spot, Strategy, Window, dodge};
use giftfall_shared::sim::{
    Direction, Input, Item, Length, Movement, Player, PlayerId, Rules, World, falls_to,
};

use crate::simulated::Pilot;

const DAWDLING_TICKS: u32 = 45;

fn lowest_gift<'a>(me: &Player, world: &'a World, rules: &Rules) -> Option<&'a Item> {
    let gifts = world.items.iter().filter(|item| item.kind.is_present() && item.is_in_sight(rules));
    gifts.min_by_key(|gift| gift.y.position + (gift.x.position - me.x.position).abs())
}

fn towards(gap: Length) -> Direction {
    Direction::from_sign(if gap.abs() > Length::units(30) { gap.signum() } else { 0 })
}

/// Runs under the lowest gift, as `docs/bot.py` does.
pub fn script(world: &World, rules: &Rules, id: PlayerId) -> Input {
    let Some(me) = world.player(id) else { return Input::default() };
    let gap =
        lowest_gift(me, world, rules).map_or(Length::ZERO, |gift| gift.x.position - me.x.position);
    Movement { direction: towards(gap), run: gap.abs() > Length::units(200) }.into()
}

/// Walks to where the lowest gift was when it last looked.
pub fn dawdler() -> Pilot {
    let mut goal = None;
    Box::new(move |world, rules, id| {
        let Some(me) = world.player(id) else { return Input::default() };
        if world.tick.0.is_multiple_of(DAWDLING_TICKS) {
            goal = lowest_gift(me, world, rules).map(|gift| gift.x.position);
        }
        Movement {
            direction: towards(goal.map_or(Length::ZERO, |x| x - me.x.position)),
            run: false,
        }
        .into()
    })
}

fn presents<'a>(sight: &'a Sight) -> impl Iterator<Item = (&'a Item, &'a [Window])> {
    sight.items().filter(|(item, _)| item.kind.is_present())
}

#[derive(Default)]
pub struct Camper {
    home: Option<Length>,
}

impl Strategy for Camper {
    fn plan(&mut self, sight: &Sight, _: &mut fastrand::Rng) -> Plan {
        let home = *self.home.get_or_insert(sight.me.x.position);
        let half_lane = Length(sight.rules.arena.width.0 / (sight.others().count() as i32 + 1) / 2);
        let next = presents(sight)
            .filter_map(|(item, _)| falls_to(item, sight.rules.catching.top, sight.rules))
            .filter(|passage| (passage.x - home).abs() <= half_lane)
            .min_by_key(|passage| passage.in_ticks);
        match next {
            Some(next) => Plan {
                arrive_by: Some(sight.now().after(next.in_ticks)),
                ..Plan::run_to(next.x.to_units())
            },
            None => Plan::walk_to(home.to_units()),
        }
    }
}

pub struct Chaser;

impl Strategy for Chaser {
    fn plan(&mut self, sight: &Sight, _: &mut fastrand::Rng) -> Plan {
        let distance = |item: &&Item| {
            let offset = item.position() - sight.me.position();
            i64::from(offset.x.0).pow(2) + i64::from(offset.y.0).pow(2)
        };
        let nearest = presents(sight).map(|(item, _)| item).min_by_key(distance);
        Plan::run_to(nearest.map_or(sight.me.x.position, |item| item.x.position).to_units())
    }
}

/// Where a keen camper settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// On the highest floor in the middle of the arena.
    Middle,
    /// On the highest floor at one end of the drops, where there are neighbours on one side only.
    End,
    /// On the ground, a third of the way across the drops.
    Ground,
}

/// It takes the next gift in its lane that it can get to, with a jump if anyone else is near.
pub struct KeenCamper {
    home: Home,
    leap: Option<Plan>,
}

impl KeenCamper {
    pub fn new(home: Home) -> Self {
        Self { home, leap: None }
    }

    /// Its middle, and half its width.
    fn lane(&self, sight: &Sight) -> (Spot, f32) {
        let players = sight.others().count() + 1;
        let (left, right) = sight.rules.drop_span(players);
        let (left, width) = (left.to_units(), (right - left).to_units());
        let half_lane = (width / players as f32 / 2.0).max(200.0);
        let x = match self.home {
            Home::Middle => left + width / 2.0,
            Home::End => left + 0.8 * half_lane,
            Home::Ground => return (Spot { floor: 0, x: left + width / 3.0 }, half_lane),
        };
        let floors = sight.map.floors().filter(|(_, floor)| {
            floor.lift.is_none()
                && floor.trampoline.is_none()
                && (floor.left..=floor.right).contains(&x)
        });
        let highest = floors.max_by(|one, other| one.1.y.total_cmp(&other.1.y));
        (Spot { floor: highest.map_or(0, |(index, _)| index), x }, half_lane)
    }

    fn catch(&mut self, sight: &Sight) -> Plan {
        let ((home, half_lane), routes) = (self.lane(sight), sight.routes(true));
        let moving = &sight.rules.moving;
        let rise_ticks = (moving.jump_speed.0 / moving.gravity.0) as u32 * 9 / 10;
        let is_worth_a_jump = |window: &Window| {
            let is_near = |x: Length| (x.to_units() - window.spot.x).abs() < 200.0;
            sight.me.stamina.level >= moving.jump_stamina
                && window.closes.since(sight.start) >= rise_ticks
                && sight.rivals().any(|rival| is_near(rival.x.position))
        };
        let next = presents(sight)
            .flat_map(|(_, windows)| windows)
            .filter(|window| {
                let floor = sight.map.floor(window.spot.floor);
                (window.spot.x - home.x).abs() <= half_lane && floor.lift.is_none()
            })
            .filter(|window| match window.posture {
                Posture::Slide => false,
                Posture::Stand => window.closes > sight.start,
                Posture::Jump => is_worth_a_jump(window),
            })
            .filter_map(|window| Some((window, routes.to(window.spot, 30.0)?)))
            .filter(|(window, route)| route.ticks <= window.closes.since(sight.start) as f32)
            .min_by_key(|(window, _)| window.opens);
        let Some((window, route)) = next else {
            let way_home = routes.to(home, 0.0).map(|route| routes.plan(&route, home, None));
            return way_home.unwrap_or(Plan::walk_to(home.x));
        };
        let mut plan =
            routes.plan(&route, window.spot, Some(window.opens.since(sight.start) as f32));
        if window.posture == Posture::Jump && routes.is_a_walk(&route) {
            plan.jump = Some((window.opens.before(rise_ticks), window.opens));
            plan.aim = Some(Aim::around(window.spot.x, 30.0, window.opens, 4.0));
            self.leap = Some(plan);
        }
        plan
    }
}

impl Strategy for KeenCamper {
    fn plan(&mut self, sight: &Sight, _: &mut fastrand::Rng) -> Plan {
        self.leap.take_if(|_| !sight.me.is_airborne() || sight.me.y.velocity.0 <= 0);
        let plan = self.leap.unwrap_or_else(|| self.catch(sight));
        dodge(plan, sight, |_| true)
    }
}
