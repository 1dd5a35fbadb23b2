//! What the podium, the table and the champion's list say of each person.

use super::*;

/// One letter short of the longest that there can be.
const LONG_NAME: &str = "Grandma Barbara";

/// The lines that were drawn with a name cut short.
fn cut_lines(rig: &mut Rig) -> Vec<String> {
    rig.text().lines().filter(|line| line.contains('…')).map(str::to_owned).collect()
}

#[test]
fn no_ordinary_name_is_cut_in_the_lobby_on_the_podium_or_in_a_table() {
    for display in Display::ALL {
        let mut rig = Rig::new(display, LONG_NAME);
        rig.open_a_room();
        rig.party().order(ClientMessage::SetBots(7));
        rig.wait(1.0);
        if display.is_a_phone {
            rig.press("Players");
        }
        let mut cut = Vec::new();
        assert!(rig.text().contains(&format!("{LONG_NAME} · host")), "{}", rig.text());
        start_a_cup(&mut rig);
        wait_for_the_podium(&mut rig);
        cut.push(cut_lines(&mut rig));
        rig.press("Details");
        cut.push(cut_lines(&mut rig));
        rig.press("Back");
        rig.wait(6.0);
        cut.push(cut_lines(&mut rig));
        rig.party().order(ClientMessage::EndCup);
        rig.wait(1.0);
        while !rig.outline().contains("Table: Awards") {
            assert!(rig.party().room().phase() == Phase::Results);
            rig.wait(0.5);
        }
        rig.wait(3.5);
        cut.push(cut_lines(&mut rig));
        assert!(cut.iter().all(Vec::is_empty), "at {}: {cut:?}", display.name());
    }
}

#[test]
fn details_has_every_figure_on_every_screen() {
    for display in Display::ALL {
        let mut rig = party_of(8, display);
        start(&mut rig, Choice::single(Mode::Delivery, "village"));
        wait_for_the_podium(&mut rig);
        rig.press("Details");
        let text = rig.text();
        for heading in
            ["Caught", "Bonus", "Spilled", "In sack", "Score", "Hits", "Steals", "Streak", "Wins"]
        {
            assert!(text.lines().any(|line| line == heading), "no {heading} at {}", display.name());
        }
    }
}

#[test]
fn someone_who_plays_alone_is_told_their_score_and_not_that_it_was_caught() {
    let mut rig = party_of(1, Display::SMALL);
    start(&mut rig, cup_of(1));
    rig.play_to(Phase::Results);
    rig.wait(7.0);
    let score = rig.party().confirmed().info.standings[0].score;
    assert_reads(&rig, &format!("Status: A score of {score}!"));
}

#[test]
fn who_has_left_and_who_is_away_read_the_same_everywhere_and_the_champions_list_has_totals() {
    let mut rig = party_of(4, Display::SMALL);
    start_a_cup(&mut rig);
    for _ in 0..2 {
        rig.wait_for(Phase::Results);
        rig.wait_for(Phase::Playing);
    }
    rig.wait(18.0);
    rig.party().lose_guest(0, true);
    rig.party().lose_guest(1, false);
    rig.wait_for(Phase::Results);
    for (seconds, table) in
        [(7.0, "The round in figures"), (5.0, "The final table"), (7.0, "Awards")]
    {
        rig.wait(seconds);
        for words in [&format!("Table: {table}"), "Cell: Guest 1 · left", "Cell: Guest 2 · away"]
        {
            assert_reads(&rig, words);
        }
    }
    let (text, table) = (rig.text(), rig.party().room().table().to_vec());
    assert!(
        table.iter().all(|row| text.lines().any(|line| line == row.points.to_string())),
        "{text}"
    );
}

#[test]
fn the_table_shows_even_when_everyone_presses_next_round_at_once() {
    let mut rig = party_of(1, Display::PHONE);
    start_a_cup(&mut rig);
    rig.wait_for(Phase::Results);
    while !rig.outline().contains("Next round") {
        rig.wait(0.05);
    }
    rig.press("Next round");
    let mut shown_seconds = 0.0;
    while rig.party().room().phase() == Phase::Results {
        rig.wait(0.25);
        shown_seconds += if rig.outline().contains("Points after round 1") { 0.25 } else { 0.0 };
    }
    assert!(shown_seconds >= 3.5, "{shown_seconds}");
}

#[test]
fn where_a_score_is_not_gifts_the_results_make_no_sum_of_it_and_say_how_it_came_about() {
    for mode in Mode::ALL {
        let mut rig = party_of(4, Display::SMALL);
        start(&mut rig, Choice::single(mode, "village"));
        wait_for_the_podium(&mut rig);
        rig.press("Details");
        let (outline, scoring) = (rig.outline(), giftfall::view::modes::of(mode).scoring());
        scoring.iter().for_each(|sentence| assert_reads(&rig, sentence));
        for words in ["ColumnHeading: Bonus", "ColumnHeading: Spilled", "Bundles"] {
            assert_eq!(outline.contains(words), scoring.is_none(), "{mode:?}: {outline}");
        }
        assert!(
            outline.contains("ColumnHeading: Caught") && outline.contains("ColumnHeading: Score")
        );
    }
}

#[test]
fn a_former_host_does_not_take_those_who_came_since_to_have_left() {
    let mut rig = party_of(2, Display::PHONE);
    rig.add_a_big_screen();
    (1..=12).for_each(|number| rig.party().add_guest(&format!("Late {number}"), true));
    start_a_cup(&mut rig);
    wait_for_the_podium(&mut rig);
    rig.wait(6.0);
    assert_reads(&rig, "Table: Points after round 1");
    assert!(!rig.outline().contains("· left"), "{}", rig.outline());
}
