//! Everyone whom a room knows, whether they are here or not.
//!
//! A person keeps their id, name, look and help for as long as the room lives. Where they sit is the
//! courts' business. The room's own bots are people too, with no member.

use std::collections::BTreeMap;

use chacha20::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::member::{Member, Presence, TokenHash};
use crate::heat::secret_stream;
use crate::protocol::{
    Look, MAX_SEATS_PER_CONNECTION, MemberId, Name, Refusal, ResumeToken, SeatRequest,
};
use crate::sim::{Help, PlayerId, Tick, lot};

/// Of those who have gone. Beyond it, whoever went first is forgotten.
pub const MAX_REMEMBERED: usize = 512;
const BOT_NAMES: [&str; 12] = [
    "Holly", "Juniper", "Nutmeg", "Tinsel", "Clove", "Pip", "Sprig", "Cocoa", "Flurry", "Bramble",
    "Mitten", "Toffee",
];

/// What someone has asked to be, after their request has been checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Persona {
    pub name: Name,
    pub look: Look,
    pub help: Help,
    pub bot: bool,
}

impl Persona {
    pub fn check(request: &SeatRequest) -> Result<Self, Refusal> {
        let name = Name::new(&request.name).or(Err(Refusal::BadName))?;
        Ok(Self { name, look: request.look.clone().tidied(), help: Help::None, bot: request.bot })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    /// `None` for one of the room's own bots.
    pub member: Option<MemberId>,
    pub persona: Persona,
    /// The persona's, with a number if it resembles another's.
    pub name: Name,
    /// The host has taken their name away, and they cannot choose another.
    pub is_name_reset: bool,
    /// That of their last seat. They keep it wherever it is free.
    pub colour: u8,
    pub wins: u16,
    pub times_last: u8,
    /// In the cup, or in the last one. It keeps their name and their id from going to another.
    pub has_row: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct People {
    /// Ids only rise, so this is in order of first arrival. A checkpoint has them apart, all held.
    #[serde(skip)]
    pub members: BTreeMap<MemberId, Member>,
    pub persons: BTreeMap<PlayerId, Person>,
    last_member: MemberId,
    last_person: PlayerId,
    /// Gives the outfits and the bots.
    pub seed: u64,
    draws: u64,
    /// Set whenever anything here has changed that seats or clients may depend on.
    #[serde(skip)]
    pub changed: bool,
}

impl People {
    pub fn new(room_seed: u64) -> Self {
        Self {
            members: BTreeMap::new(),
            persons: BTreeMap::new(),
            last_member: MemberId(0),
            last_person: PlayerId(0),
            // Through a cipher, since everyone sees the outfits and the room's seed also gives the drops.
            seed: secret_stream(room_seed, 0).next_u64(),
            draws: 0,
            changed: true,
        }
    }

    /// A random number, which is never zero.
    fn draw(&mut self) -> u32 {
        self.draws = self.draws.wrapping_add(1);
        ((lot(!self.seed, self.draws) >> 32) as u32).max(1)
    }

    pub fn admit(&mut self, sofa: Vec<Persona>, token: ResumeToken, now: Tick) -> MemberId {
        self.last_member.0 = self.last_member.0.wrapping_add(1);
        let id = self.last_member;
        let member = Member {
            id,
            token: TokenHash::of(token),
            spare_token: None,
            presence: Presence::Connected,
            last_seen: now,
            active: now,
            people: Default::default(),
            ready: false,
            is_big_screen: false,
            is_a_pad: false,
        };
        self.members.insert(id, member);
        for persona in sofa {
            self.add(persona, Some(id));
        }
        self.changed = true;
        id
    }

    /// The member's sofa must have space.
    pub fn add(&mut self, mut persona: Persona, member: Option<MemberId>) -> PlayerId {
        if persona.look.seed == 0 {
            persona.look.seed = self.draw();
            persona.look.leave_the_figure_to_chance();
        }
        let id = loop {
            self.last_person.0 = self.last_person.0.checked_add(1).unwrap_or(1);
            if !self.persons.contains_key(&self.last_person) {
                break self.last_person;
            }
        };
        let name = self.distinct(&persona.name, id);
        let (is_name_reset, colour, wins, times_last, has_row) = Default::default();
        self.persons.insert(
            id,
            Person { id, member, persona, name, is_name_reset, colour, wins, times_last, has_row },
        );
        if let Some(member) = member.and_then(|member| self.members.get_mut(&member)) {
            member.people.push(id);
        }
        self.changed = true;
        id
    }

    pub fn add_bot(&mut self) -> PlayerId {
        let names = BOT_NAMES.iter().cycle().skip(self.draw() as usize % BOT_NAMES.len());
        let is_free =
            |name: &&&str| self.persons.values().all(|person| person.name.as_str() != **name);
        let name = names.take(BOT_NAMES.len()).find(is_free).unwrap_or(&BOT_NAMES[0]);
        let name = Name::new(name).expect("a bot's name is a name");
        self.add(Persona { name, look: Look::default(), help: Help::None, bot: true }, None)
    }

    /// `asked`, with a number if it resembles the name of anyone else who is here or has a row.
    fn distinct(&self, asked: &Name, id: PlayerId) -> Name {
        asked.distinct_from(self.names_in_use(id), id.0.into())
    }

    pub fn names_in_use(&self, besides: PlayerId) -> impl Iterator<Item = &Name> + Clone {
        let in_use = move |person: &&Person| {
            person.id != besides
                && (person.has_row || person.member.is_none() || self.is_here(person))
        };
        self.persons.values().filter(in_use).map(|person| &person.name)
    }

    /// Call once people are back, since their names may have gone to others meanwhile.
    pub fn reclaim_names(&mut self, member: MemberId) {
        for id in self.members.get(&member).map(|member| member.people.clone()).unwrap_or_default()
        {
            let Some(person) = self.persons.get(&id) else { continue };
            let name = self.distinct(&person.name, id);
            self.persons.entry(id).and_modify(|person| person.name = name);
        }
    }

    pub fn restyle(&mut self, id: PlayerId, mut persona: Persona) {
        let Some(before) = self.persons.get(&id) else { return };
        if persona.look.seed == 0 {
            persona.look.seed = before.persona.look.seed;
            persona.look.leave_the_figure_to_chance();
        }
        let is_renamed = persona.name != before.persona.name && !before.is_name_reset;
        let name = if is_renamed { self.distinct(&persona.name, id) } else { before.name.clone() };
        self.changed |= persona != before.persona;
        self.persons.entry(id).and_modify(|person| (person.persona, person.name) = (persona, name));
    }

    /// Their name becomes their number, which is the same in any language.
    pub fn reset_name(&mut self, id: PlayerId) {
        let name =
            self.distinct(&Name::new(&format!("#{}", id.0)).expect("a number is a name"), id);
        self.persons
            .entry(id)
            .and_modify(|person| (person.name, person.is_name_reset) = (name, true));
        self.changed = true;
    }

    /// The member is no longer here. `presence` says why.
    pub fn see_off(&mut self, id: MemberId, presence: Presence, now: Tick) {
        if let Some(member) = self.member_mut(id) {
            member.lose_connection(now);
            (member.presence, member.ready, member.is_a_pad) = (presence, false, false);
        }
        let gone = || self.members.values().filter(|member| !member.is_present());
        if gone().map(|member| member.people.len().max(1)).sum::<usize>() > MAX_REMEMBERED {
            // Those who have played are kept the longest. Enough go to make up for a whole sofa.
            let has_row = |member: &Member| self.people_of(member).any(|person| person.has_row);
            let mut order: Vec<_> =
                gone().map(|member| (has_row(member), member.last_seen, member.id)).collect();
            tiny_sort::unstable::sort(&mut order);
            for (.., id) in order.into_iter().take(MAX_SEATS_PER_CONNECTION) {
                self.members.remove(&id);
            }
        }
    }

    /// Forgets those who belong to no member any more, unless they have a row or `is_seated` says so.
    pub fn forget_strays(&mut self, is_seated: impl Fn(PlayerId) -> bool) {
        let members = &self.members;
        self.persons.retain(|id, person| {
            let member = person.member.and_then(|member| members.get(&member));
            person.has_row
                || member.is_some_and(|member| member.people.contains(id))
                || is_seated(*id)
        });
    }

    /// Those who are connected or held.
    pub fn present(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.values().filter(|member| member.is_present())
    }

    pub fn count(&self) -> usize {
        self.members.values().map(|member| member.players().len()).sum()
    }

    pub fn spectators(&self) -> usize {
        self.present().filter(|member| member.players().is_empty()).count()
    }

    pub fn member_of(&self, person: &Person) -> Option<&Member> {
        self.members.get(&person.member?)
    }

    /// Whether they are one of those whom [`Self::count`] counts.
    pub fn is_here(&self, person: &Person) -> bool {
        self.member_of(person).is_some_and(|member| member.players().contains(&person.id))
    }

    pub fn people_of<'a>(&'a self, member: &'a Member) -> impl Iterator<Item = &'a Person> {
        member.people.iter().filter_map(|id| self.persons.get(id))
    }

    /// Whether any of their players is not a program.
    pub fn is_human(&self, member: &Member) -> bool {
        !member.players().is_empty() && self.people_of(member).any(|person| !person.persona.bot)
    }

    /// For a change that others must hear of.
    pub fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.changed = true;
        self.members.get_mut(&id)
    }

    pub fn note_activity(&mut self, id: MemberId, tick: Tick) {
        if let Some(member) = self.members.get_mut(&id) {
            member.active = member.active.max(tick);
        }
    }
}
