//! The title and the pages off it, with bots playing behind them.

use std::time::Duration;

use giftfall_shared::protocol::{MAX_NAME_GRAPHEMES, Name};
use giftfall_shared::sim::{ItemId, ItemKind, Tick};
use glam::{Vec2, vec2};
use macroquad::input::KeyCode;

use super::{Context, Next, Screen, Venue, enter};
use crate::art::Rgb;
use crate::net::Target;
use crate::paint::{Canvas, PICTURE, TextStyle, Tint, palette, place};
use crate::ui::{Form, Widget, centred, edit, panel};
use crate::view::{Exhibition, Wrapping};

const MIDDLE: f32 = PICTURE.x / 2.0;
const MAX_ADDRESS_CHARS: usize = 300;
/// More than this in one frame is a pause, and is skipped.
const MAX_TICKS_PER_FRAME: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Solo,
    Host,
    OpenJoin,
    Name,
    Quit,
    Address,
    Paste,
    Join,
    Retry,
    Back,
}

enum Page {
    Title,
    Join,
    Notice { heading: &'static str, text: String, retry: Venue },
}

pub struct Menu {
    page: Page,
    form: Form<Action>,
    /// What is wrong with what was typed.
    complaint: Option<String>,
    backstage: Exhibition,
    last_frame: Option<Duration>,
    ticks_owed: f64,
}

impl Menu {
    pub fn title() -> Self {
        Self::new(Page::Title)
    }

    /// Says what went wrong, on screen and on standard error.
    pub(super) fn notice(heading: &'static str, text: &str, retry: Venue) -> Self {
        crate::complain(text);
        Self::new(Page::Notice { heading, text: text.to_owned(), retry })
    }

    fn new(page: Page) -> Self {
        let mut backstage = Exhibition::new(&[""; 4], 600, crate::random_seed());
        backstage.stage.shows_hud = false;
        // So that gifts are already in the air.
        (0..100).for_each(|_| backstage.tick());
        Self {
            page,
            form: Form::for_menu(),
            complaint: None,
            backstage,
            last_frame: None,
            ticks_owed: 0.0,
        }
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.form, self.complaint) = (page, Form::for_menu(), None);
    }

    fn widgets(&self, context: &Context) -> Vec<Widget<Action>> {
        let at = |x: f32, y, width, height| centred(vec2(MIDDLE + x, y), width, height);
        let pair = |go, label| {
            let go =
                Widget::button(go, at(-140.0, 452.0, 260.0, 68.0), label).coloured(palette::PINE);
            [go, Widget::button(Action::Back, at(140.0, 452.0, 260.0, 68.0), "Back")]
        };
        match self.page {
            Page::Title => vec![
                Widget::button(Action::Solo, at(0.0, 322.0, 420.0, 84.0), "Play solo")
                    .coloured(palette::BERRY),
                Widget::button(Action::Host, at(-109.0, 414.0, 202.0, 68.0), "Host"),
                Widget::button(Action::OpenJoin, at(109.0, 414.0, 202.0, 68.0), "Join"),
                Widget::field(
                    Action::Name,
                    at(-13.0, 490.0, 244.0, 52.0),
                    &context.name,
                    "Your name",
                ),
                Widget::button(Action::Quit, at(166.0, 490.0, 88.0, 52.0), "Quit"),
            ],
            Page::Join => {
                let address = Widget::field(
                    Action::Address,
                    at(-70.0, 306.0, 660.0, 60.0),
                    &context.address,
                    "An invite, or a server's address",
                );
                let paste = Widget::button(Action::Paste, at(338.0, 306.0, 124.0, 56.0), "Paste");
                [address, paste].into_iter().chain(pair(Action::Join, "Join")).collect()
            }
            Page::Notice { .. } => pair(Action::Retry, "Try again").into(),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Next, String> {
        let venue = match (action, &self.page) {
            (Action::Solo | Action::Name, _) => Venue::Solo,
            (Action::Host, _) => Venue::Host,
            (Action::Address | Action::Join, _) => {
                Venue::Join(context.address.parse::<Target>().map_err(|error| error.to_string())?)
            }
            (Action::Retry, Page::Notice { retry, .. }) => retry.clone(),
            (Action::Quit, _) => return Ok(Next::Quit),
            (Action::Paste, _) => {
                let pasted =
                    context.clipboard.paste().ok_or("There is no text on the clipboard.")?;
                context.address = pasted.trim().chars().take(MAX_ADDRESS_CHARS).collect();
                self.turn_to(Page::Join);
                return Ok(Next::Stay);
            }
            (Action::OpenJoin, _) => {
                Name::new(&context.name).map_err(|error| error.to_string())?;
                self.turn_to(Page::Join);
                return Ok(Next::Stay);
            }
            (Action::Back | Action::Retry, _) => {
                self.turn_to(Page::Title);
                return Ok(Next::Stay);
            }
        };
        Name::new(&context.name).map_err(|error| error.to_string())?;
        Ok(Next::Show(enter(venue, context)))
    }

    fn play_backstage(&mut self, now: Duration) {
        let elapsed = now - self.last_frame.replace(now).unwrap_or(now);
        self.ticks_owed += Tick::count_in(elapsed).min(MAX_TICKS_PER_FRAME);
        while self.ticks_owed >= 1.0 {
            self.ticks_owed -= 1.0;
            self.backstage.tick();
        }
    }
}

impl Screen for Menu {
    fn update(&mut self, context: &mut Context) -> Next {
        self.play_backstage(context.now);
        let Context { devices, clipboard, name, address, .. } = context;
        match self.form.focus() {
            // A grapheme may take several characters; the name's own check has the last word.
            Some(Action::Name) => edit(name, 3 * MAX_NAME_GRAPHEMES, devices, clipboard),
            Some(Action::Address) => edit(address, MAX_ADDRESS_CHARS, devices, clipboard),
            _ => {}
        }
        if !devices.typed.is_empty() {
            self.complaint = None;
        }
        let escape = devices.was_pressed(&[KeyCode::Escape]).then_some(Action::Back);
        let Some(action) = self.form.update(self.widgets(context), &context.devices).or(escape)
        else {
            return Next::Stay;
        };
        context.click();
        self.act(action, context).unwrap_or_else(|complaint| {
            self.complaint = Some(complaint);
            Next::Stay
        })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.backstage.stage.draw(canvas, self.ticks_owed as f32);
        let card = |canvas: &mut Canvas, heading| {
            panel(canvas, centred(vec2(MIDDLE, 336.0), 880.0, 368.0));
            canvas.text(heading, vec2(MIDDLE, 214.0), TextStyle::new(48.0, palette::GOLD));
        };
        match &self.page {
            Page::Title => {
                draw_logo(canvas, context.now.as_secs_f32());
                panel(canvas, centred(vec2(MIDDLE, 398.0), 468.0, 284.0));
                canvas.text(
                    "Name",
                    vec2(MIDDLE - 176.0, 490.0),
                    TextStyle::new(22.0, palette::FROST),
                );
            }
            Page::Join => card(canvas, "Join a game"),
            Page::Notice { heading, text, .. } => {
                card(canvas, heading);
                canvas.paragraph(
                    text,
                    vec2(MIDDLE, 326.0),
                    TextStyle::new(27.0, palette::SNOW).within(790.0),
                    4,
                );
            }
        }
        if let Some(complaint) = &self.complaint {
            let y = if matches!(self.page, Page::Title) { 566.0 } else { 376.0 };
            let style = TextStyle::new(22.0, Rgb::hex(0xffb0a6)).outlined().within(820.0);
            canvas.text(complaint, vec2(MIDDLE, y), style);
        }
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
