//! Getting a seat back: in a browser after a reload, and on a desktop after a restart.

use giftfall_shared::protocol::{Name, ResumeToken, RoomChoice};
use giftfall_shared::session::{Confirmed, Target};

use crate::platform::LeftSeat;
use crate::screens::{Context, Venue};

/// A name on the command line may be someone else's, who shares the machine.
pub fn left_seat(context: &Context, fits: impl Fn(&Target) -> bool) -> Option<LeftSeat> {
    let is_theirs =
        |seat: &LeftSeat| context.given_name.as_ref().is_none_or(|name| *name == seat.name);
    let mut seats = context.platform.storage.left_seats().into_iter();
    seats.find(|seat| is_theirs(seat) && fits(&seat.invite))
}

pub(super) struct Kept {
    pub token: ResumeToken,
    pub name: Name,
    pub room: RoomChoice,
}

impl Kept {
    pub fn at(venue: &Venue, context: &Context) -> Option<Self> {
        let Venue::Join(target, room) = venue else { return None };
        if let (Some(browser), RoomChoice::Code(code)) = (&context.platform.browser, *room) {
            let seat = browser.kept_seat(code, &context.name())?;
            return Some(Self { token: seat.token, name: seat.name, room: *room });
        }
        let seat = left_seat(context, |invite| {
            invite.server_url() == target.server_url()
                && [RoomChoice::Quick, invite.room_choice()].contains(room)
        })?;
        Some(Self { token: seat.token, name: seat.name, room: seat.invite.room_choice() })
    }

    pub fn forget(&self, context: &Context) {
        context.platform.storage.forget_seat(self.token);
        context.platform.browser.iter().for_each(|browser| browser.forget_seat(self.token));
    }
}

/// Notes where a guest is playing, in case the game stops. `name` is the one that they joined with.
pub(super) fn keep(venue: &Venue, room: &Confirmed, name: &Name, context: &mut Context) {
    if let Venue::Join(target, _) = venue {
        let mut invite = target.clone();
        invite.room = Some(room.welcome.room);
        let seat = LeftSeat { invite, token: room.welcome.resume, name: name.clone() };
        context.platform.storage.keep_seat(seat);
    }
}
