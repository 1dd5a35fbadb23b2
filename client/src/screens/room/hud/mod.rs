//! All that lies over the arena, from the back to the front: the small print, the touch controls, the
//! round's opening card, the buttons or a page, and news of the connection.

mod buttons;
mod footer;
mod hints;
mod link_sign;
mod net_stats;
mod opening;
mod thumbs;

use std::time::Duration;

use giftfall_shared::session::Status;
use giftfall_shared::sim::{Phase, TICKS_PER_SECOND};
use glam::vec2;
use hints::Hint;
use macroquad::input::KeyCode;
use net_stats::NetStats;

use super::joining::TROUBLE_DEPTH;
use super::overlay::Overlay;
use super::play::Play;
use super::visit::Visit;
use super::{Heard, big_screen, lobby};
use crate::paint::{PICTURE, palette};
use crate::screens::Context;
use crate::screens::context::floating_status;
use crate::ui::{Element, TextLook, centred};
use crate::view::Act;
use crate::viewport::Shape;
use crate::words::tr;

/// With no frame for this long, the player is told that the trouble is the connection.
const STALL_TICKS: u32 = TICKS_PER_SECOND * 7 / 10;
/// For how long a watcher is told that they have been given a seat. It outlasts a round's card.
const SEAT_NEWS: Duration = Duration::from_secs(7);

#[derive(Default)]
pub struct Hud {
    /// When this machine last had no seat.
    watched_at: Option<Duration>,
    net_stats: Option<NetStats>,
}

impl Hud {
    pub(super) fn follow(&mut self, heard: &Heard, play: &Play, context: &Context) {
        if heard.room.welcome.you.is_empty() {
            self.watched_at = Some(context.now);
        }
        if context.devices.was_pressed(KeyCode::F3) {
            self.net_stats = self.net_stats.is_none().then(NetStats::default);
        }
        if let Some(stats) = &mut self.net_stats {
            stats.update(heard.link, play.prediction.stats(), context);
        }
    }

    pub fn describe(&self, visit: &Visit, overlay: &Overlay) -> Element {
        if visit.play.best_moment.is_called_back() {
            return Element::group("hud", [buttons::out_of_the_best_moment(&visit.layout)]);
        }
        let page = overlay.describe(visit);
        let opening = page.is_none().then(|| opening::describe(visit)).flatten();
        let is_clear = page.is_none() && opening.is_none();
        let needs_width = is_clear
            && visit.phase() != Phase::Lobby
            && !visit.play.is_at_podium()
            && !visit.is_a_pad;
        let show = big_screen::describe(visit);
        let footer = show.is_none().then(|| footer::describe(visit, self.hints(visit, overlay)));
        let controls = page.or(show).unwrap_or_else(|| match visit.phase() {
            Phase::Lobby => lobby::describe(visit),
            _ => buttons::describe(visit),
        });
        let in_the_picture = Element::group("picture", verdict(visit)).with(pause_countdown(visit));
        Element::group("hud", [in_the_picture.in_space(visit.layout.picture)])
            .with(footer)
            .with(
                (visit.link.is_poor && visit.is_in_a_round() && is_clear)
                    .then(|| link_sign::describe(&visit.layout)),
            )
            .with(thumbs::describe(visit))
            .with(opening)
            .with(
                (needs_width && visit.layout.shape == Shape::Upright)
                    .then(|| request_for_width(visit)),
            )
            .with([controls])
            .with(
                trouble(visit)
                    .map(|words| floating_status("trouble", words, TROUBLE_DEPTH, &visit.layout)),
            )
            .with(idle_warning(visit))
            .with(self.net_stats.as_ref().map(|stats| stats.describe(visit)))
    }

    fn hints(&self, visit: &Visit, overlay: &Overlay) -> Vec<Hint> {
        let has_just_watched = !visit.is_a_pad
            && self.watched_at.is_some_and(|then| visit.context.now < then + SEAT_NEWS);
        if visit.phase() == Phase::Results {
            Vec::new()
        } else if overlay.has_lent_the_keys() {
            Hint::plain(tr!("hint-buttons"))
        } else if has_just_watched && visit.has_a_seat() {
            Hint::plain(tr!("hint-seated"))
        } else {
            hints::of_the_controls(visit)
        }
    }
}

/// How a solo round compares with the player's best, beside its podium.
fn verdict(visit: &Visit) -> Option<Element> {
    let Visit { room, play, .. } = visit;
    let is_due = !play.best_moment.is_on_show()
        && Act::of(play.prediction.world(), room.cup()) == Act::Round;
    let words = Element::status("verdict", visit.solo?.verdict.as_ref().filter(|_| is_due)?);
    let look = |size| TextLook::centred(size, palette::SNOW).outlined();
    Some(match visit.layout.shape {
        Shape::Upright => {
            words.set_in(centred(vec2(PICTURE.x / 2.0, 120.0), PICTURE.x, 64.0), look(64.0))
        }
        _ => words.set_in(centred(vec2(890.0, 160.0), 360.0, 80.0), look(30.0).wrapped(2)),
    })
}

/// Until a round goes on that has moved to another server.
fn pause_seconds(visit: &Visit) -> Option<u32> {
    let ticks = u32::from(visit.room.pause_ticks);
    let is_paused =
        ticks > 0 && *visit.status == Status::Connected && visit.phase() == Phase::Playing;
    is_paused.then(|| ticks.div_ceil(TICKS_PER_SECOND))
}

fn pause_countdown(visit: &Visit) -> Option<Element> {
    let area = centred(vec2(PICTURE.x / 2.0, 330.0), PICTURE.x, 190.0);
    let count = Element::text("pause", pause_seconds(visit)?.to_string());
    Some(count.set_in(area, TextLook::centred(190.0, palette::SNOW).outlined()))
}

fn trouble(visit: &Visit) -> Option<String> {
    let Visit { room, play, .. } = visit;
    if *visit.status == Status::Reconnecting {
        Some(tr!("trouble-reconnecting"))
    } else if pause_seconds(visit).is_some() {
        Some(tr!("trouble-moved"))
    } else if play.prediction.world().tick.since(room.world.tick) > STALL_TICKS {
        Some(tr!("trouble-stalled"))
    } else {
        play.sofa.is_missing_a_pad(&visit.context.devices).then(|| tr!("trouble-gamepad"))
    }
}

/// For a host whom everyone is waiting for. It is at the foot, and shows over any page.
fn idle_warning(Visit { room, layout, .. }: &Visit) -> Option<Element> {
    let passes_at = room.party.host.as_ref()?.passes_at.filter(|_| room.is_host())?;
    let seconds = passes_at.since(room.world.tick).div_ceil(TICKS_PER_SECOND);
    Some(floating_status("idle", tr!("news-idle-host", seconds), 0.9, layout))
}

/// Upright, the arena is too small to play in.
fn request_for_width(visit: &Visit) -> Element {
    let is_touched = visit.context.platform.window.surface().is_touched;
    let words = if is_touched { tr!("hud-turn-the-screen") } else { tr!("hud-widen-the-window") };
    floating_status("width", words, 0.13, &visit.layout)
}
