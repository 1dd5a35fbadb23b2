//! Asks before something is lost. The focus starts on the way back.

use giftfall_shared::protocol::{ClientMessage, SeatInfo};

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    No,
    Yes,
}

enum Consent {
    Leave,
    Quit,
    Send(ClientMessage),
}

pub struct Confirm {
    heading: &'static str,
    words: String,
    verb: &'static str,
    consent: Consent,
    form: Form<Action>,
}

const ENDS_THE_GAME: &str = "You are hosting, so this ends the game for everyone.";

impl Confirm {
    fn new(
        heading: &'static str,
        words: impl Into<String>,
        verb: &'static str,
        consent: Consent,
    ) -> Self {
        Self { heading, words: words.into(), verb, consent, form: Form::default() }
    }

    pub fn leaving(context: &Context) -> Self {
        let words = match (context.visit.is_hosting, &context.visit.invite) {
            (true, _) => ENDS_THE_GAME,
            (_, Some(_)) => "You give up your seat, with its score and its wins.",
            (_, None) => "This game ends here. Its rounds are kept under Replays.",
        };
        Self::new("Leave this room?", words, "Leave", Consent::Leave)
    }

    pub fn quitting() -> Self {
        Self::new("Close the game?", ENDS_THE_GAME, "Close", Consent::Quit)
    }

    pub fn removing(seat: &SeatInfo, is_on_this_sofa: bool) -> Self {
        let words = match is_on_this_sofa {
            true => format!("{} loses their seat and their wins.", seat.name),
            false => {
                format!("{} loses their seat, and cannot come back for five minutes.", seat.name)
            }
        };
        Self::new(
            "Remove a player?",
            words,
            "Remove",
            Consent::Send(ClientMessage::Kick(seat.player)),
        )
    }

    pub fn standing_aside() -> Self {
        let words = "Whoever plays at this machine gives up their seat and their wins.";
        Self::new("Be the big screen?", words, "Give up", Consent::Send(ClientMessage::StandAside))
    }
}

impl Page for Confirm {
    fn update(&mut self, context: &mut Context) -> Go {
        let (_, _, buttons) = dialog(&context.layout(), &self.words);
        context.visit.is_asking_to_quit = matches!(self.consent, Consent::Quit);
        let [no, yes] = split(buttons, [1.0; 2]);
        let widgets = vec![
            Widget::button(Action::No, no, "Cancel").way_back(),
            Widget::button(Action::Yes, yes, self.verb).coloured(palette::BERRY),
        ];
        match (context.work(&mut self.form, widgets), &self.consent) {
            (None, _) => Go::Stay,
            (Some(Action::No), _) => Go::Back,
            (Some(Action::Yes), Consent::Leave) => Go::Leave(Next::Title),
            (Some(Action::Yes), Consent::Quit) => Go::Leave(Next::Quit),
            (Some(Action::Yes), Consent::Send(message)) => {
                context.visit.requests.push(Request::Send(message.clone()));
                Go::Back
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (card, words, _) = dialog(&canvas.layout, &self.words);
        card.draw_centred(canvas, self.heading);
        draw_words(canvas, &self.words, words, palette::SNOW);
        self.form.draw(canvas);
    }
}
