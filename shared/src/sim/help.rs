//! The helping hand, which any player may ask for.
//!
//! Two levels are steady. The third adapts: a player's *favour* grows while they are behind the middle
//! of the field, and fades as they catch up. With favour, some drops fall near them and gifts drift
//! their way. It is worked out from the scores alone, so every client predicts it.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Length, MAX_PLAYERS, Player, Rules, Speed, World};

/// Favour moves by one step this often.
const TICKS_PER_STEP: u32 = 30;
/// From this much favour on, nothing hits.
const SHIELDING_FAVOUR: u8 = 8;
/// Favour begins this far behind, with one gift more for every two players, and this share of the
/// middle's progress. Equals drift about as far apart by luck.
const BEHIND_GIFTS: i32 = 7;
const BEHIND_PERCENT: i32 = 8;
/// Once begun, it is a step for each gift behind, and lasts until they are this far ahead.
const AHEAD_GIFTS: i32 = 5;
/// What each step of favour adds.
const REACH_PER_STEP: Length = Length::units(55);
const DRIFT_PER_STEP: Speed = Speed(38);
const DROP_PERCENT_PER_STEP: u32 = 7;

/// The rules say how much each gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    #[default]
    None,
    WiderRing,
    /// With the wider ring.
    NoHits,
    /// Both of those and the sky's favour, but only for as long as they are needed.
    Adaptive,
}

impl Help {
    /// By level.
    pub const ALL: [Self; 4] = [Self::None, Self::WiderRing, Self::NoHits, Self::Adaptive];
    pub const MOST_FAVOUR: u8 = 10;
}

impl Player {
    pub fn has_a_wider_ring(&self) -> bool {
        matches!(self.help, Help::WiderRing | Help::NoHits) || self.status.favour > 0
    }

    pub fn is_shielded(&self) -> bool {
        self.help == Help::NoHits || self.status.favour >= SHIELDING_FAVOUR
    }

    /// From how far to the side gifts drift to them, and how fast.
    pub fn favoured_pull(&self) -> Option<(Length, Speed)> {
        let favour = i32::from(self.status.favour);
        (favour > 0).then(|| (REACH_PER_STEP * favour, DRIFT_PER_STEP * favour))
    }

    /// Their share of the drops that are placed for them.
    pub fn favoured_percent(&self) -> u32 {
        DROP_PERCENT_PER_STEP * u32::from(self.status.favour)
    }
}

pub(super) fn adapt(world: &mut World, rules: &Rules) {
    if !rules.help.adapts || !world.tick.since(world.round.began).is_multiple_of(TICKS_PER_STEP) {
        return;
    }
    let needs: ArrayVec<_, MAX_PLAYERS> =
        world.players.iter().map(|player| need_of(player, world, rules)).collect();
    for (player, need) in world.players.iter_mut().zip(needs) {
        let favour = player.status.favour;
        player.status.favour = need.clamp(favour.saturating_sub(1), favour.saturating_add(1));
    }
}

fn need_of(player: &Player, world: &World, rules: &Rules) -> u8 {
    if player.help != Help::Adaptive || player.is_out() {
        return 0;
    }
    let others = world.players.iter().filter(|other| other.id != player.id && !other.is_out());
    let gifts =
        |player| i32::from(world.mode.progress(player) / rules.mode.format().points_per_gift);
    let mut field: ArrayVec<_, MAX_PLAYERS> = others.map(gifts).collect();
    tiny_sort::unstable::sort(&mut field);
    let Some(&middle) = field.get(field.len() / 2) else { return 0 };
    let behind = middle - gifts(player);
    let by_luck = BEHIND_GIFTS + world.players.len() as i32 / 2 + middle * BEHIND_PERCENT / 100;
    if player.status.favour == 0 && behind <= by_luck {
        return 0;
    }
    (behind + AHEAD_GIFTS).clamp(0, Help::MOST_FAVOUR.into()) as u8
}
