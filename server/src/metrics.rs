//! What a host can see of a running server.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use giftfall_shared::protocol::ErrorCode;
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};

/// The refusals that come before a websocket, and so have no error code.
const EARLY_CAUSES: [&str; 4] = ["bad_request", "bad_origin", "slow_handshake", "out_of_resources"];
const SECONDS: [f64; 9] = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.033, 0.1, 1.0];
/// The counters have them all; a flood of lines would only fill the host's disk.
const MAX_REFUSALS_LOGGED_PER_SECOND: u64 = 20;

pub struct Metrics {
    pub players: IntGauge,
    pub spectators: IntGauge,
    pub rooms: IntGauge,
    pub rounds: IntCounter,
    pub room_faults: IntCounter,
    pub takeovers: IntCounter,
    pub redis_up: IntGauge,
    pub tick_seconds: Histogram,
    pub lateness_seconds: Histogram,
    pub bytes_received: IntCounter,
    pub bytes_sent: IntCounter,
    connections: IntGauge,
    refusals: IntCounterVec,
    registry: Registry,
    started: Instant,
    logging_second: AtomicU64,
    logged: AtomicU64,
}

impl Metrics {
    pub fn new() -> Self {
        Self::register().expect("the metrics have valid and distinct names")
    }

    fn register() -> prometheus::Result<Self> {
        fn add<M: Collector + Clone + 'static>(
            registry: &Registry,
            metric: M,
        ) -> prometheus::Result<M> {
            registry.register(Box::new(metric.clone())).map(|()| metric)
        }
        let registry = Registry::new_custom(Some("giftfall".to_owned()), None)?;
        let gauge = |name: &str, help: &str| add(&registry, IntGauge::new(name, help)?);
        let counter = |name: &str, help: &str| add(&registry, IntCounter::new(name, help)?);
        let histogram = |name: &str, help: &str| {
            add(
                &registry,
                Histogram::with_opts(HistogramOpts::new(name, help).buckets(SECONDS.into()))?,
            )
        };
        let refusals = add(
            &registry,
            IntCounterVec::new(Opts::new("refusals_total", "Refusals, by cause."), &["cause"])?,
        )?;
        // Each is shown from the start.
        for cause in ErrorCode::NAMES.iter().chain(&EARLY_CAUSES) {
            refusals.with_label_values(&[cause]);
        }
        Ok(Self {
            players: gauge("players", "Seats that clients have, connected or held.")?,
            spectators: gauge("spectators", "Clients in a room with no seat.")?,
            rooms: gauge("rooms", "Open rooms.")?,
            connections: gauge("connections", "Open sockets.")?,
            rounds: counter("rounds_total", "Rounds played to their result.")?,
            room_faults: counter("room_faults_total", "Rooms ended by a panic.")?,
            takeovers: counter("takeovers_total", "Rooms taken over from another node.")?,
            redis_up: gauge("redis_up", "Whether the cluster's Redis answers.")?,
            tick_seconds: histogram(
                "tick_seconds",
                "How long a worker took over one frame of all its rooms.",
            )?,
            lateness_seconds: histogram(
                "tick_lateness_seconds",
                "How long after it was due a worker began a frame.",
            )?,
            bytes_received: counter(
                "received_bytes_total",
                "Websocket bytes from clients in rooms.",
            )?,
            bytes_sent: counter("sent_bytes_total", "Websocket bytes to clients in rooms.")?,
            refusals,
            registry,
            started: Instant::now(),
            logging_second: AtomicU64::new(0),
            logged: AtomicU64::new(0),
        })
    }

    /// Counts a refusal, and logs it unless there is a flood of them.
    pub fn refused(&self, cause: &str, address: Option<IpAddr>) {
        self.refusals.with_label_values(&[cause]).inc();
        let second = self.started.elapsed().as_secs();
        if self.logging_second.swap(second, Relaxed) != second {
            self.logged.store(0, Relaxed);
        }
        if self.logged.fetch_add(1, Relaxed) < MAX_REFUSALS_LOGGED_PER_SECOND {
            tracing::info!(%cause, address = address.map(tracing::field::display), "refused");
        }
    }

    /// In Prometheus's text format.
    pub fn render(&self, connections: usize) -> String {
        self.connections.set(connections as i64);
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}
