//! The first page.

use giftfall_shared::sim::{ItemId, ItemKind};

use super::join::Join;
use super::options::Options;
use super::wardrobe::Wardrobe;
use super::*;
use crate::paint::{Tint, place};
use crate::view::Wrapping;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Solo,
    Host,
    Join,
    Wardrobe,
    Replays,
    Settings,
    Quit,
}

#[derive(Default)]
pub struct Title {
    form: Form<Action>,
}

impl Page for Title {
    fn update(&mut self, context: &mut Context) -> Go {
        let button = |action, x: f32, y, width, height, label| {
            Widget::button(action, centred(vec2(MIDDLE + x, y), width, height), label)
        };
        let widgets = vec![
            button(Action::Solo, 0.0, 322.0, 560.0, 84.0, "Play solo").coloured(palette::BERRY),
            button(Action::Host, -143.0, 410.0, 274.0, 68.0, "Host"),
            button(Action::Join, 143.0, 410.0, 274.0, 68.0, "Join"),
            button(Action::Wardrobe, -205.0, 482.0, 150.0, 52.0, "Wardrobe"),
            button(Action::Replays, -50.0, 482.0, 136.0, 52.0, "Replays"),
            button(Action::Settings, 100.0, 482.0, 140.0, 52.0, "Settings"),
            button(Action::Quit, 231.0, 482.0, 98.0, 52.0, "Quit"),
        ];
        match context.work(&mut self.form, widgets) {
            None => Go::Stay,
            Some(Action::Solo) => Go::Leave(Next::Room(Venue::Solo)),
            Some(Action::Host) => Go::Leave(Next::Room(Venue::Host)),
            Some(Action::Join) => Go::To(Box::new(Join::default())),
            Some(Action::Wardrobe) => Go::To(Box::new(Wardrobe::new(context))),
            Some(Action::Replays) => Go::To(Box::new(Replays::new(context))),
            Some(Action::Settings) => Go::To(Box::new(Options::default())),
            Some(Action::Quit) => Go::Leave(Next::Quit),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let seconds = if context.settings.reduced_motion { 0.0 } else { context.now.as_secs_f32() };
        draw_logo(canvas, seconds);
        panel(canvas, centred(vec2(MIDDLE, 408.0), 608.0, 304.0));
        let style = TextStyle::new(20.0, palette::FROST).within(540.0);
        canvas.text(&format!("Playing as {}", context.name()), vec2(MIDDLE, 534.0), style);
        self.form.draw(canvas);
    }
}

fn draw_logo(canvas: &mut Canvas, seconds: f32) {
    const SIZE: f32 = 156.0;
    // The i has no dot, because a gift is landing there.
    const LETTERS: [&str; 8] = ["G", "ı", "f", "t", "f", "a", "l", "l"];
    let widths = LETTERS.map(|letter| canvas.text_width(letter, SIZE) + 5.0);
    let left = MIDDLE - widths.iter().sum::<f32>() / 2.0;
    let places: [Vec2; 8] = std::array::from_fn(|index| {
        let x = left + widths[..index].iter().sum::<f32>() + widths[index] / 2.0;
        vec2(x, 126.0 + 4.0 * (seconds * 1.8 - index as f32 * 0.6).sin())
    });
    for (letter, at) in LETTERS.into_iter().zip(places) {
        canvas.text(letter, at + Vec2::Y * 4.0, TextStyle::new(SIZE, palette::INK).outlined());
    }
    for (index, (letter, at)) in LETTERS.into_iter().zip(places).enumerate() {
        let colour = if index < 4 { palette::GOLD } else { palette::SNOW };
        canvas.text(letter, at + Vec2::Y * 8.0, TextStyle::new(SIZE, palette::BERRY));
        canvas.text(letter, at, TextStyle::new(SIZE, colour));
    }
    let dot = place(places[1] - Vec2::Y * 60.0, 10.0 * (seconds * 1.3).sin(), 0.95);
    Wrapping::of(ItemId::of_drop(4), ItemKind::Gift).draw(canvas, dot, Tint::NONE);
    let tagline = TextStyle::new(27.0, palette::FROST).outlined();
    canvas.text("Catch the most before the clock runs out", vec2(MIDDLE, 226.0), tagline);
}
