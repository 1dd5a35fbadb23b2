//! The card that opens a round: where it is played and how, whose side one is on, and how to slide.

use giftfall_shared::sim::{Phase, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::avatar::ease_out;
use crate::input::{Action, Device};
use crate::paint::{TextStyle, palette};
use crate::screens::room::picture_card::PictureCard;
use crate::screens::room::sky::is_the_sky;
use crate::screens::room::visit::Visit;
use crate::ui::{Board, Element, TextLook, below, centred, covering_panel, top};
use crate::view::COUNTED_SECONDS;
use crate::view::modes::{self, Side};
use crate::words::{self, tr};

/// It drops in from above, and goes back up, in this time.
const MOVE_TICKS: f32 = 12.0;
const HEADER: f32 = 52.0;
const SIDE_ROW: f32 = 46.0;
const SLIDE_ROW: f32 = 54.0;
const MARGIN: f32 = 12.0;
const BADGE_WIDTH: f32 = 190.0;
/// Any higher, and it would hide the heads of those who stand in the village.
const SIDEWAYS: Vec2 = vec2(750.0, 300.0);
const SIDEWAYS_SIDE_WIDTH: f32 = 300.0;
const UPRIGHT_WIDTH: f32 = 484.0;
const UPRIGHT_TILE: f32 = 140.0;
/// With three pictures and both sides.
const UPRIGHT_HEIGHT: f32 = 650.0;

/// How far down it has come, from 0 to 1. `None` unless it is on show in the predicted world.
fn lowered(visit: &Visit) -> Option<f32> {
    let world = visit.play.prediction.world();
    if world.round.phase != Phase::Countdown || !modes::of(visit.room.rules.mode).has_opening_card()
    {
        return None;
    }
    let ticks_left =
        world.round.ticks_left(world.tick)?.checked_sub(COUNTED_SECONDS * TICKS_PER_SECOND)?;
    let from_an_end = ticks_left.min(world.tick.since(world.round.began));
    Some(if visit.context.settings.reduced_motion {
        1.0
    } else {
        ease_out(from_an_end as f32 / MOVE_TICKS)
    })
}

pub fn describe(visit: &Visit) -> Option<Element> {
    let (lowered, board) = (lowered(visit)?, Board::new(&visit.layout, UPRIGHT_HEIGHT));
    let (pictures, sides) =
        (PictureCard::of_round(&visit.room.rules), modes::own_sides(visit.room));
    let (is_upright, tiles_height) =
        (board.size.x < board.size.y, UPRIGHT_TILE * pictures.len() as f32);
    let rows = tiles_height + SIDE_ROW * sides.len() as f32;
    let size =
        if is_upright { vec2(UPRIGHT_WIDTH, HEADER + rows + SLIDE_ROW + MARGIN) } else { SIDEWAYS };
    let y = 6.0 - (1.0 - lowered) * (size.y + 120.0);
    let card = Rect::new((board.size.x - size.x) / 2.0, y, size.x, size.y);
    let (left, width) = (card.x + MARGIN, card.w - 2.0 * MARGIN);
    let foot = Rect::new(left, card.bottom() - MARGIN - SLIDE_ROW, width, SLIDE_ROW);
    let body = Rect::new(left, y + HEADER, width, foot.y - y - HEADER);

    let frame = [
        Element::decoration("panel", card, covering_panel),
        heading(visit, top(card, HEADER + 6.0)),
    ];
    let opening = Element::group("opening", frame).in_space(board.viewport);
    Some(if is_upright {
        let tiles = pictures.into_iter().enumerate().map(|(index, picture)| {
            picture.describe(
                index,
                top(below(body, UPRIGHT_TILE * index as f32), UPRIGHT_TILE - 14.0),
                true,
            )
        });
        let sides = side_plates(sides, below(body, tiles_height), SIDE_ROW, 6.0);
        opening.with(tiles).with(sides).with(lesson_plate(visit, foot))
    } else {
        let indent = if sides.is_empty() { 0.0 } else { SIDEWAYS_SIDE_WIDTH + 8.0 };
        let pitch = (foot.h + 2.0) / sides.len().max(1) as f32;
        opening
            .with([PictureCard::describe_row(pictures, body)])
            .with(side_plates(sides, Rect { w: SIDEWAYS_SIDE_WIDTH, ..foot }, pitch, 2.0))
            .with(lesson_plate(visit, Rect { x: foot.x + indent, w: foot.w - indent, ..foot }))
    })
}

fn heading(visit: &Visit, area: Rect) -> Element {
    let cup = visit.room.cup();
    let heat = visit.room.party.heat;
    let words = match cup {
        _ if heat.is_final => tr!("opening-final"),
        Some(cup) => tr!("opening-round", round = cup.round, rounds = cup.rounds),
        None => tr!("opening-get-ready"),
    };
    let (heading, look) =
        (Element::heading("heading", words), TextLook::centred(36.0, palette::SNOW));
    let badge = if cup.is_some_and(|cup| cup.counts_double()) && !heat.is_final {
        tr!("opening-counts-double")
    } else if heat.of > 1 {
        tr!("opening-heat", number = heat.number, count = heat.of)
    } else {
        return heading.set_in(area, look);
    };
    heading.with_value(badge).painted(area, move |canvas, heading| {
        let width = canvas.text_width(&heading.label, 36.0);
        look.draw(canvas, &heading.label, area.offset(Vec2::NEG_X * (BADGE_WIDTH / 2.0 + 8.0)));
        let badge = centred(area.center() + Vec2::X * (width / 2.0 + 8.0), BADGE_WIDTH, 36.0);
        canvas.fill_box(badge, 18.0, palette::GOLD);
        TextLook::centred(22.0, palette::INK).draw(canvas, &heading.value, badge);
    })
}

/// One below the other, from the top of `area`.
fn side_plates(
    sides: Vec<(Side, String)>,
    area: Rect,
    pitch: f32,
    gap: f32,
) -> impl Iterator<Item = Element> {
    sides.into_iter().enumerate().map(move |(row, (side, words))| {
        let area = top(below(area, pitch * row as f32), pitch - gap);
        Element::text(("side", side.index), words).painted(area, move |canvas, plate| {
            canvas.fill_box(area, (area.h / 2.0).min(16.0), side.colour.mix(palette::NIGHT, 0.5));
            let words = &canvas.shortened(&plate.label, 20.0, area.w - 72.0);
            let width = canvas.text_width(words, 24.0).min(area.w - 70.0);
            let left = area.center() - Vec2::X * width / 2.0;
            canvas.stamp(side.badge, left - Vec2::X * 4.0, (area.h / 50.0).min(0.7), Rgb::WHITE);
            canvas.text(
                words,
                left + Vec2::X * 20.0,
                TextStyle::left(24.0, Rgb::WHITE).within(width),
            );
        })
    })
}

/// How to slide and what for, or what someone without a seat can do.
fn lesson(visit: &Visit) -> Option<(String, String)> {
    if is_the_sky(visit.room) {
        return Some((tr!("opening-sky"), tr!("opening-sky-use")));
    }
    let (rules, names) = (&visit.room.rules, visit.context.key_names());
    rules.sliding?;
    let players = visit.play.sofa.players();
    let mut keys: Vec<_> =
        players.map(|(_, hands)| names.for_hands(hands, Action::Throw)).collect();
    keys.dedup();
    let how = match visit.device() {
        _ if keys.is_empty() => tr!("opening-slide-watching"),
        Device::Touch => tr!("opening-slide-by-touch"),
        _ => tr!("opening-slide", keys = words::either(&keys)),
    };
    Some((how, modes::of(rules.mode).use_of_a_slide()))
}

fn lesson_plate(visit: &Visit, area: Rect) -> Option<Element> {
    let (how, why) = lesson(visit)?;
    let line = |row: f32| centred(area.center() + Vec2::Y * 12.0 * row, area.w - 24.0, 24.0);
    let parts = [
        Element::decoration("plate", area, |canvas, area| {
            canvas.fill_box(area, 16.0, palette::DUSK.faded(0.5))
        }),
        Element::text("how", how).set_in(line(-1.0), TextLook::centred(21.0, palette::SNOW)),
        Element::text("why", why).set_in(line(1.0), TextLook::centred(19.0, palette::FROST)),
    ];
    Some(Element::group("lesson", parts))
}
