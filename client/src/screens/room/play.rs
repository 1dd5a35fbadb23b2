//! From the controls, through the prediction, to the stage.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, Emote, TICKS_PER_FRAME};
use giftfall_shared::session::{Connection, Decorating, Prediction};
use giftfall_shared::sim::{Handling, Input, Phase, Tree};

use crate::input::Sofa;
use crate::screens::Context;
use crate::view::{Moment, Stage};

#[derive(Default)]
pub(super) struct Play {
    pub prediction: Prediction,
    pub sofa: Sofa,
    pub stage: Stage,
    decorating: Decorating,
}

impl Play {
    /// Returns whether someone at this machine has asked for a seat.
    pub fn frame(
        &mut self,
        connection: &mut Connection,
        now: Duration,
        is_in_a_menu: bool,
        context: &mut Context,
    ) -> bool {
        let Some(room) = connection.confirmed() else { return false };
        let (own, may_grow) = (
            &room.welcome.you,
            room.world.round.phase == Phase::Lobby && !room.welcome.you.is_empty(),
        );
        let devices = (!is_in_a_menu).then_some(&context.devices);
        let wants_a_seat = self.sofa.read(devices, &context.settings.keys, own, may_grow, now);

        self.stage.reduced_motion = context.settings.reduced_motion;
        self.prediction.begin_frame(now, connection);
        while self.tick(connection, now) {}
        if let Some(room) = connection.confirmed() {
            self.stage.follow_seats(&room.info);
        }
        for (player, controls) in self.sofa.controls() {
            if let Some(name) = controls.take_emote() {
                connection.send(&ClientMessage::Emote(Emote { player, name: name.to_owned() }));
            }
        }
        context.noises.append(&mut self.stage.noises);
        wants_a_seat
    }

    /// Returns false if no tick is due.
    fn tick(&mut self, connection: &mut Connection, now: Duration) -> bool {
        let Self { prediction, sofa, stage, decorating } = self;
        let Some(tree) = decorating.guess(prediction.world(), connection) else { return false };
        let mut handlings = Vec::new();
        let has_stepped = prediction.step(now, connection, |world, rules, id| {
            let Some((_, controls)) = sofa.controls().find(|(player, _)| *player == id) else {
                return Input::default();
            };
            if let Some(player) = world.player(id).filter(|_| world.round.phase == Phase::Lobby) {
                handlings.extend(
                    controls
                        .take_handling(player, &tree, rules)
                        .into_iter()
                        .map(|handling| (id, handling)),
                );
            }
            let input = controls.take_input(world.player(id), rules);
            if stage.shows_podium() { Input::default() } else { input }
        });
        if !has_stepped {
            return false;
        }
        let tick = prediction.world().tick;
        // A mere drag goes out with the inputs, every other tick, and is drawn on every one.
        let is_urgent =
            handlings.iter().any(|(_, handling)| !matches!(handling, Handling::Drag(_)));
        for &(player, handling) in
            handlings.iter().filter(|_| is_urgent || tick.0.is_multiple_of(TICKS_PER_FRAME))
        {
            decorating.handle(tick, player, handling, connection);
        }
        let mut tree = decorating.guess(prediction.world(), connection).unwrap_or(tree);
        for (player, handling) in handlings.into_iter().filter(|_| !is_urgent) {
            tree.handle(player, handling, prediction.world());
        }
        self.show(connection, &tree);
        true
    }

    fn show(&mut self, connection: &Connection, tree: &Tree) {
        let Some(room) = connection.confirmed() else { return };
        let cues: Vec<_> = std::iter::from_fn(|| self.prediction.poll_cue()).collect();
        let aims: Vec<_> = self
            .sofa
            .controls()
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
