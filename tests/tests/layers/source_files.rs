//! Reads a package's source, for the tests that check it.

use std::path::{Path, PathBuf};

/// Each file's path below the package's `src`, and its text. Files of tests are left out.
pub fn source_files(package: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(package).join("src");
    let (mut files, mut unread) = (Vec::new(), vec![folder.clone()]);
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread
                .extend(path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs") {
            let text = std::fs::read_to_string(&path).expect("source is text");
            files.push((path.strip_prefix(&folder).expect("it was found there").to_owned(), text));
        }
    }
    assert!(files.len() > 10, "{} was not read", folder.display());
    files
}
