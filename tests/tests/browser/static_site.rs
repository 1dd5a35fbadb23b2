//! The exported folder, on a web host that knows nothing of the game.

use std::process::Command;

use giftfall_tests::screens::own_arena;
use serde_json::json;

use crate::offline::{open_the_title, wait_until_kept};
use crate::*;

/// Python's own, but with no type for wasm, and serving a folder's page without adding the slash.
const CARELESS_HOST: &str = r#"
import http.server
class Handler(http.server.SimpleHTTPRequestHandler):
    extensions_map = {".wasm": "application/octet-stream"}
    def send_head(self):
        self.path = self.path.replace("gifts?", "gifts/?")
        return super().send_head()
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(f"listening on 127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
"#;

#[test]
#[ignore = "needs Chromium"]
fn two_copies_under_paths_of_a_careless_host_open_links_and_work_with_no_network() {
    let (desktop, mut browser) = (Desktop::take_turn(), Browser::start());
    for path in ["mia/gifts", "mia"] {
        let folder = desktop.home.path().join(path);
        let exit = Process::run(program("giftfall-server").arg("--export-static").arg(folder));
        assert_eq!(exit.code, Some(0));
    }
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".to_owned()));
    let host = Server::launch(python.args(["-c", CARELESS_HOST]).current_dir(desktop.home.path()));
    let outer = format!("http://{}/mia/index.html", host.address);
    let inner = format!("http://{}/mia/gifts", host.address);

    let mut ada = browser.open(&outer, Device::PHONE);
    ada.control("Play solo");
    wait_until_kept(&mut ada);

    let rink = own_arena("pond", "Mia's rink").link();
    ada.go_to(&format!("{inner}?name=Ada{rink}"));
    ada.press("Share");
    assert_eq!(ada.control("Link").value, format!("{inner}/{rink}"));
    wait_until_kept(&mut ada);
    assert!(!ada.console().iter().any(|line| line.starts_with("error: ")), "{:?}", ada.console());

    drop(host);
    ada.call("Network.clearBrowserCache", json!({}));
    open_the_title(&mut ada, &outer);
    ada.go_to(&format!("{inner}/{rink}"));
    ada.press("Play alone");
    ada.wait_until("soundBuffers.length > 0");
}
