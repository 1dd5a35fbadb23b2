//! One server: quick play, a new room, a code, or one of its public rooms.

use giftfall_shared::protocol::{PublicRoom, RoomChoice};
use giftfall_shared::session::{Target, Typed};
use giftfall_shared::sim::Phase;
use glam::vec2;

use super::parts::headed_list;
use super::{COMPLAINT, Go, Page, Pager, WORDS_PITCH, invite_field, paragraph};
use crate::paint::palette;
use crate::platform::{Listing, Search};
use crate::screens::{Context, Next, Venue};
use crate::ui::{Card, Element, Grid, Interaction, PITCH, below, split, split_off, top};
use crate::viewport::Shape;
use crate::words::{self, tr};

#[derive(Clone, Copy, Debug)]
enum Action {
    Enter(RoomChoice),
    FollowTheField,
    TurnTo(usize),
}

pub struct Server {
    target: Target,
    /// Whether it is the only one that the platform offers.
    is_home: bool,
    search: Search<Option<Listing>>,
    listing: Option<Listing>,
    page: usize,
}

pub fn name(server: &Target) -> String {
    server.server_url().trim_start_matches("http://").to_owned()
}

impl Server {
    pub fn new(target: Target, context: &Context) -> Self {
        let network = &context.platform.network;
        let (search, is_home) = (network.list_rooms(target.clone()), network.home().is_some());
        Self { target, is_home, search, listing: None, page: 0 }
    }

    fn enter(&self, room: RoomChoice) -> Go {
        Go::Leave(match room {
            RoomChoice::Code(code) if self.is_home => Next::Invited(code),
            _ => Next::Room(Venue::Join(self.target.clone(), room)),
        })
    }

    /// The field takes a whole invite too, even to another server.
    fn follow_the_field(&self, context: &mut Context) -> Go {
        match context.typed_invite.parse() {
            Ok(Typed::Code(code)) => return self.enter(RoomChoice::Code(code)),
            Ok(Typed::Place(place @ Target { room: Some(code), .. })) => {
                if !context.platform.network.can_reach(&place) {
                    context.platform.system.open_link(&place.invite(code));
                } else if self.is_home {
                    return self.enter(RoomChoice::Code(code));
                } else {
                    return Go::Leave(Next::Room(place.into()));
                }
            }
            Ok(Typed::Place(_)) => context.toast(tr!("server-not-a-code")),
            Err(error) => context.toast(words::bad_address(&error)),
        }
        Go::Stay
    }

    fn describe_rooms(&self, grid: Grid) -> Element {
        let entry = |(index, room): (usize, &PublicRoom)| {
            let (players, capacity) = (room.players, room.capacity);
            let detail = match room.phase {
                Phase::Lobby => tr!("server-room-in-the-lobby", players, capacity),
                _ => tr!("server-room-playing", players, capacity),
            };
            let action = Action::Enter(RoomChoice::Code(room.code));
            Element::button(("room", room.code), room.code, grid.cell(index), action)
                .with_detail(detail)
        };
        let rooms: Vec<_> = self.listing.iter().flatten().flatten().collect();
        // Where they don't all fit, the last cell turns the page.
        let per_page = grid.capacity().saturating_sub(usize::from(rooms.len() > grid.capacity()));
        let pager = Pager::new(self.page, rooms.len(), per_page);
        let (stand_in, failure) = match &self.listing {
            None => (Some(tr!("server-asking")), None),
            Some(Ok(_)) => (Some(tr!("server-no-rooms")), None),
            Some(Err(failure)) => (None, Some(Element::status("failure", failure))),
        };
        headed_list(
            "rooms",
            tr!("server-rooms"),
            grid,
            rooms[pager.shown()].iter().copied().enumerate().map(entry).collect(),
            stand_in,
        )
        .with(pager.describe(grid.cell(per_page), Action::TurnTo))
        .with(failure.map(|words| paragraph(words, top(grid.area, 4.0 * WORDS_PITCH), COMPLAINT)))
    }
}

impl Page for Server {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        self.listing = (self.search)();
        invite_field::follow_typing(interaction, context);
        if let Some(next) = invite_field::take_link(context) {
            return Go::Leave(next);
        }
        match interaction.action() {
            None => Go::Stay,
            Some(Action::TurnTo(page)) => {
                self.page = page;
                Go::Stay
            }
            Some(Action::Enter(room)) => self.enter(room),
            Some(Action::FollowTheField) => self.follow_the_field(context),
        }
    }

    fn describe(&self, context: &Context) -> Element {
        let layout = context.layout();
        let columns = if layout.shape == Shape::Upright { 1 } else { 2 };
        let list_top = PITCH * (3 - columns) as f32 + 44.0;
        let card = Card::new(
            &layout,
            vec2(1080.0, list_top + Grid::height(if columns == 1 { 10 } else { 6 })),
        );
        let rows = Grid { area: card.body, columns };
        let ([quick, new], [field, go]) =
            (split(rows.cell(0), [1.0; 2]), split_off(rows.cell(1), 110.0));
        card.page("server", if self.is_home { tr!("join-title") } else { name(&self.target) }).with(
            [
                Element::button(
                    "quick",
                    tr!("button-quick-play"),
                    quick,
                    Action::Enter(RoomChoice::Quick),
                )
                .coloured(palette::PINE),
                Element::button("new", tr!("button-new-room"), new, Action::Enter(RoomChoice::New)),
                invite_field::describe(tr!("server-field"), field, Action::FollowTheField, context),
                Element::button("go", tr!("button-join"), go, Action::FollowTheField),
                self.describe_rooms(Grid { area: below(card.body, list_top), columns }),
                card.back_button(),
            ],
        )
    }
}
