//! What a party's big screen says as people come, play and go. `--test layout` checks how it looks.

use giftfall_shared::protocol::{ClientMessage, MAX_PEOPLE};
use giftfall_shared::sim::{Phase, PlayerId};
use giftfall_tests::screens::{BigScreenParty, Display};

fn party_of(people: usize) -> BigScreenParty {
    let mut party = BigScreenParty::new(Display::LARGE);
    party.fill_up_to(people);
    party.wait(16.0);
    party
}

/// In pixels, for each time that `text` is drawn on a fresh frame.
fn sizes_of(party: &mut BigScreenParty, text: &str) -> Vec<f32> {
    party.rig.draw();
    let lines = party.rig.canvas.letterings.iter().flatten();
    lines.filter(|line| line.text == text).map(|line| line.size_px).collect()
}

fn id_of(party: &BigScreenParty, name: &str) -> PlayerId {
    party.rig.party().confirmed().people.iter().find(|person| person.name == name).unwrap().id
}

#[test]
fn an_arrival_walks_in_under_their_name_and_then_stands_in_the_crowd() {
    let mut party = party_of(30);
    party.arrive("Robin");
    party.wait(1.5);
    assert!(matches!(sizes_of(&mut party, "Robin")[..], [size] if size >= 48.0));
    assert!(party.rig.outline().contains("Robin walks in"));
    party.wait(3.0);
    assert!(matches!(sizes_of(&mut party, "Robin")[..], [size] if size < 48.0));
    assert!(party.rig.outline().contains("31 here"));
}

#[test]
fn a_name_that_the_host_takes_away_leaves_the_screen_even_while_it_walks_in() {
    let mut party = party_of(12);
    for order in [ClientMessage::ResetName, ClientMessage::Kick] {
        party.arrive("Rude");
        party.wait(0.8);
        assert_eq!(sizes_of(&mut party, "Rude").len(), 1);
        let rude = id_of(&party, "Rude");
        party.rig.party().order(order(rude));
        party.wait(0.5);
        assert!(!party.rig.text().contains("Rude") && !party.rig.outline().contains("Rude"));
    }
}

#[test]
fn a_full_room_is_all_named_in_a_frame_that_rasterises_next_to_nothing() {
    let mut party = party_of(MAX_PEOPLE);
    let (text, outline) = (party.rig.text(), party.rig.outline());
    let people = party.rig.party().confirmed().people;
    let is_drawn = |name: &str| {
        text.lines().any(|line| {
            line.strip_suffix('…').map_or(line == name, |start| name.starts_with(start))
        })
    };
    assert_eq!(people.len(), MAX_PEOPLE);
    assert!(people.iter().all(|person| is_drawn(&person.name) && outline.contains(&person.name)));
    assert!(text.lines().count() > MAX_PEOPLE);

    party.rig.canvas.take_atlas_news().1.for_each(drop);
    party.wait(0.1);
    party.rig.draw();
    assert!(party.rig.canvas.take_atlas_news().1.count() < 8);
    assert!(party.rig.canvas.quad_count() < 7000, "{}", party.rig.canvas.quad_count());
}

#[test]
fn the_final_shows_the_skys_names_and_cheers_and_then_the_tables_champion() {
    let mut party = party_of(20);
    party.start_a_cup(3, "village");
    party.wait_for(Phase::Playing, 3.0);
    assert!(party.rig.text().contains("Heat 1 of 3\n"));
    assert!(party.rig.outline().contains("Image: The invite as a QR code"));
    for _ in 0..2 {
        party.wait_for(Phase::Results, 0.0);
        party.wait_for(Phase::Playing, 0.0);
    }
    let (mut has_a_tag, mut has_a_cheer) = (false, false);
    for _ in 0..60 {
        party.wait(0.25);
        let outline = party.rig.outline();
        let mut givers = outline.lines().filter_map(|line| line.strip_prefix("Item: A gift from "));
        // On the gift, and below the latest giver's face.
        has_a_tag |= givers.any(|name| sizes_of(&mut party, name).len() == 2);
        has_a_cheer |= outline.contains("cheer for ");
    }
    assert!(has_a_tag && has_a_cheer, "{has_a_tag} {has_a_cheer}");

    party.wait_for(Phase::Results, 12.0);
    let table = party.rig.party().room().table().to_vec();
    let outline = party.rig.outline();
    assert!(table.len() == 20 && table.iter().all(|row| outline.contains(&row.name)));
    party.wait(5.0);
    assert!(sizes_of(&mut party, &table[0].name).is_empty(), "the champion is kept back at first");
    party.wait(2.0);
    assert!(matches!(sizes_of(&mut party, &table[0].name)[..], [size] if size > 100.0));
}

#[test]
fn the_show_goes_on_when_everyone_leaves_before_the_champion() {
    let mut party = party_of(MAX_PEOPLE);
    party.start_a_cup(3, "pond");
    party.wait_for(Phase::Results, 1.0);
    party.rig.party().order(ClientMessage::EndCup);
    party.wait(1.0);
    party.send_everyone_home();
    let mut has_crowned = false;
    for _ in 0..24 {
        has_crowned |= party.rig.text().contains("The champion of 256 players");
        party.wait(1.0);
    }
    assert!(has_crowned && party.rig.text().contains("Scan the code"), "{}", party.rig.text());
}

#[test]
fn at_every_size_of_crowd_a_name_of_eleven_letters_is_whole() {
    let mut party = BigScreenParty::new(Display::LARGE);
    party.arrive("Christopher");
    for people in [12, 21, 28, 49, 72, 96, 126, 168, 200, 256] {
        party.fill_up_to(people);
        party.wait(if people == 12 { 25.0 } else { 1.0 });
        assert!(party.rig.text().lines().any(|line| line == "Christopher"), "among {people}");
    }
}
