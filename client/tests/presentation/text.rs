use giftfall::paint::{Layout, TextStyle, palette};
use giftfall::platform::desktop;
use giftfall::view::Exhibition;
use glam::vec2;

#[test]
fn a_crowded_round_fits_the_atlas_at_every_size_up_to_4k() {
    let mut round = Exhibition::new(8, 12, 1);
    let mut canvas = desktop::canvas();
    for width in (800..=3840).step_by(80) {
        (0..18).for_each(|_| round.tick());
        canvas.paint(Layout::plain(vec2(16.0, 9.0) * width as f32 / 16.0), |canvas| {
            round.view.draw(canvas, 1.0)
        });
        assert!(!canvas.is_incomplete(), "at a width of {width}");
    }
}

#[test]
fn any_text_from_a_server_can_be_drawn() {
    let mut canvas = desktop::canvas();
    for text in [
        "",
        " ",
        "a\nb\u{2029}c",
        "\u{202e}abc שלום",
        "\u{0}\u{301}",
        "さくら👩\u{200d}🚀",
        &"W".repeat(5000),
    ] {
        let style = TextStyle::new(21.0, palette::SNOW).outlined().within(170.0);
        canvas.paint(canvas.layout, |canvas| canvas.text(text, vec2(800.0, 450.0), style));
        assert!(!canvas.is_incomplete() && canvas.text_width(text, 21.0).is_finite(), "{text:?}");
    }
}

#[test]
fn a_path_that_is_wider_than_a_line_is_shown_whole() {
    let (mut canvas, style) =
        (desktop::canvas(), TextStyle::new(26.0, palette::SNOW).within(700.0));
    let path =
        r"C:\Users\margaret.richardson\AppData\Roaming\Giftfall\data\logs\crash-2026-12-24.log";
    let text = format!("See {path}");
    let lines = canvas.wrap(&text, style);
    assert_eq!(lines.concat(), text);
    assert!(lines.iter().all(|line| canvas.text_width(line, 26.0) <= 700.0), "{lines:?}");
}
