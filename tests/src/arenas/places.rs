//! Where players and items may be.

use std::collections::HashSet;

use giftfall_shared::sim::{
    Direction, Length, Movement, Player, Point, Rules, Slide, Speed, TICKS_PER_SECOND, Tick, World,
    move_player,
};

/// Panics if anything has left the arena or gone through a floor, in the tick from `before` to `world`.
pub fn check_places(before: &World, world: &World, rules: &Rules) {
    let (arena, radius) = (&rules.arena, rules.items.radius);
    for (was, player) in before.players.iter().zip(&world.players) {
        let feet = player.position();
        assert!((Length::ZERO..=arena.width).contains(&feet.x), "{player:?}");
        assert!((Length::ZERO..arena.sky).contains(&feet.y), "{player:?}");
        if player.is_out() {
            continue;
        }
        for platform in arena.standing(world.tick) {
            let (then, now) = (platform.at(before.tick), platform.at(world.tick));
            let has_sunk = was.y.position >= then.y && feet.y < now.y && now.covers(feet.x);
            let was_passed = platform.lift.is_some() && !was.is_airborne();
            assert!(!has_sunk || was_passed, "{player:?} fell through {platform:?}");
        }
        let footing = arena.footing(feet, world.tick);
        assert!(player.is_airborne() || footing.y == feet.y, "{player:?} stands on nothing");
        if let Slide::Gliding { since, .. } = player.slide {
            assert!(world.tick.since(since) < 4 * TICKS_PER_SECOND, "{player:?} is stuck");
        }
    }
    for item in &world.items {
        assert!((radius..=arena.width - radius).contains(&item.x.position), "{item:?}");
        let from = before.item(item.id).unwrap_or(item).y.position - radius;
        let floor = arena.floor_under(Point { x: item.x.position, y: from }, world.tick);
        let may_pass =
            rules.hits.pass_platforms && before.item(item.id).unwrap_or(item).is_harmful();
        let floor = if may_pass { arena.ground() } else { floor };
        assert!(item.y.position - radius >= floor.y, "{item:?} fell through {floor:?}");
    }
}

/// Whether some way of holding the stick brings a player to the ground.
///
/// It sets out at random from a random place that it has come to, and so finds its way through a maze.
pub fn can_get_down(player: &Player, now: Tick, rules: &Rules) -> bool {
    const TRIES: u32 = 100_000;
    const CELL: Length = Length::units(40);
    let (mut places, mut cells) = (vec![(*player, now)], HashSet::new());
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..TRIES {
        let (mut player, tick) = places[random.usize(..places.len())];
        // As if it had set out later, since a chimney may be in the way at one moment and not the next.
        let is_by_a_lift = rules.arena.footing(player.position(), tick).lift.is_some();
        let mut tick =
            tick.after(if is_by_a_lift { 0 } else { random.u32(..10 * TICKS_PER_SECOND) });
        let direction = Direction::from_sign(random.i32(-1..=1));
        let input = Movement { direction, run: random.bool() }.into();
        for _ in 0..random.u32(3..150) {
            tick = tick.next();
            move_player(&mut player, input, tick, rules);
            if player.y.position == Length::ZERO {
                return true;
            }
            // Two floors may be a hair apart.
            let height = if player.y.velocity == Speed::ZERO { 1 } else { CELL.0 };
            if cells.insert((player.x.position.0 / CELL.0, player.y.position.0 / height)) {
                places.push((player, tick));
            }
        }
    }
    false
}
