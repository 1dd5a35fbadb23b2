//! A benchmark's table, with each figure checked against its target.

use std::ops::{Range, RangeBounds};
use std::process::ExitCode;
use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

#[derive(Default)]
pub struct Report {
    rows: Vec<Vec<String>>,
    misses: usize,
}

impl Report {
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    /// Returns `text`, marked if `value` misses the target.
    pub fn judge(&mut self, text: String, value: f64, target: &impl RangeBounds<f64>) -> String {
        if target.contains(&value) {
            return text;
        }
        self.misses += 1;
        format!("{text} MISS")
    }

    /// Prints a Markdown table whose first row is the header. Fails if any target was missed.
    pub fn finish(self) -> ExitCode {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let width = |column: usize| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell| cell.chars().count())
                .max()
        };
        let widths: Vec<usize> = (0..columns).filter_map(width).collect();
        let rule: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
        for row in self.rows.iter().take(1).chain([&rule]).chain(self.rows.iter().skip(1)) {
            let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}"));
            println!("| {} |", cells.collect::<Vec<_>>().join(" | "));
        }
        if self.misses == 0 {
            return ExitCode::SUCCESS;
        }
        println!("\n{} figures miss their target.", self.misses);
        ExitCode::FAILURE
    }
}

/// The value that `share` of the values do not exceed.
pub fn percentile(values: &mut [f64], share: f64) -> f64 {
    let index = ((values.len() as f64 * share).ceil() as usize).clamp(1, values.len()) - 1;
    *values.select_nth_unstable_by(index, f64::total_cmp).1
}

/// What this thread has used so far.
pub fn cpu_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

/// For how long a hypervisor has kept the cores waiting. Linux counts it in hundredths of a second.
pub fn stolen_time() -> Duration {
    let totals = std::fs::read_to_string("/proc/stat").unwrap();
    Duration::from_millis(10) * totals.split_whitespace().nth(8).unwrap().parse().unwrap()
}

/// The seeds that a variable gives as `FIRST..END`, or else the usual ones.
pub fn seeds(variable: &str, usual: Range<u64>) -> Range<u64> {
    let Ok(text) = std::env::var(variable) else { return usual };
    let (first, end) = text.split_once("..").expect("seeds are given as FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

/// `work` for each of `0..count`, in order, spread over all cores.
pub fn on_all_cores<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from) as u64;
    let (work, share) = (&work, count.div_ceil(cores));
    std::thread::scope(|scope| {
        let part =
            |core| (core * share..count.min((core + 1) * share)).map(work).collect::<Vec<_>>();
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || part(core))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}
