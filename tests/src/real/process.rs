//! A child process whose output can be waited for. It ends with the test.

use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, Once};
use std::thread::JoinHandle;
use std::time::Duration;

use super::wait_for;

/// One of the workspace's programs, freshly built: cargo does not do that for a sibling's tests.
pub fn program(name: &str) -> Command {
    // To see whether a test notices what another build gets wrong.
    if let Some(folder) = std::env::var_os("GIFTFALL_PROGRAMS") {
        return headless(PathBuf::from(folder).join(name));
    }
    build_once();
    let test = std::env::current_exe().unwrap();
    headless(test.ancestors().nth(2).unwrap().join(name))
}

fn build_once() {
    static BUILT: Once = Once::new();
    BUILT.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--workspace", "--bins"]);
        cargo.args((!cfg!(debug_assertions)).then_some("--release"));
        as_from_a_shell(&mut cargo).current_dir(env!("CARGO_MANIFEST_DIR"));
        assert!(cargo.status().unwrap().success());
    });
}

/// Build scripts watch the variables that cargo sets for a test, and would all run again.
pub(super) fn as_from_a_shell(command: &mut Command) -> &mut Command {
    let set_for_tests = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
    for (name, _) in std::env::vars_os() {
        if set_for_tests.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}

/// One of the workspace's programs, started by `script`, which must end by `exec "$@"`. Every system
/// has this shell, so a script that keeps to its built-in commands needs nothing installed.
pub fn program_in_shell(name: &str, script: &str) -> Command {
    let mut shell = headless("/bin/sh".into());
    shell.args(["-c", script, "sh"]).arg(program(name).get_program());
    shell
}

pub(super) fn headless(program: PathBuf) -> Command {
    let mut command = Command::new(program);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").current_dir(std::env::temp_dir());
    command
}

type Lines = Arc<Mutex<Vec<String>>>;

pub struct Process {
    name: String,
    child: Child,
    stdout: Lines,
    stderr: Lines,
    readers: Vec<JoinHandle<()>>,
}

#[derive(Debug)]
pub struct Exit {
    pub code: Option<i32>,
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
}

impl Exit {
    /// Asserts that it ended with `code` and one line that holds all of `words`.
    #[track_caller]
    pub fn assert_complaint(&self, code: i32, words: &[&str]) {
        assert_eq!((self.code, self.stderr.len()), (Some(code), 1), "{self:?}");
        assert!(words.iter().all(|word| self.stderr[0].contains(word)), "{self:?}");
    }
}

fn collect(pipe: impl Read + Send + 'static, lines: &Lines) -> JoinHandle<()> {
    let lines = Arc::clone(lines);
    std::thread::spawn(move || {
        for line in BufReader::new(pipe).lines().map_while(Result::ok) {
            lines.lock().unwrap().push(line);
        }
    })
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let name = command.get_program().to_string_lossy().into_owned();
        let child =
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = child.unwrap_or_else(|error| {
            panic!("cannot run {name}: {error}; tests/run installs what the tests need")
        });
        let (stdout, stderr) = Default::default();
        let readers = vec![
            collect(child.stdout.take().unwrap(), &stdout),
            collect(child.stderr.take().unwrap(), &stderr),
        ];
        Self { name, child, stdout, stderr, readers }
    }

    pub fn run(command: &mut Command) -> Exit {
        Self::start(command).wait()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for a line on standard output that starts with `prefix`, takes it, and returns its rest.
    #[track_caller]
    pub fn line(&self, prefix: &str) -> String {
        wait_for(prefix, || {
            let has_ended = self.readers.iter().all(JoinHandle::is_finished);
            self.poll_line(prefix).or_else(|| {
                assert!(!has_ended, "{} ended without printing {prefix:?}", self.name);
                None
            })
        })
    }

    pub fn poll_line(&self, prefix: &str) -> Option<String> {
        let mut lines = self.stdout.lock().unwrap();
        let index = lines.iter().position(|line| line.starts_with(prefix))?;
        Some(lines.remove(index).split_off(prefix.len()))
    }

    /// Waits for a line on standard error that holds `words`.
    #[track_caller]
    pub fn logged(&self, words: &str) -> String {
        wait_for(words, || self.log().into_iter().find(|line| line.contains(words)))
    }

    /// The lines on standard output that have not been taken.
    pub fn output(&self) -> Vec<String> {
        self.stdout.lock().unwrap().clone()
    }

    pub fn log(&self) -> Vec<String> {
        self.stderr.lock().unwrap().clone()
    }

    /// `name` is as `kill -s` takes it.
    pub fn signal(&self, name: &str) {
        let kill =
            Command::new("/bin/sh").arg("-c").arg(format!("kill -s {name} {}", self.id())).status();
        assert!(kill.unwrap().success());
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    #[track_caller]
    pub fn wait(&mut self) -> Exit {
        let status = wait_for("a process to end", || self.child.try_wait().unwrap());
        self.readers.drain(..).for_each(|reader| reader.join().unwrap());
        Exit { code: status.code(), stdout: self.output(), stderr: self.log() }
    }

    pub fn open_descriptors(&self) -> usize {
        std::fs::read_dir(format!("/proc/{}/fd", self.id())).unwrap().count()
    }

    /// The time that its threads have spent on a core, in the kernel too.
    pub fn cpu_time(&self) -> Duration {
        Duration::from_nanos(self.scheduler_total(0))
    }

    /// How often its threads have been given a core.
    pub fn wake_ups(&self) -> u64 {
        self.scheduler_total(2)
    }

    fn scheduler_total(&self, column: usize) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.id())).unwrap().flatten();
        let rows =
            threads.flat_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")));
        rows.map(|row| row.split_whitespace().nth(column).unwrap().parse::<u64>().unwrap()).sum()
    }

    /// Resident memory.
    pub fn memory_mib(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        resident.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("{} said:\n{}", self.name, log[log.len().saturating_sub(30)..].join("\n"));
        } else {
            assert!(
                !log.iter().any(|line| line.contains("panicked")),
                "{} panicked: {log:?}",
                self.name
            );
        }
    }
}
