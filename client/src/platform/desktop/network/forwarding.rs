//! What a host is told about the router.

use std::net::SocketAddr;

use giftfall_server::forwarding::{Cause, Failure, Status};
use giftfall_server::is_carrier_grade;

use crate::platform::Forwarding;
use crate::words::tr;

/// `None` if the router has not been asked.
pub fn describe_forwarding(status: Option<&Status>) -> Forwarding {
    let (headline, words) = match status {
        None => (tr!("forwarding-offer"), tr!("forwarding-offer-words")),
        Some(Status::Asking) => (tr!("forwarding-asking"), tr!("forwarding-asking-words")),
        Some(Status::Open { outside, inside }) => {
            let (outside, inside) = (outside.to_string(), inside.to_string());
            (tr!("forwarding-open"), tr!("forwarding-open-words", outside, inside))
        }
        Some(Status::Failed(failure)) => (headline(failure.cause), advice(failure)),
    };
    let outside = match status {
        Some(&Status::Open { outside, .. }) => Some(SocketAddr::V4(outside).into()),
        _ => None,
    };
    let has_failed = matches!(status, Some(Status::Failed(_)));
    Forwarding { is_wanted: status.is_some(), has_failed, outside, headline, words }
}

fn headline(cause: Cause) -> String {
    match cause {
        Cause::Loopback => tr!("forwarding-loopback"),
        Cause::NoRouter => tr!("forwarding-no-router"),
        Cause::ListensElsewhere => tr!("forwarding-listens-elsewhere"),
        Cause::NoAnswer => tr!("forwarding-no-answer"),
        Cause::Garbled => tr!("forwarding-garbled"),
        Cause::Refused => tr!("forwarding-refused"),
        Cause::OnlyPermanent => tr!("forwarding-only-permanent"),
        Cause::NoOutsideAddress | Cause::NotPublic(_) => tr!("forwarding-not-public"),
    }
}

fn advice(Failure { cause, inside }: &Failure) -> String {
    let (ip, port) = (inside.ip().to_string(), inside.port().to_string());
    match *cause {
        Cause::Loopback => tr!("forwarding-advice-loopback"),
        Cause::NoRouter => tr!("forwarding-advice-no-router", port),
        Cause::ListensElsewhere => tr!("forwarding-advice-listens-elsewhere", ip),
        Cause::NoAnswer | Cause::Refused => tr!("forwarding-advice-allow-upnp", port, ip),
        Cause::Garbled | Cause::OnlyPermanent => tr!("forwarding-advice-by-hand", port, ip),
        Cause::NotPublic(outside) if is_carrier_grade(outside) => {
            tr!("forwarding-advice-carrier-grade", outside = outside.to_string())
        }
        Cause::NotPublic(outside) => {
            tr!("forwarding-advice-two-routers", outside = outside.to_string(), port)
        }
        Cause::NoOutsideAddress => tr!("forwarding-advice-no-outside-address", port),
    }
}
