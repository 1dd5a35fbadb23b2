//! A file for each seat that a game on this machine is in, so that a restart gets it back.
//!
//! A running game locks its file and keeps touching it. So one that is unlocked and fresh belongs
//! to a game that has just stopped. Without them only that is lost, and so failures are silent.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use giftfall_shared::protocol::{Name, ResumeToken, SEAT_HOLD, SILENCE_LIMIT};

use crate::platform::LeftSeat;

const TOUCH_INTERVAL: Duration = Duration::from_secs(2);
const MAX_FILE_BYTES: u64 = 4096;

/// A running game's.
pub struct SeatFile {
    pub seat: LeftSeat,
    file: Option<(File, PathBuf)>,
    touched: SystemTime,
}

impl SeatFile {
    pub fn create(folder: &Path, seat: LeftSeat) -> Self {
        Self { file: write(folder, &seat).ok(), seat, touched: SystemTime::now() }
    }

    pub fn touch(&mut self) {
        let is_due = !self.touched.elapsed().is_ok_and(|age| age < TOUCH_INTERVAL);
        if let Some((file, _)) = self.file.as_ref().filter(|_| is_due) {
            self.touched = SystemTime::now();
            let _ = file.set_modified(self.touched);
        }
    }

    pub fn remove(self) {
        if let Some((file, path)) = self.file {
            drop(file);
            let _ = std::fs::remove_file(path);
        }
    }
}

/// Only its owner can read it, since the token gives the seat away.
fn write(
    folder: &Path,
    LeftSeat { invite, token, name }: &LeftSeat,
) -> io::Result<(File, PathBuf)> {
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix("seat-").tempfile_in(folder)?;
    file.as_file().try_lock()?;
    let link = invite.room.map(|room| invite.invite(room)).unwrap_or_default();
    file.write_all(format!("{link}\n{}\n{name}\n", token.to_hex()).as_bytes())?;
    file.keep().map_err(|failure| failure.error)
}

fn parse(text: &str) -> Option<LeftSeat> {
    let mut lines = text.lines();
    Some(LeftSeat {
        invite: lines.next()?.parse().ok()?,
        token: ResumeToken::from_hex(lines.next()?)?,
        name: Name::new(lines.next()?).ok()?,
    })
}

/// Also removes a file whose seat can no longer be held.
fn read_if_left(path: PathBuf) -> Option<(SystemTime, LeftSeat, PathBuf)> {
    let (file, mut text) = (File::open(&path).ok()?, String::new());
    file.try_lock_shared().ok()?;
    let touched = file.metadata().ok()?.modified().ok()?;
    file.take(MAX_FILE_BYTES).read_to_string(&mut text).ok()?;
    if touched.elapsed().is_ok_and(|age| age > SEAT_HOLD + SILENCE_LIMIT) {
        let _ = std::fs::remove_file(path);
        return None;
    }
    Some((touched, parse(&text)?, path))
}

/// Newest first, each with its file.
pub fn left(folder: &Path) -> Vec<(LeftSeat, PathBuf)> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("seat-"));
    let mut seats: Vec<_> = ours.filter_map(|entry| read_if_left(entry.path())).collect();
    seats.sort_by_key(|&(touched, ..)| Reverse(touched));
    seats.into_iter().map(|(_, seat, path)| (seat, path)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_is_left_only_once_its_game_has_stopped_and_only_for_a_while() {
        let folder = tempfile::tempdir().unwrap();
        let invite = "https://example.org/gifts/r/KX7QT".parse().unwrap();
        let seat =
            LeftSeat { invite, token: ResumeToken([7; 16]), name: Name::new("Zoë").unwrap() };
        let running = SeatFile::create(folder.path(), seat.clone());
        std::fs::write(folder.path().join("seat-damaged"), [0xff, 0]).unwrap();
        assert_eq!(left(folder.path()), []);

        drop(running);
        let [(found, path)] = &left(folder.path())[..] else { panic!("not one seat") };
        assert_eq!(*found, seat);
        let long_ago = SystemTime::now() - 2 * SEAT_HOLD;
        File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
        assert!(left(folder.path()).is_empty() && !path.exists());
    }
}
