//! How the wardrobe describes itself: a mirror, a row of tabs for the slots, and one slot's choices.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::choices::{Choice, HELP, MOTION, SLOTS};
use super::earned::{self, Offer};
use super::tiles::{self, MIRROR};
use super::{Action, MAX_NAME_CHARS, Wardrobe};
use crate::art::{Unlock, picture};
use crate::paint::{Canvas, Layout, TextStyle, Tint, palette, place};
use crate::screens::Context;
use crate::screens::pages::COMPLAINT;
use crate::ui::{Card, Element, PITCH, Role, TextLook, WELL, below, inset, split_off, top};
use crate::view::{Extras, Figure};
use crate::viewport::{FINGER, Shape};
use crate::words::{self, tr};
use giftfall_shared::protocol::Name;

const TILE_GAP: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 46.0;
const STARS_WIDTH: f32 = 70.0;
/// Upright: two rows of tabs, the caption, and three rows of tiles that a finger can hit.
const LEAST_FOR_CHOOSING: f32 = 5.0 * (FINGER + TILE_GAP) + CAPTION_HEIGHT + 10.0;
const CHOICE_COLUMNS: usize = 4;

struct Places {
    card: Card,
    mirror: Rect,
    shuffle: Rect,
    tabs: Rect,
    tab_columns: usize,
    caption: Rect,
    stars: Rect,
    choices: Rect,
}

impl Places {
    fn new(layout: &Layout) -> Self {
        let is_upright = layout.shape == Shape::Upright;
        let card =
            Card::new(layout, if is_upright { vec2(560.0, 880.0) } else { vec2(1180.0, 560.0) });
        let [left, rest] = match is_upright {
            true => {
                let height =
                    (card.body.h * 0.44).min(card.body.h - LEAST_FOR_CHOOSING).max(2.0 * PITCH);
                [top(card.body, height), below(card.body, height + 10.0)]
            }
            false => split_off(card.body, card.body.w * 0.7),
        };
        let most_in_a_row = ((rest.w + TILE_GAP) / (FINGER + TILE_GAP)).max(1.0) as usize;
        let tab_rows = SLOTS.len().div_ceil(most_in_a_row);
        let tab_columns = SLOTS.len().div_ceil(tab_rows);
        let tab_height = (rest.w / SLOTS.len() as f32).clamp(FINGER, 84.0) + TILE_GAP;
        let tabs = top(rest, tab_height * tab_rows as f32 - TILE_GAP);
        let [caption, stars] = split_off(top(below(rest, tabs.h), CAPTION_HEIGHT), STARS_WIDTH);
        Self {
            card,
            mirror: top(left, left.h - PITCH),
            shuffle: below(left, left.h - FINGER),
            tabs,
            tab_columns,
            caption,
            stars,
            choices: below(rest, tabs.h + CAPTION_HEIGHT),
        }
    }

    fn tab(&self, index: usize) -> Rect {
        tile(self.tabs, self.tab_columns, SLOTS.len(), index)
    }

    /// In two rows, or in more where that makes the tiles larger.
    fn choice(&self, index: usize, count: usize) -> Rect {
        let count = count.max(2 * CHOICE_COLUMNS);
        let in_rows =
            |rows| tile(self.choices, count.div_ceil(rows).max(CHOICE_COLUMNS), count, index);
        let side = |tile: &Rect| tile.size().min_element() as u32;
        (2..=4).rev().map(in_rows).max_by_key(side).unwrap_or_default()
    }
}

/// One of `count` that fill `area`, row by row.
fn tile(area: Rect, columns: usize, count: usize, index: usize) -> Rect {
    let pitch = (area.size() + TILE_GAP) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let corner = area.point() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
    Rect::new(corner.x, corner.y, pitch.x - TILE_GAP, pitch.y - TILE_GAP)
}

impl Wardrobe {
    pub fn describe_page(&self, context: &Context) -> Element {
        let layout = &context.layout();
        let places = Places::new(layout);
        let Card { header, .. } = places.card;
        // Only a desk has room for a heading beside the name.
        let page = match layout.shape {
            Shape::Desk => {
                let mut card = places.card;
                card.header.w = places.tabs.x - header.x - 12.0;
                card.page("wardrobe", tr!("wardrobe-title"))
            }
            _ => places.card.bare_page("wardrobe", tr!("wardrobe-title")),
        };
        let x = places.tabs.x.max(header.x);
        let (text, area) = (
            (self.typed_name.as_str(), MAX_NAME_CHARS),
            Rect { x, w: header.right() - x, ..header },
        );
        let name = Element::field(
            ("name", self.wearer),
            tr!("name-label"),
            text,
            area,
            Action::FinishName,
        );
        let unseen: Vec<_> = earned::unseen(context).collect();
        let tried_on = (self.tried_on.and_then(|index| self.choices.get(index)))
            .filter(|choice| earned::lock_on(choice, context).is_some());
        let stars = context.progress.stars();
        let tabs =
            (0..SLOTS.len()).map(|index| self.describe_tab(index, places.tab(index), &unseen));
        let choices = self.choices.iter().enumerate().map(|(index, choice)| {
            let area = places.choice(index, self.choices.len());
            self.describe_choice(index, self.offer(choice, &unseen, context), area, layout)
        });
        let next_player = (self.company.profiles.len() > 1).then(|| {
            let label = tr!(
                "wardrobe-player",
                number = self.wearer + 1,
                count = self.company.profiles.len()
            );
            Element::button(
                "player",
                label,
                top(inset(places.mirror, 6.0), FINGER),
                Action::NextPlayer,
            )
            .coloured(palette::PINE)
        });
        page.with([
            self.describe_mirror(places.mirror, next_player.is_some(), tried_on),
            name,
            Element::group("slots", tabs),
            self.describe_caption(places.caption, tried_on, stars),
            describe_stars(stars, places.stars),
            Element::group("choices", choices),
            Element::button("shuffle", tr!("wardrobe-shuffle"), places.shuffle, Action::Shuffle),
        ])
        .with(next_player)
        .with([places.card.back_button()])
    }

    fn describe_mirror(
        &self,
        mirror: Rect,
        has_a_button: bool,
        tried_on: Option<&Choice>,
    ) -> Element {
        let (pose, is_locked) = (self.animator.pose(self.metronome.blend()), tried_on.is_some());
        let (outfit, label) = match tried_on {
            Some(Choice { sample, title: choice, .. }) => {
                (sample.outfit, tr!("wardrobe-mirror-trying", choice))
            }
            None => (self.outfit, tr!("wardrobe-mirror")),
        };
        Element::new("mirror", Role::Image, label).painted(mirror, move |canvas, _| {
            canvas.fill_box(mirror, 24.0, MIRROR);
            let glass = below(mirror, if has_a_button { FINGER } else { 0.0 });
            // There is room for wings.
            let scale = (glass.h / 290.0).min(glass.w / 220.0);
            let feet = vec2(glass.center().x, glass.center().y + 120.0 * scale);
            let (middle, light) = (feet - Vec2::Y * 105.0 * scale, palette::FROST.glowing(0.42));
            canvas.stamp(picture!("effects/glow"), middle, 2.4 * scale, light);
            canvas.stamp(picture!("effects/shade"), feet, 1.2 * scale, palette::SNOW);
            let figure = Figure::new(pose, &outfit, Extras::default());
            Figure { frame: place(feet, 0.0, scale), ..figure }.draw(canvas);
            if is_locked {
                tiles::draw_lock(canvas, glass.point() + 34.0, 44.0);
            }
        })
    }

    fn describe_tab(&self, index: usize, area: Rect, unseen: &[&Unlock]) -> Element {
        let (slot, Choice { title: choice, sample, .. }) = (SLOTS[index], &self.tabs[index]);
        let (sample, fill) = (*sample, if index == self.slot { palette::FROST } else { WELL });
        let has_news = index != self.slot && unseen.iter().any(|unlock| unlock.slot == slot);
        let value = if has_news { tr!("wardrobe-slot-has-new", choice) } else { choice.clone() };
        let tab = Element::button(("slot", slot), words::slot(slot), area, Action::Slot(index));
        tab.with_value(value).painted(area, move |canvas, _| {
            canvas.fill_box(area, 16.0, fill);
            sample.draw(canvas, area, Tint::NONE);
            if has_news {
                tiles::draw_news_mark(canvas, area);
            }
        })
    }

    /// What is worn in the open slot, unless the name or a locked garment needs the line.
    fn describe_caption(&self, area: Rect, tried_on: Option<&Choice>, stars: u16) -> Element {
        let (caption, look) = match (Name::new(&self.typed_name), tried_on) {
            (Err(error), _) => (words::bad_name(&error), TextLook::left(25.0, COMPLAINT)),
            (_, Some(Choice { title: choice, stars: needed, .. })) => {
                let look = TextLook::left((area.w / 32.0).max(18.0), palette::GOLD).wrapped(2);
                (tr!("wardrobe-trying", stars = needed - stars, choice), look)
            }
            (_, None) => {
                let (slot, choice) = (words::slot(SLOTS[self.slot]), &self.tabs[self.slot].title);
                (tr!("wardrobe-caption", slot, choice), TextLook::left(25.0, palette::SNOW))
            }
        };
        Element::status("caption", caption).set_in(area, look)
    }

    fn offer(&self, choice: &Choice, unseen: &[&Unlock], context: &Context) -> Offer {
        let is_it =
            |unlock: &&Unlock| unlock.slot == SLOTS[self.slot] && unlock.name == choice.name;
        let colour = choice.sample.colour;
        if choice.is_worn {
            Offer::Worn
        } else if colour != self.shown.colour && self.company.taken_colours.contains(&colour) {
            Offer::Taken
        } else if unseen.iter().chain(&self.just_seen).any(is_it) {
            Offer::New
        } else {
            earned::lock_on(choice, context).map_or(Offer::Open, Offer::Locked)
        }
    }

    fn describe_choice(&self, index: usize, offer: Offer, area: Rect, layout: &Layout) -> Element {
        let Choice { name, title, sample, .. } = &self.choices[index];
        let (sample, is_tried_on) = (*sample, self.tried_on == Some(index));
        // Their pictures say too little.
        let needs_a_title =
            [MOTION, HELP].contains(&SLOTS[self.slot]) && self.choices.len() <= CHOICE_COLUMNS;
        let button = Element::button(("choice", name), title, area, Action::Choose(index));
        let button = button.with_value(offer.words()).usable(offer != Offer::Taken);
        if needs_a_title && layout.text_zoom > 1.0 {
            return button.with_detail(offer.words());
        }
        button.painted(area, move |canvas, tile| {
            tiles::draw(canvas, tile, &sample, offer, is_tried_on);
            if needs_a_title {
                draw_title_below(canvas, tile);
            }
        })
    }
}

fn describe_stars(stars: u16, area: Rect) -> Element {
    Element::value("stars", tr!("wardrobe-stars"), stars.to_string()).painted(
        area,
        |canvas, total| {
            tiles::draw_stars(canvas, &total.value, total.area.center(), 25.0);
        },
    )
}

fn draw_title_below(canvas: &mut Canvas, Element { label, area, .. }: &Element) {
    let style = TextStyle::new(20.0, palette::FROST).within(area.w);
    let lines = canvas.wrap(label, style).len() as f32;
    canvas.paragraph(label, vec2(area.center().x, area.bottom() + 6.0 + 15.0 * lines), style, 4);
}
