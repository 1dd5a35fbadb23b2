//! A cup, from the lobby's choice to its champion.

use giftfall::paint::palette::{DUSK, GOLD, NIGHT};
use giftfall_tests::real::*;
use serde_json::{Value, json};

use crate::*;

const CHOOSE_THE_GAME: (u32, u32) = (674, 344);
const WARDROBE: (u32, u32) = (926, 344);
/// The arrows in what those open.
const FEWER_ROUNDS: (u32, u32) = (312, 612);
const ARENAS: (u32, u32) = (800, 545);
const THE_POND: (u32, u32) = (1330, 250);
/// In the wardrobe.
const HELPING_HAND: (u32, u32) = (1346, 232);
const WIDER_RING: (u32, u32) = (890, 420);
/// Where each of these, and nothing before it, has its colour.
const OPENING_CARD: (u32, u32) = (246, 140);
const COUNTS_DOUBLE: (u32, u32) = (850, 106);
const TABLES_RIM: (u32, u32) = (800, 244);
const CHAMPIONS_BLOCK: (u32, u32) = (200, 730);

fn wait_for_colour(window: &Window, (x, y): (u32, u32), colour: [u8; 3]) {
    window.wait_for_colour(x, y, colour);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_host_chooses_a_short_cup_takes_the_helping_hand_and_plays_on_to_its_champion() {
    let (desktop, server) = (Desktop::take_turn(), Server::start(&["--round-seconds", "10"]));
    // Alone in quick play, she would be given bots.
    let ben = Watcher::join(server.address, "Ben", "quick");
    // Teams would bring in a bot, and a short mode leave too little time to look.
    ben.send(json!({"game": {"modes": ["catch"], "arena": "village"}}));
    let window = desktop.open(&[&server.address.to_string(), "--name", "Ada"]);
    let invite = window.game.line("invite: ");
    ben.send(json!({"host": ben.player_where("Ada", |_| true)["id"]}));
    let mut frames = 0..30;
    ben.state_where(|state| state["host"] == state["players"][1]["id"] && frames.next().is_none());
    wait_for_colour(&window, READY, PINE.0);
    for (x, y) in [CHOOSE_THE_GAME, FEWER_ROUNDS, ARENAS, THE_POND] {
        window.click(x, y);
    }
    window.keys("Escape Escape");
    for (x, y) in [WARDROBE, HELPING_HAND, WIDER_RING] {
        window.click(x, y);
    }
    desktop.wait_for_setting("helping-hand = 1");
    window.keys("Escape");
    let _bots = Process::start(program("giftfall").args(["bots", &invite]));
    wait_until("three players", || server.get("/rooms").1.contains("\"players\":3"));
    ben.send(json!({"ready": true}));
    click_ready(&window);

    for round in 1..=3 {
        wait_for_colour(&window, OPENING_CARD, NIGHT.0);
        if round == 3 {
            wait_for_colour(&window, COUNTS_DOUBLE, GOLD.0);
        }
        assert!(window.game.line("result in ").contains("Ada"));
        wait_for_colour(&window, REMATCH, PINE.0);
        match round {
            1 => wait_for_colour(&window, TABLES_RIM, DUSK.0),
            2 => window.keys("Return"),
            _ => wait_for_colour(&window, CHAMPIONS_BLOCK, [0xf2, 0xb6, 0x32]),
        }
    }
    let table = window.game.line("cup in ");

    let summary = |file| {
        let printed = Process::run(program("giftfall").arg("replay").arg(file).arg("--summary"));
        serde_json::from_str::<Value>(&printed.stdout[0]).unwrap()
    };
    let folder = std::fs::read_dir(desktop.home.path().join(".local/share/giftfall/replays"));
    let mut rounds: Vec<_> = folder.unwrap().map(|entry| summary(entry.unwrap().path())).collect();
    rounds.sort_by_key(|round| round["cup"]["round"].as_u64());
    assert_eq!(rounds.iter().map(|round| &round["arena"]).collect::<Vec<_>>(), ["pond"; 3]);
    assert_eq!(rounds[0]["mode"], "catch");
    let rows = rounds[2]["cup"]["rows"].as_array().unwrap();
    assert_eq!(rows.len(), 3);
    for row in rows {
        let printed =
            format!("{}. {} {}", row["place"], row["name"].as_str().unwrap(), row["points"]);
        assert!(table.contains(&printed) && row["award"].is_object(), "{row} in {table}");
    }
}
