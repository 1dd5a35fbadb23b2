//! Links, codes and files: what fits, what is left out, and what people do to them on the way.

use giftfall_shared::link::{self, BadLink};
use giftfall_shared::user_toml;

use crate::*;

fn brought(text: &str) -> Progress {
    let found = Progress::brought_in(text).unwrap();
    assert!(found.is_whole && Progress::is_in(text), "{text}");
    found.progress
}

#[test]
fn after_years_each_code_still_fits_and_together_they_have_the_stars_streaks_and_bests() {
    let today = on(today());
    for (days, kinds, most_codes) in [(30, 10, 1), (365, 20, 1), (3650, 40, 2), (3650, 400, 6)] {
        let progress = veteran(today.day, days, kinds);
        for most_chars in [830, 1_960] {
            let links = progress.links(most_chars, today);
            let lengths = Vec::from_iter(links.parts.iter().map(String::len));
            println!(
                "{days} days, {kinds} bests: {lengths:?}, summarised: {}",
                links.is_summarised
            );
            assert!(lengths.len() <= most_codes && lengths.iter().all(|&it| it <= most_chars));
            let parts = links.parts.iter().rev().map(|part| brought(part));
            let arrived = parts.fold(Progress::default(), |all, part| merged(&all, &part));
            assert!(doors().iter().all(|&door| arrived.best_at(door) == progress.best_at(door)));
            assert_eq!(
                (arrived.stars(), arrived.streak(today)),
                (progress.stars(), progress.streak(today))
            );
            assert!(arrived.solo_bests().eq(progress.solo_bests()));
            assert!(arrived.days().rev().take(7).eq(progress.days().rev().take(7)));
            assert_eq!(links.is_summarised, arrived != carried(&progress));
            assert_eq!(merged(&progress, &arrived), progress, "nothing is made up");
        }
    }
}

#[test]
fn a_link_opens_as_chats_and_mail_pass_it_on() {
    let progress = carried(&veteran(today(), 20, 5));
    let link = progress.link(2_000, on(today())).parts.concat();
    let lines = Vec::from_iter(link.as_bytes().chunks(70).map(String::from_utf8_lossy));
    for text in [
        format!("https://gifts.example.org/play/{link}"),
        format!("My stars (http://192.168.1.9:2412/{link}). See you!"),
        format!("  \"{link}\"\r\n"),
        link.replace('#', "%23"),
        link.replace('_', "\\_"),
        lines.join("\r\n> "),
    ] {
        assert_eq!(brought(&text), progress);
    }
}

#[test]
fn a_files_text_opens_as_editors_mail_and_a_field_of_one_line_leave_it() {
    let original = veteran(today(), 20, 5);
    let (file, progress) = (original.file(), carried(&original));
    for text in [
        original.to_string(),
        format!("\u{feff}{}", file.replace('\n', "\r\n")),
        file.trim_end().to_owned(),
        file.replace('\n', " "),
        format!(
            "Here is my best day, in giftfall-progress-2026.txt:\n\n> {}\nLove, Mia",
            file.replace('\n', "\n> ")
        ),
    ] {
        assert_eq!(brought(&text), progress);
    }
}

#[test]
fn what_is_cut_anywhere_is_never_taken_for_whole_and_makes_nothing_up() {
    let progress = veteran(today(), 5, 3);
    let (file, link) = (progress.file(), progress.link(2_000, on(today())).parts.concat());
    for end in 0..file.trim_end().len() {
        if let Ok(found) = Progress::brought_in(&file[..end]) {
            assert!(!found.is_whole && merged(&progress, &found.progress) == progress, "at {end}");
        }
    }
    let nearly_all = Progress::brought_in(&file[..file.len() - 10]).unwrap().progress;
    assert_eq!(nearly_all.stars(), progress.stars());
    // The last few symbols may be only padding.
    for end in "#progress-".len()..link.len() - 4 {
        assert_eq!(Progress::brought_in(&link[..end]), Err(BadLink::Cut), "at {end}");
    }
}

#[test]
fn what_cannot_be_read_says_why() {
    for (text, why) in [
        ("https://gifts.example.org/r/KX7QT".to_owned(), BadLink::Foreign),
        ("giftfall-progress-2026-12-23-1a2b.txt".to_owned(), BadLink::Foreign),
        ("giftfall-progress 2\nwings 3\nend".to_owned(), BadLink::Newer),
        ("giftfall-progress 1\n\0\0\0\0".to_owned(), BadLink::Damaged),
        (link::write("progress", &[2, 0]), BadLink::Newer),
        (
            link::write("progress", &[1, 253, 255, 255, 255, 255, 255, 255, 255, 127]),
            BadLink::Damaged,
        ),
        (link::write("progress", &vec![1; 700_000]), BadLink::Damaged),
    ] {
        assert_eq!(Progress::brought_in(&text), Err(why), "{text:.60}");
    }
}

#[test]
fn a_file_cannot_crowd_out_what_is_here_or_stand_for_dates_without_end() {
    let read = |lines: String| Progress::brought_in(&format!("giftfall-progress 1\n{lines}end\n"));
    let (own, today) = (with_best("30s-alone", 5), on(today()));
    let many_bests = (0..3_000).map(|index| format!("best 1 z{index}\n")).collect();
    for lines in [many_bests, "attended 9000-01-01 10000 0 0\n".to_owned()] {
        assert_eq!(own.gain_from(&read(lines).unwrap().progress, today), None);
    }
    assert_eq!(read("attended 1970-01-01 4000000000 0 0\n".repeat(1000)), Err(BadLink::Damaged));
}

#[test]
fn the_fullest_progress_is_small_enough_to_be_read_again() {
    let mut text = "giftfall-progress 1\n".to_owned();
    for index in 0..10_000 {
        let day = today().plus(2 * index);
        text += &format!("day {day} 3 65535 65535 65535 65535\nattended {day} 1 -128 -128\n");
    }
    text.extend((0..2_000).map(|index| format!("best 65535 {index:0100}\n")));
    text.extend((0..200).map(|index| format!("door 3 65535 {index:0100}\n")));
    text.extend((0..10).map(|order| format!("run {order} 2027-01-01 65535 3 #day-{:03995}\n", 0)));
    text.extend((0..60).map(|order| format!("trail {} 2027-01-01\n", u32::MAX - order)));
    let fullest = Progress::from_text(&(text + "end\n")).unwrap();
    assert!(fullest.is_whole && (fullest.progress.to_string().len() as u64) < user_toml::MAX_BYTES);
}
