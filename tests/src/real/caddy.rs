//! Real Caddy with the shipped Caddyfile, under a certificate from an authority of its own.

use std::net::{SocketAddr, TcpListener};
use std::process::Command;

use tempfile::TempDir;

use super::Process;

const SITE: &str = include_str!("../../../docs/deploy/Caddyfile");

pub struct Caddy {
    pub url: String,
    _process: Process,
    folder: TempDir,
}

fn caddy(folder: &TempDir, verb: &str) -> Command {
    let mut command = Command::new("caddy");
    command.args([verb, "--config", "Caddyfile"]).current_dir(folder);
    command.envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())));
    command
}

impl Caddy {
    pub fn in_front_of(server: SocketAddr) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let site = (SITE.replace("games.example.org", &format!("localhost:{port}")))
            .replace("127.0.0.1:2412", &server.to_string());
        let admin = folder.path().join("admin.sock");
        let options = format!(
            "admin unix/{}\ndefault_bind 127.0.0.1\nlocal_certs\nskip_install_trust\nauto_https disable_redirects",
            admin.display()
        );
        std::fs::write(folder.path().join("Caddyfile"), format!("{{\n{options}\n}}\n{site}"))
            .unwrap();
        let process = Process::start(&mut caddy(&folder, "run"));
        process.logged("certificate obtained successfully");
        Self { url: format!("https://localhost:{port}"), _process: process, folder }
    }

    pub fn reload(&self) {
        let exit = Process::run(caddy(&self.folder, "reload").arg("--force"));
        assert_eq!(exit.code, Some(0), "{exit:?}");
    }
}
