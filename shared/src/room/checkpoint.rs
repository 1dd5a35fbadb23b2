//! All of a room that another server needs to carry on with it.
//!
//! A checkpoint is the room's own parts in bincode. It lives for minutes, between nodes of one binary
//! version, so it has no format of its own. A restored room saves the very same bytes again. Only what
//! is in flight is lost: connections, inputs, and what its bots were about to do.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Court, Member, Room, ServerArenas};
use crate::protocol::{CupRow, MAX_PEOPLE, wire};
use crate::sim::{MAX_PLAYERS, Phase, Team};

/// Several times a room that remembers all that it can, in the longest names and outfits.
const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is damaged")]
pub struct BadCheckpoint;

/// The room, its members, and the table that it last published.
#[derive(Serialize)]
struct Saving<'a>(#[serde(with = "Room")] &'a Room, Vec<Member>, &'a [CupRow]);

#[derive(Deserialize)]
struct Saved(#[serde(with = "Room")] Room, Vec<Member>, Vec<CupRow>);

impl Room {
    /// Call between frames.
    pub fn checkpoint(&self) -> Vec<u8> {
        // Nobody is connected to a room that has just been restored.
        let mut members: Vec<_> = self.people.members.values().cloned().collect();
        members.iter_mut().for_each(|member| member.lose_connection(self.now()));
        let mut bytes = Vec::new();
        wire::append(&mut bytes, &Saving(self, members, &self.output.bulletins.table.content));
        bytes
    }

    /// The room goes on after standing still for `pause_ticks`, so that its players can come back.
    /// Until they do, their seats are held.
    pub fn restore(mut bytes: &[u8], pause_ticks: u16) -> Result<Self, BadCheckpoint> {
        let Saved(mut room, members, table) =
            wire::take::<_, MAX_BYTES>(&mut bytes).or(Err(BadCheckpoint))?;
        room.people.members = members.into_iter().map(|member| (member.id, member)).collect();
        if !bytes.is_empty() || !room.fits_together() {
            return Err(BadCheckpoint);
        }
        if !table.is_empty() {
            room.output.publish_table(&table);
        }
        room.output.bulletins.pause_ticks = pause_ticks;
        room.output.host = room.host.describe(&room.people, room.now());
        room.people.changed = true;
        room.record_frames(false);
        // Seats and absences follow the people only once the room runs, so that it saves the same again.
        room.people.changed = true;
        Ok(room.offering(ServerArenas::default()))
    }

    fn fits_together(&self) -> bool {
        let Some(first) = self.courts.first().map(Court::world) else { return false };
        let is_in_step = |court: &Court| {
            let (world, seated) = (court.world(), court.seats.iter().map(|seat| seat.player));
            let has_teams = court.rules().mode.format().has_teams;
            (world.tick, world.round.phase, world.round.ends)
                == (first.tick, first.round.phase, first.round.ends)
                && court.heat().is_some() == self.cup.is_some()
                && court.heat().is_none() == (world.round.phase == Phase::Lobby)
                && seated.eq(world.players.iter().map(|player| player.id))
                && world.players.iter().all(|player| player.team.is_some() == has_teams)
                && Team::BOTH.iter().all(|&team| {
                    world.players.iter().filter(|one| one.team == Some(team)).count()
                        <= MAX_PLAYERS / 2
                })
        };
        let (people, mut seated) = (&self.people, BTreeSet::new());
        let is_known = |seat: &super::court::Seat| {
            let person = people.persons.get(&seat.player).filter(|_| seated.insert(seat.player));
            person.is_some_and(|person| seat.member.is_none() || seat.member == person.member)
        };
        let has_its_people = |member: &Member| {
            let own = people.people_of(member).filter(|person| person.member == Some(member.id));
            own.map(|person| person.id).collect::<BTreeSet<_>>().len() == member.people.len()
        };
        self.courts.iter().all(is_in_step)
            && self.featured.index < self.courts.len()
            && self.seats().all(is_known)
            && people.persons.iter().all(|(id, person)| *id == person.id)
            && people
                .members
                .values()
                .all(|member| !member.is_connected() && has_its_people(member))
            && people.count() <= MAX_PEOPLE
    }
}
