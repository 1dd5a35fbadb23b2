//! Playing a door's level or a day's sky.

mod outing;

use giftfall_shared::alone::Run;
use giftfall_shared::protocol::{GameInfo, RoomInfo, SeatInfo};
use giftfall_shared::session::Cue;
use giftfall_shared::sim::Tree;
pub use outing::Outing;

use super::{Context, Metronome, Next, Screen};
use crate::input::{Controls, Hand, Nav};
use crate::paint::Canvas;
use crate::platform::Activity;
use crate::ui::{Element, Interaction, Keys};
use crate::view::{Moment, View};

pub(super) struct RunScreen {
    run: Run,
    view: View,
    controls: Controls,
    metronome: Metronome,
}

impl RunScreen {
    pub fn open(outing: Outing, context: &Context) -> Result<Self, String> {
        let help = context.settings.helping_hand;
        let run = match outing {
            Outing::Door(door) => door.level()?.begin(help),
            Outing::Day(day) => day.begin(help),
            Outing::Race(challenge) => challenge.day.begin(help),
        };
        let (view, controls, metronome) = Default::default();
        Ok(Self { run, view, controls, metronome })
    }
}

impl Screen for RunScreen {
    fn update(&mut self, _: &Interaction, context: &mut Context) -> Option<Next> {
        let scheme = context.settings.keys.scheme(&[Hand::Left, Hand::Right]);
        self.controls.read(&context.devices, &scheme, context.now);
        for _ in 0..self.metronome.ticks_due(context.now, 1.0) {
            let run = &mut self.run;
            let input = self.controls.take_input(Some(run.player()), run.world(), run.rules());
            let cues: Vec<_> = run.step(input).iter().copied().map(Cue::Play).collect();
            let seats = run.world().players.iter().map(|player| SeatInfo {
                player: player.id,
                member: None,
                name: context.name(),
                look: context.settings.look(),
                colour: player.id.0 as u8 - 1,
                bot: false,
                ready: false,
                connected: true,
                wins: 0,
            });
            let moment = Moment {
                world: run.world(),
                confirmed: run.world(),
                rules: run.rules(),
                info: &RoomInfo { seats: seats.collect(), ..RoomInfo::default() },
                game: &GameInfo::default(),
                tree: &Tree::new(run.rules()),
                own: &[Run::PLAYER],
                aims: &[],
                prediction: None,
                room: None,
                alone: None,
            };
            self.view.tick(&moment, cues);
        }
        (self.run.is_over() || context.devices.nav(Nav::Back)).then_some(Next::Calendar)
    }

    fn describe(&self, _: &Context) -> Element {
        self.view.describe()
    }

    fn draw_stage(&self, canvas: &mut Canvas, _: &Context) {
        self.view.draw(canvas, self.metronome.blend());
    }

    fn keys(&self) -> Keys {
        Keys::MovePlayers
    }

    fn activity(&self) -> Activity {
        Activity::Playing
    }
}
