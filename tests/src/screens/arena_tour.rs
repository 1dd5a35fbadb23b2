//! The scenes of keeping, sharing and choosing arenas.

use giftfall::ui::{Element, Role};
use giftfall_shared::protocol::ClientMessage;
use giftfall_shared::sim::{ArenaDocument, Phase, catalogue};

use super::tour::Tour;
use super::{KeyUse, Rig};

/// A built-in arena's geometry, as someone's own.
pub fn own_arena(like: &str, title: &str) -> ArenaDocument {
    let document = catalogue().arena(like).and_then(|arena| arena.document.clone()).unwrap();
    let (title, line) = (title.to_owned(), String::new());
    ArenaDocument { title, line, light: None, tune: None, ..*document }
}

/// Its title and its line are as long as they can be.
fn wordy_arena(words: &str) -> ArenaDocument {
    let title = format!("Mia{words:.997}", words = words.repeat(997));
    ArenaDocument { line: "See you all ".repeat(83), ..own_arena("workshop", &title) }
}

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    /// It waits for the room's answer.
    fn step_back(&mut self, stepper: &str) {
        let is_it = |it: &&Element| it.role == Role::Stepper && it.label.starts_with(stepper);
        let previous =
            self.rig.in_english(|rig| rig.app.tree.walk().find(is_it).unwrap().children[0].id);
        self.rig.press_control(previous);
        self.rig.wait(1.0);
    }

    /// From the title, and back to it.
    pub(super) fn arena_pages(&mut self) {
        self.rig.press("Arenas");
        self.scene("arenas-none", KeyUse::WorkControls);
        self.page("The pond", "arena-built-in");
        self.rig.paste(&own_arena("pond", "Mia's rink").link()[..60]);
        self.scene("arena-cut", KeyUse::WorkControls);
        self.back();

        self.rig.paste(&own_arena("rooftops", "Grandma Margaret's roofs").link());
        self.scene("arena-linked", KeyUse::WorkControls);
        self.page("Share", "arena-share");
        self.rig.press("Keep");
        self.scene("arena-kept", KeyUse::WorkControls);
        self.page("Delete", "arena-delete");
        self.back();
        for (name, document) in [
            ("arena-untitled", own_arena("fir", "")),
            ("arena-arabic", own_arena("ridge", "قمة عبد الرحمن")),
            ("arena-wordy", wordy_arena("W")),
        ] {
            self.rig.paste(&document.link());
            self.rig.press("Keep");
            self.scene(name, KeyUse::WorkControls);
            self.back();
        }
        std::fs::write(self.rig.folder().join("arenas/slip.toml"), "title = 'Slip").unwrap();
        self.rig.wait(2.5);
        self.scene("arenas", KeyUse::WorkControls);
        self.back();
    }

    /// From a host's lobby.
    pub(super) fn own_arena_in_a_room(&mut self) {
        let arenas = &self.rig.app.context.platform.storage.arenas;
        let slot = arenas.keep(&wordy_arena("'s mighty")).unwrap();
        self.rig.press("Choose the game");
        self.rig.press("Arena");
        self.scene("lobby-arenas-shuffled", KeyUse::WorkControls);
        self.step_back("Play");
        self.rig.press("Mia's mighty");
        self.rig.wait(1.0);
        self.scene("lobby-arenas", KeyUse::WorkControls);
        self.back();
        self.scene("lobby-game-own-arena", KeyUse::WorkControls);
        (0..2).for_each(|_| self.step_back("Rounds"));
        self.back();
        self.scene("lobby-own-arena", KeyUse::MovePlayers);

        // So that it is on offer, as it is to a guest.
        self.rig.app.context.platform.storage.arenas.delete(&slot).unwrap();
        self.rig.party().order(ClientMessage::Start);
        self.rig.play_to(Phase::Results);
        self.rig.wait(7.0);
        self.scene("own-arena-podium", KeyUse::MovePlayers);
        self.page("Menu", "own-arena-menu");
        self.rig.press("Menu");
        for button in ["Leave", "Leave", "Replays", "Wed"] {
            self.rig.press(button);
        }
        self.rig.wait(3.0);
        self.scene("own-arena-replay", KeyUse::WorkControls);
        self.rig.wait(25.0);
        self.scene("own-arena-replay-podium", KeyUse::WorkControls);
    }
}
