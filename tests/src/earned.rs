//! Progress that is made up, with no round played.

use giftfall_shared::alone::{Challenge, Day, LocalDate, Progress, doors};
use giftfall_shared::sim::{Help, Mode, catalogue};

/// At UTC.
pub fn on(day: Day) -> LocalDate {
    LocalDate { day, offset_quarter_hours: 0 }
}

/// Notes a run of that date's own sky. There is a medal for each 20 points.
pub fn play_day(progress: &mut Progress, date: LocalDate, score: u16, help: Help) {
    thread_local! {
        static RUN: Challenge = {
            let day = Day::at(0, 0);
            Challenge::of(day, &day.begin(Help::None), None)
        };
    }
    let mut run = RUN.with(Challenge::clone);
    (run.day, run.score, run.help) = (date.day, score, help);
    progress.note_day(&run, (score / 20).min(3) as u8, date);
}

/// Someone who has played every door, `kinds` of solo round, and for `days` up to `today` nearly every sky.
pub fn veteran(today: Day, days: i32, kinds: usize) -> Progress {
    let (mut progress, mut random) = (Progress::default(), fastrand::Rng::with_seed(7));
    for &door in doors() {
        progress.note_level(door, random.u16(5..120), random.u8(1..=3));
    }
    for ago in (0..days).rev() {
        if ago < 12 || random.u8(..30) > 0 {
            let help = if ago % 40 == 1 { Help::NoHits } else { Help::None };
            play_day(&mut progress, on(today.plus(-ago)), random.u16(15..75), help);
        }
    }
    let catalogue = catalogue();
    while progress.solo_bests().len() < kinds {
        let rivals = ["90s-3-normal", "90s-3-hard", "60s-alone", "120s-7-easy"][random.usize(..4)];
        let mode = Mode::ALL[random.usize(1..Mode::ALL.len())].name();
        let arena = &random.choice(&catalogue.arenas).unwrap().name;
        let twist = random.choice(&catalogue.twists).filter(|_| random.bool());
        let twist = twist.map(|twist| format!("-{}", twist.name)).unwrap_or_default();
        progress.note_solo(&format!("{rivals}-{mode}-{arena}{twist}"), random.u16(5..140));
    }
    progress
}
