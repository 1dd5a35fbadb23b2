//! Some of the entries of one of an arena's lists. Whoever knows where to look, as a bot does, need not
//! go through them all.

/// With a bit for each entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subset(u32);

impl Subset {
    pub const ALL: Self = Self(u32::MAX);
    pub const NONE: Self = Self(0);

    pub fn of<T>(list: &[T], is_in: impl Fn(&T) -> bool) -> Self {
        Self::ALL.only(list, is_in)
    }

    pub fn only<T>(self, list: &[T], stays: impl Fn(&T) -> bool) -> Self {
        Self(self.pick(list).map(|(index, entry)| u32::from(stays(entry)) << index).sum())
    }

    /// With their places in the list.
    pub fn pick<T>(self, list: &[T]) -> impl Iterator<Item = (usize, &T)> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let index = bits.trailing_zeros() as usize;
            bits &= bits.checked_sub(1)?;
            Some((index, list.get(index)?))
        })
    }
}

/// What an item might fall on, besides the ground.
#[derive(Clone, Copy, Debug, Default)]
pub struct Obstacles {
    pub platforms: Subset,
    pub bells: Subset,
}

impl Obstacles {
    pub const ALL: Self = Self { platforms: Subset::ALL, bells: Subset::ALL };
}
