//! All of a room that another server needs to carry on with it.
//!
//! A checkpoint is the room's own parts in bincode. It lives for minutes, between nodes of one binary
//! version, so it has no format of its own. A restored room saves the very same bytes again. Only what
//! is in flight is lost: connections, inputs, and what its bots were about to do.

use super::member::{HOLD_TICKS, Member};
use super::output::Output;
use super::{Bans, Bots, Game, Host, Room, Roster};
use crate::protocol::{RoomCode, wire};
use crate::sim::{MAX_PLAYERS, Phase};

/// Many times a room whose every spectator has a sofa of four in the longest outfits.
const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is damaged")]
pub struct BadCheckpoint;

type Parts = (RoomCode, bool, Game, Roster, Vec<Member>, Host, Bots, Bans);

impl Room {
    /// Call between frames.
    pub fn checkpoint(&self) -> Vec<u8> {
        // Nobody is connected to a room that has just been restored.
        let held = |member: &Member| Member {
            held_until: member.held_until.or(Some(self.now().after(HOLD_TICKS))),
            ..member.clone()
        };
        let members: Vec<_> = self.roster.members.iter().map(held).collect();
        let Self { code, is_public, game, roster, host, bots, bans, .. } = self;
        let mut bytes = Vec::new();
        wire::append(&mut bytes, &(code, is_public, game, roster, members, host, bots, bans));
        bytes
    }

    /// The room goes on after standing still for `pause_ticks`, so that its players can come back.
    /// Until they do, their seats are held.
    pub fn restore(mut bytes: &[u8], pause_ticks: u16) -> Result<Self, BadCheckpoint> {
        let parts: Parts = wire::take::<_, MAX_BYTES>(&mut bytes).or(Err(BadCheckpoint))?;
        let (code, is_public, game, mut roster, members, host, bots, bans) = parts;
        roster.members = members;
        let (output, is_mid_frame) = (Output::new(), false);
        let mut room = Self {
            code,
            is_public,
            game,
            roster,
            host,
            bots,
            bans,
            output,
            pause_ticks,
            is_mid_frame,
        };
        if !bytes.is_empty() || !room.fits_together() {
            return Err(BadCheckpoint);
        }
        room.roster.changed = true;
        room.bots.take_seats(&room.roster);
        room.output.frame.info = room.describe();
        room.output.frame.game = room.game.info();
        Ok(room)
    }

    fn fits_together(&self) -> bool {
        let (Roster { seats, members, .. }, world) = (&self.roster, self.world());
        let seated = seats.iter().map(|seat| seat.player);
        let is_unique =
            |(index, player)| seated.clone().position(|other| other == player) == Some(index);
        let is_in_the_lobby = self.game.heat().is_none();
        seated.clone().eq(world.players.iter().map(|player| player.id))
            && seated.clone().enumerate().all(is_unique)
            && seats.iter().flat_map(|seat| seat.member).all(|id| self.roster.member(id).is_some())
            && members
                .iter()
                .all(|member| !member.is_connected() && member.waiting.len() <= MAX_PLAYERS)
            && is_in_the_lobby == self.game.cup.is_none()
            && is_in_the_lobby == (world.round.phase == Phase::Lobby)
    }
}
