//! What someone does who has no seat in a round: they drop gifts, and cheer for a player.
//!
//! A tap or a click wishes for a gift there. With keys or a gamepad, left and right move a marker,
//! down drops and up cheers. The room grants a wish within a few seconds, if the sky has a gift to spare.
//!
//! On a sofa where someone else is playing, those keys may be theirs. There the sky has only its own
//! people's controls: they aim by moving, drop by throwing and cheer by jumping.

use std::time::Duration;

use giftfall_shared::protocol::{ClientMessage, SeatInfo};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{ItemId, ItemKind, Length, Phase, PlayerId};
use glam::{Vec2, vec2};
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::visit::Visit;
use crate::art::picture;
use crate::input::{self, Button, Device, Devices, Nav, PadButton, PointerEvent, Scheme, Sofa};
use crate::paint::{PICTURE, Tint, palette, place};
use crate::screens::Context;
use crate::ui::{Element, Interaction, PITCH, Role, TextLook, centred, cycle};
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
    room.is_waiting() && room.world.round.phase == Phase::Playing
}

/// The people here who have no seat, with their names.
fn unseated(room: &Confirmed) -> impl Iterator<Item = &(PlayerId, String)> {
    room.welcome.people.iter().filter(|(person, _)| !room.welcome.you.contains(person))
}

/// Whose devices work the sky.
enum Worked {
    ByAny,
    ByOnly(Vec<Scheme>),
}

impl Worked {
    fn of(room: &Confirmed, sofa: &Sofa, context: &Context) -> Self {
        if is_the_sky(room) {
            return Self::ByAny;
        }
        let scheme = |&(person, _): &_| sofa.scheme_of(person, &context.settings.keys);
        Self::ByOnly(unseated(room).filter_map(scheme).collect())
    }

    fn has_the_pointer(&self) -> bool {
        match self {
            Self::ByAny => true,
            Self::ByOnly(schemes) => schemes.iter().any(|scheme| scheme.has_mouse),
        }
    }

    /// Whether `button` is the sky's for `action`.
    fn means(&self, button: Button, action: input::Action) -> bool {
        let is = |key, arrow| {
            matches!(button, Button::Pad(_, it) if it == arrow) || button == Button::Key(key)
        };
        match (self, action) {
            (Self::ByOnly(schemes), _) => {
                schemes.iter().any(|scheme| scheme.any(action, |bound| bound == button))
            }
            (_, input::Action::Left) => is(KeyCode::Left, PadButton::Left),
            (_, input::Action::Right) => is(KeyCode::Right, PadButton::Right),
            (_, input::Action::Throw) => is(KeyCode::Down, PadButton::Down),
            (_, input::Action::Jump) => is(KeyCode::Up, PadButton::Up),
            _ => false,
        }
    }
}

impl Sky {
    pub fn has_wished(&self) -> bool {
        self.wished_at.is_some()
    }

    /// A player from the same sofa or else the first, until another is picked.
    fn favourite<'a>(&self, room: &'a Confirmed) -> Option<&'a SeatInfo> {
        let favourite = self.favourite.or(room.welcome.you.first().copied());
        favourite.and_then(|player| room.info.seat(player)).or(room.info.seats.first())
    }

    /// Call it while the arena has the player's input. Returns what there is to send.
    pub fn work(
        &mut self,
        room: &Confirmed,
        sofa: &Sofa,
        interaction: &Interaction,
        context: &Context,
    ) -> Option<ClientMessage> {
        let (devices, now) = (&context.devices, context.now);
        let elapsed = (now - std::mem::replace(&mut self.last_frame, now)).min(REQUEST_INTERVAL);
        if !is_open(room) {
            return None;
        }
        let worked = Worked::of(room, sofa, context);
        let was_pressed = |action| devices.pressed.iter().any(|&it| worked.means(it, action));
        self.steer(&worked, devices, elapsed);
        let tap = tap_on_the_arena(devices).filter(|_| worked.has_the_pointer());
        let camera = Camera::of(&room.rules.arena);
        let [left, right] = camera.walls();
        self.marker_x =
            tap.unwrap_or(self.marker_x).clamp(left + MARKER_MARGIN, right - MARKER_MARGIN);
        let (action, favourite) = (interaction.action(), self.favourite(room)?.player);
        let pad_accepts =
            is_the_sky(room) && devices.in_use == Device::Gamepad && devices.nav(Nav::Accept);
        if matches!(action, Some(Action::NextFavourite)) || pad_accepts {
            let players = Vec::from_iter(room.info.seats.iter().map(|seat| seat.player));
            self.favourite = Some(cycle(&players, &favourite, 1));
        }
        let request = if now < self.quiet_until {
            return None;
        } else if tap.is_some() || was_pressed(input::Action::Throw) {
            self.wished_at = Some(now);
            ClientMessage::Drop(Length::from_units(camera.enlarge(Vec2::X * self.marker_x).x))
        } else if matches!(action, Some(Action::Cheer)) || was_pressed(input::Action::Jump) {
            ClientMessage::Cheer(favourite)
        } else {
            return None;
        };
        self.quiet_until = now + REQUEST_INTERVAL;
        Some(request)
    }

    fn steer(&mut self, worked: &Worked, devices: &Devices, elapsed: Duration) {
        let steering = |&button: &Button| {
            let ways = [(input::Action::Left, -1.0), (input::Action::Right, 1.0)];
            ways.into_iter()
                .find_map(|(action, way)| worked.means(button, action).then_some((button, way)))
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
        Some(
            Element::group(
                "sky",
                [marker, next.with_detail(String::new()).cycling(), cheer.coloured(palette::BERRY)],
            )
            .with(for_the_sofa(visit, button(0.0))),
        )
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

/// Who is the sky and what they press, where the usual hints are a player's. It ends at `corner`.
fn for_the_sofa(visit: &Visit, corner: Rect) -> Option<Element> {
    let (person, name) = unseated(visit.room).next().filter(|_| visit.has_a_seat())?;
    let (_, hands) = visit.play.sofa.players().find(|(player, _)| player == person)?;
    let [aim, drop, cheer] = [input::Action::Left, input::Action::Throw, input::Action::Jump]
        .map(|action| visit.context.key_names().for_hands(hands, action));
    let area = Rect::new(corner.right() - 400.0, corner.y, 400.0, FINGER);
    let area =
        if visit.layout.shape == Shape::Desk { area } else { area.offset(-Vec2::Y * 3.0 * PITCH) };
    let look = TextLook::centred(20.0, palette::SNOW).outlined().wrapped(2);
    Some(Element::status("sofa", tr!("sky-on-a-sofa", name, aim, drop, cheer)).set_in(area, look))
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
