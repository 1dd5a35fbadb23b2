//! Closes connections in tasks of their own, since a goodbye may have to wait and a frame may not.

use std::sync::Arc;

use tokio::task::JoinSet;

use super::Common;
use super::peer::{Ending, Peer};

pub struct Closer {
    pub common: Arc<Common>,
    pub tasks: JoinSet<()>,
}

impl Closer {
    pub fn close(&mut self, peer: Peer, ending: impl Into<Ending>) {
        let (common, ending) = (Arc::clone(&self.common), ending.into());
        self.tasks.spawn(Box::pin(async move { peer.close(ending, &common.metrics).await }));
    }
}
