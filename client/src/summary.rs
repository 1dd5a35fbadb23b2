//! A round's result, as it is printed.

use giftfall_shared::session::{Confirmed, Replay};

use giftfall_shared::sim::{Mode, Team};
use serde_json::{Value, json};

pub fn line(room: &Confirmed) -> String {
    let standings = room.info.standings.iter();
    let rows: Vec<_> =
        standings.map(|row| format!("{}. {} {}", row.place, row.seat.name, row.score)).collect();
    format!("result in {}: {}", room.welcome.room, rows.join(", "))
}

/// A replay that is cut off gives the scores at its last frame, and none of the other figures.
pub fn json(replay: &Replay) -> Value {
    let (info, world) = (&replay.last.info, &replay.last.world);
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
        let rows = replay.last.rules.mode.rank_world(world).into_iter().filter_map(|rank| {
            let seat = info.seat(rank.player)?;
            Some(json!({"place": rank.place, "name": seat.name, "score": rank.score, "bot": seat.bot}))
        });
        rows.collect()
    };
    let mut summary = json!({
        "room": replay.last.welcome.room,
        "ended_at": replay.unix_seconds,
        "round_seconds": info.round_seconds,
        "complete": replay.is_complete(),
        "standings": standings,
    });
    add_the_new_game(&mut summary, &replay.last);
    summary
}

/// Adds nothing for a single round of Classic.
fn add_the_new_game(summary: &mut Value, room: &Confirmed) {
    let (rules, tally) = (&room.rules, room.world.tally);
    if !rules.is_classic() {
        summary["mode"] = rules.mode.name().into();
        summary["arena"] = rules.arena.name.as_str().into();
        summary["twist"] = rules.twist.as_ref().map(|twist| twist.name.as_str()).into();
    }
    match rules.mode {
        Mode::Teams => {
            let score = |team: Team| tally.team_scores[team as usize];
            summary["teams"] = json!({"suns": score(Team::Suns), "moons": score(Team::Moons)});
        }
        Mode::Together => {
            summary["broken"] = tally.broken.into();
            summary["breaks_allowed"] = tally.breaks_allowed.into();
        }
        _ => {}
    }
    if let Some(cup) = room.cup() {
        summary["cup"] = json!(cup);
    }
}

/// `None` unless a cup has just ended.
pub fn cup_line(room: &Confirmed) -> Option<String> {
    let rows = room.cup().filter(|cup| cup.is_over)?.rows.iter();
    let rows: Vec<_> =
        rows.map(|row| format!("{}. {} {}", row.place, row.name, row.points)).collect();
    Some(format!("cup in {}: {}", room.welcome.room, rows.join(", ")))
}
