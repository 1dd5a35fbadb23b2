//! Who is in a room, who has a seat, and who is host.

mod member;
mod saved;

use arrayvec::ArrayVec;
use giftfall_shared::bot::Bot;
use giftfall_shared::protocol::{
    BotStrength, ErrorCode, Look, MAX_SEATS_PER_CONNECTION, MemberId, Name, Refusal, ResumeToken,
    SEAT_HOLD, SeatInfo,
};
use giftfall_shared::sim::{
    Input, MAX_PLAYERS, Player, PlayerId, Rules, TICKS_PER_SECOND, Tick, World,
};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use member::{Member, Presence, TokenHash};
pub use member::{Party, Persona, ticket};
pub use saved::SavedRoster;

use super::feed::{Feed, Protocol};
use super::inputs::InputQueue;
use crate::prefetch::prefetch;

pub const MAX_SPECTATORS: usize = 16;
const HOLD_TICKS: u32 = SEAT_HOLD.as_secs() as u32 * TICKS_PER_SECOND;
const TICKS_BETWEEN_EMOTES: u32 = 40;
const BOT_NAMES: [&str; 12] = [
    "Holly", "Juniper", "Nutmeg", "Tinsel", "Clove", "Pip", "Sprig", "Cocoa", "Flurry", "Bramble",
    "Mitten", "Toffee",
];

#[derive(Debug)]
enum Driver {
    Member(MemberId, InputQueue),
    Bot(Box<Bot>, BotStrength),
}

#[derive(Debug)]
struct Seat {
    player: PlayerId,
    persona: Persona,
    colour: u8,
    driver: Driver,
    wins: u16,
    next_emote: Tick,
}

impl Seat {
    fn member(&self) -> Option<MemberId> {
        match self.driver {
            Driver::Member(member, _) => Some(member),
            Driver::Bot(..) => None,
        }
    }
}

#[derive(Debug)]
pub struct Roster {
    /// In order of arrival.
    members: Vec<Member>,
    seats: Vec<Seat>,
    host: Option<MemberId>,
    /// Who was host before the room moved, until they are back.
    absent_host: Option<MemberId>,
    pub bots_wanted: usize,
    pub bot_strength: BotStrength,
    /// When a person last took a seat.
    pub last_arrival: Tick,
    /// Set whenever clients need a new `RoomInfo`.
    pub changed: bool,
    last_member: u32,
    last_player: u16,
    random: ChaCha8Rng,
}

impl Roster {
    pub fn new(seed: u64) -> Self {
        Self {
            members: Vec::new(),
            seats: Vec::new(),
            host: None,
            absent_host: None,
            bots_wanted: 0,
            bot_strength: BotStrength::default(),
            last_arrival: Tick(0),
            changed: true,
            last_member: 0,
            last_player: 0,
            random: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// Adds a member without a seat; [`Self::reseat`] hands those out.
    pub fn admit(
        &mut self,
        party: Party,
        token: ResumeToken,
        protocol: Protocol,
        now: Tick,
    ) -> MemberId {
        self.last_member += 1;
        let id = MemberId(self.last_member);
        let presence = Presence::Connected(Feed::new(protocol, token));
        self.members.push(Member {
            id,
            token: TokenHash::of(token),
            ticket: None,
            ready: false,
            presence,
            round_trip_ms: None,
            active: now,
            waiting: party.to_vec(),
        });
        self.members_changed();
        id
    }

    /// Whoever shows a ticket gets `fresh` as their token, since the old one is not known here.
    pub fn resume(
        &mut self,
        shown: ResumeToken,
        fresh: ResumeToken,
        protocol: Protocol,
    ) -> Option<MemberId> {
        let hash = TokenHash::of(shown);
        let member = self.members.iter_mut().find(|member| member.answers_to(hash))?;
        let token = if member.token == hash { shown } else { fresh };
        (member.token, member.ticket) = (TokenHash::of(token), None);
        member.presence = Presence::Connected(Feed::new(protocol, token));
        let id = member.id;
        self.host = self.absent_host.take_if(|host| *host == id).or(self.host);
        self.members_changed();
        Some(id)
    }

    pub fn knows(&self, shown: ResumeToken) -> bool {
        let hash = TokenHash::of(shown);
        self.members.iter().any(|member| member.answers_to(hash))
    }

    pub fn hold(&mut self, id: MemberId, now: Tick) {
        if let Some(member) = self.member_mut(id) {
            member.presence = Presence::Held { until: now.after(HOLD_TICKS) };
            self.members_changed();
        }
    }

    pub fn remove(&mut self, id: MemberId, world: &mut World) {
        self.members.retain(|member| member.id != id);
        while let Some(index) = self.seats.iter().position(|seat| seat.member() == Some(id)) {
            self.vacate(index, world);
        }
        self.members_changed();
    }

    pub fn expire_holds(&mut self, world: &mut World) {
        let now = world.tick;
        let expired =
            |member: &&Member| matches!(member.presence, Presence::Held { until } if until <= now);
        while let Some(id) = self.members.iter().find(expired).map(|member| member.id) {
            self.remove(id, world);
        }
    }

    /// Seats those who wait, in order of arrival, and fills what is left with the wanted bots.
    pub fn reseat(&mut self, world: &mut World, rules: &Rules) {
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let people = self.people_seated() + member.waiting.len();
            if member.waiting.is_empty() || !member.is_connected() || people > MAX_PLAYERS {
                continue;
            }
            self.dismiss_bots_beyond(MAX_PLAYERS - people, world);
            let id = self.members[index].id;
            for persona in std::mem::take(&mut self.members[index].waiting) {
                self.seat(persona, Driver::Member(id, InputQueue::default()), world, rules);
            }
            self.members[index].active = world.tick;
            self.welcome_again(id);
            self.last_arrival = world.tick;
        }

        let bots = self.bots_wanted.min(MAX_PLAYERS - self.people_seated());
        self.dismiss_bots_beyond(bots, world);
        while self.seats.len() - self.people_seated() < bots {
            let (persona, driver) = (self.bot_persona(), self.bot_driver());
            self.seat(persona, driver, world, rules);
        }
        for index in 0..self.seats.len() {
            if matches!(self.seats[index].driver, Driver::Bot(_, old) if old != self.bot_strength) {
                self.seats[index].driver = self.bot_driver();
            }
        }
    }

    fn seat(&mut self, mut persona: Persona, driver: Driver, world: &mut World, rules: &Rules) {
        persona.name = persona.name.distinct_from(self.seats.iter().map(|seat| &seat.persona.name));
        if persona.look.seed == 0 {
            persona.look.seed = self.random.next_u32();
        }
        let is_free = |colour: &u8| self.seats.iter().all(|seat| seat.colour != *colour);
        let colour = (0..MAX_PLAYERS as u8).find(is_free).unwrap_or(0);
        let player = self.unused_player_id(world);
        world.players.push(Player::new(player, world.roomiest_spot(), rules));
        self.seats.push(Seat { player, persona, colour, driver, wins: 0, next_emote: Tick(0) });
        self.changed = true;
    }

    fn unused_player_id(&mut self, world: &World) -> PlayerId {
        loop {
            self.last_player = self.last_player.checked_add(1).unwrap_or(1);
            if world.player(PlayerId(self.last_player)).is_none() {
                return PlayerId(self.last_player);
            }
        }
    }

    /// Readies one more seat for a member, if [`Self::reseat`] can give it at once.
    pub fn enlarge_party(&mut self, id: MemberId, persona: Persona) -> Result<(), Refusal> {
        let has_space = self.players_of(id).count() < MAX_SEATS_PER_CONNECTION
            && self.people_seated() < MAX_PLAYERS;
        let member = self.member_mut(id).filter(|member| has_space && member.waiting.is_empty());
        let full = || ErrorCode::RoomFull.because("There is no seat for another player.");
        member.ok_or_else(full)?.waiting.push(persona);
        Ok(())
    }

    pub fn unseat(&mut self, player: PlayerId, world: &mut World) {
        let Some(index) = self.seats.iter().position(|seat| seat.player == player) else { return };
        self.seats[index].member().into_iter().for_each(|id| self.welcome_again(id));
        self.vacate(index, world);
    }

    pub fn welcome_again(&mut self, id: MemberId) {
        if let Some(feed) = self.member_mut(id).and_then(Member::feed) {
            feed.welcome_again();
        }
    }

    fn vacate(&mut self, index: usize, world: &mut World) {
        let seat = self.seats.remove(index);
        world.players.retain(|player| player.id != seat.player);
        self.changed = true;
    }

    fn dismiss_bots_beyond(&mut self, bots: usize, world: &mut World) {
        while self.seats.len() - self.people_seated() > bots
            && let Some(newest) = self.seats.iter().rposition(|seat| seat.member().is_none())
        {
            self.vacate(newest, world);
        }
    }

    fn bot_persona(&mut self) -> Persona {
        let unused =
            (BOT_NAMES.iter().cycle().skip(self.random.next_u32() as usize % BOT_NAMES.len()))
                .filter_map(|name| Name::new(name).ok())
                .find(|name| self.seats.iter().all(|seat| seat.persona.name != *name));
        let name = unused.expect("there are more names than seats");
        Persona { name, look: Look::default(), bot: true }
    }

    fn bot_driver(&mut self) -> Driver {
        let bot = Bot::of_strength(self.bot_strength, self.random.next_u64());
        Driver::Bot(Box::new(bot), self.bot_strength)
    }

    /// Keeps exactly one connected member host: a person with a seat if there is one.
    fn members_changed(&mut self) {
        self.changed = true;
        let connected = || self.members.iter().filter(|member| member.is_connected());
        if connected().any(|member| Some(member.id) == self.host) {
            return;
        }
        let is_seated_person = |member: &&Member| {
            self.seats.iter().any(|seat| seat.member() == Some(member.id) && !seat.persona.bot)
        };
        let heir = connected().find(is_seated_person).or_else(|| connected().next());
        self.host = heir.map(|member| member.id);
    }

    pub fn prefetch(&self) {
        prefetch(self.seats.as_slice());
        prefetch(self.members.as_slice());
        for seat in &self.seats {
            if let Driver::Member(_, queue) = &seat.driver {
                queue.prefetch();
            }
        }
    }

    /// Every seat's input for the tick after `world`.
    pub fn take_inputs(
        &mut self,
        world: &World,
        rules: &Rules,
    ) -> ArrayVec<(PlayerId, Input), MAX_PLAYERS> {
        let input = |seat: &mut Seat| match &mut seat.driver {
            Driver::Member(id, queue) => {
                let input = queue.take(world.tick.next());
                if input != Input::default()
                    && let Some(member) = self.members.iter_mut().find(|member| member.id == *id)
                {
                    member.active = world.tick;
                }
                (seat.player, input)
            }
            Driver::Bot(bot, _) => (seat.player, bot.input(world, rules, seat.player)),
        };
        self.seats.iter_mut().map(input).collect()
    }

    /// The queue of one of the member's own seats; of their first, if none is named.
    pub fn queue(&mut self, id: MemberId, player: Option<PlayerId>) -> Option<&mut InputQueue> {
        let mut named =
            self.seats.iter_mut().filter(|seat| player.is_none_or(|id| id == seat.player));
        named.find_map(|seat| match &mut seat.driver {
            Driver::Member(owner, queue) if *owner == id => Some(queue),
            _ => None,
        })
    }

    pub fn set_ready(&mut self, id: MemberId, ready: bool) {
        if let Some(member) = self.member_mut(id).filter(|member| member.ready != ready) {
            member.ready = ready;
            self.changed = true;
        }
    }

    pub fn note_activity(&mut self, id: MemberId, now: Tick) {
        if let Some(member) = self.member_mut(id) {
            member.active = now;
        }
    }

    /// A member who has done nothing since `tick`. A spectator counts only if nobody else has either.
    pub fn idle_since(&self, tick: Tick) -> Option<MemberId> {
        let idle =
            || self.members.iter().filter(|member| member.active < tick).map(|member| member.id);
        let everyone_is = idle().count() == self.members.len();
        idle().find(|&id| everyone_is || self.players_of(id).next().is_some())
    }

    /// Whether the seat is the member's, and has not just had an emote.
    pub fn may_emote(&mut self, id: MemberId, player: PlayerId, now: Tick) -> bool {
        let is_rested = |seat: &&mut Seat| {
            seat.player == player && seat.member() == Some(id) && seat.next_emote <= now
        };
        self.seats
            .iter_mut()
            .find(is_rested)
            .map(|seat| seat.next_emote = now.after(TICKS_BETWEEN_EMOTES))
            .is_some()
    }

    /// Counts the wins. Those who played must ask for another round; those who watched need not.
    pub fn close_round(&mut self, world: &World) {
        for seat in &mut self.seats {
            let score = world.player(seat.player).map_or(0, |player| player.status.score);
            let has_won = score > 0 && world.place_of(score) == 1 && world.players.len() > 1;
            seat.wins = seat.wins.saturating_add(has_won.into());
        }
        for member in &mut self.members {
            member.ready &= self.seats.iter().all(|seat| seat.member() != Some(member.id));
        }
        self.changed = true;
    }

    /// The readiness of each connected member who has a seat.
    pub fn readiness(&self) -> impl Iterator<Item = bool> {
        let counts =
            |member: &&Member| member.is_connected() && self.players_of(member.id).next().is_some();
        self.members.iter().filter(counts).map(|member| member.ready)
    }

    pub fn member_ids(&self) -> impl Iterator<Item = MemberId> {
        self.members.iter().map(|member| member.id)
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn players_of(&self, id: MemberId) -> impl Iterator<Item = PlayerId> {
        players_among(&self.seats, id)
    }

    pub fn feed_and_players_of(
        &mut self,
        id: MemberId,
    ) -> Option<(&mut Feed, impl Iterator<Item = PlayerId>)> {
        let feed = self.members.iter_mut().find(|member| member.id == id)?.feed()?;
        Some((feed, players_among(&self.seats, id)))
    }

    /// `None` if there is no such player, and `Some(None)` for one of the room's bots.
    pub fn owner_of(&self, player: PlayerId) -> Option<Option<MemberId>> {
        self.seats.iter().find(|seat| seat.player == player).map(Seat::member)
    }

    pub fn names_of(&self, id: MemberId) -> impl Iterator<Item = &Name> {
        let own = self.seats.iter().filter(move |seat| seat.member() == Some(id));
        own.map(|seat| &seat.persona.name)
    }

    pub fn round_trips(&self) -> Vec<(MemberId, u16)> {
        self.members.iter().filter_map(|member| Some((member.id, member.round_trip_ms?))).collect()
    }

    pub fn host(&self) -> Option<MemberId> {
        self.host
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn people_seated(&self) -> usize {
        self.seats.iter().filter(|seat| seat.member().is_some()).count()
    }

    pub fn spectators(&self) -> usize {
        self.members.iter().filter(|member| self.players_of(member.id).next().is_none()).count()
    }

    pub fn seat_infos(&self) -> ArrayVec<SeatInfo, MAX_PLAYERS> {
        let info = |seat: &Seat| {
            let member = seat.member().and_then(|id| self.member(id));
            SeatInfo {
                player: seat.player,
                member: seat.member(),
                name: seat.persona.name.to_string(),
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

fn players_among(seats: &[Seat], id: MemberId) -> impl Iterator<Item = PlayerId> {
    seats.iter().filter(move |seat| seat.member() == Some(id)).map(|seat| seat.player)
}
