//! The world and its events, as formats 1 and 2 have them.

use super::tag;
use crate::protocol::Change;
use crate::sim::{
    Axis, Difficulty, Event, Happening, ItemId, ItemKind, ModeState, Player, PlayerId,
    PlayerStatus, Power, Rules, Setup, Tick, World,
};
use crate::stored::codec::read;

/// By their number in format 2's amendments and events.
const KINDS: [ItemKind; 8] = [
    ItemKind::Gift,
    ItemKind::Bundle,
    ItemKind::Coal,
    ItemKind::Ornament,
    ItemKind::Golden,
    ItemKind::Power(Power::Magnet),
    ItemKind::Power(Power::Net),
    ItemKind::Power(Power::Umbrella),
];

fn read_kind(bytes: &mut &[u8]) -> Option<ItemKind> {
    KINDS.get(usize::from(read::<u8>(bytes)?)).copied()
}

pub fn read_keyframe(bytes: &mut &[u8], rules: &Rules) -> Option<World> {
    // With no seconds to it, a mode's every count is zero until it is amended.
    let setup = Setup { rules, players: 0, seconds: 0, difficulty: Difficulty::Normal };
    let mode = (rules.mode.format().begin)(&setup);
    let mut world = World { tick: read(bytes)?, round: read(bytes)?, mode, ..World::default() };
    for _ in 0..read::<u32>(bytes)? {
        world.players.try_push(read_player(bytes, rules)?).ok()?;
    }
    world.items = read(bytes)?;
    Some(world)
}

fn read_player(bytes: &mut &[u8], rules: &Rules) -> Option<Player> {
    let (id, x): (PlayerId, Axis) = read(bytes)?;
    let mut player =
        Player { x, y: read(bytes)?, stamina: read(bytes)?, ..Player::new(id, x.position, rules) };
    read_movement(&mut player, bytes)?;
    read_status(&mut player.status, bytes)?;
    Some(player)
}

/// These formats don't say which way a player faces, so it is the way that they last went.
fn read_movement(player: &mut Player, bytes: &mut &[u8]) -> Option<()> {
    player.movement = read(bytes)?;
    player.face(player.movement.direction);
    Some(())
}

fn read_status(status: &mut PlayerStatus, bytes: &mut &[u8]) -> Option<()> {
    (status.score, status.exhausted) = read(bytes)?;
    (status.staggered_until, status.immune_until) = read(bytes)?;
    (status.held, status.wind_up) = read(bytes)?;
    Some(())
}

pub fn apply_delta(world: &mut World, bytes: &mut &[u8], rules: &Rules) -> Option<()> {
    const PLAYER_ADDED: u8 = 1;
    const MOVEMENT: u8 = 6;
    const STATUS: u8 = 7;
    world.coast(read(bytes)?);
    for _ in 0..read::<u32>(bytes)? {
        match bytes.split_first()? {
            (&PLAYER_ADDED, rest) => {
                *bytes = rest;
                world.players.try_push(read_player(bytes, rules)?).ok()?;
            }
            (&MOVEMENT, rest) => {
                *bytes = rest;
                read_movement(world.player_mut(read(bytes)?)?, bytes)?;
            }
            (&STATUS, rest) => {
                *bytes = rest;
                read_status(&mut world.player_mut(read(bytes)?)?.status, bytes)?;
            }
            _ => read::<Change>(bytes)?.apply(world)?,
        }
    }
    Some(())
}

pub fn amend(world: &mut World, tag: u8, bytes: &mut &[u8]) -> Option<()> {
    match tag {
        tag::SLIDE => {
            let player = world.player_mut(read(bytes)?)?;
            player.slide = read(bytes)?;
        }
        tag::KIND => {
            let item = world.item_mut(read(bytes)?)?;
            item.kind = read_kind(bytes)?;
        }
        tag::KIT => amend_kit(world, bytes)?,
        _ => {
            let ((suns, moons), breaks): ((u16, u16), (u16, u16)) = read(bytes)?;
            match &mut world.mode {
                ModeState::Teams(teams) => teams.scores = [suns, moons],
                ModeState::Together(state) => (state.broken, state.breaks_allowed) = breaks,
                _ => {}
            }
        }
    }
    Some(())
}

fn amend_kit(world: &mut World, bytes: &mut &[u8]) -> Option<()> {
    let id = read(bytes)?;
    let Player { help, team, status, .. } = world.player_mut(id)?;
    (*help, *team) = read(bytes)?;
    status.power = None;
    if read(bytes)? {
        let ItemKind::Power(power) = read_kind(bytes)? else { return None };
        status.power = Some((power, read::<Tick>(bytes)?));
    }
    let sack = read(bytes)?;
    (status.slow_from, (status.rearm_at, status.ids_given)) = read(bytes)?;
    if let ModeState::Delivery(delivery) = &mut world.mode {
        delivery.sacks.set(id, sack);
    }
    Some(())
}

/// Format 2's own events, which all have one layout.
pub fn read_events(bytes: &mut &[u8]) -> Option<Vec<Event>> {
    (0..read::<u32>(bytes)?).map(|_| read_event(bytes)).collect()
}

fn read_event(bytes: &mut &[u8]) -> Option<Event> {
    let (tick, item, kind, at) = (read(bytes)?, read(bytes)?, read_kind(bytes)?, read(bytes)?);
    let (what, player): (u8, PlayerId) = read(bytes)?;
    let (other, number): (Option<PlayerId>, u32) = read(bytes)?;
    let what = match what {
        0 => Happening::Caught { by: player, rival: other },
        1 => Happening::Hit { player, thrower: other, spilled: number as u8 },
        2 => Happening::Broke,
        3 => Happening::Vanished,
        4 => Happening::Bounced { landing: number as u8 },
        5 => Happening::Thrown { by: player },
        6 => Happening::Deflected { ornament: ItemId(number) },
        7 => Happening::Turned { by: player },
        8 => Happening::Bowled { player, by: other?, spilled: number as u8 },
        9 => Happening::Delivered { by: player, gifts: number as u16 },
        _ => return None,
    };
    Some(Event { tick, item, kind, at, what })
}
