//! What is on its way out of a room, to its members and to its driver. None of it is saved.

use std::collections::VecDeque;

use super::feed::Feed;
use super::frame::Frame;
use super::pacing::Allowance;
use crate::protocol::{Emote, ErrorCode, MemberId, Refusal};

/// Far more than a frame gives, if no more than a quarter of them are refusals.
const MAX_EVENTS: usize = 1024;

/// What a room has to tell its driver.
#[derive(Debug)]
pub enum RoomEvent {
    /// The member's connection must be closed, with this reason. `Left` follows.
    Dismissed(MemberId, Refusal),
    Left(MemberId),
    /// A request was turned down, with this code.
    Refused(MemberId, ErrorCode),
    RoundOver,
}

#[derive(Debug, Default)]
pub struct Output {
    pub frame: Frame,
    /// One for each connected member.
    pub feeds: Vec<Feed>,
    pub emotes: Vec<Emote>,
    pub events: VecDeque<RoomEvent>,
    pub has_news: bool,
    pub broadcasts: Allowance,
    /// Set while any feed has changes waiting, so that other frames need not look.
    pub has_backlog: bool,
}

impl Output {
    pub fn new() -> Self {
        Self { frame: Frame::new(), ..Self::default() }
    }

    pub fn feed(&mut self, member: MemberId) -> Option<&mut Feed> {
        self.feeds.iter_mut().find(|feed| feed.welcome.member == member)
    }

    pub fn close_feed(&mut self, member: MemberId) {
        self.feeds.retain(|feed| feed.welcome.member != member);
    }

    pub fn notify(&mut self, event: RoomEvent) {
        let bound =
            if matches!(event, RoomEvent::Refused(..)) { MAX_EVENTS / 4 } else { MAX_EVENTS };
        if self.events.len() < bound {
            self.events.push_back(event);
        }
    }
}
