//! What the title leads with: the door to play next, and below it the calendar and today's sky.

use giftfall_shared::alone::Streak;
use glam::vec2;
use macroquad::math::Rect;

use super::Action;
use crate::art::{Picture, Rgb, picture};
use crate::paint::{Canvas, TextStyle, palette};
use crate::screens::Context;
use crate::screens::pages::alone::{DoorView, Outlook, draw_tag};
use crate::ui::{Element, PLAIN, inset, split, split_off};
use crate::words::{self, tr};

pub struct Lead {
    outlook: Outlook,
    door_title: String,
}

impl Lead {
    pub fn new(context: &Context) -> Self {
        let outlook = Outlook::new(context);
        Self { door_title: words::door(outlook.next_door).title, outlook }
    }

    pub fn follow(&mut self, context: &Context) {
        if self.outlook.follow(context) {
            self.door_title = words::door(self.outlook.next_door).title;
        }
    }

    pub fn describe_door(&self, area: Rect, context: &Context) -> Element {
        let Outlook { stars, next_door: door, .. } = self.outlook;
        let label = match context.progress.best_at(door) {
            _ if stars == 0 => tr!("title-first-door"),
            _ if stars == Outlook::most_stars() => tr!("title-last-door"),
            Some(_) => tr!("title-old-door", number = door.number),
            None => tr!("title-next-door", number = door.number),
        };
        let (view, seconds) = (DoorView::open(door, &context.progress), context.scenery_seconds());
        Element::button("door", label, area, Action::Door(door))
            .with_value(&self.door_title)
            .with_face(palette::BERRY, move |canvas, button, face| {
                draw_door(canvas, view, button, inset(face, 8.0), seconds);
            })
    }

    /// Each has a tag, once there is something to count.
    pub fn describe_pages(&self, row: Rect) -> Vec<Element> {
        let Outlook { stars, streak: Streak { current: days, is_played_today, .. }, .. } =
            self.outlook;
        let [left, right] = split(row, [1.0, 1.15]);
        let is_waiting = (stars > 0 || days > 0) && !is_played_today;
        let calendar = Element::button("calendar", tr!("calendar-title"), left, Action::Calendar);
        let daily = Element::button("daily", tr!("daily-title"), right, Action::Daily)
            .coloured(if is_waiting { palette::PINE } else { PLAIN });
        let streak = if is_played_today {
            tr!("daily-streak", days)
        } else {
            tr!("daily-streak-waiting", days)
        };
        let mut elements =
            tagged(calendar, picture!("progress/star"), stars.into(), tr!("title-stars", stars));
        elements.extend(tagged(daily, picture!("progress/streak"), days, streak));
        elements
    }
}

/// `words` say what the tag shows.
fn tagged(button: Element, sign: &'static Picture, count: u32, words: String) -> Vec<Element> {
    if count == 0 {
        return vec![button];
    }
    let tag = Element::decoration(("tag", button.id), button.area, move |canvas, area| {
        draw_tag(canvas, sign, &count.to_string(), vec2(area.right() - 30.0, area.y + 1.0), 18.0);
    });
    vec![button.with_value(words), tag]
}

fn draw_door(canvas: &mut Canvas, view: DoorView, button: &Element, area: Rect, seconds: f32) {
    let scale = (area.h / DoorView::SIZE.y).min(0.36 * area.w / DoorView::SIZE.x);
    let [window, words] = split_off(area, area.w - DoorView::SIZE.x * scale - 18.0);
    view.draw(canvas, window.center() - vec2(0.0, 2.0 * scale), scale);

    let (arrow, width) = (0.3 * area.h.min(0.3 * area.w), words.w);
    let line = |share: f32| words.point() + vec2(0.0, share * words.h);
    let style = |size: f32, colour: Rgb| TextStyle::left(size * area.h, colour).outlined();
    canvas.text(&button.label, line(0.3), style(0.2, palette::GOLD).within(width - arrow - 16.0));
    canvas.text(&button.value, line(0.66), style(0.32, Rgb::WHITE).within(width - 4.0));
    let x = canvas.text_width(&button.label, 0.2 * area.h).min(width - arrow - 16.0);
    let at = line(0.3) + vec2(x + 8.0 + arrow / 2.0 + 3.0 * (4.0 * seconds).sin(), 0.0);
    canvas.stamp(picture!("progress/next"), at, arrow / 64.0, palette::GOLD);
}
