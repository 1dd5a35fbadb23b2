//! `giftfall-server`, on a loopback port of its own.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use super::{PATIENCE, Process, program};

pub struct Server {
    pub process: Process,
    pub address: SocketAddr,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let process = Process::start(
            program("giftfall-server").args(["--listen", "127.0.0.1:0"]).args(flags),
        );
        let address = process.line("listening on ").parse().unwrap();
        Self { process, address }
    }

    pub fn invite(&self, room: &str) -> String {
        format!("http://{}/r/{room}", self.address)
    }

    /// The status and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        let answer =
            self.exchange(format!("GET {path} HTTP/1.1\r\nHost: giftfall\r\n\r\n").as_bytes());
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), body.to_owned())
    }

    /// Sends any bytes, and returns what comes back before the server hangs up.
    pub fn exchange(&self, request: &[u8]) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(self.address).unwrap(), Vec::new());
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        // The server may well hang up before it has read everything.
        let _ = stream.write_all(request);
        if let Err(error) = stream.read_to_end(&mut answer) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
        String::from_utf8_lossy(&answer).into_owned()
    }
}
