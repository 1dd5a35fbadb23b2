//! The first page of an invite: who is joining.

use giftfall_shared::protocol::{Name, RoomChoice, RoomCode};
use giftfall_shared::session::Target;
use glam::vec2;

use super::wardrobe::MAX_NAME_CHARS;
use super::{COMPLAINT, Company, Go, LanguagePage, Page, WORDS_PITCH, Wardrobe, paragraph};
use crate::paint::palette;
use crate::platform::KeptSeat;
use crate::screens::{Context, Next, Venue};
use crate::ui::{Card, Element, Interaction, below, split, split_off, top};
use crate::viewport::FINGER;
use crate::words::{self, tr};

const NOTE_HEIGHT: f32 = 2.0 * WORDS_PITCH + 12.0;

#[derive(Clone, Copy, Debug)]
enum Action {
    Join,
    Wardrobe,
    Languages,
}

pub struct Invited {
    server: Target,
    room: RoomCode,
    /// It becomes the player's name only when a button is pressed.
    typed_name: String,
    /// Join was pressed before this page was there.
    is_answered: bool,
    /// The seat that this machine has in the room, under that name.
    seat: Option<KeptSeat>,
}

impl Invited {
    pub fn new(server: Target, room: RoomCode, answer: Option<String>, context: &Context) -> Self {
        let is_answered = answer.is_some();
        let typed_name =
            answer.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| context.name());
        let mut invited = Self { server, room, typed_name, is_answered, seat: None };
        invited.look_for_a_seat(context);
        invited
    }

    /// Where to go if there is nothing to ask: a seat is waiting, or the address gave a name.
    pub fn venue_at_once(&self, context: &Context) -> Option<Venue> {
        let is_settled =
            self.seat.as_ref().map_or(context.given_name.is_some(), |seat| !seat.is_in_use);
        is_settled.then(|| self.venue())
    }

    fn venue(&self) -> Venue {
        Venue::Join(self.server.clone(), RoomChoice::Code(self.room))
    }

    fn look_for_a_seat(&mut self, context: &Context) {
        let (seats, room) = (&context.platform.storage.seats, RoomChoice::Code(self.room));
        let name = Name::new(&self.typed_name).ok();
        self.seat = name.and_then(|name| {
            seats.find(&self.server, room, name.as_str(), context.given_name.as_ref())
        });
    }

    fn seat_in_use(&self) -> Option<&KeptSeat> {
        self.seat.as_ref().filter(|seat| seat.is_in_use)
    }
}

impl Page for Invited {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if let Some(typing) = &interaction.typing {
            self.typed_name.clone_from(&typing.text);
        }
        self.look_for_a_seat(context);
        // Taking a seat from another tab needs a press of its own.
        let is_answered = std::mem::take(&mut self.is_answered) && self.seat_in_use().is_none();
        let is_pressed = is_answered || interaction.has_an_action();
        let name = Name::new(&self.typed_name).ok().filter(|_| is_pressed);
        if let Some(name) = &name {
            context.rename(name);
        }
        match interaction.action().or(is_answered.then_some(Action::Join)) {
            Some(Action::Wardrobe) => Go::To(Box::new(Wardrobe::new(&Company::default(), context))),
            Some(Action::Languages) => Go::To(Box::new(LanguagePage::default())),
            Some(Action::Join) if name.is_some() => {
                if let Some(seat) = self.seat_in_use() {
                    context.platform.storage.seats.take_over(seat.token);
                }
                Go::Leave(Next::Room(self.venue()))
            }
            _ => Go::Stay,
        }
    }

    /// The wardrobe or a new language may have changed the name.
    fn resume(&mut self, context: &mut Context) {
        self.typed_name = context.name();
    }

    fn describe(&self, context: &Context) -> Element {
        let mut card = Card::new(&context.layout(), vec2(640.0, 2.0 * FINGER + NOTE_HEIGHT));
        let globe;
        [card.header, globe] = split_off(card.header, FINGER);
        let (note, colour) = match (Name::new(&self.typed_name), self.seat_in_use()) {
            (Err(error), _) => (words::bad_name(&error), COMPLAINT),
            (_, Some(seat)) => (tr!("invited-seat-in-use", name = &seat.name), COMPLAINT),
            // A code that was typed may be of no room at all.
            _ if !context.typed_invite.is_empty() => (tr!("invited-by-code"), palette::FROST),
            _ => (tr!("invited-question"), palette::FROST),
        };
        let verb = if self.seat_in_use().is_some() {
            tr!("invited-move-here")
        } else {
            tr!("button-join")
        };
        let [wardrobe, join] = split(below(card.body, FINGER + NOTE_HEIGHT), [2.0, 3.0]);
        let text = (self.typed_name.as_str(), MAX_NAME_CHARS);
        card.page("invited", tr!("room-heading", code = self.room.to_string())).with([
            paragraph(
                Element::status("note", note),
                top(below(card.body, FINGER), NOTE_HEIGHT),
                colour,
            ),
            Element::field("name", tr!("name-label"), text, top(card.body, FINGER), Action::Join),
            Element::button("wardrobe", tr!("wardrobe-title"), wardrobe, Action::Wardrobe),
            Element::button("join", verb, join, Action::Join).coloured(palette::PINE),
            LanguagePage::button(globe, Action::Languages),
            card.back_button(),
        ])
    }
}
