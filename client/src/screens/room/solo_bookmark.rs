//! Where a solo game had got to, as a line of text, so that a reload or a lost picture returns to it.
//!
//! It is the room's checkpoint, which only a game of the same version can read, and so starts with that
//! version. One that cannot be read is no bookmark.

use std::time::Duration;

use data_encoding::BASE64;
use giftfall_shared::protocol::{BINARY_VERSION, FRAME_INTERVAL, Join, RoomChoice};
use giftfall_shared::room::{LocalRoom, Room};
use giftfall_shared::sim::{Help, Phase};

use super::joining::Joining;
use super::pages::RoomPage;
use super::{RoomScreen, Solo};
use crate::screens::{Context, Venue};

const PREFIX: &str = "solo";
const INTERVAL: Duration = Duration::from_secs(1);
/// Many times what a session takes to be seated again.
const MOST_FRAMES_TO_RETURN: u32 = 30;

pub struct SoloBookmark {
    room: Room,
    most_help: Help,
}

impl SoloBookmark {
    pub fn read(line: &str) -> Option<Self> {
        let rest = line.strip_prefix(&format!("{PREFIX} {BINARY_VERSION} "))?;
        let (help, checkpoint) = rest.split_once(' ')?;
        let room = Room::restore(&BASE64.decode(checkpoint.as_bytes()).ok()?, 0).ok()?;
        Some(Self { room, most_help: *Help::ALL.get(help.parse::<usize>().ok()?)? })
    }
}

impl RoomScreen {
    /// A round stands still under the menu. `None` if the room does not have the player.
    pub fn resume(
        SoloBookmark { room, most_help }: SoloBookmark,
        context: &Context,
    ) -> Option<Self> {
        let (now, seats) = (context.now, [context.seat_request()].into_iter().collect());
        let is_in_a_round = matches!(room.world().round.phase, Phase::Countdown | Phase::Playing);
        let mut local =
            LocalRoom::returning(now, Join { room: RoomChoice::New, seats, resume: None }, room);
        let time =
            (0..MOST_FRAMES_TO_RETURN).map(|frame| now + FRAME_INTERVAL * frame).find(|&time| {
                local.run_until(time);
                local.session.connection.confirmed().is_some()
            })?;
        local.session.connection.record_rounds();
        let (joining, solo) =
            (Joining::new(Venue::Solo, context), Solo::resumed(now, time, most_help));
        let mut screen = Self::connected(joining, Box::new(local), None, Some(solo), context);
        screen.must_pause = is_in_a_round;
        Some(screen)
    }

    /// Once a second, and as the game is paused.
    pub(super) fn keep_a_bookmark(&mut self, context: &Context) {
        if std::mem::take(&mut self.must_pause) {
            self.overlay.open(RoomPage::Menu);
        }
        let (is_paused, bookmark) = (self.is_paused(), &context.platform.storage.bookmark);
        let Some(solo) = self.solo.as_mut().filter(|solo| !solo.is_a_trial) else { return };
        let is_due = solo.bookmarked.is_none_or(|(then, was_paused)| {
            is_paused != was_paused || (!is_paused && context.now >= then + INTERVAL)
        });
        if is_due
            && bookmark.is_kept()
            && let Some(checkpoint) = self.transport.checkpoint()
        {
            let (help, checkpoint) = (solo.most_help as u8, BASE64.encode(&checkpoint));
            bookmark.set(Some(&format!("{PREFIX} {BINARY_VERSION} {help} {checkpoint}")));
            solo.bookmarked = Some((context.now, is_paused));
        }
    }
}
