//! `giftfall replay FILE --summary`.

use giftfall_tests::real::*;
use serde_json::{Value, json};

const FIXTURE: &[u8] = include_bytes!("../../fixtures/replay-1.giftfall");

fn summarise(bytes: &[u8]) -> Exit {
    let file = tempfile::NamedTempFile::new().expect("the folder is writable");
    std::fs::write(&file, bytes).expect("the file is writable");
    Process::run(program("giftfall").arg("replay").arg(file.path()).arg("--summary"))
}

#[test]
fn the_first_releases_replay_opens_whole() {
    let summary: Value = serde_json::from_str(&summarise(FIXTURE).stdout[0]).unwrap();
    let standings = summary["standings"].as_array().unwrap();
    let places: Vec<_> =
        standings.iter().map(|row| json!([row["place"], row["name"], row["score"]])).collect();
    let live = json!([
        [1, "Sprig", 12],
        [2, "Clove", 10],
        [3, "Juniper", 9],
        [4, "Jolly Hare", 3],
        [4, "Nutmeg", 3],
        [6, "Flurry", 2],
        [6, "Frosty Wren", 2]
    ]);
    assert_eq!(
        (json!(places), &summary["complete"], &standings[0]["steals"]),
        (live, &json!(true), &json!(6))
    );
}

#[test]
fn a_cut_off_file_says_so_and_a_foreign_or_newer_one_is_named() {
    let summary: Value =
        serde_json::from_str(&summarise(&FIXTURE[..FIXTURE.len() * 3 / 4]).stdout[0]).unwrap();
    assert!(summary["complete"] == false && summary["standings"][0]["score"].as_u64() > Some(0));
    summarise(b"\x89PNG and so on").assert_complaint(1, &["not a Giftfall replay"]);
    summarise(&[&FIXTURE[..16], &[99], &FIXTURE[17..]].concat())
        .assert_complaint(1, &["format 99", "update"]);
    Process::run(program("giftfall").args(["replay", "no-such-file"]))
        .assert_complaint(1, &["no-such-file"]);
}

#[test]
fn a_replay_takes_memory_in_proportion_to_its_size() {
    // A room's details with nobody in it: nine bytes that decode to thousands.
    let empty_room_info = [4, 7, 0, 0, 90, 0, 0, 0, 0];
    // After the header, each record has a tag and then its length, in one byte or else in two more.
    let past_a_record = |start: usize, _| match FIXTURE[start + 1..] {
        [251, low, high, ..] => start + 4 + usize::from(u16::from_le_bytes([low, high])),
        _ => start + 2 + usize::from(FIXTURE[start + 1]),
    };
    let opening = &FIXTURE[..(0..5).fold(26, past_a_record)];
    let bytes = [opening, &empty_room_info.repeat(900_000)];
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes.concat()).unwrap();
    let mut limited = program_in_shell("giftfall", r#"ulimit -d 65536 && exec "$@""#);
    let exit = Process::run(limited.arg("replay").arg(file.path()).arg("--summary"));
    assert!(exit.code == Some(0) && exit.stdout[0].contains("\"complete\":false"), "{exit:?}");
}
