//! The menus, worked by a gamepad alone.

use super::*;
use crate::input::PadButton::{self, Down, East, Left, Right, South, Up};
use crate::input::{PadEvent, PadId};
use crate::platform::desktop::storage::in_folder;
use crate::platform::{Platform, Window, desktop};
use crate::settings::Percent;
use crate::viewport::{PICTURE, Surface};

struct NoWindow;

impl Window for NoWindow {
    fn surface(&self) -> Surface {
        Surface { pixels: PICTURE, pixel_ratio: 1.0, insets: Default::default(), is_touched: false }
    }

    fn can_go_full_screen(&self) -> bool {
        true
    }

    fn follow_full_screen(&mut self, _: &mut bool) {}

    fn limit_frame_rate(&mut self, _: u16) {}
}

fn press_all(buttons: &[PadButton]) -> Context {
    let folder = tempfile::tempdir().unwrap();
    let network =
        desktop::network::Sockets { listen: "127.0.0.1:0".parse().ok(), forward_port: false };
    let platform = Platform {
        system: Box::new(desktop::system::Os),
        window: Box::new(NoWindow),
        network: Box::new(network),
        storage: in_folder(folder.path()),
        clipboard: Box::new(desktop::SystemClipboard::default()),
        gamepads: Box::new(desktop::Pads::open()),
        speaker: None,
        browser: None,
    };
    let (mut context, _) = Context::open(platform, None);
    context.settings.name = "Ada".to_owned();
    let mut pages = PageStack(vec![Box::new(Title::default())]);
    for event in buttons.iter().flat_map(|&button| {
        [PadEvent::Released(button), PadEvent::Pressed(button), PadEvent::Released(button)]
    }) {
        context.devices.forget_presses();
        context.devices.pad_event(PadId(0), event);
        assert!(pages.update(&mut context).is_none());
    }
    context
}

#[test]
fn a_gamepad_types_a_name_and_picks_a_hat() {
    let (wardrobe, type_2_and_w, hat) =
        ([Down, Down, Left, South], [South, Right, South, Down, South, East], [Down, Down, South]);
    let settings = press_all(&[&wardrobe[..], &type_2_and_w, &hat].concat()).settings;
    assert_eq!((settings.name.as_str(), settings.outfit["hat"].as_str()), ("Ada2w", "bobble"));
}

#[test]
fn a_gamepad_goes_in_and_out_of_pages_and_changes_settings() {
    let (join, options) = ([Down, Right, South, East], [Down, South]);
    let settings = press_all(
        &[&join[..], &options, &[Left, Down, Down, Down, Right, Down, South, Up, Right]].concat(),
    )
    .settings;
    assert_eq!(
        (settings.effects_volume, settings.frame_cap, settings.reduced_motion),
        (Percent(90), 120, true)
    );
}
