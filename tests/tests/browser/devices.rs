//! Screens of every shape, and the other things that a page is played with.

use serde_json::json;

use crate::*;

/// Every control is large enough, clear of the notches, and clear of the others.
#[track_caller]
fn assert_fits(tab: &mut Tab, device: Device, [across, down]: [f64; 2]) {
    let controls = tab.controls();
    assert!(!controls.is_empty());
    for (index, control) in controls.iter().enumerate() {
        let [left, top, width, height] = control.area;
        let is_inside = left >= across
            && left + width <= device.width - across
            && top >= down
            && top + height <= device.height - down;
        assert!(width.min(height) >= 44.0 && is_inside, "{control:?} on {device:?}");
        for other in &controls[..index] {
            let overlap = |axis: usize| {
                let ends = [control, other].map(|each| each.area[axis] + each.area[axis + 2]);
                ends[0].min(ends[1]) - control.area[axis].max(other.area[axis])
            };
            assert!(overlap(0).min(overlap(1)) <= 1.0, "{control:?} and {other:?} on {device:?}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn on_every_screen_each_target_is_44_css_pixels_and_clear_of_the_notch() {
    let (_desktop, server, mut browser) = begin(&[]);
    let mut tab = browser.open(&by_name(server.address), Device::PHONE);
    let check = |tab: &mut Tab| {
        for (width, height, notch) in [
            (390.0, 844.0, [0.0, 47.0]),
            (320.0, 568.0, [0.0; 2]),
            (1180.0, 820.0, [0.0, 20.0]),
            (667.0, 331.0, [0.0; 2]),
            (844.0, 390.0, [47.0, 10.0]),
        ] {
            let ([across, down], device) =
                (notch.map(|pixels| pixels as u32), Device { width, height, ..Device::PHONE });
            let insets = json!({"left": across, "right": across, "top": down, "bottom": down});
            tab.call("Emulation.setSafeAreaInsetsOverride", json!({"insets": insets}));
            tab.emulate(device);
            tab.wait_until(&format!("canvas.width === {width} && canvas.height === {height}"));
            tab.wait_for_a_frame();
            assert_fits(tab, device, notch);
        }
    };
    tab.control("Play solo");
    check(&mut tab);
    let visit = |tab: &mut Tab, pages: &[&str]| {
        for page in pages {
            tab.press(page);
            tab.control("Back");
            check(tab);
            tab.press("Back");
        }
    };
    visit(&mut tab, &["Wardrobe", "Settings", "Replays", "Join"]);
    tab.press("New room");
    let invite = tab.line("invite: ");
    let others = [(); 7]
        .map(|()| Watcher::join(server.address, "Grandma Margaret", &invite[invite.len() - 5..]));
    tab.control("Players: 8");
    check(&mut tab);
    visit(&mut tab, &["Options", "Players", "Invite"]);
    tab.press("Start");
    others[0].state_in("playing");
    check(&mut tab);
    tab.press("Menu");
    check(&mut tab);
    visit(&mut tab, &["Wardrobe", "Controls"]);
    leave(&mut tab);
    // As someone who has never been in this room.
    tab.run("localStorage.clear()");
    tab.go_to(&invite);
    tab.control("Your name");
    check(&mut tab);
}

#[test]
#[ignore = "needs Chromium"]
fn a_flick_throws_and_the_sides_can_be_swapped_for_good() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "600", "--seed", "1"]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    ben.send(json!({"start": true}));
    wait_until("a throw up and to the left", || {
        chase(&mut ada, &ben, "ornament", |ada| ada["armed"] == true && ada["staggered"] == false);
        ada.touch("touchStart", &[(600.0, 180.0)]);
        for step in 1..=4 {
            ada.touch(
                "touchMove",
                &[(600.0 - 60.0 * f64::from(step), 180.0 - 40.0 * f64::from(step))],
            );
        }
        ada.touch("touchEnd", &[]);
        let is_thrown = |item: &Value| {
            item["thrown_by"].is_number()
                && number(&item["vx"]) < -200.0
                && number(&item["vy"]) > 0.0
        };
        let has_throw = |state: &Value| state["items"].as_array().unwrap().iter().any(is_thrown);
        let mut frames = 0..90;
        has_throw(&ben.state_where(|state| has_throw(state) || frames.next().is_none()))
    });

    for label in ["Menu", "Settings", "Stick: next"] {
        ada.press(label);
    }
    ada.wait_until("localStorage['giftfall-settings'].includes('swap-sides = true')");
    ada.reload();
    ada.control("Menu");
    let mirrored = |(x, y): (f64, f64)| (Device::PHONE.width - x, y);
    wait_until("a jump from the left", || {
        ben.present_state();
        ada.touch("touchStart", &[mirrored(JUMP)]);
        ada.touch("touchEnd", &[]);
        let mut frames = 0..45;
        ben.player_where("Ada", |ada| number(&ada["y"]) > 50.0 || frames.next().is_none())["y"]
            .as_f64()
            > Some(50.0)
    });
    ada.touch("touchStart", &[mirrored(THUMB)]);
    ada.touch("touchMove", &[mirrored((THUMB.0 - 25.0, THUMB.1))]);
    ben.player_where("Ada", |ada| ada["vx"] == 360);
}

#[test]
#[ignore = "needs Chromium"]
fn at_a_desk_keys_the_mouse_a_gamepad_and_sound_work_and_hints_follow_the_device() {
    let (_desktop, server, mut browser) = begin(&[]);
    let ben = ben_hosting(&server);
    let mut ada = browser.tab(Device::LAPTOP);
    ada.prepare("window.pad = { index: 0, buttons: [], axes: [] }; navigator.getGamepads = () => [pad, null]");
    ada.go_to(&format!("{}/r/{}", by_name(server.address), ben.room));
    ada.fill("Your name", "Ada");
    ada.key("keyDown", "Enter");
    ada.key("keyUp", "Enter");
    ada.control("I'm ready (Enter)");
    ada.key("keyDown", "KeyA");
    ben.player_where("Ada", |ada| ada["vx"] == -360);
    ada.key("keyUp", "KeyA");

    let state = ben.state_where(|state| state["players"][1]["vx"] == 0);
    let x = number(&state["ornaments"][7]["x"]) / 2.0;
    ada.mouse("mousePressed", (x, 383.0));
    ben.state_where(|state| state["ornaments"][7]["held_by"].is_number());
    for step in 1..=4 {
        ada.mouse("mouseMoved", (x, 383.0 - 40.0 * f64::from(step)));
    }
    ada.mouse("mouseReleased", (x, 150.0));
    ben.state_where(|state| {
        state["ornaments"][7]["held_by"].is_null() && number(&state["ornaments"][7]["y"]) > 520.0
    });

    ada.wait_until("music.isPlaying && mixer.context.state === 'running'");
    ada.run("window.meter = new AnalyserNode(mixer.context); mixer.output.connect(meter); window.heard = new Float32Array(2048)");
    ada.wait_until(
        "(meter.getFloatTimeDomainData(heard), heard.some((sample) => Math.abs(sample) > 0.005))",
    );
    ada.run("window.played = 0; window.AudioBufferSourceNode = class extends AudioBufferSourceNode { start() { played += 1; super.start(); } }");

    // Its A button brings a second player to the sofa.
    ada.run("pad.buttons[0] = { pressed: true }; dispatchEvent(new Event('gamepadconnected'))");
    ada.control("I'm ready (Start)");
    ben.state_where(|state| state["players"][2].is_object());
    ada.run("pad.axes[0] = 0.9");
    ben.state_where(|state| state["players"][2]["vx"] == 360);
    ada.wait_until("played > 0");

    ada.press("Menu");
    ada.press("Turn the sound off");
    ada.wait_until(
        "(meter.getFloatTimeDomainData(heard), heard.every((sample) => Math.abs(sample) < 0.0005))",
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_menu_that_is_left_alone_is_hardly_drawn_until_it_is_touched() {
    const COUNT_UNDRAWN_FRAMES: &str = "
        window.undrawn = 0;
        const run = runFrame;
        runFrame = (game) => { undrawn = 0; run(game); };
        (function count() { undrawn++; requestAnimationFrame(count); })();";
    let (_turn, server, mut browser) = (Desktop::take_turn(), Server::start(&[]), Browser::start());
    let mut tab = browser.open(&format!("http://{}/", server.address), Device::PHONE);
    tab.control("Wardrobe");
    tab.run(COUNT_UNDRAWN_FRAMES);
    tab.wait_until("undrawn > 10");
    tab.press("Wardrobe");
    tab.control("Your name");
    let longest_gap = "new Promise((done) => {
        const gaps = [];
        (function note() { gaps.push(undrawn) < 30 ? requestAnimationFrame(note) : done(Math.max(...gaps)); })();
    })";
    assert!(tab.run(longest_gap).as_u64() <= Some(1));
}
