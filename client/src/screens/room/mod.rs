//! Being in a room: the session, the play and the HUD, joined up once per frame.

mod hints;
mod hud;
mod lobby;
mod net_stats;
mod play;
mod solo;

use giftfall_shared::protocol::{ClientMessage, Join, RoomChoice, SeatRequest};
use giftfall_shared::session::{Confirmed, Notice, Session, Status};
use giftfall_shared::sim::Phase;
use hud::Hud;
use macroquad::input::KeyCode;
use net_stats::NetStats;
use play::Play;

use super::{Context, Next, Screen, Venue};
use crate::paint::Canvas;
use crate::platform::{Hosting, Transport};
use crate::summary;

pub(super) struct RoomScreen {
    venue: Venue,
    /// Before `hosting`, so that the host's own seat is given up before the server stops.
    transport: Box<dyn Transport>,
    hosting: Option<Box<dyn Hosting>>,
    play: Play,
    hud: Hud,
    net_stats: Option<NetStats>,
    /// As of the last frame; `None` before the first one in the room.
    phase: Option<Phase>,
}

impl RoomScreen {
    pub fn open(venue: Venue, context: &Context) -> Result<Self, String> {
        let (network, now, seed) = (&context.platform.network, context.now, fastrand::u64(..));
        let seat = SeatRequest { name: context.name(), look: context.settings.look(), bot: false };
        let join = |room| Join { room, seats: [seat].into_iter().collect(), resume: None };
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
        let play = Play::default();
        Ok(Self { venue, transport, hosting, play, hud, net_stats: None, phase: None })
    }

    /// What is done once on arriving, and once at each result.
    fn note_phase(&mut self, room: &Confirmed, context: &mut Context) {
        let phase = room.world.round.phase;
        let before = self.phase.replace(phase);
        if phase == Phase::Results && before != Some(phase) {
            context.platform.system.print(&summary::line(room));
            if matches!(self.venue, Venue::Solo) {
                self.hud.verdict = solo::note_personal_best(room, &mut context.settings);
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
        if let Status::Failed(_, reason) = status {
            let heading = if self.phase.is_some() { "Disconnected" } else { "Could not join" };
            return Some(Next::Notice(heading, reason, Some(self.venue.clone())));
        }
        if context.devices.was_pressed(KeyCode::F3) {
            self.net_stats = self.net_stats.is_none().then(NetStats::default);
        }
        let Some(room) = room else { return self.hud.wait_to_join(context) };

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

    fn close(&mut self, context: &mut Context) {
        self.transport.session().connection.stop_recording();
        self.follow_notices(context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.play.stage.draw(canvas, self.play.prediction.blend());
        self.hud.draw(canvas, context);
        if let Some(stats) = &self.net_stats {
            stats.draw(canvas);
        }
    }
}
