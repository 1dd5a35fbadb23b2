//! Catch: the most gifts wins. It is what the other modes differ from.

use super::ModeView;
use crate::art::{Picture, picture};

pub(super) struct Catch;

impl ModeView for Catch {
    fn picture(&self) -> &'static Picture {
        picture!("cards/catch")
    }

    fn is_plain(&self) -> bool {
        true
    }
}
