//! Goes for the nearest rival who can be hit, and slides or throws when they are in range.

use giftfall_shared::bot::{Plan, Sight, Strategy};
use giftfall_shared::sim::{Action, Direction, Length, Player, Speed, Velocity};

const SLIDE_RANGE: Length = Length::units(260);
const THROW_RANGE: Length = Length::units(550);
/// What a tap on the button throws, facing right.
const FLAT_THROW: Velocity = Velocity { x: Speed(1089), y: Speed(153) };

pub struct Stalker;

impl Strategy for Stalker {
    fn plan(&mut self, sight: &Sight, _: &mut fastrand::Rng) -> Plan {
        let (me, rules) = (&sight.me, sight.rules);
        let gap = |rival: &Player| rival.x.position - me.x.position;
        let is_open = |rival: &Player| rival.can_be_hit(sight.start, rules);
        let waits = Plan::walk_to(me.x.position.to_units());
        let Some(rival) = sight.rivals().min_by_key(|rival| (!is_open(rival), gap(rival).abs()))
        else {
            return waits;
        };
        let throws = rules.specials.rearm_ticks.is_some();
        if gap(rival).abs() > if throws { THROW_RANGE } else { SLIDE_RANGE } {
            return Plan::walk_to(rival.x.position.to_units());
        }
        let throw = if rival.y.position > me.y.position {
            me.lob_to(rival, 1, rules)
        } else {
            Velocity { x: Speed(FLAT_THROW.x.0 * gap(rival).signum()), ..FLAT_THROW }
        };
        match me.action(&Default::default(), sight.start, rules).filter(|_| is_open(rival)) {
            Some(Action::Throw) => Plan { throw: Some(throw), ..waits },
            Some(_) if !throws => Plan { slide: Some(Direction::from_sign(gap(rival).0)), ..waits },
            _ => waits,
        }
    }
}
