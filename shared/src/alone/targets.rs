//! What it takes to earn each of a level's three stars, or of a day's three medals.

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets(pub [u16; Self::COUNT as usize]);

impl Targets {
    pub const COUNT: u8 = 3;

    /// How many of them `count` reaches.
    pub fn reached_by(self, count: u16) -> u8 {
        self.0.iter().filter(|&&target| count >= target).count() as u8
    }

    /// The least that `count` falls short of.
    pub fn next_after(self, count: u16) -> Option<u16> {
        self.0.into_iter().find(|&target| count < target)
    }
}
