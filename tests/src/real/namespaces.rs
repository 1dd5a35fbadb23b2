//! Machines made of network namespaces, which a test's own threads can enter.

use std::fs::File;
use std::os::fd::AsFd;
use std::path::Path;
use std::process::Command;

use rustix::thread::{LinkNameSpaceType, move_into_link_name_space};

use super::{Process, program};

const IS_INSIDE: &str = "GIFTFALL_TEST_IS_ISOLATED";

pub fn is_isolated() -> bool {
    std::env::var_os(IS_INSIDE).is_some()
}

/// It has no network, and is root over those that it makes.
pub fn this_program_isolated() -> Command {
    let (mut command, game) = (Command::new("unshare"), program("giftfall"));
    command
        .args(["--map-root-user", "--net", "--mount"])
        .arg(std::env::current_exe().unwrap())
        .env(IS_INSIDE, "1")
        .env("GIFTFALL_PROGRAMS", Path::new(game.get_program()).parent().unwrap());
    command
}

/// Runs the calling test again, in [`this_program_isolated`].
pub fn isolated<Body: FnOnce()>(body: Body) {
    if is_isolated() {
        // Xvfb cannot see from here which displays are in use.
        let script = "mkdir -p /tmp/.X11-unix && mount -t tmpfs none /tmp/.X11-unix";
        assert!(Command::new("sh").args(["-c", script]).status().unwrap().success());
        return body();
    }
    // A closure's type is named after the function that it is in.
    let (_, name) = std::any::type_name::<Body>().split_once("::").unwrap();
    let output = this_program_isolated()
        .args(["--include-ignored", "--exact", name.trim_end_matches("::{{closure}}")])
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && report.contains(" 1 passed;"), "{report}");
}

/// It starts with only its loopback.
pub struct Machine(Process);

impl Machine {
    pub fn boot() -> Self {
        assert!(is_isolated(), "a machine must have no way out");
        let script = "ip link set lo up && echo up && exec sleep 3600";
        let holder = Process::start(Command::new("unshare").args(["--net", "sh", "-c", script]));
        holder.line("up");
        Self(holder)
    }

    /// What `ip link` knows its namespace by.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// The sockets and the processes that `work` opens stay on this machine.
    pub fn within<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let namespace = File::open(format!("/proc/{}/ns/net", self.id())).unwrap();
        let entered = || {
            move_into_link_name_space(namespace.as_fd(), Some(LinkNameSpaceType::Network)).unwrap();
            work()
        };
        std::thread::scope(|scope| scope.spawn(entered).join().unwrap())
    }

    pub fn start(&self, command: &mut Command) -> Process {
        self.within(|| Process::start(command))
    }

    /// Runs a script, and returns what it prints.
    pub fn run(&self, script: &str) -> String {
        let exit = self.start(Command::new("sh").args(["-ec", script])).wait();
        assert_eq!(exit.code, Some(0), "{exit:?}");
        exit.stdout.join("\n")
    }
}
