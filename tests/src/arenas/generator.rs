//! Arenas from seeds: such as people might make, and such as nobody should.

use fastrand::Rng;
use giftfall_shared::sim::{
    ArenaDocument, BellEntry, ChimneyEntry, ChuteEntry, LiftEntry, PlatformEntry, Theme, Thirds,
    WindEntry, limits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A few pieces, each within a jump or so of another.
    Likely,
    /// Any number of anything, anywhere.
    Scattered,
    /// Every list is full, and every number is at an end of its range or near one.
    Full,
    /// As many platforms as there may be, all of one kind.
    AllOfAKind,
    /// Floors from wall to wall, or nearly, one over another.
    Storeys,
}

impl Shape {
    pub const ALL: [Self; 5] =
        [Self::Likely, Self::Scattered, Self::Full, Self::AllOfAKind, Self::Storeys];

    pub fn of(seed: u64) -> Self {
        Self::ALL[seed as usize % Self::ALL.len()]
    }
}

const KINDS: u8 = 5;

struct Maker {
    document: ArenaDocument,
    shape: Shape,
    random: Rng,
}

/// It passes the check.
pub fn generate(seed: u64) -> ArenaDocument {
    let (shape, mut random) = (Shape::of(seed), Rng::with_seed(seed));
    let theme = random.choice(Theme::ALL).expect("there are themes");
    let document = ArenaDocument { title: format!("Seed {seed}"), theme, ..Default::default() };
    let mut maker = Maker { document, shape, random };
    maker.document.width = maker.between(*limits::WIDTHS.start(), *limits::WIDTHS.end());
    let heights = limits::heights(maker.document.width.into());
    let height = maker.between(*heights.start(), *heights.end());
    maker.document.height = maker.random.bool().then_some(height);

    let kind = maker.random.u8(..KINDS);
    for _ in 0..maker.count(3, 10, true) {
        maker.add(|maker| {
            let platform = maker.platform(kind);
            maker.document.platforms.push(platform);
        });
    }
    for add in [Maker::add_chimney, Maker::add_chute, Maker::add_bell] {
        (0..maker.count(0, 2, false)).for_each(|_| maker.add(add));
    }
    if shape == Shape::Full || maker.random.u8(..4) == 0 {
        maker.add(Maker::add_wind);
    }
    maker.document
}

impl Maker {
    /// Tries a change again until the check takes it, or gives it up.
    fn add(&mut self, change: impl Fn(&mut Self)) {
        let before = self.document.clone();
        for _ in 0..20 {
            change(self);
            if self.document.build_as("").is_ok() {
                return;
            }
            self.document.clone_from(&before);
        }
    }

    fn count(&mut self, fewest: usize, most: usize, is_of_platforms: bool) -> usize {
        match self.shape {
            Shape::Full => limits::MOST_ENTRIES,
            Shape::AllOfAKind if is_of_platforms => limits::MOST_ENTRIES,
            Shape::Scattered => self.random.usize(..=limits::MOST_ENTRIES),
            Shape::Likely | Shape::AllOfAKind | Shape::Storeys => self.random.usize(fewest..=most),
        }
    }

    fn between(&mut self, least: i32, most: i32) -> i16 {
        let at_an_end = if self.shape == Shape::Full { 3 } else { 12 };
        (match self.random.u8(..at_an_end) {
            0 => least,
            1 => most,
            _ => self.random.i32(least..=most.max(least)),
        }) as i16
    }

    fn size(&self) -> (i32, i32) {
        (self.document.width.into(), self.document.sky() - limits::HEADROOM)
    }

    /// The ground, or a platform that is there already.
    fn any_floor(&mut self) -> PlatformEntry {
        let ground = PlatformEntry { right: self.document.width, ..Default::default() };
        let platforms = &self.document.platforms;
        platforms.get(self.random.usize(..=platforms.len())).copied().unwrap_or(ground)
    }

    fn outline(&mut self) -> [i16; 3] {
        let (width, highest) = self.size();
        match self.shape {
            Shape::Likely => {
                let from = self.any_floor();
                let left = self.between(i32::from(from.left) - 500, i32::from(from.right) + 250);
                [left, left + self.between(100, 500), from.y + 45 * self.between(0, 3)]
            }
            Shape::Storeys => {
                let below = self.document.platforms.last().map_or(0, |floor| floor.y);
                let gaps = [0, 0, 50, 79, 80, 81, 150, 400];
                let [left, right] = [0; 2].map(|_| gaps[self.random.usize(..gaps.len())]);
                [left, width as i16 - right, below + self.between(1, 200)]
            }
            Shape::Scattered | Shape::Full | Shape::AllOfAKind => {
                let length = self.between(limits::SHORTEST_PLATFORM, 700);
                let left = self.between(0, width - i32::from(length));
                [left, left + length, self.between(0, highest)]
            }
        }
    }

    fn platform(&mut self, usual_kind: u8) -> PlatformEntry {
        let ([left, right, y], (width, highest)) = (self.outline(), self.size());
        let mut platform = PlatformEntry { left, right, y, ..Default::default() };
        let [left, right, y] = [left, right, y].map(i32::from);
        let is_of_a_kind = self.shape == Shape::AllOfAKind;
        match if is_of_a_kind { usual_kind } else { self.random.u8(..2 * KINDS) } {
            0 => platform.ice = true,
            1 => platform.belt = self.between(30, 300) * if self.random.bool() { 1 } else { -1 },
            2 => platform.trampoline = Some(self.between(50, highest + limits::OVERSHOOT - y)),
            3 => {
                platform.lift = Some(LiftEntry {
                    across: self.between(-left, width - right),
                    up: self.between(-y, highest - y),
                    takes_ms: self.between(1000, 12_000) as u16,
                    offset_ms: self.random.u16(..),
                });
            }
            _ => {}
        }
        if self.random.u8(..6) == 0 {
            platform.thirds = Thirds(self.random.u8(1..Thirds::ALL.0));
        }
        platform
    }

    /// A cycle and its offset.
    fn timing(&mut self) -> (u16, u16) {
        (self.between(*limits::CYCLE_MS.start(), 20_000) as u16, self.random.u16(..))
    }

    fn add_chimney(&mut self) {
        let (PlatformEntry { left, right, y, .. }, (_, highest)) = (self.any_floor(), self.size());
        let x = self.between(left.into(), right.into());
        let rise = self.between(150, highest + limits::OVERSHOOT - i32::from(y));
        let (every_ms, offset_ms) = self.timing();
        self.document.chimneys.push(ChimneyEntry { x, y, rise, every_ms, offset_ms });
    }

    fn any_x(&mut self) -> i16 {
        self.between(limits::WALL_GAP, self.size().0 - limits::WALL_GAP)
    }

    fn add_chute(&mut self) {
        let (x, gifts, (every_ms, offset_ms)) =
            (self.any_x(), self.between(1, 6) as u8, self.timing());
        self.document.chutes.push(ChuteEntry { x, gifts, every_ms, offset_ms });
    }

    fn add_bell(&mut self) {
        let y = self.between(limits::BELL_GAP, self.document.sky() - limits::BELL_GAP);
        let x = self.any_x();
        self.document.bells.push(BellEntry { x, y });
    }

    fn add_wind(&mut self) {
        let (every_ms, _) = self.timing();
        let lasts_ms = self.between(500, i32::from(every_ms) - 1000) as u16;
        self.document.wind = Some(WindEntry { speed: self.between(1, 400), lasts_ms, every_ms });
    }
}
