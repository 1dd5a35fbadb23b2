//! The game's real window on a virtual display of its own, worked by real key and mouse events.

use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::{Process, program, wait_for, wait_until};

/// Software rendering takes every core, so tests take turns at the desk.
static DESK: Mutex<()> = Mutex::new(());

pub struct Desktop {
    /// Stands in for the players' home folders.
    pub home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

/// A virtual display with no window manager, where the pointer gives the focus.
pub struct Window {
    pub game: Process,
    pub display: String,
    pub first_frame_after: Duration,
    id: String,
    pub xvfb: Process,
}

pub struct Screenshot {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Desktop {
    pub fn take_turn() -> Self {
        Self {
            _turn: DESK.lock().unwrap_or_else(PoisonError::into_inner),
            home: tempfile::tempdir().unwrap(),
        }
    }

    /// Waits until the stored settings hold `text`.
    #[track_caller]
    pub fn wait_for_setting(&self, text: &str) {
        let file = self.home.path().join(".config/giftfall/settings.toml");
        wait_until(text, || {
            std::fs::read_to_string(&file).is_ok_and(|settings| settings.contains(text))
        });
    }

    /// A display, and its name.
    pub fn start_display(size: &str) -> (Process, String) {
        let screen = format!("{size}x24");
        let xvfb = Process::start(Command::new("Xvfb").args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &screen,
        ]));
        let display = format!(":{}", xvfb.line(""));
        (xvfb, display)
    }

    /// The game, kept to loopback.
    pub fn game(flags: &[&str]) -> Command {
        let mut game = program("giftfall");
        game.args(["--listen", "127.0.0.1:0"]).args(flags);
        game
    }

    /// The game, silent, in a window of 800×450.
    pub fn open(&self, flags: &[&str]) -> Window {
        self.launch(Self::game(flags).args(["--mute", "--window", "800x450"]), "800x450", |_| {})
    }

    /// `prepare` is given the display's name before the game starts.
    pub fn launch(
        &self,
        command: &mut Command,
        screen: &str,
        prepare: impl FnOnce(&str),
    ) -> Window {
        let (xvfb, display) = Self::start_display(screen);
        prepare(&display);
        command
            .env("DISPLAY", &display)
            .env("HOME", self.home.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME");
        let start = Instant::now();
        let game = Process::start(command);
        let mut window =
            Window { game, display, first_frame_after: Duration::ZERO, id: String::new(), xvfb };
        window.id = wait_for("the window", || {
            assert!(window.game.is_running());
            window.xdotool(["search", "--name", "Giftfall"]).pop()
        });

        wait_until("the first frame", || {
            window.screenshot().pixels.iter().any(|&pixel| pixel != [0; 3])
        });
        window.first_frame_after = start.elapsed();
        window.act("mousemove 5 5");
        window
    }
}

impl Window {
    fn xdotool<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .args(words)
            .output();
        let output = output.expect("tests/run installs xdotool");
        String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect()
    }

    /// Runs xdotool commands, in which `WINDOW` stands for this one.
    pub fn act(&self, commands: &str) {
        self.xdotool(commands.replace("WINDOW", &self.id).split_whitespace());
    }

    /// Presses keys in turn, slowly enough for each to fall in a frame of its own.
    pub fn keys(&self, keys: &str) {
        self.act(&format!("key --delay 120 {keys}"));
    }

    /// A program on this window's display.
    pub fn beside(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).args(arguments);
        command
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool(["type", "--delay", "60", text]);
    }

    /// Clicks at a place in the game's 1600×900 picture.
    pub fn click(&self, x: u32, y: u32) {
        let [x, y] = self.screenshot().locate(x, y);
        self.act(&format!("mousemove {x} {y} sleep 0.1 click 1 sleep 0.1"));
    }

    pub fn screenshot(&self) -> Screenshot {
        let (connection, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let window = connection.get_geometry(self.id.parse().unwrap()).unwrap().reply().unwrap();
        let root = connection.setup().roots[screen].root;
        let image = connection.get_image(
            ImageFormat::Z_PIXMAP,
            root,
            window.x,
            window.y,
            window.width,
            window.height,
            !0,
        );
        let bytes = image.unwrap().reply().unwrap().data;
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
        Screenshot { width: window.width.into(), pixels: pixels.collect() }
    }

    /// Waits until a place in the picture has about this colour.
    #[track_caller]
    pub fn wait_for_colour(&self, x: u32, y: u32, colour: [u8; 3]) {
        wait_until("a colour on screen", || self.screenshot().shows(x, y, colour));
    }
}

impl Screenshot {
    pub fn to_ppm(&self) -> Vec<u8> {
        let header = format!("P6 {} {} 255\n", self.width, self.pixels.len() / self.width);
        [header.as_bytes(), self.pixels.as_flattened()].concat()
    }

    /// The pixel at a place in the picture, which is fitted to the window and centred.
    pub fn locate(&self, x: u32, y: u32) -> [usize; 2] {
        let (width, height) = (self.width as f64, (self.pixels.len() / self.width) as f64);
        let scale = (width / 1600.0).min(height / 900.0);
        [
            width / 2.0 + (f64::from(x) - 800.0) * scale,
            height / 2.0 + (f64::from(y) - 450.0) * scale,
        ]
        .map(|pixel| pixel as usize)
    }

    pub fn shows(&self, x: u32, y: u32, colour: [u8; 3]) -> bool {
        let [x, y] = self.locate(x, y);
        std::iter::zip(self.pixels[y * self.width + x], colour)
            .all(|(shown, wanted)| shown.abs_diff(wanted) <= 6)
    }
}
