//! The whole calendar on a phone, with the stick and taps alone.

use giftfall::screens::Outing;
use giftfall_shared::alone::doors;
use giftfall_shared::bot::BotStrength;
use giftfall_tests::alone::pilot_for;
use giftfall_tests::screens::{Display, Rig};
use giftfall_tests::tournament::Style;

const TRIES: u64 = 3;

#[test]
fn thumbs_earn_two_stars_at_every_door_and_so_open_the_next() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    for &door in doors() {
        assert!(rig.app.context.progress.stars() >= door.stars_needed());
        let level = door.level().unwrap();
        let mut stars_on_a_try = |seed| {
            rig.set_out(Outing::Door(door));
            let pilot = pilot_for(&level, Style::Planner(BotStrength::Hard), seed);
            rig.play_the_run_with(pilot, |run| run.is_over());
            rig.wait_for_the_result();
            println!("{} {}", door.name, level.count_in(rig.run()));
            level.stars_in(rig.run())
        };
        assert!((0..TRIES).any(|seed| stars_on_a_try(seed) >= 2), "{}", door.name);
    }
}
