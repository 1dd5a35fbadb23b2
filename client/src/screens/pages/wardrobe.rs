//! The player's name, outfit and personality, beside a figure that shows them off.

use giftfall_shared::protocol::{MAX_NAME_GRAPHEMES, Name};

use super::*;
use crate::art::{Outfit, library, picture};
use crate::avatar::{Animator, Reaction, Situation};
use crate::paint::place;
use crate::screens::Metronome;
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
const COLUMN: f32 = 760.0;
const FEET: Vec2 = Vec2::new(490.0, 608.0);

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

impl Wardrobe {
    pub fn new(context: &Context) -> Self {
        let outfit = Outfit::of(&context.settings.look(), 0);
        let animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, fastrand::u64(..));
        let name = context.name();
        Self { name, outfit, animator, metronome: Metronome::default(), form: Form::default() }
    }

    fn widgets(&self, context: &Context) -> Vec<Widget<Action>> {
        let area = |index| row(COLUMN, 194.0, RIGHT - COLUMN, index);
        let field = Rect::new(COLUMN, 90.0, RIGHT - COLUMN, 60.0);
        let mut widgets = vec![Widget::field(Action::Name, field, &self.name, "Your name")];
        for (index, (slot, label)) in SLOTS.into_iter().enumerate() {
            let change = |step| Action::Change(index, step);
            let choice = worn(context, slot).replace('-', " ");
            widgets.push(Widget::stepper(change, area(index), label, choice));
        }
        widgets.push(Widget::button(Action::Shuffle, area(SLOTS.len()), "Surprise me"));
        widgets.push(back_button(Action::Back));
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
        // A grapheme may take several characters; the name's own check has the last word.
        context.edit(&mut self.form, &mut self.name, 8 * MAX_NAME_GRAPHEMES);
        if self.name != before
            && let Ok(name) = Name::new(&self.name)
        {
            context.settings.name = name.to_string();
            context.given_name = None;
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
        draw_card(canvas, "Wardrobe");
        canvas.fill_box(Rect::new(LEFT, 136.0, 460.0, 520.0), 24.0, Rgb::hex(0x4a52a4));
        let light = palette::FROST.glowing(0.42);
        canvas.stamp(picture!("effects/glow"), FEET - Vec2::Y * 210.0, 6.0, light);
        canvas.stamp(picture!("effects/shade"), FEET, 2.6, palette::SNOW);
        let pose = self.animator.pose(self.metronome.blend());
        let figure = Figure::new(pose, &self.outfit, Extras::default());
        Figure { frame: place(FEET, 0.0, 2.0), ..figure }.draw(canvas);
        let style = TextStyle::new(20.0, palette::FROST);
        canvas.text("Your colour comes with your seat", FEET + Vec2::Y * 84.0, style);
        if let Err(error) = Name::new(&self.name) {
            draw_line(canvas, &error.to_string(), vec2(COLUMN, 172.0), 20.0, COMPLAINT);
        }
        self.form.draw(canvas);
    }
}
