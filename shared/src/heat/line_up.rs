//! Who stands where as a round opens.

use arrayvec::ArrayVec;

use super::Entrant;
use crate::sim::{Length, MAX_PLAYERS, Player, Rules, lot};

/// Spreads the entrants evenly under the drops, in a drawn order and with the teams alternating.
/// The players come back in the order given.
pub fn line_up(entrants: &[Entrant], rules: &Rules, seed: u32) -> ArrayVec<Player, MAX_PLAYERS> {
    let draw = |entrant: &Entrant| lot(!u64::from(seed), entrant.player.0.into());
    let turn = |entrant: &Entrant| {
        let mates = entrants.iter().filter(|mate| mate.team == entrant.team);
        (mates.filter(|mate| draw(mate) < draw(entrant)).count(), draw(entrant))
    };
    let (left, right) = rules.drop_span(entrants.len());
    let pitch = Length((right - left).0 / entrants.len().max(1) as i32);
    let place = |entrant: &Entrant| {
        let own_turn = turn(entrant);
        let spot = entrants.iter().filter(|other| turn(other) < own_turn).count() as i32;
        let player = Player::new(entrant.player, left + pitch * spot + pitch.percent(50), rules);
        Player { team: entrant.team, help: entrant.help, ..player }
    };
    entrants.iter().map(place).collect()
}
