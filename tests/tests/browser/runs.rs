//! A door and a day's sky on a phone, with all that a browser does to a page meanwhile.

use giftfall_shared::alone::Challenge;

use crate::*;

fn wait_to_read(tab: &mut Tab, words: &str) {
    tab.wait_until(&format!("element('controls').textContent.includes({words:?})"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_run_is_steered_by_touch_outlasts_its_page_and_is_sent_from_the_share_sheet() {
    let (_desktop, server, mut browser) = begin(&[]);
    let mut ada = browser.tab(Device::PHONE);
    ada.prepare("navigator.share = async (data) => { window.sent = data; }");
    ada.go_to(&by_name(server.address));
    ada.press("Begin here");
    ada.control("Play");
    ada.touch("touchStart", &[THUMB]);
    ada.touch("touchMove", &[(THUMB.0 + 25.0, THUMB.1)]);
    // Only walking ends the first lesson.
    wait_to_read(&mut ada, "Drag it further to run");
    ada.touch("touchEnd", &[]);

    ada.go_back();
    ada.control("Resume");
    let bookmark = ada.run("kept.bookmark");
    ada.reload();
    ada.control("Resume");
    ada.run("performance.now = () => 60000; window.isOld = true; gl.getExtension('WEBGL_lose_context').loseContext()");
    ada.wait_until("!window.isOld");
    ada.control("Resume");
    ada.console().retain(|line| !line.contains("taken away the game's graphics"));
    // The game has written it anew, from the run that it has played again.
    assert!(
        bookmark.as_str().unwrap().contains("first-snow") && ada.run("kept.bookmark") == bookmark
    );

    // The last two seconds of a day.
    ada.run("kept.bookmark = 'run\\n2027-02-14 0 2027-02-14 0 3480 '; updateHistory()");
    ada.reload();
    ada.press("Resume");
    ada.press("Challenge a friend");
    let line = wait_for("the share sheet", || ada.run("sent.text").as_str().map(str::to_owned));
    let challenge = Challenge::from_link(&line).unwrap();
    assert!(line.contains(&format!("I scored {} in", challenge.score)), "{line}");
    assert!(line.contains(&format!(" {}/#day-", by_name(server.address))), "{line}");
    ada.go_back();
    ada.press("Again");
    wait_to_read(&mut ada, "Time left");
    assert!(!ada.console().iter().any(|line| line.starts_with("error: ")));
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_works_out_the_same_score_from_a_link_as_the_program_that_made_it() {
    let (_desktop, server, mut browser) = begin(&[]);
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/days");
    let contents = std::fs::read_to_string(format!("{folder}/contents.txt")).unwrap();
    let mut ada = browser.open(&by_name(server.address), Device::PHONE);
    ada.control("Calendar");
    for line in contents.lines() {
        let ((name, _), (_, score)) =
            (line.split_once(':').unwrap(), line.rsplit_once(' ').unwrap());
        let link = std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
        ada.run(&format!("location.hash = {:?}", link.trim()));
        wait_to_read(&mut ada, &format!("Score {score}"));
    }
    assert_eq!(contents.lines().count(), 5);
}

#[test]
#[ignore = "needs Chromium"]
fn a_solo_cup_comes_back_paused_after_its_picture_is_lost() {
    let (_desktop, server, mut browser) = begin(&[]);
    let mut ada = browser.open(&by_name(server.address), Device::PHONE);
    ada.press("Play solo");
    ada.press("I'm ready");
    wait_to_read(&mut ada, "Time left 1:2");
    ada.press("Menu");
    ada.control("Resume");
    let scores = "element('controls').querySelector('[aria-label=Scores]').textContent";
    let before = ada.run(scores);
    ada.run("performance.now = () => 60000; window.isOld = true; gl.getExtension('WEBGL_lose_context').loseContext()");
    ada.wait_until("!window.isOld");
    ada.control("Resume");
    assert!(before.is_string() && ada.run(scores) == before, "{before} {}", ada.run(scores));
    ada.press("Resume");
    wait_to_read(&mut ada, "Time left 1:1");
}
