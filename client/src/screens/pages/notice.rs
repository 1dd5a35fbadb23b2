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
        let at = |x: f32| centred(vec2(MIDDLE + x, 482.0), 260.0, 68.0);
        let widgets = match self.retry {
            Some(_) => vec![
                Widget::button(Action::Retry, at(-140.0), "Try again").coloured(palette::PINE),
                Widget::button(Action::Back, at(140.0), "Back").way_back(),
            ],
            None => vec![Widget::button(Action::Back, at(0.0), "OK").way_back()],
        };
        match (context.work(&mut self.form, widgets), &self.retry) {
            (Some(Action::Retry), Some(venue)) => Go::Leave(Next::Room(venue.clone())),
            (Some(_), _) => Go::Back,
            (None, _) => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        panel(canvas, centred(vec2(MIDDLE, 340.0), 1000.0, 420.0));
        canvas.text(self.heading, vec2(MIDDLE, 188.0), TextStyle::new(48.0, palette::GOLD));
        let style = TextStyle::new(26.0, palette::SNOW).within(920.0);
        canvas.paragraph(&self.text, vec2(MIDDLE, 332.0), style, 6);
        self.form.draw(canvas);
    }
}
