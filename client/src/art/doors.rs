//! The little scene behind each of the calendar's doors: `doors/NAME.svg`, or the card that
//! `doors/borrowed.toml` lends it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{FILES, Picture, library, picture};

pub(super) const BORROWED_FILE: &str = "doors/borrowed.toml";

/// Its origin is its middle, and it fills a square as high as itself: a card's sides are empty.
/// A level that has no picture yet gets a wrapped gift.
pub fn door_picture(door: &str) -> &'static Picture {
    static BORROWED: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
        let text = FILES.get_file(BORROWED_FILE).and_then(|file| file.contents_utf8());
        text.and_then(|text| toml::from_str(text).ok()).unwrap_or_default()
    });
    let pictures = &library().pictures;
    (pictures.get(&format!("doors/{door}")))
        .or_else(|| pictures.get(BORROWED.get(door)?))
        .unwrap_or_else(|| picture!("cards/unknown"))
}
