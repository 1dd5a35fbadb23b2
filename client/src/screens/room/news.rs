//! Tells the player of what the room has done to them: a role, or a name that they didn't ask for.

use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::PlayerId;

use crate::words::tr;

/// How things stood on the last frame.
#[derive(Default)]
pub struct News {
    was_host: Option<bool>,
    names: Vec<(PlayerId, String)>,
}

impl News {
    /// `is_wanted` says whether a player has asked for a name.
    pub fn follow(
        &mut self,
        room: &Confirmed,
        is_wanted: impl Fn(PlayerId, &str) -> bool,
    ) -> Option<String> {
        // A new room's first frame may come ahead of who its host is.
        let is_host = room.party.host.as_ref().map(|_| room.is_full_host());
        let role = match (std::mem::replace(&mut self.was_host, is_host), is_host) {
            (Some(false), Some(true)) => Some(tr!("news-you-are-host")),
            (Some(true), Some(false)) => Some(tr!("news-you-are-no-longer-host")),
            _ => None,
        };
        if self.names[..] == room.welcome.people[..] {
            return role;
        }
        let before = std::mem::replace(&mut self.names, room.welcome.people.to_vec());
        let is_imposed = |(player, name): &&(PlayerId, String)| {
            before.iter().any(|(same, old)| same == player && old != name)
                && !is_wanted(*player, name)
        };
        role.or(self.names.iter().find(is_imposed).map(|(_, name)| tr!("news-renamed", name)))
    }
}
