//! What went wrong, and what to try.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Retry,
    Back,
}

pub struct Notice {
    heading: &'static str,
    text: String,
    retry: Option<Venue>,
    form: Form<Action>,
}

impl Notice {
    pub fn new(heading: &'static str, text: String, retry: Option<Venue>) -> Self {
        Self { heading, text, retry, form: Form::default() }
    }
}

impl Page for Notice {
    fn update(&mut self, context: &mut Context) -> Go {
        let (_, _, buttons) = dialog(&context.layout(), &self.text);
        let widgets = match self.retry {
            Some(_) => {
                let [retry, back] = split(buttons, [1.0; 2]);
                vec![
                    Widget::button(Action::Retry, retry, "Try again").coloured(palette::PINE),
                    Widget::button(Action::Back, back, "Back").way_back(),
                ]
            }
            None => {
                vec![Widget::button(Action::Back, split(buttons, [1.0; 3])[1], "OK").way_back()]
            }
        };
        match (context.work(&mut self.form, widgets), &self.retry) {
            (Some(Action::Retry), Some(venue)) => Go::Leave(Next::Room(venue.clone())),
            (Some(_), _) => Go::Back,
            (None, _) => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (card, words, _) = dialog(&canvas.layout, &self.text);
        card.draw_centred(canvas, self.heading);
        draw_words(canvas, &self.text, words, palette::SNOW);
        self.form.draw(canvas);
    }
}
