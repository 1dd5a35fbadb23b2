//! Every theme, with any geometry.

use giftfall::art::{Scene, ThemeArt, library, theme};
use giftfall::audio::Sound;
use giftfall::paint::{Canvas, Lens, PICTURE, Shot, Tint};
use giftfall::platform::desktop;
use giftfall::view::{self, Exhibition, Preview, Thumbnail};
use giftfall::viewport::{Camera, Layout, to_picture};
use giftfall_shared::heat::RoundSpec;
use giftfall_shared::protocol::Choice;
use giftfall_shared::room::BotRounds;
use giftfall_shared::sim::*;
use glam::{Vec2, vec2};
use macroquad::math::Rect;

/// The narrowest and the widest, with the lowest sky and the highest.
const SIZES: [(i16, Option<i16>); 4] =
    [(1100, None), (1100, Some(1400)), (2600, None), (2600, Some(1400))];

fn empty(theme: Theme, (width, height): (i16, Option<i16>)) -> ArenaDocument {
    ArenaDocument { theme, width, height, ..ArenaDocument::default() }
}

/// Every list is full, with each kind of platform at each length and height, heaped on one another.
fn crowded(theme: Theme, size: (i16, Option<i16>)) -> ArenaDocument {
    let document = empty(theme, size);
    let (width, highest) = (document.width, (document.sky() - limits::HEADROOM) as i16);
    let each = || 0..limits::MOST_ENTRIES as i16;
    let platform = |index: i16| {
        let length = [60, 150, 300, 650, width - 200][index as usize % 5];
        let left = 50 + (width - 100 - length) / 23 * (index * 7 % 24);
        let y = highest / 23 * index;
        let plain = PlatformEntry { left, right: left + length, y, ..PlatformEntry::default() };
        let lift = LiftEntry { across: -left, up: -y, takes_ms: 3000, offset_ms: 0 };
        match index % 8 {
            0 => PlatformEntry { ice: true, ..plain },
            2 => PlatformEntry { belt: 90, ..plain },
            5 => PlatformEntry { trampoline: Some(90), ..plain },
            7 => PlatformEntry { lift: Some(lift), ..plain },
            _ => plain,
        }
    };
    let x = |index: i16| 50 + (width - 100) / 23 * index;
    let (every_ms, offset_ms) = (2000, 0);
    let chimney = |index| ChimneyEntry { x: x(index), y: 0, rise: 300, every_ms, offset_ms };
    let chute = |index| ChuteEntry { x: x(index), gifts: 6, every_ms, offset_ms };
    ArenaDocument {
        platforms: each().map(platform).collect(),
        chimneys: each().map(chimney).collect(),
        chutes: each().map(chute).collect(),
        bells: each().map(|index| BellEntry { x: x(index), y: 200 + 15 * index }).collect(),
        ..document
    }
}

/// The box around each quad, in the arena's units.
fn preview(arena: &Arena, canvas: &mut Canvas, pixels: Vec2) -> Vec<Rect> {
    let (mut preview, layout) = (Preview::default(), Layout::plain(pixels));
    preview.set(arena);
    canvas.paint(layout, |canvas| preview.draw(canvas, Lens::default(), 0.0));
    assert!(!canvas.is_incomplete(), "{:?}", arena.theme);
    let viewport = Camera::of(arena).viewport(layout.picture);
    let bounds = |quad: &giftfall::paint::Quad| {
        let corners = quad.map(|corner| viewport.to_picture(corner.position));
        let [low, high] =
            [Vec2::min, Vec2::max].map(|end| corners.into_iter().reduce(end).unwrap());
        Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
    };
    canvas.quads.iter().map(bounds).collect()
}

#[test]
fn each_theme_loads_and_its_parts_can_be_fitted() {
    for name in Theme::ALL.map(Theme::name) {
        let art = ThemeArt::load(library(), name).unwrap_or_else(|error| panic!("{error}"));
        for style in art.styles.iter().chain([&art.last_style]) {
            let mut tall = style.stands.iter().chain(&style.hangs);
            assert!(tall.all(|part| part.across.is_some() && part.down.is_some()), "{name}");
            assert!(style.under.iter().chain([&style.top]).all(|part| part.across.is_some()));
        }
        let frame = (vec2(-550.0, -1360.0), vec2(3300.0, 1790.0));
        assert!(art.layers.iter().all(|layer| (layer.corner, layer.size) == frame), "{name}");
        assert!(art.pylon.down.is_some() && art.swatch.size == PICTURE / 10.0, "{name}");
    }
    let error = ThemeArt::load(library(), "moor").unwrap_err().to_string();
    assert_eq!(error, "client/assets/themes/moor/theme.toml: it is missing");
}

#[test]
fn no_backdrop_has_a_gap() {
    let viewport = Layout::plain(vec2(160.0, 90.0)).picture.cropped(Scene::bounds());
    assert_eq!(viewport.pixels, vec2(160.0, 90.0));
    for theme in Theme::ALL {
        let scene = Scene::of(&empty(theme, SIZES[1]).sketch());
        let image = Shot { scene, viewport }.rasterise().unwrap();
        assert!(image.pixels().iter().all(|pixel| pixel.alpha() > 250), "{theme:?}");
    }
    assert_eq!(Scene::of(&Arena::default()), Scene::default());
}

#[test]
fn a_platform_is_drawn_from_end_to_end_and_only_in_its_thirds() {
    let mut canvas = desktop::canvas();
    for (theme, (length, y)) in Theme::ALL.into_iter().flat_map(|theme| {
        [(60, 45), (130, 135), (300, 270), (700, 400), (2000, 900)].map(|shape| (theme, shape))
    }) {
        for thirds in [Thirds::ALL, Thirds(0b001)] {
            let platform =
                PlatformEntry { left: 300, right: 300 + length, y, thirds, ..Default::default() };
            let mut arena = empty(theme, SIZES[3]);
            let bare = preview(&arena.sketch(), &mut canvas, PICTURE / 4.0).len();
            arena.platforms.push(platform);
            let mut arena = arena.sketch();
            let quads = preview(&arena, &mut canvas, PICTURE / 4.0);
            let Platform { left, y, .. } = arena.platforms[0];
            for along in (5..length).step_by(10) {
                let at = to_picture(Point { x: left, y }) + vec2(along.into(), 0.0);
                assert!(quads.iter().any(|quad| quad.contains(at)), "{theme:?}: {platform:?}");
            }
            arena.hold_in(Third::Last);
            let later = preview(&arena, &mut canvas, PICTURE / 4.0).len();
            assert_eq!(later, if thirds == Thirds::ALL { quads.len() } else { bare });
        }
    }
}

#[test]
fn the_fullest_arenas_fit_a_phones_atlas_in_few_quads_however_many_themes_came_before() {
    let mut canvas = desktop::canvas();
    for (theme, size) in Theme::ALL.into_iter().flat_map(|theme| SIZES.map(|size| (theme, size))) {
        let arena = crowded(theme, size).build().unwrap();
        let quads = preview(&arena, &mut canvas, vec2(844.0, 390.0));
        let covered: f32 = quads.iter().map(|quad| quad.w * quad.h).sum();
        let times = covered * Camera::of(&arena).zoom.powi(2) / PICTURE.element_product();
        assert!((100..1500).contains(&quads.len()), "{theme:?}, {size:?}: {}", quads.len());
        assert!(times < 6.0, "{theme:?}, {size:?} covers the picture {times} times");
        assert_eq!(canvas.take_atlas_news().0, 2048);
    }
}

/// Eight bots, from the start of play.
fn round_in(arena: &Arena, seconds: u16) -> Exhibition {
    let spec = RoundSpec::new(Mode::Catch, arena, seconds, 1).with_players(8);
    Exhibition::showing(BotRounds::of_spec(Choice::single(Mode::Catch, &arena.name), seconds, spec))
}

#[test]
fn a_round_in_the_fullest_arena_is_one_batch_of_quads() {
    let mut document = crowded(Theme::Rooftops, SIZES[3]);
    let thirds = [0b101, 0b111, 0b010].into_iter().cycle();
    document.platforms.iter_mut().zip(thirds).for_each(|(it, thirds)| it.thirds = Thirds(thirds));
    let (mut round, mut canvas) = (round_in(&document.build().unwrap(), 30), desktop::canvas());
    for _ in 0..24 {
        (0..30).for_each(|_| round.tick());
        let quads = super::stage::draw(&round.view, &mut canvas);
        assert!((1000..4096).contains(&quads), "{quads}");
    }
}

#[test]
fn a_change_is_sounded_on_each_of_three_seconds_and_then_as_it_happens() {
    let platform = |left, ice, thirds| PlatformEntry {
        left,
        right: left + 200,
        y: 135,
        ice,
        thirds: Thirds(thirds),
        ..PlatformEntry::default()
    };
    let platforms = vec![platform(100, true, 0b001), platform(600, false, 0b010)];
    let document = ArenaDocument { platforms, ..empty(Theme::Workshop, SIZES[0]) };
    let (mut round, mut heard) = (round_in(&document.build().unwrap(), 30), Vec::new());
    let changes = [Sound::Warning, Sound::Splash, Sound::Appear, Sound::Collapse];
    for tick in 0..25 * TICKS_PER_SECOND {
        round.tick();
        let sounds = round.view.noises.take().map(|noise| noise.sound);
        let second = (tick + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
        heard.extend(sounds.filter(|it| changes.contains(it)).map(|it| (second, it)));
    }
    let [warning, splash, appear, collapse] = changes;
    let first = [(7, warning), (8, warning), (9, warning), (10, splash), (10, appear)];
    let second = [(17, warning), (18, warning), (19, warning), (20, collapse)];
    assert_eq!(heard, [&first[..], &second].concat());
}

#[test]
fn bells_ring_up_the_scale_from_left_to_right() {
    let bells = (0..8).map(|index| BellEntry { x: 70 + 137 * index, y: 450 }).collect();
    let document = ArenaDocument { bells, ..empty(Theme::Belfry, SIZES[0]) };
    let (mut round, mut chimes) = (round_in(&document.build().unwrap(), 60), Vec::new());
    for _ in 0..40 * TICKS_PER_SECOND {
        round.tick();
        chimes.extend(round.view.noises.take().filter(|noise| noise.sound == Sound::Chime));
    }
    chimes.sort_by(|one, other| one.pan.total_cmp(&other.pan));
    chimes.dedup();
    let notes: Vec<_> = chimes.iter().map(|chime| chime.semitones as u8).collect();
    assert_eq!(notes, [0, 2, 4, 5, 7, 9, 11, 12]);
    // A narrow arena is in the middle of the picture.
    assert!((chimes[0].pan + chimes[7].pan).abs() < 0.01 && chimes[7].pan < 0.5);
}

#[test]
fn a_thumbnail_keeps_to_its_place() {
    let (mut canvas, area) = (desktop::canvas(), Rect::new(100.0, 100.0, 160.0, 90.0));
    for size in SIZES {
        let thumbnail = Thumbnail::of(&crowded(Theme::Ridge, size).build().unwrap());
        canvas.paint(Layout::plain(PICTURE), |canvas| thumbnail.draw(canvas, area, Tint::NONE));
        let is_near = |at: Vec2| (at - area.center()).abs().cmplt(area.size() / 2.0 + 9.0).all();
        assert!(canvas.quads.iter().flatten().all(|corner| is_near(corner.position)));
        assert!(canvas.quad_count() > 4 * limits::MOST_ENTRIES);
    }
}

#[test]
fn a_documents_light_stands_in_for_its_themes_but_cannot_hide_the_figures() {
    let mut document = empty(Theme::Ridge, SIZES[0]);
    assert_eq!(Scene::of(&document.sketch()).snowflakes, theme(Theme::Ridge).light.snowflakes);
    let lamps = vec![Lamp { x: 500, y: 300, radius: u16::MAX, colour: [255; 3] }; 24];
    document.light =
        Some(Light { figures: [0; 3], shadow: [0; 3], dust: [9; 3], snowflakes: 3, lamps });
    let (arena, mut canvas) = (document.build().unwrap(), desktop::canvas());
    let glows = preview(&arena, &mut canvas, PICTURE);
    assert!(glows.len() == 24 && glows.iter().all(|glow| glow.w < 330.0));
    let Scene { on_figures, dust, snowflakes, .. } = canvas.scene;
    assert!(on_figures.0 >= [160; 3] && dust.0 == [9; 3] && snowflakes == 3);
}

#[test]
fn only_a_built_in_arenas_document_has_its_words_and_its_card() {
    let pond = catalogue().arena("pond").unwrap();
    let linked = pond.document.as_ref().unwrap().build().unwrap();
    assert!(view::arena_card(&linked).is_some() && view::arena_title(&linked) == "The pond");

    let mut document = empty(Theme::Pond, SIZES[0]);
    document.bells.push(BellEntry { x: 300, y: 300 });
    let namesake = document.build_as("pond").unwrap();
    assert!(view::arena_card(&namesake).is_none());
    assert_eq!(view::arena_title(&namesake), "An arena with no name");
    assert_eq!(view::arena_line(&namesake), "Whatever falls glances off the bells");
    document.title = "{ $title } <b>".to_owned();
    assert_eq!(view::arena_title(&document.build().unwrap()), document.title);
}
