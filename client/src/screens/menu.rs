//! The title and the pages off it, with bots playing behind them.

use super::pages::{Book, Notice, Page, Title};
use super::{Context, Metronome, Next, Screen, Venue};
use crate::paint::Canvas;
use crate::view::Exhibition;

pub struct Menu {
    book: Book,
    backstage: Exhibition,
    metronome: Metronome,
}

impl Menu {
    pub fn title() -> Self {
        let mut backstage = Exhibition::new(&[""; 4], 600, crate::random_seed());
        backstage.stage.shows_hud = false;
        // So that gifts are already in the air.
        (0..100).for_each(|_| backstage.tick());
        Self { book: Book::open_at(Title::default()), backstage, metronome: Metronome::default() }
    }

    /// With the title behind it.
    pub(super) fn open_at(page: impl Page + 'static) -> Self {
        let mut menu = Self::title();
        menu.book.turn_to(Box::new(page));
        menu
    }

    /// Says what went wrong, on screen and on standard error.
    pub fn notice(heading: &'static str, text: &str, retry: Option<Venue>) -> Self {
        crate::complain(text);
        Self::open_at(Notice::new(heading, text, retry))
    }
}

impl Screen for Menu {
    fn update(&mut self, context: &mut Context) -> Next {
        self.backstage.stage.reduced_motion = context.settings.reduced_motion;
        for _ in 0..self.metronome.ticks_due(context.now, 1.0) {
            self.backstage.tick();
        }
        self.book.update(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.backstage.stage.draw(canvas, self.metronome.blend());
        self.book.draw(canvas, context);
    }
}
