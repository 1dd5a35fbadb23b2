//! The pages that a browser shows for a server's address or an invite.
//!
//! Nothing that a visitor or a player typed appears in them. Unless the host has given a public
//! URL, the browser fills in its own address.

use giftfall_shared::protocol::RoomCode;

const OWN_ADDRESS: &str = r#"<span id="here">THIS-PAGE'S-ADDRESS</span><script>
document.getElementById("here").textContent = location.origin + location.pathname</script>"#;

fn how_to_join(address: Option<String>) -> String {
    let escape = |text: String| text.replace('&', "&amp;").replace('<', "&lt;");
    let address = address.map_or(OWN_ADDRESS.to_owned(), escape);
    format!(
        "<p>Start Giftfall, choose <b>Join</b> and paste this page's address. \
         Or, from a terminal:</p>\n<pre>giftfall {address}</pre>"
    )
}

pub fn front(public_url: Option<&str>) -> String {
    page("A Giftfall server", &how_to_join(public_url.map(str::to_owned)))
}

pub fn invite(code: RoomCode, public_url: Option<&str>) -> String {
    page(
        &format!("You are invited to room {code}"),
        &how_to_join(public_url.map(|url| format!("{url}/r/{code}"))),
    )
}

pub fn no_such_room() -> String {
    page(
        "There is no such room",
        "<p>A room ends when its last player leaves. Ask for a new invite.</p>",
    )
}

fn page(title: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 1.1rem/1.5 system-ui, sans-serif; max-width: 36rem; margin: 15vh auto; padding: 0 1rem;
  background: #1b1d4d; color: #eef1ff }}
h1 {{ color: #ffd766 }}
pre {{ background: #0004; padding: 1rem; border-radius: .6rem; overflow-x: auto }}
</style>
<h1>{title}</h1>
<p>In Giftfall, gifts fall from the night sky and whoever catches the most wins.</p>
{body}
</html>
"#
    )
}
