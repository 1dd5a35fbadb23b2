//! A player's name, colour, outfit and helping hand, beside a figure that shows them off.
//!
//! In a room it serves each player at this machine. Only the first one's choices are remembered.

mod choices;

use choices::{Choice, HELP, SLOTS};
use giftfall_shared::protocol::{Look, MAX_NAME_GRAPHEMES, Name};
use giftfall_shared::sim::PlayerId;

use super::*;
use crate::art::{Outfit, library, picture};
use crate::avatar::{Animator, Reaction, Situation};
use crate::paint::{Tint, place};
use crate::screens::Metronome;
use crate::screens::visit::Profile;
use crate::ui::{WELL, inset};
use crate::view::{Extras, Figure};

/// A grapheme may take several characters; the name's own check has the last word.
pub const MAX_NAME_CHARS: usize = 8 * MAX_NAME_GRAPHEMES;
const TILE_GAP: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 46.0;
const CHOICE_COLUMNS: usize = 4;
const MIRROR: Rgb = Rgb::hex(0x4a52a4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Name,
    NextPlayer,
    Slot(usize),
    Choose(usize),
    Shuffle,
    Back,
}

pub struct Wardrobe {
    /// Among those at this machine.
    wearer: usize,
    /// As typed. The profile keeps the last that was a name.
    name: String,
    slot: usize,
    /// What the pictures were made for.
    shown: Profile,
    tabs: Vec<Choice>,
    choices: Vec<Choice>,
    outfit: Outfit,
    animator: Animator,
    metronome: Metronome,
    form: Form<Action>,
}

struct Places {
    card: Card,
    mirror: Rect,
    shuffle: Rect,
    tabs: Rect,
    tab_columns: usize,
    caption: Rect,
    choices: Rect,
}

impl Places {
    fn new(layout: &Layout) -> Self {
        let is_upright = layout.shape == Shape::Upright;
        let card =
            Card::new(layout, if is_upright { vec2(560.0, 880.0) } else { vec2(1180.0, 560.0) });
        let [left, rest] = match is_upright {
            true => {
                [top(card.body, card.body.h * 0.44), below(card.body, card.body.h * 0.44 + 10.0)]
            }
            false => split_off(card.body, (card.body.w * 0.68).max(9.0 * (FINGER + TILE_GAP))),
        };
        let tab_columns = if is_upright { 5 } else { SLOTS.len() };
        let tab_height = (rest.w / 9.0).clamp(FINGER, 84.0) + TILE_GAP;
        let tabs = top(rest, tab_height * SLOTS.len().div_ceil(tab_columns) as f32 - TILE_GAP);
        Self {
            card,
            mirror: top(left, left.h - PITCH),
            shuffle: below(left, left.h - FINGER),
            tabs,
            tab_columns,
            caption: top(below(rest, tabs.h), CAPTION_HEIGHT),
            choices: below(rest, tabs.h + CAPTION_HEIGHT),
        }
    }

    fn tab(&self, index: usize) -> Rect {
        tile(self.tabs, self.tab_columns, SLOTS.len(), index)
    }

    fn choice(&self, index: usize, count: usize) -> Rect {
        let count = count.max(2 * CHOICE_COLUMNS);
        tile(self.choices, count.div_ceil(2), count, index)
    }
}

/// One of `count` that fill `area`, row by row.
fn tile(area: Rect, columns: usize, count: usize, index: usize) -> Rect {
    let pitch = (area.size() + TILE_GAP) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let corner = area.point() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
    Rect::new(corner.x, corner.y, pitch.x - TILE_GAP, pitch.y - TILE_GAP)
}

/// Outside a room, it is the settings'.
fn profile(context: &Context, wearer: usize) -> Profile {
    context.visit.profiles.get(wearer).cloned().unwrap_or_else(|| {
        let (look, help) = (context.settings.look(), context.settings.helping_hand);
        let colour = look.colour().unwrap_or(0);
        Profile { player: PlayerId(0), name: context.name(), look, help, colour }
    })
}

impl Wardrobe {
    pub fn new(context: &Context) -> Self {
        let shown = profile(context, 0);
        let outfit = Outfit::of(&shown.look, shown.colour);
        let mut wardrobe = Self {
            wearer: 0,
            name: shown.name.clone(),
            slot: 1,
            shown,
            tabs: Vec::new(),
            choices: Vec::new(),
            outfit,
            animator: Animator::new(outfit.motions, Vec2::ZERO, 1.0, fastrand::u64(..)),
            metronome: Metronome::default(),
            form: Form::default(),
        };
        wardrobe.make_pictures();
        wardrobe
    }

    fn make_pictures(&mut self) {
        self.tabs = SLOTS.iter().map(|(slot, _)| Choice::worn(slot, &self.shown)).collect();
        self.choices = Choice::all(SLOTS[self.slot].0, &self.shown);
    }

    fn dress(&mut self, profile: Profile) {
        let outfit = Outfit::of(&profile.look, profile.colour);
        if !std::ptr::eq(outfit.motions, self.outfit.motions) {
            self.animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, fastrand::u64(..));
            self.animator.idle.begin(&outfit.motions.gestures[outfit.motions.gestures.len() / 2]);
        } else if profile.look != self.shown.look {
            self.animator.react(Reaction::Delight);
        }
        (self.outfit, self.shown) = (outfit, profile);
        self.make_pictures();
    }

    /// Someone else in the room has its colour.
    fn is_taken(&self, choice: &Choice, context: &Context) -> bool {
        let colour = choice.profile.colour;
        colour != profile(context, self.wearer).colour
            && context.visit.taken_colours.contains(&colour)
    }

    fn widgets(&self, context: &Context) -> Vec<Widget<Action>> {
        let (places, players) = (Places::new(&context.layout()), context.visit.profiles.len());
        let header = places.card.header;
        let x = places.tabs.x.max(header.x);
        let field = Rect { x, w: header.right() - x, ..header };
        let mut widgets = vec![Widget::field(Action::Name, field, &self.name, "Your name")];
        for (index, (_, title)) in SLOTS.into_iter().enumerate() {
            widgets.push(Widget::area(Action::Slot(index), places.tab(index), title));
        }
        for (index, choice) in self.choices.iter().enumerate() {
            let area = places.choice(index, self.choices.len());
            let tile = Widget::area(Action::Choose(index), area, &choice.title);
            widgets.push(tile.usable(!self.is_taken(choice, context)));
        }
        widgets.push(Widget::button(Action::Shuffle, places.shuffle, "Shuffle"));
        if players > 1 {
            let label = format!("Player {} of {players}", self.wearer + 1);
            let area = top(inset(places.mirror, 6.0), FINGER);
            widgets.push(Widget::button(Action::NextPlayer, area, label).coloured(palette::PINE));
        }
        widgets.push(places.card.back_button(Action::Back));
        widgets
    }

    fn change(&self, context: &mut Context, change: impl FnOnce(&mut Profile)) {
        context.visit.profiles.get_mut(self.wearer).map(change);
    }

    fn choose(&self, choice: &Choice, context: &mut Context) {
        let (slot, _) = SLOTS[self.slot];
        self.change(context, |profile| {
            *profile = Profile { colour: profile.colour, ..choice.profile.clone() }
        });
        match (self.wearer, slot) {
            (0, HELP) => context.settings.helping_hand = choice.profile.help,
            (0, _) => drop(context.settings.outfit.insert(slot.to_owned(), choice.name.clone())),
            _ => {}
        }
    }

    /// The colour stays, since that is how the others know a player.
    fn shuffle(&self, context: &mut Context) {
        let hat = fastrand::choice(library().wardrobe.garments("hat")).map(String::as_str);
        let mut look = Look { seed: fastrand::u32(1..), choices: Vec::new() };
        look.choose("hat", hat);
        look.choose(Look::COLOUR_SLOT, self.shown.look.choice(Look::COLOUR_SLOT));
        if self.wearer == 0 {
            context.settings.wear(&look);
        }
        self.change(context, |profile| profile.look = look);
    }

    fn follow_the_name(&mut self, context: &mut Context) {
        let before = self.name.clone();
        context.edit(&mut self.form, &mut self.name, MAX_NAME_CHARS);
        let Some(name) = Name::new(&self.name).ok().filter(|_| self.name != before) else { return };
        self.change(context, |profile| profile.name = name.to_string());
        if self.wearer == 0 {
            context.rename(&name);
        }
    }

    fn draw_mirror(&self, canvas: &mut Canvas, mirror: Rect, has_a_button: bool) {
        canvas.fill_box(mirror, 24.0, MIRROR);
        let glass = below(mirror, if has_a_button { FINGER } else { 0.0 });
        let scale = (glass.h / 268.0).min(glass.w / 150.0);
        let feet = vec2(glass.center().x, glass.center().y + 108.0 * scale);
        let light = palette::FROST.glowing(0.42);
        canvas.stamp(picture!("effects/glow"), feet - Vec2::Y * 105.0 * scale, 2.4 * scale, light);
        canvas.stamp(picture!("effects/shade"), feet, 1.2 * scale, palette::SNOW);
        let pose = self.animator.pose(self.metronome.blend());
        let figure = Figure::new(pose, &self.outfit, Extras::default());
        Figure { frame: place(feet, 0.0, scale), ..figure }.draw(canvas);
    }
}

impl Page for Wardrobe {
    fn update(&mut self, context: &mut Context) -> Go {
        for _ in 0..self.metronome.ticks_due(context.now, context.menu_speed) {
            self.animator.tick(&Situation::default());
            self.choices.iter_mut().for_each(Choice::tick);
        }
        self.follow_the_name(context);
        let mut present = profile(context, self.wearer);
        // A paused room grants nothing until it goes on.
        let is_free =
            |colour: &u8| context.visit.is_paused && !context.visit.taken_colours.contains(colour);
        present.colour = present.look.colour().filter(is_free).unwrap_or(present.colour);
        if present != self.shown {
            self.dress(present);
        }
        let widgets = self.widgets(context);
        match context.work(&mut self.form, widgets) {
            None | Some(Action::Name) => {}
            Some(Action::Back) => return Go::Back,
            Some(Action::Shuffle) => self.shuffle(context),
            Some(Action::Choose(index)) => self.choose(&self.choices[index], context),
            Some(Action::Slot(index)) => {
                self.slot = index;
                self.make_pictures();
            }
            Some(Action::NextPlayer) => {
                self.wearer = (self.wearer + 1) % context.visit.profiles.len();
                self.name = profile(context, self.wearer).name;
                self.form.forget_edits();
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let places = Places::new(&canvas.layout);
        places.card.draw(canvas, if canvas.layout.shape == Shape::Desk { "Wardrobe" } else { "" });
        self.draw_mirror(canvas, places.mirror, context.visit.profiles.len() > 1);
        for (index, tab) in self.tabs.iter().enumerate() {
            canvas.fill_box(
                places.tab(index),
                16.0,
                if index == self.slot { palette::FROST } else { WELL },
            );
            tab.draw(canvas, places.tab(index), Tint::NONE);
        }
        for (index, choice) in self.choices.iter().enumerate() {
            let (area, is_taken) =
                (places.choice(index, self.choices.len()), self.is_taken(choice, context));
            canvas.fill_box(area, 20.0, if is_taken { WELL } else { MIRROR });
            choice.draw(
                canvas,
                inset(area, 4.0),
                Tint::NONE.faded(if is_taken { 0.15 } else { 1.0 }),
            );
            // Their pictures say too little.
            if ["motion", HELP].contains(&SLOTS[self.slot].0)
                && self.choices.len() <= CHOICE_COLUMNS
            {
                let style = TextStyle::new(20.0, palette::FROST).within(area.w);
                let lines = canvas.wrap(&choice.title, style).len() as f32;
                let at = vec2(area.center().x, area.bottom() + 6.0 + 15.0 * lines);
                canvas.paragraph(&choice.title, at, style, 4);
            }
            if choice.is_worn {
                canvas.outline_box(area, 20.0, 4.0, palette::SNOW);
                canvas.stamp(picture!("effects/tick"), area.point() + 20.0, 1.0, Rgb::WHITE);
            } else if is_taken {
                canvas.text("taken", area.center(), TextStyle::new(22.0, palette::SNOW));
            }
        }
        let (caption, colour) = match Name::new(&self.name) {
            Ok(_) => {
                (format!("{}: {}", SLOTS[self.slot].1, self.tabs[self.slot].title), palette::SNOW)
            }
            Err(error) => (error.to_string(), COMPLAINT),
        };
        draw_line(canvas, &caption, places.caption, 25.0, colour);
        self.form.draw(canvas);
    }
}
