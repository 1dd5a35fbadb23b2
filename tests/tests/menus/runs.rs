//! Playing a door, a day's sky or a race, from its opening card to its result.

use std::time::Duration;

use giftfall::audio::Sound;
use giftfall::input::{Action, Thumbs};
use giftfall::screens::Outing;
use giftfall::ui::Role;
use giftfall_shared::alone::{Challenge, Run, doors};
use giftfall_shared::sim::{Direction, Player, TICKS_PER_SECOND};
use giftfall_tests::screens::{door, friends_run};
use giftfall_tests::tournament::Style;
use glam::Vec2;

use crate::*;

const STICK: u64 = 7;

fn at(outing: Outing, display: Display) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    rig.set_out(outing);
    rig
}

fn at_door(number: usize, display: Display) -> Rig {
    at(Outing::Door(door(number)), display)
}

fn at_todays_sky(display: Display) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    rig.set_out(Outing::Day(rig.app.context.today()));
    rig
}

fn play_for(rig: &mut Rig, seconds: u32) {
    rig.play_the_run_until(|run| run.ticks_played() >= seconds * TICKS_PER_SECOND);
}

/// How many ticks the run gains in a second.
fn pace(rig: &mut Rig) -> u32 {
    let before = rig.run().ticks_played();
    rig.wait(1.0);
    rig.run().ticks_played() - before
}

/// `place` is on the sheet.
fn touch(rig: &mut Rig, phase: TouchPhase, finger: u64, place: impl Fn(Thumbs) -> Vec2) {
    let layout = rig.app.context.layout();
    let at = layout.sheet.to_pixels(place(Thumbs::new(&layout, false)));
    rig.frame(|devices| devices.touch_event(phase, finger, at.x, at.y));
}

fn tap_a_button(rig: &mut Rig, action: Action) {
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        touch(rig, phase, 1, |it| if action == Action::Jump { it.jump } else { it.action });
    }
}

/// For one tick, with a thumb that is on the stick already.
fn walk(rig: &mut Rig, way: Direction) {
    let push = match way {
        Direction::Left => -30.0,
        Direction::Still => 0.0,
        Direction::Right => 30.0,
    };
    touch(rig, TouchPhase::Moved, STICK, |thumbs| thumbs.stick + Vec2::X * push);
    rig.tick(|_| {});
}

fn announced(rig: &Rig) -> Vec<&str> {
    let statuses = rig.app.tree.walk().filter(|element| element.role == Role::Status);
    statuses.map(|status| status.label.as_str()).collect()
}

fn heard(rig: &mut Rig, sound: Sound) -> usize {
    rig.app.context.noises.take().filter(|noise| noise.sound == sound).count()
}

#[test]
fn a_thumb_that_only_walks_and_is_slow_to_choose_has_a_star_within_a_minute() {
    let mut rig = at_door(1, Display::PHONE);
    touch(&mut rig, TouchPhase::Started, STICK, |thumbs| thumbs.stick);
    let mut dawdler = Style::Dawdler(Help::None).pilot(0);
    while rig.app.context.progress.stars() == 0 {
        let input = dawdler(rig.run().world(), rig.run().rules(), Run::PLAYER);
        walk(&mut rig, input.movement.direction);
        assert!(rig.app.context.now < Duration::from_secs(60), "{}", rig.outline());
    }
}

#[test]
fn the_card_waits_tells_the_goal_and_goes_with_play_but_not_with_a_double_tap_or_alt() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.app.go_to(giftfall::screens::Next::Run(Outing::Door(door(1))));
    rig.wait(0.1);
    touch(&mut rig, TouchPhase::Started, STICK, |thumbs| thumbs.stick);
    touch(&mut rig, TouchPhase::Ended, STICK, |thumbs| thumbs.stick);
    rig.key(KeyCode::LeftAlt);
    assert_eq!(pace(&mut rig), 0);
    assert_eq!(announced(&rig), [giftfall::words::door(door(1)).line]);
    assert_reads(&rig, &format!("3 stars: {}", door(1).level().unwrap().stars.0[2]));
    rig.key(KeyCode::Right);
    assert!(pace(&mut rig) >= 59);
}

#[test]
fn each_lesson_slows_time_when_its_move_would_pay_and_then_it_does() {
    for (number, action, lesson) in [
        (2, Action::Jump, "Tap Jump"),
        (3, Action::Throw, "Tap Slide"),
        (4, Action::Throw, "Tap Throw"),
    ] {
        let (mut rig, level) = (at_door(number, Display::PHONE), door(number).level().unwrap());
        touch(&mut rig, TouchPhase::Started, STICK, |thumbs| thumbs.stick);
        let mut still_frames = 0;
        while still_frames < 8 {
            let (run, before) = (rig.run(), rig.run().ticks_played());
            assert!(!run.is_over(), "time never slowed at door {number}");
            // They go up to whoever is there to be knocked over.
            let gap = |(other, _): (&Player, _)| (other.x.position - run.player().x.position).0;
            let way = Direction::from_sign(run.others().next().map_or(0, gap));
            walk(&mut rig, way);
            still_frames = if rig.run().ticks_played() == before { still_frames + 1 } else { 0 };
        }
        assert!(announced(&rig).contains(&lesson), "{}", rig.outline());
        let before = level.count_in(rig.run());
        tap_a_button(&mut rig, action);
        assert!(pace(&mut rig) >= 59);
        rig.wait(0.3);
        assert!(level.count_in(rig.run()) > before, "door {number}");
    }
}

#[test]
fn a_lesson_is_for_the_device_in_hand_and_goes_once_it_is_learnt() {
    let mut rig = at_door(2, Display::SMALL);
    rig.key(KeyCode::Enter);
    rig.wait(1.0);
    assert_eq!(announced(&rig), ["Jump: Up or Space"]);
    rig.pad(PadButton::South);
    rig.wait(1.2);
    assert_eq!(announced(&rig), ["Jump: A"]);
    rig.pad(PadButton::South);
    rig.wait(0.1);
    assert!(!rig.outline().contains("Jump: A"));
}

#[test]
fn the_result_has_its_stars_and_their_news_and_again_plays_within_a_second() {
    let mut rig = at_door(1, Display::PHONE);
    rig.play_the_run_until(Run::is_over);
    let (progress, score) = (&rig.app.context.progress, rig.run().score());
    let stars = progress.stars_of(door(1));
    assert!(stars > 1 && progress.best_at(door(1)) == Some(score), "it is noted at the buzzer");
    heard(&mut rig, Sound::Star);
    rig.wait_for_the_result();
    assert_eq!(heard(&mut rig, Sound::Star), usize::from(stars));
    assert_eq!(announced(&rig), [format!("{stars} stars. Score: {score}")]);
    assert_reads(&rig, "Door 2 just opened");

    let tapped = rig.app.context.now;
    rig.press("Again");
    touch(&mut rig, TouchPhase::Started, STICK, |thumbs| thumbs.stick);
    let start = rig.run().player().x.position;
    (0..6).for_each(|_| walk(&mut rig, Direction::Right));
    assert!(rig.run().player().x.position > start && rig.run().ticks_played() < TICKS_PER_SECOND);
    assert!(rig.app.context.now - tapped < Duration::from_millis(500));

    touch(&mut rig, TouchPhase::Ended, STICK, |thumbs| thumbs.stick);
    rig.wait_for_the_result();
    assert_reads(&rig, &format!("Your best: {score}"));
    assert_eq!(rig.app.context.progress.stars_of(door(1)), stars);
    rig.press("Next");
    assert_reads(&rig, &giftfall::words::door(door(2)).title);
}

#[test]
fn what_a_star_unlocks_can_be_put_on_from_the_result() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    let unlock = giftfall::art::library().wardrobe.next_unlock(0).unwrap();
    (2..).take(usize::from(unlock.stars) - 1).for_each(|number| {
        rig.app.context.progress.note_level(door(number), 1, 1);
    });
    rig.set_out(Outing::Door(door(1)));
    rig.play_to_the_result();
    rig.press("Put on");
    assert_eq!(rig.app.context.settings.outfit.get(&unlock.slot), Some(&unlock.name));
}

#[test]
fn whoever_is_still_playing_at_the_buzzer_presses_nothing_on_the_result() {
    let mut rig = at_door(1, Display::PHONE);
    rig.stand_until(|rig| rig.run().is_over());
    for _ in 0..12 {
        rig.pad(PadButton::South);
        rig.wait(0.2);
    }
    assert!(rig.run().is_over() && rig.controls().is_empty(), "{}", rig.outline());
    rig.wait(0.6);
    rig.pad(PadButton::South);
    assert!(!rig.run().is_over());

    rig.take_up_the_usual_device();
    rig.stand_until(|rig| rig.run().is_over());
    touch(&mut rig, TouchPhase::Started, STICK, |thumbs| thumbs.stick);
    (0..100).for_each(|_| walk(&mut rig, Direction::Right));
    assert!(rig.controls().is_empty());
    // It has come to rest on Again.
    (0..200).for_each(|_| walk(&mut rig, Direction::Right));
    let again = rig.control("Again").area.center();
    touch(&mut rig, TouchPhase::Moved, STICK, |_| again);
    touch(&mut rig, TouchPhase::Ended, STICK, |_| again);
    assert!(rig.run().is_over());
}

#[test]
fn help_is_offered_after_three_failures_and_shows_beside_the_result() {
    let mut rig = at_door(1, Display::SMALL);
    for _ in 0..2 {
        rig.wait_for_the_result();
        assert!(!rig.outline().contains("helping hand"));
        rig.key(KeyCode::R);
    }
    rig.wait_for_the_result();
    rig.press("Again, with a helping hand");
    assert_eq!(rig.run().help(), Help::WiderRing);
    rig.play_to_the_result();
    assert_reads(&rig, "With a wider ring");
}

#[test]
fn a_call_a_turn_and_back_each_pause_and_play_comes_back_gently() {
    let interruptions: [fn(&mut Rig); 3] = [
        |rig| rig.frame(|devices| devices.window_minimized_event()),
        |rig| rig.key(KeyCode::Escape),
        Rig::turn,
    ];
    let mut rig = at_door(1, Display::PHONE);
    play_for(&mut rig, 1);
    for interrupt in interruptions {
        interrupt(&mut rig);
        assert_reads(&rig, "Paused");
        assert_eq!(pace(&mut rig), 0);
        rig.press("Resume");
        assert!(rig.run().ticks_played() > 0 && (30..50).contains(&pace(&mut rig)));
        assert!(pace(&mut rig) >= 59);
    }
}

#[test]
fn a_reload_returns_to_the_same_race_paused_or_to_its_result_until_it_is_left() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    let challenge = friends_run(rig.app.context.today(), "Ben", Help::None);
    rig.set_out(Outing::Race(challenge.into()));
    play_for(&mut rig, 20);
    let ghost =
        |rig: &Rig| rig.outline().lines().find(|line| line.contains("Ben")).unwrap().to_owned();
    let theirs = ghost(&rig);
    rig.open_the_menu();
    let world = rig.run().world().clone();
    let mut rig = rig.reloaded();
    rig.wait(1.0);
    assert!(*rig.run().world() == world);
    assert_reads(&rig, "Paused");
    rig.press("Resume");
    assert_eq!(ghost(&rig), theirs);

    play_for(&mut rig, 30);
    rig.wait(0.9);
    let mut rig = rig.reloaded();
    assert_eq!(rig.run().ticks_played(), 30 * TICKS_PER_SECOND, "under a second is lost");
    rig.press("Resume");
    rig.play_to_the_result();
    let told = announced(&rig).join("\n");
    let mut rig = rig.reloaded();
    rig.wait_for_the_result();
    assert_eq!(announced(&rig).join("\n"), told);
    rig.press("Back");
    assert!(rig.reloaded().app.run().is_none());
}

#[test]
fn a_run_across_midnight_counts_for_its_own_day_and_leads_to_the_next() {
    let mut rig = at_todays_sky(Display::PHONE);
    let day = rig.app.context.today();
    play_for(&mut rig, 10);
    rig.set_clock(u64::from(day.plus(1).number()) * 86_400, 0);
    rig.open_the_menu();
    let mut rig = rig.reloaded();
    rig.press("Resume");
    rig.play_to_the_result();
    assert_eq!(rig.app.context.progress.day(day).unwrap().best, rig.run().score());
    assert_eq!(rig.app.context.streak().current, 1);
    rig.press("Play today's sky");
    assert_eq!(*rig.run().heat().spec(), day.plus(1).spec());
}

#[test]
fn a_days_line_holds_the_run_and_a_friend_races_it_and_answers() {
    let mut ada = at_todays_sky(Display::PHONE);
    ada.app.context.settings.helping_hand = Help::WiderRing;
    ada.play_to_the_result();
    let score = ada.run().score();
    ada.press("Challenge a friend");
    let line = ada.copied().unwrap();
    assert!(
        line.chars().count() < 2000 && !line.contains('\n') && line.contains(" http"),
        "{line}"
    );
    assert!(line.contains(&format!("I scored {score} in")) && line.contains("a wider ring"));
    let challenge = Challenge::from_link(&line).unwrap();
    assert_eq!((challenge.score, challenge.help), (score, Help::WiderRing));

    let mut ben = Rig::new(Display::SMALL, "Ben");
    ben.set_out(Outing::Race(challenge.into()));
    assert_reads(&ben, &format!("To beat: {score} · Ada"));
    ben.wait_for_the_result();
    let own = ben.run().score();
    assert_eq!(announced(&ben)[1], format!("{} behind", score - own));
    assert_reads(&ben, "Ada, with a wider ring");
    ben.press("Send your answer");
    let answer = Challenge::from_link(&ben.copied().unwrap()).unwrap();
    assert_eq!((answer.score, answer.name.unwrap().to_string()), (own, "Ben".to_owned()));
}

#[test]
fn with_no_friend_the_ghost_is_ones_own_best() {
    let mut rig = at_todays_sky(Display::SMALL);
    assert!(!rig.outline().contains("Your best"));
    rig.play_to_the_result();
    let best = rig.run().score();
    rig.press("Again");
    rig.stand_until(|rig| rig.run().is_over());
    assert_reads(&rig, &format!("Your best: {best}"));
    rig.set_out(Outing::Day(rig.app.context.today()));
    assert_reads(&rig, &format!("To beat: {best} · Your best"));
}

#[test]
fn the_last_door_has_a_show_for_a_new_star_which_escape_cuts_short() {
    let mut rig = at_door(doors().len(), Display::SMALL);
    rig.play_the_run_until(Run::is_over);
    rig.wait(2.0);
    assert_eq!(announced(&rig), ["Merry Christmas!"]);
    rig.key(KeyCode::Escape);
    rig.press("Again");
    rig.stand_until(|rig| rig.run().is_over());
    rig.wait(2.0);
    rig.control("Again");
}
