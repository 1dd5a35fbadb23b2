//! Who is in the lobby: a card at a desk, and the same rows in a phone's panel.

use giftfall_shared::protocol::{MAX_SEATS_PER_CONNECTION, SeatInfo};
use giftfall_shared::sim::{Help, MAX_PLAYERS};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::places::MARGIN;
use super::{Action, Lobby};
use crate::art::{Rgb, picture};
use crate::input::{Device, JOIN_KEY};
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{Widget, centred, panel};
use crate::view::Naming;

const CARD: Rect = Rect { x: 1060.0, y: 20.0, w: 520.0, h: 62.0 };
const PITCH: f32 = 38.0;

fn row_y(row: usize) -> f32 {
    CARD.y + 34.0 + PITCH * row as f32
}

pub fn remove_button(row: usize) -> Rect {
    centred(vec2(CARD.right() - 38.0, row_y(row)), 38.0, 32.0)
}

fn draw_readiness(canvas: &mut Canvas, seat: &SeatInfo, left: Vec2, scale: f32) {
    let (mark, tint) = if seat.ready {
        (picture!("effects/tick"), Rgb::WHITE)
    } else {
        (picture!("effects/dot"), palette::DUSK)
    };
    canvas.stamp(mark, left + Vec2::X * 12.0, scale, tint);
}

impl Lobby {
    pub(super) fn remove_buttons(&self, area: impl Fn(usize) -> Rect) -> Vec<Widget<Action>> {
        let room = &self.room;
        let may_remove = |(_, seat): &(usize, &SeatInfo)| {
            if self.is_own(seat) { room.welcome.you.len() > 1 } else { room.is_host() }
        };
        let seats = room.info.seats.iter().enumerate().filter(may_remove);
        seats.map(|(row, seat)| Widget::button(Action::Kick(seat.player), area(row), "×")).collect()
    }

    pub(super) fn draw_players_card(&self, canvas: &mut Canvas) {
        let (room, left) = (&self.room, CARD.x + MARGIN);
        let seats = &room.info.seats;
        let people = seats.len() - usize::from(room.info.bot_count());
        let has_space =
            people < MAX_PLAYERS && (1..MAX_SEATS_PER_CONNECTION).contains(&room.welcome.you.len());
        let watching = room.info.spectators.saturating_sub(room.is_big_screen().into());
        let key = if self.in_use == Device::Gamepad { "Select" } else { "Tab" };
        let news = match watching {
            0 => has_space.then(|| format!("{JOIN_KEY:?} or a pad's A: join in")),
            _ => Some(format!("{watching} watching")),
        };
        panel(canvas, Rect { h: CARD.h + PITCH * seats.len() as f32, ..CARD });
        for (row, seat) in seats.iter().enumerate() {
            self.draw_player(canvas, seat, vec2(left, row_y(row)), 428.0);
        }
        let y = row_y(seats.len());
        canvas.text(
            &news.unwrap_or_default(),
            vec2(left, y),
            TextStyle::left(19.0, palette::FROST),
        );
        let style = TextStyle::right(19.0, palette::FROST);
        canvas.text(&format!("{key}: buttons"), vec2(CARD.right() - MARGIN, y), style);
    }

    /// In two columns, with no figures.
    pub(super) fn draw_roll(&self, canvas: &mut Canvas, area: Rect) {
        const ROLL_PITCH: f32 = 26.0;
        let seats = &self.room.info.seats;
        let rows = seats.len().div_ceil(2).max(1);
        canvas.fill_box(Rect { h: ROLL_PITCH * rows as f32 + 12.0, ..area }, 18.0, palette::NIGHT);
        for (index, seat) in seats.iter().enumerate() {
            let cell =
                vec2((index / rows) as f32 * area.w / 2.0, (index % rows) as f32 * ROLL_PITCH);
            let at = area.point() + cell + vec2(10.0, 6.0 + ROLL_PITCH / 2.0);
            draw_readiness(canvas, seat, at, 0.8);
            Naming::of(seat).draw(canvas, at + Vec2::X * 28.0, 19.0, area.w / 2.0 - 42.0);
        }
    }

    /// From `at`, rightwards.
    pub(super) fn draw_player(&self, canvas: &mut Canvas, seat: &SeatInfo, at: Vec2, width: f32) {
        let (room, is_shared) = (&self.room, self.invite.is_some());
        draw_readiness(canvas, seat, at, 1.0);
        let round_trip =
            room.round_trips_ms.iter().find(|(member, _)| Some(*member) == seat.member);
        let round_trip = round_trip.filter(|_| seat.connected && is_shared);
        let figures = [
            (round_trip.map(|(_, milliseconds)| format!("{milliseconds} ms")), palette::FROST),
            ((seat.wins > 0).then(|| format!("{} won", seat.wins)), palette::GOLD),
        ];
        let mut right = width;
        for (text, colour) in figures {
            let Some(text) = text else { continue };
            canvas.text(&text, at + Vec2::X * right, TextStyle::right(19.0, colour));
            right -= canvas.text_width(&text, 19.0) + 14.0;
        }
        let help = room.world.player(seat.player).map_or(Help::None, |player| player.kit.help);
        for _ in 0..help as u8 {
            canvas.stamp(
                picture!("gear/helping-hand"),
                at + Vec2::X * (right - 13.0),
                0.76,
                Rgb::WHITE,
            );
            right -= 28.0;
        }
        let is_host = is_shared && seat.member.is_some() && seat.member == room.info.host;
        let naming = Naming::of(seat);
        let naming = Naming { note: naming.note.or(is_host.then_some("host")), ..naming };
        naming.draw(canvas, at + Vec2::X * 32.0, 22.0, right - 32.0);
    }
}
