//! Today's sky: what it is, what its medals take, and how the last days went. It follows midnight.

use giftfall_shared::alone::{Challenge, Day, DayRecord, Streak, Targets};
use giftfall_shared::sim::Help;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Outlook;
use super::day_card::{DayCard, DayPage};
use super::link::LinkPage;
use crate::art::picture;
use crate::paint::{Layout, Lens, TextStyle, Tint, palette};
use crate::screens::pages::{Go, Page};
use crate::screens::run::ChallengePage;
use crate::screens::{Context, Next, Outing};
use crate::ui::{Element, Interaction, Role, TextLook, WELL, cells, split, stack};
use crate::view::{Preview, Prize};
use crate::words::{self, tr};

const DAYS_SHOWN: usize = 7;

#[derive(Clone, Copy, Debug)]
enum Action {
    /// The day that was on show, though midnight may have come with the press.
    Play(Day),
    PasteALink,
    SendTheBest,
}

pub struct Daily {
    card: DayCard,
    medals: Targets,
    outlook: Outlook,
}

impl Daily {
    pub fn new(context: &Context) -> Self {
        let outlook = Outlook::new(context);
        Self { card: DayCard::new(outlook.today()), medals: outlook.today().medals(), outlook }
    }

    /// A run that an earlier game kept may be by other rules.
    fn send_the_best(&self, context: &mut Context) -> Go {
        match Challenge::from_link(
            context.progress.best_challenge(self.card.day).unwrap_or_default(),
        ) {
            Ok(best) => {
                let medals = self.medals.reached_by(best.score);
                Go::To(Box::new(ChallengePage::sending(&best, medals, context)))
            }
            Err(_) => {
                context.toast(tr!("daily-best-is-old"));
                Go::Stay
            }
        }
    }

    fn describe_medals(&self, area: Rect, earned: u8) -> Element {
        let medal = |((index, score), area): ((u8, u16), Rect)| {
            let is_earned = index < earned;
            let words =
                tr!("daily-medal", medal = Prize::Medals.in_words(index + 1), score, is_earned);
            Element::item(("medal", index), words).painted(area, move |canvas, _| {
                let side = (0.8 * area.h).min(0.46 * area.w);
                let at = vec2(area.x + 6.0 + side / 2.0, area.center().y);
                canvas.fill_box(area, 18.0, if is_earned { palette::DUSK } else { WELL });
                Prize::Medals.draw(canvas, index, true, at, side);
                let figure = Rect { x: area.x + side + 6.0, w: area.w - side - 14.0, ..area };
                TextLook::centred(36.0, palette::SNOW).draw(canvas, &score.to_string(), figure);
                if is_earned {
                    canvas.outline_box(area, 18.0, 3.0, palette::MINT);
                    let corner = vec2(area.right() - 10.0, area.y + 8.0);
                    canvas.tick(corner, 1.0);
                }
            })
        };
        let medals = (0..).zip(self.medals.0).zip(cells(area, self.medals.0.len(), 1, 8.0));
        Element::list("medals", tr!("daily-medals"), medals.map(medal))
    }

    /// The oldest first, and today last.
    fn describe_week(&self, area: Rect, context: &Context) -> Element {
        let today = self.card.day;
        let describe = |(ago, area): (i32, Rect)| {
            let (day, record) = (today.plus(-ago), context.progress.day(today.plus(-ago)));
            let (weekday, date) = (words::weekday_in_brief(day), words::date(day));
            let words = match record {
                Some(DayRecord { best, medals, .. }) => {
                    tr!("daily-day", weekday, date, best, medal = Prize::Medals.in_words(medals))
                }
                None => tr!("daily-day-unplayed", weekday, date),
            };
            Element::item(("day", ago), words).painted(area, move |canvas, _| {
                let down = |share: f32| area.point() + area.size() * vec2(0.5, share);
                let style = |colour| TextStyle::new(19.0, colour).within(area.w - 4.0);
                let (plate, colour) = match ago {
                    0 => (palette::DUSK, palette::GOLD),
                    _ => (WELL, palette::FROST),
                };
                canvas.fill_box(area, 14.0, plate);
                canvas.text(&weekday, down(0.17), style(colour));
                let Some(DayRecord { best, medals, .. }) = record else {
                    return canvas.stamp(
                        picture!("effects/flake"),
                        down(0.6),
                        1.0,
                        palette::FROST.faded(0.35),
                    );
                };
                let side = (0.42 * area.h).min(area.w - 8.0);
                Prize::Medals.draw(canvas, medals.saturating_sub(1), medals > 0, down(0.5), side);
                // A day that was carried here may have only its medal.
                if best > 0 {
                    canvas.text(&best.to_string(), down(0.85), style(palette::SNOW));
                }
            })
        };
        let days = (0..DAYS_SHOWN as i32).rev().zip(cells(area, DAYS_SHOWN, 1, 4.0));
        Element::list("week", tr!("daily-week"), days.map(describe))
    }
}

/// "31", or "31, with a wider ring".
pub fn score_with(score: u16, help: Help) -> String {
    match help {
        Help::None => score.to_string(),
        _ => tr!("daily-score-with-help", score, help = words::help(help)),
    }
}

fn describe_best(record: Option<DayRecord>, area: Rect) -> Element {
    let words = match record.filter(|record| record.best > 0) {
        Some(record) => tr!("daily-best", score = score_with(record.best, record.help)),
        None => tr!("daily-line"),
    };
    Element::text("best", words).set_in(area, TextLook::centred(23.0, palette::SNOW))
}

fn describe_streak(Streak { current, is_played_today, .. }: Streak, area: Rect) -> Element {
    let words = match is_played_today {
        true => tr!("daily-streak", days = current),
        false => tr!("daily-streak-waiting", days = current),
    };
    Element::new("streak", Role::Text, words).painted(area, move |canvas, streak| {
        let style = TextStyle::new(23.0, palette::SNOW).within(area.w - 44.0);
        let width = canvas.text_width(&streak.label, 23.0).min(area.w - 44.0);
        let flame = if is_played_today { Tint::NONE } else { palette::DUSK.veiling(0.55) };
        let at = area.center() - Vec2::X * (width / 2.0 + 3.0);
        canvas.stamp(picture!("progress/streak"), at, 0.52, flame);
        canvas.text(&streak.label, area.center() + Vec2::X * 18.0, style);
    })
}

impl Page for Daily {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Go {
        if self.outlook.follow(context) && self.outlook.today() != self.card.day {
            *self = Self::new(context);
        }
        match interaction.action() {
            None => Go::Stay,
            Some(Action::Play(day)) => Go::Leave(Next::Run(Outing::Day(day))),
            Some(Action::PasteALink) => Go::To(Box::new(LinkPage::default())),
            Some(Action::SendTheBest) => self.send_the_best(context),
        }
    }

    fn stage(&self, _: &Layout) -> Option<(&Preview, Lens)> {
        self.card.stage()
    }

    fn describe(&self, context: &Context) -> Element {
        let (today, record) = (self.card.day, context.progress.day(self.card.day));
        let DayPage { page, rest, buttons, back } =
            self.card.describe("daily", tr!("daily-title"), today, &context.layout());
        let [medals, best, week, streak] = stack(rest, [74.0, 50.0, 112.0, 54.0]);
        let (link, send, play) = if context.progress.best_challenge(today).is_some() {
            let [link, send, play] = split(buttons, [1.0; 3]);
            (link, Some(send), play)
        } else {
            let [link, play] = split(buttons, [1.0, 1.1]);
            (link, None, play)
        };
        let send =
            send.map(|area| Element::button("send", tr!("daily-send"), area, Action::SendTheBest));
        let verb = if record.is_some() { tr!("daily-play-again") } else { tr!("daily-play") };
        page.with([
            self.describe_medals(medals, record.map_or(0, |record| record.medals)),
            describe_best(record, best),
            self.describe_week(week, context),
            describe_streak(self.outlook.streak, streak),
            Element::button("play", verb, play, Action::Play(today)).coloured(palette::BERRY),
            Element::button("link", tr!("challenge-paste-title"), link, Action::PasteALink),
        ])
        .with(send)
        .with([back])
    }
}
