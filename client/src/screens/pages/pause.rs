//! The menu inside a room. The game goes on behind it.

use super::options::Options;
use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Stay,
    Settings,
    Leave,
}

pub struct Pause {
    is_hosting: bool,
    form: Form<Action>,
}

impl Pause {
    pub fn new(is_hosting: bool) -> Self {
        Self { is_hosting, form: Form::default() }
    }
}

impl Page for Pause {
    fn update(&mut self, context: &mut Context) -> Go {
        let button = |action, x: f32, label| {
            Widget::button(action, centred(vec2(MIDDLE + x, 410.0), 210.0, 68.0), label)
        };
        let widgets = vec![
            button(Action::Stay, -226.0, "Stay").coloured(palette::PINE).way_back(),
            button(Action::Settings, 0.0, "Settings"),
            button(Action::Leave, 226.0, "Leave").coloured(palette::BERRY),
        ];
        match context.work(&mut self.form, widgets) {
            None => Go::Stay,
            Some(Action::Stay) => Go::Back,
            Some(Action::Settings) => Go::To(Box::new(Options::default())),
            Some(Action::Leave) => Go::Leave(Next::Title),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        panel(canvas, centred(vec2(MIDDLE, 340.0), 740.0, 270.0));
        canvas.text("Leave this room?", vec2(MIDDLE, 266.0), TextStyle::new(46.0, palette::GOLD));
        let warning = if self.is_hosting {
            "You are hosting, so leaving ends the game for everyone."
        } else {
            "The game does not pause."
        };
        canvas.text(warning, vec2(MIDDLE, 328.0), TextStyle::new(23.0, palette::FROST));
        self.form.draw(canvas);
    }
}
