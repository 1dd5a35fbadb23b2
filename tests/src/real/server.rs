//! `giftfall-server`, on a loopback port of its own.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::Command;

use super::{PATIENCE, Process, program};

pub struct Server {
    pub process: Process,
    pub address: SocketAddr,
}

impl Server {
    pub const LOOPBACK: [&str; 4] = ["--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0"];

    pub fn start(flags: &[&str]) -> Self {
        Self::launch(program("giftfall-server").args(Self::LOOPBACK).args(flags))
    }

    /// Any server that announces its address as Giftfall's does.
    pub fn launch(command: &mut Command) -> Self {
        let process = Process::start(command);
        let address = process.line("listening on ").parse().unwrap();
        Self { process, address }
    }

    pub fn invite(&self, room: &str) -> String {
        format!("http://{}/r/{room}", self.address)
    }

    /// `script` is a version of `docs/bot.py`.
    pub fn python_bot(&self, script: &Path, room: &str) -> Process {
        let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".to_owned()));
        Process::start(python.arg(script).args([&format!("ws://{}/ws", self.address), room]))
    }

    /// The status and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        self.get_with(path, "")
    }

    /// `headers` are whole lines.
    pub fn get_with(&self, path: &str, headers: &str) -> (u16, String) {
        get(self.address, path, headers)
    }

    /// Sends any bytes, and returns what comes back before the server hangs up.
    pub fn exchange(&self, request: &[u8]) -> String {
        exchange(self.address, request)
    }

    pub fn metrics(&self) -> Metrics {
        let line = self.process.logged("serving metrics");
        Metrics(get(line.rsplit('=').next().unwrap().parse().unwrap(), "/metrics", "").1)
    }
}

/// One scrape.
pub struct Metrics(pub String);

impl Metrics {
    /// `series` is without the `giftfall_` in front.
    #[track_caller]
    pub fn value(&self, series: &str) -> f64 {
        let prefix = format!("giftfall_{series} ");
        let value = self.0.lines().find_map(|line| line.strip_prefix(&prefix));
        value.unwrap_or_else(|| panic!("no {series} in {}", self.0)).parse().unwrap()
    }

    pub fn refusals(&self, cause: &str) -> f64 {
        self.value(&format!("refusals_total{{cause=\"{cause}\"}}"))
    }

    /// How many frames began more than `seconds` late. It must be the edge of a bucket.
    pub fn frames_later_than(&self, seconds: f64) -> f64 {
        self.value("tick_lateness_seconds_count")
            - self.value(&format!("tick_lateness_seconds_bucket{{le=\"{seconds}\"}}"))
    }
}

fn get(address: SocketAddr, path: &str, headers: &str) -> (u16, String) {
    let request = format!("GET {path} HTTP/1.1\r\nHost: forged.example\r\n{headers}\r\n");
    let answer = exchange(address, request.as_bytes());
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), body.to_owned())
}

fn exchange(address: SocketAddr, request: &[u8]) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), Vec::new());
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    // The server may well hang up before it has read everything.
    let _ = stream.write_all(request);
    if let Err(error) = stream.read_to_end(&mut answer) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    String::from_utf8_lossy(&answer).into_owned()
}
