//! Scripts that only steer, with the assistant and without it.

use giftfall_shared::alone::Door;
use giftfall_shared::bot::Assistant;
use giftfall_shared::bot::BotStrength::{Easy, Hard, Normal};
use giftfall_shared::sim::{
    Direction, Happening, Help, Input, Length, Mode, Movement, Player, World,
};

use super::{Outcome, Pilot, Trial, bot, ratio};

const MODES: [Mode; 8] = [
    Mode::Catch,
    Mode::Teams,
    Mode::Delivery,
    Mode::Together,
    Mode::Tower,
    Mode::Trim,
    Mode::Parcel,
    Mode::Dodge,
];

/// A bot's steering, with none of its presses.
fn steering_of(mut pilot: Pilot) -> Pilot {
    Box::new(move |me, world, rules| pilot(me, world, rules).movement.into())
}

fn assisted(mut pilot: Pilot) -> Pilot {
    let mut assistant = Assistant::default();
    Box::new(move |me, world, rules| {
        let own = pilot(me, world, rules);
        let input = assistant.complete(own, me, world, rules);
        assert_eq!(input.movement, own.movement);
        assert!(!input.slide || own.slide || own.movement.direction != Direction::Still);
        input
    })
}

/// Whether the first player has done what takes the button in `mode`.
fn is_the_deed(mode: Mode, what: Happening) -> bool {
    let by = match (mode, what) {
        (Mode::Teams | Mode::Together, Happening::Passed { from, .. }) => from,
        (Mode::Tower, Happening::SetDown { by, height: 5.. }) => by,
        (Mode::Teams | Mode::Together, _) => return false,
        (_, Happening::Thrown { by }) => by,
        _ => return false,
    };
    by.0 == 1
}

#[test]
fn steering_alone_plays_every_mode() {
    for mode in MODES {
        let (mut plain, mut helped, mut others, mut deeds) = (0, 0, 0, 0);
        for arena in ["village", "rooftops", "lighthouse"] {
            let trial = Trial { mode, arena, others: &[Easy; 3], help: Help::None, rounds: 2 };
            let steerer = |seed| steering_of(bot(Normal, seed));
            let Outcome { score, others_score, events } =
                trial.play(|seed| assisted(steerer(seed)));
            (helped, others) = (helped + score, others + others_score);
            deeds += events.iter().filter(|event| is_the_deed(mode, event.what)).count();
            plain += trial.play(steerer).score;
        }
        println!(
            "{mode:?}: {plain} by the stick, {helped} assisted, {others} an easy bot; {deeds} deeds"
        );
        assert!(ratio(helped, others) >= 0.8, "{mode:?}");
        // Nothing in Dodge takes a button until one is out.
        assert!((deeds >= 3 && helped > plain) || mode == Mode::Dodge, "{mode:?}");
    }
}

#[test]
fn from_a_cloud_steering_over_someone_drops_coal_on_them() {
    let trial = Trial {
        mode: Mode::Dodge,
        arena: "village",
        others: &[Hard; 3],
        help: Help::None,
        rounds: 2,
    };
    let pilot = || -> Pilot { Box::new(|me, world, _| child(me, world)) };
    let drops = |Outcome { events, .. }| {
        events.iter().filter(|event| is_the_deed(Mode::Dodge, event.what)).count()
    };
    assert_eq!(drops(trial.play(|_| pilot())), 0);
    assert!(drops(trial.play(|_| assisted(pilot()))) >= 4);
}

#[test]
fn a_good_player_gains_nothing() {
    for mode in MODES {
        let (mut plain, mut helped, mut steered) = (0, 0, 0);
        for arena in ["village", "rooftops"] {
            let trial = Trial { mode, arena, others: &[Hard; 3], help: Help::None, rounds: 12 };
            plain += trial.play(|seed| bot(Hard, seed)).score;
            helped += trial.play(|seed| assisted(bot(Hard, seed))).score;
            steered += trial.play(|seed| assisted(steering_of(bot(Hard, seed)))).score;
        }
        let [helped, steered] = [helped, steered].map(|score| ratio(score, plain));
        println!(
            "{mode:?}: a hard bot gets {helped:.2} as much, and {steered:.2} if it only steers"
        );
        assert!(helped <= 1.05 && steered <= 1.05, "{mode:?}");
    }
}

/// Walks at the lowest gift in the sky, and with none walks to and fro.
fn child(me: &Player, world: &World) -> Input {
    let gifts =
        world.items.iter().filter(|item| item.kind.is_present() && item.id.player().is_none());
    let gift = gifts.min_by_key(|item| item.y.position).map(|item| item.x.position);
    let turn = Length::units(if (world.tick.0 / 200).is_multiple_of(2) { 1400 } else { 200 });
    let gap = (gift.unwrap_or(turn) - me.x.position).to_units();
    Movement { direction: Direction::from_sign((gap / 25.0) as i32), run: false }.into()
}

#[test]
fn the_doors_that_teach_the_buttons_need_none() {
    for name in ["up-we-go", "skittles", "snowballs"] {
        let level = Door::named(name).unwrap().level().unwrap();
        let stars = |mut pilot: Pilot| {
            let mut run = level.begin(Help::None);
            while !run.is_over() {
                run.step(pilot(run.player(), run.world(), run.rules()));
            }
            (level.stars_in(&run), level.count_in(&run))
        };
        let pilot = || -> Pilot { Box::new(|me, world, _| child(me, world)) };
        let (plain, helped) = (stars(pilot()), stars(assisted(pilot())));
        println!("{name}: stars and count {plain:?} by the stick, {helped:?} assisted");
        assert!(plain.0 == 0 && helped.0 >= 1, "{name}");
    }
}
