//! The first page.

use giftfall_shared::protocol::RoomChoice;
use giftfall_shared::sim::{ItemId, ItemKind};

use super::options::Options;
use super::*;
use crate::paint::{Tint, place};
use crate::ui::{inset, panel};
use crate::view::Wrapping;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Solo,
    Quick,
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

struct Places {
    logo: Vec2,
    /// 1 at a desk.
    logo_scale: f32,
    has_tagline: bool,
    card: Rect,
    rows: [Rect; 3],
}

fn places(Layout { area, shape, .. }: &Layout) -> Places {
    let is_desk = *shape == Shape::Desk;
    let (heights, padding) =
        if is_desk { ([84.0, 68.0, 52.0], 24.0) } else { ([68.0, FINGER, FINGER], 14.0) };
    let size = vec2((area.w - 12.0).min(608.0), heights.iter().sum::<f32>() + 2.0 * padding + 52.0);
    let spare = area.h - size.y - 8.0;
    let y = if *shape == Shape::Wide {
        spare.min(256.0 - (600.0 - spare).max(0.0) * 0.25)
    } else {
        256.0
    };
    let card = Rect::new(area.center().x - size.x / 2.0, y, size.x, size.y);
    let mut rest = inset(card, padding);
    let rows = heights.map(|height| {
        let row = top(rest, height);
        rest = below(rest, height + 12.0);
        row
    });
    let has_tagline = y >= 220.0;
    let logo = vec2(area.center().x, y * 0.49 + if has_tagline { 0.0 } else { 6.0 });
    Places { logo, logo_scale: (y / 200.0).min(area.w / 620.0).min(1.0), has_tagline, card, rows }
}

fn widgets(context: &Context) -> Vec<Widget<Action>> {
    let [first, second, third] = places(&context.layout()).rows;
    let mut widgets =
        vec![Widget::button(Action::Solo, first, "Play solo").coloured(palette::BERRY)];
    let mut add = |areas: &[Rect], buttons: &[(Action, &str)]| {
        let button = |(&area, &(action, label))| Widget::button(action, area, label);
        widgets.extend(areas.iter().zip(buttons).map(button));
    };
    let pages = [
        (Action::Wardrobe, "Wardrobe"),
        (Action::Replays, "Replays"),
        (Action::Settings, "Settings"),
        (Action::Quit, "Quit"),
    ];
    if context.platform.browser.is_some() {
        let ways =
            [(Action::Quick, "Quick play"), (Action::Host, "New room"), (Action::Join, "Join")];
        add(&split(second, [1.0; 3]), &ways);
        add(&split(third, [1.0; 3]), &pages);
    } else {
        add(&split(second, [1.0; 2]), &[(Action::Host, "Host"), (Action::Join, "Join")]);
        add(&split(third, [150.0, 136.0, 140.0, 98.0]), &pages);
    }
    widgets
}

impl Page for Title {
    fn update(&mut self, context: &mut Context) -> Go {
        let Some(action) = context.work(&mut self.form, widgets(context)) else { return Go::Stay };
        context.typed_invite.clear();
        let play = |venue| Go::Leave(Next::Room(venue));
        match (action, context.platform.browser.as_ref().map(|browser| browser.home())) {
            (Action::Solo, _) => play(Venue::Solo),
            (Action::Quick, Some(home)) => play(Venue::Join(home, RoomChoice::Quick)),
            (Action::Host, Some(home)) => play(Venue::Join(home, RoomChoice::New)),
            (Action::Quick | Action::Host, None) => play(Venue::Host),
            (Action::Join, _) => Go::To(joining(context)),
            (Action::Wardrobe, _) => Go::To(Box::new(Wardrobe::new(context))),
            (Action::Replays, _) => Go::To(Box::new(Replays::new(context))),
            (Action::Settings, _) => Go::To(Box::new(Options::default())),
            (Action::Quit, _) => Go::Leave(Next::Quit),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let seconds =
            if context.settings.reduced_motion { 0.0 } else { context.menu_time.as_secs_f32() };
        let Places { logo, logo_scale, has_tagline, card, rows } = places(&canvas.layout);
        draw_logo(canvas, logo, logo_scale, seconds);
        // Its letters are a picture, in three layers.
        canvas.replace_text_in(canvas.layout.area);
        if has_tagline {
            let style = TextStyle::new(27.0, palette::FROST).outlined().within(card.w - 30.0);
            canvas.text(
                "Catch the most before the clock runs out",
                vec2(logo.x, card.y - 30.0),
                style,
            );
        }
        panel(canvas, card);
        let at = vec2(logo.x, (rows[2].bottom() + card.bottom()) / 2.0);
        let style = TextStyle::new(20.0, palette::FROST).within(card.w - 60.0);
        canvas.text(&format!("Playing as {}", context.name()), at, style);
        self.form.draw(canvas);
    }
}

fn draw_logo(canvas: &mut Canvas, centre: Vec2, scale: f32, seconds: f32) {
    let (size, down) = (156.0 * scale, Vec2::Y * scale);
    // The i has no dot, because a gift is landing there.
    const LETTERS: [&str; 8] = ["G", "ı", "f", "t", "f", "a", "l", "l"];
    let widths = LETTERS.map(|letter| canvas.text_width(letter, size) + 5.0 * scale);
    let left = centre.x - widths.iter().sum::<f32>() / 2.0;
    let places: [Vec2; 8] = std::array::from_fn(|index| {
        let x = left + widths[..index].iter().sum::<f32>() + widths[index] / 2.0;
        vec2(x, centre.y + 4.0 * scale * (seconds * 1.8 - index as f32 * 0.6).sin())
    });
    for (letter, at) in LETTERS.into_iter().zip(places) {
        canvas.text(letter, at + down * 4.0, TextStyle::new(size, palette::INK).outlined());
    }
    for (index, (letter, at)) in LETTERS.into_iter().zip(places).enumerate() {
        let colour = if index < 4 { palette::GOLD } else { palette::SNOW };
        canvas.text(letter, at + down * 8.0, TextStyle::new(size, palette::BERRY));
        canvas.text(letter, at, TextStyle::new(size, colour));
    }
    let dot = place(places[1] - down * 60.0, 10.0 * (seconds * 1.3).sin(), 0.95 * scale);
    Wrapping::of(ItemId::of_drop(4), ItemKind::Gift).draw(canvas, dot, Tint::NONE);
}
