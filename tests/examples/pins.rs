//! Pins the simulation and the binary protocol afresh: `cargo run --example pins`.
//!
//! To pin another case of the simulation, first add its line to `simulation.txt` with no checksum.

use std::fs::{self, File};
use std::io::Write;

use giftfall_shared::heat::pins::play;
use giftfall_shared::protocol::BINARY_VERSION;
use giftfall_tests::simulated::samples::pinned_text;

fn main() -> std::io::Result<()> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");
    let path = format!("{folder}/simulation.txt");
    let mut text = String::new();
    for line in fs::read_to_string(&path)?.lines() {
        let case = line.split(" = ").next().unwrap_or(line);
        let sum = play(case, &mut Vec::new()).unwrap_or_else(|| panic!("{case:?} is no case"));
        text += &format!("{case} = {sum}\n");
    }
    File::create_new(format!("{folder}/wire-{BINARY_VERSION}.txt"))
        .expect("a version is pinned only once, so BINARY_VERSION must rise first")
        .write_all(pinned_text(&text).as_bytes())?;
    fs::write(path, text)
}
