//! A round's result, as the command line prints it: a line of English, or JSON.

use giftfall_shared::protocol::json::add_to_replay_summary;
use giftfall_shared::session::{Confirmed, Replay};
use serde_json::{Value, json};

pub fn line(room: &Confirmed) -> String {
    let standings = room.info.standings.iter();
    let rows: Vec<_> =
        standings.map(|row| format!("{}. {} {}", row.place, row.seat.name, row.score)).collect();
    format!("result in {}: {}", room.welcome.room, rows.join(", "))
}

/// A replay that is cut off gives the scores at its last frame, and none of the other figures.
pub fn json(replay: &Replay) -> Value {
    let Confirmed { welcome, rules, info, game, world, table, .. } = &replay.last;
    let standings: Vec<_> = if replay.is_complete() {
        let rows = info.standings.iter().map(|row| {
            let (seat, card) = (&row.seat, &row.card);
            json!({
                "place": row.place, "name": seat.name, "score": row.score, "bot": seat.bot,
                "catches": card.catches, "steals": card.steals, "best_streak": card.best_streak,
                "hits_dealt": card.hits_dealt, "hits_taken": card.hits_taken,
            })
        });
        rows.collect()
    } else {
        let rows = world.ranking().into_iter().filter_map(|rank| {
            let seat = info.seat(rank.player)?;
            Some(json!({"place": rank.place, "name": seat.name, "score": rank.score, "bot": seat.bot}))
        });
        rows.collect()
    };
    let mut summary = json!({
        "room": welcome.room,
        "ended_at": replay.unix_seconds,
        "round_seconds": rules.mode.format().seconds_of(info.round_seconds),
        "complete": replay.is_complete(),
        "whole": replay.is_whole(),
        "standings": standings,
    });
    add_to_replay_summary(&mut summary, world, rules, game, table);
    summary
}

/// `None` unless a cup has just ended.
pub fn cup_line(room: &Confirmed) -> Option<String> {
    let rows = room.cup().filter(|cup| cup.is_over).map(|_| room.table.iter())?;
    let rows: Vec<_> =
        rows.map(|row| format!("{}. {} {}", row.place, row.name, row.points)).collect();
    Some(format!("cup in {}: {}", room.welcome.room, rows.join(", ")))
}
