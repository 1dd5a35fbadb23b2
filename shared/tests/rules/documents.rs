//! An arena's document: its file, its link, the check, and what is worked out from its geometry.

use giftfall_shared::link::{self, BadLink};
use giftfall_shared::sim::*;
use giftfall_shared::user_toml;

const EXAMPLE: &str = include_str!("../../data/example-arena.toml");
/// With a light, a tune and all else that may be left out.
const WORKSHOP: &str = include_str!("../../../tests/fixtures/arenas/1-workshop.toml");

fn document(text: &str) -> ArenaDocument {
    ArenaDocument::parse(text).expect("it is an arena")
}

/// 2000 wide, with these keys.
pub fn arena_with(keys: &str) -> Arena {
    document(&format!("title = \"Test\"\nwidth = 2000\n{keys}")).build().expect("it was checked")
}

fn all_documents() -> impl Iterator<Item = ArenaDocument> {
    let built_in = catalogue().arenas.iter().filter_map(|arena| arena.document.clone());
    built_in.map(|document| *document).chain([EXAMPLE, WORKSHOP].map(document))
}

#[test]
fn a_title_and_a_width_are_enough_for_every_mode() {
    let arena = arena_with("");
    assert_eq!((arena.theme, arena.stops.len(), arena.trails.len()), (Theme::Village, 2, 2));
    assert!(arena.breaks_per_minute.iter().all(|&breaks| breaks > 0));
    assert_eq!(arena.most_players(), MAX_PLAYERS);
}

#[test]
fn a_document_comes_back_from_its_file_and_from_a_link_of_under_a_thousand_characters() {
    for original in all_documents() {
        assert_eq!(document(&original.to_toml()), original);
        let link = original.link();
        assert!(link.len() < 900 && link.ends_with('A'), "{link}");
        assert_eq!(ArenaDocument::from_link(&link), Ok(original));
    }
}

#[test]
fn an_arena_is_known_by_its_content_however_it_was_saved() {
    let original = document(EXAMPLE);
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let from_notepad = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let by_hand = EXAMPLE.replace("width = ", "  Width=").replace("coast", "Coast");
    for file in [utf_16(&from_notepad), from_notepad.into_bytes(), by_hand.into_bytes()] {
        assert_eq!(document(&user_toml::decode(&file).unwrap()).id(), original.id());
    }
    assert_ne!(document(&EXAMPLE.replace("1300", "1301")).id(), original.id());
    assert_eq!(original.build().unwrap().name, original.id());
}

#[test]
fn a_link_opens_as_people_paste_it() {
    let original = document(WORKSHOP);
    let link = original.link();
    let wrapped: Vec<_> = link.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    for pasted in [
        format!("https://example.com/game/?name=Ada{link}"),
        format!("Try my arena: <http://192.168.1.5:7878/{link}>, it's good"),
        format!("({link})."),
        format!("{link} see you at 8"),
        format!("> {}\r\n", wrapped.join("\r\n> ")),
        link.replace('_', "\\_"),
        link.replace('#', "%23"),
        link[1..].to_owned(),
    ] {
        assert!(ArenaDocument::is_linked_in(&pasted));
        assert_eq!(ArenaDocument::from_link(&pasted).as_ref(), Ok(&original), "{pasted}");
    }
    assert!(!ArenaDocument::is_linked_in("arena-east"));
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_says_so_or_has_lost_nothing() {
    let original = document(EXAMPLE);
    let (link, start) = (original.link(), "#arena-".len());
    for at in start..link.len() - 4 {
        assert_eq!(ArenaDocument::from_link(&link[..at]), Err(BadLink::Cut.into()));
        let mut changed = link.clone();
        changed.replace_range(at..=at, if link[at..].starts_with('x') { "y" } else { "x" });
        match ArenaDocument::from_link(&changed) {
            // A stream has a few bits of padding.
            Ok(read) => assert_eq!(read, original),
            Err(error) => {
                assert!([BadLink::Cut, BadLink::Damaged].map(Into::into).contains(&error))
            }
        }
    }
}

#[test]
fn a_link_gets_the_check_and_can_bring_nothing_large() {
    let too_wide = ArenaDocument { width: 9000, ..document(EXAMPLE) };
    let error = ArenaDocument::from_link(&too_wide.link()).unwrap_err();
    assert!(error.to_string().contains("width is 9000"), "{error}");
    let read = |bytes: &[u8]| ArenaDocument::from_link(&link::write("arena", bytes));
    assert_eq!(read(&vec![1; 1 << 20]), Err(BadLink::Damaged.into()));
    assert_eq!(read(&[2, 0, 0]), Err(BadLink::Newer.into()));
    assert_eq!(ArenaDocument::from_link("https://example.com/#top"), Err(BadLink::Foreign.into()));
}

#[test]
fn a_title_stays_one_line_of_text_and_its_file_keeps_it_whole() {
    let title = "<b>\"Ada's\"</b>\\\n\u{1b}[2J\u{9b} \u{202e}roof\t👩\u{200d}🚀";
    let original = ArenaDocument { title: title.to_owned(), ..document(EXAMPLE) };
    assert_eq!(original.build().unwrap().title, "<b>\"Ada's\"</b>\\ [2J roof 👩\u{200d}🚀");
    assert!(!original.to_toml().contains(['\u{1b}', '\u{9b}', '\u{202e}']));
    assert_eq!(document(&original.to_toml()), original);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_the_cause() {
    for (file, good, bad, cause) in [
        (EXAMPLE, "width = 2000", "width = 900", "width is 900, and must be 1100 to 2600"),
        (EXAMPLE, "width = 2000", "width = \"wide\"", "expected a whole number"),
        (EXAMPLE, "line = \"Take the crane across\"", "height = 2000", "height is 2000"),
        (EXAMPLE, "right = 400", "right = 4200", "right is 4200"),
        (EXAMPLE, "right = 400", "rihgt = 400", "unknown field `rihgt`"),
        (EXAMPLE, "ice = true", "ice = true, belt = 90", "only one of"),
        (EXAMPLE, "up = 180", "up = 900", "up is 900"),
        (EXAMPLE, "[2, 3]", "[2, 4]", "a third is 1, 2 or 3"),
        (EXAMPLE, "[2, 3]", "[]", "thirds has some of"),
        (EXAMPLE, "x = 1700, y = 0", "x = 900, y = 135", "no floor at x = 900, y = 135 that stays"),
        (EXAMPLE, "every-ms = 3000", "every-ms = 0", "every-ms is 0"),
        (EXAMPLE, "y = 675", "y = 20", "y is 20"),
        (EXAMPLE, "\"coast\"", "\"moon\"", "unknown variant `moon`"),
        (WORKSHOP, "[860, 0]", "[860, 50]", "no floor at x = 860, y = 50"),
        (WORKSHOP, "\"#6b3a3c\"", "\"blue\"", "not a colour"),
        (WORKSHOP, "\"pluck\"", "\"kazoo\"", "unknown variant `kazoo`"),
    ] {
        let line = 1 + file.lines().position(|line| line.contains(good)).unwrap();
        let error = ArenaDocument::parse(&file.replace(good, bad)).unwrap_err();
        assert!(error.line == line && error.to_string().contains(cause), "{bad}: {error}");
    }
    let error = ArenaDocument::parse("title = \"Half\"").unwrap_err();
    assert_eq!(error.to_string(), "line 1: missing field `width`");
}

#[test]
fn every_platform_of_the_built_in_arenas_can_be_reached_and_is_as_its_file_has_it() {
    for document in all_documents() {
        let arena = document.build().unwrap();
        assert_eq!(arena.platforms, document.sketch().platforms, "{}", document.title);
    }
}

fn reached(platforms: &str) -> Vec<u8> {
    let arena = arena_with(&format!("platforms = [{platforms}]"));
    arena.platforms.iter().map(|platform| platform.reached.0).collect()
}

#[test]
fn what_can_be_reached_follows_jumps_throws_lifts_and_thirds() {
    let step = "{ left = 0, right = 300, y = 135 }";
    assert_eq!(reached("{ left = 0, right = 300, y = 156 }"), [0b111]);
    assert_eq!(reached("{ left = 0, right = 300, y = 157 }"), [0]);
    assert_eq!(reached(&format!("{step}, {{ left = 550, right = 800, y = 270 }}")), [0b111; 2]);
    assert_eq!(reached(&format!("{step}, {{ left = 700, right = 900, y = 270 }}")), [0b111, 0]);

    let shelf = "{ left = 300, right = 600, y = 450 }";
    for way_up in ["trampoline = 450", "lift = { across = 0, up = 300, takes-ms = 2000 }"] {
        let way_up = format!("{{ left = 200, right = 300, y = 45, {way_up}, thirds = [1, 3] }}");
        assert_eq!(reached(&format!("{shelf}, {way_up}")), [0b101; 2]);
    }
}

#[test]
fn the_sleigh_stops_where_the_gifts_come_down() {
    let roofed = arena_with("platforms = [{ left = 150, right = 2000, y = 135 }]");
    assert!(roofed.stops.iter().all(|stop| stop.y == Length::units(135)));
    let out_of_reach =
        "platforms = [{ left = 0, right = 900, y = 400 }]\nstops = [[200, 400], [1500, 0]]";
    assert!(arena_with(out_of_reach).stops.iter().all(|stop| stop.y == Length::ZERO));
}

#[test]
fn chutes_share_a_budget() {
    let chutes = "{ x = 500, gifts = 6, every-ms = 2000 },".repeat(limits::MOST_ENTRIES);
    let arena = arena_with(&format!("chutes = [{chutes}]"));
    let pours = |tick| arena.chutes.iter().filter(|chute| chute.pours(Tick(tick))).count();
    let poured: usize = (0..60 * TICKS_PER_SECOND).map(pours).sum();
    assert!((40..=limits::MOST_POURED_PER_MINUTE as usize).contains(&poured), "{poured}");
}
