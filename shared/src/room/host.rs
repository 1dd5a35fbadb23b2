//! Who is a room's host. It is a seated person whenever there is one, unless it has stood aside.

use serde::{Deserialize, Serialize};

use super::member::Member;
use super::roster::Roster;
use crate::protocol::MemberId;
use crate::sim::{Phase, TICKS_PER_SECOND, Tick, World};

/// Over a shorter drop than this, nobody stands in for the host.
const GRACE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// How long everyone else waits for a host who does nothing.
const PATIENCE_TICKS: u32 = 45 * TICKS_PER_SECOND;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Host {
    /// Whose role it is, even while their seat is only held.
    pub owner: Option<MemberId>,
    /// Since when everyone else has been ready.
    pub awaited_since: Option<Tick>,
}

/// Those who may be host, in order of arrival.
fn candidates(roster: &Roster) -> impl Iterator<Item = &Member> {
    let anyone_may = roster.seats.iter().all(|seat| seat.persona.bot);
    roster.members.iter().filter(move |member| {
        anyone_may || member.is_big_screen || roster.is_seated_person(member.id)
    })
}

impl Host {
    /// The owner or, while they are away, someone who is there.
    pub fn acting(&self, roster: &Roster, now: Tick) -> Option<MemberId> {
        let is_there = |member: &&Member| member.absent_ticks(now) <= GRACE_TICKS;
        let owner = roster.member(self.owner?).filter(is_there);
        owner.or_else(|| candidates(roster).find(is_there)).map(|member| member.id).or(self.owner)
    }

    /// Call whenever the members or the seats may have changed.
    pub fn settle(&mut self, roster: &Roster) {
        if candidates(roster).all(|member| Some(member.id) != self.owner) {
            let heir = candidates(roster).min_by_key(|member| !member.is_connected());
            *self = Self { owner: heir.map(|member| member.id), awaited_since: None };
        }
    }

    /// Passes the role on from a host who keeps a ready lobby waiting. Call it once a frame.
    pub fn replace_if_idle(&mut self, roster: &Roster, world: &World) {
        let Some((host, heir)) = self.awaited(roster, world) else {
            self.awaited_since = None;
            return;
        };
        let since = roster.last_active(host).max(*self.awaited_since.get_or_insert(world.tick));
        if world.tick.since(since) >= PATIENCE_TICKS {
            *self = Self { owner: Some(heir), awaited_since: None };
        }
    }

    /// The host and a person to follow them, if everyone else in the lobby is ready.
    fn awaited<'a>(&self, roster: &'a Roster, world: &World) -> Option<(&'a Member, MemberId)> {
        if world.round.phase != Phase::Lobby {
            return None;
        }
        let host = roster.member(self.acting(roster, world.tick)?)?;
        let mut others = roster.participants().filter(|member| member.id != host.id);
        let heir = others.clone().find(|member| roster.is_seated_person(member.id))?;
        others.all(|member| member.ready).then_some((host, heir.id))
    }
}
