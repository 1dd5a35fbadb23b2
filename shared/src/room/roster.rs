//! Who is in a room, and who has a seat.

use arrayvec::ArrayVec;
use chacha20::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::inputs::InputQueue;
use super::member::{HOLD_TICKS, Member, Persona, TokenHash};
use crate::heat::secret_stream;
use crate::protocol::{MemberId, Name, ResumeToken, SeatInfo};
use crate::sim::{MAX_PLAYERS, PlayerId, Tick, lot};

/// What every tick reads comes first, ahead of the inputs' long and mostly empty queue.
#[derive(Debug, Serialize, Deserialize)]
#[repr(C)]
pub struct Seat {
    pub player: PlayerId,
    /// `None` for one of the room's own bots.
    pub member: Option<MemberId>,
    pub last_input: Tick,
    #[serde(skip)]
    pub inputs: InputQueue,
    pub persona: Persona,
    /// The persona's, with a number if it resembles another's.
    pub name: Name,
    pub colour: u8,
    pub wins: u16,
    pub next_emote: Tick,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Roster {
    /// In order of arrival. A checkpoint has them apart, all held.
    #[serde(skip)]
    pub members: Vec<Member>,
    /// In the order of the world's players.
    pub seats: Vec<Seat>,
    /// When a person last took a seat.
    pub last_arrival: Tick,
    last_member: MemberId,
    last_player: PlayerId,
    /// Gives the outfits and the bots.
    pub seed: u64,
    draws: u64,
    /// Set whenever clients need to be told of the seats again.
    #[serde(skip)]
    pub changed: bool,
}

impl Roster {
    pub fn new(room_seed: u64) -> Self {
        Self {
            members: Vec::new(),
            seats: Vec::new(),
            last_arrival: Tick(0),
            last_member: MemberId(0),
            last_player: PlayerId(0),
            // Through a cipher, since everyone sees the outfits and the room's seed also gives the drops.
            seed: secret_stream(room_seed, 0).next_u64(),
            draws: 0,
            changed: true,
        }
    }

    /// A random number, which is never zero.
    pub fn draw(&mut self) -> u32 {
        self.draws = self.draws.wrapping_add(1);
        ((lot(!self.seed, self.draws) >> 32) as u32).max(1)
    }

    /// Adds a member without a seat; [`Self::seat_the_waiting`] hands those out.
    pub fn admit(&mut self, sofa: Vec<Persona>, token: ResumeToken, now: Tick) -> MemberId {
        self.last_member.0 = self.last_member.0.wrapping_add(1);
        self.members.push(Member {
            id: self.last_member,
            token: TokenHash::of(token),
            spare_token: None,
            ready: false,
            is_big_screen: false,
            held_until: None,
            active: now,
            waiting: sofa,
        });
        self.changed = true;
        self.last_member
    }

    /// Returns the member and their token. That is `fresh` if they showed their spare one.
    pub fn resume(
        &mut self,
        shown: ResumeToken,
        fresh: ResumeToken,
    ) -> Option<(MemberId, ResumeToken)> {
        let hash = TokenHash::of(shown);
        let member = self.members.iter_mut().find(|member| member.answers_to(hash))?;
        let token = if member.token == hash { shown } else { fresh };
        member.token = TokenHash::of(token);
        member.spare_token = None;
        member.held_until = None;
        self.changed = true;
        Some((member.id, token))
    }

    pub fn hold(&mut self, id: MemberId, now: Tick) {
        if let Some(member) = self.member_mut(id) {
            member.held_until = Some(now.after(HOLD_TICKS));
            self.changed = true;
        }
    }

    pub fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
        self.unseat_member(id);
    }

    pub fn unseat_member(&mut self, id: MemberId) {
        self.seats.retain(|seat| seat.member != Some(id));
        self.changed = true;
    }

    /// In order of arrival. Bots give way.
    pub fn seat_the_waiting(&mut self, now: Tick) {
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let (id, people) = (member.id, self.people_seated() + member.waiting.len());
            if member.waiting.is_empty() || !member.is_connected() || people > MAX_PLAYERS {
                continue;
            }
            self.unseat_bots_beyond(MAX_PLAYERS - people);
            for persona in std::mem::take(&mut self.members[index].waiting) {
                self.add_seat(persona, Some(id));
            }
            self.members[index].active = now;
            self.members[index].is_big_screen = false;
            self.last_arrival = now;
        }
    }

    pub fn add_seat(&mut self, mut persona: Persona, member: Option<MemberId>) {
        if persona.look.seed == 0 {
            persona.look.seed = self.draw();
        }
        let is_free = |colour: &u8| self.seats.iter().all(|seat| seat.colour != *colour);
        let colour = (0..MAX_PLAYERS as u8).find(is_free).unwrap_or(0);
        let player = self.unused_player_id();
        let name = persona.name.distinct_from(self.seats.iter().map(|seat| &seat.name));
        let (inputs, last_input, next_emote, wins) = Default::default();
        self.seats.push(Seat {
            player,
            member,
            last_input,
            inputs,
            persona,
            name,
            colour,
            wins,
            next_emote,
        });
        self.grant_colour(self.seats.len() - 1);
        self.changed = true;
    }

    pub fn restyle(&mut self, player: PlayerId, mut persona: Persona) {
        let Some(index) = self.seats.iter().position(|seat| seat.player == player) else { return };
        let before = &self.seats[index].persona;
        if persona.look.seed == 0 {
            persona.look.seed = before.look.seed;
        }
        if persona == *before {
            return;
        }
        if persona.name != before.name {
            let others = self.seats.iter().filter(|seat| seat.player != player);
            self.seats[index].name = persona.name.distinct_from(others.map(|seat| &seat.name));
        }
        self.seats[index].persona = persona;
        self.grant_colour(index);
        self.changed = true;
    }

    /// A seat has the colour that its look asks for, unless another member has. A bot of the room's swaps.
    fn grant_colour(&mut self, index: usize) {
        let Some(wanted) = self.seats[index].persona.look.colour() else { return };
        let present = self.seats[index].colour;
        match self.seats.iter_mut().find(|seat| seat.colour == wanted) {
            Some(holder) if holder.member.is_some() => return,
            Some(bot) => bot.colour = present,
            None => {}
        }
        self.seats[index].colour = wanted;
    }

    fn unused_player_id(&mut self) -> PlayerId {
        loop {
            self.last_player.0 = self.last_player.0.checked_add(1).unwrap_or(1);
            if self.seat(self.last_player).is_none() {
                return self.last_player;
            }
        }
    }

    pub fn unseat(&mut self, player: PlayerId) {
        self.seats.retain(|seat| seat.player != player);
        self.changed = true;
    }

    pub fn unseat_bots_beyond(&mut self, bots: usize) {
        while self.bots().count() > bots
            && let Some(newest) = self.bots().last()
        {
            self.unseat(newest);
        }
    }

    pub fn set_ready(&mut self, id: MemberId, ready: bool) {
        if let Some(member) = self.member_mut(id).filter(|member| member.ready != ready) {
            member.ready = ready;
            self.changed = true;
        }
    }

    /// Those who played must ask for another round; those who watched need not.
    pub fn unready_the_players(&mut self) {
        for member in &mut self.members {
            member.ready &= self.seats.iter().all(|seat| seat.member != Some(member.id));
        }
        self.changed = true;
    }

    pub fn note_activity(&mut self, id: MemberId, now: Tick) {
        if let Some(member) = self.member_mut(id) {
            member.active = now;
        }
    }

    pub fn last_active(&self, member: &Member) -> Tick {
        self.seats_of(member.id).map(|seat| seat.last_input).fold(member.active, Tick::max)
    }

    /// A member who has done nothing since `tick`. A spectator counts only if nobody else has either.
    pub fn idle_since(&self, tick: Tick) -> Option<MemberId> {
        let mut idle = self.members.iter().filter(|member| self.last_active(member) < tick);
        let everyone_is = idle.clone().count() == self.members.len();
        idle.find(|member| everyone_is || self.is_seated(member.id)).map(|member| member.id)
    }

    /// Those whom a round waits for: connected, and with a seat.
    pub fn participants(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.is_connected() && self.is_seated(member.id))
    }

    pub fn is_everyone_ready(&self) -> bool {
        self.participants().next().is_some() && self.participants().all(|member| member.ready)
    }

    /// Whether a result has been shown for long enough. Programs don't read it, so they are waited for
    /// only where no person plays.
    pub fn has_everyone_seen_enough(&self) -> bool {
        let mut people =
            self.participants().filter(|member| self.is_seated_person(member.id)).peekable();
        if people.peek().is_some() {
            people.all(|member| member.ready)
        } else {
            self.is_everyone_ready()
        }
    }

    /// Whether any of the member's seats is not a program's.
    pub fn is_seated_person(&self, id: MemberId) -> bool {
        self.seats_of(id).any(|seat| !seat.persona.bot)
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn seat(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == player)
    }

    pub fn seats_of(&self, id: MemberId) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(move |seat| seat.member == Some(id))
    }

    /// The seat, if it is the member's.
    pub fn own_seat(&mut self, id: MemberId, player: PlayerId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.player == player && seat.member == Some(id))
    }

    pub fn players_of(&self, id: MemberId) -> impl Iterator<Item = PlayerId> {
        self.seats_of(id).map(|seat| seat.player)
    }

    pub fn is_seated(&self, id: MemberId) -> bool {
        self.seats_of(id).next().is_some()
    }

    /// The room's own.
    pub fn bots(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter(|seat| seat.member.is_none()).map(|seat| seat.player)
    }

    pub fn people_seated(&self) -> usize {
        self.seats.len() - self.bots().count()
    }

    pub fn spectators(&self) -> usize {
        self.members.iter().filter(|member| !self.is_seated(member.id)).count()
    }

    pub fn seat_infos(&self) -> ArrayVec<SeatInfo, MAX_PLAYERS> {
        let info = |seat: &Seat| {
            let member = seat.member.and_then(|id| self.member(id));
            SeatInfo {
                player: seat.player,
                member: seat.member,
                name: seat.name.to_string(),
                look: seat.persona.look.clone(),
                colour: seat.colour,
                bot: seat.persona.bot,
                ready: member.is_none_or(|member| member.ready),
                connected: member.is_none_or(Member::is_connected),
                wins: seat.wins,
            }
        };
        self.seats.iter().map(info).collect()
    }
}
