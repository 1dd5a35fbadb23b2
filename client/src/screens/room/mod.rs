//! Being in a room: the session, the play and the HUD, joined up once per frame.

mod features;
mod help;
mod hints;
mod hud;
mod lobby;
mod net_stats;
mod opening;
mod play;
mod solo;
mod thumbs;

use std::time::Duration;

use giftfall_shared::protocol::{
    Capabilities, ClientMessage, ErrorCode, Join, Name, ResumeToken, RoomChoice,
};
use giftfall_shared::session::{Confirmed, Fault, Notice, Session, Status};
use giftfall_shared::sim::{Help, Phase};
use help::HelpRequests;
use hud::Hud;
use macroquad::input::KeyCode;
use net_stats::NetStats;
use play::Play;

use super::{Context, Next, Screen, Venue};
use crate::paint::{Canvas, Pace};
use crate::platform::{Activity, Hosting, Transport};
use crate::summary;

/// On a machine that takes longer, a sharper picture is not worth a late frame of play.
const SLOW_FRAME_WORK: Duration = Duration::from_millis(2);

pub(super) struct RoomScreen {
    venue: Venue,
    /// Before `hosting`, so that the host's own seat is given up before the server stops.
    transport: Box<dyn Transport>,
    hosting: Option<Box<dyn Hosting>>,
    play: Play,
    hud: Hud,
    help: HelpRequests,
    /// The most that the first player has had in this round.
    most_help: Help,
    net_stats: Option<NetStats>,
    /// As of the last frame; `None` before the first one in the room.
    phase: Option<Phase>,
    /// The seat that it came back for, from an earlier load of the page.
    kept: Option<(ResumeToken, Name)>,
}

impl RoomScreen {
    pub fn open(venue: Venue, context: &Context) -> Result<Self, String> {
        let (network, now, seed) = (&context.platform.network, context.now, fastrand::u64(..));
        let kept = match (&venue, &context.platform.browser) {
            (Venue::Join(_, RoomChoice::Code(room)), Some(browser)) => {
                browser.kept_seat(*room, &context.name())
            }
            _ => None,
        };
        let (kept, mut seat) = (kept.map(|seat| (seat.token, seat.name)), context.seat_request());
        let resume = kept.as_ref().map(|(token, name)| {
            seat.name = name.to_string();
            *token
        });
        let join = |room| Join {
            room,
            seats: [seat].into_iter().collect(),
            resume,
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
        let (play, help, most_help) = Default::default();
        Ok(Self {
            venue,
            transport,
            hosting,
            play,
            hud,
            help,
            most_help,
            net_stats: None,
            phase: None,
            kept,
        })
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
        if phase == Phase::Results && before != Some(phase) {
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
        if room.is_none()
            && is(ErrorCode::BadResume)
            && let Some(((token, name), browser)) =
                self.kept.take().zip(context.platform.browser.as_ref())
        {
            browser.forget_seat(token);
            context.given_name = Some(name);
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
                    context.report(context.platform.storage.save_replay(&round))
                }
            }
        }
    }
}

impl Screen for RoomScreen {
    fn update(&mut self, context: &mut Context) -> Option<Next> {
        self.transport.drive(context.now);
        let mut session = self.transport.session();
        self.play.prediction.begin_frame(context.now, &mut session.connection);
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
        let Some(room) = room else { return self.hud.wait_to_join(context) };

        let remembered = context.settings.helping_hand;
        for request in self.help.follow(&mut context.helped, remembered, &room, context.now) {
            self.transport.send(&request);
        }
        self.play.frame(&mut *self.transport, &room, self.hud.has_the_keys(), context);
        self.transport.drive(context.now);
        self.note_phase(&room, context);
        self.follow_notices(context);
        if let Some(hosting) = &mut self.hosting {
            let public_room = room.info.public.then_some(room.welcome.room);
            context.report(hosting.announce(public_room, &context.name()));
        }
        if let Some(stats) = &mut self.net_stats {
            stats.update(&room, link, self.play.prediction.stats(), context);
        }
        self.hud.describe(&room, &status, link.round_trip, &self.play, context);
        self.hud.update(&mut *self.transport, &room, &self.play, context)
    }

    fn activity(&self) -> Activity {
        // A solo room would not outlast a reload.
        let is_in_a_lobby = self.phase == Some(Phase::Lobby) && !matches!(self.venue, Venue::Solo);
        if is_in_a_lobby { Activity::Lobby } else { Activity::Playing }
    }

    fn close(&mut self, context: &mut Context) {
        context.helped.clear();
        self.transport.session().connection.stop_recording();
        self.follow_notices(context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if self.phase == Some(Phase::Playing) && context.frame_work > SLOW_FRAME_WORK {
            canvas.pace = Pace::Hurried;
        }
        self.play.stage.draw(canvas, self.play.prediction.blend());
        self.hud.draw(canvas, &self.play, context);
        if matches!(self.phase, Some(Phase::Lobby | Phase::Countdown)) {
            self.play.stage.warm(canvas);
        }
        if let Some(stats) = &self.net_stats {
            stats.draw(canvas);
        }
    }
}
