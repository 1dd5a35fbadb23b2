//! What each player at this machine presses: a row for each thing to do, and a column for each player.

use glam::vec2;
use macroquad::math::Rect;

use crate::art::Rgb;
use crate::input::{Action, Device, Hand};
use crate::paint::palette;
use crate::screens::Context;
use crate::screens::pages::{WORDS_PITCH, paragraph};
use crate::ui::{Card, Element, Grid, Role, TextLook, below, split_off, top};
use crate::view::draw_emblem;
use crate::words::tr;

const ROW_PITCH: f32 = 46.0;
const TABLE_HEIGHT: f32 = 6.0 * ROW_PITCH;

/// What someone has who is alone at the keyboard.
pub const BOTH_HANDS: &[Hand] = &[Hand::Right, Hand::Left];

pub struct PlayerColumn<'a> {
    pub name: &'a str,
    pub colour: u8,
    /// None for a gamepad.
    pub hands: &'a [Hand],
}

pub fn describe(players: &[PlayerColumn], can_slide: bool, context: &Context) -> Element {
    let size = vec2(420.0 + 200.0 * players.len() as f32, TABLE_HEIGHT + 3.0 * WORDS_PITCH);
    let card = Card::new(&context.layout(), size);
    let foot = below(card.body, TABLE_HEIGHT);
    let advice =
        if can_slide { tr!("controls-advice-with-slides") } else { tr!("controls-advice") };
    card.page("controls", tr!("controls-title")).with([
        table(players, can_slide, card.body, context),
        paragraph(
            Element::text("stamina", tr!("controls-stamina")),
            top(foot, WORDS_PITCH),
            palette::FROST,
        ),
        paragraph(Element::text("advice", advice), below(foot, WORDS_PITCH), palette::GOLD),
        card.back_button(),
    ])
}

fn table(players: &[PlayerColumn], can_slide: bool, area: Rect, context: &Context) -> Element {
    let is_touched = context.devices.in_use == Device::Touch && players.len() == 1;
    let throw = if can_slide { tr!("controls-throw-or-slide") } else { tr!("verb-throw") };
    let by_button = |how| if context.settings.one_thumb { tr!("controls-automatic") } else { how };
    // Each with how a finger does it.
    let verbs = [
        (Action::Left, tr!("controls-move"), tr!("controls-move-by-touch")),
        (Action::Run, tr!("controls-run"), tr!("controls-run-by-touch")),
        (Action::Jump, tr!("verb-jump"), by_button(tr!("controls-jump-by-touch"))),
        (Action::Throw, throw, by_button(tr!("controls-throw-by-touch"))),
        (Action::Wave, tr!("controls-wave"), tr!("controls-wave-by-touch")),
    ];

    let [labels, keys] = split_off(area, area.w - 160.0);
    let columns = Grid { area: keys, columns: players.len() };
    let line = |column: Rect, row: usize| top(below(column, ROW_PITCH * row as f32), ROW_PITCH);
    let heading = |(column, &PlayerColumn { name, colour, .. }): (usize, &PlayerColumn)| {
        let area = line(columns.cell(column), 0);
        Element::new(("player", column), Role::ColumnHeading, name).painted(
            area,
            move |canvas, _| {
                draw_emblem(canvas, colour, vec2(area.x + 18.0, area.center().y), 34.0, Rgb::WHITE);
            },
        )
    };
    let headings =
        Element::row("headings", [String::new()]).with(players.iter().enumerate().map(heading));
    let rows = verbs.into_iter().zip(1..).map(|((action, verb, by_touch), row)| {
        let verb = Element::new("verb", Role::Cell, verb)
            .set_in(line(labels, row), TextLook::left(24.0, palette::FROST));
        let cells = players.iter().enumerate().map(|(column, player)| {
            let by_key = || context.key_names().for_hands(player.hands, action);
            Element::new(
                ("player", column),
                Role::Cell,
                if is_touched { by_touch.clone() } else { by_key() },
            )
            .set_in(line(columns.cell(column), row), TextLook::left(24.0, palette::SNOW))
        });
        Element::row(("row", action), []).with([verb]).with(cells)
    });
    Element::new("keys", Role::Table, tr!("controls-title")).with([headings]).with(rows)
}
