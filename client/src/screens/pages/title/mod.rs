//! The first page. It leads with playing alone, and has the ways to rooms and all else beside or below that.

mod lead;
mod logo;

use giftfall_shared::alone::Door;
use giftfall_shared::protocol::RoomChoice;
use giftfall_shared::session::Target;
use glam::{Vec2, vec2};
use lead::Lead;
use logo::draw_logo;
use macroquad::math::Rect;

use super::{
    ArenaList, Calendar, Company, Daily, Go, LanguagePage, Page, Replays, SettingsPage, Wardrobe,
    joining,
};
use crate::paint::{Layout, palette};
use crate::platform::{Connectivity, Platform};
use crate::screens::{Context, Next, Outing, Venue};
use crate::ui::{Element, Grid, Interaction, Role, TextLook, below, centred, inset, split, top};
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

const GAP: f32 = 12.0;
/// For the line below the buttons.
const FOOT_HEIGHT: f32 = 28.0;

#[derive(Clone, Debug)]
enum Action {
    Door(Door),
    Calendar,
    Daily,
    Play(Venue),
    Arenas,
    Join,
    Wardrobe,
    Replays,
    Settings,
    Languages,
    Quit,
}

pub struct Title {
    lead: Lead,
    /// The invite of a room that still knows the player.
    way_back: Option<Target>,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let seat = context.platform.storage.seats.latest(context.given_name.as_ref());
        let way_back = seat
            .map(|seat| seat.invite)
            .filter(|invite| context.platform.network.can_reach(invite));
        Self { lead: Lead::new(context), way_back }
    }

    fn room_buttons(&self, [first, second]: [Rect; 2], platform: &Platform) -> Vec<Element> {
        let solo =
            |area| Element::button("solo", tr!("title-solo"), area, Action::Play(Venue::Solo));
        let arenas = |area| Element::button("arenas", tr!("arenas-title"), area, Action::Arenas);
        if platform.network.connectivity() == Connectivity::NoServer {
            return vec![solo(first), arenas(second)];
        }
        let mut buttons = match &self.way_back {
            Some(invite @ Target { room: Some(code), .. }) => {
                let ([left, middle, right], label) =
                    (split(first, [4.0, 6.0, 3.0]), tr!("title-way-back", code = code.to_string()));
                let way_back =
                    Element::button("way-back", label, middle, Action::Play(invite.clone().into()));
                vec![
                    solo(left),
                    way_back.coloured(palette::PINE).focused_first(true),
                    arenas(right),
                ]
            }
            _ => {
                let [left, right] = split(first, [2.0, 1.0]);
                vec![solo(left), arenas(right)]
            }
        };
        buttons.extend(party_buttons(second, platform));
        buttons
    }
}

struct Places {
    logo: Vec2,
    /// 1 at a desk.
    logo_scale: f32,
    has_tagline: bool,
    card: Rect,
    door: Rect,
    /// For the calendar and today's sky.
    below_the_door: Rect,
    rule: Rect,
    rows: [Rect; 3],
    foot: Rect,
}

fn places(Layout { area, shape, .. }: &Layout) -> Places {
    let (heights, padding, widest) = match shape {
        Shape::Desk => ([76.0, 76.0, FINGER], 24.0, 1100.0),
        Shape::Wide => ([FINGER; 3], 14.0, 940.0),
        Shape::Upright => ([FINGER; 3], 14.0, 608.0),
    };
    let (half, between) = (heights.iter().sum::<f32>() + 2.0 * GAP, 2.0 * padding);
    let height = if *shape == Shape::Upright { 2.0 * half + between } else { half };
    // On its side a phone has that line below the bots, so that the card ends above their heads.
    let [inside, outside] =
        if *shape == Shape::Wide { [0.0, FOOT_HEIGHT] } else { [FOOT_HEIGHT, 0.0] };
    let size = vec2((area.w - 12.0).min(widest), height + 2.0 * padding + inside);
    let spare = area.h - size.y - outside - 8.0;
    let y = match shape {
        Shape::Desk => 256.0,
        Shape::Wide => (0.72 * area.h - size.y).clamp(124.0, 256.0),
        Shape::Upright => 256.0 - (560.0 - spare).max(0.0) * 0.25,
    }
    .min(spare);
    let card = Rect::new(area.center().x - size.x / 2.0, y, size.x, size.y);
    let inner = top(inset(card, padding), height);
    let (alone, mut rest, rule);
    if *shape == Shape::Upright {
        (alone, rest) = (top(inner, half), below(inner, half + between));
        rule = centred(inner.center(), inner.w, 2.0);
    } else {
        alone = Rect { w: (inner.w - between) * 0.44, ..inner };
        rest = Rect { x: alone.right() + between, w: inner.w - alone.w - between, ..inner };
        rule = Rect { x: alone.right() + padding - 1.0, w: 2.0, ..inner };
    }
    let rows = heights.map(|height| {
        let row = top(rest, height);
        rest = below(rest, height + GAP);
        row
    });
    let has_tagline = y >= 220.0;
    Places {
        logo: vec2(area.center().x, y * 0.49 + if has_tagline { 0.0 } else { 6.0 }),
        logo_scale: (y / 200.0).min(area.w / 620.0).min(1.0),
        has_tagline,
        card,
        door: top(alone, half - heights[2] - GAP),
        below_the_door: below(alone, half - heights[2]),
        rule,
        rows,
        foot: match shape {
            Shape::Wide => Rect { y: area.h - FOOT_HEIGHT - 4.0, h: FOOT_HEIGHT, ..inner },
            _ => Rect { y: inner.bottom(), h: FOOT_HEIGHT + padding, ..inner },
        },
    }
}

/// The ways to play with others.
fn party_buttons(row: Rect, Platform { network, .. }: &Platform) -> impl Iterator<Item = Element> {
    let mut ways = Vec::new();
    if let Some(home) = network.home() {
        let play = |room| Action::Play(Venue::Join(home.clone(), room));
        ways.push(("quick", tr!("button-quick-play"), play(RoomChoice::Quick)));
        ways.push(("new", tr!("button-new-room"), play(RoomChoice::New)));
    }
    if network.can_host() {
        ways.push(("host", tr!("title-host"), Action::Play(Venue::Host)));
    }
    ways.push(("join", tr!("button-join"), Action::Join));
    let grid = Grid { area: row, columns: ways.len() };
    ways.into_iter().enumerate().map(move |(index, (id, label, action))| {
        Element::button(id, label, top(grid.cell(index), row.h), action)
    })
}

fn page_buttons(row: Rect, context: &Context) -> impl Iterator<Item = Element> {
    let areas: Vec<_> = match context.platform.system.can_quit() {
        true => split(row, [150.0, 136.0, 140.0, 98.0]).into(),
        false => split(row, [1.0; 3]).into(),
    };
    let news_mark = Wardrobe::news_mark(areas[0], context);
    let buttons = [
        ("wardrobe", tr!("wardrobe-title"), Action::Wardrobe),
        ("replays", tr!("replays-title"), Action::Replays),
        ("settings", tr!("settings-title"), Action::Settings),
        ("quit", tr!("title-quit"), Action::Quit),
    ];
    buttons
        .into_iter()
        .zip(areas)
        .map(|((id, label, action), area)| Element::button(id, label, area, action))
        .chain(news_mark)
}

/// Rooms can still be tried offline, since the server may be back at any moment.
fn describe_foot(area: Rect, context: &Context) -> Element {
    let (words, colour) = match context.platform.network.connectivity() {
        Connectivity::Offline => (Element::status("offline", tr!("title-offline")), palette::GOLD),
        _ => (
            Element::text("player", tr!("title-playing-as", name = context.name())),
            palette::FROST,
        ),
    };
    words.painted(area, move |canvas, Element { label, .. }| {
        let width = canvas.text_width(label, 20.0).min(area.w) + 28.0;
        canvas.fill_box(centred(area.center(), width, FOOT_HEIGHT), 14.0, palette::NIGHT);
        TextLook::centred(20.0, colour).draw(canvas, label, area);
    })
}

impl Page for Title {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        context.arena_to_play = None;
        self.lead.follow(context);
        let Some(action) = interaction.action() else { return Go::Stay };
        context.typed_invite.clear();
        context.first_listed_replay = 0;
        match action {
            Action::Door(door) => Go::Leave(Next::Run(Outing::Door(door))),
            Action::Calendar => Go::To(Box::new(Calendar::new(context))),
            Action::Daily => Go::To(Box::new(Daily::new(context))),
            Action::Play(venue) => Go::Leave(Next::Room(venue)),
            Action::Arenas => Go::To(Box::new(ArenaList::new(context))),
            Action::Join => Go::To(joining(context)),
            Action::Wardrobe => Go::To(Box::new(Wardrobe::new(&Company::default(), context))),
            Action::Replays => Go::To(Box::new(Replays::new(context))),
            Action::Settings => Go::To(Box::new(SettingsPage::default())),
            Action::Languages => Go::To(Box::new(LanguagePage::default())),
            Action::Quit => Go::Leave(Next::Quit),
        }
    }

    fn resume(&mut self, context: &mut Context) {
        self.lead = Lead::new(context);
    }

    fn describe(&self, context: &Context) -> Element {
        let places = places(&context.layout());
        let Places { logo, logo_scale, card, rows: [first, second, third], .. } = places;
        let corner = Rect::new(context.layout().area.w - FINGER - 6.0, 6.0, FINGER, FINGER);
        let seconds = context.scenery_seconds();
        let name = Element::heading("logo", tr!("title-name")).painted(
            centred(logo, card.w, 156.0 * logo_scale),
            move |canvas, _| {
                canvas.unmirrored(logo.x, |canvas| draw_logo(canvas, logo, logo_scale, seconds))
            },
        );
        let tagline = places.has_tagline.then(|| {
            Element::text("tagline", tr!("title-tagline")).set_in(
                centred(vec2(logo.x, card.y - 30.0), card.w - 30.0, 30.0),
                TextLook::centred(27.0, palette::FROST).outlined(),
            )
        });
        let rule = Element::decoration("rule", places.rule, |canvas, area| {
            canvas.fill_box(area, 1.0, palette::DUSK);
        });

        Element::new("title", Role::Page, tr!("title-name"))
            .with([name])
            .with(tagline)
            .with([Element::panel(card), rule, self.lead.describe_door(places.door, context)])
            .with(self.lead.describe_pages(places.below_the_door))
            .with(self.room_buttons([first, second], &context.platform))
            .with(page_buttons(third, context))
            .with([describe_foot(places.foot, context), context.mute_button(corner)])
            .with([LanguagePage::button(Rect { x: 6.0, ..corner }, Action::Languages)])
    }
}
