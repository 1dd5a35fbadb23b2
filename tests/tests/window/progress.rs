//! Progress that is given on the command line.

use std::collections::BTreeMap;

use giftfall::platform::desktop::storage::in_folder;
use giftfall::screens::Next;
use giftfall_shared::alone::{Day, Progress};
use giftfall_tests::earned::{on, veteran};
use giftfall_tests::real::*;
use giftfall_tests::screens::{Display, Rig};

use crate::*;

#[test]
#[ignore = "needs Xvfb"]
fn a_link_and_a_file_each_open_a_window_that_asks_and_both_are_kept() {
    let (desktop, day) = (Desktop::take_turn(), Day::at(1_700_000_000, 0));
    let (mut linked, filed) = (Progress::default(), veteran(day, 5, 0));
    linked.note_solo("90s-alone", 49);
    let link = format!("https://gifts.example.org/{}", linked.link(2_000, on(day)).parts.concat());
    let file = desktop.home.path().join("my stars.txt");
    std::fs::write(&file, filed.file()).unwrap();

    let mut windows = Vec::new();
    for (argument, text) in [(link.as_str(), link.clone()), (file.to_str().unwrap(), filed.file())]
    {
        // A game of the same size says where things are.
        let model = Rig::opening(Next::CarriedProgress(text), Display::SMALL, "Ada");
        let area = model.control("Bring it in").area;
        let window = desktop.open(&[argument]);
        window.wait_for_colour(area.x as u32 + 14, area.center().y as u32, PINE.0);
        window.keys("Return");
        windows.push(window);
    }
    let folder = desktop.home.path().join(".local/share/giftfall");
    wait_until("both to be stored", || {
        let stored = in_folder(&folder).progress.load(&BTreeMap::new());
        (stored.stars(), stored.solo_best("90s-alone")) == (filed.stars(), Some(49))
    });
}
