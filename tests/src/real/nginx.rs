//! Real nginx with the shipped configuration, under a certificate made for the test.

use std::net::{SocketAddr, TcpListener, TcpStream};

use std::process::Command;

use super::{Certificate, Process, wait_until};

const SITE: &str = include_str!("../../../docs/deploy/nginx.conf");

pub struct Nginx {
    /// With the path prefix, and no slash at its end.
    pub url: String,
    process: Process,
    pub certificate: Certificate,
}

impl Nginx {
    /// It cuts connections that are idle for two seconds.
    pub fn in_front_of(server: SocketAddr) -> Self {
        Self::with_certificate(server, Certificate::make())
    }

    pub fn with_certificate(server: SocketAddr, certificate: Certificate) -> Self {
        let folder = &certificate.folder;
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let site = (SITE.replace("listen 443", &format!("listen {address}")))
            .replace("/etc/letsencrypt/live/games.example.org/", "")
            .replace("127.0.0.1:2412", &server.to_string())
            .replace("60s", "2s");
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"));
        let config = format!(
            "daemon off; pid pid; error_log stderr notice; worker_shutdown_timeout 1s; events {{}} http {{ access_log off; {} {site} }}",
            scratch.concat()
        );
        std::fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let mut process = Process::start(
            Command::new("nginx")
                .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
                .arg(folder.path()),
        );
        wait_until("nginx", || {
            assert!(process.is_running());
            TcpStream::connect(address).is_ok()
        });
        Self {
            url: format!("https://localhost:{}/games/gifts", address.port()),
            process,
            certificate,
        }
    }

    /// Returns once the old worker has gone, and with it every connection that it had.
    pub fn reload(&self) {
        self.process.signal("HUP");
        self.process.logged("exited with code");
    }
}

impl Drop for Nginx {
    /// Killed outright, it would leave its worker behind.
    fn drop(&mut self) {
        self.process.signal("TERM");
        self.process.wait();
    }
}
