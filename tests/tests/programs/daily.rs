//! `giftfall daily`, with no window.

use giftfall_tests::real::*;
use serde_json::Value;

fn daily(arguments: &[&str]) -> Exit {
    Process::run(program("giftfall").arg("daily").args(arguments))
}

fn printed(arguments: &[&str]) -> Value {
    let exit = daily(arguments);
    assert_eq!((exit.code, exit.stdout.len()), (Some(0), 1), "{exit:?}");
    serde_json::from_str(&exit.stdout[0]).unwrap()
}

#[test]
fn a_bots_link_plays_again_to_the_same_line_with_or_without_an_address() {
    let played = printed(&["--date", "2027-02-14", "--bot", "hard"]);
    let link = played["link"].as_str().unwrap();
    assert_eq!((&played["date"], &played["name"]), (&"2027-02-14".into(), &"hard bot".into()));
    assert!(link.starts_with("#day-") && played["score"].as_u64() > played["medals"][0].as_u64());
    assert_eq!(printed(&[link, "--summary"]), played);
    assert_eq!(printed(&["--summary", &format!("Beat me: https://example.org/{link}.")]), played);
}

#[test]
fn with_no_date_a_bot_plays_the_local_one() {
    let date_in = |zone: &str| {
        let exit =
            Process::run(program("giftfall").args(["daily", "--bot", "easy"]).env("TZ", zone));
        serde_json::from_str::<Value>(&exit.stdout[0]).unwrap()["date"].to_string()
    };
    // They are 25 hours apart.
    assert!(date_in("WEST11") < date_in("EAST-14"));
}

#[test]
fn what_cannot_be_played_is_named() {
    let played = printed(&["--date", "2027-02-14", "--bot", "easy"]);
    let link = played["link"].as_str().unwrap();
    daily(&[&link[..link.len() / 2], "--summary"]).assert_complaint(1, &["cut short"]);
    daily(&["hello", "--summary"]).assert_complaint(1, &["not that kind of link"]);
    daily(&["--date", "2027-02-30", "--bot", "easy"]).assert_complaint(2, &["not a date"]);
    daily(&["--date", "2027-02-14"]).assert_complaint(2, &["--bot"]);
    daily(&["--summary"]).assert_complaint(2, &["LINK"]);
}
