//! Gives people their seats.
//!
//! Between rounds everyone is dealt afresh. In the lobby and in a countdown, whoever arrives is fitted
//! in with nobody else moved, and the room's bots give way. Once play has begun they wait, as the sky.

use std::collections::{BTreeMap, BTreeSet};

use super::court::{Court, Scene, Seat};
use super::people::People;
use super::{Room, dealing};
use crate::heat::{Entrant, Heat, RoundSpec, line_up};
use crate::protocol::MemberId;
use crate::sim::{MAX_PLAYERS, Phase, PlayerId, Rules, Team, World, lot};

/// Whose seat a bot takes.
#[derive(Clone, Copy, PartialEq)]
enum BotRole {
    Wanted,
    StandIn,
}

impl Room {
    /// Call whenever the people or the number of bots may have changed.
    pub(super) fn reseat(&mut self) {
        self.courts.iter_mut().for_each(|court| court.follow(&mut self.people));
        let phase = self.phase();
        if phase == Phase::Lobby {
            self.tidy_the_lobby();
        }
        if phase == Phase::Lobby || (phase == Phase::Countdown && !self.is_final()) {
            self.seat_the_waiting();
            (0..self.courts.len()).for_each(|index| self.seat_bots(index, 0));
            self.courts.iter_mut().for_each(|court| court.follow(&mut self.people));
        }
        let seated: BTreeSet<_> = self.seats().map(|seat| seat.player).collect();
        if let Some(cup) = &mut self.cup {
            if phase == Phase::Countdown {
                let seats = self.courts.iter().flat_map(|court| &court.seats);
                cup.enrol(
                    seats.filter(|seat| !seat.is_stand_in).map(|seat| seat.player),
                    &mut self.people,
                );
            }
            cup.follow(&self.people);
        }
        self.people.forget_strays(|id| seated.contains(&id));
        self.host.settle(&self.people, self.now());
        self.point_feeds();
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = &Seat> + Clone {
        self.courts.iter().flat_map(|court| &court.seats)
    }

    /// Up to eight are all in one corner, and beyond that no corner is empty.
    fn tidy_the_lobby(&mut self) {
        if self.people.count() <= MAX_PLAYERS {
            self.courts.truncate(1);
        } else if self.courts.iter().any(|court| court.people_seated() > 0) {
            let before = self.courts.len();
            self.courts.retain(|court| court.people_seated() > 0);
            // Feeds know a court by its place in the list.
            if self.courts.len() < before {
                self.courts.iter_mut().for_each(|court| court.frame.start_over());
            }
        }
    }

    fn seat_the_waiting(&mut self) {
        let seated: BTreeSet<_> = self.seats().map(|seat| seat.player).collect();
        let waits =
            |member: &&super::Member| member.players().iter().any(|id| !seated.contains(id));
        let sofas: Vec<_> = self.people.present().filter(waits).map(|member| member.id).collect();
        for member in sofas {
            self.seat_sofa(member);
        }
    }

    fn seat_sofa(&mut self, member: MemberId) {
        let sofa = self.people.members[&member].people.clone();
        let own_seats =
            |court: &Court| court.seats.iter().filter(|seat| sofa.contains(&seat.player)).count();
        let has_space =
            |court: &Court| court.people_seated() - own_seats(court) + sofa.len() <= MAX_PLAYERS;
        let in_the_lobby = self.phase() == Phase::Lobby;
        // The lobby fills one corner after another, and a countdown keeps its heats level.
        let order = |(_, court): &(usize, &Court)| {
            (own_seats(court) == 0, if in_the_lobby { 0 } else { court.people_seated() })
        };
        let open = self.courts.iter().enumerate().filter(|(_, court)| has_space(court));
        let index = match open.min_by_key(order) {
            Some((index, _)) => index,
            None if in_the_lobby => {
                self.courts.push(corner_beside(self.world()));
                self.courts.len() - 1
            }
            None => return,
        };
        // A sofa that has outgrown its corner moves as one.
        for (_, court) in self.courts.iter_mut().enumerate().filter(|(other, _)| *other != index) {
            if own_seats(court) > 0 {
                sofa.iter().for_each(|&player| court.remove_seat(player));
            }
        }
        self.seat_bots(index, sofa.len() - own_seats(&self.courts[index]));
        let court = &mut self.courts[index];
        for person in sofa.iter().filter_map(|id| self.people.persons.get(id)) {
            if court.seats.iter().all(|seat| seat.player != person.id) {
                court.add_seat(Seat::of(person), smaller_team(court));
            }
        }
        self.last_arrival = self.now();
        self.people.note_activity(member, self.last_arrival);
    }

    /// How many of the host's bots a court has, beside this many people. A party has none.
    pub(super) fn bots_beside(&self, people: usize) -> usize {
        let is_a_party = self.people.count() > MAX_PLAYERS || self.courts.len() > 1;
        let is_deserted = self.people.present().next().is_none();
        let wanted = if is_a_party || is_deserted { 0 } else { self.bots_wanted.into() };
        MAX_PLAYERS.saturating_sub(people).min(wanted)
    }

    /// Leaves seats free for the people who are `arriving`. With none, it also evens out the teams.
    fn seat_bots(&mut self, index: usize, arriving: usize) {
        let wanted = self.bots_beside(self.courts[index].people_seated() + arriving);
        let (court, people) = (&mut self.courts[index], &mut self.people);
        while bots(court, BotRole::Wanted).count() > wanted {
            remove_newest(court, BotRole::Wanted, None);
        }
        let missing = wanted - bots(court, BotRole::Wanted).count();
        while arriving + missing > 0 && remove_newest(court, BotRole::StandIn, None) {}
        if arriving > 0 {
            return;
        }
        for _ in 0..missing {
            let seat = bot_seat(people, &court.seats, BotRole::Wanted);
            court.add_seat(seat, smaller_team(court));
        }
        while let Some(smaller) = smaller_team(court).filter(|_| !has_even_teams(court)) {
            let larger = Team::BOTH.into_iter().find(|&team| team != smaller);
            if !remove_newest(court, BotRole::StandIn, larger) {
                let seat = bot_seat(people, &court.seats, BotRole::StandIn);
                court.add_seat(seat, Some(smaller));
            }
        }
        // A round in play keeps the strength that it began with, and so this is done only before.
        for seat in &mut court.seats {
            seat.bot.take_if(|bot| bot.0 != self.bot_strength);
        }
    }

    /// Takes everyone out of their seats. A seat goes with its person, for the inputs that are on their way.
    fn clear_the_courts(&mut self, count: usize) -> BTreeMap<PlayerId, Seat> {
        let seats = self.courts.iter_mut().flat_map(|court| court.seats.drain(..));
        let seats =
            seats.filter(|seat| !seat.is_stand_in).map(|seat| (seat.player, seat)).collect();
        let now = self.now();
        self.courts.resize_with(count, || Court::new(now));
        self.featured = Default::default();
        self.people.changed = true;
        seats
    }

    /// The seats of `players` and of the host's bots.
    fn seats_for(&mut self, players: &[PlayerId], old: &mut BTreeMap<PlayerId, Seat>) -> Vec<Seat> {
        let seat = |person: &super::Person| match old.remove(&person.id) {
            Some(seat) => Seat { member: person.member, bot: None, ..seat },
            None => Seat::of(person),
        };
        let mut seats: Vec<_> =
            players.iter().filter_map(|id| self.people.persons.get(id)).map(seat).collect();
        let is_a_bot = |id: &PlayerId| {
            self.people.persons.get(id).is_some_and(|person| person.member.is_none())
        };
        let (count, bots) = (self.bots_beside(seats.len()), old.keys().copied().filter(is_a_bot));
        for id in bots.take(count).collect::<Vec<_>>() {
            seats.extend(old.remove(&id));
        }
        seats
    }

    /// Opens a heat of `spec` for each list of players, with the bonus that goes with it.
    pub(super) fn deal(&mut self, spec: &RoundSpec, heats: &[(Vec<PlayerId>, u16)]) {
        let (now, mut old) = (self.now(), self.clear_the_courts(heats.len()));
        for (index, (players, bonus)) in heats.iter().enumerate() {
            let mut seats = self.seats_for(players, &mut old);
            while seats.len() < players.len() + self.bots_beside(players.len()) {
                seats.push(bot_seat(&mut self.people, &seats, BotRole::Wanted));
            }
            if spec.mode.format().has_teams && seats.len() % 2 == 1 {
                seats.push(bot_seat(&mut self.people, &seats, BotRole::StandIn));
            }
            let line_up =
                seats.iter().map(|seat| self.entrant(seat.player, &seats, spec)).collect();
            // Heats end together, so one that is decided early plays on until they all are.
            let spec = RoundSpec { line_up, ends_early: heats.len() == 1, ..spec.clone() };
            let mut heat = Heat::starting_at(spec, now);
            if self.logs_inputs {
                heat.keep_log();
            }
            self.courts[index].open(Scene::Heat(heat), seats, *bonus);
        }
    }

    fn entrant(&self, player: PlayerId, heat: &[Seat], spec: &RoundSpec) -> Entrant {
        let seed = spec.draw_seed().into();
        let points = |player| self.cup.as_ref().map_or(0, |cup| cup.points_of(player));
        let standing = |player: PlayerId| (!points(player), lot(seed, player.0.into()));
        let pick = heat.iter().filter(|other| standing(other.player) < standing(player)).count();
        let ahead = heat.iter().filter(|other| points(other.player) > points(player)).count();
        Entrant {
            player,
            team: spec.mode.format().has_teams.then(|| dealing::team_of_pick(pick, seed)),
            help: self
                .people
                .persons
                .get(&player)
                .map(|person| person.persona.help)
                .unwrap_or_default(),
            head_start: self.cup.as_ref().map_or(0, |cup| cup.head_start(ahead, spec)),
        }
    }

    /// Everyone who is here goes back to the lobby, and is spread along it.
    pub(super) fn open_the_lobby(&mut self) {
        let sofas =
            self.people.present().map(|member| member.players()).filter(|sofa| !sofa.is_empty());
        let corners = dealing::into_heats(sofas.collect());
        let (now, seed, rules) = (self.now(), self.world().round.draw_seed, Rules::default());
        let mut old = self.clear_the_courts(corners.len());
        for (index, players) in corners.iter().enumerate() {
            let seats = self.seats_for(players, &mut old);
            let entrants: Vec<_> = seats.iter().map(|seat| Entrant::new(seat.player)).collect();
            self.courts[index].open(Scene::lobby(now, line_up(&entrants, &rules, seed)), seats, 0);
        }
    }
}

/// One more corner of a lobby, whose wait ends when the others' does.
fn corner_beside(lobby: &World) -> Court {
    let mut corner = Court::new(lobby.tick);
    if let Scene::Lobby { world, .. } = &mut corner.scene {
        world.round.ends = lobby.round.ends;
    }
    corner
}

fn bots(court: &Court, role: BotRole) -> impl DoubleEndedIterator<Item = PlayerId> {
    let has_role =
        move |seat: &&Seat| seat.member.is_none() && seat.is_stand_in == (role == BotRole::StandIn);
    court.seats.iter().filter(has_role).map(|seat| seat.player)
}

/// Of any team, or of the one given. Returns whether there was one.
fn remove_newest(court: &mut Court, role: BotRole, team: Option<Team>) -> bool {
    let is_on_it = |bot: &PlayerId| {
        team.is_none() || court.world().player(*bot).is_some_and(|bot| bot.team == team)
    };
    let newest = bots(court, role).rfind(is_on_it);
    newest.inspect(|&bot| court.remove_seat(bot)).is_some()
}

/// A bot that had to give way earlier in the cup comes back to its row.
fn bot_seat(people: &mut People, seated: &[Seat], role: BotRole) -> Seat {
    let is_free = |person: &&super::Person| {
        person.member.is_none()
            && person.has_row
            && seated.iter().all(|seat| seat.player != person.id)
    };
    let known = people.persons.values().find(is_free).filter(|_| role == BotRole::Wanted);
    let id = known.map(|person| person.id).unwrap_or_else(|| people.add_bot());
    people.changed = true;
    Seat { is_stand_in: role == BotRole::StandIn, ..Seat::of(&people.persons[&id]) }
}

fn team_sizes(court: &Court) -> [usize; 2] {
    Team::BOTH
        .map(|team| court.world().players.iter().filter(|player| player.team == Some(team)).count())
}

fn has_even_teams(court: &Court) -> bool {
    let [suns, moons] = team_sizes(court);
    suns == moons
}

/// `None` where there are no teams.
fn smaller_team(court: &Court) -> Option<Team> {
    let [suns, moons] = team_sizes(court);
    court.rules().mode.format().has_teams.then_some(if suns <= moons {
        Team::Suns
    } else {
        Team::Moons
    })
}
