//! The calendar: a street of doors, the stars so far, and the next thing that they unlock.
//!
//! A press on an open door plays it, and a closed one rattles. A door that has opened since the page
//! was last shown swings open before the player's eyes, unless they have played it already.

use std::time::Duration;

use giftfall_shared::alone::{Door, doors};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::street::Street;
use super::{Daily, DoorView, Outlook};
use crate::art::picture;
use crate::audio::Sound;
use crate::paint::{Layout, PICTURE, TextStyle, Tint, palette};
use crate::screens::pages::{Company, Go, Page, Records, Reward, Wardrobe};
use crate::screens::{Context, Next, Outing};
use crate::ui::{
    Back, Element, Id, Interaction, PITCH, Role, TextLook, WELL, below, centred, inset, split,
    split_off, top,
};
use crate::view::{Prize, pop};
use crate::viewport::{FINGER, Shape};
use crate::words::{self, Caption, tr};

/// Long enough to have found the street before anything in it moves.
const FIRST_SWING_AFTER: Duration = Duration::from_millis(450);
const BETWEEN_SWINGS: Duration = Duration::from_millis(220);
const SWING: Duration = Duration::from_millis(900);
const RATTLE: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, Debug)]
enum Action {
    Knock(Door),
    Daily,
    Records,
    Wardrobe,
}

#[derive(Clone, Copy, PartialEq)]
enum Shutters {
    Closed,
    /// It can be played already, and swings open at this time.
    Due(Duration),
    /// Since this time.
    Swinging(Duration),
    Open,
}

struct Entry {
    door: Door,
    caption: Caption,
    shutters: Shutters,
}

pub struct Calendar {
    entries: Vec<Entry>,
    outlook: Outlook,
    reward: Option<Reward>,
    /// The door that the caption is of: the last to be focused or pressed.
    shown: Door,
    focus: Option<Id>,
    /// When `shown` was pressed in vain.
    rattled: Option<Duration>,
}

struct Places {
    back: Rect,
    /// `None` where the houses need all the height.
    heading: Option<Rect>,
    stars: Rect,
    street: Street,
    caption: Rect,
    reward: Rect,
    daily: Rect,
    records: Rect,
}

fn upright_places(room: Rect) -> Places {
    let [back, rest] = split_off(top(room, FINGER), room.w - 122.0);
    let [heading, stars] = split_off(rest, 150.0);
    let foot = below(room, room.h - FINGER - PITCH);
    let caption = Rect { y: foot.y - 62.0, h: 58.0, ..room };
    let [reward, buttons] = split(foot, [3.0, 2.0]);
    Places {
        back,
        heading: Some(heading),
        stars,
        street: Street::new(Rect { h: caption.y - room.y - PITCH - 4.0, ..below(room, PITCH) }),
        caption,
        reward,
        daily: top(buttons, FINGER),
        records: below(buttons, PITCH),
    }
}

fn places(layout: &Layout) -> Places {
    let (margin, side_width, caption_height) = match layout.shape {
        Shape::Upright => return upright_places(inset(layout.area, 8.0)),
        Shape::Wide => (8.0, 176.0, 36.0),
        Shape::Desk => (24.0, 230.0, 76.0),
    };
    let room = inset(layout.area, margin);
    let [side, main] = split_off(room, room.w - side_width - 12.0);
    let street = Street::new(top(main, main.h - caption_height));
    let (sky, foot) = (top(main, street.area.y - main.y), below(side, side.h - FINGER - PITCH));
    let reward_height = (side.h - 4.0 * PITCH).min(side_width + 30.0);
    let reward = Rect { y: foot.y - 8.0 - reward_height, h: reward_height, ..side };
    Places {
        back: Rect { w: 110.0, ..top(side, FINGER) },
        heading: (sky.h >= 56.0).then(|| centred(sky.center(), sky.w, sky.h.min(130.0))),
        stars: Rect { y: reward.y - PITCH, h: FINGER, ..side },
        street,
        caption: below(main, main.h - caption_height + margin),
        reward,
        daily: top(foot, FINGER),
        records: below(foot, PITCH),
    }
}

fn id_of(door: Door) -> Id {
    ("door", door.name).into()
}

impl Calendar {
    pub fn new(context: &Context) -> Self {
        let entry = |&door| Entry { door, caption: words::door(door), shutters: Shutters::Closed };
        let outlook = Outlook::new(context);
        let mut page = Self {
            entries: doors().iter().map(entry).collect(),
            shown: outlook.next_door,
            outlook,
            reward: None,
            focus: None,
            rattled: None,
        };
        page.take_in_the_progress(context);
        page
    }

    fn take_in_the_progress(&mut self, context: &Context) {
        let (progress, mut due) = (&context.progress, context.now + FIRST_SWING_AFTER);
        self.reward = Reward::next(self.outlook.stars, context);
        for Entry { door, shutters, .. } in &mut self.entries {
            if *shutters != Shutters::Closed || !progress.is_open(*door) {
                continue;
            }
            if door.number > context.last_swung_door && progress.best_at(*door).is_none() {
                *shutters = Shutters::Due(due);
                due += BETWEEN_SWINGS;
            } else {
                *shutters = Shutters::Open;
            }
        }
    }

    fn swing_those_that_are_due(&mut self, context: &mut Context) {
        for Entry { door, shutters, .. } in &mut self.entries {
            if matches!(*shutters, Shutters::Due(due) if due <= context.now) {
                *shutters = Shutters::Swinging(context.now);
                context.last_swung_door = door.number;
                context.noises.play(Sound::Door, PICTURE.x / 2.0);
            }
        }
    }

    fn view_of(&self, &Entry { door, shutters, .. }: &Entry, context: &Context) -> DoorView {
        let openness = match shutters {
            Shutters::Closed | Shutters::Due(_) => 0.0,
            Shutters::Swinging(since) if !context.settings.reduced_motion => {
                pop((context.now - since).div_duration_f32(SWING).powi(2))
            }
            _ => 1.0,
        };
        let is_next = door == self.outlook.next_door && self.outlook.stars < Outlook::most_stars();
        let pulse = 0.8 + 0.2 * (3.0 * context.scenery_seconds()).sin();
        let glow = if is_next { pulse * openness } else { 0.0 };
        let is_picked = self.focus == Some(id_of(door));
        DoorView { openness, glow, is_picked, ..DoorView::open(door, &context.progress) }
    }

    /// How far to the side a door has been shaken, as a share of its cell.
    fn shake(&self, door: Door, context: &Context) -> f32 {
        let since = self.rattled.filter(|_| door == self.shown && !context.settings.reduced_motion);
        let share = since.map_or(1.0, |since| (context.now - since).div_duration_f32(RATTLE));
        0.05 * (share * 19.0).sin() * (1.0 - share).max(0.0)
    }

    fn describe_door(&self, entry: &Entry, street: Street, context: &Context) -> Element {
        let (Entry { door, caption, shutters }, area) = (entry, street.cell(entry.door));
        let view = DoorView { shutters: street.shutters(*door), ..self.view_of(entry, context) };
        let (number, stars) = (door.number, door.stars_needed());
        let (label, value) = match shutters {
            Shutters::Closed => {
                (tr!("calendar-closed-door", number), tr!("calendar-opens-at", stars))
            }
            _ => (
                tr!("calendar-door", number, title = caption.title),
                Prize::Stars.in_words(view.stars),
            ),
        };
        let centre = area.center() + Vec2::X * area.w * self.shake(*door, context);
        let is_closed = *shutters == Shutters::Closed;
        let button = Element::button(id_of(*door), label, area, Action::Knock(*door))
            .with_value(value)
            .focused_first(*door == self.outlook.next_door)
            .painted(area, move |canvas, _| {
                view.draw(canvas, centre, street.door_scale());
                view.draw_number(canvas, centre, street.door_scale(), is_closed);
            });
        Element::item(id_of(*door), "").with([button])
    }

    /// It is read out only for a closed door, where a press does nothing else.
    fn describe_caption(&self, area: Rect) -> Element {
        let Entry { door, caption, shutters } = &self.entries[usize::from(self.shown.number) - 1];
        let words = if *shutters == Shutters::Closed {
            let stars = door.stars_needed() - self.outlook.stars;
            Element::status("wanting", tr!("calendar-wanting", number = door.number, stars))
        } else {
            let Caption { title, line } = caption;
            Element::text("caption", tr!("calendar-caption", title, line))
        };
        let look = TextLook::centred(if area.w > 1100.0 { 30.0 } else { 22.0 }, palette::INK);
        words.set_in(area, if area.w < 640.0 && area.h > 50.0 { look.wrapped(2) } else { look })
    }

    fn describe_news(&self) -> Option<Element> {
        let is_new =
            |entry: &&Entry| matches!(entry.shutters, Shutters::Due(_) | Shutters::Swinging(_));
        let mut new = self.entries.iter().filter(is_new);
        let (first, doors) = (new.next()?, 1 + new.count());
        let has_begun = matches!(first.shutters, Shutters::Swinging(_));
        has_begun.then(|| {
            Element::status("news", tr!("calendar-opened", doors, number = first.door.number))
        })
    }

    fn describe_stars(&self, area: Rect) -> Element {
        let total = tr!("calendar-total", stars = self.outlook.stars, most = Outlook::most_stars());
        Element::value("stars", tr!("calendar-stars"), total).painted(area, move |canvas, stars| {
            canvas.fill_box(area, 20.0, palette::NIGHT);
            let star = vec2(area.x + 30.0, area.center().y);
            canvas.stamp(picture!("progress/star"), star, 0.66, Tint::NONE);
            let words = Rect { x: area.x + 56.0, w: area.w - 66.0, ..area };
            TextLook::centred(30.0, palette::SNOW).draw(canvas, &stars.value, words);
        })
    }

    /// It leads to the wardrobe. Its picture is beside its words where it is wider than high.
    fn describe_reward(&self, area: Rect) -> Element {
        let Some(reward) = self.reward else {
            let area = below(area, area.h - FINGER);
            return Element::button("reward", tr!("wardrobe-title"), area, Action::Wardrobe);
        };
        let (picture, words) = if area.w > 1.6 * area.h {
            let [picture, words] = split_off(inset(area, 6.0), area.w - area.h - 16.0);
            (picture, centred(words.center(), words.w, 64.0))
        } else {
            let inner = inset(area, 6.0);
            (top(inner, inner.h - 56.0), below(inner, inner.h - 56.0))
        };
        let label = tr!("calendar-reward", garment = reward.title());
        Element::button("reward", label, area, Action::Wardrobe)
            .with_value(tr!("calendar-reward-stars", stars = reward.stars()))
            .painted(area, move |canvas, button| {
                canvas.fill_box(area, 20.0, WELL);
                reward.draw(canvas, picture);
                let style = |size, colour| TextStyle::new(size, colour).within(words.w);
                let line = |share: f32| words.point() + words.size() * vec2(0.5, share);
                canvas.text(&reward.title(), line(0.25), style(22.0, palette::SNOW));
                canvas.text(&button.value, line(0.72), style(19.0, palette::GOLD));
            })
    }
}

impl Page for Calendar {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if self.outlook.follow(context) {
            self.take_in_the_progress(context);
        }
        self.swing_those_that_are_due(context);
        if std::mem::replace(&mut self.focus, interaction.focus) != interaction.focus
            && let Some(&door) = doors().iter().find(|&&door| Some(id_of(door)) == self.focus)
        {
            (self.shown, self.rattled) = (door, None);
        }
        match interaction.action() {
            None => Go::Stay,
            Some(Action::Knock(door)) if context.progress.is_open(door) => {
                Go::Leave(Next::Run(Outing::Door(door)))
            }
            Some(Action::Knock(door)) => {
                (self.shown, self.rattled) = (door, Some(context.now));
                context.noises.play(Sound::Rattle, PICTURE.x / 2.0);
                Go::Stay
            }
            Some(Action::Daily) => Go::To(Box::new(Daily::new(context))),
            Some(Action::Records) => Go::To(Box::new(Records::new(context))),
            Some(Action::Wardrobe) => Go::To(Box::new(match self.reward {
                Some(reward) => reward.in_the_wardrobe(context),
                None => Wardrobe::new(&Company::default(), context),
            })),
        }
    }

    /// The reward is shown on the player's figure, which the wardrobe may have changed.
    fn resume(&mut self, context: &mut Context) {
        self.outlook.follow(context);
        self.take_in_the_progress(context);
    }

    fn hides_the_players(&self) -> bool {
        true
    }

    fn describe(&self, context: &Context) -> Element {
        let places @ Places { street, .. } = &places(&context.layout());
        let (street, title) = (*street, tr!("calendar-title"));
        let seconds = (!context.settings.reduced_motion).then(|| context.scenery_seconds());
        let heading = match places.heading {
            Some(area) => Element::heading("heading", &title).set_in(
                area,
                TextLook::centred((0.62 * area.h).max(40.0), palette::GOLD).outlined(),
            ),
            None => Element::heading("heading", &title),
        };
        let doors = self.entries.iter().map(|entry| self.describe_door(entry, street, context));
        Element::new("calendar", Role::Page, title)
            .painted(street.area, move |canvas, _| street.draw(canvas, seconds))
            .with([heading, self.describe_stars(places.stars)])
            .with([Element::list("doors", tr!("calendar-doors"), doors)])
            .with([self.describe_caption(places.caption)])
            .with(self.describe_news())
            .with([
                self.describe_reward(places.reward),
                Element::button("daily", tr!("daily-title"), places.daily, Action::Daily),
                Element::button("records", tr!("records-title"), places.records, Action::Records),
                Element::button("back", tr!("button-back"), places.back, Back).way_back(),
            ])
    }
}
