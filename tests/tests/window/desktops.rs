//! What desktops do to a window: resize it, scale it, stall it, and change its keyboard.

use giftfall::paint::palette::{BERRY, GOLD};
use giftfall_shared::protocol::SILENCE_LIMIT;
use giftfall_tests::real::*;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, InputFocus, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use crate::*;

#[test]
fn after_200_resizes_memory_is_flat_and_the_title_is_legible() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&[]);
    let memory_mib = [200, 200].map(|resizes| {
        for step in 0..resizes {
            window.act(&format!(
                "windowsize WINDOW {} {} sleep 0.04",
                300 + step * 37 % 500,
                200 + step * 23 % 250
            ));
        }
        window.act("windowsize WINDOW 1 1 sleep 0.3 windowsize WINDOW 800 450");
        window.wait_for_colour(560, 320, BERRY.0);
        window.game.memory_mib()
    });
    assert!(memory_mib[1] < memory_mib[0] + 16.0, "{memory_mib:?}");
    let title = window.screenshot();
    assert!((540..780).filter(|&x| title.shows(x, 126, GOLD.0)).count() > 60);
}

#[test]
fn at_any_scale_and_shape_a_button_is_hit_where_it_is_drawn() {
    let desktop = Desktop::take_turn();
    for (size, dots_per_inch) in [("800x600", 96), ("1050x450", 144), ("800x450", 192)] {
        let mut window = desktop.launch(
            &mut Desktop::game(&["--mute", "--window", size]),
            "2100x1200",
            |display| {
                let (x11, screen) = x11rb::connect(Some(display)).unwrap();
                let (root, setting) =
                    (x11.setup().roots[screen].root, format!("Xft.dpi:\t{dots_per_inch}\n"));
                let changed = x11.change_property8(
                    PropMode::REPLACE,
                    root,
                    AtomEnum::RESOURCE_MANAGER,
                    AtomEnum::STRING,
                    setting.as_bytes(),
                );
                changed.unwrap().check().unwrap();
            },
        );
        window.wait_for_colour(560, 320, BERRY.0);
        // Quit, the smallest button and the furthest from the middle.
        window.click(1066, 482);
        assert_eq!(window.game.wait().code, Some(0), "{size}");
    }
}

#[test]
fn a_key_that_is_down_when_the_focus_goes_is_let_go() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&["--host", "--name", "Ada"]);
    let mut watcher = watch(&window);
    window.act("windowfocus --sync WINDOW keydown Right");
    watcher.player_where("Ada", |ada| ada["vx"] == 360);
    let (x11, _) = x11rb::connect(Some(&window.display)).unwrap();
    x11.set_input_focus(InputFocus::NONE, x11rb::NONE, x11rb::CURRENT_TIME)
        .unwrap()
        .check()
        .unwrap();
    assert_ne!(
        watcher.player_where("Ada", |ada| ada["vx"] == 0)["x"],
        1550.0,
        "only the wall stopped her"
    );
    window.act("keyup Right windowfocus --sync WINDOW");
    assert_key_gives_speed(&window, &mut watcher, "Right", "Ada", 360);
}

#[test]
fn with_rendering_stalled_for_30_seconds_a_hosted_game_goes_on() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&["--host", "--name", "Ada"]);
    let mut guest = watch(&window);
    window.xvfb.signal("STOP");
    let start = guest.state_in("lobby")["tick"].as_u64().unwrap();
    guest.state_where(|state| {
        assert_eq!(state["players"][0]["connected"], true);
        state["tick"].as_u64() > Some(start + 31 * 60)
    });
    window.xvfb.signal("CONT");
    assert_key_gives_speed(&window, &mut guest, "Right", "Ada", 360);
}

/// How many TCP and UDP sockets a process has open.
fn network_sockets(game: &Process) -> usize {
    let folder = std::path::PathBuf::from(format!("/proc/{}", game.id()));
    let descriptors = std::fs::read_dir(folder.join("fd")).unwrap().flatten();
    let open: Vec<_> = descriptors.flat_map(|file| std::fs::read_link(file.path())).collect();
    // A kernel without IPv6 lacks two of these.
    let tables = ["tcp", "tcp6", "udp", "udp6"]
        .map(|table| std::fs::read_to_string(folder.join("net").join(table)).unwrap_or_default());
    let inodes = tables
        .iter()
        .flat_map(|table| table.lines())
        .filter_map(|row| row.split_whitespace().nth(9));
    inodes.filter(|inode| open.contains(&format!("socket:[{inode}]").into())).count()
}

#[test]
fn a_solo_game_holds_no_socket_and_outlasts_a_stall() {
    let desktop = Desktop::take_turn();
    let hosted = desktop.open(&["--host"]);
    hosted.game.line("invite: ");
    assert!(network_sockets(&hosted.game) >= 3, "the count misses a listener and its two ends");
    drop(hosted);

    let window = desktop.open(&["--solo"]);
    window.wait_for_colour(READY.0, READY.1, PINE.0);
    assert_eq!(network_sockets(&window.game), 0);
    // From 90 s down to 30, unless a click is lost.
    (0..3).for_each(|_| window.click(266, 178));
    click_ready(&window);
    wait_until("the countdown", || !window.screenshot().shows(READY.0, READY.1, PINE.0));
    window.xvfb.signal("STOP");
    // Longer than the silence that a socket is given.
    std::thread::sleep(SILENCE_LIMIT * 2);
    window.xvfb.signal("CONT");
    let result = wait_for("the result", || {
        assert_eq!(network_sockets(&window.game), 0);
        window.game.poll_line("result in ")
    });
    assert_eq!((result.matches(", ").count(), window.game.log()), (3, Vec::new()));
}

#[test]
fn on_other_layouts_names_can_be_typed_and_the_arrows_work() {
    let desktop = Desktop::take_turn();
    // The keys that an American keyboard calls Q, W and A, by their X11 codes.
    for (layout, typed) in [("fr", "azq"), ("us(dvorak)", "',a"), ("ru", "йцф")] {
        let window = desktop.open(&["--name", "A"]);
        assert_eq!(Process::run(&mut window.beside("setxkbmap", &[layout])).code, Some(0));
        window.keys("Down Down Return 24 25 38 Escape Up Return");
        assert_key_gives_speed(&window, &mut watch(&window), "Right", &format!("A{typed}"), 360);
    }
}
