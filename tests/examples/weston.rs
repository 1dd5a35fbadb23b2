//! The game on Wayland. `tests/weston` runs this. Weston's screen is a window under Xvfb, which is how
//! it is given keys and photographed.

fn main() {
    eprintln!("Run tests/weston.");
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use giftfall::paint::palette::DUSK;
    use giftfall_tests::real::*;
    use serde_json::json;

    const SCREEN: [usize; 2] = [1100, 700];
    const WALLPAPER: [u8; 3] = [0, 255, 0];

    struct Weston {
        screen: Window,
        desktop: Desktop,
    }

    impl Weston {
        fn start(layout: &str) -> Self {
            let desktop = Desktop::take_turn();
            let config = desktop.home.path().join("weston.ini");
            // A window that is fading out would keep the keys from the game.
            let shell = "[shell]\npanel-position=none\nbackground-color=0xff00ff00\n\
                startup-animation=none\nclose-animation=none";
            std::fs::write(&config, shell).unwrap();
            let [width, height] = SCREEN;
            let display = desktop.start_managed_display(&format!("{width}x{height}"));
            Desktop::set_layout(&display.name, &[layout]);
            let mut weston = Command::new("weston");
            weston.args([
                "--backend=x11-backend.so",
                "--use-pixman",
                "--socket=wayland",
                "--idle-time=0",
            ]);
            weston.args([format!("--width={width}"), format!("--height={height}")]);
            weston.arg(format!("--config={}", config.display()));
            weston.env("DISPLAY", &display.name).env("XDG_RUNTIME_DIR", desktop.home.path());
            let weston = Process::start(desktop.at_home(&mut weston));
            Self { screen: desktop.window_of(weston, display, "Weston"), desktop }
        }

        fn client(&self, command: &mut Command) -> Process {
            command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland");
            Process::start(
                self.desktop.at_home(command).env("XDG_RUNTIME_DIR", self.desktop.home.path()),
            )
        }

        fn open(&self, flags: &[&str]) -> Process {
            let game = self.client(Desktop::game(flags).args(["--mute", "--window", "800x450"]));
            self.wait_for_a_window();
            game
        }

        fn wait_for_a_window(&self) {
            wait_until("a window", || self.covered() == [800, 450]);
        }

        /// The window's, once it has drawn its title bar.
        fn corner(&self) -> [usize; 2] {
            wait_for("the title bar", || {
                let Screenshot { width, pixels } = self.screen.screenshot();
                let first = pixels.iter().position(|&pixel| pixel == DUSK.0)?;
                Some([first % width, first / width])
            })
        }

        /// Two renderers in software make for long frames.
        fn keys(&self, keys: &str) {
            for key in keys.split(' ') {
                self.screen.act(&format!("sleep 0.6 key {key}"));
            }
        }

        fn drag(&self, [x, y]: [usize; 2], [to_x, to_y]: [usize; 2]) {
            let press = format!("mousemove {x} {y} sleep 0.2 mousedown 1 sleep 1");
            self.screen.act(&format!("{press} mousemove {to_x} {to_y} sleep 0.5 mouseup 1"));
        }

        /// The width and the height of what hides the wallpaper.
        fn covered(&self) -> [usize; 2] {
            let Screenshot { width, pixels } = self.screen.screenshot();
            let rows = pixels
                .chunks(width)
                .map(|row| row.iter().filter(|&&pixel| pixel != WALLPAPER).count());
            let rows: Vec<_> = rows.filter(|&covered| covered > 100).collect();
            [rows.get(rows.len() / 2).copied().unwrap_or(0), rows.len()]
        }
    }

    #[test]
    fn on_a_russian_keyboard_a_pasted_invite_leads_to_a_round_played_by_place() {
        let (weston, server) = (Weston::start("ru"), Server::start(&["--round-seconds", "10"]));
        let ben = Watcher::join(server.address, "Ben", "new");
        let invite = server.invite(&ben.room);
        // As programs offer it that have never heard of X11.
        let offer = ["--foreground", "--type", "text/plain;charset=utf-8", &invite];
        let _owner = weston.client(Command::new("wl-copy").args(offer));
        let paste = || weston.client(&mut Command::new("wl-paste")).wait().stdout;
        wait_until("the clipboard", || paste() == [invite.as_str()]);

        let game = weston.open(&["--name", "Ada"]);
        // To Join, and then Ctrl with the place of V.
        weston.keys("Down Right Right Right Up Return 37+55 Return");
        assert_eq!(game.line("invite: "), invite);
        // The places of A and D, rolled from one to the other.
        for (keys, speed) in [("keydown 38", -360), ("keydown 40 keyup 38", 360), ("keyup 40", 0)] {
            weston.screen.act(keys);
            ben.player_where("Ada", |ada| ada["vx"] == speed);
        }
        ben.send(json!({"start": true}));
        assert!(game.line("result in ").contains("Ada"));
    }

    #[test]
    fn a_dead_key_makes_an_accent_and_what_is_cut_can_be_pasted_elsewhere() {
        let weston = Weston::start("de");
        let _game = weston.open(&["--name", "Ren"]);
        weston.keys("Down Right Return 21 26 ctrl+a ctrl+x");
        weston.keys("Escape");
        assert_eq!(weston.client(&mut Command::new("wl-paste")).wait().stdout, ["René"]);
    }

    #[test]
    fn each_copy_reaches_other_programs_and_a_held_key_repeats() {
        let weston = Weston::start("us");
        let _game = weston.open(&["--name", "Ada"]);
        weston.keys("Down Right Return");
        let paste = || weston.client(&mut Command::new("wl-paste")).wait().stdout;
        weston.screen.assert_that_shortcuts_copy(paste);
        weston.screen.act("keydown o");
        weston.desktop.wait_for_setting(&format!("name = \"{}", "o".repeat(5)));
    }

    #[test]
    fn a_paste_from_a_program_that_hangs_is_given_up() {
        let weston = Weston::start("us");
        let owner = weston.client(Command::new("wl-copy").args(["--foreground", "never"]));
        wait_until("the clipboard", || {
            weston.client(&mut Command::new("wl-paste")).wait().stdout == ["never"]
        });
        let _game = weston.open(&["--name", "Ad"]);
        owner.signal("STOP");
        weston.keys("Down Right Return ctrl+v a Escape");
        weston.desktop.wait_for_setting("name = \"Ada\"");
    }

    #[test]
    fn the_title_bar_moves_and_closes_the_window_and_its_corner_resizes_it() {
        let weston = Weston::start("us");
        let mut game = weston.open(&[]);
        let [x, y] = weston.corner();
        weston.drag([x + 100, y + 16], [150, 66]);
        wait_until("the move", || weston.corner() == [50, 50]);
        weston.drag([847, 497], [947, 597]);
        wait_until("the new size", || weston.covered() == [900, 550]);
        weston.screen.act("mousemove 928 66 sleep 0.2 click 1");
        assert_eq!(game.wait().code, Some(0));
    }

    #[test]
    fn the_window_returns_from_full_screen_to_its_size() {
        let weston = Weston::start("us");
        let game = weston.open(&[]);
        let before = weston.covered();
        for size in [SCREEN, before, SCREEN] {
            weston.keys("F11");
            wait_until(&format!("{size:?}"), || weston.covered() == size);
        }
        weston.desktop.wait_for_setting("full-screen = true");
        game.signal("TERM");
        wait_until("the window to go", || weston.covered() == [0, 0]);

        let _game = weston.client(&mut Desktop::game(&["--mute", "--window", "800x450"]));
        wait_until("full screen", || weston.covered() == SCREEN);
        weston.keys("F11");
        weston.wait_for_a_window();
    }
}
