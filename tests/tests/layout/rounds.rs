//! What lies over a round in play: little on a phone, nothing hidden, and nothing untrue.

use giftfall::paint::{Lens, Lettering, Subject};
use giftfall::ui::Element;
use giftfall_shared::protocol::Choice;
use giftfall_shared::sim::{Happening, Mode, Phase, Player};
use giftfall_tests::screens::{Display, Film, Rig};
use glam::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, TouchPhase};

/// Ada and bots, as the round is counted in.
fn round(choice: Choice, display: Display, players: u8) -> Rig {
    Film::of(choice, display, players).start()
}

/// Has `look` look at three frames a second until the buzzer, with what has happened since the last.
fn watch(rig: &mut Rig, mut look: impl FnMut(&mut Rig, &[Happening])) {
    let mut happened = Vec::new();
    while rig.party().room().phase() != Phase::Results {
        rig.draw();
        look(rig, &std::mem::take(&mut happened));
        let mut ticks = 0..20;
        rig.play_until(|party| {
            happened.extend(party.room().events().iter().map(|event| event.what));
            ticks.next().is_none()
        });
    }
}

fn lines(rig: &Rig) -> &[Lettering] {
    rig.canvas.letterings.as_deref().unwrap_or_default()
}

fn element<'a>(rig: &'a Rig, id: &str) -> Option<&'a Element> {
    rig.app.tree.walk().find(|element| element.id.to_string() == id)
}

fn ada(rig: &Rig) -> Player {
    let room = rig.party().confirmed();
    *room.world.player(room.welcome.you[0]).expect("Ada has a seat")
}

/// `at` is on the sheet.
fn touch(rig: &mut Rig, phase: TouchPhase, at: Vec2) {
    let pixel = rig.app.context.layout().sheet.to_pixels(at);
    rig.frame(|devices| devices.touch_event(phase, 1, pixel.x, pixel.y));
    rig.wait(0.02);
}

#[test]
fn a_phone_names_one_rival_at_most_and_has_captions_only_about_its_player() {
    let mut rig = round(Choice::single(Mode::Catch, "village"), Display::PHONE, 8);
    rig.play_to(Phase::Playing);
    rig.wait(1.0);
    let seats = rig.party().confirmed().info.seats;
    let (ada, mut hits, mut leaders) = (seats[0].player, Vec::new(), 0);
    watch(&mut rig, |rig, happened| {
        hits.extend(happened.iter().filter_map(|&what| match what {
            Happening::Bowled { player, by, .. }
            | Happening::Hit { player, thrower: Some(by), .. } => Some((by, player)),
            _ => None,
        }));
        let text = rig.text();
        for seat in &seats[1..] {
            // On a desktop this is over whoever has hit them.
            let has_got_them = text.contains(&format!("Got {}!", seat.name));
            assert!(!has_got_them || hits.contains(&(ada, seat.player)), "{}", seat.name);
        }
        let names_a_rival =
            |line: &&Lettering| seats[1..].iter().any(|seat| line.text.contains(&seat.name));
        let cards =
            lines(rig).iter().filter(|line| !line.is_outlined).filter(names_a_rival).count();
        assert!(cards <= 1);
        leaders += cards;
    });
    let of_others = hits.iter().filter(|&&(by, player)| by != ada && player != ada).count();
    assert!(leaders > 30 && of_others > 3, "{leaders} and {of_others}");
    assert!(rig.outline().contains(&seats[7].name), "a screen reader has them all");
}

#[test]
fn there_is_one_banner_at_a_time_and_nothing_falls_behind_the_scores() {
    for (mode, display) in [
        (Mode::Delivery, Display::PHONE),
        (Mode::Together, Display::UPRIGHT),
        (Mode::Dodge, Display::SMALL_PHONE),
        (Mode::Delivery, Display::SMALL),
    ] {
        let mut rig = round(Choice::single(mode, "workshop"), display, 4);
        rig.party().has_a_poor_link = true;
        let (mut frame, mut banners, mut passing) = (0, 0, 0);
        watch(&mut rig, |rig, _| {
            frame += 1;
            if frame % 25 == 0 {
                rig.app.context.toast("You are the host".to_owned());
                rig.wait(0.1);
                rig.draw();
            }
            let has_words = |banner: &&Element| banner.label.chars().count() > 5;
            let has = |id| element(rig, id).is_some();
            let shown = [
                element(rig, "banner").filter(has_words).is_some(),
                has("advice"),
                has("toast"),
                has("trouble"),
                has("hints") && display.is_a_phone,
            ];
            let count = shown.iter().filter(|&&is_shown| is_shown).count();
            assert!(count <= 1 && !(has("link") && has("toast")), "{}", rig.outline());
            banners += count;

            let Some(clock) = element(rig, "clock").map(|clock| clock.value.clone()) else {
                return;
            };
            let clock = lines(rig).iter().find(|line| line.text == clock).unwrap();
            for item in
                rig.canvas.sightings.iter().filter(|seen| matches!(seen.subject, Subject::Item(_)))
            {
                let is_among_the_scores =
                    |line: &&Lettering| line.area.y < clock.area.bottom() + clock.size_px;
                let mut scores =
                    lines(rig).iter().filter(is_among_the_scores).filter(|line| !line.is_outlined);
                assert!(scores.all(|line| line.first_quad < item.first_quad));
                passing += usize::from(item.area.y < clock.area.bottom());
            }
        });
        let is_upright = display.size.x < display.size.y;
        assert!(banners > 5 && (passing > 0 || is_upright), "{mode:?}: {banners} and {passing}");
    }
}

#[test]
fn no_pin_hides_a_word_and_no_card_cuts_a_bots_name_or_shows_a_sack() {
    for (mode, display) in [(Mode::Delivery, Display::SMALL), (Mode::Delivery, Display::PHONE)] {
        let mut rig = round(Choice::single(mode, "village"), display, 8);
        let (mut laden, mut introduced) = (0, 0);
        watch(&mut rig, |rig, _| {
            let pin =
                rig.canvas.sightings.iter().find(|seen| matches!(seen.subject, Subject::Pin(_)));
            let is_a_count =
                |line: &&Lettering| !line.is_outlined && line.text.parse::<u8>().is_ok();
            let (foot, pin) = (0.13 * rig.canvas.layout.picture.pixels.y, pin.unwrap().area);
            for line in lines(rig).iter().filter(is_a_count).filter(|line| line.area.y > foot) {
                assert!(!line.area.overlaps(&pin), "the pin hides {line:?}");
                laden += 1;
            }
            for line in lines(rig).iter().filter(|line| line.area.y < foot && !line.is_outlined) {
                assert!(!line.text.contains(['…', '+']), "{line:?}");
            }
            if let Some(you) = lines(rig).iter().find(|line| line.text == "You") {
                assert!(!you.is_cut && element(rig, "opening").is_none());
                introduced += 1;
            }
        });
        assert!(laden > 5 && introduced > 5, "{}: {laden} and {introduced}", display.name());
    }
}

#[test]
fn a_leavers_card_stays_and_says_so() {
    let mut rig = Rig::new(Display::LARGE, "Ada");
    rig.open_a_room();
    rig.party().add_guest("Ben", true);
    rig.party().order(giftfall_shared::protocol::ClientMessage::Start);
    rig.play_to(Phase::Playing);
    rig.wait(2.0);
    rig.party().send_the_guests_home();
    rig.wait(1.0);
    assert!(
        rig.outline().contains("Item: Ben · left: ") && rig.text().contains("Ben · left"),
        "{}",
        rig.outline()
    );
}

#[test]
fn both_ways_to_throw_that_the_hint_names_throw_and_neither_jumps_or_walks() {
    let fight =
        Choice { twist: "snowball-fight".to_owned(), ..Choice::single(Mode::Catch, "pond") };
    for flick in [Vec2::ZERO, vec2(-60.0, 0.0), vec2(-45.0, -45.0), vec2(-40.0, 40.0)] {
        let mut rig = round(fight.clone(), Display::PHONE, 1);
        rig.wait_for(Phase::Playing);
        rig.wait(1.5);
        assert!(rig.text().contains("Hold Throw to aim, or flick from it"), "{}", rig.text());
        let (button, before) = (rig.app.context.devices.fingers.thumbs.unwrap().action, ada(&rig));
        touch(&mut rig, TouchPhase::Started, button);
        (1..4).for_each(|step| touch(&mut rig, TouchPhase::Moved, button + flick * step as f32));
        touch(&mut rig, TouchPhase::Ended, button + flick * 4.0);
        let has_thrown = (0..30).any(|_| {
            rig.wait(0.02);
            assert_eq!(ada(&rig).position(), before.position(), "{flick}");
            rig.party()
                .room()
                .events()
                .iter()
                .any(|event| matches!(event.what, Happening::Thrown { .. }))
        });
        assert!(has_thrown, "{flick}");
        rig.wait(4.0);
        assert!(!rig.text().contains("Hold Throw"), "it has been learned");
    }
}

#[test]
fn buttons_say_when_stamina_has_run_out_and_so_does_a_hint() {
    let mut rig = round(Choice::single(Mode::Catch, "village"), Display::PHONE, 1);
    rig.wait_for(Phase::Playing);
    assert!(rig.outline().contains("Value: Jump\nValue: Slide\n"), "{}", rig.outline());
    let stick = rig.app.context.devices.fingers.thumbs.unwrap().stick;
    touch(&mut rig, TouchPhase::Started, stick);
    for way in [1.0, -1.0, 1.0, -1.0] {
        touch(&mut rig, TouchPhase::Moved, stick + Vec2::X * 100.0 * way);
        rig.wait(0.5);
    }
    assert!(
        rig.outline().contains("Value: Jump not ready\nValue: Slide not ready\n"),
        "{}",
        rig.outline()
    );
    assert!(rig.text().contains("Out of stamina"), "{}", rig.text());
    touch(&mut rig, TouchPhase::Ended, stick);
    rig.wait(1.5);
    assert!(!rig.outline().contains("not ready"), "{}", rig.outline());
}

#[test]
fn a_phone_is_close_in_play_unless_told_otherwise_and_never_in_the_lobby() {
    for (display, setting, is_close) in [
        (Display::PHONE, None, true),
        (Display::PHONE, Some(false), false),
        (Display::LARGE, None, false),
        (Display::LARGE, Some(true), true),
    ] {
        let mut rig = round(Choice::single(Mode::Catch, "pond"), display, 2);
        rig.app.context.settings.close_view = setting;
        rig.wait_for(Phase::Playing);
        rig.draw();
        assert_eq!(rig.canvas.lens.zoom > 1.5, is_close, "{} with {setting:?}", display.name());
        rig.wait_for(Phase::Lobby);
        rig.wait(0.1);
        rig.draw();
        assert_eq!(rig.canvas.lens, Lens::default());
    }
}

#[test]
fn each_modes_best_moment_is_its_own_and_is_close_on_its_player_throughout() {
    for (mode, feats) in [
        (Mode::Tower, &["sets down"][..]),
        (Mode::Trim, &["hangs one", "knocks an ornament off", "lights the tree"]),
        (Mode::Parcel, &["parcel"]),
        (Mode::Dodge, &["through the coal", "hits", "bowls over"]),
    ] {
        let mut rig = round(Choice::single(mode, "rooftops"), Display::PHONE, 8);
        rig.play_to(Phase::Results);
        rig.wait(1.2);
        let (seats, mut frames) = (rig.party().confirmed().info.seats, 0);
        while let Some(feat) = element(&rig, "feat").map(|feat| feat.label.clone()) {
            assert!(feats.iter().any(|words| feat.contains(words)), "{mode:?}: {feat}");
            rig.draw();
            let named = seats.iter().filter_map(|seat| Some((feat.find(&seat.name)?, seat.player)));
            let star = Subject::Player(named.min().unwrap().1);
            let has_its_player = rig.canvas.sightings.iter().any(|seen| seen.subject == star);
            assert!(rig.canvas.lens.zoom > 1.2 && has_its_player, "{mode:?}: {feat}");
            rig.wait(0.25);
            frames += 1;
        }
        assert!((10..14).contains(&frames), "{mode:?}: {frames}");
    }
}
