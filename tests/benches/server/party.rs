//! What the size of a party costs the server: in play, while everyone arrives, and when it moves.

use std::time::Duration;

use giftfall_tests::real::Server;

use crate::crowd::Crowd;
use crate::recording::Recording;
use crate::trials::Contender;
use crate::{Table, check_moves, in_short_turns};

const SIZES: [usize; 4] = [9, 25, 64, 256];
/// Smaller parties are played side by side, so that every trial has about as many.
const PLAYERS: usize = 256;
const ARRIVING: Duration = Duration::from_secs(10);

pub fn measure(table: &mut Table, recording: &Recording) {
    for size in SIZES {
        let loads = [size, 8].map(|size| (Contender::Party(size), PLAYERS / size * size));
        let figure = format!("{size} people: CPU per player, over that in rooms of eight");
        table.check(&figure, in_short_turns(loads, recording), ..=1.15);

        let (late_frames, bytes) = arrive(size, size, recording);
        table.check(&format!("{size} join in 10 s: frames over 10 ms late"), late_frames, ..=0.0);
        let figure = format!("{size} join in 10 s: bytes a second to each, over rooms of eight");
        table.check(&figure, bytes / arrive(size, 8, recording).1, ..=1.25);
        check_moves(table, Some(size));
    }
}

/// Everyone joins rooms of `size`, evenly spread. Returns the late frames, and the bytes for each second that someone
/// was there. A client that is refused panics.
fn arrive(people: usize, size: usize, recording: &Recording) -> (f64, f64) {
    let server = Server::start(&["--threads", "1"]);
    let (mut crowd, clients) =
        (Crowd::new(server.address), Contender::Party(size).clients(recording));
    let (start, mut seconds_there) = (std::time::Instant::now(), 0.0);
    for index in 0..people {
        crowd.add(clients(index));
        // The guests need the host's code.
        if index % size == 0 {
            crowd.run_until_all(|client| client.is_seated());
        }
        seconds_there += ARRIVING.saturating_sub(start.elapsed()).as_secs_f64();
        let next = ARRIVING * (index as u32 + 1) / people as u32;
        crowd.idle_for(next.saturating_sub(start.elapsed()));
    }
    crowd.run_until_all(|client| client.is_seated());
    let metrics = server.metrics();
    (metrics.frames_later_than(0.01), metrics.value("sent_bytes_total") / seconds_there)
}
