//! Writes the browser game into a folder, as plain files for any web host.
//!
//! A record in the folder has the checksum of each file that was written. A later export replaces or
//! removes only files that still match it, so nobody's own file or edit is ever lost.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use sha2::{Digest, Sha256};

use super::files::File;
use super::pages;

/// `sha256sum --check` reads it too.
const RECORD: &str = "giftfall.sha256";
const RECORD_HEADING: &str = "# The files of giftfall-server --export-static\n";

/// Why the static site was not written.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(
        "{} was not written by an export, or has been changed since; move it away, or choose another folder",
        .0.display()
    )]
    InTheWay(PathBuf),
    #[error("cannot write {}: {}; check --export-static", .0.display(), .1)]
    Io(PathBuf, io::Error),
}

/// If anything is in the way, nothing is written.
pub fn export_static_site(folder: &Path) -> Result<(), ExportError> {
    let page = pages::static_game();
    // The page goes last, so a folder that is being served never has one whose files are missing.
    let files: Vec<_> = (File::all().map(|file| (file.path, file.plain)))
        .chain([("index.html", page.as_bytes())])
        .collect();
    let earlier = read_record(folder)?;
    let is_as_recorded = |name: &str, found: &[u8]| earlier.get(name) == Some(&checksum(found));
    for &(name, bytes) in &files {
        let path = folder.join(name);
        if read(&path)?.is_some_and(|found| found != bytes && !is_as_recorded(name, &found)) {
            return Err(ExportError::InTheWay(path));
        }
    }

    let mut record = RECORD_HEADING.to_owned();
    for &(name, bytes) in &files {
        write(&folder.join(name), bytes)?;
        record += &format!("{}  {name}\n", checksum(bytes));
    }
    for name in earlier.keys().filter(|old| files.iter().all(|(name, _)| name != old)) {
        let path = folder.join(name);
        if matches!(read(&path), Ok(Some(found)) if is_as_recorded(name, &found)) {
            fs::remove_file(&path).map_err(|error| ExportError::Io(path.clone(), error))?;
            // It fails unless that was the last of its version's files.
            let _ = fs::remove_dir(path.with_file_name(""));
        }
    }
    write(&folder.join(RECORD), record.as_bytes())
}

fn checksum(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each file's checksum, by its name in the folder.
fn read_record(folder: &Path) -> Result<HashMap<String, String>, ExportError> {
    let path = folder.join(RECORD);
    let Some(record) = read(&path)? else { return Ok(HashMap::new()) };
    let record = String::from_utf8_lossy(&record);
    if !record.starts_with(RECORD_HEADING.trim_end()) {
        return Err(ExportError::InTheWay(path));
    }
    let is_inside =
        |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    Ok((record.lines().filter_map(|line| line.split_once("  ")))
        .filter(|(_, name)| is_inside(name))
        .map(|(checksum, name)| (name.to_owned(), checksum.to_owned()))
        .collect())
}

/// `None` if nothing is there. A link or a folder is in the way.
fn read(path: &Path) -> Result<Option<Vec<u8>>, ExportError> {
    let failure = |error| ExportError::Io(path.to_owned(), error);
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_file() => fs::read(path).map(Some).map_err(failure),
        Ok(_) => Err(ExportError::InTheWay(path.to_owned())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(failure(error)),
    }
}

/// Whole or not at all, or else the next export would take the file for someone's own.
fn write(path: &Path, bytes: &[u8]) -> Result<(), ExportError> {
    let draft = path.with_file_name(format!(".giftfall-{}.part", std::process::id()));
    let written = fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(&draft, bytes))
        .and_then(|()| fs::rename(&draft, path));
    written.map_err(|error| {
        let _ = fs::remove_file(&draft);
        ExportError::Io(path.to_owned(), error)
    })
}
