//! Do the best reach the final, and can its audience decide it?

use giftfall_shared::protocol::{BotStrength, Choice, MemberId};
use giftfall_shared::sim::{MAX_PLAYERS, Mode, Phase, PlayerId, catalogue};
use giftfall_tests::report::{Report, on_all_cores};
use giftfall_tests::simulated::Hall;
use giftfall_tests::tournament::{Bout, ROUND_SECONDS, Style};

const PEOPLE: usize = 64;
const CUPS: u64 = 8;
const FINALS: u64 = 200;

/// The first eight members are the hard ones.
fn hard_finalists(seed: u64) -> usize {
    let mut hall = Hall::new(Choice::default(), ROUND_SECONDS, PEOPLE, seed);
    let is_hard = |member: MemberId| member.0 as usize <= MAX_PLAYERS;
    for member in (1..=PEOPLE as u32).map(MemberId) {
        let strength = if is_hard(member) { BotStrength::Hard } else { BotStrength::Normal };
        hall.pilots.insert(member, Style::Planner(strength).pilot(seed << 8 | u64::from(member.0)));
    }
    hall.start();
    hall.run_to_round(Choice::default().rounds);
    assert!(hall.room.party().heat.is_final && hall.room.phase() == Phase::Countdown);
    hall.room.info().seats.iter().filter(|seat| seat.member.is_some_and(is_hard)).count()
}

/// The favourite's score, and the mean of the others'. Everyone else keeps tapping where the favourite is.
fn favoured_final(mode: Mode, seed: u64) -> [f64; 2] {
    let arenas = catalogue().arenas.iter().filter(|arena| arena.most_players() >= MAX_PLAYERS);
    let arena = arenas.cycle().nth(seed as usize).expect("there are arenas");
    let styles = [Style::Planner(BotStrength::Hard); MAX_PLAYERS];
    let mut bout = Bout::new(&Choice::single(mode, &arena.name), &styles, seed);
    let mut audience = (MAX_PLAYERS..PEOPLE).map(|number| PlayerId(1 + number as u16)).cycle();
    let scores = bout.play_with(|heat, _| {
        let x = heat.world().players[0].x.position;
        audience.by_ref().take(2).for_each(|giver| heat.wish(giver, x));
    });
    [scores[0].into(), f64::from(scores[1..].iter().sum::<u16>()) / (MAX_PLAYERS - 1) as f64]
}

fn row_at_64(report: &mut Report, figure: &str, cell: String, target: &str) {
    report.row([figure, "", "", &cell, "", target]);
}

pub fn measure(report: &mut Report) {
    let finalists = on_all_cores(CUPS, hard_finalists);
    let mean = finalists.iter().sum::<usize>() as f64 / CUPS as f64;
    let fewest = finalists.iter().min().unwrap_or(&0);
    let cell = report.judge(format!("{mean:.2}, and {fewest} at worst"), mean, &(6.0..));
    row_at_64(report, "Of eight hard bots among normal ones, those in the final", cell, "≥ 6");

    let suits_a_final =
        |mode: &&Mode| mode.format().ranks_single_players && **mode != Mode::Classic;
    for &mode in Mode::ALL.iter().filter(suits_a_final) {
        let finals = on_all_cores(FINALS, |seed| favoured_final(mode, seed));
        let total = |index: usize| finals.iter().map(|scores| scores[index]).sum::<f64>();
        let ratio = total(0) / total(1);
        let cell = report.judge(format!("{ratio:.2}"), ratio, &(..=1.2));
        let figure = format!("The audience's favourite over an equal, in {}", mode.name());
        row_at_64(report, &figure, cell, "≤ 1.2");
    }
}
