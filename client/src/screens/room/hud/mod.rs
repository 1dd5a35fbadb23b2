//! All that lies over the arena, from the back to the front: the small print, the touch controls, the
//! round's opening card, the buttons or a page, and news of the connection.

mod buttons;
mod footer;
mod hints;
mod link_sign;
mod net_stats;
mod notice;
mod opening;

use std::time::Duration;

use giftfall_shared::sim::Phase;
use glam::vec2;
use macroquad::input::KeyCode;
use net_stats::NetStats;
pub use notice::Notice;

use super::overlay::Overlay;
use super::play::Play;
use super::visit::Visit;
use super::{Heard, big_screen, lobby};
use crate::paint::{PICTURE, palette};
use crate::screens::Context;
use crate::screens::in_play::hints::{Hint, Learned, is_early};
use crate::screens::in_play::thumbs;
use crate::ui::{Element, TextLook, centred};
use crate::view::{Act, Framing};
use crate::viewport::Shape;
use crate::words::tr;

/// For how long a watcher is told that they have been given a seat. It outlasts a round's card.
const SEAT_NEWS: Duration = Duration::from_secs(7);

#[derive(Default)]
pub struct Hud {
    /// When this machine last had no seat.
    watched_at: Option<Duration>,
    learned: Learned,
    net_stats: Option<NetStats>,
}

impl Hud {
    pub(super) fn follow(&mut self, heard: &Heard, play: &Play, context: &Context) {
        if heard.room.welcome.you.is_empty() {
            self.watched_at = Some(context.now);
        }
        self.learned.follow(&heard.room.welcome.you, play.prediction.world(), &heard.room.rules);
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
        let has_a_link_sign = visit.link.is_poor
            && visit.is_in_a_round()
            && page.is_none()
            && opening.is_none()
            && visit.play.notice.is_none();
        let show = big_screen::describe(visit);
        let footer = show.is_none().then(|| footer::describe(visit, self.hints(visit, overlay)));
        let controls = page.or(show).unwrap_or_else(|| match visit.phase() {
            Phase::Lobby => lobby::describe(visit),
            _ => buttons::describe(visit),
        });
        let in_the_picture = Element::group("picture", verdict(visit)).with(pause_countdown(visit));
        Element::group("hud", [in_the_picture.in_space(visit.layout.picture)])
            .with(footer)
            .with(has_a_link_sign.then(|| link_sign::describe(visit)))
            .with(touch_controls(visit))
            .with(opening)
            .with([controls])
            .with(visit.play.notice.as_ref().and_then(|notice| notice.describe(&visit.layout)))
            .with(self.net_stats.as_ref().map(|stats| stats.describe(visit)))
    }

    fn hints(&self, visit: &Visit, overlay: &Overlay) -> Vec<Hint> {
        let has_just_watched = !visit.is_a_pad
            && self.watched_at.is_some_and(|then| visit.context.now < then + SEAT_NEWS);
        // A phone has room for one thing to read.
        let is_busy = (visit.layout.is_a_phone() || visit.layout.text_zoom > 1.0)
            && (visit.play.notice.is_some() || visit.play.view.has_a_banner());
        if visit.phase() == Phase::Results || is_busy {
            Vec::new()
        } else if overlay.has_lent_the_keys() {
            Hint::plain(tr!("hint-buttons"))
        } else if has_just_watched && visit.has_a_seat() {
            Hint::plain(tr!("hint-seated"))
        } else {
            let hints = hints::of_the_controls(visit, &self.learned);
            request_for_width(visit).filter(|_| hints.is_empty()).map_or(hints, Hint::plain)
        }
    }
}

fn touch_controls(visit: &Visit) -> Option<Element> {
    let playing = visit.playing();
    let player = playing.world.player(*visit.room.welcome.you.first()?)?;
    thumbs::describe(&playing, player, visit.is_a_pad || is_early(playing.world))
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

fn pause_countdown(visit: &Visit) -> Option<Element> {
    let area = centred(vec2(PICTURE.x / 2.0, 330.0), PICTURE.x, 190.0);
    let count =
        Element::text("pause", notice::pause_seconds(visit.room, visit.status)?.to_string());
    Some(count.set_in(area, TextLook::centred(190.0, palette::SNOW).outlined()))
}

/// Upright, the whole arena is too small to play in.
fn request_for_width(visit: &Visit) -> Option<String> {
    let is_close = visit.play.view.framing == Framing::Close && visit.room.welcome.you.len() == 1;
    let is_narrow = visit.layout.shape == Shape::Upright && !is_close && !visit.is_a_pad;
    let is_touched = visit.context.platform.window.surface().is_touched;
    let words =
        || if is_touched { tr!("hud-turn-the-screen") } else { tr!("hud-widen-the-window") };
    (is_narrow && visit.is_in_a_round()).then(words)
}
