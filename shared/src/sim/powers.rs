//! Power-ups, and the pull of a magnet or of the sky's favour. The net is in `catching`, and the umbrella in `hits`.

use serde::{Deserialize, Serialize};

use super::{Item, Length, Origin, Player, Rules, Speed, Tick, World};

/// A gift that is this near to being straight overhead stops there.
const OVERHEAD: Length = Length::units(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Power {
    Magnet,
    Net,
    Umbrella,
}

impl Power {
    pub const ALL: [Self; 3] = [Self::Magnet, Self::Net, Self::Umbrella];
}

impl Player {
    pub fn has(&self, power: Power, tick: Tick) -> bool {
        self.status.power.is_some_and(|(held, until)| held == power && tick < until)
    }
}

/// How far the player is to the right of an item that they pull, and how fast it comes.
fn pull_of(player: &Player, item: &Item, world: &World, rules: &Rules) -> Option<(Length, Speed)> {
    let (offset, powers) = (item.position() - player.position(), &rules.powers);
    let magnet = player.has(Power::Magnet, world.tick)
        && item.kind.is_present()
        && offset.x.abs() <= powers.magnet_reach.x
        && offset.y <= powers.magnet_reach.y;
    let favour = || {
        let is_wanted = item.kind.is_present() || item.kind == rules.spawning.staple;
        let is_fresh = item.origin == Origin::Sky && item.is_in_sight(rules);
        let (reach, speed) = player.favoured_pull().filter(|_| is_wanted && is_fresh)?;
        (offset.x.abs() <= reach && player.can_take(item, &world.mode)).then_some(speed)
    };
    let speed = magnet.then_some(powers.magnet_speed).or_else(favour)?;
    (offset.y >= Length::ZERO).then_some((-offset.x, speed))
}

/// A gift that two players pull goes to the nearer, and hangs between equals.
pub(super) fn pull_gifts(world: &mut World, rules: &Rules) {
    let tick = world.tick;
    let pulls = |player: &&Player| player.has(Power::Magnet, tick) || player.status.favour > 0;
    if !world.players.iter().any(|player| pulls(&player)) {
        return;
    }
    for index in 0..world.items.len() {
        let (pullers, gift) = (world.players.iter().filter(pulls), &world.items[index]);
        let pulls = pullers.filter_map(|player| pull_of(player, gift, world, rules));
        let Some(nearest) = pulls.clone().map(|(gap, _)| gap.abs()).min() else { continue };
        let strongest = pulls.filter(|(gap, _)| gap.abs() == nearest);
        let (left, right) =
            strongest.fold((Speed::ZERO, Speed::ZERO), |(left, right), (gap, speed)| {
                if gap < Length::ZERO { (left.max(speed), right) } else { (left, right.max(speed)) }
            });
        world.items[index].x.velocity =
            if nearest <= OVERHEAD { Speed::ZERO } else { right - left };
    }
}
