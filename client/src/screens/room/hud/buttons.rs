//! The buttons over a round and its results.

use giftfall_shared::protocol::ClientMessage;
use glam::vec2;
use macroquad::math::Rect;

use crate::art::picture;
use crate::input::Device;
use crate::paint::{Layout, PICTURE, palette};
use crate::screens::in_play::menu;
use crate::screens::room::command::Command;
use crate::screens::room::pad;
use crate::screens::room::pages::RoomPage;
use crate::screens::room::sky::is_the_sky;
use crate::screens::room::visit::{Visit, is_a_party};
use crate::ui::{Back, Element, PITCH, PLAIN, TextLook, centred, inset};
use crate::view::Act;
use crate::viewport::{FINGER, Shape};
use crate::words::tr;

/// In the picture.
const BELOW_THE_SCORES: f32 = 92.0;
const PAD_BUTTON_WIDTH: f32 = 96.0;

/// Where the results' main button goes, and the one for their details.
fn places(layout: &Layout) -> [Rect; 2] {
    let sheet = layout.area;
    match layout.shape {
        Shape::Desk => [
            centred(vec2(PICTURE.x / 2.0, 868.0), 420.0, 56.0),
            Rect::new(398.0, 840.0, 180.0, 56.0),
        ],
        // At the foot they would cover the winners' names.
        Shape::Wide => [
            Rect::new(6.0, 2.0, 210.0, FINGER),
            Rect::new(sheet.w - FINGER - 144.0, 2.0, 132.0, FINGER),
        ],
        Shape::Upright => [
            centred(vec2(sheet.center().x, sheet.h - 90.0), 400.0, FINGER),
            Rect::new(10.0, 10.0, 150.0, FINGER),
        ],
    }
}

/// The first is what Enter or Start presses.
pub fn describe(visit: &Visit) -> Element {
    let layout = &visit.layout;
    let is_a_trial = visit.solo.is_some_and(|solo| solo.is_a_trial);
    if !visit.play.is_at_podium() {
        let is_touched = visit.device() == Device::Touch;
        let has_a_free_corner = visit.is_a_pad || visit.play.view.has_a_phones_scores(layout);
        if is_a_trial {
            return Element::group("buttons", [edit_sign(layout, has_a_free_corner)]);
        }
        let menu = is_touched.then(|| menu_sign(layout, has_a_free_corner));
        let pad = menu
            .as_ref()
            .filter(|_| pad::is_on_offer(visit.room))
            .map(|menu| pad_button(visit, menu.area));
        return Element::group("buttons", visit.sky.describe(visit)).with(menu).with(pad);
    }
    let [main, details] = places(layout);
    let beside = Rect { x: main.right() + 12.0, ..details };
    let menu = match layout.shape {
        Shape::Desk if is_a_trial => edit_button(beside),
        Shape::Desk => RoomPage::Menu.button(tr!("menu-title"), beside),
        _ if is_a_trial => edit_sign(layout, true),
        _ => menu_sign(layout, true),
    };
    let is_past_the_round = Act::of(visit.play.prediction.world(), visit.room.cup()) != Act::Round;
    let details = match is_past_the_round && is_a_party(visit.room) {
        true => RoomPage::Table(None).button(tr!("podium-table"), details),
        false => RoomPage::Results.button(tr!("podium-details"), details),
    };
    Element::group("buttons", visit.has_a_seat().then(|| ready_button(visit, main)))
        .with(is_the_sky(visit.room).then(|| wait(visit, main)))
        .with([details, menu])
}

/// Someone with no seat has nothing to be ready for, and is told what comes next instead.
fn wait(visit: &Visit, area: Rect) -> Element {
    let seconds = visit.seconds_left().unwrap_or(0);
    let words = match visit.room.cup().filter(|cup| !cup.is_over) {
        Some(cup) if cup.round + 1 == cup.rounds && is_a_party(visit.room) => {
            tr!("podium-wait-for-the-last", seconds)
        }
        Some(_) => tr!("podium-wait-for-a-round", seconds),
        None => tr!("podium-wait-for-the-lobby", seconds),
    };
    Element::text("wait", words)
        .painted(area, |canvas, wait| {
            canvas.fill_box(wait.area, 18.0, palette::NIGHT);
            TextLook::centred(19.0, palette::SNOW).wrapped(2).draw(
                canvas,
                &wait.label,
                inset(wait.area, 8.0),
            );
        })
        .reserving(|canvas, wait| canvas.reserve(wait.area))
}

/// Below the menu's sign or, upright, beside it.
fn pad_button(visit: &Visit, menu: Rect) -> Element {
    let shift =
        if visit.layout.shape == Shape::Upright { vec2(-PITCH, 0.0) } else { vec2(0.0, PITCH) };
    let area =
        Rect { x: menu.right() - PAD_BUTTON_WIDTH, w: PAD_BUTTON_WIDTH, ..menu }.offset(shift);
    let label = if visit.is_a_pad { tr!("pad-stop") } else { tr!("pad-start") };
    Element::button("pad", label, area, Command::UseAsAPad(!visit.is_a_pad))
}

fn ready_button(visit: &Visit, area: Rect) -> Element {
    let (room, device) = (visit.room, visit.device_name());
    let toggle = Command::SendAndPlay(ClientMessage::Ready(!room.is_ready()));
    let button = |label| Element::button("ready", label, area, toggle);
    if room.is_ready() {
        button(tr!("podium-ready", seconds = visit.seconds_left().unwrap_or(0)))
    } else if room.cup().is_some_and(|cup| !cup.is_over) {
        button(tr!("podium-next-round", device)).coloured(palette::PINE)
    } else {
        button(tr!("podium-play-again", device)).coloured(palette::PINE)
    }
}

/// The top right one. It keeps clear of the scores.
fn corner(layout: &Layout, has_a_free_corner: bool) -> Rect {
    let y = match layout.shape {
        Shape::Upright => 10.0,
        _ if has_a_free_corner => 2.0,
        _ => layout.to_sheet(vec2(0.0, BELOW_THE_SCORES)).y,
    };
    Rect::new(layout.area.w - FINGER - 6.0, y, FINGER, FINGER)
}

fn menu_sign(layout: &Layout, has_a_free_corner: bool) -> Element {
    menu::sign(corner(layout, has_a_free_corner), Command::Open(RoomPage::Menu))
}

/// Leads from a trial back to the editor.
fn edit_button(area: Rect) -> Element {
    Element::button("edit", tr!("trial-edit"), area, Command::Leave)
}

fn edit_sign(layout: &Layout, has_a_free_corner: bool) -> Element {
    edit_button(corner(layout, has_a_free_corner)).with_picture(picture!("editor/pencil"), PLAIN)
}

pub fn out_of_the_best_moment(layout: &Layout) -> Element {
    let [main, _] = places(layout);
    Element::button("back", tr!("button-back"), main, Back).way_back()
}
