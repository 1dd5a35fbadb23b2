//! Getting into a room: with a seat that is being held if there is one, and what to do if that fails.

use giftfall_shared::protocol::{ChoiceRequest, ErrorCode, Join, RoomChoice};
use giftfall_shared::session::{Confirmed, ConnectionError, Session};
use giftfall_shared::sim::catalogue;
use glam::vec2;

use super::command::Command;
use super::invitation::Invitation;
use super::solo;
use crate::platform::{KeptSeat, Transport};
use crate::screens::context::floating_status;
use crate::screens::{Context, Next, Problem, Venue};
use crate::ui::{Element, centred};
use crate::viewport::FINGER;
use crate::words::{self, tr};

/// Where news of the connection floats, as a share of the sheet's height.
pub const TROUBLE_DEPTH: f32 = 0.57;

pub struct Joining {
    venue: Venue,
    /// The seat that the player has come back for, until they are in the room.
    kept: Option<KeptSeat>,
}

impl Joining {
    pub fn new(venue: Venue, context: &Context) -> Self {
        let (seats, given_name) = (&context.platform.storage.seats, context.given_name.as_ref());
        let kept = match &venue {
            Venue::Join(server, room) => seats.find(server, *room, &context.name(), given_name),
            Venue::Solo | Venue::Host => None,
        };
        Self { venue, kept: kept.filter(|seat| !seat.is_in_use) }
    }

    /// Whether the room is on another's server.
    pub fn is_a_guest(&self) -> bool {
        matches!(self.venue, Venue::Join(..))
    }

    fn request(&self, room: RoomChoice, context: &Context) -> Join {
        let (mut seat, kept) = (context.seat_request(), self.kept.as_ref());
        if let Some(kept) = kept {
            seat.name = kept.name.to_string();
        }
        Join {
            room: kept.map_or(room, |kept| kept.invite.room_choice()),
            seats: [seat].into_iter().collect(),
            resume: kept.map(|kept| kept.token),
        }
    }

    /// Solo play has nobody to invite.
    pub fn connect(
        &self,
        context: &Context,
    ) -> Result<(Box<dyn Transport>, Option<Invitation>), String> {
        let (platform, now) = (&context.platform, context.now);
        let session = |server, room| {
            Session::new(now, server, self.request(room, context), fastrand::u64(..))
        };
        Ok(match &self.venue {
            Venue::Solo => {
                (Box::new(solo::open(now, self.request(RoomChoice::New, context))), None)
            }
            Venue::Host => {
                let hosting = platform.network.host()?;
                let transport =
                    platform.network.connect(session(hosting.for_the_host(), RoomChoice::Quick))?;
                (transport, Some(Invitation::of_a_host(hosting)))
            }
            Venue::Join(server, room) => {
                let transport = platform.join(server, session(server.clone(), *room))?;
                (transport, Some(Invitation::of_a_guest(server.clone())))
            }
        })
    }

    /// Shown until the room has been reached. One on this machine takes no time worth telling of.
    pub fn describe(&self, context: &Context) -> Element {
        let Venue::Join(server, _) = &self.venue else { return Element::group("joining", []) };
        let (layout, words) =
            (context.layout(), tr!("joining-connecting", server = server.to_string()));
        let middle = vec2(layout.area.center().x, layout.area.h * TROUBLE_DEPTH + 90.0);
        let cancel = Element::button(
            "cancel",
            tr!("button-cancel"),
            centred(middle, 220.0, FINGER),
            Command::Leave,
        );
        Element::group(
            "joining",
            [cancel, floating_status("trouble", words, TROUBLE_DEPTH, &layout)],
        )
    }

    pub fn arrive(&mut self, context: &mut Context) {
        self.kept = None;
        context.typed_invite.clear();
        context.met_arenas.enter_a_room();
        context.platform.storage.arenas.refresh();
        if let Venue::Join(server, _) = &self.venue {
            context.settings.remember_server(server.server_url());
        }
    }

    /// For a room that has been opened from an arena's page. One that is returned to keeps its choice.
    pub fn first_choice(&self, context: &mut Context) -> Option<ChoiceRequest> {
        let is_new =
            matches!(self.venue, Venue::Solo | Venue::Host | Venue::Join(_, RoomChoice::New));
        let document = context.arena_to_play.as_ref().filter(|_| is_new)?;
        context.met_arenas.note(document);
        let built_in = catalogue().with_document(document).map(|arena| arena.name.clone());
        let arena = built_in.unwrap_or_else(|| document.link());
        Some(ChoiceRequest { arena: Some(arena), rounds: Some(1), ..Default::default() })
    }

    /// `room` is the last that was heard of it, if it was reached.
    pub fn after_failure(
        &mut self,
        error: &ConnectionError,
        room: Option<&Confirmed>,
        context: &mut Context,
    ) -> Next {
        let is = |code| matches!(error, ConnectionError::Refused(refusal) if refusal.is(code));
        let is_seat_gone = is(ErrorCode::BadResume) || is(ErrorCode::NoSuchRoom);
        if let Some(kept) = self.kept.take().filter(|_| is_seat_gone) {
            context.platform.storage.seats.forget(kept.token);
            context.given_name = Some(kept.name);
            return Next::Room(self.venue.clone());
        }
        let heading =
            if room.is_some() { tr!("problem-disconnected") } else { tr!("problem-joining") };
        let problem =
            Problem::new(heading, words::connection_error(error)).logged_as(error.to_string());
        let reached = room.map(|room| room.welcome.room);
        Next::Problem(match (&self.venue, reached) {
            (Venue::Join(server, asked), _) if error.other_version().is_some() => {
                let asked = if let RoomChoice::Code(code) = *asked { Some(code) } else { None };
                let invite = reached.or(asked).map(|code| server.invite(code));
                problem.or_open_in_a_browser(invite.unwrap_or_else(|| server.server_url()))
            }
            _ if is(ErrorCode::Kicked) || *error == ConnectionError::RoomEnded => problem,
            // Never a new room: the party may be going on in this one.
            (Venue::Join(server, _), Some(code)) => {
                problem.or_try_again(Venue::Join(server.clone(), RoomChoice::Code(code)))
            }
            (venue, _) => problem.or_try_again(venue.clone()),
        })
    }
}
