//! Shows the last round's best moment: once before the podium, and again when it is asked for.

use std::cell::Cell;

use giftfall_shared::session::Recording;
use giftfall_shared::sim::{Phase, World};

use crate::paint::Canvas;
use crate::screens::{Context, Metronome};
use crate::ui::Element;
use crate::view::{Highlight, HighlightSearch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Showing {
    #[default]
    No,
    /// The round has ended, and its buzzer is still sounding.
    Soon,
    BeforeThePodium,
    OnRequest,
}

#[derive(Default)]
pub struct BestMoment {
    showing: Showing,
    search: Option<Box<HighlightSearch>>,
    highlight: Option<Box<Highlight>>,
    metronome: Metronome,
    /// It waits while the curtain is closed for its arena.
    is_curtained: Cell<bool>,
}

impl BestMoment {
    /// Begins to look for the best moment of a round that has just ended.
    pub fn take(&mut self, recording: &Recording) {
        (self.search, self.highlight) = (HighlightSearch::of(recording).map(Box::new), None);
        self.showing = if self.search.is_some() { Showing::Soon } else { Showing::No };
    }

    fn go_on_searching(&mut self, is_due: bool) {
        if let Some(search) = self.search.take_if(|search| is_due || search.has_ended()) {
            self.highlight = search.finish().map(Box::new);
            if self.highlight.is_none() {
                self.stop();
            }
        } else if let Some(search) = &mut self.search {
            search.go_on();
        }
    }

    pub fn is_there(&self) -> bool {
        self.highlight.is_some()
    }

    pub fn is_on_show(&self) -> bool {
        matches!(self.showing, Showing::BeforeThePodium | Showing::OnRequest)
    }

    /// Whether the podium must wait for it.
    pub fn is_before_the_podium(&self) -> bool {
        matches!(self.showing, Showing::Soon | Showing::BeforeThePodium)
    }

    pub fn is_called_back(&self) -> bool {
        self.showing == Showing::OnRequest
    }

    pub fn call_back(&mut self) {
        self.show(Showing::OnRequest);
    }

    pub fn stop(&mut self) {
        self.showing = Showing::No;
    }

    fn show(&mut self, showing: Showing) {
        if let Some(highlight) = &mut self.highlight {
            highlight.rewind();
            self.showing = showing;
            self.metronome = Metronome::default();
        }
    }

    /// `world` is the room's own.
    pub fn update(&mut self, world: &World, context: &mut Context) {
        self.go_on_searching(world.round.is_at_podium(world.tick));
        match (world.round.phase, self.showing) {
            (Phase::Countdown, _)
            | (Phase::Lobby | Phase::Playing, Showing::Soon | Showing::BeforeThePodium) => {
                self.showing = Showing::No;
            }
            (_, Showing::Soon) if world.round.is_at_podium(world.tick) => {
                self.show(Showing::BeforeThePodium)
            }
            _ => {}
        }
        let is_on_show = self.is_on_show();
        let Some(highlight) = self.highlight.as_mut().filter(|_| is_on_show) else { return };
        let speed = if self.is_curtained.get() { 0.0 } else { highlight.speed() };
        highlight.playback.view.reduced_motion = context.settings.reduced_motion;
        for _ in 0..self.metronome.ticks_due(context.now, speed) {
            highlight.playback.step();
        }
        context.noises.append(&mut highlight.playback.view.noises);
        if highlight.is_over() {
            self.showing = Showing::No;
        }
    }

    /// `None` unless it is on show.
    pub fn describe(&self) -> Option<Element> {
        self.highlight.as_deref().filter(|_| self.is_on_show()).map(Highlight::describe)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(highlight) = &self.highlight {
            highlight.draw(canvas, self.metronome.blend());
            self.is_curtained.set(canvas.shown_scene.is_some_and(|shown| shown != canvas.scene));
        }
    }
}
