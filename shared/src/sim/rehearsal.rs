//! Made-up play that pins the simulation. The desktop and the browser must both arrive at the
//! checksums in `tests/fixtures/simulation.txt`.
//!
//! The players and the drops here come from [`lot`] alone. No bot, spawner or room takes part, so
//! those are free to change.

use super::{
    Checksum, Difficulty, Direction, Event, Handling, Help, Input, Item, ItemId, ItemKind, Length,
    Movement, ORNAMENTS, Origin, OrnamentId, Phase, Player, PlayerId, Point, Round, Rules, Setup,
    Speed, TICKS_PER_SECOND, Team, Tick, Tree, Velocity, World, lot, step,
};

const TICKS: u32 = 30 * TICKS_PER_SECOND;
const TICKS_BETWEEN_DROPS: u32 = 14;

/// A number below `bound`, which depends only on the other two.
fn draw(seed: u64, salt: u32, bound: u32) -> i32 {
    ((lot(seed, salt.into()) >> 32) as u32 % bound) as i32
}

/// Runs at some item, and presses the other buttons at random.
pub fn made_up_input(world: &World, player: &Player, seed: u64) -> Input {
    let seed = lot(seed, player.id.0.into());
    let (now, second) = (lot(seed, world.tick.0.into()), world.tick.0 / TICKS_PER_SECOND);
    let item = world.items.get(draw(seed, second, 6) as usize);
    let goal = item.map_or(Length::units(draw(!seed, second, 2200)), |item| item.x.position);
    let direction = Direction::from_sign((goal - player.x.position).0 / Length::units(20).0);
    let throw = Velocity { x: Speed(draw(now, 0, 2400) - 1200), y: Speed(draw(now, 1, 600)) };
    Input {
        movement: Movement { direction, run: draw(seed, !second, 2) == 0 },
        jump: draw(now, 2, 70) == 0,
        slide: draw(now, 3, 110) == 0 && direction != Direction::Still,
        throw: (draw(now, 4, 40) == 0).then_some(throw),
    }
}

/// Half a minute of six players under a sky that drops every kind of item.
pub fn rehearse_round(rules: &Rules, seed: u64, events: &mut Vec<Event>) -> Checksum {
    let round =
        Round { phase: Phase::Playing, began: Tick(0), ends: Some(Tick(TICKS)), draw_seed: 7 };
    let format = rules.mode.format();
    // With no seconds to it, a mode's allowances are nothing. The round is played out all the same.
    let mode =
        (format.begin)(&Setup { rules, players: 6, seconds: 0, difficulty: Difficulty::Normal });
    let mut world = World { round, mode, ..World::default() };
    for (seat, help) in (1..=6).zip([0, 0, 0, 3, 1, 2]) {
        let mut player = Player::new(PlayerId(seat), Length::units(220 * i32::from(seat)), rules);
        player.help = Help::ALL[help];
        player.team = format.has_teams.then(|| Team::BOTH[usize::from(seat % 2)]);
        world.players.push(player);
    }
    // Only what the rules have falls, since no mode need cope with another's items.
    let kinds = match rules.spawning.staple {
        _ if rules.throwing.missile == ItemKind::Parcel => &[ItemKind::Parcel; 3][..],
        ItemKind::Ornament => &[ItemKind::Ornament; 14],
        _ if rules.items.coal_is_steady => &[ItemKind::Coal; 12],
        _ if rules.powers.percent > 0 => &ItemKind::ALL[..8],
        _ => &ItemKind::ALL[..4],
    };

    let mut sum = Checksum::default();
    while world.tick.0 < TICKS {
        let (before, first_event) = (world.clone(), events.len());
        step(&mut world, rules, |player| made_up_input(&before, player, seed), events);
        if world.tick.0.is_multiple_of(TICKS_BETWEEN_DROPS) && world.has_room_for_a_drop() {
            world.items.push(made_up_drop(world.tick.0, kinds, rules, seed));
        }
        sum.add_world(&world);
        events[first_event..].iter().for_each(|event| sum.add_event(event));
    }
    sum
}

fn made_up_drop(number: u32, kinds: &[ItemKind], rules: &Rules, seed: u64) -> Item {
    let seed = lot(!seed, number.into());
    let kind = kinds.get(draw(seed, 0, 14) as usize).copied().unwrap_or(ItemKind::Gift);
    let at = Point { x: Length(draw(seed, 1, rules.arena.width.0 as u32)), y: rules.arena.sky };
    let velocity = Velocity { x: Speed::ZERO, y: Speed(-draw(seed, 3, 200) - 200) };
    let item = Item::new(ItemId::of_drop(number), kind, Origin::Sky, at, velocity, rules);
    if kind == ItemKind::Gift && draw(seed, 2, 4) == 0 { item.with_parachute(rules) } else { item }
}

/// Half a minute of one player who hangs and hurls the lobby's ornaments.
pub fn rehearse_lobby(seed: u64) -> (Checksum, Tree) {
    let (rules, mut world, player) = (Rules::default(), World::default(), PlayerId(1));
    world.players.push(Player::new(player, world.roomiest_spot(), &rules));
    let (mut tree, mut sum) = (Tree::new(&rules), Checksum::default());
    while world.tick.0 < TICKS {
        let (before, now) = (world.clone(), lot(seed, world.tick.0.into()));
        step(&mut world, &rules, |player| made_up_input(&before, player, seed), &mut Vec::new());
        let ornament = OrnamentId(draw(now, 0, ORNAMENTS as u32) as u8);
        let [x, y] = [650 + draw(now, 1, 300), 60 + draw(now, 2, 340)].map(Length::units);
        let handling = match draw(now, 3, 40) {
            0 => Some(Handling::Grab(ornament)),
            1 => Some(Handling::PickUp(ornament)),
            2..6 => Some(Handling::Drag(Point { x, y })),
            6 => Some(Handling::Release(Velocity::default())),
            7 => Some(Handling::Release(Velocity {
                x: Speed(draw(now, 4, 1800) - 900),
                y: Speed(700),
            })),
            _ => None,
        };
        if let Some(handling) = handling {
            tree.handle(player, handling, &world);
        }
        tree.tick(&world, &rules);
        sum.add_world(&world);
        sum.add_tree(&tree);
    }
    (sum, tree)
}
