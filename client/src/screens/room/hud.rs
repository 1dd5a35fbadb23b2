//! The words and buttons over the arena: the lobby, hints, the connection's state, and the menu.

use std::rc::Rc;
use std::time::Duration;

use giftfall_shared::protocol::ClientMessage;
use giftfall_shared::session::{Confirmed, LinkStats, Status, Target};
use giftfall_shared::sim::{Phase, PlayerId, TICKS_PER_SECOND};
use glam::vec2;
use macroquad::input::KeyCode;

use super::buttons::{BELOW_THE_SCORES, menu_button, on_the_podium, skip_button};
use super::encore::Showing;
use super::footer::Footer;
use super::hints::{Hint, hints, how_to_slide, is_early};
use super::lobby::{Action, Lobby, Panel};
use super::opening::Opening;
use super::play::Play;
use super::solo::personal_best;
use super::{link_sign, thumbs};
use crate::input::{Device, Nav, Thumbs};
use crate::paint::{Canvas, TextStyle, palette};
use crate::screens::context::draw_notice;
use crate::screens::pages::{
    Confirm, Inviting, Page, PageStack, Results, RoomMenu, Wardrobe, copy_invite,
};
use crate::screens::visit::{Invite, Request};
use crate::screens::{Context, MIDDLE, Next};
use crate::ui::{Form, Widget, centred};
use crate::view::{Act, strip_room};
use crate::viewport::{FINGER, Shape};

/// With no frame for this long, the player is told that the trouble is the connection.
const STALL_NOTICE_TICKS: u32 = TICKS_PER_SECOND * 7 / 10;
/// Long enough to outlast a round's card.
const SEATED_NOTICE: Duration = Duration::from_secs(7);

#[derive(Default)]
pub(super) struct Hud {
    /// How the last solo round compares with the player's best.
    pub verdict: Option<String>,
    /// How others reach this server; `None` when playing solo.
    shared_as: Option<Target>,
    is_hosting: bool,
    lobby: Option<Lobby>,
    opening: Option<Opening>,
    form: Form<Action>,
    /// Over a best moment that was called back.
    encore_form: Form<Action>,
    panel: Option<(Panel, Form<Action>)>,
    menu: PageStack,
    footer: Footer,
    trouble: Option<String>,
    has_a_poor_link: bool,
    /// Until a restored round goes on.
    pause_seconds: Option<u32>,
    /// Whether the arena is all there is to see, so that an upright screen is the wrong way round.
    wants_width: bool,
    /// Whether the touch stick is still explained.
    is_teaching: bool,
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
            widgets.push(Widget::button(Action::Close, area, "Cancel"));
        }
        let is_cancelled = context.work(&mut self.form, widgets).is_some();
        (is_cancelled || context.devices.nav(Nav::Back)).then_some(Next::Title)
    }

    pub fn update(
        &mut self,
        room: &Confirmed,
        play: &mut Play,
        context: &mut Context,
    ) -> Option<Next> {
        if self.menu.is_open() {
            play.encore.showing = Showing::No;
            return self.menu.update(context);
        }
        let layout = context.layout();
        let action = match (&mut self.panel, &self.lobby) {
            _ if play.encore.showing == Showing::OnRequest => {
                context.work(&mut self.encore_form, vec![skip_button(&layout)])
            }
            (Some((panel, form)), Some(lobby)) => {
                context.work(form, lobby.panel_widgets(*panel, &layout))
            }
            _ => self.work_the_arena(room, play, context),
        };
        if action == Some(Action::Close) {
            play.encore.showing = Showing::No;
        }
        self.act(action?, room, context);
        // Whatever has just opened needs its controls before it is drawn.
        context.devices.forget_presses();
        self.update(room, play, context)
    }

    fn work_the_arena(
        &mut self,
        room: &Confirmed,
        play: &Play,
        context: &mut Context,
    ) -> Option<Action> {
        self.panel = None;
        let (layout, in_use) = (context.layout(), context.devices.in_use);
        let world = play.prediction.world();
        let is_at_podium = world.round.is_at_podium(world.tick);
        if self.share_the_keys(is_at_podium, world.round.phase, context) {
            return Some(Action::Menu);
        }
        if !is_at_podium && !room.welcome.you.is_empty() {
            context.devices.fingers.thumbs =
                Some(Thumbs::new(&layout, context.settings.swap_sides));
        }
        let widgets = match &self.lobby {
            Some(lobby) => lobby.widgets(&layout),
            None if is_at_podium => on_the_podium(room, &layout, in_use),
            None => Vec::from_iter((in_use == Device::Touch).then(|| menu_button(&layout, false))),
        };
        context.work(&mut self.form, widgets)
    }

    fn act(&mut self, action: Action, room: &Confirmed, context: &mut Context) {
        let is_own = |player: &PlayerId| room.welcome.you.contains(player);
        let has_wins = room.info.seats.iter().any(|seat| is_own(&seat.player) && seat.wins > 0);
        let person = |player| room.info.seat(player).filter(|seat| seat.member.is_some());
        match action {
            Action::Menu => self.open(RoomMenu::default()),
            Action::Invite => self.open(Inviting::default()),
            Action::Forward => {
                context.visit.requests.push(Request::SetForwarding(true));
                self.open(Inviting::default());
            }
            Action::Audience(_) => context.visit.reach.is_for_the_house ^= true,
            Action::Results => self.open(Results::default()),
            Action::Wardrobe => self.open(Wardrobe::new(context)),
            Action::Open(panel) => self.panel = Some((panel, Form::default())),
            Action::Close => self.panel = None,
            Action::SendInvite => copy_invite(context, true),
            Action::Kick(player) if let Some(seat) = person(player) => {
                self.open(Confirm::removing(seat, is_own(&player)));
            }
            Action::StandAside if has_wins || room.welcome.you.len() > 1 => {
                self.open(Confirm::standing_aside());
            }
            Action::TakeSeat => {
                let request = ClientMessage::AddSeat(context.seat_request());
                context.visit.requests.push(Request::Send(request));
            }
            _ => context.visit.requests.extend(action.request(room).map(Request::Send)),
        }
        if matches!(action, Action::Ready | Action::StandAside | Action::TakeSeat) {
            self.form.has_the_keys = false;
            self.panel = None;
        }
    }

    pub fn open(&mut self, page: impl Page + 'static) {
        self.menu.0.push(Box::new(page));
    }

    pub fn close_pages(&mut self) {
        self.menu.0.clear();
    }

    pub fn has_a_page_open(&self) -> bool {
        self.menu.is_open()
    }

    pub fn describe(
        &mut self,
        room: &Confirmed,
        status: &Status,
        link: LinkStats,
        play: &Play,
        context: &mut Context,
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
        let is_in_a_round = matches!(room.world.round.phase, Phase::Countdown | Phase::Playing);
        self.has_a_poor_link =
            link.is_poor && is_in_a_round && self.opening.is_none() && !self.is_covered();

        let (best, in_use) = (personal_best(room, settings), context.devices.in_use);
        if room.welcome.you.is_empty() {
            self.watched_at = Some(context.now);
        }
        let is_newly_seated = !room.welcome.you.is_empty()
            && self.watched_at.is_some_and(|then| context.now < then + SEATED_NOTICE);
        let hints = if room.world.round.phase == Phase::Results {
            Vec::new()
        } else if self.form.has_the_keys {
            Hint::plain("Choose with the arrows · Back to the snow: Esc or B")
        } else if is_newly_seated {
            Hint::plain("You have a seat now. Good luck!")
        } else {
            hints(room, play, context.key_names(), in_use)
        };
        let phase = room.world.round.phase;
        let menu = if in_use == Device::Gamepad { "Menu: Start" } else { "Menu: Esc" };
        let right = match self.shared_as {
            Some(_) => format!("Room {} · {} ms", room.welcome.room, link.round_trip.as_millis()),
            None => best.map(|best| format!("Best {best}")).unwrap_or_default(),
        };
        let left = if phase == Phase::Playing { menu } else { "" }.to_owned();
        let in_play = BELOW_THE_SCORES + 30.0 + strip_room(room.rules.mode);
        let sky_y = if phase == Phase::Lobby { 600.0 } else { in_play };
        self.footer = Footer { corners: [left, right], hints, sky_y };
        self.verdict
            .take_if(|_| phase != Phase::Results || Act::of(predicted, room.cup()) != Act::Round);
        let slide = || how_to_slide(play, context.key_names(), in_use);
        self.opening = Opening::of(room, predicted, settings.reduced_motion, slide);
        self.is_teaching = is_early(predicted);
        self.wants_width = self.opening.is_none() && !predicted.round.is_at_podium(predicted.tick);
        self.action = play.action(room);
        let invite = self.invite(room);
        if invite.as_ref() != context.visit.invite.as_ref().map(|invite| &invite.link) {
            context.visit.invite = invite.map(Invite::new).map(Rc::new);
        }
        self.lobby = (phase == Phase::Lobby).then(|| Lobby {
            room: room.clone(),
            invite: context.visit.invite.clone(),
            reach: context.visit.reach.clone(),
            has_results: context.visit.recap.is_some(),
            best,
            in_use,
            can_share: context.platform.browser.as_ref().is_some_and(|browser| browser.can_share()),
        });
    }

    /// Tab or Select lends the keys to the buttons, where there are any. Returns whether the menu is
    /// asked for: by Escape, or in a round by a gamepad's Select or Start.
    fn share_the_keys(&mut self, is_at_podium: bool, phase: Phase, context: &mut Context) -> bool {
        let (devices, had_the_keys) = (&context.devices, self.form.has_the_keys);
        let select = devices.nav(Nav::Options);
        let start =
            phase == Phase::Playing && devices.in_use == Device::Gamepad && devices.nav(Nav::Start);
        self.form.has_the_keys = (self.lobby.is_some() || is_at_podium)
            && if had_the_keys {
                !select && !devices.nav(Nav::Back)
            } else {
                select || devices.was_pressed(KeyCode::Tab)
            };
        if self.form.has_the_keys != had_the_keys {
            context.devices.forget_presses();
            return false;
        }
        select || start || devices.was_pressed(KeyCode::Escape)
    }

    /// Keeps the stage's words out from under the controls.
    pub fn reserve(&self, canvas: &mut Canvas, context: &Context) {
        canvas.on_sheet(|canvas| {
            self.footer.reserve(canvas);
            if self.has_a_poor_link {
                let sign = link_sign::area(canvas);
                canvas.reserve(sign);
            }
            if context.devices.in_use == Device::Touch {
                thumbs::reserve(canvas, &context.devices.fingers, self.is_teaching);
            }
            for control in context.controls.iter().filter(|_| !self.is_covered()) {
                canvas.reserve(control.area);
            }
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, play: &Play, context: &Context) {
        let snowy = |size| TextStyle::new(size, palette::SNOW).outlined();
        if play.encore.showing == Showing::OnRequest {
            return canvas.on_sheet(|canvas| self.encore_form.draw(canvas));
        }
        if let Some(verdict) = self.verdict.as_ref().filter(|_| !play.encore.is_on_show()) {
            match canvas.layout.shape {
                Shape::Upright => canvas.text(verdict, vec2(MIDDLE, 120.0), snowy(64.0)),
                _ => canvas.paragraph(verdict, vec2(890.0, 160.0), snowy(30.0).within(360.0), 2),
            }
        }
        if let Some(seconds) = self.pause_seconds {
            canvas.text(&seconds.to_string(), vec2(MIDDLE, 330.0), snowy(190.0));
        }
        canvas.on_sheet(|canvas| {
            self.footer.draw(canvas);
            if self.has_a_poor_link {
                link_sign::draw(canvas);
            }
            if context.devices.in_use == Device::Touch {
                thumbs::draw(
                    canvas,
                    &context.devices.fingers,
                    &play.stage,
                    self.action,
                    self.is_teaching,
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
}

fn ask_to_be_turned(canvas: &mut Canvas, context: &Context) {
    let is_touched = context.platform.window.surface().is_touched;
    let words =
        if is_touched { "Turn your screen on its side" } else { "A wider window shows more" };
    draw_notice(canvas, words, 0.13);
}
