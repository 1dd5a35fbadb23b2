//! Being in a room: the connection, the play and the HUD, joined up once per frame.

mod hints;
mod hud;
mod lobby;
mod net_stats;
mod play;

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, Join, Look, RoomChoice, SeatRequest};
use giftfall_shared::session::{Confirmed, Connection, Notice, Session, Status};
use giftfall_shared::sim::Phase;
use hud::Hud;
use jiff::Timestamp;
use macroquad::input::KeyCode;
use net_stats::NetStats;
use play::Play;

use super::{Context, Menu, Next, Screen, Venue};
use crate::net::{Hosting, SocketThread, now};
use crate::paint::Canvas;
use crate::store::Settings;

const SOLO_BOTS: u8 = 3;

pub(super) struct RoomScreen {
    venue: Venue,
    /// Before `hosting`, so that the host's own seat is given up before the server stops.
    transport: SocketThread,
    hosting: Option<Hosting>,
    play: Play,
    hud: Hud,
    net_stats: Option<NetStats>,
    /// As of the last frame; `None` before the first one in the room.
    phase: Option<Phase>,
}

impl RoomScreen {
    pub fn open(venue: Venue, context: &Context) -> Result<Self, giftfall_server::Error> {
        let (hosting, target, shared_as, room) = match &venue {
            Venue::Solo => {
                let hosting = Hosting::private()?;
                let target = hosting.for_the_host();
                (Some(hosting), target, None, RoomChoice::New)
            }
            Venue::Host => {
                let hosting = Hosting::start(context.listen)?;
                let (target, shared_as) = (hosting.for_the_host(), hosting.for_guests());
                (Some(hosting), target, Some(shared_as), RoomChoice::Quick)
            }
            Venue::Join(target, room) => (None, target.clone(), Some(target.clone()), *room),
        };
        let seat = SeatRequest { name: context.name(), look: context.settings.look(), bot: false };
        let join = Join { room, seats: [seat].into_iter().collect(), resume: None };
        let mut session = Session::new(now(), target, join, crate::random_seed());
        session.connection.record_rounds();
        let transport = SocketThread::start(session)?;
        let hud = Hud::new(shared_as, matches!(venue, Venue::Host));
        Ok(Self {
            venue,
            transport,
            hosting,
            play: Play::default(),
            hud,
            net_stats: None,
            phase: None,
        })
    }

    fn frame(&mut self, session: &mut Session, now: Duration, context: &mut Context) -> Next {
        if let Status::Failed(_, reason) = session.status() {
            let heading = if self.phase.is_some() { "Disconnected" } else { "Could not join" };
            return Next::Show(Box::new(Menu::notice(heading, reason, Some(self.venue.clone()))));
        }
        let connection = &mut session.connection;
        self.note_phase(connection, context);
        if self.play.frame(connection, now, self.hud.has_the_keys(), context) {
            let look = Look { seed: crate::random_seed() as u32, choices: Vec::new() };
            connection.send(&ClientMessage::AddSeat(SeatRequest {
                name: Settings::festive_name(),
                look,
                bot: false,
            }));
        }
        if context.devices.was_pressed(KeyCode::F3) {
            self.net_stats = self.net_stats.is_none().then(NetStats::default);
        }
        if let Some(stats) = &mut self.net_stats {
            stats.update(connection, &self.play.prediction, now, context.frame_work);
        }
        self.hud.update(session, &self.play, context)
    }

    /// What is done once on arriving, and once at each result.
    fn note_phase(&mut self, connection: &mut Connection, context: &mut Context) {
        let Some(confirmed) = connection.confirmed() else { return };
        if let Some(hosting) = &mut self.hosting {
            let announced = hosting.announce(confirmed, &context.name());
            context.report(announced);
        }
        let phase = confirmed.world.round.phase;
        let before = self.phase.replace(phase);
        if phase == Phase::Results && before != Some(phase) {
            crate::announce(crate::result_line(confirmed));
            if matches!(self.venue, Venue::Solo) {
                self.hud.verdict = note_personal_best(confirmed, &mut context.settings);
            }
        }
        if before.is_none() {
            if let Some(invite) = self.hud.invite(confirmed) {
                crate::announce(format_args!("invite: {invite}"));
            }
            match &self.venue {
                Venue::Solo => connection.send(&ClientMessage::SetBots(SOLO_BOTS)),
                Venue::Join(target, _) => context.settings.remember_server(target.server_url()),
                Venue::Host => {}
            }
        }
    }

    fn follow_notices(&mut self, context: &mut Context) {
        let driver = &self.transport.driver;
        for notice in std::iter::from_fn(|| driver.lock().connection.poll_notice()) {
            match notice {
                Notice::Refusal(refusal) => context.toast(refusal.message),
                Notice::Emote(emote) => self.play.stage.emote(&emote),
                Notice::Recording(recording) => {
                    let saved =
                        context.store.replays.add(Timestamp::now(), |time| recording.to_file(time));
                    context.report(saved);
                }
            }
        }
    }
}

/// Returns what there is to say about it.
fn note_personal_best(room: &Confirmed, settings: &mut Settings) -> Option<String> {
    let &[me] = &room.welcome.you[..] else { return None };
    let score = room.world.player(me)?.status.score;
    let best = settings.personal_bests.entry(Settings::kind_of_round(&room.info)).or_default();
    let before = std::mem::replace(best, score.max(*best));
    match before {
        0 => (score > 0).then(|| format!("{score} is your best to beat")),
        _ if score > before => Some(format!("A new best! It was {before}")),
        _ => Some(format!("Your best is {before}")),
    }
}

impl Screen for RoomScreen {
    fn update(&mut self, context: &mut Context) -> Next {
        let driver = std::sync::Arc::clone(&self.transport.driver);
        let next = self.frame(&mut driver.lock(), now(), context);
        driver.flush();
        self.follow_notices(context);
        next
    }

    fn close(&mut self, context: &mut Context) {
        self.transport.driver.lock().connection.stop_recording();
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
