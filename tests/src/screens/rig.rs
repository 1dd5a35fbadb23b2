//! The game on a made-up machine, and the ways to work it.

use std::cell::RefMut;
use std::path::Path;
use std::time::Duration;

use giftfall::app::App;
use giftfall::input::{Device, Devices, PadButton, PadEvent, PadId};
use giftfall::paint::Canvas;
use giftfall::platform::desktop;
use giftfall::screens::Next;
use giftfall::ui::{Element, Id, MirrorEvent, MirrorEventKind, Role};
use giftfall::words::{self, Language};
use giftfall_shared::protocol::{BotStrength, ClientMessage, Refusal};
use giftfall_shared::sim::{Direction, Input, Phase, TICKS_PER_SECOND};
use glam::Vec2;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::Rect;
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use tempfile::TempDir;

use super::Display;
use super::machine::Machine;
use super::party::{HOUSE_ADDRESS, Party, PartyNetwork, SERVER, SharedParty};
use crate::report::cpu_time;
use crate::simulated::Pilot;
use crate::tournament::Style;

pub struct Rig {
    pub app: App,
    pub canvas: Canvas,
    pub(super) machine: Machine,
    party: SharedParty,
    pilot: Pilot,
    folder: TempDir,
    worst_update: Duration,
    /// Kept for finding controls, while another language is on show.
    pub(super) english: Option<Language>,
}

impl Rig {
    pub fn new(display: Display, name: &str) -> Self {
        Self::opening(Next::Title, display, name)
    }

    pub fn opening(first: Next, display: Display, name: &str) -> Self {
        let machine = Machine::new(display);
        let (party, folder) = (SharedParty::default(), tempfile::tempdir().unwrap());
        let network = PartyNetwork {
            party: party.clone(),
            now: machine.now.clone(),
            is_a_page: display.is_a_phone,
        };
        let mut canvas = desktop::canvas();
        let platform = machine.platform(folder.path(), network, canvas.ruler.clone());
        let mut app = App::open(platform, first, None).unwrap();
        app.context.settings.name = name.to_owned();
        canvas.letterings = Some(Vec::new());
        let pilot = Style::Planner(BotStrength::Hard).pilot(0);
        let worst_update = Duration::ZERO;
        let mut rig =
            Self { app, canvas, machine, party, pilot, folder, worst_update, english: None };
        rig.wait(0.1);
        rig
    }

    /// The game started again, with only what it had stored.
    pub fn reloaded(self) -> Self {
        let app = App::open(self.app.context.platform, Next::Title, None).unwrap();
        let mut rig = Self { app, ..self };
        rig.wait(0.1);
        rig
    }

    pub fn display(&self) -> Display {
        self.machine.display
    }

    pub fn party(&self) -> RefMut<'_, Party> {
        self.party.0.borrow_mut()
    }

    /// Where the game stores things.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn opened_links(&self) -> Vec<String> {
        self.machine.opened_links.take()
    }

    /// Since this was last asked.
    pub fn buzzes(&self) -> u32 {
        self.machine.buzzes.take()
    }

    pub fn controls(&self) -> Vec<&Element> {
        self.app.tree.controls().collect()
    }

    pub fn focused(&self) -> Option<&Element> {
        let focus = self.app.form.focus();
        self.app.tree.walk().find(|element| element.is_usable() && Some(element.id) == focus)
    }

    /// The first control whose label starts so.
    #[track_caller]
    pub fn control(&self, label: &str) -> &Element {
        let found = self.app.tree.controls().find(|control| control.label.starts_with(label));
        found.unwrap_or_else(|| panic!("no {label:?} among\n{}", self.outline()))
    }

    #[track_caller]
    pub fn field(&self) -> &Element {
        self.app.tree.walk().find(|element| element.role == Role::Field).expect("there is a field")
    }

    /// What a screen reader would find, an element to a line.
    pub fn outline(&self) -> String {
        let has_words =
            |element: &&Element| !(element.label.is_empty() && element.value.is_empty());
        let line = |Element { role, label, value, .. }: &Element| {
            format!("{role:?}: {label} {value}").trim_end().to_owned() + "\n"
        };
        self.app.tree.walk().filter(has_words).map(line).collect()
    }

    /// As a phone's browser reports what is done to its own elements.
    pub fn report(&mut self, id: String, kind: MirrorEventKind, text: &str) {
        self.machine.mirror_events.borrow_mut().push(MirrorEvent {
            id,
            kind,
            text: text.to_owned(),
        });
        self.wait(0.15);
    }

    /// One frame, in which no time passes.
    pub fn frame(&mut self, events: impl FnOnce(&mut Devices)) {
        let start = cpu_time();
        assert!(self.app.update(events), "the game has quit");
        self.worst_update = self.worst_update.max(cpu_time() - start);
    }

    /// The most CPU that a frame has taken, drawing aside, since this was last asked.
    pub fn take_worst_update(&mut self) -> Duration {
        std::mem::take(&mut self.worst_update)
    }

    pub fn draw(&mut self) {
        self.app.draw(&mut self.canvas);
    }

    /// All the text of a fresh frame, a line each.
    pub fn text(&mut self) -> String {
        self.draw();
        self.canvas.letterings.iter().flatten().map(|line| line.text.clone() + "\n").collect()
    }

    pub fn tick(&mut self, events: impl FnOnce(&mut Devices)) {
        self.machine.now.update(|now| now + Duration::from_secs(1) / TICKS_PER_SECOND);
        self.party().play();
        self.frame(events);
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * 60.0) as u32).for_each(|_| self.tick(|_| {}));
    }

    /// The player stands still meanwhile.
    pub fn wait_for(&mut self, phase: Phase) {
        let has_come = (0..120 * TICKS_PER_SECOND).any(|_| {
            self.tick(|_| {});
            self.party().room().phase() == phase
        });
        assert!(has_come, "it never came to {phase:?}");
    }

    /// A new guest is made host, and gives up their seat.
    pub fn add_a_big_screen(&mut self) {
        self.party().add_guest("Television", false);
        self.wait(1.0);
        let people = self.party().confirmed().people;
        let screen = people.iter().find(|person| person.name == "Television").unwrap().id;
        for order in [ClientMessage::PassHost(screen), ClientMessage::SetScreen(true)] {
            self.party().order(order);
            self.wait(1.0);
        }
    }

    /// The server ends the connection.
    pub fn refuse(&mut self, refusal: Refusal) {
        self.party().refuse(refusal, self.app.context.now);
        self.wait(0.3);
    }

    /// One tick, with the keys held that come nearest to `input`.
    pub(super) fn steer(&mut self, input: Input) {
        let in_use = self.app.context.devices.in_use;
        let held = [
            (KeyCode::Left, input.movement.direction == Direction::Left),
            (KeyCode::Right, input.movement.direction == Direction::Right),
            (KeyCode::RightShift, input.movement.run),
            (KeyCode::Up, input.jump),
            (KeyCode::Down, input.throw.is_some()),
        ];
        self.tick(|devices| {
            for (key, is_held) in held {
                match is_held {
                    true => devices.key_down_event(key, KeyMods::default(), false),
                    false => devices.key_up_event(key, KeyMods::default()),
                }
            }
            devices.in_use = in_use;
        });
    }

    /// A bot steers the first player meanwhile.
    pub fn play_until(&mut self, mut is_done: impl FnMut(&mut Party) -> bool) {
        for _ in 0..120 * TICKS_PER_SECOND {
            let mut party = self.party.0.borrow_mut();
            let is_done = is_done(&mut party);
            let room = party.room();
            let is_playing = room.world().round.phase == Phase::Playing && !is_done;
            let input = (self.pilot)(room.world(), room.rules(), room.world().players[0].id);
            drop(party);
            self.steer(if is_playing { input } else { Input::default() });
            if is_done {
                return;
            }
        }
        panic!("it never came to that");
    }

    pub fn play_to(&mut self, phase: Phase) {
        self.play_until(|party| party.room().world().round.phase == phase);
    }

    pub fn key_with(&mut self, modifiers: KeyMods, key: KeyCode) {
        self.frame(|devices| {
            devices.key_down_event(key, modifiers, false);
            devices.key_up_event(key, modifiers);
        });
        self.frame(|_| {});
    }

    pub fn key(&mut self, key: KeyCode) {
        self.key_with(KeyMods::default(), key);
    }

    pub fn pad(&mut self, button: PadButton) {
        self.frame(|devices| {
            devices.pad_event(PadId(0), PadEvent::Pressed(button));
            devices.pad_event(PadId(0), PadEvent::Released(button));
        });
        self.frame(|_| {});
    }

    pub fn paste(&mut self, text: &str) {
        self.machine.clipboard.set(Some(text.to_owned()));
        self.key_with(KeyMods { ctrl: true, ..KeyMods::default() }, KeyCode::V);
        self.take_up_the_usual_device();
    }

    pub fn type_text(&mut self, text: &str) {
        self.frame(|devices| {
            text.chars()
                .for_each(|character| devices.char_event(character, KeyMods::default(), false))
        });
        self.wait(0.15);
    }

    pub fn take_up_the_usual_device(&mut self) {
        let in_use = if self.display().is_a_phone { Device::Touch } else { Device::Keyboard };
        self.frame(|devices| devices.in_use = in_use);
    }

    /// Clicks or taps the first control whose label starts so in English, or else is so as it is shown.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let is_translated = |it: &&Element| it.label == label && words::language_tag() != "en";
        let translated = self.app.tree.controls().find(is_translated).map(|control| control.id);
        let id = translated.unwrap_or_else(|| self.in_english(|rig| rig.control(label).id));
        self.press_control(id);
    }

    fn place_of(&self, id: Id) -> Rect {
        let found = self.app.tree.controls().find(|control| control.id == id);
        found.unwrap_or_else(|| panic!("{id} has gone from\n{}", self.outline())).place()
    }

    /// Turns the wheel until the middle of a control is in the window, or that helps no more.
    pub fn scroll_to(&mut self, id: Id) -> Rect {
        loop {
            let (before, height) = (self.place_of(id), self.app.context.layout().area.h);
            if (0.0..height).contains(&before.center().y) {
                return before;
            }
            self.frame(|devices| devices.mouse_wheel_event(0.0, -before.center().y.signum()));
            if self.place_of(id) == before {
                return before;
            }
        }
    }

    /// Never as half of a double tap.
    pub(super) fn press_control(&mut self, id: Id) {
        let at = self.scroll_to(id).center();
        while self.app.form.would_be_a_double_tap(at, self.app.context.now) {
            self.wait(0.05);
        }
        self.tap(self.app.context.layout().sheet.to_pixels(self.place_of(id).center()));
    }

    /// Clicks or taps a pixel.
    pub fn tap(&mut self, at: Vec2) {
        let is_a_phone = self.display().is_a_phone;
        self.frame(|devices| {
            if is_a_phone {
                devices.touch_event(TouchPhase::Started, 1, at.x, at.y);
                devices.touch_event(TouchPhase::Ended, 1, at.x, at.y);
            } else {
                devices.mouse_button_down_event(MouseButton::Left, at.x, at.y);
                devices.mouse_button_up_event(MouseButton::Left, at.x, at.y);
                devices.mouse_motion_event(-1.0, -1.0);
            }
        });
        self.wait(0.15);
    }

    /// By the means that this machine has in a round.
    pub fn open_the_menu(&mut self) {
        if self.display().is_a_phone { self.press("Menu") } else { self.key(KeyCode::Escape) }
    }

    /// From a desktop's title.
    pub fn host(&mut self) {
        self.party().can_host = true;
        self.press("Host");
        self.wait(0.3);
    }

    /// From a desktop's title, on a server in the same house whose port is forwarded.
    pub fn join_at_home(&mut self) {
        self.press("Join");
        self.paste(HOUSE_ADDRESS);
        self.key(KeyCode::Enter);
        self.press("New room");
        self.wait(0.3);
        self.party().give_the_outside_address(self.machine.now.get());
        self.wait(0.3);
    }

    /// From the title. The player is its host.
    pub fn open_a_room(&mut self) {
        if !self.display().is_a_phone {
            self.press("Join");
            self.paste(SERVER);
            self.key(KeyCode::Enter);
        }
        self.press("New room");
        self.wait(0.3);
    }
}
