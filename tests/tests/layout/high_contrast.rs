//! In the high-contrast picture the scenery is dark, and what matters stands out from it.

use giftfall_shared::protocol::Choice;
use giftfall_shared::sim::{Mode, catalogue};
use giftfall_tests::screens::Film;
use giftfall_tests::screens::colour::luminance;

use super::*;

/// WCAG's enhanced level for text.
const HIGH_CONTRAST: f32 = 7.0;

/// The one that so great a share of them are darker than.
fn percentile(mut pixels: Vec<Vec3>, share: f32) -> Vec3 {
    pixels.sort_by(|one, other| luminance(*one).total_cmp(&luminance(*other)));
    pixels[(share * (pixels.len() - 1) as f32) as usize]
}

#[test]
fn in_every_arena_players_and_things_are_bright_against_dark_scenery() {
    for arena in &catalogue().arenas {
        let (choice, display) = (Choice::single(Mode::Catch, &arena.name), Display::SMALL_PHONE);
        let seconds = vec![4.0, 6.0, 8.0];
        let film = Film { is_high_contrast: true, seconds, ..Film::of(choice, display, 4) };
        let (mut raster, mut contrasts) = (Raster::default(), Vec::new());
        film.shoot(|canvas| {
            assert_eq!(text_faults(canvas, &mut raster), [""; 0], "{}", arena.name);
            let (size, quads) = (canvas.layout.picture.pixels, canvas.quad_count());
            let whole = Rect::new(0.0, 0.0, size.x, size.y);
            let backdrop = percentile(raster.samples(canvas, whole, 0, 9.0), 1.0);
            assert!(contrast(backdrop, Vec3::ONE) >= 2.0 * HIGH_CONTRAST, "{}", arena.name);
            let usual = percentile(raster.samples(canvas, whole, quads, 9.0), 0.5);
            for sighting in &canvas.sightings {
                let area = inset(sighting.area, -0.25 * sighting.area.w).intersect(whole).unwrap();
                contrasts
                    .push(contrast(percentile(raster.pixels(canvas, area, quads), 0.98), usual));
            }
        });
        let least = contrasts.iter().copied().fold(f32::MAX, f32::min);
        println!(
            "{}: {} things, of which the faintest has {least:.1}",
            arena.name,
            contrasts.len()
        );
        assert!(contrasts.len() >= 6 && least >= LEAST_CONTRAST, "{}", arena.name);
    }
}

#[test]
fn every_screen_can_still_be_read() {
    let (mut raster, mut faults) = (Raster::default(), Vec::new());
    tour(Display::SMALL_PHONE, PLAYER_COUNTS[0], |scene, _, rig| {
        rig.app.context.settings.high_contrast = Some(true);
        rig.draw();
        rig.app.context.settings.high_contrast = None;
        faults.extend(
            text_faults(&mut rig.canvas, &mut raster).iter().map(|it| format!("{scene}: {it}")),
        );
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
