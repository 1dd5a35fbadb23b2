//! A party of more than one heat.

use serde_json::json;

use crate::*;

const ROUNDS: usize = 5;

/// What the desktop's command makes of a replay in the page's list, counting from the oldest.
fn summary_of_replay(tab: &mut Tab, index: usize) -> Value {
    let bytes = tab.run(&format!("[...replays.get([...replays.keys()].sort()[{index}])]"));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, serde_json::from_value::<Vec<u8>>(bytes).unwrap()).unwrap();
    let printed = Process::run(program("giftfall").arg("replay").arg(file.path()).arg("--summary"));
    serde_json::from_str(&printed.stdout[0]).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn a_big_screen_two_phones_and_thirty_bots_play_a_cup_to_one_table() {
    let (_desktop, server, browser) = begin(&["--round-seconds", "6"]);
    // A browser shows one tab at a time, and each phone has storage of its own.
    let [mut hall, mut adas, mut bens] = [browser, Browser::start(), Browser::start()];
    let mut screen = hall.open(&by_name(server.address), Device::LAPTOP);
    screen.press("New room");
    let invite = screen.line("invite: ");
    screen.press("Big screen");
    screen.control("Take a seat");
    let [mut ada, mut ben] = [(&mut adas, "Ada"), (&mut bens, "Ben")].map(|(browser, name)| {
        let mut phone = browser.open(&format!("{invite}?name={name}"), Device::PHONE);
        phone.control("I'm ready");
        phone
    });
    let room = server.invite(&invite[invite.len() - 5..]);
    let _bots = Process::start(program("giftfall").args(["bots", &room, "--count", "30"]));
    let joins = || server.process.log().iter().filter(|line| line.contains("joined")).count();
    wait_until("the bots", || joins() >= 33);
    screen.press("Start");

    for round in 1..ROUNDS {
        let heat = ada.line("result in ");
        assert!(heat.contains(" Ada ") && heat.matches(", ").count() == 7, "{heat}");
        if round == 1 {
            assert!(ben.line("result in ").contains(" Ben "));
            ben.call("Page.close", json!({}));
            ben = bens.open(&invite, Device::PHONE);
        }
    }
    let [table, on_adas, on_bens] =
        [&mut screen, &mut ada, &mut ben].map(|tab| tab.line("cup in "));
    assert_eq!([&on_adas, &on_bens], [&table; 2]);
    let counts = [" Robin ", " Ada ", " Ben "].map(|name| table.matches(name).count());
    assert_eq!(counts, [30, 1, 1], "{table}");

    let first = summary_of_replay(&mut ada, 0);
    let length = |list: &Value| list.as_array().unwrap().len();
    assert_eq!([length(&first["standings"]), length(&first["cup"]["rows"])], [8, 32], "{first}");
    assert!(first["whole"] == true && first["standings"].to_string().contains("Ada"), "{first}");
    for row in summary_of_replay(&mut ada, ROUNDS - 1)["cup"]["rows"].as_array().unwrap() {
        let printed =
            format!("{}. {} {}", row["place"], row["name"].as_str().unwrap(), row["points"]);
        assert!(table.contains(&printed) && row["award"].is_object(), "{row} in {table}");
    }
}
