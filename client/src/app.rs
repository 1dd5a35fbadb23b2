//! The frame loop.
//!
//! A frame reads the devices, and works the controls of the tree that the player last saw. The screen
//! is told what came of that, changes, and describes itself anew. That tree goes to a browser's DOM,
//! and is drawn over the screen's stage.

use std::time::Duration;

use giftfall_shared::alone::Run;
use giftfall_shared::protocol::Name;
use giftfall_shared::sim::Tune;
use macroquad::input::KeyCode;

use crate::audio::Sound;
use crate::input::{Devices, Edit};
use crate::paint::{self, Canvas, DetailGovernor, Layout, PICTURE, Pace};
use crate::platform::{Activity, Platform};
use crate::screens::{self, Context, Next, Problem, Screen, SilenceNotice, ToggleMute};
use crate::ui::{Element, Form, FrameInput, Interaction};
use crate::words::tr;

const ROOT: &str = "game";
/// Often enough that a crash loses next to nothing, and seldom enough for stepping through a volume.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);
/// A menu that is left alone for this long slows to a stop, after which it need hardly be drawn.
const IDLE_AFTER: Duration = Duration::from_secs(30);
const SLOWING_DOWN: Duration = Duration::from_secs(2);

/// The game, without its window.
pub struct App {
    pub context: Context,
    screen: Box<dyn Screen>,
    /// What the screen last described itself as.
    pub tree: Element,
    pub form: Form,
    idle_since: Duration,
    silence: SilenceNotice,
}

impl App {
    /// `name` holds for this run only. `None` if `first` is to quit.
    pub fn open(platform: Platform, mut first: Next, name: Option<Name>) -> Option<Self> {
        let mut context = Context::open(platform, name);
        let of_progress = context.platform.storage.progress.take_warning();
        let of_settings = context.platform.storage.take_warning();
        if matches!(first, Next::Title) && of_settings.is_none() {
            first = screens::interrupted(&context).unwrap_or(first);
        }
        let of_a_crash = context.platform.system.take_last_crash();
        for (heading, text) in [
            (tr!("problem-settings"), of_settings),
            (tr!("problem-progress"), of_progress),
            (tr!("problem-crash"), of_a_crash),
        ] {
            match (text, &first) {
                (Some(text), Next::Title) => first = Next::Problem(Problem::new(heading, text)),
                (Some(text), _) => context.report(Err(text)),
                (None, _) => {}
            }
        }
        Some(Self {
            screen: screens::open(first, &context)?,
            tree: Element::group(ROOT, []),
            form: Form::default(),
            idle_since: context.now,
            silence: SilenceNotice::default(),
            context,
        })
    }

    /// Runs a frame. `read` may add events to the window's. Returns whether the game goes on.
    pub fn update(&mut self, read: impl FnOnce(&mut Devices)) -> bool {
        let context = &mut self.context;
        let before = std::mem::replace(&mut context.now, context.platform.system.now());
        context.menu_time += (context.now - before).mul_f64(context.menu_speed);
        self.read_devices(read);
        let interaction = self.work_the_controls();
        self.slow_down_if_idle(&interaction);

        let context = &mut self.context;
        context.settings.follow(context.platform.window.preferences());
        context.follow_language();
        context.settings.muted ^= interaction.action::<ToggleMute>().is_some();
        let next = self.screen.update(&interaction, context);
        let next = next.or_else(|| screens::arrival(context, self.screen.activity()));
        if next.is_some_and(|next| !self.go_to(next)) {
            return false;
        }
        let context = &mut self.context;
        context.keep_progress();
        self.silence.update(context);
        // A warning waits its turn, so that each is shown for long enough to be read.
        if context.shown_toast().is_none()
            && let Some(warning) = context.platform.storage.take_warning()
        {
            context.report(Err(warning));
        }
        context.settings.full_screen ^= context.devices.was_pressed(KeyCode::F11);
        context.platform.window.follow_full_screen(&mut context.settings.full_screen);
        context.platform.window.set_activity(self.screen.activity());
        self.describe();
        // Only from the bare title does a browser's Back leave the game.
        let is_inside = self.screen.activity() != Activity::Menus || self.tree.has_a_way_back();
        self.context.platform.window.catch_back(is_inside);
        true
    }

    /// Returns whether the game goes on.
    pub fn go_to(&mut self, next: Next) -> bool {
        let Some(opened) = screens::open(next, &self.context) else { return false };
        std::mem::replace(&mut self.screen, opened).close(&mut self.context, false);
        self.form.begin_a_screen();
        true
    }

    /// The try at a door or a day that is on the screen.
    pub fn run(&self) -> Option<&Run> {
        self.screen.run()
    }

    fn read_devices(&mut self, read: impl FnOnce(&mut Devices)) {
        let Context { platform, devices, settings, .. } = &mut self.context;
        let text_zoom = settings.text_zoom(platform.window.preferences());
        devices.begin_frame(Layout { text_zoom, ..Layout::new(platform.window.surface()) });
        // The events are for the frame that the player last saw.
        devices.fingers.reserved = self.form.reserved_places(&self.tree);
        platform.window.read_events(devices, self.form.is_typing());
        read(devices);
        devices.fingers.thumbs = None;
        platform.gamepads.poll(devices);
    }

    fn work_the_controls(&mut self) -> Interaction {
        let Context { platform, devices, noises, now, .. } = &mut self.context;
        let mirror_events = platform.window.mirror().map(|mirror| mirror.take_events());
        let pasted = devices.edits.contains(&Edit::Paste).then(|| platform.clipboard.paste());
        let input = FrameInput {
            devices,
            mirror_events: &mirror_events.unwrap_or_default(),
            pasted: &pasted.flatten().unwrap_or_default(),
            now: *now,
        };
        let interaction = self.form.work(&self.tree, &input);
        if let Some(copied) = &interaction.copied {
            platform.clipboard.copy(copied);
        }
        if interaction.has_clicked {
            noises.play(Sound::Click, PICTURE.x / 2.0);
        }
        interaction
    }

    fn slow_down_if_idle(&mut self, interaction: &Interaction) {
        let context = &mut self.context;
        // A browser's own elements are worked without any device that the game sees.
        let is_in_use =
            context.devices.are_in_use() || interaction.has_clicked || interaction.typing.is_some();
        if is_in_use || self.screen.activity() != Activity::Menus {
            self.idle_since = context.now;
        }
        let slowing_for = context.now.saturating_sub(self.idle_since + IDLE_AFTER);
        context.menu_speed = (1.0 - slowing_for.div_duration_f64(SLOWING_DOWN)).max(0.0);
    }

    fn describe(&mut self) {
        let (layout, context) = (self.context.layout(), &mut self.context);
        let tree =
            Element::group(ROOT, [self.screen.describe(context)]).with(context.describe_toast());
        self.tree = self.form.adopt(tree, self.screen.keys(), &layout, &context.platform.ruler);
        if let Some(mirror) = context.platform.window.mirror() {
            mirror.show(&self.tree, self.form.real_focus(), layout.sheet);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Context { settings, platform, .. } = &self.context;
        canvas.is_high_contrast = settings.is_high_contrast(platform.window.preferences());
        canvas.paint(self.context.layout(), |canvas| {
            canvas.on_sheet(|canvas| self.tree.reserve(canvas));
            self.screen.draw_stage(canvas, &self.context);
            canvas.on_sheet(|canvas| self.tree.draw(canvas, &self.form));
            self.context.platform.window.draw_title_bar(canvas);
        });
    }

    pub fn is_idle(&self) -> bool {
        self.context.menu_speed == 0.0
    }

    fn must_stop(&mut self) -> bool {
        self.context.platform.system.is_interrupted()
            || (self.context.platform.window.is_asked_to_close()
                && self.screen.may_quit(&mut self.context))
    }
}

/// The game in its window.
pub struct Game {
    app: App,
    display: paint::Screen,
    canvas: Canvas,
    governor: DetailGovernor,
    /// When the last frame began, unless the game was at rest.
    last_frame: Option<Duration>,
    next_save: Duration,
}

impl Game {
    /// `name` holds for this run only. `None` if `first` is to quit.
    pub fn open(
        platform: Platform,
        display: paint::Screen,
        canvas: Canvas,
        first: Next,
        name: Option<Name>,
    ) -> Option<Self> {
        let app = App::open(platform, first, name)?;
        let (governor, next_save) = (DetailGovernor::default(), app.context.now + SAVE_INTERVAL);
        Some(Self { app, display, canvas, governor, last_frame: None, next_save })
    }

    /// Runs until it has drawn a frame. Returns whether the game goes on.
    pub fn frame(&mut self) -> bool {
        let Self { app, canvas, governor, .. } = self;
        while !app.must_stop() && app.update(|_| {}) {
            play_sounds(&mut app.context, canvas.tune());
            if app.context.now >= self.next_save {
                self.next_save = app.context.now + SAVE_INTERVAL;
                save_settings(&mut app.context);
            }
            let is_resting = app.is_idle() || app.context.platform.window.is_hidden();
            let began = (!is_resting).then_some(app.context.now);
            let before = std::mem::replace(&mut self.last_frame, began);
            if is_resting && !app.context.platform.window.rest() {
                continue;
            }
            (canvas.pace, canvas.detail) = (Pace::Steady, governor.detail);
            app.draw(canvas);
            self.display.present(canvas);
            let context = &mut app.context;
            if let Some(before) = before.filter(|_| !is_resting) {
                governor.note_frame(context.now - before, context.settings.frame_cap);
                let work = context.platform.system.now() - context.now;
                context.frame_work = (context.frame_work * 15 + work) / 16;
            }
            context.platform.window.limit_frame_rate(context.settings.frame_cap);
            return true;
        }
        false
    }

    pub fn has_shown_a_frame(&self) -> bool {
        self.display.has_shown_a_frame()
    }

    pub fn close(self) {
        let App { mut screen, mut context, .. } = self.app;
        screen.close(&mut context, true);
        context.keep_progress();
        save_settings(&mut context);
        while let Some(warning) = context.platform.storage.take_warning() {
            context.platform.system.complain(&warning);
        }
    }
}

fn play_sounds(Context { platform, noises, settings, .. }: &mut Context, tune: &Tune) {
    let Some(speaker) = &mut platform.speaker else { return };
    speaker.set_music(tune, settings.music_loudness());
    for noise in noises.take().filter(|_| !settings.muted) {
        speaker.play(settings.mixed(noise));
    }
}

fn save_settings(context: &mut Context) {
    context.platform.storage.settings.save(&context.settings);
}
