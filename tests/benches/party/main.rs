//! What a party costs its room and its phones, and whether the best reach a fair final.
//!
//! `cargo bench --bench party -- [cost] [pad] [fairness]`. With none named it measures them all. It
//! runs real rooms with no sockets. `--bench server -- party` has the figures that need a real server.

mod cost;
mod fairness;
mod pad;

use std::process::ExitCode;

use giftfall_tests::report::Report;

const SIZES: [usize; 4] = [9, 25, 64, 256];

/// A row with one figure for each size of party, which must be at most `most`.
fn row(report: &mut Report, figure: &str, values: [f64; 4], most: Option<f64>) {
    let target = ..=most.unwrap_or(f64::INFINITY);
    let cells = values.map(|value| report.judge(format!("{value:.2}"), value, &target));
    let target = most.map(|most| format!("≤ {most}")).unwrap_or_default();
    report.row([figure.to_owned()].into_iter().chain(cells).chain([target]));
}

fn main() -> ExitCode {
    let parts: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    let mut report = Report::default();
    report.row(["People", "9", "25", "64", "256", "Target"]);
    if wants("cost") {
        cost::measure(&mut report);
    }
    if wants("pad") {
        pad::measure(&mut report);
    }
    if wants("fairness") {
        fairness::measure(&mut report);
    }
    report.finish()
}
