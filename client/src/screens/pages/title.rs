//! The first page.

use giftfall_shared::protocol::RoomChoice;
use giftfall_shared::session::Target;
use giftfall_shared::sim::{ItemId, ItemKind};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{ArenaList, Company, Go, Page, Replays, SettingsPage, Wardrobe, joining};
use crate::paint::{Canvas, Layout, TextStyle, Tint, palette, place};
use crate::platform::Platform;
use crate::screens::{Context, Next, Venue};
use crate::ui::{Element, Grid, Interaction, Role, TextLook, below, centred, inset, split, top};
use crate::view::Wrapping;
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

#[derive(Clone, Debug)]
enum Action {
    Play(Venue),
    Arenas,
    Join,
    Wardrobe,
    Replays,
    Settings,
    Quit,
}

pub struct Title {
    /// The invite of a room that still knows the player.
    way_back: Option<Target>,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let seat = context.platform.storage.seats.latest(context.given_name.as_ref());
        Self { way_back: seat.map(|seat| seat.invite) }
    }

    fn first_buttons(&self, row: Rect) -> Vec<Element> {
        let solo = |area| {
            Element::button("solo", tr!("title-solo"), area, Action::Play(Venue::Solo))
                .coloured(palette::BERRY)
        };
        let arenas = |area| Element::button("arenas", tr!("arenas-title"), area, Action::Arenas);
        let Some(invite @ Target { room: Some(code), .. }) = &self.way_back else {
            let [left, right] = split(row, [2.0, 1.0]);
            return vec![solo(left), arenas(right)];
        };
        let ([left, middle, right], label) =
            (split(row, [4.0, 6.0, 3.0]), tr!("title-way-back", code = code.to_string()));
        let way_back =
            Element::button("way-back", label, middle, Action::Play(invite.clone().into()));
        vec![solo(left), way_back.coloured(palette::PINE), arenas(right)]
    }
}

struct Places {
    logo: Vec2,
    /// 1 at a desk.
    logo_scale: f32,
    has_tagline: bool,
    card: Rect,
    rows: [Rect; 3],
}

fn places(Layout { area, shape, .. }: &Layout) -> Places {
    let is_desk = *shape == Shape::Desk;
    let (heights, padding) =
        if is_desk { ([84.0, 68.0, 52.0], 24.0) } else { ([68.0, FINGER, FINGER], 14.0) };
    let size = vec2((area.w - 12.0).min(608.0), heights.iter().sum::<f32>() + 2.0 * padding + 52.0);
    let spare = area.h - size.y - 8.0;
    let y = if *shape == Shape::Wide {
        spare.min(256.0 - (600.0 - spare).max(0.0) * 0.25)
    } else {
        256.0
    };
    let card = Rect::new(area.center().x - size.x / 2.0, y, size.x, size.y);
    let mut rest = inset(card, padding);
    let rows = heights.map(|height| {
        let row = top(rest, height);
        rest = below(rest, height + 12.0);
        row
    });
    let has_tagline = y >= 220.0;
    let logo = vec2(area.center().x, y * 0.49 + if has_tagline { 0.0 } else { 6.0 });
    Places { logo, logo_scale: (y / 200.0).min(area.w / 620.0).min(1.0), has_tagline, card, rows }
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

fn page_buttons(row: Rect, platform: &Platform) -> impl Iterator<Item = Element> {
    let areas: Vec<_> = match platform.system.can_quit() {
        true => split(row, [150.0, 136.0, 140.0, 98.0]).into(),
        false => split(row, [1.0; 3]).into(),
    };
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
}

impl Page for Title {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        context.arena_to_play = None;
        let Some(action) = interaction.action() else { return Go::Stay };
        context.typed_invite.clear();
        context.first_listed_replay = 0;
        match action {
            Action::Play(venue) => Go::Leave(Next::Room(venue)),
            Action::Arenas => Go::To(Box::new(ArenaList::new(context))),
            Action::Join => Go::To(joining(context)),
            Action::Wardrobe => Go::To(Box::new(Wardrobe::new(&Company::default(), context))),
            Action::Replays => Go::To(Box::new(Replays::new(context))),
            Action::Settings => Go::To(Box::new(SettingsPage::default())),
            Action::Quit => Go::Leave(Next::Quit),
        }
    }

    fn describe(&self, context: &Context) -> Element {
        let Places { logo, logo_scale, has_tagline, card, rows } = places(&context.layout());
        let corner = Rect::new(context.layout().area.w - FINGER - 6.0, 6.0, FINGER, FINGER);
        let seconds =
            if context.settings.reduced_motion { 0.0 } else { context.menu_time.as_secs_f32() };
        let name = Element::heading("logo", tr!("title-name"))
            .painted(centred(logo, card.w, 156.0 * logo_scale), move |canvas, _| {
                draw_logo(canvas, logo, logo_scale, seconds)
            });
        let line = |y, margin: f32| centred(vec2(logo.x, y), card.w - 2.0 * margin, 30.0);
        let tagline = has_tagline.then(|| {
            Element::text("tagline", tr!("title-tagline")).set_in(
                line(card.y - 30.0, 15.0),
                TextLook::centred(27.0, palette::FROST).outlined(),
            )
        });
        let player = Element::text("player", tr!("title-playing-as", name = context.name()))
            .set_in(
                line((rows[2].bottom() + card.bottom()) / 2.0, 30.0),
                TextLook::centred(20.0, palette::FROST),
            );

        Element::new("title", Role::Page, tr!("title-name"))
            .with([name])
            .with(tagline)
            .with([Element::panel(card)])
            .with(self.first_buttons(rows[0]))
            .with(party_buttons(rows[1], &context.platform))
            .with(page_buttons(rows[2], &context.platform))
            .with([player, context.mute_button(corner)])
    }
}

fn draw_logo(canvas: &mut Canvas, centre: Vec2, scale: f32, seconds: f32) {
    let (size, down) = (156.0 * scale, Vec2::Y * scale);
    // The i has no dot, because a gift is landing there.
    const LETTERS: [&str; 8] = ["G", "ı", "f", "t", "f", "a", "l", "l"];
    let widths = LETTERS.map(|letter| canvas.text_width(letter, size) + 5.0 * scale);
    let left = centre.x - widths.iter().sum::<f32>() / 2.0;
    let places: [Vec2; 8] = std::array::from_fn(|index| {
        let x = left + widths[..index].iter().sum::<f32>() + widths[index] / 2.0;
        vec2(x, centre.y + 4.0 * scale * (seconds * 1.8 - index as f32 * 0.6).sin())
    });
    for (letter, at) in LETTERS.into_iter().zip(places) {
        canvas.text(letter, at + down * 4.0, TextStyle::new(size, palette::INK).outlined());
    }
    for (index, (letter, at)) in LETTERS.into_iter().zip(places).enumerate() {
        let colour = if index < 4 { palette::GOLD } else { palette::SNOW };
        canvas.text(letter, at + down * 8.0, TextStyle::new(size, palette::BERRY));
        canvas.text(letter, at, TextStyle::new(size, colour));
    }
    let dot = place(places[1] - down * 60.0, 10.0 * (seconds * 1.3).sin(), 0.95 * scale);
    Wrapping::of(ItemId::of_drop(4), ItemKind::Gift).draw(canvas, dot, Tint::NONE);
    // Its letters are a picture, in three layers, and not text to be read.
    canvas.replace_text_in(canvas.layout.area);
}
