//! What desktops do to a window: resize it, scale it, stall it, and give it the whole screen.

use giftfall::paint::palette::{BERRY, GOLD};
use giftfall_shared::protocol::SILENCE_LIMIT;
use giftfall_tests::real::*;
use serde_json::Value;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, InputFocus, PropMode,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::*;

/// On the red of the title's first button, clear of its words.
const FIRST_DOOR: (u32, u32) = (680, 296);

#[test]
#[ignore = "needs Xvfb"]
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
        window.wait_for_colour(FIRST_DOOR.0, FIRST_DOOR.1, BERRY.0);
        window.game.memory_mib()
    });
    assert!(memory_mib[1] < memory_mib[0] + 16.0, "{memory_mib:?}");
    let title = window.screenshot();
    assert!((540..780).filter(|&x| title.shows(x, 126, GOLD.0)).count() > 60);
}

#[test]
#[ignore = "needs Xvfb"]
fn at_any_scale_and_shape_a_button_is_hit_where_it_is_drawn() {
    let desktop = Desktop::take_turn();
    for (size, dots_per_inch) in [("800x600", 96), ("1050x450", 144), ("800x450", 192)] {
        let mut window =
            desktop.launch(&mut Desktop::game(&["--mute", "--window", size]), size, |display| {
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
            });
        window.wait_for_colour(FIRST_DOOR.0, FIRST_DOOR.1, BERRY.0);
        // Quit, the smallest button and the furthest from the middle.
        window.click(1277, 486);
        assert_eq!(window.game.wait().code, Some(0), "{size}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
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
#[ignore = "needs Xvfb"]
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
#[ignore = "needs Xvfb"]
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
#[ignore = "needs Xvfb"]
fn an_ornament_that_is_dragged_out_of_the_window_is_let_go_once() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&["--host", "--name", "Ada"]);
    let mut watcher = watch(&window);
    let x = watcher.state_in("lobby")["ornaments"][7]["x"].as_f64().unwrap() as u32;
    let is_held = |state: &Value| !state["ornaments"][7]["held_by"].is_null();
    window
        .act(&format!("mousemove {} 383 sleep 0.2 mousedown 1 sleep 0.2 mousemove 600 200", x / 2));
    watcher.state_where(|state| is_held(state) && state["ornaments"][7]["x"] == 1200.0);
    window.act("mousemove 860 200 sleep 0.3 mouseup 1");
    watcher.state_where(|state| !is_held(state));

    window.act("mousemove 600 200 sleep 0.2 mousemove 300 200");
    window.act("keydown Right");
    watcher.state_where(|state| {
        assert!(!is_held(state));
        state["players"][0]["vx"] == 360
    });
}

const I3: &[&str] = &[
    "sh",
    "-c",
    "printf '# i3 config file (v4)\\nfor_window [class=giftfall] floating enable' >i3.conf; exec i3 -c i3.conf",
];
const METACITY: &[&str] = &["metacity", "--sm-disable", "--compositor=none"];

fn leave_full_screen_by_the_managers_means(window: &Window) {
    let (x11, screen) = x11rb::connect(Some(&window.display)).unwrap();
    let atom = |name: &str| x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let change = [0, atom("_NET_WM_STATE_FULLSCREEN"), 0, 0, 0];
    let request = ClientMessageEvent::new(32, window.id, atom("_NET_WM_STATE"), change);
    let (root, manager) = (x11.setup().roots[screen].root, EventMask::SUBSTRUCTURE_REDIRECT);
    x11.send_event(false, root, manager, request).unwrap().check().unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_gives_way_to_the_size_before_it_and_the_game_reopens_as_it_was_left() {
    for manager in [None, Some(I3), Some(METACITY)] {
        let mut desktop = Desktop::take_turn();
        desktop.manager = manager.unwrap_or(desktop.manager);
        let wait_for_size = |window: &Window, size: [u16; 2]| {
            wait_until(&format!("{size:?} under {manager:?}"), || window.area().1 == size);
        };
        let window = desktop.open(&[]);
        window.act("windowsize WINDOW 700 500");
        let stored = desktop.home.path().join(".local/share/giftfall/window-size");
        wait_until("the size to be stored", || {
            std::fs::read(&stored).is_ok_and(|size| size == b"700x500\n")
        });
        for size in [[1040, 690], [700, 500], [1040, 690]] {
            window.keys("F11");
            wait_for_size(&window, size);
        }
        desktop.wait_for_setting("full-screen = true");
        drop(window);

        let window = desktop.launch(&mut Desktop::game(&["--mute"]), "800x450", |_| {});
        wait_for_size(&window, [1040, 690]);
        window.wait_for_colour(FIRST_DOOR.0, FIRST_DOOR.1, BERRY.0);
        leave_full_screen_by_the_managers_means(&window);
        wait_for_size(&window, [700, 500]);
        desktop.wait_for_setting("full-screen = false");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_an_icon_and_the_class_that_its_desktop_entry_names() {
    let desktop = Desktop::take_turn();
    let window = desktop.open(&[]);
    let (x11, _) = x11rb::connect(Some(&window.display)).unwrap();
    let property = |name: &str| {
        let name = x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        x11.get_property(false, window.id, name, AtomEnum::ANY, 0, 64)
            .unwrap()
            .reply()
            .unwrap()
            .value
    };
    assert_eq!(property("WM_CLASS"), b"giftfall\0giftfall\0");
    assert!(
        include_str!("../../../client/package/giftfall.desktop")
            .contains("\nStartupWMClass=giftfall\n")
    );
    assert_eq!(property("_NET_WM_ICON")[..4], 16_u32.to_ne_bytes());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_minimised_game_follows_its_room_and_plays_on_when_it_is_back() {
    let (desktop, server) = (Desktop::take_turn(), Server::start(&["--round-seconds", "5"]));
    let mut ben = JsonClient::host_classic(server.address, "Ben", "new");
    let window = desktop.open(&[&server.invite(&ben.room()), "--name", "Ada"]);
    ben.player_where("Ada", |_| true);
    window.act("windowminimize --sync WINDOW");
    ben.send(serde_json::json!({"start": true}));
    ben.state_where(|state| state["phase"] == "results");
    assert!(window.game.line("result in ").contains("Ada"));
    window.act("windowactivate --sync WINDOW");
    ben.state_where(|state| state["phase"] == "lobby");
    window.wait_for_colour(READY.0, READY.1, PINE.0);
    assert_key_gives_speed(&window, &mut ben, "Right", "Ada", 360);
}
