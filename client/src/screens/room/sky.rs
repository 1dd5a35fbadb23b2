//! What someone does who has no seat in a round: they drop gifts, and cheer for a player.
//!
//! A tap or a click wishes for a gift there. With keys or a gamepad, left and right move a marker,
//! down drops and up cheers. The room grants a wish within a few seconds, if the sky has a gift to spare.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, SeatInfo};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{ItemId, ItemKind, Length, Phase, PlayerId};
use glam::{Vec2, vec2};
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::visit::Visit;
use crate::art::picture;
use crate::input::{Button, Device, Devices, Nav, PadButton, PointerEvent};
use crate::paint::{PICTURE, Tint, palette, place};
use crate::screens::Context;
use crate::ui::{Element, Interaction, PITCH, Role, centred};
use crate::view::Wrapping;
use crate::viewport::{Camera, FINGER, Shape};
use crate::words::tr;

/// In the picture's units a second.
const MARKER_SPEED: f32 = 700.0;
/// In the picture, below the scores and the hint.
const MARKER_Y: f32 = 290.0;
const MARKER_MARGIN: f32 = 40.0;
/// A flurry of taps is sent no faster than this.
const REQUEST_INTERVAL: Duration = Duration::from_millis(200);
/// For how long the marker shows that a wish has been made.
const WISH_SHOWN: Duration = Duration::from_millis(700);
const BUTTON_WIDTH: f32 = 230.0;

#[derive(Clone, Copy, Debug)]
enum Action {
    Cheer,
    NextFavourite,
}

pub struct Sky {
    /// In the picture.
    marker_x: f32,
    /// The button that is moving the marker, and which way.
    steering: Option<(Button, f32)>,
    wished_at: Option<Duration>,
    favourite: Option<PlayerId>,
    quiet_until: Duration,
    last_frame: Duration,
}

impl Default for Sky {
    fn default() -> Self {
        let (steering, wished_at, favourite, quiet_until, last_frame) = Default::default();
        Self { marker_x: PICTURE.x / 2.0, steering, wished_at, favourite, quiet_until, last_frame }
    }
}

/// Whether this machine has people, and none of them is in the round.
pub fn is_the_sky(room: &Confirmed) -> bool {
    room.is_waiting() && room.welcome.you.is_empty()
}

fn is_open(room: &Confirmed) -> bool {
    is_the_sky(room) && room.world.round.phase == Phase::Playing
}

impl Sky {
    pub fn has_wished(&self) -> bool {
        self.wished_at.is_some()
    }

    /// The first player, until another is picked.
    fn favourite<'a>(&self, room: &'a Confirmed) -> Option<&'a SeatInfo> {
        self.favourite.and_then(|player| room.info.seat(player)).or(room.info.seats.first())
    }

    /// Call it while the arena has the player's input. Returns what there is to send.
    pub fn work(
        &mut self,
        room: &Confirmed,
        interaction: &Interaction,
        context: &Context,
    ) -> Option<ClientMessage> {
        let (devices, now) = (&context.devices, context.now);
        let elapsed = (now - std::mem::replace(&mut self.last_frame, now)).min(REQUEST_INTERVAL);
        if !is_open(room) {
            return None;
        }
        self.steer(devices, elapsed);
        let tap = tap_on_the_arena(devices);
        self.marker_x =
            tap.unwrap_or(self.marker_x).clamp(MARKER_MARGIN, PICTURE.x - MARKER_MARGIN);
        let (action, favourite) = (interaction.action(), self.favourite(room)?.player);
        let pad_accepts = devices.in_use == Device::Gamepad && devices.nav(Nav::Accept);
        if matches!(action, Some(Action::NextFavourite)) || pad_accepts {
            let mut players = room.info.seats.iter().map(|seat| seat.player);
            self.favourite =
                players.find(|&player| player == favourite).and_then(|_| players.next());
        }
        let request = if now < self.quiet_until {
            return None;
        } else if tap.is_some() || devices.nav(Nav::Down) {
            self.wished_at = Some(now);
            ClientMessage::Drop(Length::from_units(
                self.marker_x / Camera::of(&room.rules.arena).zoom,
            ))
        } else if matches!(action, Some(Action::Cheer)) || devices.nav(Nav::Up) {
            ClientMessage::Cheer(favourite)
        } else {
            return None;
        };
        self.quiet_until = now + REQUEST_INTERVAL;
        Some(request)
    }

    fn steer(&mut self, devices: &Devices, elapsed: Duration) {
        let steering = |&button: &Button| match button {
            Button::Key(KeyCode::Left) | Button::Pad(_, PadButton::Left) => Some((button, -1.0)),
            Button::Key(KeyCode::Right) | Button::Pad(_, PadButton::Right) => Some((button, 1.0)),
            _ => None,
        };
        let held = self.steering.filter(|&(button, _)| devices.is_held(button));
        self.steering = devices.pressed.iter().find_map(steering).or(held);
        if let Some((_, way)) = self.steering {
            self.marker_x += way * MARKER_SPEED * elapsed.as_secs_f32();
        }
    }

    /// Its first button is what Enter presses.
    pub fn describe(&self, visit: &Visit) -> Option<Element> {
        let favourite = self.favourite(visit.room).filter(|_| is_open(visit.room))?;
        let sheet = visit.layout.area;
        // They are under a thumb. A desk has its hints there, and so has them below the scores.
        let foot = if visit.layout.shape == Shape::Desk { 250.0 } else { sheet.bottom() };
        let button = |row: f32| {
            Rect::new(sheet.right() - BUTTON_WIDTH - 8.0, foot - PITCH * row, BUTTON_WIDTH, FINGER)
        };
        let next = Element::button(
            "favourite",
            tr!("sky-favourite", name = &favourite.name),
            button(2.0),
            Action::NextFavourite,
        );
        let cheer = Element::button("cheer", tr!("sky-cheer"), button(1.0), Action::Cheer);
        let marker = Element::group("marker", [self.marker(visit)]).in_space(visit.layout.picture);
        Some(Element::group(
            "sky",
            [marker, next.with_detail(String::new()), cheer.coloured(palette::BERRY)],
        ))
    }

    /// A pale gift over an arrow. It lights up for a wish.
    fn marker(&self, visit: &Visit) -> Element {
        let is_lit = self.wished_at.is_some_and(|then| visit.context.now < then + WISH_SHOWN);
        let (at, opacity) = (vec2(self.marker_x, MARKER_Y), if is_lit { 1.0 } else { 0.55 });
        Element::new("gift", Role::Image, tr!("sky-marker")).painted(
            centred(at, 80.0, 120.0),
            move |canvas, _| {
                let gift = Wrapping::of(ItemId::of_drop(4), ItemKind::Gift);
                gift.draw(canvas, place(at, 0.0, 0.9), Tint::NONE.faded(opacity));
                let colour = if is_lit { palette::GOLD } else { palette::SNOW };
                canvas.draw(
                    picture!("effects/arrow"),
                    place(at + Vec2::Y * 56.0, 90.0, 1.6),
                    colour,
                );
            },
        )
    }
}

/// Its x in the picture. One on a control is the control's.
fn tap_on_the_arena(devices: &Devices) -> Option<f32> {
    devices.pointer_events.iter().find_map(|event| match *event {
        PointerEvent::Down(at) => {
            let is_on = |control: &Rect| control.contains(devices.layout.to_sheet(at));
            (!devices.fingers.reserved.iter().any(is_on)).then_some(at.x)
        }
        _ => None,
    })
}
