//! Works out what each court's clients are told, at the end of a frame.
//!
//! Most frames change only the worlds. When the people or the settings have changed too, each court is
//! described afresh, and only what differs is sent. So a ready in one heat costs the others nothing.

use std::collections::BTreeMap;

use super::Room;
use super::frame::News;
use super::member::Member;
use super::pacing::BROADCASTS;
use super::people::Person;
use super::sky::CHEER_TICKS;
use crate::protocol::{
    GameInfo, Headcount, HeatInfo, MemberId, Offers, PartyInfo, PersonInfo, RoomInfo, ServerMessage,
};
use crate::sim::{MAX_PLAYERS, Phase, TICKS_PER_SECOND};

/// A party's count and its list of people go out at most this often, or traffic would grow with the
/// square of its size while it arrives.
const FRAMES_BETWEEN_COUNTS: u32 = 8;

impl Room {
    /// Shows each connection its own court, or else the featured one. Whoever's people or seats have
    /// changed is welcomed again.
    pub(super) fn point_feeds(&mut self) {
        self.featured.index = self.featured.index.min(self.courts.len() - 1);
        let (courts, host) = (self.court_of_each_member(), self.host.owner);
        for feed in &mut self.output.feeds {
            let Some(member) = self.people.members.get(&feed.welcome.member) else { continue };
            feed.court = courts.get(&member.id).copied().unwrap_or(self.featured.index);
            feed.is_big_screen = member.is_big_screen;
            feed.is_in_charge = member.is_big_screen || host == Some(member.id);

            let seats =
                self.courts[feed.court].seats.iter().filter(|seat| seat.member == Some(member.id));
            let you = seats.map(|seat| seat.player).collect();
            let people = || member.players().iter().filter_map(|id| self.people.persons.get(id));
            let told = feed.welcome.people.iter().map(|(id, name)| (*id, name.as_str()));
            if feed.welcome.you != you
                || !told.eq(people().map(|person| (person.id, person.name.as_str())))
            {
                feed.welcome.you = you;
                feed.welcome.people =
                    people().map(|person| (person.id, person.name.to_string())).collect();
                feed.needs_welcome = true;
            }
        }
    }

    fn court_of_each_member(&self) -> BTreeMap<MemberId, usize> {
        let courts = self.courts.iter().enumerate();
        courts
            .flat_map(|(index, court)| {
                court.seats.iter().filter_map(move |seat| Some((seat.member?, index)))
            })
            .collect()
    }

    pub(super) fn record_frames(&mut self, is_playing_on: bool) {
        let (now, number) = (self.now(), self.output.bulletins.frame_number.wrapping_add(1));
        self.output.bulletins.frame_number = number;
        let mut has_changed = std::mem::take(&mut self.people.changed);
        self.output.is_count_stale |= has_changed;
        let is_small = self.output.feeds.len() <= 2 * MAX_PLAYERS;
        if self.output.is_count_stale && (is_small || number >= self.output.next_count) {
            (self.output.is_count_stale, self.output.next_count) =
                (false, number + FRAMES_BETWEEN_COUNTS);
            self.output.count = self.count();
            self.output.publish_people(self.everyone());
            has_changed = true;
        }

        let is_a_new_second = is_playing_on && now.0.is_multiple_of(TICKS_PER_SECOND);
        self.output.bulletins.live_table.clear();
        if is_a_new_second
            && self.phase() == Phase::Playing
            && self.output.feeds.iter().any(|feed| feed.is_big_screen)
        {
            ServerMessage::LiveTable(self.live_table())
                .write_to(&mut self.output.bulletins.live_table);
        }
        if is_a_new_second && self.phase() == Phase::Lobby {
            self.report_round_trips();
        }

        self.output.has_news |= has_changed;
        for index in 0..self.courts.len() {
            let news = has_changed.then(|| self.news_for(index));
            let court = &mut self.courts[index];
            if now.0.is_multiple_of(CHEER_TICKS) && !court.frame.cheers.is_empty() {
                let cheers = std::mem::take(&mut court.frame.cheers);
                court.frame.extras.push(ServerMessage::Cheers(cheers));
            }
            self.output.has_news |= court.world().round != court.frame.world.round;
            if court.record_frame(news) {
                court.frame.broadcasts.spend(BROADCASTS, now);
            }
        }
    }

    fn report_round_trips(&mut self) {
        for (index, court) in self.courts.iter_mut().enumerate() {
            let feeds = self.output.feeds.iter().filter(|feed| feed.court == index);
            let reports = feeds.filter_map(|feed| Some((feed.welcome.member, feed.round_trip_ms?)));
            court.frame.extras.push(ServerMessage::RoundTrips(reports.collect()));
        }
    }

    fn news_for(&self, index: usize) -> News {
        let court = &self.courts[index];
        let has_a_screen = self.output.feeds.iter().any(|feed| feed.is_big_screen);
        News {
            info: RoomInfo {
                public: self.is_public,
                host: self.host.acting(&self.people, self.now()),
                round_seconds: self.round_seconds,
                bot_strength: self.bot_strength,
                seats: court.seat_infos(&self.people),
                standings: court.standings.clone(),
            },
            game: GameInfo {
                choice: self.choice.without_its_arenas(),
                offers: Offers::default(),
                cup: self.cup.as_ref().map(|cup| cup.table_for(court)),
            },
            party: PartyInfo {
                count: self.output.count,
                heat: HeatInfo {
                    number: index as u8 + 1,
                    of: self.courts.len() as u8,
                    is_final: self.is_final(),
                    bonus: court.bonus,
                    is_on_screen: has_a_screen && index == self.featured.index,
                },
                host: self.output.host.clone(),
                is_locked: self.is_locked,
            },
        }
    }

    fn count(&self) -> Headcount {
        let (people, seated) =
            (self.people.count(), self.seats().filter(|seat| seat.member.is_some()).count());
        Headcount {
            people: people as u16,
            waiting: people.saturating_sub(seated) as u16,
            unready: self.participants().filter(|member| !member.ready).count() as u16,
            spectators: self.people.spectators() as u16,
        }
    }

    /// In order of id.
    fn everyone(&self) -> Vec<PersonInfo> {
        let courts = self.court_of_each_member();
        let describe = |(person, member): (&Person, &Member)| {
            let court = courts
                .get(&member.id)
                .filter(|&&index| self.courts[index].world().player(person.id).is_some());
            PersonInfo {
                id: person.id,
                name: person.name.to_string(),
                look: person.persona.look.clone(),
                colour: person.colour,
                bot: person.persona.bot,
                heat: court.map(|&index| index as u8 + 1),
                connected: member.is_connected(),
                ready: member.ready,
            }
        };
        let here = self.people.persons.values().filter(|person| self.people.is_here(person));
        here.filter_map(|person| Some((person, self.people.member_of(person)?)))
            .map(describe)
            .collect()
    }
}
