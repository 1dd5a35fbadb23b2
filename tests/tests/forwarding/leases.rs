//! A mapping's life: it is made, used, renewed and removed.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use std::net::SocketAddr;

use giftfall_tests::real::*;
use serde_json::json;

use crate::failures::with_upnp;
use crate::false_router::upnp;
use crate::home::*;
use crate::{serve, side_by_side, way_in};

/// Of the three protocols, miniupnpd shortens only PCP's leases.
const SHORT_LEASES: &str = "min_lifetime=1\nmax_lifetime=4";

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn by_each_protocol_a_guest_outside_plays_a_round_and_the_port_then_closes() {
    isolated(|| side_by_side(PROTOCOLS, play_a_round));
}

fn play_a_round(protocol: Protocol) {
    let home = Home::build();
    let _router = home.start_router(protocol, "");
    let mut server = serve(&home, &["--round-seconds", "5"]);
    let way_in = way_in(&server);
    server.logged(&format!("inside={HOST}:2412 protocol={}", protocol.name()));
    assert_eq!((way_in.port(), home.mappings().len()), (2412, 1));

    let mut ada = home.housemate.within(|| JsonClient::join((HOST, 2412).into(), "Ada", "new"));
    let room = ada.room();
    assert_eq!(ada.welcome["invite"], format!("http://{REPORTED}:2412/r/{room}"));
    let mut guest = home.outsider.within(|| load_and_join(way_in, "unknown", &room)).unwrap();
    server.logged("address=198.51.100.2");
    for player in [&mut ada, &mut guest] {
        player.send(json!({"ready": true}));
    }
    ada.linger();
    let place =
        |state: &serde_json::Value| JsonClient::player(state, "Guest").unwrap()["x"].as_f64();
    let start = place(&guest.state_in("playing"));
    guest.send(json!({"input": {"move": -1}}));
    guest.state_where(|state| place(state) < start);
    assert!(JsonClient::player(&guest.state_in("results"), "Ada").is_some());
    guest.linger();

    server.signal("TERM");
    server.logged("draining");
    // A second signal cuts the drain short, but not the removal.
    server.signal("TERM");
    assert_eq!(server.wait().code, Some(0));
    assert_eq!(home.mappings(), [""; 0]);
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn a_port_in_use_gives_way_to_another_which_outlasts_the_routers_restart() {
    isolated(|| side_by_side(PROTOCOLS, share_and_restart));
}

fn share_and_restart(protocol: Protocol) {
    let home = Home::build();
    let router = home.start_router(protocol, "");
    let mut rival = home.housemate.start(program("giftfall-server").arg("--forward-port"));
    let taken = way_in(&rival);
    let mut server = serve(&home, &[]);
    let way_in = way_in(&server);
    assert_ne!(way_in, taken);
    let ada = home.outsider.within(|| JsonClient::join(way_in, "Ada", "new"));
    let room = ada.room();
    assert_eq!(ada.welcome["invite"], format!("http://{REPORTED}:{}/r/{room}", way_in.port()));
    let ben = home.host.within(|| JsonClient::join((HOST, 2412).into(), "Ben", &room));
    ben.linger();
    drop(ada);
    rival.signal("TERM");
    rival.wait();
    assert!(home.lets_in(way_in) && !home.lets_in(taken));

    home.cut_the_power(router);
    assert!(!home.lets_in(way_in));
    let _router = home.start_router(protocol, "");
    wait_until("the same port to be forwarded again", || home.lets_in(way_in));
    home.outsider.within(|| JsonClient::join(way_in, "Cleo", &room));
    server.signal("INT");
    server.wait();
    assert_eq!(home.mappings(), [""; 0]);
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn a_lease_is_renewed_through_an_outage_and_runs_out_after_a_crash() {
    isolated(|| {
        let home = Home::build();
        let server = serve(&home, &[]);
        server.logged("No router answered");
        let router = home.start_router(Protocol::Pcp, SHORT_LEASES);
        let way_in = way_in(&server);
        let renewals = || router.log().iter().filter(|line| line.contains("PCP MAP: ")).count();
        let mut other = home.housemate.start(program("giftfall-server").arg("--forward-port"));
        other.logged("forwarding the port");
        let before = renewals();
        wait_until("more than a lease's time", || renewals() > before + 5);
        other.signal("TERM");
        other.wait();
        assert!(home.lets_in(way_in) && home.mappings().len() == 1);

        home.cut_the_power(router);
        let last_said = |words| {
            server.log().iter().rfind(|line| line.contains(" the port")).unwrap().contains(words)
        };
        wait_until("the loss to be logged", || last_said("No router answered"));
        let _router = home.start_router(Protocol::Pcp, SHORT_LEASES);
        wait_until("the recovery to be logged", || last_said("forwarding the port"));
        assert!(home.lets_in(way_in));

        server.signal("KILL");
        wait_until("the lease to run out", || home.mappings().is_empty());
    });
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn the_router_hears_nothing_unasked_or_from_loopback() {
    isolated(|| {
        let home = Home::build();
        let _router = home.start_router(Protocol::Pcp, "");
        home.host.run(
            "nft 'table ip watch { chain out {
                type filter hook output priority 0; udp dport { 1900, 5351 } counter;
            }; }'",
        );
        let is_silent = || home.host.run("nft list table ip watch").contains("packets 0 ");
        let unasked = home.host.start(&mut program("giftfall-server"));
        let address: SocketAddr = unasked.line("listening on ").parse().unwrap();
        let mut ada =
            home.housemate.within(|| JsonClient::join((HOST, address.port()).into(), "Ada", "new"));
        for listen in ["127.0.0.1:0", "[::1]:0", "[::ffff:127.0.0.1]:0"] {
            serve(&home, &["--listen", listen]).logged("Only this machine can join");
        }
        ada.state_where(|state| state["tick"].as_u64() > Some(60));
        assert!(is_silent() && ada.welcome["invite"].is_null());

        way_in(&serve(&home, &["--listen", "0.0.0.0:0"]));
        assert!(!is_silent());
    });
}

#[test]
#[ignore = "needs ip, nft and network namespaces"]
fn a_refused_renewal_does_not_move_the_invite() {
    let check = |code| {
        let asked = AtomicUsize::new(0);
        let (home, heard) = with_upnp(move |request, stream| {
            let is_a_renewal =
                request.contains("#AddPortMapping") && asked.fetch_add(1, Relaxed) > 0;
            let is_refused = is_a_renewal && request.contains("<NewExternalPort>2412<");
            upnp(request, stream, "203.0.113.7", is_refused.then_some(code));
        });
        let mut server = serve(&home, &[]);
        let requests = || heard.lock().unwrap().concat();
        wait_until("a renewal", || requests().matches("#AddPortMapping").count() > 1);
        server.signal("TERM");
        let log = server.wait().stderr.concat();
        assert_eq!(log.matches("forward").count(), 1, "{log}");
        assert_eq!(
            requests().matches("<NewExternalPort>").count(),
            requests().matches("<NewExternalPort>2412<").count()
        );
    };
    isolated(|| side_by_side([718, 501], check));
}

#[test]
#[ignore = "needs ip, nft and network namespaces"]
fn slow_upnp_has_its_full_time_on_a_router_that_drops_the_other_protocols() {
    isolated(|| {
        let (home, _) = with_upnp(|request, stream| {
            if request.contains("#AddPortMapping") {
                std::thread::sleep(std::time::Duration::from_millis(2200));
            }
            upnp(request, stream, "203.0.113.7", None);
        });
        home.router.run("nft add rule inet filter input udp dport 5351 drop");
        serve(&home, &[]).logged("protocol=UPnP");
    });
}
