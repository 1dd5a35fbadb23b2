//! Connections that are being closed, off the tick's path.

use std::sync::Arc;

use tokio::task::JoinSet;

use super::Common;
use super::peer::{Ending, Peer};

pub struct Farewells {
    pub(super) common: Arc<Common>,
    pub closing: JoinSet<()>,
}

impl Farewells {
    pub fn bid(&mut self, peer: Peer, ending: impl Into<Ending>) {
        let (common, ending) = (Arc::clone(&self.common), ending.into());
        self.closing.spawn(Box::pin(async move { peer.close(ending, &common.metrics).await }));
    }
}
