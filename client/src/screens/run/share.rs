//! Challenging a friend: one line for a chat, which ends in the run's link.
//!
//! Opening the page sends the line, by the share sheet or else the clipboard. The page stays, with the
//! line on it, for when neither works or the sheet was closed too soon.

use giftfall_shared::alone::Challenge;
use giftfall_shared::sim::Help;
use glam::vec2;

use crate::paint::palette;
use crate::screens::Context;
use crate::screens::addresses::whole_link;
use crate::screens::pages::{Go, Page, WORDS_PITCH, paragraph};
use crate::ui::{Card, Element, Interaction, PITCH, below, spread, top};
use crate::viewport::{FINGER, Shape};
use crate::words::{self, tr};

/// What the strictest chats take in one message.
const MOST_CHARS: usize = 1999;

#[derive(Clone, Copy, Debug)]
enum Action {
    Send,
    Copy,
}

pub struct ChallengePage {
    sentence: String,
    link: String,
    /// Whether the clipboard took it, once that has been tried.
    is_copied: Option<bool>,
}

impl ChallengePage {
    /// `medals` is how many the run earned.
    pub fn sending(challenge: &Challenge, medals: u8, context: &mut Context) -> Self {
        let &Challenge { day, score, help, .. } = challenge;
        let (date, mode) = (words::date(day), words::mode(day.spec().mode).title);
        let sentence = match help {
            Help::None => tr!("run-chat", date, mode, score, medals),
            _ => tr!("run-chat-with-help", date, mode, score, medals, help = words::help(help)),
        };
        let data = challenge.link();
        let whole = Some(whole_link(&data, context)).filter(|link| link.len() <= MOST_CHARS);
        let mut page = Self { sentence, link: whole.unwrap_or(data), is_copied: None };
        let action = if context.platform.system.can_share() { Action::Send } else { Action::Copy };
        page.carry_out(action, context);
        page
    }

    /// Where there is no room for both, the link is all that matters.
    fn line(&self) -> String {
        let line = format!("{} {}", self.sentence, self.link);
        if line.chars().count() <= MOST_CHARS { line } else { self.link.clone() }
    }

    fn carry_out(&mut self, action: Action, context: &mut Context) {
        let (line, platform) = (self.line(), &mut context.platform);
        match action {
            Action::Send => platform.system.share_text(&line),
            Action::Copy => self.is_copied = Some(platform.clipboard.copy(&line)),
        }
        // A desktop's window has no text that can be selected, but its terminal has.
        if self.is_copied == Some(false) {
            platform.system.print(&line);
        }
    }

    fn advice(&self) -> String {
        match self.is_copied {
            Some(false) => tr!("run-share-not-copied"),
            Some(true) if self.link.starts_with('#') => tr!("run-share-copied-no-address"),
            Some(true) => tr!("run-share-copied"),
            None => tr!("run-share-advice"),
        }
    }
}

impl Page for ChallengePage {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if let Some(action) = interaction.action() {
            self.carry_out(action, context);
        }
        Go::Stay
    }

    fn describe(&self, context: &Context) -> Element {
        let layout = context.layout();
        let words_height =
            WORDS_PITCH * if layout.shape == Shape::Upright { 4.0 } else { 2.0 } + 12.0;
        let card = Card::new(&layout, vec2(820.0, 2.0 * words_height + PITCH + FINGER));
        let link = below(card.body, words_height);
        let (advice, row) = (below(link, PITCH), below(link, PITCH + words_height));
        let can_share = context.platform.system.can_share();
        let mut ways = Vec::from_iter(can_share.then(|| ("send", tr!("share-send"), Action::Send)));
        ways.push(("copy", tr!("run-share-copy"), Action::Copy));
        let shares = vec![1.0; ways.len()];
        let buttons = ways.into_iter().zip(spread(row, &shares)).enumerate();
        let buttons = buttons.map(|(index, ((id, label, action), area))| {
            let button = Element::button(id, label, area, action);
            if index == 0 { button.coloured(palette::PINE).focused_first(true) } else { button }
        });
        let (sentence, status) =
            (Element::text("sentence", &self.sentence), Element::status("advice", self.advice()));
        card.page("challenge", tr!("run-challenge"))
            .with([
                paragraph(sentence, top(card.body, words_height), palette::SNOW),
                Element::link("link", &self.link, top(link, FINGER)),
                paragraph(status, top(advice, words_height), palette::FROST),
            ])
            .with(buttons)
            .with([card.back_button()])
    }
}
