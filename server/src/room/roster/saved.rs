//! The roster's part of a checkpoint.

use giftfall_shared::protocol::{Fence, MemberId, RoomInfo, SeatRequest};
use giftfall_shared::sim::{PlayerId, Tick, World};
use rand_chacha::rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::{
    Driver, HOLD_TICKS, InputQueue, Member, Persona, Presence, Roster, Seat, TokenHash, ticket,
};

/// The seats are in the room's info.
#[derive(Debug, Serialize, Deserialize)]
pub struct SavedRoster {
    members: Vec<SavedMember>,
    host: Option<MemberId>,
    bots_wanted: u8,
    last_arrival: Tick,
    last_member: u32,
    last_player: PlayerId,
    seed: u64,
}

#[derive(Debug, Serialize, Deserialize)]
struct SavedMember {
    id: MemberId,
    token: TokenHash,
    ticket: Option<TokenHash>,
    ready: bool,
    held_until: Tick,
    active: Tick,
    waiting: Vec<SeatRequest>,
}

impl Roster {
    pub fn save(&self, now: Tick, fence: Option<Fence>) -> SavedRoster {
        let request = |persona: &Persona| SeatRequest {
            name: persona.name.to_string(),
            look: persona.look.clone(),
            bot: persona.bot,
        };
        let save = |member: &Member| {
            let (held_until, ticket) = match &member.presence {
                Presence::Held { until } => (*until, member.ticket),
                Presence::Connected(feed) => {
                    let issued =
                        feed.token_if_json().zip(fence).map(|(token, fence)| ticket(token, fence));
                    (now.after(HOLD_TICKS), issued.map(TokenHash::of))
                }
            };
            let &Member { id, token, ready, active, .. } = member;
            SavedMember {
                id,
                token,
                ticket,
                ready,
                held_until,
                active,
                waiting: member.waiting.iter().map(request).collect(),
            }
        };
        SavedRoster {
            members: self.members.iter().map(save).collect(),
            host: self.absent_host.or(self.host),
            bots_wanted: self.bots_wanted as u8,
            last_arrival: self.last_arrival,
            last_member: self.last_member,
            last_player: PlayerId(self.last_player),
            seed: self.random.clone().next_u64(),
        }
    }

    /// Every seat is held until its member resumes. `None` if the parts don't fit each other.
    pub fn restore(saved: SavedRoster, info: &RoomInfo, world: &World) -> Option<Self> {
        let mut roster = Self {
            absent_host: saved.host,
            bots_wanted: saved.bots_wanted.into(),
            bot_strength: info.bot_strength,
            last_arrival: saved.last_arrival,
            last_member: saved.last_member,
            last_player: saved.last_player.0,
            ..Self::new(saved.seed)
        };
        for SavedMember { id, token, ticket, ready, held_until, active, waiting } in saved.members {
            let waiting = waiting.iter().map(Persona::check).collect::<Result<_, _>>().ok()?;
            let presence = Presence::Held { until: held_until };
            roster.members.push(Member {
                id,
                token,
                ticket,
                ready,
                presence,
                round_trip_ms: None,
                active,
                waiting,
            });
        }
        for seat in &info.seats {
            let request =
                SeatRequest { name: seat.name.clone(), look: seat.look.clone(), bot: seat.bot };
            let driver = match seat.member {
                Some(id) => Driver::Member(roster.member(id)?.id, InputQueue::default()),
                None => roster.bot_driver(),
            };
            let (player, persona) = (seat.player, Persona::check(&request).ok()?);
            roster.seats.push(Seat {
                player,
                persona,
                colour: seat.colour,
                driver,
                wins: seat.wins,
                next_emote: Tick(0),
            });
        }
        let are_the_players = roster
            .seats
            .iter()
            .map(|seat| seat.player)
            .eq(world.players.iter().map(|player| player.id));
        are_the_players.then_some(roster)
    }
}
