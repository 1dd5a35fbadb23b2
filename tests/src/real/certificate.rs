//! A self-signed certificate for `localhost`, in a folder that goes with it.

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::Process;

pub struct Certificate {
    /// Holds `fullchain.pem` and `privkey.pem`.
    pub folder: TempDir,
}

impl Certificate {
    pub fn make() -> Self {
        Self::with_extension("basicConstraints=CA:FALSE")
    }

    /// `extension` is as openssl's `-addext` takes it.
    pub fn with_extension(extension: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
            -subj /CN=localhost -addext subjectAltName=DNS:localhost \
            -keyout privkey.pem -out fullchain.pem -addext";
        let made = Process::run(
            Command::new("openssl").args(request.split(' ')).arg(extension).current_dir(&folder),
        );
        assert_eq!(made.code, Some(0), "{made:?}");
        Self { folder }
    }

    /// What a client's `SSL_CERT_FILE` must name for it to be trusted.
    pub fn path(&self) -> PathBuf {
        self.folder.path().join("fullchain.pem")
    }
}
