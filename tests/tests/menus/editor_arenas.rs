//! The built-in arenas that lie on the grid can be made in the editor, by a finger on a phone.

use giftfall::screens::editor::blank_document;
use giftfall::screens::editor::model::{Piece, PieceKind, Spot};
use giftfall_shared::sim::{ArenaDocument, PlatformEntry, catalogue};
use glam::Vec2;

use super::editor::{editing, right_handle};
use super::*;

struct Maker {
    rig: Rig,
}

impl Maker {
    fn document(&self) -> ArenaDocument {
        self.rig.saved_arenas().pop().unwrap_or_else(blank_document)
    }

    fn pixel(&self, spot: Spot) -> Vec2 {
        self.rig.arena_pixel(self.document().width, spot.into())
    }

    /// The last of its list, which is the one that is being worked on.
    fn newest(&self, like: Piece) -> Piece {
        let is_of_its_list =
            |piece: &Piece| std::mem::discriminant(piece) == std::mem::discriminant(&like);
        Piece::all_in(&self.document()).into_iter().rfind(is_of_its_list).unwrap()
    }

    fn drag_by(&mut self, from: Vec2, by: Spot) {
        if by != Spot::ZERO {
            let way = self.pixel(by) - self.pixel(Spot::ZERO);
            // Far enough first that it is no tap.
            self.rig.pull(from, from + Vec2::X * 40.0);
            self.rig.point(TouchPhase::Moved, from + way);
            self.rig.point(TouchPhase::Ended, from + way);
        }
    }

    /// Presses a stepper until `read` gives `goal`.
    #[track_caller]
    fn step(&mut self, label: &str, read: impl Fn(&Self) -> i32, goal: i32) {
        let goes_round =
            ["Theme", "In the round", "Runs to"].iter().any(|it| label.starts_with(it));
        for _ in 0..30 {
            let way = match read(self).cmp(&goal) {
                std::cmp::Ordering::Equal => return,
                std::cmp::Ordering::Greater if !goes_round => "previous",
                _ => "next",
            };
            self.rig.press(&format!("{label}: {way}"));
        }
        panic!("{label} does not offer {goal}");
    }

    fn set_the_scene(&mut self, goal: &ArenaDocument) {
        type Read = fn(&ArenaDocument) -> i32;
        let settings: [(&str, &str, Read); 6] = [
            ("Scenery", "Theme", |it| it.theme as i32),
            ("Scenery", "Width", |it| it.width.into()),
            ("Scenery", "Height", |it| it.sky()),
            ("Wind", "Gusts", |it| it.wind.map_or(0, |wind| wind.speed.into())),
            ("Wind", "One every", |it| it.wind.map_or(0, |wind| wind.every_ms.into())),
            ("Wind", "Each lasts", |it| it.wind.map_or(0, |wind| wind.lasts_ms.into())),
        ];
        for (tool, label, read) in settings {
            self.rig.press(tool);
            self.step(label, |maker| read(&maker.document()), read(goal));
        }
    }

    /// It is put down where there is nothing, and dragged to its place.
    fn place(&mut self, goal: Piece) {
        self.rig.press(&format!("{:?}", goal.kind()));
        self.rig.wait(0.5);
        let corner = |piece: Piece| match piece {
            Piece::Platform(it) => Spot::new(it.left, it.y),
            Piece::Chimney(it) => Spot::new(it.x, it.y),
            Piece::Bell(it) => Spot::new(it.x, it.y),
            Piece::Chute(it) => Spot::new(it.x, 0),
        };
        let free = Spot::new(100, self.document().sky() as i16 - 200);
        match goal {
            Piece::Platform(_) => self.drag_by(self.pixel(free), Spot::new(100, 0)),
            Piece::Chimney(_) => self.rig.tap(self.pixel(corner(goal))),
            Piece::Chute(it) => self.rig.tap(self.pixel(Spot::new(it.x, free.y))),
            Piece::Bell(_) => self.rig.tap(self.pixel(free)),
        }
        let hold = if matches!(goal, Piece::Platform(_)) { Spot::new(50, -20) } else { Spot::ZERO };
        let now = corner(self.newest(goal));
        self.drag_by(self.pixel(now + hold), corner(goal) - now);
        let (left, right) = goal.span();
        self.drag_by(right_handle(&self.rig), Spot::new(right - self.newest(goal).span().1, 0));
        if let Some((far_end, wanted)) = self.newest(goal).to_far_end().zip(goal.to_far_end()) {
            let middle = Spot::new((left + right) / 2, corner(goal).y);
            self.drag_by(self.pixel(middle + far_end), wanted - far_end);
        }
    }

    fn adjust(&mut self, goal: Piece) {
        type Read = fn(Piece) -> i32;
        fn of_a_platform(piece: Piece) -> PlatformEntry {
            if let Piece::Platform(platform) = piece { platform } else { PlatformEntry::default() }
        }
        let period = match goal.kind() {
            PieceKind::Lift => "One way takes",
            PieceKind::Chute => "Pours every",
            _ => "Puffs every",
        };
        let settings: [(&str, Read); 6] = [
            ("Runs to the", |it| of_a_platform(it).belt.signum().into()),
            ("Speed", |it| of_a_platform(it).belt.abs().into()),
            ("Gifts", |it| if let Piece::Chute(chute) = it { chute.gifts.into() } else { 0 }),
            (period, |it| it.timing().map_or(0, |timing| timing.period_ms.into())),
            ("Head start", |it| it.timing().map_or(0, |timing| timing.head_start_ms.into())),
            ("In the round", |it| of_a_platform(it).thirds.0.into()),
        ];
        for (label, read) in settings {
            self.step(label, |maker| read(maker.newest(goal)), read(goal));
        }
    }
}

#[test]
fn each_of_the_five_is_drawn_from_an_empty_arena() {
    for name in ["lighthouse", "fir", "parlour", "thaw", "belfry"] {
        let goal = catalogue().arena(name).unwrap().document.as_deref().unwrap();
        let mut maker = Maker { rig: editing(blank_document(), Display::PHONE) };
        maker.rig.press("Mirror");
        maker.set_the_scene(goal);
        for piece in Piece::all_in(goal) {
            maker.place(piece);
            maker.adjust(piece);
            assert_eq!(maker.newest(piece), piece, "in {name}");
        }
        let geometry =
            |it: &ArenaDocument| (Piece::all_in(it), it.theme, it.width, it.sky(), it.wind);
        assert_eq!(geometry(&maker.document()), geometry(goal), "in {name}");
    }
}
