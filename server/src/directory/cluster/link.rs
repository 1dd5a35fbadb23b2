//! One connection to Redis that everything shares, made again whenever it fails.

use std::sync::Arc;
use std::time::Duration;

use prometheus::IntGauge;
use redis::aio::MultiplexedConnection;
use redis::{
    AsyncConnectionConfig, Client, ErrorKind, FromRedisValue, Pipeline, RedisError, RedisResult,
};
use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::RedisUrl;

const TIMEOUT: Duration = Duration::from_secs(1);
/// After a failed attempt to connect, queries fail at once for this long.
const REST: Duration = Duration::from_millis(250);

pub struct Link {
    client: Client,
    /// Redis forgets scripts when it restarts, so each connection loads them.
    greeting: Pipeline,
    state: Mutex<State>,
    is_up: IntGauge,
}

#[derive(Default)]
struct State {
    connection: Option<Arc<MultiplexedConnection>>,
    last_attempt: Option<Instant>,
    reconnected: Option<Instant>,
}

impl Link {
    pub fn new(url: &RedisUrl, greeting: Pipeline, is_up: IntGauge) -> RedisResult<Self> {
        Ok(Self {
            client: Client::open(url.info.clone())?,
            greeting,
            state: Mutex::default(),
            is_up,
        })
    }

    /// It may be sent twice, if the connection turns out to have been closed.
    pub async fn query<T: FromRedisValue>(&self, pipeline: &Pipeline) -> RedisResult<T> {
        match self.attempt(pipeline).await {
            Err(error) if error.is_connection_dropped() && !error.is_timeout() => {
                self.attempt(pipeline).await
            }
            outcome => outcome,
        }
    }

    async fn attempt<T: FromRedisValue>(&self, pipeline: &Pipeline) -> RedisResult<T> {
        let used = self.connect().await?;
        let outcome = pipeline.query_async(&mut MultiplexedConnection::clone(&used)).await;
        if outcome.is_err() {
            self.state.lock().await.connection.take_if(|current| Arc::ptr_eq(current, &used));
        }
        outcome
    }

    pub async fn connect(&self) -> RedisResult<Arc<MultiplexedConnection>> {
        let mut state = self.state.lock().await;
        if let Some(connection) = &state.connection {
            return Ok(Arc::clone(connection));
        }
        if state.last_attempt.is_some_and(|when| when.elapsed() < REST) {
            return Err(RedisError::from((ErrorKind::Client, "no connection")));
        }
        let opened = async {
            let config = AsyncConnectionConfig::new()
                .set_connection_timeout(Some(TIMEOUT))
                .set_response_timeout(Some(TIMEOUT));
            let mut connection =
                self.client.get_multiplexed_async_connection_with_config(&config).await?;
            self.greeting.exec_async(&mut connection).await.map(|()| Arc::new(connection))
        };
        let outcome = opened.await;
        state.connection = outcome.as_ref().ok().cloned();
        if state.last_attempt.replace(Instant::now()).is_some() && outcome.is_ok() {
            state.reconnected = state.last_attempt;
        }
        outcome
    }

    /// Whether Redis has been out of reach within `span`. It may then be out of date, or empty.
    pub async fn was_lost_within(&self, span: Duration) -> bool {
        self.state.lock().await.reconnected.is_some_and(|when| when.elapsed() < span)
    }

    pub fn is_up(&self) -> bool {
        self.is_up.get() == 1
    }

    /// Keeps the gauge, and logs each change. `is_first` logs even a state that has not changed.
    pub fn note_health<T>(&self, outcome: &RedisResult<T>, is_first: bool) {
        let is_up = i64::from(outcome.is_ok());
        if is_first || self.is_up.get() != is_up {
            self.is_up.set(is_up);
            match outcome {
                Ok(_) => tracing::info!("in touch with Redis"),
                Err(error) => tracing::warn!(error = error.to_string(), "out of touch with Redis"),
            }
        }
    }
}

/// Whether waiting would not help: the password or the certificate is wrong.
pub fn is_rejection(error: &RedisError) -> bool {
    let words = error.to_string();
    error.kind() == ErrorKind::AuthenticationFailed
        || ["NOAUTH", "NOPERM", "WRONGPASS", "certificate"].iter().any(|word| words.contains(word))
}
