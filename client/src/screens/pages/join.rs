//! Finding a game: by an invite, an address or a code, on the local network, or as last time.

use giftfall_shared::protocol::RoomCode;
use giftfall_shared::session::{Target, Typed};
use glam::vec2;

use super::parts::headed_list;
use super::server::{self, Server};
use super::{COMPLAINT, Go, Page, invite_field};
use crate::paint::palette;
use crate::platform::{LanGame, Search};
use crate::screens::addresses::recent_servers;
use crate::screens::{Context, Next};
use crate::ui::{Card, Element, Grid, Interaction, TextLook, below, split, top};
use crate::viewport::FINGER;
use crate::words::{self, tr};

const LISTS_TOP: f32 = 166.0;

#[derive(Clone, Debug)]
enum Action {
    Paste,
    FollowTheField,
    Visit(Target),
}

pub struct Join {
    /// The field's text, while a server's page has the field.
    set_aside: Option<String>,
    complaint: Option<String>,
    /// `None` while another page is open, or if the network cannot be searched.
    search: Option<Search<Vec<LanGame>>>,
    nearby: Vec<LanGame>,
}

impl Join {
    pub fn new(context: &Context) -> Self {
        let search = context.platform.network.search_lan();
        Self { set_aside: None, complaint: None, search, nearby: Vec::new() }
    }

    /// The error is what to tell the player.
    fn act(&mut self, action: Action, context: &mut Context) -> Result<Go, String> {
        let target = match action {
            Action::Paste => {
                let pasted = context
                    .platform
                    .clipboard
                    .paste()
                    .ok_or_else(|| tr!("join-nothing-to-paste"))?;
                invite_field::paste(&pasted, context);
                return Ok(Go::Stay);
            }
            Action::Visit(target) => target,
            Action::FollowTheField => {
                match context
                    .typed_invite
                    .parse::<Typed>()
                    .map_err(|error| words::bad_address(&error))?
                {
                    Typed::Place(target) => target,
                    Typed::Code(code) => {
                        let mut server = self
                            .server_for(code, context)
                            .ok_or_else(|| tr!("join-unknown-code"))?;
                        server.room = Some(code);
                        server
                    }
                }
            }
        };
        if target.room.is_some() {
            return Ok(Go::Leave(Next::Room(target.into())));
        }
        self.search = None;
        self.set_aside = Some(std::mem::take(&mut context.typed_invite));
        Ok(Go::To(Box::new(Server::new(target, context))))
    }

    /// A game nearby that has this code, or else the last server, or else one nearby.
    fn server_for(&self, code: RoomCode, context: &Context) -> Option<Target> {
        let nearby = |room| {
            self.nearby.iter().map(|game| game.target.clone()).find(|target| target.room == room)
        };
        nearby(Some(code)).or_else(|| recent_servers(context).next()).or_else(|| nearby(None))
    }

    fn describe_nearby(&self, grid: Grid) -> Element {
        let entry = |(index, LanGame { title, target }): (usize, &LanGame)| {
            let detail = target.room.map_or_else(|| target.to_string(), String::from);
            Element::button(
                ("nearby", index),
                title,
                grid.cell(index),
                Action::Visit(target.clone()),
            )
            .with_detail(detail)
        };
        let entries = self.nearby.iter().take(grid.capacity()).enumerate().map(entry).collect();
        let stand_in =
            if self.search.is_some() { tr!("join-searching") } else { tr!("join-not-searching") };
        headed_list("nearby", tr!("join-nearby"), grid, entries, Some(stand_in))
    }
}

fn describe_recent(grid: Grid, context: &Context) -> Element {
    let entry = |(index, target): (usize, Target)| {
        Element::button(
            ("recent", index),
            server::name(&target),
            grid.cell(index),
            Action::Visit(target),
        )
        .with_detail(String::new())
    };
    let entries = recent_servers(context).take(grid.capacity()).enumerate().map(entry).collect();
    headed_list("recent", tr!("join-recent"), grid, entries, Some(tr!("join-no-recent")))
}

impl Page for Join {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        self.nearby = self.search.as_mut().map(|search| search()).unwrap_or_default();
        invite_field::follow_typing(interaction, context);
        if let Some(next) = invite_field::take_link(context) {
            return Go::Leave(next);
        }
        self.complaint.take_if(|_| interaction.typing.is_some() || interaction.has_an_action());
        let Some(action) = interaction.action() else { return Go::Stay };
        self.act(action, context).unwrap_or_else(|complaint| {
            self.complaint = Some(complaint);
            Go::Stay
        })
    }

    fn resume(&mut self, context: &mut Context) {
        if let Some(text) = self.set_aside.take() {
            context.typed_invite = text;
            self.search = context.platform.network.search_lan();
        }
    }

    fn describe(&self, context: &Context) -> Element {
        let card = Card::new(&context.layout(), vec2(1080.0, LISTS_TOP + Grid::height(5)));
        let [field, paste, go] = split(top(card.body, FINGER), [5.0, 1.0, 1.1]);
        let [nearby, recent] =
            split(below(card.body, LISTS_TOP), [1.0; 2]).map(|area| Grid { area, columns: 1 });
        let complaint = self.complaint.as_ref().map(|complaint| {
            let area = top(below(card.body, FINGER), LISTS_TOP - FINGER - 40.0);
            Element::status("complaint", complaint)
                .set_in(area, TextLook::centred(21.0, COMPLAINT).wrapped(2))
        });
        card.page("join", tr!("join-title"))
            .with([
                invite_field::describe(tr!("join-field"), field, Action::FollowTheField, context),
                Element::button("paste", tr!("join-paste"), paste, Action::Paste),
                Element::button("go", tr!("button-join"), go, Action::FollowTheField)
                    .coloured(palette::PINE),
            ])
            .with(complaint)
            .with([
                self.describe_nearby(nearby),
                describe_recent(recent, context),
                card.back_button(),
            ])
    }
}
