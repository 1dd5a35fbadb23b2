//! Who a request is from, and whether the limits let it be served at all.

use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use hyper::{Method, StatusCode, header};

use super::responses::{Response, server_full, set, text};
use super::{Gateway, Request, routes, upgrade};
use crate::limits::{Claim, Quota, Resource, Slot};

pub struct Visitor {
    /// Behind a trusted proxy, the address that it forwards.
    pub address: IpAddr,
    pub quota: Quota,
    is_proxied: bool,
    /// The server is full, and has let this socket in only in case it resumes a held seat.
    must_resume: bool,
    /// A proxy's socket cannot be counted against the visitor's address until its request is read.
    pub proxied_claim: Option<Claim>,
    /// Set while the visitor fetches the game itself.
    pub download: Option<(Slot, Claim)>,
}

impl Visitor {
    pub fn identify(
        request: &Request,
        remote: IpAddr,
        must_resume: bool,
        gateway: &Gateway,
    ) -> Self {
        let address = gateway.trust.client(remote, request.headers());
        let quota = gateway.addresses.quota(address, Instant::now());
        let is_proxied = gateway.trust.is_proxy(remote);
        let proxied_claim = is_proxied.then(|| quota.claim(Resource::Socket)).flatten();
        Self { address, quota, is_proxied, must_resume, proxied_claim, download: None }
    }

    /// The answer to a request that is not to be routed. `own` is the address that it came to.
    pub fn refusal_of(
        &self,
        request: &Request,
        own: SocketAddr,
        gateway: &Gateway,
    ) -> Option<Response> {
        let has_too_many_sockets = self.is_proxied && self.proxied_claim.is_none();
        if has_too_many_sockets || !self.quota.may_request(Instant::now()) {
            let advice = "Too many requests have come from your address. Wait a little.";
            return Some(text(StatusCode::TOO_MANY_REQUESTS, advice));
        }
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            let response = text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here.");
            return Some(set(response, [(header::ALLOW, "GET, HEAD")]));
        }
        let is_a_node =
            |site: &_| gateway.cluster.as_ref().is_some_and(|cluster| cluster.has_node_at(site));
        if !gateway.trust.allows_origin(own, request.headers(), is_a_node) {
            let advice = "Pages from that site may not connect here. \
                The host can allow it with --allow-origin.";
            return Some(text(StatusCode::FORBIDDEN, advice));
        }
        // An invite's page that is loaded again may be on its way back to a held seat.
        let path = request.uri().path();
        let may_be_resuming = path == upgrade::PATH || path.starts_with(routes::INVITES);
        (self.must_resume && !may_be_resuming).then(|| server_full("This server is full."))
    }

    /// Takes a place among those who are fetching the game, or gives the answer that says why not.
    pub fn refusal_of_download(&mut self, gateway: &Gateway) -> Option<Response> {
        let claim = self.quota.claim(Resource::Download);
        let Some(claim) = claim.filter(|_| self.quota.may_download(Instant::now())) else {
            let advice = "The game has been fetched too often from your address. Wait a little.";
            return Some(text(StatusCode::TOO_MANY_REQUESTS, advice));
        };
        self.download = gateway.downloads.take(false).map(|slot| (slot, claim));
        let advice = "Too many are fetching the game. Wait a little.";
        self.download.is_none().then(|| server_full(advice))
    }
}
