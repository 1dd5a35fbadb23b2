//! What the screens do, worked as a player would, on a simulated clock.

#![expect(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod access;
mod arenas;
mod arriving;
mod big_screen;
mod calendar;
mod choosing;
mod commentary;
mod daily;
mod doors_by_touch;
mod editor;
mod editor_arenas;
mod editor_model;
mod gamepad;
mod help;
mod hosting_arenas;
mod languages;
mod large_print;
mod names;
mod party;
mod replays;
mod results;
mod runs;
mod settings;
mod sky;
mod solo;
mod static_site;
mod storage;
mod tree;
mod versions;
mod wardrobe;

use giftfall::input::PadButton;
use giftfall_shared::protocol::{Choice, ClientMessage, SeatInfo};
use giftfall_shared::session::SessionEvent;
use giftfall_shared::sim::{Happening, Help, Mode, Phase};
use giftfall_tests::screens::{Display, Rig};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

const CTRL: KeyMods = KeyMods { shift: false, ctrl: true, alt: false, logo: false };
const GUESTS: [&str; 7] = ["Ben", "Cleo", "Dev", "Eun", "Femi", "Gus", "Hana"];

fn lobby(guests: usize) -> Rig {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    rig.open_a_room();
    GUESTS[..guests].iter().for_each(|name| rig.party().add_guest(name, false));
    rig.wait(0.5);
    rig
}

fn round_of_eight(choice: Choice) -> Rig {
    let mut rig = lobby(7);
    rig.party().order(ClientMessage::Choose(Box::new(choice.into())));
    rig.party().order(ClientMessage::Start);
    rig.play_to(Phase::Playing);
    rig
}

fn party_of(people: usize, display: Display) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    rig.open_a_room();
    rig.party().add_crowd(people - 1);
    rig.wait(2.0);
    rig
}

fn start(rig: &mut Rig, choice: Choice) {
    rig.party().order(ClientMessage::Choose(Box::new(choice.into())));
    rig.party().order(ClientMessage::Start);
    rig.wait_for(Phase::Playing);
}

fn cup_of(rounds: u8) -> Choice {
    Choice { rounds, ..Choice::single(Mode::Catch, "village") }
}

fn start_a_cup(rig: &mut Rig) {
    start(rig, cup_of(3));
}

/// Until the best moment is over.
fn wait_for_the_podium(rig: &mut Rig) {
    rig.wait_for(Phase::Results);
    rig.wait(7.0);
}

#[track_caller]
fn assert_reads(rig: &Rig, words: &str) {
    assert!(rig.outline().contains(words), "no {words:?} in\n{}", rig.outline());
}

fn seats(rig: &Rig) -> Vec<SeatInfo> {
    rig.party().room().info().seats.to_vec()
}

fn field(rig: &Rig) -> &str {
    &rig.field().value
}

#[test]
fn a_phone_has_every_emote_in_the_lobby_and_on_the_podium() {
    for display in [Display::PHONE, Display::UPRIGHT] {
        let mut rig = party_of(2, display);
        for _ in 0..2 {
            for emote in ["Wave", "Cheer", "Dance", "Bow"] {
                let at = rig.app.context.layout().sheet.to_pixels(rig.control(emote).area.center());
                rig.frame(|devices| {
                    devices.touch_event(TouchPhase::Started, 1, at.x, at.y);
                    devices.touch_event(TouchPhase::Ended, 1, at.x, at.y);
                });
                let events = rig.party().events_in_the_next_second(rig.app.context.now);
                let is_it = |name: &str| name.eq_ignore_ascii_case(emote);
                assert!(matches!(&events[..], [SessionEvent::Emote(sent)] if is_it(&sent.name)));
                rig.wait(1.1);
            }
            if rig.party().room().phase() == Phase::Lobby {
                start(&mut rig, cup_of(1));
                assert!(!rig.outline().contains("Dance"), "the thumbs are busy");
                wait_for_the_podium(&mut rig);
            }
        }
    }
}

#[test]
fn each_sofa_player_changes_in_the_room_and_only_the_first_is_remembered() {
    let mut rig = lobby(1);
    rig.key(KeyCode::Left);
    rig.key(KeyCode::F2);
    rig.wait(0.5);
    rig.press("Wardrobe");
    for (name, hat, colour) in [("Zoë", "top hat", "pink"), ("Ben", "antlers", "orange")] {
        rig.key_with(CTRL, KeyCode::A);
        rig.type_text(name);
        for button in ["Hat", hat, "Colour", colour, "Helping hand", "a wider ring"] {
            rig.press(button);
        }
        rig.press("Player");
    }
    let seats = seats(&rig);
    let shown: Vec<_> = seats
        .iter()
        .map(|seat| (seat.name.as_str(), seat.look.choice("hat"), seat.colour))
        .collect();
    assert_eq!(
        shown,
        [("Zoë", Some("top-hat"), 6), ("Ben", None, 1), ("Ben 2", Some("antlers"), 5)]
    );
    let helps: Vec<_> =
        rig.party().room().world().players.iter().map(|player| player.help).collect();
    assert_eq!(helps, [Help::WiderRing, Help::None, Help::WiderRing]);
    let settings = &rig.app.context.settings;
    assert_eq!(
        (settings.name.as_str(), settings.look().colour(), settings.unknown_choice()),
        ("Zoë", Some(6), None)
    );

    rig.press("Colour");
    assert!(rig.controls().iter().all(|control| !control.label.starts_with("blue")), "Ben has it");
    rig.press("Shuffle");
    let shuffled = rig.party().room().info().seats[0].clone();
    assert!(shuffled.look.seed != seats[0].look.seed && shuffled.colour == 6);
}

#[test]
fn a_round_that_begins_closes_the_wardrobe() {
    let mut rig = lobby(1);
    rig.press("Wardrobe");
    rig.party().order(ClientMessage::Start);
    rig.wait(1.0);
    assert!(rig.text().contains("Round 1 of 5"), "{}", rig.text());
}

#[test]
fn removing_and_leaving_ask_first_and_the_usual_key_changes_nothing() {
    let mut rig = lobby(1);
    rig.press("×");
    rig.key(KeyCode::Enter);
    rig.wait(0.5);
    assert_eq!(seats(&rig).len(), 2);
    rig.press("×");
    rig.press("Remove");
    assert_eq!(seats(&rig).len(), 1);

    rig.press("Menu");
    rig.press("Leave");
    rig.key(KeyCode::Enter);
    rig.press("Leave");
    assert!(rig.text().contains("Leave this room?"));
    rig.press("Leave");
    assert!(rig.text().contains("Play solo"));
}

#[test]
fn what_is_typed_to_join_is_never_thrown_away() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    rig.press("Join");
    rig.paste("see you at eight");
    rig.key(KeyCode::Enter);
    assert!(
        field(&rig) == "see you at eight" && rig.text().contains("There is no invite in that.")
    );

    rig.key_with(CTRL, KeyCode::A);
    rig.paste(&format!(
        "{}\n**https://example.org/r/KX7QT**🎁\nBring snacks",
        "Hello! ".repeat(200)
    ));
    rig.key(KeyCode::Enter);
    assert!(rig.text().contains("Could not join"));
    rig.press("Back");
    assert_eq!(field(&rig), "https://example.org/r/KX7QT");
    rig.paste("🎁 https://example.com/r/CD4FH");
    assert_eq!(field(&rig), "https://example.com/r/CD4FH");

    rig.key_with(CTRL, KeyCode::A);
    rig.type_text("attik");
    rig.key(KeyCode::Enter);
    rig.press("Back");
    assert_eq!(field(&rig), "attik");
}

#[test]
fn the_mouse_places_the_caret_and_a_double_click_takes_a_word() {
    let mut rig = Rig::new(Display::SMALL, "Ada Byron");
    rig.press("Wardrobe");
    let click = |rig: &mut Rig, times| {
        rig.draw();
        let name = rig
            .canvas
            .letterings
            .iter()
            .flatten()
            .find(|line| line.text.starts_with("Ada"))
            .unwrap()
            .area;
        let (x, y) = (name.right() - 1.0, name.center().y);
        for _ in 0..times {
            rig.frame(|devices| devices.mouse_button_down_event(MouseButton::Left, x, y));
            rig.frame(|devices| devices.mouse_button_up_event(MouseButton::Left, x, y));
        }
    };
    rig.key(KeyCode::Home);
    click(&mut rig, 1);
    rig.type_text("s");
    assert_eq!(field(&rig), "Ada Byrons");
    click(&mut rig, 2);
    rig.type_text("King");
    assert_eq!(field(&rig), "Ada King");
}

#[test]
fn cards_keep_their_places_and_a_tag_stays_by_its_owner() {
    let mut rig = round_of_eight(Choice::classic());
    let (mut first_cards, mut tags) = (None, 0);
    for _ in 0..70 {
        rig.wait(0.25);
        rig.draw();
        let names = rig
            .canvas
            .letterings
            .iter()
            .flatten()
            .filter(|line| GUESTS.contains(&line.text.as_str()));
        let (cards, below): (Vec<_>, Vec<_>) = names.partition(|line| line.area.y < 45.0);
        let cards: Vec<_> = cards.iter().map(|line| (line.text.clone(), line.area)).collect();
        assert!(cards.len() == GUESTS.len() && *first_cards.get_or_insert(cards.clone()) == cards);
        for tag in below {
            let owner = seats(&rig).into_iter().find(|seat| seat.name == tag.text).unwrap().player;
            let x = rig.party().room().world().player(owner).unwrap().x.position.to_units();
            let gap = (tag.area.center().x * 2.0 - x).abs();
            assert!(gap < 60.0, "{} is {gap} from its owner", tag.text);
            tags += 1;
        }
    }
    assert!(tags > 50, "only {tags} tags had names");
}

#[test]
fn a_player_is_told_who_bowled_them_over() {
    let mut rig = round_of_eight(Choice { rounds: 7, ..Choice::single(Mode::Catch, "village") });
    let (ada, mut attacker) = (seats(&rig)[0].player, None);
    rig.play_until(|party| {
        let bowled = |what| match what {
            Happening::Bowled { player, by, .. } if player == ada => Some(by),
            _ => None,
        };
        attacker = party.room().events().iter().find_map(|event| bowled(event.what));
        attacker.is_some()
    });
    rig.wait(0.2);
    let name = seats(&rig).into_iter().find(|seat| Some(seat.player) == attacker).unwrap().name;
    assert!(rig.text().contains(&format!("Bowled by {name}")), "{}", rig.text());
}

#[test]
fn a_sign_says_when_the_link_is_poor() {
    let mut rig = round_of_eight(Choice::classic());
    rig.wait(4.0);
    assert!(!rig.text().contains("Poor connection"));
    rig.party().has_a_poor_link = true;
    rig.wait(4.0);
    assert!(rig.text().contains("Poor connection"));
}

#[test]
fn a_menu_that_is_left_alone_comes_to_rest_and_a_room_never_does() {
    let mut rig = Rig::new(Display::ALL[0], "Ada");
    let is_still = |rig: &mut Rig| {
        let [before, after] = [(); 2].map(|()| {
            rig.wait(0.5);
            rig.draw();
            rig.canvas.quads.iter().flatten().map(|vertex| vertex.position).collect::<Vec<_>>()
        });
        assert_eq!(before == after, rig.app.is_idle());
        before == after
    };
    rig.wait(25.0);
    assert!(!is_still(&mut rig));
    rig.wait(10.0);
    assert!(is_still(&mut rig));
    rig.pad(PadButton::North);
    assert!(!is_still(&mut rig));
    rig.open_a_room();
    rig.wait(40.0);
    assert!(!is_still(&mut rig));
}
