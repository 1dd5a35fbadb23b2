//! Playing a door's level or a day's sky. There is no room here, and nothing to predict.
//!
//! An [`Outing`] says what to play, and is read once into a `Course`. Each try is an `Attempt`, which
//! gives the player's input straight to a run and shows that run in a view. The first waits behind an
//! `opening` card. A `coach` teaches the moves meanwhile. At the buzzer the `outcome` is noted at
//! once, and only then does the `ending` show it. Trying again is a new attempt at the same course.

mod attempt;
mod bookmark;
mod caps;
mod coach;
mod ending;
mod finale;
mod hud;
mod opening;
mod outcome;
mod outing;
mod pages;
mod prompt;
mod result;
mod rival;
mod share;

use std::time::Duration;

use attempt::Attempt;
pub use bookmark::Bookmark;
use bookmark::Bookmarker;
use coach::Coach;
use ending::Ending;
use giftfall_shared::alone::{Run, Targets};
use giftfall_shared::sim::Help;
use macroquad::input::KeyCode;
use outcome::{Outcome, Sequel};
pub use outing::Outing;
use outing::{Course, Setting};
use pages::{PlainPage, RunPage, more_help_than};
use result::ResultPage;
pub(super) use share::ChallengePage;

use super::in_play::controls::BOTH_HANDS;
use super::in_play::hints::Learned;
use super::in_play::{Attention, follow_settings, keep_pace, thumbs};
use super::pages::SettingsPage;
use super::{Context, Metronome, Next, Screen};
use crate::avatar::smoothstep;
use crate::input::{Button, Device, Hand, Nav, PadId, Scheme};
use crate::paint::Canvas;
use crate::platform::Activity;
use crate::ui::{Back, Element, Interaction, Keys};

/// Help is offered after so many tries in a row that earn nothing.
const FAILURES_BEFORE_AN_OFFER: u8 = 3;
/// After a pause time takes this long to get up to speed, while a thumb finds its way back to the stick.
const RUN_UP: Duration = Duration::from_millis(900);

#[derive(Clone, Debug)]
enum Command {
    Play,
    Again,
    AgainWith(Help),
    GoTo(Outing),
    Open(PlainPage),
    OpenSettings,
    SetHelp(Help),
    /// By its index among the outcome's rewards.
    PutOn(usize),
    Share,
    Leave,
}

pub(super) struct RunScreen {
    course: Course,
    attempt: Attempt,
    /// From the buzzer on.
    ending: Option<Ending>,
    /// Those that Back goes through. Only the last is shown, and play waits under any.
    pages: Vec<RunPage>,
    coach: Coach,
    learned: Learned,
    failures: u8,
    /// The one that was last pressed. Alone, the player has it and the keyboard too.
    pad: Option<PadId>,
    attention: Attention,
    metronome: Metronome,
    /// When the last pause of this try ended.
    resumed_at: Option<Duration>,
    bookmarker: Bookmarker,
}

/// The player's halves of the keyboard, which are none while they use a gamepad.
fn hands(context: &Context) -> &'static [Hand] {
    if context.devices.in_use == Device::Gamepad { &[] } else { BOTH_HANDS }
}

impl RunScreen {
    pub fn open(outing: Outing, context: &Context) -> Result<Self, String> {
        let mut screen = Self::new(outing, context.settings.helping_hand, context)?;
        screen.attempt.card_ticks = Some(0);
        screen.attempt.as_it_stands();
        Ok(screen)
    }

    /// Paused where the run had got to, or else at its result.
    pub fn resume(bookmark: Bookmark, context: &Context) -> Result<Self, String> {
        let Bookmark { outing, help, begun, ticks, tape } = bookmark;
        if ticks == 0 {
            return Self::open(outing, context);
        }
        let mut screen = Self::new(outing, help, context)?;
        screen.attempt.begun = begun;
        screen.attempt.catch_up(tape, ticks);
        screen.attempt.as_it_stands();
        if screen.attempt.is_under_way() {
            screen.pages.push(RunPage::Plain(PlainPage::Menu));
        }
        Ok(screen)
    }

    fn new(outing: Outing, help: Help, context: &Context) -> Result<Self, String> {
        let course = Course::of(outing, context)?;
        // A day's sky is the same for everyone, so time never slows in it.
        let slows_for =
            matches!(course.setting, Setting::Door(..)).then_some(course.objective.count);
        Ok(Self {
            attempt: Attempt::new(&course, help, context),
            ending: None,
            pages: Vec::new(),
            coach: Coach::new(&course.lessons, slows_for),
            learned: Learned::default(),
            failures: 0,
            pad: None,
            attention: Attention::new(context),
            metronome: Metronome::default(),
            resumed_at: None,
            bookmarker: Bookmarker::new(&course),
            course,
        })
    }

    fn begin_again(&mut self, context: &Context) {
        self.attempt = Attempt::new(&self.course, context.settings.helping_hand, context);
        self.attempt.tick();
        self.coach.begin_again();
        self.pages.clear();
        (self.ending, self.resumed_at) = (None, None);
    }

    fn result_is_awake(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.is_awake)
    }

    /// Whether the keys and the thumbs are the player's, and not a page's.
    fn is_steered(&self) -> bool {
        self.pages.is_empty() && !self.result_is_awake()
    }

    /// What the player asks for other than by a control of the tree.
    fn work(&mut self, interaction: &Interaction, context: &mut Context) -> Option<Command> {
        let has_lost_the_pad =
            self.pad.take_if(|pad| !context.devices.is_plugged_in(*pad)).is_some();
        let has_stopped = self.attention.is_lost(context) || has_lost_the_pad;
        if let Some(page) = self.pages.last_mut() {
            page.update(interaction, context);
            self.pages.pop_if(|_| interaction.action::<Back>().is_some());
            return None;
        }
        let devices = &context.devices;
        let asks_for_the_menu = devices.was_pressed(KeyCode::Escape) || devices.nav(Nav::Options);
        if let Some(ticks) = self.attempt.card_ticks {
            if asks_for_the_menu || devices.nav(Nav::Back) {
                return Some(Command::Open(PlainPage::Menu));
            }
            return opening::is_dismissed(ticks, interaction, context).then_some(Command::Play);
        }
        if hud::again_key(context).is_some_and(|(key, _)| devices.was_pressed(key)) {
            return Some(Command::Again);
        }
        let Some(ending) = &mut self.ending else {
            let start = devices.in_use == Device::Gamepad && devices.nav(Nav::Start);
            let pauses = asks_for_the_menu || start || has_stopped;
            return pauses.then_some(Command::Open(PlainPage::Menu));
        };
        let is_pushed = |(_, push): (_, f32)| push != 0.0;
        if asks_for_the_menu {
            ending.hurry();
        } else if !devices.pressed.is_empty() || devices.fingers.stick().is_some_and(is_pushed) {
            ending.note_a_press();
        }
        interaction.action::<Back>().map(|_| Command::Leave)
    }

    fn carry_out(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let outcome = self.ending.as_ref().map(|ending| &ending.outcome);
        match command {
            // Help may have been chosen in the menu meanwhile.
            Command::Play if self.attempt.run.help() != context.settings.helping_hand => {
                self.begin_again(context);
            }
            Command::Play => self.attempt.card_ticks = None,
            Command::Again => self.begin_again(context),
            Command::AgainWith(help) => {
                (context.settings.helping_hand, self.failures) = (help, 0);
                self.begin_again(context);
            }
            Command::GoTo(outing) => return Some(Next::Run(outing)),
            Command::Open(page) => self.pages.push(RunPage::Plain(page)),
            Command::OpenSettings => self.pages.push(RunPage::Settings(SettingsPage::default())),
            Command::SetHelp(help) => context.settings.helping_hand = help,
            Command::PutOn(index) => {
                outcome?.door()?.rewards.get(index)?.put_on(context);
                self.attempt.cast.dress_the_player(context.settings.look());
            }
            Command::Share => {
                let Outcome { sequel: Sequel::Day(challenge), earned, .. } = outcome? else {
                    return None;
                };
                let page = ChallengePage::sending(challenge, *earned, context);
                self.pages.push(RunPage::Challenge(page));
            }
            Command::Leave => return Some(self.course.way_out()),
        }
        None
    }

    /// Returns how fast time goes in this frame, up to 1.
    fn steer(&mut self, context: &Context) -> f64 {
        let (devices, attempt) = (&context.devices, &mut self.attempt);
        let pad_of =
            |button: &Button| if let Button::Pad(pad, _) = button { Some(*pad) } else { None };
        self.pad = devices.pressed.iter().rev().find_map(pad_of).or(self.pad);
        if !self.pages.is_empty() || !attempt.is_under_way() {
            attempt.controls.let_go();
            return if attempt.is_under_way() { 0.0 } else { 1.0 };
        }
        let mut scheme = context.settings.keys.scheme(BOTH_HANDS);
        scheme.buttons.extend(self.pad.into_iter().flat_map(|pad| Scheme::of_pad(pad).buttons));
        attempt.controls.read(devices, &scheme, context.now);
        if let Some(name) = attempt.controls.emote.take() {
            attempt.emote(name);
        }
        let is_down = |button| devices.is_held(button) || devices.pressed.contains(&button);
        let run_up = |at: Duration| smoothstep((context.now - at).div_duration_f32(RUN_UP));
        self.coach.speed(&attempt.run, |action| scheme.any(action, is_down), context.now)
            * f64::from(self.resumed_at.map_or(1.0, run_up))
    }

    fn tick(&mut self, context: &mut Context) {
        let run = &self.attempt.run;
        let action = run.world().action_of(run.player(), run.rules());
        self.coach.watch(self.attempt.tick(), action);
        let run = &self.attempt.run;
        self.learned.follow(&[Run::PLAYER], run.world(), run.rules());
        match &mut self.ending {
            Some(ending) => ending.tick(self.course.objective.prize, &mut context.noises),
            None if run.is_over() => self.finish(context),
            None => {}
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let outcome = Outcome::note(&mut self.course, &self.attempt, context);
        self.bookmarker.write(&self.attempt, context);
        self.failures = if outcome.earned == 0 { self.failures.saturating_add(1) } else { 0 };
        if outcome.earned > 0 {
            self.coach.dismiss();
            self.attempt.emote(if outcome.is_the_finale() { "dance" } else { "cheer" });
        }
        self.attempt.view.is_festive = outcome.earned == Targets::COUNT || outcome.is_the_finale();
        self.ending = Some(Ending::new(outcome));
    }

    fn describe_ending(&self, ending: &Ending, context: &Context) -> Option<Element> {
        if let Some(progress) = ending.finale_progress() {
            return Some(finale::describe(progress, context));
        }
        let is_struggling = self.failures >= FAILURES_BEFORE_AN_OFFER;
        let offer = more_help_than(context.settings.helping_hand).filter(|_| is_struggling);
        let page = ResultPage { course: &self.course, ending, offer, context };
        ending.shows_the_result().then(|| page.describe())
    }
}

impl Screen for RunScreen {
    fn update(&mut self, interaction: &Interaction, context: &mut Context) -> Option<Next> {
        let was_paused = !self.pages.is_empty();
        let asked = self.work(interaction, context);
        let next =
            interaction.action().or(asked).and_then(|command| self.carry_out(command, context));
        let is_paused = !self.pages.is_empty();
        let is_resuming = was_paused && !is_paused && self.attempt.is_under_way();
        if is_resuming {
            self.resumed_at = Some(context.now);
        }
        // The press that closes a page is not also a move.
        let speed = if is_resuming { 0.0 } else { self.steer(context) };
        self.coach.has_buttons = !context.settings.one_thumb;
        follow_settings(&mut self.attempt.view, [&mut self.attempt.controls], context);
        self.attempt.view.hides_scores = self.ending.as_ref().is_some_and(Ending::is_on_show);
        self.attempt.view.is_hushed = context.shown_toast().is_some();
        for _ in 0..self.metronome.ticks_due(context.now, speed) {
            self.tick(context);
        }
        context.noises.append(&mut self.attempt.view.noises);
        if is_paused && !was_paused {
            self.bookmarker.write(&self.attempt, context);
        } else if self.ending.is_none() {
            self.bookmarker.keep_up(&self.attempt, context);
        }
        if self.is_steered() {
            thumbs::offer(context, false);
        }
        next
    }

    fn describe(&self, context: &Context) -> Element {
        let page = self.pages.last().map(|page| page.describe(&self.attempt, context));
        let ending = || self.describe_ending(self.ending.as_ref()?, context);
        if let Some(front) = page.or_else(ending) {
            return Element::group("run", [front]);
        }
        let over_the_arena = match self.attempt.card_ticks {
            Some(_) => opening::describe(&self.course, &self.attempt, context),
            None => self.describe_hud(context),
        };
        let (view, corner) = (self.attempt.view.describe(), self.describe_corner(context));
        Element::group("run", [view, over_the_arena, corner])
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let Attempt { view, card_ticks, .. } = &self.attempt;
        if self.attempt.is_under_way() {
            keep_pace(canvas, context);
        }
        view.draw(canvas, if card_ticks.is_some() { 1.0 } else { self.metronome.blend() });
        if card_ticks.is_some() {
            view.warm(canvas);
        }
    }

    fn keys(&self) -> Keys {
        let of_the_arena = if self.is_steered() { Keys::MovePlayers } else { Keys::WorkControls };
        self.pages.last().map_or(of_the_arena, RunPage::keys)
    }

    /// So that a page never reloads itself here.
    fn activity(&self) -> Activity {
        Activity::Playing
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.attempt.run)
    }

    fn close(&mut self, context: &mut Context, _: bool) {
        context.platform.storage.bookmark.set(None);
    }
}
