//! Where a friend's link arrives: who sent it, what their run comes to here, and the way to race it.

use giftfall_shared::alone::{Challenge, Day};
use giftfall_shared::sim::Help;
use glam::vec2;
use macroquad::math::Rect;

use super::Daily;
use super::daily::score_with;
use super::day_card::{DayCard, DayPage};
use super::link::LinkPage;
use crate::art::picture;
use crate::paint::{Layout, Lens, TextStyle, Tint, palette};
use crate::screens::pages::{Go, Page};
use crate::screens::{Context, Next, Outing};
use crate::ui::{Element, Interaction, TextLook, WELL, inset, split, stack};
use crate::view::{Preview, draw_help_sign};
use crate::words::{self, tr};

#[derive(Clone, Copy, Debug)]
enum Action {
    Race,
    Daily,
}

struct Arrival {
    challenge: Challenge,
    /// Without whatever came with it.
    link: String,
    card: DayCard,
}

/// The page of the challenge that is linked in `text`, or else why there is none, which goes to
/// standard error too.
pub fn arrival_page(text: &str, context: &Context) -> Box<dyn Page> {
    match Challenge::from_link(text) {
        Ok(challenge) => {
            let (link, card) = (challenge.link(), DayCard::new(challenge.day));
            Box::new(Arrival { challenge, link, card })
        }
        Err(error) => {
            context.platform.system.complain(&error.to_string());
            Box::new(LinkPage::refusing(text, error))
        }
    }
}

impl Arrival {
    fn describe_rival(&self, area: Rect, seconds: f32) -> Element {
        let Challenge { ref name, score, help, .. } = self.challenge;
        let words = match name {
            Some(name) => tr!("challenge-from", name),
            None => tr!("challenge-from-nobody"),
        };
        let [sender, figure, beside] = stack(inset(area, 12.0), [36.0, 92.0, 32.0]);
        let sender = Element::text("sender", words)
            .set_in(sender, TextLook::centred(30.0, palette::SNOW).shortened_below(18.0));
        let score = Element::value("score", tr!("challenge-score"), score.to_string()).painted(
            figure,
            move |canvas, score| {
                let size = 0.9 * figure.h;
                let width = canvas.text_width(&score.value, size);
                let along = |x: f32| figure.center() + vec2(x, 0.0);
                let ghost = along(-width / 2.0 - 6.0) + vec2(0.0, 3.0 * (2.0 * seconds).sin());
                canvas.stamp(picture!("progress/ghost"), ghost, size / 70.0, Tint::NONE);
                canvas.text(&score.value, along(size / 2.0), TextStyle::new(size, palette::GOLD));
                draw_help_sign(canvas, help, along(width / 2.0 + size), 0.45 * size);
            },
        );
        let (words, colour) = match help {
            Help::None => (words::help(help), palette::FROST),
            _ => (tr!("challenge-help", help = words::help(help)), palette::MINT),
        };
        let help = Element::text("help", words).set_in(beside, TextLook::centred(22.0, colour));
        let plate =
            Element::decoration("plate", area, |canvas, area| canvas.fill_box(area, 20.0, WELL));
        Element::group("rival", [plate, sender, score, help])
    }

    fn note(&self, today: Day) -> String {
        match self.challenge.day {
            day if day < today => tr!("challenge-past"),
            day if day > today => tr!("challenge-future"),
            _ => tr!("challenge-today"),
        }
    }
}

impl Page for Arrival {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        match interaction.action() {
            None => Go::Stay,
            Some(Action::Race) => Go::Leave(Next::Run(Outing::Race(self.challenge.clone().into()))),
            Some(Action::Daily) => Go::To(Box::new(Daily::new(context))),
        }
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn stage(&self, _: &Layout) -> Option<(&Preview, Lens)> {
        self.card.stage()
    }

    fn describe(&self, context: &Context) -> Element {
        let (day, today) = (self.challenge.day, context.today());
        let DayPage { page, rest, buttons, back } =
            self.card.describe("arrival", tr!("challenge-title"), today, &context.layout());
        let [rival, best, note] = stack(rest, [180.0, 44.0, 70.0]);
        let record = context.progress.day(day).filter(|record| record.best > 0);
        let note = if record.is_some() { note } else { best.combine_with(note) };
        let best = record.map(|record| {
            Element::text("best", tr!("daily-best", score = score_with(record.best, record.help)))
                .set_in(best, TextLook::centred(23.0, palette::SNOW))
        });
        let note = Element::text("note", self.note(today))
            .set_in(note, TextLook::centred(20.0, palette::FROST).wrapped(2));
        let [daily, beside_it] = split(buttons, [1.0, 1.1]);
        let (race, daily) = match day == today {
            true => (buttons, None),
            false => (
                beside_it,
                Some(Element::button("daily", tr!("daily-title"), daily, Action::Daily)),
            ),
        };
        page.with([self.describe_rival(rival, context.scenery_seconds())])
            .with(best)
            .with([note])
            .with([Element::button("race", tr!("challenge-race"), race, Action::Race)
                .coloured(palette::BERRY)])
            .with(daily)
            .with([back])
    }
}
