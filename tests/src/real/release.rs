//! Today's programs or release 2's, for a benchmark that sets them side by side.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use super::process::headless;
use super::{Server, program};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Today,
    Two,
}

/// The first use builds it, from the repository's history.
static RELEASE_2: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/built"));
    let built =
        super::process::as_from_a_shell(&mut script).stderr(Stdio::inherit()).output().unwrap();
    assert!(built.status.success());
    PathBuf::from(String::from_utf8(built.stdout).unwrap().trim()).join("target/release")
});

impl Release {
    pub const BOTH: [Self; 2] = [Self::Today, Self::Two];

    pub fn program(self, name: &str) -> Command {
        match self {
            Self::Today => program(name),
            Self::Two => headless(RELEASE_2.join(name)),
        }
    }

    pub fn server(self, flags: &[&str]) -> Server {
        Server::launch(self.program("giftfall-server").args(Server::LOOPBACK).args(flags))
    }
}
