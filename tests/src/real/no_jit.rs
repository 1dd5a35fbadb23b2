//! The browser game in JavaScriptCore's interpreter, as a new iPhone runs it on a home network.
//!
//! It needs `jsc`, from Debian's `libjavascriptcoregtk-4.0-bin`. `tests/no-jit` is the other side.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::NamedTempFile;
use tokio_tungstenite::tungstenite::{Message, WebSocket};

use super::{JsonClient, Server, fetch};

/// A function with SIMD in it is still compiled, since this version cannot interpret that.
const FLAGS: &str = "--useDollarVM=1 --useOMGJIT=0 --thresholdForBBQOptimizeAfterWarmUp=2000000000 \
    --thresholdForBBQOptimizeSoon=2000000000 --useWasmIPIntLoopOSR=0 --useWasmIPIntEpilogueOSR=0";
const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/no-jit/play.js");
const FRAME: Duration = Duration::from_micros(16_667);

pub struct NoJit {
    wasm: NamedTempFile,
}

impl NoJit {
    /// The game that `server` gives a browser.
    pub fn of(server: &Server) -> Self {
        let path = fetch(server.address, "/", "").game_file("giftfall.wasm");
        let mut wasm = NamedTempFile::new().unwrap();
        wasm.write_all(&fetch(server.address, &path, "").body).unwrap();
        Self { wasm }
    }

    /// The figures of one of the parts of `play.js`. Its socket, if it wants one, goes to `server`.
    pub fn play(&self, part: &str, argument: &str, server: Option<SocketAddr>) -> Value {
        let mut shell = Command::new("jsc");
        shell.args(FLAGS.split_whitespace()).args(["-m", SCRIPT, "--", part]);
        shell.arg(self.wasm.path()).arg(argument).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut shell = shell.spawn().expect("jsc is installed");
        let (mut input, output) = (shell.stdin.take().unwrap(), shell.stdout.take().unwrap());
        let (began, mut socket, mut figures) = (Instant::now(), None, Value::Null);
        for line in BufReader::new(output).lines().map(Result::unwrap) {
            let mut said: Value = serde_json::from_str(&line).unwrap_or_else(|_| panic!("{line}"));
            if let Some(last) = said.get_mut("figures") {
                figures = last.take();
                continue;
            }
            let wanted = said["dialled"].as_str().unwrap().split(',').next().unwrap();
            if socket.is_none() && !wanted.is_empty() {
                let websocket = JsonClient::connect_with(server.unwrap(), wanted, &[]).websocket;
                websocket.get_ref().set_nonblocking(true).unwrap();
                socket = Some(websocket);
            }
            let messages =
                socket.as_mut().map(|socket| exchange(socket, said["sent"].take(), began));
            let (now_ms, has_opened) = (began.elapsed().as_secs_f64() * 1000.0, socket.is_some());
            let answer = json!({"nowMs": now_ms, "hasOpened": has_opened, "messages": messages.unwrap_or_default()});
            writeln!(input, "{answer}").unwrap();
        }
        assert!(shell.wait().unwrap().success());
        figures
    }
}

/// Sends, waits for the display's next frame, and returns what has come.
fn exchange(socket: &mut WebSocket<TcpStream>, sent: Value, began: Instant) -> Vec<Vec<u8>> {
    for message in serde_json::from_value::<Vec<Vec<u8>>>(sent).unwrap() {
        socket.send(Message::binary(message)).unwrap();
    }
    let into_the_frame = began.elapsed().as_micros() % FRAME.as_micros();
    std::thread::sleep(FRAME - Duration::from_micros(into_the_frame as u64));
    let messages = std::iter::from_fn(|| socket.read().ok()).filter(Message::is_binary);
    messages.map(|message| message.into_data().to_vec()).collect()
}
