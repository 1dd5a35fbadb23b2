//! Power-ups, and what the magnet does. The net is in `catching`, and the umbrella in `hits`.

use serde::{Deserialize, Serialize};

use super::{Length, Player, Rules, Speed, Tick, World};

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

/// A gift within reach of two magnets goes to the nearer, and hangs between equals.
pub(super) fn pull_gifts(world: &mut World, rules: &Rules) {
    let (tick, powers) = (world.tick, &rules.powers);
    let magnets = || world.players.iter().filter(|player| player.has(Power::Magnet, tick));
    if magnets().next().is_none() {
        return;
    }
    for gift in world.items.iter_mut().filter(|item| item.kind.is_present()) {
        let gaps = magnets().filter_map(|player| {
            let (offset, reach) = (gift.position() - player.position(), powers.magnet_reach);
            let is_near = offset.x.abs() <= reach.x && (Length::ZERO..=reach.y).contains(&offset.y);
            is_near.then_some(-offset.x)
        });
        let Some(nearest) = gaps.clone().map(Length::abs).min() else { continue };
        let way: i32 = gaps.filter(|gap| gap.abs() == nearest).map(Length::signum).sum();
        gift.x.velocity =
            if nearest <= OVERHEAD { Speed::ZERO } else { powers.magnet_speed * way.signum() };
    }
}
