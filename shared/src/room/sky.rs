//! What those without a seat can do and see: drop gifts, cheer, and watch the closest heat.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Room;
use super::court::{Court, Seat};
use super::member::Member;
use crate::protocol::{CupRow, LiveRow, MemberId, ServerMessage, SkyGift};
use crate::sim::{Length, Phase, Player, PlayerId, TICKS_PER_SECOND, Tick};

/// The big screen stays with a heat for at least this long, and through a round's last seconds.
const SHORTEST_VISIT_TICKS: u32 = 15 * TICKS_PER_SECOND;
const LAST_SECONDS_TICKS: u32 = 8 * TICKS_PER_SECOND;
/// Another heat must be closer by this many gifts to be worth a cut.
const WORTH_A_CUT: u16 = 2;
const LIVE_ROWS: usize = 12;
/// Cheers are gathered over this long, and each member's counts once in that time.
pub const CHEER_TICKS: u32 = TICKS_PER_SECOND / 2;

/// The court that is shown to everyone who has no seat.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Featured {
    pub index: usize,
    since: Tick,
}

/// By how much first place is ahead of the next. Where all are on one side, there is no race to watch.
fn lead_in(court: &Court) -> u16 {
    let (world, ranking) = (court.world(), court.world().ranking());
    let merit = |player| world.player(player).map(|player| world.mode.merit(&player.into()));
    let mut rivals = ranking.iter().filter(|rank| {
        let players = world.player(ranking[0].player).zip(world.player(rank.player));
        players.is_some_and(|(first, other)| world.mode.are_rivals(first, other))
    });
    let gap = rivals
        .next()
        .and_then(|next| Some(merit(ranking[0].player)?.saturating_sub(merit(next.player)?)));
    gap.unwrap_or(u16::MAX)
}

impl Room {
    /// The first of the member's people who has no seat in the court that they watch, or is out.
    fn sky_of(&mut self, member: MemberId) -> Option<(PlayerId, &mut Court)> {
        let court = self.courts.get_mut(self.output.feed(member)?.court)?;
        let is_above = |id: &&PlayerId| court.world().player(**id).is_none_or(Player::is_out);
        let person = *self.people.members.get(&member)?.players().iter().find(is_above)?;
        (court.world().round.phase == Phase::Playing).then_some((person, court))
    }

    /// From anyone else, or at any other time, it does nothing.
    pub(super) fn wish(&mut self, member: MemberId, x: Length) {
        self.people.note_activity(member, self.now());
        if let Some((person, heat)) =
            self.sky_of(member).and_then(|(person, court)| Some((person, court.heat_mut()?)))
        {
            heat.wish(person, x);
        }
    }

    pub(super) fn cheer(&mut self, member: MemberId, player: PlayerId) {
        let now = self.now();
        self.people.note_activity(member, now);
        let Some(feed) = self.output.feed(member).filter(|feed| feed.next_cheer <= now) else {
            return;
        };
        feed.next_cheer = now.after(CHEER_TICKS);
        let Some((_, court)) = self.sky_of(member) else { return };
        if court.world().player(player).is_some() {
            match court.frame.cheers.iter_mut().find(|(cheered, _)| *cheered == player) {
                Some((_, count)) => *count += 1,
                None => court.frame.cheers.push((player, 1)),
            }
        }
    }

    /// Call once a frame. It puts names on the gifts that were wished for.
    pub(super) fn label_sky_gifts(&mut self) {
        for court in &mut self.courts {
            while let Some((item, from)) =
                court.heat_mut().and_then(|heat| heat.take_granted_wish())
            {
                let Some(person) = self.people.persons.get(&from) else { continue };
                let gift = SkyGift { item, from, name: person.name.to_string() };
                let mut gifts = std::mem::take(&mut court.sky_gifts);
                gifts.retain(|gift| court.world().item(gift.item).is_some());
                gifts.push(gift.clone());
                court.sky_gifts = gifts;
                court.frame.extras.push(ServerMessage::SkyGift(gift));
                self.cup.iter_mut().for_each(|cup| cup.note_sky_gift(from));
            }
        }
    }

    /// Call once a second. Players who use their phones as pads can see nothing else, so it stays with them.
    pub(super) fn feature_the_closest_heat(&mut self) {
        let (round, now) = (self.world().round, self.now());
        let shown = &self.courts[self.featured.index];
        let is_a_pad = |seat: &Seat| {
            seat.member
                .and_then(|id| self.people.members.get(&id))
                .is_some_and(|member: &Member| member.is_a_pad)
        };
        if round.phase != Phase::Playing
            || self.courts.len() == 1
            || now.since(self.featured.since.max(round.began)) < SHORTEST_VISIT_TICKS
            || round.ticks_left(now) < Some(LAST_SECONDS_TICKS)
            || shown.seats.iter().any(is_a_pad)
        {
            return;
        }
        let closest = self.courts.iter().map(lead_in).zip(0..).min();
        if let Some((_, index)) =
            closest.filter(|(lead, _)| lead.saturating_add(WORTH_A_CUT) <= lead_in(shown))
        {
            self.featured = Featured { index, since: now };
            self.people.changed = true;
        }
    }

    /// The top of the table as it would be, if every heat ended now.
    pub(super) fn live_table(&self) -> Vec<LiveRow> {
        let Some(cup) = &self.cup else { return Vec::new() };
        let mut gains = BTreeMap::new();
        for (court, number) in self.courts.iter().zip(1..) {
            gains.extend(
                cup.gains(court)
                    .into_iter()
                    .map(|(rank, gain)| (rank.player, (gain, (number, rank.score)))),
            );
        }
        let points = |row: &CupRow| {
            row.points.saturating_add(gains.get(&row.player).map_or(0, |gain| gain.0))
        };
        let score = |row: &CupRow| gains.get(&row.player).map(|&(_, (_, score))| score);
        let mut rows: Vec<_> = cup.rows.iter().collect();
        rows.sort_by_cached_key(|row| Reverse((points(row), score(row))));
        let live = |row: &CupRow| LiveRow {
            player: row.player,
            name: row.name.clone(),
            colour: row.colour,
            points: points(row),
            playing: gains.get(&row.player).map(|&(_, playing)| playing),
        };
        rows.into_iter().take(LIVE_ROWS).map(live).collect()
    }
}
