//! How the wardrobe describes itself: a mirror, a row of tabs for the slots, and one slot's choices.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::choices::{Choice, HELP, MOTION, SLOTS};
use super::{Action, MAX_NAME_CHARS, Wardrobe};
use crate::art::{Rgb, picture};
use crate::paint::{Canvas, Layout, TextStyle, Tint, palette, place};
use crate::screens::pages::COMPLAINT;
use crate::ui::{Card, Element, PITCH, Role, TextLook, WELL, below, inset, split_off, top};
use crate::view::{Extras, Figure};
use crate::viewport::{FINGER, Shape};
use crate::words::{self, tr};
use giftfall_shared::protocol::Name;

const TILE_GAP: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 46.0;
const CHOICE_COLUMNS: usize = 4;
const MIRROR: Rgb = Rgb::hex(0x4a52a4);

struct Places {
    card: Card,
    mirror: Rect,
    shuffle: Rect,
    tabs: Rect,
    tab_columns: usize,
    caption: Rect,
    choices: Rect,
}

impl Places {
    fn new(layout: &Layout) -> Self {
        let is_upright = layout.shape == Shape::Upright;
        let card =
            Card::new(layout, if is_upright { vec2(560.0, 880.0) } else { vec2(1180.0, 560.0) });
        let [left, rest] = match is_upright {
            true => {
                [top(card.body, card.body.h * 0.44), below(card.body, card.body.h * 0.44 + 10.0)]
            }
            false => split_off(card.body, card.body.w * 0.7),
        };
        let most_in_a_row = ((rest.w + TILE_GAP) / (FINGER + TILE_GAP)).max(1.0) as usize;
        let tab_rows = SLOTS.len().div_ceil(most_in_a_row);
        let tab_columns = SLOTS.len().div_ceil(tab_rows);
        let tab_height = (rest.w / SLOTS.len() as f32).clamp(FINGER, 84.0) + TILE_GAP;
        let tabs = top(rest, tab_height * tab_rows as f32 - TILE_GAP);
        Self {
            card,
            mirror: top(left, left.h - PITCH),
            shuffle: below(left, left.h - FINGER),
            tabs,
            tab_columns,
            caption: top(below(rest, tabs.h), CAPTION_HEIGHT),
            choices: below(rest, tabs.h + CAPTION_HEIGHT),
        }
    }

    fn tab(&self, index: usize) -> Rect {
        tile(self.tabs, self.tab_columns, SLOTS.len(), index)
    }

    fn choice(&self, index: usize, count: usize) -> Rect {
        let count = count.max(2 * CHOICE_COLUMNS);
        tile(self.choices, count.div_ceil(2), count, index)
    }
}

/// One of `count` that fill `area`, row by row.
fn tile(area: Rect, columns: usize, count: usize, index: usize) -> Rect {
    let pitch = (area.size() + TILE_GAP) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let corner = area.point() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
    Rect::new(corner.x, corner.y, pitch.x - TILE_GAP, pitch.y - TILE_GAP)
}

impl Wardrobe {
    pub fn describe_on(&self, layout: &Layout) -> Element {
        let places = Places::new(layout);
        let Card { header, .. } = places.card;
        // Only a desk has room for a heading beside the name.
        let page = match layout.shape {
            Shape::Desk => places.card.page("wardrobe", tr!("wardrobe-title")),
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
        let tabs = (0..SLOTS.len()).map(|index| self.describe_tab(index, places.tab(index)));
        let choices = self.choices.iter().enumerate().map(|(index, choice)| {
            self.describe_choice(choice, index, places.choice(index, self.choices.len()))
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
            self.describe_mirror(places.mirror, next_player.is_some()),
            name,
            Element::group("slots", tabs),
            self.describe_caption(places.caption),
            Element::group("choices", choices),
            Element::button("shuffle", tr!("wardrobe-shuffle"), places.shuffle, Action::Shuffle),
        ])
        .with(next_player)
        .with([places.card.back_button()])
    }

    fn describe_mirror(&self, mirror: Rect, has_a_button: bool) -> Element {
        let (pose, outfit) = (self.animator.pose(self.metronome.blend()), self.outfit);
        Element::new("mirror", Role::Image, tr!("wardrobe-mirror")).painted(
            mirror,
            move |canvas, _| {
                canvas.fill_box(mirror, 24.0, MIRROR);
                let glass = below(mirror, if has_a_button { FINGER } else { 0.0 });
                let scale = (glass.h / 290.0).min(glass.w / 160.0);
                let feet = vec2(glass.center().x, glass.center().y + 120.0 * scale);
                let light = palette::FROST.glowing(0.42);
                canvas.stamp(
                    picture!("effects/glow"),
                    feet - Vec2::Y * 105.0 * scale,
                    2.4 * scale,
                    light,
                );
                canvas.stamp(picture!("effects/shade"), feet, 1.2 * scale, palette::SNOW);
                let figure = Figure::new(pose, &outfit, Extras::default());
                Figure { frame: place(feet, 0.0, scale), ..figure }.draw(canvas);
            },
        )
    }

    fn describe_tab(&self, index: usize, area: Rect) -> Element {
        let Choice { title, sample, .. } = &self.tabs[index];
        let (sample, fill) = (*sample, if index == self.slot { palette::FROST } else { WELL });
        Element::button(
            ("slot", SLOTS[index]),
            words::slot(SLOTS[index]),
            area,
            Action::Slot(index),
        )
        .with_value(title)
        .painted(area, move |canvas, _| {
            canvas.fill_box(area, 16.0, fill);
            sample.draw(canvas, area, Tint::NONE);
        })
    }

    /// What is worn in the open slot, unless the name needs the line.
    fn describe_caption(&self, area: Rect) -> Element {
        let (caption, colour) = match Name::new(&self.typed_name) {
            Ok(_) => {
                let (slot, choice) = (words::slot(SLOTS[self.slot]), &self.tabs[self.slot].title);
                (tr!("wardrobe-caption", slot, choice), palette::SNOW)
            }
            Err(error) => (words::bad_name(&error), COMPLAINT),
        };
        Element::status("caption", caption).set_in(area, TextLook::left(25.0, colour))
    }

    fn describe_choice(&self, choice: &Choice, index: usize, area: Rect) -> Element {
        let Choice { sample, is_worn, .. } = *choice;
        let is_taken = sample.colour != self.shown.colour
            && self.company.taken_colours.contains(&sample.colour);
        let state = match (is_worn, is_taken) {
            (true, _) => tr!("wardrobe-worn"),
            (_, true) => tr!("wardrobe-taken"),
            _ => String::new(),
        };
        // Their pictures say too little.
        let needs_a_title =
            [MOTION, HELP].contains(&SLOTS[self.slot]) && self.choices.len() <= CHOICE_COLUMNS;
        let button =
            Element::button(("choice", &choice.name), &choice.title, area, Action::Choose(index));
        button.with_value(state).usable(!is_taken).painted(area, move |canvas, tile| {
            canvas.fill_box(area, 20.0, if is_taken { WELL } else { MIRROR });
            sample.draw(
                canvas,
                inset(area, 4.0),
                Tint::NONE.faded(if is_taken { 0.15 } else { 1.0 }),
            );
            if needs_a_title {
                draw_title_below(canvas, tile);
            }
            if is_worn {
                canvas.outline_box(area, 20.0, 4.0, palette::SNOW);
                canvas.stamp(picture!("effects/tick"), area.point() + 20.0, 1.0, Rgb::WHITE);
            } else if is_taken {
                canvas.text(&tile.value, area.center(), TextStyle::new(22.0, palette::SNOW));
            }
        })
    }
}

fn draw_title_below(canvas: &mut Canvas, Element { label, area, .. }: &Element) {
    let style = TextStyle::new(20.0, palette::FROST).within(area.w);
    let lines = canvas.wrap(label, style).len() as f32;
    canvas.paragraph(label, vec2(area.center().x, area.bottom() + 6.0 + 15.0 * lines), style, 4);
}
