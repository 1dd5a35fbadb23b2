//! Which hints a room's screen has: those of its players' controls, or what someone with no seat can do.

use giftfall_shared::sim::Phase;

use crate::input::Device;
use crate::screens::in_play::hints::{self, Hint, Learned, Learner, is_early};
use crate::screens::room::visit::Visit;
use crate::words::tr;

/// What someone with no seat can do, and when they will have one.
fn for_the_sky(visit: &Visit) -> Vec<Hint> {
    // A phone's hints lie over the falling gifts, so they go once they have been followed.
    if visit.sky.has_wished() && visit.device() == Device::Touch && !is_early(&visit.room.world) {
        return Vec::new();
    }
    let when =
        if visit.room.party.heat.is_final { tr!("hint-final") } else { tr!("hint-next-round") };
    let how =
        (visit.phase() == Phase::Playing).then(|| tr!("hint-sky", device = visit.device_name()));
    how.into_iter().chain([when]).flat_map(Hint::plain).collect()
}

pub fn of_the_controls(visit: &Visit, learned: &Learned) -> Vec<Hint> {
    let Visit { room, play, .. } = visit;
    let world = play.prediction.world();
    if world.round.phase == Phase::Results || room.welcome.people.is_empty() || visit.is_a_pad {
        return Vec::new();
    }
    if room.welcome.you.is_empty() {
        return for_the_sky(visit);
    }
    let seated = play.sofa.players().filter(|(id, _)| room.welcome.you.contains(id));
    let learner = |(id, hands)| {
        let seat = room.info.seat(id).filter(|_| room.welcome.you.len() > 1);
        Some(Learner { player: world.player(id)?, hands, colour: seat.map(|seat| seat.colour) })
    };
    let learners: Vec<_> = seated.filter_map(learner).collect();
    hints::of_the_controls(&visit.playing(), learned, &learners)
}
