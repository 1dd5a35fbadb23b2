//! The last round's figures, for as long as the player likes.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Back,
    Highlight,
}

#[derive(Default)]
pub struct Results {
    form: Form<Action>,
}

/// The card, and the size of its table's text.
fn places(context: &Context) -> (Card, f32) {
    let layout = context.layout();
    let size = if layout.shape == Shape::Desk { 32.0 } else { 24.0 };
    let height = context.visit.recap.as_ref().map_or(0.0, |recap| recap.height(size));
    (Card::new(&layout, vec2(1180.0, height + 2.0 * WORDS_PITCH + 10.0)), size)
}

impl Page for Results {
    fn update(&mut self, context: &mut Context) -> Go {
        let (card, _) = places(context);
        let mut widgets = vec![card.back_button(Action::Back)];
        if context.visit.has_highlight {
            let [_, area] = split_off(card.header, 200.0);
            widgets.push(
                Widget::button(Action::Highlight, area, "Best moment").coloured(palette::PINE),
            );
        }
        match context.work(&mut self.form, widgets) {
            None => Go::Stay,
            Some(Action::Back) => Go::Back,
            Some(Action::Highlight) => {
                context.visit.requests.push(Request::ShowHighlight);
                Go::Close
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (mut card, size) = places(context);
        card.header.w -= 212.0;
        card.draw(canvas, "Results");
        if let Some(recap) = &context.visit.recap {
            recap.draw_table(
                canvas,
                Rect { x: card.body.x + 8.0, w: card.body.w - 16.0, ..card.body },
                size,
            );
            draw_words(
                canvas,
                recap.legend(),
                below(card.body, recap.height(size) + 8.0),
                palette::FROST,
            );
        }
        self.form.draw(canvas);
    }
}
