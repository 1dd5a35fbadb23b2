//! Two machines on a network of their own, made of namespaces. Nothing on it reaches the real one.

use std::process::Command;

use super::{Process, program};

/// At 10.24.12.1 and 10.24.12.2.
pub struct Lan([Process; 2]);

fn enter(machine: &Process) -> Command {
    let mut command = Command::new("nsenter");
    command.args([
        "--user",
        "--net",
        "--preserve-credentials",
        "--target",
        &machine.id().to_string(),
    ]);
    command
}

fn hold_open(command: &mut Command) -> Process {
    let machine = Process::start(command.args(["sh", "-c", "echo up; exec sleep 900"]));
    machine.line("up");
    machine
}

impl Lan {
    pub fn build() -> Self {
        let first = hold_open(Command::new("unshare").args(["--map-root-user", "--net"]));
        let second = hold_open(enter(&first).args(["unshare", "--net"]));
        let cable =
            format!("ip link add name lan type veth peer name lan netns {} &&", second.id());
        for (machine, cable, host) in [(&first, cable.as_str(), 1), (&second, "", 2)] {
            let script = format!(
                "{cable} ip address add 10.24.12.{host}/24 dev lan && ip link set lan up && ip link set lo up && ip route add default dev lan"
            );
            let exit = Process::run(enter(machine).args(["sh", "-c", &script]));
            assert_eq!(exit.code, Some(0), "{exit:?}");
        }
        Self([first, second])
    }

    /// One of the workspace's programs, on the first or the second machine.
    pub fn program(&self, machine: usize, name: &str) -> Command {
        let mut command = enter(&self.0[machine]);
        command.arg(program(name).get_program());
        command
    }
}
