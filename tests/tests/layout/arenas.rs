//! Players' own arenas, at the extremes of size and of wordiness.

use giftfall::paint::Subject;
use giftfall_shared::protocol::Choice;
use giftfall_shared::sim::{ArenaDocument, Mode, Phase, Theme};
use giftfall_tests::screens::{Display, Film, Raster};

use super::{text_faults, tree_faults};

#[test]
fn each_themes_opening_and_round_can_be_read_with_every_player_in_the_window() {
    let sizes = [(1100, Some(1400)), (1100, None), (2600, Some(1400))];
    let displays = [Display::SMALL_PHONE, Display::UPRIGHT, Display::SMALL];
    let words = [String::new(), "A very long story. ".repeat(50), "<b>{ $title }".to_owned()];
    let mut faults = Vec::new();
    for (index, theme) in Theme::ALL.into_iter().enumerate() {
        let ((width, height), display) = (sizes[index % 3], displays[index / 3]);
        let title = words[(index + index / 3) % 3].clone();
        let document = ArenaDocument {
            line: title.clone(),
            title,
            theme,
            width,
            height,
            ..Default::default()
        };
        let film = Film {
            is_high_contrast: false,
            choice: Choice::single(Mode::Catch, "village"),
            own_arena: Some(document.build().unwrap()),
            display,
            players: 4,
            close_view: Some(false),
            phase: Phase::Countdown,
            seconds: Vec::new(),
        };
        let (mut rig, mut raster) = (film.start(), Raster::default());
        for phase in [Phase::Countdown, Phase::Playing] {
            rig.play_to(phase);
            rig.wait(1.0);
            rig.draw();
            let found = [text_faults(&mut rig.canvas, &mut raster), tree_faults(&rig.app.tree)];
            faults.extend(found.concat().iter().map(|fault| format!("{theme:?}: {fault}")));
            let is_a_player = |it: &&_| matches!(it, Subject::Player(_));
            let seen = rig.canvas.sightings.iter().map(|it| &it.subject).filter(is_a_player);
            assert_eq!((rig.canvas.scene.theme, seen.count()), (theme, 4));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
