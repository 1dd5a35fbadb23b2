//! The card that opens a round: a skit of its mode, with the goal, the setting, whose side one is on,
//! and what the second button does.

use giftfall_shared::sim::{self, Phase, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::avatar::ease_out;
use crate::input::{Action, Device};
use crate::paint::{TextStyle, palette};
use crate::screens::picture_card::PictureCard;
use crate::screens::room::sky::is_the_sky;
use crate::screens::room::visit::Visit;
use crate::ui::{Board, Element, TextLook, below, centred, covering_panel, split_off, top};
use crate::view::COUNTED_SECONDS;
use crate::view::modes::{self, Lesson, Side};
use crate::words::{self, Caption, tr};

/// It drops in from above, and goes back up, in this time.
const MOVE_TICKS: f32 = 12.0;
const HEADER: f32 = 46.0;
const SIDE_ROW: f32 = 36.0;
const GOAL_ROW: f32 = 86.0;
const SETTING_ROW: f32 = 48.0;
const LESSON_ROW: f32 = 54.0;
const MARGIN: f32 = 12.0;
const BADGE_WIDTH: f32 = 190.0;
/// Any higher, and it would hide the heads of those who stand in the village.
const SIDEWAYS: Vec2 = vec2(750.0, 294.0);
const SIDEWAYS_SKIT: f32 = 300.0;
const UPRIGHT_WIDTH: f32 = 484.0;
const UPRIGHT_SKIT: f32 = 220.0;
/// With a twist and both sides.
const UPRIGHT_HEIGHT: f32 = 600.0;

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
    let (rules, sides) = (&visit.room.rules, modes::own_sides(visit.room));
    let (settings, is_upright) = (PictureCard::of_setting(rules), board.size.x < board.size.y);
    let (sides_height, settings_height) =
        (SIDE_ROW * sides.len() as f32, SETTING_ROW * settings.len() as f32);
    let height =
        HEADER + UPRIGHT_SKIT + sides_height + GOAL_ROW + settings_height + LESSON_ROW + MARGIN;
    let size = if is_upright { vec2(UPRIGHT_WIDTH, height) } else { SIDEWAYS };
    let y = 6.0 - (1.0 - lowered) * (size.y + 120.0);
    let card = Rect::new((board.size.x - size.x) / 2.0, y, size.x, size.y);
    let body =
        Rect::new(card.x + MARGIN, y + HEADER, card.w - 2.0 * MARGIN, card.h - HEADER - MARGIN);
    let [show, words] = match is_upright {
        true => [top(body, UPRIGHT_SKIT + sides_height), below(body, UPRIGHT_SKIT + sides_height)],
        false => split_off(body, body.w - SIDEWAYS_SKIT - MARGIN),
    };
    let (skit, still) = (top(show, show.h - sides_height), visit.play.view.skit());
    let lesson = below(words, words.h - LESSON_ROW);
    let spare = (words.h - LESSON_ROW - settings_height - GOAL_ROW).max(0.0);
    let settings = settings.into_iter().enumerate().map(|(row, setting)| {
        setting.describe_briefly(
            row,
            top(below(words, GOAL_ROW + spare + SETTING_ROW * row as f32), SETTING_ROW - 4.0),
        )
    });
    let parts = [
        Element::decoration("panel", card, covering_panel),
        heading(visit, top(card, HEADER + 6.0)),
        Element::decoration("skit", skit, move |canvas, area| still.draw(canvas, area)),
        goal(words::mode(rules.mode), top(words, GOAL_ROW + spare)),
    ];
    let opening = Element::group("opening", parts)
        .in_space(board.viewport)
        .for_reading(true)
        .in_reading_order(visit.layout.area);
    Some(
        opening
            .with(side_plates(sides, below(show, skit.h)))
            .with(settings)
            .with([lesson_plate(visit, lesson)]),
    )
}

/// The mode's title over its line.
fn goal(Caption { title, line }: Caption, area: Rect) -> Element {
    Element::value("mode", title, line).painted(area, move |canvas, mode| {
        let style = TextStyle::new(20.0, palette::SNOW).within(area.w);
        let half_height = 12.0 * canvas.wrap(&mode.value, style).len().min(2) as f32;
        let title = TextStyle::new(30.0, palette::GOLD).within(area.w);
        canvas.text(&mode.label, area.center() - Vec2::Y * (half_height + 3.0), title);
        canvas.paragraph(&mode.value, area.center() + Vec2::Y * 15.0, style, 2);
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
        (Element::heading("heading", words), TextLook::centred(32.0, palette::SNOW));
    let badge = if cup.is_some_and(|cup| cup.counts_double()) && !heat.is_final {
        tr!("opening-counts-double")
    } else if heat.of > 1 {
        tr!("opening-heat", number = heat.number, count = heat.of)
    } else {
        return heading.set_in(area, look);
    };
    heading.with_value(badge).painted(area, move |canvas, heading| {
        let width = canvas.text_width(&heading.label, 32.0);
        look.draw(canvas, &heading.label, area.offset(Vec2::NEG_X * (BADGE_WIDTH / 2.0 + 8.0)));
        let badge = centred(area.center() + Vec2::X * (width / 2.0 + 8.0), BADGE_WIDTH, 32.0);
        canvas.fill_box(badge, 18.0, palette::GOLD);
        TextLook::centred(22.0, palette::INK).draw(canvas, &heading.value, badge);
    })
}

/// One below the other, from the top of `area`.
fn side_plates(sides: Vec<(Side, String)>, area: Rect) -> impl Iterator<Item = Element> {
    sides.into_iter().enumerate().map(move |(row, (side, words))| {
        let area = top(below(area, SIDE_ROW * row as f32 + 4.0), SIDE_ROW - 4.0);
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

/// What the second button does and what for, or what someone without a seat can do.
fn lesson(visit: &Visit) -> (String, String) {
    if is_the_sky(visit.room) {
        return (tr!("opening-sky"), tr!("opening-sky-use"));
    }
    let (rules, names) = (&visit.room.rules, visit.context.key_names());
    let Lesson { action, why } = modes::of(rules.mode).lesson(rules);
    let action = match action {
        sim::Action::Slide => "slide",
        sim::Action::Throw | sim::Action::Drop => "throw",
        sim::Action::Pass => "pass",
        sim::Action::SetDown => "set-down",
    };
    let players = visit.play.sofa.players();
    let mut keys: Vec<_> =
        players.map(|(_, hands)| names.for_hands(hands, Action::Throw)).collect();
    keys.dedup();
    let how = match visit.device() {
        _ if keys.is_empty() => tr!("lesson-watching", action),
        Device::Touch => tr!("lesson-by-touch", action),
        _ => tr!("lesson-by-key", action, keys = words::either(&keys)),
    };
    (how, why)
}

fn lesson_plate(visit: &Visit, area: Rect) -> Element {
    let (how, why) = lesson(visit);
    let line = |row: f32| centred(area.center() + Vec2::Y * 12.0 * row, area.w - 24.0, 24.0);
    let parts = [
        Element::decoration("plate", area, |canvas, area| {
            canvas.fill_box(area, 16.0, palette::DUSK.faded(0.5))
        }),
        Element::text("how", how).set_in(line(-1.0), TextLook::centred(21.0, palette::SNOW)),
        Element::text("why", why).set_in(line(1.0), TextLook::centred(19.0, palette::FROST)),
    ];
    Element::group("lesson", parts)
}
