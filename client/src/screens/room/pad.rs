//! The phone as a pad: while a big screen shows its player's heat, it can be only the controls.
//!
//! It is the same client, which predicts and sends as ever. It just draws no arena, and has larger
//! controls. The room is told, so that the big screen stays with this heat.

use giftfall_shared::protocol::ClientMessage;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::Phase;
use glam::{Vec2, vec2};

use super::visit::Visit;
use crate::art::{Rgb, library, picture};
use crate::paint::{TextStyle, palette};
use crate::ui::{Element, TextLook, centred};
use crate::view::{Moment, draw_emblem, modes};
use crate::viewport::Shape;
use crate::words::tr;

#[derive(Default)]
pub struct Pad {
    pub is_wanted: bool,
    /// What the room was last told. It remembers that over a reload, and so must hear of `false` too.
    told: Option<bool>,
}

/// A phone has one pair of thumbs, so a sofa cannot use it.
pub fn is_on_offer(room: &Confirmed) -> bool {
    let is_in_a_round = matches!(room.world.round.phase, Phase::Countdown | Phase::Playing);
    is_in_a_round && room.party.heat.is_on_screen && room.welcome.you.len() == 1
}

impl Pad {
    /// The arena comes back by itself whenever no big screen shows it, and for the results.
    pub fn is_in_use(&self, room: &Confirmed) -> bool {
        self.is_wanted && is_on_offer(room)
    }

    /// Returns what there is to send.
    pub fn follow(&mut self, room: &Confirmed) -> Option<ClientMessage> {
        let is_news =
            is_on_offer(room) && self.told.replace(self.is_wanted) != Some(self.is_wanted);
        is_news.then_some(ClientMessage::SetPad(self.is_wanted))
    }
}

/// In place of the view: the player's colour, their emblem and name, their score or their lives,
/// what they carry, and the clock.
pub fn describe(visit: &Visit) -> Option<Element> {
    let (room, sheet) = (visit.room, visit.layout.area);
    let seat = room.info.seat(*room.welcome.you.first()?)?;
    let (player, mode) = (room.world.player(seat.player)?, modes::of(room.rules.mode));
    let (colour, score) = (seat.colour, player.status.score);
    let lives = mode.lives(&Moment::of(room), seat.player).filter(|&lives| lives > 0);
    let load = mode.load(player, &room.world).filter(|load| load.gifts > 0);
    let is_upright = visit.layout.shape == Shape::Upright;
    let line = |y: f32| {
        centred(vec2(sheet.center().x, y + if is_upright { 190.0 } else { 0.0 }), 440.0, 50.0)
    };
    let look = |size| TextLook::centred(size, Rgb::WHITE).outlined();
    let ground = Element::decoration("ground", sheet, move |canvas, _| {
        canvas.fill_pixels(
            Vec2::ZERO,
            canvas.viewport.pixels,
            library().wardrobe.seat(colour).main.mix(palette::NIGHT, 0.35),
        );
    });
    let figure = match lives {
        Some(lives) => Element::value("lives", tr!("pad-lives"), lives.to_string()),
        None => Element::value("score", tr!("pad-score"), score.to_string()),
    };
    let figure = figure.painted(line(150.0), move |canvas, figure| {
        let middle = figure.area.center();
        let Some(lives) = lives else {
            draw_emblem(canvas, colour, middle - Vec2::X * 62.0, 96.0, Rgb::WHITE);
            let style = TextStyle::left(110.0, Rgb::WHITE).outlined();
            return canvas.text(&figure.value, middle + Vec2::X * 6.0, style);
        };
        for heart in 0..lives {
            let across = (f32::from(heart) - f32::from(lives - 1) / 2.0) * 88.0;
            canvas.stamp(picture!("effects/heart"), middle + Vec2::X * across, 2.5, Rgb::WHITE);
        }
    });
    let load = load.map(|load| {
        let look = TextLook::centred(30.0, palette::GOLD).outlined();
        Element::text("load", tr!("pad-load", worth = load.worth)).set_in(line(284.0), look)
    });
    let clock = visit.seconds_left().map(|seconds| {
        let words = match visit.phase() {
            Phase::Playing => tr!("pad-seconds-left", seconds),
            _ => tr!("pad-starts-in", seconds),
        };
        Element::text("clock", words).set_in(line(240.0), look(26.0))
    });
    let name =
        Element::heading("name", &seat.name).set_in(line(56.0), look(40.0).shortened_below(26.0));
    Some(
        Element::group("pad", [ground, name, figure])
            .with(clock)
            .with(load)
            .with(visit.play.view.announcements()),
    )
}
