//! Being in a room.
//!
//! Events come one way and commands go the other. On each frame [`RoomScreen`] takes the session's last
//! word on the room, and tells each of its parts. To describe itself, it lends those parts out as a
//! [`Visit`], which the lobby, the HUD and the pages can only read. Their controls carry
//! [`command::Command`]s, which come back here to be carried out.

mod best_moment;
mod big_screen;
mod command;
mod emotes;
mod events;
mod help_offer;
mod hud;
mod invitation;
mod joining;
mod lobby;
mod news;
mod overlay;
mod pad;
mod pages;
mod play;
mod profiles;
mod sky;
mod solo;
mod solo_bookmark;
mod solo_options;
mod trial;
mod visit;

use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::session::{Confirmed, LinkStats, Status};
use giftfall_shared::sim::Phase;
use help_offer::HelpOffer;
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
pub use solo_bookmark::SoloBookmark;
pub(super) use trial::Trial;
use visit::Visit;

use super::in_play::{Attention, keep_pace, thumbs};
use super::{Context, Next, Screen, Venue};
use crate::input::Nav;
use crate::paint::Canvas;
use crate::platform::{Activity, Transport};
use crate::ui::{Element, Interaction, Keys};
use crate::view::Recap;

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
    offer: HelpOffer,
    attention: Attention,
    hud: Hud,
    overlay: Overlay,
    /// It has been resumed in a round, and has yet to open its menu.
    must_pause: bool,
}

impl RoomScreen {
    pub fn open(venue: Venue, context: &Context) -> Result<Self, String> {
        let solo = matches!(venue, Venue::Solo).then(|| Solo::new(context.now));
        let joining = Joining::new(venue, context);
        let (mut transport, invitation) = joining.connect(context)?;
        transport.session().connection.record_rounds();
        Ok(Self::connected(joining, transport, invitation, solo, context))
    }

    fn connected(
        joining: Joining,
        transport: Box<dyn Transport>,
        invitation: Option<Invitation>,
        solo: Option<Solo>,
        context: &Context,
    ) -> Self {
        let (play, profiles, sky, pad, news, offer, hud, overlay) = Default::default();
        Self {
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
            offer,
            attention: Attention::new(context),
            hud,
            overlay,
            must_pause: false,
        }
    }

    fn phase(&self) -> Option<Phase> {
        self.heard.as_ref().map(|heard| heard.room.world.round.phase)
    }

    fn is_a_trial(&self) -> bool {
        self.solo.as_ref().is_some_and(|solo| solo.is_a_trial)
    }

    fn is_in_a_solo_round(&self) -> bool {
        self.solo.is_some() && matches!(self.phase(), Some(Phase::Countdown | Phase::Playing))
    }

    fn is_paused(&self) -> bool {
        self.is_in_a_solo_round() && self.overlay.has_a_page_open()
    }

    /// The room's time. In a solo round it stands still under the menu, which opens by itself when
    /// the player looks away or turns the phone upright.
    fn clock(&mut self, context: &Context) -> Duration {
        if self.attention.is_lost(context) && self.is_in_a_solo_round() && !self.is_paused() {
            self.overlay.open(RoomPage::Menu);
        }
        let is_paused = self.is_paused();
        self.solo.as_mut().map_or(context.now, |solo| solo.clock(context.now, is_paused))
    }

    /// Whether the podium or what follows it is in view, with nothing in front.
    fn shows_the_results(&self) -> bool {
        let best_moment = &self.play.best_moment;
        self.play.is_at_podium()
            && !self.overlay.has_a_page_open()
            && !best_moment.is_before_the_podium()
            && !best_moment.is_on_show()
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
            thumbs::offer(context, self.pad.is_in_use(&heard.room));
        }
        self.heard = Some(heard);
        self.keep_a_bookmark(context);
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
            profiles: &self.profiles.wanted,
            context,
            layout: context.layout(),
        };
        let game = if visit.is_a_pad { pad::describe(&visit) } else { Some(self.play.describe()) };
        let at_the_podium = self
            .shows_the_results()
            .then(|| self.offer.describe(&visit).or_else(|| emotes::at_the_podium(&visit)));
        let may_keep = self.shows_the_results() && !self.is_a_trial();
        Element::group("room", game)
            .for_reading(self.shows_the_results() && self.play.view.has_shown_the_podium())
            .with([self.hud.describe(&visit, &self.overlay)])
            .with(at_the_podium.flatten())
            .with(may_keep.then(|| pages::keeping::at_the_podium(&visit)).flatten())
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        if self.heard.as_ref().is_some_and(|heard| self.pad.is_in_use(&heard.room)) {
            return;
        }
        if self.phase() == Some(Phase::Playing) {
            keep_pace(canvas, context);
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
        // A solo room would not outlast a change of version.
        let is_in_a_lobby = self.phase() == Some(Phase::Lobby) && self.solo.is_none();
        if is_in_a_lobby { Activity::Lobby } else { Activity::Playing }
    }

    /// A host with guests is asked once. A second request to close the window is granted.
    fn may_quit(&mut self, _: &mut Context) -> bool {
        let has_guests = self.heard.as_ref().is_some_and(|Heard { room, .. }| {
            let (count, own) = (room.party.count, room.welcome.people.len());
            usize::from(count.people.saturating_add(count.spectators)) > own.max(1)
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
        if self.solo.is_some() && !self.is_a_trial() {
            context.platform.storage.bookmark.set(None);
        }
        self.transport.session().connection.stop_recording();
        self.follow_events(context);
    }
}
