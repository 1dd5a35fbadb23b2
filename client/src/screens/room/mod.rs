//! Being in a room.
//!
//! Events come one way and commands go the other. On each frame [`RoomScreen`] takes the session's last
//! word on the room, and tells each of its parts. To describe itself, it lends those parts out as a
//! [`Visit`], which the lobby, the HUD and the pages can only read. Their controls carry
//! [`Command`]s, which come back here to be carried out.

mod best_moment;
mod big_screen;
mod command;
mod hud;
mod invitation;
mod joining;
mod lobby;
mod news;
mod overlay;
mod pad;
mod pages;
mod picture_card;
mod play;
mod profiles;
mod sky;
mod solo;
mod visit;

use std::rc::Rc;
use std::time::Duration;

use command::Command;
use giftfall_shared::protocol::{ClientMessage, ErrorCode};
use giftfall_shared::session::{Confirmed, LinkStats, SessionEvent, Status};
use giftfall_shared::sim::Phase;
use hud::Hud;
use invitation::Invitation;
use joining::Joining;
use news::News;
use overlay::Overlay;
use pad::Pad;
use pages::{Question, RoomPage};
use play::Play;
use profiles::Profiles;
use sky::Sky;
use solo::Solo;
use visit::Visit;

use super::pages::Company;
use super::{Context, Next, Screen, Venue};
use crate::input::{Nav, Thumbs};
use crate::paint::{Canvas, Pace};
use crate::platform::{Activity, Transport};
use crate::summary;
use crate::ui::{Back, Element, Interaction, Keys};
use crate::view::{Moment, Recap};
use crate::words;

/// On a machine that takes longer, a sharper picture is not worth a late frame of play.
const SLOW_FRAME_WORK: Duration = Duration::from_millis(2);

/// What the session said at the start of this frame. It is a copy, so that the session is free meanwhile.
struct Heard {
    room: Confirmed,
    status: Status,
    link: LinkStats,
}

pub(super) struct RoomScreen {
    joining: Joining,
    /// Before `invitation`, so that a host's own seat is given up before their server stops.
    transport: Box<dyn Transport>,
    /// A room has either this, or `solo`.
    invitation: Option<Invitation>,
    solo: Option<Solo>,
    /// `None` until the room has been reached.
    heard: Option<Heard>,
    play: Play,
    profiles: Profiles,
    /// Of the last round.
    recap: Option<Rc<Recap>>,
    sky: Sky,
    pad: Pad,
    news: News,
    hud: Hud,
    overlay: Overlay,
}

impl RoomScreen {
    pub fn open(venue: Venue, context: &Context) -> Result<Self, String> {
        let solo = matches!(venue, Venue::Solo).then(|| Solo::new(context.now));
        let joining = Joining::new(venue, context);
        let (mut transport, invitation) = joining.connect(context)?;
        transport.session().connection.record_rounds();
        let (play, profiles, sky, pad, news, hud, overlay) = Default::default();
        Ok(Self {
            joining,
            transport,
            invitation,
            solo,
            heard: None,
            play,
            profiles,
            recap: None,
            sky,
            pad,
            news,
            hud,
            overlay,
        })
    }

    fn phase(&self) -> Option<Phase> {
        self.heard.as_ref().map(|heard| heard.room.world.round.phase)
    }

    fn is_in_a_solo_round(&self) -> bool {
        self.solo.is_some() && matches!(self.phase(), Some(Phase::Countdown | Phase::Playing))
    }

    fn is_paused(&self) -> bool {
        self.is_in_a_solo_round() && self.overlay.has_a_page_open()
    }

    /// The room's time. In a solo round it stands still under the menu, which opens by itself when
    /// the player looks away.
    fn clock(&mut self, context: &Context) -> Duration {
        if self.is_in_a_solo_round() && context.devices.has_lost_focus && !self.is_paused() {
            self.overlay.open(RoomPage::Menu);
        }
        let is_paused = self.is_paused();
        self.solo.as_mut().map_or(context.now, |solo| solo.clock(context.now, is_paused))
    }

    /// Tells each part what the room has come to. `before` is its phase on the last frame.
    fn follow(
        &mut self,
        heard: &Heard,
        before: Option<Phase>,
        now: Duration,
        context: &mut Context,
    ) {
        let (room, phase) = (&heard.room, heard.room.world.round.phase);
        let requests = self.profiles.follow(room, context.settings.helping_hand, now);
        for request in requests.into_iter().chain(self.pad.follow(room)) {
            self.transport.send(&request);
        }
        self.follow_events(context);
        if let Some(news) =
            self.news.follow(room, |player, name| self.profiles.wants_the_name(player, name))
        {
            context.toast(news);
        }
        let is_in_a_menu = self.keys() != Keys::MovePlayers;
        self.play.frame(&mut *self.transport, room, is_in_a_menu, now, context);
        if self.play.was_hit && self.pad.is_in_use(room) {
            context.platform.system.buzz();
        }
        self.transport.drive(now);
        if let Some(invitation) = &mut self.invitation {
            invitation.follow(room, self.overlay.is_showing(&RoomPage::Invite), context);
        }
        if let Some(solo) = &mut self.solo {
            solo.follow(room, before, &mut context.settings);
        }
        self.hud.follow(heard, &self.play, context);
        self.overlay.follow(room, before);
        if before.is_none() {
            self.joining.arrive(context);
            if self.solo.is_some() {
                self.transport.send(&ClientMessage::SetBots(solo::BOTS));
            }
        }
        if phase == Phase::Results && before != Some(phase) {
            self.recap = Some(Rc::new(Recap::of(&Moment::of(room))));
            for line in [summary::line(room)].into_iter().chain(summary::cup_line(room)) {
                context.platform.system.print(&line);
            }
        }
    }

    fn follow_events(&mut self, context: &mut Context) {
        for event in std::iter::from_fn(|| self.transport.session().connection.poll_event()) {
            match event {
                SessionEvent::Refusal(refusal) => {
                    if let Some(heard) =
                        self.heard.as_ref().filter(|_| refusal.is(ErrorCode::BadName))
                    {
                        self.profiles.accept_the_names_of(&heard.room);
                    }
                    context.toast(words::refusal(&refusal));
                }

                SessionEvent::Emote(emote) => self.play.view.emote(&emote),
                SessionEvent::Cheers(cheers) => self.play.view.cheer(&cheers),
                SessionEvent::Recording(round) => {
                    self.play.best_moment.take(&round);
                    context.platform.storage.replays.keep(&round);
                }
            }
        }
    }

    /// Gives the player's input to whatever is in front: a page, a best moment, or the arena.
    fn work(
        &mut self,
        interaction: &Interaction,
        room: &Confirmed,
        is_paused: bool,
        context: &mut Context,
    ) {
        // The room sees nothing of most presses, so a host who has been warned shows that they are there.
        let is_warned = room.party.host.as_ref().is_some_and(|host| host.passes_at.is_some());
        if is_warned && room.is_host() && interaction.has_clicked {
            self.transport.send(&ClientMessage::Ready(room.is_ready()));
        }
        let best_moment = &mut self.play.best_moment;
        if self.overlay.has_a_page_open() {
            best_moment.stop();
            let company = || self.profiles.company(room, is_paused);
            if let Some(wanted) = self.overlay.work_the_page(interaction, company, context) {
                self.profiles.change(wanted);
            }
        } else if best_moment.is_called_back() {
            if interaction.action::<Back>().is_some() {
                best_moment.stop();
            }
        } else {
            let (phase, is_at_podium) = (room.world.round.phase, self.play.is_at_podium());
            self.overlay.share_the_keys(phase, is_at_podium, &context.devices);
            if let Some(request) = self.sky.work(room, interaction, context) {
                self.transport.send(&request);
            }
        }
    }

    fn carry_out(
        &mut self,
        command: Command,
        company: &Company,
        context: &mut Context,
    ) -> Option<Next> {
        self.overlay.turn_pages(&command, company, context);
        match (command, &mut self.invitation) {
            (
                Command::Send(message)
                | Command::SendAndPlay(message)
                | Command::SendAndGoBack(message),
                _,
            ) => {
                self.transport.send(&message);
            }
            (Command::Invite(command), Some(invitation)) => invitation.carry_out(command, context),
            (Command::ShowBestMoment, _) => self.play.best_moment.call_back(),
            (Command::UseAsAPad(is_wanted), _) => self.pad.is_wanted = is_wanted,
            (Command::ReturnToLobby, _) => self.transport.return_to_lobby(),
            (Command::Leave, _) => return Some(Next::Title),
            (Command::Quit, _) => return Some(Next::Quit),
            (
                Command::Open(_)
                | Command::TurnTo(_)
                | Command::OpenWardrobe
                | Command::OpenSettings
                | Command::Invite(_),
                _,
            ) => {}
        }
        None
    }

    /// Whether a finger on the arena steers a player.
    fn has_thumbs(&self, room: &Confirmed) -> bool {
        let is_covered = self.overlay.has_a_page_open() || self.play.best_moment.is_called_back();
        !is_covered && !self.play.is_at_podium() && !room.welcome.you.is_empty()
    }
}

impl Screen for RoomScreen {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Option<Next> {
        let (now, is_paused, before) = (self.clock(context), self.is_paused(), self.phase());
        self.transport.drive(now);
        let mut session = self.transport.session();
        self.play.prediction.begin_frame(now, &mut session.connection);
        let (status, link) = (session.status().clone(), session.connection.stats());
        let room = session.connection.confirmed().cloned();
        drop(session);
        if let Status::Failed(error) = status {
            return Some(self.joining.after_failure(&error, room.as_ref(), context));
        }
        let Some(room) = room else {
            let is_cancelled = interaction.has_an_action() || context.devices.nav(Nav::Back);
            return is_cancelled.then_some(Next::Title);
        };

        let heard = Heard { room, status, link };
        self.follow(&heard, before, now, context);
        self.work(interaction, &heard.room, is_paused, context);
        let next = interaction.action().and_then(|command| {
            self.carry_out(command, &self.profiles.company(&heard.room, is_paused), context)
        });
        if self.has_thumbs(&heard.room) {
            let thumbs = if self.pad.is_in_use(&heard.room) { pad::thumbs } else { Thumbs::new };
            context.devices.fingers.thumbs =
                Some(thumbs(&context.layout(), context.settings.swap_sides));
        }
        self.heard = Some(heard);
        next
    }

    fn describe(&self, context: &Context) -> Element {
        let Some(Heard { room, status, link }) = &self.heard else {
            return self.joining.describe(context);
        };
        let visit = Visit {
            room,
            status,
            link: *link,
            play: &self.play,
            invitation: self.invitation.as_ref(),
            solo: self.solo.as_ref(),
            recap: self.recap.as_ref(),
            is_paused: self.is_paused(),
            is_a_pad: self.pad.is_in_use(room),
            sky: &self.sky,
            context,
            layout: context.layout(),
        };
        let game = if visit.is_a_pad { pad::describe(&visit) } else { Some(self.play.describe()) };
        Element::group("room", game).with([self.hud.describe(&visit, &self.overlay)])
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        if self.heard.as_ref().is_some_and(|heard| self.pad.is_in_use(&heard.room)) {
            return;
        }
        if self.phase() == Some(Phase::Playing) && context.frame_work > SLOW_FRAME_WORK {
            canvas.pace = Pace::Hurried;
        }
        self.play.draw(canvas);
        if matches!(self.phase(), Some(Phase::Lobby | Phase::Countdown)) {
            self.play.view.warm(canvas);
        }
    }

    fn keys(&self) -> Keys {
        match self.overlay.keys() {
            Keys::MovePlayers if self.play.best_moment.is_called_back() => Keys::WorkControls,
            keys => keys,
        }
    }

    fn activity(&self) -> Activity {
        // A solo room would not outlast a reload.
        let is_in_a_lobby = self.phase() == Some(Phase::Lobby) && self.solo.is_none();
        if is_in_a_lobby { Activity::Lobby } else { Activity::Playing }
    }

    /// A host with guests is asked once. A second request to close the window is granted.
    fn may_quit(&mut self, _: &mut Context) -> bool {
        let has_guests = self.heard.as_ref().is_some_and(|Heard { room, .. }| {
            let mut members = room.info.seats.iter().filter_map(|seat| seat.member);
            members.any(|member| member != room.welcome.member)
        });
        let question = RoomPage::Confirm(Question::Quit);
        let must_ask = has_guests
            && self.invitation.as_ref().is_some_and(Invitation::is_hosting)
            && !self.overlay.is_showing(&question);
        if must_ask {
            self.overlay.open(question);
        }
        !must_ask
    }

    fn close(&mut self, context: &mut Context, is_quitting: bool) {
        // In the middle of a game, the seat and its score wait for the game to be started again.
        let is_mid_game = self.phase().is_some_and(|phase| phase != Phase::Lobby);
        if is_quitting && is_mid_game && self.joining.is_a_guest() {
            self.transport.hold_the_seat();
        }
        self.transport.session().connection.stop_recording();
        self.follow_events(context);
    }
}
