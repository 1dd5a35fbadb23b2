//! The help that adapts.

use giftfall_shared::sim::*;

use crate::scene::*;

/// Ada has it. Returns the scene once her favour has settled.
fn with_scores(scores: [u16; 3]) -> Scene {
    let mut scene = Scene::of(Mode::Catch, "village", None, &[400, 1300, 1500]);
    scene.player(ADA).help = Help::Adaptive;
    for (player, score) in scene.world.players.iter_mut().zip(scores) {
        player.status.score = score;
    }
    scene.run(400);
    scene
}

#[test]
fn it_gives_nothing_to_someone_who_keeps_up() {
    let mut scene = with_scores([26, 30, 31]);
    let ada = *scene.player(ADA);
    assert!(ada.status.favour == 0 && !ada.has_a_wider_ring() && !ada.is_shielded());
    let gift = scene.drop(ItemKind::Gift, [480, 700]);
    assert_eq!(scene.catcher_of(gift), None);
}

#[test]
fn gifts_drift_to_someone_who_is_far_behind_and_it_fades_as_they_catch_up() {
    let mut scene = with_scores([10, 30, 31]);
    assert!(scene.player(ADA).is_shielded());
    let gift = scene.drop(ItemKind::Gift, [720, 700]);
    assert_eq!(scene.catcher_of(gift), Some(ADA));
    let favours = [11, 29, 32, 36].map(|score| {
        scene.player(ADA).status.score = score;
        scene.run(400);
        scene.player(ADA).status.favour
    });
    assert_eq!(favours, [Help::MOST_FAVOUR, 7, 4, 0]);
    assert_eq!(scene.player(BEN).status.favour, 0);
}
