//! The folder of saved rounds.

use std::io::Read;
use std::path::{Path, PathBuf};

use giftfall_shared::protocol::replay::MAX_REPLAY_BYTES;
use giftfall_shared::session::Replay;
use jiff::Timestamp;

const KEPT: usize = 50;
const EXTENSION: &str = "giftfall";
/// In UTC, so that names sort by age wherever the machine travels.
const NAME_FORMAT: &str = "%Y-%m-%d_%H-%M-%S%.3f";

/// `None` where there is no home folder.
pub struct Shelf(pub(super) Option<PathBuf>);

impl Shelf {
    /// Adds the file that `make` makes for the present time, and drops the oldest beyond 50.
    pub fn add(&self, now: Timestamp, make: impl FnOnce(u64) -> Vec<u8>) -> Result<(), String> {
        let Some(folder) = &self.0 else { return Ok(()) };
        let file = folder.join(format!("{}.{EXTENSION}", now.strftime(NAME_FORMAT)));
        super::write_atomically(&file, &make(now.as_second().unsigned_abs())).map_err(|error| {
            format!("The replay cannot be saved in {}: {error}.", folder.display())
        })?;
        // A replay that the player has renamed is one that they want to keep.
        let is_ours = |other: &PathBuf| {
            let name = other.file_stem().unwrap_or_default().to_string_lossy();
            *other != file && jiff::civil::DateTime::strptime(NAME_FORMAT, &*name).is_ok()
        };
        for old in self.list().into_iter().filter(is_ours).skip(KEPT - 1) {
            let _ = std::fs::remove_file(old);
        }
        Ok(())
    }

    /// By name, backwards, which puts the newest first.
    pub fn list(&self) -> Vec<PathBuf> {
        let entries = self.0.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let mut files: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|file| file.extension().is_some_and(|end| end == EXTENSION))
            .collect();
        files.sort_by(|one, other| other.cmp(one));
        files
    }
}

pub fn open_replay(file: &Path) -> Result<Replay, String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(file)
        .and_then(|file| file.take(MAX_REPLAY_BYTES as u64).read_to_end(&mut bytes));
    let replay = read
        .map_err(|error| error.to_string())
        .and_then(|_| Replay::read(&bytes).map_err(|error| error.to_string()));
    replay.map_err(|cause| format!("{} cannot be played: {cause}.", file.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_fifty_are_kept_and_so_is_a_renamed_one() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf(Some(folder.path().to_owned()));
        std::fs::write(folder.path().join("1st win.giftfall"), "mine").unwrap();
        for second in 1_800_000_000..1_800_000_060 {
            shelf
                .add(Timestamp::from_second(second).unwrap(), |time| time.to_string().into())
                .unwrap();
        }
        let kept: Vec<_> =
            shelf.list().iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
        assert_eq!([&kept[0], &kept[49], &kept[50]], ["1800000059", "1800000010", "mine"]);
        assert_eq!(kept.len(), 51);
    }
}
