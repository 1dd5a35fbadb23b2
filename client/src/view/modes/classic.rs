//! Classic: Catch in the village, with nothing to choose and no slide.

use super::ModeView;
use super::catch::Catch;
use crate::art::Picture;

pub(super) struct Classic;

impl ModeView for Classic {
    fn picture(&self) -> &'static Picture {
        Catch.picture()
    }

    fn has_options(&self) -> bool {
        false
    }

    fn is_plain(&self) -> bool {
        true
    }
}
