//! Playing alone: a room in memory, and the player's best scores.

use std::ops::DerefMut;
use std::time::Duration;

use giftfall_shared::protocol::{Join, RoomInfo};
use giftfall_shared::room::{LocalRoom, RoomSettings};
use giftfall_shared::session::{Confirmed, Session};

use crate::platform::Transport;
use crate::settings::Settings;

pub(super) const BOTS: u8 = 3;
const ROUND_SECONDS: u16 = 90;

pub(super) fn open(now: Duration, join: Join) -> LocalRoom {
    LocalRoom::new(now, join, RoomSettings::private(ROUND_SECONDS, fastrand::u64(..)))
}

impl Transport for LocalRoom {
    fn session(&mut self) -> Box<dyn DerefMut<Target = Session> + '_> {
        Box::new(&mut self.session)
    }

    fn drive(&mut self, now: Duration) {
        self.run_until(now);
    }
}

/// A score can be compared only with others from the same kind of round.
fn kind_of_round(info: &RoomInfo) -> String {
    match info.bot_count() {
        0 => format!("{}s-alone", info.round_seconds),
        bots => format!("{}s-{bots}-{}", info.round_seconds, info.bot_strength.name()),
    }
}

pub(super) fn personal_best(info: &RoomInfo, settings: &Settings) -> Option<u16> {
    settings.personal_bests.get(&kind_of_round(info)).copied().filter(|&best| best > 0)
}

/// Returns what there is to say about it.
pub(super) fn note_personal_best(room: &Confirmed, settings: &mut Settings) -> Option<String> {
    let &[me] = &room.welcome.you[..] else { return None };
    let score = room.world.player(me)?.status.score;
    let best = settings.personal_bests.entry(kind_of_round(&room.info)).or_default();
    let before = std::mem::replace(best, score.max(*best));
    match before {
        0 => (score > 0).then(|| format!("{score} is your best to beat")),
        _ if score > before => Some(format!("A new best! It was {before}")),
        _ => Some(format!("Your best is {before}")),
    }
}
