//! PCP, and NAT-PMP before it. Each answer is one small datagram, which only the router may send.

use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};
use std::num::NonZeroU16;
use std::time::Duration;

use crab_nat::InternetProtocol::Tcp;
pub use crab_nat::pcp::Nonce;
use crab_nat::pcp::{self, BaseMapRequest, DropMappingRange};
use crab_nat::{PortMapping, PortMappingOptions, PortMappingType, TimeoutConfig, natpmp};

use super::Cause;
use super::failure::public;
use super::router::{LEASE_SECONDS, Mapping, MappingRequest};

/// Three tries in 1.05 s, which leaves time for the other protocols.
const TIMEOUTS: Option<TimeoutConfig> = Some(TimeoutConfig {
    initial_timeout: Duration::from_millis(150),
    max_retries: 2,
    max_retry_timeout: None,
});

pub async fn map(request: MappingRequest, nonce: Nonce) -> Result<Mapping, Cause> {
    let (router, own) = (request.router.into(), (*request.inside.ip()).into());
    let base = BaseMapRequest::new(router, own, Tcp, inside_port(request));
    let granted = pcp::port_mapping(base, Some(nonce), None, options(request)).await?;
    let outside = match granted.mapping_type() {
        PortMappingType::Pcp { external_ip: IpAddr::V4(address), .. } => public(address),
        _ => Err(Cause::Garbled),
    };
    // PCP tells the address only by making a mapping.
    if outside.is_err() {
        unmap(request, nonce).await;
    }
    mapping(request, outside?, &granted, "PCP")
}

pub async fn unmap(request: MappingRequest, nonce: Nonce) {
    let (router, own) = (request.router.into(), (*request.inside.ip()).into());
    let range = DropMappingRange::Single { protocol: Tcp, internal_port: inside_port(request) };
    let _ = pcp::try_drop_mapping(router, own, nonce, range, TIMEOUTS).await;
}

pub async fn map_by_nat_pmp(request: MappingRequest) -> Result<Mapping, Cause> {
    let router = request.router.into();
    let outside = public(natpmp::external_address(router, TIMEOUTS).await?)?;
    let granted = natpmp::port_mapping(router, Tcp, inside_port(request), options(request)).await?;
    mapping(request, outside, &granted, "NAT-PMP")
}

pub async fn unmap_by_nat_pmp(request: MappingRequest) {
    let port = Some(inside_port(request));
    let _ = natpmp::try_drop_mapping(request.router.into(), Tcp, port, TIMEOUTS).await;
}

/// A bound socket's is never 0.
fn inside_port(request: MappingRequest) -> NonZeroU16 {
    NonZeroU16::new(request.inside.port()).unwrap_or(NonZeroU16::MAX)
}

fn options(request: MappingRequest) -> PortMappingOptions {
    PortMappingOptions {
        external_port: NonZeroU16::new(request.outside_port),
        lifetime_seconds: Some(LEASE_SECONDS),
        timeout_config: TIMEOUTS,
    }
}

fn mapping(
    request: MappingRequest,
    outside: Ipv4Addr,
    granted: &PortMapping,
    protocol: &'static str,
) -> Result<Mapping, Cause> {
    let lease = Duration::from_secs(granted.lifetime().into());
    if lease.is_zero() {
        return Err(Cause::Refused);
    }
    let outside = SocketAddrV4::new(outside, granted.external_port().get());
    Ok(Mapping { outside, inside: request.inside, lease, protocol })
}

impl From<pcp::Failure> for Cause {
    fn from(failure: pcp::Failure) -> Self {
        use pcp::Failure::*;
        match failure {
            Socket(_) | Timeout | UnsupportedVersion(_) => Self::NoAnswer,
            Nonce | InvalidResponse(_) => Self::Garbled,
            NetworkFailure(_) => Self::NoOutsideAddress,
            _ => Self::Refused,
        }
    }
}

impl From<natpmp::Failure> for Cause {
    fn from(failure: natpmp::Failure) -> Self {
        use natpmp::Failure::*;
        match failure {
            Socket(_) | Timeout | UnsupportedVersion(_) => Self::NoAnswer,
            InvalidResponse(_) => Self::Garbled,
            NetworkFailure => Self::NoOutsideAddress,
            NotAuthorized | OutOfResources | UnsupportedOpcode => Self::Refused,
        }
    }
}
