//! What a run's stars have just unlocked: things to wear and doors, each as a button.

use giftfall_shared::alone::Door;
use macroquad::math::Rect;

use super::ResultPage;
use crate::art::door_picture;
use crate::paint::palette;
use crate::screens::pages::Reward;
use crate::screens::run::Command;
use crate::screens::run::outing::Outing;
use crate::ui::{Element, TextLook, WELL, inset};
use crate::viewport::Shape;
use crate::words::tr;

const HEIGHT: f32 = 84.0;
const GAP: f32 = 10.0;

enum Tile {
    /// With its index among the outcome's.
    Wear(usize, Box<Reward>),
    Door(Door),
}

/// In rows. What does not fit is left for the calendar to show.
pub struct News(Vec<Vec<Tile>>);

fn width_of(row: &[Tile]) -> f32 {
    row.iter().map(|tile| tile.width() + GAP).sum::<f32>() - GAP
}

pub fn of(page: &ResultPage, width: f32) -> News {
    let Some(sequel) = page.ending.outcome.door() else { return News(Vec::new()) };
    let to_wear =
        sequel.rewards.iter().enumerate().map(|(index, &it)| Tile::Wear(index, it.into()));
    let mut rows: Vec<Vec<Tile>> = Vec::new();
    for tile in to_wear.chain(sequel.opened.iter().copied().map(Tile::Door)) {
        match rows.last_mut().filter(|row| width_of(row) + GAP + tile.width() <= width) {
            Some(row) => row.push(tile),
            None => rows.push(vec![tile]),
        }
    }
    rows.truncate(if page.context.layout().shape == Shape::Upright { 3 } else { 1 });
    News(rows)
}

impl News {
    pub fn height(&self) -> f32 {
        self.0.len() as f32 * (HEIGHT + GAP)
    }

    /// From the top of `area`. It comes once the stars have landed.
    pub fn describe(&self, page: &ResultPage, area: Rect) -> Option<Element> {
        let mut tiles = Vec::new();
        for (index, row) in self.0.iter().enumerate() {
            let (mut x, y) =
                (area.center().x - width_of(row) / 2.0, area.y + index as f32 * (HEIGHT + GAP));
            for tile in row {
                tiles.push(tile.describe(page, Rect::new(x, y, tile.width(), HEIGHT)));
                x += tile.width() + GAP;
            }
        }
        let is_due = page.ending.ticks_since_landing(page.ending.outcome.earned) >= 0.0;
        (is_due && page.ending.is_awake).then(|| Element::group("news", tiles))
    }
}

impl Tile {
    fn width(&self) -> f32 {
        match self {
            Self::Wear(..) => 232.0,
            Self::Door(_) => 92.0,
        }
    }

    fn describe(&self, page: &ResultPage, area: Rect) -> Element {
        match *self {
            Self::Wear(index, ref reward) => {
                let (reward, label) = (**reward, tr!("run-put-on", thing = reward.title()));
                let button = Element::button(("wear", index), label, area, Command::PutOn(index));
                button.as_a_tile(reward.is_worn(page.context), move |canvas, tile| {
                    canvas.outline_box(area, 20.0, 3.0, palette::GOLD);
                    reward.draw(canvas, inset(Rect { w: HEIGHT, ..area }, 4.0));
                    let words = Rect { x: area.x + HEIGHT, w: area.w - HEIGHT - 26.0, ..area };
                    TextLook::left(19.0, palette::SNOW).wrapped(3).draw(canvas, &tile.label, words);
                })
            }
            Self::Door(door) => {
                let (label, go) = (tr!("run-door", door = door.number), Outing::Door(door));
                Element::button(("door", door.number), label, area, Command::GoTo(go))
                    .with_picture(door_picture(door.name), WELL)
                    .with_value(tr!("run-door-opened"))
            }
        }
    }
}
