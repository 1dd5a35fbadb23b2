//! The title and the pages off it, with bots playing behind them.

use super::pages::{Go, Page, Title};
use super::{Context, Metronome, Next, Screen};
use crate::paint::Canvas;
use crate::platform::Activity;
use crate::ui::{Back, Element, Interaction, Keys};
use crate::view::Exhibition;

pub(super) struct Menu {
    title: Title,
    /// Those that Back goes through. Only the last is shown.
    pages: Vec<Box<dyn Page>>,
    backstage: Exhibition,
    metronome: Metronome,
}

impl Menu {
    /// Opens at the last of `pages`, with the others and the title behind it.
    pub fn new(pages: Vec<Box<dyn Page>>, context: &Context) -> Self {
        let mut backstage = Exhibition::new(4, 600, fastrand::u64(..));
        backstage.view.hides_hud = true;
        // So that gifts are already in the air.
        backstage.skip(100);
        Self { title: Title::new(context), pages, backstage, metronome: Metronome::default() }
    }

    fn page(&self) -> &dyn Page {
        self.pages.last().map_or(&self.title, |page| &**page)
    }

    fn page_mut(&mut self) -> &mut dyn Page {
        self.pages.last_mut().map_or(&mut self.title, |page| &mut **page)
    }
}

impl Screen for Menu {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Option<Next> {
        self.backstage.view.reduced_motion = context.settings.reduced_motion;
        for _ in 0..self.metronome.ticks_due(context.now, context.menu_speed) {
            self.backstage.tick();
        }
        match self.page_mut().update(interaction, context) {
            Go::Stay if interaction.action::<Back>().is_none() => {}
            Go::Stay | Go::Back => {
                self.pages.pop();
                self.page_mut().resume(context);
            }
            Go::To(page) => self.pages.push(page),
            Go::Leave(next) => return Some(next),
        }
        context.platform.window.show_link(self.pages.iter().rev().find_map(|page| page.link()));
        None
    }

    fn describe(&self, context: &Context) -> Element {
        self.page().describe(context)
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        match self.pages.iter().rev().find_map(|page| page.stage(&context.layout())) {
            Some((preview, lens)) => preview.draw(canvas, lens, context.scenery_seconds()),
            None if self.page().hides_the_players() => canvas.draw_curtain(),
            None => self.backstage.view.draw(canvas, self.metronome.blend()),
        }
    }

    fn keys(&self) -> Keys {
        self.page().keys()
    }

    fn activity(&self) -> Activity {
        Activity::Menus
    }

    fn close(&mut self, context: &mut Context, _: bool) {
        context.platform.window.show_link(None);
    }
}
