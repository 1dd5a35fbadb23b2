//! The scenes: one walk through every screen.

use giftfall::input::PadButton;
use giftfall::ui::Role;
use giftfall_server::forwarding::{Cause, Status};
use giftfall_shared::protocol::BINARY_VERSION;
use giftfall_shared::sim::Mode;
use macroquad::input::KeyCode;

use super::{Display, Rig};

pub const PLAYER_COUNTS: [usize; 4] = [1, 4, 8, 25];
/// The longest that there can be, the widest, and several scripts.
pub(super) const NAMES: [&str; 8] = [
    "Grandma Margaret",
    "WWWWWWWWWWWWWWWW",
    "Александра-Мария",
    "Mia",
    "さくらんぼのケーキ屋さん",
    "عبد الرحمن",
    "Ζωή 🎁",
    "Uncle Bob",
];
const MODES: [(Mode, &str); 8] = [
    (Mode::Classic, "village"),
    (Mode::Teams, "pond"),
    (Mode::Delivery, "workshop"),
    (Mode::Together, "ridge"),
    (Mode::Tower, "village"),
    (Mode::Trim, "pond"),
    (Mode::Parcel, "workshop"),
    (Mode::Dodge, "rooftops"),
];

/// What the arrow keys and a gamepad are doing in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyUse {
    WorkControls,
    /// Until Tab or Select lends them to the controls.
    MovePlayers,
    /// In a round.
    OnlyMovePlayers,
}

pub(super) struct Tour<F> {
    pub rig: Rig,
    pub look: F,
}

/// Has `look` look at each scene, by its name. Those that have no players come only with one.
pub fn tour(display: Display, players: usize, look: impl FnMut(&str, KeyUse, &mut Rig)) {
    let mut tour = Tour { rig: Rig::new(display, NAMES[0]), look };
    if players == 1 {
        tour.menus();
    }
    // Four see the view that is not their screen's usual one.
    if players == 4 {
        tour.rig.app.context.settings.close_view = Some(!display.is_a_phone);
    }
    tour.rig.open_a_room();
    if players > NAMES.len() {
        return tour.party(players);
    }
    for (index, name) in NAMES.iter().enumerate().take(players).skip(1) {
        tour.rig.party().add_guest(name, index % 3 != 0);
    }
    tour.rig.wait(1.0);
    tour.lobby(players);
    tour.cup();
    // Eight play every mode. To save time, fewer play half of them.
    let modes = match players {
        8 => &MODES[..],
        4 => &MODES[4..],
        _ => &MODES[..4],
    };
    for &(mode, arena) in modes {
        tour.single_round(mode, arena);
    }
    if players == 8 {
        tour.openings();
    }
    tour.afterwards(players);
    if players == 8 && !display.is_a_phone {
        tour.hosting();
    }
    if players == 4 {
        tour.rig.open_a_room();
        NAMES[1..players].iter().for_each(|name| tour.rig.party().add_guest(name, false));
        tour.own_arena_in_a_room();
    }
    if players == 1 {
        tour.unlocks();
    }
}

/// Only a cup of eight, from its first card to its champion.
pub fn cup_tour(display: Display, look: impl FnMut(&str, KeyUse, &mut Rig)) {
    let mut tour = Tour { rig: Rig::new(display, NAMES[0]), look };
    tour.rig.open_a_room();
    NAMES[1..].iter().for_each(|name| tour.rig.party().add_guest(name, true));
    tour.rig.wait(1.0);
    tour.cup();
}

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    pub(super) fn scene(&mut self, name: &str, keys: KeyUse) {
        (self.look)(name, keys, &mut self.rig);
    }

    /// Opens a page by its button, and closes it again.
    pub(super) fn page(&mut self, button: &str, name: &str) {
        self.rig.press(button);
        self.scene(name, KeyUse::WorkControls);
        self.back();
    }

    pub(super) fn back(&mut self) {
        self.rig.key(KeyCode::Escape);
        self.rig.take_up_the_usual_device();
    }

    fn menus(&mut self) {
        self.scene("title", KeyUse::WorkControls);
        self.page("Language", "languages");
        self.ways_to_play_alone();
        self.rig.press("Settings");
        self.scene("settings", KeyUse::WorkControls);
        self.rig.press("Accessibility");
        self.scene("settings-access", KeyUse::WorkControls);
        self.page("Learn the sounds", "settings-calls");
        self.back();
        self.back();
        self.page("Replays", "replays-none");
        self.records();
        self.arena_pages();
        self.editor();
        self.rig.press("Wardrobe");
        for slot in [
            "Colour",
            "Hat",
            "Build",
            "Face",
            "Hair",
            "Hair colour",
            "Skin",
            "Jacket",
            "Shoes",
            "Personality",
            "Helping hand",
        ] {
            self.rig.press(slot);
            self.scene(
                &format!("wardrobe-{}", slot.to_lowercase().replace(' ', "-")),
                KeyUse::WorkControls,
            );
        }
        self.back();
        self.rig.press("Join");
        self.rig.paste("See you all at eight, and bring a phone each");
        self.rig.press("Join");
        self.scene("join", KeyUse::WorkControls);
        self.rig.key_with(
            macroquad::miniquad::KeyMods { ctrl: true, ..Default::default() },
            KeyCode::A,
        );
        self.rig.wait(7.0);
        if self.rig.display().is_a_phone {
            self.rig.paste("KX7QT");
            self.rig.press("Join");
            self.scene("invited", KeyUse::WorkControls);
            return self.back();
        }
        self.rig.paste("gifts.example.org");
        self.page("Join", "server");
        while self.rig.focused().is_none_or(|control| control.role != Role::Field) {
            self.rig.key(KeyCode::Tab);
        }
        self.rig.pad(PadButton::South);
        self.scene("keyboard", KeyUse::WorkControls);
        self.back();
        self.rig.party().other_version = Some(BINARY_VERSION + 1);
        self.rig.paste("https://gifts.example.org/r/KX7QT");
        self.page("Join", "other-version");
        self.rig.party().other_version = None;
        self.back();
        self.page("Host", "problem");
    }

    fn lobby(&mut self, players: usize) {
        self.scene("lobby", KeyUse::MovePlayers);
        self.page("Choose the game", "lobby-game");
        self.page("Options", "lobby-options");
        self.page("Invite", "lobby-invite");
        self.rig.press("Wardrobe");
        self.page("Colour", "lobby-wardrobe");
        let is_a_phone = self.rig.display().is_a_phone;
        if is_a_phone {
            self.rig.press("Players");
            self.scene("lobby-players", KeyUse::WorkControls);
        }
        if players > 1 {
            self.page("×", "lobby-remove");
        }
        if is_a_phone {
            self.back();
        }
    }

    /// The lobby, and then the invite's page.
    fn invite_scenes(&mut self, name: &str) {
        self.rig.wait(0.2);
        self.scene(&format!("{name}-lobby"), KeyUse::MovePlayers);
        self.page("Invite", &format!("{name}-invite"));
    }

    fn hosting(&mut self) {
        self.rig.host();
        NAMES[1..].iter().for_each(|name| self.rig.party().add_guest(name, false));
        self.invite_scenes("internet-offer");
        self.rig.party().router = Some(Status::Asking);
        self.invite_scenes("internet-asking");
        for (name, cause) in [
            ("loopback", Cause::Loopback),
            ("no-router", Cause::NoRouter),
            ("listens-elsewhere", Cause::ListensElsewhere),
            ("no-answer", Cause::NoAnswer),
            ("garbled", Cause::Garbled),
            ("refused", Cause::Refused),
            ("only-permanent", Cause::OnlyPermanent),
            ("no-address", Cause::NoOutsideAddress),
            ("private", Cause::NotPublic([192, 168, 100, 200].into())),
            ("carrier-grade", Cause::NotPublic([100, 100, 100, 200].into())),
        ] {
            self.rig.party().fail_to_forward(cause);
            self.invite_scenes(&format!("internet-{name}"));
        }
        self.rig.party().forward_the_port();
        self.invite_scenes("internet-open");
        self.rig.press("Invite for: next");
        self.invite_scenes("internet-house");
        self.rig.press("Big screen");
        self.rig.wait(1.0);
        self.scene("internet-big-screen", KeyUse::MovePlayers);
        for button in ["Menu", "Leave", "Leave"] {
            self.rig.press(button);
        }
        self.rig.join_at_home();
        self.invite_scenes("internet-server");
    }

    fn afterwards(&mut self, players: usize) {
        self.rig.wait(1.0);
        if players == 4 && !self.rig.display().is_a_phone {
            self.rig.key(KeyCode::Left);
            self.rig.key(KeyCode::F2);
            self.rig.wait(1.0);
            self.rig.press("Wardrobe");
            self.page("Player 1", "lobby-wardrobe-sofa");
        }
        self.scene("lobby-afterwards", KeyUse::MovePlayers);
        if players == 8 {
            if self.rig.display().is_a_phone {
                self.rig.press("Options");
            }
            self.rig.press("Big screen");
            self.rig.wait(1.0);
            self.scene("lobby-big-screen", KeyUse::MovePlayers);
        }
        self.rig.press("Menu");
        self.rig.press("Leave");
        self.rig.press("Leave");
        self.rig.press("Replays");
        self.scene("replays", KeyUse::WorkControls);
        self.rig.press("Wed");
        self.rig.wait(3.0);
        self.scene("replay", KeyUse::WorkControls);
        if players == 4 {
            self.rig.wait(25.0);
            self.scene("replay-podium", KeyUse::WorkControls);
        }
        self.back();
        self.back();
        if players == 1 {
            self.rig.press("Play solo");
            self.rig.wait(1.0);
            self.scene("lobby-solo", KeyUse::MovePlayers);
            self.cut_replay();
        }
    }

    fn cut_replay(&mut self) {
        self.rig.press("I'm ready");
        self.rig.wait(15.0);
        self.rig.open_the_menu();
        for button in ["Leave", "Leave", "Replays"] {
            self.rig.press(button);
        }
        self.scene("replays-cut", KeyUse::WorkControls);
        self.rig.press("Wed");
        self.rig.wait(3.0);
        self.scene("replay-cut", KeyUse::WorkControls);
    }
}
