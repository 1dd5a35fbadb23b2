//! News of the connection and of the room, on a panel. There is one at a time, and no banner beside it.

use giftfall_shared::session::{Confirmed, Status};
use giftfall_shared::sim::{Phase, TICKS_PER_SECOND};

use crate::paint::Layout;
use crate::screens::Context;
use crate::screens::context::floating_status;
use crate::screens::room::joining::TROUBLE_DEPTH;
use crate::screens::room::play::Play;
use crate::ui::Element;
use crate::words::tr;

/// With no frame for this long, the player is told that the trouble is the connection.
const STALL_TICKS: u32 = TICKS_PER_SECOND * 7 / 10;

pub enum Notice {
    /// The app shows that itself.
    Toast,
    Trouble(String),
    /// For a host whom everyone is waiting for. It is at the foot, and shows over any page.
    IdleHost {
        seconds: u32,
    },
}

impl Notice {
    pub fn of(room: &Confirmed, status: &Status, play: &Play, context: &Context) -> Option<Self> {
        let idle_host = || {
            let passes_at = room.party.host.as_ref()?.passes_at.filter(|_| room.is_host())?;
            let seconds = passes_at.since(room.world.tick).div_ceil(TICKS_PER_SECOND);
            Some(Self::IdleHost { seconds })
        };
        let toast = context.shown_toast().map(|_| Self::Toast);
        toast.or_else(|| trouble(room, status, play, context).map(Self::Trouble)).or_else(idle_host)
    }

    pub(super) fn describe(&self, layout: &Layout) -> Option<Element> {
        Some(match self {
            Self::Toast => return None,
            Self::Trouble(words) => {
                floating_status("trouble", words.clone(), TROUBLE_DEPTH, layout)
            }
            &Self::IdleHost { seconds } => {
                floating_status("idle", tr!("news-idle-host", seconds), 0.9, layout)
            }
        })
    }
}

/// Until a round goes on that has moved to another server.
pub(super) fn pause_seconds(room: &Confirmed, status: &Status) -> Option<u32> {
    let ticks = u32::from(room.pause_ticks);
    let is_paused =
        ticks > 0 && *status == Status::Connected && room.world.round.phase == Phase::Playing;
    is_paused.then(|| ticks.div_ceil(TICKS_PER_SECOND))
}

fn trouble(room: &Confirmed, status: &Status, play: &Play, context: &Context) -> Option<String> {
    if *status == Status::Reconnecting {
        Some(tr!("trouble-reconnecting"))
    } else if pause_seconds(room, status).is_some() {
        Some(tr!("trouble-moved"))
    } else if play.prediction.world().tick.since(room.world.tick) > STALL_TICKS {
        Some(tr!("trouble-stalled"))
    } else {
        play.sofa.is_missing_a_pad(&context.devices).then(|| tr!("trouble-gamepad"))
    }
}
