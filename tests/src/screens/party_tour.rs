//! The scenes of a party: its lobby, the host's list, a heat, the table, the sky and the pad.

use giftfall_shared::protocol::{Choice, ClientMessage};
use giftfall_shared::sim::{Mode, Phase};

use super::tour::{NAMES, Tour};
use super::{KeyUse, Rig};

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    /// The player never moves, and so is the sky in the final.
    pub(super) fn party(&mut self, people: usize) {
        NAMES[1..].iter().for_each(|name| self.rig.party().add_guest(name, true));
        self.rig.party().add_crowd(people - NAMES.len());
        self.rig.wait(2.0);
        self.scene("lobby", KeyUse::MovePlayers);
        self.hosts_list();
        self.page("Helping hand", "help");
        self.rig.press("Choose the game");
        self.rig.press("Mode");
        self.rig.press("Teams");
        self.scene("modes", KeyUse::WorkControls);
        self.rig.press("Play: next");
        self.scene("one-mode", KeyUse::WorkControls);
        (0..2).for_each(|_| self.back());
        let cup = Choice { rounds: 3, ..Choice::single(Mode::Catch, "village") };
        self.rig.party().order(ClientMessage::Choose(Box::new(cup.into())));
        self.rig.party().order(ClientMessage::Start);
        self.scene_at(Phase::Countdown, 1.0, "opening", KeyUse::OnlyMovePlayers);
        self.scene_at(Phase::Playing, 5.0, "play", KeyUse::OnlyMovePlayers);
        self.scene_at(Phase::Results, 13.5, "cup-table", KeyUse::MovePlayers);
        self.page("Table", "whole-table");
        self.rig.wait_for(Phase::Playing);
        self.rig.open_the_menu();
        self.scene("menu", KeyUse::WorkControls);
        self.rig.press("People");
        self.page("End the cup", "end-the-cup");
        self.back();
        self.back();
        self.scene_at(Phase::Results, 7.0, "offer-of-help", KeyUse::MovePlayers);
        self.scene_at(Phase::Results, 6.5, "offer-of-help-at-the-table", KeyUse::MovePlayers);
        self.scene_at(Phase::Countdown, 1.0, "sky-opening", KeyUse::OnlyMovePlayers);
        self.scene_at(Phase::Playing, 5.0, "sky", KeyUse::OnlyMovePlayers);
        self.scene_at(Phase::Results, 7.0, "sky-podium", KeyUse::MovePlayers);
        self.scene_at(Phase::Results, 12.0, "champion", KeyUse::MovePlayers);
        self.page("Table", "last-table");
        self.rig.wait_for(Phase::Lobby);
        if self.rig.display().is_a_phone {
            self.pad();
        }
    }

    /// `seconds` after the phase is reached, or from now if it has been.
    fn scene_at(&mut self, phase: Phase, seconds: f32, name: &str, keys: KeyUse) {
        self.rig.wait_for(phase);
        self.rig.wait(seconds);
        self.scene(name, keys);
    }

    fn hosts_list(&mut self) {
        self.rig.press("Menu");
        self.rig.press("People");
        self.scene("people", KeyUse::WorkControls);
        self.rig.paste("www");
        self.rig.press("WWW");
        self.scene("person", KeyUse::WorkControls);
        for (button, name) in
            [("Remove", "remove"), ("Reset name", "reset-name"), ("Make host", "make-host")]
        {
            self.page(button, name);
        }
        (0..3).for_each(|_| self.back());
    }

    fn pad(&mut self) {
        self.rig.party().send_the_guests_home();
        self.rig.add_a_big_screen();
        self.rig.party().order(ClientMessage::Start);
        self.scene_at(Phase::Playing, 3.0, "pad-on-offer", KeyUse::OnlyMovePlayers);
        self.rig.press("Pad");
        self.scene("pad", KeyUse::OnlyMovePlayers);
    }
}
