//! What each mode shows and teaches.

use giftfall::art::{Dyes, library};
use giftfall::audio::Sound;
use giftfall::platform::desktop;
use giftfall::view::modes::{self, Sketch, Thing};
use giftfall::view::{Moment, View};
use giftfall_shared::protocol::{Choice, NO_TWIST};
use giftfall_shared::room::BotRounds;
use giftfall_shared::session::Cue;
use giftfall_shared::sim::*;
use resvg::tiny_skia::Pixmap;

use crate::stage::draw;

/// Eight of them in the village, one tick into play.
pub fn bots(mode: Mode, twist: Option<&str>, seed: u64) -> BotRounds {
    let choice =
        Choice { twist: twist.unwrap_or(NO_TWIST).to_owned(), ..Choice::single(mode, "village") };
    let mut round = BotRounds::new(choice, 8, 60, seed);
    round.tick();
    round
}

fn with_a_card() -> impl Iterator<Item = Mode> {
    Mode::ALL.into_iter().filter(|&mode| modes::of(mode).has_opening_card())
}

#[test]
fn a_card_teaches_something_that_the_button_does_with_any_twist() {
    let twists = catalogue().twists.iter().map(|twist| Some(twist.name.as_str())).chain([None]);
    for (twist, mode) in twists.flat_map(|twist| with_a_card().map(move |mode| (twist, mode))) {
        let mut round = bots(mode, twist, 1);
        let taught = modes::of(mode).lesson(round.rules()).action;
        let is_true = (0..900).any(|_| {
            round.tick();
            let (world, rules) = (round.world(), round.rules());
            world.players.iter().any(|player| world.action_of(player, rules) == Some(taught))
        });
        assert!(is_true, "{mode:?} with {twist:?} teaches {taught:?}");
        let has_snowballs = round.rules().specials.rearm_ticks.is_some();
        assert!(!(has_snowballs && taught == Action::Slide), "{mode:?}");
    }
}

#[test]
fn each_skit_keeps_to_its_scene_moves_at_a_players_pace_and_is_its_modes_own() {
    let mut films = Vec::new();
    for mode in with_a_card() {
        let round = bots(mode, None, 1);
        let frames = (0..Sketch::TICKS).map(|tick| {
            let mut sketch = Sketch { tick, ..Sketch::default() };
            modes::of(mode).sketch(&Moment::of_bots(&round), &mut sketch);
            sketch
        });
        let film: Vec<_> = frames.collect();
        for [before, sketch] in film.array_windows() {
            let places = sketch
                .cast
                .iter()
                .map(|part| part.root)
                .chain(sketch.things.iter().map(|thing| thing.1));
            for at in places {
                let is_inside = at.x.abs() < Sketch::SIZE.x / 2.0 - 20.0
                    && (-Sketch::SIZE.y..=0.0).contains(&at.y);
                assert!(is_inside, "{mode:?} at {}: {at}", sketch.tick);
            }
            assert_eq!(before.cast.len(), sketch.cast.len());
            let mut steps = std::iter::zip(&before.cast, &sketch.cast)
                .map(|(from, to)| from.root.distance(to.root));
            assert!(steps.all(|step| step < 11.0), "{mode:?} at {}", sketch.tick);
        }
        let has_a_star = film
            .iter()
            .flat_map(|sketch| &sketch.things)
            .any(|thing| matches!(thing.0, Thing::Star));
        let gains_a_life = film[film.len() - 1].cast[0].lives > film[0].cast[0].lives;
        assert!(has_a_star || gains_a_life, "{mode:?} shows no reward");
        let last = format!("{:?}", film[film.len() / 2]);
        assert!(!films.contains(&last), "{mode:?}");
        films.push(last);
    }
}

#[test]
fn every_hook_is_on_the_picture_of_the_tree() {
    let fir = &library().pictures["landmarks/fir"];
    let mut image = Pixmap::new(fir.size.x as u32, fir.size.y as u32).unwrap();
    fir.render(&Dyes::NONE, &mut image, -fir.corner, 1.0).unwrap();
    for hook in Hook::all() {
        let at = hook.at(Length::ZERO);
        let (x, y) = (at.x.to_units() - fir.corner.x, -at.y.to_units() - fir.corner.y);
        assert_eq!(
            image.pixel(x as u32, y as u32).map(|pixel| pixel.alpha()),
            Some(255),
            "{hook:?}"
        );
    }
}

/// The quads and the sounds of a tick on which the world has become `world`, with the first player here.
fn shown(round: &BotRounds, world: &World, cue: Option<Cue>) -> (usize, Vec<Sound>) {
    let (mut view, own) = (View::default(), [world.players[0].id]);
    view.hides_hud = true;
    let before = Moment { own: &own, ..Moment::of_bots(round) };
    view.tick(&before, []);
    view.noises.take().for_each(drop);
    view.tick(&Moment { world, confirmed: world, ..before }, cue);
    (draw(&view, &mut desktop::canvas()), view.noises.take().map(|noise| noise.sound).collect())
}

#[test]
fn each_event_of_a_mode_is_seen_and_has_its_own_sound() {
    let round = bots(Mode::Teams, None, 1);
    let world = round.world();
    let (by, other, hook) = (world.players[0].id, world.players[1].id, Hook(3));
    let (quiet, _) = shown(&round, world, None);
    for (what, sound) in [
        (Happening::Bonus { by, points: 4 }, Sound::Golden),
        (Happening::Passed { from: by, to: other }, Sound::Passed),
        (Happening::Toppled { player: by }, Sound::Topple),
        (Happening::Hung { by, hook }, Sound::Hang),
        (Happening::KnockedOff { by, hook }, Sound::KnockOff),
        (Happening::TreeLit { by, team: Team::Suns }, Sound::LightUp),
        (Happening::Snatched { from: other, by }, Sound::Pickup),
        (Happening::Burst { player: by, lost: 10 }, Sound::Burst),
        (Happening::Out { player: by }, Sound::Out),
    ] {
        let at = world.players[0].position();
        let event = Event { tick: world.tick, item: ItemId(3), kind: ItemKind::Gift, at, what };
        let (quads, sounds) = shown(&round, world, Some(Cue::Play(event)));
        assert!(quads > quiet && sounds.contains(&sound), "{what:?}: {sounds:?}");
    }
}

#[test]
fn everyone_sees_who_has_the_help_that_adapts_and_when_the_sky_leans_their_way() {
    let round = bots(Mode::Catch, None, 1);
    let with = |seat: usize, help, favour| {
        let mut world = round.world().clone();
        (world.players[seat].help, world.players[seat].status.favour) = (help, favour);
        shown(&round, &world, None)
    };
    let [none, waiting, favoured] =
        [with(1, Help::None, 0), with(1, Help::Adaptive, 0), with(1, Help::Adaptive, 1)];
    assert!(none.0 < waiting.0 && waiting.0 < favoured.0 && !favoured.1.contains(&Sound::Favour));
    assert!(with(0, Help::Adaptive, 1).1.contains(&Sound::Favour));
}
