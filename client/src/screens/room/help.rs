//! Keeps the room told of the helping hand that each player at this machine wants.

use std::time::Duration;

use giftfall_shared::protocol::ClientMessage;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::Help;

use crate::screens::context::Helped;

/// A request can be lost with its connection, or undone when the room moves.
const REPEAT_AFTER: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct HelpRequests {
    quiet_until: Duration,
}

impl HelpRequests {
    /// Brings `helped` into line with this machine's seats, and returns what there is to send. The
    /// first player starts with the `remembered` level.
    pub fn follow(
        &mut self,
        helped: &mut Vec<Helped>,
        remembered: Help,
        room: &Confirmed,
        now: Duration,
    ) -> Vec<ClientMessage> {
        // A release 1 server has no helping hand.
        let own = if room.programme.is_some() { &room.welcome.you[..] } else { &[] };
        let granted = |player| room.world.player(player).map(|player| player.kit.help);
        helped.retain(|helped| own.contains(&helped.player));
        for seat in own.iter().filter_map(|&player| room.info.seat(player)) {
            if helped.iter().all(|helped| helped.player != seat.player) {
                let at_least = if helped.is_empty() { remembered } else { Help::None };
                let help = granted(seat.player).unwrap_or_default().max(at_least);
                helped.push(Helped { player: seat.player, name: seat.name.clone(), help });
            }
        }
        let is_due = |helped: &&Helped| {
            now >= self.quiet_until && granted(helped.player).is_some_and(|has| has != helped.help)
        };
        let request = |helped: &Helped| ClientMessage::SetHelp(helped.player, helped.help);
        let requests: Vec<_> = helped.iter().filter(is_due).map(request).collect();
        if !requests.is_empty() {
            self.quiet_until = now + REPEAT_AFTER;
        }
        requests
    }
}

#[cfg(test)]
mod tests {
    use super::super::solo::tests::room_of;
    use super::*;

    #[test]
    fn the_remembered_level_is_asked_for_until_it_is_granted_but_never_of_release_1() {
        let (mut room, mut helped) = (room_of(&["Ada", "Ben"]), Vec::new());
        let mut requests = HelpRequests::default();
        let mut at = |milliseconds, room: &Confirmed| {
            requests.follow(&mut helped, Help::NoHits, room, Duration::from_millis(milliseconds))
        };
        let ada = room.welcome.you[0];
        let asked = [ClientMessage::SetHelp(ada, Help::NoHits)];
        assert_eq!(at(0, &room), asked);
        assert_eq!(at(100, &room), []);
        assert_eq!(at(500, &room), asked);
        assert_eq!(at(1000, &Confirmed { programme: None, ..room.clone() }), []);
        room.world.player_mut(ada).unwrap().kit.help = Help::NoHits;
        assert_eq!(at(2000, &room), []);
    }
}
