//! The menu inside a room. The game goes on behind it.

use super::options::Options;
use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Stay,
    Settings,
    Leave,
    Help,
}

pub struct Pause {
    warning: &'static str,
    form: Form<Action>,
}

impl Pause {
    pub fn new(is_hosting: bool) -> Self {
        let warning = if is_hosting {
            "You are hosting, so leaving ends the game for everyone."
        } else {
            "The game does not pause."
        };
        Self { warning, form: Form::default() }
    }

    fn places(&self, context: &Context) -> (Card, Rect, Rect) {
        dialog_with_rows(
            &context.layout(),
            self.warning,
            if context.helped.is_empty() { 1 } else { 2 },
        )
    }
}

impl Page for Pause {
    fn update(&mut self, context: &mut Context) -> Go {
        let (_, _, buttons) = self.places(context);
        let [stay, settings, leave] = split(buttons, [1.0; 3]);
        let mut widgets = vec![
            Widget::button(Action::Stay, stay, "Stay").coloured(palette::PINE).way_back(),
            Widget::button(Action::Settings, settings, "Settings"),
            Widget::button(Action::Leave, leave, "Leave").coloured(palette::BERRY),
        ];
        if !context.helped.is_empty() {
            let area = Rect { y: buttons.y + PITCH, ..buttons };
            widgets.push(Widget::button(Action::Help, area, "Helping hand"));
        }
        match context.work(&mut self.form, widgets) {
            None => Go::Stay,
            Some(Action::Stay) => Go::Back,
            Some(Action::Settings) => Go::To(Box::new(Options::default())),
            Some(Action::Help) => Go::To(Box::new(Helping::default())),
            Some(Action::Leave) => Go::Leave(Next::Title),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (card, words, _) = self.places(context);
        card.draw_centred(canvas, "Leave this room?");
        draw_words(canvas, self.warning, words, palette::FROST);
        self.form.draw(canvas);
    }
}
