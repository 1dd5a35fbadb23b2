//! Finding a game: by an invite, an address or a code, on the local network, or as last time.

use giftfall_shared::protocol::RoomCode;
use giftfall_shared::session::{Target, Typed};

use super::server::Server;
use super::*;
use crate::platform::{LanGame, Search};

const LISTS_TOP: f32 = 166.0;
const HINT: &str = "An invite, an address or a room code";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Field,
    Paste,
    Go,
    Nearby(usize),
    Recent(usize),
    Back,
}

#[derive(Default)]
pub struct Join {
    /// The field's text, while a server's page has the field.
    set_aside: Option<String>,
    complaint: Option<String>,
    /// `Some` while this page is the live one; `Some(None)` if the network cannot be searched.
    search: Option<Option<Search<Vec<LanGame>>>>,
    nearby: Vec<LanGame>,
    form: Form<Action>,
}

fn recent_servers(context: &Context) -> Vec<Target> {
    context.settings.recent_servers.iter().filter_map(|address| address.parse().ok()).collect()
}

/// The card, and the places of the games nearby and of the recent servers.
fn places(layout: &Layout) -> (Card, [Grid; 2]) {
    let card = Card::new(layout, vec2(1080.0, LISTS_TOP + Grid::height(5)));
    let lists = split(below(card.body, LISTS_TOP), [1.0; 2]);
    (card, lists.map(|area| Grid { area, columns: 1 }))
}

impl Join {
    fn widgets(&self, context: &Context) -> Vec<Widget<Action>> {
        let (card, [nearby, recent]) = places(&context.layout());
        let [field, paste, go] = split(top(card.body, FINGER), [5.0, 1.0, 1.1]);
        let mut widgets = vec![
            Widget::field(Action::Field, field, &context.typed_invite, HINT),
            Widget::button(Action::Paste, paste, "Paste"),
            Widget::button(Action::Go, go, "Join").coloured(palette::PINE),
        ];
        for (index, LanGame { title, target }) in
            self.nearby.iter().take(nearby.capacity()).enumerate()
        {
            let detail = target.room.map_or_else(|| target.to_string(), String::from);
            widgets.push(Widget::row(Action::Nearby(index), nearby.cell(index), title, detail));
        }
        for (index, target) in recent_servers(context).iter().take(recent.capacity()).enumerate() {
            let area = recent.cell(index);
            widgets.push(Widget::row(Action::Recent(index), area, server::name(target), ""));
        }
        widgets.push(card.back_button(Action::Back));
        widgets
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Go, String> {
        let target = match action {
            Action::Back => return Ok(Go::Back),
            Action::Paste => {
                let pasted = context.platform.clipboard.paste();
                let pasted =
                    pasted.ok_or("There is no text on the clipboard. Copy the invite first.")?;
                context.paste_invite(&pasted);
                return Ok(Go::Stay);
            }
            Action::Nearby(index) => self.nearby[index].target.clone(),
            Action::Recent(index) => recent_servers(context).swap_remove(index),
            Action::Field | Action::Go => {
                match context.typed_invite.parse::<Typed>().map_err(|error| error.to_string())? {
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
            self.set_aside = Some(std::mem::take(&mut context.typed_invite));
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
        if let Some(text) = self.set_aside.take() {
            context.typed_invite = text;
        }
        let search = self.search.get_or_insert_with(|| context.platform.network.search_lan());
        self.nearby = search.as_mut().map(|search| search()).unwrap_or_default();

        let before = context.typed_invite.clone();
        context.edit_invite(&mut self.form);
        let widgets = self.widgets(context);
        let action = context.work(&mut self.form, widgets);
        self.complaint.take_if(|_| context.typed_invite != before || action.is_some());
        let Some(action) = action else { return Go::Stay };
        self.act(action, context).unwrap_or_else(|complaint| {
            self.complaint = Some(complaint);
            Go::Stay
        })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (card, [nearby, recent]) = places(&canvas.layout);
        card.draw(canvas, "Join a game");
        if let Some(complaint) = &self.complaint {
            let area = top(below(card.body, FINGER), LISTS_TOP - FINGER - 40.0);
            canvas.paragraph(
                complaint,
                area.center(),
                TextStyle::new(21.0, COMPLAINT).within(area.w),
                2,
            );
        }
        let searching = if matches!(self.search, Some(Some(_))) {
            "Looking for games…"
        } else {
            "The network is not being searched"
        };
        draw_list(canvas, "On your network", nearby, self.nearby.is_empty().then_some(searching));
        let none_yet = recent_servers(context).is_empty().then_some("None yet");
        draw_list(canvas, "Recent servers", recent, none_yet);
        self.form.draw(canvas);
    }
}
