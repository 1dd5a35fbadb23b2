//! Meeting a server of another version.

use giftfall_shared::protocol::BINARY_VERSION;

use super::*;

#[test]
fn the_player_is_told_which_side_is_older_and_offered_the_invite_in_a_browser() {
    const INVITE: &str = "https://gifts.example.org/r/KX7QT";
    for (version, words) in
        [(BINARY_VERSION - 1, "an older Giftfall"), (BINARY_VERSION + 1, "a newer Giftfall")]
    {
        let mut rig = Rig::new(Display::SMALL, "Ada");
        rig.party().other_version = Some(version);
        rig.press("Join");
        rig.paste(INVITE);
        rig.press("Join");
        let outline = rig.outline();
        assert!(outline.contains(words) && rig.text().contains(INVITE), "{outline}");
        assert!(!outline.contains("Try again") && rig.opened_links().is_empty());
        rig.key(KeyCode::Enter);
        assert_eq!(rig.opened_links(), [INVITE]);
        rig.press("Back");
        assert_eq!(field(&rig), INVITE);
    }
}
