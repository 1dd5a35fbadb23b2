//! A round with bots in an arena that is being made. It is a solo room that has been run ahead, unseen,
//! through its lobby and most of its countdown. Nothing of it is recorded.

use std::time::Duration;

use giftfall_shared::protocol::{Choice, ClientMessage, FRAME_INTERVAL, Join, RoomChoice};
use giftfall_shared::room::{LocalRoom, RoomSettings};
use giftfall_shared::sim::{Arena, ArenaDocument, Mode, Phase, TICKS_PER_SECOND};
use macroquad::input::KeyCode;

use super::joining::Joining;
use super::{RoomScreen, Solo};
use crate::platform::Transport;
use crate::screens::{Context, Screen, Venue};
use crate::settings::SoloOptions;
use crate::ui::Interaction;

/// Short, so that each of its thirds is soon seen.
const ROUND_SECONDS: u16 = 60;
/// Time enough to find the stick.
const COUNTDOWN_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// More than any countdown.
const FURTHEST_AHEAD: Duration = Duration::from_secs(15);

pub struct Trial {
    room: RoomScreen,
    /// What is asked of a new room.
    requests: [ClientMessage; 3],
}

impl Trial {
    pub fn new(document: &ArenaDocument, arena: &Arena, mode: Mode, context: &Context) -> Self {
        let bots = SoloOptions::default().bots.min(arena.most_players().saturating_sub(1) as u8);
        let choice = Choice::single(mode, &document.link());
        let requests = [
            ClientMessage::SetBots(bots),
            ClientMessage::Choose(Box::new(choice.into())),
            ClientMessage::Start,
        ];
        Self { room: begin(&requests, context), requests }
    }

    pub fn screen(&self) -> &dyn Screen {
        &self.room
    }

    /// Returns whether it goes on.
    pub fn update(&mut self, interaction: &Interaction, context: &mut Context) -> bool {
        let RoomScreen { overlay, play, .. } = &self.room;
        let has_nothing_to_close = !overlay.has_a_page_open()
            && !overlay.has_lent_the_keys()
            && !play.best_moment.is_called_back();
        let is_escape = context.devices.was_pressed(KeyCode::Escape);
        let before = self.room.phase();
        if (has_nothing_to_close && is_escape) || self.room.update(interaction, context).is_some() {
            return false;
        }
        if before == Some(Phase::Results) && self.room.phase() != before {
            self.room = begin(&self.requests, context);
            self.room.update(&Interaction::default(), context);
        }
        true
    }
}

fn begin(requests: &[ClientMessage], context: &Context) -> RoomScreen {
    let (now, seats) = (context.now, [context.seat_request()].into_iter().collect());
    let join = Join { room: RoomChoice::New, seats, resume: None };
    let settings = RoomSettings::private(ROUND_SECONDS, fastrand::u64(..));
    let (mut local, mut time) = (LocalRoom::new(now, join, settings), now);
    let mut run_until = |local: &mut LocalRoom, is_there: fn(&LocalRoom) -> bool| {
        while !is_there(local) && time < now + FURTHEST_AHEAD {
            time += FRAME_INTERVAL;
            local.run_until(time);
        }
    };
    run_until(&mut local, |local| local.session.connection.confirmed().is_some());
    requests.iter().for_each(|request| local.send(request));
    run_until(&mut local, |local| {
        let world = local.room.world();
        world.round.phase == Phase::Countdown
            && world.round.ticks_left(world.tick) <= Some(COUNTDOWN_TICKS)
    });
    let (joining, solo) = (Joining::new(Venue::Solo, context), Solo::for_a_trial(now, time));
    RoomScreen::connected(joining, Box::new(local), None, Some(solo), context)
}
