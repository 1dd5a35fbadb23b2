//! The settings that are reached from more than one place, or have more than two values.

use giftfall::settings::Percent;

use super::*;

#[test]
fn mute_is_one_tap_on_the_title_and_two_in_a_round_and_keeps_the_volumes() {
    for display in Display::ALL {
        let mut rig = Rig::new(display, "Ada");
        rig.press("Turn the sound off");
        assert!(rig.app.context.settings.muted);
        rig.open_a_room();
        start_a_cup(&mut rig);
        rig.open_the_menu();
        rig.press("Turn the sound on");
        let settings = &rig.app.context.settings;
        assert_eq!((settings.muted, settings.music_volume), (false, Percent(70)));
        for button in ["Settings", "Turn the sound off", "Music: next"] {
            rig.press(button);
        }
        assert!(!rig.app.context.settings.muted, "whoever sets a volume wants to hear it");
    }
}

#[test]
fn the_view_is_the_devices_own_until_one_is_chosen_and_can_be_so_again() {
    let mut rig = Rig::new(Display::PHONE, "Ada");
    rig.press("Settings");
    for view in [None, Some(true), Some(false), None] {
        assert_eq!(rig.app.context.settings.close_view, view);
        rig.press("View: next");
    }
}
