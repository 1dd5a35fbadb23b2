//! UPnP. igd-next speaks it, but over this module's own search and fetching: the crate's believe any
//! machine that answers, and expand a document's XML entities to gigabytes.

mod fetch;
mod search;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::Duration;

use fetch::Bounded;
use giftfall_shared::protocol::DEFAULT_PORT;
use igd_next::PortMappingProtocol::TCP;
use igd_next::aio::Gateway;
use igd_next::{AddPortError, GetExternalIpError, RequestError};
use search::Offer;

use super::Cause;
use super::failure::public;
use super::router::{LEASE_SECONDS, Mapping, MappingRequest};

const OTHER_PORTS_TRIED: u16 = 8;
const INVALID_ARGUMENTS: u16 = 402;
/// Each action's arguments, in the order that the standard gives them.
const ACTIONS: [(&str, &str); 2] = [
    (
        "AddPortMapping",
        "NewRemoteHost NewExternalPort NewProtocol NewInternalPort NewInternalClient NewEnabled \
         NewPortMappingDescription NewLeaseDuration",
    ),
    ("DeletePortMapping", "NewRemoteHost NewExternalPort NewProtocol"),
];

/// One of the router's connections to the internet.
pub struct Service(Gateway<Bounded>);

/// The first connection that has a public address.
pub async fn find(request: MappingRequest) -> Result<Service, Cause> {
    let mut worst = Cause::NoAnswer;
    for offer in search::offers(request.router, *request.inside.ip()).await? {
        let service = Service::new(offer);
        match service.outside_address().await {
            Ok(_) => return Ok(service),
            Err(cause) => worst = worst.max(cause),
        }
    }
    Err(worst)
}

impl Service {
    fn new(Offer { kind, address, path }: Offer) -> Self {
        let action = |(name, arguments): (&str, &str)| {
            (name.to_owned(), arguments.split(' ').map(str::to_owned).collect())
        };
        Self(Gateway {
            addr: SocketAddr::V4(address),
            // Whole, or a path that starts with two slashes would be taken for another host.
            control_url: format!("http://{address}{path}"),
            control_schema: ACTIONS.map(action).into(),
            service_type: kind.to_owned(),
            root_url: String::new(),
            control_schema_url: String::new(),
            provider: Bounded,
        })
    }

    async fn outside_address(&self) -> Result<Ipv4Addr, Cause> {
        match self.0.get_external_ip().await {
            Ok(IpAddr::V4(address)) => public(address),
            Ok(IpAddr::V6(_)) => Err(Cause::NoOutsideAddress),
            Err(GetExternalIpError::ActionNotAuthorized) => Err(Cause::Refused),
            Err(GetExternalIpError::RequestError(error)) => Err(match error {
                // The standard's way to say that there is none is to leave it empty.
                RequestError::InvalidResponse(text) if text.contains("NewExternalIPAddress") => {
                    Cause::NoOutsideAddress
                }
                RequestError::ErrorCode(..) => Cause::NoOutsideAddress,
                other => other.into(),
            }),
        }
    }

    pub async fn map(
        &self,
        MappingRequest { inside, outside_port, keeps_port, .. }: MappingRequest,
    ) -> Result<Mapping, Cause> {
        let address = self.outside_address().await?;
        let others = (DEFAULT_PORT..=DEFAULT_PORT + OTHER_PORTS_TRIED)
            .filter(|&port| port != outside_port && !keeps_port);
        for port in [outside_port].into_iter().chain(others) {
            match self.0.add_port(TCP, port, inside.into(), LEASE_SECONDS, "Giftfall").await {
                Ok(()) => {
                    let outside = SocketAddrV4::new(address, port);
                    let lease = Duration::from_secs(LEASE_SECONDS.into());
                    return Ok(Mapping { outside, inside, lease, protocol: "UPnP" });
                }
                // Some routers call any lease an invalid argument.
                Err(
                    AddPortError::OnlyPermanentLeasesSupported
                    | AddPortError::RequestError(RequestError::ErrorCode(INVALID_ARGUMENTS, _)),
                ) => {
                    return Err(Cause::OnlyPermanent);
                }
                // Routers differ in which refusal they give for a port that is in use.
                Err(AddPortError::RequestError(RequestError::ErrorCode(..))) => {}
                Err(AddPortError::RequestError(error)) => return Err(error.into()),
                Err(_) => {}
            }
        }
        Err(Cause::Refused)
    }

    pub async fn unmap(&self, request: MappingRequest) {
        let _ = self.0.remove_port(TCP, request.outside_port).await;
    }
}

impl From<RequestError> for Cause {
    fn from(error: RequestError) -> Self {
        match error {
            RequestError::IoError(_) => Self::NoAnswer,
            _ => Self::Garbled,
        }
    }
}
