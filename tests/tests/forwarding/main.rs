//! Hosting from home, behind a real miniupnpd that does real NAT.
//!
//! Each test runs in namespaces that have no way out, so it can find no router but its own.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod desktop;
mod failures;
mod false_router;
mod home;
mod leases;
mod lobby;

use std::net::SocketAddr;

use giftfall_tests::real::{Process, program};
use home::{Home, REPORTED, ROUTER_OUTSIDE};

/// `giftfall-server --forward-port`, on the host's machine.
fn serve(home: &Home, flags: &[&str]) -> Process {
    home.host.start(program("giftfall-server").arg("--forward-port").args(flags))
}

/// Waits until the port is forwarded, and returns where a guest outside finds it.
fn way_in(server: &Process) -> SocketAddr {
    let line = server.logged("forwarding the port");
    let (_, rest) = line.split_once(&format!("outside={REPORTED}:")).unwrap();
    (ROUTER_OUTSIDE, rest.split(' ').next().unwrap().parse().unwrap()).into()
}

/// Runs every case at once, since they mostly wait.
fn side_by_side<Case: Send>(cases: impl IntoIterator<Item = Case>, check: impl Fn(Case) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| check(case));
        }
    });
}
