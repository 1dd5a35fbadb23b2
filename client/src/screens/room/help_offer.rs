//! Offers the help that adapts to someone who has come last twice.
//!
//! It lies beside the results and stands in nobody's way. Each person is asked once, whether they
//! answer or not, and only on their own screen.

use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Help, Phase, PlayerId};
use glam::vec2;
use macroquad::math::Rect;

use super::command::Command;
use super::visit::Visit;
use crate::paint::palette;
use crate::screens::pages::Profile;
use crate::ui::{
    Element, TextLook, below, centred, covering_panel, inset, on_sheet, split, split_off, top,
};
use crate::view::{Act, CHART};
use crate::viewport::{FINGER, Layout, Shape};
use crate::words::tr;

const TIMES_LAST: u8 = 2;
const PADDING: f32 = 8.0;

#[derive(Default)]
pub struct HelpOffer {
    /// To whom it is being made.
    open: Option<PlayerId>,
    asked: Vec<PlayerId>,
}

/// Whether they have just come last, and not for the first time.
fn is_struggling(player: PlayerId, room: &Confirmed) -> bool {
    let standings = &room.info.standings;
    let lowest = standings.iter().min_by_key(|standing| standing.score).map(|last| last.score);
    let own = standings.iter().find(|standing| standing.seat.player == player);
    let row = room.game.cup.as_ref().and_then(|cup| cup.row(player));
    own.is_some_and(|own| Some(own.score) == lowest)
        && row.is_some_and(|row| row.times_last >= TIMES_LAST)
}

/// Over the podium's chart, and then below the cup's table. An upright phone has room at its foot.
fn place(layout: &Layout, act: Act) -> Rect {
    let (sheet, line) = (layout.area, FINGER + 2.0 * PADDING);
    let strip = |bottom: f32| centred(vec2(sheet.center().x, bottom - line / 2.0), 860.0, line);
    match (layout.shape, act) {
        (Shape::Upright, _) => {
            centred(vec2(sheet.center().x, sheet.h - 195.0), sheet.w - 12.0, 136.0)
        }
        (_, Act::Round) => on_sheet(layout, CHART),
        (Shape::Desk, _) => strip(sheet.h - 62.0),
        (Shape::Wide, _) => inset(strip(sheet.h + PADDING - 2.0), PADDING - 2.0),
    }
}

impl HelpOffer {
    /// `is_in_view` if it would be seen just now.
    pub fn follow(&mut self, room: &Confirmed, profiles: &[Profile], is_in_view: bool) {
        let is_due = room.world.round.phase == Phase::Results
            && Act::of(&room.world, room.cup()) != Act::Champion;
        let mut needy = profiles.iter().filter(|profile| {
            is_due && profile.help != Help::Adaptive && is_struggling(profile.player, room)
        });
        let is_for = |profile: &&Profile| match self.open {
            Some(player) => profile.player == player,
            None => is_in_view && !self.asked.contains(&profile.player),
        };
        self.open = needy.find(is_for).map(|profile| profile.player);
        self.asked.extend(self.open.filter(|player| !self.asked.contains(player)));
    }

    /// Returns whom it was made to.
    pub fn close(&mut self) -> Option<PlayerId> {
        self.open.take()
    }

    pub fn describe(&self, visit: &Visit) -> Option<Element> {
        let profile = visit.profiles.iter().find(|profile| Some(profile.player) == self.open)?;
        let words = match visit.profiles.len() {
            1 => tr!("helping-offer"),
            _ => tr!("helping-offer-by-name", name = &profile.name),
        };
        let card = place(&visit.layout, Act::of(visit.play.prediction.world(), visit.room.cup()));
        let inner = inset(card, PADDING.min((card.h - FINGER) / 2.0));
        let ([text, buttons], lines) = match inner.h - FINGER {
            above if above > 40.0 => ([top(inner, above - 4.0), below(inner, above)], 3),
            _ => (split_off(inner, 300.0), 2),
        };
        let [yes, no] = split(buttons, [1.0; 2]);
        let size = (text.h / 4.0).clamp(20.0, 30.0);
        let look = TextLook::centred(size, palette::SNOW).wrapped(lines);
        Some(Element::group(
            "offer",
            [
                Element::decoration("panel", card, covering_panel),
                Element::status("words", words).set_in(text, look),
                Element::button(
                    "accept",
                    tr!("helping-accept"),
                    yes,
                    Command::AnswerTheOffer(true),
                )
                .coloured(palette::PINE),
                Element::button(
                    "decline",
                    tr!("helping-decline"),
                    no,
                    Command::AnswerTheOffer(false),
                ),
            ],
        ))
    }
}
