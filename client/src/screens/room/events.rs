//! The way in: what the session has heard goes to each part of the room's screen.

use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, ErrorCode};
use giftfall_shared::session::SessionEvent;
use giftfall_shared::sim::Phase;

use super::pages::RoomPage;
use super::{Heard, RoomScreen, solo_options};
use crate::screens::{Context, Screen};
use crate::ui::Keys;
use crate::view::{Act, Moment, Recap};
use crate::{summary, words};

impl RoomScreen {
    /// Tells each part what the room has come to. `before` is its phase on the last frame.
    pub(super) fn follow(
        &mut self,
        heard: &Heard,
        before: Option<Phase>,
        now: Duration,
        context: &mut Context,
    ) {
        let (room, phase) = (&heard.room, heard.room.world.round.phase);
        let requests = self.profiles.follow(room, &context.settings, now);
        for request in requests.into_iter().chain(self.pad.follow(room)) {
            self.transport.send(&request);
        }
        self.follow_events(context);
        if let Some(news) =
            self.news.follow(room, |player, name| self.profiles.wants_the_name(player, name))
        {
            context.toast(news);
        }
        for profile in &self.profiles.wanted {
            self.play.view.note_look(profile.player, &profile.look);
        }
        let is_in_a_menu = self.keys() != Keys::MovePlayers;
        self.play.frame(&mut *self.transport, room, is_in_a_menu, now, context);
        if self.play.was_hit && self.pad.is_in_use(room) {
            context.platform.system.buzz();
        }
        // Results that are hurried have no time for both it and the table.
        if self.play.best_moment.is_before_the_podium()
            && Act::of(&room.world, room.cup()) != Act::Round
        {
            self.play.best_moment.stop();
        }
        self.transport.drive(now);
        if let Some(invitation) = &mut self.invitation {
            invitation.follow(room, self.overlay.is_showing(&RoomPage::Invite), context);
        }
        if let Some(solo) = &mut self.solo {
            solo.follow(room, before, &mut context.progress);
        }
        self.hud.follow(heard, &self.play, context);
        self.overlay.follow(room, before);
        self.offer.follow(room, &self.profiles.wanted, self.shows_the_results());
        if before.is_none() && !self.is_a_trial() {
            self.joining.arrive(context);
            if self.solo.as_ref().is_some_and(|solo| !solo.is_resumed) {
                let options = context.settings.solo.clone().unwrap_or_default();
                solo_options::requests(options).for_each(|request| self.transport.send(&request));
            }
            if let Some(choice) = self.joining.first_choice(context) {
                self.transport.send(&ClientMessage::Choose(Box::new(choice)));
            }
        }
        // They are those that are played with. An arena's own page chooses only for that visit.
        let is_starting = (before, phase) == (Some(Phase::Lobby), Phase::Countdown);
        if is_starting && self.solo.is_some() && context.arena_to_play.is_none() {
            context.settings.solo =
                Some(solo_options::of(room)).filter(|it| *it != Default::default());
        }
        if let Some(document) = room.rules.arena.document.as_ref().filter(|_| !self.is_a_trial()) {
            context.met_arenas.note(document);
        }
        if phase == Phase::Results && before != Some(phase) {
            self.recap = Some(Rc::new(Recap::of(&Moment::of(room))));
            for line in [summary::line(room)].into_iter().chain(summary::cup_line(room)) {
                context.platform.system.print(&line);
            }
        }
    }

    pub(super) fn follow_events(&mut self, context: &mut Context) {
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
}
