//! From the controls, through the prediction, to the view.
//!
//! Each frame reads the devices once, and then predicts as many ticks as are due. The view is ticked
//! along with each, and drawn between the last two.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, Emote, SeatRequest, TICKS_PER_FRAME};
use giftfall_shared::session::{Confirmed, Connection, Cue, Decorating, Prediction};
use giftfall_shared::sim::{Event, Handling, Happening, Input, Phase, Tree};

use super::best_moment::BestMoment;
use super::hud::Notice;
use crate::art::library;
use crate::input::Sofa;
use crate::paint::Canvas;
use crate::platform::Transport;
use crate::screens::Context;
use crate::screens::in_play::follow_settings;
use crate::settings::Settings;
use crate::ui::Element;
use crate::view::big_screen::places::has_room;
use crate::view::{Moment, View};

#[derive(Default)]
pub struct Play {
    pub prediction: Prediction,
    pub sofa: Sofa,
    pub view: View,
    pub best_moment: BestMoment,
    /// Whether a player at this machine was hit or bowled over in this frame.
    pub was_hit: bool,
    pub notice: Option<Notice>,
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
        // Not their seats, so that each keeps their keys or their gamepad while they wait for one.
        let own: Vec<_> = room.welcome.people.iter().map(|&(person, _)| person).collect();
        let may_grow = room.world.round.phase == Phase::Lobby && !own.is_empty();
        let devices = (!is_in_a_menu).then_some(&context.devices);
        if self.sofa.read(devices, &context.settings.keys, &own, may_grow, now) {
            let look = library().wardrobe.random_look();
            let seat = SeatRequest { name: Settings::festive_name(), look, bot: false };
            transport.send(&ClientMessage::AddSeat(seat));
        }

        self.view.is_big_screen = room.is_big_screen() && has_room(&context.layout());
        self.view.holds_podium = self.best_moment.is_before_the_podium();
        follow_settings(&mut self.view, self.sofa.controls().map(|(_, it)| it), context);
        self.view.is_hushed = self.notice.is_some();
        self.was_hit = false;
        loop {
            // Not `while let`, which would hold the session until the tick has been shown.
            let Some(tree) = self.tick(&mut transport.session().connection, now) else { break };
            self.show(room, &tree);
        }
        self.notice = Notice::of(room, transport.session().status(), self, context);
        self.view.follow_seats(&room.info);
        for (player, controls) in self.sofa.controls() {
            if let Some(name) = controls.emote.take() {
                transport.send(&ClientMessage::Emote(Emote { player, name: name.to_owned() }));
            }
        }
        context.noises.append(&mut self.view.noises);
        self.best_moment.update(self.prediction.world(), context);
    }

    pub fn is_at_podium(&self) -> bool {
        let world = self.prediction.world();
        world.round.is_at_podium(world.tick)
    }

    pub fn describe(&self) -> Element {
        self.best_moment.describe().unwrap_or_else(|| self.view.describe())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.best_moment.is_on_show() {
            self.best_moment.draw(canvas);
        } else {
            self.view.draw(canvas, self.prediction.blend());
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
            let input = controls.take_input(world.player(id), world, rules);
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
        self.was_hit |= cues.iter().any(|cue| match cue {
            Cue::Play(Event {
                what: Happening::Hit { player, .. } | Happening::Bowled { player, .. },
                ..
            }) => room.welcome.you.contains(player),
            _ => false,
        });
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
        self.view.tick(&moment, cues);
    }
}
