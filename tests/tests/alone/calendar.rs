//! Every door can be mastered, none gives itself away, and they come in order of difficulty.

use giftfall_shared::alone::{Door, Level, Move, Run, Targets, doors};
use giftfall_shared::bot::BotStrength;
use giftfall_shared::sim::{Direction, Help, Input, Mode, Movement, TICKS_PER_SECOND, Velocity};
use giftfall_tests::alone::{counts, searched};
use giftfall_tests::report::Report;
use giftfall_tests::tournament::Style;

const TRIES: u64 = 16;
const TUTORIAL_DOORS: usize = 4;
/// In stars. The mean of so few tries is about this uncertain.
const ORDER_TOLERANCE: f64 = 0.15;

fn levels() -> impl Iterator<Item = (Door, Level)> {
    doors().iter().map(|&door| (door, door.level().unwrap()))
}

fn level(name: &str) -> Level {
    Door::named(name).unwrap().level().unwrap()
}

fn stars(level: &Level, style: Style, tries: u64) -> impl Iterator<Item = u8> {
    counts(level, style, tries).map(|count| level.stars.reached_by(count))
}

#[test]
fn there_are_24_short_doors_which_teach_each_move_and_take_in_each_mode() {
    let levels: Vec<_> = levels().map(|(_, level)| level).collect();
    assert_eq!(levels.len(), 24);
    assert!(levels[..23].iter().all(|level| level.spec.seconds <= 50));
    let tutorial: Vec<_> = levels[..TUTORIAL_DOORS].iter().flat_map(|it| &it.teaches).collect();
    assert_eq!(tutorial, [&Move::Walk, &Move::Run, &Move::Jump, &Move::Slide, &Move::Throw]);
    for mode in Mode::ALL.into_iter().filter(|mode| !mode.format().is_plain) {
        assert!(levels.iter().any(|level| level.spec.mode == mode), "{mode:?} has no door");
    }
}

#[test]
fn three_stars_can_be_had_at_every_door_with_no_help() {
    for (door, level) in levels() {
        let by_bot = stars(&level, Style::Planner(BotStrength::Hard), 4 * TRIES).any(|it| it == 3);
        assert!(by_bot || level.stars_in(&searched(&level)) == 3, "{}", door.name);
    }
}

#[test]
fn standing_still_earns_no_star_unless_help_is_what_saves_from_the_coal() {
    for (door, level) in levels() {
        for help in Help::ALL {
            let run = level.begin(help).played_by(|_, _, _| Input::default());
            let most = u8::from(level.spec.mode == Mode::Dodge && help >= Help::NoHits);
            assert!(level.stars_in(&run) <= most, "{} with {help:?}", door.name);
        }
    }
}

#[test]
fn only_chasing_gifts_earns_three_stars_at_four_doors_at_most() {
    let chasers = [Style::Script, Style::Chaser, Style::Dawdler(Help::None)];
    let is_mastered =
        |level: &Level| chasers.iter().any(|&style| stars(level, style, 2).any(|it| it == 3));
    let mastered: Vec<_> =
        levels().filter(|(_, level)| is_mastered(level)).map(|(door, _)| door.name).collect();
    assert!(mastered.len() <= 4, "{mastered:?}");
}

#[test]
fn someone_who_only_walks_and_is_slow_to_look_has_a_star_in_half_a_minute() {
    let first = doors()[0].level().unwrap();
    assert!(first.spec.seconds <= 30);
    assert!(stars(&first, Style::Dawdler(Help::None), 1).all(|it| it >= 1));
}

#[test]
fn the_doors_come_in_the_order_of_how_bots_fare_and_an_easy_one_opens_them_all() {
    let mut report = Report::default();
    report.row(["Door", "Stars at", "Easy", "Normal", "Hard", "Mean"]);
    let (mut rows, mut easy_bests) = (Vec::new(), 0);
    for (door, level) in levels() {
        let tries = BotStrength::ALL
            .map(|strength| Vec::from_iter(stars(&level, Style::Planner(strength), TRIES)));
        let means = tries.each_ref().map(|all| f64::from(all.iter().sum::<u8>()) / TRIES as f64);
        let mean = means.iter().sum::<f64>() / 3.0;
        let heading = [format!("{} {}", door.number, door.name), format!("{:?}", level.stars.0)];
        let figures = means.into_iter().chain([mean]).map(|stars| format!("{stars:.2}"));
        report.row(heading.into_iter().chain(figures));
        rows.push((door, mean, easy_bests));
        easy_bests += u16::from(*tries[0].iter().max().unwrap());
    }
    report.finish();

    let mut hardest_yet = f64::from(Targets::COUNT);
    for (door, mean, easy_stars_before) in rows {
        assert!(mean <= hardest_yet + ORDER_TOLERANCE, "{} comes too late", door.name);
        assert!(easy_stars_before >= door.stars_needed(), "{} stays shut", door.name);
        hardest_yet = hardest_yet.min(mean);
    }
    assert!(hardest_yet < 1.75, "the last stars are not hard");
}

#[test]
fn a_door_plays_the_same_each_time() {
    for (door, level) in levels() {
        let first = level.begin(Help::None).played_by(Style::Chaser.pilot(1));
        let mut again = level.begin(Help::None);
        again.play(first.tape().clone(), u32::MAX);
        assert_eq!(again.world(), first.world(), "{}", door.name);
    }
}

/// The first tick at which the press would pay, for a player who holds `held`.
fn moment_for(press: Input, held: Input, level: &Level) -> Option<Run> {
    let mut run = level.begin(Help::None);
    while !run.would_pay(Input { movement: held.movement, ..press }, level.count) {
        run.step(held);
        if run.is_over() {
            return None;
        }
    }
    Some(run)
}

#[test]
fn a_lesson_knows_when_its_press_would_pay_and_it_then_does() {
    let right = Movement { direction: Direction::Right, run: false };
    let (jump, slide) =
        (Input { jump: true, ..Input::default() }, Input { slide: true, ..right.into() });
    for (name, press, held) in
        [("up-we-go", jump, Input::default()), ("skittles", slide, right.into())]
    {
        let level = level(name);
        let mut run = moment_for(press, held, &level).unwrap();
        assert_eq!(level.count_in(&run), 0);
        run.step(press);
        (0..2 * TICKS_PER_SECOND).for_each(|_| _ = run.step(held));
        assert!(level.count_in(&run) > 0, "{name}");
    }
    let throw = Input { throw: Some(Velocity::default()), ..Input::default() };
    assert!(moment_for(throw, Input::default(), &level("first-snow")).is_none());
}
