//! The browser game in the engines that Chromium is not. `tests/browsers` runs this. Each browser has a
//! window under Xvfb and real keys, in a network namespace with no way out.

fn main() {
    eprintln!("Run tests/browsers.");
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use giftfall::paint::palette::PINE;
    use giftfall_tests::real::*;
    use serde_json::{Value, json};

    /// No first-run pages, and WebGL though there is no graphics card.
    const FIREFOX_SETTINGS: &str = r#"
        user_pref("browser.aboutwelcome.enabled", false);
        user_pref("browser.preonboarding.enabled", false);
        user_pref("termsofuse.bypassNotification", true);
        user_pref("datareporting.policy.dataSubmissionEnabled", false);
        user_pref("browser.shell.checkDefaultBrowser", false);
        user_pref("webgl.force-enabled", true);
    "#;

    fn number(value: &Value) -> f64 {
        value.as_f64().unwrap()
    }

    fn wait_to_show(window: &Window, colour: giftfall::art::Rgb) {
        let wanted = colour.0;
        let is_it = |pixel: &&[u8; 3]| (0..3).all(|part| pixel[part].abs_diff(wanted[part]) < 6);
        wait_until("a colour of the game's", || {
            window.screenshot().pixels.iter().filter(is_it).count() > 1500
        });
    }

    /// From an invite to the podium: Ada chases gifts by the arrows, against a Ben who never moves.
    fn play_a_round(title: &str, browser: impl FnOnce(&Desktop) -> Command) {
        assert!(Command::new("ip").args(["link", "set", "lo", "up"]).status().unwrap().success());
        let (desktop, server) = (Desktop::take_turn(), Server::start(&["--round-seconds", "40"]));
        let ben = Watcher::of(JsonClient::host_classic(server.address, "Ben", "new"));
        ben.send(json!({"game": {"mode": "catch", "arena": "village", "twist": "none"}}));
        let (display, mut browser) = (desktop.start_managed_display("700x400"), browser(&desktop));
        browser.arg(format!("http://{}/r/{}?name=Ada", server.address, ben.room));
        let browser = Process::start(desktop.at_home(&mut browser).env("DISPLAY", &display.name));
        let window = desktop.window_of(browser, display, title);
        ben.player_where("Ada", |_| true);
        wait_to_show(&window, PINE);
        ben.send(json!({"start": true}));
        ben.state_in("playing");
        window.act("mousemove 400 400 click 1");

        let mut held = None;
        let result = wait_for("the result", || {
            let state = ben.present_state();
            let ada = JsonClient::player(&state, "Ada").unwrap();
            let gifts = state["items"].as_array().unwrap().iter().filter(|it| it["kind"] == "gift");
            let lowest =
                gifts.min_by(|one, other| number(&one["y"]).total_cmp(&number(&other["y"])));
            let gap = lowest.map_or(0.0, |gift| {
                number(&gift["x"]) - number(&ada["x"]) - 0.2 * number(&ada["vx"])
            });
            let wanted = (gap.abs() > 40.0).then_some(if gap < 0.0 { "Left" } else { "Right" });
            if wanted != held {
                held.inspect(|key| window.act(&format!("keyup {key}")));
                held = wanted.inspect(|key| window.act(&format!("keydown {key}")));
            }
            (state["phase"] == "results").then_some(state)
        });
        let score = |name| number(&JsonClient::player(&result, name).unwrap()["score"]);
        println!("Ada {}, Ben {}", score("Ada"), score("Ben"));
        assert!(score("Ada") > score("Ben"));
        wait_to_show(&window, PINE);
        if let Some(file) = std::env::var_os("GIFTFALL_SCREENSHOT") {
            std::fs::write(file, window.screenshot().to_ppm()).unwrap();
        }
    }

    #[test]
    fn a_round_is_played_in_firefox() {
        isolated(|| {
            play_a_round("Mozilla Firefox", |desktop| {
                let profile = desktop.home.path();
                std::fs::write(profile.join("user.js"), FIREFOX_SETTINGS).unwrap();
                let mut firefox = Command::new("firefox-esr");
                firefox.args(["--no-remote", "--profile"]).arg(profile);
                firefox
            });
        });
    }

    #[test]
    fn a_round_is_played_in_webkitgtk() {
        isolated(|| {
            play_a_round("Giftfall", |_| {
                let folder = format!("/usr/lib/{}-linux-gnu", std::env::consts::ARCH);
                Command::new(format!("{folder}/webkit2gtk-4.1/MiniBrowser"))
            });
        });
    }
}
