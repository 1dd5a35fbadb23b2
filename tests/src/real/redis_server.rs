//! A real `redis-server` on loopback, which keeps nothing on disk.

use std::process::Command;

use super::{Process, wait_for};

pub struct Redis {
    pub process: Process,
    pub port: u16,
    flags: Vec<String>,
}

impl Redis {
    /// In `flags`, `PORT` stands for the port that is chosen.
    pub fn start(flags: &[&str]) -> Self {
        let flags: Vec<_> = flags.iter().map(|&flag| flag.to_owned()).collect();
        // Below the ports that the system hands out, so that it is still free after a restart.
        wait_for("a free port for Redis", || {
            Self::launch(fastrand::u16(20_000..32_000), flags.clone())
        })
    }

    fn launch(port: u16, flags: Vec<String>) -> Option<Self> {
        let mut command = Command::new("redis-server");
        command.args(["--bind", "127.0.0.1", "--save", "", "--port", &port.to_string()]);
        let mut process = Process::start(
            command.args(flags.iter().map(|flag| flag.replace("PORT", &port.to_string()))),
        );
        let is_ready = wait_for("Redis", || {
            let is_ready = process.output().iter().any(|line| line.contains("Ready to accept"));
            (is_ready || !process.is_running()).then_some(is_ready)
        });
        is_ready.then_some(Self { process, port, flags })
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn kill(&mut self) {
        self.process.signal("KILL");
        self.process.wait();
    }

    /// It comes back empty.
    pub fn start_again(&mut self) {
        *self = wait_for("Redis's port", || Self::launch(self.port, self.flags.clone()));
    }

    #[track_caller]
    pub fn query<T: redis::FromRedisValue>(
        &self,
        command: &str,
        arguments: impl redis::ToRedisArgs,
    ) -> T {
        let mut connection = redis::Client::open(self.url()).unwrap().get_connection().unwrap();
        redis::cmd(command).arg(arguments).query(&mut connection).unwrap()
    }
}
