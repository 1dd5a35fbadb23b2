//! The lobby's cards: the room and its settings, readiness, the rules, and who is here.

use giftfall_shared::protocol::{BotStrength, ClientMessage, MAX_SEATS_PER_CONNECTION, SeatInfo};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{ItemId, ItemKind, MAX_PLAYERS, PlayerId, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::art::{Rgb, library, picture};
use crate::input::JOIN_KEY;
use crate::paint::{Align, Canvas, TextStyle, Tint, palette, place};
use crate::screens::MIDDLE;
use crate::ui::{Widget, centred, cycle, panel};
use crate::view::{Wrapping, label};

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
    room: Confirmed,
    /// `None` when playing solo.
    invite: Option<String>,
    best: Option<u16>,
    is_on_a_pad: bool,
}

fn text(size: f32, colour: Rgb) -> TextStyle {
    TextStyle::new(size, colour).aligned(Align::Left)
}

fn player_y(row: usize) -> f32 {
    PLAYERS_CARD.y + 34.0 + PLAYER_PITCH * row as f32
}

impl Lobby {
    pub fn new(
        room: &Confirmed,
        invite: Option<String>,
        best: Option<u16>,
        is_on_a_pad: bool,
    ) -> Self {
        Self { room: room.clone(), invite, best, is_on_a_pad }
    }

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
            widgets.push(
                Widget::button(
                    Action::Start,
                    Rect { x: ready.right() + 12.0, w: 154.0, ..ready },
                    "Start",
                )
                .coloured(palette::BERRY),
            );
        }
        if !room.welcome.you.is_empty() {
            widgets.push(Widget::button(
                Action::Leave,
                centred(vec2(right - 48.0, 62.0), 96.0, 44.0),
                "Menu",
            ));
        }
        let row = |index: u8| {
            Rect::new(
                left,
                154.0 + 54.0 * f32::from(index - u8::from(self.invite.is_none())),
                right - left,
                48.0,
            )
        };
        if self.invite.is_some() {
            widgets.extend([
                Widget::button(
                    Action::CopyInvite,
                    centred(vec2(right - 48.0, INVITE_Y), 96.0, 44.0),
                    "Copy",
                ),
                Widget::stepper(
                    Action::Public,
                    row(0),
                    "Room",
                    if info.public { "public" } else { "private" },
                )
                .usable(room.is_host()),
            ]);
        }
        let settings = [
            Widget::stepper(Action::Length, row(1), "Round", format!("{} s", info.round_seconds)),
            Widget::stepper(Action::Bots, row(2), "Bots", info.bot_count()),
            Widget::stepper(Action::Strength, row(3), "Bots' skill", info.bot_strength.name()),
        ];
        widgets.extend(settings.map(|setting| setting.usable(room.is_host())));
        for (index, seat) in info.seats.iter().enumerate() {
            if if self.is_own(seat) { room.welcome.you.len() > 1 } else { room.is_host() } {
                widgets.push(Widget::button(
                    Action::Kick(seat.player),
                    centred(vec2(PLAYERS_CARD.right() - 38.0, player_y(index)), 38.0, 32.0),
                    "×",
                ));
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
        panel(
            canvas,
            Rect { h: ROOM_CARD.h - if self.invite.is_some() { 0.0 } else { 54.0 }, ..ROOM_CARD },
        );
        let (heading, line) = match (&self.invite, self.best) {
            (Some(invite), _) => (format!("Room {}", self.room.welcome.room), invite.clone()),
            (None, Some(best)) => ("Solo".to_owned(), format!("Your best to beat: {best}")),
            (None, None) => ("Solo".to_owned(), "Set a score to beat".to_owned()),
        };
        canvas.text(&heading, vec2(left, 64.0), text(42.0, palette::GOLD));
        canvas.text(&line, vec2(left, INVITE_Y), text(22.0, palette::SNOW).within(368.0));
        canvas.text(
            &self.status(),
            vec2(MIDDLE, 130.0),
            TextStyle::new(22.0, palette::SNOW).outlined().within(RULES_CARD.w),
        );
        draw_rules(canvas);
        self.draw_players(canvas);
    }

    fn draw_players(&self, canvas: &mut Canvas) {
        let (room, left) = (&self.room, PLAYERS_CARD.x + MARGIN);
        let seats = &room.info.seats;
        panel(
            canvas,
            Rect { h: PLAYERS_CARD.h + PLAYER_PITCH * seats.len() as f32, ..PLAYERS_CARD },
        );
        for (row, seat) in seats.iter().enumerate() {
            let at = vec2(left, player_y(row));
            let (mark, tint) = if seat.ready {
                (picture!("effects/tick"), Rgb::WHITE)
            } else {
                (picture!("effects/dot"), palette::DUSK)
            };
            canvas.draw(mark, place(at + Vec2::X * 12.0, 0.0, 1.0), tint);
            let host = seats
                .iter()
                .position(|seat| seat.member.is_some() && seat.member == room.info.host);
            let role = if host == Some(row) && self.invite.is_some() { " · host" } else { "" };
            let colour = library().wardrobe.team(seat.colour).main.mix(Rgb::WHITE, 0.4);
            canvas.text(
                &(label(seat) + role),
                at + Vec2::X * 36.0,
                text(22.0, colour).within(226.0),
            );
            let small = |colour| TextStyle::new(19.0, colour).aligned(Align::Right);
            if seat.wins > 0 {
                canvas.text(
                    &format!("{} won", seat.wins),
                    at + Vec2::X * 344.0,
                    small(palette::GOLD),
                );
            }
            let round_trip =
                room.round_trips_ms.iter().find(|(member, _)| Some(*member) == seat.member);
            if let Some((_, milliseconds)) =
                round_trip.filter(|_| seat.connected && self.invite.is_some())
            {
                canvas.text(
                    &format!("{milliseconds} ms"),
                    at + Vec2::X * 428.0,
                    small(palette::FROST),
                );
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
        canvas.text(
            &notes,
            vec2(left, player_y(seats.len())),
            text(19.0, palette::FROST).within(PLAYERS_CARD.w - 2.0 * MARGIN),
        );
    }
}

fn draw_rules(canvas: &mut Canvas) {
    panel(canvas, RULES_CARD);
    for (row, line) in
        ["Put your ring on the shadow.", "Jump to get there first."].into_iter().enumerate()
    {
        canvas.text(
            line,
            vec2(MIDDLE, RULES_CARD.y + 30.0 + 29.0 * row as f32),
            TextStyle::new(24.0, palette::GOLD),
        );
    }
    for (column, (kind, meaning)) in LEGEND.into_iter().enumerate() {
        let at = vec2(MIDDLE + 112.0 * (column as f32 - 1.5), RULES_CARD.y + 110.0);
        let scale = if kind == ItemKind::Bundle { 0.62 } else { 0.76 };
        Wrapping::of(ItemId::of_drop(4), kind).draw(canvas, place(at, 0.0, scale), Tint::NONE);
        canvas.text(meaning, at + Vec2::Y * 40.0, TextStyle::new(20.0, palette::SNOW));
    }
}
