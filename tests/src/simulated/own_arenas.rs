//! Arenas for hosts and servers to bring into rooms.

use giftfall_shared::protocol::{ChoiceRequest, ClientMessage, SHUFFLE};
use giftfall_shared::sim::{ArenaDocument, Lamp, Light, Tune, Voice, limits};

use crate::arenas::{Shape, generate};

/// Its title would be markup in a page, and more fields in a log.
pub const HARBOUR: &str = r#"title = "<b>Zoë's</b> \"harbour\" heat=9"
theme = "coast"
width = 1800
platforms = [
    { left = 200, right = 600, y = 135 },
    { left = 1200, right = 1600, y = 135, thirds = [1, 3] },
]
bells = [{ x = 900, y = 500 }]
"#;

/// Each number gives another.
pub fn harbour(number: i16) -> ArenaDocument {
    let usual = ArenaDocument::parse(HARBOUR).expect("it passes the check");
    ArenaDocument { width: usual.width + number, ..usual }
}

/// Every list and text is at its limit, with as little as may be for a link to compress.
pub fn fullest(seed: u64) -> ArenaDocument {
    let full = (seed * 100..).find(|&seed| Shape::of(seed) == Shape::Full).expect("some are full");
    let random = &mut fastrand::Rng::with_seed(seed);
    let [title, line] = [(); 2]
        .map(|()| (0..limits::MOST_TEXT_BYTES).map(|_| char::from(random.u8(..128))).collect());
    let three = |random: &mut fastrand::Rng| [(); 3].map(|()| random.u8(..));
    let lamp = |random: &mut fastrand::Rng| Lamp {
        x: random.i16(..),
        y: random.i16(..),
        radius: random.u16(..),
        colour: three(random),
    };
    let lamps = (0..limits::MOST_ENTRIES).map(|_| lamp(random)).collect();
    let [figures, shadow, dust] = [(); 3].map(|()| three(random));
    let light = Some(Light { figures, shadow, dust, snowflakes: 9, lamps });
    let melody = (0..600).map(|_| (random.u8(..), random.u8(..2))).collect();
    let chords = (0..150).map(|_| three(random)).collect();
    let tune = Some(Tune { voice: Voice::Horn, eighth_ms: 100, melody, chords });
    ArenaDocument { title, line, light, tune, ..generate(full) }
}

/// By a name or a link.
pub fn choose(arena: impl Into<String>) -> ClientMessage {
    ClientMessage::Choose(ChoiceRequest { arena: Some(arena.into()), ..Default::default() }.into())
}

pub fn shuffle(arenas: impl IntoIterator<Item = String>) -> ClientMessage {
    let (arena, arenas) = (Some(SHUFFLE.to_owned()), Some(arenas.into_iter().collect()));
    ClientMessage::Choose(ChoiceRequest { arena, arenas, ..Default::default() }.into())
}
