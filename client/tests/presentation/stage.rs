//! Whole rounds on the stage, in every arena.

use giftfall::art::Scene;
use giftfall::audio::Sound;
use giftfall::paint::{Canvas, Detail, PICTURE};
use giftfall::platform::desktop;
use giftfall::view::{Exhibition, Moment, View};
use giftfall::viewport::{Layout, ground};
use giftfall_shared::protocol::{Choice, Join, Look, ResumeToken, RoomChoice, SeatRequest};
use giftfall_shared::room::{Protocol, Room, RoomSettings};
use giftfall_shared::sim::*;
use glam::{Vec2, vec2};

pub fn draw(view: &View, canvas: &mut Canvas) -> usize {
    canvas.paint(Layout::plain(PICTURE), |canvas| view.draw(canvas, 0.5));
    assert!(!canvas.is_incomplete());
    canvas.quad_count()
}

#[test]
fn nobody_is_drawn_in_front_of_another_themes_backdrop() {
    let mut round = Exhibition::of(Choice::single(Mode::Catch, "pond"), 8, 30, 1);
    round.view.hides_hud = true;
    round.tick();
    let mut canvas = desktop::canvas();
    canvas.shown_scene = Some(Scene::default());
    assert_eq!(draw(&round.view, &mut canvas), 0);
    canvas.shown_scene = Some(canvas.scene);
    assert!(draw(&round.view, &mut canvas) > 200);
}

#[test]
fn each_arena_and_mode_is_heard_and_keeps_its_player_in_the_picture() {
    use Sound::*;
    let mut canvas = desktop::canvas();
    for (arena, mode, twist, expected) in [
        ("village", Mode::Catch, "golden", &[Golden, Crouch, Slide, Rise, Bowl, Bells][..]),
        ("rooftops", Mode::Teams, "snowball-fight", &[Rumble, Puff, Boing, Splat]),
        ("pond", Mode::Together, "lanterns", &[Skate, Power, PowerOff]),
        ("workshop", Mode::Catch, "moon", &[Rattle, Pour, Boing]),
        ("ridge", Mode::Delivery, "coal-storm", &[Gust, Deliver, Spill, Swerve, Express]),
        ("village", Mode::Teams, "moon", &[Pass, Passed]),
        ("pond", Mode::Tower, "bouncy", &[Stack, Creak, Topple, SetDown]),
        ("workshop", Mode::Trim, "lanterns", &[Pickup, Throw, Hang, KnockOff]),
        ("rooftops", Mode::Parcel, "moon", &[Tick, Sizzle, Pass, Burst]),
        ("pond", Mode::Dodge, "lanterns", &[Crumble, Hit, Life, Out, Throw]),
    ] {
        let choice = Choice { twist: twist.to_owned(), ..Choice::single(mode, arena) };
        let (mut round, mut heard) = (Exhibition::of(choice, 8, 90, 1), Vec::new());
        round.has_own_player = true;
        for tick in 0..90 * 60 {
            round.tick();
            heard.extend(round.view.noises.take().map(|noise| noise.sound));
            let feet = round.view.own_feet().next().unwrap();
            assert!(feet.cmpgt(Vec2::ZERO).all() && feet.x < PICTURE.x && feet.y < ground() + 7.0);
            if tick % 200 == 0 {
                draw(&round.view, &mut canvas);
            }
        }
        let missing: Vec<_> = expected.iter().filter(|sound| !heard.contains(sound)).collect();
        assert!(missing.is_empty(), "{arena}: {missing:?}");
    }
}

#[test]
fn the_middle_of_a_wide_arena_is_heard_in_the_middle() {
    let mut round = Exhibition::of(Choice::single(Mode::Catch, "rooftops"), 2, 30, 1);
    let mut pans = Vec::new();
    for _ in 0..600 {
        round.tick();
        let puffs = round.view.noises.take().filter(|noise| noise.sound == Sound::Puff);
        pans.extend(puffs.map(|noise| noise.pan));
    }
    // The chimneys stand in mirrored pairs.
    assert!(pans.len() >= 4 && pans.iter().sum::<f32>().abs() < 0.01, "{pans:?}");
}

#[test]
fn three_players_on_one_spot_each_show_their_face() {
    let mut room = Room::new(RoomSettings::private(30, 1));
    for (index, name) in (0..).zip(["Ada", "Ben", "Cleo"]) {
        let seat = SeatRequest { name: name.to_owned(), look: Look::default(), bot: false };
        let seats = [seat].into_iter().collect();
        let join = Join { room: RoomChoice::New, seats, resume: None };
        room.join(&join, ResumeToken([index; 16]), Protocol::Binary).unwrap();
    }
    room.tick();
    room.tick();
    let mut world = room.world().clone();
    world.players.iter_mut().for_each(|player| player.x.position = Length::units(500));
    let (mut view, mut canvas) = (View::default(), desktop::canvas());
    let moment = Moment {
        world: &world,
        confirmed: &world,
        rules: room.rules(),
        info: room.info(),
        game: room.game(),
        tree: room.tree(),
        own: &[world.players[0].id],
        aims: &[],
        prediction: None,
        room: None,
        alone: None,
    };
    (0..30).for_each(|_| view.tick(&moment, []));
    canvas.letterings = Some(Vec::new());
    draw(&view, &mut canvas);
    let mut faces: Vec<_> = canvas.faces.iter().map(|face| face.area.center().x).collect();
    faces.sort_by(f32::total_cmp);
    assert!(
        faces.len() == 3 && faces[1] - faces[0] > 35.0 && faces[2] - faces[1] > 35.0,
        "{faces:?}"
    );
    assert_eq!(view.own_feet().next().unwrap().x, 500.0);
}

#[test]
fn any_numbers_in_an_arena_can_be_drawn() {
    let (room, mut canvas) = (Room::new(RoomSettings::private(30, 1)), desktop::canvas());
    for number in [i32::MIN, -1, 0, 1, 70_000, i32::MAX] {
        let (length, speed, count) = (Length(number), Speed(number), number as u32);
        let (point, cycle) =
            (Point { x: length, y: length }, Cycle { ticks: count, offset_ticks: count });
        let outward = Velocity { x: speed, y: speed };
        let lift = Lift { outward, leg_ticks: count as u16, offset_ticks: count };
        let floor = Platform { right: length, y: length, ..Platform::default() };
        let arena = Arena {
            width: length,
            sky: length,
            platforms: vec![
                Platform { belt: speed, ..floor },
                Platform { lift: Some(lift), ..floor },
                Platform { trampoline: Some(length), ..floor },
            ],
            chimneys: vec![Chimney { foot: point, rise: length, cycle }],
            chutes: vec![Chute { x: length, gifts: count as u8, cycle }],
            bells: vec![Bell { at: point }],
            wind: Some(Wind { speed, gust_ticks: count, cycle }),
            stops: vec![point, Point::default()],
            ..Arena::default()
        };
        let (rules, mut view) = (Rules::new(Mode::Delivery, &arena, None), View::default());
        let round = Round { phase: Phase::Playing, ..Round::default() };
        for tick in [0, 1, 95, u32::MAX].map(Tick) {
            let world = &World {
                tick,
                round,
                mode: ModeState::Delivery(Delivery::default()),
                ..World::default()
            };
            let (rules, info, tree) = (&rules, room.info(), room.tree());
            let (confirmed, game, prediction) = (world, room.game(), None);
            let moment = Moment {
                world,
                confirmed,
                rules,
                info,
                game,
                tree,
                own: &[],
                aims: &[],
                prediction,
                room: None,
                alone: None,
            };
            view.tick(&moment, []);
            assert!((100..2000).contains(&draw(&view, &mut canvas)), "{number}");
            assert_eq!(canvas.scene.camera.shrink(vec2(0.0, ground())).y.round(), ground());
        }
    }
}

#[test]
fn a_slow_machine_draws_less_with_every_word_and_face_in_its_place() {
    let dark = Choice { twist: "lanterns".to_owned(), ..Choice::single(Mode::Delivery, "ridge") };
    for choice in [Choice::classic(), dark] {
        let (mut round, mut canvas) = (Exhibition::of(choice, 8, 30, 1), desktop::canvas());
        (0..900).for_each(|_| round.tick());
        let [full, least] = [Detail::Full, Detail::Least].map(|detail| {
            (canvas.detail, canvas.letterings) = (detail, Some(Vec::new()));
            canvas.paint(Layout::plain(PICTURE), |canvas| round.view.draw(canvas, 1.0));
            let words = canvas.letterings.take().unwrap_or_default();
            let words: Vec<_> = words.into_iter().map(|line| (line.text, line.area)).collect();
            let faces: Vec<_> = canvas.faces.iter().map(|face| face.area).collect();
            (words, faces, canvas.quad_count())
        });
        assert!(full.0.len() > 8 && !full.1.is_empty() && least.2 < full.2);
        assert_eq!((least.0, least.1), (full.0, full.1));
    }
}
