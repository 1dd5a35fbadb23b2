//! The tour's scenes of rounds and their results.

use giftfall_shared::protocol::{Choice, ClientMessage};
use giftfall_shared::sim::{Happening, ItemKind, Mode, Phase, TICKS_PER_SECOND};

use super::Rig;
use super::tour::{KeyUse, Tour};

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    fn start(&mut self, choice: Choice) {
        self.rig.party().order(ClientMessage::Choose(Box::new(choice.into())));
        self.rig.party().order(ClientMessage::Start);
        self.rig.play_to(Phase::Countdown);
    }

    /// Waits until this many seconds into the present phase.
    fn play_until_second(&mut self, seconds: f32) {
        self.rig.play_until(|party| {
            let world = party.room().world();
            world.tick.since(world.round.began) as f32 >= seconds * TICKS_PER_SECOND as f32
        });
    }

    /// Until someone has just been hit or, failing that, coal is half way down or the round is nearly over.
    fn play_until_trouble(&mut self) {
        self.play_until_second(5.0);
        self.rig.play_until(|party| {
            let room = party.room();
            let world = room.world();
            let is_a_hit = |what| matches!(what, Happening::Hit { .. } | Happening::Bowled { .. });
            let has_coal = world
                .items
                .iter()
                .any(|item| item.kind == ItemKind::Coal && item.y.position.to_units() < 600.0);
            let seconds_left = world.round.ticks_left(world.tick).unwrap_or(0) / TICKS_PER_SECOND;
            let has_a_hit = room.events().iter().any(|event| is_a_hit(event.what));
            let is_over = world.round.phase != Phase::Playing;
            (has_coal && (has_a_hit || seconds_left < 9)) || seconds_left < 5 || is_over
        });
        self.rig.wait(0.3);
    }

    pub(super) fn cup(&mut self) {
        let twist = "coal-storm".to_owned();
        self.start(Choice { rounds: 3, twist, ..Choice::single(Mode::Catch, "rooftops") });
        self.play_until_second(1.0);
        self.scene("opening", KeyUse::OnlyMovePlayers);
        self.play_until_second(5.4);
        self.scene("countdown", KeyUse::OnlyMovePlayers);
        self.rig.play_to(Phase::Playing);
        self.play_until_trouble();
        self.scene("play-catch", KeyUse::OnlyMovePlayers);
        self.rig.open_the_menu();
        self.scene("menu", KeyUse::WorkControls);
        self.page("Controls", "menu-controls");
        self.page("Leave", "menu-leave");
        self.back();
        self.rig.play_to(Phase::Results);
        self.play_until_second(2.1);
        self.scene("best-moment", KeyUse::MovePlayers);
        self.play_until_second(7.0);
        self.scene("podium", KeyUse::MovePlayers);
        self.page("Details", "results");
        self.play_until_second(13.5);
        self.scene("cup-table", KeyUse::MovePlayers);
        for _ in 0..2 {
            self.rig.play_to(Phase::Playing);
            self.rig.play_to(Phase::Results);
        }
        self.play_until_second(19.0);
        self.scene("champion", KeyUse::MovePlayers);
        self.rig.play_to(Phase::Lobby);
    }

    /// The tallest figures, and the longest lines.
    pub(super) fn openings(&mut self) {
        for (mode, arena, twist) in
            [(Mode::Teams, "village", "snowball-fight"), (Mode::Together, "workshop", "bouncy")]
        {
            self.start(Choice { twist: twist.to_owned(), ..Choice::single(mode, arena) });
            self.play_until_second(0.3);
            self.scene(&format!("opening-{arena}"), KeyUse::OnlyMovePlayers);
            self.rig.play_to(Phase::Results);
            self.rig.play_to(Phase::Lobby);
        }
    }

    pub(super) fn single_round(&mut self, mode: Mode, arena: &str) {
        self.rig.party().has_a_poor_link = mode == Mode::Delivery;
        self.start(Choice::single(mode, arena));
        if mode != Mode::Classic {
            self.play_until_second(1.0);
            self.scene(&format!("opening-{}", mode.name()), KeyUse::OnlyMovePlayers);
        }
        self.rig.play_to(Phase::Playing);
        self.play_until_trouble();
        self.scene(&format!("play-{}", mode.name()), KeyUse::OnlyMovePlayers);
        self.rig.play_to(Phase::Results);
        self.play_until_second(7.0);
        self.scene(&format!("podium-{}", mode.name()), KeyUse::MovePlayers);
        self.rig.play_to(Phase::Lobby);
    }
}
