//! The size that the window last had. It has a file of its own, which is read before the window
//! opens, while the settings need the window's keyboard layout.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::platform::desktop::storage::write_atomically;

const SIDES: RangeInclusive<u16> = 160..=8192;
/// On the way into full screen and out of it, a window has sizes that are nobody's choice.
const SETTLING: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.parse().ok().filter(|side| SIDES.contains(side));
        let sides =
            text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
        let (least, most) = SIDES.into_inner();
        let advice =
            || format!("give a width and a height from {least} to {most}, such as 1280x720");
        sides.map(|(width, height)| Self { width, height }).ok_or_else(advice)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

pub struct SizeMemory {
    file: Option<PathBuf>,
    pub settled: Size,
    /// A new size that has yet to settle, and when it was first seen.
    passing: Option<(Size, Duration)>,
}

impl SizeMemory {
    /// A size that is `given` holds for this run only, unless the player changes it.
    pub fn open(file: Option<PathBuf>, given: Option<Size>) -> Self {
        let stored = || std::fs::read_to_string(file.as_ref()?).ok()?.trim().parse().ok();
        let settled = given.or_else(stored).unwrap_or(Size { width: 1280, height: 720 });
        Self { file, settled, passing: None }
    }

    /// For a tool's window, which is not remembered.
    pub fn fixed(width: u16, height: u16) -> Self {
        Self::open(None, Some(Size { width, height }))
    }

    /// `size` is `None` in full screen.
    pub fn note(&mut self, size: Option<Size>, now: Duration) {
        let is_news = |size: &Size| {
            *size != self.settled && SIDES.contains(&size.width) && SIDES.contains(&size.height)
        };
        let size = size.filter(is_news);
        match self.passing {
            Some((passing, since)) if Some(passing) == size => {
                if now >= since + SETTLING {
                    self.settle(passing);
                }
            }
            _ => self.passing = size.map(|size| (size, now)),
        }
    }

    fn settle(&mut self, size: Size) {
        self.settled = size;
        if let Some(file) = &self.file {
            // If the folder cannot be written, the settings say so.
            let _ = write_atomically(file, format!("{size}\n").as_bytes());
        }
    }
}
