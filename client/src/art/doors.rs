//! The little scene behind each of the calendar's doors, from `doors/NAME.svg`.

use super::{Picture, library, picture};

/// Its origin is its middle, and it fills a square as high as itself. A level that has no picture
/// yet gets a wrapped gift.
pub fn door_picture(door: &str) -> &'static Picture {
    library().pictures.get(&format!("doors/{door}")).unwrap_or(picture!("cards/unknown"))
}
