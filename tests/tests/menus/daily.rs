//! The daily sky's page, and a challenge's arrival.

use giftfall::screens::Next;
use giftfall::words;
use giftfall_shared::alone::{Challenge, Day};
use giftfall_shared::link;
use giftfall_tests::screens::friends_run;

use super::*;

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

/// A machine starts on it.
fn today() -> Day {
    day("2026-12-23")
}

#[track_caller]
fn assert_plays(rig: &Rig, day: Day) {
    assert_eq!(rig.run().heat().spec(), day.begin(Help::None).heat().spec());
}

#[track_caller]
fn assert_shows(rig: &Rig, day: Day) {
    let spec = day.spec();
    assert_reads(rig, &words::date_with_weekday(day));
    assert_reads(rig, &words::mode(spec.mode).title);
    assert_reads(rig, &words::arena(&spec.arena).title);
    spec.twist.iter().for_each(|twist| assert_reads(rig, &words::twist(&twist.name).title));
}

#[test]
fn the_page_has_the_day_its_medals_the_best_the_streak_and_the_week() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.press("Today's sky");
    assert_shows(&rig, today());
    assert_reads(&rig, "Play today to start a streak");
    assert!(!rig.outline().contains("Send my best"));

    let mut run = friends_run(today(), "Ada", Help::WiderRing);
    rig.note_day(&run, 2);
    run.day = today().plus(-1);
    rig.note_day(&run, 3);
    let ([bronze, silver, gold], score) = (today().medals().0, run.score);
    for line in [
        format!("Bronze medal at {bronze}: earned\nItem: Silver medal at {silver}: earned\n"),
        format!("Gold medal at {gold}\n"),
        format!("Your best: {score}, with a wider ring"),
        format!("Mon 21 December: not played\nItem: Tue 22 December: {score}. Gold medal"),
        "2 days in a row".to_owned(),
    ] {
        assert_reads(&rig, &line);
    }

    rig.press("Send my best");
    rig.press("Copy");
    assert_eq!(Challenge::from_link(&rig.copied().unwrap()).unwrap().score, score);
    rig.key(KeyCode::Escape);
    rig.press("Play again");
    assert_plays(&rig, today());
}

#[test]
fn the_page_and_the_title_follow_midnight_and_the_time_zone() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    let midnight = u64::from(today().plus(1).number()) * 86_400;
    rig.note_day(&friends_run(today(), "Ada", Help::None), 1);
    rig.set_clock(midnight - 3, 0);
    rig.press("Today's sky");
    assert_shows(&rig, today());
    rig.wait(4.0);
    assert_shows(&rig, today().plus(1));
    assert_reads(&rig, &format!("Gold medal at {}\n", today().plus(1).medals().0[2]));
    assert_reads(&rig, "Play today to make it 2");
    assert!(!rig.outline().contains("Your best"));

    rig.set_clock(midnight + 60, -3600);
    assert_shows(&rig, today());
    rig.press("Back");
    rig.set_today(today().plus(1));
    assert!(rig.control("Today's sky").value.contains("Play today"));
    rig.press("Today's sky");
    rig.key(KeyCode::Enter);
    assert_plays(&rig, today().plus(1));
}

#[test]
fn a_link_says_who_scored_what_with_which_help_and_is_raced() {
    let challenge = friends_run(today(), "{ $name } <b>", Help::NoHits);
    let mut rig = Rig::opening(Next::of_link(challenge.link()).unwrap(), Display::UPRIGHT, "Ada");
    assert_shows(&rig, today());
    assert_reads(&rig, "Text: { $name } <b> scored");
    assert_reads(&rig, &format!("Score {}\nText: with a wider ring and no hits", challenge.score));
    assert_reads(&rig, "It is today's sky");
    rig.press("Race");
    assert_plays(&rig, today());
    assert_eq!(rig.link_in_the_address(), None);
}

#[test]
fn a_link_of_another_day_says_so_and_offers_todays_sky_too() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    for (date, words, note) in [
        ("2026-12-22", "Text: Tuesday 22 December\n", "That day is over"),
        ("2026-12-24", "Text: Thursday 24 December\n", "That day has not come here yet"),
        ("2025-12-23", "Text: Tuesday 23 December 2025\n", "That day is over"),
    ] {
        rig.follow_link(&friends_run(day(date), "", Help::None).link());
        for words in [words, note, "A friend scored"] {
            assert_reads(&rig, words);
        }
        rig.press("Today's sky");
        assert_shows(&rig, today());
        rig.press("Back");
        rig.press("Race");
        assert_plays(&rig, day(date));
    }
}

#[test]
fn the_address_has_the_link_for_a_reload_until_back_closes_its_page() {
    let [bens, cleos] = ["Ben", "Cleo"].map(|name| friends_run(today(), name, Help::None).link());
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.press("Calendar");
    for (link, words) in [(&bens, "Ben scored"), (&cleos, "Cleo scored")] {
        rig.follow_link(&format!("{link})."));
        assert_reads(&rig, words);
        assert_eq!(rig.link_in_the_address().as_ref(), Some(link));
    }
    rig.key(KeyCode::Escape);
    assert_reads(&rig, "Page: Giftfall");
    assert_eq!(rig.link_in_the_address(), None);
}

#[test]
fn a_whole_message_opens_wherever_links_are_pasted() {
    let link = friends_run(today(), "Ben", Help::None).link();
    let message = format!("Beat this! 🎁\nhttps://example.org/gifts/{link} (if you can)");
    for buttons in [&["Join"][..], &["Arenas"], &["Today's sky", "Race a friend"]] {
        let mut rig = Rig::new(Display::SMALL, "Ada");
        buttons.iter().for_each(|button| rig.press(button));
        rig.paste(&message);
        assert_reads(&rig, "Ben scored");

        // A browser reports only what its field now holds.
        let mut rig = Rig::new(Display::PHONE, "Ada");
        buttons.iter().for_each(|button| rig.press(button));
        let (field, line) = (rig.field().id.to_string(), message.replace('\n', " "));
        rig.report(field, giftfall::ui::MirrorEventKind::Typed, &line);
        assert_reads(&rig, "Ben scored");
    }
}

#[test]
fn a_bad_link_says_its_cause_and_can_be_pasted_again() {
    let sound = friends_run(today(), "Ben", Help::None).link();
    let mut damaged = sound.clone();
    // In its checksum.
    let last = sound.len() - 6;
    damaged.replace_range(last..=last, if &sound[last..=last] == "A" { "B" } else { "A" });
    let mut rig = Rig::new(Display::SMALL, "Ada");
    for (link, cause, is_kept) in [
        (sound[..sound.len() / 2].to_owned(), "was cut short", false),
        ("#day-".to_owned(), "was cut", false),
        (damaged, "cut or damaged", false),
        (link::write("day", &[200]), "made by a newer Giftfall", true),
    ] {
        rig.follow_link(&link);
        assert_reads(&rig, cause);
        assert_eq!(rig.link_in_the_address(), is_kept.then_some(link));
        rig.paste(&sound);
        assert_reads(&rig, "Ben scored");
    }

    rig.follow_link("#day-");
    rig.type_text("see you at eight");
    rig.key(KeyCode::Enter);
    assert_reads(&rig, "That is not a challenge's link");
    assert_eq!(field(&rig), "see you at eight");
    rig.press("Today's sky");
    assert_shows(&rig, today());
}

#[test]
fn a_link_from_other_rules_claims_no_score_and_its_day_can_be_played_alone() {
    let mut run = friends_run(today(), "Ben", Help::None);
    run.day = today().plus(-1);
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.follow_link(&run.link());
    assert_reads(&rig, "This run of 22 December was played by other rules");
    assert!(!rig.outline().contains("Ben"));
    rig.press("Play that day alone");
    assert_plays(&rig, run.day);
}
