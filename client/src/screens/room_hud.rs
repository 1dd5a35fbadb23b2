//! The words and buttons over the arena: the lobby, hints, the connection's state, and leaving.

use std::time::Duration;

use giftfall_shared::protocol::{BotStrength, ClientMessage};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::{Phase, TICKS_PER_SECOND, World};
use glam::vec2;
use macroquad::input::KeyCode;

use super::Context;
use super::lobby::{self, Action, Lobby};
use crate::net::{LineState, Status, Target};
use crate::paint::{Align, Canvas, PICTURE, TextStyle, palette};
use crate::ui::{Form, Widget, centred, panel};

const MIDDLE: f32 = PICTURE.x / 2.0;
const FOOTER_Y: f32 = 879.0;
const TOAST_TIME: Duration = Duration::from_secs(3);
/// The controls stay on screen for this much of a round.
const CONTROLS_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// With no frame for this long, the player is told that the trouble is the connection.
const STALL_NOTICE: Duration = Duration::from_millis(700);
const CONTROLS: &str = "Move: arrows or A D   ·   Run: Shift   ·   Jump: Space   ·   Leave: Esc";
const HOW_TO_THROW: &str = "Throw: press, flick the mouse and let go   ·   or hold Down to aim";

pub(super) enum Order {
    Send(ClientMessage),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Stay,
    Leave,
}

pub(super) struct RoomHud {
    /// How others reach this server; `None` when playing solo.
    shared_as: Option<Target>,
    is_hosting: bool,
    lobby: Option<Lobby>,
    form: Form<Action>,
    leaving: Option<Form<Answer>>,
    /// Left, middle and right.
    footer: [String; 3],
    trouble: Option<String>,
    toast: Option<(String, Duration)>,
}

impl RoomHud {
    pub fn new(shared_as: Option<Target>, is_hosting: bool) -> Self {
        let (footer, form) = (Default::default(), Form::over_arena());
        Self {
            shared_as,
            is_hosting,
            lobby: None,
            form,
            leaving: None,
            footer,
            trouble: None,
            toast: None,
        }
    }

    pub fn invite(&self, confirmed: &Confirmed) -> Option<String> {
        self.shared_as.as_ref().map(|target| target.invite(confirmed.welcome.room))
    }

    /// Whether the keys are answering a question instead of moving the player.
    pub fn has_the_keys(&self) -> bool {
        self.leaving.is_some()
    }

    pub fn update(
        &mut self,
        line: &mut LineState,
        predicted: &World,
        on_podium: bool,
        context: &mut Context,
    ) -> Option<Order> {
        self.toast.take_if(|(_, until)| *until < context.now);
        if let Some(refusal) = line.connection.poll_refusal() {
            self.toast = Some((refusal.message, context.now + TOAST_TIME));
        }
        let escape = context.devices.was_pressed(&[KeyCode::Escape]);
        let Some(confirmed) = line.connection.confirmed() else {
            let target = self.shared_as.as_ref().filter(|_| !self.is_hosting);
            self.trouble = target.map(|target| format!("Connecting to {target}…  (Esc cancels)"));
            return escape.then_some(Order::Leave);
        };
        let behind = predicted.tick.since(confirmed.world.tick);
        let is_stalled = Duration::from_secs(behind.into()) / TICKS_PER_SECOND > STALL_NOTICE;
        self.trouble = match line.status {
            Status::Reconnecting => Some("Connection lost. Reconnecting…".to_owned()),
            _ => is_stalled.then(|| "Waiting for the server…".to_owned()),
        };
        let online = |text| self.shared_as.as_ref().map_or(String::new(), |_| text);
        self.footer = [
            online(format!("Room {}", confirmed.welcome.room)),
            hint(confirmed, predicted).to_owned(),
            online(format!("{} ms", line.connection.stats().round_trip.as_millis())),
        ];

        let phase = confirmed.world.round.phase;
        self.lobby = (phase == Phase::Lobby).then(|| Lobby::new(confirmed, self.invite(confirmed)));
        if escape || self.leaving.is_some() {
            return self.ask_about_leaving(escape, context);
        }
        let widgets = match &self.lobby {
            Some(lobby) => lobby.widgets(),
            None => lobby::rematch_button(confirmed).filter(|_| on_podium).into_iter().collect(),
        };
        let action = self.form.update(widgets, &context.devices)?;
        context.click();
        self.act(action, confirmed, context).map(Order::Send)
    }

    fn act(
        &mut self,
        action: Action,
        confirmed: &Confirmed,
        context: &mut Context,
    ) -> Option<ClientMessage> {
        let info = &confirmed.info;
        Some(match action {
            Action::Ready => ClientMessage::Ready(!confirmed.is_ready()),
            Action::Start => ClientMessage::Start,
            Action::FewerBots => ClientMessage::SetBots(info.bot_count().saturating_sub(1)),
            Action::MoreBots => ClientMessage::SetBots(info.bot_count() + 1),
            Action::Strength => {
                let next = (info.bot_strength as usize + 1) % BotStrength::ALL.len();
                ClientMessage::SetBotStrength(BotStrength::ALL[next])
            }
            Action::CopyInvite => {
                let copied = context.clipboard.copy(&self.invite(confirmed)?);
                let text =
                    if copied { "Invite copied" } else { "There is no clipboard to copy to" };
                self.toast = Some((text.to_owned(), context.now + TOAST_TIME));
                return None;
            }
        })
    }

    fn ask_about_leaving(&mut self, escape: bool, context: &mut Context) -> Option<Order> {
        if escape && self.leaving.take().is_some() {
            return None;
        }
        let button = |answer, x: f32, label| {
            Widget::button(answer, centred(vec2(MIDDLE + x, 410.0), 230.0, 68.0), label)
        };
        let widgets = vec![
            button(Answer::Stay, -125.0, "Stay").coloured(palette::PINE),
            button(Answer::Leave, 125.0, "Leave").coloured(palette::BERRY),
        ];
        let answer =
            self.leaving.get_or_insert_with(Form::for_menu).update(widgets, &context.devices)?;
        context.click();
        self.leaving = None;
        (answer == Answer::Leave).then_some(Order::Leave)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let places =
            [(24.0, Align::Left), (MIDDLE, Align::Centre), (PICTURE.x - 24.0, Align::Right)];
        for (text, (x, align)) in self.footer.iter().zip(places) {
            canvas.text(
                text,
                vec2(x, FOOTER_Y),
                TextStyle::new(21.0, palette::DUSK).aligned(align),
            );
        }
        if let Some(form) = &self.leaving {
            panel(canvas, centred(vec2(MIDDLE, 340.0), 600.0, 270.0));
            canvas.text(
                "Leave this room?",
                vec2(MIDDLE, 266.0),
                TextStyle::new(46.0, palette::GOLD),
            );
            let warning = if self.is_hosting {
                "You are hosting, so the game ends for everyone."
            } else {
                "The game does not pause."
            };
            canvas.text(warning, vec2(MIDDLE, 328.0), TextStyle::new(23.0, palette::FROST));
            form.draw(canvas);
        } else {
            if let Some(lobby) = &self.lobby {
                lobby.draw(canvas);
            }
            self.form.draw(canvas);
        }
        if let Some(text) = self.trouble.as_ref().or(self.toast.as_ref().map(|(text, _)| text)) {
            let (at, width) = (vec2(MIDDLE, 510.0), canvas.text_width(text, 28.0).min(1300.0));
            panel(canvas, centred(at, width + 64.0, 60.0));
            canvas.text(text, at, TextStyle::new(28.0, palette::SNOW).within(width));
        }
    }
}

fn hint(confirmed: &Confirmed, predicted: &World) -> &'static str {
    let round = predicted.round;
    match confirmed.welcome.you.first().and_then(|&id| predicted.player(id)) {
        _ if round.phase == Phase::Results => "",
        None => "You are watching, and get the next free seat when a round begins",
        Some(me) if me.status.ornament.is_some() => HOW_TO_THROW,
        Some(_)
            if round.phase != Phase::Playing
                || predicted.tick.since(round.began) < CONTROLS_TICKS =>
        {
            CONTROLS
        }
        Some(_) => "",
    }
}
