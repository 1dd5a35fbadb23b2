//! Real Chromium, headless, with tabs that are worked as a phone's are.

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::devtools::DevTools;
use super::taps::Taps;
use super::{Process, wait_for, wait_until};

/// A name for 127.0.0.1. Unlike that address, it has only the rights of any page on plain HTTP.
pub const HOST_NAME: &str = "party.test";
const PROGRAMS: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS: &str = "--headless --remote-debugging-port=0 --no-first-run --no-proxy-server \
    --disable-quic --disable-background-networking --disable-component-update --disable-sync \
    --use-angle=swiftshader --enable-unsafe-swiftshader --ignore-certificate-errors --mute-audio";

/// In CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub width: f64,
    pub height: f64,
    pub pixel_ratio: f64,
    pub is_touched: bool,
}

impl Device {
    /// At one pixel to a CSS pixel, which software rendering can keep up with.
    pub const PHONE: Self =
        Self { width: 844.0, height: 390.0, pixel_ratio: 1.0, is_touched: true };
    pub const LAPTOP: Self = Self { width: 800.0, height: 450.0, is_touched: false, ..Self::PHONE };
}

pub struct Browser {
    devtools: DevTools,
    address: String,
    _process: Process,
    /// Its profile, and what it downloads.
    pub folder: TempDir,
}

pub struct Tab {
    pub devtools: DevTools,
    device: Device,
    console: Vec<String>,
    taps: Taps,
}

/// One of the page's elements over a control of the game's.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    pub value: String,
    /// Left, top, width and height.
    pub area: [f64; 4],
}

impl Browser {
    pub fn start() -> Self {
        let path = std::env::var_os("PATH").unwrap();
        let places =
            std::env::split_paths(&path).flat_map(|folder| PROGRAMS.map(|name| folder.join(name)));
        let program = places.into_iter().find(|program| program.exists());
        let (mut command, folder) =
            (Command::new(program.unwrap_or(PROGRAMS[0].into())), tempfile::tempdir().unwrap());
        command
            .args(FLAGS.split_whitespace())
            .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", folder.path().display()))
            .arg(format!("--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"));
        let process = Process::start(&mut command);
        let line = process.logged("DevTools listening on ");
        let url = line.rsplit(' ').next().unwrap();
        let mut devtools = DevTools::connect(url);
        let downloads =
            json!({"behavior": "allow", "downloadPath": folder.path().join("downloads")});
        devtools.call("Browser.setDownloadBehavior", downloads);
        Self {
            devtools,
            address: url.split('/').nth(2).unwrap().to_owned(),
            _process: process,
            folder,
        }
    }

    /// A blank one, which hides the tab that was in front.
    pub fn tab(&mut self, device: Device) -> Tab {
        let target = self.devtools.call("Target.createTarget", json!({"url": "about:blank"}));
        let id = target["targetId"].as_str().unwrap();
        let devtools = DevTools::connect(&format!("ws://{}/devtools/page/{id}", self.address));
        let mut tab = Tab { devtools, device, console: Vec::new(), taps: Taps::default() };
        for domain in ["Page", "Runtime", "Log"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        tab.emulate(device);
        tab
    }

    pub fn open(&mut self, url: &str, device: Device) -> Tab {
        let mut tab = self.tab(device);
        tab.go_to(url);
        tab
    }
}

fn console_line(event: &Value) -> Option<String> {
    let params = &event["params"];
    match event["method"].as_str()? {
        "Runtime.consoleAPICalled" if params["type"] == "error" => {
            Some(format!("error: {}", params["args"]))
        }
        "Runtime.consoleAPICalled" => params["args"][0]["value"].as_str().map(str::to_owned),
        "Runtime.exceptionThrown" => Some(format!("error: {}", params["exceptionDetails"])),
        "Log.entryAdded" if params["entry"]["source"] == "security" => {
            Some(format!("error: {}", params["entry"]["text"]))
        }
        "Network.requestWillBeSent" => {
            Some(format!("fetch: {}", params["request"]["url"].as_str()?))
        }
        _ => None,
    }
}

impl Tab {
    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.devtools.call(method, params)
    }

    pub fn emulate(&mut self, device: Device) {
        let Device { width, height, pixel_ratio, is_touched } = device;
        let metrics = json!({"width": width as u32, "height": height as u32, "deviceScaleFactor": pixel_ratio, "mobile": is_touched});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": is_touched, "maxTouchPoints": 5}),
        );
        self.device = device;
    }

    /// Has `script` run ahead of every page that is loaded from now on.
    pub fn prepare(&mut self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
    }

    pub fn go_to(&mut self, url: &str) {
        self.call("Page.navigate", json!({"url": url}));
    }

    pub fn reload(&mut self) {
        self.run("window.isOld = true");
        self.call("Page.reload", json!({}));
        self.wait_until("!window.isOld");
    }

    /// As a swipe from the screen's edge does.
    pub fn go_back(&mut self) {
        self.run("history.back()");
    }

    /// Null if it throws, or if there is no page just now.
    pub fn run(&mut self, script: &str) -> Value {
        let params = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        let outcome = self.devtools.try_call("Runtime.evaluate", params);
        outcome.map(|mut outcome| outcome["result"]["value"].take()).unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_until(&mut self, condition: &str) {
        wait_until(condition, || self.run(&format!("Boolean({condition})")) == true);
    }

    /// The console's lines that have not been taken, with each request, uncaught error and breach of policy.
    pub fn console(&mut self) -> &mut Vec<String> {
        self.run("0");
        self.console
            .extend(self.devtools.events.drain(..).filter_map(|event| console_line(&event)));
        &mut self.console
    }

    /// Waits for a line on the console that starts with `prefix`, takes it, and returns its rest.
    #[track_caller]
    pub fn line(&mut self, prefix: &str) -> String {
        wait_for(prefix, || {
            let lines = self.console();
            assert!(!lines.iter().any(|line| line.starts_with("error: ")), "{lines:?}");
            let index = lines.iter().position(|line| line.starts_with(prefix))?;
            Some(lines.remove(index).split_off(prefix.len()))
        })
    }

    /// Those that can be used now: none while the cover is up.
    pub fn controls(&mut self) -> Vec<Control> {
        let found = self.run(
            "[...document.querySelectorAll('body:has(#cover[hidden]) #controls :is(button, input):enabled')].map((control) => {
                const { x, y, width, height } = control.getBoundingClientRect();
                return [control.ariaLabel, control.value, [x, y, width, height]];
            })",
        );
        let found: Vec<_> = serde_json::from_value(found).unwrap_or_default();
        found.into_iter().map(|(label, value, area)| Control { label, value, area }).collect()
    }

    /// Waits for the control whose label starts so.
    #[track_caller]
    pub fn control(&mut self, label: &str) -> Control {
        wait_for(label, || {
            self.controls().into_iter().find(|control| control.label.starts_with(label))
        })
    }

    /// Waits for the control whose value holds `words`.
    #[track_caller]
    pub fn control_valued(&mut self, words: &str) -> Control {
        wait_for(words, || {
            self.controls().into_iter().find(|control| control.value.contains(words))
        })
    }

    /// Taps or clicks a control, and lets the game answer.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let [left, top, width, height] = self.control(label).area;
        let at = (left + width / 2.0, top + height / 2.0);
        self.taps.keep_apart(at);
        if self.device.is_touched {
            self.touch("touchStart", &[at]);
            self.touch("touchEnd", &[]);
        } else {
            self.mouse("mousePressed", at);
            self.mouse("mouseReleased", at);
        }
        self.wait_for_a_frame();
    }

    pub fn wait_for_a_frame(&mut self) {
        self.run("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    /// `fingers` are all that are down afterwards, in the order in which they came down.
    pub fn touch(&mut self, kind: &str, fingers: &[(f64, f64)]) {
        let points: Vec<_> =
            fingers.iter().zip(1..).map(|((x, y), id)| json!({"x": x, "y": y, "id": id})).collect();
        self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
    }

    pub fn mouse(&mut self, kind: &str, (x, y): (f64, f64)) {
        self.call(
            "Input.dispatchMouseEvent",
            json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}),
        );
    }

    /// `kind` is `keyDown` or `keyUp`.
    pub fn key(&mut self, kind: &str, code: &str) {
        self.call("Input.dispatchKeyEvent", json!({"type": kind, "code": code, "key": code}));
    }

    /// Replaces a field's text, as a phone's keyboard does: with no key events.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.press(label);
        self.wait_until("document.activeElement.select() ?? true");
        self.call("Input.insertText", json!({"text": text}));
        self.wait_for_a_frame();
    }

    /// A PNG file of the page, at `scale` times its size.
    pub fn screenshot(&mut self, scale: f64, file: PathBuf) -> PathBuf {
        let Device { width, height, .. } = self.device;
        let clip = json!({"x": 0, "y": 0, "width": width, "height": height, "scale": scale});
        let shot = self.call("Page.captureScreenshot", json!({"clip": clip}));
        let png = data_encoding::BASE64.decode(shot["data"].as_str().unwrap().as_bytes()).unwrap();
        std::fs::write(&file, png).unwrap();
        file
    }
}
