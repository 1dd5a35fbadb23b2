//! The mapping on the router, by whichever protocol it speaks.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::pin::pin;
use std::time::Duration;

use futures_util::future::maybe_done;
use tokio::time::{Instant, timeout, timeout_at};

use super::{Cause, Failure, pcp, upnp};
use crate::home;

/// How long a mapping outlasts a crash. PCP's routers may refuse less.
pub const LEASE_SECONDS: u32 = 120;
/// For PCP and NAT-PMP together, and then again for UPnP, which is slow on some routers.
const ASKING_LIMIT: Duration = Duration::from_secs(4);
/// A router may take this long to notice that a lease has run out.
const EXPIRY_LAG: Duration = Duration::from_secs(30);
const RENEWAL_LIMIT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct MappingRequest {
    pub router: Ipv4Addr,
    pub inside: SocketAddrV4,
    /// The router may give another.
    pub outside_port: u16,
    /// An earlier mapping may still be on that port, and invites name it. UPnP then asks for no other.
    pub keeps_port: bool,
}

#[derive(Clone, Copy)]
pub struct Mapping {
    pub outside: SocketAddrV4,
    pub inside: SocketAddrV4,
    pub lease: Duration,
    pub protocol: &'static str,
}

enum Protocol {
    Pcp,
    NatPmp,
    Upnp(Box<upnp::Service>),
}

pub struct Router {
    listen: SocketAddr,
    nonce: pcp::Nonce,
    /// What last made a mapping. It is kept through failures, so that invites keep their port.
    held: Option<(Protocol, MappingRequest)>,
    /// The last that was granted, and when it runs out.
    granted: Option<(Mapping, Instant)>,
}

impl Router {
    pub fn new(listen: SocketAddr) -> Self {
        let nonce = [(); 3].map(|()| getrandom::u32().unwrap_or(std::process::id()));
        Self { listen, nonce, held: None, granted: None }
    }

    /// Makes the mapping, or renews it.
    pub async fn map(&mut self) -> Result<Mapping, Failure> {
        match (self.ask().await, self.granted) {
            (Ok(mapping), _) => {
                self.granted = Some((mapping, Instant::now() + mapping.lease));
                Ok(mapping)
            }
            // Any router may fail once, and some call a renewal a conflict. The mapping is still there.
            (Err(failure), Some((mapping, ends)))
                if failure.cause == Cause::Refused && self.may_still_be_mapped(failure.inside) =>
            {
                Ok(Mapping { lease: ends.saturating_duration_since(Instant::now()), ..mapping })
            }
            (failed, _) => failed,
        }
    }

    fn may_still_be_mapped(&self, inside: SocketAddr) -> bool {
        self.granted.is_some_and(|(mapping, ends)| {
            inside == mapping.inside.into() && Instant::now() < ends + EXPIRY_LAG
        })
    }

    async fn ask(&mut self) -> Result<Mapping, Failure> {
        let mut deadline = Instant::now() + ASKING_LIMIT;
        let request = timeout_at(deadline, self.request()).await.unwrap_or(Err(Cause::NoRouter));
        let request = request.map_err(|cause| Failure { cause, inside: self.listen })?;
        if let Some((protocol, held)) = &mut self.held
            && (held.router, held.inside) == (request.router, request.inside)
        {
            let renewal = timeout(RENEWAL_LIMIT, protocol.map(request, self.nonce));
            if let Ok(Ok(mapping)) = renewal.await {
                held.outside_port = mapping.outside.port();
                return Ok(mapping);
            }
            deadline = Instant::now() + ASKING_LIMIT;
        }
        let failure = |cause| Failure { cause, inside: request.inside.into() };
        let (protocol, mapping) = self.try_each(request, deadline).await.map_err(failure)?;
        self.held =
            Some((protocol, MappingRequest { outside_port: mapping.outside.port(), ..request }));
        Ok(mapping)
    }

    pub async fn unmap(self) {
        match self.held {
            Some((Protocol::Pcp, request)) => pcp::unmap(request, self.nonce).await,
            Some((Protocol::NatPmp, request)) => pcp::unmap_by_nat_pmp(request).await,
            Some((Protocol::Upnp(service), request)) => service.unmap(request).await,
            None => {}
        }
    }

    /// Worked out each time, since the machine may have moved to another network.
    async fn request(&self) -> Result<MappingRequest, Cause> {
        let listening_on = self.listen.ip().to_canonical();
        if listening_on.is_loopback() {
            return Err(Cause::Loopback);
        }
        let router = tokio::task::spawn_blocking(home::router).await;
        let router = router.ok().flatten().ok_or(Cause::NoRouter)?;
        let Some(IpAddr::V4(own)) = home::address_towards(router.into()) else {
            return Err(Cause::NoRouter);
        };
        if !listening_on.is_unspecified() && listening_on != own {
            return Err(Cause::ListensElsewhere);
        }
        let inside = SocketAddrV4::new(own, self.listen.port());
        let outside_port = self.held.as_ref().map_or(inside.port(), |(_, held)| held.outside_port);
        let keeps_port = self.may_still_be_mapped(inside.into());
        Ok(MappingRequest { router, inside, outside_port, keeps_port })
    }

    /// One protocol at a time, so that there is only one mapping. The search for UPnP makes none,
    /// and may take seconds, so it goes on meanwhile.
    async fn try_each(
        &self,
        request: MappingRequest,
        deadline: Instant,
    ) -> Result<(Protocol, Mapping), Cause> {
        let mut search = pin!(maybe_done(upnp::find(request)));
        let mut worst = Cause::NoAnswer;
        for protocol in [Protocol::Pcp, Protocol::NatPmp] {
            let searching = async {
                search.as_mut().await;
                std::future::pending().await
            };
            let outcome = tokio::select! {
                outcome = timeout_at(deadline, protocol.map(request, self.nonce)) => outcome,
                never = searching => never,
            };
            match outcome.unwrap_or(Err(Cause::NoAnswer)) {
                Ok(mapping) => return Ok((protocol, mapping)),
                Err(cause @ Cause::NotPublic(_)) => return Err(cause),
                Err(cause) => worst = worst.max(cause),
            }
        }
        let by_upnp = async {
            search.as_mut().await;
            let service = search.take_output().unwrap_or(Err(Cause::NoAnswer))?;
            let mapping = service.map(request).await?;
            Ok((Protocol::Upnp(Box::new(service)), mapping))
        };
        let outcome = timeout(ASKING_LIMIT, by_upnp).await.unwrap_or(Err(Cause::NoAnswer));
        outcome.map_err(|cause| worst.max(cause))
    }
}

impl Protocol {
    async fn map(&self, request: MappingRequest, nonce: pcp::Nonce) -> Result<Mapping, Cause> {
        match self {
            Self::Pcp => pcp::map(request, nonce).await,
            Self::NatPmp => pcp::map_by_nat_pmp(request).await,
            Self::Upnp(service) => service.map(request).await,
        }
    }
}
