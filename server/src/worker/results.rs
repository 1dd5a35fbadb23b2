//! A round's result in the log: one line for each heat.

use giftfall_shared::room::Room;

pub fn log(room: &Room) {
    for (heat, court) in (1..).zip(room.courts()) {
        let (rules, rows) = (court.rules(), &court.told().info.standings);
        let scores: Vec<_> = rows.iter().map(|row| (&row.seat.name, row.score)).collect();
        let bots: Vec<_> =
            rows.iter().filter(|row| row.seat.bot).map(|row| &row.seat.name).collect();
        let (mode, arena) = (rules.mode.name(), as_one_field(&rules.arena.name));
        tracing::info!(room = %room.code(), ?scores, %mode, %arena, heat, ?bots, "round over");
    }
}

/// A file's name is quoted if it could be taken for more fields.
fn as_one_field(name: &str) -> String {
    let is_plain = name.chars().all(|symbol| symbol.is_alphanumeric() || "-_.".contains(symbol));
    if is_plain { name.to_owned() } else { format!("{name:?}") }
}
