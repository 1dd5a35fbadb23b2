//! A field for a friend's link. It also says why a link could not be raced, since the way on from
//! there is mostly to paste it again.

use giftfall_shared::alone::{BadChallenge, Day};
use giftfall_shared::link::BadLink;

use crate::paint::palette;
use crate::screens::pages::invite_field::MAX_MESSAGE_CHARS;
use crate::screens::pages::{Dialog, Go, Page};
use crate::screens::{Context, Next, Outing};
use crate::ui::{Back, Element, Interaction, PITCH, below, split, split_off, top};
use crate::viewport::FINGER;
use crate::words::{self, tr};

#[derive(Clone, Copy, Debug)]
enum Action {
    FollowTheField,
    Paste,
    Daily,
    PlayAlone(Day),
}

#[derive(Default)]
pub struct LinkPage {
    error: Option<BadChallenge>,
    /// The link, if a newer game could race it. It stays in the address, since a reload may bring one.
    link: Option<String>,
    typed: String,
}

impl LinkPage {
    pub fn refusing(text: &str, error: BadChallenge) -> Self {
        let may_be_sound =
            matches!(error, BadChallenge::OtherRules(_) | BadChallenge::Link(BadLink::Newer));
        let is_from_the_address = text.starts_with('#') && text.len() <= MAX_MESSAGE_CHARS;
        let link = (may_be_sound && is_from_the_address).then(|| text.to_owned());
        Self { error: Some(error), link, typed: String::new() }
    }

    fn follow(text: String, context: &mut Context) -> Go {
        Next::of_link(text).map(Go::Leave).unwrap_or_else(|| {
            context.toast(words::bad_challenge(BadLink::Foreign.into()));
            Go::Stay
        })
    }

    fn way_on(&self) -> Option<(String, Action)> {
        Some(match self.error? {
            BadChallenge::OtherRules(day) => (tr!("challenge-play-alone"), Action::PlayAlone(day)),
            BadChallenge::Link(_) => (tr!("daily-title"), Action::Daily),
        })
    }
}

impl Page for LinkPage {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if let Some(typing) = &interaction.typing {
            if let Some(next) = Next::of_link(typing.pasted.clone()) {
                return Go::Leave(next);
            }
            self.typed.clone_from(&typing.text);
        }
        match interaction.action() {
            None => Go::Stay,
            Some(Action::FollowTheField) => Self::follow(self.typed.clone(), context),
            Some(Action::Paste) => {
                Self::follow(context.platform.clipboard.paste().unwrap_or_default(), context)
            }
            Some(Action::Daily) => Go::Leave(Next::Daily),
            Some(Action::PlayAlone(day)) => Go::Leave(Next::Run(Outing::Day(day))),
        }
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    fn describe(&self, context: &Context) -> Element {
        let (heading, words) = match self.error {
            Some(error) => (tr!("challenge-problem"), words::bad_challenge(error)),
            None => (tr!("challenge-paste-title"), tr!("challenge-paste-advice")),
        };
        let Dialog { page, controls } = Dialog::new("link", heading, words, 2, &context.layout());
        let ([field, beside], buttons) =
            (split_off(top(controls, FINGER), 130.0), below(controls, PITCH));
        // Where the system has fields of its own, only they are given what is pasted.
        let beside = match context.platform.system.file_dialog() {
            Some(_) => {
                Element::button("open", tr!("challenge-open"), beside, Action::FollowTheField)
            }
            None => Element::button("paste", tr!("join-paste"), beside, Action::Paste),
        };
        let [left, right] = split(buttons, [1.0; 2]);
        let way_on = self.way_on().map(|(label, action)| {
            Element::button("way-on", label, left, action)
                .coloured(palette::PINE)
                .focused_first(true)
        });
        let back = if way_on.is_some() { right } else { split(buttons, [1.0; 3])[1] };
        let text = (self.typed.as_str(), MAX_MESSAGE_CHARS);
        page.with([
            Element::field("field", tr!("arenas-field"), text, field, Action::FollowTheField),
            beside,
        ])
        .with(way_on)
        .with([Element::button("back", tr!("button-back"), back, Back).way_back()])
    }
}
