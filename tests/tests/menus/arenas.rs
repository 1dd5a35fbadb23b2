//! The list of arenas, every way to open one, and sharing it.

use giftfall::ui::{MirrorEventKind, Role};
use giftfall_shared::link;
use giftfall_shared::sim::{ArenaDocument, PlatformEntry, catalogue};
use giftfall_tests::screens::own_arena;

use super::*;

pub fn rink() -> ArenaDocument {
    own_arena("pond", "Mia's rink")
}

pub fn kept(rig: &Rig) -> Vec<ArenaDocument> {
    let arenas = &rig.app.context.platform.storage.arenas;
    arenas.refresh();
    arenas.list().iter().map(|one| *one.arena.clone().unwrap().document.clone().unwrap()).collect()
}

pub fn at_the_page_of(document: &ArenaDocument, display: Display) -> Rig {
    let mut rig = Rig::new(display, "Ada");
    rig.follow_link(&document.link());
    rig
}

pub fn shown_link(rig: &Rig) -> String {
    rig.app.tree.walk().find(|element| element.role == Role::Link).unwrap().value.clone()
}

pub fn has_control(rig: &Rig, label: &str) -> bool {
    rig.controls().iter().any(|control| control.label.starts_with(label))
}

#[test]
fn a_link_is_kept_only_when_asked_and_is_then_in_the_list_until_it_is_deleted() {
    for display in Display::ALL {
        let mut rig = at_the_page_of(&rink(), display);
        assert_reads(&rig, "Heading: Mia's rink");
        assert_eq!((kept(&rig), rig.link_in_the_address()), (vec![], Some(rink().link())));
        let keep = rig.app.context.layout().sheet.to_pixels(rig.control("Keep").area.center());
        (0..2).for_each(|_| rig.tap(keep));
        assert_reads(&rig, "It is among your arenas.");
        rig.press("Back");
        assert_eq!((kept(&rig), rig.link_in_the_address()), (vec![rink()], None));

        for button in ["Mia's rink", "Delete", "Cancel"] {
            rig.press(button);
        }
        assert_eq!(kept(&rig), [rink()]);
        (0..2).for_each(|_| rig.press("Delete"));
        assert!(kept(&rig).is_empty() && !has_control(&rig, "Mia's rink"));
        assert_reads(&rig, "Heading: Arenas");
    }
}

#[test]
fn a_link_that_is_closed_by_a_slip_is_still_in_the_list() {
    let mut rig = at_the_page_of(&rink(), Display::PHONE);
    rig.key(KeyCode::Escape);
    assert_eq!((rig.control("Mia's rink").value.as_str(), kept(&rig)), ("not kept", vec![]));
}

#[test]
fn a_link_opens_from_either_field_with_any_words_around_it() {
    let message = format!("Try this!\nhttps://other.example/{}, it is icy", rink().link());
    for (display, page) in
        [Display::SMALL, Display::PHONE].map(|it| [(it, "Join"), (it, "Arenas")]).concat()
    {
        let mut rig = Rig::new(display, "Ada");
        rig.press(page);
        match display.is_a_phone {
            true => rig.report(rig.field().id.to_string(), MirrorEventKind::Typed, &message),
            false => rig.paste(&message),
        }
        assert_reads(&rig, "Heading: Mia's rink");
        rig.press("Back");
        assert_eq!(rig.field().value, "");
    }
}

#[test]
fn a_link_that_cannot_be_opened_says_why_and_leads_to_the_list() {
    let (whole, mut newer) = (rink().link(), rink().to_bytes());
    newer[0] += 1;
    let too_high = PlatformEntry { left: 100, right: 300, y: 9000, ..Default::default() };
    for (text, words) in [
        (whole[..whole.len() / 2].to_owned(), "This link was cut short."),
        (format!("{}AAAA{}", &whole[..40], &whole[44..]), "This link was cut or damaged"),
        (link::write("arena", &newer), "made by a newer Giftfall."),
        (ArenaDocument { platforms: vec![too_high], ..rink() }.link(), "played: y is 9000,"),
    ] {
        let mut rig = Rig::new(Display::PHONE, "Ada");
        rig.follow_link(&text);
        assert_reads(&rig, words);
        rig.press("OK");
        assert_reads(&rig, "Heading: Arenas");
    }
    let mut rig = Rig::new(Display::SMALL, "Ada");
    rig.press("Arenas");
    rig.type_text("hello");
    rig.key(KeyCode::Enter);
    assert_reads(&rig, "That is not an arena's link.");
}

#[test]
fn a_file_opens_as_people_save_it_whether_it_is_dropped_or_named() {
    let notepad = format!("\u{feff}{}", rink().to_toml().replace('\n', "\r\n"));
    let utf16 = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let broken = rink().to_toml().replace("theme =", "thme =");
    for (bytes, words) in [
        (notepad.clone().into_bytes(), "Heading: Mia's rink"),
        (utf16, "Heading: Mia's rink"),
        (format!("Ours: {}", rink().link()).into(), "Heading: Mia's rink"),
        (
            broken.into(),
            "my rink.toml cannot be opened as an arena. The mistake is at line 2, thme",
        ),
    ] {
        let mut phone = Rig::new(Display::PHONE, "Ada");
        phone.drop_file("my rink.toml", bytes.clone());
        assert_reads(&phone, words);

        let mut desktop = Rig::new(Display::SMALL, "Ada");
        let file = desktop.folder().join("my rink.toml");
        std::fs::write(&file, bytes).unwrap();
        desktop.press("Arenas");
        desktop.paste(&format!("\"{}\"", file.display()));
        desktop.key(KeyCode::Enter);
        assert_reads(&desktop, words);
    }
}

#[test]
fn a_file_that_is_dropped_in_a_room_waits_until_the_room_is_left() {
    let mut rig = party_of(2, Display::PHONE);
    rig.drop_file("rink.toml", rink().to_toml());
    for button in ["Menu", "Leave", "Leave"] {
        rig.press(button);
    }
    assert_reads(&rig, "Heading: Mia's rink");
}

#[test]
fn the_list_shows_by_itself_what_another_game_has_saved_and_why_a_file_is_damaged() {
    let mut rig = Rig::new(Display::SMALL, "Ada");
    rig.press("Arenas");
    let folder = rig.folder().join("arenas");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("rink.toml"), rink().to_toml()).unwrap();
    std::fs::write(folder.join("slip.toml"), "title = 'Slip'\nwidth = 90").unwrap();
    rig.wait(2.5);
    assert!(has_control(&rig, "Mia's rink"));
    rig.press("slip.toml");
    assert_reads(&rig, "at line 2: width is 90, and must be 1100 to 2600.");
}

#[test]
fn every_built_in_arena_is_in_the_list_and_none_can_be_kept_or_deleted() {
    let mut rig = Rig::new(Display::SMALL_PHONE, "Ada");
    rig.press("Arenas");
    for arena in &catalogue().arenas {
        let title = giftfall::view::arena_title(arena);
        if !has_control(&rig, &title) {
            rig.press("Page: next");
        }
        rig.press(&title);
        assert_reads(&rig, &format!("Heading: {title}"));
        assert!(
            has_control(&rig, "Change")
                && !has_control(&rig, "Keep")
                && !has_control(&rig, "Delete")
        );
        rig.press("Back");
    }
}

#[test]
fn a_page_shares_a_link_to_its_own_server_and_a_file() {
    let mut rig = at_the_page_of(&rink(), Display::PHONE);
    for button in ["Share", "Copy the link", "Save a file"] {
        rig.press(button);
    }
    assert_eq!(rig.copied(), Some(format!("https://gifts.example.org/{}", rink().link())));
    let [file] = &rig.saved_files()[..] else { panic!("not one file") };
    assert_eq!(file.name, "mia-s-rink.toml");
    assert_eq!(ArenaDocument::parse(str::from_utf8(&file.bytes).unwrap()), Ok(rink()));
}

#[test]
fn a_desktops_link_leads_to_a_server_that_others_can_reach_or_has_no_address() {
    let mut rig = at_the_page_of(&rink(), Display::SMALL);
    rig.press("Share");
    assert_eq!(shown_link(&rig), rink().link());
    assert_reads(&rig, "A friend pastes this link");
    rig.press("Save a file");
    assert_reads(&rig, &format!("It is saved as {}", rig.folder().join("arenas").display()));
    assert_eq!(kept(&rig), [rink()]);
    rig.press("Back");

    let recent = ["http://localhost:2412", "http://192.168.1.7:2412", "https://example.org/gifts"];
    rig.app.context.settings.recent_servers = recent.map(str::to_owned).into();
    rig.press("Share");
    for address in ["https://example.org/gifts/", "http://192.168.1.7:2412/", ""] {
        assert_eq!(shown_link(&rig), format!("{address}{}", rink().link()));
        rig.press("Opens at: next");
    }
}

#[test]
fn where_nothing_can_be_stored_the_player_is_told_and_can_still_share_and_play() {
    let mut rig = at_the_page_of(&rink(), Display::PHONE);
    std::fs::write(rig.folder().join("arenas"), "in the folder's way").unwrap();
    rig.press("Keep");
    assert_reads(&rig, "This arena is not saved, but you can still play it and share it.");
    rig.press("Share");
    assert!(shown_link(&rig).ends_with(&rink().link()));
    for button in ["Back", "Play alone"] {
        rig.press(button);
    }
    rig.wait(1.0);
    assert_reads(&rig, "One round · Mia's rink");
}
