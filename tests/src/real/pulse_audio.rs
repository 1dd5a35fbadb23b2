//! A PulseAudio server of its own, with a speaker that can be unplugged.

use std::io::Read;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{Process, wait_until};

pub struct PulseAudio {
    _server: Process,
    folder: TempDir,
}

impl PulseAudio {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let socket = folder.path().join("socket");
        let protocol =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let server = Process::start(
            Command::new("pulseaudio")
                .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--load", &protocol])
                .envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder.path()))),
        );
        wait_until("PulseAudio", || socket.exists());
        let pulse_audio = Self { _server: server, folder };
        pulse_audio.control("load-module");
        pulse_audio
    }

    pub fn connect<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("PULSE_SERVER", self.folder.path().join("socket"))
    }

    /// With no other speaker to move them to, the server ends every stream.
    pub fn replace_the_speaker(&self) {
        self.control("unload-module");
        self.control("load-module");
    }

    fn control(&self, order: &str) {
        let mut pactl = Command::new("pactl");
        let exit = Process::run(self.connect(&mut pactl).args([order, "module-null-sink"]));
        assert_eq!(exit.code, Some(0), "{exit:?}");
    }

    #[track_caller]
    pub fn wait_for_sound(&self) {
        let mut parec = Command::new("parec");
        parec.args(["--device=null.monitor", "--latency-msec=100"]).stdout(Stdio::piped());
        let mut recorder = self.connect(&mut parec).spawn().unwrap();
        let (mut recording, mut samples) = (recorder.stdout.take().unwrap(), [0; 16384]);
        wait_until("sound", || {
            recording.read_exact(&mut samples).unwrap();
            samples.iter().any(|&byte| byte != 0)
        });
        recorder.kill().unwrap();
        recorder.wait().unwrap();
    }
}
