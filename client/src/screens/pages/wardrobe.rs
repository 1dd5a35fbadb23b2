//! The player's name, outfit and personality, beside a figure that shows them off.

use giftfall_shared::protocol::{MAX_NAME_GRAPHEMES, Name};

use super::*;
use crate::art::{Outfit, library, picture};
use crate::avatar::{Animator, Reaction, Situation};
use crate::paint::place;
use crate::screens::Metronome;
use crate::ui::inset;
use crate::view::{Extras, Figure};

const SLOTS: [(&str, &str); 7] = [
    ("hat", "Hat"),
    ("hair", "Hair"),
    ("hair-colour", "Hair colour"),
    ("skin", "Skin"),
    ("jacket", "Jacket"),
    ("shoes", "Shoes"),
    ("motion", "Personality"),
];
/// Stands for no choice of hat, which gives each seat its own.
const TEAM_HAT: &str = "by seat";
/// A grapheme may take several characters; the name's own check has the last word.
pub const MAX_NAME_CHARS: usize = 8 * MAX_NAME_GRAPHEMES;
const CONTROLS: usize = SLOTS.len() + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Name,
    Change(usize, i32),
    Shuffle,
    Back,
}

pub struct Wardrobe {
    /// As typed. The settings keep the last that was a name.
    name: String,
    outfit: Outfit,
    animator: Animator,
    metronome: Metronome,
    form: Form<Action>,
}

fn worn(context: &Context, slot: &str) -> String {
    let look = context.settings.look();
    if slot == "hat" && look.choice(slot).is_none() {
        TEAM_HAT.to_owned()
    } else {
        library().wardrobe.worn(&look, slot)
    }
}

/// The card, the mirror that the figure stands in, and the controls. The name is in the header.
fn places(layout: &Layout) -> (Card, Rect, Grid) {
    let columns = if layout.shape == Shape::Wide { 2 } else { 1 };
    let height = Grid::height(CONTROLS / columns);
    if layout.shape == Shape::Upright {
        let card = Card::new(layout, vec2(560.0, height + 330.0));
        let area = below(card.body, card.body.h - height);
        return (card, top(card.body, card.body.h - height - 10.0), Grid { area, columns });
    }
    let card = Card::new(layout, vec2(1080.0, height));
    let [mirror, area] = split(card.body, if columns == 1 { [4.0, 5.0] } else { [1.0, 3.2] });
    (card, mirror, Grid { area, columns })
}

impl Wardrobe {
    pub fn new(context: &Context) -> Self {
        let outfit = Outfit::of(&context.settings.look(), 0);
        let animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, fastrand::u64(..));
        let name = context.name();
        Self { name, outfit, animator, metronome: Metronome::default(), form: Form::default() }
    }

    fn widgets(&self, context: &Context) -> Vec<Widget<Action>> {
        let (card, _, grid) = places(&context.layout());
        let x = grid.area.x.max(card.header.x);
        let field = Rect { x, w: card.header.right() - x, ..card.header };
        let mut widgets = vec![Widget::field(Action::Name, field, &self.name, "Your name")];
        for (index, (slot, label)) in SLOTS.into_iter().enumerate() {
            let change = |step| Action::Change(index, step);
            let choice = worn(context, slot).replace('-', " ");
            widgets.push(Widget::stepper(change, grid.cell(index), label, choice));
        }
        widgets.push(Widget::button(Action::Shuffle, grid.cell(SLOTS.len()), "Surprise me"));
        widgets.push(card.back_button(Action::Back));
        widgets
    }

    fn dress(&mut self, context: &Context) {
        let outfit = Outfit::of(&context.settings.look(), 0);
        if std::ptr::eq(outfit.motions, self.outfit.motions) {
            self.animator.react(Reaction::Delight);
        } else {
            self.animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, fastrand::u64(..));
            self.animator.idle.begin(&outfit.motions.gestures[outfit.motions.gestures.len() / 2]);
        }
        self.outfit = outfit;
    }
}

impl Page for Wardrobe {
    fn update(&mut self, context: &mut Context) -> Go {
        for _ in 0..self.metronome.ticks_due(context.now, 1.0) {
            self.animator.tick(&Situation::default());
        }
        let before = self.name.clone();
        context.edit(&mut self.form, &mut self.name, MAX_NAME_CHARS);
        if self.name != before
            && let Ok(name) = Name::new(&self.name)
        {
            context.rename(&name);
        }
        let widgets = self.widgets(context);
        match context.work(&mut self.form, widgets) {
            None | Some(Action::Name) => return Go::Stay,
            Some(Action::Back) => return Go::Back,
            Some(Action::Shuffle) => {
                context.settings.outfit_seed = fastrand::u32(1..);
                context.settings.outfit.clear();
            }
            Some(Action::Change(index, step)) => {
                let slot = SLOTS[index].0;
                let mut choices = library().wardrobe.choices(slot);
                choices.extend((slot == "hat").then(|| TEAM_HAT.to_owned()));
                let choice = cycle(&choices, &worn(context, slot), step);
                context.settings.outfit.insert(slot.to_owned(), choice);
                context.settings.outfit.retain(|_, choice| choice != TEAM_HAT);
            }
        }
        self.dress(context);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (card, mirror, _) = places(&canvas.layout);
        card.draw(canvas, if canvas.layout.shape == Shape::Desk { "Wardrobe" } else { "" });
        canvas.fill_box(mirror, 24.0, Rgb::hex(0x4a52a4));
        let scale = (mirror.h / 268.0).min(mirror.w / 170.0);
        let feet = vec2(mirror.center().x, mirror.bottom() - 30.0 * scale);
        let light = palette::FROST.glowing(0.42);
        canvas.stamp(picture!("effects/glow"), feet - Vec2::Y * 105.0 * scale, 2.6 * scale, light);
        canvas.stamp(picture!("effects/shade"), feet, 1.3 * scale, palette::SNOW);
        let pose = self.animator.pose(self.metronome.blend());
        let figure = Figure::new(pose, &self.outfit, Extras::default());
        Figure { frame: place(feet, 0.0, scale), ..figure }.draw(canvas);
        if let Err(error) = Name::new(&self.name) {
            let area = top(mirror, mirror.h.min(5.0 * WORDS_PITCH));
            canvas.fill_box(area, 24.0, palette::INK.faded(0.9));
            draw_words(canvas, &error.to_string(), inset(area, 8.0), COMPLAINT);
        } else if mirror.w > 360.0 {
            let (at, style) = (feet + Vec2::Y * 21.0 * scale, TextStyle::new(19.0, palette::SNOW));
            canvas.text("Your colour comes with your seat", at, style);
        }
        self.form.draw(canvas);
    }
}
