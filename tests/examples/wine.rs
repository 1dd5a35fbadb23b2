//! The Windows programs under Wine. `tests/wine` builds them and runs this.

fn main() {
    eprintln!("Run tests/wine.");
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;
    use std::process::Command;

    use giftfall_tests::real::*;
    use serde_json::json;

    fn file(name: &str) -> PathBuf {
        let folder = std::env::var_os("GIFTFALL_WINDOWS").expect("tests/wine builds the programs");
        PathBuf::from(folder).join(format!("{name}.exe"))
    }

    fn wine(name: &str) -> Command {
        let mut wine = Command::new("wine");
        wine.arg(file(name)).env("DISPLAY", "");
        wine
    }

    /// Wine's own processes stay with the first display that they meet.
    fn end_wine() {
        Process::run(Command::new("wineserver").arg("--kill"));
        Process::run(Command::new("wineserver").arg("--wait"));
    }

    fn open(desktop: &Desktop, layout: &str, flags: &[&str]) -> Window {
        launch(desktop, &mut wine("giftfall"), layout, flags)
    }

    fn launch(desktop: &Desktop, game: &mut Command, layout: &str, flags: &[&str]) -> Window {
        end_wine();
        game.args(["--listen", "127.0.0.1:0", "--window", "800x450"]).args(flags);
        game.arg("--data-dir").arg(desktop.home.path());
        desktop.launch(game, "800x450", |display| Desktop::set_layout(display, &[layout]))
    }

    #[test]
    fn the_game_hosts_a_round_for_windows_bots_and_saves_its_replay() {
        let desktop = Desktop::take_turn();
        let window = open(&desktop, "fr", &["--host", "--name", "Ada"]);
        let invite = window.game.line("invite: ");
        let watcher = Watcher::of_invite(&invite, "Ben");
        let bots = Process::start(wine("giftfall").args(["bots", &invite, "--count", "2"]));
        watcher.state_where(|state| state["players"][3].is_object());
        // The places of A and D.
        for (key, speed) in [("38", -360), ("40", 360)] {
            window.act(&format!("keydown {key}"));
            watcher.player_where("Ada", |ada| ada["vx"] == speed);
            window.act(&format!("keyup {key}"));
        }
        window.keys("Return");
        watcher.send(json!({"ready": true}));
        let result = window.game.line("result in ");
        assert!(result.contains("Robin 2") && bots.line("result in ") == result, "{result}");

        let replay = wait_for("the replay", || {
            let files = std::fs::read_dir(desktop.home.path().join("replays")).ok()?.flatten();
            files
                .map(|file| file.path())
                .find(|file| file.extension().is_some_and(|end| end == "giftfall"))
        });
        let summary = Process::run(wine("giftfall").arg("replay").arg(replay).arg("--summary"));
        assert!(summary.stdout[0].contains("Robin 2"), "{summary:?}");
        end_wine();
    }

    #[test]
    fn the_server_serves_the_page_and_a_round() {
        let _turn = Desktop::take_turn();
        let server = Server::launch(
            wine("giftfall-server").args(Server::LOOPBACK).args(["--round-seconds", "5"]),
        );
        assert!(server.get("/").1.contains("Giftfall"));
        let bots = Process::start(program("giftfall").args(["bots", &server.address.to_string()]));
        assert!(bots.line("result in ").contains("Robin"));
        end_wine();
    }

    #[test]
    fn full_screen_gives_way_to_the_size_before_it_and_both_shifts_let_go() {
        let desktop = Desktop::take_turn();
        let window = open(&desktop, "us", &["--host", "--name", "Ada"]);
        let watcher = Watcher::of_invite(&window.game.line("invite: "), "Ben");
        for size in [[1040, 690], [800, 450]] {
            window.keys("F11");
            wait_until(&format!("{size:?}"), || window.area().1 == size);
        }
        window.act("keydown 50 keydown 62 keydown Left");
        watcher.player_where("Ada", |ada| ada["vx"] == -600);
        window.act("keyup Left keyup 50 keyup 62");
        let press = Process::run(wine("probe").arg("press-shift").env("DISPLAY", &window.display));
        assert_eq!(press.code, Some(0));
        window.act("keydown Right");
        let going = watcher.player_where("Ada", |ada| ada["vx"].as_i64() >= Some(360));
        watcher.player_where("Ada", |ada| {
            assert!(ada["vx"].as_i64() <= Some(360), "she is still running");
            ada["x"].as_f64() > going["x"].as_f64().map(|x| x + 200.0)
        });
        end_wine();
    }

    #[test]
    fn the_input_method_is_on_only_in_a_field_and_nothing_can_be_dropped_on_the_window() {
        let desktop = Desktop::take_turn();
        let window = launch(&desktop, wine("giftfall").env("WINEDEBUG", "-all,+imm"), "us", &[]);
        // The last argument, in hex, is 10 for the default input method, and 0 for none.
        let wait_for_input_method = |flags: &str| {
            wait_until(flags, || {
                let log = window.game.log();
                let last = log.iter().rfind(|line| line.contains("NtUserAssociateInputContext"));
                last.is_some_and(|line| line.ends_with(flags))
            });
        };
        wait_for_input_method(" 0");
        window.keys("Down Right Return");
        wait_for_input_method(" 10");
        window.keys("Escape");
        wait_for_input_method(" 0");

        let answer = Process::run(wine("probe").arg("takes-files").env("DISPLAY", &window.display));
        assert_eq!(answer.stdout, ["no"]);
        end_wine();
    }

    #[test]
    fn each_copy_reaches_other_programs_and_ctrl_is_still_a_key() {
        let desktop = Desktop::take_turn();
        let settings = "[keys.right-hand]\nleft = [\"LeftControl\"]\nright = [\"RightControl\"]\n";
        std::fs::write(desktop.home.path().join("settings.toml"), settings).unwrap();
        let window = open(&desktop, "us", &["--name", "Ada"]);
        window.keys("Down Right Return");
        window.assert_that_shortcuts_copy(|| window.clipboard());

        window.keys("a Escape Up Return");
        let watcher = Watcher::of_invite(&window.game.line("invite: "), "Ben");
        for (keys, speed) in [("keydown 37", -360), ("keyup 37 keydown 105", 360), ("keyup 105", 0)]
        {
            window.act(keys);
            watcher.player_where("a", |player| player["vx"] == speed);
        }
        end_wine();
    }

    #[test]
    fn the_music_goes_on_in_a_new_speaker() {
        let (desktop, sound) = (Desktop::take_turn(), PulseAudio::start());
        let _window = launch(&desktop, sound.connect(&mut wine("giftfall")), "us", &[]);
        sound.wait_for_sound();
        sound.replace_the_speaker();
        sound.wait_for_sound();
        end_wine();
    }

    #[test]
    fn the_game_has_an_icon_opens_no_console_and_needs_no_runtime() {
        let headers = Process::run(
            Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(file("giftfall")),
        );
        let headers = headers.stdout.join("\n").to_lowercase();
        assert!(headers.contains("(windows gui)"));
        assert!(!headers.contains("vcruntime") && !headers.contains("dll name: lib"));
        // The last image's end.
        let icon = include_bytes!("../../client/package/giftfall.ico").last_chunk::<200>().unwrap();
        assert!(std::fs::read(file("giftfall")).unwrap().windows(200).any(|bytes| bytes == icon));
    }
}
