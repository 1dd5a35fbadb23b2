//! Coming and going: joins, resumes, lost connections, leaving, and those who have gone quiet.

use super::feed::{Feed, Protocol};
use super::member::{HOLD_TICKS, Member, Presence, TokenHash};
use super::people::Persona;
use super::{MAX_SPECTATORS, Owner, Room, RoomEvent};
use crate::protocol::{Join, MAX_PEOPLE, MemberId, Refusal, ResumeToken, Welcome};
use crate::sim::{Phase, TICKS_PER_SECOND};

const IDLE_TICKS: u32 = 900 * TICKS_PER_SECOND;
/// A big screen may well be set up hours before the guests come.
const IDLE_SCREEN_TICKS: u32 = 4 * 3600 * TICKS_PER_SECOND;
/// How long an empty room waits for those who were cut off.
const VIGIL_TICKS: u32 = 900 * TICKS_PER_SECOND;

impl Room {
    /// Lets a connection in. `token` must be unguessable; a join that resumes may keep its own.
    ///
    /// A resumed member keeps their id, and any older connection of theirs must be closed.
    pub fn join(
        &mut self,
        join: &Join,
        token: ResumeToken,
        protocol: Protocol,
    ) -> Result<MemberId, Refusal> {
        let (member, token) = match join.resume {
            Some(shown) => self.resume(shown, token)?,
            None => (self.admit(join, token)?, token),
        };
        let (you, people) = Default::default();
        self.output.open_feed(Feed::new(
            protocol,
            Welcome { room: self.code, member, you, people, resume: token },
        ));
        self.reseat();
        Ok(member)
    }

    fn admit(&mut self, join: &Join, token: ResumeToken) -> Result<MemberId, Refusal> {
        if self.is_locked {
            return Err(Refusal::Locked);
        }
        let sofa: Vec<_> = join.seats.iter().map(Persona::check).collect::<Result<_, _>>()?;
        if let Some(persona) = sofa.iter().find(|persona| self.bans.covers(&persona.name)) {
            return Err(Refusal::Banned(persona.name.to_string()));
        }
        self.require_space(sofa.len())?;
        Ok(self.people.admit(sofa, token, self.now()))
    }

    /// Returns the member and their token. That is `fresh` if they showed their spare one.
    fn resume(
        &mut self,
        shown: ResumeToken,
        fresh: ResumeToken,
    ) -> Result<(MemberId, ResumeToken), Refusal> {
        let (hash, now) = (TokenHash::of(shown), self.now());
        let known = self.people.members.values().find(|member| member.answers_to(hash));
        let &Member { id, presence, is_big_screen, ref people, .. } =
            known.ok_or(Refusal::SeatNotHeld)?;
        let was_gone = matches!(presence, Presence::CutOff | Presence::Left);
        if presence == Presence::Removed {
            return Err(Refusal::Kicked);
        } else if was_gone {
            self.require_space(if is_big_screen { 0 } else { people.len() })?;
        }
        let member = self.people.member_mut(id).ok_or(Refusal::SeatNotHeld)?;
        let token = if member.token == hash { shown } else { fresh };
        (member.token, member.spare_token) = (TokenHash::of(token), None);
        member.presence = Presence::Connected;
        if was_gone {
            member.active = now;
            self.people.reclaim_names(id);
        }
        Ok((id, token))
    }

    /// For this many more people, or with none for a spectator.
    pub(super) fn require_space(&self, people: usize) -> Result<(), Refusal> {
        match people {
            0 if self.people.spectators() >= MAX_SPECTATORS => Err(Refusal::TooManyWatching),
            _ if self.people.count() + people > MAX_PEOPLE => Err(Refusal::RoomFull(self.code)),
            _ => Ok(()),
        }
    }

    /// The member has left on purpose. Their seats are free, and their token still leads back.
    pub fn leave(&mut self, member: MemberId) {
        self.see_off(member, Presence::Left);
    }

    /// The member's connection was lost, and their seats are held for a while.
    pub fn disconnect(&mut self, member: MemberId) {
        let now = self.now();
        self.people.member_mut(member).into_iter().for_each(|member| member.lose_connection(now));
        self.output.close_feed(member);
    }

    pub(super) fn dismiss(&mut self, member: MemberId, reason: Refusal, presence: Presence) {
        self.output.notify(RoomEvent::Dismissed(member, reason));
        self.see_off(member, presence);
    }

    fn see_off(&mut self, member: MemberId, presence: Presence) {
        if self.is_present(member) {
            self.people.see_off(member, presence, self.now());
            self.output.close_feed(member);
            self.output.notify(RoomEvent::Left(member));
            self.courts
                .iter_mut()
                .filter(|court| court.seats.iter().any(|seat| seat.member == Some(member)))
                .for_each(|court| court.follow(&mut self.people));
            self.host.settle(&self.people, self.now());
        }
    }

    /// Call once a second.
    pub(super) fn end_holds(&mut self) {
        let now = self.now();
        let has_run_out = |member: &&Member| {
            member.presence == Presence::Held && member.absent_ticks(now) >= HOLD_TICKS
        };
        while let Some(member) = self.people.members.values().find(has_run_out) {
            self.see_off(member.id, Presence::CutOff);
        }
    }

    /// Call once a second. Watching others play is not idling, so those with no seat go by the room.
    pub(super) fn see_off_the_idle(&mut self) {
        let now = self.now();
        for seat in self.courts.iter().flat_map(|court| &court.seats) {
            seat.member
                .into_iter()
                .for_each(|member| self.people.note_activity(member, seat.last_input));
        }
        self.last_activity =
            self.people.present().map(|member| member.active).fold(self.last_activity, Ord::max);
        if self.owner == Owner::Nobody {
            let mut host = std::mem::take(&mut self.host);
            let is_in_the_lobby = self.phase() == Phase::Lobby;
            host.replace_if_idle(
                &self.people,
                self.participants().filter(|_| is_in_the_lobby),
                now,
            );
            self.host = host;
        }
        self.host.settle(&self.people, now);

        let is_idle = |member: &&Member| {
            now.since(member.active) > IDLE_TICKS
                && match member.is_big_screen {
                    true => now.since(self.last_activity) > IDLE_SCREEN_TICKS,
                    false => {
                        now.since(self.last_activity) > IDLE_TICKS
                            || self.seats().any(|seat| seat.member == Some(member.id))
                    }
                }
        };
        let idle: Vec<_> = self.people.present().filter(is_idle).map(|member| member.id).collect();
        if self.owner != Owner::Solo {
            idle.into_iter().for_each(|member| self.dismiss(member, Refusal::Idle, Presence::Left));
        }
    }

    /// Whether anyone was cut off lately enough to be waited for.
    pub(super) fn awaits_anyone(&self) -> bool {
        let is_awaited = |member: &Member| {
            member.presence == Presence::CutOff && member.absent_ticks(self.now()) < VIGIL_TICKS
        };
        self.people.members.values().any(is_awaited)
    }

    /// Whether the member is connected or held. One who is not takes up a place anew when they resume.
    pub fn is_present(&self, member: MemberId) -> bool {
        self.people.members.get(&member).is_some_and(Member::is_present)
    }

    /// Whether nobody is connected or held. Such a room has no bots either, and costs next to nothing.
    pub fn is_deserted(&self) -> bool {
        self.output.feeds.is_empty() && self.people.present().next().is_none()
    }

    /// Whether it is deserted, and has waited long enough for anyone who was cut off.
    pub fn is_over(&self) -> bool {
        self.is_deserted() && !self.awaits_anyone()
    }

    /// How many members have lost their connection, and still have their seats.
    pub fn members_held(&self) -> usize {
        self.people.present().count() - self.output.feeds.len()
    }

    /// Gives a connected member a second token, made from their first, which resumes just once.
    pub fn add_spare_token(
        &mut self,
        member: MemberId,
        make: impl FnOnce(ResumeToken) -> ResumeToken,
    ) -> Option<ResumeToken> {
        let spare = make(self.output.feed(member)?.welcome.resume);
        self.people.members.get_mut(&member)?.spare_token = Some(TokenHash::of(spare));
        Some(spare)
    }

    /// Who a join would be, that resumed with this.
    pub fn member_with(&self, token: ResumeToken) -> Option<MemberId> {
        let hash = TokenHash::of(token);
        self.people.members.values().find(|member| member.answers_to(hash)).map(|member| member.id)
    }
}
