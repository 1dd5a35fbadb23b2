//! The lobby's card: the invite, the bots, readiness, and what the things that fall are.

use giftfall_shared::protocol::BotStrength;
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{ItemId, ItemKind, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::paint::{Align, Canvas, TextStyle, Tint, palette, place};
use crate::ui::{Widget, centred, panel};
use crate::view::Wrapping;

const ROOM_CARD: Rect = Rect { x: 190.0, y: 44.0, w: 700.0, h: 350.0 };
const RULES_CARD: Rect = Rect { x: 910.0, y: 44.0, w: 500.0, h: 350.0 };
const MARGIN: f32 = 34.0;
const INVITE_Y: f32 = 156.0;
const BOTS_Y: f32 = 218.0;
const READY_Y: f32 = 298.0;
const LEGEND: [(ItemKind, &str); 4] = [
    (ItemKind::Gift, "A gift counts 1"),
    (ItemKind::Bundle, "A bundle counts 3"),
    (ItemKind::Coal, "Coal makes you spill one"),
    (ItemKind::Ornament, "Throw ornaments at rivals"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Ready,
    Start,
    FewerBots,
    MoreBots,
    Strength,
    CopyInvite,
}

pub(super) struct Lobby {
    heading: String,
    invite: Option<String>,
    status: String,
    bots: u8,
    strength: BotStrength,
    is_host: bool,
    is_seated: bool,
    is_ready: bool,
    /// Whether a person other than this player is keeping the round from starting.
    others_unready: bool,
}

/// On the podium, for whoever has a seat.
pub(super) fn rematch_button(confirmed: &Confirmed) -> Option<Widget<Action>> {
    let area = centred(vec2(800.0, 854.0), 420.0, 60.0);
    let seconds = seconds_left(confirmed).unwrap_or(0);
    let button = if confirmed.is_ready() {
        Widget::button(Action::Ready, area, format!("Ready for more · {seconds}"))
    } else {
        Widget::button(Action::Ready, area, "Play again (Enter)").coloured(palette::PINE)
    };
    (!confirmed.welcome.you.is_empty()).then_some(button)
}

fn seconds_left(confirmed: &Confirmed) -> Option<u32> {
    confirmed
        .world
        .round
        .ticks_left(confirmed.world.tick)
        .map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
}

impl Lobby {
    pub fn new(confirmed: &Confirmed, invite: Option<String>) -> Self {
        let info = &confirmed.info;
        let unready: Vec<_> =
            info.seats.iter().filter(|seat| seat.connected && !seat.ready).collect();
        let is_own = |member| member == Some(confirmed.welcome.member);
        let waiting = match unready[..] {
            [] => "Everyone is ready. Starting in a moment…".to_owned(),
            [seat] if is_own(seat.member) => "The round starts when you are ready".to_owned(),
            [seat] => format!("Waiting for {}", seat.name),
            _ => format!("Waiting for {} players", unready.len()),
        };
        let deadline = seconds_left(confirmed).filter(|_| !unready.is_empty());
        Self {
            heading: if invite.is_some() {
                format!("Room {}", confirmed.welcome.room)
            } else {
                "Solo".to_owned()
            },
            invite,
            status: deadline
                .map_or(waiting.clone(), |seconds| format!("{waiting} · {seconds} s at most")),
            bots: info.bot_count(),
            strength: info.bot_strength,
            is_host: confirmed.is_host(),
            is_seated: !confirmed.welcome.you.is_empty(),
            is_ready: confirmed.is_ready(),
            others_unready: unready.iter().any(|seat| !is_own(seat.member)),
        }
    }

    pub fn widgets(&self) -> Vec<Widget<Action>> {
        let (left, right) = (ROOM_CARD.x + MARGIN, ROOM_CARD.right() - MARGIN);
        let row = |x, y: f32, width, height: f32| Rect::new(x, y - height / 2.0, width, height);
        let may_start = self.is_host && self.others_unready;
        let mut widgets = Vec::new();
        if self.is_seated {
            let area = row(left, READY_Y, right - left - if may_start { 226.0 } else { 0.0 }, 72.0);
            widgets.push(match self.is_ready {
                true => Widget::button(Action::Ready, area, "Ready! (Enter to undo)"),
                false => {
                    Widget::button(Action::Ready, area, "I'm ready (Enter)").coloured(palette::PINE)
                }
            });
        }
        if may_start {
            widgets.push(
                Widget::button(
                    Action::Start,
                    row(right - 210.0, READY_Y, 210.0, 72.0),
                    "Start now",
                )
                .coloured(palette::BERRY),
            );
        }
        if self.is_host {
            widgets.extend([
                Widget::button(Action::FewerBots, row(left + 76.0, BOTS_Y, 56.0, 50.0), "−"),
                Widget::button(Action::MoreBots, row(left + 188.0, BOTS_Y, 56.0, 50.0), "+"),
                Widget::button(
                    Action::Strength,
                    row(left + 262.0, BOTS_Y, 210.0, 50.0),
                    format!("Skill: {}", self.strength.name()),
                ),
            ]);
        }
        if self.invite.is_some() {
            widgets.push(Widget::button(
                Action::CopyInvite,
                row(right - 110.0, INVITE_Y, 110.0, 50.0),
                "Copy",
            ));
        }
        widgets
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let left = ROOM_CARD.x + MARGIN;
        let text = |size, colour| TextStyle::new(size, colour).aligned(Align::Left);
        panel(canvas, ROOM_CARD);
        canvas.text(&self.heading, vec2(left, 96.0), text(46.0, palette::GOLD));
        match &self.invite {
            Some(invite) => {
                canvas.text("Invite", vec2(left, INVITE_Y), text(23.0, palette::FROST));
                canvas.text(
                    invite,
                    vec2(left + 76.0, INVITE_Y),
                    text(24.0, palette::SNOW).within(430.0),
                );
            }
            None => canvas.text(
                "Just you and the bots",
                vec2(left, INVITE_Y),
                text(23.0, palette::FROST),
            ),
        }
        canvas.text("Bots", vec2(left, BOTS_Y), text(23.0, palette::FROST));
        if self.is_host {
            canvas.text(
                &self.bots.to_string(),
                vec2(left + 160.0, BOTS_Y),
                TextStyle::new(30.0, palette::SNOW),
            );
        } else {
            let bots = if self.bots == 0 {
                "none".to_owned()
            } else {
                format!("{}, {}", self.bots, self.strength.name())
            };
            canvas.text(&bots, vec2(left + 76.0, BOTS_Y), text(24.0, palette::SNOW));
        }
        let status = TextStyle::new(21.0, palette::FROST).within(ROOM_CARD.w - 2.0 * MARGIN);
        canvas.text(&self.status, vec2(ROOM_CARD.center().x, 364.0), status);

        panel(canvas, RULES_CARD);
        let left = RULES_CARD.x + MARGIN;
        canvas.text("Put your ring on the shadow.", vec2(left, 84.0), text(27.0, palette::GOLD));
        canvas.text("Jump to get there first.", vec2(left, 119.0), text(27.0, palette::GOLD));
        for (row, (kind, meaning)) in LEGEND.into_iter().enumerate() {
            let at = vec2(left + 28.0, 178.0 + 57.0 * row as f32);
            let scale = if kind == ItemKind::Bundle { 0.66 } else { 0.8 };
            Wrapping::of(ItemId::of_drop(4), kind).draw(
                canvas,
                place(at + Vec2::Y * 3.0, 0.0, scale),
                Tint::NONE,
            );
            canvas.text(meaning, at + Vec2::X * 48.0, text(24.0, palette::SNOW));
        }
    }
}
