//! Finding a game: by an invite, an address or a code, on the local network, or as last time.

use giftfall_shared::protocol::RoomCode;
use giftfall_shared::session::{Target, Typed};
use glam::vec2;
use macroquad::math::Rect;

use super::server::Server;
use super::*;
use crate::platform::{LanGame, Search};
use crate::ui::Form;

const MAX_CHARS: usize = 300;
const LISTS_TOP: f32 = 316.0;
const LIST_WIDTH: f32 = 525.0;
const LIST_ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Field,
    Paste,
    Go,
    Nearby(usize),
    Recent(usize),
    Back,
}

pub struct Join {
    text: String,
    complaint: Option<String>,
    /// `Some` while this page is the live one; `Some(None)` if the network cannot be searched.
    search: Option<Option<Search<Vec<LanGame>>>>,
    nearby: Vec<LanGame>,
    form: Form<Action>,
}

impl Default for Join {
    fn default() -> Self {
        let form = Form::new(Some(Action::Back));
        Self { text: String::new(), complaint: None, search: None, nearby: Vec::new(), form }
    }
}

fn recent_servers(context: &Context) -> Vec<Target> {
    let addresses = context.settings.recent_servers.iter();
    addresses.filter_map(|address| address.parse().ok()).take(LIST_ROWS).collect()
}

impl Join {
    fn widgets(&self, context: &Context) -> Vec<Widget<Action>> {
        let mut widgets = vec![
            Widget::field(
                Action::Field,
                Rect::new(LEFT, 140.0, 756.0, 64.0),
                &self.text,
                "An invite, an address or a room code",
            ),
            Widget::button(Action::Paste, Rect::new(RIGHT - 310.0, 140.0, 140.0, 64.0), "Paste"),
            Widget::button(Action::Go, Rect::new(RIGHT - 156.0, 140.0, 156.0, 64.0), "Join")
                .coloured(palette::PINE),
        ];
        for (index, LanGame { title, target }) in self.nearby.iter().take(LIST_ROWS).enumerate() {
            let detail = target.room.map_or_else(|| target.to_string(), String::from);
            widgets.push(Widget::row(
                Action::Nearby(index),
                row(LEFT, LISTS_TOP, LIST_WIDTH, index),
                title,
                detail,
            ));
        }
        for (index, target) in recent_servers(context).into_iter().enumerate() {
            let area = row(RIGHT - LIST_WIDTH, LISTS_TOP, LIST_WIDTH, index);
            widgets.push(Widget::row(
                Action::Recent(index),
                area,
                target.server_url().trim_start_matches("http://"),
                "",
            ));
        }
        widgets.push(back_button(Action::Back));
        widgets
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Go, String> {
        let target = match action {
            Action::Back => return Ok(Go::Back),
            Action::Paste => {
                let pasted = context.platform.clipboard.paste();
                let pasted =
                    pasted.ok_or("There is no text on the clipboard. Copy the invite first.")?;
                self.text =
                    pasted.trim().replace(char::is_control, " ").chars().take(MAX_CHARS).collect();
                return Ok(Go::Stay);
            }
            Action::Nearby(index) => self.nearby[index].target.clone(),
            Action::Recent(index) => recent_servers(context).swap_remove(index),
            Action::Field | Action::Go => {
                match self.text.parse::<Typed>().map_err(|error| error.to_string())? {
                    Typed::Place(target) => target,
                    Typed::Code(code) => {
                        let mut server = self.server_for(code, context)?;
                        server.room = Some(code);
                        server
                    }
                }
            }
        };
        self.search = None;
        Ok(if target.room.is_some() {
            Go::Leave(Next::Room(target.into()))
        } else {
            Go::To(Box::new(Server::new(target, context)))
        })
    }

    /// A game nearby that has this code, or else the last server, or else one nearby.
    fn server_for(&self, code: RoomCode, context: &Context) -> Result<Target, &'static str> {
        let nearby = |room| {
            self.nearby.iter().map(|game| game.target.clone()).find(|target| target.room == room)
        };
        (nearby(Some(code)).or_else(|| recent_servers(context).into_iter().next()).or_else(|| nearby(None)))
            .ok_or("No game with that code is on this network. Use the whole invite, or the server's address first.")
    }
}

impl Page for Join {
    fn update(&mut self, context: &mut Context) -> Go {
        let search = self.search.get_or_insert_with(|| context.platform.network.search_lan());
        self.nearby = search.as_mut().map(|search| search()).unwrap_or_default();

        let before = self.text.clone();
        context.edit(&mut self.form, &mut self.text, MAX_CHARS);
        let widgets = self.widgets(context);
        let action = context.work(&mut self.form, widgets);
        self.complaint.take_if(|_| self.text != before || action.is_some());
        let Some(action) = action else { return Go::Stay };
        self.act(action, context).unwrap_or_else(|complaint| {
            self.complaint = Some(complaint);
            Go::Stay
        })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_card(canvas, "Join a game");
        if let Some(complaint) = &self.complaint {
            canvas.text(
                complaint,
                vec2(LEFT, 232.0),
                TextStyle::new(22.0, COMPLAINT).aligned(Align::Left).within(RIGHT - LEFT),
            );
        }
        let searching = if matches!(self.search, Some(Some(_))) {
            "Looking for games…"
        } else {
            "The network is not being searched"
        };
        for (x, heading, is_empty, stand_in) in [
            (LEFT, "On your network", self.nearby.is_empty(), searching),
            (RIGHT - LIST_WIDTH, "Recent servers", recent_servers(context).is_empty(), "None yet"),
        ] {
            canvas.text(
                heading,
                vec2(x, 286.0),
                TextStyle::new(27.0, palette::SNOW).aligned(Align::Left),
            );
            if is_empty {
                draw_label(canvas, stand_in, x, LISTS_TOP + 25.0);
            }
        }
        self.form.draw(canvas);
    }
}
