//! The screen's tree, as the page's own elements.

use serde_json::json;

use crate::*;

/// Counts the changes to the mirrored elements from now on, in `changes`.
const COUNT_CHANGES: &str = "window.changes = 0;
    new MutationObserver((found) => (changes += found.length)).observe(
        document.getElementById('controls'),
        { subtree: true, childList: true, attributes: true, characterData: true })";

/// Waits until some element that `selector` picks has this text in it.
#[track_caller]
fn wait_for_text(tab: &mut Tab, selector: &str, text: &str) {
    let (selector, text) = (json!(format!("#controls {selector}")), json!(text));
    tab.wait_until(&format!(
        "[...document.querySelectorAll({selector})].some((node) => node.textContent.includes({text}))"
    ));
}

/// As a screen reader does, with no pointer.
fn click(tab: &mut Tab, label: &str) {
    let label = json!(tab.control(label).label);
    tab.run(&format!(
        "[...document.querySelectorAll('button')].find((it) => it.ariaLabel === {label}).click()"
    ));
    tab.wait_for_a_frame();
}

#[test]
#[ignore = "needs Chromium"]
fn headings_and_lists_can_be_read_and_pressed_and_a_name_stays_text() {
    let (_turn, server, mut browser) = begin(&[]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    ben.send(json!({"name": "<img src=x>"}));
    click(&mut ada, "Players");
    wait_for_text(&mut ada, "[role=dialog] h2", "Players");
    wait_for_text(&mut ada, "ul > li", "<img src=x>");
    assert_eq!(ada.run("document.querySelectorAll('#controls img').length"), 0);

    click(&mut ada, "Back");
    ben.send(json!({"start": true}));
    ben.state_in("playing");
    wait_for_text(&mut ada, "", "<img src=x>");
    click(&mut ada, "Menu");
    click(&mut ada, "Controls");
    wait_for_text(&mut ada, "table td", "tap Jump");
}

#[test]
#[ignore = "needs Chromium"]
fn a_half_typed_name_keeps_its_field_while_the_page_changes_and_is_sent_once_finished() {
    let (_turn, server, mut browser) = begin(&[]);
    let (mut ada, ben) = ada_and_ben(&mut browser, &by_name(server.address), &server);
    ada.press("Wardrobe");
    ada.fill("Your name", " ");
    ada.run("(window.field = document.activeElement).select()");
    wait_for_text(&mut ada, "p", "A name needs");
    ada.call("Input.insertText", json!({"text": "Chr"}));
    wait_for_text(&mut ada, "p", "Hat: ");
    ada.run(COUNT_CHANGES);
    // As when a phone's keyboard takes some of the screen.
    ada.call(
        "Emulation.setDeviceMetricsOverride",
        json!({"width": 800, "height": 380, "deviceScaleFactor": 1, "mobile": true}),
    );
    ada.wait_until("changes > 0");
    assert_eq!(ada.run("[document.activeElement === field, field.value]"), json!([true, "Chr"]));
    assert!(names(&ben.present_state()).contains(&"Ada"));

    ada.call("Input.insertText", json!({"text": "istine"}));
    ada.run("field.blur()");
    ben.state_where(|state| names(state).contains(&"Christine"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_is_touched_only_where_the_tree_has_changed() {
    let (_turn, server, mut browser) = begin(&[]);
    let mut tab = browser.open(&by_name(server.address), Device::PHONE);
    tab.press("Settings");
    tab.control("Music: next");
    tab.run(COUNT_CHANGES);
    (0..10).for_each(|_| tab.wait_for_a_frame());
    assert_eq!(tab.run("changes"), 0);

    tab.press("Music: next");
    wait_for_text(&mut tab, "[role=group]", "Music 80%");
    // The stepper's text and name, and each arrow's label, value and description.
    assert_eq!(tab.run("changes"), 8);
}
