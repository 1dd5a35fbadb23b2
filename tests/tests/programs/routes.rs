use giftfall_tests::real::*;
use serde_json::{Value, json};

#[test]
fn the_routes_answer_and_list_only_public_rooms() {
    let server = Server::start(&[]);
    assert_eq!(server.get("/healthz").0, 200);
    assert_eq!(server.get("/rooms"), (200, "[]".to_owned()));

    let private = JsonClient::join(server.address, "Ada", "new");
    let mut public = JsonClient::join(server.address, "Ben", "quick");
    public.send(json!({"bots": 2}));
    public.state_where(|state| state["players"][2].is_object());
    let rooms: Value = serde_json::from_str(&server.get("/rooms").1).unwrap();
    assert_eq!(
        rooms,
        json!([{"code": public.room(), "players": 3, "capacity": 8, "phase": "lobby"}])
    );

    let (status, page) = server.get(&format!("/r/{}", private.room().to_lowercase()));
    assert!(status == 200 && page.contains(&private.room()) && page.contains("Join"));
    assert!(server.get("/").1.contains("Join"));
    let (status, page) = server.get("/r/%3Cscript%3Ealert");
    assert!(status == 404 && !page.contains("alert"));
    assert_eq!(server.get("/nothing").0, 404);
    let (status, advice) = server.get("/ws");
    assert!(status == 400 && advice.contains("giftfall.v1.json"));
}

#[test]
fn an_invite_opens_whatever_punctuation_came_along_with_it() {
    let server = Server::start(&[]);
    let ada = Watcher::join(server.address, "Ada", "new");
    for tail in [".", ")", ").", "!", ",", "%22", "%E2%80%9D", "/."] {
        let (status, page) = server.get(&format!("/r/{}{tail}", ada.room));
        assert!(status == 200 && page.contains(&format!("data-room=\"{}\"", ada.room)), "{tail}");
    }
    assert_eq!(server.get(&format!("/r/{}X", ada.room)).0, 404);
}

#[test]
fn a_room_ends_with_its_last_person() {
    let server = Server::start(&[]);
    let mut ada = JsonClient::join(server.address, "Ada", "quick");
    ada.send(json!({"bots": 3}));
    ada.websocket.close(None).unwrap();
    wait_until("the room to end", || server.get("/rooms").1 == "[]");
    assert_eq!(server.get(&format!("/r/{}", ada.room())).0, 404);
}
