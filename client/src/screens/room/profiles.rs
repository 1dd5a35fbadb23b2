//! Keeps the room told of the name, the look and the help that each player at this machine wants.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, SeatRequest};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Help, PlayerId};

use crate::screens::pages::{Company, Profile};

/// A request can be lost with its connection, or undone when the room moves.
const REPEAT_AFTER: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Profiles {
    /// In the order of this machine's seats.
    wanted: Vec<Profile>,
    /// Help is not asked for again before this.
    quiet_until: Duration,
    /// What the room was last told of each. It may grant something else, such as a numbered name.
    told: Vec<(PlayerId, SeatRequest)>,
    /// The room's count of keyframes. A new one may mean a new connection, which has been told nothing.
    keyframes: u32,
}

fn request(profile: &Profile) -> (PlayerId, SeatRequest) {
    let (name, look) = (profile.name.clone(), profile.look.clone());
    (profile.player, SeatRequest { name, look, bot: false })
}

impl Profiles {
    pub fn company(&self, room: &Confirmed, is_paused: bool) -> Company {
        let people = room.info.seats.iter().filter(|seat| seat.member.is_some());
        let taken_colours = people.map(|seat| seat.colour).collect();
        Company { profiles: self.wanted.clone(), taken_colours, is_paused }
    }

    pub fn wants_the_name(&self, player: PlayerId, name: &str) -> bool {
        self.wanted.iter().any(|profile| profile.player == player && profile.name == name)
    }

    /// For when the room has refused a name. Asking for it again would cost each change of look too.
    pub fn accept_the_names_of(&mut self, room: &Confirmed) {
        for profile in &mut self.wanted {
            if let Some(seat) = room.info.seat(profile.player) {
                profile.name.clone_from(&seat.name);
            }
        }
    }

    pub fn change(&mut self, wanted: Profile) {
        if let Some(profile) =
            self.wanted.iter_mut().find(|profile| profile.player == wanted.player)
        {
            *profile = wanted;
        }
    }

    /// Keeps one profile for each of this machine's seats, and returns what there is to send. The first
    /// player starts with the `remembered` help.
    pub fn follow(
        &mut self,
        room: &Confirmed,
        remembered: Help,
        now: Duration,
    ) -> Vec<ClientMessage> {
        let (own, profiles) = (&room.welcome.you, &mut self.wanted);
        let granted = |player| room.world.player(player).map(|player| player.help);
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
    fn the_remembered_level_is_asked_for_until_it_is_granted() {
        let (mut room, mut profiles) = (room_of(&["Ada", "Ben"]), Profiles::default());
        let mut at = |milliseconds, room: &Confirmed| {
            profiles.follow(room, Help::NoHits, Duration::from_millis(milliseconds))
        };
        let ada = room.welcome.you[0];
        let asked = [ClientMessage::SetHelp(ada, Help::NoHits)];
        assert_eq!(at(0, &room), asked);
        assert_eq!(at(100, &room), []);
        assert_eq!(at(500, &room), asked);
        room.world.player_mut(ada).unwrap().help = Help::NoHits;
        assert_eq!(at(2000, &room), []);
    }

    #[test]
    fn a_new_name_is_sent_once_and_again_if_a_new_connection_lacks_it() {
        let (mut room, mut profiles) = (room_of(&["Ada", "Ben"]), Profiles::default());
        let follow =
            |profiles: &mut Profiles, room: &_| profiles.follow(room, Help::None, Duration::ZERO);
        assert_eq!(follow(&mut profiles, &room), []);
        let bea = Profile { name: "Bea".to_owned(), ..profiles.wanted[1].clone() };
        let (ben, seat) = request(&bea);
        profiles.change(bea);
        let asked = [ClientMessage::Restyle(ben, seat)];
        assert_eq!(follow(&mut profiles, &room), asked);
        assert_eq!(follow(&mut profiles, &room), []);
        room.keyframes += 1;
        assert_eq!(follow(&mut profiles, &room), asked);
    }
}
