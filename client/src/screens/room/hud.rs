//! The words and buttons over the arena: the lobby, hints, the connection's state, and leaving.

use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::protocol::ClientMessage;
use giftfall_shared::session::{Confirmed, Status, Target};
use giftfall_shared::sim::{Mode, Phase, TICKS_PER_SECOND};
use glam::vec2;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::hints::{hint, how_to_slide, is_early};
use super::lobby::{Action, Invite, Lobby, Panel, seconds_left, with_key};
use super::opening::Opening;
use super::play::Play;
use super::solo::personal_best;
use super::thumbs;
use crate::art::{Rgb, picture};
use crate::input::{Device, Nav, Thumbs};
use crate::paint::{Canvas, Layout, PICTURE, TextStyle, palette};
use crate::platform::Transport;
use crate::screens::context::draw_notice;
use crate::screens::pages::{Helping, PageStack, Pause};
use crate::screens::{Context, MIDDLE, Next};
use crate::ui::{Form, Widget, centred};
use crate::view::{Act, strip_room};
use crate::viewport::{FINGER, Shape};

/// With no frame for this long, the player is told that the trouble is the connection.
const STALL_NOTICE_TICKS: u32 = TICKS_PER_SECOND * 7 / 10;
/// Long enough to outlast a round's card.
const SEATED_NOTICE: Duration = Duration::from_secs(7);
const FOOTER_Y: f32 = 879.0;
/// In the picture, just below the scores.
const BELOW_THE_SCORES: f32 = 96.0;

#[derive(Default)]
pub(super) struct Hud {
    /// How the last solo round compares with the player's best.
    pub verdict: Option<String>,
    /// How others reach this server; `None` when playing solo.
    shared_as: Option<Target>,
    invite: Option<Rc<Invite>>,
    is_hosting: bool,
    lobby: Option<Lobby>,
    opening: Option<Opening>,
    form: Form<Action>,
    panel: Option<(Panel, Form<Action>)>,
    menu: PageStack,
    /// Left, middle and right.
    footer: [String; 3],
    trouble: Option<String>,
    /// Until a restored round goes on.
    pause_seconds: Option<u32>,
    /// Whether the arena is all there is to see, so that an upright screen is the wrong way round.
    wants_width: bool,
    mode: Mode,
    /// When this machine last had no seat.
    watched_at: Option<Duration>,
    /// What the touch screen's action button would do.
    action: Option<&'static str>,
}

impl Hud {
    pub fn new(shared_as: Option<Target>, is_hosting: bool) -> Self {
        let mut hud = Self { shared_as, is_hosting, ..Self::default() };
        hud.form.has_the_keys = false;
        hud
    }

    pub fn invite(&self, room: &Confirmed) -> Option<String> {
        let public = room.public_url.as_ref().and_then(|url| url.parse::<Target>().ok());
        public.as_ref().or(self.shared_as.as_ref()).map(|target| target.invite(room.welcome.room))
    }

    /// Whether the keys are working a menu instead of moving the players.
    pub fn has_the_keys(&self) -> bool {
        self.is_covered() || self.form.has_the_keys
    }

    fn is_covered(&self) -> bool {
        self.menu.is_open() || self.panel.is_some()
    }

    /// Takes the place of [`Self::update`] until the room has been reached.
    pub fn wait_to_join(&mut self, context: &mut Context) -> Option<Next> {
        let mut widgets = Vec::new();
        if let Some(target) = self.shared_as.as_ref().filter(|_| !self.is_hosting) {
            self.trouble = Some(format!("Connecting to {target}…"));
            let sheet = context.layout().area;
            let area = centred(vec2(sheet.center().x, sheet.h * 0.57 + 90.0), 220.0, FINGER);
            widgets.push(Widget::button(Action::Leave, area, "Cancel"));
        }
        let is_cancelled = context.work(&mut self.form, widgets).is_some();
        (is_cancelled || context.devices.nav(Nav::Back)).then_some(Next::Title)
    }

    pub fn update(
        &mut self,
        transport: &mut dyn Transport,
        room: &Confirmed,
        play: &Play,
        context: &mut Context,
    ) -> Option<Next> {
        if self.menu.is_open() {
            return self.menu.update(context);
        }
        let layout = context.layout();
        let action = match (&mut self.panel, &self.lobby) {
            (Some((panel, form)), Some(lobby)) => {
                context.work(form, lobby.panel_widgets(*panel, &layout))
            }
            _ => self.work_the_arena(room, play, context),
        };
        self.act(action?, transport, room, context);
        // Whatever has just opened needs its controls before it is drawn.
        context.devices.forget_presses();
        self.update(transport, room, play, context)
    }

    fn work_the_arena(
        &mut self,
        room: &Confirmed,
        play: &Play,
        context: &mut Context,
    ) -> Option<Action> {
        self.panel = None;
        self.share_the_keys(context);
        let (layout, in_use) = (context.layout(), context.devices.in_use);
        let world = play.prediction.world();
        let is_at_podium = world.round.is_at_podium(world.tick);
        if !is_at_podium && !room.welcome.you.is_empty() {
            context.devices.fingers.thumbs =
                Some(Thumbs::new(&layout, context.settings.swap_sides));
        }
        let mut widgets = match &self.lobby {
            Some(lobby) => lobby.widgets(&layout),
            None if is_at_podium => Vec::from_iter(rematch_button(room, &layout, in_use)),
            None => Vec::new(),
        };
        if self.lobby.is_none() && in_use == Device::Touch {
            widgets.push(menu_button(&layout, is_at_podium));
        }
        context.work(&mut self.form, widgets)
    }

    fn act(
        &mut self,
        action: Action,
        transport: &mut dyn Transport,
        room: &Confirmed,
        context: &mut Context,
    ) {
        let link = self.invite.as_ref().map_or("", |invite| &invite.link);
        match action {
            Action::Leave => self.open_menu(),
            Action::Open(panel) => self.panel = Some((panel, Form::default())),
            Action::Close => self.panel = None,
            Action::Help => self.menu.0.push(Box::new(Helping::default())),
            Action::CopyInvite if context.platform.clipboard.copy(link) => {
                context.toast("Invite copied")
            }
            Action::CopyInvite => context.toast("There is no clipboard to copy to"),
            Action::Share => {
                context.platform.browser.iter().for_each(|browser| browser.share(link))
            }
            Action::TakeSeat => transport.send(&ClientMessage::AddSeat(context.seat_request())),
            _ => action.request(room).iter().for_each(|request| transport.send(request)),
        }
        if matches!(action, Action::Ready | Action::StandAside | Action::TakeSeat) {
            self.form.has_the_keys = false;
            self.panel = None;
        }
    }

    fn open_menu(&mut self) {
        self.menu.0.push(Box::new(Pause::new(self.is_hosting)));
    }

    pub fn describe(
        &mut self,
        room: &Confirmed,
        status: &Status,
        round_trip: Duration,
        play: &Play,
        context: &Context,
    ) {
        let (predicted, settings) = (play.prediction.world(), &context.settings);
        let is_paused = room.pause_ticks > 0
            && *status == Status::Connected
            && room.world.round.phase == Phase::Playing;
        self.pause_seconds =
            is_paused.then(|| u32::from(room.pause_ticks).div_ceil(TICKS_PER_SECOND));
        let is_missing_a_pad = play.sofa.is_missing_a_pad(&context.devices);
        let trouble = match status {
            Status::Reconnecting => Some("Connection lost. Reconnecting…"),
            _ if is_paused => Some("The round goes on, on another server"),
            _ if predicted.tick.since(room.world.tick) > STALL_NOTICE_TICKS => {
                Some("Waiting for the server…")
            }
            _ if is_missing_a_pad => Some("A gamepad is gone. Plug it in and press a button."),
            _ => None,
        };
        self.trouble = trouble.map(str::to_owned);

        let (best, in_use) = (personal_best(room, settings), context.devices.in_use);
        if room.welcome.you.is_empty() {
            self.watched_at = Some(context.now);
        }
        let is_newly_seated = !room.welcome.you.is_empty()
            && self.watched_at.is_some_and(|then| context.now < then + SEATED_NOTICE);
        let hint = if self.form.has_the_keys {
            "Choose with the arrows   ·   Back to the snow: Esc or B".to_owned()
        } else if is_newly_seated {
            "You have a seat now. Good luck!".to_owned()
        } else {
            hint(room, play, &settings.keys, in_use)
        };
        let (left, right) = match self.shared_as {
            Some(_) => {
                (format!("Room {}", room.welcome.room), format!("{} ms", round_trip.as_millis()))
            }
            None => (best.map(|best| format!("Best {best}")).unwrap_or_default(), String::new()),
        };
        self.footer = [left, hint, right];
        let phase = room.world.round.phase;
        self.verdict
            .take_if(|_| phase != Phase::Results || Act::of(predicted, room.cup()) != Act::Round);
        let slide = || how_to_slide(play, &settings.keys, in_use);
        self.opening = Opening::of(room, predicted, settings.reduced_motion, slide);
        self.mode = room.rules.mode;
        let has_a_board = predicted.round.is_at_podium(predicted.tick)
            && (!room.rules.is_classic() || room.cup().is_some());
        self.wants_width = self.opening.is_none() && !has_a_board;
        self.action = play.action(room);
        let link = self.invite(room);
        if link.as_ref() != self.invite.as_ref().map(|invite| &invite.link) {
            self.invite = link.map(Invite::new).map(Rc::new);
        }
        self.lobby = (phase == Phase::Lobby).then(|| Lobby {
            room: room.clone(),
            invite: self.invite.clone(),
            best,
            in_use,
            can_share: context.platform.browser.as_ref().is_some_and(|browser| browser.can_share()),
        });
    }

    /// Tab or Select lends the keys to the lobby's controls. Otherwise Escape or Select opens the menu.
    fn share_the_keys(&mut self, context: &mut Context) {
        let (devices, had_the_keys) = (&context.devices, self.form.has_the_keys);
        let select = devices.nav(Nav::Options);
        self.form.has_the_keys = self.lobby.is_some()
            && if had_the_keys {
                !select && !devices.nav(Nav::Back)
            } else {
                select || devices.was_pressed(KeyCode::Tab)
            };
        if self.form.has_the_keys != had_the_keys {
            context.devices.forget_presses();
        } else if select || devices.was_pressed(KeyCode::Escape) {
            self.open_menu();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, play: &Play, context: &Context) {
        let snowy = |size| TextStyle::new(size, palette::SNOW).outlined();
        let is_legible = canvas.layout.shape != Shape::Upright || self.wants_width;
        if let Some(verdict) = self.verdict.as_ref().filter(|_| is_legible) {
            canvas.text(verdict, vec2(830.0, 140.0), snowy(30.0).within(420.0));
        }
        if let Some(seconds) = self.pause_seconds {
            canvas.text(&seconds.to_string(), vec2(MIDDLE, 330.0), snowy(190.0));
        }
        canvas.on_sheet(|canvas| {
            self.draw_footer(canvas);
            if context.devices.in_use == Device::Touch {
                let is_teaching = is_early(play.prediction.world());
                thumbs::draw(
                    canvas,
                    &context.devices.fingers,
                    &play.stage,
                    self.action,
                    is_teaching,
                );
            }
            if let Some(opening) = self.opening.as_ref().filter(|_| !self.is_covered()) {
                opening.draw(canvas);
            }
            self.draw_controls(canvas, context);
            if let Some(text) = &self.trouble {
                draw_notice(canvas, text, 0.57);
            }
        });
    }

    fn draw_controls(&self, canvas: &mut Canvas, context: &Context) {
        if self.menu.is_open() {
            return self.menu.draw(canvas, context);
        }
        match (&self.lobby, &self.panel) {
            (Some(lobby), Some((panel, form))) => {
                lobby.draw_panel(*panel, canvas);
                return form.draw(canvas);
            }
            (Some(lobby), None) => lobby.draw(canvas),
            (None, _) if self.wants_width && canvas.layout.shape == Shape::Upright => {
                ask_to_be_turned(canvas, context);
            }
            (None, _) => {}
        }
        self.form.draw(canvas);
    }

    /// A phone has no room below the names, and shows only the hint, in the sky.
    fn draw_footer(&self, canvas: &mut Canvas) {
        let ([left, hint, right], layout) = (&self.footer, canvas.layout);
        if layout.shape == Shape::Desk {
            // Only the village's ground is sure to be pale.
            let style = |aligned: fn(f32, Rgb) -> TextStyle| match self.mode {
                Mode::Classic => aligned(21.0, palette::DUSK),
                _ => aligned(21.0, palette::SNOW).outlined(),
            };
            canvas.text(left, vec2(24.0, FOOTER_Y), style(TextStyle::left));
            canvas.text(hint, vec2(MIDDLE, FOOTER_Y), style(TextStyle::new).within(1260.0));
            canvas.text(right, vec2(PICTURE.x - 24.0, FOOTER_Y), style(TextStyle::right));
        } else {
            let in_play = BELOW_THE_SCORES + 24.0 + strip_room(self.mode);
            let y = if self.lobby.is_some() { 600.0 } else { in_play };
            let style =
                TextStyle::new(19.0, palette::SNOW).outlined().within(layout.area.w - 160.0);
            canvas.text(hint, layout.to_sheet(vec2(MIDDLE, y)), style);
        }
    }
}

fn ask_to_be_turned(canvas: &mut Canvas, context: &Context) {
    let is_touched = context.platform.window.surface().is_touched;
    let words =
        if is_touched { "Turn your screen on its side" } else { "A wider window shows more" };
    draw_notice(canvas, words, 0.28);
}

/// For a finger, which has no Escape. It keeps clear of the scores, and of the results.
fn menu_button(layout: &Layout, is_at_podium: bool) -> Widget<Action> {
    let y = match layout.shape {
        Shape::Upright => 10.0,
        _ if is_at_podium => 2.0,
        _ => layout.to_sheet(vec2(0.0, BELOW_THE_SCORES)).y,
    };
    let area = Rect::new(layout.area.w - FINGER - 6.0, y, FINGER, FINGER);
    Widget::sign(Action::Leave, area, "Menu", picture!("effects/menu"))
}

/// On the podium, for whoever has a seat.
fn rematch_button(room: &Confirmed, layout: &Layout, in_use: Device) -> Option<Widget<Action>> {
    let sheet = layout.area;
    let area = match layout.shape {
        Shape::Desk => centred(vec2(MIDDLE, 854.0), 420.0, FINGER),
        // At the foot it would cover the winners' names.
        Shape::Wide => Rect::new(6.0, 2.0, 210.0, FINGER),
        Shape::Upright => centred(vec2(sheet.center().x, sheet.h - 90.0), 400.0, FINGER),
    };
    let button = if room.is_ready() {
        let seconds = seconds_left(room).unwrap_or(0);
        Widget::button(Action::Ready, area, format!("Ready · {seconds}"))
    } else {
        let goes_on = room.cup().is_some_and(|cup| !cup.is_over);
        let label = if goes_on { "Next round" } else { "Play again" };
        Widget::button(Action::Ready, area, with_key(label, in_use)).coloured(palette::PINE)
    };
    (!room.welcome.you.is_empty()).then_some(button)
}
