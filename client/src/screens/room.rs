//! Being in a room: the controls, the prediction and the stage, joined up once per frame.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, Join, RoomChoice, SeatRequest};
use giftfall_shared::session::{Connection, Prediction};
use giftfall_shared::sim::{Input, Phase};
use macroquad::input::KeyCode;

use super::net_stats::NetStats;
use super::room_hud::{Order, RoomHud};
use super::{Context, Menu, Next, Screen, Venue};
use crate::input::Controls;
use crate::net::{Hosting, LineState, LineThread, Status, Target};
use crate::paint::Canvas;
use crate::view::{Moment, Stage};

const SOLO_BOTS: u8 = 3;

pub(super) struct RoomScreen {
    venue: Venue,
    /// Before `_hosting`, so that the host's own seat is given up before the server stops.
    line: LineThread,
    _hosting: Option<Hosting>,
    prediction: Prediction,
    controls: Controls,
    stage: Stage,
    hud: RoomHud,
    net_stats: Option<NetStats>,
    /// As of the last frame; `None` before the first one in the room.
    phase: Option<Phase>,
}

impl RoomScreen {
    pub fn open(venue: Venue, context: &Context) -> Result<Self, giftfall_server::Error> {
        let (hosting, target, shared_as, room): (_, Target, _, _) = match &venue {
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
            Venue::Join(target) => {
                (None, target.clone(), Some(target.clone()), target.room_choice())
            }
        };
        let seat =
            SeatRequest { name: context.name.clone(), look: context.look.clone(), bot: false };
        let join = Join { room, seats: [seat].into_iter().collect(), resume: None };
        Ok(Self {
            hud: RoomHud::new(shared_as, matches!(venue, Venue::Host)),
            venue,
            line: LineThread::start(target, join),
            _hosting: hosting,
            prediction: Prediction::default(),
            controls: Controls::default(),
            stage: Stage::default(),
            net_stats: None,
            phase: None,
        })
    }

    fn frame(&mut self, line: &mut LineState, now: Duration, context: &mut Context) -> Next {
        if let Status::Failed(reason) = &line.status {
            let heading = if self.phase.is_some() { "Disconnected" } else { "Could not join" };
            return Next::Show(Box::new(Menu::notice(heading, reason, self.venue.clone())));
        }
        self.note_phase(&mut line.connection);
        self.controls.read(&context.devices, now);
        self.play(&mut line.connection, now);
        for noise in self.stage.noises.take() {
            context.noises.add(noise);
        }

        if context.devices.was_pressed(&[KeyCode::F3]) {
            self.net_stats = self.net_stats.is_none().then(NetStats::default);
        }
        if let Some(stats) = &mut self.net_stats {
            stats.update(&line.connection, &self.prediction, now, context.frame_work);
        }
        match self.hud.update(line, self.prediction.world(), self.stage.shows_podium(), context) {
            Some(Order::Send(message)) => line.connection.send(&message),
            Some(Order::Leave) => return Next::Show(Box::new(Menu::title())),
            None => {}
        }
        Next::Stay
    }

    /// What is done once on arriving, and once at each result.
    fn note_phase(&mut self, connection: &mut Connection) {
        let Some(confirmed) = connection.confirmed() else { return };
        let phase = confirmed.world.round.phase;
        let before = self.phase.replace(phase);
        if phase == Phase::Results && before != Some(phase) {
            crate::announce(crate::result_line(confirmed));
        }
        if before.is_none() {
            if let Some(invite) = self.hud.invite(confirmed) {
                crate::announce(format_args!("invite: {invite}"));
            }
            if matches!(self.venue, Venue::Solo) {
                connection.send(&ClientMessage::SetBots(SOLO_BOTS));
            }
        }
    }

    fn play(&mut self, connection: &mut Connection, now: Duration) {
        let Self { prediction, controls, stage, hud, .. } = self;
        let is_watching = hud.has_the_keys() || stage.shows_podium();
        prediction.begin_frame(now, connection);
        while prediction.step(now, connection, |world, rules, id| {
            let input = controls.take_input(world.player(id), rules);
            if is_watching { Input::default() } else { input }
        }) {
            let Some(confirmed) = connection.confirmed() else { break };
            let cues: Vec<_> = std::iter::from_fn(|| prediction.poll_cue()).collect();
            let moment = Moment {
                world: prediction.world(),
                confirmed: &confirmed.world,
                rules: &confirmed.rules,
                info: &confirmed.info,
                own: &confirmed.welcome.you,
                aim: controls.aim(&confirmed.rules).filter(|_| !is_watching),
                prediction: Some(prediction),
            };
            stage.tick(&moment, cues);
        }
    }
}

impl Screen for RoomScreen {
    fn update(&mut self, context: &mut Context) -> Next {
        let line = std::sync::Arc::clone(&self.line.line);
        line.with(|state, now| self.frame(state, now, context))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.stage.draw(canvas, self.prediction.blend());
        if let Some(stats) = &self.net_stats {
            stats.draw(canvas);
        }
        self.hud.draw(canvas);
    }
}
