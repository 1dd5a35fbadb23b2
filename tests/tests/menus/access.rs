//! Playing by ear and with one thumb, the system's own settings, and silence that has a cause.

use giftfall::audio::{Noise, Sound};
use giftfall::platform::{Silence, Speaker};
use giftfall::screens::{Next, Outing};
use giftfall::settings::{Percent, Preferences};
use giftfall_shared::sim::Tune;
use giftfall_tests::screens::door;
use glam::vec2;

use super::*;

fn with_setting(display: Display, stepper: &str) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    for button in ["Settings", "Accessibility", &format!("{stepper}: next"), "Back", "Back"] {
        rig.press(button);
    }
    rig
}

/// Since this was last asked.
fn calls(rig: &mut Rig) -> Vec<Sound> {
    rig.app.context.noises.take().map(|noise| noise.sound).filter(|it| it.is_a_call()).collect()
}

/// Does as the sounds say, a third of a second late, and knows nothing else. Returns how many it heard.
fn play_by_ear(rig: &mut Rig, seconds: u32) -> usize {
    let mut heard = vec![Vec::new(); 10];
    for frame in 0..30 * seconds as usize {
        rig.wait(0.034);
        heard.push(calls(rig));
        for sound in &heard[frame] {
            let way = match sound {
                Sound::StepLeft | Sound::WalkLeft | Sound::RunLeft => Some(KeyCode::Left),
                Sound::StepRight | Sound::WalkRight | Sound::RunRight => Some(KeyCode::Right),
                Sound::StopHere => None,
                _ => continue,
            };
            rig.frame(|devices| {
                for key in [KeyCode::Left, KeyCode::Right] {
                    match way == Some(key) {
                        true => devices.key_down_event(key, KeyMods::default(), false),
                        false => devices.key_up_event(key, KeyMods::default()),
                    }
                }
            });
        }
    }
    heard.concat().len()
}

fn own_score(rig: &Rig) -> u16 {
    rig.party().confirmed().world.players[0].status.score
}

#[test]
fn in_a_room_the_sounds_alone_lead_to_gifts_and_only_if_asked_for() {
    let rigs = [with_setting(Display::SMALL, "Play by ear"), Rig::new(Display::SMALL, "Ada")];
    let [by_ear, without] = rigs.map(|mut rig| {
        rig.open_a_room();
        assert_eq!(play_by_ear(&mut rig, 2), 0, "nothing is called in the lobby");
        rig.party().order(ClientMessage::SetRoundSeconds(60));
        start(&mut rig, cup_of(1));
        (play_by_ear(&mut rig, 40), own_score(&rig))
    });
    println!("calls and score: {by_ear:?} by ear, {without:?} without");
    assert!(by_ear.0 > 20 && without.0 == 0 && by_ear.1 >= 8.max(2 * without.1));
}

#[test]
fn the_sounds_guide_solo_play_a_door_and_a_day_and_stop_while_it_is_paused() {
    let mut rig = with_setting(Display::SMALL, "Play by ear");
    // This listener presses no button, which other modes would need.
    let mut days = (0..).map(|ahead| rig.app.context.today().plus(ahead));
    let day = days.find(|day| day.begin(Help::None).rules().mode == Mode::Catch).unwrap();
    for outing in [Outing::Door(door(1)), Outing::Day(day)] {
        rig.set_out(outing);
        assert_eq!(play_by_ear(&mut rig, 1), 0);
        rig.press("Play");
        let (heard, score) = (play_by_ear(&mut rig, 18), rig.run().player().status.score);
        assert!(
            heard > 10 && score > 0,
            "{heard} calls, and a score of {score} in {:?}",
            rig.run().rules().mode
        );
        rig.key(KeyCode::Escape);
        calls(&mut rig);
        assert_eq!(play_by_ear(&mut rig, 2), 0);
    }
    rig.app.go_to(Next::Title);
    rig.wait(0.5);
    rig.press("Play solo");
    rig.press("I'm ready");
    assert!(play_by_ear(&mut rig, 20) > 5);
}

#[test]
fn each_sound_can_be_learnt_even_with_the_sound_off() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.app.context.settings.effects_volume = Percent(0);
    for button in ["Turn the sound off", "Settings", "Accessibility", "Learn the sounds"] {
        rig.press(button);
    }
    let mut labels: Vec<_> = rig.controls().iter().map(|it| it.label.clone()).collect();
    labels.retain(|label| label != "Back");
    let mut heard = Vec::new();
    for label in labels {
        rig.press(&label);
        heard.extend(rig.app.context.noises.take().map(|noise| noise.sound));
    }
    heard.sort_by_key(|&sound| sound as usize);
    assert_eq!(heard, Vec::from_iter(Sound::ALL.into_iter().filter(|sound| sound.is_a_call())));
    let settings = &rig.app.context.settings;
    assert!(!settings.muted && settings.effects_volume.0 >= 50);
}

/// One finger goes to and fro from the upper right, where there is otherwise no stick.
fn steer_to_and_fro(rig: &mut Rig, seconds: u32, mut after_a_tick: impl FnMut(&mut Rig)) {
    let from = rig.app.context.layout().picture.pixels * vec2(0.7, 0.45);
    rig.frame(|devices| devices.touch_event(TouchPhase::Started, 1, from.x, from.y));
    for tick in 0..60 * seconds {
        let x = from.x + if (tick / 150).is_multiple_of(2) { 50.0 } else { -50.0 };
        rig.frame(|devices| devices.touch_event(TouchPhase::Moved, 1, x, from.y));
        rig.wait(0.017);
        after_a_tick(rig);
    }
}

#[test]
fn in_a_room_one_thumb_steers_from_anywhere_and_the_game_jumps_and_throws() {
    let mut rig = with_setting(Display::PHONE, "One thumb");
    rig.open_a_room();
    rig.party().order(ClientMessage::SetBots(3));
    rig.party().order(ClientMessage::SetRoundSeconds(60));
    start(&mut rig, Choice::single(Mode::Teams, "rooftops"));
    rig.wait(0.5);
    assert!(!rig.text().contains("Jump"), "{}", rig.text());
    let (mut has_jumped, mut has_thrown) = (false, false);
    steer_to_and_fro(&mut rig, 55, |rig| {
        let mut party = rig.party();
        let ada = party.room().world().players[0];
        has_jumped |= ada.y.velocity.0 > 0 && !ada.is_staggered(party.room().world().tick);
        has_thrown |= party.room().events().iter().any(|it| {
            matches!(it.what, Happening::Thrown { by } | Happening::Passed { from: by, .. } if by == ada.id)
        });
    });
    assert!(has_jumped && has_thrown, "{has_jumped} {has_thrown}");
}

#[test]
fn with_one_thumb_the_door_that_teaches_the_jump_asks_for_no_button_even_after_a_pause() {
    let mut rig = with_setting(Display::PHONE, "One thumb");
    rig.set_out(Outing::Door(door(2)));
    for button in ["Play", "Menu", "Resume"] {
        rig.press(button);
    }
    let mut has_jumped = false;
    steer_to_and_fro(&mut rig, 15, |rig| {
        assert!(!rig.outline().to_lowercase().contains("jump"), "{}", rig.outline());
        has_jumped |= rig.run().player().is_airborne();
    });
    assert!(has_jumped);
}

#[test]
fn contrast_and_motion_follow_the_system_until_the_player_says_otherwise() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    let shown = |rig: &mut Rig| {
        rig.draw();
        (rig.canvas.is_high_contrast, rig.app.context.settings.reduced_motion)
    };
    for is_on in [false, true, false, true] {
        rig.prefer(Preferences { more_contrast: is_on, less_motion: is_on, text_zoom: 1.0 });
        assert_eq!(shown(&mut rig), (is_on, is_on));
    }
    for button in ["Settings", "Reduced motion: next", "Accessibility", "High contrast: previous"] {
        rig.press(button);
    }
    assert_eq!(shown(&mut rig), (false, false));
    rig.prefer(Preferences::default());
    rig.press("High contrast: previous");
    assert_eq!(shown(&mut rig), (true, false));
}

struct Silenced(Silence);

impl Speaker for Silenced {
    fn play(&mut self, _: Noise) {}
    fn set_music(&mut self, _: &Tune, _: f32) {}

    fn silence(&self) -> Option<Silence> {
        Some(self.0)
    }
}

fn silenced(display: Display, cause: Silence) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    rig.app.context.platform.speaker = Some(Box::new(Silenced(cause)));
    rig.wait(3.0);
    assert_eq!(rig.app.context.shown_toast(), None);
    rig
}

#[test]
fn whoever_turns_a_phones_sound_up_is_told_once_of_silent_mode() {
    let mut rig = silenced(Display::PHONE, Silence::InSilentMode);
    for is_told in [true, false] {
        rig.press("Turn the sound off");
        rig.press("Turn the sound on");
        assert_eq!(rig.outline().contains("Silent mode"), is_told);
        rig.wait(10.0);
    }
}

#[test]
fn whoever_has_only_a_gamepad_is_told_what_starts_the_sound() {
    let mut rig = silenced(Display::SMALL, Silence::UntilAPress);
    rig.pad(PadButton::Down);
    rig.wait(2.5);
    assert!(rig.outline().contains("only after a click"));
}
