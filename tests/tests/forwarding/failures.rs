//! When it cannot work, the host is told why and what to do, and the game goes on.

use std::io::{Read, Write};
use std::net::TcpStream;

use giftfall_tests::real::*;

use crate::false_router::*;
use crate::home::*;
use crate::{serve, side_by_side, way_in};

const BY_HAND: &str = "orward TCP port 2412 to 192.0.2.2 by hand";

#[track_caller]
fn assert_fails(home: &Home, words: &[&str]) -> Process {
    let server = serve(home, &[]);
    let line = server.logged(words[0]);
    let mut words = words.iter().chain(&["cannot forward", "se a server"]);
    assert!(words.all(|word| line.contains(word)), "{line}");
    let ada = home.housemate.within(|| JsonClient::join((HOST, 2412).into(), "Ada", "new"));
    assert!(ada.welcome["invite"].is_null() && home.mappings().is_empty());
    let log = server.log().concat();
    assert!(!log.contains("Forged") && !log.contains("forwarding the port"), "{log}");
    server
}

pub fn with_upnp(answer: impl Fn(&str, &mut TcpStream) + Send + 'static) -> (Home, Heard<String>) {
    let home = Home::build();
    answer_searches(&home.router, ROUTER, LOCATION);
    let heard = answer_http(&home.router, answer);
    (home, heard)
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn no_router_answers() {
    let cases: [fn(&Home); 4] = [
        |home| drop(assert_fails(home, &["No router answered", BY_HAND])),
        |home| {
            home.router.run("nft add rule inet filter input meta l4proto udp drop");
            assert_fails(home, &["No router answered", BY_HAND]);
        },
        |home| {
            home.host.run("ip route delete default");
            assert_fails(home, &["There is no router to ask", "by hand"]);
        },
        |home| {
            home.host.run("ip address add 203.0.113.5/24 dev wire");
            serve(home, &["--listen", "203.0.113.5:0"]).logged("It listens only on 203.0.113.5.");
        },
    ];
    isolated(|| side_by_side(cases, |case| case(&Home::build())));
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn the_router_refuses_or_is_behind_another() {
    const DENY_ALL: &str = "deny 0-65535 0.0.0.0/0 0-65535";
    type Start = fn(&Home) -> Process;
    // With no address, miniupnpd refuses every mapping. Only by PCP does it not say why.
    let cases: [(Start, &str); 4] = [
        (|home| home.start_router(Protocol::Upnp, DENY_ALL), "The router refused"),
        (|home| home.start_router_with_no_address(Protocol::Pcp, ""), "The router refused"),
        (|home| home.start_router_with_no_address(Protocol::NatPmp, ""), "has no public address"),
        (|home| home.start_router_with_no_address(Protocol::Upnp, ""), "has no public address"),
    ];
    isolated(|| {
        side_by_side(cases, |(start, words)| {
            let home = Home::build();
            let _router = start(&home);
            assert_fails(&home, &[words, "by hand"]);
        });
    });
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn a_private_or_carrier_grade_address_is_named_and_leaves_no_mapping() {
    let cases = [("192.168.0.7", "is private"), ("100.64.0.7", "carrier-grade")];
    isolated(|| {
        side_by_side(cases, |(outside, words)| {
            let (home, heard) =
                with_upnp(move |request, stream| upnp(request, stream, outside, None));
            assert_fails(&home, &[outside, words]);
            assert!(!heard.lock().unwrap().concat().contains("AddPortMapping"));

            let home = Home::build();
            let heard =
                answer_pcp(&home.router, move |request| grant(request, outside.parse().unwrap()));
            assert_fails(&home, &[outside, words]);
            let is_a_removal = |request: &Vec<u8>| request[4..8] == [0; 4];
            assert!(heard.lock().unwrap().iter().any(is_a_removal));
        });
    });
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn upnp_is_asked_only_for_a_lease_that_runs_out() {
    isolated(|| {
        side_by_side([725, 402], |code| {
            let (home, heard) =
                with_upnp(move |request, stream| upnp(request, stream, "203.0.113.7", Some(code)));
            assert_fails(&home, &["would never close the port", BY_HAND]);
            let heard = heard.lock().unwrap().concat();
            assert!(
                heard.contains("<NewLeaseDuration>120<") && !heard.contains("<NewLeaseDuration>0<")
            );
        });
    });
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn an_answer_that_is_endless_slow_or_swollen_is_given_up() {
    type Answer = fn(&str, &mut TcpStream);
    fn flood(stream: &mut TcpStream, start: &str) {
        let _ = stream.write_all(start.as_bytes());
        let _ = (0..4096).try_for_each(|_| stream.write_all(&[b'a'; 65536]));
    }
    fn swollen() -> String {
        let (entity, uses) = ("a".repeat(2000), "&a;".repeat(500));
        format!(
            "<!DOCTYPE root [<!ENTITY a '{entity}'>]>{}",
            DESCRIPTION.replace("<root>", &format!("<root>{uses}"))
        )
    }
    let cases: [(Answer, &str); 6] = [
        (|_, stream| flood(stream, "HTTP/1.1 200 OK\r\n\r\n<root>"), "made no sense"),
        (|_, stream| flood(stream, "HTTP/1.1 200 OK\r\nServer: "), "made no sense"),
        (|_, stream| drop(stream.read(&mut [0])), "No router answered"),
        (
            |request, stream| match request.starts_with("GET") {
                true => respond(stream, &swollen()),
                false => upnp(request, stream, "203.0.113.7", None),
            },
            "made no sense",
        ),
        (
            |request, stream| match request.contains("#AddPortMapping") {
                true => flood(stream, "HTTP/1.1 200 OK\r\n\r\n"),
                false => upnp(request, stream, "203.0.113.7", None),
            },
            "made no sense",
        ),
        (|request, stream| upnp(request, stream, "203.0.113.7", Some(501)), "The router refused"),
    ];
    isolated(|| {
        side_by_side(cases, |(answer, words)| {
            let server = assert_fails(&with_upnp(answer).0, &[words, BY_HAND]);
            assert!(server.memory_mib() < 100.0);
        });
    });
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn a_mangled_datagram_makes_no_mapping() {
    type Answer = fn(&[u8]) -> Vec<u8>;
    let cases: [Answer; 4] = [
        |_| Vec::new(),
        |_| vec![0xff; 1400],
        |request| [&[2, 0x81, 0, 0], &request[request.len().min(32)..]].concat(),
        |request| request.to_vec(),
    ];
    isolated(|| {
        side_by_side(cases, |answer| {
            let home = Home::build();
            answer_pcp(&home.router, answer);
            assert_fails(&home, &["made no sense", BY_HAND]);
        });
    });
}

#[test]
#[ignore = "needs miniupnpd and network namespaces"]
fn no_answer_leads_to_any_machine_but_the_router() {
    const ELSEWHERE: &str = "http://192.0.2.3:5000/root.xml";
    let cases: [fn(&Home); 4] = [
        |home| {
            answer_searches(&home.router, ROUTER, ELSEWHERE);
            assert_fails(home, &["made no sense"]);
        },
        |home| {
            answer_searches(&home.router, ROUTER, LOCATION);
            answer_http(&home.router, |_, stream| {
                respond(stream, &DESCRIPTION.replace("/control", ELSEWHERE))
            });
            assert_fails(home, &["made no sense"]);
        },
        |home| {
            answer_searches(&home.router, ROUTER, LOCATION);
            answer_http(&home.router, |_, stream| {
                let _ = write!(stream, "HTTP/1.1 302 Found\r\nLocation: {ELSEWHERE}\r\n\r\n");
            });
            assert_fails(home, &["made no sense"]);
        },
        |home| {
            let searches = answer_searches(&home.housemate, HOUSEMATE, ELSEWHERE);
            assert_fails(home, &["No router answered"]);
            assert!(!searches.lock().unwrap().is_empty());
            let _router = home.start_router(Protocol::Upnp, "");
            assert!(home.lets_in(way_in(&serve(home, &[]))));
        },
    ];
    isolated(|| {
        side_by_side(cases, |case| {
            let home = Home::build();
            let heard = answer_http(&home.housemate, |request, stream| {
                upnp(request, stream, "203.0.113.7", None)
            });
            case(&home);
            assert_eq!(*heard.lock().unwrap(), [""; 0]);
        });
    });
}
