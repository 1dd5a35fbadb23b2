//! All of a room that another server needs to carry on with it.
//!
//! A restored room saves the very same bytes again. Only what is in flight is lost: connections,
//! inputs, and what its bots were about to do.

use serde::{Deserialize, Serialize};

use super::awards::Tricks;
use super::cup::Cup;
use super::member::{HOLD_TICKS, Member, Persona, TokenHash};
use super::roster::{Roster, Seat};
use super::scoring::Entry;
use super::{BadCheckpoint, Room, RoomSettings, Spawner};
use crate::protocol::checkpoint::{
    Additions, CHECKPOINT_FORMAT, CLASSIC_CHECKPOINT_FORMAT, Checkpoint, SavedMember, SavedScore,
};
use crate::protocol::v1::{Freeze, frozen};
use crate::protocol::{
    Amendment, Capabilities, Choice, Name, RoomInfo, SeatInfo, ServerMessage, wire,
};
use crate::sim::{Phase, PlayerId, Rules, Tick, World};

/// The part of the additions that only a room understands.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedGame {
    /// `None` for Classic.
    rules: Option<Rules>,
    cup: Option<Cup>,
    tricks: Vec<(PlayerId, Tricks)>,
}

impl Room {
    /// The oldest format that holds the room as it is now.
    pub fn checkpoint_format(&self) -> u16 {
        if self.game.rules.is_classic() { CLASSIC_CHECKPOINT_FORMAT } else { CHECKPOINT_FORMAT }
    }

    /// Call between frames.
    pub fn checkpoint(&self) -> Vec<u8> {
        let (game, roster) = (&self.game, &self.roster);
        let mut info = self.describe();
        for seat in &mut info.seats {
            // Nobody is connected to a room that has just been restored.
            seat.connected &= seat.member.is_none();
        }
        let entries = game.scoring.entries.iter();
        let leavers = entries.clone().filter(|entry| roster.seat(entry.seat.player).is_none());
        let big_screens = roster.members.iter().filter(|member| member.is_big_screen);
        let mut sections = Vec::new();
        Amendment::between(&World::default(), &game.world, |amendment| {
            ServerMessage::Amendment(amendment).write_to(&mut sections);
        });
        let checkpoint = Checkpoint {
            code: self.code,
            world: game.world.freeze(),
            info: info.freeze(),
            ornaments: game.tree.all().map(|ornament| ornament.freeze()).collect(),
            members: roster
                .members
                .iter()
                .map(|member| save_member(member, roster, game.world.tick))
                .collect(),
            host: self.host.owner.freeze(),
            bots_wanted: self.bots.wanted,
            last_arrival: roster.last_arrival.freeze(),
            last_member: roster.last_member.freeze(),
            last_player: roster.last_player.freeze(),
            roster_seed: roster.random.get_seed(),
            spawner: game.spawner.save(),
            scoring: entries.clone().map(save_score).collect(),
            bans: self
                .bans
                .0
                .iter()
                .map(|(name, until)| (name.to_string(), until.freeze()))
                .collect(),
            additions: Additions {
                asked_names: roster
                    .seats
                    .iter()
                    .map(|seat| seat.persona.name.to_string())
                    .collect(),
                leavers: leavers.map(|entry| (entry.seat.freeze(), entry.score)).collect(),
                host_awaited_since: self.host.awaited_since.freeze(),
                start_requested: game.start_requested,
                big_screens: big_screens.map(|member| member.id.freeze()).collect(),
                choice: Some(game.choice.clone()),
                capabilities: roster
                    .members
                    .iter()
                    .map(|member| (member.id.freeze(), member.can))
                    .collect(),
                sections,
                game: SavedGame {
                    rules: (!game.rules.is_classic()).then(|| game.rules.clone()),
                    cup: game.cup.clone(),
                    tricks: entries.map(|entry| (entry.seat.player, entry.tricks)).collect(),
                },
            },
        };
        checkpoint.into_bytes(self.checkpoint_format())
    }

    /// The room goes on after standing still for `pause_ticks` so that its
    /// players can come back. Until they do, their seats are held.
    pub fn restore(bytes: &[u8], pause_ticks: u16) -> Result<Self, BadCheckpoint> {
        Self::from_checkpoint(Checkpoint::read(bytes)?, pause_ticks).ok_or(BadCheckpoint::Damaged)
    }

    /// `None` if the parts don't fit each other.
    fn from_checkpoint(saved: Checkpoint<SavedGame>, pause_ticks: u16) -> Option<Self> {
        let (info, additions) = (RoomInfo::thaw(saved.info), saved.additions);
        let mut room = Self::new(RoomSettings {
            code: saved.code,
            public: info.public,
            round_seconds: info.round_seconds,
            // Release 1 had no other.
            choice: additions.choice.unwrap_or_else(Choice::classic),
            seed: 0,
        });
        room.pause_ticks = pause_ticks;

        let game = &mut room.game;
        game.world = Freeze::thaw(saved.world);
        for section in wire::read_server(&additions.sections) {
            if let ServerMessage::Amendment(amendment) = section.ok()? {
                amendment.apply(&mut game.world).ok()?;
            }
        }
        game.rules = Some(additions.game.rules.unwrap_or_default()).filter(Spawner::can_follow)?;
        game.cup = additions.game.cup;
        game.tree.update(&Vec::thaw(saved.ornaments));
        game.spawner = Spawner::restore(saved.spawner)?;
        game.standings = info.standings;
        game.start_requested = additions.start_requested;
        if game.world.round.phase == Phase::Playing {
            let scores = game.world.players.iter().map(|player| player.status.score);
            let seats = info.seats.iter().cloned().zip(scores).chain(Vec::thaw(additions.leavers));
            let seats: Vec<_> = seats.collect();
            let entries =
                saved.scoring.into_iter().filter_map(|score| restore_score(score, &seats));
            game.scoring.entries = entries.collect();
            for entry in &mut game.scoring.entries {
                let saved =
                    additions.game.tricks.iter().find(|(player, _)| *player == entry.seat.player);
                entry.tricks = saved.map(|&(_, tricks)| tricks).unwrap_or_default();
            }
        }

        let roster = &mut room.roster;
        roster.members = saved.members.into_iter().map(restore_member).collect::<Option<_>>()?;
        for id in Vec::thaw(additions.big_screens) {
            roster.member_mut(id)?.is_big_screen = true;
        }
        for (id, can) in additions.capabilities {
            roster.member_mut(Freeze::thaw(id))?.can = can;
        }
        let mut asked_names = additions.asked_names.into_iter();
        for seat in info.seats {
            roster.seats.push(restore_seat(seat, asked_names.next())?);
        }
        roster.last_arrival = Freeze::thaw(saved.last_arrival);
        roster.last_member = Freeze::thaw(saved.last_member);
        roster.last_player = Freeze::thaw(saved.last_player);
        roster.random.seed(saved.roster_seed);
        let players = game.world.players.iter().map(|player| player.id);
        if !roster.seats.iter().map(|seat| seat.player).eq(players)
            || roster
                .seats
                .iter()
                .flat_map(|seat| seat.member)
                .any(|id| roster.member(id).is_none())
        {
            return None;
        }

        room.host.owner = Freeze::thaw(saved.host);
        room.host.awaited_since = Freeze::thaw(additions.host_awaited_since);
        room.host.settle(roster);
        room.bots.wanted = saved.bots_wanted;
        room.bots.strength = info.bot_strength;
        room.bots.take_seats(roster);
        let ban = |(name, until)| Some((Name::stored(name)?, Tick::thaw(until)));
        room.bans.0 = saved.bans.into_iter().filter_map(ban).collect();
        room.output.frame.info = room.describe();
        room.output.frame.programme = room.game.programme(&room.roster);
        Some(room)
    }
}

fn save_member(member: &Member, roster: &Roster, now: Tick) -> SavedMember {
    let request = |persona: &Persona| frozen::SeatRequest {
        name: persona.name.to_string(),
        look: persona.look.freeze(),
        bot: persona.bot,
    };
    SavedMember {
        id: member.id.freeze(),
        token_hash: member.token.0,
        spare_token_hash: member.spare_token.map(|hash| hash.0),
        ready: member.ready,
        held_until: member.held_until.unwrap_or(now.after(HOLD_TICKS)).freeze(),
        active: roster.last_active(member).freeze(),
        waiting: member.waiting.iter().map(request).collect(),
    }
}

fn restore_member(saved: SavedMember) -> Option<Member> {
    let persona = |request: frozen::SeatRequest| {
        let name = Name::stored(request.name)?;
        Some(Persona { name, look: Freeze::thaw(request.look), bot: request.bot })
    };
    Some(Member {
        id: Freeze::thaw(saved.id),
        token: TokenHash(saved.token_hash),
        spare_token: saved.spare_token_hash.map(TokenHash),
        ready: saved.ready,
        can: Capabilities::NONE,
        is_big_screen: false,
        held_until: Some(Freeze::thaw(saved.held_until)),
        active: Freeze::thaw(saved.active),
        waiting: saved.waiting.into_iter().map(persona).collect::<Option<_>>()?,
    })
}

fn restore_seat(seat: SeatInfo, asked_name: Option<String>) -> Option<Seat> {
    let asked_name = Name::stored(asked_name.unwrap_or_else(|| seat.name.clone()))?;
    let persona = Persona { name: asked_name, look: seat.look, bot: seat.bot };
    let fresh = Seat::new(seat.player, seat.member, persona, Name::stored(seat.name)?);
    Some(Seat { colour: seat.colour, wins: seat.wins, ..fresh })
}

fn save_score(entry: &Entry) -> SavedScore {
    SavedScore {
        player: entry.seat.player.freeze(),
        card: entry.card.freeze(),
        streak: entry.streak,
        last_catch: entry.last_catch.freeze(),
        spill: entry.spill.freeze(),
    }
}

/// `None` for someone who left while release 1 had the room, since it forgot who they were.
fn restore_score(saved: SavedScore, seats: &[(SeatInfo, u16)]) -> Option<Entry> {
    let (seat, score) =
        seats.iter().find(|(seat, _)| seat.player == PlayerId::thaw(saved.player))?;
    Some(Entry {
        card: Freeze::thaw(saved.card),
        streak: saved.streak,
        last_catch: Freeze::thaw(saved.last_catch),
        spill: Freeze::thaw(saved.spill),
        ..Entry::new(seat.clone(), *score)
    })
}
