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
        entrant.standing_at(left + pitch * spot + pitch.percent(50), rules)
    };
    entrants.iter().map(place).collect()
}

/// For someone who comes during the countdown: as far from the others as the drops reach.
pub(super) fn squeeze_in(entrant: &Entrant, others: &[Player], rules: &Rules) -> Player {
    const SPOTS: i32 = 4 * MAX_PLAYERS as i32;
    let (left, right) = rules.drop_span(others.len() + 1);
    let spots = (1..SPOTS).map(|spot| left + Length((right - left).0 / SPOTS * spot));
    let elbow_room = |x: &Length| others.iter().map(|other| (other.x.position - *x).abs()).min();
    entrant.standing_at(spots.max_by_key(elbow_room).unwrap_or(left), rules)
}

impl Entrant {
    pub(super) fn standing_at(&self, x: Length, rules: &Rules) -> Player {
        let mut player =
            Player { team: self.team, help: self.help, ..Player::new(self.player, x, rules) };
        player.status.score = self.head_start;
        player
    }
}
