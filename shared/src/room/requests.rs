//! What members ask of a room.

use super::member::Persona;
use super::{MAX_SPECTATORS, Notice, Room, choice};
use crate::protocol::json::{self, Request};
use crate::protocol::{
    ClientMessage, Emote, ErrorCode, InputBatch, Look, MAX_SEATS_PER_CONNECTION, MemberId, Name,
    ROUND_SECONDS, Refusal, ResumeToken, SeatRequest, wire,
};
use crate::sim::{MAX_PLAYERS, Phase, PlayerId};

/// Several times what a sofa of four sends at once, and too few to keep a tick busy.
const MAX_SECTIONS_PER_MESSAGE: usize = 128;
const TICKS_BETWEEN_EMOTES: u32 = 40;

pub fn banned(code: ErrorCode, name: &Name) -> Refusal {
    code.because(format!("The host has removed a player called {name} from this room."))
}

impl Room {
    /// Takes a binary websocket message. Whatever is wrong with it is answered in the next frame.
    pub fn handle_binary(&mut self, member: MemberId, message: &[u8]) {
        for section in wire::read_client(message).take(MAX_SECTIONS_PER_MESSAGE) {
            let granted =
                section.map_err(Refusal::from).and_then(|asked| self.grant(member, asked));
            if let Err(refusal) = granted {
                self.refuse(member, refusal);
            }
        }
    }

    /// Whose backup a socket is, that shows this token. Only a connected member can have one.
    pub fn backup_owner(&self, token: ResumeToken) -> Option<MemberId> {
        let mut welcomes = self.output.feeds.iter().map(|feed| &feed.welcome);
        welcomes.find(|welcome| welcome.resume == token).map(|welcome| welcome.member)
    }

    /// Takes a message from a backup socket. Only what can come twice with no harm counts.
    pub fn handle_copy(&mut self, member: MemberId, message: &[u8]) {
        for section in wire::read_client(message).take(MAX_SECTIONS_PER_MESSAGE).flatten() {
            if matches!(section, ClientMessage::Input(_) | ClientMessage::Ack(_)) {
                let _ = self.grant(member, section);
            }
        }
    }

    /// Takes a JSON websocket message.
    pub fn handle_text(&mut self, member: MemberId, message: &str) {
        match json::read_request(message) {
            Ok(request) => self.handle(member, request),
            Err(refusal) => self.refuse(member, refusal),
        }
    }

    pub fn handle(&mut self, member: MemberId, request: Request) {
        let next_tick = self.game.world.tick.next();
        let seat = self.roster.seats.iter_mut().find(|seat| seat.member == Some(member));
        let message = match (request, seat) {
            (Request::Common(message), _) => message,
            // No fault: a bot may answer every state, even while it watches.
            (_, None) => return,
            (Request::Input { tick, input }, Some(seat)) => {
                return seat.inputs.offer(tick.unwrap_or(next_tick), input, next_tick);
            }
            (Request::Throw(velocity), Some(seat)) => return seat.inputs.throw_next_tick(velocity),
            (Request::Emote(name), Some(seat)) => {
                ClientMessage::Emote(Emote { player: seat.player, name })
            }
            (Request::Help(help), Some(seat)) => ClientMessage::SetHelp(seat.player, help),
            (Request::Handle(handling), Some(seat)) => ClientMessage::Handle(seat.player, handling),
        };
        if let Err(refusal) = self.grant(member, message) {
            self.refuse(member, refusal);
        }
    }

    pub fn refuse(&mut self, member: MemberId, refusal: Refusal) {
        self.output.notify(Notice::Refused(member, refusal.code.clone()));
        self.tell(member, refusal);
    }

    /// Sends the member an error that answers no request.
    pub fn tell(&mut self, member: MemberId, warning: Refusal) {
        if let Some(feed) = self.output.feed(member) {
            feed.refuse(warning);
        }
    }

    fn grant(&mut self, member: MemberId, message: ClientMessage) -> Result<(), Refusal> {
        use ClientMessage::*;
        // Someone who was removed earlier in this frame may still have had something to say.
        let Some(feed) = self.output.feed(member) else { return Ok(()) };
        if !matches!(message, Input(_) | Ack(_) | Ping(_) | RoundTrip(_)) {
            self.roster.note_activity(member, self.game.world.tick);
        }
        match message {
            Join(_) | Can(_) | ListRooms | Backup(..) => {
                return Err(ErrorCode::BadMessage.because("This connection is already in a room."));
            }
            Input(InputBatch { player, first_tick, inputs }) => {
                let Some(seat) = self.roster.own_seat(member, player) else { return Ok(()) };
                let next_tick = self.game.world.tick.next();
                // The slower copy of an input is not a late input.
                if !seat.inputs.has_had(first_tick, next_tick) {
                    feed.note_input(first_tick, next_tick, self.pause_ticks);
                }
                for (offset, input) in (0..).zip(inputs) {
                    seat.inputs.offer(first_tick.after(offset), input, next_tick);
                }
            }
            Ack(frame) => feed.acknowledge(frame),
            Ping(number) => feed.pong = Some(number),
            RoundTrip(milliseconds) => feed.round_trip_ms = Some(milliseconds),
            Ready(ready) => self.roster.set_ready(member, ready),
            SetBots(count) => {
                self.require_host(member, "set the number of bots")?;
                self.bots.wanted = count;
            }
            SetBotStrength(strength) => {
                self.require_host(member, "set the bots' strength")?;
                self.bots.strength = strength;
            }
            Start => {
                self.require_host(member, "start the round")?;
                self.require_lobby("A round starts")?;
                self.game.start_requested = true;
            }
            SetPublic(is_public) => {
                self.require_host(member, "make the room public or private")?;
                self.is_public = is_public;
            }
            SetRoundSeconds(seconds) => self.set_round_seconds(member, seconds)?,
            Choose(request) => {
                self.require_host(member, "choose the game")?;
                self.require_lobby("The game is chosen")?;
                self.game.choice = choice::amend(&self.game.choice, *request)?;
                self.game.has_new_programme = true;
            }
            SetHelp(player, help) => {
                let own =
                    self.roster.own_seat(member, player).and(self.game.world.player_mut(player));
                if let Some(player) = own {
                    player.kit.help = help;
                }
            }
            Restyle(player, request) => self.restyle(member, player, &request)?,
            Kick(player) => self.kick(member, player)?,
            AddSeat(request) => self.add_seat(member, &request)?,
            StandAside => self.stand_aside(member)?,
            Emote(emote) => self.emote(member, emote)?,
            Handle(player, handling) => {
                if self.roster.own_seat(member, player).is_some() {
                    self.game.tree.handle(player, handling, &self.game.world);
                }
            }
        }
        Ok(())
    }

    fn set_round_seconds(&mut self, member: MemberId, seconds: u16) -> Result<(), Refusal> {
        self.require_host(member, "set the length of a round")?;
        self.require_lobby("The length of a round is set")?;
        if !ROUND_SECONDS.contains(&seconds) {
            let (shortest, longest) = ROUND_SECONDS.into_inner();
            return Err(ErrorCode::BadMessage
                .because(format!("A round lasts {shortest} to {longest} seconds.")));
        }
        self.game.round_seconds = seconds;
        Ok(())
    }

    fn kick(&mut self, by: MemberId, player: PlayerId) -> Result<(), Refusal> {
        let Some(owner) = self.roster.seat(player).map(|seat| seat.member) else { return Ok(()) };
        if owner == Some(by) {
            if self.roster.players_of(by).count() > 1 {
                self.roster.unseat(player, &mut self.game.world);
            }
            return Ok(());
        }
        self.require_host(by, "remove a player")?;
        let Some(member) = owner else {
            self.bots.remove(player, &mut self.roster, &mut self.game.world);
            return Ok(());
        };
        // They would come back under the name that they asked for, whatever number it was given.
        for name in self.roster.seats_of(member).flat_map(|seat| [&seat.name, &seat.persona.name]) {
            self.bans.add(name, self.game.world.tick);
        }
        self.dismiss(member, ErrorCode::Kicked.because("The host has removed you from this room."));
        // Nor may they be waiting for a seat already, on a second connection.
        while let Some((id, name)) = self.roster.members.iter().find_map(|member| {
            let persona = member.waiting.iter().find(|persona| self.bans.covers(&persona.name))?;
            Some((member.id, &persona.name))
        }) {
            self.dismiss(id, banned(ErrorCode::Kicked, name));
        }
        Ok(())
    }

    fn add_seat(&mut self, id: MemberId, request: &SeatRequest) -> Result<(), Refusal> {
        self.require_lobby("A player joins your machine")?;
        let persona = Persona::check(request)?;
        if self.bans.covers(&persona.name) {
            // `kicked` would end the connection, for everyone on it.
            return Err(banned(ErrorCode::BadName, &persona.name));
        }
        let has_space = self.roster.players_of(id).count() < MAX_SEATS_PER_CONNECTION
            && self.roster.people_seated() < MAX_PLAYERS;
        let member =
            self.roster.member_mut(id).filter(|member| has_space && member.waiting.is_empty());
        let full = || ErrorCode::RoomFull.because("There is no seat for another player.");
        member.ok_or_else(full)?.waiting.push(persona);
        self.reseat();
        Ok(())
    }

    fn restyle(
        &mut self,
        member: MemberId,
        player: PlayerId,
        request: &SeatRequest,
    ) -> Result<(), Refusal> {
        let Some(seat) = self.roster.own_seat(member, player) else { return Ok(()) };
        let persona = Persona { bot: seat.persona.bot, ..Persona::check(request)? };
        if persona.name != seat.persona.name && self.bans.covers(&persona.name) {
            return Err(banned(ErrorCode::BadName, &persona.name));
        }
        self.roster.restyle(player, persona);
        self.game.follow_styles(&self.roster);
        Ok(())
    }

    fn stand_aside(&mut self, id: MemberId) -> Result<(), Refusal> {
        self.require_host(id, "be its big screen")?;
        self.require_lobby("A seat is given up")?;
        if self.roster.spectators() >= MAX_SPECTATORS {
            return Err(ErrorCode::RoomFull.because("Too many are watching already."));
        }
        self.roster.unseat_member(id, &mut self.game.world);
        if let Some(member) = self.roster.member_mut(id) {
            member.is_big_screen = true;
            member.ready = false;
            member.waiting.clear();
        }
        Ok(())
    }

    fn emote(&mut self, member: MemberId, emote: Emote) -> Result<(), Refusal> {
        if !Look::is_plausible(&emote.name) {
            return Err(ErrorCode::BadMessage.because("That is not the name of an emote."));
        }
        let (now, seat) = (self.game.world.tick, self.roster.own_seat(member, emote.player));
        if let Some(seat) = seat.filter(|seat| seat.next_emote <= now) {
            seat.next_emote = now.after(TICKS_BETWEEN_EMOTES);
            self.output.emotes.push(emote);
        }
        Ok(())
    }

    fn require_lobby(&self, what: &str) -> Result<(), Refusal> {
        match self.game.world.round.phase {
            Phase::Lobby => Ok(()),
            _ => Err(ErrorCode::WrongPhase.because(format!("{what} only in the lobby."))),
        }
    }

    fn require_host(&self, member: MemberId, action: &str) -> Result<(), Refusal> {
        if self.host() == Some(member) {
            return Ok(());
        }
        Err(ErrorCode::NotHost.because(format!("Only the room's host can {action}.")))
    }
}
