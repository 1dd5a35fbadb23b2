//! What is on its way out of a room, to its members and to its driver. None of it is saved.

use std::cell::OnceCell;
use std::collections::VecDeque;

use super::feed::Feed;
use super::offers::OnOffer;
use super::pacing::Allowance;
use crate::protocol::wire::Borrowed;
use crate::protocol::{
    CupRow, ErrorCode, Headcount, HostInfo, MAX_PEOPLE, MemberId, PeopleUpdate, PersonInfo,
    Refusal, json,
};

/// Far more than a frame gives, if no more than a quarter of them are refusals.
const MAX_EVENTS: usize = 8 * MAX_PEOPLE;

/// What a room has to tell its driver.
#[derive(Debug)]
pub enum RoomEvent {
    /// The member's connection must be closed, with this reason. `Left` follows.
    Dismissed(MemberId, Refusal),
    /// The member is no longer connected or held. They may still come back.
    Left(MemberId),
    /// The host has removed the member, whose people had these names. `Dismissed` follows.
    Removed(MemberId, Vec<String>),
    /// The host has taken this name away from one of the member's people.
    NameReset(MemberId, String),
    /// A request was turned down.
    Refused(MemberId, ErrorCode),
    /// Every court's newest frame has its result.
    RoundOver,
}

/// Something that all courts have in common. It is encoded at most once, when a feed first asks for it.
#[derive(Debug, Default)]
pub struct Bulletin<T> {
    pub content: T,
    /// Rises with each change. A feed keeps the one that it last sent, and zero is none.
    pub edition: u32,
    binary: OnceCell<Vec<u8>>,
    json: OnceCell<String>,
}

impl<T> Bulletin<T> {
    fn publish(&mut self, content: T) {
        *self = Self {
            content,
            edition: self.edition.wrapping_add(1),
            binary: OnceCell::new(),
            json: OnceCell::new(),
        };
    }
}

impl Bulletin<Vec<CupRow>> {
    pub fn binary(&self) -> &[u8] {
        self.binary.get_or_init(|| {
            let mut bytes = Vec::new();
            Borrowed::Table(&self.content).write_to(&mut bytes);
            bytes
        })
    }

    pub fn json(&self) -> &str {
        self.json.get_or_init(|| json::cup(&self.content))
    }
}

impl Bulletin<(Vec<PersonInfo>, PeopleUpdate)> {
    /// What takes a client from the edition that it has to this one.
    pub fn update_from(&self, edition: u32) -> PeopleUpdate {
        let (everyone, last_update) = &self.content;
        if edition != 0 && edition.wrapping_add(1) == self.edition {
            last_update.clone()
        } else {
            PeopleUpdate { is_whole: true, changed: everyone.clone(), gone: Vec::new() }
        }
    }

    pub fn json(&self) -> &str {
        self.json.get_or_init(|| json::people(&self.content.0))
    }
}

#[derive(Debug, Default)]
pub struct Bulletins {
    /// Counts frames, which ticks don't during a pause.
    pub frame_number: u32,
    /// For how many more ticks' time a restored room stands still.
    pub pause_ticks: u16,
    /// The cup's whole table, as of its last result.
    pub table: Bulletin<Vec<CupRow>>,
    /// Everyone, and what changed with the last edition.
    pub people: Bulletin<(Vec<PersonInfo>, PeopleUpdate)>,
    pub offer: OnOffer,
    /// The live table's section, in the frames that have one.
    pub live_table: Vec<u8>,
}

#[derive(Debug, Default)]
pub struct Output {
    /// One for each connected member, in order of id.
    pub feeds: Vec<Feed>,
    pub bulletins: Bulletins,
    pub events: VecDeque<RoomEvent>,
    /// As clients were last told. A large party's count is kept back until the frame `next_count`.
    pub count: Headcount,
    pub next_count: u32,
    pub is_count_stale: bool,
    pub host: Option<HostInfo>,
    pub has_news: bool,
    /// Set while any feed has changes waiting, so that other frames need not look.
    pub has_backlog: bool,
    /// For reading arenas' links. It is the room's, so that a new connection or host gets no fresh one.
    pub links: Allowance,
}

impl Output {
    fn position(&self, member: MemberId) -> Result<usize, usize> {
        self.feeds.binary_search_by_key(&member, |feed| feed.welcome.member)
    }

    pub fn feed(&mut self, member: MemberId) -> Option<&mut Feed> {
        self.position(member).ok().map(|index| &mut self.feeds[index])
    }

    pub fn feed_and_bulletins(&mut self, member: MemberId) -> Option<(&mut Feed, &Bulletins)> {
        self.position(member).ok().map(|index| (&mut self.feeds[index], &self.bulletins))
    }

    /// It replaces any that its member had.
    pub fn open_feed(&mut self, feed: Feed) {
        match self.position(feed.welcome.member) {
            Ok(index) => self.feeds[index] = feed,
            Err(index) => self.feeds.insert(index, feed),
        }
    }

    pub fn close_feed(&mut self, member: MemberId) {
        if let Ok(index) = self.position(member) {
            self.feeds.remove(index);
        }
    }

    pub fn publish_table(&mut self, rows: &[CupRow]) {
        self.bulletins.table.publish(rows.to_vec());
    }

    pub fn publish_people(&mut self, everyone: Vec<PersonInfo>) {
        let update = PeopleUpdate::between(&self.bulletins.people.content.0, &everyone);
        if update != PeopleUpdate::default() || self.bulletins.people.edition == 0 {
            self.bulletins.people.publish((everyone, update));
        }
    }

    pub fn notify(&mut self, event: RoomEvent) {
        let bound =
            if matches!(event, RoomEvent::Refused(..)) { MAX_EVENTS / 4 } else { MAX_EVENTS };
        if self.events.len() < bound {
            self.events.push_back(event);
        }
    }
}
