//! One server: quick play, a new room, a code, or one of its public rooms.

use giftfall_shared::protocol::{PublicRoom, RoomChoice, RoomCode};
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
    code: String,
    form: Form<Action>,
}

impl Server {
    pub fn new(target: Target, context: &Context) -> Self {
        let search = context.platform.network.list_rooms(target.clone());
        Self { target, search, listing: None, code: String::new(), form: Form::default() }
    }
}

pub fn name(server: &Target) -> String {
    server.server_url().trim_start_matches("http://").to_owned()
}

fn entry((index, room): (usize, &PublicRoom)) -> Widget<Action> {
    let area = list_row(if index < LIST_ROWS { LEFT } else { SECOND_LIST }, index % LIST_ROWS);
    let doing = if room.phase == Phase::Lobby { "in the lobby" } else { "playing" };
    let detail = format!("{} of {} · {doing}", room.players, room.capacity);
    Widget::row(Action::Room(room.code), area, room.code, detail)
}

impl Page for Server {
    fn update(&mut self, context: &mut Context) -> Go {
        self.listing = (self.search)();
        context.edit(&mut self.form, &mut self.code, 12);
        let at = |x, width| Rect::new(x, 140.0, width, 64.0);
        let mut widgets = vec![
            Widget::button(Action::Quick, at(LEFT, 260.0), "Quick play").coloured(palette::PINE),
            Widget::button(Action::New, at(LEFT + 274.0, 320.0), "New private room"),
            Widget::field(Action::Code, at(RIGHT - 440.0, 290.0), &self.code, "Room code"),
            Widget::button(Action::Go, at(RIGHT - 136.0, 136.0), "Join"),
        ];
        if let Some(Ok(rooms)) = &self.listing {
            widgets.extend(rooms.iter().take(2 * LIST_ROWS).enumerate().map(entry));
        }
        widgets.push(back_button(Action::Back));
        let room = match (context.work(&mut self.form, widgets), self.code.parse()) {
            (None, _) => return Go::Stay,
            (Some(Action::Back), _) => return Go::Back,
            (Some(Action::Quick), _) => RoomChoice::Quick,
            (Some(Action::New), _) => RoomChoice::New,
            (Some(Action::Room(code)), _)
            | (Some(Action::Code | Action::Go), Ok(Typed::Code(code))) => RoomChoice::Code(code),
            (Some(Action::Code | Action::Go), _) => {
                context.toast("A room code has five letters and digits, such as KX7QT.");
                return Go::Stay;
            }
        };
        Go::Leave(Next::Room(Venue::Join(self.target.clone(), room)))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_card(canvas, &name(&self.target));
        let stand_in = match &self.listing {
            None => Some("Asking the server…"),
            Some(Ok(rooms)) => rooms.is_empty().then_some("None just now. Quick play opens one."),
            Some(Err(failure)) => {
                let style = TextStyle::new(26.0, COMPLAINT).within(RIGHT - LEFT);
                canvas.paragraph(failure, vec2(MIDDLE, 440.0), style, 4);
                None
            }
        };
        draw_list(canvas, "Public rooms", LEFT, stand_in);
        self.form.draw(canvas);
    }
}
