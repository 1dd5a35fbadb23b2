//! What went wrong, and what to try.

use super::{Dialog, Go, Page};
use crate::paint::palette;
use crate::screens::{Context, Next, Venue};
use crate::ui::{Back, Element, Interaction, below, split, top};
use crate::viewport::FINGER;
use crate::words::tr;

#[derive(Clone, Debug)]
enum Remedy {
    TryAgain(Venue),
    /// A server's own page is always of its version.
    OpenInABrowser(String),
}

pub struct Problem {
    heading: String,
    text: String,
    /// The same for standard error, which keeps its English wherever that is known.
    pub log_line: String,
    remedy: Option<Remedy>,
}

impl Problem {
    pub fn new(heading: String, text: String) -> Self {
        Self { heading, log_line: text.clone(), text, remedy: None }
    }

    pub fn logged_as(self, log_line: String) -> Self {
        Self { log_line, ..self }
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
        let link = match &self.remedy {
            Some(Remedy::OpenInABrowser(link)) => Some(link),
            _ => None,
        };
        let (heading, text, rows) =
            (self.heading.clone(), self.text.clone(), 1 + usize::from(link.is_some()));
        let Dialog { page, controls } =
            Dialog::new("problem", heading, text, rows, &context.layout());
        let buttons = below(controls, controls.h - FINGER);
        let Some(remedy) = &self.remedy else {
            let [_, middle, _] = split(buttons, [1.0; 3]);
            return page
                .with([Element::button("back", tr!("problem-ok"), middle, Back).way_back()]);
        };
        let verb = if link.is_some() {
            tr!("problem-open-in-a-browser")
        } else {
            tr!("problem-try-again")
        };
        let [left, right] = split(buttons, [1.0; 2]);
        page.with([
            Element::button("remedy", verb, left, remedy.clone()).coloured(palette::PINE),
            Element::button("back", tr!("button-back"), right, Back).way_back(),
        ])
        // It can be typed in by hand where no browser opens.
        .with(link.map(|link| Element::link("link", link, top(controls, FINGER))))
    }
}
