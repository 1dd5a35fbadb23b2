//! Requests that change a room: the host's settings, and who sits where under which name.

use super::member::Persona;
use super::{MAX_SPECTATORS, Room, choice};
use crate::protocol::json::JsonRequest;
use crate::protocol::{
    ClientMessage, Look, MAX_SEATS_PER_CONNECTION, MemberId, Name, ROUND_SECONDS, Refusal,
    RoomAction, SeatRequest,
};
use crate::sim::{MAX_PLAYERS, Phase, PlayerId};

impl Room {
    pub(super) fn change(&mut self, member: MemberId, request: JsonRequest) -> Result<(), Refusal> {
        match request {
            JsonRequest::Common(message) => self.grant(member, message),
            JsonRequest::Help(help) => self.amend(member, None, |own| own.help = help),
            JsonRequest::Rename(name) => {
                let name = Name::new(&name).or(Err(Refusal::BadName))?;
                self.amend(member, None, |own| own.name = name)
            }
            JsonRequest::Look(choices) => {
                self.amend(member, None, |own| own.look = Look { choices, ..own.look }.tidied())
            }
            _ => Ok(()),
        }
    }

    fn grant(&mut self, member: MemberId, message: ClientMessage) -> Result<(), Refusal> {
        match message {
            ClientMessage::Ready(ready) => self.roster.set_ready(member, ready),
            ClientMessage::SetBots(count) => {
                self.require_host(member, RoomAction::SetBots)?;
                self.bots.wanted = count;
            }
            ClientMessage::SetBotStrength(strength) => {
                self.require_host(member, RoomAction::SetBotStrength)?;
                self.bots.strength = strength;
            }
            ClientMessage::Start => {
                self.require_host_in_lobby(member, RoomAction::Start)?;
                self.game.start_requested = true;
            }
            ClientMessage::SetPublic(is_public) => {
                self.require_host(member, RoomAction::SetPublic)?;
                self.is_public = is_public;
            }
            ClientMessage::SetRoundSeconds(seconds) => {
                self.require_host_in_lobby(member, RoomAction::SetRoundSeconds)?;
                if !ROUND_SECONDS.contains(&seconds) {
                    return Err(Refusal::BadRoundSeconds);
                }
                self.game.round_seconds = seconds;
            }
            ClientMessage::Choose(request) => {
                self.require_host_in_lobby(member, RoomAction::Choose)?;
                self.game.choice = choice::amend(&self.game.choice, *request)?;
                self.game.may_have_news = true;
            }
            ClientMessage::SetHelp(player, help) => {
                self.amend(member, Some(player), |own| own.help = help)?;
            }
            ClientMessage::Restyle(player, request) => {
                let Persona { name, look, .. } = Persona::check(&request)?;
                self.amend(member, Some(player), |own| (own.name, own.look) = (name, look))?;
            }
            ClientMessage::Kick(player) => self.kick(member, player)?,
            ClientMessage::AddSeat(request) => self.add_seat(member, &request)?,
            ClientMessage::StandAside => self.stand_aside(member)?,
            _ => {}
        }
        Ok(())
    }

    /// Changes one of the member's players. With no `player` that is their first, seated or waiting.
    fn amend(
        &mut self,
        member: MemberId,
        player: Option<PlayerId>,
        change: impl FnOnce(&mut Persona),
    ) -> Result<(), Refusal> {
        let player = player.or_else(|| self.roster.players_of(member).next());
        let own = match player {
            Some(player) => self.roster.own_seat(member, player).map(|seat| &mut seat.persona),
            None => self.roster.member_mut(member).and_then(|member| member.waiting.first_mut()),
        };
        let Some(own) = own else { return Ok(()) };
        let mut changed = own.clone();
        change(&mut changed);
        if changed.name != own.name && self.bans.covers(&changed.name) {
            return Err(Refusal::NameBanned(changed.name.into()));
        }
        match player {
            Some(player) => self.roster.restyle(player, changed),
            None => *own = changed,
        }
        self.game.follow(&self.roster);
        Ok(())
    }

    fn kick(&mut self, by: MemberId, player: PlayerId) -> Result<(), Refusal> {
        let Some(owner) = self.roster.seat(player).map(|seat| seat.member) else { return Ok(()) };
        if owner != Some(by) {
            self.require_host(by, RoomAction::Kick)?;
        }
        match owner {
            None => self.bots.remove(player, &mut self.roster),
            Some(member) if member != by => self.ban(member),
            Some(_) if self.roster.players_of(by).count() > 1 => self.roster.unseat(player),
            Some(_) => {}
        }
        self.game.follow(&self.roster);
        Ok(())
    }

    fn ban(&mut self, member: MemberId) {
        let now = self.now();
        // They would come back under the name that they asked for, whatever number it was given.
        for name in self.roster.seats_of(member).flat_map(|seat| [&seat.name, &seat.persona.name]) {
            self.bans.add(name, now);
        }
        self.dismiss(member, Refusal::Kicked);
        // Nor may they be waiting for a seat already, on a second connection.
        while let Some((id, name)) = self.roster.members.iter().find_map(|member| {
            let persona = member.waiting.iter().find(|persona| self.bans.covers(&persona.name))?;
            Some((member.id, persona.name.to_string()))
        }) {
            self.dismiss(id, Refusal::Banned(name));
        }
    }

    fn add_seat(&mut self, id: MemberId, request: &SeatRequest) -> Result<(), Refusal> {
        self.require_lobby(RoomAction::AddSeat)?;
        let persona = Persona::check(request)?;
        if self.bans.covers(&persona.name) {
            return Err(Refusal::NameBanned(persona.name.into()));
        }
        let has_space = self.roster.players_of(id).count() < MAX_SEATS_PER_CONNECTION
            && self.roster.people_seated() < MAX_PLAYERS;
        let member =
            self.roster.member_mut(id).filter(|member| has_space && member.waiting.is_empty());
        member.ok_or(Refusal::NoSeat)?.waiting.push(persona);
        self.reseat();
        Ok(())
    }

    fn stand_aside(&mut self, id: MemberId) -> Result<(), Refusal> {
        self.require_host_in_lobby(id, RoomAction::StandAside)?;
        if self.roster.spectators() >= MAX_SPECTATORS {
            return Err(Refusal::TooManyWatching);
        }
        self.roster.unseat_member(id);
        if let Some(member) = self.roster.member_mut(id) {
            member.is_big_screen = true;
            member.ready = false;
            member.waiting.clear();
        }
        self.game.follow(&self.roster);
        Ok(())
    }

    fn require_host_in_lobby(&self, member: MemberId, action: RoomAction) -> Result<(), Refusal> {
        self.require_host(member, action)?;
        self.require_lobby(action)
    }

    fn require_lobby(&self, action: RoomAction) -> Result<(), Refusal> {
        if self.world().round.phase == Phase::Lobby {
            Ok(())
        } else {
            Err(Refusal::NotInLobby(action))
        }
    }

    fn require_host(&self, member: MemberId, action: RoomAction) -> Result<(), Refusal> {
        if self.host() == Some(member) { Ok(()) } else { Err(Refusal::NotHost(action)) }
    }
}
