//! Requests that change a room: the host's settings and powers, and who is here under which name.

use super::host::Host;
use super::member::Presence;
use super::pacing::{self, LINKS};
use super::people::Persona;
use super::{Room, RoomEvent, choice};
use crate::protocol::json::JsonRequest;
use crate::protocol::{
    ClientMessage, Look, MemberId, Name, ROUND_SECONDS, Refusal, RoomAction, SeatRequest,
};
use crate::sim::{Phase, PlayerId};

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
        let Some(own) = self.people.members.get_mut(&member) else { return Ok(()) };
        match message {
            ClientMessage::Ready(ready) => {
                self.people.changed |= std::mem::replace(&mut own.ready, ready) != ready
            }
            ClientMessage::SetPad(is_a_pad) => own.is_a_pad = is_a_pad,
            ClientMessage::SetHelp(player, help) => {
                self.amend(member, Some(player), |own| own.help = help)?
            }
            ClientMessage::Restyle(player, request) => {
                let Persona { name, look, .. } = Persona::check(&request)?;
                self.amend(member, Some(player), |own| (own.name, own.look) = (name, look))?;
            }
            ClientMessage::AddSeat(request) => self.add_to_sofa(member, &request)?,
            ClientMessage::Kick(player) if own.people.contains(&player) => {
                if own.people.len() > 1 {
                    own.people.retain(|id| *id != player);
                    self.people.changed = true;
                }
            }
            ClientMessage::SetScreen(false) => self.stop_being_the_screen(member)?,
            ClientMessage::Start => {
                // This is all that a stand-in may do.
                if self.host.acting(&self.people, self.now()) != Some(member) {
                    return Err(Refusal::NotHost(RoomAction::Start));
                }
                self.require_lobby(RoomAction::Start)?;
                self.start_requested = true;
            }
            message => {
                self.obey_the_host(member, message)?;
                self.people.changed = true;
            }
        }
        Ok(())
    }

    fn obey_the_host(&mut self, member: MemberId, message: ClientMessage) -> Result<(), Refusal> {
        match message {
            ClientMessage::SetBots(count) => {
                self.require_host(member, RoomAction::SetBots)?;
                self.bots_wanted = count;
            }
            ClientMessage::SetBotStrength(strength) => {
                self.require_host(member, RoomAction::SetBotStrength)?;
                self.bot_strength = strength;
            }
            ClientMessage::SetPublic(is_public) => {
                self.require_host(member, RoomAction::SetPublic)?;
                self.is_public = is_public;
            }
            ClientMessage::SetLocked(is_locked) => {
                self.require_host(member, RoomAction::Lock)?;
                self.is_locked = is_locked;
            }
            ClientMessage::SetRoundSeconds(seconds) => {
                self.require_host_in_lobby(member, RoomAction::SetRoundSeconds)?;
                if !ROUND_SECONDS.contains(&seconds) {
                    return Err(Refusal::BadRoundSeconds);
                }
                self.round_seconds = seconds;
            }
            ClientMessage::Choose(request) => {
                self.require_host_in_lobby(member, RoomAction::Choose)?;
                self.output.links.spend_many(pacing::links_in(&request), LINKS, self.now());
                let mut choice = choice::amend(&self.choice, *request)?;
                self.arenas = self.arenas.for_choice(&mut choice)?;
                self.choice = choice;
                self.output.bulletins.offer.publish(&self.arenas, &self.choice);
            }
            ClientMessage::SetScreen(_) if self.people.members[&member].is_big_screen => {}
            ClientMessage::SetScreen(_) => {
                self.require_host_in_lobby(member, RoomAction::BeTheScreen)?;
                if !self.people.members[&member].people.is_empty() {
                    self.require_space(0)?;
                }
                self.people
                    .members
                    .entry(member)
                    .and_modify(|own| (own.is_big_screen, own.ready) = (true, false));
            }
            ClientMessage::Kick(player) => {
                self.require_host(member, RoomAction::Kick)?;
                self.kick(player);
            }
            ClientMessage::ResetName(player) => {
                self.require_host(member, RoomAction::ResetName)?;
                let person = self.people.persons.get(&player).ok_or(Refusal::NoSuchPerson)?;
                let event = RoomEvent::NameReset(
                    person.member.ok_or(Refusal::NoSuchPerson)?,
                    person.name.to_string(),
                );
                self.output.notify(event);
                self.people.reset_name(player);
            }
            ClientMessage::PassHost(player) => {
                self.require_host(member, RoomAction::PassHost)?;
                let heir =
                    self.people.persons.get(&player).filter(|person| self.people.is_here(person));
                self.host =
                    Host::picked(heir.and_then(|heir| heir.member).ok_or(Refusal::NoSuchPerson)?);
            }
            ClientMessage::EndCup => {
                self.require_host(member, RoomAction::EndCup)?;
                self.end_the_cup();
            }
            _ => {}
        }
        Ok(())
    }

    /// Changes one of the member's people, seated or not. With no `player` that is their first.
    fn amend(
        &mut self,
        member: MemberId,
        player: Option<PlayerId>,
        change: impl FnOnce(&mut Persona),
    ) -> Result<(), Refusal> {
        let mut own = self.people.people_of(&self.people.members[&member]);
        let Some(person) = own.find(|person| player.is_none_or(|id| id == person.id)) else {
            return Ok(());
        };
        drop(own);
        let mut changed = person.persona.clone();
        change(&mut changed);
        if changed.name != person.persona.name {
            if person.is_name_reset {
                return Err(Refusal::NameWasReset);
            } else if self.bans.covers(&changed.name) {
                return Err(Refusal::NameBanned(changed.name.into()));
            }
        }
        self.people.restyle(person.id, changed);
        Ok(())
    }

    /// A person goes with their whole sofa, since it has one token. Asking again does nothing more.
    fn kick(&mut self, player: PlayerId) {
        let Some(person) = self.people.persons.get(&player) else { return };
        let Some(member) = self.people.member_of(person) else { return self.remove_bot(player) };
        let (id, now) = (member.id, self.now());
        if member.presence == Presence::Removed {
            return;
        }
        // The token keeps them out under any name. Their names do too, for whoever comes without it,
        // but never a name that is someone else's.
        for person in self.people.people_of(member) {
            let is_their_own = |name: &&Name| !name.resembles(self.people.names_in_use(person.id));
            for name in [&person.name, &person.persona.name].into_iter().filter(is_their_own) {
                self.bans.add(name, now);
            }
        }
        let names = self.names_of(id).into_iter().map(str::to_owned).collect();
        self.output.notify(RoomEvent::Removed(id, names));
        self.dismiss(id, Refusal::Kicked, Presence::Removed);
        self.people.members.entry(id).and_modify(|member| member.presence = Presence::Removed);
    }

    /// Its seat stays empty.
    fn remove_bot(&mut self, player: PlayerId) {
        let is_wanted = |seat: &super::court::Seat| seat.member.is_none() && !seat.is_stand_in;
        let court = &mut self.courts[0];
        let needed_by_a_team =
            court.rules().mode.format().has_teams && court.world().round.phase == Phase::Playing;
        if court.seats.iter().any(|seat| seat.player == player && is_wanted(seat)) {
            self.bots_wanted = court.seats.iter().filter(|seat| is_wanted(seat)).count() as u8 - 1;
            if !needed_by_a_team {
                court.remove_seat(player);
            }
        }
    }

    fn add_to_sofa(&mut self, id: MemberId, request: &SeatRequest) -> Result<(), Refusal> {
        self.require_lobby(RoomAction::AddSeat)?;
        let (persona, member) = (Persona::check(request)?, &self.people.members[&id]);
        if self.bans.covers(&persona.name) {
            return Err(Refusal::NameBanned(persona.name.into()));
        } else if member.is_big_screen && !member.people.is_empty() {
            return self.stop_being_the_screen(id);
        } else if member.people.is_full() {
            return Err(Refusal::NoSeat);
        }
        self.require_space(1).or(Err(Refusal::NoSeat))?;
        self.people.members.entry(id).and_modify(|member| member.is_big_screen = false);
        self.people.add(persona, Some(id));
        Ok(())
    }

    /// Their people come back as they were.
    fn stop_being_the_screen(&mut self, id: MemberId) -> Result<(), Refusal> {
        let member = &self.people.members[&id];
        if member.is_big_screen {
            if !member.people.is_empty() {
                self.require_space(member.people.len()).or(Err(Refusal::NoSeat))?;
            }
            self.people.member_mut(id).into_iter().for_each(|member| member.is_big_screen = false);
            self.people.reclaim_names(id);
        }
        Ok(())
    }

    fn require_host_in_lobby(&self, member: MemberId, action: RoomAction) -> Result<(), Refusal> {
        self.require_host(member, action)?;
        self.require_lobby(action)
    }

    fn require_lobby(&self, action: RoomAction) -> Result<(), Refusal> {
        if self.phase() == Phase::Lobby { Ok(()) } else { Err(Refusal::NotInLobby(action)) }
    }

    fn require_host(&self, member: MemberId, action: RoomAction) -> Result<(), Refusal> {
        if self.host.owner == Some(member) {
            Ok(())
        } else if self.host.acting(&self.people, self.now()) == Some(member) {
            Err(Refusal::OnlyStandingIn)
        } else {
            Err(Refusal::NotHost(action))
        }
    }
}
