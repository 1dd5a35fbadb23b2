//! Where the lobby's parts lie on each shape of sheet. They keep above the tree and the players' heads.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::paint::Layout;
use crate::screens::room::emotes;
use crate::ui::{PITCH, split, split_off};
use crate::viewport::{FINGER, Shape};

/// Within a desk's cards.
pub const MARGIN: f32 = 22.0;
const CARD: Rect = Rect { x: 20.0, y: 20.0, w: 520.0, h: 366.0 };
/// Round the edge of a phone's sheet, and between its parts.
const GAP: f32 = 10.0;
const SIDE_BUTTON: f32 = 140.0;

pub struct Places {
    /// Behind the invite. Only a desk has it, and the list of players.
    pub card: Option<Rect>,
    pub qr: Rect,
    pub send: Rect,
    /// For the choice of address, or the router's button. Only a desk has room for it.
    pub internet: Option<Rect>,
    /// For the menu, the options, and the players or the seat.
    pub buttons: [Rect; 3],
    pub ready: Rect,
    pub status_y: f32,
    pub rules: Rect,
    /// A row of buttons for the game, the wardrobe and the last results. `None` where the rules'
    /// card is itself the button for the game.
    pub choices: Option<Rect>,
    /// For the wardrobe and the helping hand, where there is no such row.
    pub personal: Option<[Rect; 2]>,
    /// The middle of a finger's row of them.
    pub emotes: Vec2,
    /// For everyone's names, which an upright screen's tags are too small for.
    pub roll: Option<Rect>,
}

pub fn solo_setting(index: usize) -> Rect {
    Rect::new(CARD.x + MARGIN, 154.0 + 54.0 * index as f32, CARD.w - 2.0 * MARGIN, 48.0)
}

impl Places {
    pub fn new(layout: &Layout, has_invite: bool, is_big_screen: bool) -> Self {
        match layout.shape {
            Shape::Desk => Self::at_a_desk(has_invite, is_big_screen),
            Shape::Wide => Self::wide(layout.area, has_invite, is_big_screen),
            Shape::Upright => Self::upright(layout, has_invite),
        }
    }

    fn at_a_desk(has_invite: bool, is_big_screen: bool) -> Self {
        let beside = |row: f32| Rect::new(308.0, 90.0 + 64.0 * row, 210.0, 56.0);
        let usual = Self {
            card: Some(CARD),
            qr: Rect::new(CARD.x + MARGIN, 90.0, 248.0, 248.0),
            send: beside(0.0),
            internet: Some(Rect::new(
                CARD.x + MARGIN,
                CARD.bottom() - 2.0,
                CARD.w - 2.0 * MARGIN,
                48.0,
            )),
            buttons: [3.0, 1.0, 2.0].map(beside),
            ready: Rect::new(556.0, 20.0, 488.0, 68.0),
            status_y: 109.0,
            rules: Rect::new(556.0, 130.0, 488.0, 182.0),
            choices: Some(Rect::new(556.0, 320.0, 488.0, 48.0)),
            personal: None,
            emotes: vec2(1200.0, 424.0),
            roll: None,
        };
        if is_big_screen {
            let row = |y| split(Rect::new(1060.0, y, 520.0, 52.0), [1.0; 2]);
            let ([send, options], [seat, menu]) = (row(398.0), row(458.0));
            let (card, qr) = (
                Rect { h: 538.0, ..CARD },
                Rect { x: CARD.center().x - 212.0, w: 424.0, h: 424.0, ..usual.qr },
            );
            let internet = Some(Rect::new(1060.0, 518.0, 520.0, 52.0));
            Self { card: Some(card), qr, send, internet, buttons: [menu, options, seat], ..usual }
        } else if has_invite {
            usual
        } else {
            let menu = Rect::new(422.0, 40.0, 96.0, 44.0);
            Self { card: Some(Rect { h: 312.0, ..CARD }), buttons: [menu; 3], ..usual }
        }
    }

    fn wide(area: Rect, has_invite: bool, is_big_screen: bool) -> Self {
        // The lower half is the thumbs', unless nobody plays here.
        let share = if is_big_screen { 0.75 } else { 0.5 };
        let side = (area.h * share - FINGER - 2.0 * GAP).min(area.w * 0.36);
        let qr = Rect::new(GAP, GAP, side, side);
        let send = Rect::new(GAP, qr.bottom() + 8.0, side.max(SIDE_BUTTON + 20.0), FINGER);
        let right = area.w - SIDE_BUTTON - GAP;
        let button = |row: f32| Rect::new(right, GAP + PITCH * row, SIDE_BUTTON, FINGER);
        let left = GAP + if has_invite { send.right() } else { SIDE_BUTTON + GAP };
        let width = (right - GAP - left).min(488.0);
        let x = (area.center().x - width / 2.0).clamp(left, left.max(right - GAP - width));
        let rules = Rect::new(x, 104.0, width, if area.h < 640.0 { 106.0 } else { 182.0 });
        let [ready, menu] = split_off(Rect::new(x, GAP, width, FINGER + 3.0), FINGER);
        let (buttons, personal) =
            ([menu, button(1.0), button(2.0)], Some([button(0.0), button(3.0)]));
        // A big screen has no wardrobe, and no room below its code.
        let send = if is_big_screen { button(0.0) } else { send };
        Self {
            card: None,
            qr,
            send,
            internet: None,
            buttons,
            ready,
            status_y: 88.0,
            rules,
            choices: None,
            personal,
            emotes: vec2(right - GAP - 2.0 * FINGER, rules.bottom() + 4.0 + FINGER / 2.0),
            roll: None,
        }
    }

    fn upright(layout: &Layout, has_invite: bool) -> Self {
        let area = layout.area;
        let width = (area.w - 2.0 * GAP).min(600.0);
        let row = |y, height| Rect::new(area.center().x - width / 2.0, y, width, height);
        let side = (area.h * 0.5 - 345.0).min(width * 0.55).max(PITCH + FINGER);
        let side = if has_invite { side } else { FINGER };
        let qr = Rect { w: side, ..row(GAP + PITCH + 4.0, side) };
        let send =
            Rect::new(qr.right() + GAP, qr.center().y - FINGER - 4.0, width - side - GAP, FINGER);
        let personal =
            if has_invite { Rect { y: send.y + PITCH, ..send } } else { row(qr.y, FINGER) };
        let ready = row(qr.bottom() + 12.0, 72.0);
        let rules = row(ready.bottom() + 42.0, 106.0);
        let roll = (area.h > 1000.0).then(|| row(rules.bottom() + 6.0, 116.0));
        let (buttons, status_y) = (split(row(GAP, FINGER), [1.0; 3]), ready.bottom() + 21.0);
        Self {
            card: None,
            qr,
            send,
            internet: None,
            buttons,
            ready,
            status_y,
            rules,
            choices: None,
            personal: Some(split(personal, [1.0, 1.25])),
            emotes: emotes::below_the_picture(layout),
            roll,
        }
    }
}
