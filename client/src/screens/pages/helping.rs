//! The helping hand, for each player at this machine.

use giftfall_shared::sim::Help;

use super::*;
use crate::art::picture;

const WORDS: &str = "Take a wider ring, and then no hits as well. Everyone can see who has help.";
const WORDS_HEIGHT: f32 = 3.0 * WORDS_PITCH + 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Step(usize, i32),
    Back,
}

#[derive(Default)]
pub struct Helping {
    form: Form<Action>,
}

fn places(layout: &Layout, players: usize) -> (Card, Grid) {
    let columns = if layout.shape == Shape::Upright || players < 2 { 1 } else { 2 };
    let height = WORDS_HEIGHT + Grid::height(players.div_ceil(columns));
    let card = Card::new(layout, vec2(400.0 + 280.0 * columns as f32, height));
    (card, Grid { area: below(card.body, WORDS_HEIGHT), columns })
}

impl Page for Helping {
    fn update(&mut self, context: &mut Context) -> Go {
        let (card, grid) = places(&context.layout(), context.helped.len());
        let mut widgets = Vec::new();
        for (index, helped) in context.helped.iter().enumerate() {
            let level = match helped.help {
                Help::None => "no help",
                Help::WiderRing => "wider ring",
                Help::NoHits => "ring and no hits",
            };
            let step = |step| Action::Step(index, step);
            widgets.push(Widget::stepper(step, grid.cell(index), &helped.name, level));
        }
        widgets.push(card.back_button(Action::Back));
        match context.work(&mut self.form, widgets) {
            Some(Action::Back) => return Go::Back,
            Some(Action::Step(index, step)) => {
                if let Some(helped) = context.helped.get_mut(index) {
                    helped.help = cycle(&Help::ALL, &helped.help, step);
                    // The rest of a sofa are guests.
                    if index == 0 {
                        context.settings.helping_hand = helped.help;
                    }
                }
            }
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (card, _) = places(&canvas.layout, context.helped.len());
        card.draw(canvas, "Helping hand");
        let words = top(card.body, WORDS_HEIGHT - 10.0);
        let [sign, words] = split_off(words, words.w - 80.0);
        canvas.stamp(picture!("gear/helping-hand"), sign.center(), 1.9, Rgb::WHITE);
        draw_words(canvas, WORDS, words, palette::FROST);
        self.form.draw(canvas);
    }
}
