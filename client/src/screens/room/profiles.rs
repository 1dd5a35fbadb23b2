//! Keeps the room told of the name, the look and the help that each person at this machine wants,
//! whether they have a seat just now or not.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, SeatRequest};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Help, PlayerId};

use crate::screens::pages::{Company, Profile};
use crate::settings::Settings;

/// A request can be lost with its connection, or undone when the room moves.
const REPEAT_AFTER: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Profiles {
    /// In the order of this machine's people.
    pub wanted: Vec<Profile>,
    /// What the settings had on the last frame. The first person follows a change to it.
    remembered_help: Option<Help>,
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

fn name_of(player: PlayerId, room: &Confirmed) -> Option<&String> {
    room.welcome.people.iter().find(|(id, _)| *id == player).map(|(_, name)| name)
}

/// As the room has them. Only a seat shows a look, so without one the settings must stand in, and
/// those are only the first person's.
fn present_profile(player: PlayerId, room: &Confirmed, settings: &Settings) -> Option<Profile> {
    let is_first = room.welcome.people.first().is_some_and(|(id, _)| *id == player);
    let (look, colour) = match room.info.seat(player) {
        Some(seat) => (seat.look.clone(), seat.colour),
        None if is_first => (settings.look(), settings.look().colour().unwrap_or(0)),
        None => return None,
    };
    let granted = room.world.player(player).map(|player| player.help).unwrap_or_default();
    let help = if is_first { granted.max(settings.helping_hand) } else { granted };
    Some(Profile { player, name: name_of(player, room)?.clone(), look, help, colour })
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
            if let Some(name) = name_of(profile.player, room) {
                profile.name.clone_from(name);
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

    /// The first person's is remembered.
    pub fn set_help(&mut self, player: PlayerId, help: Help, settings: &mut Settings) {
        let Some(index) = self.wanted.iter().position(|own| own.player == player) else { return };
        self.wanted[index].help = help;
        if index == 0 {
            settings.helping_hand = help;
        }
    }

    fn follow_the_people(&mut self, room: &Confirmed, settings: &Settings) {
        let mut before = std::mem::take(&mut self.wanted);
        for &(player, _) in &room.welcome.people {
            let known = before.extract_if(.., |profile| profile.player == player).next();
            let Some(mut profile) = known.or_else(|| {
                let present = present_profile(player, room, settings)?;
                self.told.push(request(&present));
                Some(present)
            }) else {
                continue;
            };
            profile.colour = room.info.seat(player).map_or(profile.colour, |seat| seat.colour);
            self.wanted.push(profile);
        }
        let help = settings.helping_hand;
        if self.remembered_help.replace(help).is_some_and(|before| before != help)
            && let Some(first) = self.wanted.first_mut()
        {
            first.help = help;
        }
    }

    /// Keeps one profile for each of this machine's people, and returns what there is to send.
    pub fn follow(
        &mut self,
        room: &Confirmed,
        settings: &Settings,
        now: Duration,
    ) -> Vec<ClientMessage> {
        if std::mem::replace(&mut self.keyframes, room.keyframes) != room.keyframes {
            self.told.retain(|(player, told)| {
                name_of(*player, room) == Some(&told.name)
                    && room.info.seat(*player).is_none_or(|seat| seat.look == told.look)
            });
        }
        self.follow_the_people(room, settings);
        let profiles = &self.wanted;
        let granted = |player| room.world.player(player).map(|player| player.help);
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
        let mut settings = Settings::default();
        settings.helping_hand = Help::NoHits;
        let mut at = |milliseconds, room: &Confirmed| {
            profiles.follow(room, &settings, Duration::from_millis(milliseconds))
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
        let follow = |profiles: &mut Profiles, room: &_| {
            profiles.follow(room, &Settings::default(), Duration::ZERO)
        };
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
