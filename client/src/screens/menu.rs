//! The title and the pages off it, with bots playing behind them.

use super::pages::{Page, PageStack, Title};
use super::{Context, Metronome, Next, Screen};
use crate::paint::Canvas;
use crate::platform::Activity;
use crate::view::Exhibition;

pub(super) struct Menu {
    pages: PageStack,
    backstage: Exhibition,
    metronome: Metronome,
}

impl Menu {
    /// Opens at the last of `opened`, with the others and the title behind it.
    pub fn new(opened: Vec<Box<dyn Page>>) -> Self {
        let mut backstage = Exhibition::new(4, 600, fastrand::u64(..));
        backstage.stage.hides_hud = true;
        // So that gifts are already in the air.
        (0..100).for_each(|_| backstage.tick());
        let mut pages = PageStack(vec![Box::new(Title::default())]);
        pages.0.extend(opened);
        Self { pages, backstage, metronome: Metronome::default() }
    }
}

impl Screen for Menu {
    fn update(&mut self, context: &mut Context) -> Option<Next> {
        self.backstage.stage.reduced_motion = context.settings.reduced_motion;
        for _ in 0..self.metronome.ticks_due(context.now, context.menu_speed) {
            self.backstage.tick();
        }
        self.pages.update(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.backstage.stage.draw(canvas, self.metronome.blend());
        canvas.on_sheet(|canvas| self.pages.draw(canvas, context));
    }

    fn activity(&self) -> Activity {
        Activity::Menus
    }
}
