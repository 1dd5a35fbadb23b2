//! The lobby's cards: the room and its settings, readiness, the rules, and who is here.

use giftfall_shared::protocol::{BotStrength, ClientMessage, MAX_SEATS_PER_CONNECTION, SeatInfo};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{ItemId, ItemKind, MAX_PLAYERS, PlayerId, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, picture};
use crate::input::JOIN_KEY;
use crate::paint::{Canvas, TextStyle, Tint, palette, place};
use crate::screens::MIDDLE;
use crate::ui::{Widget, centred, cycle, panel};
use crate::view::{Wrapping, label, name_colour};

const ROOM_CARD: Rect = Rect { x: 20.0, y: 20.0, w: 520.0, h: 366.0 };
const PLAYERS_CARD: Rect = Rect { x: 1060.0, y: 20.0, w: 520.0, h: 62.0 };
const RULES_CARD: Rect = Rect { x: 556.0, y: 162.0, w: 488.0, h: 176.0 };
const MARGIN: f32 = 22.0;
const INVITE_Y: f32 = 120.0;
const PLAYER_PITCH: f32 = 38.0;
const ROUND_SECONDS: [u16; 7] = [30, 45, 60, 90, 120, 180, 300];
const LEGEND: [(ItemKind, &str); 4] = [
    (ItemKind::Gift, "counts 1"),
    (ItemKind::Bundle, "counts 3"),
    (ItemKind::Coal, "spills one"),
    (ItemKind::Ornament, "throw it!"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Ready,
    Start,
    Public(i32),
    Length(i32),
    Bots(i32),
    Strength(i32),
    Kick(PlayerId),
    CopyInvite,
    Leave,
}

impl Action {
    /// `None` for what is no business of the server's.
    pub fn request(self, room: &Confirmed) -> Option<ClientMessage> {
        let info = &room.info;
        Some(match self {
            Self::Ready => ClientMessage::Ready(!room.is_ready()),
            Self::Start => ClientMessage::Start,
            Self::Public(_) => ClientMessage::SetPublic(!info.public),
            Self::Length(step) => {
                ClientMessage::SetRoundSeconds(cycle(&ROUND_SECONDS, &info.round_seconds, step))
            }
            Self::Bots(step) => {
                ClientMessage::SetBots(info.bot_count().saturating_add_signed(step as i8))
            }
            Self::Strength(step) => {
                ClientMessage::SetBotStrength(cycle(&BotStrength::ALL, &info.bot_strength, step))
            }
            Self::Kick(player) => ClientMessage::Kick(player),
            Self::CopyInvite | Self::Leave => return None,
        })
    }
}

pub(super) fn seconds_left(room: &Confirmed) -> Option<u32> {
    room.world.round.ticks_left(room.world.tick).map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
}

pub(super) struct Lobby {
    pub room: Confirmed,
    /// `None` when playing solo.
    pub invite: Option<String>,
    pub best: Option<u16>,
    pub is_on_a_pad: bool,
}

fn player_y(row: usize) -> f32 {
    PLAYERS_CARD.y + 34.0 + PLAYER_PITCH * row as f32
}

impl Lobby {
    fn is_own(&self, seat: &SeatInfo) -> bool {
        seat.member == Some(self.room.welcome.member)
    }

    fn unready(&self) -> impl Iterator<Item = &SeatInfo> {
        self.room.info.seats.iter().filter(|seat| seat.connected && !seat.ready)
    }

    pub fn widgets(&self) -> Vec<Widget<Action>> {
        let (room, info) = (&self.room, &self.room.info);
        let (left, right) = (ROOM_CARD.x + MARGIN, ROOM_CARD.right() - MARGIN);
        let may_start = room.is_host() && self.unready().any(|seat| !self.is_own(seat));
        let ready =
            Rect::new(RULES_CARD.x, 24.0, RULES_CARD.w - if may_start { 166.0 } else { 0.0 }, 76.0);
        let key = if self.is_on_a_pad { "Start" } else { "Enter" };
        let mut widgets = vec![match (room.welcome.you.is_empty(), room.is_ready()) {
            (true, _) => Widget::button(Action::Leave, ready, "Leave"),
            (false, true) => Widget::button(Action::Ready, ready, format!("Ready! ({key} undoes)")),
            (false, false) => Widget::button(Action::Ready, ready, format!("I'm ready ({key})"))
                .coloured(palette::PINE),
        }];
        if may_start {
            let area = Rect { x: ready.right() + 12.0, w: 154.0, ..ready };
            widgets.push(Widget::button(Action::Start, area, "Start").coloured(palette::BERRY));
        }
        let at_the_edge = |y| centred(vec2(right - 48.0, y), 96.0, 44.0);
        if !room.welcome.you.is_empty() {
            widgets.push(Widget::button(Action::Leave, at_the_edge(62.0), "Menu"));
        }
        let mut settings = vec![
            (Action::Length as fn(_) -> _, "Round", format!("{} s", info.round_seconds)),
            (Action::Bots, "Bots", info.bot_count().to_string()),
            (Action::Strength, "Bots' skill", info.bot_strength.name().to_owned()),
        ];
        if self.invite.is_some() {
            widgets.push(Widget::button(Action::CopyInvite, at_the_edge(INVITE_Y), "Copy"));
            let access = if info.public { "public" } else { "private" };
            settings.insert(0, (Action::Public, "Room", access.to_owned()));
        }
        for (row, (step, label, value)) in settings.into_iter().enumerate() {
            let area = Rect::new(left, 154.0 + 54.0 * row as f32, right - left, 48.0);
            widgets.push(Widget::stepper(step, area, label, value).usable(room.is_host()));
        }
        for (row, seat) in info.seats.iter().enumerate() {
            let may_remove =
                if self.is_own(seat) { room.welcome.you.len() > 1 } else { room.is_host() };
            if may_remove {
                let area = centred(vec2(PLAYERS_CARD.right() - 38.0, player_y(row)), 38.0, 32.0);
                widgets.push(Widget::button(Action::Kick(seat.player), area, "×"));
            }
        }
        widgets
    }

    fn status(&self) -> String {
        let unready: Vec<_> = self.unready().collect();
        let waiting = match unready[..] {
            [] => return "Everyone is ready. Starting in a moment…".to_owned(),
            _ if unready.iter().all(|seat| self.is_own(seat)) => {
                "It starts when you are ready".to_owned()
            }
            [seat] => format!("Waiting for {}", seat.name),
            _ => format!("Waiting for {} players", unready.len()),
        };
        seconds_left(&self.room)
            .map_or(waiting.clone(), |seconds| format!("{waiting} · {seconds} s at most"))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let left = ROOM_CARD.x + MARGIN;
        let height = ROOM_CARD.h - if self.invite.is_some() { 0.0 } else { 54.0 };
        panel(canvas, Rect { h: height, ..ROOM_CARD });
        let (heading, line) = match (&self.invite, self.best) {
            (Some(invite), _) => (format!("Room {}", self.room.welcome.room), invite.clone()),
            (None, Some(best)) => ("Solo".to_owned(), format!("Your best to beat: {best}")),
            (None, None) => ("Solo".to_owned(), "Set a score to beat".to_owned()),
        };
        canvas.text(&heading, vec2(left, 64.0), TextStyle::left(42.0, palette::GOLD));
        let style = TextStyle::left(22.0, palette::SNOW).within(368.0);
        canvas.text(&line, vec2(left, INVITE_Y), style);
        let style = TextStyle::new(22.0, palette::SNOW).outlined().within(RULES_CARD.w);
        canvas.text(&self.status(), vec2(MIDDLE, 130.0), style);
        draw_rules(canvas);
        self.draw_players(canvas);
    }

    fn draw_players(&self, canvas: &mut Canvas) {
        let (room, left) = (&self.room, PLAYERS_CARD.x + MARGIN);
        let seats = &room.info.seats;
        let height = PLAYERS_CARD.h + PLAYER_PITCH * seats.len() as f32;
        panel(canvas, Rect { h: height, ..PLAYERS_CARD });
        let is_host = |seat: &SeatInfo| seat.member.is_some() && seat.member == room.info.host;
        let host = seats.iter().position(is_host);
        for (row, seat) in seats.iter().enumerate() {
            let at = vec2(left, player_y(row));
            let (mark, tint) = if seat.ready {
                (picture!("effects/tick"), Rgb::WHITE)
            } else {
                (picture!("effects/dot"), palette::DUSK)
            };
            canvas.stamp(mark, at + Vec2::X * 12.0, 1.0, tint);
            let role = if host == Some(row) && self.invite.is_some() { " · host" } else { "" };
            let name = TextStyle::left(22.0, name_colour(seat)).within(226.0);
            canvas.text(&(label(seat) + role), at + Vec2::X * 36.0, name);
            let mut figure = |text: String, x: f32, colour: Rgb| {
                canvas.text(&text, at + Vec2::X * x, TextStyle::right(19.0, colour));
            };
            if seat.wins > 0 {
                figure(format!("{} won", seat.wins), 344.0, palette::GOLD);
            }
            let round_trip =
                room.round_trips_ms.iter().find(|(member, _)| Some(*member) == seat.member);
            if let Some((_, milliseconds)) =
                round_trip.filter(|_| seat.connected && self.invite.is_some())
            {
                figure(format!("{milliseconds} ms"), 428.0, palette::FROST);
            }
        }
        let people = seats.len() - usize::from(room.info.bot_count());
        let has_space =
            people < MAX_PLAYERS && (1..MAX_SEATS_PER_CONNECTION).contains(&room.welcome.you.len());
        let notes = [
            has_space.then(|| format!("{JOIN_KEY:?} or a gamepad's A: one more here")),
            (room.info.spectators > 0).then(|| format!("{} watching", room.info.spectators)),
            Some(format!("{}: options", if self.is_on_a_pad { "Select" } else { "Tab" })),
        ];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
        let style = TextStyle::left(19.0, palette::FROST).within(PLAYERS_CARD.w - 2.0 * MARGIN);
        canvas.text(&notes, vec2(left, player_y(seats.len())), style);
    }
}

fn draw_rules(canvas: &mut Canvas) {
    panel(canvas, RULES_CARD);
    for (line, y) in [("Put your ring on the shadow.", 30.0), ("Jump to get there first.", 59.0)] {
        canvas.text(line, vec2(MIDDLE, RULES_CARD.y + y), TextStyle::new(24.0, palette::GOLD));
    }
    for (column, (kind, meaning)) in LEGEND.into_iter().enumerate() {
        let at = vec2(MIDDLE + 112.0 * (column as f32 - 1.5), RULES_CARD.y + 110.0);
        let scale = if kind == ItemKind::Bundle { 0.62 } else { 0.76 };
        Wrapping::of(ItemId::of_drop(4), kind).draw(canvas, place(at, 0.0, scale), Tint::NONE);
        canvas.text(meaning, at + Vec2::Y * 40.0, TextStyle::new(20.0, palette::SNOW));
    }
}
