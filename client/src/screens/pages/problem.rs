//! What went wrong, and what to try.

use super::{Dialog, Go, Page};
use crate::paint::palette;
use crate::screens::{Context, Next, Venue};
use crate::ui::{Back, Element, Interaction, split};
use crate::words::tr;

#[derive(Clone, Debug)]
enum Remedy {
    TryAgain(Venue),
    /// A server's own page is always of its version.
    OpenInABrowser(String),
}

pub struct Problem {
    heading: String,
    pub text: String,
    remedy: Option<Remedy>,
}

impl Problem {
    pub fn new(heading: String, text: String) -> Self {
        Self { heading, text, remedy: None }
    }

    pub fn or_try_again(self, venue: Venue) -> Self {
        Self { remedy: Some(Remedy::TryAgain(venue)), ..self }
    }

    pub fn or_open_in_a_browser(self, link: String) -> Self {
        Self { remedy: Some(Remedy::OpenInABrowser(link)), ..self }
    }
}

impl Page for Problem {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        match interaction.action() {
            Some(Remedy::TryAgain(venue)) => return Go::Leave(Next::Room(venue)),
            Some(Remedy::OpenInABrowser(link)) => context.platform.system.open_link(&link),
            None => {}
        }
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        let Dialog { page, buttons } =
            Dialog::new("problem", self.heading.clone(), self.text.clone(), &context.layout());
        let Some(remedy) = &self.remedy else {
            let [_, middle, _] = split(buttons, [1.0; 3]);
            return page
                .with([Element::button("back", tr!("problem-ok"), middle, Back).way_back()]);
        };
        let verb = match remedy {
            Remedy::TryAgain(_) => tr!("problem-try-again"),
            Remedy::OpenInABrowser(_) => tr!("problem-open-in-a-browser"),
        };
        let [left, right] = split(buttons, [1.0; 2]);
        page.with([
            Element::button("remedy", verb, left, remedy.clone()).coloured(palette::PINE),
            Element::button("back", tr!("button-back"), right, Back).way_back(),
        ])
    }
}
