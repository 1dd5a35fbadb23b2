//! What is on its way out of a room, to its members and to its driver. None of it is saved.

use std::collections::VecDeque;

use super::feed::Feed;
use super::frame::Frame;
use crate::protocol::{Emote, MemberId, Refusal};

/// Far more than a frame gives, if no more than a quarter of them are refusals.
const MAX_NOTICES: usize = 1024;

/// What a room has to tell its driver.
#[derive(Debug)]
pub enum Notice {
    /// The member's connection must be closed, with this reason. `Left` follows.
    Dismissed(MemberId, Refusal),
    Left(MemberId),
    /// A request was turned down, with this code.
    Refused(MemberId, String),
    RoundOver,
}

#[derive(Debug, Default)]
pub struct Output {
    pub frame: Frame,
    /// One for each connected member.
    pub feeds: Vec<Feed>,
    pub emotes: Vec<Emote>,
    pub notices: VecDeque<Notice>,
    pub has_news: bool,
}

impl Output {
    pub fn feed(&mut self, member: MemberId) -> Option<&mut Feed> {
        self.feeds.iter_mut().find(|feed| feed.welcome.member == member)
    }

    pub fn close_feed(&mut self, member: MemberId) {
        self.feeds.retain(|feed| feed.welcome.member != member);
    }

    pub fn notify(&mut self, notice: Notice) {
        let bound =
            if matches!(notice, Notice::Refused(..)) { MAX_NOTICES / 4 } else { MAX_NOTICES };
        if self.notices.len() < bound {
            self.notices.push_back(notice);
        }
    }
}
