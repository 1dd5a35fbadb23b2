//! Why a server could not start.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

/// Why a server could not start. Its text names the cause and the cure.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting is out of range.
    #[error("{0}")]
    Config(String),
    /// The address could not be bound.
    #[error("cannot listen on {address}: {}", cure(source))]
    Listen {
        /// What was asked for.
        address: SocketAddr,
        /// What the system said.
        source: io::Error,
    },
    /// The address for metrics could not be bound.
    #[error("cannot serve metrics on {address}: {source}; choose another with --metrics-listen")]
    Metrics {
        /// What was asked for.
        address: SocketAddr,
        /// What the system said.
        source: io::Error,
    },
    /// The folder of arenas could not be read.
    #[error("cannot read the folder {}: {source}; check --arenas", folder.display())]
    Arenas {
        /// What was asked for.
        folder: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// Redis is there, and will not have this server.
    #[error("cannot join the cluster: {0}; check the password and the host in --redis")]
    Redis(String),
    /// The system refused a thread or another resource.
    #[error("cannot start: {0}; check this process's limits on threads and open files")]
    Resources(#[from] io::Error),
}

fn cure(error: &io::Error) -> String {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => "the port is taken; stop the program that has it, or".into(),
        io::ErrorKind::AddrNotAvailable => "this machine has no such address;".into(),
        io::ErrorKind::PermissionDenied => "low ports need special rights;".into(),
        _ => format!("{error};"),
    };
    format!("{cause} choose another with --listen")
}
