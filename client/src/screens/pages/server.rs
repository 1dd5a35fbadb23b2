//! One server: quick play, a new room, a code, or one of its public rooms.

use giftfall_shared::protocol::{PublicRoom, RoomChoice, RoomCode};
use giftfall_shared::session::{Target, Typed};
use giftfall_shared::sim::Phase;

use super::*;
use crate::platform::{Listing, Search};
use crate::ui::Form;

const ROOMS_TOP: f32 = 316.0;
const ROOM_WIDTH: f32 = 525.0;
const ROOM_ROWS: usize = 6;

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
        Self {
            search: context.platform.network.list_rooms(target.clone()),
            listing: None,
            target,
            code: String::new(),
            form: Form::new(Some(Action::Back)),
        }
    }
}

fn entry((index, room): (usize, &PublicRoom)) -> Widget<Action> {
    let area = row(
        if index < ROOM_ROWS { LEFT } else { RIGHT - ROOM_WIDTH },
        ROOMS_TOP,
        ROOM_WIDTH,
        index % ROOM_ROWS,
    );
    let doing = if room.phase == Phase::Lobby { "in the lobby" } else { "playing" };
    Widget::row(
        Action::Room(room.code),
        area,
        room.code,
        format!("{} of {} · {doing}", room.players, room.capacity),
    )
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
            widgets.extend(rooms.iter().take(2 * ROOM_ROWS).enumerate().map(entry));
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
        draw_card(canvas, self.target.server_url().trim_start_matches("http://"));
        canvas.text(
            "Public rooms",
            vec2(LEFT, 286.0),
            TextStyle::new(27.0, palette::SNOW).aligned(Align::Left),
        );
        match &self.listing {
            None => draw_label(canvas, "Asking the server…", LEFT, ROOMS_TOP + 25.0),
            Some(Ok(rooms)) if rooms.is_empty() => {
                draw_label(canvas, "None just now. Quick play opens one.", LEFT, ROOMS_TOP + 25.0)
            }
            Some(Ok(_)) => {}
            Some(Err(failure)) => canvas.paragraph(
                failure,
                vec2(MIDDLE, 440.0),
                TextStyle::new(26.0, COMPLAINT).within(RIGHT - LEFT),
                4,
            ),
        }
        self.form.draw(canvas);
    }
}
