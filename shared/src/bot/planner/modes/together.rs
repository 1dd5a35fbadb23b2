//! All that counts is that a gift doesn't break, so each is worth the same.

use super::Tactics;
use crate::bot::Sight;
use crate::sim::{ItemKind, Together};

impl Tactics for Together {
    fn worth(&self, kind: ItemKind, _: &Sight) -> f32 {
        kind.is_present().into()
    }
}
