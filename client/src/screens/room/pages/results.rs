//! The last round's figures, for as long as the player likes.

use giftfall_shared::sim::Phase;
use glam::vec2;
use macroquad::math::Rect;

use crate::paint::palette;
use crate::screens::pages::{WORDS_PITCH, paragraph};
use crate::screens::room::command::Command;
use crate::screens::room::visit::Visit;
use crate::ui::{Card, Element, below, split_off};
use crate::view::Columns;
use crate::viewport::Shape;
use crate::words::tr;

pub fn describe(visit: &Visit) -> Element {
    // Upright, the columns are shared between two tables.
    let (text_size, tables): (_, &[_]) = match visit.layout.shape {
        Shape::Desk => (30.0, &[Columns::All]),
        Shape::Wide => (23.0, &[Columns::All]),
        Shape::Upright => (22.0, &[Columns::OfTheScore, Columns::Others]),
    };
    let pitch = visit.recap.map_or(0.0, |recap| recap.height(text_size)) + 8.0;
    let height = pitch * tables.len() as f32;
    let mut card = Card::new(&visit.layout, vec2(1180.0, height + 2.0 * WORDS_PITCH));
    let button;
    [card.header, button] = split_off(card.header, 200.0);
    let is_between_rounds = matches!(visit.phase(), Phase::Lobby | Phase::Results);
    let best_moment = (is_between_rounds && visit.play.best_moment.is_there()).then(|| {
        Element::button("best-moment", tr!("details-best-moment"), button, Command::ShowBestMoment)
            .coloured(palette::PINE)
    });
    let page =
        card.page("results", tr!("details-title")).with([card.back_button()]).with(best_moment);
    let Some(recap) = visit.recap.cloned() else { return page };
    let legend = Element::text("legend", recap.legend());
    let area = Rect { x: card.body.x + 8.0, w: card.body.w - 16.0, ..card.body };
    page.with([
        recap.describe().painted(area, move |canvas, _| {
            for (index, &columns) in tables.iter().enumerate() {
                recap.draw_table(canvas, below(area, pitch * index as f32), text_size, columns);
            }
        }),
        paragraph(legend, below(card.body, height), palette::FROST),
    ])
}
