//! The title's lead, and the calendar's page.

use giftfall::audio::Sound;
use giftfall::platform::Connectivity;
use giftfall::screens::Next;
use giftfall::ui::MirrorEventKind::Pressed;
use giftfall::words;
use giftfall_shared::alone::doors;

use super::*;

fn calendar_with(stars: &[u8], display: Display) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    rig.earn_stars(stars);
    rig.press("Calendar");
    rig
}

fn labels(rig: &Rig) -> Vec<&str> {
    rig.controls().iter().map(|control| control.label.as_str()).collect()
}

fn focus(rig: &Rig) -> &str {
    &rig.focused().unwrap().label
}

/// How often it sounds in the next ten seconds, or has since this was last asked.
fn count(sound: Sound, rig: &mut Rig) -> usize {
    rig.wait(10.0);
    rig.app.context.noises.take().filter(|noise| noise.sound == sound).count()
}

fn open_doors(rig: &Rig) -> usize {
    doors().iter().filter(|&&door| rig.app.context.progress.is_open(door)).count()
}

#[track_caller]
fn assert_is_at_door(rig: &Rig, number: usize) {
    let level = doors()[number - 1].level().unwrap();
    assert_eq!(rig.run().heat().spec(), level.begin(Help::None).heat().spec());
}

#[test]
fn one_press_on_a_newcomers_title_opens_the_first_door() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| rig.press("Begin here"),
        |rig| rig.key(KeyCode::Enter),
        |rig| rig.pad(PadButton::South),
    ];
    for (press, display) in ways.into_iter().zip([Display::UPRIGHT, Display::SMALL, Display::LARGE])
    {
        let mut rig = Rig::new(display, "Ada");
        assert_eq!(labels(&rig)[..3], ["Begin here", "Calendar", "Today's sky"]);
        press(&mut rig);
        assert_is_at_door(&rig, 1);
    }
}

#[test]
fn the_title_leads_to_an_untried_door_and_then_to_the_fewest_stars() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    let mut all = vec![3; doors().len()];
    (all[6], all[9]) = (2, 1);
    for (stars, label, number) in [
        (&[0][..], "Begin here", 1),
        (&[3], "Next: door 2", 2),
        (&[3, 0], "Next: door 3", 3),
        (&all, "More stars at door 10", 10),
        (&vec![3; all.len()], "Every star is yours", all.len()),
    ] {
        rig.earn_stars(stars);
        let door = rig.controls()[0];
        assert_eq!((&*door.label, &door.value), (label, &words::door(doors()[number - 1]).title));
    }
    assert_eq!(rig.control("Calendar").value, format!("{} stars", 3 * all.len()));
}

#[test]
fn with_no_server_the_title_offers_no_room_and_offline_it_says_so() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    let online = rig.outline();
    rig.party().connectivity = Connectivity::Offline;
    rig.wait(0.1);
    assert_reads(&rig, "Status: Offline");
    assert_reads(&rig, "Button: Quick play");

    rig.party().connectivity = Connectivity::NoServer;
    rig.wait(0.1);
    let alone = ["Begin here", "Calendar", "Today's sky", "Play solo", "Arenas"];
    let pages = ["Wardrobe", "Replays", "Settings", "Turn the sound off", "Language"];
    assert_eq!(labels(&rig), [&alone[..], &pages].concat());

    rig.party().connectivity = Connectivity::Online;
    rig.wait(0.1);
    assert_eq!(rig.outline(), online);
}

#[test]
fn each_door_reads_as_its_stars_or_as_what_opens_it_and_the_next_has_the_focus() {
    let rig = calendar_with(&[3, 1], Display::SMALL);
    let title = |index: usize| words::door(doors()[index]).title;
    assert_reads(&rig, &format!("Value: Stars 4 / {}", 3 * doors().len()));
    assert_reads(&rig, &format!("Button: Door 1: {} 3 stars", title(0)));
    assert_reads(&rig, &format!("Button: Door 3: {} No star yet", title(2)));
    for door in &doors()[open_doors(&rig)..] {
        let (number, stars) = (door.number, door.stars_needed());
        assert_reads(&rig, &format!("Button: Door {number}: closed Opens at {stars} stars"));
    }
    assert_eq!(focus(&rig), format!("Door 3: {}", title(2)));
    assert_reads(&rig, &words::door(doors()[2]).line);
}

#[test]
fn a_closed_door_rattles_and_says_how_many_stars_are_wanting() {
    let mut rig = calendar_with(&[3], Display::PHONE);
    let wanting = |number: usize| {
        let stars = doors()[number - 1].stars_needed() - 3;
        format!("Status: Door {number} opens with {stars} more stars")
    };
    rig.press("Door 12");
    assert_reads(&rig, &wanting(12));
    rig.report(rig.control("Door 20").id.to_string(), Pressed, "");
    assert_reads(&rig, &wanting(20));
    assert_eq!(count(Sound::Rattle, &mut rig), 2);
    rig.press("Door 2:");
    assert_is_at_door(&rig, 2);
}

#[test]
fn keys_and_a_pad_walk_the_doors_as_they_lie() {
    let mut rig = calendar_with(&[3, 3, 3], Display::SMALL);
    for (key, door) in [(KeyCode::Right, "Door 5:"), (KeyCode::Down, "Door 13:")] {
        rig.key(key);
        assert!(focus(&rig).starts_with(door), "{}", focus(&rig));
    }
    [PadButton::Up, PadButton::Right].into_iter().for_each(|button| rig.pad(button));
    assert_reads(&rig, &words::door(doors()[5]).line);
    rig.pad(PadButton::South);
    assert_is_at_door(&rig, 6);
}

#[test]
fn a_door_swings_open_once_when_it_is_earned_and_never_after_it_was_played() {
    let mut rig = calendar_with(&[], Display::PHONE);
    assert_eq!(count(Sound::Door, &mut rig), 1);
    assert_reads(&rig, "Status: Door 1 has opened");

    // As when another tab earns them.
    rig.earn_stars(&[3]);
    assert_eq!(count(Sound::Door, &mut rig), open_doors(&rig) - 1);
    rig.press("Back");
    rig.press("Calendar");
    assert_eq!(count(Sound::Door, &mut rig), 0);

    rig.press("Back");
    rig.earn_stars(&[3; 7]);
    rig.app.go_to(Next::Calendar);
    assert_eq!(count(Sound::Door, &mut rig), open_doors(&rig) - 7);
}

#[test]
fn records_open_over_the_calendar_and_back_closes_each_in_turn() {
    let mut rig = calendar_with(&[1], Display::UPRIGHT);
    rig.press("Records");
    assert_reads(&rig, "Page: Records");
    rig.key(KeyCode::Escape);
    assert_reads(&rig, "Page: Calendar");
    rig.key(KeyCode::Escape);
    assert_reads(&rig, "Page: Giftfall");
}

#[test]
fn a_double_tap_on_the_title_opens_the_calendar_and_no_door() {
    for display in Display::ALL {
        let mut rig = Rig::new(display, "Ada");
        rig.earn_stars(&vec![1; doors().len()]);
        let at = rig.app.context.layout().sheet.to_pixels(rig.control("Calendar").area.center());
        (0..2).for_each(|_| rig.tap(at));
        assert_reads(&rig, "Page: Calendar");
    }
}

/// With a browser's bars, on the smallest phones.
#[test]
fn on_a_cramped_screen_a_finger_can_still_hit_every_control() {
    for (width, height) in [(568.0, 320.0), (667.0, 331.0), (320.0, 568.0), (375.0, 548.0)] {
        let mut rig =
            Rig::new(Display { size: glam::vec2(width, height), ..Display::PHONE }, "Ada");
        for next in [Next::Title, Next::Calendar, Next::Daily] {
            rig.app.go_to(next);
            rig.wait(0.1);
            let layout = rig.app.context.layout();
            for control in rig.controls() {
                let side = control.area.size().min_element() * layout.sheet.scale / 2.0;
                let is_inside = layout.area.combine_with(control.area) == layout.area;
                assert!(side >= 44.0 && is_inside, "{}: {side} at {width}", control.label);
            }
        }
    }
}
