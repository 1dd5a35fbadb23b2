//! The folder of saved rounds.

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;

use giftfall_shared::protocol::replay::MAX_REPLAY_BYTES;
use giftfall_shared::session::Replay;
use jiff::Timestamp;

use crate::platform::KEPT_REPLAYS;

const EXTENSION: &str = "giftfall";
/// In UTC, so that names sort by age wherever the machine travels.
const NAME_FORMAT: &str = "%Y-%m-%d_%H-%M-%S%.3f";

/// Also drops the oldest beyond 50.
pub fn add(folder: &Path, now: Timestamp, replay: &[u8]) -> Result<(), String> {
    let name = format!("{}.{EXTENSION}", now.strftime(NAME_FORMAT));
    super::write_atomically(&folder.join(&name), replay)
        .map_err(|error| format!("The replay cannot be saved in {}: {error}.", folder.display()))?;
    // A replay that the player has renamed is one that they want to keep.
    let is_ours = |other: &OsString| {
        let stem = Path::new(other).file_stem().unwrap_or_default().to_string_lossy();
        *other != *name && jiff::civil::DateTime::strptime(NAME_FORMAT, &*stem).is_ok()
    };
    for old in list(folder).into_iter().filter(is_ours).skip(KEPT_REPLAYS - 1) {
        let _ = std::fs::remove_file(folder.join(old));
    }
    Ok(())
}

/// By name, backwards, which puts the newest first.
pub fn list(folder: &Path) -> Vec<OsString> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    names.retain(|name| Path::new(name).extension().is_some_and(|end| end == EXTENSION));
    names.sort_by(|one, other| other.cmp(one));
    names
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
        std::fs::write(folder.path().join("1st win.giftfall"), "mine").unwrap();
        for second in 1_800_000_000..1_800_000_060 {
            let now = Timestamp::from_second(second).unwrap();
            add(folder.path(), now, second.to_string().as_bytes()).unwrap();
        }
        let text = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
        let kept: Vec<_> = list(folder.path()).into_iter().map(text).collect();
        assert_eq!([&kept[0], &kept[49], &kept[50]], ["1800000059", "1800000010", "mine"]);
        assert_eq!(kept.len(), 51);
    }
}
