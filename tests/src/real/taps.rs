//! Presses that are meant one by one, which a test could make faster than any hand.

use std::cell::Cell;

use giftfall::ui::DOUBLE_TAP;

/// Further apart than this, in pixels, two taps are not a double one at any scale.
const NEAR: f64 = 50.0;

#[derive(Default)]
pub(super) struct Taps {
    last: Cell<Option<(f64, f64)>>,
}

impl Taps {
    /// Call it before each tap. It waits until that cannot be taken for half of a double one.
    pub fn keep_apart(&self, at: (f64, f64)) {
        if self.last.replace(Some(at)).is_some_and(|(x, y)| (x - at.0).hypot(y - at.1) < NEAR) {
            // The game may have been slow to see the first.
            std::thread::sleep(2 * DOUBLE_TAP);
        }
    }
}
