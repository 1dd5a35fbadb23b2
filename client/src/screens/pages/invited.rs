//! The first page of an invite: who is joining.

use giftfall_shared::protocol::{Name, RoomChoice, RoomCode};

use super::wardrobe::MAX_NAME_CHARS;
use super::*;
use crate::platform::KeptSeat;

const NOTE_HEIGHT: f32 = 2.0 * WORDS_PITCH + 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Name,
    Join,
    Wardrobe,
    Back,
}

pub struct Invited {
    room: RoomCode,
    /// As typed; `None` while the wardrobe may be changing it.
    name: Option<String>,
    note: Option<String>,
    form: Form<Action>,
}

fn card(layout: &Layout) -> Card {
    Card::new(layout, vec2(640.0, 2.0 * FINGER + NOTE_HEIGHT))
}

impl Invited {
    pub fn new(room: RoomCode, context: &Context) -> Self {
        Self { room, name: Some(context.name()), note: None, form: Form::default() }
    }

    /// Where to go if there is nothing to ask: a seat is waiting, or the address gave a name.
    pub fn venue_at_once(&self, context: &Context) -> Option<Venue> {
        let seat = self.kept_seat(&context.name(), context);
        let is_settled = seat.map_or(context.given_name.is_some(), |seat| !seat.is_in_use);
        self.venue(context).filter(|_| is_settled)
    }

    fn venue(&self, context: &Context) -> Option<Venue> {
        Some(Venue::Join(context.platform.browser.as_ref()?.home(), RoomChoice::Code(self.room)))
    }

    fn kept_seat(&self, name: &str, context: &Context) -> Option<KeptSeat> {
        context.platform.browser.as_ref()?.kept_seat(self.room, name)
    }
}

impl Page for Invited {
    fn update(&mut self, context: &mut Context) -> Go {
        let mut typed = self.name.take().unwrap_or_else(|| context.name());
        context.edit(&mut self.form, &mut typed, MAX_NAME_CHARS);
        let name = Name::new(&typed);
        let seat = name.as_ref().ok().and_then(|name| self.kept_seat(name.as_str(), context));
        let in_use = seat.filter(|seat| seat.is_in_use);
        self.note = match (&name, &in_use) {
            (Err(error), _) => Some(error.to_string()),
            (_, Some(KeptSeat { name, .. })) => {
                Some(format!("{name} is playing in another tab. Move here, or change the name."))
            }
            _ => None,
        };

        let card = card(&context.layout());
        let [wardrobe, join] = split(below(card.body, FINGER + NOTE_HEIGHT), [2.0, 3.0]);
        let label = if in_use.is_some() { "Move here" } else { "Join" };
        let widgets = vec![
            Widget::field(Action::Name, top(card.body, FINGER), &typed, "Your name"),
            Widget::button(Action::Wardrobe, wardrobe, "Wardrobe"),
            Widget::button(Action::Join, join, label).coloured(palette::PINE),
            card.back_button(Action::Back),
        ];
        self.name = Some(typed);
        let Some(action) = context.work(&mut self.form, widgets) else { return Go::Stay };
        if let Ok(name) = &name {
            context.rename(name);
        }
        match (action, self.venue(context)) {
            (Action::Wardrobe, _) => {
                self.name = None;
                Go::To(Box::new(Wardrobe::new(context)))
            }
            (Action::Back, _) | (_, None) => Go::Back,
            _ if name.is_err() => Go::Stay,
            (Action::Name | Action::Join, Some(venue)) => Go::Leave(Next::Room(venue)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let card = card(&canvas.layout);
        card.draw(canvas, &format!("Room {}", self.room));
        let (note, colour) = match &self.note {
            Some(note) => (note.as_str(), COMPLAINT),
            None => ("You are invited! What shall we call you?", palette::FROST),
        };
        draw_words(canvas, note, top(below(card.body, FINGER), NOTE_HEIGHT), colour);
        self.form.draw(canvas);
    }
}
