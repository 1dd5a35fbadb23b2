//! The game's own window as the host.

use std::net::SocketAddr;
use std::process::Command;

use giftfall::paint::palette::PINE;
use giftfall::platform::{Listing, Network, desktop::network::Sockets};
use giftfall_tests::real::*;
use serde_json::json;

use crate::home::*;

/// In the game's 1600×900 picture.
const READY: (u32, u32) = (574, 58);
const OFFER: (u32, u32) = (280, 408);
const NEXT_AUDIENCE: (u32, u32) = (495, 408);
const QR_CODE: (u32, u32) = (166, 214);
/// On the invite's page.
const ROUTER_BUTTON: (u32, u32) = (1150, 800);
const INSIDE: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(HOST), 2412);
const WAY_IN: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(ROUTER_OUTSIDE), 2412);

/// Returns the room's code too.
fn host(desktop: &Desktop, flags: &[&str]) -> (Window, String) {
    let mut game = program("giftfall");
    game.args(["--host", "--mute", "--window", "800x450", "--name", "Ada"]).args(flags);
    let window = desktop.launch(&mut game, "800x450", |_| {});
    let room = window.game.line(&format!("invite: http://{INSIDE}/r/"));
    window.wait_for_colour(READY.0, READY.1, PINE.0);
    (window, room)
}

fn wait_for_code(window: &Window, invite: &str) {
    let picture = tempfile::Builder::new().suffix(".ppm").tempfile().unwrap();
    wait_until(invite, || {
        std::fs::write(&picture, window.screenshot().to_ppm()).unwrap();
        let mut reader = Command::new("zbarimg");
        Process::run(reader.args(["--quiet", "--raw", "--nodbus"]).arg(picture.path())).stdout
            == [invite]
    });
}

/// How many rooms the machine is shown, by HTTP and by the game's own protocol.
fn rooms_listed(machine: &Machine, server: SocketAddr) -> [usize; 2] {
    machine.within(|| {
        let rows: Vec<serde_json::Value> =
            serde_json::from_slice(&fetch(server, "/rooms", "").body).unwrap();
        let listing: Listing = wait_for("the list", Sockets::default().list_rooms(server.into()));
        [rows.len(), listing.unwrap().len()]
    })
}

fn assert_needs_the_invite(home: &Home, way_in: SocketAddr) {
    assert_eq!(rooms_listed(&home.outsider, way_in), [0, 0]);
    for room in ["quick", "new"] {
        // Claiming to be in the house changes nothing.
        let claim = [("x-forwarded-for", "192.0.2.3")];
        let mut stranger = home
            .outsider
            .within(|| JsonClient::connect_with(way_in, JsonClient::SUBPROTOCOL, &claim));
        let answer = stranger.ask(json!({"join": {"name": "Eve", "room": room}}));
        assert!(
            answer["error"]["message"].as_str().unwrap().contains("takes an invite"),
            "{answer}"
        );
    }
}

#[test]
#[ignore = "needs miniupnpd, network namespaces and Xvfb"]
fn a_host_invites_over_the_internet_and_only_the_invited_get_in() {
    isolated(|| {
        let home = Home::build();
        let _router = home.start_router(Protocol::Upnp, "");
        home.host.within(|| {
            let desktop = Desktop::take_turn();
            by_the_lobby(&home, &desktop);
            by_the_flag(&home, &desktop);
        });
    });
}

fn by_the_lobby(home: &Home, desktop: &Desktop) {
    let (mut window, room) = host(desktop, &[]);
    let inside = format!("http://{INSIDE}/r/{room}");
    wait_for_code(&window, &inside);
    assert!(!home.lets_in(WAY_IN));

    window.click(OFFER.0, OFFER.1);
    let outside = window.game.line("invite: ");
    assert_eq!(outside, format!("http://{REPORTED}:2412/r/{room}"));
    window.keys("Escape");
    window.wait_for_colour(READY.0, READY.1, PINE.0);
    wait_for_code(&window, &outside);
    window.click(NEXT_AUDIENCE.0, NEXT_AUDIENCE.1);
    wait_for_code(&window, &inside);

    assert_needs_the_invite(home, WAY_IN);
    assert_eq!(rooms_listed(&home.housemate, INSIDE), [1, 1]);
    let mut ben = home.housemate.within(|| JsonClient::join(INSIDE, "Ben", "quick"));
    let mut guest = home.outsider.within(|| load_and_join(WAY_IN, "unknown", &room)).unwrap();
    for player in [&mut ben, &mut guest] {
        player.send(json!({"ready": true}));
    }
    ben.linger();
    window.keys("Return");
    guest.state_in("playing");
    window.act("keydown Left");
    guest.player_where("Ada", |ada| ada["vx"].as_f64() < Some(0.0));
    guest.linger();

    window.game.signal("INT");
    window.game.wait();
    assert_eq!(home.mappings(), [""; 0]);
}

fn by_the_flag(home: &Home, desktop: &Desktop) {
    let (window, room) = host(desktop, &["--forward-port"]);
    assert_eq!(window.game.line("invite: "), format!("http://{REPORTED}:2412/r/{room}"));
    let direct = home.open_ipv6();
    assert_needs_the_invite(home, direct);
    assert_eq!(rooms_listed(&home.housemate, direct), [1, 1]);
    // Some routers pass everyone on under their own address in the house.
    home.router.run("nft add rule inet filter postrouting oifname lan masquerade");
    assert_needs_the_invite(home, WAY_IN);
    home.outsider.within(|| JsonClient::join(WAY_IN, "Guest", &room));

    for (x, y) in [QR_CODE, ROUTER_BUTTON] {
        window.click(x, y);
    }
    wait_until("the port to close", || home.mappings().is_empty());
    wait_for_code(&window, &format!("http://{INSIDE}/r/{room}"));
}
