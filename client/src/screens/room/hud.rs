//! The words and buttons over the arena: the lobby, hints, the connection's state, and leaving.

use std::time::Duration;

use giftfall_shared::session::{Confirmed, Status, Target};
use giftfall_shared::sim::{Phase, TICKS_PER_SECOND};
use glam::vec2;
use macroquad::input::KeyCode;

use super::hints::hint;
use super::lobby::{Action, Lobby, seconds_left};
use super::play::Play;
use super::solo::personal_best;
use crate::input::Nav;
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::platform::Transport;
use crate::screens::context::draw_notice;
use crate::screens::pages::{PageStack, Pause};
use crate::screens::{Context, FOOTER_Y, MIDDLE, Next};
use crate::ui::{Form, Widget, centred};

/// With no frame for this long, the player is told that the trouble is the connection.
const STALL_NOTICE_TICKS: u32 = TICKS_PER_SECOND * 7 / 10;

#[derive(Default)]
pub(super) struct Hud {
    /// How the last solo round compares with the player's best.
    pub verdict: Option<String>,
    /// How others reach this server; `None` when playing solo.
    shared_as: Option<Target>,
    is_hosting: bool,
    lobby: Option<Lobby>,
    form: Form<Action>,
    menu: PageStack,
    /// Left, middle and right.
    footer: [String; 3],
    trouble: Option<String>,
    /// Until a restored round goes on.
    pause_seconds: Option<u32>,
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
        self.menu.is_open() || self.form.has_the_keys
    }

    /// Takes the place of [`Self::update`] until the room has been reached.
    pub fn wait_to_join(&mut self, context: &mut Context) -> Option<Next> {
        let mut widgets = Vec::new();
        if let Some(target) = self.shared_as.as_ref().filter(|_| !self.is_hosting) {
            self.trouble = Some(format!("Connecting to {target}…"));
            let area = centred(vec2(MIDDLE, 590.0), 220.0, 60.0);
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
        self.share_the_keys(context);
        let world = play.prediction.world();
        let widgets = match &self.lobby {
            Some(lobby) => lobby.widgets(),
            None if world.round.is_at_podium(world.tick) => Vec::from_iter(rematch_button(room)),
            None => Vec::new(),
        };
        match context.work(&mut self.form, widgets)? {
            Action::Leave => self.open_menu(),
            Action::CopyInvite => match self.invite(room) {
                Some(invite) if context.platform.clipboard.copy(&invite) => {
                    context.toast("Invite copied")
                }
                _ => context.toast("There is no clipboard to copy to"),
            },
            action => {
                self.form.has_the_keys &= action != Action::Ready;
                transport.send(&action.request(room)?);
            }
        }
        None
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

        let best = personal_best(&room.info, settings);
        let hint = if self.form.has_the_keys {
            "Choose with the arrows   ·   Back to the snow: Esc or B".to_owned()
        } else {
            hint(room, play, &settings.keys)
        };
        let (left, right) = match self.shared_as {
            Some(_) => {
                (format!("Room {}", room.welcome.room), format!("{} ms", round_trip.as_millis()))
            }
            None => (best.map(|best| format!("Best {best}")).unwrap_or_default(), String::new()),
        };
        self.footer = [left, hint, right];
        let phase = room.world.round.phase;
        self.verdict.take_if(|_| phase != Phase::Results);
        self.lobby = (phase == Phase::Lobby).then(|| Lobby {
            room: room.clone(),
            invite: self.invite(room),
            best,
            is_on_a_pad: context.devices.is_on_a_pad,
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

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let [left, middle, right] = &self.footer;
        let (size, colour) = (21.0, palette::DUSK);
        canvas.text(left, vec2(24.0, FOOTER_Y), TextStyle::left(size, colour));
        canvas.text(middle, vec2(MIDDLE, FOOTER_Y), TextStyle::new(size, colour).within(1260.0));
        canvas.text(right, vec2(PICTURE.x - 24.0, FOOTER_Y), TextStyle::right(size, colour));
        let snowy = |size| TextStyle::new(size, palette::SNOW).outlined();
        if let Some(verdict) = &self.verdict {
            canvas.text(verdict, vec2(830.0, 140.0), snowy(30.0).within(420.0));
        }
        if self.menu.is_open() {
            self.menu.draw(canvas, context);
        } else {
            if let Some(lobby) = &self.lobby {
                lobby.draw(canvas);
            }
            self.form.draw(canvas);
        }
        if let Some(seconds) = self.pause_seconds {
            canvas.text(&seconds.to_string(), vec2(MIDDLE, 330.0), snowy(190.0));
        }
        if let Some(text) = &self.trouble {
            draw_notice(canvas, text, 510.0);
        }
    }
}

/// On the podium, for whoever has a seat.
fn rematch_button(room: &Confirmed) -> Option<Widget<Action>> {
    let area = centred(vec2(MIDDLE, 854.0), 420.0, 60.0);
    let button = if room.is_ready() {
        let seconds = seconds_left(room).unwrap_or(0);
        Widget::button(Action::Ready, area, format!("Ready for more · {seconds}"))
    } else {
        Widget::button(Action::Ready, area, "Play again (Enter)").coloured(palette::PINE)
    };
    (!room.welcome.you.is_empty()).then_some(button)
}
