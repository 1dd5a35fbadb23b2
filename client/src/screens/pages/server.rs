//! One server: quick play, a new room, a code, or one of its public rooms.

use giftfall_shared::protocol::{RoomChoice, RoomCode};
use giftfall_shared::session::{Target, Typed};
use giftfall_shared::sim::Phase;

use super::*;
use crate::platform::{Listing, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Quick,
    New,
    Code,
    Go,
    Room(RoomCode),
    Back,
}

pub struct Server {
    target: Target,
    search: Search<Option<Listing>>,
    listing: Option<Listing>,
    form: Form<Action>,
}

impl Server {
    pub fn new(target: Target, context: &Context) -> Self {
        let search = context.platform.network.list_rooms(target.clone());
        Self { target, search, listing: None, form: Form::default() }
    }
}

pub fn name(server: &Target) -> String {
    server.server_url().trim_start_matches("http://").to_owned()
}

/// The card, its two rows of controls, and the list of rooms.
fn places(layout: &Layout) -> (Card, [Rect; 2], Grid) {
    let columns = if layout.shape == Shape::Upright { 1 } else { 2 };
    let list_top = PITCH * (3 - columns) as f32 + 44.0;
    let card = Card::new(layout, vec2(1080.0, list_top + Grid::height(6)));
    let rows = Grid { area: card.body, columns };
    (card, [rows.cell(0), rows.cell(1)], Grid { area: below(card.body, list_top), columns })
}

impl Server {
    fn widgets(&self, context: &Context) -> Vec<Widget<Action>> {
        let (card, [starts, code], list) = places(&context.layout());
        let ([quick, new], [field, go]) = (split(starts, [1.0; 2]), split_off(code, 110.0));
        let mut widgets = vec![
            Widget::button(Action::Quick, quick, "Quick play").coloured(palette::PINE),
            Widget::button(Action::New, new, "New room"),
            Widget::field(Action::Code, field, &context.typed_invite, "Room code"),
            Widget::button(Action::Go, go, "Join"),
        ];
        let rooms = self.listing.iter().flatten().flatten().take(list.capacity());
        widgets.extend(rooms.enumerate().map(|(index, room)| {
            let doing = if room.phase == Phase::Lobby { "in the lobby" } else { "playing" };
            let detail = format!("{} of {} · {doing}", room.players, room.capacity);
            Widget::row(Action::Room(room.code), list.cell(index), room.code, detail)
        }));
        widgets.push(card.back_button(Action::Back));
        widgets
    }

    fn enter(&self, room: RoomChoice, context: &Context) -> Go {
        Go::Leave(match (room, &context.platform.browser) {
            (RoomChoice::Code(code), Some(_)) => Next::Invited(code),
            _ => Next::Room(Venue::Join(self.target.clone(), room)),
        })
    }

    /// The field takes a whole invite too, even to another server.
    fn follow_the_field(&self, context: &mut Context) -> Go {
        match (context.typed_invite.parse(), &context.platform.browser) {
            (Ok(Typed::Code(code)), _) => return self.enter(RoomChoice::Code(code), context),
            (Ok(Typed::Place(place @ Target { room: Some(_), .. })), None) => {
                return Go::Leave(Next::Room(place.into()));
            }
            (Ok(Typed::Place(place @ Target { room: Some(code), .. })), Some(browser)) => {
                browser.go_to(&place.invite(code));
            }
            (Err(error), _) => context.toast(error.to_string()),
            _ => context.toast("A room code has five letters and digits, such as KX7QT."),
        }
        Go::Stay
    }
}

impl Page for Server {
    fn update(&mut self, context: &mut Context) -> Go {
        self.listing = (self.search)();
        context.edit_invite(&mut self.form);
        let widgets = self.widgets(context);
        match context.work(&mut self.form, widgets) {
            None => Go::Stay,
            Some(Action::Back) => Go::Back,
            Some(Action::Quick) => self.enter(RoomChoice::Quick, context),
            Some(Action::New) => self.enter(RoomChoice::New, context),
            Some(Action::Room(code)) => self.enter(RoomChoice::Code(code), context),
            Some(Action::Code | Action::Go) => self.follow_the_field(context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (card, _, list) = places(&canvas.layout);
        let is_the_only_one = context.platform.browser.is_some();
        let server = canvas.shortened(&name(&self.target), 26.0, card.header.w);
        card.draw(canvas, if is_the_only_one { "Join a game" } else { &server });
        let stand_in = match &self.listing {
            None => Some("Asking the server…"),
            Some(Ok(rooms)) => rooms.is_empty().then_some("None just now. Quick play opens one."),
            Some(Err(failure)) => {
                draw_words(canvas, failure, top(list.area, 4.0 * WORDS_PITCH), COMPLAINT);
                None
            }
        };
        draw_list(canvas, "Public rooms", list, stand_in);
        self.form.draw(canvas);
    }
}
