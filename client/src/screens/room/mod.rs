//! Being in a room: the session, the play and the HUD, joined up once per frame.

mod buttons;
mod encore;
mod features;
mod footer;
mod hints;
mod hud;
mod link_sign;
mod lobby;
mod net_stats;
mod opening;
mod play;
mod profiles;
mod reach;
mod seat;
mod solo;
mod thumbs;

use std::rc::Rc;
use std::time::Duration;

use encore::Showing;
use giftfall_shared::protocol::{Capabilities, ClientMessage, ErrorCode, Join, Name, RoomChoice};
use giftfall_shared::session::{Confirmed, Fault, Notice, Session, Status};
use giftfall_shared::sim::{Help, Phase};
use hud::Hud;
use macroquad::input::KeyCode;
use net_stats::NetStats;
use play::Play;
use profiles::ProfileRequests;
use seat::Kept;
pub(super) use seat::left_seat;

use super::pages::{Confirm, RoomMenu};
use super::visit::{Request, Visit};
use super::{Context, Next, Screen, Venue};
use crate::paint::{Canvas, Pace};
use crate::platform::{Activity, Hosting, Transport};
use crate::summary;
use crate::view::{Moment, Recap};

/// On a machine that takes longer, a sharper picture is not worth a late frame of play.
const SLOW_FRAME_WORK: Duration = Duration::from_millis(2);

pub(super) struct RoomScreen {
    venue: Venue,
    /// Before `hosting`, so that the host's own seat is given up before the server stops.
    transport: Box<dyn Transport>,
    hosting: Option<Box<dyn Hosting>>,
    play: Play,
    hud: Hud,
    profiles: ProfileRequests,
    /// The most that the first player has had in this round.
    most_help: Help,
    net_stats: Option<NetStats>,
    /// As of the last frame; `None` before the first one in the room.
    phase: Option<Phase>,
    /// The seat that it has come back for, until it is in the room.
    kept: Option<Kept>,
    /// The one that it joined with.
    name: Name,
    last_frame: Duration,
    paused_for: Duration,
    has_guests: bool,
}

impl RoomScreen {
    pub fn open(venue: Venue, context: &Context) -> Result<Self, String> {
        let (network, now, seed) = (&context.platform.network, context.now, fastrand::u64(..));
        let (kept, mut seat) = (Kept::at(&venue, context), context.seat_request());
        if let Some(kept) = &kept {
            seat.name = kept.name.to_string();
        }
        let name = Name::new(&seat.name).map_err(|error| error.to_string())?;
        let join = |room| Join {
            room: kept.as_ref().map_or(room, |kept| kept.room),
            seats: [seat].into_iter().collect(),
            resume: kept.as_ref().map(|kept| kept.token),
            can: Capabilities::NEW_GAME,
        };
        let (mut transport, hosting, shared_as): (Box<dyn Transport>, _, _) = match &venue {
            Venue::Solo => (Box::new(solo::open(now, join(RoomChoice::New))), None, None),
            Venue::Host => {
                let hosting = network.host()?;
                let session =
                    Session::new(now, hosting.for_the_host(), join(RoomChoice::Quick), seed);
                let shared_as = hosting.for_guests();
                (network.connect(session)?, Some(hosting), Some(shared_as))
            }
            Venue::Join(target, room) => {
                let session = Session::new(now, target.clone(), join(*room), seed);
                (network.connect(session)?, None, Some(target.clone()))
            }
        };
        transport.session().connection.record_rounds();
        let hud = Hud::new(shared_as, hosting.is_some());
        let (play, profiles, most_help) = Default::default();
        Ok(Self {
            venue,
            transport,
            hosting,
            play,
            hud,
            profiles,
            most_help,
            net_stats: None,
            phase: None,
            kept,
            name,
            last_frame: now,
            paused_for: Duration::ZERO,
            has_guests: false,
        })
    }

    /// The room's time. In a solo round it stands still under the menu, which opens by itself when
    /// the player looks away.
    fn clock(&mut self, context: &mut Context) -> Duration {
        let is_in_a_round = matches!(self.phase, Some(Phase::Countdown | Phase::Playing));
        let may_pause = is_in_a_round && matches!(self.venue, Venue::Solo);
        if may_pause && context.devices.has_lost_focus && !self.hud.has_a_page_open() {
            self.hud.open(RoomMenu::default());
        }
        context.visit.is_paused = may_pause && self.hud.has_a_page_open();
        let elapsed = context.now - std::mem::replace(&mut self.last_frame, context.now);
        if context.visit.is_paused {
            self.paused_for += elapsed;
        }
        context.now - self.paused_for
    }

    fn describe(&mut self, room: &Confirmed, visit: &mut Visit) {
        let members = || room.info.seats.iter().filter(|seat| seat.member.is_some());
        let colour = |(id, hands)| Some((room.info.seat(id)?.colour, hands));
        visit.taken_colours = members().map(|seat| seat.colour).collect();
        visit.sofa = self.play.sofa.players().filter_map(colour).collect();
        visit.is_hosting = self.hosting.is_some();
        visit.can_slide = room.programme.as_ref().is_some_and(|all| !all.choice.is_classic());
        visit.can_return_to_lobby = matches!(self.venue, Venue::Solo)
            && room.world.round.phase == Phase::Results
            && room.cup().is_none_or(|cup| cup.is_over);
        visit.has_highlight = self.play.encore.is_there()
            && matches!(self.phase, Some(Phase::Lobby | Phase::Results));
        self.has_guests =
            visit.is_hosting && members().any(|seat| seat.member != Some(room.welcome.member));
        visit.is_asking_to_quit = false;
    }

    /// What is done once on arriving, and once at each result.
    fn note_phase(&mut self, room: &Confirmed, context: &mut Context) {
        let phase = room.world.round.phase;
        let before = self.phase.replace(phase);
        self.most_help = match phase {
            Phase::Lobby | Phase::Countdown => Help::None,
            Phase::Playing => self.most_help.max(solo::own_help(room)),
            Phase::Results => self.most_help,
        };
        // Nobody misses the start for having been in the wardrobe.
        if phase == Phase::Countdown && before != Some(phase) {
            self.hud.close_pages();
        }
        if phase == Phase::Results && before != Some(phase) {
            context.visit.recap = Some(Rc::new(Recap::of(&Moment::of(room))));
            context.platform.system.print(&summary::line(room));
            if let Some(line) = summary::cup_line(room) {
                context.platform.system.print(&line);
            }
            if matches!(self.venue, Venue::Solo) {
                self.hud.verdict =
                    solo::note_personal_best(room, self.most_help, &mut context.settings);
            }
        }
        if before.is_none() {
            context.typed_invite.clear();
            if let Some(kept) = self.kept.take().filter(|_| context.platform.browser.is_none()) {
                kept.forget(context);
            }
            if let Some(invite) = self.hud.invite(room) {
                context.platform.system.print(&format!("invite: {invite}"));
            }
            match &self.venue {
                Venue::Solo => self.transport.send(&ClientMessage::SetBots(solo::BOTS)),
                Venue::Join(target, _) => context.settings.remember_server(target.server_url()),
                Venue::Host => {}
            }
        }
    }

    fn after_failure(
        &mut self,
        fault: &Fault,
        reason: String,
        room: Option<&Confirmed>,
        context: &mut Context,
    ) -> Next {
        let is = |code| matches!(fault, Fault::Refused(refusal) if refusal.is(code));
        let is_gone = is(ErrorCode::BadResume) || is(ErrorCode::NoSuchRoom);
        if let Some(kept) = self.kept.take().filter(|_| is_gone) {
            kept.forget(context);
            if context.platform.browser.is_some() {
                context.given_name = Some(kept.name);
            }
            return Next::Room(self.venue.clone());
        }
        let is_still_there =
            is(ErrorCode::BadResume) || is(ErrorCode::Replaced) || is(ErrorCode::Idle);
        let retry = match (&self.venue, room) {
            (Venue::Join(target, _), Some(room)) if is_still_there => {
                Venue::Join(target.clone(), RoomChoice::Code(room.welcome.room))
            }
            (venue, _) => venue.clone(),
        };
        Next::Notice(
            if room.is_some() { "Disconnected" } else { "Could not join" },
            reason,
            Some(retry),
        )
    }

    fn follow_notices(&mut self, context: &mut Context) {
        for notice in std::iter::from_fn(|| self.transport.session().connection.poll_notice()) {
            match notice {
                Notice::Refusal(refusal) => context.toast(refusal.message),
                Notice::Emote(emote) => self.play.stage.emote(&emote),
                Notice::Recording(round) => {
                    self.play.encore.take(&round);
                    context.report(context.platform.storage.save_replay(&round));
                }
            }
        }
    }
}

impl Screen for RoomScreen {
    fn update(&mut self, context: &mut Context) -> Option<Next> {
        let now = self.clock(context);
        self.transport.drive(now);
        let mut session = self.transport.session();
        self.play.prediction.begin_frame(now, &mut session.connection);
        // Copies, so that the session is free for the rest of the frame.
        let (status, link) = (session.status().clone(), session.connection.stats());
        let room = session.connection.confirmed().cloned();
        drop(session);
        if let Status::Failed(fault, reason) = status {
            return Some(self.after_failure(&fault, reason, room.as_ref(), context));
        }
        if context.devices.was_pressed(KeyCode::F3) {
            self.net_stats = self.net_stats.is_none().then(NetStats::default);
        }
        let Some(mut room) = room else { return self.hud.wait_to_join(context) };
        reach::choose_invite(&self.venue, &mut room, &mut context.visit.reach);

        let remembered = context.settings.helping_hand;
        for request in self.profiles.follow(&mut context.visit.profiles, remembered, &room, now) {
            self.transport.send(&request);
        }
        self.follow_notices(context);
        self.play.frame(&mut *self.transport, &room, self.hud.has_the_keys(), now, context);
        self.transport.drive(now);
        self.note_phase(&room, context);
        seat::keep(&self.venue, &room, &self.name, context);
        if let Some(hosting) = &mut self.hosting {
            let public_room = room.info.public.then_some(room.welcome.room);
            context.report(hosting.announce(public_room, &context.name()));
            reach::follow(hosting.forwarding(), &room, self.hud.has_a_page_open(), context);
        }
        if let Some(stats) = &mut self.net_stats {
            stats.update(&room, link, self.play.prediction.stats(), context);
        }
        self.describe(&room, &mut context.visit);
        self.hud.describe(&room, &status, link, &self.play, context);
        let next = self.hud.update(&room, &mut self.play, context);
        for request in std::mem::take(&mut context.visit.requests) {
            match request {
                Request::Send(message) => self.transport.send(&message),
                Request::ShowHighlight => self.play.encore.show(Showing::OnRequest),
                Request::ReturnToLobby => self.transport.return_to_lobby(),
                Request::SetForwarding(is_wanted) => {
                    if let Some(hosting) = &mut self.hosting {
                        context.report(hosting.set_forwarding(is_wanted));
                    }
                }
            }
        }
        next
    }

    fn may_quit(&mut self, context: &mut Context) -> bool {
        let must_ask = self.has_guests && !context.visit.is_asking_to_quit;
        if must_ask {
            self.hud.open(Confirm::quitting());
        }
        !must_ask
    }

    fn activity(&self) -> Activity {
        // A solo room would not outlast a reload.
        let is_in_a_lobby = self.phase == Some(Phase::Lobby) && !matches!(self.venue, Venue::Solo);
        if is_in_a_lobby { Activity::Lobby } else { Activity::Playing }
    }

    fn close(&mut self, context: &mut Context, is_quitting: bool) {
        // In the middle of a game, the seat and its score wait for the game to be started again.
        let is_mid_game = self.phase.is_some_and(|phase| phase != Phase::Lobby);
        let holds = is_quitting && is_mid_game && matches!(self.venue, Venue::Join(..));
        if holds {
            self.transport.hold_the_seat();
        }
        context.platform.storage.stop_keeping_seat(holds);
        context.visit = Visit::default();
        self.transport.session().connection.stop_recording();
        self.follow_notices(context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if self.phase == Some(Phase::Playing) && context.frame_work > SLOW_FRAME_WORK {
            canvas.pace = Pace::Hurried;
        }
        self.hud.reserve(canvas, context);
        if self.play.encore.is_on_show() {
            self.play.encore.draw(canvas);
        } else {
            self.play.stage.draw(canvas, self.play.prediction.blend());
        }
        self.hud.draw(canvas, &self.play, context);
        if matches!(self.phase, Some(Phase::Lobby | Phase::Countdown)) {
            self.play.stage.warm(canvas);
        }
        if let Some(stats) = &self.net_stats {
            stats.draw(canvas);
        }
    }
}
