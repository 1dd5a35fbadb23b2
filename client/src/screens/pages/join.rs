//! Finding a game: by an invite, an address or a code, on the local network, or as last time.

use giftfall_shared::protocol::{RoomChoice, RoomCode};
use glam::vec2;
use macroquad::math::Rect;

use super::server::Server;
use super::*;
use crate::net::{LanBrowser, Target, Typed};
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
    browser: Option<Option<LanBrowser>>,
    form: Form<Action>,
}

impl Default for Join {
    fn default() -> Self {
        Self {
            text: String::new(),
            complaint: None,
            browser: None,
            form: Form::new(Some(Action::Back)),
        }
    }
}

fn recent_servers(context: &Context) -> Vec<Target> {
    context
        .settings
        .recent_servers
        .iter()
        .filter_map(|address| address.parse().ok())
        .take(LIST_ROWS)
        .collect()
}

impl Join {
    fn nearby(&self) -> Vec<(String, Target)> {
        let games = self.browser.iter().flatten().flat_map(LanBrowser::games);
        games.map(|game| (game.title.clone(), game.target.clone())).collect()
    }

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
        for (index, (title, target)) in self.nearby().into_iter().take(LIST_ROWS).enumerate() {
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

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Turn, String> {
        let target = match action {
            Action::Back => return Ok(Turn::Back),
            Action::Paste => {
                let pasted = context
                    .clipboard
                    .paste()
                    .ok_or("There is no text on the clipboard. Copy the invite first.")?;
                self.text =
                    pasted.trim().replace(char::is_control, " ").chars().take(MAX_CHARS).collect();
                return Ok(Turn::Stay);
            }
            Action::Nearby(index) => self.nearby().swap_remove(index).1,
            Action::Recent(index) => recent_servers(context).swap_remove(index),
            Action::Field | Action::Go => {
                match self.text.parse::<Typed>().map_err(|error| error.to_string())? {
                    Typed::Place(target) => target,
                    Typed::Code(code) => {
                        return Ok(Turn::enter(
                            Venue::Join(self.server_for(code, context)?, RoomChoice::Code(code)),
                            context,
                        ));
                    }
                }
            }
        };
        self.browser = None;
        Ok(if target.room.is_some() {
            Turn::enter(target.into(), context)
        } else {
            Turn::To(Box::new(Server::new(target)))
        })
    }

    /// A game nearby that has this code, or else the last server, or else one nearby.
    fn server_for(&self, code: RoomCode, context: &Context) -> Result<Target, &'static str> {
        let nearby = |room| {
            self.nearby().into_iter().map(|(_, target)| target).find(|target| target.room == room)
        };
        (nearby(Some(code)).or_else(|| recent_servers(context).into_iter().next()).or_else(|| nearby(None)))
            .ok_or("No game with that code is on this network. Use the whole invite, or the server's address first.")
    }
}

impl Page for Join {
    fn update(&mut self, context: &mut Context) -> Turn {
        // Whoever keeps the game to loopback wants it off the local network altogether.
        let may_browse = context.listen.is_none_or(|address| !address.ip().is_loopback());
        let browser =
            self.browser.get_or_insert_with(|| may_browse.then(LanBrowser::start).flatten());
        browser.iter_mut().for_each(LanBrowser::poll);

        let before = self.text.clone();
        self.form.edit(&mut self.text, MAX_CHARS, &context.devices, &mut context.clipboard);
        let widgets = self.widgets(context);
        let action = context.work(&mut self.form, widgets);
        self.complaint.take_if(|_| self.text != before || action.is_some());
        action.map_or(Ok(Turn::Stay), |action| self.act(action, context)).unwrap_or_else(
            |complaint| {
                self.complaint = Some(complaint);
                Turn::Stay
            },
        )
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
        let searching = if matches!(self.browser, Some(Some(_))) {
            "Looking for games…"
        } else {
            "The network is not being searched"
        };
        for (x, heading, is_empty, stand_in) in [
            (LEFT, "On your network", self.nearby().is_empty(), searching),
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
