//! Keeps the room told of the name, the look and the help that each player at this machine wants.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, SeatRequest};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Help, PlayerId};

use crate::screens::visit::Profile;

/// A request can be lost with its connection, or undone when the room moves.
const REPEAT_AFTER: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct ProfileRequests {
    quiet_until: Duration,
    /// What the room was last told of each. It may grant something else, such as a numbered name.
    told: Vec<(PlayerId, SeatRequest)>,
    keyframes: u32,
}

fn request(profile: &Profile) -> (PlayerId, SeatRequest) {
    let (name, look) = (profile.name.clone(), profile.look.clone());
    (profile.player, SeatRequest { name, look, bot: false })
}

impl ProfileRequests {
    /// Brings `profiles` into line with this machine's seats, and returns what there is to send. The
    /// first player starts with the `remembered` help.
    pub fn follow(
        &mut self,
        profiles: &mut Vec<Profile>,
        remembered: Help,
        room: &Confirmed,
        now: Duration,
    ) -> Vec<ClientMessage> {
        // A release 1 server has no helping hand, and changes no seat.
        let own = if room.programme.is_some() { &room.welcome.you[..] } else { &[] };
        let granted = |player| room.world.player(player).map(|player| player.kit.help);
        profiles.retain(|profile| own.contains(&profile.player));
        if std::mem::replace(&mut self.keyframes, room.keyframes) != room.keyframes {
            let is_granted = |(player, told): &(_, SeatRequest)| {
                room.info
                    .seat(*player)
                    .is_some_and(|seat| seat.name == told.name && seat.look == told.look)
            };
            self.told.retain(is_granted);
        }
        for seat in own.iter().filter_map(|&player| room.info.seat(player)) {
            if let Some(profile) = profiles.iter_mut().find(|profile| profile.player == seat.player)
            {
                profile.colour = seat.colour;
                continue;
            }
            let at_least = if profiles.is_empty() { remembered } else { Help::None };
            let (player, name, look) = (seat.player, seat.name.clone(), seat.look.clone());
            let help = granted(player).unwrap_or_default().max(at_least);
            self.told.push(request(profiles.push_mut(Profile {
                player,
                name,
                look,
                help,
                colour: seat.colour,
            })));
        }

        let told = std::mem::replace(&mut self.told, profiles.iter().map(request).collect());
        let changed = self.told.iter().filter(|wanted| !told.contains(wanted)).cloned();
        let mut requests: Vec<_> =
            changed.map(|(player, seat)| ClientMessage::Restyle(player, seat)).collect();
        let is_quiet = now < self.quiet_until;
        for profile in profiles.iter().filter(|_| !is_quiet) {
            if granted(profile.player).is_some_and(|has| has != profile.help) {
                requests.push(ClientMessage::SetHelp(profile.player, profile.help));
                self.quiet_until = now + REPEAT_AFTER;
            }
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
        let (mut room, mut profiles) = (room_of(&["Ada", "Ben"]), Vec::new());
        let mut requests = ProfileRequests::default();
        let mut at = |milliseconds, room: &Confirmed| {
            requests.follow(&mut profiles, Help::NoHits, room, Duration::from_millis(milliseconds))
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

    #[test]
    fn a_new_name_is_sent_once_and_again_if_a_new_connection_lacks_it() {
        let (mut room, mut profiles) = (room_of(&["Ada", "Ben"]), Vec::new());
        let mut requests = ProfileRequests::default();
        let mut follow = |profiles: &mut _, room: &_| {
            requests.follow(profiles, Help::None, room, Duration::ZERO)
        };
        assert_eq!(follow(&mut profiles, &room), []);
        profiles[1].name = "Bea".to_owned();
        let (ben, seat) = request(&profiles[1]);
        let asked = [ClientMessage::Restyle(ben, seat)];
        assert_eq!(follow(&mut profiles, &room), asked);
        assert_eq!(follow(&mut profiles, &room), []);
        room.keyframes += 1;
        assert_eq!(follow(&mut profiles, &room), asked);
    }
}
