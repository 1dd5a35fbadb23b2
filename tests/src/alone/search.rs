//! The run of someone who knows a level by heart, which no bot does.
//!
//! It is a beam search. Every quarter of a second each run in the beam branches on the stick and the jump
//! button, and only the best run to end up in each part of the arena, going each way, goes on. So a run that gives up gifts
//! to catch a lift survives until that pays. It suits a level with nobody else in it.

use std::collections::BTreeMap;

use giftfall_shared::alone::{Level, Run};
use giftfall_shared::heat::Heat;
use giftfall_shared::sim::{Direction, Help, Input, Length, Movement};

/// No quicker than a thumb.
const TICKS_PER_CHOICE: usize = 15;
const CELL: Length = Length::units(80);

#[derive(Clone)]
struct Branch {
    heat: Heat,
    choices: Vec<Input>,
}

fn choices() -> impl Iterator<Item = Input> {
    let going = [Direction::Left, Direction::Right]
        .into_iter()
        .flat_map(|direction| [false, true].map(|run| Movement { direction, run }));
    (going.chain([Movement::default()]))
        .flat_map(|movement| [false, true].map(|jump| Input { jump, ..movement.into() }))
}

/// A press lasts for one tick, and the stick is held for the rest.
fn inputs_of(choice: Input) -> impl Iterator<Item = Input> {
    [choice].into_iter().chain([choice.movement.into(); TICKS_PER_CHOICE - 1])
}

/// Finds the best run that it can, and plays that afresh.
pub fn searched(level: &Level) -> Run {
    let mut run = level.begin(Help::None);
    let merit = |Branch { heat, .. }: &Branch| {
        let (world, me) = (heat.world(), &heat.world().players[0]);
        (world.mode.progress(me), me.stamina.level)
    };
    let (mut beam, mut events) =
        (vec![Branch { heat: run.heat().clone(), choices: vec![] }], vec![]);
    while !beam.iter().all(|branch| branch.heat.is_over()) {
        let mut cells = BTreeMap::new();
        for (branch, choice) in beam.iter().flat_map(|it| choices().map(move |choice| (it, choice)))
        {
            let mut branch = branch.clone();
            branch.choices.push(choice);
            inputs_of(choice).for_each(|input| branch.heat.step(|_| input, &mut events));
            events.clear();
            let me = &branch.heat.world().players[0];
            let place = [me.x.position, me.y.position].map(|along| along.0 / CELL.0);
            let cell =
                (place, me.is_airborne(), me.x.velocity.0.signum(), me.status.power.is_some());
            if cells.get(&cell).is_none_or(|kept| merit(&branch) > merit(kept)) {
                cells.insert(cell, branch);
            }
        }
        beam = cells.into_values().collect();
    }
    let best = beam.into_iter().max_by_key(|branch| level.count.of(&branch.heat)).unwrap();
    for input in best.choices.into_iter().flat_map(inputs_of) {
        run.step(input);
    }
    run
}
