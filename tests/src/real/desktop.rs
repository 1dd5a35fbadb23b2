//! The game's real window on a virtual display of its own, worked by real key and mouse events.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, MapState};

use super::taps::Taps;
use super::{Process, program, wait_for, wait_until};

/// Software rendering takes every core, so tests take turns at the desk.
static DESK: Mutex<()> = Mutex::new(());

/// So much wider and higher than the window is its screen.
const SCREEN_MARGIN_PX: u32 = 240;

pub struct Desktop {
    /// The window manager's command.
    pub manager: &'static [&'static str],
    /// Stands in for the players' home folders.
    pub home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

/// The game, alone on a virtual display with a window manager.
pub struct Window {
    pub game: Process,
    pub display: String,
    pub first_frame_after: Duration,
    pub id: u32,
    logs: PathBuf,
    taps: Taps,
    _manager: Process,
    pub xvfb: Process,
}

pub struct ManagedDisplay {
    pub name: String,
    manager: Process,
    xvfb: Process,
}

pub struct Screenshot {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Desktop {
    pub fn take_turn() -> Self {
        Self {
            manager: &["openbox", "--sm-disable"],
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

    /// `layout` is as `setxkbmap` takes it.
    pub fn set_layout(display: &str, layout: &[&str]) {
        let mut command = Command::new("setxkbmap");
        assert_eq!(Process::run(command.env("DISPLAY", display).args(layout)).code, Some(0));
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

    /// `size` is the window's. `prepare` is given the display's name before the game starts.
    pub fn launch(&self, command: &mut Command, size: &str, prepare: impl FnOnce(&str)) -> Window {
        let display = self.start_managed_display(size);
        prepare(&display.name);
        let start = Instant::now();
        let game = Process::start(self.at_home(command).env("DISPLAY", &display.name));
        let mut window = self.window_of(game, display, "^Giftfall$");
        window.first_frame_after = start.elapsed();
        window
    }

    pub fn at_home<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("HOME", self.home.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME")
    }

    pub fn start_managed_display(&self, size: &str) -> ManagedDisplay {
        let sides: Vec<u32> = size.split('x').map(|side| side.parse().unwrap()).collect();
        let (width, height) = (sides[0] + SCREEN_MARGIN_PX, sides[1] + SCREEN_MARGIN_PX);
        let (xvfb, display) = Self::start_display(&format!("{width}x{height}"));
        let mut command = Command::new(self.manager[0]);
        command.args(&self.manager[1..]).env("DISPLAY", &display).current_dir(self.home.path());
        // It must not find, or start, a desktop's services.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("GSETTINGS_BACKEND", "memory");
        let manager = Process::start(self.at_home(&mut command));
        let (x11, screen) = x11rb::connect(Some(&display)).unwrap();
        let sign = x11.intern_atom(false, b"_NET_CLIENT_LIST").unwrap().reply().unwrap().atom;
        wait_until("the window manager", || {
            let root = x11.setup().roots[screen].root;
            x11.get_property(false, root, sign, AtomEnum::ANY, 0, 1).unwrap().reply().unwrap().type_
                != x11rb::NONE
        });
        ManagedDisplay { name: display, manager, xvfb }
    }

    /// Waits until a window whose title or class matches has drawn something, and has the focus.
    pub fn window_of(
        &self,
        game: Process,
        ManagedDisplay { name: display, manager, xvfb }: ManagedDisplay,
        title: &str,
    ) -> Window {
        let logs = self.home.path().join(".local/share/giftfall/logs");
        let first_frame_after = Duration::ZERO;
        let mut window = Window {
            game,
            display,
            first_frame_after,
            id: 0,
            logs,
            taps: Taps::default(),
            _manager: manager,
            xvfb,
        };
        window.id = wait_for("the window", || {
            assert!(window.game.is_running());
            window.xdotool(["search", "--onlyvisible", title]).pop()?.parse().ok()
        });
        wait_until("the first frame", || window.is_viewable() && window.screenshot().has_colour());
        // Clear of every control, since hovering moves the focus.
        window.act("mousemove 1 200 windowactivate --sync WINDOW");
        window
    }
}

/// A game that a test has only finished with did not crash.
impl Drop for Window {
    fn drop(&mut self) {
        let ending = format!("-{}.log", self.game.id());
        let logs = std::fs::read_dir(&self.logs).into_iter().flatten().flatten();
        for log in logs.filter(|log| log.file_name().to_string_lossy().ends_with(&ending)) {
            if self.game.is_running() {
                let _ = std::fs::remove_file(log.path());
            }
        }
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

    /// Runs xdotool commands, in which `WINDOW` stands for this one and `mousemove` counts from its corner.
    pub fn act(&self, commands: &str) {
        let commands = commands.replace("WINDOW", &self.id.to_string());
        let mut words: Vec<_> = commands.split_whitespace().map(str::to_owned).collect();
        for index in 0..words.len() {
            if words[index] == "mousemove" {
                for (word, origin) in words[index + 1..].iter_mut().zip(self.area().0) {
                    *word = (word.parse::<i16>().unwrap() + origin).to_string();
                }
            }
        }
        self.xdotool(words.iter().map(String::as_str));
    }

    /// Its corner on the screen, and its size.
    pub fn area(&self) -> ([i16; 2], [u16; 2]) {
        let (x11, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let size = x11.get_geometry(self.id).unwrap().reply().unwrap();
        let root = x11.setup().roots[screen].root;
        let corner = x11.translate_coordinates(self.id, root, 0, 0).unwrap().reply().unwrap();
        ([corner.dst_x, corner.dst_y], [size.width, size.height])
    }

    fn is_viewable(&self) -> bool {
        let (x11, _) = x11rb::connect(Some(&self.display)).unwrap();
        x11.get_window_attributes(self.id).unwrap().reply().unwrap().map_state == MapState::VIEWABLE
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

    pub fn clipboard(&self) -> Vec<String> {
        Process::run(&mut self.beside("xclip", &["-o", "-selection", "clipboard"])).stdout
    }

    /// The clipboard has it for as long as the process lives.
    pub fn copy(&self, text: &str) -> Process {
        let script = "printf %s \"$0\" | xclip -selection clipboard";
        let owner = Process::start(&mut self.beside("sh", &["-c", script, text]));
        wait_until("the clipboard", || self.clipboard() == [text]);
        owner
    }

    /// In a focused field that reads "Ada". The keys are held for many frames, as fingers hold them.
    pub fn assert_that_shortcuts_copy(&self, clipboard: impl Fn() -> Vec<String>) {
        let hold = |key| {
            self.act(&format!("sleep 0.5 keydown ctrl sleep 0.2 keydown {key} sleep 0.4"));
            self.act(&format!("keyup {key} keyup ctrl sleep 0.5"));
        };
        for (typed, shortcut, copied) in [("End", "c", "Ada"), ("s", "x", "s"), ("End", "c", "s")] {
            self.keys(typed);
            hold("a");
            hold(shortcut);
            wait_until(&format!("{copied:?} in the clipboard"), || clipboard() == [copied]);
        }
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool(["type", "--delay", "60", text]);
    }

    /// Clicks at a place in the game's 1600×900 picture.
    pub fn click(&self, x: u32, y: u32) {
        self.taps.keep_apart((x.into(), y.into()));
        let [x, y] = self.screenshot().locate(x, y);
        self.act(&format!("mousemove {x} {y} sleep 0.1 click 1 sleep 0.1"));
    }

    pub fn screenshot(&self) -> Screenshot {
        let (x11, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let root = x11.setup().roots[screen].root;
        // It fails while the window manager has the window partly off the screen.
        let (bytes, width) = wait_for("a screenshot", || {
            let ([x, y], [width, height]) = self.area();
            let image = x11.get_image(ImageFormat::Z_PIXMAP, root, x, y, width, height, !0);
            Some((image.unwrap().reply().ok()?.data, width))
        });
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
        Screenshot { width: width.into(), pixels: pixels.collect() }
    }

    /// Waits until a place in the picture has about this colour.
    #[track_caller]
    pub fn wait_for_colour(&self, x: u32, y: u32, colour: [u8; 3]) {
        wait_until("a colour on screen", || self.screenshot().shows(x, y, colour));
    }
}

impl Screenshot {
    /// A window manager's empty frame is black, white or grey.
    fn has_colour(&self) -> bool {
        self.pixels
            .iter()
            .any(|&[red, green, blue]| red.abs_diff(green).max(red.abs_diff(blue)) > 40)
    }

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
