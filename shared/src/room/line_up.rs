//! Who stands where as a round opens, and with what.

use arrayvec::ArrayVec;

use crate::protocol::CupTable;
use crate::sim::{Kit, Length, MAX_PLAYERS, Player, Rules, World, lot};

/// Puts everyone on the ground afresh, evenly spread under the drops and in a drawn order. Teams
/// stand alternately. Only their helping hand is kept.
pub fn line_up(world: &mut World, rules: &Rules, table: Option<&CupTable>) {
    let seed = u64::from(world.round.draw_seed);
    let team_of = |player: &Player| table.and_then(|table| table.team_of(player.id));
    let mut order: ArrayVec<_, MAX_PLAYERS> = (world.players.iter())
        .map(|player| {
            let draw = |player: &Player| lot(!seed, player.id.0.into());
            let mates = world.players.iter().filter(|mate| team_of(mate) == team_of(player));
            let in_team = mates.filter(|mate| draw(mate) < draw(player)).count();
            (in_team, draw(player), player.id)
        })
        .collect();
    order.sort_unstable();

    let (left, right) = rules.drop_span(order.len());
    let pitch = Length((right - left).0 / order.len().max(1) as i32);
    for (spot, (.., id)) in (0..).zip(order) {
        let Some(player) = world.player_mut(id) else { continue };
        // What they threw may still be in the air, so their ids must go on from where they were.
        let Kit { help, serial, .. } = player.kit;
        let kit = Kit { help, serial, team: team_of(player), ..Kit::default() };
        *player = Player { kit, ..Player::new(id, left + pitch * spot + pitch.percent(50), rules) };
    }
}
