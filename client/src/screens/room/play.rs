//! From the controls, through the prediction, to the stage.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, Emote, Look, SeatRequest, TICKS_PER_FRAME};
use giftfall_shared::session::{Confirmed, Connection, Decorating, Prediction};
use giftfall_shared::sim::{Handling, Input, Phase, Tree};

use super::encore::{Encore, Showing};
use crate::input::Sofa;
use crate::platform::Transport;
use crate::screens::Context;
use crate::settings::Settings;
use crate::view::{Moment, Stage};

#[derive(Default)]
pub(super) struct Play {
    pub prediction: Prediction,
    pub sofa: Sofa,
    pub stage: Stage,
    pub encore: Encore,
    decorating: Decorating,
}

impl Play {
    /// Call it once the prediction has begun its frame on `room`.
    pub fn frame(
        &mut self,
        transport: &mut dyn Transport,
        room: &Confirmed,
        is_in_a_menu: bool,
        now: Duration,
        context: &mut Context,
    ) {
        let own = &room.welcome.you;
        let may_grow = room.world.round.phase == Phase::Lobby && !own.is_empty();
        let is_away = is_in_a_menu || self.encore.showing == Showing::OnRequest;
        let devices = (!is_away).then_some(&context.devices);
        if self.sofa.read(devices, &context.settings.keys, own, may_grow, now) {
            let look = Look { seed: fastrand::u32(..), choices: Vec::new() };
            let seat = SeatRequest { name: Settings::festive_name(), look, bot: false };
            transport.send(&ClientMessage::AddSeat(seat));
        }

        self.stage.reduced_motion = context.settings.reduced_motion;
        self.stage.holds_podium =
            matches!(self.encore.showing, Showing::Soon | Showing::BeforeThePodium);
        loop {
            // Not `while let`, which would hold the session until the tick has been shown.
            let Some(tree) = self.tick(&mut transport.session().connection, now) else { break };
            self.show(room, &tree);
        }
        self.stage.follow_seats(&room.info);
        for (player, controls) in self.sofa.controls() {
            if let Some(name) = controls.emote.take() {
                transport.send(&ClientMessage::Emote(Emote { player, name: name.to_owned() }));
            }
        }
        context.noises.append(&mut self.stage.noises);
        self.encore.update(self.prediction.world(), context);
    }

    /// What the throw key would do for the first player.
    pub fn action(&self, room: &Confirmed) -> Option<&'static str> {
        let player = self.prediction.world().player(*room.welcome.you.first()?)?;
        match room.world.round.phase {
            Phase::Lobby if room.tree.held_by(player.id).is_some() => Some("Toss"),
            Phase::Lobby => Some("Pick up"),
            _ if player.status.ornament.is_some() => Some("Throw"),
            _ => room.rules.sliding.map(|_| "Slide"),
        }
    }

    /// Predicts a tick if one is due, and returns the lobby's tree as of then.
    fn tick(&mut self, connection: &mut Connection, now: Duration) -> Option<Tree> {
        let Self { prediction, sofa, decorating, .. } = self;
        let tree = decorating.guess(prediction.world(), connection)?;
        let mut handlings = Vec::new();
        let has_stepped = prediction.step(now, connection, |world, rules, id| {
            let Some((_, controls)) = sofa.controls().find(|(player, _)| *player == id) else {
                return Input::default();
            };
            if let Some(player) = world.player(id).filter(|_| world.round.phase == Phase::Lobby) {
                for handling in controls.take_handling(player, &tree, rules) {
                    handlings.push((id, handling));
                }
            }
            let input = controls.take_input(world.player(id), rules);
            if world.round.is_at_podium(world.tick) { Input::default() } else { input }
        });
        if !has_stepped {
            return None;
        }
        let tick = prediction.world().tick;
        // A mere drag goes out with the inputs, every other tick, and is drawn on every one.
        let is_urgent =
            handlings.iter().any(|(_, handling)| !matches!(handling, Handling::Drag(_)));
        if is_urgent || tick.0.is_multiple_of(TICKS_PER_FRAME) {
            for (player, handling) in handlings.drain(..) {
                decorating.handle(tick, player, handling, connection);
            }
        }
        let mut tree = decorating.guess(prediction.world(), connection)?;
        for (player, handling) in handlings {
            tree.handle(player, handling, prediction.world());
        }
        Some(tree)
    }

    fn show(&mut self, room: &Confirmed, tree: &Tree) {
        let cues: Vec<_> = std::iter::from_fn(|| self.prediction.poll_cue()).collect();
        let aims: Vec<_> = (self.sofa.controls())
            .filter_map(|(player, controls)| Some((player, controls.aim(&room.rules)?)))
            .collect();
        let moment = Moment {
            world: self.prediction.world(),
            tree,
            aims: &aims,
            prediction: Some(&self.prediction),
            ..Moment::of(room)
        };
        self.stage.tick(&moment, cues);
    }
}
