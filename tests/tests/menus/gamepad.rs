//! The menus, worked by a gamepad alone.

use giftfall::input::PadButton::{self, Down, East, Left, Right, South, Up};
use giftfall::settings::{Percent, Settings};
use giftfall_tests::screens::{Display, Rig};

fn settings_after(buttons: &[&[PadButton]]) -> Settings {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    buttons.concat().into_iter().for_each(|button| rig.pad(button));
    rig.app.context.settings
}

#[test]
fn a_gamepad_types_a_name_and_picks_a_hat() {
    let (wardrobe, type_2_and_w, hat) =
        ([Down, Right, South], [South, Right, South, Down, South, East], [Down, Down, South]);
    let settings = settings_after(&[&wardrobe, &type_2_and_w, &hat]);
    assert_eq!((settings.name.as_str(), settings.outfit["hat"].as_str()), ("Ada2w", "earmuffs"));
}

#[test]
fn a_gamepad_goes_in_and_out_of_pages_and_changes_settings() {
    let (join, open_settings) = ([Down, Right, Right, Right, Up, South, East], [Down, South]);
    let changes = [Left, Down, Down, Down, Right, Down, South, Up, Right];
    let settings = settings_after(&[&join, &open_settings, &changes]);
    assert_eq!(
        (settings.effects_volume, settings.frame_cap, settings.reduced_motion),
        (Percent(90), 120, true)
    );
}
